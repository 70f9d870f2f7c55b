/* SPDX-License-Identifier: Apache-2.0 */
/* Written by gen/rv32/dsa_window.py. Edit that, and run `python -m gen`. */
/* clang-format off */
/* The inner loop of ML-DSA's product with a challenge, for dsa_challenge.c.
 *
 * Word n of b is b[n] + 2^16 b[n+128], with both signed, so one addition serves two
 * coefficients. Then 16 words of b X^e are a window of whole words, e places down. Since X^256 =
 * -1, the word 128 places on from (low, high) is (high, -low). Exponents are public, and only
 * they decide a branch or an address. */
#include "../../common/config.h"

#ifdef PQM_DSA_CHALLENGE_BY_RV32
#include "asm.inc"

/* sums[i] = word place + i of b * (the sum of X^e over the exponents), for i below 16. Wherever
 * a window would start below b, `place` and the sums move up by 128 words.
 * In:   b has 128 words and 15 that continue it. The exponents ascend, and the first window, at
 *       place - exponents[0], starts below 128. terms > 0, and terms * |b| < 2^15.
 * Out:  the sums, with no reduction, and in a0 where `place` has moved to.
 * The sums stay in t0-t6, s0-s8.
 * Arguments:  a0 = place, a1 = sums, a2 = b, a3 = exponents, a4 = terms.
 * Destroys a0, a3-a7, t0-t6. Saves s0-s8. 48 bytes of stack. */
function pqm_rv32_sum_window
    addi sp, sp, -48
    .cfi_def_cfa_offset 48
    sw s8, 44(sp)
    sw s7, 40(sp)
    sw s6, 36(sp)
    sw s5, 32(sp)
    sw s4, 28(sp)
    sw s3, 24(sp)
    sw s2, 20(sp)
    sw s1, 16(sp)
    sw s0, 12(sp)
    cfi_saved s8, s7, s6, s5, s4, s3, s2, s1, s0
    slli a4, a4, 1
    add a4, a4, a3                      /* where a3 ends */
    li t0, 0
    li t1, 0
    li t2, 0
    li t3, 0
    li t4, 0
    li t5, 0
    li t6, 0
    li s0, 0
    li s1, 0
    li s2, 0
    li s3, 0
    li s4, 0
    li s5, 0
    li s6, 0
    li s7, 0
    li s8, 0
    .balign 4
1:
    lhu a6, 0(a3)                       /* e */
    addi a3, a3, 2
2:
    bltu a0, a6, 3f
    sub a5, a0, a6
    slli a5, a5, 2
    add a5, a5, a2                      /* the window: word place - e of b */
    lw a6, 0(a5)
    lw a7, 4(a5)
    add t0, t0, a6                      /* sums[0] += its word 0 */
    add t1, t1, a7                      /* sums[1] += its word 1 */
    lw a6, 8(a5)
    lw a7, 12(a5)
    add t2, t2, a6                      /* sums[2] += its word 2 */
    add t3, t3, a7                      /* sums[3] += its word 3 */
    lw a6, 16(a5)
    lw a7, 20(a5)
    add t4, t4, a6                      /* sums[4] += its word 4 */
    add t5, t5, a7                      /* sums[5] += its word 5 */
    lw a6, 24(a5)
    lw a7, 28(a5)
    add t6, t6, a6                      /* sums[6] += its word 6 */
    add s0, s0, a7                      /* sums[7] += its word 7 */
    lw a6, 32(a5)
    lw a7, 36(a5)
    add s1, s1, a6                      /* sums[8] += its word 8 */
    add s2, s2, a7                      /* sums[9] += its word 9 */
    lw a6, 40(a5)
    lw a7, 44(a5)
    add s3, s3, a6                      /* sums[10] += its word 10 */
    add s4, s4, a7                      /* sums[11] += its word 11 */
    lw a6, 48(a5)
    lw a7, 52(a5)
    add s5, s5, a6                      /* sums[12] += its word 12 */
    add s6, s6, a7                      /* sums[13] += its word 13 */
    lw a6, 56(a5)
    lw a7, 60(a5)
    add s7, s7, a6                      /* sums[14] += its word 14 */
    add s8, s8, a7                      /* sums[15] += its word 15 */
    bne a3, a4, 1b
    sw t0, 0(a1)                        /* sums[0] */
    sw t1, 4(a1)                        /* sums[1] */
    sw t2, 8(a1)                        /* sums[2] */
    sw t3, 12(a1)                       /* sums[3] */
    sw t4, 16(a1)                       /* sums[4] */
    sw t5, 20(a1)                       /* sums[5] */
    sw t6, 24(a1)                       /* sums[6] */
    sw s0, 28(a1)                       /* sums[7] */
    sw s1, 32(a1)                       /* sums[8] */
    sw s2, 36(a1)                       /* sums[9] */
    sw s3, 40(a1)                       /* sums[10] */
    sw s4, 44(a1)                       /* sums[11] */
    sw s5, 48(a1)                       /* sums[12] */
    sw s6, 52(a1)                       /* sums[13] */
    sw s7, 56(a1)                       /* sums[14] */
    sw s8, 60(a1)                       /* sums[15] */
    .cfi_remember_state
    lw s8, 44(sp)
    lw s7, 40(sp)
    lw s6, 36(sp)
    lw s5, 32(sp)
    lw s4, 28(sp)
    lw s3, 24(sp)
    lw s2, 20(sp)
    lw s1, 16(sp)
    lw s0, 12(sp)
    cfi_restored s8, s7, s6, s5, s4, s3, s2, s1, s0
    addi sp, sp, 48
    .cfi_def_cfa_offset 0
    ret
    .cfi_restore_state
3:
    /* The window would start below b. place += 128, and (low, high) <- (high, -low). */
    li a5, 32768                        /* 2^15 undoes a negative low half's borrow */
    addi a0, a0, 128
    add a7, t0, a5
    srai a7, a7, 16                     /* high */
    slli t0, t0, 16
    sub t0, a7, t0                      /* sums[0] = high - 2^16 low */
    add a7, t1, a5
    srai a7, a7, 16                     /* high */
    slli t1, t1, 16
    sub t1, a7, t1                      /* sums[1] = high - 2^16 low */
    add a7, t2, a5
    srai a7, a7, 16                     /* high */
    slli t2, t2, 16
    sub t2, a7, t2                      /* sums[2] = high - 2^16 low */
    add a7, t3, a5
    srai a7, a7, 16                     /* high */
    slli t3, t3, 16
    sub t3, a7, t3                      /* sums[3] = high - 2^16 low */
    add a7, t4, a5
    srai a7, a7, 16                     /* high */
    slli t4, t4, 16
    sub t4, a7, t4                      /* sums[4] = high - 2^16 low */
    add a7, t5, a5
    srai a7, a7, 16                     /* high */
    slli t5, t5, 16
    sub t5, a7, t5                      /* sums[5] = high - 2^16 low */
    add a7, t6, a5
    srai a7, a7, 16                     /* high */
    slli t6, t6, 16
    sub t6, a7, t6                      /* sums[6] = high - 2^16 low */
    add a7, s0, a5
    srai a7, a7, 16                     /* high */
    slli s0, s0, 16
    sub s0, a7, s0                      /* sums[7] = high - 2^16 low */
    add a7, s1, a5
    srai a7, a7, 16                     /* high */
    slli s1, s1, 16
    sub s1, a7, s1                      /* sums[8] = high - 2^16 low */
    add a7, s2, a5
    srai a7, a7, 16                     /* high */
    slli s2, s2, 16
    sub s2, a7, s2                      /* sums[9] = high - 2^16 low */
    add a7, s3, a5
    srai a7, a7, 16                     /* high */
    slli s3, s3, 16
    sub s3, a7, s3                      /* sums[10] = high - 2^16 low */
    add a7, s4, a5
    srai a7, a7, 16                     /* high */
    slli s4, s4, 16
    sub s4, a7, s4                      /* sums[11] = high - 2^16 low */
    add a7, s5, a5
    srai a7, a7, 16                     /* high */
    slli s5, s5, 16
    sub s5, a7, s5                      /* sums[12] = high - 2^16 low */
    add a7, s6, a5
    srai a7, a7, 16                     /* high */
    slli s6, s6, 16
    sub s6, a7, s6                      /* sums[13] = high - 2^16 low */
    add a7, s7, a5
    srai a7, a7, 16                     /* high */
    slli s7, s7, 16
    sub s7, a7, s7                      /* sums[14] = high - 2^16 low */
    add a7, s8, a5
    srai a7, a7, 16                     /* high */
    slli s8, s8, 16
    sub s8, a7, s8                      /* sums[15] = high - 2^16 low */
    j 2b
end pqm_rv32_sum_window

#endif
