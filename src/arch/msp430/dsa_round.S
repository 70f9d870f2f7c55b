/* SPDX-License-Identifier: Apache-2.0 */
/* Written by gen/msp430/dsa_round.py. Edit that, and run `python -m gen`. */
/* clang-format off */
/* ML-DSA's Power2Round and Decompose (FIPS 204 Algorithms 35 and 36), of two coefficients a
 * turn, and its test of a bound. q = 8380417. The standard's r1 and r0 are called high and low.
 *
 * Each rounding first reduces its x to the range from 0 to q - 1. q is near 2^23, so taking off
 * k = round(x / 2^23) times q leaves less than q either way. Then k becomes the sign, -1 or 0,
 * and is multiplied by q as well, which takes no longer than masking q would.
 *
 * asm.inc explains the multiplier, interrupts, the order of the instructions, the calling
 * convention and the macros. */
#include "../../common/config.h"

#ifdef PQM_MSP430
#include "asm.inc"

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
/* With x = (c mod q) + 2^12 - 1, high = x >> 13 and low = (x mod 2^13) - (2^12 - 1).
 *
 * In:        r12 = high, r13 = low, r14 = c, r15 = count.
 * Holds:     r7:r6 = x[0],
 *            r10:r9 = x[1],
 *            r8 = k[0],
 *            r11 = k[1]. Each k gives way to a result.
 * Saves:     r6-r10.
 * Destroys:  r11-r14, the flags, the multiplier.
 * Stack:     20 bytes, return addresses included. */
routine pqm_dsa_power2round_far
    save r6, r10
    push r15                            /* count */
    cfi_grown 2
    push sr                             /* keep the caller's GIE, and mask interrupts */
    cfi_grown 2
    dint
    nop                                 /* DINT takes effect one instruction late */
1:
    /* x = c mod q. */
    mov #0xe001, &MPYS32L               /* factor: q */
    mov #0x7f, &MPYS32H
    mov @r14+, r6                       /* x[0] = c[0] */
    mov @r14+, r7
    mov r7, r8                          /* k[0] = (x[0] + 2^22) >> 23 */
    add #64, r8
    shift_signed 4, r8
    shift_signed 3, r8
    mov r8, &OP2                        /* k[0] * q */
    sub &RES0, r6                       /* x[0] -= k[0] q */
    subc &RES1, r7
    mov r7, r8                          /* k[0] = x[0] >> 24, the sign */
    swpb r8
    sxt r8
    mov r8, &OP2                        /* k[0] * q */
    sub &RES0, r6                       /* x[0] -= k[0] q */
    subc &RES1, r7
    mov @r14+, r9                       /* x[1] = c[1] */
    mov @r14+, r10
    mov r10, r11                        /* k[1] = (x[1] + 2^22) >> 23 */
    add #64, r11
    shift_signed 4, r11
    shift_signed 3, r11
    mov r11, &OP2                       /* k[1] * q */
    sub &RES0, r9                       /* x[1] -= k[1] q */
    subc &RES1, r10
    mov r10, r11                        /* k[1] = x[1] >> 24, the sign */
    swpb r11
    sxt r11
    mov r11, &OP2                       /* k[1] * q */
    sub &RES0, r9                       /* x[1] -= k[1] q */
    subc &RES1, r10
    add #0xfff, r6                      /* x[0] += 2^12 - 1 */
    addc #0x0, r7
    mov r6, r8                          /* low[0] = x[0] mod 2^13 */
    and #0x1fff, r8
    add r6, r6                          /* x[0] <<= 3 */
    addc r7, r7
    add r6, r6
    addc r7, r7
    add r6, r6
    addc r7, r7
    mov r7, 0(r12)                      /* high[0] = x[0] >> 16 */
    mov #0, 2(r12)
    sub #4095, r8                       /* low[0] -= 2^12 - 1, with its sign */
    subc r6, r6
    mov r8, 0(r13)                      /* store low[0] */
    mov r6, 2(r13)
    add #0xfff, r9                      /* x[1] += 2^12 - 1 */
    addc #0x0, r10
    mov r9, r11                         /* low[1] = x[1] mod 2^13 */
    and #0x1fff, r11
    add r9, r9                          /* x[1] <<= 3 */
    addc r10, r10
    add r9, r9
    addc r10, r10
    add r9, r9
    addc r10, r10
    mov r10, 4(r12)                     /* high[1] = x[1] >> 16 */
    mov #0, 6(r12)
    sub #4095, r11                      /* low[1] -= 2^12 - 1, with its sign */
    subc r9, r9
    mov r11, 4(r13)                     /* store low[1] */
    mov r9, 6(r13)
    add #8, r12                         /* on to the next two of high and low */
    add #8, r13
    mov @sp, sr                         /* let interrupts in: the multiplier is free */
    sub #2, 2(sp)                       /* count -= 2 */
    dint                                /* mask them again, after the next instruction */
    jnz 1b
    pop sr                              /* interrupts are as the caller had them */
    cfi_grown -2
    incd sp
    cfi_grown -2
    restore r6, r10
    return_far
end pqm_dsa_power2round_far
entry pqm_dsa_power2round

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
/* gamma2 = (q - 1) / 88 = 95232. With u = (c + gamma2) mod q, high = floor((u - 1) / (2
 * gamma2)), or 0 if u = 0, and low = u - gamma2 - 2 gamma2 high. The case of Algorithm 36's
 * lines 3 to 5 needs no test: there c + gamma2 has wrapped around q.
 *
 * In:        r12 = high, r13 = low, r14 = c, r15 = count.
 * Holds:     r7:r6 = x[0],
 *            r10:r9 = x[1],
 *            r8 = k[0],
 *            r11 = k[1]. Each k gives way to a result.
 * Saves:     r6-r10.
 * Destroys:  r11-r14, the flags, the multiplier.
 * Stack:     20 bytes, return addresses included. */
routine pqm_dsa_decompose88_far
    save r6, r10
    push r15                            /* count */
    cfi_grown 2
    push sr                             /* keep the caller's GIE, and mask interrupts */
    cfi_grown 2
    dint
    nop                                 /* DINT takes effect one instruction late */
1:
    /* x = (c + gamma2) mod q. */
    mov #0xe001, &MPYS32L               /* factor: q */
    mov #0x7f, &MPYS32H
    mov @r14+, r6                       /* x[0] = c[0] */
    mov @r14+, r7
    add #0x7400, r6                     /* x[0] += gamma2 */
    addc #0x1, r7
    mov r7, r8                          /* k[0] = (x[0] + 2^22) >> 23 */
    add #64, r8
    shift_signed 4, r8
    shift_signed 3, r8
    mov r8, &OP2                        /* k[0] * q */
    sub &RES0, r6                       /* x[0] -= k[0] q */
    subc &RES1, r7
    mov r7, r8                          /* k[0] = x[0] >> 24, the sign */
    swpb r8
    sxt r8
    mov r8, &OP2                        /* k[0] * q */
    sub &RES0, r6                       /* x[0] -= k[0] q */
    subc &RES1, r7
    mov @r14+, r9                       /* x[1] = c[1] */
    mov @r14+, r10
    add #0x7400, r9                     /* x[1] += gamma2 */
    addc #0x1, r10
    mov r10, r11                        /* k[1] = (x[1] + 2^22) >> 23 */
    add #64, r11
    shift_signed 4, r11
    shift_signed 3, r11
    mov r11, &OP2                       /* k[1] * q */
    sub &RES0, r9                       /* x[1] -= k[1] q */
    subc &RES1, r10
    mov r10, r11                        /* k[1] = x[1] >> 24, the sign */
    swpb r11
    sxt r11
    mov r11, &OP2                       /* k[1] * q */
    sub &RES0, r9                       /* x[1] -= k[1] q */
    subc &RES1, r10
    /* high, by a product with a reciprocal. x is u so far. */
    mov #0x582, &MPYS32L                /* factor: floor(2^48 / (2 gamma2)) + 1 */
    mov #0x5816, &MPYS32H
    sub #0x1, r6                        /* x[0] = u - 1 */
    subc #0x0, r7
    mov r6, &OP2L                       /* x[0] * factor */
    mov r7, &OP2H
    sub #0x73ff, r6                     /* meanwhile, x[0] -= gamma2 - 1 */
    subc #0x1, r7
    sub #0x1, r9                        /* meanwhile, x[1] = u - 1 */
    subc #0x0, r10
    mov &RES3, r8                       /* high[0] = RES3, the product >> 48 */
    mov r9, &OP2L                       /* x[1] * factor */
    mov r10, &OP2H
    cmp #-1, r8                         /* meanwhile, high[0] = 0 if it is -1 */
    adc r8
    sub #0x73ff, r9                     /* meanwhile, x[1] -= gamma2 - 1 */
    subc #0x1, r10
    mov &RES3, r11                      /* high[1] = RES3, the product >> 48 */
    /* low, from what is left of x. */
    mov #0xe800, &MPYS32L               /* factor: 2 gamma2 */
    mov #0x2, &MPYS32H
    mov r8, &OP2                        /* high[0] * factor */
    sub &RES0, r6                       /* low[0] = x[0] - 2 gamma2 high[0] */
    subc &RES1, r7
    cmp #-1, r11                        /* high[1] = 0 if it is -1 */
    adc r11
    mov r11, &OP2                       /* high[1] * factor */
    sub &RES0, r9                       /* low[1] = x[1] - 2 gamma2 high[1] */
    subc &RES1, r10
    mov r8, 0(r12)                      /* store high[0] */
    mov #0, 2(r12)
    mov r6, 0(r13)                      /* store low[0] */
    mov r7, 2(r13)
    mov r11, 4(r12)                     /* store high[1] */
    mov #0, 6(r12)
    mov r9, 4(r13)                      /* store low[1] */
    mov r10, 6(r13)
    add #8, r12                         /* on to the next two of high and low */
    add #8, r13
    mov @sp, sr                         /* let interrupts in: the multiplier is free */
    sub #2, 2(sp)                       /* count -= 2 */
    dint                                /* mask them again, after the next instruction */
    jnz 1b
    pop sr                              /* interrupts are as the caller had them */
    cfi_grown -2
    incd sp
    cfi_grown -2
    restore r6, r10
    return_far
end pqm_dsa_decompose88_far
entry pqm_dsa_decompose88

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
/* gamma2 = (q - 1) / 32 = 261888. With u = (c + gamma2) mod q, high = floor((u - 1) / (2
 * gamma2)), or 0 if u = 0, and low = u - gamma2 - 2 gamma2 high. The case of Algorithm 36's
 * lines 3 to 5 needs no test: there c + gamma2 has wrapped around q.
 *
 * In:        r12 = high, r13 = low, r14 = c, r15 = count.
 * Holds:     r7:r6 = x[0],
 *            r10:r9 = x[1],
 *            r8 = k[0],
 *            r11 = k[1]. Each k gives way to a result.
 * Saves:     r6-r10.
 * Destroys:  r11-r14, the flags, the multiplier.
 * Stack:     20 bytes, return addresses included. */
routine pqm_dsa_decompose32_far
    save r6, r10
    push r15                            /* count */
    cfi_grown 2
    push sr                             /* keep the caller's GIE, and mask interrupts */
    cfi_grown 2
    dint
    nop                                 /* DINT takes effect one instruction late */
1:
    /* x = (c + gamma2) mod q. */
    mov #0xe001, &MPYS32L               /* factor: q */
    mov #0x7f, &MPYS32H
    mov @r14+, r6                       /* x[0] = c[0] */
    mov @r14+, r7
    add #0xff00, r6                     /* x[0] += gamma2 */
    addc #0x3, r7
    mov r7, r8                          /* k[0] = (x[0] + 2^22) >> 23 */
    add #64, r8
    shift_signed 4, r8
    shift_signed 3, r8
    mov r8, &OP2                        /* k[0] * q */
    sub &RES0, r6                       /* x[0] -= k[0] q */
    subc &RES1, r7
    mov r7, r8                          /* k[0] = x[0] >> 24, the sign */
    swpb r8
    sxt r8
    mov r8, &OP2                        /* k[0] * q */
    sub &RES0, r6                       /* x[0] -= k[0] q */
    subc &RES1, r7
    mov @r14+, r9                       /* x[1] = c[1] */
    mov @r14+, r10
    add #0xff00, r9                     /* x[1] += gamma2 */
    addc #0x3, r10
    mov r10, r11                        /* k[1] = (x[1] + 2^22) >> 23 */
    add #64, r11
    shift_signed 4, r11
    shift_signed 3, r11
    mov r11, &OP2                       /* k[1] * q */
    sub &RES0, r9                       /* x[1] -= k[1] q */
    subc &RES1, r10
    mov r10, r11                        /* k[1] = x[1] >> 24, the sign */
    swpb r11
    sxt r11
    mov r11, &OP2                       /* k[1] * q */
    sub &RES0, r9                       /* x[1] -= k[1] q */
    subc &RES1, r10
    /* high, by a product with a reciprocal. x is u so far. */
    mov #0x201, &MPYS32L                /* factor: floor(2^48 / (2 gamma2)) + 1 */
    mov #0x2008, &MPYS32H
    sub #0x1, r6                        /* x[0] = u - 1 */
    subc #0x0, r7
    mov r6, &OP2L                       /* x[0] * factor */
    mov r7, &OP2H
    sub #0xfeff, r6                     /* meanwhile, x[0] -= gamma2 - 1 */
    subc #0x3, r7
    sub #0x1, r9                        /* meanwhile, x[1] = u - 1 */
    subc #0x0, r10
    mov &RES3, r8                       /* high[0] = RES3, the product >> 48 */
    mov r9, &OP2L                       /* x[1] * factor */
    mov r10, &OP2H
    cmp #-1, r8                         /* meanwhile, high[0] = 0 if it is -1 */
    adc r8
    mov r8, 0(r12)                      /* meanwhile, store high[0] */
    mov &RES3, r11                      /* high[1] = RES3, the product >> 48 */
    /* low, from what is left of x. */
    mov #0xfe00, &MPYS32L               /* factor: 2 gamma2 */
    mov #0x7, &MPYS32H
    mov r8, &OP2                        /* high[0] * factor */
    sub &RES0, r6                       /* low[0] = x[0] - 2 gamma2 high[0] */
    subc &RES1, r7
    cmp #-1, r11                        /* high[1] = 0 if it is -1 */
    adc r11
    mov r11, &OP2                       /* high[1] * factor */
    sub #0xfeff, r9                     /* x[1] -= gamma2 - 1 */
    subc #0x3, r10
    sub &RES0, r9                       /* low[1] = x[1] - 2 gamma2 high[1] */
    subc &RES1, r10
    mov #0, 2(r12)                      /* store high[0] (continued) */
    mov r6, 0(r13)                      /* store low[0] */
    mov r7, 2(r13)
    mov r11, 4(r12)                     /* store high[1] */
    mov #0, 6(r12)
    mov r9, 4(r13)                      /* store low[1] */
    mov r10, 6(r13)
    add #8, r12                         /* on to the next two of high and low */
    add #8, r13
    mov @sp, sr                         /* let interrupts in: the multiplier is free */
    sub #2, 2(sp)                       /* count -= 2 */
    dint                                /* mask them again, after the next instruction */
    jnz 1b
    pop sr                              /* interrupts are as the caller had them */
    cfi_grown -2
    incd sp
    cfi_grown -2
    restore r6, r10
    return_far
end pqm_dsa_decompose32_far
entry pqm_dsa_decompose32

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
/* |c| < bound just when c + bound - 1, unsigned, is below 2 bound - 1. The coefficients that
 * fail are counted, four a turn, with no branch.
 *
 * In:        r12 = c, r13 = count, r15:r14 = bound.
 * Out:       r12.
 * Holds:     r15:r14 = bound - 1,
 *            r11:r10 = 2 bound - 1,
 *            r9:r8 = x,
 *            r7 = how many have failed.
 * Saves:     r7-r10.
 * Destroys:  r11-r15, the flags.
 * Stack:     14 bytes, return addresses included. */
routine pqm_dsa_any_reaches_far
    save r7, r10
    mov r14, r10
    mov r15, r11
    sub #0x1, r14                       /* bound - 1 */
    subc #0x0, r15
    add r14, r10                        /* 2 bound - 1 */
    addc r15, r11
    clr r7
1:
    mov @r12+, r8                       /* x = the next c + bound - 1 */
    mov @r12+, r9
    add r14, r8
    addc r15, r9
    sub r10, r8                         /* count it if x >= 2 bound - 1 */
    subc r11, r9
    adc r7
    mov @r12+, r8                       /* x = the next c + bound - 1 */
    mov @r12+, r9
    add r14, r8
    addc r15, r9
    sub r10, r8                         /* count it if x >= 2 bound - 1 */
    subc r11, r9
    adc r7
    mov @r12+, r8                       /* x = the next c + bound - 1 */
    mov @r12+, r9
    add r14, r8
    addc r15, r9
    sub r10, r8                         /* count it if x >= 2 bound - 1 */
    subc r11, r9
    adc r7
    mov @r12+, r8                       /* x = the next c + bound - 1 */
    mov @r12+, r9
    add r14, r8
    addc r15, r9
    sub r10, r8                         /* count it if x >= 2 bound - 1 */
    subc r11, r9
    adc r7
    sub #4, r13
    jnz 1b
    cmp #1, r7                          /* return 1 if there were any, or 0 */
    clr r12
    adc r12
    restore r7, r10
    return_far
end pqm_dsa_any_reaches_far
entry pqm_dsa_any_reaches

#endif
