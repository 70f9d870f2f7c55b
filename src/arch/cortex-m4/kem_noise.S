/* Written by gen/cortex_m4/noise.py, which explains it. Edit that, and run `python -m gen`. */
/* clang-format off */
#include "../../common/config.h"

#ifdef PQM_CORTEX_M4
#include "asm.inc"

#ifdef PQM_SMALL

function pqm_kem_add_cbd2
    push {r4, r5, r6, r7, lr}
    movw r3, #0x5555
    movt r3, #0x5555
    movw r4, #0x303
    movt r4, #0x303
    .balign 4
1:
    ldr.w r12, [r1, #0]
    ldr.w lr, [r0, #0]
    ldr.w r5, [r0, #4]
    and.w r6, r3, r12
    and.w r12, r3, r12, lsr #1
    add.w r12, r6, r12
    and.w r6, r4, r12
    and.w r7, r4, r12, lsr #2
    ssub8 r6, r6, r7
    and.w r7, r4, r12, lsr #4
    and.w r12, r4, r12, lsr #6
    ssub8 r12, r7, r12
    pkhbt r7, r6, r12, lsl #16
    sxtab16 lr, lr, r7
    sxtab16 r5, r5, r7, ror #8
    pkhtb r12, r12, r6, asr #16
    ldr.w r6, [r0, #8]
    ldr.w r7, [r0, #12]
    str.w lr, [r0, #0]
    sxtab16 lr, r6, r12
    sxtab16 r12, r7, r12, ror #8
    str.w r5, [r0, #4]
    str.w lr, [r0, #8]
    str.w r12, [r0, #12]
    adds r0, #16
    adds r1, #4
    subs r2, #8
    bne 1b
    pop {r4, r5, r6, r7, pc}
end pqm_kem_add_cbd2

function pqm_kem_add_cbd3
    push {r4, r5, r6, r7, lr}
    movw r3, #0x9249
    movt r3, #0x24
    movw r4, #0x3
    movt r4, #0x3
    .balign 4
1:
    ldr.w r12, [r1, #0]
    ldr.w lr, [r0, #0]
    ubfx r5, r12, #0, #24
    and.w r6, r3, r5
    and.w r7, r3, r5, lsr #1
    add.w r6, r6, r7
    and.w r5, r3, r5, lsr #2
    add.w r5, r6, r5
    pkhbt r6, r5, r5, lsl #10
    and.w r7, r4, r6
    uadd16 lr, lr, r7
    and.w r6, r4, r6, lsr #3
    usub16 lr, lr, r6
    lsr.w r5, r5, #12
    pkhbt r5, r5, r5, lsl #10
    ldr.w r6, [r0, #4]
    ldr.w r7, [r1, #4]
    str.w lr, [r0, #0]
    and.w lr, r4, r5
    uadd16 lr, r6, lr
    and.w r5, r4, r5, lsr #3
    usub16 lr, lr, r5
    lsr.w r12, r12, #24
    bfi r12, r7, #8, #16
    and.w r5, r3, r12
    and.w r6, r3, r12, lsr #1
    add.w r5, r5, r6
    and.w r12, r3, r12, lsr #2
    add.w r12, r5, r12
    pkhbt r5, r12, r12, lsl #10
    ldr.w r6, [r0, #8]
    str.w lr, [r0, #4]
    and.w lr, r4, r5
    uadd16 lr, r6, lr
    and.w r5, r4, r5, lsr #3
    usub16 lr, lr, r5
    lsr.w r12, r12, #12
    pkhbt r12, r12, r12, lsl #10
    ldr.w r5, [r0, #12]
    ldr.w r6, [r1, #8]
    str.w lr, [r0, #8]
    and.w lr, r4, r12
    uadd16 lr, r5, lr
    and.w r12, r4, r12, lsr #3
    usub16 r12, lr, r12
    lsr.w lr, r7, #16
    bfi lr, r6, #16, #8
    and.w r5, r3, lr
    and.w r7, r3, lr, lsr #1
    add.w r5, r5, r7
    and.w lr, r3, lr, lsr #2
    add.w lr, r5, lr
    pkhbt r5, lr, lr, lsl #10
    ldr.w r7, [r0, #16]
    str.w r12, [r0, #12]
    and.w r12, r4, r5
    uadd16 r12, r7, r12
    and.w r5, r4, r5, lsr #3
    usub16 r12, r12, r5
    lsr.w lr, lr, #12
    pkhbt lr, lr, lr, lsl #10
    ldr.w r5, [r0, #20]
    ldr.w r7, [r0, #24]
    str.w r12, [r0, #16]
    and.w r12, r4, lr
    uadd16 r12, r5, r12
    and.w lr, r4, lr, lsr #3
    usub16 r12, r12, lr
    ubfx lr, r6, #8, #24
    and.w r5, r3, lr
    and.w r6, r3, lr, lsr #1
    add.w r5, r5, r6
    and.w lr, r3, lr, lsr #2
    add.w lr, r5, lr
    pkhbt r5, lr, lr, lsl #10
    and.w r6, r4, r5
    uadd16 r6, r7, r6
    and.w r5, r4, r5, lsr #3
    usub16 r5, r6, r5
    lsr.w lr, lr, #12
    pkhbt lr, lr, lr, lsl #10
    ldr.w r6, [r0, #28]
    str.w r12, [r0, #20]
    and.w r12, r4, lr
    uadd16 r12, r6, r12
    and.w lr, r4, lr, lsr #3
    usub16 r12, r12, lr
    str.w r5, [r0, #24]
    str.w r12, [r0, #28]
    adds r0, #32
    adds r1, #12
    subs r2, #16
    bne 1b
    pop {r4, r5, r6, r7, pc}
end pqm_kem_add_cbd3

#else

function pqm_kem_add_cbd2
    push {r4, r5, r6, r7, lr}
    movw r3, #0x5555
    movt r3, #0x5555
    movw r4, #0x303
    movt r4, #0x303
    .balign 4
1:
    ldr.w r12, [r1, #0]
    ldr.w lr, [r0, #0]
    ldr.w r5, [r0, #4]
    and.w r6, r3, r12
    and.w r12, r3, r12, lsr #1
    add.w r12, r6, r12
    and.w r6, r4, r12
    and.w r7, r4, r12, lsr #2
    ssub8 r6, r6, r7
    and.w r7, r4, r12, lsr #4
    and.w r12, r4, r12, lsr #6
    ssub8 r12, r7, r12
    pkhbt r7, r6, r12, lsl #16
    sxtab16 lr, lr, r7
    sxtab16 r5, r5, r7, ror #8
    pkhtb r12, r12, r6, asr #16
    ldr.w r6, [r0, #8]
    ldr.w r7, [r0, #12]
    str.w lr, [r0, #0]
    sxtab16 lr, r6, r12
    sxtab16 r12, r7, r12, ror #8
    ldr.w r6, [r1, #4]
    ldr.w r7, [r0, #16]
    str.w r5, [r0, #4]
    and.w r5, r3, r6
    and.w r6, r3, r6, lsr #1
    add.w r5, r5, r6
    and.w r6, r4, r5
    str.w lr, [r0, #8]
    and.w lr, r4, r5, lsr #2
    ssub8 lr, r6, lr
    and.w r6, r4, r5, lsr #4
    and.w r5, r4, r5, lsr #6
    ssub8 r5, r6, r5
    pkhbt r6, lr, r5, lsl #16
    sxtab16 r7, r7, r6
    str.w r12, [r0, #12]
    ldr.w r12, [r0, #20]
    str.w r7, [r0, #16]
    sxtab16 r12, r12, r6, ror #8
    pkhtb lr, r5, lr, asr #16
    ldr.w r5, [r0, #24]
    ldr.w r6, [r0, #28]
    ldr.w r7, [r1, #8]
    str.w r12, [r0, #20]
    sxtab16 r12, r5, lr
    sxtab16 lr, r6, lr, ror #8
    and.w r5, r3, r7
    and.w r6, r3, r7, lsr #1
    add.w r5, r5, r6
    and.w r6, r4, r5
    and.w r7, r4, r5, lsr #2
    ssub8 r6, r6, r7
    and.w r7, r4, r5, lsr #4
    and.w r5, r4, r5, lsr #6
    ssub8 r5, r7, r5
    pkhbt r7, r6, r5, lsl #16
    str.w r12, [r0, #24]
    ldr.w r12, [r0, #32]
    str.w lr, [r0, #28]
    sxtab16 r12, r12, r7
    ldr.w lr, [r0, #36]
    str.w r12, [r0, #32]
    sxtab16 r12, lr, r7, ror #8
    pkhtb lr, r5, r6, asr #16
    ldr.w r5, [r0, #40]
    ldr.w r6, [r0, #44]
    ldr.w r7, [r1, #12]
    str.w r12, [r0, #36]
    sxtab16 r12, r5, lr
    sxtab16 lr, r6, lr, ror #8
    and.w r5, r3, r7
    and.w r6, r3, r7, lsr #1
    add.w r5, r5, r6
    and.w r6, r4, r5
    and.w r7, r4, r5, lsr #2
    ssub8 r6, r6, r7
    and.w r7, r4, r5, lsr #4
    and.w r5, r4, r5, lsr #6
    ssub8 r5, r7, r5
    pkhbt r7, r6, r5, lsl #16
    str.w r12, [r0, #40]
    ldr.w r12, [r0, #48]
    str.w lr, [r0, #44]
    sxtab16 r12, r12, r7
    ldr.w lr, [r0, #52]
    str.w r12, [r0, #48]
    sxtab16 r12, lr, r7, ror #8
    pkhtb lr, r5, r6, asr #16
    ldr.w r5, [r0, #56]
    ldr.w r6, [r0, #60]
    str.w r12, [r0, #52]
    sxtab16 r12, r5, lr
    sxtab16 lr, r6, lr, ror #8
    str.w r12, [r0, #56]
    str.w lr, [r0, #60]
    adds r0, #64
    adds r1, #16
    subs r2, #32
    bne 1b
    pop {r4, r5, r6, r7, pc}
end pqm_kem_add_cbd2

function pqm_kem_add_cbd3
    push {r4, r5, r6, r7, lr}
    movw r3, #0x9249
    movt r3, #0x24
    movw r4, #0x3
    movt r4, #0x3
    .balign 4
1:
    ldr.w r12, [r1, #0]
    ldr.w lr, [r0, #0]
    ubfx r5, r12, #0, #24
    and.w r6, r3, r5
    and.w r7, r3, r5, lsr #1
    add.w r6, r6, r7
    and.w r5, r3, r5, lsr #2
    add.w r5, r6, r5
    pkhbt r6, r5, r5, lsl #10
    and.w r7, r4, r6
    uadd16 lr, lr, r7
    and.w r6, r4, r6, lsr #3
    usub16 lr, lr, r6
    lsr.w r5, r5, #12
    pkhbt r5, r5, r5, lsl #10
    ldr.w r6, [r0, #4]
    ldr.w r7, [r1, #4]
    str.w lr, [r0, #0]
    and.w lr, r4, r5
    uadd16 lr, r6, lr
    and.w r5, r4, r5, lsr #3
    usub16 lr, lr, r5
    lsr.w r12, r12, #24
    bfi r12, r7, #8, #16
    and.w r5, r3, r12
    and.w r6, r3, r12, lsr #1
    add.w r5, r5, r6
    and.w r12, r3, r12, lsr #2
    add.w r12, r5, r12
    pkhbt r5, r12, r12, lsl #10
    ldr.w r6, [r0, #8]
    str.w lr, [r0, #4]
    and.w lr, r4, r5
    uadd16 lr, r6, lr
    and.w r5, r4, r5, lsr #3
    usub16 lr, lr, r5
    lsr.w r12, r12, #12
    pkhbt r12, r12, r12, lsl #10
    ldr.w r5, [r0, #12]
    ldr.w r6, [r1, #8]
    str.w lr, [r0, #8]
    and.w lr, r4, r12
    uadd16 lr, r5, lr
    and.w r12, r4, r12, lsr #3
    usub16 r12, lr, r12
    lsr.w lr, r7, #16
    bfi lr, r6, #16, #8
    and.w r5, r3, lr
    and.w r7, r3, lr, lsr #1
    add.w r5, r5, r7
    and.w lr, r3, lr, lsr #2
    add.w lr, r5, lr
    pkhbt r5, lr, lr, lsl #10
    ldr.w r7, [r0, #16]
    str.w r12, [r0, #12]
    and.w r12, r4, r5
    uadd16 r12, r7, r12
    and.w r5, r4, r5, lsr #3
    usub16 r12, r12, r5
    lsr.w lr, lr, #12
    pkhbt lr, lr, lr, lsl #10
    ldr.w r5, [r0, #20]
    ldr.w r7, [r0, #24]
    str.w r12, [r0, #16]
    and.w r12, r4, lr
    uadd16 r12, r5, r12
    and.w lr, r4, lr, lsr #3
    usub16 r12, r12, lr
    ubfx lr, r6, #8, #24
    and.w r5, r3, lr
    and.w r6, r3, lr, lsr #1
    add.w r5, r5, r6
    and.w lr, r3, lr, lsr #2
    add.w lr, r5, lr
    pkhbt r5, lr, lr, lsl #10
    and.w r6, r4, r5
    uadd16 r6, r7, r6
    and.w r5, r4, r5, lsr #3
    usub16 r5, r6, r5
    lsr.w lr, lr, #12
    pkhbt lr, lr, lr, lsl #10
    ldr.w r6, [r0, #28]
    ldr.w r7, [r1, #12]
    str.w r12, [r0, #20]
    and.w r12, r4, lr
    uadd16 r12, r6, r12
    and.w lr, r4, lr, lsr #3
    usub16 r12, r12, lr
    ubfx lr, r7, #0, #24
    and.w r6, r3, lr
    str.w r5, [r0, #24]
    and.w r5, r3, lr, lsr #1
    add.w r5, r6, r5
    and.w lr, r3, lr, lsr #2
    add.w lr, r5, lr
    pkhbt r5, lr, lr, lsl #10
    ldr.w r6, [r0, #32]
    str.w r12, [r0, #28]
    and.w r12, r4, r5
    uadd16 r12, r6, r12
    and.w r5, r4, r5, lsr #3
    usub16 r12, r12, r5
    lsr.w lr, lr, #12
    pkhbt lr, lr, lr, lsl #10
    ldr.w r5, [r0, #36]
    ldr.w r6, [r1, #16]
    str.w r12, [r0, #32]
    and.w r12, r4, lr
    uadd16 r12, r5, r12
    and.w lr, r4, lr, lsr #3
    usub16 r12, r12, lr
    lsr.w lr, r7, #24
    bfi lr, r6, #8, #16
    and.w r5, r3, lr
    and.w r7, r3, lr, lsr #1
    add.w r5, r5, r7
    and.w lr, r3, lr, lsr #2
    add.w lr, r5, lr
    pkhbt r5, lr, lr, lsl #10
    ldr.w r7, [r0, #40]
    str.w r12, [r0, #36]
    and.w r12, r4, r5
    uadd16 r12, r7, r12
    and.w r5, r4, r5, lsr #3
    usub16 r12, r12, r5
    lsr.w lr, lr, #12
    pkhbt lr, lr, lr, lsl #10
    ldr.w r5, [r0, #44]
    ldr.w r7, [r1, #20]
    str.w r12, [r0, #40]
    and.w r12, r4, lr
    uadd16 r12, r5, r12
    and.w lr, r4, lr, lsr #3
    usub16 r12, r12, lr
    lsr.w lr, r6, #16
    bfi lr, r7, #16, #8
    and.w r5, r3, lr
    and.w r6, r3, lr, lsr #1
    add.w r5, r5, r6
    and.w lr, r3, lr, lsr #2
    add.w lr, r5, lr
    pkhbt r5, lr, lr, lsl #10
    ldr.w r6, [r0, #48]
    str.w r12, [r0, #44]
    and.w r12, r4, r5
    uadd16 r12, r6, r12
    and.w r5, r4, r5, lsr #3
    usub16 r12, r12, r5
    lsr.w lr, lr, #12
    pkhbt lr, lr, lr, lsl #10
    ldr.w r5, [r0, #52]
    ldr.w r6, [r0, #56]
    str.w r12, [r0, #48]
    and.w r12, r4, lr
    uadd16 r12, r5, r12
    and.w lr, r4, lr, lsr #3
    usub16 r12, r12, lr
    ubfx lr, r7, #8, #24
    and.w r5, r3, lr
    and.w r7, r3, lr, lsr #1
    add.w r5, r5, r7
    and.w lr, r3, lr, lsr #2
    add.w lr, r5, lr
    pkhbt r5, lr, lr, lsl #10
    and.w r7, r4, r5
    uadd16 r6, r6, r7
    and.w r5, r4, r5, lsr #3
    usub16 r5, r6, r5
    lsr.w lr, lr, #12
    pkhbt lr, lr, lr, lsl #10
    ldr.w r6, [r0, #60]
    str.w r12, [r0, #52]
    and.w r12, r4, lr
    uadd16 r12, r6, r12
    and.w lr, r4, lr, lsr #3
    usub16 r12, r12, lr
    str.w r5, [r0, #56]
    str.w r12, [r0, #60]
    adds r0, #64
    adds r1, #24
    subs r2, #32
    bne 1b
    pop {r4, r5, r6, r7, pc}
end pqm_kem_add_cbd3

#endif

#endif
