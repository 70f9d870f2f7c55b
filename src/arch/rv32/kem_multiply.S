/* SPDX-License-Identifier: Apache-2.0 */
/* Written by gen/rv32/kem_multiply.py. Edit that, and run `python -m gen`. */
/* clang-format off */
/* ML-KEM's products in the NTT domain: FIPS 203 Algorithms 11 and 12, added to a sum.
 *
 * Modulo X^2 - gamma, the product of the pairs a0 + a1 X and b0 + b1 X is
 *
 *   c0 = a0 b0 + a1 (b1 gamma),  c1 = a0 b1 + a1 b0
 *
 * So a pair takes one Plantard product for its gamma, four plain ones, and two Barrett
 * reductions of 31-bit sums. Those use `mulh`: it is five cycles on CV32E40P, and so is the
 * shortest way round it. The notes number coefficients from the start of the loop's turn.
 *
 * Products by a constant are Plantard's, from the low half of products alone. Let w = -factor
 * 2^32 mod q, and z = w / q mod 2^32, which tables and registers hold for the factor. Then f = x
 * z mod 2^32 satisfies
 *
 *   f q = x w + r 2^32,  where r = factor x mod q, centred.
 *
 * So r is the top of f q. We keep 20 bits of f, for that product to fit a word, which makes it
 * too low by up to q 2^12. Adding a half repairs that, for a centred w and any x with |x w| well
 * below 2^31. But if q 2^12 <= x w < 2^32, then x w itself repairs it, and four instructions are
 * enough. For those products w is taken from 2q to 3q. */
#include "../../common/config.h"

#ifdef PQM_KEM_MULTIPLY_BY_RV32
#include "asm.inc"

/* Entry i is Plantard's z, with w centred, for g = 17^BitRev7(64 + i) mod q: the gamma of pair
 * 2i. */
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
/* An even pair's gamma is g, and the next pair's is -g. a3 moves along the table of g. A walk
 * over these instructions with intervals finds |c0| and |c1| <= 1881, once reduced.
 * Arguments:  a0 = sum, a1 = a, a2 = b, a3 = first, a4 = count.
 * Destroys a0-a7, t0-t6. Saves no register. No stack. */
function pqm_kem_multiply_add
    lla t0, gammas
    add a3, a3, t0                      /* four coefficients share a four-byte g */
    li a5, 1290167                      /* round(2^32 / q) */
    li a6, 3329                         /* q */
    li a7, 524288                       /* a half: 2^19 */
    slli a4, a4, 1
    add a4, a4, a0                      /* where a0 ends */
    .balign 4
1:
    lw t0, 0(a3)                        /* g, for the next two pairs */
    /* Coefficients 0 and 1, whose gamma is g. */
    lh t1, 2(a2)                        /* b1 */
    lh t2, 0(a2)                        /* b0 */
    lh t3, 2(a1)                        /* a1 */
    lh t4, 0(a1)                        /* a0 */
    mul t5, t1, t0                      /* f, for g * b1 */
    srai t5, t5, 12
    mul t5, t5, a6                      /* f q */
    add t5, t5, a7
    srai t5, t5, 20                     /* t = g * b1 */
    mul t5, t5, t3                      /* t * a1 */
    mul t6, t4, t2                      /* a0 * b0 */
    add t6, t6, t5                      /* c0 */
    mul t4, t4, t1                      /* a0 * b1 */
    mul t3, t3, t2                      /* a1 * b0 */
    add t4, t4, t3                      /* c1 */
    lh t1, 0(a0)                        /* sum[0] */
    addi t2, t6, 1664                   /* plus floor(q / 2), for rounding */
    mulh t2, t2, a5                     /* about c0 / q */
    mul t2, t2, a6
    sub t6, t6, t2                      /* c0 mod q */
    add t1, t1, t6                      /* sum[0] += c0 */
    sh t1, 0(a0)                        /* sum[0] */
    lh t1, 2(a0)                        /* sum[1] */
    addi t2, t4, 1664                   /* plus floor(q / 2), for rounding */
    mulh t2, t2, a5                     /* about c1 / q */
    mul t2, t2, a6
    sub t4, t4, t2                      /* c1 mod q */
    add t1, t1, t4                      /* sum[1] += c1 */
    sh t1, 2(a0)                        /* sum[1] */
    /* Coefficients 2 and 3, whose gamma is -g. */
    lh t1, 6(a2)                        /* b1 */
    lh t2, 4(a2)                        /* b0 */
    lh t3, 6(a1)                        /* a1 */
    lh t4, 4(a1)                        /* a0 */
    mul t0, t1, t0                      /* f, for g * b1 */
    srai t0, t0, 12
    mul t0, t0, a6                      /* f q */
    add t0, t0, a7
    srai t0, t0, 20                     /* t = g * b1 */
    mul t0, t0, t3                      /* t * a1 */
    mul t5, t4, t2                      /* a0 * b0 */
    sub t5, t5, t0                      /* c0 */
    mul t4, t4, t1                      /* a0 * b1 */
    mul t3, t3, t2                      /* a1 * b0 */
    add t4, t4, t3                      /* c1 */
    lh t0, 4(a0)                        /* sum[2] */
    addi t1, t5, 1664                   /* plus floor(q / 2), for rounding */
    mulh t1, t1, a5                     /* about c0 / q */
    mul t1, t1, a6
    sub t5, t5, t1                      /* c0 mod q */
    add t0, t0, t5                      /* sum[2] += c0 */
    sh t0, 4(a0)                        /* sum[2] */
    lh t0, 6(a0)                        /* sum[3] */
    addi t1, t4, 1664                   /* plus floor(q / 2), for rounding */
    mulh t1, t1, a5                     /* about c1 / q */
    mul t1, t1, a6
    sub t4, t4, t1                      /* c1 mod q */
    add t0, t0, t4                      /* sum[3] += c1 */
    sh t0, 6(a0)                        /* sum[3] */
    addi a1, a1, 8
    addi a2, a2, 8
    addi a3, a3, 4
    addi a0, a0, 8
    bne a0, a4, 1b
    ret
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
/* An even pair's gamma is g, and the next pair's is -g. a3 moves along the table of g. A walk
 * over these instructions with intervals finds |c0| and |c1| <= 1881, once reduced.
 * Arguments:  a0 = sum, a1 = a, a2 = b, a3 = first, a4 = count.
 * Destroys a0-a7, t0-t6. Saves no register. No stack. */
function pqm_kem_multiply_add
    lla t0, gammas
    add a3, a3, t0                      /* four coefficients share a four-byte g */
    li a5, 1290167                      /* round(2^32 / q) */
    li a6, 3329                         /* q */
    li a7, 524288                       /* a half: 2^19 */
    slli a4, a4, 1
    add a4, a4, a0                      /* where a0 ends */
    .balign 4
1:
    lw t0, 0(a3)                        /* g, for the next two pairs */
    /* Coefficients 0 and 1, whose gamma is g. */
    lh t1, 2(a2)                        /* b1 */
    lh t2, 0(a2)                        /* b0 */
    lh t3, 2(a1)                        /* a1 */
    lh t4, 0(a1)                        /* a0 */
    mul t5, t1, t0                      /* f, for g * b1 */
    srai t5, t5, 12
    mul t5, t5, a6                      /* f q */
    add t5, t5, a7
    srai t5, t5, 20                     /* t = g * b1 */
    mul t5, t5, t3                      /* t * a1 */
    mul t6, t4, t2                      /* a0 * b0 */
    add t6, t6, t5                      /* c0 */
    mul t4, t4, t1                      /* a0 * b1 */
    mul t3, t3, t2                      /* a1 * b0 */
    add t4, t4, t3                      /* c1 */
    lh t1, 0(a0)                        /* sum[0] */
    addi t2, t6, 1664                   /* plus floor(q / 2), for rounding */
    mulh t2, t2, a5                     /* about c0 / q */
    mul t2, t2, a6
    sub t6, t6, t2                      /* c0 mod q */
    add t1, t1, t6                      /* sum[0] += c0 */
    sh t1, 0(a0)                        /* sum[0] */
    lh t1, 2(a0)                        /* sum[1] */
    addi t2, t4, 1664                   /* plus floor(q / 2), for rounding */
    mulh t2, t2, a5                     /* about c1 / q */
    mul t2, t2, a6
    sub t4, t4, t2                      /* c1 mod q */
    add t1, t1, t4                      /* sum[1] += c1 */
    sh t1, 2(a0)                        /* sum[1] */
    /* Coefficients 2 and 3, whose gamma is -g. */
    lh t1, 6(a2)                        /* b1 */
    lh t2, 4(a2)                        /* b0 */
    lh t3, 6(a1)                        /* a1 */
    lh t4, 4(a1)                        /* a0 */
    mul t0, t1, t0                      /* f, for g * b1 */
    srai t0, t0, 12
    mul t0, t0, a6                      /* f q */
    add t0, t0, a7
    srai t0, t0, 20                     /* t = g * b1 */
    mul t0, t0, t3                      /* t * a1 */
    mul t5, t4, t2                      /* a0 * b0 */
    sub t5, t5, t0                      /* c0 */
    mul t4, t4, t1                      /* a0 * b1 */
    mul t3, t3, t2                      /* a1 * b0 */
    add t4, t4, t3                      /* c1 */
    lh t0, 4(a0)                        /* sum[2] */
    addi t1, t5, 1664                   /* plus floor(q / 2), for rounding */
    mulh t1, t1, a5                     /* about c0 / q */
    mul t1, t1, a6
    sub t5, t5, t1                      /* c0 mod q */
    add t0, t0, t5                      /* sum[2] += c0 */
    sh t0, 4(a0)                        /* sum[2] */
    lh t0, 6(a0)                        /* sum[3] */
    addi t1, t4, 1664                   /* plus floor(q / 2), for rounding */
    mulh t1, t1, a5                     /* about c1 / q */
    mul t1, t1, a6
    sub t4, t4, t1                      /* c1 mod q */
    add t0, t0, t4                      /* sum[3] += c1 */
    sh t0, 6(a0)                        /* sum[3] */
    lw t0, 4(a3)                        /* g, for the next two pairs */
    /* Coefficients 4 and 5, whose gamma is g. */
    lh t1, 10(a2)                       /* b1 */
    lh t2, 8(a2)                        /* b0 */
    lh t3, 10(a1)                       /* a1 */
    lh t4, 8(a1)                        /* a0 */
    mul t5, t1, t0                      /* f, for g * b1 */
    srai t5, t5, 12
    mul t5, t5, a6                      /* f q */
    add t5, t5, a7
    srai t5, t5, 20                     /* t = g * b1 */
    mul t5, t5, t3                      /* t * a1 */
    mul t6, t4, t2                      /* a0 * b0 */
    add t6, t6, t5                      /* c0 */
    mul t4, t4, t1                      /* a0 * b1 */
    mul t3, t3, t2                      /* a1 * b0 */
    add t4, t4, t3                      /* c1 */
    lh t1, 8(a0)                        /* sum[4] */
    addi t2, t6, 1664                   /* plus floor(q / 2), for rounding */
    mulh t2, t2, a5                     /* about c0 / q */
    mul t2, t2, a6
    sub t6, t6, t2                      /* c0 mod q */
    add t1, t1, t6                      /* sum[4] += c0 */
    sh t1, 8(a0)                        /* sum[4] */
    lh t1, 10(a0)                       /* sum[5] */
    addi t2, t4, 1664                   /* plus floor(q / 2), for rounding */
    mulh t2, t2, a5                     /* about c1 / q */
    mul t2, t2, a6
    sub t4, t4, t2                      /* c1 mod q */
    add t1, t1, t4                      /* sum[5] += c1 */
    sh t1, 10(a0)                       /* sum[5] */
    /* Coefficients 6 and 7, whose gamma is -g. */
    lh t1, 14(a2)                       /* b1 */
    lh t2, 12(a2)                       /* b0 */
    lh t3, 14(a1)                       /* a1 */
    lh t4, 12(a1)                       /* a0 */
    mul t0, t1, t0                      /* f, for g * b1 */
    srai t0, t0, 12
    mul t0, t0, a6                      /* f q */
    add t0, t0, a7
    srai t0, t0, 20                     /* t = g * b1 */
    mul t0, t0, t3                      /* t * a1 */
    mul t5, t4, t2                      /* a0 * b0 */
    sub t5, t5, t0                      /* c0 */
    mul t4, t4, t1                      /* a0 * b1 */
    mul t3, t3, t2                      /* a1 * b0 */
    add t4, t4, t3                      /* c1 */
    lh t0, 12(a0)                       /* sum[6] */
    addi t1, t5, 1664                   /* plus floor(q / 2), for rounding */
    mulh t1, t1, a5                     /* about c0 / q */
    mul t1, t1, a6
    sub t5, t5, t1                      /* c0 mod q */
    add t0, t0, t5                      /* sum[6] += c0 */
    sh t0, 12(a0)                       /* sum[6] */
    lh t0, 14(a0)                       /* sum[7] */
    addi t1, t4, 1664                   /* plus floor(q / 2), for rounding */
    mulh t1, t1, a5                     /* about c1 / q */
    mul t1, t1, a6
    sub t4, t4, t1                      /* c1 mod q */
    add t0, t0, t4                      /* sum[7] += c1 */
    sh t0, 14(a0)                       /* sum[7] */
    addi a1, a1, 16
    addi a2, a2, 16
    addi a3, a3, 8
    addi a0, a0, 16
    bne a0, a4, 1b
    ret
end pqm_kem_multiply_add

#endif

#endif
