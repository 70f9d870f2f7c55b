/* SPDX-License-Identifier: Apache-2.0 */
/* Written by gen/rv32/dsa_round.py. Edit that, and run `python -m gen`. */
/* clang-format off */
/* ML-DSA's rounding and bounds (FIPS 204 Algorithms 35 and 36), with q = 8380417.
 *
 * q is just under 2^23, so a coefficient first loses q round(c / 2^23). That leaves |r| <=
 * 5264296, by a walk over these instructions with intervals from the largest input that the
 * contract allows. Then r gains q if it is below the least residue that is wanted. A product by
 * 0 or 1 makes that choice, so nothing branches on a coefficient.
 *
 * Decompose takes r from -gamma2 up, which is the standard's special case at q - 1. The high
 * bits are (r + gamma2) / (2 gamma2), rounded down, but 1 less where that is whole and not 0. A
 * reciprocal that is a shade too small does just that, once r + gamma2 has lost its low 9 bits
 * upwards.
 *
 * The notes number coefficients from the start of a loop's turn. */
#include "../../common/config.h"

#ifdef PQM_DSA_ROUND_BY_RV32
#include "asm.inc"

#ifdef PQM_SMALL

/* The contract, from the table:
 * void pqm_dsa_power2round(int32_t *high, int32_t *low, const int32_t *c, size_t count)
 * FIPS 204 Algorithm 35 on c mod q.
 * In:      |c[i]| <= 1100000000 (ROUND_IN)
 *          count is a multiple of 32 from 32 to 256
 * Out:     0 <= high[i] <= 1023
 *          -4095 <= low[i] <= 4096
 * Memory:  reads c[count]; writes high[count], low[count]
 *          c may be low
 *          otherwise what it writes overlaps no other argument
 * Secret:  high, low, c
 * Twin:    src/arch/portable/dsa_round.c */
/* high is (c mod q) / 2^13 to the nearest, with a half rounded down.
 * Arguments:  a0 = high, a1 = low, a2 = c, a3 = count.
 * Destroys a0-a7, t0-t3. Saves no register. No stack. */
function pqm_dsa_power2round
    li a4, 8380417                      /* q */
    li a5, 4194304                      /* 2^22, for rounding */
    li a6, 0                            /* the least residue */
    li a7, 4095                         /* the bias, 2^12 - 1 */
    li t0, 8192                         /* the step, 2^13 */
    slli a3, a3, 2
    add a3, a3, a2                      /* where a2 ends */
    .balign 4
1:
    lw t1, 0(a2)                        /* c[0] */
    lw t2, 4(a2)                        /* c[1] */
    add t3, t1, a5
    srai t3, t3, 23                     /* about c[0] / q */
    mul t3, t3, a4
    sub t1, t1, t3                      /* r */
    slt t3, t1, a6                      /* is it below the least? */
    mul t3, t3, a4
    add t1, t1, t3                      /* r += q, if so */
    add t3, t1, a7                      /* r + the bias */
    srli t3, t3, 13                     /* high */
    sw t3, 0(a0)                        /* high[0] */
    mul t3, t3, t0
    sub t1, t1, t3                      /* low = r - high * the step */
    sw t1, 0(a1)                        /* low[0] */
    add t1, t2, a5
    srai t1, t1, 23                     /* about c[1] / q */
    mul t1, t1, a4
    sub t2, t2, t1                      /* r */
    slt t1, t2, a6                      /* is it below the least? */
    mul t1, t1, a4
    add t2, t2, t1                      /* r += q, if so */
    add t1, t2, a7                      /* r + the bias */
    srli t1, t1, 13                     /* high */
    sw t1, 4(a0)                        /* high[1] */
    mul t1, t1, t0
    sub t2, t2, t1                      /* low = r - high * the step */
    sw t2, 4(a1)                        /* low[1] */
    addi a0, a0, 8
    addi a1, a1, 8
    addi a2, a2, 8
    bne a2, a3, 1b
    ret
end pqm_dsa_power2round

/* The contract, from the table:
 * void pqm_dsa_decompose88(int32_t *high, int32_t *low, const int32_t *c, size_t count)
 * FIPS 204 Algorithm 36 on c mod q, with gamma2 = (q - 1) / 88.
 * In:      |c[i]| <= 1100000000 (ROUND_IN)
 *          count is a multiple of 32 from 32 to 256
 * Out:     0 <= high[i] <= 43
 *          |low[i]| <= 95232
 * Memory:  reads c[count]; writes high[count], low[count]
 *          c may be low
 *          otherwise what it writes overlaps no other argument
 * Secret:  high, low, c
 * Twin:    src/arch/portable/dsa_round.c */
/* gamma2 = (q - 1) / 88.
 * Arguments:  a0 = high, a1 = low, a2 = c, a3 = count.
 * Destroys a0-a7, t0-t4. Saves no register. No stack. */
function pqm_dsa_decompose88
    li a4, 8380417                      /* q */
    li a5, 4194304                      /* 2^22, for rounding */
    li a6, -95232                       /* the least residue, -gamma2 */
    li a7, 95743                        /* the bias, gamma2 + 2^9 - 1 */
    li t0, 190464                       /* the step, 2 gamma2 */
    li t1, 180400                       /* floor((2^26 - 1) 2^9 / the step) */
    slli a3, a3, 2
    add a3, a3, a2                      /* where a2 ends */
    .balign 4
1:
    lw t2, 0(a2)                        /* c[0] */
    lw t3, 4(a2)                        /* c[1] */
    add t4, t2, a5
    srai t4, t4, 23                     /* about c[0] / q */
    mul t4, t4, a4
    sub t2, t2, t4                      /* r */
    slt t4, t2, a6                      /* is it below the least? */
    mul t4, t4, a4
    add t2, t2, t4                      /* r += q, if so */
    add t4, t2, a7                      /* r + the bias */
    srli t4, t4, 9
    mul t4, t4, t1                      /* over the step */
    srli t4, t4, 26                     /* high */
    sw t4, 0(a0)                        /* high[0] */
    mul t4, t4, t0
    sub t2, t2, t4                      /* low = r - high * the step */
    sw t2, 0(a1)                        /* low[0] */
    add t2, t3, a5
    srai t2, t2, 23                     /* about c[1] / q */
    mul t2, t2, a4
    sub t3, t3, t2                      /* r */
    slt t2, t3, a6                      /* is it below the least? */
    mul t2, t2, a4
    add t3, t3, t2                      /* r += q, if so */
    add t2, t3, a7                      /* r + the bias */
    srli t2, t2, 9
    mul t2, t2, t1                      /* over the step */
    srli t2, t2, 26                     /* high */
    sw t2, 4(a0)                        /* high[1] */
    mul t2, t2, t0
    sub t3, t3, t2                      /* low = r - high * the step */
    sw t3, 4(a1)                        /* low[1] */
    addi a0, a0, 8
    addi a1, a1, 8
    addi a2, a2, 8
    bne a2, a3, 1b
    ret
end pqm_dsa_decompose88

/* The contract, from the table:
 * void pqm_dsa_decompose32(int32_t *high, int32_t *low, const int32_t *c, size_t count)
 * FIPS 204 Algorithm 36 on c mod q, with gamma2 = (q - 1) / 32.
 * In:      |c[i]| <= 1100000000 (ROUND_IN)
 *          count is a multiple of 32 from 32 to 256
 * Out:     0 <= high[i] <= 15
 *          |low[i]| <= 261888
 * Memory:  reads c[count]; writes high[count], low[count]
 *          c may be low
 *          otherwise what it writes overlaps no other argument
 * Secret:  high, low, c
 * Twin:    src/arch/portable/dsa_round.c */
/* gamma2 = (q - 1) / 32.
 * Arguments:  a0 = high, a1 = low, a2 = c, a3 = count.
 * Destroys a0-a7, t0-t4. Saves no register. No stack. */
function pqm_dsa_decompose32
    li a4, 8380417                      /* q */
    li a5, 4194304                      /* 2^22, for rounding */
    li a6, -261888                      /* the least residue, -gamma2 */
    li a7, 262399                       /* the bias, gamma2 + 2^9 - 1 */
    li t0, 523776                       /* the step, 2 gamma2 */
    li t1, 65600                        /* floor((2^26 - 1) 2^9 / the step) */
    slli a3, a3, 2
    add a3, a3, a2                      /* where a2 ends */
    .balign 4
1:
    lw t2, 0(a2)                        /* c[0] */
    lw t3, 4(a2)                        /* c[1] */
    add t4, t2, a5
    srai t4, t4, 23                     /* about c[0] / q */
    mul t4, t4, a4
    sub t2, t2, t4                      /* r */
    slt t4, t2, a6                      /* is it below the least? */
    mul t4, t4, a4
    add t2, t2, t4                      /* r += q, if so */
    add t4, t2, a7                      /* r + the bias */
    srli t4, t4, 9
    mul t4, t4, t1                      /* over the step */
    srli t4, t4, 26                     /* high */
    sw t4, 0(a0)                        /* high[0] */
    mul t4, t4, t0
    sub t2, t2, t4                      /* low = r - high * the step */
    sw t2, 0(a1)                        /* low[0] */
    add t2, t3, a5
    srai t2, t2, 23                     /* about c[1] / q */
    mul t2, t2, a4
    sub t3, t3, t2                      /* r */
    slt t2, t3, a6                      /* is it below the least? */
    mul t2, t2, a4
    add t3, t3, t2                      /* r += q, if so */
    add t2, t3, a7                      /* r + the bias */
    srli t2, t2, 9
    mul t2, t2, t1                      /* over the step */
    srli t2, t2, 26                     /* high */
    sw t2, 4(a0)                        /* high[1] */
    mul t2, t2, t0
    sub t3, t3, t2                      /* low = r - high * the step */
    sw t3, 4(a1)                        /* low[1] */
    addi a0, a0, 8
    addi a1, a1, 8
    addi a2, a2, 8
    bne a2, a3, 1b
    ret
end pqm_dsa_decompose32

/* The contract, from the table:
 * unsigned pqm_dsa_any_reaches(const int32_t *c, size_t count, int32_t bound)
 * Returns 1 if any |c| is `bound` or more, and otherwise 0.
 * In:      |c[i]| < 2^30
 *          count is a multiple of 32 from 32 to 256
 *          1 <= bound < 2^30
 * Out:     0 <= the result <= 1
 * Memory:  reads c[count]
 * Secret:  c
 * Twin:    src/arch/portable/dsa_round.c */
/* |c| reaches the bound just when c + bound - 1 is above 2 (bound - 1), unsigned. a4 gathers the
 * answers.
 * Arguments:  a0 = c, a1 = count, a2 = bound.
 * Destroys a0-a6. Saves no register. No stack. */
function pqm_dsa_any_reaches
    addi a2, a2, -1                     /* bound - 1 */
    slli a3, a2, 1                      /* twice that */
    li a4, 0
    slli a1, a1, 2
    add a1, a1, a0                      /* where a0 ends */
    .balign 4
1:
    lw a5, 0(a0)                        /* c[0] */
    lw a6, 4(a0)                        /* c[1] */
    add a5, a5, a2
    sltu a5, a3, a5                     /* |c[0]| >= bound */
    or a4, a4, a5
    add a6, a6, a2
    sltu a5, a3, a6                     /* |c[1]| >= bound */
    or a4, a4, a5
    lw a5, 8(a0)                        /* c[2] */
    lw a6, 12(a0)                       /* c[3] */
    add a5, a5, a2
    sltu a5, a3, a5                     /* |c[2]| >= bound */
    or a4, a4, a5
    add a6, a6, a2
    sltu a5, a3, a6                     /* |c[3]| >= bound */
    or a4, a4, a5
    addi a0, a0, 16
    bne a0, a1, 1b
    mv a0, a4
    ret
end pqm_dsa_any_reaches

#else

/* The contract, from the table:
 * void pqm_dsa_power2round(int32_t *high, int32_t *low, const int32_t *c, size_t count)
 * FIPS 204 Algorithm 35 on c mod q.
 * In:      |c[i]| <= 1100000000 (ROUND_IN)
 *          count is a multiple of 32 from 32 to 256
 * Out:     0 <= high[i] <= 1023
 *          -4095 <= low[i] <= 4096
 * Memory:  reads c[count]; writes high[count], low[count]
 *          c may be low
 *          otherwise what it writes overlaps no other argument
 * Secret:  high, low, c
 * Twin:    src/arch/portable/dsa_round.c */
/* high is (c mod q) / 2^13 to the nearest, with a half rounded down.
 * Arguments:  a0 = high, a1 = low, a2 = c, a3 = count.
 * Destroys a0-a7, t0-t3. Saves no register. No stack. */
function pqm_dsa_power2round
    li a4, 8380417                      /* q */
    li a5, 4194304                      /* 2^22, for rounding */
    li a6, 0                            /* the least residue */
    li a7, 4095                         /* the bias, 2^12 - 1 */
    li t0, 8192                         /* the step, 2^13 */
    slli a3, a3, 2
    add a3, a3, a2                      /* where a2 ends */
    .balign 4
1:
    lw t1, 0(a2)                        /* c[0] */
    lw t2, 4(a2)                        /* c[1] */
    add t3, t1, a5
    srai t3, t3, 23                     /* about c[0] / q */
    mul t3, t3, a4
    sub t1, t1, t3                      /* r */
    slt t3, t1, a6                      /* is it below the least? */
    mul t3, t3, a4
    add t1, t1, t3                      /* r += q, if so */
    add t3, t1, a7                      /* r + the bias */
    srli t3, t3, 13                     /* high */
    sw t3, 0(a0)                        /* high[0] */
    mul t3, t3, t0
    sub t1, t1, t3                      /* low = r - high * the step */
    sw t1, 0(a1)                        /* low[0] */
    add t1, t2, a5
    srai t1, t1, 23                     /* about c[1] / q */
    mul t1, t1, a4
    sub t2, t2, t1                      /* r */
    slt t1, t2, a6                      /* is it below the least? */
    mul t1, t1, a4
    add t2, t2, t1                      /* r += q, if so */
    add t1, t2, a7                      /* r + the bias */
    srli t1, t1, 13                     /* high */
    sw t1, 4(a0)                        /* high[1] */
    mul t1, t1, t0
    sub t2, t2, t1                      /* low = r - high * the step */
    sw t2, 4(a1)                        /* low[1] */
    lw t1, 8(a2)                        /* c[2] */
    lw t2, 12(a2)                       /* c[3] */
    add t3, t1, a5
    srai t3, t3, 23                     /* about c[2] / q */
    mul t3, t3, a4
    sub t1, t1, t3                      /* r */
    slt t3, t1, a6                      /* is it below the least? */
    mul t3, t3, a4
    add t1, t1, t3                      /* r += q, if so */
    add t3, t1, a7                      /* r + the bias */
    srli t3, t3, 13                     /* high */
    sw t3, 8(a0)                        /* high[2] */
    mul t3, t3, t0
    sub t1, t1, t3                      /* low = r - high * the step */
    sw t1, 8(a1)                        /* low[2] */
    add t1, t2, a5
    srai t1, t1, 23                     /* about c[3] / q */
    mul t1, t1, a4
    sub t2, t2, t1                      /* r */
    slt t1, t2, a6                      /* is it below the least? */
    mul t1, t1, a4
    add t2, t2, t1                      /* r += q, if so */
    add t1, t2, a7                      /* r + the bias */
    srli t1, t1, 13                     /* high */
    sw t1, 12(a0)                       /* high[3] */
    mul t1, t1, t0
    sub t2, t2, t1                      /* low = r - high * the step */
    sw t2, 12(a1)                       /* low[3] */
    lw t1, 16(a2)                       /* c[4] */
    lw t2, 20(a2)                       /* c[5] */
    add t3, t1, a5
    srai t3, t3, 23                     /* about c[4] / q */
    mul t3, t3, a4
    sub t1, t1, t3                      /* r */
    slt t3, t1, a6                      /* is it below the least? */
    mul t3, t3, a4
    add t1, t1, t3                      /* r += q, if so */
    add t3, t1, a7                      /* r + the bias */
    srli t3, t3, 13                     /* high */
    sw t3, 16(a0)                       /* high[4] */
    mul t3, t3, t0
    sub t1, t1, t3                      /* low = r - high * the step */
    sw t1, 16(a1)                       /* low[4] */
    add t1, t2, a5
    srai t1, t1, 23                     /* about c[5] / q */
    mul t1, t1, a4
    sub t2, t2, t1                      /* r */
    slt t1, t2, a6                      /* is it below the least? */
    mul t1, t1, a4
    add t2, t2, t1                      /* r += q, if so */
    add t1, t2, a7                      /* r + the bias */
    srli t1, t1, 13                     /* high */
    sw t1, 20(a0)                       /* high[5] */
    mul t1, t1, t0
    sub t2, t2, t1                      /* low = r - high * the step */
    sw t2, 20(a1)                       /* low[5] */
    lw t1, 24(a2)                       /* c[6] */
    lw t2, 28(a2)                       /* c[7] */
    add t3, t1, a5
    srai t3, t3, 23                     /* about c[6] / q */
    mul t3, t3, a4
    sub t1, t1, t3                      /* r */
    slt t3, t1, a6                      /* is it below the least? */
    mul t3, t3, a4
    add t1, t1, t3                      /* r += q, if so */
    add t3, t1, a7                      /* r + the bias */
    srli t3, t3, 13                     /* high */
    sw t3, 24(a0)                       /* high[6] */
    mul t3, t3, t0
    sub t1, t1, t3                      /* low = r - high * the step */
    sw t1, 24(a1)                       /* low[6] */
    add t1, t2, a5
    srai t1, t1, 23                     /* about c[7] / q */
    mul t1, t1, a4
    sub t2, t2, t1                      /* r */
    slt t1, t2, a6                      /* is it below the least? */
    mul t1, t1, a4
    add t2, t2, t1                      /* r += q, if so */
    add t1, t2, a7                      /* r + the bias */
    srli t1, t1, 13                     /* high */
    sw t1, 28(a0)                       /* high[7] */
    mul t1, t1, t0
    sub t2, t2, t1                      /* low = r - high * the step */
    sw t2, 28(a1)                       /* low[7] */
    addi a0, a0, 32
    addi a1, a1, 32
    addi a2, a2, 32
    bne a2, a3, 1b
    ret
end pqm_dsa_power2round

/* The contract, from the table:
 * void pqm_dsa_decompose88(int32_t *high, int32_t *low, const int32_t *c, size_t count)
 * FIPS 204 Algorithm 36 on c mod q, with gamma2 = (q - 1) / 88.
 * In:      |c[i]| <= 1100000000 (ROUND_IN)
 *          count is a multiple of 32 from 32 to 256
 * Out:     0 <= high[i] <= 43
 *          |low[i]| <= 95232
 * Memory:  reads c[count]; writes high[count], low[count]
 *          c may be low
 *          otherwise what it writes overlaps no other argument
 * Secret:  high, low, c
 * Twin:    src/arch/portable/dsa_round.c */
/* gamma2 = (q - 1) / 88.
 * Arguments:  a0 = high, a1 = low, a2 = c, a3 = count.
 * Destroys a0-a7, t0-t4. Saves no register. No stack. */
function pqm_dsa_decompose88
    li a4, 8380417                      /* q */
    li a5, 4194304                      /* 2^22, for rounding */
    li a6, -95232                       /* the least residue, -gamma2 */
    li a7, 95743                        /* the bias, gamma2 + 2^9 - 1 */
    li t0, 190464                       /* the step, 2 gamma2 */
    li t1, 180400                       /* floor((2^26 - 1) 2^9 / the step) */
    slli a3, a3, 2
    add a3, a3, a2                      /* where a2 ends */
    .balign 4
1:
    lw t2, 0(a2)                        /* c[0] */
    lw t3, 4(a2)                        /* c[1] */
    add t4, t2, a5
    srai t4, t4, 23                     /* about c[0] / q */
    mul t4, t4, a4
    sub t2, t2, t4                      /* r */
    slt t4, t2, a6                      /* is it below the least? */
    mul t4, t4, a4
    add t2, t2, t4                      /* r += q, if so */
    add t4, t2, a7                      /* r + the bias */
    srli t4, t4, 9
    mul t4, t4, t1                      /* over the step */
    srli t4, t4, 26                     /* high */
    sw t4, 0(a0)                        /* high[0] */
    mul t4, t4, t0
    sub t2, t2, t4                      /* low = r - high * the step */
    sw t2, 0(a1)                        /* low[0] */
    add t2, t3, a5
    srai t2, t2, 23                     /* about c[1] / q */
    mul t2, t2, a4
    sub t3, t3, t2                      /* r */
    slt t2, t3, a6                      /* is it below the least? */
    mul t2, t2, a4
    add t3, t3, t2                      /* r += q, if so */
    add t2, t3, a7                      /* r + the bias */
    srli t2, t2, 9
    mul t2, t2, t1                      /* over the step */
    srli t2, t2, 26                     /* high */
    sw t2, 4(a0)                        /* high[1] */
    mul t2, t2, t0
    sub t3, t3, t2                      /* low = r - high * the step */
    sw t3, 4(a1)                        /* low[1] */
    lw t2, 8(a2)                        /* c[2] */
    lw t3, 12(a2)                       /* c[3] */
    add t4, t2, a5
    srai t4, t4, 23                     /* about c[2] / q */
    mul t4, t4, a4
    sub t2, t2, t4                      /* r */
    slt t4, t2, a6                      /* is it below the least? */
    mul t4, t4, a4
    add t2, t2, t4                      /* r += q, if so */
    add t4, t2, a7                      /* r + the bias */
    srli t4, t4, 9
    mul t4, t4, t1                      /* over the step */
    srli t4, t4, 26                     /* high */
    sw t4, 8(a0)                        /* high[2] */
    mul t4, t4, t0
    sub t2, t2, t4                      /* low = r - high * the step */
    sw t2, 8(a1)                        /* low[2] */
    add t2, t3, a5
    srai t2, t2, 23                     /* about c[3] / q */
    mul t2, t2, a4
    sub t3, t3, t2                      /* r */
    slt t2, t3, a6                      /* is it below the least? */
    mul t2, t2, a4
    add t3, t3, t2                      /* r += q, if so */
    add t2, t3, a7                      /* r + the bias */
    srli t2, t2, 9
    mul t2, t2, t1                      /* over the step */
    srli t2, t2, 26                     /* high */
    sw t2, 12(a0)                       /* high[3] */
    mul t2, t2, t0
    sub t3, t3, t2                      /* low = r - high * the step */
    sw t3, 12(a1)                       /* low[3] */
    lw t2, 16(a2)                       /* c[4] */
    lw t3, 20(a2)                       /* c[5] */
    add t4, t2, a5
    srai t4, t4, 23                     /* about c[4] / q */
    mul t4, t4, a4
    sub t2, t2, t4                      /* r */
    slt t4, t2, a6                      /* is it below the least? */
    mul t4, t4, a4
    add t2, t2, t4                      /* r += q, if so */
    add t4, t2, a7                      /* r + the bias */
    srli t4, t4, 9
    mul t4, t4, t1                      /* over the step */
    srli t4, t4, 26                     /* high */
    sw t4, 16(a0)                       /* high[4] */
    mul t4, t4, t0
    sub t2, t2, t4                      /* low = r - high * the step */
    sw t2, 16(a1)                       /* low[4] */
    add t2, t3, a5
    srai t2, t2, 23                     /* about c[5] / q */
    mul t2, t2, a4
    sub t3, t3, t2                      /* r */
    slt t2, t3, a6                      /* is it below the least? */
    mul t2, t2, a4
    add t3, t3, t2                      /* r += q, if so */
    add t2, t3, a7                      /* r + the bias */
    srli t2, t2, 9
    mul t2, t2, t1                      /* over the step */
    srli t2, t2, 26                     /* high */
    sw t2, 20(a0)                       /* high[5] */
    mul t2, t2, t0
    sub t3, t3, t2                      /* low = r - high * the step */
    sw t3, 20(a1)                       /* low[5] */
    lw t2, 24(a2)                       /* c[6] */
    lw t3, 28(a2)                       /* c[7] */
    add t4, t2, a5
    srai t4, t4, 23                     /* about c[6] / q */
    mul t4, t4, a4
    sub t2, t2, t4                      /* r */
    slt t4, t2, a6                      /* is it below the least? */
    mul t4, t4, a4
    add t2, t2, t4                      /* r += q, if so */
    add t4, t2, a7                      /* r + the bias */
    srli t4, t4, 9
    mul t4, t4, t1                      /* over the step */
    srli t4, t4, 26                     /* high */
    sw t4, 24(a0)                       /* high[6] */
    mul t4, t4, t0
    sub t2, t2, t4                      /* low = r - high * the step */
    sw t2, 24(a1)                       /* low[6] */
    add t2, t3, a5
    srai t2, t2, 23                     /* about c[7] / q */
    mul t2, t2, a4
    sub t3, t3, t2                      /* r */
    slt t2, t3, a6                      /* is it below the least? */
    mul t2, t2, a4
    add t3, t3, t2                      /* r += q, if so */
    add t2, t3, a7                      /* r + the bias */
    srli t2, t2, 9
    mul t2, t2, t1                      /* over the step */
    srli t2, t2, 26                     /* high */
    sw t2, 28(a0)                       /* high[7] */
    mul t2, t2, t0
    sub t3, t3, t2                      /* low = r - high * the step */
    sw t3, 28(a1)                       /* low[7] */
    addi a0, a0, 32
    addi a1, a1, 32
    addi a2, a2, 32
    bne a2, a3, 1b
    ret
end pqm_dsa_decompose88

/* The contract, from the table:
 * void pqm_dsa_decompose32(int32_t *high, int32_t *low, const int32_t *c, size_t count)
 * FIPS 204 Algorithm 36 on c mod q, with gamma2 = (q - 1) / 32.
 * In:      |c[i]| <= 1100000000 (ROUND_IN)
 *          count is a multiple of 32 from 32 to 256
 * Out:     0 <= high[i] <= 15
 *          |low[i]| <= 261888
 * Memory:  reads c[count]; writes high[count], low[count]
 *          c may be low
 *          otherwise what it writes overlaps no other argument
 * Secret:  high, low, c
 * Twin:    src/arch/portable/dsa_round.c */
/* gamma2 = (q - 1) / 32.
 * Arguments:  a0 = high, a1 = low, a2 = c, a3 = count.
 * Destroys a0-a7, t0-t4. Saves no register. No stack. */
function pqm_dsa_decompose32
    li a4, 8380417                      /* q */
    li a5, 4194304                      /* 2^22, for rounding */
    li a6, -261888                      /* the least residue, -gamma2 */
    li a7, 262399                       /* the bias, gamma2 + 2^9 - 1 */
    li t0, 523776                       /* the step, 2 gamma2 */
    li t1, 65600                        /* floor((2^26 - 1) 2^9 / the step) */
    slli a3, a3, 2
    add a3, a3, a2                      /* where a2 ends */
    .balign 4
1:
    lw t2, 0(a2)                        /* c[0] */
    lw t3, 4(a2)                        /* c[1] */
    add t4, t2, a5
    srai t4, t4, 23                     /* about c[0] / q */
    mul t4, t4, a4
    sub t2, t2, t4                      /* r */
    slt t4, t2, a6                      /* is it below the least? */
    mul t4, t4, a4
    add t2, t2, t4                      /* r += q, if so */
    add t4, t2, a7                      /* r + the bias */
    srli t4, t4, 9
    mul t4, t4, t1                      /* over the step */
    srli t4, t4, 26                     /* high */
    sw t4, 0(a0)                        /* high[0] */
    mul t4, t4, t0
    sub t2, t2, t4                      /* low = r - high * the step */
    sw t2, 0(a1)                        /* low[0] */
    add t2, t3, a5
    srai t2, t2, 23                     /* about c[1] / q */
    mul t2, t2, a4
    sub t3, t3, t2                      /* r */
    slt t2, t3, a6                      /* is it below the least? */
    mul t2, t2, a4
    add t3, t3, t2                      /* r += q, if so */
    add t2, t3, a7                      /* r + the bias */
    srli t2, t2, 9
    mul t2, t2, t1                      /* over the step */
    srli t2, t2, 26                     /* high */
    sw t2, 4(a0)                        /* high[1] */
    mul t2, t2, t0
    sub t3, t3, t2                      /* low = r - high * the step */
    sw t3, 4(a1)                        /* low[1] */
    lw t2, 8(a2)                        /* c[2] */
    lw t3, 12(a2)                       /* c[3] */
    add t4, t2, a5
    srai t4, t4, 23                     /* about c[2] / q */
    mul t4, t4, a4
    sub t2, t2, t4                      /* r */
    slt t4, t2, a6                      /* is it below the least? */
    mul t4, t4, a4
    add t2, t2, t4                      /* r += q, if so */
    add t4, t2, a7                      /* r + the bias */
    srli t4, t4, 9
    mul t4, t4, t1                      /* over the step */
    srli t4, t4, 26                     /* high */
    sw t4, 8(a0)                        /* high[2] */
    mul t4, t4, t0
    sub t2, t2, t4                      /* low = r - high * the step */
    sw t2, 8(a1)                        /* low[2] */
    add t2, t3, a5
    srai t2, t2, 23                     /* about c[3] / q */
    mul t2, t2, a4
    sub t3, t3, t2                      /* r */
    slt t2, t3, a6                      /* is it below the least? */
    mul t2, t2, a4
    add t3, t3, t2                      /* r += q, if so */
    add t2, t3, a7                      /* r + the bias */
    srli t2, t2, 9
    mul t2, t2, t1                      /* over the step */
    srli t2, t2, 26                     /* high */
    sw t2, 12(a0)                       /* high[3] */
    mul t2, t2, t0
    sub t3, t3, t2                      /* low = r - high * the step */
    sw t3, 12(a1)                       /* low[3] */
    lw t2, 16(a2)                       /* c[4] */
    lw t3, 20(a2)                       /* c[5] */
    add t4, t2, a5
    srai t4, t4, 23                     /* about c[4] / q */
    mul t4, t4, a4
    sub t2, t2, t4                      /* r */
    slt t4, t2, a6                      /* is it below the least? */
    mul t4, t4, a4
    add t2, t2, t4                      /* r += q, if so */
    add t4, t2, a7                      /* r + the bias */
    srli t4, t4, 9
    mul t4, t4, t1                      /* over the step */
    srli t4, t4, 26                     /* high */
    sw t4, 16(a0)                       /* high[4] */
    mul t4, t4, t0
    sub t2, t2, t4                      /* low = r - high * the step */
    sw t2, 16(a1)                       /* low[4] */
    add t2, t3, a5
    srai t2, t2, 23                     /* about c[5] / q */
    mul t2, t2, a4
    sub t3, t3, t2                      /* r */
    slt t2, t3, a6                      /* is it below the least? */
    mul t2, t2, a4
    add t3, t3, t2                      /* r += q, if so */
    add t2, t3, a7                      /* r + the bias */
    srli t2, t2, 9
    mul t2, t2, t1                      /* over the step */
    srli t2, t2, 26                     /* high */
    sw t2, 20(a0)                       /* high[5] */
    mul t2, t2, t0
    sub t3, t3, t2                      /* low = r - high * the step */
    sw t3, 20(a1)                       /* low[5] */
    lw t2, 24(a2)                       /* c[6] */
    lw t3, 28(a2)                       /* c[7] */
    add t4, t2, a5
    srai t4, t4, 23                     /* about c[6] / q */
    mul t4, t4, a4
    sub t2, t2, t4                      /* r */
    slt t4, t2, a6                      /* is it below the least? */
    mul t4, t4, a4
    add t2, t2, t4                      /* r += q, if so */
    add t4, t2, a7                      /* r + the bias */
    srli t4, t4, 9
    mul t4, t4, t1                      /* over the step */
    srli t4, t4, 26                     /* high */
    sw t4, 24(a0)                       /* high[6] */
    mul t4, t4, t0
    sub t2, t2, t4                      /* low = r - high * the step */
    sw t2, 24(a1)                       /* low[6] */
    add t2, t3, a5
    srai t2, t2, 23                     /* about c[7] / q */
    mul t2, t2, a4
    sub t3, t3, t2                      /* r */
    slt t2, t3, a6                      /* is it below the least? */
    mul t2, t2, a4
    add t3, t3, t2                      /* r += q, if so */
    add t2, t3, a7                      /* r + the bias */
    srli t2, t2, 9
    mul t2, t2, t1                      /* over the step */
    srli t2, t2, 26                     /* high */
    sw t2, 28(a0)                       /* high[7] */
    mul t2, t2, t0
    sub t3, t3, t2                      /* low = r - high * the step */
    sw t3, 28(a1)                       /* low[7] */
    addi a0, a0, 32
    addi a1, a1, 32
    addi a2, a2, 32
    bne a2, a3, 1b
    ret
end pqm_dsa_decompose32

/* The contract, from the table:
 * unsigned pqm_dsa_any_reaches(const int32_t *c, size_t count, int32_t bound)
 * Returns 1 if any |c| is `bound` or more, and otherwise 0.
 * In:      |c[i]| < 2^30
 *          count is a multiple of 32 from 32 to 256
 *          1 <= bound < 2^30
 * Out:     0 <= the result <= 1
 * Memory:  reads c[count]
 * Secret:  c
 * Twin:    src/arch/portable/dsa_round.c */
/* |c| reaches the bound just when c + bound - 1 is above 2 (bound - 1), unsigned. a4 gathers the
 * answers.
 * Arguments:  a0 = c, a1 = count, a2 = bound.
 * Destroys a0-a6. Saves no register. No stack. */
function pqm_dsa_any_reaches
    addi a2, a2, -1                     /* bound - 1 */
    slli a3, a2, 1                      /* twice that */
    li a4, 0
    slli a1, a1, 2
    add a1, a1, a0                      /* where a0 ends */
    .balign 4
1:
    lw a5, 0(a0)                        /* c[0] */
    lw a6, 4(a0)                        /* c[1] */
    add a5, a5, a2
    sltu a5, a3, a5                     /* |c[0]| >= bound */
    or a4, a4, a5
    add a6, a6, a2
    sltu a5, a3, a6                     /* |c[1]| >= bound */
    or a4, a4, a5
    lw a5, 8(a0)                        /* c[2] */
    lw a6, 12(a0)                       /* c[3] */
    add a5, a5, a2
    sltu a5, a3, a5                     /* |c[2]| >= bound */
    or a4, a4, a5
    add a6, a6, a2
    sltu a5, a3, a6                     /* |c[3]| >= bound */
    or a4, a4, a5
    lw a5, 16(a0)                       /* c[4] */
    lw a6, 20(a0)                       /* c[5] */
    add a5, a5, a2
    sltu a5, a3, a5                     /* |c[4]| >= bound */
    or a4, a4, a5
    add a6, a6, a2
    sltu a5, a3, a6                     /* |c[5]| >= bound */
    or a4, a4, a5
    lw a5, 24(a0)                       /* c[6] */
    lw a6, 28(a0)                       /* c[7] */
    add a5, a5, a2
    sltu a5, a3, a5                     /* |c[6]| >= bound */
    or a4, a4, a5
    add a6, a6, a2
    sltu a5, a3, a6                     /* |c[7]| >= bound */
    or a4, a4, a5
    lw a5, 32(a0)                       /* c[8] */
    lw a6, 36(a0)                       /* c[9] */
    add a5, a5, a2
    sltu a5, a3, a5                     /* |c[8]| >= bound */
    or a4, a4, a5
    add a6, a6, a2
    sltu a5, a3, a6                     /* |c[9]| >= bound */
    or a4, a4, a5
    lw a5, 40(a0)                       /* c[10] */
    lw a6, 44(a0)                       /* c[11] */
    add a5, a5, a2
    sltu a5, a3, a5                     /* |c[10]| >= bound */
    or a4, a4, a5
    add a6, a6, a2
    sltu a5, a3, a6                     /* |c[11]| >= bound */
    or a4, a4, a5
    lw a5, 48(a0)                       /* c[12] */
    lw a6, 52(a0)                       /* c[13] */
    add a5, a5, a2
    sltu a5, a3, a5                     /* |c[12]| >= bound */
    or a4, a4, a5
    add a6, a6, a2
    sltu a5, a3, a6                     /* |c[13]| >= bound */
    or a4, a4, a5
    lw a5, 56(a0)                       /* c[14] */
    lw a6, 60(a0)                       /* c[15] */
    add a5, a5, a2
    sltu a5, a3, a5                     /* |c[14]| >= bound */
    or a4, a4, a5
    add a6, a6, a2
    sltu a5, a3, a6                     /* |c[15]| >= bound */
    or a4, a4, a5
    addi a0, a0, 64
    bne a0, a1, 1b
    mv a0, a4
    ret
end pqm_dsa_any_reaches

#endif

#endif
