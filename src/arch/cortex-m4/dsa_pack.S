/* Written by gen/cortex_m4/dsa_pack.py, which explains it. Edit that, and run `python -m gen`. */
/* clang-format off */
#include "../../common/config.h"

#ifdef PQM_CORTEX_M4
#include "asm.inc"

function pqm_dsa_pack_eta2
    push.w {r4, r5, lr}
    .balign 4
1:
    ldr r3, [r1, #0]
    ldr r4, [r1, #4]
    ldr.w r5, [r1, #8]
    ldr.w r12, [r1, #12]
    ldr.w lr, [r1, #16]
    rsb r3, r3, #2
    rsb r4, r4, #2
    bfi r3, r4, #3, #3
    rsb r4, r5, #2
    bfi r3, r4, #6, #3
    rsb r12, r12, #2
    bfi r3, r12, #9, #3
    rsb r12, lr, #2
    bfi r3, r12, #12, #3
    ldr r4, [r1, #20]
    ldr r5, [r1, #24]
    ldr.w r12, [r1, #28]
    ldr.w lr, [r1, #32]
    rsb r4, r4, #2
    bfi r3, r4, #15, #3
    rsb r4, r5, #2
    bfi r3, r4, #18, #3
    rsb r12, r12, #2
    bfi r3, r12, #21, #3
    rsb r12, lr, #2
    bfi r3, r12, #24, #3
    ldr r4, [r1, #36]
    ldr r5, [r1, #40]
    ldr.w r12, [r1, #44]
    ldr.w lr, [r1, #48]
    rsb r4, r4, #2
    bfi r3, r4, #27, #3
    rsb r4, r5, #2
    bfi r3, r4, #30, #2
    lsr.w r4, r4, #2
    rsb r12, r12, #2
    bfi r4, r12, #1, #3
    rsb r12, lr, #2
    bfi r4, r12, #4, #3
    ldr r5, [r1, #52]
    ldr.w r12, [r1, #56]
    ldr.w lr, [r1, #60]
    str r3, [r0, #0]
    rsb r3, r5, #2
    bfi r4, r3, #7, #3
    rsb r12, r12, #2
    bfi r4, r12, #10, #3
    rsb r12, lr, #2
    bfi r4, r12, #13, #3
    ldr r3, [r1, #64]
    ldr r5, [r1, #68]
    ldr.w r12, [r1, #72]
    ldr.w lr, [r1, #76]
    rsb r3, r3, #2
    bfi r4, r3, #16, #3
    rsb r3, r5, #2
    bfi r4, r3, #19, #3
    rsb r12, r12, #2
    bfi r4, r12, #22, #3
    rsb r12, lr, #2
    bfi r4, r12, #25, #3
    ldr r3, [r1, #80]
    ldr r5, [r1, #84]
    ldr.w r12, [r1, #88]
    ldr.w lr, [r1, #92]
    rsb r3, r3, #2
    bfi r4, r3, #28, #3
    rsb r3, r5, #2
    bfi r4, r3, #31, #1
    lsr.w r3, r3, #1
    rsb r12, r12, #2
    bfi r3, r12, #2, #3
    rsb r12, lr, #2
    bfi r3, r12, #5, #3
    ldr r5, [r1, #96]
    ldr.w r12, [r1, #100]
    ldr.w lr, [r1, #104]
    str r4, [r0, #4]
    rsb r4, r5, #2
    bfi r3, r4, #8, #3
    rsb r12, r12, #2
    bfi r3, r12, #11, #3
    rsb r12, lr, #2
    bfi r3, r12, #14, #3
    ldr r4, [r1, #108]
    ldr r5, [r1, #112]
    ldr.w r12, [r1, #116]
    ldr.w lr, [r1, #120]
    rsb r4, r4, #2
    bfi r3, r4, #17, #3
    rsb r4, r5, #2
    bfi r3, r4, #20, #3
    rsb r12, r12, #2
    bfi r3, r12, #23, #3
    rsb r12, lr, #2
    bfi r3, r12, #26, #3
    ldr r4, [r1, #124]
    rsb r12, r4, #2
    bfi r3, r12, #29, #3
    str r3, [r0, #8]
    adds r0, #12
    adds r1, #128
    subs r2, #32
    bne 1b
    pop {r4, r5, pc}
end pqm_dsa_pack_eta2

function pqm_dsa_unpack_eta2
    push.w {r4, r5, lr}
    .balign 4
1:
    ldr r3, [r1, #0]
    ldr r4, [r1, #4]
    ubfx r12, r3, #0, #3
    rsb r5, r12, #2
    ubfx r12, r3, #3, #3
    rsb r12, r12, #2
    ubfx lr, r3, #6, #3
    rsb lr, lr, #2
    str.w r5, [r0, #0]
    ubfx r5, r3, #9, #3
    rsb r5, r5, #2
    str.w r12, [r0, #4]
    ubfx r12, r3, #12, #3
    rsb r12, r12, #2
    str.w lr, [r0, #8]
    ubfx lr, r3, #15, #3
    rsb lr, lr, #2
    str.w r5, [r0, #12]
    ubfx r5, r3, #18, #3
    rsb r5, r5, #2
    str.w r12, [r0, #16]
    ubfx r12, r3, #21, #3
    rsb r12, r12, #2
    str.w lr, [r0, #20]
    ubfx lr, r3, #24, #3
    rsb lr, lr, #2
    str r5, [r0, #24]
    ubfx r5, r3, #27, #3
    rsb r5, r5, #2
    lsrs r3, r3, #30
    bfi r3, r4, #2, #1
    rsb r3, r3, #2
    str.w r12, [r0, #28]
    ubfx r12, r4, #1, #3
    rsb r12, r12, #2
    str.w lr, [r0, #32]
    ubfx lr, r4, #4, #3
    rsb lr, lr, #2
    str r5, [r0, #36]
    ubfx r5, r4, #7, #3
    rsb r5, r5, #2
    str r3, [r0, #40]
    ubfx r3, r4, #10, #3
    rsb r3, r3, #2
    str.w r12, [r0, #44]
    ubfx r12, r4, #13, #3
    rsb r12, r12, #2
    str.w lr, [r0, #48]
    ubfx lr, r4, #16, #3
    rsb lr, lr, #2
    str r5, [r0, #52]
    ubfx r5, r4, #19, #3
    rsb r5, r5, #2
    str r3, [r0, #56]
    ubfx r3, r4, #22, #3
    rsb r3, r3, #2
    str.w r12, [r0, #60]
    ubfx r12, r4, #25, #3
    rsb r12, r12, #2
    str.w lr, [r0, #64]
    ubfx lr, r4, #28, #3
    rsb lr, lr, #2
    lsrs r4, r4, #31
    str r5, [r0, #68]
    ldr r5, [r1, #8]
    str r3, [r0, #72]
    bfi r4, r5, #1, #2
    rsb r3, r4, #2
    ubfx r4, r5, #2, #3
    rsb r4, r4, #2
    str.w r12, [r0, #76]
    ubfx r12, r5, #5, #3
    rsb r12, r12, #2
    str.w lr, [r0, #80]
    ubfx lr, r5, #8, #3
    rsb lr, lr, #2
    str r3, [r0, #84]
    ubfx r3, r5, #11, #3
    rsb r3, r3, #2
    str r4, [r0, #88]
    ubfx r4, r5, #14, #3
    rsb r4, r4, #2
    str.w r12, [r0, #92]
    ubfx r12, r5, #17, #3
    rsb r12, r12, #2
    str.w lr, [r0, #96]
    ubfx lr, r5, #20, #3
    rsb lr, lr, #2
    str r3, [r0, #100]
    ubfx r3, r5, #23, #3
    rsb r3, r3, #2
    str r4, [r0, #104]
    ubfx r4, r5, #26, #3
    rsb r4, r4, #2
    ubfx r5, r5, #29, #3
    rsb r5, r5, #2
    str.w r12, [r0, #108]
    str.w lr, [r0, #112]
    str r3, [r0, #116]
    str r4, [r0, #120]
    str.w r5, [r0, #124]
    adds r0, #128
    adds r1, #12
    subs r2, #32
    bne 1b
    pop {r4, r5, pc}
end pqm_dsa_unpack_eta2

function pqm_dsa_pack_eta4
    push.w {r4, r5, lr}
    .balign 4
1:
    ldr r3, [r1, #0]
    ldr r4, [r1, #4]
    ldr.w r5, [r1, #8]
    ldr.w r12, [r1, #12]
    ldr.w lr, [r1, #16]
    rsb r3, r3, #4
    rsb r4, r4, #4
    bfi r3, r4, #4, #4
    rsb r4, r5, #4
    bfi r3, r4, #8, #4
    rsb r12, r12, #4
    bfi r3, r12, #12, #4
    rsb r12, lr, #4
    bfi r3, r12, #16, #4
    ldr r4, [r1, #20]
    ldr r5, [r1, #24]
    ldr.w r12, [r1, #28]
    rsb lr, r4, #4
    bfi r3, lr, #20, #4
    rsb lr, r5, #4
    bfi r3, lr, #24, #4
    rsb r12, r12, #4
    bfi r3, r12, #28, #4
    str.w r3, [r0, #0]
    adds r0, #4
    adds r1, #32
    subs r2, #8
    bne 1b
    pop {r4, r5, pc}
end pqm_dsa_pack_eta4

function pqm_dsa_unpack_eta4
    push.w {r4, r5, lr}
    .balign 4
1:
    ldr.w r3, [r1, #0]
    ubfx r12, r3, #0, #4
    rsb r4, r12, #4
    ubfx r12, r3, #4, #4
    rsb r5, r12, #4
    ubfx r12, r3, #8, #4
    rsb r12, r12, #4
    ubfx lr, r3, #12, #4
    rsb lr, lr, #4
    str r4, [r0, #0]
    ubfx r4, r3, #16, #4
    rsb r4, r4, #4
    str r5, [r0, #4]
    ubfx r5, r3, #20, #4
    rsb r5, r5, #4
    str.w r12, [r0, #8]
    ubfx r12, r3, #24, #4
    rsb r12, r12, #4
    ubfx r3, r3, #28, #4
    rsb r3, r3, #4
    str.w lr, [r0, #12]
    str r4, [r0, #16]
    str r5, [r0, #20]
    str.w r12, [r0, #24]
    str.w r3, [r0, #28]
    adds r0, #32
    adds r1, #4
    subs r2, #8
    bne 1b
    pop {r4, r5, pc}
end pqm_dsa_unpack_eta4

function pqm_dsa_pack_t0
    push.w {r4, r5, lr}
    .balign 4
1:
    ldr r3, [r1, #0]
    ldr r4, [r1, #4]
    ldr.w r5, [r1, #8]
    ldr.w r12, [r1, #12]
    ldr.w lr, [r1, #16]
    rsb r3, r3, #4096
    rsb r4, r4, #4096
    bfi r3, r4, #13, #13
    rsb r4, r5, #4096
    bfi r3, r4, #26, #6
    lsr.w r4, r4, #6
    rsb r12, r12, #4096
    bfi r4, r12, #7, #13
    rsb r12, lr, #4096
    bfi r4, r12, #20, #12
    lsr.w r5, r12, #12
    ldr.w r12, [r1, #20]
    ldr.w lr, [r1, #24]
    str.w r3, [r0, #0]
    rsb r12, r12, #4096
    bfi r5, r12, #1, #13
    rsb r12, lr, #4096
    bfi r5, r12, #14, #13
    ldr r3, [r1, #28]
    ldr.w r12, [r1, #32]
    ldr.w lr, [r1, #36]
    str r4, [r0, #4]
    rsb r3, r3, #4096
    bfi r5, r3, #27, #5
    lsr.w r3, r3, #5
    rsb r12, r12, #4096
    bfi r3, r12, #8, #13
    rsb r12, lr, #4096
    bfi r3, r12, #21, #11
    lsr.w r4, r12, #11
    ldr.w r12, [r1, #40]
    ldr.w lr, [r1, #44]
    str.w r5, [r0, #8]
    rsb r12, r12, #4096
    bfi r4, r12, #2, #13
    rsb r12, lr, #4096
    bfi r4, r12, #15, #13
    ldr r5, [r1, #48]
    ldr.w r12, [r1, #52]
    ldr.w lr, [r1, #56]
    str r3, [r0, #12]
    rsb r3, r5, #4096
    bfi r4, r3, #28, #4
    lsr.w r3, r3, #4
    rsb r12, r12, #4096
    bfi r3, r12, #9, #13
    rsb r12, lr, #4096
    bfi r3, r12, #22, #10
    lsr.w r5, r12, #10
    ldr.w r12, [r1, #60]
    ldr.w lr, [r1, #64]
    str.w r4, [r0, #16]
    rsb r12, r12, #4096
    bfi r5, r12, #3, #13
    rsb r12, lr, #4096
    bfi r5, r12, #16, #13
    ldr r4, [r1, #68]
    ldr.w r12, [r1, #72]
    ldr.w lr, [r1, #76]
    str r3, [r0, #20]
    rsb r3, r4, #4096
    bfi r5, r3, #29, #3
    lsr.w r3, r3, #3
    rsb r12, r12, #4096
    bfi r3, r12, #10, #13
    rsb r12, lr, #4096
    bfi r3, r12, #23, #9
    lsr.w r4, r12, #9
    ldr.w r12, [r1, #80]
    ldr.w lr, [r1, #84]
    str.w r5, [r0, #24]
    rsb r12, r12, #4096
    bfi r4, r12, #4, #13
    rsb r12, lr, #4096
    bfi r4, r12, #17, #13
    ldr r5, [r1, #88]
    ldr.w r12, [r1, #92]
    ldr.w lr, [r1, #96]
    str r3, [r0, #28]
    rsb r3, r5, #4096
    bfi r4, r3, #30, #2
    lsr.w r3, r3, #2
    rsb r12, r12, #4096
    bfi r3, r12, #11, #13
    rsb r12, lr, #4096
    bfi r3, r12, #24, #8
    lsr.w r5, r12, #8
    ldr.w r12, [r1, #100]
    ldr.w lr, [r1, #104]
    str.w r4, [r0, #32]
    rsb r12, r12, #4096
    bfi r5, r12, #5, #13
    rsb r12, lr, #4096
    bfi r5, r12, #18, #13
    ldr r4, [r1, #108]
    ldr.w r12, [r1, #112]
    ldr.w lr, [r1, #116]
    str r3, [r0, #36]
    rsb r3, r4, #4096
    bfi r5, r3, #31, #1
    lsr.w r3, r3, #1
    rsb r12, r12, #4096
    bfi r3, r12, #12, #13
    rsb r12, lr, #4096
    bfi r3, r12, #25, #7
    lsr.w r4, r12, #7
    ldr.w r12, [r1, #120]
    ldr.w lr, [r1, #124]
    str.w r5, [r0, #40]
    rsb r12, r12, #4096
    bfi r4, r12, #6, #13
    rsb r12, lr, #4096
    bfi r4, r12, #19, #13
    str r3, [r0, #44]
    str r4, [r0, #48]
    adds r0, #52
    adds r1, #128
    subs r2, #32
    bne 1b
    pop {r4, r5, pc}
end pqm_dsa_pack_t0

function pqm_dsa_unpack_t0
    push.w {r4, r5, lr}
    .balign 4
1:
    ldr r3, [r1, #0]
    ldr r4, [r1, #4]
    ldr.w r5, [r1, #8]
    ldr.w r12, [r1, #12]
    ubfx lr, r3, #0, #13
    rsb lr, lr, #4096
    str.w lr, [r0, #0]
    ubfx lr, r3, #13, #13
    rsb lr, lr, #4096
    lsr.w r3, r3, #26
    bfi r3, r4, #6, #7
    rsb r3, r3, #4096
    str.w lr, [r0, #4]
    ubfx lr, r4, #7, #13
    rsb lr, lr, #4096
    lsrs r4, r4, #20
    bfi r4, r5, #12, #1
    rsb r4, r4, #4096
    str r3, [r0, #8]
    ubfx r3, r5, #1, #13
    rsb r3, r3, #4096
    str.w lr, [r0, #12]
    ubfx lr, r5, #14, #13
    rsb lr, lr, #4096
    lsrs r5, r5, #27
    bfi r5, r12, #5, #8
    rsb r5, r5, #4096
    str r4, [r0, #16]
    ubfx r4, r12, #8, #13
    rsb r4, r4, #4096
    lsr.w r12, r12, #21
    str r3, [r0, #20]
    ldr r3, [r1, #16]
    str.w lr, [r0, #24]
    bfi r12, r3, #11, #2
    rsb r12, r12, #4096
    ubfx lr, r3, #2, #13
    rsb lr, lr, #4096
    str r5, [r0, #28]
    ubfx r5, r3, #15, #13
    rsb r5, r5, #4096
    lsrs r3, r3, #28
    str r4, [r0, #32]
    ldr r4, [r1, #20]
    str.w r12, [r0, #36]
    bfi r3, r4, #4, #9
    rsb r3, r3, #4096
    ubfx r12, r4, #9, #13
    rsb r12, r12, #4096
    lsrs r4, r4, #22
    str.w lr, [r0, #40]
    ldr.w lr, [r1, #24]
    str r5, [r0, #44]
    bfi r4, lr, #10, #3
    rsb r4, r4, #4096
    ubfx r5, lr, #3, #13
    rsb r5, r5, #4096
    str.w r3, [r0, #48]
    ubfx r3, lr, #16, #13
    rsb r3, r3, #4096
    lsr.w lr, lr, #29
    str.w r12, [r0, #52]
    ldr.w r12, [r1, #28]
    str.w r4, [r0, #56]
    bfi lr, r12, #3, #10
    rsb r4, lr, #4096
    ubfx lr, r12, #10, #13
    rsb lr, lr, #4096
    lsr.w r12, r12, #23
    str r5, [r0, #60]
    ldr r5, [r1, #32]
    str.w r3, [r0, #64]
    bfi r12, r5, #9, #4
    rsb r3, r12, #4096
    ubfx r12, r5, #4, #13
    rsb r12, r12, #4096
    str r4, [r0, #68]
    ubfx r4, r5, #17, #13
    rsb r4, r4, #4096
    lsrs r5, r5, #30
    str.w lr, [r0, #72]
    ldr.w lr, [r1, #36]
    str.w r3, [r0, #76]
    bfi r5, lr, #2, #11
    rsb r3, r5, #4096
    ubfx r5, lr, #11, #13
    rsb r5, r5, #4096
    lsr.w lr, lr, #24
    str.w r12, [r0, #80]
    ldr.w r12, [r1, #40]
    str.w r4, [r0, #84]
    bfi lr, r12, #8, #5
    rsb r4, lr, #4096
    ubfx lr, r12, #5, #13
    rsb lr, lr, #4096
    str.w r3, [r0, #88]
    ubfx r3, r12, #18, #13
    rsb r3, r3, #4096
    lsr.w r12, r12, #31
    str r5, [r0, #92]
    ldr r5, [r1, #44]
    str.w r4, [r0, #96]
    bfi r12, r5, #1, #12
    rsb r4, r12, #4096
    ubfx r12, r5, #12, #13
    rsb r12, r12, #4096
    lsrs r5, r5, #25
    str.w lr, [r0, #100]
    ldr.w lr, [r1, #48]
    str r3, [r0, #104]
    bfi r5, lr, #7, #6
    rsb r3, r5, #4096
    ubfx r5, lr, #6, #13
    rsb r5, r5, #4096
    ubfx lr, lr, #19, #13
    rsb lr, lr, #4096
    str r4, [r0, #108]
    str.w r12, [r0, #112]
    str r3, [r0, #116]
    str.w r5, [r0, #120]
    str.w lr, [r0, #124]
    adds r0, #128
    adds r1, #52
    subs r2, #32
    bne 1b
    pop {r4, r5, pc}
end pqm_dsa_unpack_t0

function pqm_dsa_pack_t1
    push.w {r4, r5, lr}
    .balign 4
1:
    ldr r3, [r1, #0]
    ldr r4, [r1, #4]
    ldr.w r5, [r1, #8]
    ldr.w r12, [r1, #12]
    ldr.w lr, [r1, #16]
    bfi r3, r4, #10, #10
    bfi r3, r5, #20, #10
    bfi r3, r12, #30, #2
    lsr.w r4, r12, #2
    bfi r4, lr, #8, #10
    ldr r5, [r1, #20]
    ldr.w r12, [r1, #24]
    ldr.w lr, [r1, #28]
    str r3, [r0, #0]
    bfi r4, r5, #18, #10
    bfi r4, r12, #28, #4
    lsr.w r3, r12, #4
    bfi r3, lr, #6, #10
    ldr r5, [r1, #32]
    ldr.w r12, [r1, #36]
    ldr.w lr, [r1, #40]
    str r4, [r0, #4]
    bfi r3, r5, #16, #10
    bfi r3, r12, #26, #6
    lsr.w r4, r12, #6
    bfi r4, lr, #4, #10
    ldr r5, [r1, #44]
    ldr.w r12, [r1, #48]
    ldr.w lr, [r1, #52]
    str r3, [r0, #8]
    bfi r4, r5, #14, #10
    bfi r4, r12, #24, #8
    lsr.w r3, r12, #8
    bfi r3, lr, #2, #10
    ldr r5, [r1, #56]
    ldr.w r12, [r1, #60]
    str r4, [r0, #12]
    bfi r3, r5, #12, #10
    bfi r3, r12, #22, #10
    str.w r3, [r0, #16]
    adds r0, #20
    adds r1, #64
    subs r2, #16
    bne 1b
    pop {r4, r5, pc}
end pqm_dsa_pack_t1

function pqm_dsa_unpack_t1
    push.w {r4, r5, lr}
    .balign 4
1:
    ldr r3, [r1, #0]
    ldr r4, [r1, #4]
    ldr.w r5, [r1, #8]
    ldr.w r12, [r1, #12]
    ubfx lr, r3, #0, #10
    str.w lr, [r0, #0]
    ubfx lr, r3, #10, #10
    str.w lr, [r0, #4]
    ubfx lr, r3, #20, #10
    lsr.w r3, r3, #30
    bfi r3, r4, #2, #8
    str.w lr, [r0, #8]
    ubfx lr, r4, #8, #10
    str r3, [r0, #12]
    ubfx r3, r4, #18, #10
    lsrs r4, r4, #28
    bfi r4, r5, #4, #6
    str.w lr, [r0, #16]
    ubfx lr, r5, #6, #10
    str r3, [r0, #20]
    ubfx r3, r5, #16, #10
    lsrs r5, r5, #26
    bfi r5, r12, #6, #4
    str.w r4, [r0, #24]
    ubfx r4, r12, #4, #10
    str.w lr, [r0, #28]
    ubfx lr, r12, #14, #10
    lsr.w r12, r12, #24
    str r3, [r0, #32]
    ldr r3, [r1, #16]
    str r5, [r0, #36]
    bfi r12, r3, #8, #2
    ubfx r5, r3, #2, #10
    str r4, [r0, #40]
    ubfx r4, r3, #12, #10
    ubfx r3, r3, #22, #10
    str.w lr, [r0, #44]
    str.w r12, [r0, #48]
    str r5, [r0, #52]
    str r4, [r0, #56]
    str.w r3, [r0, #60]
    adds r0, #64
    adds r1, #20
    subs r2, #16
    bne 1b
    pop {r4, r5, pc}
end pqm_dsa_unpack_t1

function pqm_dsa_pack_z18
    push.w {r4, r5, lr}
    .balign 4
1:
    ldr r3, [r1, #0]
    ldr r4, [r1, #4]
    ldr.w r5, [r1, #8]
    ldr.w r12, [r1, #12]
    ldr.w lr, [r1, #16]
    rsb r3, r3, #131072
    rsb r4, r4, #131072
    bfi r3, r4, #18, #14
    lsr.w r4, r4, #14
    rsb r5, r5, #131072
    bfi r4, r5, #4, #18
    rsb r12, r12, #131072
    bfi r4, r12, #22, #10
    lsr.w r5, r12, #10
    rsb r12, lr, #131072
    bfi r5, r12, #8, #18
    ldr.w r12, [r1, #20]
    ldr.w lr, [r1, #24]
    str.w r3, [r0, #0]
    rsb r12, r12, #131072
    bfi r5, r12, #26, #6
    lsr.w r3, r12, #6
    rsb r12, lr, #131072
    bfi r3, r12, #12, #18
    ldr.w r12, [r1, #28]
    ldr.w lr, [r1, #32]
    str.w r4, [r0, #4]
    rsb r12, r12, #131072
    bfi r3, r12, #30, #2
    lsr.w r4, r12, #2
    rsb r12, lr, #131072
    bfi r4, r12, #16, #16
    lsr.w r12, r12, #16
    ldr.w lr, [r1, #36]
    str r5, [r0, #8]
    rsb lr, lr, #131072
    bfi r12, lr, #2, #18
    ldr r5, [r1, #40]
    ldr.w lr, [r1, #44]
    str r3, [r0, #12]
    rsb r3, r5, #131072
    bfi r12, r3, #20, #12
    lsrs r3, r3, #12
    rsb lr, lr, #131072
    bfi r3, lr, #6, #18
    ldr r5, [r1, #48]
    ldr.w lr, [r1, #52]
    str r4, [r0, #16]
    rsb r4, r5, #131072
    bfi r3, r4, #24, #8
    lsrs r4, r4, #8
    rsb lr, lr, #131072
    bfi r4, lr, #10, #18
    ldr r5, [r1, #56]
    ldr.w lr, [r1, #60]
    str.w r12, [r0, #20]
    rsb r12, r5, #131072
    bfi r4, r12, #28, #4
    lsr.w r5, r12, #4
    rsb r12, lr, #131072
    bfi r5, r12, #14, #18
    str r3, [r0, #24]
    str r4, [r0, #28]
    str.w r5, [r0, #32]
    adds r0, #36
    adds r1, #64
    subs r2, #16
    bne 1b
    pop {r4, r5, pc}
end pqm_dsa_pack_z18

function pqm_dsa_unpack_z18
    push.w {r4, r5, lr}
    .balign 4
1:
    ldr r3, [r1, #0]
    ldr r4, [r1, #4]
    ldr.w r5, [r1, #8]
    ldr.w r12, [r1, #12]
    ubfx lr, r3, #0, #18
    rsb lr, lr, #131072
    lsr.w r3, r3, #18
    bfi r3, r4, #14, #4
    rsb r3, r3, #131072
    str.w lr, [r0, #0]
    ubfx lr, r4, #4, #18
    rsb lr, lr, #131072
    lsrs r4, r4, #22
    bfi r4, r5, #10, #8
    rsb r4, r4, #131072
    str r3, [r0, #4]
    ubfx r3, r5, #8, #18
    rsb r3, r3, #131072
    lsr.w r5, r5, #26
    bfi r5, r12, #6, #12
    rsb r5, r5, #131072
    str.w lr, [r0, #8]
    ubfx lr, r12, #12, #18
    rsb lr, lr, #131072
    lsr.w r12, r12, #30
    str r4, [r0, #12]
    ldr r4, [r1, #16]
    str.w r3, [r0, #16]
    bfi r12, r4, #2, #16
    rsb r3, r12, #131072
    lsr.w r12, r4, #16
    ldr r4, [r1, #20]
    str r5, [r0, #20]
    bfi r12, r4, #16, #2
    rsb r5, r12, #131072
    ubfx r12, r4, #2, #18
    rsb r12, r12, #131072
    lsrs r4, r4, #20
    str.w lr, [r0, #24]
    ldr.w lr, [r1, #24]
    str r3, [r0, #28]
    bfi r4, lr, #12, #6
    rsb r3, r4, #131072
    ubfx r4, lr, #6, #18
    rsb r4, r4, #131072
    lsr.w lr, lr, #24
    str r5, [r0, #32]
    ldr r5, [r1, #28]
    str.w r12, [r0, #36]
    bfi lr, r5, #8, #10
    rsb r12, lr, #131072
    ubfx lr, r5, #10, #18
    rsb lr, lr, #131072
    lsrs r5, r5, #28
    str r3, [r0, #40]
    ldr r3, [r1, #32]
    str r4, [r0, #44]
    bfi r5, r3, #4, #14
    rsb r4, r5, #131072
    ubfx r3, r3, #14, #18
    rsb r3, r3, #131072
    str.w r12, [r0, #48]
    str.w lr, [r0, #52]
    str r4, [r0, #56]
    str r3, [r0, #60]
    adds r0, #64
    adds r1, #36
    subs r2, #16
    bne 1b
    pop {r4, r5, pc}
end pqm_dsa_unpack_z18

function pqm_dsa_pack_z20
    push.w {r4, r5, lr}
    .balign 4
1:
    ldr r3, [r1, #0]
    ldr r4, [r1, #4]
    ldr.w r5, [r1, #8]
    ldr.w r12, [r1, #12]
    ldr.w lr, [r1, #16]
    rsb r3, r3, #524288
    rsb r4, r4, #524288
    bfi r3, r4, #20, #12
    lsr.w r4, r4, #12
    rsb r5, r5, #524288
    bfi r4, r5, #8, #20
    rsb r12, r12, #524288
    bfi r4, r12, #28, #4
    lsr.w r5, r12, #4
    rsb r12, lr, #524288
    bfi r5, r12, #16, #16
    lsr.w r12, r12, #16
    ldr.w lr, [r1, #20]
    str r3, [r0, #0]
    rsb lr, lr, #524288
    bfi r12, lr, #4, #20
    ldr r3, [r1, #24]
    ldr.w lr, [r1, #28]
    str r4, [r0, #4]
    rsb r3, r3, #524288
    bfi r12, r3, #24, #8
    lsrs r3, r3, #8
    rsb lr, lr, #524288
    bfi r3, lr, #12, #20
    str r5, [r0, #8]
    str.w r12, [r0, #12]
    str r3, [r0, #16]
    adds r0, #20
    adds r1, #32
    subs r2, #8
    bne 1b
    pop {r4, r5, pc}
end pqm_dsa_pack_z20

function pqm_dsa_unpack_z20
    push.w {r4, r5, lr}
    .balign 4
1:
    ldr r3, [r1, #0]
    ldr r4, [r1, #4]
    ldr.w r5, [r1, #8]
    ldr.w r12, [r1, #12]
    ubfx lr, r3, #0, #20
    rsb lr, lr, #524288
    lsr.w r3, r3, #20
    bfi r3, r4, #12, #8
    rsb r3, r3, #524288
    str.w lr, [r0, #0]
    ubfx lr, r4, #8, #20
    rsb lr, lr, #524288
    lsrs r4, r4, #28
    bfi r4, r5, #4, #16
    rsb r4, r4, #524288
    lsrs r5, r5, #16
    bfi r5, r12, #16, #4
    rsb r5, r5, #524288
    str.w r3, [r0, #4]
    ubfx r3, r12, #4, #20
    rsb r3, r3, #524288
    lsr.w r12, r12, #24
    str.w lr, [r0, #8]
    ldr.w lr, [r1, #16]
    str.w r4, [r0, #12]
    bfi r12, lr, #8, #12
    rsb r4, r12, #524288
    ubfx r12, lr, #12, #20
    rsb r12, r12, #524288
    str r5, [r0, #16]
    str r3, [r0, #20]
    str.w r4, [r0, #24]
    str.w r12, [r0, #28]
    adds r0, #32
    adds r1, #20
    subs r2, #8
    bne 1b
    pop {r4, r5, pc}
end pqm_dsa_unpack_z20

function pqm_dsa_pack_w4
    push.w {r4, r5, lr}
    .balign 4
1:
    ldr r3, [r1, #0]
    ldr r4, [r1, #4]
    ldr.w r5, [r1, #8]
    ldr.w r12, [r1, #12]
    ldr.w lr, [r1, #16]
    bfi r3, r4, #4, #4
    bfi r3, r5, #8, #4
    bfi r3, r12, #12, #4
    bfi r3, lr, #16, #4
    ldr r4, [r1, #20]
    ldr r5, [r1, #24]
    ldr.w r12, [r1, #28]
    bfi r3, r4, #20, #4
    bfi r3, r5, #24, #4
    bfi r3, r12, #28, #4
    str.w r3, [r0, #0]
    adds r0, #4
    adds r1, #32
    subs r2, #8
    bne 1b
    pop {r4, r5, pc}
end pqm_dsa_pack_w4

function pqm_dsa_unpack_w4
    push.w {r4, r5, lr}
    .balign 4
1:
    ldr.w r3, [r1, #0]
    ubfx r4, r3, #0, #4
    ubfx r5, r3, #4, #4
    ubfx r12, r3, #8, #4
    ubfx lr, r3, #12, #4
    str r4, [r0, #0]
    ubfx r4, r3, #16, #4
    str r5, [r0, #4]
    ubfx r5, r3, #20, #4
    str.w r12, [r0, #8]
    ubfx r12, r3, #24, #4
    ubfx r3, r3, #28, #4
    str.w lr, [r0, #12]
    str r4, [r0, #16]
    str r5, [r0, #20]
    str.w r12, [r0, #24]
    str.w r3, [r0, #28]
    adds r0, #32
    adds r1, #4
    subs r2, #8
    bne 1b
    pop {r4, r5, pc}
end pqm_dsa_unpack_w4

function pqm_dsa_pack_w6
    push.w {r4, r5, lr}
    .balign 4
1:
    ldr r3, [r1, #0]
    ldr r4, [r1, #4]
    ldr.w r5, [r1, #8]
    ldr.w r12, [r1, #12]
    ldr.w lr, [r1, #16]
    bfi r3, r4, #6, #6
    bfi r3, r5, #12, #6
    bfi r3, r12, #18, #6
    bfi r3, lr, #24, #6
    ldr r4, [r1, #20]
    ldr r5, [r1, #24]
    ldr.w r12, [r1, #28]
    ldr.w lr, [r1, #32]
    bfi r3, r4, #30, #2
    lsr.w r4, r4, #2
    bfi r4, r5, #4, #6
    bfi r4, r12, #10, #6
    bfi r4, lr, #16, #6
    ldr r5, [r1, #36]
    ldr.w r12, [r1, #40]
    ldr.w lr, [r1, #44]
    str r3, [r0, #0]
    bfi r4, r5, #22, #6
    bfi r4, r12, #28, #4
    lsr.w r3, r12, #4
    bfi r3, lr, #2, #6
    ldr r5, [r1, #48]
    ldr.w r12, [r1, #52]
    ldr.w lr, [r1, #56]
    str r4, [r0, #4]
    bfi r3, r5, #8, #6
    bfi r3, r12, #14, #6
    bfi r3, lr, #20, #6
    ldr r4, [r1, #60]
    bfi r3, r4, #26, #6
    str r3, [r0, #8]
    adds r0, #12
    adds r1, #64
    subs r2, #16
    bne 1b
    pop {r4, r5, pc}
end pqm_dsa_pack_w6

function pqm_dsa_unpack_w6
    push.w {r4, r5, lr}
    .balign 4
1:
    ldr r3, [r1, #0]
    ldr r4, [r1, #4]
    ldr.w r5, [r1, #8]
    ubfx r12, r3, #0, #6
    ubfx lr, r3, #6, #6
    str.w r12, [r0, #0]
    ubfx r12, r3, #12, #6
    str.w lr, [r0, #4]
    ubfx lr, r3, #18, #6
    str.w r12, [r0, #8]
    ubfx r12, r3, #24, #6
    lsr.w r3, r3, #30
    bfi r3, r4, #2, #4
    str.w lr, [r0, #12]
    ubfx lr, r4, #4, #6
    str.w r12, [r0, #16]
    ubfx r12, r4, #10, #6
    str.w r3, [r0, #20]
    ubfx r3, r4, #16, #6
    str.w lr, [r0, #24]
    ubfx lr, r4, #22, #6
    lsr.w r4, r4, #28
    bfi r4, r5, #4, #2
    str.w r12, [r0, #28]
    ubfx r12, r5, #2, #6
    str.w r3, [r0, #32]
    ubfx r3, r5, #8, #6
    str.w lr, [r0, #36]
    ubfx lr, r5, #14, #6
    str.w r4, [r0, #40]
    ubfx r4, r5, #20, #6
    ubfx r5, r5, #26, #6
    str.w r12, [r0, #44]
    str r3, [r0, #48]
    str.w lr, [r0, #52]
    str r4, [r0, #56]
    str.w r5, [r0, #60]
    adds r0, #64
    adds r1, #12
    subs r2, #16
    bne 1b
    pop {r4, r5, pc}
end pqm_dsa_unpack_w6

#endif
