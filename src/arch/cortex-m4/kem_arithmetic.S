/* SPDX-License-Identifier: Apache-2.0 */
/* Written by gen/cortex_m4/kem_arithmetic.py. Edit that, and run `python -m gen`. */
/* clang-format off */
/* ML-KEM's products in the NTT domain (FIPS 203 Algorithms 11 and 12), and its sums and
 * differences.
 *
 * A word holds a pair a0 + a1 X, with a0 in its bottom half. Modulo X^2 - gamma, the product of
 * two is
 *
 *   c0 = a0 b0 + a1 (b1 gamma),  c1 = a0 b1 + a1 b0
 *
 * which is two dual multiplications, once b1 gamma is known. Each 32-bit result is reduced by
 * Barrett's method: it loses q times its quotient by q, which SMMULR estimates.
 *
 * Products by a constant f are Plantard's. In place of f, tables and registers hold z = w / q
 * mod 2^32, where w = -f 2^32 mod q, centred. SMULWB or SMULWT multiplies z by a coefficient x,
 * and the bottom half of its result is (f x mod q) / q as a signed 16-bit fraction. SMLABB
 * multiplies that by q and adds 2^15, which leaves f x mod q, centred, in the top half. That
 * holds for any 16-bit x, with no factor left over. */
#include "../../common/config.h"

#ifdef PQM_CORTEX_M4
#include "asm.inc"

#ifdef PQM_SMALL

/* The contract, from the table:
 * void pqm_kem_multiply_add(int16_t *sum, const int16_t *a, const int16_t *b, size_t first,
 *                           size_t count)
 * FIPS 203 Algorithm 11, added to sum, for `count` coefficients from number `first` of the
 * polynomials. Each pointer is to coefficient `first`.
 * In:      |sum[i]| <= 20940 (SUM_IN)
 *          |a[i]| <= 22920 (FACTOR_IN)
 *          |b[i]| <= 15000 (NTT_OUT)
 *          first is a multiple of 32 from 0 to 224
 *          count is a multiple of 32 from 32 to 256
 *          first + count <= 256
 * Out:     sum is right modulo q
 *          sum[i] moves by at most 1980 (PRODUCT)
 * Memory:  reads sum[count], a[count], b[count]; writes sum[count]
 *          what it writes overlaps no other argument
 * Secret:  sum, a, b
 * Twin:    src/arch/portable/kem_arithmetic.c */
/* An even pair's gamma is g, and the next pair's is -g. r3 moves along the table of g. r12 has q
 * in its bottom half and the count in its top, which spoils only the top halves of c0 and c1.
 * Arguments:  r0 = sum, r1 = a, r2 = b, r3 = first, and count on the stack.
 * Destroys r0-r3, r12, lr and the flags. Saves r4-r9. 28 bytes of stack. */
function pqm_kem_multiply_add
    push.w {r4, r5, r6, r7, r8, r9, lr}
    cfi_pushed r4, r5, r6, r7, r8, r9, lr
    /* Four coefficients share a four-byte g, so `first` is an offset into the table. */
    address r4, gammas
    add r3, r4
    ldr r4, [sp, #28]                   /* count */
    movw r12, #0xd01                    /* q */
    movw lr, #0x8000                    /* 2^15, for rounding */
    subs r4, #1
    orr.w r12, r12, r4, lsl #16         /* count - 1, above q */
    movw r4, #0xafb7                    /* round(2^32 / q) */
    movt r4, #0x13
    /* Algorithm 12, on 4 pairs a turn. Once reduced, |c0| and |c1| <= 1881. */
    .balign 4
1:
    ldr r5, [r3, #0]                    /* g, for pairs 0 and 1 */
    ldr r6, [r2, #0]                    /* pair 0 of b */
    ldr.w r7, [r1, #0]                  /* pair 0 of a */
    ldr.w r8, [r0, #0]                  /* pair 0 of sum */
    smulwt r9, r5, r6                   /* pair 0: b1 g, as a fraction */
    smlabb r9, r9, r12, lr              /* that mod q */
    pkhbt r9, r6, r9                    /* (b0, b1 g) */
    smuad r9, r7, r9                    /* c0 = a0 b0 + a1 b1 g */
    smuadx r6, r7, r6                   /* c1 = a0 b1 + a1 b0 */
    smmulr r7, r9, r4                   /* about c0 / q */
    mls r9, r7, r12, r9                 /* c0 mod q, in the bottom half */
    smmulr r7, r6, r4                   /* about c1 / q */
    mls r6, r7, r12, r6                 /* c1 mod q, in the bottom half */
    pkhbt r9, r9, r6, lsl #16           /* (c0, c1) */
    uadd16 r6, r8, r9                   /* pair 0 of sum += (c0, c1) */
    ldr r7, [r2, #4]                    /* pair 1 of b */
    ldr.w r8, [r1, #4]                  /* pair 1 of a */
    ldr.w r9, [r0, #4]                  /* pair 1 of sum */
    str r6, [r0, #0]                    /* pair 0 of sum */
    smulwt r5, r5, r7                   /* pair 1: b1 g, as a fraction */
    smlabb r5, r5, r12, lr              /* that mod q */
    pkhbt r5, r7, r5                    /* (b0, b1 g) */
    smusd r5, r8, r5                    /* c0 = a0 b0 - a1 b1 g */
    smuadx r8, r8, r7                   /* c1 = a0 b1 + a1 b0 */
    smmulr r6, r5, r4                   /* about c0 / q */
    mls r5, r6, r12, r5                 /* c0 mod q, in the bottom half */
    smmulr r6, r8, r4                   /* about c1 / q */
    mls r8, r6, r12, r8                 /* c1 mod q, in the bottom half */
    pkhbt r8, r5, r8, lsl #16           /* (c0, c1) */
    uadd16 r5, r9, r8                   /* pair 1 of sum += (c0, c1) */
    ldr r6, [r3, #4]                    /* g, for pairs 2 and 3 */
    ldr r7, [r2, #8]                    /* pair 2 of b */
    ldr.w r8, [r1, #8]                  /* pair 2 of a */
    ldr.w r9, [r0, #8]                  /* pair 2 of sum */
    str.w r5, [r0, #4]                  /* pair 1 of sum */
    smulwt r5, r6, r7                   /* pair 2: b1 g, as a fraction */
    smlabb r5, r5, r12, lr              /* that mod q */
    pkhbt r5, r7, r5                    /* (b0, b1 g) */
    smuad r5, r8, r5                    /* c0 = a0 b0 + a1 b1 g */
    smuadx r8, r8, r7                   /* c1 = a0 b1 + a1 b0 */
    smmulr r7, r5, r4                   /* about c0 / q */
    mls r5, r7, r12, r5                 /* c0 mod q, in the bottom half */
    smmulr r7, r8, r4                   /* about c1 / q */
    mls r8, r7, r12, r8                 /* c1 mod q, in the bottom half */
    pkhbt r8, r5, r8, lsl #16           /* (c0, c1) */
    uadd16 r5, r9, r8                   /* pair 2 of sum += (c0, c1) */
    ldr r7, [r2, #12]                   /* pair 3 of b */
    ldr.w r8, [r1, #12]                 /* pair 3 of a */
    ldr.w r9, [r0, #12]                 /* pair 3 of sum */
    str r5, [r0, #8]                    /* pair 2 of sum */
    smulwt r5, r6, r7                   /* pair 3: b1 g, as a fraction */
    smlabb r5, r5, r12, lr              /* that mod q */
    pkhbt r5, r7, r5                    /* (b0, b1 g) */
    smusd r5, r8, r5                    /* c0 = a0 b0 - a1 b1 g */
    smuadx r8, r8, r7                   /* c1 = a0 b1 + a1 b0 */
    smmulr r6, r5, r4                   /* about c0 / q */
    mls r5, r6, r12, r5                 /* c0 mod q, in the bottom half */
    smmulr r6, r8, r4                   /* about c1 / q */
    mls r8, r6, r12, r8                 /* c1 mod q, in the bottom half */
    pkhbt r8, r5, r8, lsl #16           /* (c0, c1) */
    uadd16 r5, r9, r8                   /* pair 3 of sum += (c0, c1) */
    str.w r5, [r0, #12]                 /* pair 3 of sum */
    adds r0, #16
    adds r1, #16
    adds r2, #16
    adds r3, #8
    subs.w r12, r12, #8 << 16           /* what is left to do */
    bpl 1b
    pop {r4, r5, r6, r7, r8, r9, pc}
end pqm_kem_multiply_add

#else

/* The contract, from the table:
 * void pqm_kem_multiply_add(int16_t *sum, const int16_t *a, const int16_t *b, size_t first,
 *                           size_t count)
 * FIPS 203 Algorithm 11, added to sum, for `count` coefficients from number `first` of the
 * polynomials. Each pointer is to coefficient `first`.
 * In:      |sum[i]| <= 20940 (SUM_IN)
 *          |a[i]| <= 22920 (FACTOR_IN)
 *          |b[i]| <= 15000 (NTT_OUT)
 *          first is a multiple of 32 from 0 to 224
 *          count is a multiple of 32 from 32 to 256
 *          first + count <= 256
 * Out:     sum is right modulo q
 *          sum[i] moves by at most 1980 (PRODUCT)
 * Memory:  reads sum[count], a[count], b[count]; writes sum[count]
 *          what it writes overlaps no other argument
 * Secret:  sum, a, b
 * Twin:    src/arch/portable/kem_arithmetic.c */
/* An even pair's gamma is g, and the next pair's is -g. r3 moves along the table of g. r12 has q
 * in its bottom half and the count in its top, which spoils only the top halves of c0 and c1.
 * Arguments:  r0 = sum, r1 = a, r2 = b, r3 = first, and count on the stack.
 * Destroys r0-r3, r12, lr and the flags. Saves r4-r11. 36 bytes of stack. */
function pqm_kem_multiply_add
    push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    cfi_pushed r4, r5, r6, r7, r8, r9, r10, r11, lr
    /* Four coefficients share a four-byte g, so `first` is an offset into the table. */
    address r4, gammas
    add r3, r4
    ldr r4, [sp, #36]                   /* count */
    movw r12, #0xd01                    /* q */
    movw lr, #0x8000                    /* 2^15, for rounding */
    subs r4, #1
    orr.w r12, r12, r4, lsl #16         /* count - 1, above q */
    movw r4, #0xafb7                    /* round(2^32 / q) */
    movt r4, #0x13
    /* Algorithm 12, on 16 pairs a turn. Once reduced, |c0| and |c1| <= 1881. */
    .balign 4
1:
    ldr r5, [r3, #0]                    /* g, for pairs 0 and 1 */
    ldr r6, [r2, #0]                    /* pair 0 of b */
    ldr.w r7, [r1, #0]                  /* pair 0 of a */
    ldr.w r8, [r0, #0]                  /* pair 0 of sum */
    ldr.w r9, [r2, #4]                  /* pair 1 of b */
    ldr.w r10, [r1, #4]                 /* pair 1 of a */
    smulwt r11, r5, r6                  /* pair 0: b1 g, as a fraction */
    smlabb r11, r11, r12, lr            /* that mod q */
    pkhbt r11, r6, r11                  /* (b0, b1 g) */
    smuad r11, r7, r11                  /* c0 = a0 b0 + a1 b1 g */
    smuadx r6, r7, r6                   /* c1 = a0 b1 + a1 b0 */
    smmulr r7, r11, r4                  /* about c0 / q */
    mls r11, r7, r12, r11               /* c0 mod q, in the bottom half */
    smmulr r7, r6, r4                   /* about c1 / q */
    mls r6, r7, r12, r6                 /* c1 mod q, in the bottom half */
    pkhbt r11, r11, r6, lsl #16         /* (c0, c1) */
    uadd16 r6, r8, r11                  /* pair 0 of sum += (c0, c1) */
    smulwt r8, r5, r9                   /* pair 1: b1 g, as a fraction */
    smlabb r8, r8, r12, lr              /* that mod q */
    pkhbt r8, r9, r8                    /* (b0, b1 g) */
    smusd r8, r10, r8                   /* c0 = a0 b0 - a1 b1 g */
    smuadx r9, r10, r9                  /* c1 = a0 b1 + a1 b0 */
    smmulr r10, r8, r4                  /* about c0 / q */
    mls r8, r10, r12, r8                /* c0 mod q, in the bottom half */
    smmulr r10, r9, r4                  /* about c1 / q */
    mls r9, r10, r12, r9                /* c1 mod q, in the bottom half */
    pkhbt r8, r8, r9, lsl #16           /* (c0, c1) */
    ldr r5, [r0, #4]                    /* pair 1 of sum */
    ldr r7, [r3, #4]                    /* g, for pairs 2 and 3 */
    ldr.w r9, [r2, #8]                  /* pair 2 of b */
    ldr.w r10, [r1, #8]                 /* pair 2 of a */
    ldr.w r11, [r0, #8]                 /* pair 2 of sum */
    str.w r6, [r0, #0]                  /* pair 0 of sum */
    uadd16 r5, r5, r8                   /* pair 1 of sum += (c0, c1) */
    smulwt r8, r7, r9                   /* pair 2: b1 g, as a fraction */
    smlabb r8, r8, r12, lr              /* that mod q */
    pkhbt r8, r9, r8                    /* (b0, b1 g) */
    smuad r8, r10, r8                   /* c0 = a0 b0 + a1 b1 g */
    smuadx r9, r10, r9                  /* c1 = a0 b1 + a1 b0 */
    smmulr r10, r8, r4                  /* about c0 / q */
    mls r8, r10, r12, r8                /* c0 mod q, in the bottom half */
    smmulr r10, r9, r4                  /* about c1 / q */
    mls r9, r10, r12, r9                /* c1 mod q, in the bottom half */
    pkhbt r8, r8, r9, lsl #16           /* (c0, c1) */
    uadd16 r6, r11, r8                  /* pair 2 of sum += (c0, c1) */
    ldr.w r8, [r2, #12]                 /* pair 3 of b */
    ldr.w r9, [r1, #12]                 /* pair 3 of a */
    ldr.w r10, [r0, #12]                /* pair 3 of sum */
    ldr.w r11, [r3, #8]                 /* g, for pairs 4 and 5 */
    str.w r5, [r0, #4]                  /* pair 1 of sum */
    smulwt r5, r7, r8                   /* pair 3: b1 g, as a fraction */
    smlabb r5, r5, r12, lr              /* that mod q */
    pkhbt r5, r8, r5                    /* (b0, b1 g) */
    smusd r5, r9, r5                    /* c0 = a0 b0 - a1 b1 g */
    smuadx r8, r9, r8                   /* c1 = a0 b1 + a1 b0 */
    smmulr r9, r5, r4                   /* about c0 / q */
    mls r9, r9, r12, r5                 /* c0 mod q, in the bottom half */
    smmulr r5, r8, r4                   /* about c1 / q */
    mls r8, r5, r12, r8                 /* c1 mod q, in the bottom half */
    pkhbt r8, r9, r8, lsl #16           /* (c0, c1) */
    uadd16 r5, r10, r8                  /* pair 3 of sum += (c0, c1) */
    ldr.w r7, [r2, #16]                 /* pair 4 of b */
    ldr.w r8, [r1, #16]                 /* pair 4 of a */
    ldr.w r9, [r0, #16]                 /* pair 4 of sum */
    ldr.w r10, [r2, #20]                /* pair 5 of b */
    str.w r6, [r0, #8]                  /* pair 2 of sum */
    smulwt r6, r11, r7                  /* pair 4: b1 g, as a fraction */
    smlabb r6, r6, r12, lr              /* that mod q */
    pkhbt r6, r7, r6                    /* (b0, b1 g) */
    smuad r6, r8, r6                    /* c0 = a0 b0 + a1 b1 g */
    smuadx r8, r8, r7                   /* c1 = a0 b1 + a1 b0 */
    smmulr r7, r6, r4                   /* about c0 / q */
    mls r6, r7, r12, r6                 /* c0 mod q, in the bottom half */
    smmulr r7, r8, r4                   /* about c1 / q */
    mls r8, r7, r12, r8                 /* c1 mod q, in the bottom half */
    pkhbt r8, r6, r8, lsl #16           /* (c0, c1) */
    uadd16 r6, r9, r8                   /* pair 4 of sum += (c0, c1) */
    smulwt r8, r11, r10                 /* pair 5: b1 g, as a fraction */
    smlabb r8, r8, r12, lr              /* that mod q */
    pkhbt r8, r10, r8                   /* (b0, b1 g) */
    ldr r7, [r1, #20]                   /* pair 5 of a */
    ldr.w r9, [r0, #20]                 /* pair 5 of sum */
    ldr.w r11, [r3, #12]                /* g, for pairs 6 and 7 */
    str r5, [r0, #12]                   /* pair 3 of sum */
    smusd r8, r7, r8                    /* c0 = a0 b0 - a1 b1 g */
    smuadx r10, r7, r10                 /* c1 = a0 b1 + a1 b0 */
    smmulr r5, r8, r4                   /* about c0 / q */
    mls r8, r5, r12, r8                 /* c0 mod q, in the bottom half */
    smmulr r5, r10, r4                  /* about c1 / q */
    mls r10, r5, r12, r10               /* c1 mod q, in the bottom half */
    pkhbt r8, r8, r10, lsl #16          /* (c0, c1) */
    uadd16 r5, r9, r8                   /* pair 5 of sum += (c0, c1) */
    ldr.w r7, [r2, #24]                 /* pair 6 of b */
    ldr.w r8, [r1, #24]                 /* pair 6 of a */
    ldr.w r9, [r0, #24]                 /* pair 6 of sum */
    ldr.w r10, [r2, #28]                /* pair 7 of b */
    str.w r6, [r0, #16]                 /* pair 4 of sum */
    smulwt r6, r11, r7                  /* pair 6: b1 g, as a fraction */
    smlabb r6, r6, r12, lr              /* that mod q */
    pkhbt r6, r7, r6                    /* (b0, b1 g) */
    smuad r6, r8, r6                    /* c0 = a0 b0 + a1 b1 g */
    smuadx r8, r8, r7                   /* c1 = a0 b1 + a1 b0 */
    smmulr r7, r6, r4                   /* about c0 / q */
    mls r6, r7, r12, r6                 /* c0 mod q, in the bottom half */
    smmulr r7, r8, r4                   /* about c1 / q */
    mls r8, r7, r12, r8                 /* c1 mod q, in the bottom half */
    pkhbt r8, r6, r8, lsl #16           /* (c0, c1) */
    uadd16 r6, r9, r8                   /* pair 6 of sum += (c0, c1) */
    smulwt r8, r11, r10                 /* pair 7: b1 g, as a fraction */
    smlabb r8, r8, r12, lr              /* that mod q */
    pkhbt r8, r10, r8                   /* (b0, b1 g) */
    ldr r7, [r1, #28]                   /* pair 7 of a */
    ldr.w r9, [r0, #28]                 /* pair 7 of sum */
    ldr.w r11, [r3, #16]                /* g, for pairs 8 and 9 */
    str r5, [r0, #20]                   /* pair 5 of sum */
    smusd r8, r7, r8                    /* c0 = a0 b0 - a1 b1 g */
    smuadx r10, r7, r10                 /* c1 = a0 b1 + a1 b0 */
    smmulr r5, r8, r4                   /* about c0 / q */
    mls r8, r5, r12, r8                 /* c0 mod q, in the bottom half */
    smmulr r5, r10, r4                  /* about c1 / q */
    mls r10, r5, r12, r10               /* c1 mod q, in the bottom half */
    pkhbt r8, r8, r10, lsl #16          /* (c0, c1) */
    uadd16 r5, r9, r8                   /* pair 7 of sum += (c0, c1) */
    ldr.w r7, [r2, #32]                 /* pair 8 of b */
    ldr.w r8, [r1, #32]                 /* pair 8 of a */
    ldr.w r9, [r0, #32]                 /* pair 8 of sum */
    ldr.w r10, [r2, #36]                /* pair 9 of b */
    str.w r6, [r0, #24]                 /* pair 6 of sum */
    smulwt r6, r11, r7                  /* pair 8: b1 g, as a fraction */
    smlabb r6, r6, r12, lr              /* that mod q */
    pkhbt r6, r7, r6                    /* (b0, b1 g) */
    smuad r6, r8, r6                    /* c0 = a0 b0 + a1 b1 g */
    smuadx r8, r8, r7                   /* c1 = a0 b1 + a1 b0 */
    smmulr r7, r6, r4                   /* about c0 / q */
    mls r6, r7, r12, r6                 /* c0 mod q, in the bottom half */
    smmulr r7, r8, r4                   /* about c1 / q */
    mls r8, r7, r12, r8                 /* c1 mod q, in the bottom half */
    pkhbt r8, r6, r8, lsl #16           /* (c0, c1) */
    uadd16 r6, r9, r8                   /* pair 8 of sum += (c0, c1) */
    smulwt r8, r11, r10                 /* pair 9: b1 g, as a fraction */
    smlabb r8, r8, r12, lr              /* that mod q */
    pkhbt r8, r10, r8                   /* (b0, b1 g) */
    ldr r7, [r1, #36]                   /* pair 9 of a */
    ldr.w r9, [r0, #36]                 /* pair 9 of sum */
    ldr.w r11, [r3, #20]                /* g, for pairs 10 and 11 */
    str r5, [r0, #28]                   /* pair 7 of sum */
    smusd r8, r7, r8                    /* c0 = a0 b0 - a1 b1 g */
    smuadx r10, r7, r10                 /* c1 = a0 b1 + a1 b0 */
    smmulr r5, r8, r4                   /* about c0 / q */
    mls r8, r5, r12, r8                 /* c0 mod q, in the bottom half */
    smmulr r5, r10, r4                  /* about c1 / q */
    mls r10, r5, r12, r10               /* c1 mod q, in the bottom half */
    pkhbt r8, r8, r10, lsl #16          /* (c0, c1) */
    uadd16 r5, r9, r8                   /* pair 9 of sum += (c0, c1) */
    ldr.w r7, [r2, #40]                 /* pair 10 of b */
    ldr.w r8, [r1, #40]                 /* pair 10 of a */
    ldr.w r9, [r0, #40]                 /* pair 10 of sum */
    ldr.w r10, [r2, #44]                /* pair 11 of b */
    str.w r6, [r0, #32]                 /* pair 8 of sum */
    smulwt r6, r11, r7                  /* pair 10: b1 g, as a fraction */
    smlabb r6, r6, r12, lr              /* that mod q */
    pkhbt r6, r7, r6                    /* (b0, b1 g) */
    smuad r6, r8, r6                    /* c0 = a0 b0 + a1 b1 g */
    smuadx r8, r8, r7                   /* c1 = a0 b1 + a1 b0 */
    smmulr r7, r6, r4                   /* about c0 / q */
    mls r6, r7, r12, r6                 /* c0 mod q, in the bottom half */
    smmulr r7, r8, r4                   /* about c1 / q */
    mls r8, r7, r12, r8                 /* c1 mod q, in the bottom half */
    pkhbt r8, r6, r8, lsl #16           /* (c0, c1) */
    uadd16 r6, r9, r8                   /* pair 10 of sum += (c0, c1) */
    smulwt r8, r11, r10                 /* pair 11: b1 g, as a fraction */
    smlabb r8, r8, r12, lr              /* that mod q */
    pkhbt r8, r10, r8                   /* (b0, b1 g) */
    ldr r7, [r1, #44]                   /* pair 11 of a */
    ldr.w r9, [r0, #44]                 /* pair 11 of sum */
    ldr.w r11, [r3, #24]                /* g, for pairs 12 and 13 */
    str r5, [r0, #36]                   /* pair 9 of sum */
    smusd r8, r7, r8                    /* c0 = a0 b0 - a1 b1 g */
    smuadx r10, r7, r10                 /* c1 = a0 b1 + a1 b0 */
    smmulr r5, r8, r4                   /* about c0 / q */
    mls r8, r5, r12, r8                 /* c0 mod q, in the bottom half */
    smmulr r5, r10, r4                  /* about c1 / q */
    mls r10, r5, r12, r10               /* c1 mod q, in the bottom half */
    pkhbt r8, r8, r10, lsl #16          /* (c0, c1) */
    uadd16 r5, r9, r8                   /* pair 11 of sum += (c0, c1) */
    ldr.w r7, [r2, #48]                 /* pair 12 of b */
    ldr.w r8, [r1, #48]                 /* pair 12 of a */
    ldr.w r9, [r0, #48]                 /* pair 12 of sum */
    ldr.w r10, [r2, #52]                /* pair 13 of b */
    str.w r6, [r0, #40]                 /* pair 10 of sum */
    smulwt r6, r11, r7                  /* pair 12: b1 g, as a fraction */
    smlabb r6, r6, r12, lr              /* that mod q */
    pkhbt r6, r7, r6                    /* (b0, b1 g) */
    smuad r6, r8, r6                    /* c0 = a0 b0 + a1 b1 g */
    smuadx r8, r8, r7                   /* c1 = a0 b1 + a1 b0 */
    smmulr r7, r6, r4                   /* about c0 / q */
    mls r6, r7, r12, r6                 /* c0 mod q, in the bottom half */
    smmulr r7, r8, r4                   /* about c1 / q */
    mls r8, r7, r12, r8                 /* c1 mod q, in the bottom half */
    pkhbt r8, r6, r8, lsl #16           /* (c0, c1) */
    uadd16 r6, r9, r8                   /* pair 12 of sum += (c0, c1) */
    smulwt r8, r11, r10                 /* pair 13: b1 g, as a fraction */
    smlabb r8, r8, r12, lr              /* that mod q */
    pkhbt r8, r10, r8                   /* (b0, b1 g) */
    ldr r7, [r1, #52]                   /* pair 13 of a */
    ldr.w r9, [r0, #52]                 /* pair 13 of sum */
    ldr.w r11, [r3, #28]                /* g, for pairs 14 and 15 */
    str r5, [r0, #44]                   /* pair 11 of sum */
    smusd r8, r7, r8                    /* c0 = a0 b0 - a1 b1 g */
    smuadx r10, r7, r10                 /* c1 = a0 b1 + a1 b0 */
    smmulr r5, r8, r4                   /* about c0 / q */
    mls r8, r5, r12, r8                 /* c0 mod q, in the bottom half */
    smmulr r5, r10, r4                  /* about c1 / q */
    mls r10, r5, r12, r10               /* c1 mod q, in the bottom half */
    pkhbt r8, r8, r10, lsl #16          /* (c0, c1) */
    uadd16 r5, r9, r8                   /* pair 13 of sum += (c0, c1) */
    ldr.w r7, [r2, #56]                 /* pair 14 of b */
    ldr.w r8, [r1, #56]                 /* pair 14 of a */
    ldr.w r9, [r0, #56]                 /* pair 14 of sum */
    ldr.w r10, [r2, #60]                /* pair 15 of b */
    str.w r6, [r0, #48]                 /* pair 12 of sum */
    smulwt r6, r11, r7                  /* pair 14: b1 g, as a fraction */
    smlabb r6, r6, r12, lr              /* that mod q */
    pkhbt r6, r7, r6                    /* (b0, b1 g) */
    smuad r6, r8, r6                    /* c0 = a0 b0 + a1 b1 g */
    smuadx r8, r8, r7                   /* c1 = a0 b1 + a1 b0 */
    smmulr r7, r6, r4                   /* about c0 / q */
    mls r6, r7, r12, r6                 /* c0 mod q, in the bottom half */
    smmulr r7, r8, r4                   /* about c1 / q */
    mls r8, r7, r12, r8                 /* c1 mod q, in the bottom half */
    pkhbt r8, r6, r8, lsl #16           /* (c0, c1) */
    uadd16 r6, r9, r8                   /* pair 14 of sum += (c0, c1) */
    smulwt r8, r11, r10                 /* pair 15: b1 g, as a fraction */
    smlabb r8, r8, r12, lr              /* that mod q */
    pkhbt r8, r10, r8                   /* (b0, b1 g) */
    ldr r7, [r1, #60]                   /* pair 15 of a */
    ldr.w r9, [r0, #60]                 /* pair 15 of sum */
    str r5, [r0, #52]                   /* pair 13 of sum */
    smusd r8, r7, r8                    /* c0 = a0 b0 - a1 b1 g */
    smuadx r10, r7, r10                 /* c1 = a0 b1 + a1 b0 */
    smmulr r11, r8, r4                  /* about c0 / q */
    mls r8, r11, r12, r8                /* c0 mod q, in the bottom half */
    smmulr r11, r10, r4                 /* about c1 / q */
    mls r10, r11, r12, r10              /* c1 mod q, in the bottom half */
    pkhbt r8, r8, r10, lsl #16          /* (c0, c1) */
    uadd16 r5, r9, r8                   /* pair 15 of sum += (c0, c1) */
    str r6, [r0, #56]                   /* pair 14 of sum */
    str r5, [r0, #60]                   /* pair 15 of sum */
    adds r0, #64
    adds r1, #64
    adds r2, #64
    adds r3, #32
    subs.w r12, r12, #32 << 16          /* what is left to do */
    bpl 1b
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_kem_multiply_add

#endif

/* Entry i is Plantard's z for g = 17^BitRev7(64 + i) mod q, which is the gamma of pair 2i. */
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

/* The contract, from the table:
 * void pqm_kem_add_256(int16_t c[256], const int16_t other[256])
 * c += other, with no reduction.
 * In:      |c[i]| <= 27002
 *          |other[i]| <= 3329
 * Out:     c[i] moves by at most 3329
 * Memory:  reads c, other; writes c
 *          what it writes overlaps no other argument
 * Secret:  c, other
 * Twin:    src/arch/portable/kem_arithmetic.c */
/* Two coefficients an instruction, and 16 a turn.
 * Arguments:  r0 = c, r1 = other.
 * Destroys r0-r3, r12, lr and the flags. Saves no register. 4 bytes of stack. */
function pqm_kem_add_256
    push.w {lr}
    cfi_pushed lr
    movw r2, #0x80                      /* the words of c */
    .balign 4
1:
    ldr.w r3, [r0, #0]                  /* c[0, 1] */
    ldr.w r12, [r1, #0]                 /* other[0, 1] */
    ldr.w lr, [r0, #4]                  /* c[2, 3] */
    uadd16 r3, r3, r12                  /* c[0, 1] += other[0, 1] */
    ldr.w r12, [r1, #4]                 /* other[2, 3] */
    str.w r3, [r0, #0]                  /* c[0, 1] */
    uadd16 r3, lr, r12                  /* c[2, 3] += other[2, 3] */
    ldr.w r12, [r0, #8]                 /* c[4, 5] */
    ldr.w lr, [r1, #8]                  /* other[4, 5] */
    str.w r3, [r0, #4]                  /* c[2, 3] */
    uadd16 r3, r12, lr                  /* c[4, 5] += other[4, 5] */
    ldr.w r12, [r0, #12]                /* c[6, 7] */
    ldr.w lr, [r1, #12]                 /* other[6, 7] */
    str.w r3, [r0, #8]                  /* c[4, 5] */
    uadd16 r3, r12, lr                  /* c[6, 7] += other[6, 7] */
    ldr.w r12, [r0, #16]                /* c[8, 9] */
    ldr.w lr, [r1, #16]                 /* other[8, 9] */
    str.w r3, [r0, #12]                 /* c[6, 7] */
    uadd16 r3, r12, lr                  /* c[8, 9] += other[8, 9] */
    ldr.w r12, [r0, #20]                /* c[10, 11] */
    ldr.w lr, [r1, #20]                 /* other[10, 11] */
    str.w r3, [r0, #16]                 /* c[8, 9] */
    uadd16 r3, r12, lr                  /* c[10, 11] += other[10, 11] */
    ldr.w r12, [r0, #24]                /* c[12, 13] */
    ldr.w lr, [r1, #24]                 /* other[12, 13] */
    str.w r3, [r0, #20]                 /* c[10, 11] */
    uadd16 r3, r12, lr                  /* c[12, 13] += other[12, 13] */
    ldr.w r12, [r0, #28]                /* c[14, 15] */
    ldr.w lr, [r1, #28]                 /* other[14, 15] */
    str r3, [r0, #24]                   /* c[12, 13] */
    uadd16 r3, r12, lr                  /* c[14, 15] += other[14, 15] */
    str r3, [r0, #28]                   /* c[14, 15] */
    adds r0, #32
    adds r1, #32
    subs r2, #8                         /* what is left to do */
    bne 1b
    pop {pc}
end pqm_kem_add_256

/* The contract, from the table:
 * void pqm_kem_subtract_256(int16_t c[256], const int16_t other[256])
 * c -= other, with no reduction.
 * In:      |c[i]| <= 3329
 *          |other[i]| <= 27000 (INTT_OUT)
 * Out:     c[i] moves by at most 27000 (INTT_OUT)
 * Memory:  reads c, other; writes c
 *          what it writes overlaps no other argument
 * Secret:  c, other
 * Twin:    src/arch/portable/kem_arithmetic.c */
/* Two coefficients an instruction, and 16 a turn.
 * Arguments:  r0 = c, r1 = other.
 * Destroys r0-r3, r12, lr and the flags. Saves no register. 4 bytes of stack. */
function pqm_kem_subtract_256
    push.w {lr}
    cfi_pushed lr
    movw r2, #0x80                      /* the words of c */
    .balign 4
1:
    ldr.w r3, [r0, #0]                  /* c[0, 1] */
    ldr.w r12, [r1, #0]                 /* other[0, 1] */
    ldr.w lr, [r0, #4]                  /* c[2, 3] */
    usub16 r3, r3, r12                  /* c[0, 1] -= other[0, 1] */
    ldr.w r12, [r1, #4]                 /* other[2, 3] */
    str.w r3, [r0, #0]                  /* c[0, 1] */
    usub16 r3, lr, r12                  /* c[2, 3] -= other[2, 3] */
    ldr.w r12, [r0, #8]                 /* c[4, 5] */
    ldr.w lr, [r1, #8]                  /* other[4, 5] */
    str.w r3, [r0, #4]                  /* c[2, 3] */
    usub16 r3, r12, lr                  /* c[4, 5] -= other[4, 5] */
    ldr.w r12, [r0, #12]                /* c[6, 7] */
    ldr.w lr, [r1, #12]                 /* other[6, 7] */
    str.w r3, [r0, #8]                  /* c[4, 5] */
    usub16 r3, r12, lr                  /* c[6, 7] -= other[6, 7] */
    ldr.w r12, [r0, #16]                /* c[8, 9] */
    ldr.w lr, [r1, #16]                 /* other[8, 9] */
    str.w r3, [r0, #12]                 /* c[6, 7] */
    usub16 r3, r12, lr                  /* c[8, 9] -= other[8, 9] */
    ldr.w r12, [r0, #20]                /* c[10, 11] */
    ldr.w lr, [r1, #20]                 /* other[10, 11] */
    str.w r3, [r0, #16]                 /* c[8, 9] */
    usub16 r3, r12, lr                  /* c[10, 11] -= other[10, 11] */
    ldr.w r12, [r0, #24]                /* c[12, 13] */
    ldr.w lr, [r1, #24]                 /* other[12, 13] */
    str.w r3, [r0, #20]                 /* c[10, 11] */
    usub16 r3, r12, lr                  /* c[12, 13] -= other[12, 13] */
    ldr.w r12, [r0, #28]                /* c[14, 15] */
    ldr.w lr, [r1, #28]                 /* other[14, 15] */
    str r3, [r0, #24]                   /* c[12, 13] */
    usub16 r3, r12, lr                  /* c[14, 15] -= other[14, 15] */
    str r3, [r0, #28]                   /* c[14, 15] */
    adds r0, #32
    adds r1, #32
    subs r2, #8                         /* what is left to do */
    bne 1b
    pop {pc}
end pqm_kem_subtract_256

#endif
