/* SPDX-License-Identifier: Apache-2.0 */
/* Written by gen/rv32/dsa_multiply.py. Edit that, and run `python -m gen`. */
/* clang-format off */
/* ML-DSA's products in the NTT domain (FIPS 204 Algorithm 45), added to a sum, with q = 8380417.
 *
 * Each is Montgomery's. With m = a b / q mod 2^32, the products a b and m q have the same low
 * word. So the difference of their high words is (a b - m q) / 2^32 exactly, which is a b / 2^32
 * modulo q. The notes number coefficients from the start of a loop's turn. Each bound is from a
 * walk over these instructions with intervals, from the largest input that the contract allows. */
#include "../../common/config.h"

#ifdef PQM_DSA_MULTIPLY_BY_RV32
#include "asm.inc"

#ifdef PQM_SMALL

/* The contract, from the table:
 * void pqm_dsa_multiply_add(int32_t *sum, const int32_t *a, const int32_t *b, size_t count)
 * FIPS 204 Algorithm 45 with Montgomery's factor: sum[i] += a[i] * b[i] / 2^32.
 * In:      |sum[i]| <= 29960000 (INTT_IN)
 *          |a[i]| < q
 *          |b[i]| <= 43000000 (NTT_OUT)
 *          count is a multiple of 32 from 32 to 256
 * Out:     sum is right modulo q
 *          sum[i] moves by at most 4280000 (PRODUCT)
 * Memory:  reads sum[count], a[count], b[count]; writes sum[count]
 *          what it writes overlaps no other argument
 * Secret:  sum, a, b
 * Twin:    src/arch/portable/dsa_ntt.c */
/* 2 coefficients a turn. Here a sum moves by at most 4274111.
 * Arguments:  a0 = sum, a1 = a, a2 = b, a3 = count.
 * Destroys a0-a7, t0-t1. Saves no register. No stack. */
function pqm_dsa_multiply_add
    li a4, 8380417                      /* q */
    li a5, 58728449                     /* 1 / q mod 2^32 */
    slli a3, a3, 2
    add a3, a3, a0                      /* where a0 ends */
    .balign 4
1:
    lw a6, 0(a1)                        /* a[0] */
    lw a7, 0(a2)                        /* b[0] */
    mul t0, a6, a5
    mul t0, t0, a7                      /* m */
    lw t1, 0(a0)                        /* sum[0] */
    mulh a6, a6, a7                     /* a[0] * b[0], high */
    mulh t0, t0, a4                     /* m * q, high */
    sub a6, a6, t0
    add t1, t1, a6                      /* sum[0] += their difference */
    sw t1, 0(a0)                        /* sum[0] */
    lw a6, 4(a1)                        /* a[1] */
    lw a7, 4(a2)                        /* b[1] */
    mul t0, a6, a5
    mul t0, t0, a7                      /* m */
    lw t1, 4(a0)                        /* sum[1] */
    mulh a6, a6, a7                     /* a[1] * b[1], high */
    mulh t0, t0, a4                     /* m * q, high */
    sub a6, a6, t0
    add t1, t1, a6                      /* sum[1] += their difference */
    sw t1, 4(a0)                        /* sum[1] */
    addi a1, a1, 8
    addi a2, a2, 8
    addi a0, a0, 8
    bne a0, a3, 1b
    ret
end pqm_dsa_multiply_add

/* The contract, from the table:
 * void pqm_dsa_scale_add(int32_t *sum, const int32_t *a, int32_t b, size_t count)
 * sum[i] += a[i] * b / 2^32.
 * In:      |sum[i]| <= 29960000 (INTT_IN)
 *          |a[i]| < q
 *          |b| <= 43000000 (NTT_OUT)
 *          count is a multiple of 32 from 32 to 256
 * Out:     sum is right modulo q
 *          sum[i] moves by at most 4280000 (PRODUCT)
 * Memory:  reads sum[count], a[count]; writes sum[count]
 *          what it writes overlaps no other argument
 * Secret:  sum, a, b
 * Twin:    src/arch/portable/dsa_ntt.c */
/* 2 coefficients a turn. b / q is worked out once. Here a sum moves by at most 4274111.
 * Arguments:  a0 = sum, a1 = a, a2 = b, a3 = count.
 * Destroys a0-a1, a3-a7, t0-t1. Saves no register. No stack. */
function pqm_dsa_scale_add
    li a4, 8380417                      /* q */
    li a5, 58728449                     /* 1 / q mod 2^32 */
    mul a5, a5, a2                      /* b / q mod 2^32 */
    slli a3, a3, 2
    add a3, a3, a0                      /* where a0 ends */
    .balign 4
1:
    lw a6, 0(a1)                        /* a[0] */
    lw a7, 4(a1)                        /* a[1] */
    mul t0, a6, a5                      /* m, for a[0] */
    lw t1, 0(a0)                        /* sum[0] */
    mulh a6, a6, a2                     /* a[0] * b, high */
    mulh t0, t0, a4                     /* m * q, high */
    sub a6, a6, t0
    add t1, t1, a6                      /* sum[0] += their difference */
    sw t1, 0(a0)                        /* sum[0] */
    mul a6, a7, a5                      /* m, for a[1] */
    lw t0, 4(a0)                        /* sum[1] */
    mulh a7, a7, a2                     /* a[1] * b, high */
    mulh a6, a6, a4                     /* m * q, high */
    sub a7, a7, a6
    add t0, t0, a7                      /* sum[1] += their difference */
    sw t0, 4(a0)                        /* sum[1] */
    addi a1, a1, 8
    addi a0, a0, 8
    bne a0, a3, 1b
    ret
end pqm_dsa_scale_add

#else

/* The contract, from the table:
 * void pqm_dsa_multiply_add(int32_t *sum, const int32_t *a, const int32_t *b, size_t count)
 * FIPS 204 Algorithm 45 with Montgomery's factor: sum[i] += a[i] * b[i] / 2^32.
 * In:      |sum[i]| <= 29960000 (INTT_IN)
 *          |a[i]| < q
 *          |b[i]| <= 43000000 (NTT_OUT)
 *          count is a multiple of 32 from 32 to 256
 * Out:     sum is right modulo q
 *          sum[i] moves by at most 4280000 (PRODUCT)
 * Memory:  reads sum[count], a[count], b[count]; writes sum[count]
 *          what it writes overlaps no other argument
 * Secret:  sum, a, b
 * Twin:    src/arch/portable/dsa_ntt.c */
/* 16 coefficients a turn. Here a sum moves by at most 4274111.
 * Arguments:  a0 = sum, a1 = a, a2 = b, a3 = count.
 * Destroys a0-a7, t0-t1. Saves no register. No stack. */
function pqm_dsa_multiply_add
    li a4, 8380417                      /* q */
    li a5, 58728449                     /* 1 / q mod 2^32 */
    slli a3, a3, 2
    add a3, a3, a0                      /* where a0 ends */
    .balign 4
1:
    lw a6, 0(a1)                        /* a[0] */
    lw a7, 0(a2)                        /* b[0] */
    mul t0, a6, a5
    mul t0, t0, a7                      /* m */
    lw t1, 0(a0)                        /* sum[0] */
    mulh a6, a6, a7                     /* a[0] * b[0], high */
    mulh t0, t0, a4                     /* m * q, high */
    sub a6, a6, t0
    add t1, t1, a6                      /* sum[0] += their difference */
    sw t1, 0(a0)                        /* sum[0] */
    lw a6, 4(a1)                        /* a[1] */
    lw a7, 4(a2)                        /* b[1] */
    mul t0, a6, a5
    mul t0, t0, a7                      /* m */
    lw t1, 4(a0)                        /* sum[1] */
    mulh a6, a6, a7                     /* a[1] * b[1], high */
    mulh t0, t0, a4                     /* m * q, high */
    sub a6, a6, t0
    add t1, t1, a6                      /* sum[1] += their difference */
    sw t1, 4(a0)                        /* sum[1] */
    lw a6, 8(a1)                        /* a[2] */
    lw a7, 8(a2)                        /* b[2] */
    mul t0, a6, a5
    mul t0, t0, a7                      /* m */
    lw t1, 8(a0)                        /* sum[2] */
    mulh a6, a6, a7                     /* a[2] * b[2], high */
    mulh t0, t0, a4                     /* m * q, high */
    sub a6, a6, t0
    add t1, t1, a6                      /* sum[2] += their difference */
    sw t1, 8(a0)                        /* sum[2] */
    lw a6, 12(a1)                       /* a[3] */
    lw a7, 12(a2)                       /* b[3] */
    mul t0, a6, a5
    mul t0, t0, a7                      /* m */
    lw t1, 12(a0)                       /* sum[3] */
    mulh a6, a6, a7                     /* a[3] * b[3], high */
    mulh t0, t0, a4                     /* m * q, high */
    sub a6, a6, t0
    add t1, t1, a6                      /* sum[3] += their difference */
    sw t1, 12(a0)                       /* sum[3] */
    lw a6, 16(a1)                       /* a[4] */
    lw a7, 16(a2)                       /* b[4] */
    mul t0, a6, a5
    mul t0, t0, a7                      /* m */
    lw t1, 16(a0)                       /* sum[4] */
    mulh a6, a6, a7                     /* a[4] * b[4], high */
    mulh t0, t0, a4                     /* m * q, high */
    sub a6, a6, t0
    add t1, t1, a6                      /* sum[4] += their difference */
    sw t1, 16(a0)                       /* sum[4] */
    lw a6, 20(a1)                       /* a[5] */
    lw a7, 20(a2)                       /* b[5] */
    mul t0, a6, a5
    mul t0, t0, a7                      /* m */
    lw t1, 20(a0)                       /* sum[5] */
    mulh a6, a6, a7                     /* a[5] * b[5], high */
    mulh t0, t0, a4                     /* m * q, high */
    sub a6, a6, t0
    add t1, t1, a6                      /* sum[5] += their difference */
    sw t1, 20(a0)                       /* sum[5] */
    lw a6, 24(a1)                       /* a[6] */
    lw a7, 24(a2)                       /* b[6] */
    mul t0, a6, a5
    mul t0, t0, a7                      /* m */
    lw t1, 24(a0)                       /* sum[6] */
    mulh a6, a6, a7                     /* a[6] * b[6], high */
    mulh t0, t0, a4                     /* m * q, high */
    sub a6, a6, t0
    add t1, t1, a6                      /* sum[6] += their difference */
    sw t1, 24(a0)                       /* sum[6] */
    lw a6, 28(a1)                       /* a[7] */
    lw a7, 28(a2)                       /* b[7] */
    mul t0, a6, a5
    mul t0, t0, a7                      /* m */
    lw t1, 28(a0)                       /* sum[7] */
    mulh a6, a6, a7                     /* a[7] * b[7], high */
    mulh t0, t0, a4                     /* m * q, high */
    sub a6, a6, t0
    add t1, t1, a6                      /* sum[7] += their difference */
    sw t1, 28(a0)                       /* sum[7] */
    lw a6, 32(a1)                       /* a[8] */
    lw a7, 32(a2)                       /* b[8] */
    mul t0, a6, a5
    mul t0, t0, a7                      /* m */
    lw t1, 32(a0)                       /* sum[8] */
    mulh a6, a6, a7                     /* a[8] * b[8], high */
    mulh t0, t0, a4                     /* m * q, high */
    sub a6, a6, t0
    add t1, t1, a6                      /* sum[8] += their difference */
    sw t1, 32(a0)                       /* sum[8] */
    lw a6, 36(a1)                       /* a[9] */
    lw a7, 36(a2)                       /* b[9] */
    mul t0, a6, a5
    mul t0, t0, a7                      /* m */
    lw t1, 36(a0)                       /* sum[9] */
    mulh a6, a6, a7                     /* a[9] * b[9], high */
    mulh t0, t0, a4                     /* m * q, high */
    sub a6, a6, t0
    add t1, t1, a6                      /* sum[9] += their difference */
    sw t1, 36(a0)                       /* sum[9] */
    lw a6, 40(a1)                       /* a[10] */
    lw a7, 40(a2)                       /* b[10] */
    mul t0, a6, a5
    mul t0, t0, a7                      /* m */
    lw t1, 40(a0)                       /* sum[10] */
    mulh a6, a6, a7                     /* a[10] * b[10], high */
    mulh t0, t0, a4                     /* m * q, high */
    sub a6, a6, t0
    add t1, t1, a6                      /* sum[10] += their difference */
    sw t1, 40(a0)                       /* sum[10] */
    lw a6, 44(a1)                       /* a[11] */
    lw a7, 44(a2)                       /* b[11] */
    mul t0, a6, a5
    mul t0, t0, a7                      /* m */
    lw t1, 44(a0)                       /* sum[11] */
    mulh a6, a6, a7                     /* a[11] * b[11], high */
    mulh t0, t0, a4                     /* m * q, high */
    sub a6, a6, t0
    add t1, t1, a6                      /* sum[11] += their difference */
    sw t1, 44(a0)                       /* sum[11] */
    lw a6, 48(a1)                       /* a[12] */
    lw a7, 48(a2)                       /* b[12] */
    mul t0, a6, a5
    mul t0, t0, a7                      /* m */
    lw t1, 48(a0)                       /* sum[12] */
    mulh a6, a6, a7                     /* a[12] * b[12], high */
    mulh t0, t0, a4                     /* m * q, high */
    sub a6, a6, t0
    add t1, t1, a6                      /* sum[12] += their difference */
    sw t1, 48(a0)                       /* sum[12] */
    lw a6, 52(a1)                       /* a[13] */
    lw a7, 52(a2)                       /* b[13] */
    mul t0, a6, a5
    mul t0, t0, a7                      /* m */
    lw t1, 52(a0)                       /* sum[13] */
    mulh a6, a6, a7                     /* a[13] * b[13], high */
    mulh t0, t0, a4                     /* m * q, high */
    sub a6, a6, t0
    add t1, t1, a6                      /* sum[13] += their difference */
    sw t1, 52(a0)                       /* sum[13] */
    lw a6, 56(a1)                       /* a[14] */
    lw a7, 56(a2)                       /* b[14] */
    mul t0, a6, a5
    mul t0, t0, a7                      /* m */
    lw t1, 56(a0)                       /* sum[14] */
    mulh a6, a6, a7                     /* a[14] * b[14], high */
    mulh t0, t0, a4                     /* m * q, high */
    sub a6, a6, t0
    add t1, t1, a6                      /* sum[14] += their difference */
    sw t1, 56(a0)                       /* sum[14] */
    lw a6, 60(a1)                       /* a[15] */
    lw a7, 60(a2)                       /* b[15] */
    mul t0, a6, a5
    mul t0, t0, a7                      /* m */
    lw t1, 60(a0)                       /* sum[15] */
    mulh a6, a6, a7                     /* a[15] * b[15], high */
    mulh t0, t0, a4                     /* m * q, high */
    sub a6, a6, t0
    add t1, t1, a6                      /* sum[15] += their difference */
    sw t1, 60(a0)                       /* sum[15] */
    addi a1, a1, 64
    addi a2, a2, 64
    addi a0, a0, 64
    bne a0, a3, 1b
    ret
end pqm_dsa_multiply_add

/* The contract, from the table:
 * void pqm_dsa_scale_add(int32_t *sum, const int32_t *a, int32_t b, size_t count)
 * sum[i] += a[i] * b / 2^32.
 * In:      |sum[i]| <= 29960000 (INTT_IN)
 *          |a[i]| < q
 *          |b| <= 43000000 (NTT_OUT)
 *          count is a multiple of 32 from 32 to 256
 * Out:     sum is right modulo q
 *          sum[i] moves by at most 4280000 (PRODUCT)
 * Memory:  reads sum[count], a[count]; writes sum[count]
 *          what it writes overlaps no other argument
 * Secret:  sum, a, b
 * Twin:    src/arch/portable/dsa_ntt.c */
/* 16 coefficients a turn. b / q is worked out once. Here a sum moves by at most 4274111.
 * Arguments:  a0 = sum, a1 = a, a2 = b, a3 = count.
 * Destroys a0-a1, a3-a7, t0-t1. Saves no register. No stack. */
function pqm_dsa_scale_add
    li a4, 8380417                      /* q */
    li a5, 58728449                     /* 1 / q mod 2^32 */
    mul a5, a5, a2                      /* b / q mod 2^32 */
    slli a3, a3, 2
    add a3, a3, a0                      /* where a0 ends */
    .balign 4
1:
    lw a6, 0(a1)                        /* a[0] */
    lw a7, 4(a1)                        /* a[1] */
    mul t0, a6, a5                      /* m, for a[0] */
    lw t1, 0(a0)                        /* sum[0] */
    mulh a6, a6, a2                     /* a[0] * b, high */
    mulh t0, t0, a4                     /* m * q, high */
    sub a6, a6, t0
    add t1, t1, a6                      /* sum[0] += their difference */
    sw t1, 0(a0)                        /* sum[0] */
    mul a6, a7, a5                      /* m, for a[1] */
    lw t0, 4(a0)                        /* sum[1] */
    mulh a7, a7, a2                     /* a[1] * b, high */
    mulh a6, a6, a4                     /* m * q, high */
    sub a7, a7, a6
    add t0, t0, a7                      /* sum[1] += their difference */
    sw t0, 4(a0)                        /* sum[1] */
    lw a6, 8(a1)                        /* a[2] */
    lw a7, 12(a1)                       /* a[3] */
    mul t0, a6, a5                      /* m, for a[2] */
    lw t1, 8(a0)                        /* sum[2] */
    mulh a6, a6, a2                     /* a[2] * b, high */
    mulh t0, t0, a4                     /* m * q, high */
    sub a6, a6, t0
    add t1, t1, a6                      /* sum[2] += their difference */
    sw t1, 8(a0)                        /* sum[2] */
    mul a6, a7, a5                      /* m, for a[3] */
    lw t0, 12(a0)                       /* sum[3] */
    mulh a7, a7, a2                     /* a[3] * b, high */
    mulh a6, a6, a4                     /* m * q, high */
    sub a7, a7, a6
    add t0, t0, a7                      /* sum[3] += their difference */
    sw t0, 12(a0)                       /* sum[3] */
    lw a6, 16(a1)                       /* a[4] */
    lw a7, 20(a1)                       /* a[5] */
    mul t0, a6, a5                      /* m, for a[4] */
    lw t1, 16(a0)                       /* sum[4] */
    mulh a6, a6, a2                     /* a[4] * b, high */
    mulh t0, t0, a4                     /* m * q, high */
    sub a6, a6, t0
    add t1, t1, a6                      /* sum[4] += their difference */
    sw t1, 16(a0)                       /* sum[4] */
    mul a6, a7, a5                      /* m, for a[5] */
    lw t0, 20(a0)                       /* sum[5] */
    mulh a7, a7, a2                     /* a[5] * b, high */
    mulh a6, a6, a4                     /* m * q, high */
    sub a7, a7, a6
    add t0, t0, a7                      /* sum[5] += their difference */
    sw t0, 20(a0)                       /* sum[5] */
    lw a6, 24(a1)                       /* a[6] */
    lw a7, 28(a1)                       /* a[7] */
    mul t0, a6, a5                      /* m, for a[6] */
    lw t1, 24(a0)                       /* sum[6] */
    mulh a6, a6, a2                     /* a[6] * b, high */
    mulh t0, t0, a4                     /* m * q, high */
    sub a6, a6, t0
    add t1, t1, a6                      /* sum[6] += their difference */
    sw t1, 24(a0)                       /* sum[6] */
    mul a6, a7, a5                      /* m, for a[7] */
    lw t0, 28(a0)                       /* sum[7] */
    mulh a7, a7, a2                     /* a[7] * b, high */
    mulh a6, a6, a4                     /* m * q, high */
    sub a7, a7, a6
    add t0, t0, a7                      /* sum[7] += their difference */
    sw t0, 28(a0)                       /* sum[7] */
    lw a6, 32(a1)                       /* a[8] */
    lw a7, 36(a1)                       /* a[9] */
    mul t0, a6, a5                      /* m, for a[8] */
    lw t1, 32(a0)                       /* sum[8] */
    mulh a6, a6, a2                     /* a[8] * b, high */
    mulh t0, t0, a4                     /* m * q, high */
    sub a6, a6, t0
    add t1, t1, a6                      /* sum[8] += their difference */
    sw t1, 32(a0)                       /* sum[8] */
    mul a6, a7, a5                      /* m, for a[9] */
    lw t0, 36(a0)                       /* sum[9] */
    mulh a7, a7, a2                     /* a[9] * b, high */
    mulh a6, a6, a4                     /* m * q, high */
    sub a7, a7, a6
    add t0, t0, a7                      /* sum[9] += their difference */
    sw t0, 36(a0)                       /* sum[9] */
    lw a6, 40(a1)                       /* a[10] */
    lw a7, 44(a1)                       /* a[11] */
    mul t0, a6, a5                      /* m, for a[10] */
    lw t1, 40(a0)                       /* sum[10] */
    mulh a6, a6, a2                     /* a[10] * b, high */
    mulh t0, t0, a4                     /* m * q, high */
    sub a6, a6, t0
    add t1, t1, a6                      /* sum[10] += their difference */
    sw t1, 40(a0)                       /* sum[10] */
    mul a6, a7, a5                      /* m, for a[11] */
    lw t0, 44(a0)                       /* sum[11] */
    mulh a7, a7, a2                     /* a[11] * b, high */
    mulh a6, a6, a4                     /* m * q, high */
    sub a7, a7, a6
    add t0, t0, a7                      /* sum[11] += their difference */
    sw t0, 44(a0)                       /* sum[11] */
    lw a6, 48(a1)                       /* a[12] */
    lw a7, 52(a1)                       /* a[13] */
    mul t0, a6, a5                      /* m, for a[12] */
    lw t1, 48(a0)                       /* sum[12] */
    mulh a6, a6, a2                     /* a[12] * b, high */
    mulh t0, t0, a4                     /* m * q, high */
    sub a6, a6, t0
    add t1, t1, a6                      /* sum[12] += their difference */
    sw t1, 48(a0)                       /* sum[12] */
    mul a6, a7, a5                      /* m, for a[13] */
    lw t0, 52(a0)                       /* sum[13] */
    mulh a7, a7, a2                     /* a[13] * b, high */
    mulh a6, a6, a4                     /* m * q, high */
    sub a7, a7, a6
    add t0, t0, a7                      /* sum[13] += their difference */
    sw t0, 52(a0)                       /* sum[13] */
    lw a6, 56(a1)                       /* a[14] */
    lw a7, 60(a1)                       /* a[15] */
    mul t0, a6, a5                      /* m, for a[14] */
    lw t1, 56(a0)                       /* sum[14] */
    mulh a6, a6, a2                     /* a[14] * b, high */
    mulh t0, t0, a4                     /* m * q, high */
    sub a6, a6, t0
    add t1, t1, a6                      /* sum[14] += their difference */
    sw t1, 56(a0)                       /* sum[14] */
    mul a6, a7, a5                      /* m, for a[15] */
    lw t0, 60(a0)                       /* sum[15] */
    mulh a7, a7, a2                     /* a[15] * b, high */
    mulh a6, a6, a4                     /* m * q, high */
    sub a7, a7, a6
    add t0, t0, a7                      /* sum[15] += their difference */
    sw t0, 60(a0)                       /* sum[15] */
    addi a1, a1, 64
    addi a0, a0, 64
    bne a0, a3, 1b
    ret
end pqm_dsa_scale_add

#endif

#endif
