/* Written by gen/cortex_m4/dsa_pack.py, which explains it. Edit that, and run `python -m gen`. */
/* clang-format off */
#include "../../common/config.h"

#ifdef PQM_CORTEX_M4
#include "asm.inc"

function pqm_dsa_pack_eta2
    push.w {r4, r5, lr}
    .balign 4
1:
    ldr.w r12, [r1, #0]
    ldr.w lr, [r1, #4]
    ldr.w r3, [r1, #8]
    ldr.w r4, [r1, #12]
    ldr.w r5, [r1, #16]
    rsb r12, r12, #2
    rsb lr, lr, #2
    bfi r12, lr, #3, #3
    rsb lr, r3, #2
    bfi r12, lr, #6, #3
    rsb lr, r4, #2
    bfi r12, lr, #9, #3
    rsb lr, r5, #2
    bfi r12, lr, #12, #3
    ldr.w lr, [r1, #20]
    ldr.w r3, [r1, #24]
    ldr.w r4, [r1, #28]
    ldr.w r5, [r1, #32]
    rsb lr, lr, #2
    bfi r12, lr, #15, #3
    rsb lr, r3, #2
    bfi r12, lr, #18, #3
    rsb lr, r4, #2
    bfi r12, lr, #21, #3
    rsb lr, r5, #2
    bfi r12, lr, #24, #3
    ldr.w lr, [r1, #36]
    ldr.w r3, [r1, #40]
    ldr.w r4, [r1, #44]
    ldr.w r5, [r1, #48]
    rsb lr, lr, #2
    bfi r12, lr, #27, #3
    rsb lr, r3, #2
    bfi r12, lr, #30, #2
    lsr.w lr, lr, #2
    rsb r3, r4, #2
    bfi lr, r3, #1, #3
    rsb r3, r5, #2
    bfi lr, r3, #4, #3
    ldr.w r3, [r1, #52]
    ldr.w r4, [r1, #56]
    ldr.w r5, [r1, #60]
    str.w r12, [r0, #0]
    rsb r12, r3, #2
    bfi lr, r12, #7, #3
    rsb r12, r4, #2
    bfi lr, r12, #10, #3
    rsb r12, r5, #2
    bfi lr, r12, #13, #3
    ldr.w r12, [r1, #64]
    ldr.w r3, [r1, #68]
    ldr.w r4, [r1, #72]
    ldr.w r5, [r1, #76]
    rsb r12, r12, #2
    bfi lr, r12, #16, #3
    rsb r12, r3, #2
    bfi lr, r12, #19, #3
    rsb r12, r4, #2
    bfi lr, r12, #22, #3
    rsb r12, r5, #2
    bfi lr, r12, #25, #3
    ldr.w r12, [r1, #80]
    ldr.w r3, [r1, #84]
    ldr.w r4, [r1, #88]
    ldr.w r5, [r1, #92]
    rsb r12, r12, #2
    bfi lr, r12, #28, #3
    rsb r12, r3, #2
    bfi lr, r12, #31, #1
    lsr.w r12, r12, #1
    rsb r3, r4, #2
    bfi r12, r3, #2, #3
    rsb r3, r5, #2
    bfi r12, r3, #5, #3
    ldr.w r3, [r1, #96]
    ldr.w r4, [r1, #100]
    ldr.w r5, [r1, #104]
    str.w lr, [r0, #4]
    rsb lr, r3, #2
    bfi r12, lr, #8, #3
    rsb lr, r4, #2
    bfi r12, lr, #11, #3
    rsb lr, r5, #2
    bfi r12, lr, #14, #3
    ldr.w lr, [r1, #108]
    ldr.w r3, [r1, #112]
    ldr.w r4, [r1, #116]
    ldr.w r5, [r1, #120]
    rsb lr, lr, #2
    bfi r12, lr, #17, #3
    rsb lr, r3, #2
    bfi r12, lr, #20, #3
    rsb lr, r4, #2
    bfi r12, lr, #23, #3
    rsb lr, r5, #2
    bfi r12, lr, #26, #3
    ldr.w lr, [r1, #124]
    rsb lr, lr, #2
    bfi r12, lr, #29, #3
    str.w r12, [r0, #8]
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
    ldr.w r12, [r1, #0]
    ldr.w lr, [r1, #4]
    ubfx r3, r12, #0, #3
    rsb r3, r3, #2
    ubfx r4, r12, #3, #3
    rsb r4, r4, #2
    ubfx r5, r12, #6, #3
    rsb r5, r5, #2
    str.w r3, [r0, #0]
    ubfx r3, r12, #9, #3
    rsb r3, r3, #2
    str.w r4, [r0, #4]
    ubfx r4, r12, #12, #3
    rsb r4, r4, #2
    str.w r5, [r0, #8]
    ubfx r5, r12, #15, #3
    rsb r5, r5, #2
    str.w r3, [r0, #12]
    ubfx r3, r12, #18, #3
    rsb r3, r3, #2
    str.w r4, [r0, #16]
    ubfx r4, r12, #21, #3
    rsb r4, r4, #2
    str.w r5, [r0, #20]
    ubfx r5, r12, #24, #3
    rsb r5, r5, #2
    str.w r3, [r0, #24]
    ubfx r3, r12, #27, #3
    rsb r3, r3, #2
    lsr.w r12, r12, #30
    bfi r12, lr, #2, #1
    rsb r12, r12, #2
    str.w r4, [r0, #28]
    ubfx r4, lr, #1, #3
    rsb r4, r4, #2
    str.w r5, [r0, #32]
    ubfx r5, lr, #4, #3
    rsb r5, r5, #2
    str.w r3, [r0, #36]
    ubfx r3, lr, #7, #3
    rsb r3, r3, #2
    str.w r12, [r0, #40]
    ubfx r12, lr, #10, #3
    rsb r12, r12, #2
    str.w r4, [r0, #44]
    ubfx r4, lr, #13, #3
    rsb r4, r4, #2
    str.w r5, [r0, #48]
    ubfx r5, lr, #16, #3
    rsb r5, r5, #2
    str.w r3, [r0, #52]
    ubfx r3, lr, #19, #3
    rsb r3, r3, #2
    str.w r12, [r0, #56]
    ubfx r12, lr, #22, #3
    rsb r12, r12, #2
    str.w r4, [r0, #60]
    ubfx r4, lr, #25, #3
    rsb r4, r4, #2
    str.w r5, [r0, #64]
    ubfx r5, lr, #28, #3
    rsb r5, r5, #2
    lsr.w lr, lr, #31
    str.w r3, [r0, #68]
    ldr.w r3, [r1, #8]
    str.w r12, [r0, #72]
    bfi lr, r3, #1, #2
    rsb r12, lr, #2
    ubfx lr, r3, #2, #3
    rsb lr, lr, #2
    str.w r4, [r0, #76]
    ubfx r4, r3, #5, #3
    rsb r4, r4, #2
    str.w r5, [r0, #80]
    ubfx r5, r3, #8, #3
    rsb r5, r5, #2
    str.w r12, [r0, #84]
    ubfx r12, r3, #11, #3
    rsb r12, r12, #2
    str.w lr, [r0, #88]
    ubfx lr, r3, #14, #3
    rsb lr, lr, #2
    str.w r4, [r0, #92]
    ubfx r4, r3, #17, #3
    rsb r4, r4, #2
    str.w r5, [r0, #96]
    ubfx r5, r3, #20, #3
    rsb r5, r5, #2
    str.w r12, [r0, #100]
    ubfx r12, r3, #23, #3
    rsb r12, r12, #2
    str.w lr, [r0, #104]
    ubfx lr, r3, #26, #3
    rsb lr, lr, #2
    ubfx r3, r3, #29, #3
    rsb r3, r3, #2
    str.w r4, [r0, #108]
    str.w r5, [r0, #112]
    str.w r12, [r0, #116]
    str.w lr, [r0, #120]
    str.w r3, [r0, #124]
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
    ldr.w r12, [r1, #0]
    ldr.w lr, [r1, #4]
    ldr.w r3, [r1, #8]
    ldr.w r4, [r1, #12]
    ldr.w r5, [r1, #16]
    rsb r12, r12, #4
    rsb lr, lr, #4
    bfi r12, lr, #4, #4
    rsb lr, r3, #4
    bfi r12, lr, #8, #4
    rsb lr, r4, #4
    bfi r12, lr, #12, #4
    rsb lr, r5, #4
    bfi r12, lr, #16, #4
    ldr.w lr, [r1, #20]
    ldr.w r3, [r1, #24]
    ldr.w r4, [r1, #28]
    rsb lr, lr, #4
    bfi r12, lr, #20, #4
    rsb lr, r3, #4
    bfi r12, lr, #24, #4
    rsb lr, r4, #4
    bfi r12, lr, #28, #4
    str.w r12, [r0, #0]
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
    ldr.w r12, [r1, #0]
    ubfx lr, r12, #0, #4
    rsb lr, lr, #4
    ubfx r3, r12, #4, #4
    rsb r3, r3, #4
    ubfx r4, r12, #8, #4
    rsb r4, r4, #4
    ubfx r5, r12, #12, #4
    rsb r5, r5, #4
    str.w lr, [r0, #0]
    ubfx lr, r12, #16, #4
    rsb lr, lr, #4
    str.w r3, [r0, #4]
    ubfx r3, r12, #20, #4
    rsb r3, r3, #4
    str.w r4, [r0, #8]
    ubfx r4, r12, #24, #4
    rsb r4, r4, #4
    ubfx r12, r12, #28, #4
    rsb r12, r12, #4
    str.w r5, [r0, #12]
    str.w lr, [r0, #16]
    str.w r3, [r0, #20]
    str.w r4, [r0, #24]
    str.w r12, [r0, #28]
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
    ldr.w r12, [r1, #0]
    ldr.w lr, [r1, #4]
    ldr.w r3, [r1, #8]
    ldr.w r4, [r1, #12]
    ldr.w r5, [r1, #16]
    rsb r12, r12, #4096
    rsb lr, lr, #4096
    bfi r12, lr, #13, #13
    rsb lr, r3, #4096
    bfi r12, lr, #26, #6
    lsr.w lr, lr, #6
    rsb r3, r4, #4096
    bfi lr, r3, #7, #13
    rsb r3, r5, #4096
    bfi lr, r3, #20, #12
    lsr.w r3, r3, #12
    ldr.w r4, [r1, #20]
    ldr.w r5, [r1, #24]
    str.w r12, [r0, #0]
    rsb r12, r4, #4096
    bfi r3, r12, #1, #13
    rsb r12, r5, #4096
    bfi r3, r12, #14, #13
    ldr.w r12, [r1, #28]
    ldr.w r4, [r1, #32]
    ldr.w r5, [r1, #36]
    str.w lr, [r0, #4]
    rsb r12, r12, #4096
    bfi r3, r12, #27, #5
    lsr.w r12, r12, #5
    rsb lr, r4, #4096
    bfi r12, lr, #8, #13
    rsb lr, r5, #4096
    bfi r12, lr, #21, #11
    lsr.w lr, lr, #11
    ldr.w r4, [r1, #40]
    ldr.w r5, [r1, #44]
    str.w r3, [r0, #8]
    rsb r3, r4, #4096
    bfi lr, r3, #2, #13
    rsb r3, r5, #4096
    bfi lr, r3, #15, #13
    ldr.w r3, [r1, #48]
    ldr.w r4, [r1, #52]
    ldr.w r5, [r1, #56]
    str.w r12, [r0, #12]
    rsb r12, r3, #4096
    bfi lr, r12, #28, #4
    lsr.w r12, r12, #4
    rsb r3, r4, #4096
    bfi r12, r3, #9, #13
    rsb r3, r5, #4096
    bfi r12, r3, #22, #10
    lsr.w r3, r3, #10
    ldr.w r4, [r1, #60]
    ldr.w r5, [r1, #64]
    str.w lr, [r0, #16]
    rsb lr, r4, #4096
    bfi r3, lr, #3, #13
    rsb lr, r5, #4096
    bfi r3, lr, #16, #13
    ldr.w lr, [r1, #68]
    ldr.w r4, [r1, #72]
    ldr.w r5, [r1, #76]
    str.w r12, [r0, #20]
    rsb r12, lr, #4096
    bfi r3, r12, #29, #3
    lsr.w r12, r12, #3
    rsb lr, r4, #4096
    bfi r12, lr, #10, #13
    rsb lr, r5, #4096
    bfi r12, lr, #23, #9
    lsr.w lr, lr, #9
    ldr.w r4, [r1, #80]
    ldr.w r5, [r1, #84]
    str.w r3, [r0, #24]
    rsb r3, r4, #4096
    bfi lr, r3, #4, #13
    rsb r3, r5, #4096
    bfi lr, r3, #17, #13
    ldr.w r3, [r1, #88]
    ldr.w r4, [r1, #92]
    ldr.w r5, [r1, #96]
    str.w r12, [r0, #28]
    rsb r12, r3, #4096
    bfi lr, r12, #30, #2
    lsr.w r12, r12, #2
    rsb r3, r4, #4096
    bfi r12, r3, #11, #13
    rsb r3, r5, #4096
    bfi r12, r3, #24, #8
    lsr.w r3, r3, #8
    ldr.w r4, [r1, #100]
    ldr.w r5, [r1, #104]
    str.w lr, [r0, #32]
    rsb lr, r4, #4096
    bfi r3, lr, #5, #13
    rsb lr, r5, #4096
    bfi r3, lr, #18, #13
    ldr.w lr, [r1, #108]
    ldr.w r4, [r1, #112]
    ldr.w r5, [r1, #116]
    str.w r12, [r0, #36]
    rsb r12, lr, #4096
    bfi r3, r12, #31, #1
    lsr.w r12, r12, #1
    rsb lr, r4, #4096
    bfi r12, lr, #12, #13
    rsb lr, r5, #4096
    bfi r12, lr, #25, #7
    lsr.w lr, lr, #7
    ldr.w r4, [r1, #120]
    ldr.w r5, [r1, #124]
    str.w r3, [r0, #40]
    rsb r3, r4, #4096
    bfi lr, r3, #6, #13
    rsb r3, r5, #4096
    bfi lr, r3, #19, #13
    str.w r12, [r0, #44]
    str.w lr, [r0, #48]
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
    ldr.w r12, [r1, #0]
    ldr.w lr, [r1, #4]
    ldr.w r3, [r1, #8]
    ldr.w r4, [r1, #12]
    ubfx r5, r12, #0, #13
    rsb r5, r5, #4096
    str.w r5, [r0, #0]
    ubfx r5, r12, #13, #13
    rsb r5, r5, #4096
    lsr.w r12, r12, #26
    bfi r12, lr, #6, #7
    rsb r12, r12, #4096
    str.w r5, [r0, #4]
    ubfx r5, lr, #7, #13
    rsb r5, r5, #4096
    lsr.w lr, lr, #20
    bfi lr, r3, #12, #1
    rsb lr, lr, #4096
    str.w r12, [r0, #8]
    ubfx r12, r3, #1, #13
    rsb r12, r12, #4096
    str.w r5, [r0, #12]
    ubfx r5, r3, #14, #13
    rsb r5, r5, #4096
    lsr.w r3, r3, #27
    bfi r3, r4, #5, #8
    rsb r3, r3, #4096
    str.w lr, [r0, #16]
    ubfx lr, r4, #8, #13
    rsb lr, lr, #4096
    lsr.w r4, r4, #21
    str.w r12, [r0, #20]
    ldr.w r12, [r1, #16]
    str.w r5, [r0, #24]
    bfi r4, r12, #11, #2
    rsb r4, r4, #4096
    ubfx r5, r12, #2, #13
    rsb r5, r5, #4096
    str.w r3, [r0, #28]
    ubfx r3, r12, #15, #13
    rsb r3, r3, #4096
    lsr.w r12, r12, #28
    str.w lr, [r0, #32]
    ldr.w lr, [r1, #20]
    str.w r4, [r0, #36]
    bfi r12, lr, #4, #9
    rsb r12, r12, #4096
    ubfx r4, lr, #9, #13
    rsb r4, r4, #4096
    lsr.w lr, lr, #22
    str.w r5, [r0, #40]
    ldr.w r5, [r1, #24]
    str.w r3, [r0, #44]
    bfi lr, r5, #10, #3
    rsb lr, lr, #4096
    ubfx r3, r5, #3, #13
    rsb r3, r3, #4096
    str.w r12, [r0, #48]
    ubfx r12, r5, #16, #13
    rsb r12, r12, #4096
    lsr.w r5, r5, #29
    str.w r4, [r0, #52]
    ldr.w r4, [r1, #28]
    str.w lr, [r0, #56]
    bfi r5, r4, #3, #10
    rsb lr, r5, #4096
    ubfx r5, r4, #10, #13
    rsb r5, r5, #4096
    lsr.w r4, r4, #23
    str.w r3, [r0, #60]
    ldr.w r3, [r1, #32]
    str.w r12, [r0, #64]
    bfi r4, r3, #9, #4
    rsb r12, r4, #4096
    ubfx r4, r3, #4, #13
    rsb r4, r4, #4096
    str.w lr, [r0, #68]
    ubfx lr, r3, #17, #13
    rsb lr, lr, #4096
    lsr.w r3, r3, #30
    str.w r5, [r0, #72]
    ldr.w r5, [r1, #36]
    str.w r12, [r0, #76]
    bfi r3, r5, #2, #11
    rsb r12, r3, #4096
    ubfx r3, r5, #11, #13
    rsb r3, r3, #4096
    lsr.w r5, r5, #24
    str.w r4, [r0, #80]
    ldr.w r4, [r1, #40]
    str.w lr, [r0, #84]
    bfi r5, r4, #8, #5
    rsb lr, r5, #4096
    ubfx r5, r4, #5, #13
    rsb r5, r5, #4096
    str.w r12, [r0, #88]
    ubfx r12, r4, #18, #13
    rsb r12, r12, #4096
    lsr.w r4, r4, #31
    str.w r3, [r0, #92]
    ldr.w r3, [r1, #44]
    str.w lr, [r0, #96]
    bfi r4, r3, #1, #12
    rsb lr, r4, #4096
    ubfx r4, r3, #12, #13
    rsb r4, r4, #4096
    lsr.w r3, r3, #25
    str.w r5, [r0, #100]
    ldr.w r5, [r1, #48]
    str.w r12, [r0, #104]
    bfi r3, r5, #7, #6
    rsb r12, r3, #4096
    ubfx r3, r5, #6, #13
    rsb r3, r3, #4096
    ubfx r5, r5, #19, #13
    rsb r5, r5, #4096
    str.w lr, [r0, #108]
    str.w r4, [r0, #112]
    str.w r12, [r0, #116]
    str.w r3, [r0, #120]
    str.w r5, [r0, #124]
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
    ldr.w r12, [r1, #0]
    ldr.w lr, [r1, #4]
    ldr.w r3, [r1, #8]
    ldr.w r4, [r1, #12]
    ldr.w r5, [r1, #16]
    bfi r12, lr, #10, #10
    bfi r12, r3, #20, #10
    bfi r12, r4, #30, #2
    lsr.w lr, r4, #2
    bfi lr, r5, #8, #10
    ldr.w r3, [r1, #20]
    ldr.w r4, [r1, #24]
    ldr.w r5, [r1, #28]
    str.w r12, [r0, #0]
    bfi lr, r3, #18, #10
    bfi lr, r4, #28, #4
    lsr.w r12, r4, #4
    bfi r12, r5, #6, #10
    ldr.w r3, [r1, #32]
    ldr.w r4, [r1, #36]
    ldr.w r5, [r1, #40]
    str.w lr, [r0, #4]
    bfi r12, r3, #16, #10
    bfi r12, r4, #26, #6
    lsr.w lr, r4, #6
    bfi lr, r5, #4, #10
    ldr.w r3, [r1, #44]
    ldr.w r4, [r1, #48]
    ldr.w r5, [r1, #52]
    str.w r12, [r0, #8]
    bfi lr, r3, #14, #10
    bfi lr, r4, #24, #8
    lsr.w r12, r4, #8
    bfi r12, r5, #2, #10
    ldr.w r3, [r1, #56]
    ldr.w r4, [r1, #60]
    str.w lr, [r0, #12]
    bfi r12, r3, #12, #10
    bfi r12, r4, #22, #10
    str.w r12, [r0, #16]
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
    ldr.w r12, [r1, #0]
    ldr.w lr, [r1, #4]
    ldr.w r3, [r1, #8]
    ldr.w r4, [r1, #12]
    ubfx r5, r12, #0, #10
    str.w r5, [r0, #0]
    ubfx r5, r12, #10, #10
    str.w r5, [r0, #4]
    ubfx r5, r12, #20, #10
    lsr.w r12, r12, #30
    bfi r12, lr, #2, #8
    str.w r5, [r0, #8]
    ubfx r5, lr, #8, #10
    str.w r12, [r0, #12]
    ubfx r12, lr, #18, #10
    lsr.w lr, lr, #28
    bfi lr, r3, #4, #6
    str.w r5, [r0, #16]
    ubfx r5, r3, #6, #10
    str.w r12, [r0, #20]
    ubfx r12, r3, #16, #10
    lsr.w r3, r3, #26
    bfi r3, r4, #6, #4
    str.w lr, [r0, #24]
    ubfx lr, r4, #4, #10
    str.w r5, [r0, #28]
    ubfx r5, r4, #14, #10
    lsr.w r4, r4, #24
    str.w r12, [r0, #32]
    ldr.w r12, [r1, #16]
    str.w r3, [r0, #36]
    bfi r4, r12, #8, #2
    ubfx r3, r12, #2, #10
    str.w lr, [r0, #40]
    ubfx lr, r12, #12, #10
    ubfx r12, r12, #22, #10
    str.w r5, [r0, #44]
    str.w r4, [r0, #48]
    str.w r3, [r0, #52]
    str.w lr, [r0, #56]
    str.w r12, [r0, #60]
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
    ldr.w r12, [r1, #0]
    ldr.w lr, [r1, #4]
    ldr.w r3, [r1, #8]
    ldr.w r4, [r1, #12]
    ldr.w r5, [r1, #16]
    rsb r12, r12, #131072
    rsb lr, lr, #131072
    bfi r12, lr, #18, #14
    lsr.w lr, lr, #14
    rsb r3, r3, #131072
    bfi lr, r3, #4, #18
    rsb r3, r4, #131072
    bfi lr, r3, #22, #10
    lsr.w r3, r3, #10
    rsb r4, r5, #131072
    bfi r3, r4, #8, #18
    ldr.w r4, [r1, #20]
    ldr.w r5, [r1, #24]
    str.w r12, [r0, #0]
    rsb r12, r4, #131072
    bfi r3, r12, #26, #6
    lsr.w r12, r12, #6
    rsb r4, r5, #131072
    bfi r12, r4, #12, #18
    ldr.w r4, [r1, #28]
    ldr.w r5, [r1, #32]
    str.w lr, [r0, #4]
    rsb lr, r4, #131072
    bfi r12, lr, #30, #2
    lsr.w lr, lr, #2
    rsb r4, r5, #131072
    bfi lr, r4, #16, #16
    lsr.w r4, r4, #16
    ldr.w r5, [r1, #36]
    str.w r3, [r0, #8]
    rsb r3, r5, #131072
    bfi r4, r3, #2, #18
    ldr.w r3, [r1, #40]
    ldr.w r5, [r1, #44]
    str.w r12, [r0, #12]
    rsb r12, r3, #131072
    bfi r4, r12, #20, #12
    lsr.w r12, r12, #12
    rsb r3, r5, #131072
    bfi r12, r3, #6, #18
    ldr.w r3, [r1, #48]
    ldr.w r5, [r1, #52]
    str.w lr, [r0, #16]
    rsb lr, r3, #131072
    bfi r12, lr, #24, #8
    lsr.w lr, lr, #8
    rsb r3, r5, #131072
    bfi lr, r3, #10, #18
    ldr.w r3, [r1, #56]
    ldr.w r5, [r1, #60]
    str.w r4, [r0, #20]
    rsb r3, r3, #131072
    bfi lr, r3, #28, #4
    lsr.w r3, r3, #4
    rsb r4, r5, #131072
    bfi r3, r4, #14, #18
    str.w r12, [r0, #24]
    str.w lr, [r0, #28]
    str.w r3, [r0, #32]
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
    ldr.w r12, [r1, #0]
    ldr.w lr, [r1, #4]
    ldr.w r3, [r1, #8]
    ldr.w r4, [r1, #12]
    ubfx r5, r12, #0, #18
    rsb r5, r5, #131072
    lsr.w r12, r12, #18
    bfi r12, lr, #14, #4
    rsb r12, r12, #131072
    str.w r5, [r0, #0]
    ubfx r5, lr, #4, #18
    rsb r5, r5, #131072
    lsr.w lr, lr, #22
    bfi lr, r3, #10, #8
    rsb lr, lr, #131072
    str.w r12, [r0, #4]
    ubfx r12, r3, #8, #18
    rsb r12, r12, #131072
    lsr.w r3, r3, #26
    bfi r3, r4, #6, #12
    rsb r3, r3, #131072
    str.w r5, [r0, #8]
    ubfx r5, r4, #12, #18
    rsb r5, r5, #131072
    lsr.w r4, r4, #30
    str.w lr, [r0, #12]
    ldr.w lr, [r1, #16]
    str.w r12, [r0, #16]
    bfi r4, lr, #2, #16
    rsb r12, r4, #131072
    lsr.w lr, lr, #16
    ldr.w r4, [r1, #20]
    str.w r3, [r0, #20]
    bfi lr, r4, #16, #2
    rsb lr, lr, #131072
    ubfx r3, r4, #2, #18
    rsb r3, r3, #131072
    lsr.w r4, r4, #20
    str.w r5, [r0, #24]
    ldr.w r5, [r1, #24]
    str.w r12, [r0, #28]
    bfi r4, r5, #12, #6
    rsb r12, r4, #131072
    ubfx r4, r5, #6, #18
    rsb r4, r4, #131072
    lsr.w r5, r5, #24
    str.w lr, [r0, #32]
    ldr.w lr, [r1, #28]
    str.w r3, [r0, #36]
    bfi r5, lr, #8, #10
    rsb r3, r5, #131072
    ubfx r5, lr, #10, #18
    rsb r5, r5, #131072
    lsr.w lr, lr, #28
    str.w r12, [r0, #40]
    ldr.w r12, [r1, #32]
    str.w r4, [r0, #44]
    bfi lr, r12, #4, #14
    rsb lr, lr, #131072
    ubfx r12, r12, #14, #18
    rsb r12, r12, #131072
    str.w r3, [r0, #48]
    str.w r5, [r0, #52]
    str.w lr, [r0, #56]
    str.w r12, [r0, #60]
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
    ldr.w r12, [r1, #0]
    ldr.w lr, [r1, #4]
    ldr.w r3, [r1, #8]
    ldr.w r4, [r1, #12]
    ldr.w r5, [r1, #16]
    rsb r12, r12, #524288
    rsb lr, lr, #524288
    bfi r12, lr, #20, #12
    lsr.w lr, lr, #12
    rsb r3, r3, #524288
    bfi lr, r3, #8, #20
    rsb r3, r4, #524288
    bfi lr, r3, #28, #4
    lsr.w r3, r3, #4
    rsb r4, r5, #524288
    bfi r3, r4, #16, #16
    lsr.w r4, r4, #16
    ldr.w r5, [r1, #20]
    str.w r12, [r0, #0]
    rsb r12, r5, #524288
    bfi r4, r12, #4, #20
    ldr.w r12, [r1, #24]
    ldr.w r5, [r1, #28]
    str.w lr, [r0, #4]
    rsb r12, r12, #524288
    bfi r4, r12, #24, #8
    lsr.w r12, r12, #8
    rsb lr, r5, #524288
    bfi r12, lr, #12, #20
    str.w r3, [r0, #8]
    str.w r4, [r0, #12]
    str.w r12, [r0, #16]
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
    ldr.w r12, [r1, #0]
    ldr.w lr, [r1, #4]
    ldr.w r3, [r1, #8]
    ldr.w r4, [r1, #12]
    ubfx r5, r12, #0, #20
    rsb r5, r5, #524288
    lsr.w r12, r12, #20
    bfi r12, lr, #12, #8
    rsb r12, r12, #524288
    str.w r5, [r0, #0]
    ubfx r5, lr, #8, #20
    rsb r5, r5, #524288
    lsr.w lr, lr, #28
    bfi lr, r3, #4, #16
    rsb lr, lr, #524288
    lsr.w r3, r3, #16
    bfi r3, r4, #16, #4
    rsb r3, r3, #524288
    str.w r12, [r0, #4]
    ubfx r12, r4, #4, #20
    rsb r12, r12, #524288
    lsr.w r4, r4, #24
    str.w r5, [r0, #8]
    ldr.w r5, [r1, #16]
    str.w lr, [r0, #12]
    bfi r4, r5, #8, #12
    rsb lr, r4, #524288
    ubfx r4, r5, #12, #20
    rsb r4, r4, #524288
    str.w r3, [r0, #16]
    str.w r12, [r0, #20]
    str.w lr, [r0, #24]
    str.w r4, [r0, #28]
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
    ldr.w r12, [r1, #0]
    ldr.w lr, [r1, #4]
    ldr.w r3, [r1, #8]
    ldr.w r4, [r1, #12]
    ldr.w r5, [r1, #16]
    bfi r12, lr, #4, #4
    bfi r12, r3, #8, #4
    bfi r12, r4, #12, #4
    bfi r12, r5, #16, #4
    ldr.w lr, [r1, #20]
    ldr.w r3, [r1, #24]
    ldr.w r4, [r1, #28]
    bfi r12, lr, #20, #4
    bfi r12, r3, #24, #4
    bfi r12, r4, #28, #4
    str.w r12, [r0, #0]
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
    ldr.w r12, [r1, #0]
    ubfx lr, r12, #0, #4
    ubfx r3, r12, #4, #4
    ubfx r4, r12, #8, #4
    ubfx r5, r12, #12, #4
    str.w lr, [r0, #0]
    ubfx lr, r12, #16, #4
    str.w r3, [r0, #4]
    ubfx r3, r12, #20, #4
    str.w r4, [r0, #8]
    ubfx r4, r12, #24, #4
    ubfx r12, r12, #28, #4
    str.w r5, [r0, #12]
    str.w lr, [r0, #16]
    str.w r3, [r0, #20]
    str.w r4, [r0, #24]
    str.w r12, [r0, #28]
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
    ldr.w r12, [r1, #0]
    ldr.w lr, [r1, #4]
    ldr.w r3, [r1, #8]
    ldr.w r4, [r1, #12]
    ldr.w r5, [r1, #16]
    bfi r12, lr, #6, #6
    bfi r12, r3, #12, #6
    bfi r12, r4, #18, #6
    bfi r12, r5, #24, #6
    ldr.w lr, [r1, #20]
    ldr.w r3, [r1, #24]
    ldr.w r4, [r1, #28]
    ldr.w r5, [r1, #32]
    bfi r12, lr, #30, #2
    lsr.w lr, lr, #2
    bfi lr, r3, #4, #6
    bfi lr, r4, #10, #6
    bfi lr, r5, #16, #6
    ldr.w r3, [r1, #36]
    ldr.w r4, [r1, #40]
    ldr.w r5, [r1, #44]
    str.w r12, [r0, #0]
    bfi lr, r3, #22, #6
    bfi lr, r4, #28, #4
    lsr.w r12, r4, #4
    bfi r12, r5, #2, #6
    ldr.w r3, [r1, #48]
    ldr.w r4, [r1, #52]
    ldr.w r5, [r1, #56]
    str.w lr, [r0, #4]
    bfi r12, r3, #8, #6
    bfi r12, r4, #14, #6
    bfi r12, r5, #20, #6
    ldr.w lr, [r1, #60]
    bfi r12, lr, #26, #6
    str.w r12, [r0, #8]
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
    ldr.w r12, [r1, #0]
    ldr.w lr, [r1, #4]
    ldr.w r3, [r1, #8]
    ubfx r4, r12, #0, #6
    ubfx r5, r12, #6, #6
    str.w r4, [r0, #0]
    ubfx r4, r12, #12, #6
    str.w r5, [r0, #4]
    ubfx r5, r12, #18, #6
    str.w r4, [r0, #8]
    ubfx r4, r12, #24, #6
    lsr.w r12, r12, #30
    bfi r12, lr, #2, #4
    str.w r5, [r0, #12]
    ubfx r5, lr, #4, #6
    str.w r4, [r0, #16]
    ubfx r4, lr, #10, #6
    str.w r12, [r0, #20]
    ubfx r12, lr, #16, #6
    str.w r5, [r0, #24]
    ubfx r5, lr, #22, #6
    lsr.w lr, lr, #28
    bfi lr, r3, #4, #2
    str.w r4, [r0, #28]
    ubfx r4, r3, #2, #6
    str.w r12, [r0, #32]
    ubfx r12, r3, #8, #6
    str.w r5, [r0, #36]
    ubfx r5, r3, #14, #6
    str.w lr, [r0, #40]
    ubfx lr, r3, #20, #6
    ubfx r3, r3, #26, #6
    str.w r4, [r0, #44]
    str.w r12, [r0, #48]
    str.w r5, [r0, #52]
    str.w lr, [r0, #56]
    str.w r3, [r0, #60]
    adds r0, #64
    adds r1, #12
    subs r2, #16
    bne 1b
    pop {r4, r5, pc}
end pqm_dsa_unpack_w6

#endif
