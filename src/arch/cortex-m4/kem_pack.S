/* Written by gen/cortex_m4/kem_pack.py, which explains it. Edit that, and run `python -m gen`. */
/* clang-format off */
#include "../../common/config.h"

#ifdef PQM_CORTEX_M4
#include "asm.inc"

#ifdef PQM_SMALL

function pqm_kem_pack12
    push.w {r4, r5, r6, r7, r8, lr}
    movw r3, #0xafb7
    movt r3, #0x13
    movw r4, #0xa
    movw r5, #0xf2ff
    .balign 4
1:
    ldr r6, [r1, #0]
    ldr r7, [r1, #4]
    ldr.w r12, [r1, #8]
    smlawb lr, r3, r6, r4
    smlatb lr, lr, r5, r6
    smlawt r8, r3, r6, r4
    lsr.w r6, r6, #16
    smlatb r8, r8, r5, r6
    bfi lr, r8, #12, #12
    smlawb r8, r3, r7, r4
    smlatb r8, r8, r5, r7
    bfi lr, r8, #24, #8
    lsr.w r6, r8, #8
    smlawt r8, r3, r7, r4
    lsr.w r7, r7, #16
    smlatb r8, r8, r5, r7
    bfi r6, r8, #4, #12
    smlawb r8, r3, r12, r4
    smlatb r8, r8, r5, r12
    bfi r6, r8, #16, #12
    smlawt r8, r3, r12, r4
    lsr.w r12, r12, #16
    smlatb r12, r8, r5, r12
    bfi r6, r12, #28, #4
    lsr.w r7, r12, #4
    ldr.w r12, [r1, #12]
    str.w lr, [r0, #0]
    smlawb lr, r3, r12, r4
    smlatb lr, lr, r5, r12
    bfi r7, lr, #8, #12
    smlawt lr, r3, r12, r4
    lsr.w r12, r12, #16
    smlatb r12, lr, r5, r12
    bfi r7, r12, #20, #12
    str r6, [r0, #4]
    str r7, [r0, #8]
    adds r0, #12
    adds r1, #16
    subs r2, #8
    bne 1b
    pop {r4, r5, r6, r7, r8, pc}
end pqm_kem_pack12

function pqm_kem_unpack12
    push.w {r4, r5, r6, r7, lr}
    movw r3, #0x2ff
    movt r3, #0x2ff
    movw r4, #0x0
    .balign 4
1:
    ldr r5, [r1, #0]
    ldr r6, [r1, #4]
    ldr.w r7, [r1, #8]
    ubfx r12, r5, #0, #12
    ubfx lr, r5, #12, #12
    pkhbt r12, r12, lr, lsl #16
    add.w lr, r12, r3
    orr.w r4, r4, lr
    lsr.w lr, r5, #24
    bfi lr, r6, #8, #4
    ubfx r5, r6, #4, #12
    pkhbt r5, lr, r5, lsl #16
    add.w lr, r5, r3
    orr.w r4, r4, lr
    ubfx lr, r6, #16, #12
    lsr.w r6, r6, #28
    bfi r6, r7, #4, #8
    pkhbt r6, lr, r6, lsl #16
    add.w lr, r6, r3
    orr.w r4, r4, lr
    ubfx lr, r7, #8, #12
    ubfx r7, r7, #20, #12
    pkhbt r7, lr, r7, lsl #16
    add.w lr, r7, r3
    orr.w r4, r4, lr
    str.w r12, [r0, #0]
    str r5, [r0, #4]
    str r6, [r0, #8]
    str.w r7, [r0, #12]
    adds r0, #16
    adds r1, #12
    subs r2, #8
    bne 1b
    and.w r0, r4, #0x10001000
    pop {r4, r5, r6, r7, pc}
end pqm_kem_unpack12

function pqm_kem_pack1
    push.w {r4, r5, r6, r7, lr}
    movw r3, #0xdda0
    movt r3, #0x4ebe
    movw r4, #0x0
    movt r4, #0x100
    .balign 4
1:
    ldr r5, [r1, #0]
    ldr r6, [r1, #4]
    ldr.w r7, [r1, #8]
    ldr.w r12, [r1, #12]
    smlawb lr, r3, r5, r4
    lsr.w lr, lr, #25
    smlawt r5, r3, r5, r4
    lsrs r5, r5, #25
    bfi lr, r5, #1, #1
    smlawb r5, r3, r6, r4
    lsrs r5, r5, #25
    bfi lr, r5, #2, #1
    smlawt r5, r3, r6, r4
    lsrs r5, r5, #25
    bfi lr, r5, #3, #1
    smlawb r5, r3, r7, r4
    lsrs r5, r5, #25
    bfi lr, r5, #4, #1
    smlawt r5, r3, r7, r4
    lsrs r5, r5, #25
    bfi lr, r5, #5, #1
    smlawb r5, r3, r12, r4
    lsrs r5, r5, #25
    bfi lr, r5, #6, #1
    smlawt r12, r3, r12, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #7, #1
    ldr r5, [r1, #16]
    ldr r6, [r1, #20]
    ldr.w r7, [r1, #24]
    smlawb r12, r3, r5, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #8, #1
    smlawt r12, r3, r5, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #9, #1
    smlawb r12, r3, r6, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #10, #1
    smlawt r12, r3, r6, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #11, #1
    smlawb r12, r3, r7, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #12, #1
    smlawt r12, r3, r7, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #13, #1
    ldr r5, [r1, #28]
    ldr r6, [r1, #32]
    ldr.w r7, [r1, #36]
    smlawb r12, r3, r5, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #14, #1
    smlawt r12, r3, r5, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #15, #1
    smlawb r12, r3, r6, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #16, #1
    smlawt r12, r3, r6, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #17, #1
    smlawb r12, r3, r7, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #18, #1
    smlawt r12, r3, r7, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #19, #1
    ldr r5, [r1, #40]
    ldr r6, [r1, #44]
    ldr.w r7, [r1, #48]
    smlawb r12, r3, r5, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #20, #1
    smlawt r12, r3, r5, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #21, #1
    smlawb r12, r3, r6, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #22, #1
    smlawt r12, r3, r6, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #23, #1
    smlawb r12, r3, r7, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #24, #1
    smlawt r12, r3, r7, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #25, #1
    ldr r5, [r1, #52]
    ldr r6, [r1, #56]
    ldr.w r7, [r1, #60]
    smlawb r12, r3, r5, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #26, #1
    smlawt r12, r3, r5, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #27, #1
    smlawb r12, r3, r6, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #28, #1
    smlawt r12, r3, r6, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #29, #1
    smlawb r12, r3, r7, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #30, #1
    smlawt r12, r3, r7, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #31, #1
    str.w lr, [r0, #0]
    adds r0, #4
    adds r1, #64
    subs r2, #32
    bne 1b
    pop {r4, r5, r6, r7, pc}
end pqm_kem_pack1

function pqm_kem_unpack1
    push.w {r4, r5, r6, r7, lr}
    movw r3, #0x8000
    movt r3, #0x680
    movw r4, #0x8000
    .balign 4
1:
    ldr.w r5, [r1, #0]
    ubfx r12, r5, #0, #1
    mla r12, r12, r3, r4
    ubfx lr, r5, #1, #1
    mla lr, lr, r3, r4
    pkhtb r6, lr, r12, asr #16
    ubfx r12, r5, #2, #1
    mla r12, r12, r3, r4
    ubfx lr, r5, #3, #1
    mla lr, lr, r3, r4
    pkhtb r7, lr, r12, asr #16
    ubfx r12, r5, #4, #1
    mla r12, r12, r3, r4
    ubfx lr, r5, #5, #1
    mla lr, lr, r3, r4
    pkhtb r12, lr, r12, asr #16
    ubfx lr, r5, #6, #1
    mla lr, lr, r3, r4
    str.w r6, [r0, #0]
    ubfx r6, r5, #7, #1
    mla r6, r6, r3, r4
    pkhtb r6, r6, lr, asr #16
    ubfx lr, r5, #8, #1
    mla lr, lr, r3, r4
    str.w r7, [r0, #4]
    ubfx r7, r5, #9, #1
    mla r7, r7, r3, r4
    pkhtb r7, r7, lr, asr #16
    ubfx lr, r5, #10, #1
    mla lr, lr, r3, r4
    str.w r12, [r0, #8]
    ubfx r12, r5, #11, #1
    mla r12, r12, r3, r4
    pkhtb r12, r12, lr, asr #16
    ubfx lr, r5, #12, #1
    mla lr, lr, r3, r4
    str.w r6, [r0, #12]
    ubfx r6, r5, #13, #1
    mla r6, r6, r3, r4
    pkhtb r6, r6, lr, asr #16
    ubfx lr, r5, #14, #1
    mla lr, lr, r3, r4
    str.w r7, [r0, #16]
    ubfx r7, r5, #15, #1
    mla r7, r7, r3, r4
    pkhtb r7, r7, lr, asr #16
    ubfx lr, r5, #16, #1
    mla lr, lr, r3, r4
    str.w r12, [r0, #20]
    ubfx r12, r5, #17, #1
    mla r12, r12, r3, r4
    pkhtb r12, r12, lr, asr #16
    ubfx lr, r5, #18, #1
    mla lr, lr, r3, r4
    str.w r6, [r0, #24]
    ubfx r6, r5, #19, #1
    mla r6, r6, r3, r4
    pkhtb r6, r6, lr, asr #16
    ubfx lr, r5, #20, #1
    mla lr, lr, r3, r4
    str.w r7, [r0, #28]
    ubfx r7, r5, #21, #1
    mla r7, r7, r3, r4
    pkhtb r7, r7, lr, asr #16
    ubfx lr, r5, #22, #1
    mla lr, lr, r3, r4
    str.w r12, [r0, #32]
    ubfx r12, r5, #23, #1
    mla r12, r12, r3, r4
    pkhtb r12, r12, lr, asr #16
    ubfx lr, r5, #24, #1
    mla lr, lr, r3, r4
    str.w r6, [r0, #36]
    ubfx r6, r5, #25, #1
    mla r6, r6, r3, r4
    pkhtb r6, r6, lr, asr #16
    ubfx lr, r5, #26, #1
    mla lr, lr, r3, r4
    str.w r7, [r0, #40]
    ubfx r7, r5, #27, #1
    mla r7, r7, r3, r4
    pkhtb r7, r7, lr, asr #16
    ubfx lr, r5, #28, #1
    mla lr, lr, r3, r4
    str.w r12, [r0, #44]
    ubfx r12, r5, #29, #1
    mla r12, r12, r3, r4
    pkhtb r12, r12, lr, asr #16
    ubfx lr, r5, #30, #1
    mla lr, lr, r3, r4
    ubfx r5, r5, #31, #1
    mla r5, r5, r3, r4
    pkhtb r5, r5, lr, asr #16
    str r6, [r0, #48]
    str r7, [r0, #52]
    str.w r12, [r0, #56]
    str.w r5, [r0, #60]
    adds r0, #64
    adds r1, #4
    subs r2, #32
    bne 1b
    pop {r4, r5, r6, r7, pc}
end pqm_kem_unpack1

function pqm_kem_pack4
    push.w {r4, r5, r6, r7, lr}
    movw r3, #0xdda0
    movt r3, #0x4ebe
    movw r4, #0x0
    movt r4, #0x20
    .balign 4
1:
    ldr r5, [r1, #0]
    ldr r6, [r1, #4]
    ldr.w r7, [r1, #8]
    ldr.w r12, [r1, #12]
    smlawb lr, r3, r5, r4
    lsr.w lr, lr, #22
    smlawt r5, r3, r5, r4
    lsrs r5, r5, #22
    bfi lr, r5, #4, #4
    smlawb r5, r3, r6, r4
    lsrs r5, r5, #22
    bfi lr, r5, #8, #4
    smlawt r5, r3, r6, r4
    lsrs r5, r5, #22
    bfi lr, r5, #12, #4
    smlawb r5, r3, r7, r4
    lsrs r5, r5, #22
    bfi lr, r5, #16, #4
    smlawt r5, r3, r7, r4
    lsrs r5, r5, #22
    bfi lr, r5, #20, #4
    smlawb r5, r3, r12, r4
    lsrs r5, r5, #22
    bfi lr, r5, #24, #4
    smlawt r12, r3, r12, r4
    lsr.w r12, r12, #22
    bfi lr, r12, #28, #4
    str.w lr, [r0, #0]
    adds r0, #4
    adds r1, #16
    subs r2, #8
    bne 1b
    pop {r4, r5, r6, r7, pc}
end pqm_kem_pack4

function pqm_kem_unpack4
    push.w {r4, r5, r6, r7, lr}
    movw r3, #0x1000
    movt r3, #0xd0
    movw r4, #0x8000
    .balign 4
1:
    ldr.w r5, [r1, #0]
    ubfx r12, r5, #0, #4
    mla r12, r12, r3, r4
    ubfx lr, r5, #4, #4
    mla lr, lr, r3, r4
    pkhtb r6, lr, r12, asr #16
    ubfx r12, r5, #8, #4
    mla r12, r12, r3, r4
    ubfx lr, r5, #12, #4
    mla lr, lr, r3, r4
    pkhtb r7, lr, r12, asr #16
    ubfx r12, r5, #16, #4
    mla r12, r12, r3, r4
    ubfx lr, r5, #20, #4
    mla lr, lr, r3, r4
    pkhtb r12, lr, r12, asr #16
    ubfx lr, r5, #24, #4
    mla lr, lr, r3, r4
    ubfx r5, r5, #28, #4
    mla r5, r5, r3, r4
    pkhtb r5, r5, lr, asr #16
    str r6, [r0, #0]
    str r7, [r0, #4]
    str.w r12, [r0, #8]
    str.w r5, [r0, #12]
    adds r0, #16
    adds r1, #4
    subs r2, #8
    bne 1b
    pop {r4, r5, r6, r7, pc}
end pqm_kem_unpack4

function pqm_kem_pack5
    push.w {r4, r5, r6, r7, lr}
    movw r3, #0xdda0
    movt r3, #0x4ebe
    movw r4, #0x0
    movt r4, #0x10
    .balign 4
1:
    ldr r5, [r1, #0]
    ldr r6, [r1, #4]
    ldr.w r7, [r1, #8]
    ldr.w r12, [r1, #12]
    smlawb lr, r3, r5, r4
    lsr.w lr, lr, #21
    smlawt r5, r3, r5, r4
    lsrs r5, r5, #21
    bfi lr, r5, #5, #5
    smlawb r5, r3, r6, r4
    lsrs r5, r5, #21
    bfi lr, r5, #10, #5
    smlawt r5, r3, r6, r4
    lsrs r5, r5, #21
    bfi lr, r5, #15, #5
    smlawb r5, r3, r7, r4
    lsrs r5, r5, #21
    bfi lr, r5, #20, #5
    smlawt r5, r3, r7, r4
    lsrs r5, r5, #21
    bfi lr, r5, #25, #5
    smlawb r5, r3, r12, r4
    lsrs r5, r5, #21
    bfi lr, r5, #30, #2
    lsr.w r5, r5, #2
    smlawt r12, r3, r12, r4
    lsr.w r12, r12, #21
    bfi r5, r12, #3, #5
    ldr r6, [r1, #16]
    ldr r7, [r1, #20]
    ldr.w r12, [r1, #24]
    str.w lr, [r0, #0]
    smlawb lr, r3, r6, r4
    lsr.w lr, lr, #21
    bfi r5, lr, #8, #5
    smlawt lr, r3, r6, r4
    lsr.w lr, lr, #21
    bfi r5, lr, #13, #5
    smlawb lr, r3, r7, r4
    lsr.w lr, lr, #21
    bfi r5, lr, #18, #5
    smlawt lr, r3, r7, r4
    lsr.w lr, lr, #21
    bfi r5, lr, #23, #5
    smlawb lr, r3, r12, r4
    lsr.w lr, lr, #21
    bfi r5, lr, #28, #4
    lsr.w r6, lr, #4
    smlawt r12, r3, r12, r4
    lsr.w r12, r12, #21
    bfi r6, r12, #1, #5
    ldr r7, [r1, #28]
    ldr.w r12, [r1, #32]
    ldr.w lr, [r1, #36]
    str r5, [r0, #4]
    smlawb r5, r3, r7, r4
    lsrs r5, r5, #21
    bfi r6, r5, #6, #5
    smlawt r5, r3, r7, r4
    lsrs r5, r5, #21
    bfi r6, r5, #11, #5
    smlawb r5, r3, r12, r4
    lsr.w r5, r5, #21
    bfi r6, r5, #16, #5
    smlawt r12, r3, r12, r4
    lsr.w r12, r12, #21
    bfi r6, r12, #21, #5
    smlawb r12, r3, lr, r4
    lsr.w r12, r12, #21
    bfi r6, r12, #26, #5
    smlawt r12, r3, lr, r4
    lsr.w r12, r12, #21
    bfi r6, r12, #31, #1
    lsr.w r5, r12, #1
    ldr r7, [r1, #40]
    ldr.w r12, [r1, #44]
    ldr.w lr, [r1, #48]
    str r6, [r0, #8]
    smlawb r6, r3, r7, r4
    lsrs r6, r6, #21
    bfi r5, r6, #4, #5
    smlawt r6, r3, r7, r4
    lsrs r6, r6, #21
    bfi r5, r6, #9, #5
    smlawb r6, r3, r12, r4
    lsr.w r6, r6, #21
    bfi r5, r6, #14, #5
    smlawt r12, r3, r12, r4
    lsr.w r12, r12, #21
    bfi r5, r12, #19, #5
    smlawb r12, r3, lr, r4
    lsr.w r12, r12, #21
    bfi r5, r12, #24, #5
    smlawt r12, r3, lr, r4
    lsr.w r12, r12, #21
    bfi r5, r12, #29, #3
    lsr.w r6, r12, #3
    ldr r7, [r1, #52]
    ldr.w r12, [r1, #56]
    ldr.w lr, [r1, #60]
    str r5, [r0, #12]
    smlawb r5, r3, r7, r4
    lsrs r5, r5, #21
    bfi r6, r5, #2, #5
    smlawt r5, r3, r7, r4
    lsrs r5, r5, #21
    bfi r6, r5, #7, #5
    smlawb r5, r3, r12, r4
    lsr.w r5, r5, #21
    bfi r6, r5, #12, #5
    smlawt r12, r3, r12, r4
    lsr.w r12, r12, #21
    bfi r6, r12, #17, #5
    smlawb r12, r3, lr, r4
    lsr.w r12, r12, #21
    bfi r6, r12, #22, #5
    smlawt r12, r3, lr, r4
    lsr.w r12, r12, #21
    bfi r6, r12, #27, #5
    str.w r6, [r0, #16]
    adds r0, #20
    adds r1, #64
    subs r2, #32
    bne 1b
    pop {r4, r5, r6, r7, pc}
end pqm_kem_pack5

function pqm_kem_unpack5
    push.w {r4, r5, r6, r7, lr}
    movw r3, #0x800
    movt r3, #0x68
    movw r4, #0x8000
    .balign 4
1:
    ldr r5, [r1, #0]
    ldr r6, [r1, #4]
    ubfx r12, r5, #0, #5
    mla r12, r12, r3, r4
    ubfx lr, r5, #5, #5
    mla lr, lr, r3, r4
    pkhtb r7, lr, r12, asr #16
    ubfx r12, r5, #10, #5
    mla r12, r12, r3, r4
    ubfx lr, r5, #15, #5
    mla lr, lr, r3, r4
    pkhtb r12, lr, r12, asr #16
    ubfx lr, r5, #20, #5
    mla lr, lr, r3, r4
    str.w r7, [r0, #0]
    ubfx r7, r5, #25, #5
    mla r7, r7, r3, r4
    pkhtb r7, r7, lr, asr #16
    lsr.w lr, r5, #30
    bfi lr, r6, #2, #3
    mla lr, lr, r3, r4
    ubfx r5, r6, #3, #5
    mla r5, r5, r3, r4
    pkhtb r5, r5, lr, asr #16
    ubfx lr, r6, #8, #5
    mla lr, lr, r3, r4
    str.w r12, [r0, #4]
    ubfx r12, r6, #13, #5
    mla r12, r12, r3, r4
    pkhtb r12, r12, lr, asr #16
    ubfx lr, r6, #18, #5
    mla lr, lr, r3, r4
    str.w r7, [r0, #8]
    ubfx r7, r6, #23, #5
    mla r7, r7, r3, r4
    pkhtb r7, r7, lr, asr #16
    lsr.w lr, r6, #28
    ldr r6, [r1, #8]
    str r5, [r0, #12]
    bfi lr, r6, #4, #1
    mla lr, lr, r3, r4
    ubfx r5, r6, #1, #5
    mla r5, r5, r3, r4
    pkhtb r5, r5, lr, asr #16
    ubfx lr, r6, #6, #5
    mla lr, lr, r3, r4
    str.w r12, [r0, #16]
    ubfx r12, r6, #11, #5
    mla r12, r12, r3, r4
    pkhtb r12, r12, lr, asr #16
    ubfx lr, r6, #16, #5
    mla lr, lr, r3, r4
    str.w r7, [r0, #20]
    ubfx r7, r6, #21, #5
    mla r7, r7, r3, r4
    pkhtb r7, r7, lr, asr #16
    ubfx lr, r6, #26, #5
    mla lr, lr, r3, r4
    lsrs r6, r6, #31
    str r5, [r0, #24]
    ldr.w r5, [r1, #12]
    str.w r12, [r0, #28]
    bfi r6, r5, #1, #4
    mla r12, r6, r3, r4
    pkhtb r6, r12, lr, asr #16
    ubfx r12, r5, #4, #5
    mla r12, r12, r3, r4
    ubfx lr, r5, #9, #5
    mla lr, lr, r3, r4
    pkhtb r12, lr, r12, asr #16
    ubfx lr, r5, #14, #5
    mla lr, lr, r3, r4
    str.w r7, [r0, #32]
    ubfx r7, r5, #19, #5
    mla r7, r7, r3, r4
    pkhtb r7, r7, lr, asr #16
    ubfx lr, r5, #24, #5
    mla lr, lr, r3, r4
    lsrs r5, r5, #29
    str r6, [r0, #36]
    ldr.w r6, [r1, #16]
    str.w r12, [r0, #40]
    bfi r5, r6, #3, #2
    mla r12, r5, r3, r4
    pkhtb r5, r12, lr, asr #16
    ubfx r12, r6, #2, #5
    mla r12, r12, r3, r4
    ubfx lr, r6, #7, #5
    mla lr, lr, r3, r4
    pkhtb r12, lr, r12, asr #16
    ubfx lr, r6, #12, #5
    mla lr, lr, r3, r4
    str.w r7, [r0, #44]
    ubfx r7, r6, #17, #5
    mla r7, r7, r3, r4
    pkhtb r7, r7, lr, asr #16
    ubfx lr, r6, #22, #5
    mla lr, lr, r3, r4
    ubfx r6, r6, #27, #5
    mla r6, r6, r3, r4
    pkhtb r6, r6, lr, asr #16
    str r5, [r0, #48]
    str.w r12, [r0, #52]
    str r7, [r0, #56]
    str.w r6, [r0, #60]
    adds r0, #64
    adds r1, #20
    subs r2, #32
    bne 1b
    pop {r4, r5, r6, r7, pc}
end pqm_kem_unpack5

function pqm_kem_pack10
    push.w {r4, r5, r6, r7, lr}
    movw r3, #0xdda0
    movt r3, #0x4ebe
    movw r4, #0x8000
    .balign 4
1:
    ldr r5, [r1, #0]
    ldr r6, [r1, #4]
    ldr.w r7, [r1, #8]
    ldr.w r12, [r1, #12]
    smlawb lr, r3, r5, r4
    lsr.w lr, lr, #16
    smlawt r5, r3, r5, r4
    lsrs r5, r5, #16
    bfi lr, r5, #10, #10
    smlawb r5, r3, r6, r4
    lsrs r5, r5, #16
    bfi lr, r5, #20, #10
    smlawt r5, r3, r6, r4
    lsrs r5, r5, #16
    bfi lr, r5, #30, #2
    lsrs r5, r5, #2
    smlawb r6, r3, r7, r4
    lsrs r6, r6, #16
    bfi r5, r6, #8, #10
    smlawt r6, r3, r7, r4
    lsrs r6, r6, #16
    bfi r5, r6, #18, #10
    smlawb r6, r3, r12, r4
    lsrs r6, r6, #16
    bfi r5, r6, #28, #4
    lsrs r6, r6, #4
    smlawt r12, r3, r12, r4
    lsr.w r12, r12, #16
    bfi r6, r12, #6, #10
    ldr.w r7, [r1, #16]
    ldr.w r12, [r1, #20]
    str.w lr, [r0, #0]
    smlawb lr, r3, r7, r4
    lsr.w lr, lr, #16
    bfi r6, lr, #16, #10
    smlawt lr, r3, r7, r4
    lsr.w lr, lr, #16
    bfi r6, lr, #26, #6
    lsr.w r7, lr, #6
    smlawb lr, r3, r12, r4
    lsr.w lr, lr, #16
    bfi r7, lr, #4, #10
    smlawt r12, r3, r12, r4
    lsr.w r12, r12, #16
    bfi r7, r12, #14, #10
    ldr.w r12, [r1, #24]
    ldr.w lr, [r1, #28]
    str r5, [r0, #4]
    smlawb r5, r3, r12, r4
    lsrs r5, r5, #16
    bfi r7, r5, #24, #8
    lsr.w r5, r5, #8
    smlawt r12, r3, r12, r4
    lsr.w r12, r12, #16
    bfi r5, r12, #2, #10
    smlawb r12, r3, lr, r4
    lsr.w r12, r12, #16
    bfi r5, r12, #12, #10
    smlawt r12, r3, lr, r4
    lsr.w r12, r12, #16
    bfi r5, r12, #22, #10
    str r6, [r0, #8]
    str r7, [r0, #12]
    str.w r5, [r0, #16]
    adds r0, #20
    adds r1, #32
    subs r2, #16
    bne 1b
    pop {r4, r5, r6, r7, pc}
end pqm_kem_pack10

function pqm_kem_unpack10
    push.w {r4, r5, r6, r7, lr}
    movw r3, #0x4040
    movt r3, #0x3
    movw r4, #0x8000
    .balign 4
1:
    ldr r5, [r1, #0]
    ldr r6, [r1, #4]
    ldr.w r7, [r1, #8]
    ubfx r12, r5, #0, #10
    mla r12, r12, r3, r4
    ubfx lr, r5, #10, #10
    mla lr, lr, r3, r4
    pkhtb r12, lr, r12, asr #16
    ubfx lr, r5, #20, #10
    mla lr, lr, r3, r4
    lsr.w r5, r5, #30
    bfi r5, r6, #2, #8
    mla r5, r5, r3, r4
    pkhtb r5, r5, lr, asr #16
    ubfx lr, r6, #8, #10
    mla lr, lr, r3, r4
    str.w r12, [r0, #0]
    ubfx r12, r6, #18, #10
    mla r12, r12, r3, r4
    pkhtb r12, r12, lr, asr #16
    lsr.w lr, r6, #28
    bfi lr, r7, #4, #6
    mla lr, lr, r3, r4
    ubfx r6, r7, #6, #10
    mla r6, r6, r3, r4
    pkhtb r6, r6, lr, asr #16
    ubfx lr, r7, #16, #10
    mla lr, lr, r3, r4
    lsrs r7, r7, #26
    str r5, [r0, #4]
    ldr.w r5, [r1, #12]
    str.w r12, [r0, #8]
    bfi r7, r5, #6, #4
    mla r12, r7, r3, r4
    pkhtb r7, r12, lr, asr #16
    ubfx r12, r5, #4, #10
    mla r12, r12, r3, r4
    ubfx lr, r5, #14, #10
    mla lr, lr, r3, r4
    pkhtb r12, lr, r12, asr #16
    lsr.w lr, r5, #24
    ldr r5, [r1, #16]
    str r6, [r0, #12]
    bfi lr, r5, #8, #2
    mla lr, lr, r3, r4
    ubfx r6, r5, #2, #10
    mla r6, r6, r3, r4
    pkhtb r6, r6, lr, asr #16
    ubfx lr, r5, #12, #10
    mla lr, lr, r3, r4
    ubfx r5, r5, #22, #10
    mla r5, r5, r3, r4
    pkhtb r5, r5, lr, asr #16
    str r7, [r0, #16]
    str.w r12, [r0, #20]
    str r6, [r0, #24]
    str.w r5, [r0, #28]
    adds r0, #32
    adds r1, #20
    subs r2, #16
    bne 1b
    pop {r4, r5, r6, r7, pc}
end pqm_kem_unpack10

function pqm_kem_pack11
    push.w {r4, r5, r6, r7, lr}
    movw r3, #0xdda0
    movt r3, #0x4ebe
    movw r4, #0x4000
    .balign 4
1:
    ldr r5, [r1, #0]
    ldr r6, [r1, #4]
    ldr.w r7, [r1, #8]
    ldr.w r12, [r1, #12]
    smlawb lr, r3, r5, r4
    lsr.w lr, lr, #15
    smlawt r5, r3, r5, r4
    lsrs r5, r5, #15
    bfi lr, r5, #11, #11
    smlawb r5, r3, r6, r4
    lsrs r5, r5, #15
    bfi lr, r5, #22, #10
    lsrs r5, r5, #10
    smlawt r6, r3, r6, r4
    lsrs r6, r6, #15
    bfi r5, r6, #1, #11
    smlawb r6, r3, r7, r4
    lsrs r6, r6, #15
    bfi r5, r6, #12, #11
    smlawt r6, r3, r7, r4
    lsrs r6, r6, #15
    bfi r5, r6, #23, #9
    lsrs r6, r6, #9
    smlawb r7, r3, r12, r4
    lsrs r7, r7, #15
    bfi r6, r7, #2, #11
    smlawt r12, r3, r12, r4
    lsr.w r12, r12, #15
    bfi r6, r12, #13, #11
    ldr.w r7, [r1, #16]
    ldr.w r12, [r1, #20]
    str.w lr, [r0, #0]
    smlawb lr, r3, r7, r4
    lsr.w lr, lr, #15
    bfi r6, lr, #24, #8
    lsr.w lr, lr, #8
    smlawt r7, r3, r7, r4
    lsrs r7, r7, #15
    bfi lr, r7, #3, #11
    smlawb r7, r3, r12, r4
    lsrs r7, r7, #15
    bfi lr, r7, #14, #11
    smlawt r12, r3, r12, r4
    lsr.w r12, r12, #15
    bfi lr, r12, #25, #7
    lsr.w r7, r12, #7
    ldr.w r12, [r1, #24]
    str r5, [r0, #4]
    smlawb r5, r3, r12, r4
    lsrs r5, r5, #15
    bfi r7, r5, #4, #11
    smlawt r12, r3, r12, r4
    lsr.w r12, r12, #15
    bfi r7, r12, #15, #11
    ldr r5, [r1, #28]
    ldr.w r12, [r1, #32]
    str r6, [r0, #8]
    smlawb r6, r3, r5, r4
    lsrs r6, r6, #15
    bfi r7, r6, #26, #6
    lsrs r6, r6, #6
    smlawt r5, r3, r5, r4
    lsrs r5, r5, #15
    bfi r6, r5, #5, #11
    smlawb r5, r3, r12, r4
    lsrs r5, r5, #15
    bfi r6, r5, #16, #11
    smlawt r12, r3, r12, r4
    lsr.w r12, r12, #15
    bfi r6, r12, #27, #5
    lsr.w r5, r12, #5
    ldr.w r12, [r1, #36]
    str.w lr, [r0, #12]
    smlawb lr, r3, r12, r4
    lsr.w lr, lr, #15
    bfi r5, lr, #6, #11
    smlawt r12, r3, r12, r4
    lsr.w r12, r12, #15
    bfi r5, r12, #17, #11
    ldr.w r12, [r1, #40]
    ldr.w lr, [r1, #44]
    str r7, [r0, #16]
    smlawb r7, r3, r12, r4
    lsrs r7, r7, #15
    bfi r5, r7, #28, #4
    lsr.w r7, r7, #4
    smlawt r12, r3, r12, r4
    lsr.w r12, r12, #15
    bfi r7, r12, #7, #11
    smlawb r12, r3, lr, r4
    lsr.w r12, r12, #15
    bfi r7, r12, #18, #11
    smlawt r12, r3, lr, r4
    lsr.w r12, r12, #15
    bfi r7, r12, #29, #3
    lsr.w r12, r12, #3
    ldr.w lr, [r1, #48]
    str r6, [r0, #20]
    smlawb r6, r3, lr, r4
    lsrs r6, r6, #15
    bfi r12, r6, #8, #11
    smlawt lr, r3, lr, r4
    lsr.w lr, lr, #15
    bfi r12, lr, #19, #11
    ldr r6, [r1, #52]
    ldr.w lr, [r1, #56]
    str r5, [r0, #24]
    smlawb r5, r3, r6, r4
    lsrs r5, r5, #15
    bfi r12, r5, #30, #2
    lsrs r5, r5, #2
    smlawt r6, r3, r6, r4
    lsrs r6, r6, #15
    bfi r5, r6, #9, #11
    smlawb r6, r3, lr, r4
    lsrs r6, r6, #15
    bfi r5, r6, #20, #11
    smlawt lr, r3, lr, r4
    lsr.w lr, lr, #15
    bfi r5, lr, #31, #1
    lsr.w r6, lr, #1
    ldr.w lr, [r1, #60]
    str r7, [r0, #28]
    smlawb r7, r3, lr, r4
    lsrs r7, r7, #15
    bfi r6, r7, #10, #11
    smlawt lr, r3, lr, r4
    lsr.w lr, lr, #15
    bfi r6, lr, #21, #11
    str.w r12, [r0, #32]
    str r5, [r0, #36]
    str r6, [r0, #40]
    adds r0, #44
    adds r1, #64
    subs r2, #32
    bne 1b
    pop {r4, r5, r6, r7, pc}
end pqm_kem_pack11

function pqm_kem_unpack11
    push.w {r4, r5, r6, r7, lr}
    movw r3, #0xa020
    movt r3, #0x1
    movw r4, #0x8000
    .balign 4
1:
    ldr r5, [r1, #0]
    ldr r6, [r1, #4]
    ldr.w r7, [r1, #8]
    ubfx r12, r5, #0, #11
    mla r12, r12, r3, r4
    ubfx lr, r5, #11, #11
    mla lr, lr, r3, r4
    pkhtb r12, lr, r12, asr #16
    lsr.w lr, r5, #22
    bfi lr, r6, #10, #1
    mla lr, lr, r3, r4
    ubfx r5, r6, #1, #11
    mla r5, r5, r3, r4
    pkhtb r5, r5, lr, asr #16
    ubfx lr, r6, #12, #11
    mla lr, lr, r3, r4
    lsr.w r6, r6, #23
    bfi r6, r7, #9, #2
    mla r6, r6, r3, r4
    pkhtb r6, r6, lr, asr #16
    ubfx lr, r7, #2, #11
    mla lr, lr, r3, r4
    str.w r12, [r0, #0]
    ubfx r12, r7, #13, #11
    mla r12, r12, r3, r4
    pkhtb r12, r12, lr, asr #16
    lsr.w lr, r7, #24
    ldr r7, [r1, #12]
    str r5, [r0, #4]
    bfi lr, r7, #8, #3
    mla lr, lr, r3, r4
    ubfx r5, r7, #3, #11
    mla r5, r5, r3, r4
    pkhtb r5, r5, lr, asr #16
    ubfx lr, r7, #14, #11
    mla lr, lr, r3, r4
    lsrs r7, r7, #25
    str r6, [r0, #8]
    ldr.w r6, [r1, #16]
    str.w r12, [r0, #12]
    bfi r7, r6, #7, #4
    mla r12, r7, r3, r4
    pkhtb r7, r12, lr, asr #16
    ubfx r12, r6, #4, #11
    mla r12, r12, r3, r4
    ubfx lr, r6, #15, #11
    mla lr, lr, r3, r4
    pkhtb r12, lr, r12, asr #16
    lsr.w lr, r6, #26
    ldr r6, [r1, #20]
    str r5, [r0, #16]
    bfi lr, r6, #6, #5
    mla lr, lr, r3, r4
    ubfx r5, r6, #5, #11
    mla r5, r5, r3, r4
    pkhtb r5, r5, lr, asr #16
    ubfx lr, r6, #16, #11
    mla lr, lr, r3, r4
    lsrs r6, r6, #27
    str r7, [r0, #20]
    ldr.w r7, [r1, #24]
    str.w r12, [r0, #24]
    bfi r6, r7, #5, #6
    mla r12, r6, r3, r4
    pkhtb r6, r12, lr, asr #16
    ubfx r12, r7, #6, #11
    mla r12, r12, r3, r4
    ubfx lr, r7, #17, #11
    mla lr, lr, r3, r4
    pkhtb r12, lr, r12, asr #16
    lsr.w lr, r7, #28
    ldr r7, [r1, #28]
    str r5, [r0, #28]
    bfi lr, r7, #4, #7
    mla lr, lr, r3, r4
    ubfx r5, r7, #7, #11
    mla r5, r5, r3, r4
    pkhtb r5, r5, lr, asr #16
    ubfx lr, r7, #18, #11
    mla lr, lr, r3, r4
    lsrs r7, r7, #29
    str r6, [r0, #32]
    ldr.w r6, [r1, #32]
    str.w r12, [r0, #36]
    bfi r7, r6, #3, #8
    mla r12, r7, r3, r4
    pkhtb r7, r12, lr, asr #16
    ubfx r12, r6, #8, #11
    mla r12, r12, r3, r4
    ubfx lr, r6, #19, #11
    mla lr, lr, r3, r4
    pkhtb r12, lr, r12, asr #16
    lsr.w lr, r6, #30
    ldr r6, [r1, #36]
    str r5, [r0, #40]
    bfi lr, r6, #2, #9
    mla lr, lr, r3, r4
    ubfx r5, r6, #9, #11
    mla r5, r5, r3, r4
    pkhtb r5, r5, lr, asr #16
    ubfx lr, r6, #20, #11
    mla lr, lr, r3, r4
    lsrs r6, r6, #31
    str r7, [r0, #44]
    ldr.w r7, [r1, #40]
    str.w r12, [r0, #48]
    bfi r6, r7, #1, #10
    mla r12, r6, r3, r4
    pkhtb r6, r12, lr, asr #16
    ubfx r12, r7, #10, #11
    mla r12, r12, r3, r4
    ubfx lr, r7, #21, #11
    mla lr, lr, r3, r4
    pkhtb r7, lr, r12, asr #16
    str r5, [r0, #52]
    str r6, [r0, #56]
    str.w r7, [r0, #60]
    adds r0, #64
    adds r1, #44
    subs r2, #32
    bne 1b
    pop {r4, r5, r6, r7, pc}
end pqm_kem_unpack11

#else

function pqm_kem_pack12
    push.w {r4, r5, r6, r7, r8, lr}
    movw r3, #0xafb7
    movt r3, #0x13
    movw r4, #0xa
    movw r5, #0xf2ff
    .balign 4
1:
    ldr r6, [r1, #0]
    ldr r7, [r1, #4]
    ldr.w r12, [r1, #8]
    smlawb lr, r3, r6, r4
    smlatb lr, lr, r5, r6
    smlawt r8, r3, r6, r4
    lsr.w r6, r6, #16
    smlatb r8, r8, r5, r6
    bfi lr, r8, #12, #12
    smlawb r8, r3, r7, r4
    smlatb r8, r8, r5, r7
    bfi lr, r8, #24, #8
    lsr.w r6, r8, #8
    smlawt r8, r3, r7, r4
    lsr.w r7, r7, #16
    smlatb r8, r8, r5, r7
    bfi r6, r8, #4, #12
    smlawb r8, r3, r12, r4
    smlatb r8, r8, r5, r12
    bfi r6, r8, #16, #12
    smlawt r8, r3, r12, r4
    lsr.w r12, r12, #16
    smlatb r12, r8, r5, r12
    bfi r6, r12, #28, #4
    lsr.w r7, r12, #4
    ldr.w r12, [r1, #12]
    ldr.w r8, [r1, #16]
    str.w lr, [r0, #0]
    smlawb lr, r3, r12, r4
    smlatb lr, lr, r5, r12
    bfi r7, lr, #8, #12
    smlawt lr, r3, r12, r4
    lsr.w r12, r12, #16
    smlatb r12, lr, r5, r12
    bfi r7, r12, #20, #12
    smlawb r12, r3, r8, r4
    smlatb r12, r12, r5, r8
    smlawt lr, r3, r8, r4
    lsr.w r8, r8, #16
    smlatb lr, lr, r5, r8
    bfi r12, lr, #12, #12
    ldr.w lr, [r1, #20]
    ldr.w r8, [r1, #24]
    str.w r6, [r0, #4]
    smlawb r6, r3, lr, r4
    smlatb r6, r6, r5, lr
    bfi r12, r6, #24, #8
    lsrs r6, r6, #8
    str r7, [r0, #8]
    smlawt r7, r3, lr, r4
    lsr.w lr, lr, #16
    smlatb lr, r7, r5, lr
    bfi r6, lr, #4, #12
    smlawb lr, r3, r8, r4
    smlatb lr, lr, r5, r8
    bfi r6, lr, #16, #12
    smlawt lr, r3, r8, r4
    lsr.w r8, r8, #16
    smlatb lr, lr, r5, r8
    bfi r6, lr, #28, #4
    lsr.w r7, lr, #4
    ldr.w lr, [r1, #28]
    ldr.w r8, [r1, #32]
    str.w r12, [r0, #12]
    smlawb r12, r3, lr, r4
    smlatb r12, r12, r5, lr
    bfi r7, r12, #8, #12
    smlawt r12, r3, lr, r4
    lsr.w lr, lr, #16
    smlatb r12, r12, r5, lr
    bfi r7, r12, #20, #12
    smlawb r12, r3, r8, r4
    smlatb r12, r12, r5, r8
    smlawt lr, r3, r8, r4
    lsr.w r8, r8, #16
    smlatb lr, lr, r5, r8
    bfi r12, lr, #12, #12
    ldr.w lr, [r1, #36]
    ldr.w r8, [r1, #40]
    str.w r6, [r0, #16]
    smlawb r6, r3, lr, r4
    smlatb r6, r6, r5, lr
    bfi r12, r6, #24, #8
    lsrs r6, r6, #8
    str r7, [r0, #20]
    smlawt r7, r3, lr, r4
    lsr.w lr, lr, #16
    smlatb lr, r7, r5, lr
    bfi r6, lr, #4, #12
    smlawb lr, r3, r8, r4
    smlatb lr, lr, r5, r8
    bfi r6, lr, #16, #12
    smlawt lr, r3, r8, r4
    lsr.w r8, r8, #16
    smlatb lr, lr, r5, r8
    bfi r6, lr, #28, #4
    lsr.w r7, lr, #4
    ldr.w lr, [r1, #44]
    ldr.w r8, [r1, #48]
    str.w r12, [r0, #24]
    smlawb r12, r3, lr, r4
    smlatb r12, r12, r5, lr
    bfi r7, r12, #8, #12
    smlawt r12, r3, lr, r4
    lsr.w lr, lr, #16
    smlatb r12, r12, r5, lr
    bfi r7, r12, #20, #12
    smlawb r12, r3, r8, r4
    smlatb r12, r12, r5, r8
    smlawt lr, r3, r8, r4
    lsr.w r8, r8, #16
    smlatb lr, lr, r5, r8
    bfi r12, lr, #12, #12
    ldr.w lr, [r1, #52]
    ldr.w r8, [r1, #56]
    str.w r6, [r0, #28]
    smlawb r6, r3, lr, r4
    smlatb r6, r6, r5, lr
    bfi r12, r6, #24, #8
    lsrs r6, r6, #8
    str r7, [r0, #32]
    smlawt r7, r3, lr, r4
    lsr.w lr, lr, #16
    smlatb lr, r7, r5, lr
    bfi r6, lr, #4, #12
    smlawb lr, r3, r8, r4
    smlatb lr, lr, r5, r8
    bfi r6, lr, #16, #12
    smlawt lr, r3, r8, r4
    lsr.w r8, r8, #16
    smlatb lr, lr, r5, r8
    bfi r6, lr, #28, #4
    lsr.w r7, lr, #4
    ldr.w lr, [r1, #60]
    str.w r12, [r0, #36]
    smlawb r12, r3, lr, r4
    smlatb r12, r12, r5, lr
    bfi r7, r12, #8, #12
    smlawt r12, r3, lr, r4
    lsr.w lr, lr, #16
    smlatb r12, r12, r5, lr
    bfi r7, r12, #20, #12
    str r6, [r0, #40]
    str r7, [r0, #44]
    adds r0, #48
    adds r1, #64
    subs r2, #32
    bne 1b
    pop {r4, r5, r6, r7, r8, pc}
end pqm_kem_pack12

function pqm_kem_unpack12
    push.w {r4, r5, r6, r7, lr}
    movw r3, #0x2ff
    movt r3, #0x2ff
    movw r4, #0x0
    .balign 4
1:
    ldr r5, [r1, #0]
    ldr r6, [r1, #4]
    ldr.w r7, [r1, #8]
    ubfx r12, r5, #0, #12
    ubfx lr, r5, #12, #12
    pkhbt r12, r12, lr, lsl #16
    add.w lr, r12, r3
    orr.w r4, r4, lr
    lsr.w lr, r5, #24
    bfi lr, r6, #8, #4
    ubfx r5, r6, #4, #12
    pkhbt r5, lr, r5, lsl #16
    add.w lr, r5, r3
    orr.w r4, r4, lr
    ubfx lr, r6, #16, #12
    lsr.w r6, r6, #28
    bfi r6, r7, #4, #8
    pkhbt r6, lr, r6, lsl #16
    add.w lr, r6, r3
    orr.w r4, r4, lr
    ubfx lr, r7, #8, #12
    ubfx r7, r7, #20, #12
    pkhbt r7, lr, r7, lsl #16
    add.w lr, r7, r3
    orr.w r4, r4, lr
    ldr.w lr, [r1, #12]
    str.w r12, [r0, #0]
    ubfx r12, lr, #0, #12
    str.w r5, [r0, #4]
    ubfx r5, lr, #12, #12
    pkhbt r5, r12, r5, lsl #16
    add.w r12, r5, r3
    orr.w r4, r4, r12
    lsr.w r12, lr, #24
    ldr.w lr, [r1, #16]
    str.w r6, [r0, #8]
    bfi r12, lr, #8, #4
    ubfx r6, lr, #4, #12
    pkhbt r6, r12, r6, lsl #16
    add.w r12, r6, r3
    orr.w r4, r4, r12
    ubfx r12, lr, #16, #12
    lsr.w lr, lr, #28
    str r7, [r0, #12]
    ldr r7, [r1, #20]
    str.w r5, [r0, #16]
    bfi lr, r7, #4, #8
    pkhbt r5, r12, lr, lsl #16
    add.w r12, r5, r3
    orr.w r4, r4, r12
    ubfx r12, r7, #8, #12
    ubfx lr, r7, #20, #12
    pkhbt r7, r12, lr, lsl #16
    add.w r12, r7, r3
    orr.w r4, r4, r12
    ldr.w r12, [r1, #24]
    ldr.w lr, [r1, #28]
    str r6, [r0, #20]
    ubfx r6, r12, #0, #12
    str r5, [r0, #24]
    ubfx r5, r12, #12, #12
    pkhbt r5, r6, r5, lsl #16
    add.w r6, r5, r3
    orr.w r4, r4, r6
    lsr.w r12, r12, #24
    bfi r12, lr, #8, #4
    ubfx r6, lr, #4, #12
    pkhbt r6, r12, r6, lsl #16
    add.w r12, r6, r3
    orr.w r4, r4, r12
    ubfx r12, lr, #16, #12
    lsr.w lr, lr, #28
    str r7, [r0, #28]
    ldr r7, [r1, #32]
    str.w r5, [r0, #32]
    bfi lr, r7, #4, #8
    pkhbt r5, r12, lr, lsl #16
    add.w r12, r5, r3
    orr.w r4, r4, r12
    ubfx r12, r7, #8, #12
    ubfx lr, r7, #20, #12
    pkhbt r7, r12, lr, lsl #16
    add.w r12, r7, r3
    orr.w r4, r4, r12
    ldr.w r12, [r1, #36]
    ldr.w lr, [r1, #40]
    str r6, [r0, #36]
    ubfx r6, r12, #0, #12
    str r5, [r0, #40]
    ubfx r5, r12, #12, #12
    pkhbt r5, r6, r5, lsl #16
    add.w r6, r5, r3
    orr.w r4, r4, r6
    lsr.w r12, r12, #24
    bfi r12, lr, #8, #4
    ubfx r6, lr, #4, #12
    pkhbt r6, r12, r6, lsl #16
    add.w r12, r6, r3
    orr.w r4, r4, r12
    ubfx r12, lr, #16, #12
    lsr.w lr, lr, #28
    str r7, [r0, #44]
    ldr r7, [r1, #44]
    str.w r5, [r0, #48]
    bfi lr, r7, #4, #8
    pkhbt r5, r12, lr, lsl #16
    add.w r12, r5, r3
    orr.w r4, r4, r12
    ubfx r12, r7, #8, #12
    ubfx lr, r7, #20, #12
    pkhbt r7, r12, lr, lsl #16
    add.w r12, r7, r3
    orr.w r4, r4, r12
    str r6, [r0, #52]
    str r5, [r0, #56]
    str.w r7, [r0, #60]
    adds r0, #64
    adds r1, #48
    subs r2, #32
    bne 1b
    and.w r0, r4, #0x10001000
    pop {r4, r5, r6, r7, pc}
end pqm_kem_unpack12

function pqm_kem_pack1
    push.w {r4, r5, r6, r7, lr}
    movw r3, #0xdda0
    movt r3, #0x4ebe
    movw r4, #0x0
    movt r4, #0x100
    .balign 4
1:
    ldr r5, [r1, #0]
    ldr r6, [r1, #4]
    ldr.w r7, [r1, #8]
    ldr.w r12, [r1, #12]
    smlawb lr, r3, r5, r4
    lsr.w lr, lr, #25
    smlawt r5, r3, r5, r4
    lsrs r5, r5, #25
    bfi lr, r5, #1, #1
    smlawb r5, r3, r6, r4
    lsrs r5, r5, #25
    bfi lr, r5, #2, #1
    smlawt r5, r3, r6, r4
    lsrs r5, r5, #25
    bfi lr, r5, #3, #1
    smlawb r5, r3, r7, r4
    lsrs r5, r5, #25
    bfi lr, r5, #4, #1
    smlawt r5, r3, r7, r4
    lsrs r5, r5, #25
    bfi lr, r5, #5, #1
    smlawb r5, r3, r12, r4
    lsrs r5, r5, #25
    bfi lr, r5, #6, #1
    smlawt r12, r3, r12, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #7, #1
    ldr r5, [r1, #16]
    ldr r6, [r1, #20]
    ldr.w r7, [r1, #24]
    smlawb r12, r3, r5, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #8, #1
    smlawt r12, r3, r5, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #9, #1
    smlawb r12, r3, r6, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #10, #1
    smlawt r12, r3, r6, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #11, #1
    smlawb r12, r3, r7, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #12, #1
    smlawt r12, r3, r7, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #13, #1
    ldr r5, [r1, #28]
    ldr r6, [r1, #32]
    ldr.w r7, [r1, #36]
    smlawb r12, r3, r5, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #14, #1
    smlawt r12, r3, r5, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #15, #1
    smlawb r12, r3, r6, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #16, #1
    smlawt r12, r3, r6, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #17, #1
    smlawb r12, r3, r7, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #18, #1
    smlawt r12, r3, r7, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #19, #1
    ldr r5, [r1, #40]
    ldr r6, [r1, #44]
    ldr.w r7, [r1, #48]
    smlawb r12, r3, r5, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #20, #1
    smlawt r12, r3, r5, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #21, #1
    smlawb r12, r3, r6, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #22, #1
    smlawt r12, r3, r6, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #23, #1
    smlawb r12, r3, r7, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #24, #1
    smlawt r12, r3, r7, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #25, #1
    ldr r5, [r1, #52]
    ldr r6, [r1, #56]
    ldr.w r7, [r1, #60]
    smlawb r12, r3, r5, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #26, #1
    smlawt r12, r3, r5, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #27, #1
    smlawb r12, r3, r6, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #28, #1
    smlawt r12, r3, r6, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #29, #1
    smlawb r12, r3, r7, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #30, #1
    smlawt r12, r3, r7, r4
    lsr.w r12, r12, #25
    bfi lr, r12, #31, #1
    str.w lr, [r0, #0]
    adds r0, #4
    adds r1, #64
    subs r2, #32
    bne 1b
    pop {r4, r5, r6, r7, pc}
end pqm_kem_pack1

function pqm_kem_unpack1
    push.w {r4, r5, r6, r7, lr}
    movw r3, #0x8000
    movt r3, #0x680
    movw r4, #0x8000
    .balign 4
1:
    ldr.w r5, [r1, #0]
    ubfx r12, r5, #0, #1
    mla r12, r12, r3, r4
    ubfx lr, r5, #1, #1
    mla lr, lr, r3, r4
    pkhtb r6, lr, r12, asr #16
    ubfx r12, r5, #2, #1
    mla r12, r12, r3, r4
    ubfx lr, r5, #3, #1
    mla lr, lr, r3, r4
    pkhtb r7, lr, r12, asr #16
    ubfx r12, r5, #4, #1
    mla r12, r12, r3, r4
    ubfx lr, r5, #5, #1
    mla lr, lr, r3, r4
    pkhtb r12, lr, r12, asr #16
    ubfx lr, r5, #6, #1
    mla lr, lr, r3, r4
    str.w r6, [r0, #0]
    ubfx r6, r5, #7, #1
    mla r6, r6, r3, r4
    pkhtb r6, r6, lr, asr #16
    ubfx lr, r5, #8, #1
    mla lr, lr, r3, r4
    str.w r7, [r0, #4]
    ubfx r7, r5, #9, #1
    mla r7, r7, r3, r4
    pkhtb r7, r7, lr, asr #16
    ubfx lr, r5, #10, #1
    mla lr, lr, r3, r4
    str.w r12, [r0, #8]
    ubfx r12, r5, #11, #1
    mla r12, r12, r3, r4
    pkhtb r12, r12, lr, asr #16
    ubfx lr, r5, #12, #1
    mla lr, lr, r3, r4
    str.w r6, [r0, #12]
    ubfx r6, r5, #13, #1
    mla r6, r6, r3, r4
    pkhtb r6, r6, lr, asr #16
    ubfx lr, r5, #14, #1
    mla lr, lr, r3, r4
    str.w r7, [r0, #16]
    ubfx r7, r5, #15, #1
    mla r7, r7, r3, r4
    pkhtb r7, r7, lr, asr #16
    ubfx lr, r5, #16, #1
    mla lr, lr, r3, r4
    str.w r12, [r0, #20]
    ubfx r12, r5, #17, #1
    mla r12, r12, r3, r4
    pkhtb r12, r12, lr, asr #16
    ubfx lr, r5, #18, #1
    mla lr, lr, r3, r4
    str.w r6, [r0, #24]
    ubfx r6, r5, #19, #1
    mla r6, r6, r3, r4
    pkhtb r6, r6, lr, asr #16
    ubfx lr, r5, #20, #1
    mla lr, lr, r3, r4
    str.w r7, [r0, #28]
    ubfx r7, r5, #21, #1
    mla r7, r7, r3, r4
    pkhtb r7, r7, lr, asr #16
    ubfx lr, r5, #22, #1
    mla lr, lr, r3, r4
    str.w r12, [r0, #32]
    ubfx r12, r5, #23, #1
    mla r12, r12, r3, r4
    pkhtb r12, r12, lr, asr #16
    ubfx lr, r5, #24, #1
    mla lr, lr, r3, r4
    str.w r6, [r0, #36]
    ubfx r6, r5, #25, #1
    mla r6, r6, r3, r4
    pkhtb r6, r6, lr, asr #16
    ubfx lr, r5, #26, #1
    mla lr, lr, r3, r4
    str.w r7, [r0, #40]
    ubfx r7, r5, #27, #1
    mla r7, r7, r3, r4
    pkhtb r7, r7, lr, asr #16
    ubfx lr, r5, #28, #1
    mla lr, lr, r3, r4
    str.w r12, [r0, #44]
    ubfx r12, r5, #29, #1
    mla r12, r12, r3, r4
    pkhtb r12, r12, lr, asr #16
    ubfx lr, r5, #30, #1
    mla lr, lr, r3, r4
    ubfx r5, r5, #31, #1
    mla r5, r5, r3, r4
    pkhtb r5, r5, lr, asr #16
    str r6, [r0, #48]
    str r7, [r0, #52]
    str.w r12, [r0, #56]
    str.w r5, [r0, #60]
    adds r0, #64
    adds r1, #4
    subs r2, #32
    bne 1b
    pop {r4, r5, r6, r7, pc}
end pqm_kem_unpack1

function pqm_kem_pack4
    push.w {r4, r5, r6, r7, lr}
    movw r3, #0xdda0
    movt r3, #0x4ebe
    movw r4, #0x0
    movt r4, #0x20
    .balign 4
1:
    ldr r5, [r1, #0]
    ldr r6, [r1, #4]
    ldr.w r7, [r1, #8]
    ldr.w r12, [r1, #12]
    smlawb lr, r3, r5, r4
    lsr.w lr, lr, #22
    smlawt r5, r3, r5, r4
    lsrs r5, r5, #22
    bfi lr, r5, #4, #4
    smlawb r5, r3, r6, r4
    lsrs r5, r5, #22
    bfi lr, r5, #8, #4
    smlawt r5, r3, r6, r4
    lsrs r5, r5, #22
    bfi lr, r5, #12, #4
    smlawb r5, r3, r7, r4
    lsrs r5, r5, #22
    bfi lr, r5, #16, #4
    smlawt r5, r3, r7, r4
    lsrs r5, r5, #22
    bfi lr, r5, #20, #4
    smlawb r5, r3, r12, r4
    lsrs r5, r5, #22
    bfi lr, r5, #24, #4
    smlawt r12, r3, r12, r4
    lsr.w r12, r12, #22
    bfi lr, r12, #28, #4
    ldr r5, [r1, #16]
    ldr r6, [r1, #20]
    ldr.w r7, [r1, #24]
    ldr.w r12, [r1, #28]
    str.w lr, [r0, #0]
    smlawb lr, r3, r5, r4
    lsr.w lr, lr, #22
    smlawt r5, r3, r5, r4
    lsrs r5, r5, #22
    bfi lr, r5, #4, #4
    smlawb r5, r3, r6, r4
    lsrs r5, r5, #22
    bfi lr, r5, #8, #4
    smlawt r5, r3, r6, r4
    lsrs r5, r5, #22
    bfi lr, r5, #12, #4
    smlawb r5, r3, r7, r4
    lsrs r5, r5, #22
    bfi lr, r5, #16, #4
    smlawt r5, r3, r7, r4
    lsrs r5, r5, #22
    bfi lr, r5, #20, #4
    smlawb r5, r3, r12, r4
    lsrs r5, r5, #22
    bfi lr, r5, #24, #4
    smlawt r12, r3, r12, r4
    lsr.w r12, r12, #22
    bfi lr, r12, #28, #4
    ldr r5, [r1, #32]
    ldr r6, [r1, #36]
    ldr.w r7, [r1, #40]
    ldr.w r12, [r1, #44]
    str.w lr, [r0, #4]
    smlawb lr, r3, r5, r4
    lsr.w lr, lr, #22
    smlawt r5, r3, r5, r4
    lsrs r5, r5, #22
    bfi lr, r5, #4, #4
    smlawb r5, r3, r6, r4
    lsrs r5, r5, #22
    bfi lr, r5, #8, #4
    smlawt r5, r3, r6, r4
    lsrs r5, r5, #22
    bfi lr, r5, #12, #4
    smlawb r5, r3, r7, r4
    lsrs r5, r5, #22
    bfi lr, r5, #16, #4
    smlawt r5, r3, r7, r4
    lsrs r5, r5, #22
    bfi lr, r5, #20, #4
    smlawb r5, r3, r12, r4
    lsrs r5, r5, #22
    bfi lr, r5, #24, #4
    smlawt r12, r3, r12, r4
    lsr.w r12, r12, #22
    bfi lr, r12, #28, #4
    ldr r5, [r1, #48]
    ldr r6, [r1, #52]
    ldr.w r7, [r1, #56]
    ldr.w r12, [r1, #60]
    str.w lr, [r0, #8]
    smlawb lr, r3, r5, r4
    lsr.w lr, lr, #22
    smlawt r5, r3, r5, r4
    lsrs r5, r5, #22
    bfi lr, r5, #4, #4
    smlawb r5, r3, r6, r4
    lsrs r5, r5, #22
    bfi lr, r5, #8, #4
    smlawt r5, r3, r6, r4
    lsrs r5, r5, #22
    bfi lr, r5, #12, #4
    smlawb r5, r3, r7, r4
    lsrs r5, r5, #22
    bfi lr, r5, #16, #4
    smlawt r5, r3, r7, r4
    lsrs r5, r5, #22
    bfi lr, r5, #20, #4
    smlawb r5, r3, r12, r4
    lsrs r5, r5, #22
    bfi lr, r5, #24, #4
    smlawt r12, r3, r12, r4
    lsr.w r12, r12, #22
    bfi lr, r12, #28, #4
    str.w lr, [r0, #12]
    adds r0, #16
    adds r1, #64
    subs r2, #32
    bne 1b
    pop {r4, r5, r6, r7, pc}
end pqm_kem_pack4

function pqm_kem_unpack4
    push.w {r4, r5, r6, r7, lr}
    movw r3, #0x1000
    movt r3, #0xd0
    movw r4, #0x8000
    .balign 4
1:
    ldr r5, [r1, #0]
    ldr r6, [r1, #4]
    ubfx r12, r5, #0, #4
    mla r12, r12, r3, r4
    ubfx lr, r5, #4, #4
    mla lr, lr, r3, r4
    pkhtb r7, lr, r12, asr #16
    ubfx r12, r5, #8, #4
    mla r12, r12, r3, r4
    ubfx lr, r5, #12, #4
    mla lr, lr, r3, r4
    pkhtb r12, lr, r12, asr #16
    ubfx lr, r5, #16, #4
    mla lr, lr, r3, r4
    str.w r7, [r0, #0]
    ubfx r7, r5, #20, #4
    mla r7, r7, r3, r4
    pkhtb r7, r7, lr, asr #16
    ubfx lr, r5, #24, #4
    mla lr, lr, r3, r4
    ubfx r5, r5, #28, #4
    mla r5, r5, r3, r4
    pkhtb r5, r5, lr, asr #16
    ubfx lr, r6, #0, #4
    mla lr, lr, r3, r4
    str.w r12, [r0, #4]
    ubfx r12, r6, #4, #4
    mla r12, r12, r3, r4
    pkhtb r12, r12, lr, asr #16
    ubfx lr, r6, #8, #4
    mla lr, lr, r3, r4
    str.w r7, [r0, #8]
    ubfx r7, r6, #12, #4
    mla r7, r7, r3, r4
    pkhtb r7, r7, lr, asr #16
    ubfx lr, r6, #16, #4
    mla lr, lr, r3, r4
    str.w r5, [r0, #12]
    ubfx r5, r6, #20, #4
    mla r5, r5, r3, r4
    pkhtb r5, r5, lr, asr #16
    ubfx lr, r6, #24, #4
    mla lr, lr, r3, r4
    ubfx r6, r6, #28, #4
    mla r6, r6, r3, r4
    pkhtb r6, r6, lr, asr #16
    ldr.w lr, [r1, #8]
    str.w r12, [r0, #16]
    ubfx r12, lr, #0, #4
    mla r12, r12, r3, r4
    str.w r7, [r0, #20]
    ubfx r7, lr, #4, #4
    mla r7, r7, r3, r4
    pkhtb r7, r7, r12, asr #16
    ubfx r12, lr, #8, #4
    mla r12, r12, r3, r4
    str.w r5, [r0, #24]
    ubfx r5, lr, #12, #4
    mla r5, r5, r3, r4
    pkhtb r5, r5, r12, asr #16
    ubfx r12, lr, #16, #4
    mla r12, r12, r3, r4
    str.w r6, [r0, #28]
    ubfx r6, lr, #20, #4
    mla r6, r6, r3, r4
    pkhtb r6, r6, r12, asr #16
    ubfx r12, lr, #24, #4
    mla r12, r12, r3, r4
    ubfx lr, lr, #28, #4
    mla lr, lr, r3, r4
    pkhtb r12, lr, r12, asr #16
    ldr.w lr, [r1, #12]
    str r7, [r0, #32]
    ubfx r7, lr, #0, #4
    mla r7, r7, r3, r4
    str r5, [r0, #36]
    ubfx r5, lr, #4, #4
    mla r5, r5, r3, r4
    pkhtb r5, r5, r7, asr #16
    ubfx r7, lr, #8, #4
    mla r7, r7, r3, r4
    str.w r6, [r0, #40]
    ubfx r6, lr, #12, #4
    mla r6, r6, r3, r4
    pkhtb r6, r6, r7, asr #16
    ubfx r7, lr, #16, #4
    mla r7, r7, r3, r4
    str.w r12, [r0, #44]
    ubfx r12, lr, #20, #4
    mla r12, r12, r3, r4
    pkhtb r7, r12, r7, asr #16
    ubfx r12, lr, #24, #4
    mla r12, r12, r3, r4
    ubfx lr, lr, #28, #4
    mla lr, lr, r3, r4
    pkhtb r12, lr, r12, asr #16
    str r5, [r0, #48]
    str r6, [r0, #52]
    str.w r7, [r0, #56]
    str.w r12, [r0, #60]
    adds r0, #64
    adds r1, #16
    subs r2, #32
    bne 1b
    pop {r4, r5, r6, r7, pc}
end pqm_kem_unpack4

function pqm_kem_pack5
    push.w {r4, r5, r6, r7, lr}
    movw r3, #0xdda0
    movt r3, #0x4ebe
    movw r4, #0x0
    movt r4, #0x10
    .balign 4
1:
    ldr r5, [r1, #0]
    ldr r6, [r1, #4]
    ldr.w r7, [r1, #8]
    ldr.w r12, [r1, #12]
    smlawb lr, r3, r5, r4
    lsr.w lr, lr, #21
    smlawt r5, r3, r5, r4
    lsrs r5, r5, #21
    bfi lr, r5, #5, #5
    smlawb r5, r3, r6, r4
    lsrs r5, r5, #21
    bfi lr, r5, #10, #5
    smlawt r5, r3, r6, r4
    lsrs r5, r5, #21
    bfi lr, r5, #15, #5
    smlawb r5, r3, r7, r4
    lsrs r5, r5, #21
    bfi lr, r5, #20, #5
    smlawt r5, r3, r7, r4
    lsrs r5, r5, #21
    bfi lr, r5, #25, #5
    smlawb r5, r3, r12, r4
    lsrs r5, r5, #21
    bfi lr, r5, #30, #2
    lsr.w r5, r5, #2
    smlawt r12, r3, r12, r4
    lsr.w r12, r12, #21
    bfi r5, r12, #3, #5
    ldr r6, [r1, #16]
    ldr r7, [r1, #20]
    ldr.w r12, [r1, #24]
    str.w lr, [r0, #0]
    smlawb lr, r3, r6, r4
    lsr.w lr, lr, #21
    bfi r5, lr, #8, #5
    smlawt lr, r3, r6, r4
    lsr.w lr, lr, #21
    bfi r5, lr, #13, #5
    smlawb lr, r3, r7, r4
    lsr.w lr, lr, #21
    bfi r5, lr, #18, #5
    smlawt lr, r3, r7, r4
    lsr.w lr, lr, #21
    bfi r5, lr, #23, #5
    smlawb lr, r3, r12, r4
    lsr.w lr, lr, #21
    bfi r5, lr, #28, #4
    lsr.w r6, lr, #4
    smlawt r12, r3, r12, r4
    lsr.w r12, r12, #21
    bfi r6, r12, #1, #5
    ldr r7, [r1, #28]
    ldr.w r12, [r1, #32]
    ldr.w lr, [r1, #36]
    str r5, [r0, #4]
    smlawb r5, r3, r7, r4
    lsrs r5, r5, #21
    bfi r6, r5, #6, #5
    smlawt r5, r3, r7, r4
    lsrs r5, r5, #21
    bfi r6, r5, #11, #5
    smlawb r5, r3, r12, r4
    lsr.w r5, r5, #21
    bfi r6, r5, #16, #5
    smlawt r12, r3, r12, r4
    lsr.w r12, r12, #21
    bfi r6, r12, #21, #5
    smlawb r12, r3, lr, r4
    lsr.w r12, r12, #21
    bfi r6, r12, #26, #5
    smlawt r12, r3, lr, r4
    lsr.w r12, r12, #21
    bfi r6, r12, #31, #1
    lsr.w r5, r12, #1
    ldr r7, [r1, #40]
    ldr.w r12, [r1, #44]
    ldr.w lr, [r1, #48]
    str r6, [r0, #8]
    smlawb r6, r3, r7, r4
    lsrs r6, r6, #21
    bfi r5, r6, #4, #5
    smlawt r6, r3, r7, r4
    lsrs r6, r6, #21
    bfi r5, r6, #9, #5
    smlawb r6, r3, r12, r4
    lsr.w r6, r6, #21
    bfi r5, r6, #14, #5
    smlawt r12, r3, r12, r4
    lsr.w r12, r12, #21
    bfi r5, r12, #19, #5
    smlawb r12, r3, lr, r4
    lsr.w r12, r12, #21
    bfi r5, r12, #24, #5
    smlawt r12, r3, lr, r4
    lsr.w r12, r12, #21
    bfi r5, r12, #29, #3
    lsr.w r6, r12, #3
    ldr r7, [r1, #52]
    ldr.w r12, [r1, #56]
    ldr.w lr, [r1, #60]
    str r5, [r0, #12]
    smlawb r5, r3, r7, r4
    lsrs r5, r5, #21
    bfi r6, r5, #2, #5
    smlawt r5, r3, r7, r4
    lsrs r5, r5, #21
    bfi r6, r5, #7, #5
    smlawb r5, r3, r12, r4
    lsr.w r5, r5, #21
    bfi r6, r5, #12, #5
    smlawt r12, r3, r12, r4
    lsr.w r12, r12, #21
    bfi r6, r12, #17, #5
    smlawb r12, r3, lr, r4
    lsr.w r12, r12, #21
    bfi r6, r12, #22, #5
    smlawt r12, r3, lr, r4
    lsr.w r12, r12, #21
    bfi r6, r12, #27, #5
    str.w r6, [r0, #16]
    adds r0, #20
    adds r1, #64
    subs r2, #32
    bne 1b
    pop {r4, r5, r6, r7, pc}
end pqm_kem_pack5

function pqm_kem_unpack5
    push.w {r4, r5, r6, r7, lr}
    movw r3, #0x800
    movt r3, #0x68
    movw r4, #0x8000
    .balign 4
1:
    ldr r5, [r1, #0]
    ldr r6, [r1, #4]
    ubfx r12, r5, #0, #5
    mla r12, r12, r3, r4
    ubfx lr, r5, #5, #5
    mla lr, lr, r3, r4
    pkhtb r7, lr, r12, asr #16
    ubfx r12, r5, #10, #5
    mla r12, r12, r3, r4
    ubfx lr, r5, #15, #5
    mla lr, lr, r3, r4
    pkhtb r12, lr, r12, asr #16
    ubfx lr, r5, #20, #5
    mla lr, lr, r3, r4
    str.w r7, [r0, #0]
    ubfx r7, r5, #25, #5
    mla r7, r7, r3, r4
    pkhtb r7, r7, lr, asr #16
    lsr.w lr, r5, #30
    bfi lr, r6, #2, #3
    mla lr, lr, r3, r4
    ubfx r5, r6, #3, #5
    mla r5, r5, r3, r4
    pkhtb r5, r5, lr, asr #16
    ubfx lr, r6, #8, #5
    mla lr, lr, r3, r4
    str.w r12, [r0, #4]
    ubfx r12, r6, #13, #5
    mla r12, r12, r3, r4
    pkhtb r12, r12, lr, asr #16
    ubfx lr, r6, #18, #5
    mla lr, lr, r3, r4
    str.w r7, [r0, #8]
    ubfx r7, r6, #23, #5
    mla r7, r7, r3, r4
    pkhtb r7, r7, lr, asr #16
    lsr.w lr, r6, #28
    ldr r6, [r1, #8]
    str r5, [r0, #12]
    bfi lr, r6, #4, #1
    mla lr, lr, r3, r4
    ubfx r5, r6, #1, #5
    mla r5, r5, r3, r4
    pkhtb r5, r5, lr, asr #16
    ubfx lr, r6, #6, #5
    mla lr, lr, r3, r4
    str.w r12, [r0, #16]
    ubfx r12, r6, #11, #5
    mla r12, r12, r3, r4
    pkhtb r12, r12, lr, asr #16
    ubfx lr, r6, #16, #5
    mla lr, lr, r3, r4
    str.w r7, [r0, #20]
    ubfx r7, r6, #21, #5
    mla r7, r7, r3, r4
    pkhtb r7, r7, lr, asr #16
    ubfx lr, r6, #26, #5
    mla lr, lr, r3, r4
    lsrs r6, r6, #31
    str r5, [r0, #24]
    ldr.w r5, [r1, #12]
    str.w r12, [r0, #28]
    bfi r6, r5, #1, #4
    mla r12, r6, r3, r4
    pkhtb r6, r12, lr, asr #16
    ubfx r12, r5, #4, #5
    mla r12, r12, r3, r4
    ubfx lr, r5, #9, #5
    mla lr, lr, r3, r4
    pkhtb r12, lr, r12, asr #16
    ubfx lr, r5, #14, #5
    mla lr, lr, r3, r4
    str.w r7, [r0, #32]
    ubfx r7, r5, #19, #5
    mla r7, r7, r3, r4
    pkhtb r7, r7, lr, asr #16
    ubfx lr, r5, #24, #5
    mla lr, lr, r3, r4
    lsrs r5, r5, #29
    str r6, [r0, #36]
    ldr.w r6, [r1, #16]
    str.w r12, [r0, #40]
    bfi r5, r6, #3, #2
    mla r12, r5, r3, r4
    pkhtb r5, r12, lr, asr #16
    ubfx r12, r6, #2, #5
    mla r12, r12, r3, r4
    ubfx lr, r6, #7, #5
    mla lr, lr, r3, r4
    pkhtb r12, lr, r12, asr #16
    ubfx lr, r6, #12, #5
    mla lr, lr, r3, r4
    str.w r7, [r0, #44]
    ubfx r7, r6, #17, #5
    mla r7, r7, r3, r4
    pkhtb r7, r7, lr, asr #16
    ubfx lr, r6, #22, #5
    mla lr, lr, r3, r4
    ubfx r6, r6, #27, #5
    mla r6, r6, r3, r4
    pkhtb r6, r6, lr, asr #16
    str r5, [r0, #48]
    str.w r12, [r0, #52]
    str r7, [r0, #56]
    str.w r6, [r0, #60]
    adds r0, #64
    adds r1, #20
    subs r2, #32
    bne 1b
    pop {r4, r5, r6, r7, pc}
end pqm_kem_unpack5

function pqm_kem_pack10
    push.w {r4, r5, r6, r7, lr}
    movw r3, #0xdda0
    movt r3, #0x4ebe
    movw r4, #0x8000
    .balign 4
1:
    ldr r5, [r1, #0]
    ldr r6, [r1, #4]
    ldr.w r7, [r1, #8]
    ldr.w r12, [r1, #12]
    smlawb lr, r3, r5, r4
    lsr.w lr, lr, #16
    smlawt r5, r3, r5, r4
    lsrs r5, r5, #16
    bfi lr, r5, #10, #10
    smlawb r5, r3, r6, r4
    lsrs r5, r5, #16
    bfi lr, r5, #20, #10
    smlawt r5, r3, r6, r4
    lsrs r5, r5, #16
    bfi lr, r5, #30, #2
    lsrs r5, r5, #2
    smlawb r6, r3, r7, r4
    lsrs r6, r6, #16
    bfi r5, r6, #8, #10
    smlawt r6, r3, r7, r4
    lsrs r6, r6, #16
    bfi r5, r6, #18, #10
    smlawb r6, r3, r12, r4
    lsrs r6, r6, #16
    bfi r5, r6, #28, #4
    lsrs r6, r6, #4
    smlawt r12, r3, r12, r4
    lsr.w r12, r12, #16
    bfi r6, r12, #6, #10
    ldr.w r7, [r1, #16]
    ldr.w r12, [r1, #20]
    str.w lr, [r0, #0]
    smlawb lr, r3, r7, r4
    lsr.w lr, lr, #16
    bfi r6, lr, #16, #10
    smlawt lr, r3, r7, r4
    lsr.w lr, lr, #16
    bfi r6, lr, #26, #6
    lsr.w r7, lr, #6
    smlawb lr, r3, r12, r4
    lsr.w lr, lr, #16
    bfi r7, lr, #4, #10
    smlawt r12, r3, r12, r4
    lsr.w r12, r12, #16
    bfi r7, r12, #14, #10
    ldr.w r12, [r1, #24]
    ldr.w lr, [r1, #28]
    str r5, [r0, #4]
    smlawb r5, r3, r12, r4
    lsrs r5, r5, #16
    bfi r7, r5, #24, #8
    lsr.w r5, r5, #8
    smlawt r12, r3, r12, r4
    lsr.w r12, r12, #16
    bfi r5, r12, #2, #10
    smlawb r12, r3, lr, r4
    lsr.w r12, r12, #16
    bfi r5, r12, #12, #10
    smlawt r12, r3, lr, r4
    lsr.w r12, r12, #16
    bfi r5, r12, #22, #10
    ldr.w r12, [r1, #32]
    ldr.w lr, [r1, #36]
    str r6, [r0, #8]
    smlawb r6, r3, r12, r4
    lsrs r6, r6, #16
    smlawt r12, r3, r12, r4
    lsr.w r12, r12, #16
    bfi r6, r12, #10, #10
    smlawb r12, r3, lr, r4
    lsr.w r12, r12, #16
    bfi r6, r12, #20, #10
    smlawt r12, r3, lr, r4
    lsr.w r12, r12, #16
    bfi r6, r12, #30, #2
    lsr.w r12, r12, #2
    ldr.w lr, [r1, #40]
    str r7, [r0, #12]
    smlawb r7, r3, lr, r4
    lsrs r7, r7, #16
    bfi r12, r7, #8, #10
    smlawt lr, r3, lr, r4
    lsr.w lr, lr, #16
    bfi r12, lr, #18, #10
    ldr r7, [r1, #44]
    ldr.w lr, [r1, #48]
    str r5, [r0, #16]
    smlawb r5, r3, r7, r4
    lsrs r5, r5, #16
    bfi r12, r5, #28, #4
    lsrs r5, r5, #4
    smlawt r7, r3, r7, r4
    lsrs r7, r7, #16
    bfi r5, r7, #6, #10
    smlawb r7, r3, lr, r4
    lsrs r7, r7, #16
    bfi r5, r7, #16, #10
    smlawt lr, r3, lr, r4
    lsr.w lr, lr, #16
    bfi r5, lr, #26, #6
    lsr.w r7, lr, #6
    ldr.w lr, [r1, #52]
    str r6, [r0, #20]
    smlawb r6, r3, lr, r4
    lsrs r6, r6, #16
    bfi r7, r6, #4, #10
    smlawt lr, r3, lr, r4
    lsr.w lr, lr, #16
    bfi r7, lr, #14, #10
    ldr.w r6, [r1, #56]
    ldr.w lr, [r1, #60]
    str.w r12, [r0, #24]
    smlawb r12, r3, r6, r4
    lsr.w r12, r12, #16
    bfi r7, r12, #24, #8
    lsr.w r12, r12, #8
    smlawt r6, r3, r6, r4
    lsrs r6, r6, #16
    bfi r12, r6, #2, #10
    smlawb r6, r3, lr, r4
    lsrs r6, r6, #16
    bfi r12, r6, #12, #10
    smlawt lr, r3, lr, r4
    lsr.w lr, lr, #16
    bfi r12, lr, #22, #10
    str r5, [r0, #28]
    str r7, [r0, #32]
    str.w r12, [r0, #36]
    adds r0, #40
    adds r1, #64
    subs r2, #32
    bne 1b
    pop {r4, r5, r6, r7, pc}
end pqm_kem_pack10

function pqm_kem_unpack10
    push.w {r4, r5, r6, r7, lr}
    movw r3, #0x4040
    movt r3, #0x3
    movw r4, #0x8000
    .balign 4
1:
    ldr r5, [r1, #0]
    ldr r6, [r1, #4]
    ldr.w r7, [r1, #8]
    ubfx r12, r5, #0, #10
    mla r12, r12, r3, r4
    ubfx lr, r5, #10, #10
    mla lr, lr, r3, r4
    pkhtb r12, lr, r12, asr #16
    ubfx lr, r5, #20, #10
    mla lr, lr, r3, r4
    lsr.w r5, r5, #30
    bfi r5, r6, #2, #8
    mla r5, r5, r3, r4
    pkhtb r5, r5, lr, asr #16
    ubfx lr, r6, #8, #10
    mla lr, lr, r3, r4
    str.w r12, [r0, #0]
    ubfx r12, r6, #18, #10
    mla r12, r12, r3, r4
    pkhtb r12, r12, lr, asr #16
    lsr.w lr, r6, #28
    bfi lr, r7, #4, #6
    mla lr, lr, r3, r4
    ubfx r6, r7, #6, #10
    mla r6, r6, r3, r4
    pkhtb r6, r6, lr, asr #16
    ubfx lr, r7, #16, #10
    mla lr, lr, r3, r4
    lsrs r7, r7, #26
    str r5, [r0, #4]
    ldr.w r5, [r1, #12]
    str.w r12, [r0, #8]
    bfi r7, r5, #6, #4
    mla r12, r7, r3, r4
    pkhtb r7, r12, lr, asr #16
    ubfx r12, r5, #4, #10
    mla r12, r12, r3, r4
    ubfx lr, r5, #14, #10
    mla lr, lr, r3, r4
    pkhtb r12, lr, r12, asr #16
    lsr.w lr, r5, #24
    ldr r5, [r1, #16]
    str r6, [r0, #12]
    bfi lr, r5, #8, #2
    mla lr, lr, r3, r4
    ubfx r6, r5, #2, #10
    mla r6, r6, r3, r4
    pkhtb r6, r6, lr, asr #16
    ubfx lr, r5, #12, #10
    mla lr, lr, r3, r4
    ubfx r5, r5, #22, #10
    mla r5, r5, r3, r4
    pkhtb r5, r5, lr, asr #16
    ldr.w lr, [r1, #20]
    str.w r7, [r0, #16]
    ubfx r7, lr, #0, #10
    mla r7, r7, r3, r4
    str.w r12, [r0, #20]
    ubfx r12, lr, #10, #10
    mla r12, r12, r3, r4
    pkhtb r7, r12, r7, asr #16
    ubfx r12, lr, #20, #10
    mla r12, r12, r3, r4
    lsr.w lr, lr, #30
    str r6, [r0, #24]
    ldr r6, [r1, #24]
    str.w r5, [r0, #28]
    bfi lr, r6, #2, #8
    mla lr, lr, r3, r4
    pkhtb r5, lr, r12, asr #16
    ubfx r12, r6, #8, #10
    mla r12, r12, r3, r4
    ubfx lr, r6, #18, #10
    mla lr, lr, r3, r4
    pkhtb r12, lr, r12, asr #16
    lsr.w lr, r6, #28
    ldr r6, [r1, #28]
    str r7, [r0, #32]
    bfi lr, r6, #4, #6
    mla lr, lr, r3, r4
    ubfx r7, r6, #6, #10
    mla r7, r7, r3, r4
    pkhtb r7, r7, lr, asr #16
    ubfx lr, r6, #16, #10
    mla lr, lr, r3, r4
    lsrs r6, r6, #26
    str r5, [r0, #36]
    ldr.w r5, [r1, #32]
    str.w r12, [r0, #40]
    bfi r6, r5, #6, #4
    mla r12, r6, r3, r4
    pkhtb r6, r12, lr, asr #16
    ubfx r12, r5, #4, #10
    mla r12, r12, r3, r4
    ubfx lr, r5, #14, #10
    mla lr, lr, r3, r4
    pkhtb r12, lr, r12, asr #16
    lsr.w lr, r5, #24
    ldr r5, [r1, #36]
    str r7, [r0, #44]
    bfi lr, r5, #8, #2
    mla lr, lr, r3, r4
    ubfx r7, r5, #2, #10
    mla r7, r7, r3, r4
    pkhtb r7, r7, lr, asr #16
    ubfx lr, r5, #12, #10
    mla lr, lr, r3, r4
    ubfx r5, r5, #22, #10
    mla r5, r5, r3, r4
    pkhtb r5, r5, lr, asr #16
    str r6, [r0, #48]
    str.w r12, [r0, #52]
    str r7, [r0, #56]
    str.w r5, [r0, #60]
    adds r0, #64
    adds r1, #40
    subs r2, #32
    bne 1b
    pop {r4, r5, r6, r7, pc}
end pqm_kem_unpack10

function pqm_kem_pack11
    push.w {r4, r5, r6, r7, lr}
    movw r3, #0xdda0
    movt r3, #0x4ebe
    movw r4, #0x4000
    .balign 4
1:
    ldr r5, [r1, #0]
    ldr r6, [r1, #4]
    ldr.w r7, [r1, #8]
    ldr.w r12, [r1, #12]
    smlawb lr, r3, r5, r4
    lsr.w lr, lr, #15
    smlawt r5, r3, r5, r4
    lsrs r5, r5, #15
    bfi lr, r5, #11, #11
    smlawb r5, r3, r6, r4
    lsrs r5, r5, #15
    bfi lr, r5, #22, #10
    lsrs r5, r5, #10
    smlawt r6, r3, r6, r4
    lsrs r6, r6, #15
    bfi r5, r6, #1, #11
    smlawb r6, r3, r7, r4
    lsrs r6, r6, #15
    bfi r5, r6, #12, #11
    smlawt r6, r3, r7, r4
    lsrs r6, r6, #15
    bfi r5, r6, #23, #9
    lsrs r6, r6, #9
    smlawb r7, r3, r12, r4
    lsrs r7, r7, #15
    bfi r6, r7, #2, #11
    smlawt r12, r3, r12, r4
    lsr.w r12, r12, #15
    bfi r6, r12, #13, #11
    ldr.w r7, [r1, #16]
    ldr.w r12, [r1, #20]
    str.w lr, [r0, #0]
    smlawb lr, r3, r7, r4
    lsr.w lr, lr, #15
    bfi r6, lr, #24, #8
    lsr.w lr, lr, #8
    smlawt r7, r3, r7, r4
    lsrs r7, r7, #15
    bfi lr, r7, #3, #11
    smlawb r7, r3, r12, r4
    lsrs r7, r7, #15
    bfi lr, r7, #14, #11
    smlawt r12, r3, r12, r4
    lsr.w r12, r12, #15
    bfi lr, r12, #25, #7
    lsr.w r7, r12, #7
    ldr.w r12, [r1, #24]
    str r5, [r0, #4]
    smlawb r5, r3, r12, r4
    lsrs r5, r5, #15
    bfi r7, r5, #4, #11
    smlawt r12, r3, r12, r4
    lsr.w r12, r12, #15
    bfi r7, r12, #15, #11
    ldr r5, [r1, #28]
    ldr.w r12, [r1, #32]
    str r6, [r0, #8]
    smlawb r6, r3, r5, r4
    lsrs r6, r6, #15
    bfi r7, r6, #26, #6
    lsrs r6, r6, #6
    smlawt r5, r3, r5, r4
    lsrs r5, r5, #15
    bfi r6, r5, #5, #11
    smlawb r5, r3, r12, r4
    lsrs r5, r5, #15
    bfi r6, r5, #16, #11
    smlawt r12, r3, r12, r4
    lsr.w r12, r12, #15
    bfi r6, r12, #27, #5
    lsr.w r5, r12, #5
    ldr.w r12, [r1, #36]
    str.w lr, [r0, #12]
    smlawb lr, r3, r12, r4
    lsr.w lr, lr, #15
    bfi r5, lr, #6, #11
    smlawt r12, r3, r12, r4
    lsr.w r12, r12, #15
    bfi r5, r12, #17, #11
    ldr.w r12, [r1, #40]
    ldr.w lr, [r1, #44]
    str r7, [r0, #16]
    smlawb r7, r3, r12, r4
    lsrs r7, r7, #15
    bfi r5, r7, #28, #4
    lsr.w r7, r7, #4
    smlawt r12, r3, r12, r4
    lsr.w r12, r12, #15
    bfi r7, r12, #7, #11
    smlawb r12, r3, lr, r4
    lsr.w r12, r12, #15
    bfi r7, r12, #18, #11
    smlawt r12, r3, lr, r4
    lsr.w r12, r12, #15
    bfi r7, r12, #29, #3
    lsr.w r12, r12, #3
    ldr.w lr, [r1, #48]
    str r6, [r0, #20]
    smlawb r6, r3, lr, r4
    lsrs r6, r6, #15
    bfi r12, r6, #8, #11
    smlawt lr, r3, lr, r4
    lsr.w lr, lr, #15
    bfi r12, lr, #19, #11
    ldr r6, [r1, #52]
    ldr.w lr, [r1, #56]
    str r5, [r0, #24]
    smlawb r5, r3, r6, r4
    lsrs r5, r5, #15
    bfi r12, r5, #30, #2
    lsrs r5, r5, #2
    smlawt r6, r3, r6, r4
    lsrs r6, r6, #15
    bfi r5, r6, #9, #11
    smlawb r6, r3, lr, r4
    lsrs r6, r6, #15
    bfi r5, r6, #20, #11
    smlawt lr, r3, lr, r4
    lsr.w lr, lr, #15
    bfi r5, lr, #31, #1
    lsr.w r6, lr, #1
    ldr.w lr, [r1, #60]
    str r7, [r0, #28]
    smlawb r7, r3, lr, r4
    lsrs r7, r7, #15
    bfi r6, r7, #10, #11
    smlawt lr, r3, lr, r4
    lsr.w lr, lr, #15
    bfi r6, lr, #21, #11
    str.w r12, [r0, #32]
    str r5, [r0, #36]
    str r6, [r0, #40]
    adds r0, #44
    adds r1, #64
    subs r2, #32
    bne 1b
    pop {r4, r5, r6, r7, pc}
end pqm_kem_pack11

function pqm_kem_unpack11
    push.w {r4, r5, r6, r7, lr}
    movw r3, #0xa020
    movt r3, #0x1
    movw r4, #0x8000
    .balign 4
1:
    ldr r5, [r1, #0]
    ldr r6, [r1, #4]
    ldr.w r7, [r1, #8]
    ubfx r12, r5, #0, #11
    mla r12, r12, r3, r4
    ubfx lr, r5, #11, #11
    mla lr, lr, r3, r4
    pkhtb r12, lr, r12, asr #16
    lsr.w lr, r5, #22
    bfi lr, r6, #10, #1
    mla lr, lr, r3, r4
    ubfx r5, r6, #1, #11
    mla r5, r5, r3, r4
    pkhtb r5, r5, lr, asr #16
    ubfx lr, r6, #12, #11
    mla lr, lr, r3, r4
    lsr.w r6, r6, #23
    bfi r6, r7, #9, #2
    mla r6, r6, r3, r4
    pkhtb r6, r6, lr, asr #16
    ubfx lr, r7, #2, #11
    mla lr, lr, r3, r4
    str.w r12, [r0, #0]
    ubfx r12, r7, #13, #11
    mla r12, r12, r3, r4
    pkhtb r12, r12, lr, asr #16
    lsr.w lr, r7, #24
    ldr r7, [r1, #12]
    str r5, [r0, #4]
    bfi lr, r7, #8, #3
    mla lr, lr, r3, r4
    ubfx r5, r7, #3, #11
    mla r5, r5, r3, r4
    pkhtb r5, r5, lr, asr #16
    ubfx lr, r7, #14, #11
    mla lr, lr, r3, r4
    lsrs r7, r7, #25
    str r6, [r0, #8]
    ldr.w r6, [r1, #16]
    str.w r12, [r0, #12]
    bfi r7, r6, #7, #4
    mla r12, r7, r3, r4
    pkhtb r7, r12, lr, asr #16
    ubfx r12, r6, #4, #11
    mla r12, r12, r3, r4
    ubfx lr, r6, #15, #11
    mla lr, lr, r3, r4
    pkhtb r12, lr, r12, asr #16
    lsr.w lr, r6, #26
    ldr r6, [r1, #20]
    str r5, [r0, #16]
    bfi lr, r6, #6, #5
    mla lr, lr, r3, r4
    ubfx r5, r6, #5, #11
    mla r5, r5, r3, r4
    pkhtb r5, r5, lr, asr #16
    ubfx lr, r6, #16, #11
    mla lr, lr, r3, r4
    lsrs r6, r6, #27
    str r7, [r0, #20]
    ldr.w r7, [r1, #24]
    str.w r12, [r0, #24]
    bfi r6, r7, #5, #6
    mla r12, r6, r3, r4
    pkhtb r6, r12, lr, asr #16
    ubfx r12, r7, #6, #11
    mla r12, r12, r3, r4
    ubfx lr, r7, #17, #11
    mla lr, lr, r3, r4
    pkhtb r12, lr, r12, asr #16
    lsr.w lr, r7, #28
    ldr r7, [r1, #28]
    str r5, [r0, #28]
    bfi lr, r7, #4, #7
    mla lr, lr, r3, r4
    ubfx r5, r7, #7, #11
    mla r5, r5, r3, r4
    pkhtb r5, r5, lr, asr #16
    ubfx lr, r7, #18, #11
    mla lr, lr, r3, r4
    lsrs r7, r7, #29
    str r6, [r0, #32]
    ldr.w r6, [r1, #32]
    str.w r12, [r0, #36]
    bfi r7, r6, #3, #8
    mla r12, r7, r3, r4
    pkhtb r7, r12, lr, asr #16
    ubfx r12, r6, #8, #11
    mla r12, r12, r3, r4
    ubfx lr, r6, #19, #11
    mla lr, lr, r3, r4
    pkhtb r12, lr, r12, asr #16
    lsr.w lr, r6, #30
    ldr r6, [r1, #36]
    str r5, [r0, #40]
    bfi lr, r6, #2, #9
    mla lr, lr, r3, r4
    ubfx r5, r6, #9, #11
    mla r5, r5, r3, r4
    pkhtb r5, r5, lr, asr #16
    ubfx lr, r6, #20, #11
    mla lr, lr, r3, r4
    lsrs r6, r6, #31
    str r7, [r0, #44]
    ldr.w r7, [r1, #40]
    str.w r12, [r0, #48]
    bfi r6, r7, #1, #10
    mla r12, r6, r3, r4
    pkhtb r6, r12, lr, asr #16
    ubfx r12, r7, #10, #11
    mla r12, r12, r3, r4
    ubfx lr, r7, #21, #11
    mla lr, lr, r3, r4
    pkhtb r7, lr, r12, asr #16
    str r5, [r0, #52]
    str r6, [r0, #56]
    str.w r7, [r0, #60]
    adds r0, #64
    adds r1, #44
    subs r2, #32
    bne 1b
    pop {r4, r5, r6, r7, pc}
end pqm_kem_unpack11

#endif

#endif
