/* SPDX-License-Identifier: Apache-2.0 */
/* Written by gen/msp430/dsa_ntt.py. Edit that, and run `python -m gen`. */
/* clang-format off */
/* ML-DSA's NTT and its inverse (FIPS 204 Algorithms 41 and 42), in four passes. Each turn of a
 * pass takes four coefficients through two layers in registers. A layer is named by the
 * standard's `len`, and zetas[m] is 1753^BitRev8(m) mod q, with q = 8380417.
 *
 * The product of x and a twiddle w is Shoup's. The tables hold w and w' = round(2^32 w / q):
 *
 *     k   = (x * w') >> 32
 *     x w = x * w + k * -q, modulo q, which the low 32 bits hold
 *
 * x stays in the multiplier for both of its products, and the sum is made there too. k is
 * rounded down, so a product lies between about 0 and q, and not around 0.
 *
 * Throughout, r4-r11 hold four coefficients, low word first, and r12 = &c[n] as a turn starts.
 * It moves on when it is read as @r12+, and the offsets that follow allow for that. r13 reads
 * the results, and points at RES2 between products. r14 walks the twiddles, and r15 is the low
 * word of -q, whose high word is the constant 0xff80. A coefficient's k and its product take
 * over its registers.
 *
 * The bounds come from running these instructions on intervals (gen/msp430/walk.py).
 *
 * asm.inc explains the multiplier, interrupts, the order of the instructions, the calling
 * convention and the macros. */
#include "../../common/config.h"

#ifdef PQM_MSP430
#include "asm.inc"

/* The last six layers of Algorithm 41 (len = 32 down to 1), in place, on one quarter of a
 * polynomial. Lines 12 to 14 are done in the two coefficients' own registers, which change
 * places:
 *
 *     t = zetas[m] c[j+len]
 *     c[j+len] = c[j] - t
 *     c[j] = 2t + c[j+len], which is the old c[j] + t
 *
 * Products are not centred on 0. So of each four results, the one that gained two products loses
 * q, and the one that lost two gains q.
 *
 * In:        r12 = the quarter's 64 coefficients, as the pass for len = 128, 64 leaves them or
 *            with |c| <= 16800000; r14 = the quarter's twiddles in dsa_twiddles.
 * Out:       r12 is as it was, and r14 = the next quarter's twiddles. The last pass gives the
 *            bound.
 * Destroys:  r4-r15, the flags, the multiplier.
 * Stack:     10 bytes, return addresses included. */
routine pqm_dsa_quarter_passes
    mov #RES2, r13
    mov #0x1fff, r15                    /* the low word of -q */
    sub #4, sp                          /* room to count turns and blocks */
    cfi_grown 4
    push sr                             /* keep the caller's GIE, and mask interrupts */
    cfi_grown 2
    dint
    nop                                 /* DINT takes effect one instruction late */

    /* The pass for len = 32, 16, in blocks of 64 coefficients. n runs over the first quarter of
     * each, and m = floor((256 + n) / 64), with n counted from the start of the polynomial. */
    mov #16, 2(sp)                      /* turns left */
1:
    /* t[n+48] = zetas[m] * c[n+48] mod q. */
    mov 192(r12), &MPYS32L              /* factor: c[n+48] */
    mov 194(r12), &MPYS32H
    move_next r14, OP2L                 /* c[n+48] * w' */
    move_next r14, OP2H
    mov @r12+, r4                       /* meanwhile, load c[n] */
    mov @r12+, r5                       /* meanwhile, load c[n] (continued) */
    mov @r13+, r10                      /* k = RES3:RES2 */
    mov @r13+, r11
    move_next r14, OP2L                 /* c[n+48] * w */
    move_next r14, OP2H
    sub #8, r13                         /* meanwhile, point at RES0 */
    mov 60(r12), r6                     /* meanwhile, load c[n+16] */
    mov r10, &MACS32L                   /* factor: k */
    mov r11, &MACS32H
    mov r15, &OP2L                      /* + k * -q */
    mov #0xff80, &OP2H
    mov @r13+, r10                      /* is t[n+48] */
    mov @r13+, r11
    /* t[n+32] = zetas[m] * c[n+32] mod q. */
    mov 124(r12), &MPYS32L              /* factor: c[n+32] */
    mov 126(r12), &MPYS32H
    sub #8, r14                         /* point at zetas[m] */
    move_next r14, OP2L                 /* c[n+32] * w' */
    move_next r14, OP2H
    mov 62(r12), r7                     /* meanwhile, load c[n+16] (continued) */
    sub r10, r6                         /* meanwhile, len 32: c[n+48] = c[n+16] - t[n+48] */
    subc r11, r7
    mov @r13+, r8                       /* k = RES3:RES2 */
    mov @r13+, r9
    move_next r14, OP2L                 /* c[n+32] * w */
    move_next r14, OP2H
    sub #8, r13                         /* meanwhile, point at RES0 */
    add r10, r10                        /* meanwhile, len 32: t[n+48] *= 2 */
    addc r11, r11
    add r6, r10                         /* meanwhile, len 32: c[n+16] = t[n+48] + c[n+48] */
    addc r7, r11
    mov r8, &MACS32L                    /* factor: k */
    mov r9, &MACS32H
    mov r15, &OP2L                      /* + k * -q */
    mov #0xff80, &OP2H
    mov @r13+, r8                       /* is t[n+32] */
    mov @r13+, r9
    /* t[n+16] = zetas[2m] * c[n+16] mod q. */
    mov r10, &MPYS32L                   /* factor: c[n+16] */
    mov r11, &MPYS32H
    move_next r14, OP2L                 /* c[n+16] * w' */
    move_next r14, OP2H
    sub r8, r4                          /* meanwhile, len 32: c[n+32] = c[n] - t[n+32] */
    subc r9, r5
    add r8, r8                          /* meanwhile, len 32: t[n+32] *= 2 */
    addc r9, r9
    mov @r13+, r10                      /* k = RES3:RES2 */
    mov @r13+, r11
    move_next r14, OP2L                 /* c[n+16] * w */
    move_next r14, OP2H
    add r4, r8                          /* meanwhile, len 32: c[n] = t[n+32] + c[n+32] */
    addc r5, r9
    sub #8, r13                         /* meanwhile, point at RES0 */
    nop                                 /* the product is not finished, and no work is free */
    mov r10, &MACS32L                   /* factor: k */
    mov r11, &MACS32H
    mov r15, &OP2L                      /* + k * -q */
    mov #0xff80, &OP2H
    mov @r13+, r10                      /* is t[n+16] */
    mov @r13+, r11
    /* t[n+48] = zetas[2m+1] * c[n+48] mod q. */
    mov r6, &MPYS32L                    /* factor: c[n+48] */
    mov r7, &MPYS32H
    move_next r14, OP2L                 /* c[n+48] * w' */
    move_next r14, OP2H
    sub r10, r8                         /* meanwhile, len 16: c[n+16] = c[n] - t[n+16] */
    subc r11, r9
    add r10, r10                        /* meanwhile, len 16: t[n+16] *= 2 */
    addc r11, r11
    mov @r13+, r6                       /* k = RES3:RES2 */
    mov @r13+, r7
    move_next r14, OP2L                 /* c[n+48] * w */
    move_next r14, OP2H
    sub #8, r13                         /* meanwhile, point at RES0 */
    add r8, r10                         /* meanwhile, len 16: c[n] = t[n+16] + c[n+16] */
    addc r9, r11
    add r15, r10                        /* meanwhile, c[n] -= q */
    addc #0xff80, r11
    mov r6, &MACS32L                    /* factor: k */
    mov r7, &MACS32H
    mov r15, &OP2L                      /* + k * -q */
    mov #0xff80, &OP2H
    mov @r13+, r6                       /* is t[n+48] */
    mov @r13+, r7
    sub r6, r4                          /* len 16: c[n+48] = c[n+32] - t[n+48] */
    subc r7, r5
    add r6, r6                          /* len 16: t[n+48] *= 2 */
    addc r7, r7
    add r4, r6                          /* len 16: c[n+32] = t[n+48] + c[n+48] */
    addc r5, r7
    sub r15, r4                         /* c[n+48] += q */
    subc #0xff80, r5
    mov r10, -4(r12)                    /* store c[n] */
    mov r11, -2(r12)
    mov r8, 60(r12)                     /* store c[n+16] */
    mov r9, 62(r12)
    mov r6, 124(r12)                    /* store c[n+32] */
    mov r7, 126(r12)
    mov r4, 188(r12)                    /* store c[n+48] */
    mov r5, 190(r12)
    sub #24, r14                        /* back to this block's twiddles */
    mov @sp, sr                         /* let interrupts in: the multiplier is free */
    dec 2(sp)
    dint                                /* mask them again, after the next instruction */
    jnz 1b
    add #192, r12                       /* the next block */
    add #24, r14                        /* the next block's twiddles */
    sub #256, r12                       /* back by 64 coefficients */
    /* After len = 32, 16: |c| <= 25682690. */

    /* The pass for len = 8, 4, in blocks of 16 coefficients. n runs over the first quarter of
     * each, and m = floor((256 + n) / 16), with n counted from the start of the polynomial. */
    mov #4, 4(sp)                       /* blocks left */
2:
    mov #4, 2(sp)                       /* turns left */
1:
    /* t[n+12] = zetas[m] * c[n+12] mod q. */
    mov 48(r12), &MPYS32L               /* factor: c[n+12] */
    mov 50(r12), &MPYS32H
    move_next r14, OP2L                 /* c[n+12] * w' */
    move_next r14, OP2H
    mov @r12+, r4                       /* meanwhile, load c[n] */
    mov @r12+, r5                       /* meanwhile, load c[n] (continued) */
    mov @r13+, r10                      /* k = RES3:RES2 */
    mov @r13+, r11
    move_next r14, OP2L                 /* c[n+12] * w */
    move_next r14, OP2H
    sub #8, r13                         /* meanwhile, point at RES0 */
    mov 12(r12), r6                     /* meanwhile, load c[n+4] */
    mov r10, &MACS32L                   /* factor: k */
    mov r11, &MACS32H
    mov r15, &OP2L                      /* + k * -q */
    mov #0xff80, &OP2H
    mov @r13+, r10                      /* is t[n+12] */
    mov @r13+, r11
    /* t[n+8] = zetas[m] * c[n+8] mod q. */
    mov 28(r12), &MPYS32L               /* factor: c[n+8] */
    mov 30(r12), &MPYS32H
    sub #8, r14                         /* point at zetas[m] */
    move_next r14, OP2L                 /* c[n+8] * w' */
    move_next r14, OP2H
    mov 14(r12), r7                     /* meanwhile, load c[n+4] (continued) */
    sub r10, r6                         /* meanwhile, len 8: c[n+12] = c[n+4] - t[n+12] */
    subc r11, r7
    mov @r13+, r8                       /* k = RES3:RES2 */
    mov @r13+, r9
    move_next r14, OP2L                 /* c[n+8] * w */
    move_next r14, OP2H
    sub #8, r13                         /* meanwhile, point at RES0 */
    add r10, r10                        /* meanwhile, len 8: t[n+12] *= 2 */
    addc r11, r11
    add r6, r10                         /* meanwhile, len 8: c[n+4] = t[n+12] + c[n+12] */
    addc r7, r11
    mov r8, &MACS32L                    /* factor: k */
    mov r9, &MACS32H
    mov r15, &OP2L                      /* + k * -q */
    mov #0xff80, &OP2H
    mov @r13+, r8                       /* is t[n+8] */
    mov @r13+, r9
    /* t[n+4] = zetas[2m] * c[n+4] mod q. */
    mov r10, &MPYS32L                   /* factor: c[n+4] */
    mov r11, &MPYS32H
    move_next r14, OP2L                 /* c[n+4] * w' */
    move_next r14, OP2H
    sub r8, r4                          /* meanwhile, len 8: c[n+8] = c[n] - t[n+8] */
    subc r9, r5
    add r8, r8                          /* meanwhile, len 8: t[n+8] *= 2 */
    addc r9, r9
    mov @r13+, r10                      /* k = RES3:RES2 */
    mov @r13+, r11
    move_next r14, OP2L                 /* c[n+4] * w */
    move_next r14, OP2H
    add r4, r8                          /* meanwhile, len 8: c[n] = t[n+8] + c[n+8] */
    addc r5, r9
    sub #8, r13                         /* meanwhile, point at RES0 */
    nop                                 /* the product is not finished, and no work is free */
    mov r10, &MACS32L                   /* factor: k */
    mov r11, &MACS32H
    mov r15, &OP2L                      /* + k * -q */
    mov #0xff80, &OP2H
    mov @r13+, r10                      /* is t[n+4] */
    mov @r13+, r11
    /* t[n+12] = zetas[2m+1] * c[n+12] mod q. */
    mov r6, &MPYS32L                    /* factor: c[n+12] */
    mov r7, &MPYS32H
    move_next r14, OP2L                 /* c[n+12] * w' */
    move_next r14, OP2H
    sub r10, r8                         /* meanwhile, len 4: c[n+4] = c[n] - t[n+4] */
    subc r11, r9
    add r10, r10                        /* meanwhile, len 4: t[n+4] *= 2 */
    addc r11, r11
    mov @r13+, r6                       /* k = RES3:RES2 */
    mov @r13+, r7
    move_next r14, OP2L                 /* c[n+12] * w */
    move_next r14, OP2H
    sub #8, r13                         /* meanwhile, point at RES0 */
    add r8, r10                         /* meanwhile, len 4: c[n] = t[n+4] + c[n+4] */
    addc r9, r11
    add r15, r10                        /* meanwhile, c[n] -= q */
    addc #0xff80, r11
    mov r6, &MACS32L                    /* factor: k */
    mov r7, &MACS32H
    mov r15, &OP2L                      /* + k * -q */
    mov #0xff80, &OP2H
    mov @r13+, r6                       /* is t[n+12] */
    mov @r13+, r7
    sub r6, r4                          /* len 4: c[n+12] = c[n+8] - t[n+12] */
    subc r7, r5
    add r6, r6                          /* len 4: t[n+12] *= 2 */
    addc r7, r7
    add r4, r6                          /* len 4: c[n+8] = t[n+12] + c[n+12] */
    addc r5, r7
    sub r15, r4                         /* c[n+12] += q */
    subc #0xff80, r5
    mov r10, -4(r12)                    /* store c[n] */
    mov r11, -2(r12)
    mov r8, 12(r12)                     /* store c[n+4] */
    mov r9, 14(r12)
    mov r6, 28(r12)                     /* store c[n+8] */
    mov r7, 30(r12)
    mov r4, 44(r12)                     /* store c[n+12] */
    mov r5, 46(r12)
    sub #24, r14                        /* back to this block's twiddles */
    mov @sp, sr                         /* let interrupts in: the multiplier is free */
    dec 2(sp)
    dint                                /* mask them again, after the next instruction */
    jnz 1b
    add #48, r12                        /* the next block */
    add #24, r14                        /* the next block's twiddles */
    dec 4(sp)
    jnz 2b
    sub #256, r12                       /* back by 64 coefficients */
    /* After len = 8, 4: |c| <= 34110435. */

    /* The pass for len = 2, 1, in blocks of 4 coefficients. n runs over the first quarter of
     * each, and m = floor((256 + n) / 4), with n counted from the start of the polynomial. */
    mov #16, 2(sp)                      /* turns left */
1:
    /* t[n+3] = zetas[m] * c[n+3] mod q. */
    mov 12(r12), &MPYS32L               /* factor: c[n+3] */
    mov 14(r12), &MPYS32H
    move_next r14, OP2L                 /* c[n+3] * w' */
    move_next r14, OP2H
    mov @r12+, r4                       /* meanwhile, load c[n] */
    mov @r12+, r5                       /* meanwhile, load c[n] (continued) */
    mov @r13+, r10                      /* k = RES3:RES2 */
    mov @r13+, r11
    move_next r14, OP2L                 /* c[n+3] * w */
    move_next r14, OP2H
    sub #8, r13                         /* meanwhile, point at RES0 */
    mov @r12+, r6                       /* meanwhile, load c[n+1] */
    sub #8, r14                         /* meanwhile, point at zetas[m] */
    mov r10, &MACS32L                   /* factor: k */
    mov r11, &MACS32H
    mov r15, &OP2L                      /* + k * -q */
    mov #0xff80, &OP2H
    mov @r13+, r10                      /* is t[n+3] */
    mov @r13+, r11
    /* t[n+2] = zetas[m] * c[n+2] mod q. */
    mov @r12+, r7                       /* load c[n+1] (continued) */
    move_next r12, MPYS32L              /* factor: c[n+2] */
    move_next r12, MPYS32H
    move_next r14, OP2L                 /* c[n+2] * w' */
    move_next r14, OP2H
    sub r10, r6                         /* meanwhile, len 2: c[n+3] = c[n+1] - t[n+3] */
    subc r11, r7
    add r10, r10                        /* meanwhile, len 2: t[n+3] *= 2 */
    addc r11, r11
    mov @r13+, r8                       /* k = RES3:RES2 */
    mov @r13+, r9
    move_next r14, OP2L                 /* c[n+2] * w */
    move_next r14, OP2H
    sub #8, r13                         /* meanwhile, point at RES0 */
    add r6, r10                         /* meanwhile, len 2: c[n+1] = t[n+3] + c[n+3] */
    addc r7, r11
    nop                                 /* the product is not finished, and no work is free */
    mov r8, &MACS32L                    /* factor: k */
    mov r9, &MACS32H
    mov r15, &OP2L                      /* + k * -q */
    mov #0xff80, &OP2H
    mov @r13+, r8                       /* is t[n+2] */
    mov @r13+, r9
    /* t[n+1] = zetas[2m] * c[n+1] mod q. */
    mov r10, &MPYS32L                   /* factor: c[n+1] */
    mov r11, &MPYS32H
    move_next r14, OP2L                 /* c[n+1] * w' */
    move_next r14, OP2H
    sub r8, r4                          /* meanwhile, len 2: c[n+2] = c[n] - t[n+2] */
    subc r9, r5
    add r8, r8                          /* meanwhile, len 2: t[n+2] *= 2 */
    addc r9, r9
    mov @r13+, r10                      /* k = RES3:RES2 */
    mov @r13+, r11
    move_next r14, OP2L                 /* c[n+1] * w */
    move_next r14, OP2H
    add r4, r8                          /* meanwhile, len 2: c[n] = t[n+2] + c[n+2] */
    addc r5, r9
    sub #8, r13                         /* meanwhile, point at RES0 */
    nop                                 /* the product is not finished, and no work is free */
    mov r10, &MACS32L                   /* factor: k */
    mov r11, &MACS32H
    mov r15, &OP2L                      /* + k * -q */
    mov #0xff80, &OP2H
    mov @r13+, r10                      /* is t[n+1] */
    mov @r13+, r11
    /* t[n+3] = zetas[2m+1] * c[n+3] mod q. */
    mov r6, &MPYS32L                    /* factor: c[n+3] */
    mov r7, &MPYS32H
    move_next r14, OP2L                 /* c[n+3] * w' */
    move_next r14, OP2H
    sub r10, r8                         /* meanwhile, len 1: c[n+1] = c[n] - t[n+1] */
    subc r11, r9
    add r10, r10                        /* meanwhile, len 1: t[n+1] *= 2 */
    addc r11, r11
    mov @r13+, r6                       /* k = RES3:RES2 */
    mov @r13+, r7
    move_next r14, OP2L                 /* c[n+3] * w */
    move_next r14, OP2H
    sub #8, r13                         /* meanwhile, point at RES0 */
    add r8, r10                         /* meanwhile, len 1: c[n] = t[n+1] + c[n+1] */
    addc r9, r11
    add r15, r10                        /* meanwhile, c[n] -= q */
    addc #0xff80, r11
    mov r6, &MACS32L                    /* factor: k */
    mov r7, &MACS32H
    mov r15, &OP2L                      /* + k * -q */
    mov #0xff80, &OP2H
    mov @r13+, r6                       /* is t[n+3] */
    mov @r13+, r7
    sub r6, r4                          /* len 1: c[n+3] = c[n+2] - t[n+3] */
    subc r7, r5
    add r6, r6                          /* len 1: t[n+3] *= 2 */
    addc r7, r7
    add r4, r6                          /* len 1: c[n+2] = t[n+3] + c[n+3] */
    addc r5, r7
    sub r15, r4                         /* c[n+3] += q */
    subc #0xff80, r5
    mov r10, -12(r12)                   /* store c[n] */
    mov r11, -10(r12)
    mov r8, -8(r12)                     /* store c[n+1] */
    mov r9, -6(r12)
    mov r6, -4(r12)                     /* store c[n+2] */
    mov r7, -2(r12)
    mov r4, 0(r12)                      /* store c[n+3] */
    mov r5, 2(r12)
    add #4, r12                         /* the next block */
    mov @sp, sr                         /* let interrupts in: the multiplier is free */
    dec 2(sp)
    dint                                /* mask them again, after the next instruction */
    jnz 1b
    sub #256, r12                       /* back by 64 coefficients */
    /* After len = 2, 1: |c| <= 42534602. */
    pop sr                              /* interrupts are as the caller had them */
    cfi_grown -2
    add #4, sp
    cfi_grown -4
    return_far
end pqm_dsa_quarter_passes

/* The contract, from the table:
 * void pqm_dsa_forward_ntt(int32_t c[256])
 * FIPS 204 Algorithm 41, in place.
 * In:      |c[i]| <= 524288 (NTT_IN)
 * Out:     c is right modulo q
 *          |c[i]| <= 43000000 (NTT_OUT)
 * Memory:  reads c; writes c
 * Secret:  c
 * Twin:    src/arch/portable/dsa_ntt.c */
/* One pass across the whole polynomial, and then pqm_dsa_quarter_passes on each quarter. The
 * butterflies are done as that routine's are, but nothing is moved by q.
 *
 * In:        r12 = c.
 * Saves:     r4-r10.
 * Destroys:  r11-r15, the flags, the multiplier.
 * Stack:     32 bytes, return addresses included. */
routine pqm_dsa_forward_ntt_far
    save r4, r10
    mov #dsa_twiddles, r14
    mov #RES2, r13
    mov #0x1fff, r15                    /* the low word of -q */
    sub #4, sp                          /* room to count turns and blocks */
    cfi_grown 4
    push sr                             /* keep the caller's GIE, and mask interrupts */
    cfi_grown 2
    dint
    nop                                 /* DINT takes effect one instruction late */

    /* The pass for len = 128, 64, in blocks of 256 coefficients. n runs over the first quarter
     * of each, and m = floor((256 + n) / 256), with n counted from the start of the polynomial. */
    mov #64, 2(sp)                      /* turns left */
1:
    /* t[n+192] = zetas[m] * c[n+192] mod q. */
    mov 768(r12), &MPYS32L              /* factor: c[n+192] */
    mov 770(r12), &MPYS32H
    move_next r14, OP2L                 /* c[n+192] * w' */
    move_next r14, OP2H
    mov @r12+, r4                       /* meanwhile, load c[n] */
    mov @r12+, r5                       /* meanwhile, load c[n] (continued) */
    mov @r13+, r10                      /* k = RES3:RES2 */
    mov @r13+, r11
    move_next r14, OP2L                 /* c[n+192] * w */
    move_next r14, OP2H
    sub #8, r13                         /* meanwhile, point at RES0 */
    mov 252(r12), r6                    /* meanwhile, load c[n+64] */
    mov r10, &MACS32L                   /* factor: k */
    mov r11, &MACS32H
    mov r15, &OP2L                      /* + k * -q */
    mov #0xff80, &OP2H
    mov @r13+, r10                      /* is t[n+192] */
    mov @r13+, r11
    /* t[n+128] = zetas[m] * c[n+128] mod q. */
    mov 508(r12), &MPYS32L              /* factor: c[n+128] */
    mov 510(r12), &MPYS32H
    sub #8, r14                         /* point at zetas[m] */
    move_next r14, OP2L                 /* c[n+128] * w' */
    move_next r14, OP2H
    mov 254(r12), r7                    /* meanwhile, load c[n+64] (continued) */
    sub r10, r6                         /* meanwhile, len 128: c[n+192] = c[n+64] - t[n+192] */
    subc r11, r7
    mov @r13+, r8                       /* k = RES3:RES2 */
    mov @r13+, r9
    move_next r14, OP2L                 /* c[n+128] * w */
    move_next r14, OP2H
    sub #8, r13                         /* meanwhile, point at RES0 */
    add r10, r10                        /* meanwhile, len 128: t[n+192] *= 2 */
    addc r11, r11
    add r6, r10                         /* meanwhile, len 128: c[n+64] = t[n+192] + c[n+192] */
    addc r7, r11
    mov r8, &MACS32L                    /* factor: k */
    mov r9, &MACS32H
    mov r15, &OP2L                      /* + k * -q */
    mov #0xff80, &OP2H
    mov @r13+, r8                       /* is t[n+128] */
    mov @r13+, r9
    /* t[n+64] = zetas[2m] * c[n+64] mod q. */
    mov r10, &MPYS32L                   /* factor: c[n+64] */
    mov r11, &MPYS32H
    move_next r14, OP2L                 /* c[n+64] * w' */
    move_next r14, OP2H
    sub r8, r4                          /* meanwhile, len 128: c[n+128] = c[n] - t[n+128] */
    subc r9, r5
    add r8, r8                          /* meanwhile, len 128: t[n+128] *= 2 */
    addc r9, r9
    mov @r13+, r10                      /* k = RES3:RES2 */
    mov @r13+, r11
    move_next r14, OP2L                 /* c[n+64] * w */
    move_next r14, OP2H
    add r4, r8                          /* meanwhile, len 128: c[n] = t[n+128] + c[n+128] */
    addc r5, r9
    sub #8, r13                         /* meanwhile, point at RES0 */
    nop                                 /* the product is not finished, and no work is free */
    mov r10, &MACS32L                   /* factor: k */
    mov r11, &MACS32H
    mov r15, &OP2L                      /* + k * -q */
    mov #0xff80, &OP2H
    mov @r13+, r10                      /* is t[n+64] */
    mov @r13+, r11
    /* t[n+192] = zetas[2m+1] * c[n+192] mod q. */
    mov r6, &MPYS32L                    /* factor: c[n+192] */
    mov r7, &MPYS32H
    move_next r14, OP2L                 /* c[n+192] * w' */
    move_next r14, OP2H
    sub r10, r8                         /* meanwhile, len 64: c[n+64] = c[n] - t[n+64] */
    subc r11, r9
    add r10, r10                        /* meanwhile, len 64: t[n+64] *= 2 */
    addc r11, r11
    mov @r13+, r6                       /* k = RES3:RES2 */
    mov @r13+, r7
    move_next r14, OP2L                 /* c[n+192] * w */
    move_next r14, OP2H
    sub #8, r13                         /* meanwhile, point at RES0 */
    add r8, r10                         /* meanwhile, len 64: c[n] = t[n+64] + c[n+64] */
    addc r9, r11
    mov r10, -4(r12)                    /* meanwhile, store c[n] */
    mov r6, &MACS32L                    /* factor: k */
    mov r7, &MACS32H
    mov r15, &OP2L                      /* + k * -q */
    mov #0xff80, &OP2H
    mov @r13+, r6                       /* is t[n+192] */
    mov @r13+, r7
    sub r6, r4                          /* len 64: c[n+192] = c[n+128] - t[n+192] */
    subc r7, r5
    add r6, r6                          /* len 64: t[n+192] *= 2 */
    addc r7, r7
    add r4, r6                          /* len 64: c[n+128] = t[n+192] + c[n+192] */
    addc r5, r7
    mov r11, -2(r12)                    /* store c[n] (continued) */
    mov r8, 252(r12)                    /* store c[n+64] */
    mov r9, 254(r12)
    mov r6, 508(r12)                    /* store c[n+128] */
    mov r7, 510(r12)
    mov r4, 764(r12)                    /* store c[n+192] */
    mov r5, 766(r12)
    sub #24, r14                        /* back to this block's twiddles */
    mov @sp, sr                         /* let interrupts in: the multiplier is free */
    dec 2(sp)
    dint                                /* mask them again, after the next instruction */
    jnz 1b
    add #768, r12                       /* the next block */
    add #24, r14                        /* the next block's twiddles */
    sub #1024, r12                      /* back by 256 coefficients */
    /* After len = 128, 64: |c| <= 17286200. */
    pop sr                              /* interrupts are as the caller had them */
    cfi_grown -2
    add #4, sp
    cfi_grown -4
    push #4                             /* quarters left */
    cfi_grown 2
3:
    call_far pqm_dsa_quarter_passes
    add #256, r12                       /* the next quarter */
    dec 0(sp)
    jnz 3b
    incd sp
    cfi_grown -2
    restore r4, r10
    return_far
end pqm_dsa_forward_ntt_far
entry pqm_dsa_forward_ntt

/* The contract, from the table:
 * void pqm_dsa_quarter_ntt(int32_t c[64], size_t quarter)
 * The last six layers of FIPS 204 Algorithm 41, in place, on one of the four quarters that the
 * first two leave.
 * In:      |c[i]| <= 16800000 (QUARTER_IN)
 *          0 <= quarter <= 3
 * Out:     c is right modulo q
 *          |c[i]| <= 43000000 (NTT_OUT)
 * Memory:  reads c; writes c
 * Secret:  c
 * Twin:    src/arch/portable/dsa_ntt.c */
/* Finds the quarter's twiddles, and calls pqm_dsa_quarter_passes.
 *
 * In:        r12 = c, r13 = quarter.
 * Saves:     r4-r10, in its entry. A routine that comes by call_far loses r4-r10.
 * Destroys:  r11-r15, the flags, the multiplier.
 * Stack:     30 bytes, return addresses included. */
routine pqm_dsa_quarter_ntt_far
    mov #dsa_twiddles + -480, r14       /* 24 for m = 1, less one quarter */
    inc r13                             /* add quarter + 1 quarters' twiddles */
1:
    add #504, r14
    dec r13
    jnz 1b
    call_far pqm_dsa_quarter_passes
    return_far
end pqm_dsa_quarter_ntt_far
entry pqm_dsa_quarter_ntt, saves=1

/* The contract, from the table:
 * void pqm_dsa_inverse_ntt(int32_t c[256])
 * FIPS 204 Algorithm 42, in place, times 2^32. That cancels the factor that products carry.
 * In:      |c[i]| <= 29960000 (INTT_IN)
 * Out:     c is right modulo q
 *          |c[i]| <= 550000000 (INTT_OUT)
 * Memory:  reads c; writes c
 * Secret:  c
 * Twin:    src/arch/portable/dsa_ntt.c */
/* Two passes on each quarter in turn, and then two across the whole polynomial. Lines 12 to 15
 * of Algorithm 42 are done in place, with both factors negated, so they read the NTT's own
 * twiddles, backwards:
 *
 *     c[j+len] -= c[j]
 *     c[j] = 2 c[j] + c[j+len], which is the sum of the old two
 *     c[j+len] *= zetas[m]
 *
 * The final scaling, by S = 2^32 / 256 mod q, is folded into the third pass's twiddles, so that
 * each coefficient meets it once. The one sum in four that no twiddle reaches there is
 * multiplied by S itself, which reduces it just before it would overflow.
 *
 * In:        r12 = c.
 * Saves:     r4-r10.
 * Destroys:  r11-r15, the flags, the multiplier.
 * Stack:     28 bytes, return addresses included. */
routine pqm_dsa_inverse_ntt_far
    save r4, r10
    mov #dsa_twiddles + 2032, r14       /* m = 127, third entry */
    push #4                             /* quarters left */
    cfi_grown 2
3:
    mov #RES2, r13
    mov #0x1fff, r15                    /* the low word of -q */
    sub #4, sp                          /* room to count turns and blocks */
    cfi_grown 4
    push sr                             /* keep the caller's GIE, and mask interrupts */
    cfi_grown 2
    dint
    nop                                 /* DINT takes effect one instruction late */

    /* The pass for len = 1, 2, in blocks of 4 coefficients. n runs over the first quarter of
     * each, and m = floor((511 - n) / 4), with n counted from the start of the polynomial. */
    mov #16, 2(sp)                      /* turns left */
1:
    /* c[n+1] = zetas[2m+1] * c[n+1] mod q. */
    mov @r12+, r4                       /* load c[n] */
    mov @r12+, r5
    mov @r12+, r6                       /* load c[n+1] */
    mov @r12+, r7
    sub r4, r6                          /* len 1: c[n+1] -= c[n] */
    subc r5, r7
    mov r6, &MPYS32L                    /* factor: c[n+1] */
    mov r7, &MPYS32H
    move_next r14, OP2L                 /* c[n+1] * w' */
    move_next r14, OP2H
    add r4, r4                          /* len 1: c[n] *= 2 */
    addc r5, r5
    add r6, r4                          /* len 1: c[n] += c[n+1] */
    addc r7, r5
    mov @r13+, r6                       /* k = RES3:RES2 */
    mov @r13+, r7
    move_next r14, OP2L                 /* c[n+1] * w */
    move_next r14, OP2H
    sub #8, r13                         /* meanwhile, point at RES0 */
    mov @r12+, r8                       /* meanwhile, load c[n+2] */
    mov @r12+, r9                       /* meanwhile, load c[n+2] (continued) */
    mov r6, &MACS32L                    /* factor: k */
    mov r7, &MACS32H
    mov r15, &OP2L                      /* + k * -q */
    mov #0xff80, &OP2H
    mov @r13+, r6                       /* is c[n+1] */
    mov @r13+, r7
    /* c[n+3] = zetas[2m] * c[n+3] mod q. */
    mov @r12+, r10                      /* load c[n+3] */
    mov @r12+, r11
    sub r8, r10                         /* len 1: c[n+3] -= c[n+2] */
    subc r9, r11
    mov r10, &MPYS32L                   /* factor: c[n+3] */
    mov r11, &MPYS32H
    sub #16, r14                        /* point at zetas[2m] */
    move_next r14, OP2L                 /* c[n+3] * w' */
    move_next r14, OP2H
    add r8, r8                          /* len 1: c[n+2] *= 2 */
    addc r9, r9
    add r10, r8                         /* len 1: c[n+2] += c[n+3] */
    addc r11, r9
    mov @r13+, r10                      /* k = RES3:RES2 */
    mov @r13+, r11
    move_next r14, OP2L                 /* c[n+3] * w */
    move_next r14, OP2H
    sub #8, r13                         /* meanwhile, point at RES0 */
    sub r4, r8                          /* meanwhile, len 2: c[n+2] -= c[n] */
    subc r5, r9
    add r4, r4                          /* meanwhile, len 2: c[n] *= 2 */
    addc r5, r5
    mov r10, &MACS32L                   /* factor: k */
    mov r11, &MACS32H
    mov r15, &OP2L                      /* + k * -q */
    mov #0xff80, &OP2H
    mov @r13+, r10                      /* is c[n+3] */
    mov @r13+, r11
    /* c[n+2] = zetas[m] * c[n+2] mod q. */
    mov r8, &MPYS32L                    /* factor: c[n+2] */
    mov r9, &MPYS32H
    sub #16, r14                        /* point at zetas[m] */
    move_next r14, OP2L                 /* c[n+2] * w' */
    move_next r14, OP2H
    add r8, r4                          /* len 2: c[n] += c[n+2] */
    addc r9, r5
    sub r6, r10                         /* meanwhile, len 2: c[n+3] -= c[n+1] */
    subc r7, r11
    mov @r13+, r8                       /* k = RES3:RES2 */
    mov @r13+, r9
    move_next r14, OP2L                 /* c[n+2] * w */
    move_next r14, OP2H
    sub #8, r13                         /* meanwhile, point at RES0 */
    mov r4, -16(r12)                    /* meanwhile, store c[n] */
    mov r8, &MACS32L                    /* factor: k */
    mov r9, &MACS32H
    mov r15, &OP2L                      /* + k * -q */
    mov #0xff80, &OP2H
    move_next r13, -8, r12              /* store c[n+2] */
    move_next r13, -6, r12
    /* c[n+3] = zetas[m] * c[n+3] mod q. */
    mov r10, &MPYS32L                   /* factor: c[n+3] */
    mov r11, &MPYS32H
    sub #8, r14                         /* point at zetas[m] */
    move_next r14, OP2L                 /* c[n+3] * w' */
    move_next r14, OP2H
    add r6, r6                          /* len 2: c[n+1] *= 2 */
    addc r7, r7
    add r10, r6                         /* len 2: c[n+1] += c[n+3] */
    addc r11, r7
    mov @r13+, r10                      /* k = RES3:RES2 */
    mov @r13+, r11
    move_next r14, OP2L                 /* c[n+3] * w */
    move_next r14, OP2H
    mov r5, -14(r12)                    /* meanwhile, store c[n] (continued) */
    sub #8, r13                         /* meanwhile, point at RES0 */
    mov r10, &MACS32L                   /* factor: k */
    mov r11, &MACS32H
    mov r15, &OP2L                      /* + k * -q */
    mov #0xff80, &OP2H
    move_next r13, -4, r12              /* store c[n+3] */
    move_next r13, -2, r12
    mov r6, -12(r12)                    /* store c[n+1] */
    mov r7, -10(r12)
    sub #16, r14                        /* the next block's twiddles */
    mov @sp, sr                         /* let interrupts in: the multiplier is free */
    dec 2(sp)
    dint                                /* mask them again, after the next instruction */
    jnz 1b
    sub #256, r12                       /* back by 64 coefficients */
    /* After len = 1, 2: |c| <= 119840000. */

    /* The pass for len = 4, 8, in blocks of 16 coefficients. n runs over the first quarter of
     * each, and m = floor((511 - n) / 16), with n counted from the start of the polynomial. */
    mov #4, 4(sp)                       /* blocks left */
2:
    mov #4, 2(sp)                       /* turns left */
1:
    /* c[n+4] = zetas[2m+1] * c[n+4] mod q. */
    mov @r12+, r4                       /* load c[n] */
    mov @r12+, r5
    mov 12(r12), r6                     /* load c[n+4] */
    mov 14(r12), r7
    sub r4, r6                          /* len 4: c[n+4] -= c[n] */
    subc r5, r7
    mov r6, &MPYS32L                    /* factor: c[n+4] */
    mov r7, &MPYS32H
    move_next r14, OP2L                 /* c[n+4] * w' */
    move_next r14, OP2H
    add r4, r4                          /* len 4: c[n] *= 2 */
    addc r5, r5
    add r6, r4                          /* len 4: c[n] += c[n+4] */
    addc r7, r5
    mov @r13+, r6                       /* k = RES3:RES2 */
    mov @r13+, r7
    move_next r14, OP2L                 /* c[n+4] * w */
    move_next r14, OP2H
    sub #8, r13                         /* meanwhile, point at RES0 */
    mov 28(r12), r8                     /* meanwhile, load c[n+8] */
    mov r6, &MACS32L                    /* factor: k */
    mov r7, &MACS32H
    mov r15, &OP2L                      /* + k * -q */
    mov #0xff80, &OP2H
    mov @r13+, r6                       /* is c[n+4] */
    mov @r13+, r7
    /* c[n+12] = zetas[2m] * c[n+12] mod q. */
    mov 44(r12), r10                    /* load c[n+12] */
    mov 30(r12), r9                     /* load c[n+8] (continued) */
    mov 46(r12), r11                    /* load c[n+12] (continued) */
    sub r8, r10                         /* len 4: c[n+12] -= c[n+8] */
    subc r9, r11
    mov r10, &MPYS32L                   /* factor: c[n+12] */
    mov r11, &MPYS32H
    sub #16, r14                        /* point at zetas[2m] */
    move_next r14, OP2L                 /* c[n+12] * w' */
    move_next r14, OP2H
    add r8, r8                          /* len 4: c[n+8] *= 2 */
    addc r9, r9
    add r10, r8                         /* len 4: c[n+8] += c[n+12] */
    addc r11, r9
    mov @r13+, r10                      /* k = RES3:RES2 */
    mov @r13+, r11
    move_next r14, OP2L                 /* c[n+12] * w */
    move_next r14, OP2H
    sub #8, r13                         /* meanwhile, point at RES0 */
    sub r4, r8                          /* meanwhile, len 8: c[n+8] -= c[n] */
    subc r5, r9
    add r4, r4                          /* meanwhile, len 8: c[n] *= 2 */
    addc r5, r5
    mov r10, &MACS32L                   /* factor: k */
    mov r11, &MACS32H
    mov r15, &OP2L                      /* + k * -q */
    mov #0xff80, &OP2H
    mov @r13+, r10                      /* is c[n+12] */
    mov @r13+, r11
    /* c[n+8] = zetas[m] * c[n+8] mod q. */
    mov r8, &MPYS32L                    /* factor: c[n+8] */
    mov r9, &MPYS32H
    sub #16, r14                        /* point at zetas[m] */
    move_next r14, OP2L                 /* c[n+8] * w' */
    move_next r14, OP2H
    add r8, r4                          /* len 8: c[n] += c[n+8] */
    addc r9, r5
    sub r6, r10                         /* meanwhile, len 8: c[n+12] -= c[n+4] */
    subc r7, r11
    mov @r13+, r8                       /* k = RES3:RES2 */
    mov @r13+, r9
    move_next r14, OP2L                 /* c[n+8] * w */
    move_next r14, OP2H
    sub #8, r13                         /* meanwhile, point at RES0 */
    mov r4, -4(r12)                     /* meanwhile, store c[n] */
    mov r8, &MACS32L                    /* factor: k */
    mov r9, &MACS32H
    mov r15, &OP2L                      /* + k * -q */
    mov #0xff80, &OP2H
    move_next r13, 28, r12              /* store c[n+8] */
    move_next r13, 30, r12
    /* c[n+12] = zetas[m] * c[n+12] mod q. */
    mov r10, &MPYS32L                   /* factor: c[n+12] */
    mov r11, &MPYS32H
    sub #8, r14                         /* point at zetas[m] */
    move_next r14, OP2L                 /* c[n+12] * w' */
    move_next r14, OP2H
    add r6, r6                          /* len 8: c[n+4] *= 2 */
    addc r7, r7
    add r10, r6                         /* len 8: c[n+4] += c[n+12] */
    addc r11, r7
    mov @r13+, r10                      /* k = RES3:RES2 */
    mov @r13+, r11
    move_next r14, OP2L                 /* c[n+12] * w */
    move_next r14, OP2H
    mov r5, -2(r12)                     /* meanwhile, store c[n] (continued) */
    sub #8, r13                         /* meanwhile, point at RES0 */
    mov r10, &MACS32L                   /* factor: k */
    mov r11, &MACS32H
    mov r15, &OP2L                      /* + k * -q */
    mov #0xff80, &OP2H
    move_next r13, 44, r12              /* store c[n+12] */
    move_next r13, 46, r12
    mov r6, 12(r12)                     /* store c[n+4] */
    mov r7, 14(r12)
    add #8, r14                         /* back to this block's twiddles */
    mov @sp, sr                         /* let interrupts in: the multiplier is free */
    dec 2(sp)
    dint                                /* mask them again, after the next instruction */
    jnz 1b
    add #48, r12                        /* the next block */
    sub #24, r14                        /* the next block's twiddles */
    dec 4(sp)
    jnz 2b
    sub #256, r12                       /* back by 64 coefficients */
    /* After len = 4, 8: |c| <= 479360000. */
    pop sr                              /* interrupts are as the caller had them */
    cfi_grown -2
    add #4, sp
    cfi_grown -4
    sub #24, r14                        /* step over the block for len = 16, 32 */
    add #256, r12                       /* the next quarter */
    dec 0(sp)
    jnz 3b
    incd sp
    cfi_grown -2
    sub #1024, r12                      /* n = 0 */
    mov #RES2, r13
    mov #0x1fff, r15                    /* the low word of -q */
    sub #4, sp                          /* room to count turns and blocks */
    cfi_grown 4
    push sr                             /* keep the caller's GIE, and mask interrupts */
    cfi_grown 2
    dint
    nop                                 /* DINT takes effect one instruction late */
    mov #dsa_scaled_twiddles + 16, r14  /* m = 7, third entry */

    /* The pass for len = 16, 32, in blocks of 64 coefficients. n runs over the first quarter of
     * each, and m = floor((511 - n) / 64), with n counted from the start of the polynomial. */
    mov #4, 4(sp)                       /* blocks left */
2:
    mov #16, 2(sp)                      /* turns left */
1:
    /* c[n+16] = S zetas[2m+1] * c[n+16] mod q. */
    mov @r12+, r4                       /* load c[n] */
    mov @r12+, r5
    mov 60(r12), r6                     /* load c[n+16] */
    mov 62(r12), r7
    sub r4, r6                          /* len 16: c[n+16] -= c[n] */
    subc r5, r7
    mov r6, &MPYS32L                    /* factor: c[n+16] */
    mov r7, &MPYS32H
    move_next r14, OP2L                 /* c[n+16] * w' */
    move_next r14, OP2H
    add r4, r4                          /* len 16: c[n] *= 2 */
    addc r5, r5
    add r6, r4                          /* len 16: c[n] += c[n+16] */
    addc r7, r5
    mov @r13+, r6                       /* k = RES3:RES2 */
    mov @r13+, r7
    move_next r14, OP2L                 /* c[n+16] * w */
    move_next r14, OP2H
    sub #8, r13                         /* meanwhile, point at RES0 */
    mov 124(r12), r8                    /* meanwhile, load c[n+32] */
    mov r6, &MACS32L                    /* factor: k */
    mov r7, &MACS32H
    mov r15, &OP2L                      /* + k * -q */
    mov #0xff80, &OP2H
    mov @r13+, r6                       /* is c[n+16] */
    mov @r13+, r7
    /* c[n+48] = S zetas[2m] * c[n+48] mod q. */
    mov 188(r12), r10                   /* load c[n+48] */
    mov 126(r12), r9                    /* load c[n+32] (continued) */
    mov 190(r12), r11                   /* load c[n+48] (continued) */
    sub r8, r10                         /* len 16: c[n+48] -= c[n+32] */
    subc r9, r11
    mov r10, &MPYS32L                   /* factor: c[n+48] */
    mov r11, &MPYS32H
    sub #16, r14                        /* point at S zetas[2m] */
    move_next r14, OP2L                 /* c[n+48] * w' */
    move_next r14, OP2H
    add r8, r8                          /* len 16: c[n+32] *= 2 */
    addc r9, r9
    add r10, r8                         /* len 16: c[n+32] += c[n+48] */
    addc r11, r9
    mov @r13+, r10                      /* k = RES3:RES2 */
    mov @r13+, r11
    move_next r14, OP2L                 /* c[n+48] * w */
    move_next r14, OP2H
    sub #8, r13                         /* meanwhile, point at RES0 */
    sub r4, r8                          /* meanwhile, len 32: c[n+32] -= c[n] */
    subc r5, r9
    add #8, r14                         /* meanwhile, point at S zetas[m] */
    mov r10, &MACS32L                   /* factor: k */
    mov r11, &MACS32H
    mov r15, &OP2L                      /* + k * -q */
    mov #0xff80, &OP2H
    mov @r13+, r10                      /* is c[n+48] */
    mov @r13+, r11
    /* c[n+32] = S zetas[m] * c[n+32] mod q. */
    mov r8, &MPYS32L                    /* factor: c[n+32] */
    mov r9, &MPYS32H
    move_next r14, OP2L                 /* c[n+32] * w' */
    move_next r14, OP2H
    add r4, r4                          /* len 32: c[n] *= 2 */
    addc r5, r5
    add r8, r4                          /* len 32: c[n] += c[n+32] */
    addc r9, r5
    mov @r13+, r8                       /* k = RES3:RES2 */
    mov @r13+, r9
    move_next r14, OP2L                 /* c[n+32] * w */
    move_next r14, OP2H
    sub #8, r13                         /* meanwhile, point at RES0 */
    sub r6, r10                         /* meanwhile, len 32: c[n+48] -= c[n+16] */
    subc r7, r11
    add r6, r6                          /* meanwhile, len 32: c[n+16] *= 2 */
    addc r7, r7
    mov r8, &MACS32L                    /* factor: k */
    mov r9, &MACS32H
    mov r15, &OP2L                      /* + k * -q */
    mov #0xff80, &OP2H
    move_next r13, 124, r12             /* store c[n+32] */
    move_next r13, 126, r12
    /* c[n] = S * c[n] mod q. */
    mov r4, &MPYS32L                    /* factor: c[n] */
    mov r5, &MPYS32H
    move_next r14, OP2L                 /* c[n] * w' */
    move_next r14, OP2H
    add r10, r6                         /* meanwhile, len 32: c[n+16] += c[n+48] */
    addc r11, r7
    mov r6, 60(r12)                     /* meanwhile, store c[n+16] */
    mov @r13+, r4                       /* k = RES3:RES2 */
    mov @r13+, r5
    move_next r14, OP2L                 /* c[n] * w */
    move_next r14, OP2H
    sub #8, r13                         /* meanwhile, point at RES0 */
    sub #40, r14                        /* meanwhile, point at zetas[m] */
    mov r7, 62(r12)                     /* meanwhile, store c[n+16] (continued) */
    mov r4, &MACS32L                    /* factor: k */
    mov r5, &MACS32H
    mov r15, &OP2L                      /* + k * -q */
    mov #0xff80, &OP2H
    move_next r13, -4, r12              /* store c[n] */
    move_next r13, -2, r12
    /* c[n+48] = zetas[m] * c[n+48] mod q. */
    mov r10, &MPYS32L                   /* factor: c[n+48] */
    mov r11, &MPYS32H
    move_next r14, OP2L                 /* c[n+48] * w' */
    move_next r14, OP2H
    nop                                 /* RES2 is not ready, and no work is free */
    nop                                 /* RES2 is not ready, and no work is free */
    nop                                 /* RES2 is not ready, and no work is free */
    nop                                 /* RES2 is not ready, and no work is free */
    mov @r13+, r10                      /* k = RES3:RES2 */
    mov @r13+, r11
    move_next r14, OP2L                 /* c[n+48] * w */
    move_next r14, OP2H
    sub #8, r13                         /* meanwhile, point at RES0 */
    add #8, r14                         /* meanwhile, back to this block's twiddles */
    nop                                 /* the product is not finished, and no work is free */
    nop                                 /* the product is not finished, and no work is free */
    mov r10, &MACS32L                   /* factor: k */
    mov r11, &MACS32H
    mov r15, &OP2L                      /* + k * -q */
    mov #0xff80, &OP2H
    move_next r13, 188, r12             /* store c[n+48] */
    move_next r13, 190, r12
    mov @sp, sr                         /* let interrupts in: the multiplier is free */
    dec 2(sp)
    dint                                /* mask them again, after the next instruction */
    jnz 1b
    add #192, r12                       /* the next block */
    add #40, r14                        /* the next block's twiddles */
    dec 4(sp)
    jnz 2b
    sub #1024, r12                      /* back by 256 coefficients */
    /* After len = 16, 32: |c| <= 18146197. */
    mov #dsa_twiddles + 16, r14         /* m = 1, third entry */

    /* The pass for len = 64, 128, in blocks of 256 coefficients. n runs over the first quarter
     * of each, and m = floor((511 - n) / 256), with n counted from the start of the polynomial. */
    mov #64, 2(sp)                      /* turns left */
1:
    /* c[n+64] = zetas[2m+1] * c[n+64] mod q. */
    mov @r12+, r4                       /* load c[n] */
    mov @r12+, r5
    mov 252(r12), r6                    /* load c[n+64] */
    mov 254(r12), r7
    sub r4, r6                          /* len 64: c[n+64] -= c[n] */
    subc r5, r7
    mov r6, &MPYS32L                    /* factor: c[n+64] */
    mov r7, &MPYS32H
    move_next r14, OP2L                 /* c[n+64] * w' */
    move_next r14, OP2H
    add r4, r4                          /* len 64: c[n] *= 2 */
    addc r5, r5
    add r6, r4                          /* len 64: c[n] += c[n+64] */
    addc r7, r5
    mov @r13+, r6                       /* k = RES3:RES2 */
    mov @r13+, r7
    move_next r14, OP2L                 /* c[n+64] * w */
    move_next r14, OP2H
    sub #8, r13                         /* meanwhile, point at RES0 */
    mov 508(r12), r8                    /* meanwhile, load c[n+128] */
    mov r6, &MACS32L                    /* factor: k */
    mov r7, &MACS32H
    mov r15, &OP2L                      /* + k * -q */
    mov #0xff80, &OP2H
    mov @r13+, r6                       /* is c[n+64] */
    mov @r13+, r7
    /* c[n+192] = zetas[2m] * c[n+192] mod q. */
    mov 764(r12), r10                   /* load c[n+192] */
    mov 510(r12), r9                    /* load c[n+128] (continued) */
    mov 766(r12), r11                   /* load c[n+192] (continued) */
    sub r8, r10                         /* len 64: c[n+192] -= c[n+128] */
    subc r9, r11
    mov r10, &MPYS32L                   /* factor: c[n+192] */
    mov r11, &MPYS32H
    sub #16, r14                        /* point at zetas[2m] */
    move_next r14, OP2L                 /* c[n+192] * w' */
    move_next r14, OP2H
    add r8, r8                          /* len 64: c[n+128] *= 2 */
    addc r9, r9
    add r10, r8                         /* len 64: c[n+128] += c[n+192] */
    addc r11, r9
    mov @r13+, r10                      /* k = RES3:RES2 */
    mov @r13+, r11
    move_next r14, OP2L                 /* c[n+192] * w */
    move_next r14, OP2H
    sub #8, r13                         /* meanwhile, point at RES0 */
    sub r4, r8                          /* meanwhile, len 128: c[n+128] -= c[n] */
    subc r5, r9
    add r4, r4                          /* meanwhile, len 128: c[n] *= 2 */
    addc r5, r5
    mov r10, &MACS32L                   /* factor: k */
    mov r11, &MACS32H
    mov r15, &OP2L                      /* + k * -q */
    mov #0xff80, &OP2H
    mov @r13+, r10                      /* is c[n+192] */
    mov @r13+, r11
    /* c[n+128] = zetas[m] * c[n+128] mod q. */
    mov r8, &MPYS32L                    /* factor: c[n+128] */
    mov r9, &MPYS32H
    sub #16, r14                        /* point at zetas[m] */
    move_next r14, OP2L                 /* c[n+128] * w' */
    move_next r14, OP2H
    add r8, r4                          /* len 128: c[n] += c[n+128] */
    addc r9, r5
    sub r6, r10                         /* meanwhile, len 128: c[n+192] -= c[n+64] */
    subc r7, r11
    mov @r13+, r8                       /* k = RES3:RES2 */
    mov @r13+, r9
    move_next r14, OP2L                 /* c[n+128] * w */
    move_next r14, OP2H
    sub #8, r13                         /* meanwhile, point at RES0 */
    mov r4, -4(r12)                     /* meanwhile, store c[n] */
    mov r8, &MACS32L                    /* factor: k */
    mov r9, &MACS32H
    mov r15, &OP2L                      /* + k * -q */
    mov #0xff80, &OP2H
    move_next r13, 508, r12             /* store c[n+128] */
    move_next r13, 510, r12
    /* c[n+192] = zetas[m] * c[n+192] mod q. */
    mov r10, &MPYS32L                   /* factor: c[n+192] */
    mov r11, &MPYS32H
    sub #8, r14                         /* point at zetas[m] */
    move_next r14, OP2L                 /* c[n+192] * w' */
    move_next r14, OP2H
    add r6, r6                          /* len 128: c[n+64] *= 2 */
    addc r7, r7
    add r10, r6                         /* len 128: c[n+64] += c[n+192] */
    addc r11, r7
    mov @r13+, r10                      /* k = RES3:RES2 */
    mov @r13+, r11
    move_next r14, OP2L                 /* c[n+192] * w */
    move_next r14, OP2H
    mov r5, -2(r12)                     /* meanwhile, store c[n] (continued) */
    sub #8, r13                         /* meanwhile, point at RES0 */
    mov r10, &MACS32L                   /* factor: k */
    mov r11, &MACS32H
    mov r15, &OP2L                      /* + k * -q */
    mov #0xff80, &OP2H
    move_next r13, 764, r12             /* store c[n+192] */
    move_next r13, 766, r12
    mov r6, 252(r12)                    /* store c[n+64] */
    mov r7, 254(r12)
    add #8, r14                         /* back to this block's twiddles */
    mov @sp, sr                         /* let interrupts in: the multiplier is free */
    dec 2(sp)
    dint                                /* mask them again, after the next instruction */
    jnz 1b
    add #768, r12                       /* the next block */
    sub #1024, r12                      /* back by 256 coefficients */
    /* After len = 64, 128: |c| <= 71273023. */
    pop sr                              /* interrupts are as the caller had them */
    cfi_grown -2
    add #4, sp
    cfi_grown -4
    restore r4, r10
    return_far
end pqm_dsa_inverse_ntt_far
entry pqm_dsa_inverse_ntt

/* A twiddle is four words: w' and then w, each low word first, with |w| < q / 2. For m = 7, 6, 5
 * and 4, the five lines are zetas[m], S zetas[2m], S zetas[2m+1], S zetas[m], S. */
table dsa_scaled_twiddles
    .word 0x61dc, 0x9e34, 0x266a, 0xffcf
    .word 0xc54, 0xb75f, 0xb89a, 0xffdb
    .word 0xdec5, 0xd951, 0xadc5, 0xffec
    .word 0x3fd8, 0xdc0e, 0xb9e, 0xffee
    .word 0x1c06, 0x80, 0x3ffe, 0x0
    .word 0x5ed8, 0x9fe8, 0x32, 0xffd0
    .word 0x4cbc, 0x8b5f, 0xbe3a, 0xffc5
    .word 0xe00b, 0xf6a7, 0x551b, 0xfffb
    .word 0x3b9f, 0xd7e5, 0xf7a1, 0xffeb
    .word 0x1c06, 0x80, 0x3ffe, 0x0
    .word 0xdee8, 0xa7e8, 0xff72, 0xffd3
    .word 0x69c, 0x52f5, 0x7025, 0x29
    .word 0x1905, 0x80c0, 0x6ff4, 0xffc0
    .word 0x3c3f, 0xe7e8, 0xf721, 0xfff3
    .word 0x1c06, 0x80, 0x3ffe, 0x0
    .word 0xe1bc, 0x9e33, 0x262a, 0xffcf
    .word 0xca48, 0xd537, 0xa13e, 0xffea
    .word 0xe44f, 0xd547, 0xa949, 0xffea
    .word 0x3e58, 0xbc07, 0xc1e, 0xffde
    .word 0x1c06, 0x80, 0x3ffe, 0x0

/* A twiddle is four words: w' and then w, each low word first, with |w| < q / 2. Each line is a
 * block's three: zetas[m], zetas[2m], zetas[2m+1]. The first has m = 1. Then each quarter i,
 * from 0 to 3, has m = 4 + i, the four from m = 16 + 4i, and the sixteen from m = 64 + 16i. */
table dsa_twiddles
    .word 0xbb09, 0x92e0, 0x7e01, 0xffc9, 0x8efe, 0x7307, 0x7567, 0x39, 0x8afd, 0x72e7, 0x6569, 0x39
    .word 0xe1bc, 0x9e33, 0x262a, 0xffcf, 0xc1d5, 0xed9e, 0xd1ad, 0xfff6, 0xb6d5, 0x6c36, 0xdd5, 0x36
    .word 0x69a8, 0x990b, 0x9293, 0xffcc, 0xd599, 0x6e09, 0xf72a, 0x36, 0x89e0, 0x613a, 0x911e, 0x30
    .word 0x5f90, 0x83e2, 0xb3, 0xffc2, 0x6b33, 0x53b7, 0xd13f, 0x29, 0x813b, 0x9271, 0x4672, 0xffc9
    .word 0xfa5c, 0x515b, 0xa3d2, 0x28, 0xfafd, 0xa0f8, 0x885e, 0xffd0, 0x4fd4, 0x4031, 0x10a2, 0x20
    .word 0x4878, 0xccd8, 0x7289, 0xffe6, 0x382c, 0x712c, 0x87f7, 0x38, 0x6151, 0x236e, 0xb2c3, 0x11
    .word 0x591b, 0x5ddf, 0xe3f1, 0x2e, 0xb56d, 0xd, 0x6d9, 0x0, 0xc0a6, 0xc4e0, 0x77c4, 0xffe2
    .word 0x337f, 0x2707, 0x7eb9, 0x13, 0x272c, 0xaec2, 0x6b3b, 0xffd7, 0xbe08, 0xd386, 0xc8ee, 0xffe9
    .word 0x3e31, 0xaf7e, 0xc92f, 0xffd7, 0xc08e, 0x5144, 0x9838, 0x28, 0x6205, 0xc99e, 0xd5fd, 0xffe4
    .word 0x47e7, 0x75ab, 0xc6ef, 0x3a, 0x7461, 0xfe31, 0x18f4, 0xffff, 0x1bde, 0x54b2, 0x4e78, 0x2a
    .word 0x89a3, 0x7fca, 0xd54c, 0x3f, 0x4d0b, 0x241d, 0xa23, 0x12, 0xfa79, 0x2a9, 0x54a8, 0x1
    .word 0x3612, 0x9d8d, 0xd2e9, 0xffce, 0xdb10, 0x1374, 0xb7ff, 0x9, 0xc4a3, 0x86de, 0x7e86, 0xffc3
    .word 0xea39, 0xa0a5, 0x5ee0, 0xffd0, 0xb760, 0x8721, 0x9ff7, 0xffc3, 0xdd04, 0xb9d9, 0xf5b3, 0xffdc
    .word 0xd045, 0xf7a0, 0xd174, 0xfffb, 0x84aa, 0x9ba7, 0xe04d, 0xffcd, 0xfa22, 0x8e74, 0x48ae, 0xffc7
    .word 0x908b, 0x4ca4, 0x48b4, 0x26, 0x81a2, 0xff26, 0x935c, 0xffff, 0x61e6, 0x1920, 0x8d0d, 0xc
    .word 0x288e, 0x3df4, 0xf256, 0x1e, 0x5f1a, 0x1ed5, 0x66d5, 0xf, 0x40a6, 0xb508, 0x8d7f, 0xffda
    .word 0xf8e, 0x3b30, 0x90a2, 0x1d, 0x107d, 0xc388, 0xcb97, 0xffe1, 0x5d76, 0x30c7, 0x5d96, 0x18
    .word 0x830a, 0x8b70, 0xc6d3, 0xffc5, 0x28fc, 0x8720, 0x9f30, 0xffc3, 0x7904, 0x8d28, 0xa297, 0xffc6
    .word 0xad80, 0x55e0, 0xe59b, 0x2a, 0xdfdf, 0xcc85, 0x495f, 0xffe6, 0xe50a, 0x97d0, 0xf578, 0xffcb
    .word 0x6d52, 0xa4da, 0x789b, 0xffd2, 0x7f7c, 0x51d0, 0xde06, 0x28, 0x507a, 0x8cde, 0x7d8c, 0xffc6
    .word 0x6f20, 0xde1b, 0x11f4, 0xffef, 0xa683, 0x9386, 0xd0e2, 0xffc9, 0x432a, 0x136d, 0xb434, 0x9
    .word 0xd036, 0x7f04, 0x7288, 0x3f, 0x7a6e, 0xf859, 0x2db2, 0xfffc, 0x9e3e, 0xb4fe, 0x88af, 0xffda
    .word 0xdee8, 0xa7e8, 0xff72, 0xffd3, 0xdb53, 0x51ef, 0xedb0, 0x28, 0xb81, 0x4110, 0x7fe4, 0x20
    .word 0x6270, 0x9456, 0x38a6, 0xffca, 0x4a7b, 0xc0a, 0x3a4, 0x6, 0xf184, 0x1c5e, 0x2bed, 0xe
    .word 0x1560, 0xf2bd, 0x6033, 0xfff9, 0xb56a, 0x2176, 0xb72c, 0x10, 0xa1bf, 0x94e3, 0x7f34, 0xffca
    .word 0x698, 0x14ab, 0x52ee, 0xa, 0xfc00, 0x3f49, 0x9d15, 0x1f, 0xf5b3, 0x853a, 0xacd3, 0xffc2
    .word 0xcc85, 0xd730, 0x9d80, 0xffeb, 0xa964, 0x6308, 0x77f4, 0x31, 0x9aa3, 0x41dc, 0xe612, 0x20
    .word 0xaf0e, 0x2ead, 0x5102, 0x17, 0xa6e7, 0x8157, 0xbba8, 0xffc0, 0x1ef4, 0xc9da, 0xf3d4, 0xffe4
    .word 0x617b, 0xebe, 0x5d59, 0x7, 0x12bf, 0x42fd, 0x762a, 0x21, 0xefe5, 0xcb3d, 0xa590, 0xffe5
    .word 0x39c8, 0x2318, 0x87ba, 0x11, 0xad19, 0x48ee, 0x6e39, 0x24, 0x9fc5, 0x91ab, 0xe39a, 0xffc8
    .word 0xb161, 0xa582, 0xcca8, 0xffd2, 0xa339, 0xf7cc, 0xe758, 0xfffb, 0x66dc, 0x9ed8, 0x7858, 0xffcf
    .word 0xe85d, 0xeeb8, 0x5e9d, 0xfff7, 0x11b, 0x7278, 0x2db2, 0x39, 0xce67, 0x4623, 0x923, 0x23
    .word 0xfbb5, 0x52e, 0x96d8, 0x2, 0x45c6, 0x25e0, 0xeb67, 0x12, 0x928f, 0x8abe, 0x6df1, 0xffc5
    .word 0xa593, 0x4b38, 0x92ec, 0x25, 0x9ee4, 0x619e, 0xc31c, 0x30, 0x767c, 0x50bc, 0x5424, 0x28
    .word 0xabf7, 0x9a24, 0x1f11, 0xffcd, 0xefaf, 0x264f, 0x232e, 0x13, 0xe5ba, 0xff9e, 0xcf7f, 0xffff
    .word 0xfd7e, 0x80b9, 0x6ce7, 0xffc0, 0x7ae8, 0x5b96, 0xbfcb, 0x2d, 0x2b42, 0x455, 0x2a0b, 0x2
    .word 0x5eed, 0x9570, 0xc581, 0xffca, 0xa76f, 0xfd45, 0xa32b, 0xfffe, 0x2470, 0x4cc4, 0x587a, 0x26
    .word 0xf9c5, 0x3cb8, 0x54e6, 0x1e, 0x8f77, 0xd69c, 0x5374, 0xffeb, 0x9ac1, 0x12bb, 0x5b76, 0x9
    .word 0x1609, 0x9e55, 0x36c0, 0xffcf, 0x94b5, 0xd7f9, 0x1cb, 0xffec, 0x495a, 0xbc3b, 0x261d, 0xffde
    .word 0x3423, 0x350a, 0x7e79, 0x1a, 0x9742, 0xf1fc, 0xc, 0xfff9, 0xbee5, 0xc549, 0xac36, 0xffe2
    .word 0xea2c, 0x730, 0x978f, 0x3, 0xe1c2, 0x7b6a, 0xa604, 0x3d, 0xf2d1, 0x95ef, 0x53b, 0xffcb
    .word 0x5a9d, 0x9cb7, 0x6816, 0xffce, 0x621c, 0x3e4a, 0x1d68, 0x1f, 0x1939, 0xc693, 0x50ba, 0xffe3
    .word 0x939e, 0x6389, 0xb859, 0x31, 0x2d7d, 0xe6fd, 0x81b7, 0xfff3, 0x3292, 0xbd70, 0xc06b, 0xffde
    .word 0x5ed8, 0x9fe8, 0x32, 0xffd0, 0xc58b, 0x7301, 0x7283, 0x39, 0xe4f7, 0xe14a, 0xa949, 0xfff0
    .word 0x922a, 0x9d65, 0xbf1c, 0xffce, 0x4dc3, 0x6852, 0x1c1d, 0x34, 0x552a, 0x35be, 0xd873, 0x1a
    .word 0x519, 0x345e, 0x2877, 0x1a, 0xc1e2, 0xe706, 0x8680, 0xfff3, 0x30a7, 0x92cf, 0x753e, 0xffc9
    .word 0x7b09, 0x4af6, 0x71df, 0x25, 0x9bc1, 0x72c2, 0x52f6, 0x39, 0xc9e9, 0xc4dd, 0x7649, 0xffe2
    .word 0x368, 0x2c9f, 0x49ee, 0x16, 0xeba4, 0xcb8c, 0xcd04, 0xffe5, 0xc74, 0x8756, 0xba1b, 0xffc3
    .word 0xe417, 0xb135, 0xa4cb, 0xffd8, 0x26ad, 0xce69, 0x3ac6, 0xffe7, 0x9f67, 0x404f, 0x1fc6, 0x20
    .word 0xf510, 0x369d, 0x4827, 0x1b, 0xda88, 0xb777, 0xc4fe, 0xffdb, 0x5a53, 0xc1df, 0xf771, 0xffe0
    .word 0x5be9, 0xb6f5, 0x83cf, 0xffdb, 0x7bfb, 0x11e8, 0xf201, 0x8, 0x4419, 0xdbf7, 0x23, 0xffee
    .word 0xba78, 0xbb1f, 0x9879, 0xffdd, 0xe218, 0x1020, 0xe6d, 0x8, 0x2731, 0xac32, 0x238d, 0xffd6
    .word 0x5300, 0x6a5f, 0x225e, 0x35, 0xc6cc, 0xd2e1, 0x7687, 0xffe9, 0xb5f4, 0x3ce9, 0x6d3e, 0x1e
    .word 0x942, 0x8039, 0x2c7d, 0xffc0, 0x8008, 0x4c1a, 0x3bd, 0x26, 0x4ea9, 0xd571, 0xbdf9, 0xffea
    .word 0xb2bc, 0xd849, 0x29d0, 0xffec, 0xee5, 0xf84, 0xc017, 0x7, 0x93ee, 0xdbb6, 0xdfd3, 0xffed
    .word 0x58a6, 0xb7d8, 0xf531, 0xffdb, 0xef28, 0xe9db, 0xf0bc, 0xfff4, 0xc1e1, 0xc7f5, 0x1e2, 0xffe4
    .word 0x9436, 0xd7bf, 0xe4d2, 0xffeb, 0xb9a8, 0xa353, 0xb572, 0xffd1, 0x8275, 0xf5a9, 0xd60c, 0xfffa
    .word 0x6182, 0x4b30, 0x8ecb, 0x25, 0xac49, 0x50e3, 0x67ba, 0x28, 0xa371, 0x5bf0, 0xecd4, 0x2d
    .word 0xc6b8, 0x5cbd, 0x534c, 0x2e, 0x2268, 0xb02f, 0x218b, 0xffd8, 0x9768, 0x7eb9, 0x4cf5, 0x3f
    .word 0x9640, 0x12f9, 0x7a6c, 0x9, 0xcb45, 0x16e5, 0x7009, 0xb, 0x8c59, 0x851d, 0x9e22, 0xffc2
    .word 0xa94, 0x772e, 0x8820, 0x3b, 0xd342, 0x7998, 0xbd37, 0x3c, 0x3e4, 0x4e7a, 0x3333, 0x27
    .word 0x5821, 0xda87, 0x485b, 0xffed, 0x55f8, 0xcea6, 0x5956, 0xffe7, 0xe28f, 0x34a3, 0x4b5d, 0x1a
    .word 0x475f, 0x5960, 0xa4f8, 0x2c, 0x35b, 0x32df, 0x6926, 0x19, 0x8866, 0x3df3, 0xf206, 0x1e
    .word 0x17f8, 0x6713, 0x7caa, 0x33, 0x7e99, 0x238b, 0xc14e, 0x11, 0xd3c3, 0x9913, 0x96c7, 0xffcc
    .word 0x61dc, 0x9e34, 0x266a, 0xffcf, 0x65b7, 0x1107, 0x8192, 0x8, 0x3ad9, 0xdab2, 0x5dc7, 0xffed
    .word 0x8fcb, 0xec5e, 0x31bc, 0xfff6, 0x9c58, 0xa77e, 0xca5e, 0xffd3, 0xa466, 0x6184, 0xb622, 0x30
    .word 0xbde, 0x927c, 0x4bb6, 0xffc9, 0xb08a, 0x1102, 0x7f38, 0x8, 0x67ad, 0x763a, 0xe6d, 0x3b
    .word 0xadff, 0x5602, 0xf697, 0x2a, 0xfacc, 0x591d, 0x83da, 0x2c, 0x3d0, 0x38a1, 0x496e, 0x1c
    .word 0x1a3b, 0x45c3, 0xd8d5, 0x22, 0xe2ac, 0x6635, 0xe2b, 0x33, 0x10d3, 0x38c5, 0x5b70, 0x1c
    .word 0x9b94, 0x296f, 0xb2a0, 0x14, 0xdec4, 0x7a06, 0xf42f, 0x3c, 0x1ac7, 0xffa3, 0xd199, 0xffff
    .word 0x37f8, 0xab35, 0xa535, 0xffd5, 0x5eeb, 0xd622, 0x166b, 0xffeb, 0xe240, 0x5c43, 0x1669, 0x2e
    .word 0x893e, 0x51f7, 0xf186, 0x28, 0x5b09, 0x66bf, 0x52d6, 0x33, 0x640c, 0x690, 0x4760, 0x3
    .word 0x800a, 0xab1d, 0x995c, 0xffd5, 0xea19, 0x10a8, 0x5260, 0x8, 0xbf2, 0xe877, 0x3e77, 0xfff4
    .word 0x636d, 0x9612, 0x166f, 0xffcb, 0xe2bb, 0x5edd, 0x6316, 0x2f, 0xb330, 0xde4b, 0x2a10, 0xffef
    .word 0xb520, 0x46a6, 0x4a86, 0x23, 0xc352, 0xf85, 0xc0f1, 0x7, 0xd998, 0xef15, 0x8d0a, 0xfff7
    .word 0x4cfb, 0xec0b, 0x825, 0xfff6, 0x7168, 0x1a46, 0x1ff0, 0xd, 0x79cd, 0x68ca, 0x5824, 0x34
    .word 0x486e, 0xf1f9, 0xfe65, 0xfff8, 0xba26, 0x448, 0x23d4, 0x2, 0x2025, 0xd1bf, 0xe558, 0xffe8
    .word 0xc1db, 0xaa7, 0x528c, 0x5, 0x589c, 0xbd40, 0xa884, 0xffde, 0x3e51, 0x5f6c, 0xaa32, 0x2f
    .word 0x2f20, 0xf5fc, 0xff58, 0xfffa, 0xcc23, 0x480a, 0xfc65, 0x23, 0xc2f7, 0xbd01, 0x8941, 0xffde
    .word 0xe6bc, 0x1ee3, 0x6e17, 0xf, 0xd36d, 0xa3ea, 0xec, 0xffd2, 0x47fb, 0xcb8e, 0xcdb2, 0xffe5
    .word 0xb7fe, 0xb815, 0x13d9, 0xffdc, 0x23d6, 0x5962, 0xa5e6, 0x2c, 0xfa57, 0xf400, 0x1fd, 0xfffa
    .word 0xd15e, 0x8b59, 0xbb7d, 0xffc5, 0x75b0, 0xf6be, 0x6063, 0xfffb, 0xb0d4, 0x6bde, 0xe1dd, 0x35
    .word 0xb864, 0xc547, 0xab33, 0xffe2, 0xfcb2, 0x8696, 0x5aab, 0xffc3, 0xe921, 0x8cb8, 0x6add, 0xffc6
    .word 0x7fa9, 0xbbac, 0xdeca, 0xffdd, 0xaa36, 0x3a0a, 0xfe14, 0x1c, 0xa198, 0xe81d, 0x11cd, 0xfff4
    .word 0x4827, 0x354a, 0x9e7b, 0x1a, 0x294a, 0x2036, 0x170e, 0x10, 0x1632, 0xe9a8, 0xd6d6, 0xfff4

#endif
