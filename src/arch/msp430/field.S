/* SPDX-License-Identifier: Apache-2.0 */
/* Written by gen/msp430/field.py. Edit that, and run `python -m gen`. */
/* clang-format off */
/* The field of X25519, modulo p = 2^255 - 19, and a step of its ladder (RFC 7748 section 5).
 *
 * An element is any number below 2^256, as eight limbs of 32 bits, a[0] to a[7], low word first.
 * 2^256 is 38 modulo p, and 2^255 is 19. So a sum or a product is reduced by taking off e, all
 * that it has from bit 255 up, and adding 19 e at the bottom. Bit 255 is then free to take the
 * carry.
 *
 * asm.inc explains the multiplier, interrupts, the order of the instructions, the calling
 * convention and the macros. */
#include "../../common/config.h"

#ifdef PQM_MSP430
#include "asm.inc"

/* The contract, from the table:
 * void pqm_field_multiply(pqm_field *out, const pqm_field *a, const pqm_field *b)
 * out = a * b.
 * Out:     out is right modulo p
 * Memory:  reads a, b; writes out
 *          a may be out
 *          b may be out
 *          otherwise what it writes overlaps no other argument
 * Secret:  out, a, b
 * Twin:    src/arch/portable/field.c */
/* The product is scanned by columns: column k is the sum of a[i] b[j] with i + j = k, and of the
 * carry from the column before. Each is summed in the multiplier, whose carries out of 64 bits
 * are counted aside from SUMEXT.
 *
 * Columns 7 to 15 come first, and leave the limbs h[0..7] that weigh 2^256 and more. 38 h[k] is
 * then just one more term of column k. What finally lies from bit 255 up is small, and 19 times
 * it is added as the result is copied out. Interrupts are let in after every second column.
 *
 * In:        r12 = out, r13 = a, r14 = b.
 * Holds:     r7-r11 = the column's sum t, whose words move round by two at each column; r13 and
 *            r14 = the next words of the two factors;
 *            r15 = the next result's address;
 *            r12 = &SUMEXT;
 *            r4 = a word fetched ahead.
 * Frame:     below out's address is column 7's limb, and below that h[0..7], of which the first
 *            seven give way to the result's limbs r[0..6].
 * Saves:     r4-r10, in its entry. A routine that comes by call_far loses r4, r7-r10.
 * Destroys:  r11-r15, the flags, the multiplier.
 * Stack:     60 bytes, return addresses included. */
routine pqm_field_multiply_far
    push r12                            /* the frame */
    cfi_grown 2
    sub #36, sp
    cfi_grown 36
    push sr                             /* keep the caller's GIE, and mask interrupts */
    cfi_grown 2
    dint
    nop                                 /* DINT takes effect one instruction late */
    mov #RES0 + 8, r15                  /* as if a result had just been read */
    mov #SUMEXT, r12
    clr r7                              /* t = 0 */
    clr r8
    clr r9
    clr r10
    clr r11
    /* Column 7. t = r11:r10:r9:r8:r7. */
    move_next r13, MPY32L               /* factor: a[0] */
    move_next r13, MPY32H
    add #28, r14                        /* point at b[7] */
    move_next r14, OP2L                 /* a[0] * b[7] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[6] */
    mov @r14+, r4                       /* meanwhile, the low word of b[6] */
    move_next r13, MAC32L               /* factor: a[1] */
    move_next r13, MAC32H
    mov r4, &OP2L                       /* + a[1] * b[6] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[5] */
    mov @r14+, r4                       /* meanwhile, the low word of b[5] */
    move_next r13, MAC32L               /* factor: a[2] */
    move_next r13, MAC32H
    add @r12, r11                       /* t += 2^64 SUMEXT */
    mov r4, &OP2L                       /* + a[2] * b[5] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[4] */
    mov @r14+, r4                       /* meanwhile, the low word of b[4] */
    move_next r13, MAC32L               /* factor: a[3] */
    move_next r13, MAC32H
    add @r12, r11                       /* t += 2^64 SUMEXT */
    mov r4, &OP2L                       /* + a[3] * b[4] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[3] */
    mov @r14+, r4                       /* meanwhile, the low word of b[3] */
    move_next r13, MAC32L               /* factor: a[4] */
    move_next r13, MAC32H
    add @r12, r11                       /* t += 2^64 SUMEXT */
    mov r4, &OP2L                       /* + a[4] * b[3] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[2] */
    mov @r14+, r4                       /* meanwhile, the low word of b[2] */
    move_next r13, MAC32L               /* factor: a[5] */
    move_next r13, MAC32H
    add @r12, r11                       /* t += 2^64 SUMEXT */
    mov r4, &OP2L                       /* + a[5] * b[2] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[1] */
    mov @r14+, r4                       /* meanwhile, the low word of b[1] */
    move_next r13, MAC32L               /* factor: a[6] */
    move_next r13, MAC32H
    add @r12, r11                       /* t += 2^64 SUMEXT */
    mov r4, &OP2L                       /* + a[6] * b[1] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[0] */
    mov @r14+, r4                       /* meanwhile, the low word of b[0] */
    move_next r13, MAC32L               /* factor: a[7] */
    move_next r13, MAC32H
    add @r12, r11                       /* t += 2^64 SUMEXT */
    mov r4, &OP2L                       /* + a[7] * b[0] */
    move_next r14, OP2H
    sub #8, r15                         /* point at RES0 */
    add @r15+, r7                       /* t += the multiplier's sum */
    addc @r15+, r8
    addc @r15+, r9
    addc @r15+, r10
    addc @r12, r11
    mov r7, 34(sp)                      /* column 7's limb = t mod 2^32 */
    mov r8, 36(sp)
    mov #0, r7                          /* t >>= 32: these become its top words */
    mov #0, r8
    /* Column 8. t = r8:r7:r11:r10:r9. */
    sub #28, r13                        /* point at a[1] */
    move_next r13, MPY32L               /* factor: a[1] */
    move_next r13, MPY32H
    add #24, r14                        /* point at b[7] */
    move_next r14, OP2L                 /* a[1] * b[7] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[6] */
    mov @r14+, r4                       /* meanwhile, the low word of b[6] */
    move_next r13, MAC32L               /* factor: a[2] */
    move_next r13, MAC32H
    mov r4, &OP2L                       /* + a[2] * b[6] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[5] */
    mov @r14+, r4                       /* meanwhile, the low word of b[5] */
    move_next r13, MAC32L               /* factor: a[3] */
    move_next r13, MAC32H
    add @r12, r8                        /* t += 2^64 SUMEXT */
    mov r4, &OP2L                       /* + a[3] * b[5] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[4] */
    mov @r14+, r4                       /* meanwhile, the low word of b[4] */
    move_next r13, MAC32L               /* factor: a[4] */
    move_next r13, MAC32H
    add @r12, r8                        /* t += 2^64 SUMEXT */
    mov r4, &OP2L                       /* + a[4] * b[4] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[3] */
    mov @r14+, r4                       /* meanwhile, the low word of b[3] */
    move_next r13, MAC32L               /* factor: a[5] */
    move_next r13, MAC32H
    add @r12, r8                        /* t += 2^64 SUMEXT */
    mov r4, &OP2L                       /* + a[5] * b[3] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[2] */
    mov @r14+, r4                       /* meanwhile, the low word of b[2] */
    move_next r13, MAC32L               /* factor: a[6] */
    move_next r13, MAC32H
    add @r12, r8                        /* t += 2^64 SUMEXT */
    mov r4, &OP2L                       /* + a[6] * b[2] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[1] */
    mov @r14+, r4                       /* meanwhile, the low word of b[1] */
    move_next r13, MAC32L               /* factor: a[7] */
    move_next r13, MAC32H
    add @r12, r8                        /* t += 2^64 SUMEXT */
    mov r4, &OP2L                       /* + a[7] * b[1] */
    move_next r14, OP2H
    sub #8, r15                         /* point at RES0 */
    add @r15+, r9                       /* t += the multiplier's sum */
    addc @r15+, r10
    addc @r15+, r11
    addc @r15+, r7
    addc @r12, r8
    mov r9, 2(sp)                       /* h[0] = t mod 2^32 */
    mov r10, 4(sp)
    mov @sp, sr                         /* let interrupts in: the multiplier is free */
    mov #0, r9                          /* t >>= 32: these become its top words */
    dint                                /* mask them again, after the next instruction */
    mov #0, r10
    /* Column 9. t = r10:r9:r8:r7:r11. */
    sub #24, r13                        /* point at a[2] */
    move_next r13, MPY32L               /* factor: a[2] */
    move_next r13, MPY32H
    add #20, r14                        /* point at b[7] */
    move_next r14, OP2L                 /* a[2] * b[7] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[6] */
    mov @r14+, r4                       /* meanwhile, the low word of b[6] */
    move_next r13, MAC32L               /* factor: a[3] */
    move_next r13, MAC32H
    mov r4, &OP2L                       /* + a[3] * b[6] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[5] */
    mov @r14+, r4                       /* meanwhile, the low word of b[5] */
    move_next r13, MAC32L               /* factor: a[4] */
    move_next r13, MAC32H
    add @r12, r10                       /* t += 2^64 SUMEXT */
    mov r4, &OP2L                       /* + a[4] * b[5] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[4] */
    mov @r14+, r4                       /* meanwhile, the low word of b[4] */
    move_next r13, MAC32L               /* factor: a[5] */
    move_next r13, MAC32H
    add @r12, r10                       /* t += 2^64 SUMEXT */
    mov r4, &OP2L                       /* + a[5] * b[4] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[3] */
    mov @r14+, r4                       /* meanwhile, the low word of b[3] */
    move_next r13, MAC32L               /* factor: a[6] */
    move_next r13, MAC32H
    add @r12, r10                       /* t += 2^64 SUMEXT */
    mov r4, &OP2L                       /* + a[6] * b[3] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[2] */
    mov @r14+, r4                       /* meanwhile, the low word of b[2] */
    move_next r13, MAC32L               /* factor: a[7] */
    move_next r13, MAC32H
    add @r12, r10                       /* t += 2^64 SUMEXT */
    mov r4, &OP2L                       /* + a[7] * b[2] */
    move_next r14, OP2H
    sub #8, r15                         /* point at RES0 */
    add @r15+, r11                      /* t += the multiplier's sum */
    addc @r15+, r7
    addc @r15+, r8
    addc @r15+, r9
    addc @r12, r10
    mov r11, 6(sp)                      /* h[1] = t mod 2^32 */
    mov r7, 8(sp)
    mov #0, r11                         /* t >>= 32: these become its top words */
    mov #0, r7
    /* Column 10. t = r7:r11:r10:r9:r8. */
    sub #20, r13                        /* point at a[3] */
    move_next r13, MPY32L               /* factor: a[3] */
    move_next r13, MPY32H
    add #16, r14                        /* point at b[7] */
    move_next r14, OP2L                 /* a[3] * b[7] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[6] */
    mov @r14+, r4                       /* meanwhile, the low word of b[6] */
    move_next r13, MAC32L               /* factor: a[4] */
    move_next r13, MAC32H
    mov r4, &OP2L                       /* + a[4] * b[6] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[5] */
    mov @r14+, r4                       /* meanwhile, the low word of b[5] */
    move_next r13, MAC32L               /* factor: a[5] */
    move_next r13, MAC32H
    add @r12, r7                        /* t += 2^64 SUMEXT */
    mov r4, &OP2L                       /* + a[5] * b[5] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[4] */
    mov @r14+, r4                       /* meanwhile, the low word of b[4] */
    move_next r13, MAC32L               /* factor: a[6] */
    move_next r13, MAC32H
    add @r12, r7                        /* t += 2^64 SUMEXT */
    mov r4, &OP2L                       /* + a[6] * b[4] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[3] */
    mov @r14+, r4                       /* meanwhile, the low word of b[3] */
    move_next r13, MAC32L               /* factor: a[7] */
    move_next r13, MAC32H
    add @r12, r7                        /* t += 2^64 SUMEXT */
    mov r4, &OP2L                       /* + a[7] * b[3] */
    move_next r14, OP2H
    sub #8, r15                         /* point at RES0 */
    add @r15+, r8                       /* t += the multiplier's sum */
    addc @r15+, r9
    addc @r15+, r10
    addc @r15+, r11
    addc @r12, r7
    mov r8, 10(sp)                      /* h[2] = t mod 2^32 */
    mov r9, 12(sp)
    mov @sp, sr                         /* let interrupts in: the multiplier is free */
    mov #0, r8                          /* t >>= 32: these become its top words */
    dint                                /* mask them again, after the next instruction */
    mov #0, r9
    /* Column 11. t = r9:r8:r7:r11:r10. */
    sub #16, r13                        /* point at a[4] */
    move_next r13, MPY32L               /* factor: a[4] */
    move_next r13, MPY32H
    add #12, r14                        /* point at b[7] */
    move_next r14, OP2L                 /* a[4] * b[7] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[6] */
    mov @r14+, r4                       /* meanwhile, the low word of b[6] */
    move_next r13, MAC32L               /* factor: a[5] */
    move_next r13, MAC32H
    mov r4, &OP2L                       /* + a[5] * b[6] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[5] */
    mov @r14+, r4                       /* meanwhile, the low word of b[5] */
    move_next r13, MAC32L               /* factor: a[6] */
    move_next r13, MAC32H
    add @r12, r9                        /* t += 2^64 SUMEXT */
    mov r4, &OP2L                       /* + a[6] * b[5] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[4] */
    mov @r14+, r4                       /* meanwhile, the low word of b[4] */
    move_next r13, MAC32L               /* factor: a[7] */
    move_next r13, MAC32H
    add @r12, r9                        /* t += 2^64 SUMEXT */
    mov r4, &OP2L                       /* + a[7] * b[4] */
    move_next r14, OP2H
    sub #8, r15                         /* point at RES0 */
    add @r15+, r10                      /* t += the multiplier's sum */
    addc @r15+, r11
    addc @r15+, r7
    addc @r15+, r8
    addc @r12, r9
    mov r10, 14(sp)                     /* h[3] = t mod 2^32 */
    mov r11, 16(sp)
    mov #0, r10                         /* t >>= 32: these become its top words */
    mov #0, r11
    /* Column 12. t = r11:r10:r9:r8:r7. */
    sub #12, r13                        /* point at a[5] */
    move_next r13, MPY32L               /* factor: a[5] */
    move_next r13, MPY32H
    add #8, r14                         /* point at b[7] */
    move_next r14, OP2L                 /* a[5] * b[7] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[6] */
    mov @r14+, r4                       /* meanwhile, the low word of b[6] */
    move_next r13, MAC32L               /* factor: a[6] */
    move_next r13, MAC32H
    mov r4, &OP2L                       /* + a[6] * b[6] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[5] */
    mov @r14+, r4                       /* meanwhile, the low word of b[5] */
    move_next r13, MAC32L               /* factor: a[7] */
    move_next r13, MAC32H
    add @r12, r11                       /* t += 2^64 SUMEXT */
    mov r4, &OP2L                       /* + a[7] * b[5] */
    move_next r14, OP2H
    sub #8, r15                         /* point at RES0 */
    add @r15+, r7                       /* t += the multiplier's sum */
    addc @r15+, r8
    addc @r15+, r9
    addc @r15+, r10
    addc @r12, r11
    mov r7, 18(sp)                      /* h[4] = t mod 2^32 */
    mov r8, 20(sp)
    mov @sp, sr                         /* let interrupts in: the multiplier is free */
    mov #0, r7                          /* t >>= 32: these become its top words */
    dint                                /* mask them again, after the next instruction */
    mov #0, r8
    /* Column 13. t = r8:r7:r11:r10:r9. */
    sub #8, r13                         /* point at a[6] */
    move_next r13, MPY32L               /* factor: a[6] */
    move_next r13, MPY32H
    add #4, r14                         /* point at b[7] */
    move_next r14, OP2L                 /* a[6] * b[7] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[6] */
    mov @r14+, r4                       /* meanwhile, the low word of b[6] */
    move_next r13, MAC32L               /* factor: a[7] */
    move_next r13, MAC32H
    mov r4, &OP2L                       /* + a[7] * b[6] */
    move_next r14, OP2H
    sub #8, r15                         /* point at RES0 */
    add @r15+, r9                       /* t += the multiplier's sum */
    addc @r15+, r10
    addc @r15+, r11
    addc @r15+, r7
    addc @r12, r8
    mov r9, 22(sp)                      /* h[5] = t mod 2^32 */
    mov r10, 24(sp)
    mov #0, r9                          /* t >>= 32: these become its top words */
    mov #0, r10
    /* Column 14. t = r10:r9:r8:r7:r11. */
    sub #4, r13                         /* point at a[7] */
    move_next r13, MPY32L               /* factor: a[7] */
    move_next r13, MPY32H
    move_next r14, OP2L                 /* a[7] * b[7] */
    move_next r14, OP2H
    sub #8, r15                         /* point at RES0 */
    add @r15+, r11                      /* t += the multiplier's sum */
    addc @r15+, r7
    addc @r15+, r8
    addc @r15+, r9
    addc #0, r10
    mov r11, 26(sp)                     /* h[6] = t mod 2^32 */
    mov r7, 28(sp)
    mov @sp, sr                         /* let interrupts in: the multiplier is free */
    mov #0, r11                         /* t >>= 32: these become its top words */
    dint                                /* mask them again, after the next instruction */
    mov #0, r7
    /* Column 15. t = r7:r11:r10:r9:r8. */
    mov r8, 30(sp)                      /* h[7] = t mod 2^32 */
    mov r9, 32(sp)
    mov #0, r8                          /* t >>= 32: these become its top words */
    mov #0, r9
    /* Column 0. t = r9:r8:r7:r11:r10. */
    mov #38, &MPY                       /* factor: 38 */
    mov 2(sp), &OP2L                    /* 38 * h[0] */
    mov 4(sp), &OP2H
    sub #32, r13                        /* point at a[0] */
    move_next r13, MAC32L               /* factor: a[0] */
    move_next r13, MAC32H
    sub #32, r14                        /* point at b[0] */
    move_next r14, OP2L                 /* + a[0] * b[0] */
    move_next r14, OP2H
    sub #8, r15                         /* point at RES0 */
    add @r15+, r10                      /* t += the multiplier's sum */
    addc @r15+, r11
    addc @r15+, r7
    addc @r15+, r8
    addc @r12, r9
    mov r10, 2(sp)                      /* r[0] = t mod 2^32 */
    mov r11, 4(sp)
    mov @sp, sr                         /* let interrupts in: the multiplier is free */
    mov #0, r10                         /* t >>= 32: these become its top words */
    dint                                /* mask them again, after the next instruction */
    mov #0, r11
    /* Column 1. t = r11:r10:r9:r8:r7. */
    mov #38, &MPY                       /* factor: 38 */
    mov 6(sp), &OP2L                    /* 38 * h[1] */
    mov 8(sp), &OP2H
    sub #4, r13                         /* point at a[0] */
    move_next r13, MAC32L               /* factor: a[0] */
    move_next r13, MAC32H
    move_next r14, OP2L                 /* + a[0] * b[1] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[0] */
    mov @r14+, r4                       /* meanwhile, the low word of b[0] */
    move_next r13, MAC32L               /* factor: a[1] */
    move_next r13, MAC32H
    add @r12, r11                       /* t += 2^64 SUMEXT */
    mov r4, &OP2L                       /* + a[1] * b[0] */
    move_next r14, OP2H
    sub #8, r15                         /* point at RES0 */
    add @r15+, r7                       /* t += the multiplier's sum */
    addc @r15+, r8
    addc @r15+, r9
    addc @r15+, r10
    addc @r12, r11
    mov r7, 6(sp)                       /* r[1] = t mod 2^32 */
    mov r8, 8(sp)
    mov #0, r7                          /* t >>= 32: these become its top words */
    mov #0, r8
    /* Column 2. t = r8:r7:r11:r10:r9. */
    mov #38, &MPY                       /* factor: 38 */
    mov 10(sp), &OP2L                   /* 38 * h[2] */
    mov 12(sp), &OP2H
    sub #8, r13                         /* point at a[0] */
    move_next r13, MAC32L               /* factor: a[0] */
    move_next r13, MAC32H
    add #4, r14                         /* point at b[2] */
    move_next r14, OP2L                 /* + a[0] * b[2] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[1] */
    mov @r14+, r4                       /* meanwhile, the low word of b[1] */
    move_next r13, MAC32L               /* factor: a[1] */
    move_next r13, MAC32H
    add @r12, r8                        /* t += 2^64 SUMEXT */
    mov r4, &OP2L                       /* + a[1] * b[1] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[0] */
    mov @r14+, r4                       /* meanwhile, the low word of b[0] */
    move_next r13, MAC32L               /* factor: a[2] */
    move_next r13, MAC32H
    add @r12, r8                        /* t += 2^64 SUMEXT */
    mov r4, &OP2L                       /* + a[2] * b[0] */
    move_next r14, OP2H
    sub #8, r15                         /* point at RES0 */
    add @r15+, r9                       /* t += the multiplier's sum */
    addc @r15+, r10
    addc @r15+, r11
    addc @r15+, r7
    addc @r12, r8
    mov r9, 10(sp)                      /* r[2] = t mod 2^32 */
    mov r10, 12(sp)
    mov @sp, sr                         /* let interrupts in: the multiplier is free */
    mov #0, r9                          /* t >>= 32: these become its top words */
    dint                                /* mask them again, after the next instruction */
    mov #0, r10
    /* Column 3. t = r10:r9:r8:r7:r11. */
    mov #38, &MPY                       /* factor: 38 */
    mov 14(sp), &OP2L                   /* 38 * h[3] */
    mov 16(sp), &OP2H
    sub #12, r13                        /* point at a[0] */
    move_next r13, MAC32L               /* factor: a[0] */
    move_next r13, MAC32H
    add #8, r14                         /* point at b[3] */
    move_next r14, OP2L                 /* + a[0] * b[3] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[2] */
    mov @r14+, r4                       /* meanwhile, the low word of b[2] */
    move_next r13, MAC32L               /* factor: a[1] */
    move_next r13, MAC32H
    add @r12, r10                       /* t += 2^64 SUMEXT */
    mov r4, &OP2L                       /* + a[1] * b[2] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[1] */
    mov @r14+, r4                       /* meanwhile, the low word of b[1] */
    move_next r13, MAC32L               /* factor: a[2] */
    move_next r13, MAC32H
    add @r12, r10                       /* t += 2^64 SUMEXT */
    mov r4, &OP2L                       /* + a[2] * b[1] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[0] */
    mov @r14+, r4                       /* meanwhile, the low word of b[0] */
    move_next r13, MAC32L               /* factor: a[3] */
    move_next r13, MAC32H
    add @r12, r10                       /* t += 2^64 SUMEXT */
    mov r4, &OP2L                       /* + a[3] * b[0] */
    move_next r14, OP2H
    sub #8, r15                         /* point at RES0 */
    add @r15+, r11                      /* t += the multiplier's sum */
    addc @r15+, r7
    addc @r15+, r8
    addc @r15+, r9
    addc @r12, r10
    mov r11, 14(sp)                     /* r[3] = t mod 2^32 */
    mov r7, 16(sp)
    mov #0, r11                         /* t >>= 32: these become its top words */
    mov #0, r7
    /* Column 4. t = r7:r11:r10:r9:r8. */
    mov #38, &MPY                       /* factor: 38 */
    mov 18(sp), &OP2L                   /* 38 * h[4] */
    mov 20(sp), &OP2H
    sub #16, r13                        /* point at a[0] */
    move_next r13, MAC32L               /* factor: a[0] */
    move_next r13, MAC32H
    add #12, r14                        /* point at b[4] */
    move_next r14, OP2L                 /* + a[0] * b[4] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[3] */
    mov @r14+, r4                       /* meanwhile, the low word of b[3] */
    move_next r13, MAC32L               /* factor: a[1] */
    move_next r13, MAC32H
    add @r12, r7                        /* t += 2^64 SUMEXT */
    mov r4, &OP2L                       /* + a[1] * b[3] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[2] */
    mov @r14+, r4                       /* meanwhile, the low word of b[2] */
    move_next r13, MAC32L               /* factor: a[2] */
    move_next r13, MAC32H
    add @r12, r7                        /* t += 2^64 SUMEXT */
    mov r4, &OP2L                       /* + a[2] * b[2] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[1] */
    mov @r14+, r4                       /* meanwhile, the low word of b[1] */
    move_next r13, MAC32L               /* factor: a[3] */
    move_next r13, MAC32H
    add @r12, r7                        /* t += 2^64 SUMEXT */
    mov r4, &OP2L                       /* + a[3] * b[1] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[0] */
    mov @r14+, r4                       /* meanwhile, the low word of b[0] */
    move_next r13, MAC32L               /* factor: a[4] */
    move_next r13, MAC32H
    add @r12, r7                        /* t += 2^64 SUMEXT */
    mov r4, &OP2L                       /* + a[4] * b[0] */
    move_next r14, OP2H
    sub #8, r15                         /* point at RES0 */
    add @r15+, r8                       /* t += the multiplier's sum */
    addc @r15+, r9
    addc @r15+, r10
    addc @r15+, r11
    addc @r12, r7
    mov r8, 18(sp)                      /* r[4] = t mod 2^32 */
    mov r9, 20(sp)
    mov @sp, sr                         /* let interrupts in: the multiplier is free */
    mov #0, r8                          /* t >>= 32: these become its top words */
    dint                                /* mask them again, after the next instruction */
    mov #0, r9
    /* Column 5. t = r9:r8:r7:r11:r10. */
    mov #38, &MPY                       /* factor: 38 */
    mov 22(sp), &OP2L                   /* 38 * h[5] */
    mov 24(sp), &OP2H
    sub #20, r13                        /* point at a[0] */
    move_next r13, MAC32L               /* factor: a[0] */
    move_next r13, MAC32H
    add #16, r14                        /* point at b[5] */
    move_next r14, OP2L                 /* + a[0] * b[5] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[4] */
    mov @r14+, r4                       /* meanwhile, the low word of b[4] */
    move_next r13, MAC32L               /* factor: a[1] */
    move_next r13, MAC32H
    add @r12, r9                        /* t += 2^64 SUMEXT */
    mov r4, &OP2L                       /* + a[1] * b[4] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[3] */
    mov @r14+, r4                       /* meanwhile, the low word of b[3] */
    move_next r13, MAC32L               /* factor: a[2] */
    move_next r13, MAC32H
    add @r12, r9                        /* t += 2^64 SUMEXT */
    mov r4, &OP2L                       /* + a[2] * b[3] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[2] */
    mov @r14+, r4                       /* meanwhile, the low word of b[2] */
    move_next r13, MAC32L               /* factor: a[3] */
    move_next r13, MAC32H
    add @r12, r9                        /* t += 2^64 SUMEXT */
    mov r4, &OP2L                       /* + a[3] * b[2] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[1] */
    mov @r14+, r4                       /* meanwhile, the low word of b[1] */
    move_next r13, MAC32L               /* factor: a[4] */
    move_next r13, MAC32H
    add @r12, r9                        /* t += 2^64 SUMEXT */
    mov r4, &OP2L                       /* + a[4] * b[1] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[0] */
    mov @r14+, r4                       /* meanwhile, the low word of b[0] */
    move_next r13, MAC32L               /* factor: a[5] */
    move_next r13, MAC32H
    add @r12, r9                        /* t += 2^64 SUMEXT */
    mov r4, &OP2L                       /* + a[5] * b[0] */
    move_next r14, OP2H
    sub #8, r15                         /* point at RES0 */
    add @r15+, r10                      /* t += the multiplier's sum */
    addc @r15+, r11
    addc @r15+, r7
    addc @r15+, r8
    addc @r12, r9
    mov r10, 22(sp)                     /* r[5] = t mod 2^32 */
    mov r11, 24(sp)
    mov #0, r10                         /* t >>= 32: these become its top words */
    mov #0, r11
    /* Column 6. t = r11:r10:r9:r8:r7. */
    mov #38, &MPY                       /* factor: 38 */
    mov 26(sp), &OP2L                   /* 38 * h[6] */
    mov 28(sp), &OP2H
    sub #24, r13                        /* point at a[0] */
    move_next r13, MAC32L               /* factor: a[0] */
    move_next r13, MAC32H
    add #20, r14                        /* point at b[6] */
    move_next r14, OP2L                 /* + a[0] * b[6] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[5] */
    mov @r14+, r4                       /* meanwhile, the low word of b[5] */
    move_next r13, MAC32L               /* factor: a[1] */
    move_next r13, MAC32H
    add @r12, r11                       /* t += 2^64 SUMEXT */
    mov r4, &OP2L                       /* + a[1] * b[5] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[4] */
    mov @r14+, r4                       /* meanwhile, the low word of b[4] */
    move_next r13, MAC32L               /* factor: a[2] */
    move_next r13, MAC32H
    add @r12, r11                       /* t += 2^64 SUMEXT */
    mov r4, &OP2L                       /* + a[2] * b[4] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[3] */
    mov @r14+, r4                       /* meanwhile, the low word of b[3] */
    move_next r13, MAC32L               /* factor: a[3] */
    move_next r13, MAC32H
    add @r12, r11                       /* t += 2^64 SUMEXT */
    mov r4, &OP2L                       /* + a[3] * b[3] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[2] */
    mov @r14+, r4                       /* meanwhile, the low word of b[2] */
    move_next r13, MAC32L               /* factor: a[4] */
    move_next r13, MAC32H
    add @r12, r11                       /* t += 2^64 SUMEXT */
    mov r4, &OP2L                       /* + a[4] * b[2] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[1] */
    mov @r14+, r4                       /* meanwhile, the low word of b[1] */
    move_next r13, MAC32L               /* factor: a[5] */
    move_next r13, MAC32H
    add @r12, r11                       /* t += 2^64 SUMEXT */
    mov r4, &OP2L                       /* + a[5] * b[1] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at b[0] */
    mov @r14+, r4                       /* meanwhile, the low word of b[0] */
    move_next r13, MAC32L               /* factor: a[6] */
    move_next r13, MAC32H
    add @r12, r11                       /* t += 2^64 SUMEXT */
    mov r4, &OP2L                       /* + a[6] * b[0] */
    move_next r14, OP2H
    sub #8, r15                         /* point at RES0 */
    add @r15+, r7                       /* t += the multiplier's sum */
    addc @r15+, r8
    addc @r15+, r9
    addc @r15+, r10
    addc @r12, r11
    mov r7, 26(sp)                      /* r[6] = t mod 2^32 */
    mov r8, 28(sp)
    mov @sp, sr                         /* let interrupts in: the multiplier is free */
    mov #0, r7                          /* t >>= 32: these become its top words */
    dint                                /* mask them again, after the next instruction */
    mov #0, r8
    /* Column 7 again, for r[7]. t = r8:r7:r11:r10:r9. */
    mov #38, &MPY                       /* factor: 38 */
    mov 30(sp), &OP2L                   /* 38 * h[7] */
    mov 32(sp), &OP2H
    sub #8, r15                         /* point at RES0 */
    add @r15+, r9                       /* t += the multiplier's sum */
    addc @r15+, r10
    addc @r15+, r11
    addc @r15+, r7
    addc #0, r8
    add 34(sp), r9                      /* t += column 7's limb */
    addc 36(sp), r10
    addc #0, r11
    add r10, r10                        /* e = all that lies from bit 255 up */
    addc r11, r11
    shift_right 1, r10                  /* and bit 255 is cleared */
    mov #19, &MPY                       /* 19 e */
    mov r11, &OP2
    mov &RES0, r11
    pop sr                              /* interrupts are as the caller had them */
    cfi_grown -2
    mov 36(sp), r12                     /* out */
    /* out = r + 19 e, popping r[0..6]. */
    mov @sp+, r15                       /* limb 0 */
    cfi_grown -2
    add r11, r15
    mov r15, 0(r12)
    mov @sp+, r15
    cfi_grown -2
    addc #0, r15
    mov r15, 2(r12)
    mov @sp+, r15                       /* limb 1 */
    cfi_grown -2
    addc #0, r15
    mov r15, 4(r12)
    mov @sp+, r15
    cfi_grown -2
    addc #0, r15
    mov r15, 6(r12)
    mov @sp+, r15                       /* limb 2 */
    cfi_grown -2
    addc #0, r15
    mov r15, 8(r12)
    mov @sp+, r15
    cfi_grown -2
    addc #0, r15
    mov r15, 10(r12)
    mov @sp+, r15                       /* limb 3 */
    cfi_grown -2
    addc #0, r15
    mov r15, 12(r12)
    mov @sp+, r15
    cfi_grown -2
    addc #0, r15
    mov r15, 14(r12)
    mov @sp+, r15                       /* limb 4 */
    cfi_grown -2
    addc #0, r15
    mov r15, 16(r12)
    mov @sp+, r15
    cfi_grown -2
    addc #0, r15
    mov r15, 18(r12)
    mov @sp+, r15                       /* limb 5 */
    cfi_grown -2
    addc #0, r15
    mov r15, 20(r12)
    mov @sp+, r15
    cfi_grown -2
    addc #0, r15
    mov r15, 22(r12)
    mov @sp+, r15                       /* limb 6 */
    cfi_grown -2
    addc #0, r15
    mov r15, 24(r12)
    mov @sp+, r15
    cfi_grown -2
    addc #0, r15
    mov r15, 26(r12)
    /* r[7] is still in registers. Its top bit is clear, so the carry ends there. */
    adc r9
    adc r10
    mov r9, 28(r12)
    mov r10, 30(r12)
    add #10, sp                         /* the rest of the frame */
    cfi_grown -10
    return_far
end pqm_field_multiply_far
entry pqm_field_multiply, saves=1

/* The contract, from the table:
 * void pqm_field_square(pqm_field *out, const pqm_field *a)
 * out = a * a.
 * Out:     out is right modulo p
 * Memory:  reads a; writes out
 *          a may be out
 *          otherwise what it writes overlaps no other argument
 * Secret:  out, a
 * Twin:    src/arch/portable/field.c */
/* As pqm_field_multiply, but a column sums a[i] a[j] for i < j alone, and adds that twice. Its
 * other terms are a second sum.
 *
 * In:        r12 = out, r13 = a.
 * Holds:     r7-r11 = the column's sum t, whose words move round by two at each column; r13 and
 *            r14 = the next words of the two factors;
 *            r15 = the next result's address;
 *            r12 = &SUMEXT;
 *            r4 = a word fetched ahead.
 * Frame:     below out's address is column 7's limb, and below that h[0..7], of which the first
 *            seven give way to the result's limbs r[0..6].
 * Saves:     r4-r10, in its entry. A routine that comes by call_far loses r4, r7-r10.
 * Destroys:  r11-r15, the flags, the multiplier.
 * Stack:     60 bytes, return addresses included. */
routine pqm_field_square_far
    push r12                            /* the frame */
    cfi_grown 2
    sub #36, sp
    cfi_grown 36
    mov r13, r14
    push sr                             /* keep the caller's GIE, and mask interrupts */
    cfi_grown 2
    dint
    nop                                 /* DINT takes effect one instruction late */
    mov #RES0 + 8, r15                  /* as if a result had just been read */
    mov #SUMEXT, r12
    clr r7                              /* t = 0 */
    clr r8
    clr r9
    clr r10
    clr r11
    /* Column 7. t = r11:r10:r9:r8:r7. */
    move_next r13, MPY32L               /* factor: a[0] */
    move_next r13, MPY32H
    add #28, r14                        /* point at a[7] */
    move_next r14, OP2L                 /* a[0] * a[7] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at a[6] */
    mov @r14+, r4                       /* meanwhile, the low word of a[6] */
    move_next r13, MAC32L               /* factor: a[1] */
    move_next r13, MAC32H
    mov r4, &OP2L                       /* + a[1] * a[6] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at a[5] */
    mov @r14+, r4                       /* meanwhile, the low word of a[5] */
    move_next r13, MAC32L               /* factor: a[2] */
    move_next r13, MAC32H
    add @r12, r11                       /* t += 2^64 SUMEXT */
    add @r12, r11                       /* t += 2^64 SUMEXT again, to double it */
    mov r4, &OP2L                       /* + a[2] * a[5] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at a[4] */
    mov @r14+, r4                       /* meanwhile, the low word of a[4] */
    move_next r13, MAC32L               /* factor: a[3] */
    move_next r13, MAC32H
    add @r12, r11                       /* t += 2^64 SUMEXT */
    add @r12, r11                       /* t += 2^64 SUMEXT again, to double it */
    mov r4, &OP2L                       /* + a[3] * a[4] */
    move_next r14, OP2H
    sub #8, r15                         /* point at RES0 */
    add @r15+, r7                       /* t += the multiplier's sum */
    addc @r15+, r8
    addc @r15+, r9
    addc @r15+, r10
    addc @r12, r11
    sub #8, r15                         /* point at RES0 */
    add @r15+, r7                       /* t += the multiplier's sum again, to double it */
    addc @r15+, r8
    addc @r15+, r9
    addc @r15+, r10
    addc @r12, r11
    mov r7, 34(sp)                      /* column 7's limb = t mod 2^32 */
    mov r8, 36(sp)
    mov #0, r7                          /* t >>= 32: these become its top words */
    mov #0, r8
    /* Column 8. t = r8:r7:r11:r10:r9. */
    sub #12, r13                        /* point at a[1] */
    move_next r13, MPY32L               /* factor: a[1] */
    move_next r13, MPY32H
    add #8, r14                         /* point at a[7] */
    move_next r14, OP2L                 /* a[1] * a[7] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at a[6] */
    mov @r14+, r4                       /* meanwhile, the low word of a[6] */
    move_next r13, MAC32L               /* factor: a[2] */
    move_next r13, MAC32H
    mov r4, &OP2L                       /* + a[2] * a[6] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at a[5] */
    mov @r14+, r4                       /* meanwhile, the low word of a[5] */
    move_next r13, MAC32L               /* factor: a[3] */
    move_next r13, MAC32H
    add @r12, r8                        /* t += 2^64 SUMEXT */
    add @r12, r8                        /* t += 2^64 SUMEXT again, to double it */
    mov r4, &OP2L                       /* + a[3] * a[5] */
    move_next r14, OP2H
    sub #8, r15                         /* point at RES0 */
    add @r15+, r9                       /* t += the multiplier's sum */
    addc @r15+, r10
    addc @r15+, r11
    addc @r15+, r7
    addc @r12, r8
    sub #8, r15                         /* point at RES0 */
    add @r15+, r9                       /* t += the multiplier's sum again, to double it */
    addc @r15+, r10
    addc @r15+, r11
    addc @r15+, r7
    addc @r12, r8
    move_next r13, MPY32L               /* factor: a[4] */
    move_next r13, MPY32H
    sub #8, r14                         /* point at a[4] */
    move_next r14, OP2L                 /* a[4] * a[4] */
    move_next r14, OP2H
    sub #8, r15                         /* point at RES0 */
    add @r15+, r9                       /* t += the multiplier's sum */
    addc @r15+, r10
    addc @r15+, r11
    addc @r15+, r7
    addc #0, r8
    mov r9, 2(sp)                       /* h[0] = t mod 2^32 */
    mov r10, 4(sp)
    mov @sp, sr                         /* let interrupts in: the multiplier is free */
    mov #0, r9                          /* t >>= 32: these become its top words */
    dint                                /* mask them again, after the next instruction */
    mov #0, r10
    /* Column 9. t = r10:r9:r8:r7:r11. */
    sub #12, r13                        /* point at a[2] */
    move_next r13, MPY32L               /* factor: a[2] */
    move_next r13, MPY32H
    add #8, r14                         /* point at a[7] */
    move_next r14, OP2L                 /* a[2] * a[7] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at a[6] */
    mov @r14+, r4                       /* meanwhile, the low word of a[6] */
    move_next r13, MAC32L               /* factor: a[3] */
    move_next r13, MAC32H
    mov r4, &OP2L                       /* + a[3] * a[6] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at a[5] */
    mov @r14+, r4                       /* meanwhile, the low word of a[5] */
    move_next r13, MAC32L               /* factor: a[4] */
    move_next r13, MAC32H
    add @r12, r10                       /* t += 2^64 SUMEXT */
    add @r12, r10                       /* t += 2^64 SUMEXT again, to double it */
    mov r4, &OP2L                       /* + a[4] * a[5] */
    move_next r14, OP2H
    sub #8, r15                         /* point at RES0 */
    add @r15+, r11                      /* t += the multiplier's sum */
    addc @r15+, r7
    addc @r15+, r8
    addc @r15+, r9
    addc @r12, r10
    sub #8, r15                         /* point at RES0 */
    add @r15+, r11                      /* t += the multiplier's sum again, to double it */
    addc @r15+, r7
    addc @r15+, r8
    addc @r15+, r9
    addc @r12, r10
    mov r11, 6(sp)                      /* h[1] = t mod 2^32 */
    mov r7, 8(sp)
    mov #0, r11                         /* t >>= 32: these become its top words */
    mov #0, r7
    /* Column 10. t = r7:r11:r10:r9:r8. */
    sub #8, r13                         /* point at a[3] */
    move_next r13, MPY32L               /* factor: a[3] */
    move_next r13, MPY32H
    add #4, r14                         /* point at a[7] */
    move_next r14, OP2L                 /* a[3] * a[7] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at a[6] */
    mov @r14+, r4                       /* meanwhile, the low word of a[6] */
    move_next r13, MAC32L               /* factor: a[4] */
    move_next r13, MAC32H
    mov r4, &OP2L                       /* + a[4] * a[6] */
    move_next r14, OP2H
    sub #8, r15                         /* point at RES0 */
    add @r15+, r8                       /* t += the multiplier's sum */
    addc @r15+, r9
    addc @r15+, r10
    addc @r15+, r11
    addc @r12, r7
    sub #8, r15                         /* point at RES0 */
    add @r15+, r8                       /* t += the multiplier's sum again, to double it */
    addc @r15+, r9
    addc @r15+, r10
    addc @r15+, r11
    addc @r12, r7
    move_next r13, MPY32L               /* factor: a[5] */
    move_next r13, MPY32H
    sub #8, r14                         /* point at a[5] */
    move_next r14, OP2L                 /* a[5] * a[5] */
    move_next r14, OP2H
    sub #8, r15                         /* point at RES0 */
    add @r15+, r8                       /* t += the multiplier's sum */
    addc @r15+, r9
    addc @r15+, r10
    addc @r15+, r11
    addc #0, r7
    mov r8, 10(sp)                      /* h[2] = t mod 2^32 */
    mov r9, 12(sp)
    mov @sp, sr                         /* let interrupts in: the multiplier is free */
    mov #0, r8                          /* t >>= 32: these become its top words */
    dint                                /* mask them again, after the next instruction */
    mov #0, r9
    /* Column 11. t = r9:r8:r7:r11:r10. */
    sub #8, r13                         /* point at a[4] */
    move_next r13, MPY32L               /* factor: a[4] */
    move_next r13, MPY32H
    add #4, r14                         /* point at a[7] */
    move_next r14, OP2L                 /* a[4] * a[7] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at a[6] */
    mov @r14+, r4                       /* meanwhile, the low word of a[6] */
    move_next r13, MAC32L               /* factor: a[5] */
    move_next r13, MAC32H
    mov r4, &OP2L                       /* + a[5] * a[6] */
    move_next r14, OP2H
    sub #8, r15                         /* point at RES0 */
    add @r15+, r10                      /* t += the multiplier's sum */
    addc @r15+, r11
    addc @r15+, r7
    addc @r15+, r8
    addc @r12, r9
    sub #8, r15                         /* point at RES0 */
    add @r15+, r10                      /* t += the multiplier's sum again, to double it */
    addc @r15+, r11
    addc @r15+, r7
    addc @r15+, r8
    addc @r12, r9
    mov r10, 14(sp)                     /* h[3] = t mod 2^32 */
    mov r11, 16(sp)
    mov #0, r10                         /* t >>= 32: these become its top words */
    mov #0, r11
    /* Column 12. t = r11:r10:r9:r8:r7. */
    sub #4, r13                         /* point at a[5] */
    move_next r13, MPY32L               /* factor: a[5] */
    move_next r13, MPY32H
    move_next r14, OP2L                 /* a[5] * a[7] */
    move_next r14, OP2H
    sub #8, r15                         /* point at RES0 */
    add @r15+, r7                       /* t += the multiplier's sum */
    addc @r15+, r8
    addc @r15+, r9
    addc @r15+, r10
    addc #0, r11
    sub #8, r15                         /* point at RES0 */
    add @r15+, r7                       /* t += the multiplier's sum again, to double it */
    addc @r15+, r8
    addc @r15+, r9
    addc @r15+, r10
    addc #0, r11
    move_next r13, MPY32L               /* factor: a[6] */
    move_next r13, MPY32H
    sub #8, r14                         /* point at a[6] */
    move_next r14, OP2L                 /* a[6] * a[6] */
    move_next r14, OP2H
    sub #8, r15                         /* point at RES0 */
    add @r15+, r7                       /* t += the multiplier's sum */
    addc @r15+, r8
    addc @r15+, r9
    addc @r15+, r10
    addc #0, r11
    mov r7, 18(sp)                      /* h[4] = t mod 2^32 */
    mov r8, 20(sp)
    mov @sp, sr                         /* let interrupts in: the multiplier is free */
    mov #0, r7                          /* t >>= 32: these become its top words */
    dint                                /* mask them again, after the next instruction */
    mov #0, r8
    /* Column 13. t = r8:r7:r11:r10:r9. */
    sub #4, r13                         /* point at a[6] */
    move_next r13, MPY32L               /* factor: a[6] */
    move_next r13, MPY32H
    move_next r14, OP2L                 /* a[6] * a[7] */
    move_next r14, OP2H
    sub #8, r15                         /* point at RES0 */
    add @r15+, r9                       /* t += the multiplier's sum */
    addc @r15+, r10
    addc @r15+, r11
    addc @r15+, r7
    addc #0, r8
    sub #8, r15                         /* point at RES0 */
    add @r15+, r9                       /* t += the multiplier's sum again, to double it */
    addc @r15+, r10
    addc @r15+, r11
    addc @r15+, r7
    addc #0, r8
    mov r9, 22(sp)                      /* h[5] = t mod 2^32 */
    mov r10, 24(sp)
    mov #0, r9                          /* t >>= 32: these become its top words */
    mov #0, r10
    /* Column 14. t = r10:r9:r8:r7:r11. */
    move_next r13, MPY32L               /* factor: a[7] */
    move_next r13, MPY32H
    sub #4, r14                         /* point at a[7] */
    move_next r14, OP2L                 /* a[7] * a[7] */
    move_next r14, OP2H
    sub #8, r15                         /* point at RES0 */
    add @r15+, r11                      /* t += the multiplier's sum */
    addc @r15+, r7
    addc @r15+, r8
    addc @r15+, r9
    addc #0, r10
    mov r11, 26(sp)                     /* h[6] = t mod 2^32 */
    mov r7, 28(sp)
    mov @sp, sr                         /* let interrupts in: the multiplier is free */
    mov #0, r11                         /* t >>= 32: these become its top words */
    dint                                /* mask them again, after the next instruction */
    mov #0, r7
    /* Column 15. t = r7:r11:r10:r9:r8. */
    mov r8, 30(sp)                      /* h[7] = t mod 2^32 */
    mov r9, 32(sp)
    mov #0, r8                          /* t >>= 32: these become its top words */
    mov #0, r9
    /* Column 0. t = r9:r8:r7:r11:r10. */
    mov #38, &MPY                       /* factor: 38 */
    mov 2(sp), &OP2L                    /* 38 * h[0] */
    mov 4(sp), &OP2H
    sub #32, r13                        /* point at a[0] */
    move_next r13, MAC32L               /* factor: a[0] */
    move_next r13, MAC32H
    sub #32, r14                        /* point at a[0] */
    move_next r14, OP2L                 /* + a[0] * a[0] */
    move_next r14, OP2H
    sub #8, r15                         /* point at RES0 */
    add @r15+, r10                      /* t += the multiplier's sum */
    addc @r15+, r11
    addc @r15+, r7
    addc @r15+, r8
    addc @r12, r9
    mov r10, 2(sp)                      /* r[0] = t mod 2^32 */
    mov r11, 4(sp)
    mov @sp, sr                         /* let interrupts in: the multiplier is free */
    mov #0, r10                         /* t >>= 32: these become its top words */
    dint                                /* mask them again, after the next instruction */
    mov #0, r11
    /* Column 1. t = r11:r10:r9:r8:r7. */
    sub #4, r13                         /* point at a[0] */
    move_next r13, MPY32L               /* factor: a[0] */
    move_next r13, MPY32H
    move_next r14, OP2L                 /* a[0] * a[1] */
    move_next r14, OP2H
    sub #8, r15                         /* point at RES0 */
    add @r15+, r7                       /* t += the multiplier's sum */
    addc @r15+, r8
    addc @r15+, r9
    addc @r15+, r10
    addc #0, r11
    sub #8, r15                         /* point at RES0 */
    add @r15+, r7                       /* t += the multiplier's sum again, to double it */
    addc @r15+, r8
    addc @r15+, r9
    addc @r15+, r10
    addc #0, r11
    mov #38, &MPY                       /* factor: 38 */
    mov 6(sp), &OP2L                    /* 38 * h[1] */
    mov 8(sp), &OP2H
    sub #8, r15                         /* point at RES0 */
    add @r15+, r7                       /* t += the multiplier's sum */
    addc @r15+, r8
    addc @r15+, r9
    addc @r15+, r10
    addc #0, r11
    mov r7, 6(sp)                       /* r[1] = t mod 2^32 */
    mov r8, 8(sp)
    mov #0, r7                          /* t >>= 32: these become its top words */
    mov #0, r8
    /* Column 2. t = r8:r7:r11:r10:r9. */
    sub #4, r13                         /* point at a[0] */
    move_next r13, MPY32L               /* factor: a[0] */
    move_next r13, MPY32H
    move_next r14, OP2L                 /* a[0] * a[2] */
    move_next r14, OP2H
    sub #8, r15                         /* point at RES0 */
    add @r15+, r9                       /* t += the multiplier's sum */
    addc @r15+, r10
    addc @r15+, r11
    addc @r15+, r7
    addc #0, r8
    sub #8, r15                         /* point at RES0 */
    add @r15+, r9                       /* t += the multiplier's sum again, to double it */
    addc @r15+, r10
    addc @r15+, r11
    addc @r15+, r7
    addc #0, r8
    mov #38, &MPY                       /* factor: 38 */
    mov 10(sp), &OP2L                   /* 38 * h[2] */
    mov 12(sp), &OP2H
    move_next r13, MAC32L               /* factor: a[1] */
    move_next r13, MAC32H
    sub #8, r14                         /* point at a[1] */
    move_next r14, OP2L                 /* + a[1] * a[1] */
    move_next r14, OP2H
    sub #8, r15                         /* point at RES0 */
    add @r15+, r9                       /* t += the multiplier's sum */
    addc @r15+, r10
    addc @r15+, r11
    addc @r15+, r7
    addc @r12, r8
    mov r9, 10(sp)                      /* r[2] = t mod 2^32 */
    mov r10, 12(sp)
    mov @sp, sr                         /* let interrupts in: the multiplier is free */
    mov #0, r9                          /* t >>= 32: these become its top words */
    dint                                /* mask them again, after the next instruction */
    mov #0, r10
    /* Column 3. t = r10:r9:r8:r7:r11. */
    sub #8, r13                         /* point at a[0] */
    move_next r13, MPY32L               /* factor: a[0] */
    move_next r13, MPY32H
    add #4, r14                         /* point at a[3] */
    move_next r14, OP2L                 /* a[0] * a[3] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at a[2] */
    mov @r14+, r4                       /* meanwhile, the low word of a[2] */
    move_next r13, MAC32L               /* factor: a[1] */
    move_next r13, MAC32H
    mov r4, &OP2L                       /* + a[1] * a[2] */
    move_next r14, OP2H
    sub #8, r15                         /* point at RES0 */
    add @r15+, r11                      /* t += the multiplier's sum */
    addc @r15+, r7
    addc @r15+, r8
    addc @r15+, r9
    addc @r12, r10
    sub #8, r15                         /* point at RES0 */
    add @r15+, r11                      /* t += the multiplier's sum again, to double it */
    addc @r15+, r7
    addc @r15+, r8
    addc @r15+, r9
    addc @r12, r10
    mov #38, &MPY                       /* factor: 38 */
    mov 14(sp), &OP2L                   /* 38 * h[3] */
    mov 16(sp), &OP2H
    sub #8, r15                         /* point at RES0 */
    add @r15+, r11                      /* t += the multiplier's sum */
    addc @r15+, r7
    addc @r15+, r8
    addc @r15+, r9
    addc #0, r10
    mov r11, 14(sp)                     /* r[3] = t mod 2^32 */
    mov r7, 16(sp)
    mov #0, r11                         /* t >>= 32: these become its top words */
    mov #0, r7
    /* Column 4. t = r7:r11:r10:r9:r8. */
    sub #8, r13                         /* point at a[0] */
    move_next r13, MPY32L               /* factor: a[0] */
    move_next r13, MPY32H
    add #4, r14                         /* point at a[4] */
    move_next r14, OP2L                 /* a[0] * a[4] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at a[3] */
    mov @r14+, r4                       /* meanwhile, the low word of a[3] */
    move_next r13, MAC32L               /* factor: a[1] */
    move_next r13, MAC32H
    mov r4, &OP2L                       /* + a[1] * a[3] */
    move_next r14, OP2H
    sub #8, r15                         /* point at RES0 */
    add @r15+, r8                       /* t += the multiplier's sum */
    addc @r15+, r9
    addc @r15+, r10
    addc @r15+, r11
    addc @r12, r7
    sub #8, r15                         /* point at RES0 */
    add @r15+, r8                       /* t += the multiplier's sum again, to double it */
    addc @r15+, r9
    addc @r15+, r10
    addc @r15+, r11
    addc @r12, r7
    mov #38, &MPY                       /* factor: 38 */
    mov 18(sp), &OP2L                   /* 38 * h[4] */
    mov 20(sp), &OP2H
    move_next r13, MAC32L               /* factor: a[2] */
    move_next r13, MAC32H
    sub #8, r14                         /* point at a[2] */
    move_next r14, OP2L                 /* + a[2] * a[2] */
    move_next r14, OP2H
    sub #8, r15                         /* point at RES0 */
    add @r15+, r8                       /* t += the multiplier's sum */
    addc @r15+, r9
    addc @r15+, r10
    addc @r15+, r11
    addc @r12, r7
    mov r8, 18(sp)                      /* r[4] = t mod 2^32 */
    mov r9, 20(sp)
    mov @sp, sr                         /* let interrupts in: the multiplier is free */
    mov #0, r8                          /* t >>= 32: these become its top words */
    dint                                /* mask them again, after the next instruction */
    mov #0, r9
    /* Column 5. t = r9:r8:r7:r11:r10. */
    sub #12, r13                        /* point at a[0] */
    move_next r13, MPY32L               /* factor: a[0] */
    move_next r13, MPY32H
    add #8, r14                         /* point at a[5] */
    move_next r14, OP2L                 /* a[0] * a[5] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at a[4] */
    mov @r14+, r4                       /* meanwhile, the low word of a[4] */
    move_next r13, MAC32L               /* factor: a[1] */
    move_next r13, MAC32H
    mov r4, &OP2L                       /* + a[1] * a[4] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at a[3] */
    mov @r14+, r4                       /* meanwhile, the low word of a[3] */
    move_next r13, MAC32L               /* factor: a[2] */
    move_next r13, MAC32H
    add @r12, r9                        /* t += 2^64 SUMEXT */
    add @r12, r9                        /* t += 2^64 SUMEXT again, to double it */
    mov r4, &OP2L                       /* + a[2] * a[3] */
    move_next r14, OP2H
    sub #8, r15                         /* point at RES0 */
    add @r15+, r10                      /* t += the multiplier's sum */
    addc @r15+, r11
    addc @r15+, r7
    addc @r15+, r8
    addc @r12, r9
    sub #8, r15                         /* point at RES0 */
    add @r15+, r10                      /* t += the multiplier's sum again, to double it */
    addc @r15+, r11
    addc @r15+, r7
    addc @r15+, r8
    addc @r12, r9
    mov #38, &MPY                       /* factor: 38 */
    mov 22(sp), &OP2L                   /* 38 * h[5] */
    mov 24(sp), &OP2H
    sub #8, r15                         /* point at RES0 */
    add @r15+, r10                      /* t += the multiplier's sum */
    addc @r15+, r11
    addc @r15+, r7
    addc @r15+, r8
    addc #0, r9
    mov r10, 22(sp)                     /* r[5] = t mod 2^32 */
    mov r11, 24(sp)
    mov #0, r10                         /* t >>= 32: these become its top words */
    mov #0, r11
    /* Column 6. t = r11:r10:r9:r8:r7. */
    sub #12, r13                        /* point at a[0] */
    move_next r13, MPY32L               /* factor: a[0] */
    move_next r13, MPY32H
    add #8, r14                         /* point at a[6] */
    move_next r14, OP2L                 /* a[0] * a[6] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at a[5] */
    mov @r14+, r4                       /* meanwhile, the low word of a[5] */
    move_next r13, MAC32L               /* factor: a[1] */
    move_next r13, MAC32H
    mov r4, &OP2L                       /* + a[1] * a[5] */
    move_next r14, OP2H
    sub #8, r14                         /* meanwhile, point at a[4] */
    mov @r14+, r4                       /* meanwhile, the low word of a[4] */
    move_next r13, MAC32L               /* factor: a[2] */
    move_next r13, MAC32H
    add @r12, r11                       /* t += 2^64 SUMEXT */
    add @r12, r11                       /* t += 2^64 SUMEXT again, to double it */
    mov r4, &OP2L                       /* + a[2] * a[4] */
    move_next r14, OP2H
    sub #8, r15                         /* point at RES0 */
    add @r15+, r7                       /* t += the multiplier's sum */
    addc @r15+, r8
    addc @r15+, r9
    addc @r15+, r10
    addc @r12, r11
    sub #8, r15                         /* point at RES0 */
    add @r15+, r7                       /* t += the multiplier's sum again, to double it */
    addc @r15+, r8
    addc @r15+, r9
    addc @r15+, r10
    addc @r12, r11
    mov #38, &MPY                       /* factor: 38 */
    mov 26(sp), &OP2L                   /* 38 * h[6] */
    mov 28(sp), &OP2H
    move_next r13, MAC32L               /* factor: a[3] */
    move_next r13, MAC32H
    sub #8, r14                         /* point at a[3] */
    move_next r14, OP2L                 /* + a[3] * a[3] */
    move_next r14, OP2H
    sub #8, r15                         /* point at RES0 */
    add @r15+, r7                       /* t += the multiplier's sum */
    addc @r15+, r8
    addc @r15+, r9
    addc @r15+, r10
    addc @r12, r11
    mov r7, 26(sp)                      /* r[6] = t mod 2^32 */
    mov r8, 28(sp)
    mov @sp, sr                         /* let interrupts in: the multiplier is free */
    mov #0, r7                          /* t >>= 32: these become its top words */
    dint                                /* mask them again, after the next instruction */
    mov #0, r8
    /* Column 7 again, for r[7]. t = r8:r7:r11:r10:r9. */
    mov #38, &MPY                       /* factor: 38 */
    mov 30(sp), &OP2L                   /* 38 * h[7] */
    mov 32(sp), &OP2H
    sub #8, r15                         /* point at RES0 */
    add @r15+, r9                       /* t += the multiplier's sum */
    addc @r15+, r10
    addc @r15+, r11
    addc @r15+, r7
    addc #0, r8
    add 34(sp), r9                      /* t += column 7's limb */
    addc 36(sp), r10
    addc #0, r11
    add r10, r10                        /* e = all that lies from bit 255 up */
    addc r11, r11
    shift_right 1, r10                  /* and bit 255 is cleared */
    mov #19, &MPY                       /* 19 e */
    mov r11, &OP2
    mov &RES0, r11
    pop sr                              /* interrupts are as the caller had them */
    cfi_grown -2
    mov 36(sp), r12                     /* out */
    /* out = r + 19 e, popping r[0..6]. */
    mov @sp+, r15                       /* limb 0 */
    cfi_grown -2
    add r11, r15
    mov r15, 0(r12)
    mov @sp+, r15
    cfi_grown -2
    addc #0, r15
    mov r15, 2(r12)
    mov @sp+, r15                       /* limb 1 */
    cfi_grown -2
    addc #0, r15
    mov r15, 4(r12)
    mov @sp+, r15
    cfi_grown -2
    addc #0, r15
    mov r15, 6(r12)
    mov @sp+, r15                       /* limb 2 */
    cfi_grown -2
    addc #0, r15
    mov r15, 8(r12)
    mov @sp+, r15
    cfi_grown -2
    addc #0, r15
    mov r15, 10(r12)
    mov @sp+, r15                       /* limb 3 */
    cfi_grown -2
    addc #0, r15
    mov r15, 12(r12)
    mov @sp+, r15
    cfi_grown -2
    addc #0, r15
    mov r15, 14(r12)
    mov @sp+, r15                       /* limb 4 */
    cfi_grown -2
    addc #0, r15
    mov r15, 16(r12)
    mov @sp+, r15
    cfi_grown -2
    addc #0, r15
    mov r15, 18(r12)
    mov @sp+, r15                       /* limb 5 */
    cfi_grown -2
    addc #0, r15
    mov r15, 20(r12)
    mov @sp+, r15
    cfi_grown -2
    addc #0, r15
    mov r15, 22(r12)
    mov @sp+, r15                       /* limb 6 */
    cfi_grown -2
    addc #0, r15
    mov r15, 24(r12)
    mov @sp+, r15
    cfi_grown -2
    addc #0, r15
    mov r15, 26(r12)
    /* r[7] is still in registers. Its top bit is clear, so the carry ends there. */
    adc r9
    adc r10
    mov r9, 28(r12)
    mov r10, 30(r12)
    add #10, sp                         /* the rest of the frame */
    cfi_grown -10
    return_far
end pqm_field_square_far
entry pqm_field_square, saves=1

/* The contract, from the table:
 * void pqm_field_subtract(pqm_field *out, const pqm_field *a, const pqm_field *b)
 * out = a - b.
 * Out:     out is right modulo p
 * Memory:  reads a, b; writes out
 *          a may be out
 *          b may be out
 *          otherwise what it writes overlaps no other argument
 * Secret:  out, a, b
 * Twin:    src/arch/portable/field.c */
/* The difference d is made on the stack, modulo 2^256. Its bit 255 is then set, so that what is
 * left to take off cannot borrow: a - b = d - 2^255 e, where e is twice the borrow, plus 1 if
 * that bit was clear.
 *
 * In:        r12 = out, r13 = a, r14 = b.
 * Holds:     r11 = e and then 19 e,
 *            r15 = a word.
 * Destroys:  r11, r13-r15, the flags.
 * Stack:     38 bytes, return addresses included. */
routine pqm_field_subtract_far
    /* d = a - b mod 2^256, on the stack. */
    sub #32, sp
    cfi_grown 32
    mov @r13+, r15                      /* limb 0 */
    sub @r14+, r15
    mov r15, 0(sp)
    mov @r13+, r15
    subc @r14+, r15
    mov r15, 2(sp)
    mov @r13+, r15                      /* limb 1 */
    subc @r14+, r15
    mov r15, 4(sp)
    mov @r13+, r15
    subc @r14+, r15
    mov r15, 6(sp)
    mov @r13+, r15                      /* limb 2 */
    subc @r14+, r15
    mov r15, 8(sp)
    mov @r13+, r15
    subc @r14+, r15
    mov r15, 10(sp)
    mov @r13+, r15                      /* limb 3 */
    subc @r14+, r15
    mov r15, 12(sp)
    mov @r13+, r15
    subc @r14+, r15
    mov r15, 14(sp)
    mov @r13+, r15                      /* limb 4 */
    subc @r14+, r15
    mov r15, 16(sp)
    mov @r13+, r15
    subc @r14+, r15
    mov r15, 18(sp)
    mov @r13+, r15                      /* limb 5 */
    subc @r14+, r15
    mov r15, 20(sp)
    mov @r13+, r15
    subc @r14+, r15
    mov r15, 22(sp)
    mov @r13+, r15                      /* limb 6 */
    subc @r14+, r15
    mov r15, 24(sp)
    mov @r13+, r15
    subc @r14+, r15
    mov r15, 26(sp)
    mov @r13+, r15                      /* limb 7 */
    subc @r14+, r15
    mov r15, 28(sp)
    mov @r13+, r15
    subc @r14+, r15
    mov r15, 30(sp)
    clr r11                             /* the carry, which is 1 - borrow, */
    rlc r11
    rla r15                             /* and bit 255 of d, */
    rlc r11
    xor #3, r11                         /* both inverted, are e */
    bis #0x8000, 30(sp)                 /* set bit 255 */
    mov r11, r15                        /* 19 e = 2 (8e + e) + e */
    shift_left 3, r15
    add r11, r15
    rla r15
    add r15, r11
    /* out = d - 19 e, popping d. */
    mov @sp+, r15                       /* limb 0 */
    cfi_grown -2
    sub r11, r15
    mov r15, 0(r12)
    mov @sp+, r15
    cfi_grown -2
    subc #0, r15
    mov r15, 2(r12)
    mov @sp+, r15                       /* limb 1 */
    cfi_grown -2
    subc #0, r15
    mov r15, 4(r12)
    mov @sp+, r15
    cfi_grown -2
    subc #0, r15
    mov r15, 6(r12)
    mov @sp+, r15                       /* limb 2 */
    cfi_grown -2
    subc #0, r15
    mov r15, 8(r12)
    mov @sp+, r15
    cfi_grown -2
    subc #0, r15
    mov r15, 10(r12)
    mov @sp+, r15                       /* limb 3 */
    cfi_grown -2
    subc #0, r15
    mov r15, 12(r12)
    mov @sp+, r15
    cfi_grown -2
    subc #0, r15
    mov r15, 14(r12)
    mov @sp+, r15                       /* limb 4 */
    cfi_grown -2
    subc #0, r15
    mov r15, 16(r12)
    mov @sp+, r15
    cfi_grown -2
    subc #0, r15
    mov r15, 18(r12)
    mov @sp+, r15                       /* limb 5 */
    cfi_grown -2
    subc #0, r15
    mov r15, 20(r12)
    mov @sp+, r15
    cfi_grown -2
    subc #0, r15
    mov r15, 22(r12)
    mov @sp+, r15                       /* limb 6 */
    cfi_grown -2
    subc #0, r15
    mov r15, 24(r12)
    mov @sp+, r15
    cfi_grown -2
    subc #0, r15
    mov r15, 26(r12)
    mov @sp+, r15                       /* limb 7 */
    cfi_grown -2
    subc #0, r15
    mov r15, 28(r12)
    mov @sp+, r15
    cfi_grown -2
    subc #0, r15
    mov r15, 30(r12)
    return_far
end pqm_field_subtract_far
entry pqm_field_subtract

/* The contract, from the table:
 * void pqm_field_butterfly(pqm_field *a, pqm_field *b)
 * (a, b) <- (a + b, a - b).
 * Out:     a is right modulo p
 *          b is right modulo p
 * Memory:  reads a, b; writes a, b
 *          what it writes overlaps no other argument
 * Secret:  a, b
 * Twin:    src/arch/portable/field.c */
/* a - b waits on the stack, made as in pqm_field_subtract, while a + b is made in place.
 *
 * In:        r12 = a, r13 = b.
 * Holds:     r12 = b,
 *            r13 = a or its end,
 *            r11 = the difference's 19 e,
 *            r10 = the sum's.
 * Saves:     r4-r10, in its entry. A routine that comes by call_far loses r10.
 * Destroys:  r11-r15, the flags.
 * Stack:     52 bytes, return addresses included. */
routine pqm_field_butterfly_far
    mov r13, r14                        /* r13 = a, and r12 = r14 = b */
    mov r12, r13
    mov r14, r12
    /* d = a - b mod 2^256, on the stack. */
    sub #32, sp
    cfi_grown 32
    mov @r13+, r15                      /* limb 0 */
    sub @r14+, r15
    mov r15, 0(sp)
    mov @r13+, r15
    subc @r14+, r15
    mov r15, 2(sp)
    mov @r13+, r15                      /* limb 1 */
    subc @r14+, r15
    mov r15, 4(sp)
    mov @r13+, r15
    subc @r14+, r15
    mov r15, 6(sp)
    mov @r13+, r15                      /* limb 2 */
    subc @r14+, r15
    mov r15, 8(sp)
    mov @r13+, r15
    subc @r14+, r15
    mov r15, 10(sp)
    mov @r13+, r15                      /* limb 3 */
    subc @r14+, r15
    mov r15, 12(sp)
    mov @r13+, r15
    subc @r14+, r15
    mov r15, 14(sp)
    mov @r13+, r15                      /* limb 4 */
    subc @r14+, r15
    mov r15, 16(sp)
    mov @r13+, r15
    subc @r14+, r15
    mov r15, 18(sp)
    mov @r13+, r15                      /* limb 5 */
    subc @r14+, r15
    mov r15, 20(sp)
    mov @r13+, r15
    subc @r14+, r15
    mov r15, 22(sp)
    mov @r13+, r15                      /* limb 6 */
    subc @r14+, r15
    mov r15, 24(sp)
    mov @r13+, r15
    subc @r14+, r15
    mov r15, 26(sp)
    mov @r13+, r15                      /* limb 7 */
    subc @r14+, r15
    mov r15, 28(sp)
    mov @r13+, r15
    subc @r14+, r15
    mov r15, 30(sp)
    clr r11                             /* the carry, which is 1 - borrow, */
    rlc r11
    rla r15                             /* and bit 255 of d, */
    rlc r11
    xor #3, r11                         /* both inverted, are e */
    bis #0x8000, 30(sp)                 /* set bit 255 */
    mov r11, r15                        /* 19 e = 2 (8e + e) + e */
    shift_left 3, r15
    add r11, r15
    rla r15
    add r15, r11
    /* The sum. r13 has reached the end of a. */
    mov r12, r14
    add @r14+, -32(r13)                 /* a += b */
    addc @r14+, -30(r13)
    addc @r14+, -28(r13)
    addc @r14+, -26(r13)
    addc @r14+, -24(r13)
    addc @r14+, -22(r13)
    addc @r14+, -20(r13)
    addc @r14+, -18(r13)
    addc @r14+, -16(r13)
    addc @r14+, -14(r13)
    addc @r14+, -12(r13)
    addc @r14+, -10(r13)
    addc @r14+, -8(r13)
    addc @r14+, -6(r13)
    addc @r14+, -4(r13)
    addc @r14+, -2(r13)
    clr r10                             /* e = 2 carry + bit 255 */
    rlc r10
    bit #0x8000, -2(r13)
    rlc r10
    bic #0x8000, -2(r13)                /* clear bit 255 */
    mov r10, r15                        /* 19 e = 2 (8e + e) + e */
    shift_left 3, r15
    add r10, r15
    rla r15
    add r15, r10
    add r10, -32(r13)                   /* a += 19 e */
    addc #0, -30(r13)
    addc #0, -28(r13)
    addc #0, -26(r13)
    addc #0, -24(r13)
    addc #0, -22(r13)
    addc #0, -20(r13)
    addc #0, -18(r13)
    addc #0, -16(r13)
    addc #0, -14(r13)
    addc #0, -12(r13)
    addc #0, -10(r13)
    addc #0, -8(r13)
    addc #0, -6(r13)
    addc #0, -4(r13)
    addc #0, -2(r13)
    /* b = d - 19 e, popping d. */
    mov @sp+, r15                       /* limb 0 */
    cfi_grown -2
    sub r11, r15
    mov r15, 0(r12)
    mov @sp+, r15
    cfi_grown -2
    subc #0, r15
    mov r15, 2(r12)
    mov @sp+, r15                       /* limb 1 */
    cfi_grown -2
    subc #0, r15
    mov r15, 4(r12)
    mov @sp+, r15
    cfi_grown -2
    subc #0, r15
    mov r15, 6(r12)
    mov @sp+, r15                       /* limb 2 */
    cfi_grown -2
    subc #0, r15
    mov r15, 8(r12)
    mov @sp+, r15
    cfi_grown -2
    subc #0, r15
    mov r15, 10(r12)
    mov @sp+, r15                       /* limb 3 */
    cfi_grown -2
    subc #0, r15
    mov r15, 12(r12)
    mov @sp+, r15
    cfi_grown -2
    subc #0, r15
    mov r15, 14(r12)
    mov @sp+, r15                       /* limb 4 */
    cfi_grown -2
    subc #0, r15
    mov r15, 16(r12)
    mov @sp+, r15
    cfi_grown -2
    subc #0, r15
    mov r15, 18(r12)
    mov @sp+, r15                       /* limb 5 */
    cfi_grown -2
    subc #0, r15
    mov r15, 20(r12)
    mov @sp+, r15
    cfi_grown -2
    subc #0, r15
    mov r15, 22(r12)
    mov @sp+, r15                       /* limb 6 */
    cfi_grown -2
    subc #0, r15
    mov r15, 24(r12)
    mov @sp+, r15
    cfi_grown -2
    subc #0, r15
    mov r15, 26(r12)
    mov @sp+, r15                       /* limb 7 */
    cfi_grown -2
    subc #0, r15
    mov r15, 28(r12)
    mov @sp+, r15
    cfi_grown -2
    subc #0, r15
    mov r15, 30(r12)
    return_far
end pqm_field_butterfly_far
entry pqm_field_butterfly, saves=1

/* out = a + factor * b modulo p, a limb a turn. out may be a or b. Its time does not depend on
 * their values.
 *
 * In:        r12 = out, r13 = a, r14 = b, r11:r15 = factor, which is below 2^17. a and b are any
 *            elements.
 * Out:       out is an element.
 * Holds:     r10:r9 = the limb,
 *            r8:r7 = the carry,
 *            r6 = the limbs left.
 * Destroys:  r6-r10, r12-r14, the flags, the multiplier.
 * Stack:     6 bytes, return addresses included. */
routine pqm_field_add_scaled
    mov #0, r7                          /* carry = 0, and eight limbs to go */
    mov #0, r8
    mov #8, r6
    push sr                             /* keep the caller's GIE, and mask interrupts */
    cfi_grown 2
    dint
    nop                                 /* DINT takes effect one instruction late */
1:
    mov r15, &MPY32L                    /* factor: the argument */
    mov r11, &MPY32H
    move_next r14, OP2L                 /* factor * b[i] */
    move_next r14, OP2H
    mov r7, r9                          /* limb = carry */
    mov r8, r10
    mov #0, r7                          /* carry = 0 */
    mov #0, r8
    add @r13+, r9                       /* carry:limb += a[i] */
    addc @r13+, r10
    addc #0, r7
    add &RES0, r9                       /* carry:limb += factor * b[i] */
    addc &RES1, r10
    addc &RES2, r7
    addc &RES3, r8
    mov r9, 0(r12)                      /* out[i] = limb */
    mov r10, 2(r12)
    add #4, r12                         /* the next i */
    mov @sp, sr                         /* let interrupts in: the multiplier is free */
    dec r6
    dint                                /* mask them again, after the next instruction */
    jnz 1b
    add r10, r10                        /* e = all that lies from bit 255 up */
    addc r7, r7
    addc r8, r8
    shift_right 1, r10                  /* and bit 255 is cleared */
    mov r10, -2(r12)                    /* store the top word again */
    mov #19, &MPY                       /* factor: 19 */
    mov r7, &OP2L                       /* 19 * e */
    mov r8, &OP2H
    mov &RES0, r7                       /* is 19 e */
    mov &RES1, r8
    pop sr                              /* interrupts are as the caller had them */
    cfi_grown -2
    add r7, -32(r12)                    /* out += 19 e */
    addc r8, -30(r12)
    addc #0, -28(r12)
    addc #0, -26(r12)
    addc #0, -24(r12)
    addc #0, -22(r12)
    addc #0, -20(r12)
    addc #0, -18(r12)
    addc #0, -16(r12)
    addc #0, -14(r12)
    addc #0, -12(r12)
    addc #0, -10(r12)
    addc #0, -8(r12)
    addc #0, -6(r12)
    addc #0, -4(r12)
    addc #0, -2(r12)
    return_far
end pqm_field_add_scaled

/* The contract, from the table:
 * void pqm_field_add_multiple(pqm_field *out, const pqm_field *a, const pqm_field *b,
 *                             uint32_t factor)
 * out = a + factor * b.
 * In:      0 <= factor < 2^17
 * Out:     out is right modulo p
 * Memory:  reads a, b; writes out
 *          a may be out
 *          b may be out
 *          otherwise what it writes overlaps no other argument
 * Secret:  out, a, b
 * Twin:    src/arch/portable/field.c */
/* Fetches the factor's high word, and calls pqm_field_add_scaled.
 *
 * In:        r12 = out, r13 = a, r14 = b, r15 = the low word of factor, whose high word is on
 *            the stack.
 * Saves:     r4-r10, in its entry. A routine that comes by call_far loses r6-r10.
 * Destroys:  r11-r14, the flags, the multiplier.
 * Stack:     26 bytes, return addresses included. */
routine pqm_field_add_multiple_far
    mov 20(sp), r11                     /* the high word of factor */
    call_far pqm_field_add_scaled
    return_far
end pqm_field_add_multiple_far
entry pqm_field_add_multiple, saves=1

/* The contract, from the table:
 * void pqm_field_swap_if(pqm_field *a, pqm_field *b, unsigned flag)
 * RFC 7748's cswap: swaps a and b if `flag` is 1.
 * In:      0 <= flag <= 1
 * Memory:  reads a, b; writes a, b
 *          what it writes overlaps no other argument
 * Secret:  a, b, flag
 * Twin:    src/arch/portable/field.c */
/* Each word's difference is masked, and XORed into both elements. A turn takes four words.
 *
 * In:        r12 = a, r13 = b, r14 = flag.
 * Holds:     r14 = the mask of bits to leave alone,
 *            r11 = the turns left.
 * Destroys:  r11-r15, the flags.
 * Stack:     6 bytes, return addresses included. */
routine pqm_field_swap_if_far
    dec r14                             /* mask = 0 for a 1, and all ones for a 0 */
    mov #4, r11
1:
    mov @r12+, r15                      /* a word's difference, or 0 */
    xor @r13+, r15
    bic r14, r15
    xor r15, -2(r12)
    xor r15, -2(r13)
    mov @r12+, r15                      /* a word's difference, or 0 */
    xor @r13+, r15
    bic r14, r15
    xor r15, -2(r12)
    xor r15, -2(r13)
    mov @r12+, r15                      /* a word's difference, or 0 */
    xor @r13+, r15
    bic r14, r15
    xor r15, -2(r12)
    xor r15, -2(r13)
    mov @r12+, r15                      /* a word's difference, or 0 */
    xor @r13+, r15
    bic r14, r15
    xor r15, -2(r12)
    xor r15, -2(r13)
    dec r11
    jnz 1b
    return_far
end pqm_field_swap_if_far
entry pqm_field_swap_if

/* The contract, from the table:
 * void pqm_field_look_up(pqm_field *out, const PQM_FLASH pqm_field *table, unsigned index)
 * out = table[index], by reading all eight.
 * In:      0 <= index <= 7
 * Memory:  reads table; writes out
 *          what it writes overlaps no other argument
 * Secret:  out, index
 * Twin:    src/arch/portable/field.c */
/* out is cleared, and each entry is ORed in under a mask that lets through only the one that is
 * wanted.
 *
 * In:        r12 = out, r13 = table, r14 = index.
 * Holds:     r10 = the mask of bits to drop,
 *            r11 = the entries left,
 *            r14 = index less the entries read.
 * Saves:     r10.
 * Destroys:  r11, r13-r15, the flags.
 * Stack:     8 bytes, return addresses included. */
routine pqm_field_look_up_far
    save r10, r10
    clr 0(r12)                          /* out = 0 */
    clr 2(r12)
    clr 4(r12)
    clr 6(r12)
    clr 8(r12)
    clr 10(r12)
    clr 12(r12)
    clr 14(r12)
    clr 16(r12)
    clr 18(r12)
    clr 20(r12)
    clr 22(r12)
    clr 24(r12)
    clr 26(r12)
    clr 28(r12)
    clr 30(r12)
    mov #8, r11
1:
    cmp #1, r14                         /* mask = 0 if r14 is 0, or all ones */
    subc r10, r10
    inv r10
    dec r14
    mov @r13+, r15                      /* out[0] |= entry[0] & ~mask */
    bic r10, r15
    bis r15, 0(r12)
    mov @r13+, r15
    bic r10, r15
    bis r15, 2(r12)
    mov @r13+, r15                      /* out[1] |= entry[1] & ~mask */
    bic r10, r15
    bis r15, 4(r12)
    mov @r13+, r15
    bic r10, r15
    bis r15, 6(r12)
    mov @r13+, r15                      /* out[2] |= entry[2] & ~mask */
    bic r10, r15
    bis r15, 8(r12)
    mov @r13+, r15
    bic r10, r15
    bis r15, 10(r12)
    mov @r13+, r15                      /* out[3] |= entry[3] & ~mask */
    bic r10, r15
    bis r15, 12(r12)
    mov @r13+, r15
    bic r10, r15
    bis r15, 14(r12)
    mov @r13+, r15                      /* out[4] |= entry[4] & ~mask */
    bic r10, r15
    bis r15, 16(r12)
    mov @r13+, r15
    bic r10, r15
    bis r15, 18(r12)
    mov @r13+, r15                      /* out[5] |= entry[5] & ~mask */
    bic r10, r15
    bis r15, 20(r12)
    mov @r13+, r15
    bic r10, r15
    bis r15, 22(r12)
    mov @r13+, r15                      /* out[6] |= entry[6] & ~mask */
    bic r10, r15
    bis r15, 24(r12)
    mov @r13+, r15
    bic r10, r15
    bis r15, 26(r12)
    mov @r13+, r15                      /* out[7] |= entry[7] & ~mask */
    bic r10, r15
    bis r15, 28(r12)
    mov @r13+, r15
    bic r10, r15
    bis r15, 30(r12)
    dec r11
    jnz 1b
    restore r10, r10
    return_far
end pqm_field_look_up_far
entry pqm_field_look_up

/* The contract, from the table:
 * void pqm_field_ladder_step(pqm_ladder *p, unsigned swap)
 * The body of the loop in RFC 7748 section 5. Point 3 becomes the sum of the two points, and
 * point 2 its own double or, if `swap` is 1, that of point 3. da and cb are left arbitrary.
 * In:      0 <= swap <= 1
 * Out:     p is right modulo p
 * Memory:  reads p; writes p
 * Secret:  p, swap
 * Twin:    src/arch/portable/field.c */
/* Each call is a line of RFC 7748's loop, and the comments use its names. The swap waits until
 * DA and CB are made, since swapping the points only exchanges those two, and their sum and
 * difference are squared. Point 3 is overwritten next, so the swap is only a copy into point 2.
 *
 * In:        r12 = p, r13 = swap.
 * Frame:     0(sp) = p,
 *            2(sp) = swap. p's elements are 32 bytes each: x2, z2, x3, z3, u, da, cb.
 * Saves:     r4-r10, in its entry. A routine that comes by call_far loses r4, r6-r10.
 * Destroys:  r11-r15, the flags, the multiplier.
 * Stack:     68 bytes, return addresses included. */
routine pqm_field_ladder_step_far
    save r12, r13                       /* the frame */
    /* A = x_2 + z_2, and B = x_2 - z_2. */
    mov @sp, r12                        /* p->x2 */
    mov @sp, r13                        /* p->z2 */
    add #32, r13
    call_far pqm_field_butterfly_far
    /* C = x_3 + z_3, and D = x_3 - z_3. */
    mov @sp, r12                        /* p->x3 */
    add #64, r12
    mov @sp, r13                        /* p->z3 */
    add #96, r13
    call_far pqm_field_butterfly_far
    /* DA = D * A. */
    mov @sp, r12                        /* p->da */
    add #160, r12
    mov @sp, r13                        /* p->z3 */
    add #96, r13
    mov @sp, r14                        /* p->x2 */
    call_far pqm_field_multiply_far
    /* CB = C * B. */
    mov @sp, r12                        /* p->cb */
    add #192, r12
    mov @sp, r13                        /* p->x3 */
    add #64, r13
    mov @sp, r14                        /* p->z2 */
    add #32, r14
    call_far pqm_field_multiply_far
    /* If swap is 1, A and B become C and D. Each pair lies together, as 32 words. */
    mov @sp, r12                        /* p->x2 */
    mov @sp, r13                        /* p->x3 */
    add #64, r13
    mov 2(sp), r14                      /* swap */
    dec r14                             /* mask = 0 for a 1, and all ones for a 0 */
    mov #4, r11
1:
    mov @r12+, r15                      /* a word's difference, or 0 */
    xor @r13+, r15
    bic r14, r15
    xor r15, -2(r12)
    mov @r12+, r15                      /* a word's difference, or 0 */
    xor @r13+, r15
    bic r14, r15
    xor r15, -2(r12)
    mov @r12+, r15                      /* a word's difference, or 0 */
    xor @r13+, r15
    bic r14, r15
    xor r15, -2(r12)
    mov @r12+, r15                      /* a word's difference, or 0 */
    xor @r13+, r15
    bic r14, r15
    xor r15, -2(r12)
    mov @r12+, r15                      /* a word's difference, or 0 */
    xor @r13+, r15
    bic r14, r15
    xor r15, -2(r12)
    mov @r12+, r15                      /* a word's difference, or 0 */
    xor @r13+, r15
    bic r14, r15
    xor r15, -2(r12)
    mov @r12+, r15                      /* a word's difference, or 0 */
    xor @r13+, r15
    bic r14, r15
    xor r15, -2(r12)
    mov @r12+, r15                      /* a word's difference, or 0 */
    xor @r13+, r15
    bic r14, r15
    xor r15, -2(r12)
    dec r11
    jnz 1b
    /* DA + CB, and DA - CB. */
    mov @sp, r12                        /* p->da */
    add #160, r12
    mov @sp, r13                        /* p->cb */
    add #192, r13
    call_far pqm_field_butterfly_far
    /* x_3 = (DA + CB)^2. */
    mov @sp, r12                        /* p->x3 */
    add #64, r12
    mov @sp, r13                        /* p->da */
    add #160, r13
    call_far pqm_field_square_far
    /* (DA - CB)^2. */
    mov @sp, r12                        /* p->cb */
    add #192, r12
    mov @sp, r13                        /* p->cb */
    add #192, r13
    call_far pqm_field_square_far
    /* z_3 = x_1 * (DA - CB)^2, where x_1 is u. */
    mov @sp, r12                        /* p->z3 */
    add #96, r12
    mov @sp, r13                        /* p->cb */
    add #192, r13
    mov @sp, r14                        /* p->u */
    add #128, r14
    call_far pqm_field_multiply_far
    /* AA = A^2. */
    mov @sp, r12                        /* p->x2 */
    mov @sp, r13                        /* p->x2 */
    call_far pqm_field_square_far
    /* BB = B^2. */
    mov @sp, r12                        /* p->z2 */
    add #32, r12
    mov @sp, r13                        /* p->z2 */
    add #32, r13
    call_far pqm_field_square_far
    /* E = AA - BB. */
    mov @sp, r12                        /* p->da */
    add #160, r12
    mov @sp, r13                        /* p->x2 */
    mov @sp, r14                        /* p->z2 */
    add #32, r14
    call_far pqm_field_subtract_far
    /* x_2 = AA * BB. */
    mov @sp, r12                        /* p->x2 */
    mov @sp, r13                        /* p->x2 */
    mov @sp, r14                        /* p->z2 */
    add #32, r14
    call_far pqm_field_multiply_far
    mov #0xdb42, r15                    /* a24 + 1 = 121666, the next call's factor */
    mov #0x1, r11
    /* AA + a24 * E, as BB + (a24 + 1) E. */
    mov @sp, r12                        /* p->z2 */
    add #32, r12
    mov @sp, r13                        /* p->z2 */
    add #32, r13
    mov @sp, r14                        /* p->da */
    add #160, r14
    call_far pqm_field_add_scaled
    /* z_2 = E * (AA + a24 * E). */
    mov @sp, r12                        /* p->z2 */
    add #32, r12
    mov @sp, r13                        /* p->z2 */
    add #32, r13
    mov @sp, r14                        /* p->da */
    add #160, r14
    call_far pqm_field_multiply_far
    add #4, sp
    cfi_grown -4
    return_far
end pqm_field_ladder_step_far
entry pqm_field_ladder_step, saves=1

#endif
