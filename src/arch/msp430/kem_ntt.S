/* SPDX-License-Identifier: Apache-2.0 */
/* Written by gen/msp430/kem_ntt.py. Edit that, and run `python -m gen`. */
/* clang-format off */
/* ML-KEM's NTT and its inverse (FIPS 203 Algorithms 9 and 10), in three passes. Each turn of a
 * pass takes eight coefficients through two or three layers in registers. A layer is named by
 * the standard's `len`, and zeta[i] is 17^BitRev7(i) mod q, with q = 3329.
 *
 * Plantard's product of a 16-bit x and a constant w takes two multiplications. w is kept as a
 * fraction of q in 32 bits, so the middle word of its product with x is the result as a fraction
 * of q, and multiplying that by q rounds it to the result:
 *
 *     frac(w) = round(2^32 w / q) mod 2^32
 *     f       = RES1 of (x * frac(w)), plus 2, as a signed word
 *     x w     = RES1 of (f * q), modulo q
 *
 * The 2 makes up for the word that is dropped and for the rounding of frac(w).
 *
 * Loading the multiplier's first operand costs as much as a product. So a layer makes all its f,
 * twiddle by twiddle, and then multiplies them all by q. In the notes c[j], f[j] and u[j] are
 * the successive contents of one register, that of coefficient j.
 *
 * The bounds come from running these instructions on intervals (gen/msp430/walk.py).
 *
 * asm.inc explains the multiplier, interrupts, the order of the instructions, the calling
 * convention and the macros. */
#include "../../common/config.h"

#ifdef PQM_MSP430
#include "asm.inc"

/* The contract, from the table:
 * void pqm_kem_forward_ntt(int16_t c[256])
 * FIPS 203 Algorithm 9, in place.
 * In:      |c[i]| <= 3328 (NTT_IN)
 * Out:     c is right modulo q
 *          |c[i]| <= 15000 (NTT_OUT)
 * Memory:  reads c; writes c
 * Secret:  c
 * Twin:    src/arch/portable/kem_ntt.c */
/* Lines 8 to 10 of Algorithm 9 are done in place, with the twiddle negated:
 *
 *     u = -zeta c[j+len], which is the standard's -t
 *     c[j] -= u
 *     c[j+len] = 2u + c[j], which is the old c[j] - t
 *
 * Only the products are reduced.
 *
 * In:        r12 = c.
 * Holds:     r4-r11 = eight coefficients,
 *            r12 = &c[n],
 *            r13 = the next twiddle's address,
 *            r14 = &RES1,
 *            r15 = q.
 * Saves:     r4-r10.
 * Destroys:  r11-r15, the flags, the multiplier.
 * Stack:     26 bytes, return addresses included. */
routine pqm_kem_forward_ntt_far
    save r4, r10
    mov #pqm_kem_forward_ntt_twiddles, r13
    mov #RES1, r14
    mov #3329, r15                      /* q */
    sub #4, sp                          /* room to count turns and blocks */
    cfi_grown 4
    push sr                             /* keep the caller's GIE, and mask interrupts */
    cfi_grown 2
    dint
    nop                                 /* DINT takes effect one instruction late */

    /* The pass for len = 128, 64, 32. n goes from 0 to 31.
     * r4-r11 = c[n], c[n+32], c[n+64], c[n+96], c[n+128], c[n+160], c[n+192], c[n+224] */
    mov #32, 2(sp)                      /* turns left */
1:
    /* len = 128: the products. */
    mov #0x3a4a, &MPYS32L               /* factor: frac(-zeta[1]) */
    mov #0x7b0a, &MPYS32H
    mov 256(r12), &OP2                  /* c[n+128] * factor */
    mov #2, r8                          /* f[n+128] = 2 */
    mov @r12, r4                        /* meanwhile, load c[n] */
    add @r14, r8                        /* f[n+128] += RES1 */
    mov 320(r12), &OP2                  /* c[n+160] * factor */
    mov #2, r9                          /* f[n+160] = 2 */
    mov #2, r10                         /* meanwhile, f[n+192] = 2 */
    mov #2, r11                         /* meanwhile, f[n+224] = 2 */
    add @r14, r9                        /* f[n+160] += RES1 */
    mov 384(r12), &OP2                  /* c[n+192] * factor */
    mov 64(r12), r5                     /* meanwhile, load c[n+32] */
    add @r14, r10                       /* f[n+192] += RES1 */
    mov 448(r12), &OP2                  /* c[n+224] * factor */
    mov 128(r12), r6                    /* meanwhile, load c[n+64] */
    add @r14, r11                       /* f[n+224] += RES1 */
    mov r15, &MPYS                      /* factor: q */
    mov r8, &OP2                        /* f[n+128] * q */
    mov 192(r12), r7                    /* meanwhile, load c[n+96] */
    mov @r14, r8                        /* u[n+128] = -zeta[1] * c[n+128] mod q */
    mov r9, &OP2                        /* f[n+160] * q */
    sub r8, r4                          /* meanwhile, len 128: c[n] -= u[n+128] */
    mov @r14, r9                        /* u[n+160] = -zeta[1] * c[n+160] mod q */
    mov r10, &OP2                       /* f[n+192] * q */
    rla r8                              /* meanwhile, len 128: u[n+128] *= 2 */
    mov @r14, r10                       /* u[n+192] = -zeta[1] * c[n+192] mod q */
    mov r11, &OP2                       /* f[n+224] * q */
    add r4, r8                          /* meanwhile, len 128: c[n+128] = u[n+128] + c[n] */
    mov @r14, r11                       /* u[n+224] = -zeta[1] * c[n+224] mod q */
    /* len = 64: the products. */
    mov #0x1b9b, &MPYS32L               /* factor: frac(-zeta[2]) */
    mov #0x3999, &MPYS32H
    sub r10, r6                         /* len 128: c[n+64] -= u[n+192] */
    mov r6, &OP2                        /* c[n+64] * factor */
    rla r10                             /* len 128: u[n+192] *= 2 */
    add r6, r10                         /* len 128: c[n+192] = u[n+192] + c[n+64] */
    mov #2, r6                          /* f[n+64] = 2 */
    add @r14, r6                        /* f[n+64] += RES1 */
    sub r11, r7                         /* len 128: c[n+96] -= u[n+224] */
    mov r7, &OP2                        /* c[n+96] * factor */
    rla r11                             /* len 128: u[n+224] *= 2 */
    add r7, r11                         /* len 128: c[n+224] = u[n+224] + c[n+96] */
    mov #2, r7                          /* f[n+96] = 2 */
    add @r14, r7                        /* f[n+96] += RES1 */
    mov #0x74a8, &MPYS32L               /* factor: frac(-zeta[3]) */
    mov #0x313, &MPYS32H
    mov r10, &OP2                       /* c[n+192] * factor */
    mov #2, r10                         /* f[n+192] = 2 */
    sub r9, r5                          /* meanwhile, len 128: c[n+32] -= u[n+160] */
    rla r9                              /* meanwhile, len 128: u[n+160] *= 2 */
    add @r14, r10                       /* f[n+192] += RES1 */
    mov r11, &OP2                       /* c[n+224] * factor */
    mov #2, r11                         /* f[n+224] = 2 */
    add r5, r9                          /* meanwhile, len 128: c[n+160] = u[n+160] + c[n+32] */
    add &RES1, r11                      /* f[n+224] += RES1 */
    mov r15, &MPYS                      /* factor: q */
    mov r6, &OP2                        /* f[n+64] * q */
    mov &RES1, r6                       /* u[n+64] = -zeta[2] * c[n+64] mod q */
    mov r7, &OP2                        /* f[n+96] * q */
    sub r6, r4                          /* meanwhile, len 64: c[n] -= u[n+64] */
    mov @r14, r7                        /* u[n+96] = -zeta[2] * c[n+96] mod q */
    mov r10, &OP2                       /* f[n+192] * q */
    rla r6                              /* meanwhile, len 64: u[n+64] *= 2 */
    mov @r14, r10                       /* u[n+192] = -zeta[3] * c[n+192] mod q */
    mov r11, &OP2                       /* f[n+224] * q */
    add r4, r6                          /* meanwhile, len 64: c[n+64] = u[n+64] + c[n] */
    mov @r14, r11                       /* u[n+224] = -zeta[3] * c[n+224] mod q */
    /* len = 32: the products. */
    mov #0x8d30, &MPYS32L               /* factor: frac(-zeta[4]) */
    mov #0x34d4, &MPYS32H
    sub r7, r5                          /* len 64: c[n+32] -= u[n+96] */
    mov r5, &OP2                        /* c[n+32] * factor */
    rla r7                              /* len 64: u[n+96] *= 2 */
    add r5, r7                          /* len 64: c[n+96] = u[n+96] + c[n+32] */
    mov #2, r5                          /* f[n+32] = 2 */
    add @r14, r5                        /* f[n+32] += RES1 */
    mov #0x92a6, &MPYS32L               /* factor: frac(-zeta[5]) */
    mov #0xcf8d, &MPYS32H
    mov r7, &OP2                        /* c[n+96] * factor */
    mov #2, r7                          /* f[n+96] = 2 */
    sub r10, r8                         /* meanwhile, len 64: c[n+128] -= u[n+192] */
    rla r10                             /* meanwhile, len 64: u[n+192] *= 2 */
    add @r14, r7                        /* f[n+96] += RES1 */
    mov #0xe9ee, &MPYS32L               /* factor: frac(-zeta[6]) */
    mov #0x6e1e, &MPYS32H
    sub r11, r9                         /* len 64: c[n+160] -= u[n+224] */
    mov r9, &OP2                        /* c[n+160] * factor */
    rla r11                             /* len 64: u[n+224] *= 2 */
    add r9, r11                         /* len 64: c[n+224] = u[n+224] + c[n+160] */
    mov #2, r9                          /* f[n+160] = 2 */
    add @r14, r9                        /* f[n+160] += RES1 */
    mov #0xf077, &MPYS32L               /* factor: frac(-zeta[7]) */
    mov #0xbec9, &MPYS32H
    mov r11, &OP2                       /* c[n+224] * factor */
    mov #2, r11                         /* f[n+224] = 2 */
    add r8, r10                         /* meanwhile, len 64: c[n+192] = u[n+192] + c[n+128] */
    add &RES1, r11                      /* f[n+224] += RES1 */
    mov r15, &MPYS                      /* factor: q */
    mov r5, &OP2                        /* f[n+32] * q */
    mov &RES1, r5                       /* u[n+32] = -zeta[4] * c[n+32] mod q */
    mov r7, &OP2                        /* f[n+96] * q */
    sub r5, r4                          /* meanwhile, len 32: c[n] -= u[n+32] */
    mov @r14, r7                        /* u[n+96] = -zeta[5] * c[n+96] mod q */
    mov r9, &OP2                        /* f[n+160] * q */
    rla r5                              /* meanwhile, len 32: u[n+32] *= 2 */
    mov @r14, r9                        /* u[n+160] = -zeta[6] * c[n+160] mod q */
    mov r11, &OP2                       /* f[n+224] * q */
    add r4, r5                          /* meanwhile, len 32: c[n+32] = u[n+32] + c[n] */
    mov @r14, r11                       /* u[n+224] = -zeta[7] * c[n+224] mod q */
    sub r7, r6                          /* len 32: c[n+64] -= u[n+96] */
    rla r7                              /* len 32: u[n+96] *= 2 */
    add r6, r7                          /* len 32: c[n+96] = u[n+96] + c[n+64] */
    sub r9, r8                          /* len 32: c[n+128] -= u[n+160] */
    rla r9                              /* len 32: u[n+160] *= 2 */
    add r8, r9                          /* len 32: c[n+160] = u[n+160] + c[n+128] */
    sub r11, r10                        /* len 32: c[n+192] -= u[n+224] */
    rla r11                             /* len 32: u[n+224] *= 2 */
    add r10, r11                        /* len 32: c[n+224] = u[n+224] + c[n+192] */
    mov r4, 0(r12)                      /* store c[n] */
    mov r5, 64(r12)                     /* store c[n+32] */
    mov r6, 128(r12)                    /* store c[n+64] */
    mov r7, 192(r12)                    /* store c[n+96] */
    mov r8, 256(r12)                    /* store c[n+128] */
    mov r9, 320(r12)                    /* store c[n+160] */
    mov r10, 384(r12)                   /* store c[n+192] */
    mov r11, 448(r12)                   /* store c[n+224] */
    add #2, r12                         /* n += 1 */
    mov @sp, sr                         /* let interrupts in: the multiplier is free */
    dec 2(sp)
    dint                                /* mask them again, after the next instruction */
    jnz 1b
    sub #64, r12                        /* n = 0 */
    /* After len = 128, 64, 32: |c| <= 8327. */

    /* The pass for len = 16, 8. In block k, from 0 to 7, n goes from 32k to 32k + 6.
     * r4-r11 = c[n], c[n+1], c[n+8], c[n+9], c[n+16], c[n+17], c[n+24], c[n+25] */
    mov #8, 4(sp)                       /* blocks left */
2:
    mov #4, 2(sp)                       /* turns left */
1:
    /* len = 16: the products. */
    move_next r13, MPYS32L              /* factor: frac(-zeta[8+k]) */
    move_next r13, MPYS32H
    mov 32(r12), &OP2                   /* c[n+16] * factor */
    mov #2, r8                          /* f[n+16] = 2 */
    mov @r12, r4                        /* meanwhile, load c[n] */
    add @r14, r8                        /* f[n+16] += RES1 */
    mov 34(r12), &OP2                   /* c[n+17] * factor */
    mov #2, r9                          /* f[n+17] = 2 */
    mov #2, r10                         /* meanwhile, f[n+24] = 2 */
    mov #2, r11                         /* meanwhile, f[n+25] = 2 */
    add @r14, r9                        /* f[n+17] += RES1 */
    mov 48(r12), &OP2                   /* c[n+24] * factor */
    mov 2(r12), r5                      /* meanwhile, load c[n+1] */
    add @r14, r10                       /* f[n+24] += RES1 */
    mov 50(r12), &OP2                   /* c[n+25] * factor */
    mov 16(r12), r6                     /* meanwhile, load c[n+8] */
    add @r14, r11                       /* f[n+25] += RES1 */
    mov r15, &MPYS                      /* factor: q */
    mov r8, &OP2                        /* f[n+16] * q */
    mov 18(r12), r7                     /* meanwhile, load c[n+9] */
    mov @r14, r8                        /* u[n+16] = -zeta[8+k] * c[n+16] mod q */
    mov r9, &OP2                        /* f[n+17] * q */
    sub r8, r4                          /* meanwhile, len 16: c[n] -= u[n+16] */
    mov @r14, r9                        /* u[n+17] = -zeta[8+k] * c[n+17] mod q */
    mov r10, &OP2                       /* f[n+24] * q */
    rla r8                              /* meanwhile, len 16: u[n+16] *= 2 */
    mov @r14, r10                       /* u[n+24] = -zeta[8+k] * c[n+24] mod q */
    mov r11, &OP2                       /* f[n+25] * q */
    add r4, r8                          /* meanwhile, len 16: c[n+16] = u[n+16] + c[n] */
    mov @r14, r11                       /* u[n+25] = -zeta[8+k] * c[n+25] mod q */
    /* len = 8: the products. */
    move_next r13, MPYS32L              /* factor: frac(-zeta[16+2k]) */
    move_next r13, MPYS32H
    sub r10, r6                         /* len 16: c[n+8] -= u[n+24] */
    mov r6, &OP2                        /* c[n+8] * factor */
    rla r10                             /* len 16: u[n+24] *= 2 */
    add r6, r10                         /* len 16: c[n+24] = u[n+24] + c[n+8] */
    mov #2, r6                          /* f[n+8] = 2 */
    add @r14, r6                        /* f[n+8] += RES1 */
    sub r11, r7                         /* len 16: c[n+9] -= u[n+25] */
    mov r7, &OP2                        /* c[n+9] * factor */
    rla r11                             /* len 16: u[n+25] *= 2 */
    add r7, r11                         /* len 16: c[n+25] = u[n+25] + c[n+9] */
    mov #2, r7                          /* f[n+9] = 2 */
    add @r14, r7                        /* f[n+9] += RES1 */
    move_next r13, MPYS32L              /* factor: frac(-zeta[17+2k]) */
    move_next r13, MPYS32H
    mov r10, &OP2                       /* c[n+24] * factor */
    mov #2, r10                         /* f[n+24] = 2 */
    sub r9, r5                          /* meanwhile, len 16: c[n+1] -= u[n+17] */
    rla r9                              /* meanwhile, len 16: u[n+17] *= 2 */
    add @r14, r10                       /* f[n+24] += RES1 */
    mov r11, &OP2                       /* c[n+25] * factor */
    mov #2, r11                         /* f[n+25] = 2 */
    add r5, r9                          /* meanwhile, len 16: c[n+17] = u[n+17] + c[n+1] */
    add &RES1, r11                      /* f[n+25] += RES1 */
    mov r15, &MPYS                      /* factor: q */
    mov r6, &OP2                        /* f[n+8] * q */
    mov &RES1, r6                       /* u[n+8] = -zeta[16+2k] * c[n+8] mod q */
    mov r7, &OP2                        /* f[n+9] * q */
    sub r6, r4                          /* meanwhile, len 8: c[n] -= u[n+8] */
    mov @r14, r7                        /* u[n+9] = -zeta[16+2k] * c[n+9] mod q */
    mov r10, &OP2                       /* f[n+24] * q */
    rla r6                              /* meanwhile, len 8: u[n+8] *= 2 */
    mov @r14, r10                       /* u[n+24] = -zeta[17+2k] * c[n+24] mod q */
    mov r11, &OP2                       /* f[n+25] * q */
    add r4, r6                          /* meanwhile, len 8: c[n+8] = u[n+8] + c[n] */
    mov @r14, r11                       /* u[n+25] = -zeta[17+2k] * c[n+25] mod q */
    sub r7, r5                          /* len 8: c[n+1] -= u[n+9] */
    rla r7                              /* len 8: u[n+9] *= 2 */
    add r5, r7                          /* len 8: c[n+9] = u[n+9] + c[n+1] */
    sub r10, r8                         /* len 8: c[n+16] -= u[n+24] */
    rla r10                             /* len 8: u[n+24] *= 2 */
    add r8, r10                         /* len 8: c[n+24] = u[n+24] + c[n+16] */
    sub r11, r9                         /* len 8: c[n+17] -= u[n+25] */
    rla r11                             /* len 8: u[n+25] *= 2 */
    add r9, r11                         /* len 8: c[n+25] = u[n+25] + c[n+17] */
    mov r4, 0(r12)                      /* store c[n] */
    mov r5, 2(r12)                      /* store c[n+1] */
    mov r6, 16(r12)                     /* store c[n+8] */
    mov r7, 18(r12)                     /* store c[n+9] */
    mov r8, 32(r12)                     /* store c[n+16] */
    mov r9, 34(r12)                     /* store c[n+17] */
    mov r10, 48(r12)                    /* store c[n+24] */
    mov r11, 50(r12)                    /* store c[n+25] */
    add #4, r12                         /* n += 2 */
    sub #12, r13                        /* back to this block's twiddles */
    mov @sp, sr                         /* let interrupts in: the multiplier is free */
    dec 2(sp)
    dint                                /* mask them again, after the next instruction */
    jnz 1b
    add #48, r12                        /* the next block, */
    add #12, r13                        /* and its twiddles */
    dec 4(sp)
    jnz 2b
    sub #512, r12                       /* n = 0 */
    /* After len = 16, 8: |c| <= 11659. */

    /* The pass for len = 4, 2. In block k, from 0 to 31, n = 8k.
     * r4-r11 = c[n], c[n+1], c[n+2], c[n+3], c[n+4], c[n+5], c[n+6], c[n+7] */
    mov #32, 2(sp)                      /* turns left */
1:
    /* len = 4: the products. */
    move_next r13, MPYS32L              /* factor: frac(-zeta[32+k]) */
    move_next r13, MPYS32H
    mov 8(r12), &OP2                    /* c[n+4] * factor */
    mov #2, r8                          /* f[n+4] = 2 */
    mov @r12, r4                        /* meanwhile, load c[n] */
    add @r14, r8                        /* f[n+4] += RES1 */
    mov 10(r12), &OP2                   /* c[n+5] * factor */
    mov #2, r9                          /* f[n+5] = 2 */
    mov #2, r10                         /* meanwhile, f[n+6] = 2 */
    mov #2, r11                         /* meanwhile, f[n+7] = 2 */
    add @r14, r9                        /* f[n+5] += RES1 */
    mov 12(r12), &OP2                   /* c[n+6] * factor */
    mov 2(r12), r5                      /* meanwhile, load c[n+1] */
    add @r14, r10                       /* f[n+6] += RES1 */
    mov 14(r12), &OP2                   /* c[n+7] * factor */
    mov 4(r12), r6                      /* meanwhile, load c[n+2] */
    add @r14, r11                       /* f[n+7] += RES1 */
    mov r15, &MPYS                      /* factor: q */
    mov r8, &OP2                        /* f[n+4] * q */
    mov 6(r12), r7                      /* meanwhile, load c[n+3] */
    mov @r14, r8                        /* u[n+4] = -zeta[32+k] * c[n+4] mod q */
    mov r9, &OP2                        /* f[n+5] * q */
    sub r8, r4                          /* meanwhile, len 4: c[n] -= u[n+4] */
    mov @r14, r9                        /* u[n+5] = -zeta[32+k] * c[n+5] mod q */
    mov r10, &OP2                       /* f[n+6] * q */
    rla r8                              /* meanwhile, len 4: u[n+4] *= 2 */
    mov @r14, r10                       /* u[n+6] = -zeta[32+k] * c[n+6] mod q */
    mov r11, &OP2                       /* f[n+7] * q */
    add r4, r8                          /* meanwhile, len 4: c[n+4] = u[n+4] + c[n] */
    mov @r14, r11                       /* u[n+7] = -zeta[32+k] * c[n+7] mod q */
    /* len = 2: the products. */
    move_next r13, MPYS32L              /* factor: frac(-zeta[64+2k]) */
    move_next r13, MPYS32H
    sub r10, r6                         /* len 4: c[n+2] -= u[n+6] */
    mov r6, &OP2                        /* c[n+2] * factor */
    rla r10                             /* len 4: u[n+6] *= 2 */
    add r6, r10                         /* len 4: c[n+6] = u[n+6] + c[n+2] */
    mov #2, r6                          /* f[n+2] = 2 */
    add @r14, r6                        /* f[n+2] += RES1 */
    sub r11, r7                         /* len 4: c[n+3] -= u[n+7] */
    mov r7, &OP2                        /* c[n+3] * factor */
    rla r11                             /* len 4: u[n+7] *= 2 */
    add r7, r11                         /* len 4: c[n+7] = u[n+7] + c[n+3] */
    mov #2, r7                          /* f[n+3] = 2 */
    add @r14, r7                        /* f[n+3] += RES1 */
    move_next r13, MPYS32L              /* factor: frac(-zeta[65+2k]) */
    move_next r13, MPYS32H
    mov r10, &OP2                       /* c[n+6] * factor */
    mov #2, r10                         /* f[n+6] = 2 */
    sub r9, r5                          /* meanwhile, len 4: c[n+1] -= u[n+5] */
    rla r9                              /* meanwhile, len 4: u[n+5] *= 2 */
    add @r14, r10                       /* f[n+6] += RES1 */
    mov r11, &OP2                       /* c[n+7] * factor */
    mov #2, r11                         /* f[n+7] = 2 */
    add r5, r9                          /* meanwhile, len 4: c[n+5] = u[n+5] + c[n+1] */
    add &RES1, r11                      /* f[n+7] += RES1 */
    mov r15, &MPYS                      /* factor: q */
    mov r6, &OP2                        /* f[n+2] * q */
    mov &RES1, r6                       /* u[n+2] = -zeta[64+2k] * c[n+2] mod q */
    mov r7, &OP2                        /* f[n+3] * q */
    sub r6, r4                          /* meanwhile, len 2: c[n] -= u[n+2] */
    mov @r14, r7                        /* u[n+3] = -zeta[64+2k] * c[n+3] mod q */
    mov r10, &OP2                       /* f[n+6] * q */
    rla r6                              /* meanwhile, len 2: u[n+2] *= 2 */
    mov @r14, r10                       /* u[n+6] = -zeta[65+2k] * c[n+6] mod q */
    mov r11, &OP2                       /* f[n+7] * q */
    add r4, r6                          /* meanwhile, len 2: c[n+2] = u[n+2] + c[n] */
    mov @r14, r11                       /* u[n+7] = -zeta[65+2k] * c[n+7] mod q */
    sub r7, r5                          /* len 2: c[n+1] -= u[n+3] */
    rla r7                              /* len 2: u[n+3] *= 2 */
    add r5, r7                          /* len 2: c[n+3] = u[n+3] + c[n+1] */
    sub r10, r8                         /* len 2: c[n+4] -= u[n+6] */
    rla r10                             /* len 2: u[n+6] *= 2 */
    add r8, r10                         /* len 2: c[n+6] = u[n+6] + c[n+4] */
    sub r11, r9                         /* len 2: c[n+5] -= u[n+7] */
    rla r11                             /* len 2: u[n+7] *= 2 */
    add r9, r11                         /* len 2: c[n+7] = u[n+7] + c[n+5] */
    mov r4, 0(r12)                      /* store c[n] */
    mov r5, 2(r12)                      /* store c[n+1] */
    mov r6, 4(r12)                      /* store c[n+2] */
    mov r7, 6(r12)                      /* store c[n+3] */
    mov r8, 8(r12)                      /* store c[n+4] */
    mov r9, 10(r12)                     /* store c[n+5] */
    mov r10, 12(r12)                    /* store c[n+6] */
    mov r11, 14(r12)                    /* store c[n+7] */
    add #16, r12                        /* the next block */
    mov @sp, sr                         /* let interrupts in: the multiplier is free */
    dec 2(sp)
    dint                                /* mask them again, after the next instruction */
    jnz 1b
    sub #512, r12                       /* n = 0 */
    /* After len = 4, 2: |c| <= 14991. */
    pop sr                              /* interrupts are as the caller had them */
    cfi_grown -2
    add #4, sp
    cfi_grown -4
    restore r4, r10
    return_far
end pqm_kem_forward_ntt_far
entry pqm_kem_forward_ntt

/* frac(w) of each twiddle w that differs between blocks, low word first. The passes follow one
 * another, and each has these for its block k = 0, then for k = 1, and so on:
 *   8 blocks for len = 16, 8: -zeta[8+k], -zeta[16+2k], -zeta[17+2k]
 *   32 blocks for len = 4, 2: -zeta[32+k], -zeta[64+2k], -zeta[65+2k] */
table pqm_kem_forward_ntt_twiddles
    .word 0xd26, 0xae55, 0xd3f0, 0xe93c, 0x65e4, 0x43d3, 0xd02b, 0x6c6d, 0xebb3, 0x9907
    .word 0xe28c, 0x8e7e, 0x86bb, 0xf128, 0x3fc0, 0x15c3, 0x8fe1, 0xfbb1, 0xf201, 0xc2b5
    .word 0x7b32, 0x53be, 0x9ff, 0x997e, 0xb606, 0x29c1, 0x345e, 0x9257, 0xb1cb, 0x5ef8
    .word 0x5c6f, 0x54e, 0xc7b6, 0xd6db, 0xd13f, 0x225f, 0x715a, 0xd43e, 0x7694, 0x47fa
    .word 0xe065, 0x229a, 0x8f1c, 0x79bb, 0xfc4, 0x6833, 0x78cf, 0xc0dd, 0xa1f4, 0xe9c6
    .word 0x54d2, 0xfeb1, 0xdeef, 0x2bad, 0xcddc, 0xe68b, 0xd552, 0xd32a, 0xbf2c, 0x344a
    .word 0x2a73, 0x5d8, 0x6034, 0x821d, 0xbd05, 0xc866, 0xb1f2, 0x78f6, 0x88ce, 0x500d
    .word 0xf7ed, 0xab68, 0x636f, 0xa3f3, 0xdf8c, 0x93a5, 0xd2dc, 0x334a, 0x8d58, 0x4ed2
    .word 0xf264, 0x3b0, 0x1212, 0xee15, 0x15b0, 0x50e6, 0x1661, 0xc5dd, 0x2360, 0x5a34
    .word 0x76bc, 0x61f8, 0x86f6, 0x1825, 0x80e2, 0x1574, 0xd852, 0xce03, 0x12eb, 0x7d0a
    .word 0xc42c, 0x8109, 0x9d, 0x67f8, 0xa6df, 0x2986, 0xb4e, 0x766d, 0x189c, 0x3ec0
    .word 0x3bc0, 0x71f7, 0x8df5, 0xb6ca, 0x3337, 0xcf66, 0x2e4b, 0x8fa6, 0xa9f3, 0x315e
    .word 0x7c6d, 0x23ae, 0x7a45, 0xb7ca, 0xce7a, 0x4e83, 0x595c, 0xfd76, 0x430f, 0x4498
    .word 0xe529, 0x485c, 0xf650, 0x9a7d, 0xdfdb, 0xc7a1, 0xe6b3, 0x4c48, 0x8f09, 0x6cbc
    .word 0xbff, 0xeb64, 0x5c4, 0xceb5, 0x4198, 0x4dab, 0xc12c, 0x8630, 0xaba4, 0x4f48
    .word 0x6ec, 0x91a6, 0xd1a1, 0x635a, 0xd117, 0x861, 0x14d7, 0xc1f1, 0x9a57, 0xe329
    .word 0x62d1, 0x3bfb, 0xc02c, 0xdd3d, 0x70a9, 0x5f47, 0xe278, 0x817f, 0xf7c6, 0x916a
    .word 0x5d6f, 0xae41, 0xa75, 0xe778, 0x6d46, 0x2373, 0xa256, 0x2ac1, 0x66a9, 0xc5c9
    .word 0x12ff, 0x8a09, 0x4336, 0x5e96, 0xef15, 0xd4db, 0x4922, 0x4749, 0x5b48, 0x425d
    .word 0x7f94, 0x3885, 0x1e9b, 0x3472, 0x5b20, 0x285f, 0x75a8, 0xac06, 0xb619, 0x36c0
    .word 0x6247, 0xe102, 0xc2f1, 0xb119, 0x73f7, 0x8e1c, 0x741e, 0xa81a, 0x41ac, 0x5aaa
    .word 0x37c1, 0xce2b, 0x42e7, 0x2a9a, 0xdb3e, 0xbbdd, 0xdd8c, 0x41bf, 0x84e, 0x7b94
    .word 0x17af, 0xa2cc, 0x51e6, 0x10d7, 0xb368, 0x6fe3, 0xb3cb, 0xb0de, 0xcbf0, 0xa1a4
    .word 0xb654, 0x5dbd, 0x7046, 0x1e4c, 0x620c, 0xba05, 0x8af5, 0xbbf1, 0x82cf, 0x5a5b

/* The contract, from the table:
 * void pqm_kem_inverse_ntt(int16_t c[256])
 * FIPS 203 Algorithm 10, in place.
 * In:      |c[i]| <= 7920 (INTT_IN)
 * Out:     c is right modulo q
 *          |c[i]| <= 27000 (INTT_OUT)
 * Memory:  reads c; writes c
 * Secret:  c
 * Twin:    src/arch/portable/kem_ntt.c */
/* Lines 8 to 10 of Algorithm 10 are done in place:
 *
 *     c[j+len] -= c[j]
 *     c[j] = 2 c[j] + c[j+len], which is the sum of the old two
 *     c[j+len] *= zeta
 *
 * Line 14's factor of 1/128 is folded into the twiddles of the first two layers, so that each
 * coefficient meets it once. The one in four that no twiddle has reached by then is multiplied
 * by 1/128 itself. After the layer with len = 32, the one in eight that has been a sum three
 * times running is reduced, by a product with 1.
 *
 * In:        r12 = c.
 * Holds:     r4-r11 = eight coefficients,
 *            r12 = &c[n],
 *            r13 = the next twiddle's address,
 *            r14 = &RES1,
 *            r15 = q.
 * Saves:     r4-r10.
 * Destroys:  r11-r15, the flags, the multiplier.
 * Stack:     26 bytes, return addresses included. */
routine pqm_kem_inverse_ntt_far
    save r4, r10
    mov #pqm_kem_inverse_ntt_twiddles, r13
    mov #RES1, r14
    mov #3329, r15                      /* q */
    sub #4, sp                          /* room to count turns and blocks */
    cfi_grown 4
    push sr                             /* keep the caller's GIE, and mask interrupts */
    cfi_grown 2
    dint
    nop                                 /* DINT takes effect one instruction late */

    /* The pass for len = 2, 4. In block k, from 0 to 31, n = 8k.
     * r4-r11 = c[n], c[n+1], c[n+2], c[n+3], c[n+4], c[n+5], c[n+6], c[n+7] */
    mov #32, 2(sp)                      /* turns left */
1:
    /* len = 2: the products. */
    move_next r13, MPYS32L              /* factor: frac(zeta[127-2k]/128) */
    move_next r13, MPYS32H
    mov 4(r12), r6                      /* load c[n+2] */
    mov @r12, r4                        /* load c[n] */
    sub r4, r6                          /* len 2: c[n+2] -= c[n] */
    mov r6, &OP2                        /* c[n+2] * factor */
    rla r4                              /* len 2: c[n] *= 2 */
    add r6, r4                          /* len 2: c[n] += c[n+2] */
    mov #2, r6                          /* f[n+2] = 2 */
    add @r14, r6                        /* f[n+2] += RES1 */
    mov 6(r12), r7                      /* load c[n+3] */
    mov 2(r12), r5                      /* load c[n+1] */
    sub r5, r7                          /* len 2: c[n+3] -= c[n+1] */
    mov r7, &OP2                        /* c[n+3] * factor */
    rla r5                              /* len 2: c[n+1] *= 2 */
    add r7, r5                          /* len 2: c[n+1] += c[n+3] */
    mov #2, r7                          /* f[n+3] = 2 */
    add @r14, r7                        /* f[n+3] += RES1 */
    move_next r13, MPYS32L              /* factor: frac(zeta[126-2k]/128) */
    move_next r13, MPYS32H
    mov 12(r12), r10                    /* load c[n+6] */
    mov 8(r12), r8                      /* load c[n+4] */
    sub r8, r10                         /* len 2: c[n+6] -= c[n+4] */
    mov r10, &OP2                       /* c[n+6] * factor */
    rla r8                              /* len 2: c[n+4] *= 2 */
    add r10, r8                         /* len 2: c[n+4] += c[n+6] */
    mov #2, r10                         /* f[n+6] = 2 */
    add @r14, r10                       /* f[n+6] += RES1 */
    mov 14(r12), r11                    /* load c[n+7] */
    mov 10(r12), r9                     /* load c[n+5] */
    sub r9, r11                         /* len 2: c[n+7] -= c[n+5] */
    mov r11, &OP2                       /* c[n+7] * factor */
    rla r9                              /* len 2: c[n+5] *= 2 */
    add r11, r9                         /* len 2: c[n+5] += c[n+7] */
    mov #2, r11                         /* f[n+7] = 2 */
    add @r14, r11                       /* f[n+7] += RES1 */
    mov r15, &MPYS                      /* factor: q */
    mov r6, &OP2                        /* f[n+2] * q */
    sub r4, r8                          /* meanwhile, len 4: c[n+4] -= c[n] */
    mov @r14, r6                        /* c[n+2] = zeta[127-2k]/128 * c[n+2] mod q */
    mov r7, &OP2                        /* f[n+3] * q */
    rla r4                              /* meanwhile, len 4: c[n] *= 2 */
    mov @r14, r7                        /* c[n+3] = zeta[127-2k]/128 * c[n+3] mod q */
    mov r10, &OP2                       /* f[n+6] * q */
    add r8, r4                          /* meanwhile, len 4: c[n] += c[n+4] */
    mov @r14, r10                       /* c[n+6] = zeta[126-2k]/128 * c[n+6] mod q */
    mov r11, &OP2                       /* f[n+7] * q */
    sub r5, r9                          /* meanwhile, len 4: c[n+5] -= c[n+1] */
    mov @r14, r11                       /* c[n+7] = zeta[126-2k]/128 * c[n+7] mod q */
    /* len = 4: the products. */
    mov #0x275f, &MPYS32L               /* factor: frac(1/128) */
    mov #0xfe00, &MPYS32H
    mov r4, &OP2                        /* c[n] * factor */
    mov #2, r4                          /* f[n] = 2 */
    rla r5                              /* meanwhile, len 4: c[n+1] *= 2 */
    add r9, r5                          /* meanwhile, len 4: c[n+1] += c[n+5] */
    add @r14, r4                        /* f[n] += RES1 */
    mov r5, &OP2                        /* c[n+1] * factor */
    mov #2, r5                          /* f[n+1] = 2 */
    sub r6, r10                         /* meanwhile, len 4: c[n+6] -= c[n+2] */
    rla r6                              /* meanwhile, len 4: c[n+2] *= 2 */
    add @r14, r5                        /* f[n+1] += RES1 */
    move_next r13, MPYS32L              /* factor: frac(zeta[63-k]/128) */
    move_next r13, MPYS32H
    mov r8, &OP2                        /* c[n+4] * factor */
    mov #2, r8                          /* f[n+4] = 2 */
    add r10, r6                         /* meanwhile, len 4: c[n+2] += c[n+6] */
    sub r7, r11                         /* meanwhile, len 4: c[n+7] -= c[n+3] */
    add @r14, r8                        /* f[n+4] += RES1 */
    mov r9, &OP2                        /* c[n+5] * factor */
    mov #2, r9                          /* f[n+5] = 2 */
    rla r7                              /* meanwhile, len 4: c[n+3] *= 2 */
    add r11, r7                         /* meanwhile, len 4: c[n+3] += c[n+7] */
    add @r14, r9                        /* f[n+5] += RES1 */
    move_next r13, MPYS32L              /* factor: frac(zeta[63-k]) */
    move_next r13, MPYS32H
    mov r10, &OP2                       /* c[n+6] * factor */
    mov #2, r10                         /* f[n+6] = 2 */
    mov r6, 4(r12)                      /* meanwhile, store c[n+2] */
    add @r14, r10                       /* f[n+6] += RES1 */
    mov r11, &OP2                       /* c[n+7] * factor */
    mov #2, r11                         /* f[n+7] = 2 */
    mov r7, 6(r12)                      /* meanwhile, store c[n+3] */
    add @r14, r11                       /* f[n+7] += RES1 */
    mov r15, &MPYS                      /* factor: q */
    mov r4, &OP2                        /* f[n] * q */
    mov &RES1, r4                       /* c[n] = 1/128 * c[n] mod q */
    mov r5, &OP2                        /* f[n+1] * q */
    mov r4, 0(r12)                      /* meanwhile, store c[n] */
    mov @r14, r5                        /* c[n+1] = 1/128 * c[n+1] mod q */
    mov r8, &OP2                        /* f[n+4] * q */
    mov r5, 2(r12)                      /* meanwhile, store c[n+1] */
    mov @r14, r8                        /* c[n+4] = zeta[63-k]/128 * c[n+4] mod q */
    mov r9, &OP2                        /* f[n+5] * q */
    mov r8, 8(r12)                      /* meanwhile, store c[n+4] */
    mov @r14, r9                        /* c[n+5] = zeta[63-k]/128 * c[n+5] mod q */
    mov r10, &OP2                       /* f[n+6] * q */
    mov r9, 10(r12)                     /* meanwhile, store c[n+5] */
    mov @r14, r10                       /* c[n+6] = zeta[63-k] * c[n+6] mod q */
    mov r11, &OP2                       /* f[n+7] * q */
    mov r10, 12(r12)                    /* meanwhile, store c[n+6] */
    mov @r14, r11                       /* c[n+7] = zeta[63-k] * c[n+7] mod q */
    mov r11, 14(r12)                    /* store c[n+7] */
    add #16, r12                        /* the next block */
    mov @sp, sr                         /* let interrupts in: the multiplier is free */
    dec 2(sp)
    dint                                /* mask them again, after the next instruction */
    jnz 1b
    sub #512, r12                       /* n = 0 */
    /* After len = 2, 4: |c| <= 3331. */

    /* The pass for len = 8, 16, 32. In block k, from 0 to 3, n goes from 64k to 64k + 7.
     * r4-r11 = c[n], c[n+8], c[n+16], c[n+24], c[n+32], c[n+40], c[n+48], c[n+56] */
    mov #4, 4(sp)                       /* blocks left */
2:
    mov #8, 2(sp)                       /* turns left */
1:
    /* len = 8: the products. */
    move_next r13, MPYS32L              /* factor: frac(zeta[31-4k]) */
    move_next r13, MPYS32H
    mov 16(r12), r5                     /* load c[n+8] */
    mov @r12, r4                        /* load c[n] */
    sub r4, r5                          /* len 8: c[n+8] -= c[n] */
    mov r5, &OP2                        /* c[n+8] * factor */
    rla r4                              /* len 8: c[n] *= 2 */
    add r5, r4                          /* len 8: c[n] += c[n+8] */
    mov #2, r5                          /* f[n+8] = 2 */
    add @r14, r5                        /* f[n+8] += RES1 */
    move_next r13, MPYS32L              /* factor: frac(zeta[30-4k]) */
    move_next r13, MPYS32H
    mov 48(r12), r7                     /* load c[n+24] */
    mov 32(r12), r6                     /* load c[n+16] */
    sub r6, r7                          /* len 8: c[n+24] -= c[n+16] */
    mov r7, &OP2                        /* c[n+24] * factor */
    rla r6                              /* len 8: c[n+16] *= 2 */
    add r7, r6                          /* len 8: c[n+16] += c[n+24] */
    mov #2, r7                          /* f[n+24] = 2 */
    add @r14, r7                        /* f[n+24] += RES1 */
    move_next r13, MPYS32L              /* factor: frac(zeta[29-4k]) */
    move_next r13, MPYS32H
    mov 80(r12), r9                     /* load c[n+40] */
    mov 64(r12), r8                     /* load c[n+32] */
    sub r8, r9                          /* len 8: c[n+40] -= c[n+32] */
    mov r9, &OP2                        /* c[n+40] * factor */
    rla r8                              /* len 8: c[n+32] *= 2 */
    add r9, r8                          /* len 8: c[n+32] += c[n+40] */
    mov #2, r9                          /* f[n+40] = 2 */
    add @r14, r9                        /* f[n+40] += RES1 */
    move_next r13, MPYS32L              /* factor: frac(zeta[28-4k]) */
    move_next r13, MPYS32H
    mov 112(r12), r11                   /* load c[n+56] */
    mov 96(r12), r10                    /* load c[n+48] */
    sub r10, r11                        /* len 8: c[n+56] -= c[n+48] */
    mov r11, &OP2                       /* c[n+56] * factor */
    rla r10                             /* len 8: c[n+48] *= 2 */
    add r11, r10                        /* len 8: c[n+48] += c[n+56] */
    mov #2, r11                         /* f[n+56] = 2 */
    add @r14, r11                       /* f[n+56] += RES1 */
    mov r15, &MPYS                      /* factor: q */
    mov r5, &OP2                        /* f[n+8] * q */
    sub r4, r6                          /* meanwhile, len 16: c[n+16] -= c[n] */
    mov @r14, r5                        /* c[n+8] = zeta[31-4k] * c[n+8] mod q */
    mov r7, &OP2                        /* f[n+24] * q */
    rla r4                              /* meanwhile, len 16: c[n] *= 2 */
    mov @r14, r7                        /* c[n+24] = zeta[30-4k] * c[n+24] mod q */
    mov r9, &OP2                        /* f[n+40] * q */
    add r6, r4                          /* meanwhile, len 16: c[n] += c[n+16] */
    mov @r14, r9                        /* c[n+40] = zeta[29-4k] * c[n+40] mod q */
    mov r11, &OP2                       /* f[n+56] * q */
    sub r5, r7                          /* meanwhile, len 16: c[n+24] -= c[n+8] */
    mov @r14, r11                       /* c[n+56] = zeta[28-4k] * c[n+56] mod q */
    /* len = 16: the products. */
    move_next r13, MPYS32L              /* factor: frac(zeta[15-2k]) */
    move_next r13, MPYS32H
    mov r6, &OP2                        /* c[n+16] * factor */
    mov #2, r6                          /* f[n+16] = 2 */
    rla r5                              /* meanwhile, len 16: c[n+8] *= 2 */
    add r7, r5                          /* meanwhile, len 16: c[n+8] += c[n+24] */
    add @r14, r6                        /* f[n+16] += RES1 */
    mov r7, &OP2                        /* c[n+24] * factor */
    mov #2, r7                          /* f[n+24] = 2 */
    sub r8, r10                         /* meanwhile, len 16: c[n+48] -= c[n+32] */
    rla r8                              /* meanwhile, len 16: c[n+32] *= 2 */
    add @r14, r7                        /* f[n+24] += RES1 */
    move_next r13, MPYS32L              /* factor: frac(zeta[14-2k]) */
    move_next r13, MPYS32H
    mov r10, &OP2                       /* c[n+48] * factor */
    add r10, r8                         /* len 16: c[n+32] += c[n+48] */
    mov #2, r10                         /* f[n+48] = 2 */
    sub r9, r11                         /* meanwhile, len 16: c[n+56] -= c[n+40] */
    add @r14, r10                       /* f[n+48] += RES1 */
    mov r11, &OP2                       /* c[n+56] * factor */
    rla r9                              /* len 16: c[n+40] *= 2 */
    add r11, r9                         /* len 16: c[n+40] += c[n+56] */
    mov #2, r11                         /* f[n+56] = 2 */
    add @r14, r11                       /* f[n+56] += RES1 */
    mov r15, &MPYS                      /* factor: q */
    mov r6, &OP2                        /* f[n+16] * q */
    sub r4, r8                          /* meanwhile, len 32: c[n+32] -= c[n] */
    mov @r14, r6                        /* c[n+16] = zeta[15-2k] * c[n+16] mod q */
    mov r7, &OP2                        /* f[n+24] * q */
    rla r4                              /* meanwhile, len 32: c[n] *= 2 */
    mov @r14, r7                        /* c[n+24] = zeta[15-2k] * c[n+24] mod q */
    mov r10, &OP2                       /* f[n+48] * q */
    add r8, r4                          /* meanwhile, len 32: c[n] += c[n+32] */
    mov @r14, r10                       /* c[n+48] = zeta[14-2k] * c[n+48] mod q */
    mov r11, &OP2                       /* f[n+56] * q */
    sub r5, r9                          /* meanwhile, len 32: c[n+40] -= c[n+8] */
    mov @r14, r11                       /* c[n+56] = zeta[14-2k] * c[n+56] mod q */
    /* len = 32: the products. */
    mov #0xafb7, &MPYS32L               /* factor: frac(1) */
    mov #0x13, &MPYS32H
    mov r4, &OP2                        /* c[n] * factor */
    mov #2, r4                          /* f[n] = 2 */
    rla r5                              /* meanwhile, len 32: c[n+8] *= 2 */
    add r9, r5                          /* meanwhile, len 32: c[n+8] += c[n+40] */
    add @r14, r4                        /* f[n] += RES1 */
    move_next r13, MPYS32L              /* factor: frac(zeta[7-k]) */
    move_next r13, MPYS32H
    mov r8, &OP2                        /* c[n+32] * factor */
    mov #2, r8                          /* f[n+32] = 2 */
    sub r6, r10                         /* meanwhile, len 32: c[n+48] -= c[n+16] */
    rla r6                              /* meanwhile, len 32: c[n+16] *= 2 */
    add @r14, r8                        /* f[n+32] += RES1 */
    mov r9, &OP2                        /* c[n+40] * factor */
    mov #2, r9                          /* f[n+40] = 2 */
    add r10, r6                         /* meanwhile, len 32: c[n+16] += c[n+48] */
    sub r7, r11                         /* meanwhile, len 32: c[n+56] -= c[n+24] */
    add @r14, r9                        /* f[n+40] += RES1 */
    mov r10, &OP2                       /* c[n+48] * factor */
    mov #2, r10                         /* f[n+48] = 2 */
    rla r7                              /* meanwhile, len 32: c[n+24] *= 2 */
    add r11, r7                         /* meanwhile, len 32: c[n+24] += c[n+56] */
    add @r14, r10                       /* f[n+48] += RES1 */
    mov r11, &OP2                       /* c[n+56] * factor */
    mov #2, r11                         /* f[n+56] = 2 */
    mov r5, 16(r12)                     /* meanwhile, store c[n+8] */
    add @r14, r11                       /* f[n+56] += RES1 */
    mov r15, &MPYS                      /* factor: q */
    mov r4, &OP2                        /* f[n] * q */
    mov r6, 32(r12)                     /* meanwhile, store c[n+16] */
    mov @r14, r4                        /* c[n] = 1 * c[n] mod q */
    mov r8, &OP2                        /* f[n+32] * q */
    mov r4, 0(r12)                      /* meanwhile, store c[n] */
    mov @r14, r8                        /* c[n+32] = zeta[7-k] * c[n+32] mod q */
    mov r9, &OP2                        /* f[n+40] * q */
    mov r7, 48(r12)                     /* meanwhile, store c[n+24] */
    mov @r14, r9                        /* c[n+40] = zeta[7-k] * c[n+40] mod q */
    mov r10, &OP2                       /* f[n+48] * q */
    mov r8, 64(r12)                     /* meanwhile, store c[n+32] */
    mov @r14, r10                       /* c[n+48] = zeta[7-k] * c[n+48] mod q */
    mov r11, &OP2                       /* f[n+56] * q */
    mov r9, 80(r12)                     /* meanwhile, store c[n+40] */
    mov @r14, r11                       /* c[n+56] = zeta[7-k] * c[n+56] mod q */
    mov r10, 96(r12)                    /* store c[n+48] */
    mov r11, 112(r12)                   /* store c[n+56] */
    add #2, r12                         /* n += 1 */
    sub #28, r13                        /* back to this block's twiddles */
    mov @sp, sr                         /* let interrupts in: the multiplier is free */
    dec 2(sp)
    dint                                /* mask them again, after the next instruction */
    jnz 1b
    add #112, r12                       /* the next block, */
    add #28, r13                        /* and its twiddles */
    dec 4(sp)
    jnz 2b
    sub #512, r12                       /* n = 0 */
    /* After len = 8, 16, 32: |c| <= 6663. */

    /* The pass for len = 64, 128. n goes from 0 to 62.
     * r4-r11 = c[n], c[n+1], c[n+64], c[n+65], c[n+128], c[n+129], c[n+192], c[n+193] */
    mov #32, 2(sp)                      /* turns left */
1:
    /* len = 64: the products. */
    mov #0x8b58, &MPYS32L               /* factor: frac(zeta[3]) */
    mov #0xfcec, &MPYS32H
    mov 128(r12), r6                    /* load c[n+64] */
    mov @r12, r4                        /* load c[n] */
    sub r4, r6                          /* len 64: c[n+64] -= c[n] */
    mov r6, &OP2                        /* c[n+64] * factor */
    rla r4                              /* len 64: c[n] *= 2 */
    add r6, r4                          /* len 64: c[n] += c[n+64] */
    mov #2, r6                          /* f[n+64] = 2 */
    add @r14, r6                        /* f[n+64] += RES1 */
    mov 130(r12), r7                    /* load c[n+65] */
    mov 2(r12), r5                      /* load c[n+1] */
    sub r5, r7                          /* len 64: c[n+65] -= c[n+1] */
    mov r7, &OP2                        /* c[n+65] * factor */
    rla r5                              /* len 64: c[n+1] *= 2 */
    add r7, r5                          /* len 64: c[n+1] += c[n+65] */
    mov #2, r7                          /* f[n+65] = 2 */
    add @r14, r7                        /* f[n+65] += RES1 */
    mov #0xe465, &MPYS32L               /* factor: frac(zeta[2]) */
    mov #0xc666, &MPYS32H
    mov 384(r12), r10                   /* load c[n+192] */
    mov 256(r12), r8                    /* load c[n+128] */
    sub r8, r10                         /* len 64: c[n+192] -= c[n+128] */
    mov r10, &OP2                       /* c[n+192] * factor */
    rla r8                              /* len 64: c[n+128] *= 2 */
    add r10, r8                         /* len 64: c[n+128] += c[n+192] */
    mov #2, r10                         /* f[n+192] = 2 */
    add @r14, r10                       /* f[n+192] += RES1 */
    mov 386(r12), r11                   /* load c[n+193] */
    mov 258(r12), r9                    /* load c[n+129] */
    sub r9, r11                         /* len 64: c[n+193] -= c[n+129] */
    mov r11, &OP2                       /* c[n+193] * factor */
    rla r9                              /* len 64: c[n+129] *= 2 */
    add r11, r9                         /* len 64: c[n+129] += c[n+193] */
    mov #2, r11                         /* f[n+193] = 2 */
    add @r14, r11                       /* f[n+193] += RES1 */
    mov r15, &MPYS                      /* factor: q */
    mov r6, &OP2                        /* f[n+64] * q */
    sub r4, r8                          /* meanwhile, len 128: c[n+128] -= c[n] */
    mov @r14, r6                        /* c[n+64] = zeta[3] * c[n+64] mod q */
    mov r7, &OP2                        /* f[n+65] * q */
    rla r4                              /* meanwhile, len 128: c[n] *= 2 */
    mov @r14, r7                        /* c[n+65] = zeta[3] * c[n+65] mod q */
    mov r10, &OP2                       /* f[n+192] * q */
    add r8, r4                          /* meanwhile, len 128: c[n] += c[n+128] */
    mov @r14, r10                       /* c[n+192] = zeta[2] * c[n+192] mod q */
    mov r11, &OP2                       /* f[n+193] * q */
    sub r5, r9                          /* meanwhile, len 128: c[n+129] -= c[n+1] */
    mov @r14, r11                       /* c[n+193] = zeta[2] * c[n+193] mod q */
    /* len = 128: the products. */
    mov #0xc5b6, &MPYS32L               /* factor: frac(zeta[1]) */
    mov #0x84f5, &MPYS32H
    mov r8, &OP2                        /* c[n+128] * factor */
    mov #2, r8                          /* f[n+128] = 2 */
    rla r5                              /* meanwhile, len 128: c[n+1] *= 2 */
    add r9, r5                          /* meanwhile, len 128: c[n+1] += c[n+129] */
    add @r14, r8                        /* f[n+128] += RES1 */
    mov r9, &OP2                        /* c[n+129] * factor */
    mov #2, r9                          /* f[n+129] = 2 */
    sub r6, r10                         /* meanwhile, len 128: c[n+192] -= c[n+64] */
    rla r6                              /* meanwhile, len 128: c[n+64] *= 2 */
    add @r14, r9                        /* f[n+129] += RES1 */
    mov r10, &OP2                       /* c[n+192] * factor */
    add r10, r6                         /* len 128: c[n+64] += c[n+192] */
    mov #2, r10                         /* f[n+192] = 2 */
    sub r7, r11                         /* meanwhile, len 128: c[n+193] -= c[n+65] */
    add @r14, r10                       /* f[n+192] += RES1 */
    mov r11, &OP2                       /* c[n+193] * factor */
    rla r7                              /* len 128: c[n+65] *= 2 */
    add r11, r7                         /* len 128: c[n+65] += c[n+193] */
    mov #2, r11                         /* f[n+193] = 2 */
    add @r14, r11                       /* f[n+193] += RES1 */
    mov r15, &MPYS                      /* factor: q */
    mov r8, &OP2                        /* f[n+128] * q */
    mov r4, 0(r12)                      /* meanwhile, store c[n] */
    mov @r14, r8                        /* c[n+128] = zeta[1] * c[n+128] mod q */
    mov r9, &OP2                        /* f[n+129] * q */
    mov r5, 2(r12)                      /* meanwhile, store c[n+1] */
    mov @r14, r9                        /* c[n+129] = zeta[1] * c[n+129] mod q */
    mov r10, &OP2                       /* f[n+192] * q */
    mov r6, 128(r12)                    /* meanwhile, store c[n+64] */
    mov @r14, r10                       /* c[n+192] = zeta[1] * c[n+192] mod q */
    mov r11, &OP2                       /* f[n+193] * q */
    mov r7, 130(r12)                    /* meanwhile, store c[n+65] */
    mov @r14, r11                       /* c[n+193] = zeta[1] * c[n+193] mod q */
    mov r8, 256(r12)                    /* store c[n+128] */
    mov r9, 258(r12)                    /* store c[n+129] */
    mov r10, 384(r12)                   /* store c[n+192] */
    mov r11, 386(r12)                   /* store c[n+193] */
    add #4, r12                         /* n += 2 */
    mov @sp, sr                         /* let interrupts in: the multiplier is free */
    dec 2(sp)
    dint                                /* mask them again, after the next instruction */
    jnz 1b
    sub #128, r12                       /* n = 0 */
    /* After len = 64, 128: |c| <= 26652. */
    pop sr                              /* interrupts are as the caller had them */
    cfi_grown -2
    add #4, sp
    cfi_grown -4
    restore r4, r10
    return_far
end pqm_kem_inverse_ntt_far
entry pqm_kem_inverse_ntt

/* frac(w) of each twiddle w that differs between blocks, low word first. The passes follow one
 * another, and each has these for its block k = 0, then for k = 1, and so on:
 *   32 blocks for len = 2, 4: zeta[127-2k]/128, zeta[126-2k]/128, zeta[63-k]/128, zeta[63-k]
 *   4 blocks for len = 8, 16, 32: zeta[31-4k], zeta[30-4k], zeta[29-4k], zeta[28-4k],
 *   zeta[15-2k], zeta[14-2k], zeta[7-k] */
table pqm_kem_inverse_ntt_twiddles
    .word 0x48fa, 0x2d4b, 0x1cea, 0x1688, 0xf53c, 0xe48b, 0x9df4, 0x45fa, 0x671f, 0x13c3
    .word 0x8493, 0x8544, 0xb668, 0x6abc, 0x3410, 0x5e5b, 0x4298, 0xf69e, 0x3899, 0x5d20
    .word 0x515c, 0xb5de, 0xae1a, 0xef28, 0x67d1, 0x88ba, 0xd7ef, 0x8d08, 0x8045, 0xad7c
    .word 0x2274, 0xbe40, 0x444a, 0x1488, 0xcb7a, 0x53aa, 0xa990, 0xf063, 0xc83f, 0x31d4
    .word 0xab7d, 0x354a, 0xcb18, 0x12af, 0xc718, 0x6ee3, 0x8c09, 0x71e3, 0xcc7a, 0xfc9d
    .word 0xfb3b, 0xda3d, 0x7e94, 0x8f92, 0x49e7, 0xc93f, 0xf315, 0x78a7, 0x414a, 0x19af
    .word 0x1bc3, 0x5397, 0xe165, 0xcb8d, 0xf501, 0xbd8e, 0x4549, 0xbd7b, 0x6d6e, 0x3d71
    .word 0xb6de, 0xb8b6, 0x4822, 0x9e56, 0xd37a, 0x9b42, 0xedda, 0x4eb, 0xed01, 0x75f6
    .word 0x6d33, 0x1674, 0x7cbb, 0x57aa, 0x1925, 0x99b9, 0x92ba, 0xdc8c, 0xfeb, 0x8231
    .word 0x7d45, 0xb2a3, 0x2a10, 0xc4dd, 0x83a, 0x6e95, 0x3b, 0x26fd, 0x711f, 0xad41
    .word 0x8480, 0x7845, 0x3fd4, 0x22c2, 0x93a, 0x1788, 0xaccb, 0x1239, 0x1dd6, 0xb27c
    .word 0xeb29, 0x3e0e, 0x3c5e, 0xd9ef, 0x4a5d, 0x1739, 0xb3f2, 0xcadc, 0xf914, 0x6e59
    .word 0x6ea9, 0xd61, 0x9e7e, 0xa0f3, 0xa97d, 0xe364, 0xbe68, 0xb254, 0x95f4, 0xfe62
    .word 0x37e8, 0xe829, 0x86e2, 0xb26, 0x70f7, 0x9343, 0x6e33, 0xbf67, 0xbc40, 0x4670
    .word 0x413, 0xb0cb, 0x9b0, 0x6582, 0x4636, 0x596f, 0xcf7a, 0xf776, 0x134d, 0xbe05
    .word 0xa6a4, 0x289, 0xf863, 0xf962, 0x6b0b, 0xaa90, 0xa307, 0x9fb8, 0x8393, 0xdc51
    .word 0x42ac, 0x39d, 0xb3a3, 0x96e0, 0x339a, 0x1061, 0xccc9, 0x3099, 0x6ae4, 0x9092
    .word 0x1188, 0x931c, 0x7fcf, 0x5f82, 0xe764, 0xc13f, 0x25e9, 0x713, 0xf2b2, 0x37ac
    .word 0xfff, 0x8f30, 0xff63, 0x9807, 0xec78, 0x1afd, 0xebda, 0xb305, 0xf84f, 0xec63
    .word 0x27ae, 0x31fc, 0x16fe, 0x2dd5, 0xb4f2, 0x73cf, 0xf13, 0xf33c, 0x8944, 0x9e07
    .word 0x97b9, 0x294b, 0x45d3, 0x1874, 0x33d5, 0x375e, 0xea50, 0xaf19, 0xd5dc, 0x2e23
    .word 0x9e1b, 0x5ff8, 0x5ae5, 0x162, 0x72a8, 0xb12d, 0x6a5a, 0x3599, 0xb441, 0xfed8
    .word 0x1939, 0xa6b8, 0x9c91, 0x5c0c, 0x2e10, 0x68a9, 0xe4ee, 0x215f, 0x129c, 0x490e
    .word 0x4e0e, 0x8709, 0x3286, 0x5a6f, 0xc540, 0x36fb, 0x4fab, 0x97f4, 0xd58d, 0xfa27
    .word 0x6a82, 0x4f97, 0xaa55, 0x7259, 0xe864, 0x6a32, 0x3224, 0x1974, 0xa442, 0x6fa8
    .word 0x9d56, 0xde02, 0x72bc, 0xbe2c, 0x5e0c, 0x1639, 0x8731, 0x3f22, 0xf03c, 0x97cc
    .word 0x1f9b, 0xdd65, 0x896c, 0xb805, 0x70e4, 0x8644, 0x8ea6, 0x2bc1, 0xf89, 0x4136
    .word 0x2ec1, 0xdda0, 0x384a, 0x2924, 0x4e35, 0xa107, 0xcba2, 0x6da8, 0xa391, 0xfab1
    .word 0x49fa, 0xd63e, 0x1612, 0x91e1, 0xf601, 0x6681, 0x84ce, 0xac41, 0x701f, 0x44e
    .word 0xc040, 0xea3c, 0xdff, 0x3d4a, 0x7945, 0xed7, 0x6d5a, 0x3072, 0x1d74, 0x7181
    .word 0x144d, 0x66f8, 0x9a1c, 0xbc2c, 0x2c10, 0x16c3, 0x2fd5, 0x9392, 0xf2da, 0x51aa
    .word 0x72d0, 0xcb2b

#endif
