/* Written by gen/cortex_m4/kem_arithmetic.py, which explains it. Edit that, and run `python -m gen`. */
/* clang-format off */
#include "../../common/config.h"

#ifdef PQM_CORTEX_M4
#include "asm.inc"

#ifdef PQM_SMALL

function pqm_kem_multiply_add
    push.w {r4, r5, r6, r7, r8, r9, lr}
/* Four coefficients share a four-byte gamma, so `first` is a table offset. */
    movw r4, #:lower16:gammas
    movt r4, #:upper16:gammas
    add r3, r4
    ldr r4, [sp, #28]
    movw r12, #0xd01
    movw lr, #0x8000
    subs r4, #1
    orr.w r12, r12, r4, lsl #16
    movw r4, #0xafb7
    movt r4, #0x13
    .balign 4
1:
    ldr r5, [r3, #0]
    ldr r6, [r2, #0]
    ldr.w r7, [r1, #0]
    ldr.w r8, [r0, #0]
    smulwt r9, r5, r6
    smlabb r9, r9, r12, lr
    pkhbt r9, r6, r9
    smuad r9, r7, r9
    smuadx r6, r7, r6
    smmulr r7, r9, r4
    mls r9, r7, r12, r9
    smmulr r7, r6, r4
    mls r6, r7, r12, r6
    pkhbt r9, r9, r6, lsl #16
    uadd16 r6, r8, r9
    ldr r7, [r2, #4]
    ldr.w r8, [r1, #4]
    ldr.w r9, [r0, #4]
    str r6, [r0, #0]
    smulwt r5, r5, r7
    smlabb r5, r5, r12, lr
    pkhbt r5, r7, r5
    smusd r5, r8, r5
    smuadx r8, r8, r7
    smmulr r6, r5, r4
    mls r5, r6, r12, r5
    smmulr r6, r8, r4
    mls r8, r6, r12, r8
    pkhbt r8, r5, r8, lsl #16
    uadd16 r5, r9, r8
    ldr r6, [r3, #4]
    ldr r7, [r2, #8]
    ldr.w r8, [r1, #8]
    ldr.w r9, [r0, #8]
    str.w r5, [r0, #4]
    smulwt r5, r6, r7
    smlabb r5, r5, r12, lr
    pkhbt r5, r7, r5
    smuad r5, r8, r5
    smuadx r8, r8, r7
    smmulr r7, r5, r4
    mls r5, r7, r12, r5
    smmulr r7, r8, r4
    mls r8, r7, r12, r8
    pkhbt r8, r5, r8, lsl #16
    uadd16 r5, r9, r8
    ldr r7, [r2, #12]
    ldr.w r8, [r1, #12]
    ldr.w r9, [r0, #12]
    str r5, [r0, #8]
    smulwt r5, r6, r7
    smlabb r5, r5, r12, lr
    pkhbt r5, r7, r5
    smusd r5, r8, r5
    smuadx r8, r8, r7
    smmulr r6, r5, r4
    mls r5, r6, r12, r5
    smmulr r6, r8, r4
    mls r8, r6, r12, r8
    pkhbt r8, r5, r8, lsl #16
    uadd16 r5, r9, r8
    str.w r5, [r0, #12]
    adds r0, #16
    adds r1, #16
    adds r2, #16
    adds r3, #8
    subs.w r12, r12, #8 << 16
    bpl 1b
    pop {r4, r5, r6, r7, r8, r9, pc}
end pqm_kem_multiply_add

#else

function pqm_kem_multiply_add
    push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
/* Four coefficients share a four-byte gamma, so `first` is a table offset. */
    movw r4, #:lower16:gammas
    movt r4, #:upper16:gammas
    add r3, r4
    ldr r4, [sp, #36]
    movw r12, #0xd01
    movw lr, #0x8000
    subs r4, #1
    orr.w r12, r12, r4, lsl #16
    movw r4, #0xafb7
    movt r4, #0x13
    .balign 4
1:
    ldr r5, [r3, #0]
    ldr r6, [r2, #0]
    ldr.w r7, [r1, #0]
    ldr.w r8, [r0, #0]
    ldr.w r9, [r2, #4]
    ldr.w r10, [r1, #4]
    smulwt r11, r5, r6
    smlabb r11, r11, r12, lr
    pkhbt r11, r6, r11
    smuad r11, r7, r11
    smuadx r6, r7, r6
    smmulr r7, r11, r4
    mls r11, r7, r12, r11
    smmulr r7, r6, r4
    mls r6, r7, r12, r6
    pkhbt r11, r11, r6, lsl #16
    uadd16 r6, r8, r11
    smulwt r8, r5, r9
    smlabb r8, r8, r12, lr
    pkhbt r8, r9, r8
    smusd r8, r10, r8
    smuadx r9, r10, r9
    smmulr r10, r8, r4
    mls r8, r10, r12, r8
    smmulr r10, r9, r4
    mls r9, r10, r12, r9
    pkhbt r8, r8, r9, lsl #16
    ldr r5, [r0, #4]
    ldr r7, [r3, #4]
    ldr.w r9, [r2, #8]
    ldr.w r10, [r1, #8]
    ldr.w r11, [r0, #8]
    str.w r6, [r0, #0]
    uadd16 r5, r5, r8
    smulwt r8, r7, r9
    smlabb r8, r8, r12, lr
    pkhbt r8, r9, r8
    smuad r8, r10, r8
    smuadx r9, r10, r9
    smmulr r10, r8, r4
    mls r8, r10, r12, r8
    smmulr r10, r9, r4
    mls r9, r10, r12, r9
    pkhbt r8, r8, r9, lsl #16
    uadd16 r6, r11, r8
    ldr.w r8, [r2, #12]
    ldr.w r9, [r1, #12]
    ldr.w r10, [r0, #12]
    ldr.w r11, [r3, #8]
    str.w r5, [r0, #4]
    smulwt r5, r7, r8
    smlabb r5, r5, r12, lr
    pkhbt r5, r8, r5
    smusd r5, r9, r5
    smuadx r8, r9, r8
    smmulr r9, r5, r4
    mls r9, r9, r12, r5
    smmulr r5, r8, r4
    mls r8, r5, r12, r8
    pkhbt r8, r9, r8, lsl #16
    uadd16 r5, r10, r8
    ldr.w r7, [r2, #16]
    ldr.w r8, [r1, #16]
    ldr.w r9, [r0, #16]
    ldr.w r10, [r2, #20]
    str.w r6, [r0, #8]
    smulwt r6, r11, r7
    smlabb r6, r6, r12, lr
    pkhbt r6, r7, r6
    smuad r6, r8, r6
    smuadx r8, r8, r7
    smmulr r7, r6, r4
    mls r6, r7, r12, r6
    smmulr r7, r8, r4
    mls r8, r7, r12, r8
    pkhbt r8, r6, r8, lsl #16
    uadd16 r6, r9, r8
    smulwt r8, r11, r10
    smlabb r8, r8, r12, lr
    pkhbt r8, r10, r8
    ldr r7, [r1, #20]
    ldr.w r9, [r0, #20]
    ldr.w r11, [r3, #12]
    str r5, [r0, #12]
    smusd r8, r7, r8
    smuadx r10, r7, r10
    smmulr r5, r8, r4
    mls r8, r5, r12, r8
    smmulr r5, r10, r4
    mls r10, r5, r12, r10
    pkhbt r8, r8, r10, lsl #16
    uadd16 r5, r9, r8
    ldr.w r7, [r2, #24]
    ldr.w r8, [r1, #24]
    ldr.w r9, [r0, #24]
    ldr.w r10, [r2, #28]
    str.w r6, [r0, #16]
    smulwt r6, r11, r7
    smlabb r6, r6, r12, lr
    pkhbt r6, r7, r6
    smuad r6, r8, r6
    smuadx r8, r8, r7
    smmulr r7, r6, r4
    mls r6, r7, r12, r6
    smmulr r7, r8, r4
    mls r8, r7, r12, r8
    pkhbt r8, r6, r8, lsl #16
    uadd16 r6, r9, r8
    smulwt r8, r11, r10
    smlabb r8, r8, r12, lr
    pkhbt r8, r10, r8
    ldr r7, [r1, #28]
    ldr.w r9, [r0, #28]
    ldr.w r11, [r3, #16]
    str r5, [r0, #20]
    smusd r8, r7, r8
    smuadx r10, r7, r10
    smmulr r5, r8, r4
    mls r8, r5, r12, r8
    smmulr r5, r10, r4
    mls r10, r5, r12, r10
    pkhbt r8, r8, r10, lsl #16
    uadd16 r5, r9, r8
    ldr.w r7, [r2, #32]
    ldr.w r8, [r1, #32]
    ldr.w r9, [r0, #32]
    ldr.w r10, [r2, #36]
    str.w r6, [r0, #24]
    smulwt r6, r11, r7
    smlabb r6, r6, r12, lr
    pkhbt r6, r7, r6
    smuad r6, r8, r6
    smuadx r8, r8, r7
    smmulr r7, r6, r4
    mls r6, r7, r12, r6
    smmulr r7, r8, r4
    mls r8, r7, r12, r8
    pkhbt r8, r6, r8, lsl #16
    uadd16 r6, r9, r8
    smulwt r8, r11, r10
    smlabb r8, r8, r12, lr
    pkhbt r8, r10, r8
    ldr r7, [r1, #36]
    ldr.w r9, [r0, #36]
    ldr.w r11, [r3, #20]
    str r5, [r0, #28]
    smusd r8, r7, r8
    smuadx r10, r7, r10
    smmulr r5, r8, r4
    mls r8, r5, r12, r8
    smmulr r5, r10, r4
    mls r10, r5, r12, r10
    pkhbt r8, r8, r10, lsl #16
    uadd16 r5, r9, r8
    ldr.w r7, [r2, #40]
    ldr.w r8, [r1, #40]
    ldr.w r9, [r0, #40]
    ldr.w r10, [r2, #44]
    str.w r6, [r0, #32]
    smulwt r6, r11, r7
    smlabb r6, r6, r12, lr
    pkhbt r6, r7, r6
    smuad r6, r8, r6
    smuadx r8, r8, r7
    smmulr r7, r6, r4
    mls r6, r7, r12, r6
    smmulr r7, r8, r4
    mls r8, r7, r12, r8
    pkhbt r8, r6, r8, lsl #16
    uadd16 r6, r9, r8
    smulwt r8, r11, r10
    smlabb r8, r8, r12, lr
    pkhbt r8, r10, r8
    ldr r7, [r1, #44]
    ldr.w r9, [r0, #44]
    ldr.w r11, [r3, #24]
    str r5, [r0, #36]
    smusd r8, r7, r8
    smuadx r10, r7, r10
    smmulr r5, r8, r4
    mls r8, r5, r12, r8
    smmulr r5, r10, r4
    mls r10, r5, r12, r10
    pkhbt r8, r8, r10, lsl #16
    uadd16 r5, r9, r8
    ldr.w r7, [r2, #48]
    ldr.w r8, [r1, #48]
    ldr.w r9, [r0, #48]
    ldr.w r10, [r2, #52]
    str.w r6, [r0, #40]
    smulwt r6, r11, r7
    smlabb r6, r6, r12, lr
    pkhbt r6, r7, r6
    smuad r6, r8, r6
    smuadx r8, r8, r7
    smmulr r7, r6, r4
    mls r6, r7, r12, r6
    smmulr r7, r8, r4
    mls r8, r7, r12, r8
    pkhbt r8, r6, r8, lsl #16
    uadd16 r6, r9, r8
    smulwt r8, r11, r10
    smlabb r8, r8, r12, lr
    pkhbt r8, r10, r8
    ldr r7, [r1, #52]
    ldr.w r9, [r0, #52]
    ldr.w r11, [r3, #28]
    str r5, [r0, #44]
    smusd r8, r7, r8
    smuadx r10, r7, r10
    smmulr r5, r8, r4
    mls r8, r5, r12, r8
    smmulr r5, r10, r4
    mls r10, r5, r12, r10
    pkhbt r8, r8, r10, lsl #16
    uadd16 r5, r9, r8
    ldr.w r7, [r2, #56]
    ldr.w r8, [r1, #56]
    ldr.w r9, [r0, #56]
    ldr.w r10, [r2, #60]
    str.w r6, [r0, #48]
    smulwt r6, r11, r7
    smlabb r6, r6, r12, lr
    pkhbt r6, r7, r6
    smuad r6, r8, r6
    smuadx r8, r8, r7
    smmulr r7, r6, r4
    mls r6, r7, r12, r6
    smmulr r7, r8, r4
    mls r8, r7, r12, r8
    pkhbt r8, r6, r8, lsl #16
    uadd16 r6, r9, r8
    smulwt r8, r11, r10
    smlabb r8, r8, r12, lr
    pkhbt r8, r10, r8
    ldr r7, [r1, #60]
    ldr.w r9, [r0, #60]
    str r5, [r0, #52]
    smusd r8, r7, r8
    smuadx r10, r7, r10
    smmulr r11, r8, r4
    mls r8, r11, r12, r8
    smmulr r11, r10, r4
    mls r10, r11, r12, r10
    pkhbt r8, r8, r10, lsl #16
    uadd16 r5, r9, r8
    str r6, [r0, #56]
    str r5, [r0, #60]
    adds r0, #64
    adds r1, #64
    adds r2, #64
    adds r3, #32
    subs.w r12, r12, #32 << 16
    bpl 1b
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_kem_multiply_add

#endif

table gammas
    .word 0x014eab2e, 0xd4522111, 0x2cd52aae, 0xcbb540d4, 0x7de29fcc, 0x379942fb
    .word 0xaff27732, 0x54970813, 0x6c5a2074, 0xccb52d24, 0xfc4f0d9c, 0x11eaedee
    .word 0x3a22e99f, 0xa5cbdca0, 0xe7da790a, 0xea8b7f1e, 0x82f5ed15, 0x7ef63bd4
    .word 0xd6795921, 0x8992f4b2, 0x8e08c440, 0x4935720b, 0x7059d1b5, 0xcea1560d
    .word 0x483585bb, 0xb17c3186, 0xbb67bcf1, 0xb7a31ad7, 0x385e2025, 0xb3b7194d
    .word 0x149bf401, 0x314afa3c, 0x79cf3ed4, 0xb0b7545c, 0x9ca52e5f, 0xf79e2ee9
    .word 0x1cd665a9, 0xc4049d2f, 0xa0b88f57, 0x7e801d88, 0x51bea291, 0x1887f58b
    .word 0xd53e5daa, 0x3a369957, 0xa169bcca, 0x2b2410eb, 0xbda2a4b8, 0xc77a806c
    .word 0xd7a0a4e0, 0x53f98a58, 0x1efd9db9, 0x4ee63d0f, 0x57e58be2, 0xa555be54
    .word 0xd565bd19, 0x442224c2, 0x846bf7b2, 0x5d33e851, 0x901c4c98, 0x4f214c35
    .word 0xa24249ac, 0xe1b38fba, 0x440e750b, 0xa5a47d31

function pqm_kem_add_256
    push.w {lr}
    movw r2, #0x80
    .balign 4
1:
    ldr.w r3, [r0, #0]
    ldr.w r12, [r1, #0]
    ldr.w lr, [r0, #4]
    uadd16 r3, r3, r12
    ldr.w r12, [r1, #4]
    str.w r3, [r0, #0]
    uadd16 r3, lr, r12
    ldr.w r12, [r0, #8]
    ldr.w lr, [r1, #8]
    str.w r3, [r0, #4]
    uadd16 r3, r12, lr
    ldr.w r12, [r0, #12]
    ldr.w lr, [r1, #12]
    str.w r3, [r0, #8]
    uadd16 r3, r12, lr
    ldr.w r12, [r0, #16]
    ldr.w lr, [r1, #16]
    str.w r3, [r0, #12]
    uadd16 r3, r12, lr
    ldr.w r12, [r0, #20]
    ldr.w lr, [r1, #20]
    str.w r3, [r0, #16]
    uadd16 r3, r12, lr
    ldr.w r12, [r0, #24]
    ldr.w lr, [r1, #24]
    str.w r3, [r0, #20]
    uadd16 r3, r12, lr
    ldr.w r12, [r0, #28]
    ldr.w lr, [r1, #28]
    str r3, [r0, #24]
    uadd16 r3, r12, lr
    str r3, [r0, #28]
    adds r0, #32
    adds r1, #32
    subs r2, #8
    bne 1b
    pop {pc}
end pqm_kem_add_256

function pqm_kem_subtract_256
    push.w {lr}
    movw r2, #0x80
    .balign 4
1:
    ldr.w r3, [r0, #0]
    ldr.w r12, [r1, #0]
    ldr.w lr, [r0, #4]
    usub16 r3, r3, r12
    ldr.w r12, [r1, #4]
    str.w r3, [r0, #0]
    usub16 r3, lr, r12
    ldr.w r12, [r0, #8]
    ldr.w lr, [r1, #8]
    str.w r3, [r0, #4]
    usub16 r3, r12, lr
    ldr.w r12, [r0, #12]
    ldr.w lr, [r1, #12]
    str.w r3, [r0, #8]
    usub16 r3, r12, lr
    ldr.w r12, [r0, #16]
    ldr.w lr, [r1, #16]
    str.w r3, [r0, #12]
    usub16 r3, r12, lr
    ldr.w r12, [r0, #20]
    ldr.w lr, [r1, #20]
    str.w r3, [r0, #16]
    usub16 r3, r12, lr
    ldr.w r12, [r0, #24]
    ldr.w lr, [r1, #24]
    str.w r3, [r0, #20]
    usub16 r3, r12, lr
    ldr.w r12, [r0, #28]
    ldr.w lr, [r1, #28]
    str r3, [r0, #24]
    usub16 r3, r12, lr
    str r3, [r0, #28]
    adds r0, #32
    adds r1, #32
    subs r2, #8
    bne 1b
    pop {pc}
end pqm_kem_subtract_256

#endif
