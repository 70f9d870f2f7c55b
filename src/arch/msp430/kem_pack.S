/* SPDX-License-Identifier: Apache-2.0 */
/* Written by gen/msp430/kem_pack.py. Edit that, and run `python -m gen`. */
/* clang-format off */
/* ML-KEM's Compress and Decompress (FIPS 203 equations 4.7 and 4.8), joined to ByteEncode and
 * ByteDecode (Algorithms 5 and 6). q = 3329, and y[i] is the field of d bits that stands for
 * c[i].
 *
 * c 2^d / q is one product with a fraction of 32 bits. Multiples of q in c only reach the bits
 * above the field, so any 16-bit c is compressed with no reduction first. The bit below a result
 * rounds it, through the carry.
 *
 * Fields lie in the bytes lowest bit first. The bytes may be at any address, so they are read
 * and written one at a time. A turn of a loop ends on a whole byte, and the notes count
 * coefficients, fields, bytes and bits from the turn's first.
 *
 * asm.inc explains the multiplier, interrupts, the order of the instructions, the calling
 * convention and the macros. */
#include "../../common/config.h"

#ifdef PQM_MSP430
#include "asm.inc"

/* The contract, from the table:
 * void pqm_kem_pack1(uint8_t *bytes, const int16_t *c, size_t count)
 * FIPS 203 section 4.2.1: ByteEncode_1(Compress_1(c mod q)).
 * In:      count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/kem_pack.c */
/* The bit says that c / q, modulo 1, lies between a quarter and three quarters.
 *
 * In:        r12 = bytes, r13 = c, r14 = count.
 * Holds:     r11 = the byte, which fills from the top.
 * Destroys:  r11-r15, the flags, the multiplier.
 * Stack:     8 bytes, return addresses included. */
routine pqm_kem_pack1_far
    push sr                             /* keep the caller's GIE, and mask interrupts */
    cfi_grown 2
    dint
    nop                                 /* DINT takes effect one instruction late */
1:
    mov #0xafb7, &MPYS32L               /* factor: round(2^32 / q) */
    mov #0x13, &MPYS32H
2:
    move_next r13, OP2                  /* RES1 = 2^16 (c / q mod 1) */
    mov #0x4000, r15                    /* plus a quarter */
    add &RES1, r15
    rla r15                             /* its top bit is y, which enters the byte */
    rrc.b r11
    dec r14
    bit #7, r14                         /* until the byte is done */
    jnz 2b
    mov.b r11, 0(r12)
    inc r12
    mov @sp, sr                         /* let interrupts in: the multiplier is free */
    tst r14
    dint                                /* mask them again, after the next instruction */
    jnz 1b
    pop sr                              /* interrupts are as the caller had them */
    cfi_grown -2
    return_far
end pqm_kem_pack1_far
entry pqm_kem_pack1

/* The contract, from the table:
 * void pqm_kem_unpack1(int16_t *c, const uint8_t *bytes, size_t count)
 * FIPS 203 section 4.2.1: Decompress_1(ByteDecode_1(bytes)).
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     0 <= c[i] < q
 * Memory:  reads bytes[count / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/kem_pack.c */
/* Each bit becomes a mask, with no branch.
 *
 * In:        r12 = c, r13 = bytes, r14 = count.
 * Holds:     r11 = what is left of the byte, inverted.
 * Destroys:  r11-r15, the flags.
 * Stack:     6 bytes, return addresses included. */
routine pqm_kem_unpack1_far
1:
    mov.b @r13+, r11
    inv r11
2:
    rra r11                             /* carry = 1 - y */
    subc r15, r15                       /* all ones if y is 1, or zero */
    and #1665, r15                      /* c = y (q + 1) / 2 */
    mov r15, 0(r12)
    add #2, r12
    dec r14
    bit #7, r14                         /* until the byte is done */
    jnz 2b
    tst r14
    jnz 1b
    return_far
end pqm_kem_unpack1_far
entry pqm_kem_unpack1

/* The contract, from the table:
 * void pqm_kem_pack4(uint8_t *bytes, const int16_t *c, size_t count)
 * FIPS 203 section 4.2.1: ByteEncode_4(Compress_4(c mod q)).
 * In:      count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 4 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/kem_pack.c */
/* y = round(2^4 c / q) mod 2^4. A turn packs 4 coefficients.
 *
 * In:        r12 = bytes, r13 = c, r14 = count.
 * Holds:     r8-r11 = the turn's y,
 *            r14 = the byte being made,
 *            r15 = a piece of it.
 * Saves:     r8-r10.
 * Destroys:  r11-r15, the flags, the multiplier.
 * Stack:     16 bytes, return addresses included. */
routine pqm_kem_pack4_far
    save r8, r10
    push r14                            /* count */
    cfi_grown 2
    push sr                             /* keep the caller's GIE, and mask interrupts */
    cfi_grown 2
    dint
    nop                                 /* DINT takes effect one instruction late */
1:
    mov #0xfb77, &MPYS32L               /* factor: round(2^36 / q) */
    mov #0x13a, &MPYS32H
    move_next r13, OP2                  /* c[0] * factor */
    nop                                 /* the product is not finished, and no work is free */
    nop                                 /* the product is not finished, and no work is free */
    mov &RES1, r8                       /* carry = the first bit after the point */
    rla r8
    mov &RES2, r8                       /* y[0] = RES2 + carry */
    addc #0, r8
    move_next r13, OP2                  /* c[1] * factor */
    and #15, r8                         /* meanwhile, y[0] mod 2^4 */
    mov &RES1, r9                       /* carry = the first bit after the point */
    rla r9
    mov &RES2, r9                       /* y[1] = RES2 + carry */
    addc #0, r9
    move_next r13, OP2                  /* c[2] * factor */
    and #15, r9                         /* meanwhile, y[1] mod 2^4 */
    mov &RES1, r10                      /* carry = the first bit after the point */
    rla r10
    mov &RES2, r10                      /* y[2] = RES2 + carry */
    addc #0, r10
    move_next r13, OP2                  /* c[3] * factor */
    and #15, r10                        /* meanwhile, y[2] mod 2^4 */
    mov &RES1, r11                      /* carry = the first bit after the point */
    rla r11
    mov &RES2, r11                      /* y[3] = RES2 + carry */
    addc #0, r11
    and #15, r11                        /* y[3] mod 2^4 */
    mov r8, r14                         /* byte 0 = y[0] */
    mov r9, r15                         /* byte 0 |= y[1] << 4 */
    shift_left 4, r15
    bis r15, r14
    mov.b r14, 0(r12)
    mov r10, r14                        /* byte 1 = y[2] */
    mov r11, r15                        /* byte 1 |= y[3] << 4 */
    shift_left 4, r15
    bis r15, r14
    mov.b r14, 1(r12)
    add #2, r12
    mov @sp, sr                         /* let interrupts in: the multiplier is free */
    sub #4, 2(sp)                       /* count -= 4 */
    dint                                /* mask them again, after the next instruction */
    jnz 1b
    pop sr                              /* interrupts are as the caller had them */
    cfi_grown -2
    incd sp
    cfi_grown -2
    restore r8, r10
    return_far
end pqm_kem_pack4_far
entry pqm_kem_pack4

/* The contract, from the table:
 * void pqm_kem_unpack4(int16_t *c, const uint8_t *bytes, size_t count)
 * FIPS 203 section 4.2.1: Decompress_4(ByteDecode_4(bytes)).
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     0 <= c[i] < q
 * Memory:  reads bytes[count * 4 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/kem_pack.c */
/* c = round(q y / 2^4) is the second word of y * (q << 12), rounded by the first. A turn makes 4
 * coefficients.
 *
 * In:        r12 = c, r13 = bytes, r14 = count.
 * Holds:     r14 = y,
 *            r11 = c.
 * Destroys:  r11-r14, the flags, the multiplier.
 * Stack:     10 bytes, return addresses included. */
routine pqm_kem_unpack4_far
    push r14                            /* count */
    cfi_grown 2
    push sr                             /* keep the caller's GIE, and mask interrupts */
    cfi_grown 2
    dint
    nop                                 /* DINT takes effect one instruction late */
1:
    mov #0x1000, &MPY32L                /* factor: q << 12 */
    mov #0xd0, &MPY32H
    mov.b @r13, r14                     /* y[0] = bits 0-3 */
    and #15, r14
    mov r14, &OP2                       /* y[0] * factor */
    mov &RES0, r11                      /* carry = the first bit after the point */
    rla r11
    mov &RES1, r11                      /* c[0] = RES1 + carry */
    addc #0, r11
    mov.b @r13, r14                     /* y[1] = bits 4-7 */
    shift_right 4, r14
    mov r14, &OP2                       /* y[1] * factor */
    mov r11, 0(r12)                     /* store c[0] */
    mov &RES0, r11                      /* carry = the first bit after the point */
    rla r11
    mov &RES1, r11                      /* c[1] = RES1 + carry */
    addc #0, r11
    mov.b 1(r13), r14                   /* y[2] = bits 8-11 */
    and #15, r14
    mov r14, &OP2                       /* y[2] * factor */
    mov r11, 2(r12)                     /* store c[1] */
    mov &RES0, r11                      /* carry = the first bit after the point */
    rla r11
    mov &RES1, r11                      /* c[2] = RES1 + carry */
    addc #0, r11
    mov.b 1(r13), r14                   /* y[3] = bits 12-15 */
    shift_right 4, r14
    mov r14, &OP2                       /* y[3] * factor */
    mov r11, 4(r12)                     /* store c[2] */
    mov &RES0, r11                      /* carry = the first bit after the point */
    rla r11
    mov &RES1, r11                      /* c[3] = RES1 + carry */
    addc #0, r11
    mov r11, 6(r12)                     /* store c[3] */
    add #8, r12                         /* on to the next turn's c and bytes */
    add #2, r13
    mov @sp, sr                         /* let interrupts in: the multiplier is free */
    sub #4, 2(sp)                       /* count -= 4 */
    dint                                /* mask them again, after the next instruction */
    jnz 1b
    pop sr                              /* interrupts are as the caller had them */
    cfi_grown -2
    incd sp
    cfi_grown -2
    return_far
end pqm_kem_unpack4_far
entry pqm_kem_unpack4

/* The contract, from the table:
 * void pqm_kem_pack5(uint8_t *bytes, const int16_t *c, size_t count)
 * FIPS 203 section 4.2.1: ByteEncode_5(Compress_5(c mod q)).
 * In:      count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 5 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/kem_pack.c */
/* y = round(2^5 c / q) mod 2^5. A turn packs 8 coefficients.
 *
 * In:        r12 = bytes, r13 = c, r14 = count.
 * Holds:     r4-r11 = the turn's y,
 *            r14 = the byte being made,
 *            r15 = a piece of it.
 * Saves:     r4-r10.
 * Destroys:  r11-r15, the flags, the multiplier.
 * Stack:     24 bytes, return addresses included. */
routine pqm_kem_pack5_far
    save r4, r10
    push r14                            /* count */
    cfi_grown 2
    push sr                             /* keep the caller's GIE, and mask interrupts */
    cfi_grown 2
    dint
    nop                                 /* DINT takes effect one instruction late */
1:
    mov #0xf6ed, &MPYS32L               /* factor: round(2^37 / q) */
    mov #0x275, &MPYS32H
    move_next r13, OP2                  /* c[0] * factor */
    nop                                 /* the product is not finished, and no work is free */
    nop                                 /* the product is not finished, and no work is free */
    mov &RES1, r4                       /* carry = the first bit after the point */
    rla r4
    mov &RES2, r4                       /* y[0] = RES2 + carry */
    addc #0, r4
    move_next r13, OP2                  /* c[1] * factor */
    and #31, r4                         /* meanwhile, y[0] mod 2^5 */
    mov &RES1, r5                       /* carry = the first bit after the point */
    rla r5
    mov &RES2, r5                       /* y[1] = RES2 + carry */
    addc #0, r5
    move_next r13, OP2                  /* c[2] * factor */
    and #31, r5                         /* meanwhile, y[1] mod 2^5 */
    mov &RES1, r6                       /* carry = the first bit after the point */
    rla r6
    mov &RES2, r6                       /* y[2] = RES2 + carry */
    addc #0, r6
    move_next r13, OP2                  /* c[3] * factor */
    and #31, r6                         /* meanwhile, y[2] mod 2^5 */
    mov &RES1, r7                       /* carry = the first bit after the point */
    rla r7
    mov &RES2, r7                       /* y[3] = RES2 + carry */
    addc #0, r7
    move_next r13, OP2                  /* c[4] * factor */
    and #31, r7                         /* meanwhile, y[3] mod 2^5 */
    mov &RES1, r8                       /* carry = the first bit after the point */
    rla r8
    mov &RES2, r8                       /* y[4] = RES2 + carry */
    addc #0, r8
    move_next r13, OP2                  /* c[5] * factor */
    and #31, r8                         /* meanwhile, y[4] mod 2^5 */
    mov &RES1, r9                       /* carry = the first bit after the point */
    rla r9
    mov &RES2, r9                       /* y[5] = RES2 + carry */
    addc #0, r9
    move_next r13, OP2                  /* c[6] * factor */
    and #31, r9                         /* meanwhile, y[5] mod 2^5 */
    mov &RES1, r10                      /* carry = the first bit after the point */
    rla r10
    mov &RES2, r10                      /* y[6] = RES2 + carry */
    addc #0, r10
    move_next r13, OP2                  /* c[7] * factor */
    and #31, r10                        /* meanwhile, y[6] mod 2^5 */
    mov &RES1, r11                      /* carry = the first bit after the point */
    rla r11
    mov &RES2, r11                      /* y[7] = RES2 + carry */
    addc #0, r11
    and #31, r11                        /* y[7] mod 2^5 */
    mov r4, r14                         /* byte 0 = y[0] */
    mov r5, r15                         /* byte 0 |= y[1] << 5 */
    shift_left 4, r15
    shift_left 1, r15
    bis r15, r14
    mov.b r14, 0(r12)
    mov r5, r14                         /* byte 1 = y[1] >> 3 */
    shift_right 3, r14
    mov r6, r15                         /* byte 1 |= y[2] << 2 */
    shift_left 2, r15
    bis r15, r14
    mov r7, r15                         /* byte 1 |= y[3] << 7 */
    shift_left 4, r15
    shift_left 3, r15
    bis r15, r14
    mov.b r14, 1(r12)
    mov r7, r14                         /* byte 2 = y[3] >> 1 */
    shift_right 1, r14
    mov r8, r15                         /* byte 2 |= y[4] << 4 */
    shift_left 4, r15
    bis r15, r14
    mov.b r14, 2(r12)
    mov r8, r14                         /* byte 3 = y[4] >> 4 */
    shift_right 4, r14
    mov r9, r15                         /* byte 3 |= y[5] << 1 */
    shift_left 1, r15
    bis r15, r14
    mov r10, r15                        /* byte 3 |= y[6] << 6 */
    shift_left 4, r15
    shift_left 2, r15
    bis r15, r14
    mov.b r14, 3(r12)
    mov r10, r14                        /* byte 4 = y[6] >> 2 */
    shift_right 2, r14
    mov r11, r15                        /* byte 4 |= y[7] << 3 */
    shift_left 3, r15
    bis r15, r14
    mov.b r14, 4(r12)
    add #5, r12
    mov @sp, sr                         /* let interrupts in: the multiplier is free */
    sub #8, 2(sp)                       /* count -= 8 */
    dint                                /* mask them again, after the next instruction */
    jnz 1b
    pop sr                              /* interrupts are as the caller had them */
    cfi_grown -2
    incd sp
    cfi_grown -2
    restore r4, r10
    return_far
end pqm_kem_pack5_far
entry pqm_kem_pack5

/* The contract, from the table:
 * void pqm_kem_unpack5(int16_t *c, const uint8_t *bytes, size_t count)
 * FIPS 203 section 4.2.1: Decompress_5(ByteDecode_5(bytes)).
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     0 <= c[i] < q
 * Memory:  reads bytes[count * 5 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/kem_pack.c */
/* c = round(q y / 2^5) is the second word of y * (q << 11), rounded by the first. A turn makes 8
 * coefficients.
 *
 * In:        r12 = c, r13 = bytes, r14 = count.
 * Holds:     r14 = y,
 *            r11 = c.
 * Destroys:  r11-r15, the flags, the multiplier.
 * Stack:     10 bytes, return addresses included. */
routine pqm_kem_unpack5_far
    push r14                            /* count */
    cfi_grown 2
    push sr                             /* keep the caller's GIE, and mask interrupts */
    cfi_grown 2
    dint
    nop                                 /* DINT takes effect one instruction late */
1:
    mov #0x800, &MPY32L                 /* factor: q << 11 */
    mov #0x68, &MPY32H
    mov.b @r13, r14                     /* y[0] = bits 0-4 */
    and #31, r14
    mov r14, &OP2                       /* y[0] * factor */
    mov &RES0, r11                      /* carry = the first bit after the point */
    rla r11
    mov &RES1, r11                      /* c[0] = RES1 + carry */
    addc #0, r11
    mov.b @r13, r14                     /* y[1] = bits 5-9 */
    mov.b 1(r13), r15
    swpb r15
    bis r15, r14
    shift_right 4, r14
    shift_right 1, r14
    and #31, r14
    mov r14, &OP2                       /* y[1] * factor */
    mov r11, 0(r12)                     /* store c[0] */
    mov &RES0, r11                      /* carry = the first bit after the point */
    rla r11
    mov &RES1, r11                      /* c[1] = RES1 + carry */
    addc #0, r11
    mov.b 1(r13), r14                   /* y[2] = bits 10-14 */
    shift_right 2, r14
    and #31, r14
    mov r14, &OP2                       /* y[2] * factor */
    mov r11, 2(r12)                     /* store c[1] */
    mov &RES0, r11                      /* carry = the first bit after the point */
    rla r11
    mov &RES1, r11                      /* c[2] = RES1 + carry */
    addc #0, r11
    mov.b 1(r13), r14                   /* y[3] = bits 15-19 */
    mov.b 2(r13), r15
    swpb r15
    bis r15, r14
    shift_right 4, r14
    shift_right 3, r14
    and #31, r14
    mov r14, &OP2                       /* y[3] * factor */
    mov r11, 4(r12)                     /* store c[2] */
    mov &RES0, r11                      /* carry = the first bit after the point */
    rla r11
    mov &RES1, r11                      /* c[3] = RES1 + carry */
    addc #0, r11
    mov.b 2(r13), r14                   /* y[4] = bits 20-24 */
    mov.b 3(r13), r15
    swpb r15
    bis r15, r14
    shift_right 4, r14
    and #31, r14
    mov r14, &OP2                       /* y[4] * factor */
    mov r11, 6(r12)                     /* store c[3] */
    mov &RES0, r11                      /* carry = the first bit after the point */
    rla r11
    mov &RES1, r11                      /* c[4] = RES1 + carry */
    addc #0, r11
    mov.b 3(r13), r14                   /* y[5] = bits 25-29 */
    shift_right 1, r14
    and #31, r14
    mov r14, &OP2                       /* y[5] * factor */
    mov r11, 8(r12)                     /* store c[4] */
    mov &RES0, r11                      /* carry = the first bit after the point */
    rla r11
    mov &RES1, r11                      /* c[5] = RES1 + carry */
    addc #0, r11
    mov.b 3(r13), r14                   /* y[6] = bits 30-34 */
    mov.b 4(r13), r15
    swpb r15
    bis r15, r14
    shift_right 4, r14
    shift_right 2, r14
    and #31, r14
    mov r14, &OP2                       /* y[6] * factor */
    mov r11, 10(r12)                    /* store c[5] */
    mov &RES0, r11                      /* carry = the first bit after the point */
    rla r11
    mov &RES1, r11                      /* c[6] = RES1 + carry */
    addc #0, r11
    mov.b 4(r13), r14                   /* y[7] = bits 35-39 */
    shift_right 3, r14
    mov r14, &OP2                       /* y[7] * factor */
    mov r11, 12(r12)                    /* store c[6] */
    mov &RES0, r11                      /* carry = the first bit after the point */
    rla r11
    mov &RES1, r11                      /* c[7] = RES1 + carry */
    addc #0, r11
    mov r11, 14(r12)                    /* store c[7] */
    add #16, r12                        /* on to the next turn's c and bytes */
    add #5, r13
    mov @sp, sr                         /* let interrupts in: the multiplier is free */
    sub #8, 2(sp)                       /* count -= 8 */
    dint                                /* mask them again, after the next instruction */
    jnz 1b
    pop sr                              /* interrupts are as the caller had them */
    cfi_grown -2
    incd sp
    cfi_grown -2
    return_far
end pqm_kem_unpack5_far
entry pqm_kem_unpack5

/* The contract, from the table:
 * void pqm_kem_pack10(uint8_t *bytes, const int16_t *c, size_t count)
 * FIPS 203 section 4.2.1: ByteEncode_10(Compress_10(c mod q)).
 * In:      count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 10 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/kem_pack.c */
/* y = round(2^10 c / q) mod 2^10. A turn packs 4 coefficients.
 *
 * In:        r12 = bytes, r13 = c, r14 = count.
 * Holds:     r8-r11 = the turn's y,
 *            r14 = the byte being made,
 *            r15 = a piece of it.
 * Saves:     r8-r10.
 * Destroys:  r11-r15, the flags, the multiplier.
 * Stack:     16 bytes, return addresses included. */
routine pqm_kem_pack10_far
    save r8, r10
    push r14                            /* count */
    cfi_grown 2
    push sr                             /* keep the caller's GIE, and mask interrupts */
    cfi_grown 2
    dint
    nop                                 /* DINT takes effect one instruction late */
1:
    mov #0xdda0, &MPYS32L               /* factor: round(2^42 / q) */
    mov #0x4ebe, &MPYS32H
    move_next r13, OP2                  /* c[0] * factor */
    nop                                 /* the product is not finished, and no work is free */
    nop                                 /* the product is not finished, and no work is free */
    mov &RES1, r8                       /* carry = the first bit after the point */
    rla r8
    mov &RES2, r8                       /* y[0] = RES2 + carry */
    addc #0, r8
    move_next r13, OP2                  /* c[1] * factor */
    and #1023, r8                       /* meanwhile, y[0] mod 2^10 */
    mov &RES1, r9                       /* carry = the first bit after the point */
    rla r9
    mov &RES2, r9                       /* y[1] = RES2 + carry */
    addc #0, r9
    move_next r13, OP2                  /* c[2] * factor */
    and #1023, r9                       /* meanwhile, y[1] mod 2^10 */
    mov &RES1, r10                      /* carry = the first bit after the point */
    rla r10
    mov &RES2, r10                      /* y[2] = RES2 + carry */
    addc #0, r10
    move_next r13, OP2                  /* c[3] * factor */
    and #1023, r10                      /* meanwhile, y[2] mod 2^10 */
    mov &RES1, r11                      /* carry = the first bit after the point */
    rla r11
    mov &RES2, r11                      /* y[3] = RES2 + carry */
    addc #0, r11
    and #1023, r11                      /* y[3] mod 2^10 */
    mov r8, r14                         /* byte 0 = y[0] */
    mov.b r14, 0(r12)
    mov r8, r14                         /* byte 1 = y[0] >> 8 */
    swpb r14
    mov.b r14, r14
    mov r9, r15                         /* byte 1 |= y[1] << 2 */
    shift_left 2, r15
    bis r15, r14
    mov.b r14, 1(r12)
    mov r9, r14                         /* byte 2 = y[1] >> 6 */
    shift_right 4, r14
    shift_right 2, r14
    mov r10, r15                        /* byte 2 |= y[2] << 4 */
    shift_left 4, r15
    bis r15, r14
    mov.b r14, 2(r12)
    mov r10, r14                        /* byte 3 = y[2] >> 4 */
    shift_right 4, r14
    mov r11, r15                        /* byte 3 |= y[3] << 6 */
    shift_left 4, r15
    shift_left 2, r15
    bis r15, r14
    mov.b r14, 3(r12)
    mov r11, r14                        /* byte 4 = y[3] >> 2 */
    shift_right 2, r14
    mov.b r14, 4(r12)
    add #5, r12
    mov @sp, sr                         /* let interrupts in: the multiplier is free */
    sub #4, 2(sp)                       /* count -= 4 */
    dint                                /* mask them again, after the next instruction */
    jnz 1b
    pop sr                              /* interrupts are as the caller had them */
    cfi_grown -2
    incd sp
    cfi_grown -2
    restore r8, r10
    return_far
end pqm_kem_pack10_far
entry pqm_kem_pack10

/* The contract, from the table:
 * void pqm_kem_unpack10(int16_t *c, const uint8_t *bytes, size_t count)
 * FIPS 203 section 4.2.1: Decompress_10(ByteDecode_10(bytes)).
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     0 <= c[i] < q
 * Memory:  reads bytes[count * 10 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/kem_pack.c */
/* c = round(q y / 2^10) is the second word of y * (q << 6), rounded by the first. A turn makes 4
 * coefficients.
 *
 * In:        r12 = c, r13 = bytes, r14 = count.
 * Holds:     r14 = y,
 *            r11 = c.
 * Destroys:  r11-r15, the flags, the multiplier.
 * Stack:     10 bytes, return addresses included. */
routine pqm_kem_unpack10_far
    push r14                            /* count */
    cfi_grown 2
    push sr                             /* keep the caller's GIE, and mask interrupts */
    cfi_grown 2
    dint
    nop                                 /* DINT takes effect one instruction late */
1:
    mov #0x4040, &MPY32L                /* factor: q << 6 */
    mov #0x3, &MPY32H
    mov.b @r13, r14                     /* y[0] = bits 0-9 */
    mov.b 1(r13), r15
    swpb r15
    bis r15, r14
    and #1023, r14
    mov r14, &OP2                       /* y[0] * factor */
    mov &RES0, r11                      /* carry = the first bit after the point */
    rla r11
    mov &RES1, r11                      /* c[0] = RES1 + carry */
    addc #0, r11
    mov.b 1(r13), r14                   /* y[1] = bits 10-19 */
    mov.b 2(r13), r15
    swpb r15
    bis r15, r14
    shift_right 2, r14
    and #1023, r14
    mov r14, &OP2                       /* y[1] * factor */
    mov r11, 0(r12)                     /* store c[0] */
    mov &RES0, r11                      /* carry = the first bit after the point */
    rla r11
    mov &RES1, r11                      /* c[1] = RES1 + carry */
    addc #0, r11
    mov.b 2(r13), r14                   /* y[2] = bits 20-29 */
    mov.b 3(r13), r15
    swpb r15
    bis r15, r14
    shift_right 4, r14
    and #1023, r14
    mov r14, &OP2                       /* y[2] * factor */
    mov r11, 2(r12)                     /* store c[1] */
    mov &RES0, r11                      /* carry = the first bit after the point */
    rla r11
    mov &RES1, r11                      /* c[2] = RES1 + carry */
    addc #0, r11
    mov.b 3(r13), r14                   /* y[3] = bits 30-39 */
    mov.b 4(r13), r15
    swpb r15
    bis r15, r14
    shift_right 4, r14
    shift_right 2, r14
    mov r14, &OP2                       /* y[3] * factor */
    mov r11, 4(r12)                     /* store c[2] */
    mov &RES0, r11                      /* carry = the first bit after the point */
    rla r11
    mov &RES1, r11                      /* c[3] = RES1 + carry */
    addc #0, r11
    mov r11, 6(r12)                     /* store c[3] */
    add #8, r12                         /* on to the next turn's c and bytes */
    add #5, r13
    mov @sp, sr                         /* let interrupts in: the multiplier is free */
    sub #4, 2(sp)                       /* count -= 4 */
    dint                                /* mask them again, after the next instruction */
    jnz 1b
    pop sr                              /* interrupts are as the caller had them */
    cfi_grown -2
    incd sp
    cfi_grown -2
    return_far
end pqm_kem_unpack10_far
entry pqm_kem_unpack10

/* The contract, from the table:
 * void pqm_kem_pack11(uint8_t *bytes, const int16_t *c, size_t count)
 * FIPS 203 section 4.2.1: ByteEncode_11(Compress_11(c mod q)).
 * In:      count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 11 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/kem_pack.c */
/* y = round(2^11 c / q) mod 2^11. A turn packs 8 coefficients.
 *
 * In:        r12 = bytes, r13 = c, r14 = count.
 * Holds:     r4-r11 = the turn's y,
 *            r14 = the byte being made,
 *            r15 = a piece of it.
 * Saves:     r4-r10.
 * Destroys:  r11-r15, the flags, the multiplier.
 * Stack:     24 bytes, return addresses included. */
routine pqm_kem_pack11_far
    save r4, r10
    push r14                            /* count */
    cfi_grown 2
    push sr                             /* keep the caller's GIE, and mask interrupts */
    cfi_grown 2
    dint
    nop                                 /* DINT takes effect one instruction late */
1:
    mov #0xbb40, &MPYS32L               /* factor: round(2^43 / q) - 2^32 */
    mov #0x9d7d, &MPYS32H
    move_next r13, OP2                  /* c[0] * factor */
    nop                                 /* the product is not finished, and no work is free */
    nop                                 /* the product is not finished, and no work is free */
    mov &RES1, r4                       /* carry = the first bit after the point */
    rla r4
    mov &RES2, r4                       /* y[0] = RES2 + carry + c[0], for the 2^32 */
    addc -2(r13), r4
    move_next r13, OP2                  /* c[1] * factor */
    and #2047, r4                       /* meanwhile, y[0] mod 2^11 */
    mov &RES1, r5                       /* carry = the first bit after the point */
    rla r5
    mov &RES2, r5                       /* y[1] = RES2 + carry + c[1], for the 2^32 */
    addc -2(r13), r5
    move_next r13, OP2                  /* c[2] * factor */
    and #2047, r5                       /* meanwhile, y[1] mod 2^11 */
    mov &RES1, r6                       /* carry = the first bit after the point */
    rla r6
    mov &RES2, r6                       /* y[2] = RES2 + carry + c[2], for the 2^32 */
    addc -2(r13), r6
    move_next r13, OP2                  /* c[3] * factor */
    and #2047, r6                       /* meanwhile, y[2] mod 2^11 */
    mov &RES1, r7                       /* carry = the first bit after the point */
    rla r7
    mov &RES2, r7                       /* y[3] = RES2 + carry + c[3], for the 2^32 */
    addc -2(r13), r7
    move_next r13, OP2                  /* c[4] * factor */
    and #2047, r7                       /* meanwhile, y[3] mod 2^11 */
    mov &RES1, r8                       /* carry = the first bit after the point */
    rla r8
    mov &RES2, r8                       /* y[4] = RES2 + carry + c[4], for the 2^32 */
    addc -2(r13), r8
    move_next r13, OP2                  /* c[5] * factor */
    and #2047, r8                       /* meanwhile, y[4] mod 2^11 */
    mov &RES1, r9                       /* carry = the first bit after the point */
    rla r9
    mov &RES2, r9                       /* y[5] = RES2 + carry + c[5], for the 2^32 */
    addc -2(r13), r9
    move_next r13, OP2                  /* c[6] * factor */
    and #2047, r9                       /* meanwhile, y[5] mod 2^11 */
    mov &RES1, r10                      /* carry = the first bit after the point */
    rla r10
    mov &RES2, r10                      /* y[6] = RES2 + carry + c[6], for the 2^32 */
    addc -2(r13), r10
    move_next r13, OP2                  /* c[7] * factor */
    and #2047, r10                      /* meanwhile, y[6] mod 2^11 */
    mov &RES1, r11                      /* carry = the first bit after the point */
    rla r11
    mov &RES2, r11                      /* y[7] = RES2 + carry + c[7], for the 2^32 */
    addc -2(r13), r11
    and #2047, r11                      /* y[7] mod 2^11 */
    mov r4, r14                         /* byte 0 = y[0] */
    mov.b r14, 0(r12)
    mov r4, r14                         /* byte 1 = y[0] >> 8 */
    swpb r14
    mov.b r14, r14
    mov r5, r15                         /* byte 1 |= y[1] << 3 */
    shift_left 3, r15
    bis r15, r14
    mov.b r14, 1(r12)
    mov r5, r14                         /* byte 2 = y[1] >> 5 */
    shift_right 4, r14
    shift_right 1, r14
    mov r6, r15                         /* byte 2 |= y[2] << 6 */
    shift_left 4, r15
    shift_left 2, r15
    bis r15, r14
    mov.b r14, 2(r12)
    mov r6, r14                         /* byte 3 = y[2] >> 2 */
    shift_right 2, r14
    mov.b r14, 3(r12)
    mov r6, r14                         /* byte 4 = y[2] >> 10 */
    swpb r14
    mov.b r14, r14
    shift_right 2, r14
    mov r7, r15                         /* byte 4 |= y[3] << 1 */
    shift_left 1, r15
    bis r15, r14
    mov.b r14, 4(r12)
    mov r7, r14                         /* byte 5 = y[3] >> 7 */
    shift_right 4, r14
    shift_right 3, r14
    mov r8, r15                         /* byte 5 |= y[4] << 4 */
    shift_left 4, r15
    bis r15, r14
    mov.b r14, 5(r12)
    mov r8, r14                         /* byte 6 = y[4] >> 4 */
    shift_right 4, r14
    mov r9, r15                         /* byte 6 |= y[5] << 7 */
    shift_left 4, r15
    shift_left 3, r15
    bis r15, r14
    mov.b r14, 6(r12)
    mov r9, r14                         /* byte 7 = y[5] >> 1 */
    shift_right 1, r14
    mov.b r14, 7(r12)
    mov r9, r14                         /* byte 8 = y[5] >> 9 */
    swpb r14
    mov.b r14, r14
    shift_right 1, r14
    mov r10, r15                        /* byte 8 |= y[6] << 2 */
    shift_left 2, r15
    bis r15, r14
    mov.b r14, 8(r12)
    mov r10, r14                        /* byte 9 = y[6] >> 6 */
    shift_right 4, r14
    shift_right 2, r14
    mov r11, r15                        /* byte 9 |= y[7] << 5 */
    shift_left 4, r15
    shift_left 1, r15
    bis r15, r14
    mov.b r14, 9(r12)
    mov r11, r14                        /* byte 10 = y[7] >> 3 */
    shift_right 3, r14
    mov.b r14, 10(r12)
    add #11, r12
    mov @sp, sr                         /* let interrupts in: the multiplier is free */
    sub #8, 2(sp)                       /* count -= 8 */
    dint                                /* mask them again, after the next instruction */
    jnz 1b
    pop sr                              /* interrupts are as the caller had them */
    cfi_grown -2
    incd sp
    cfi_grown -2
    restore r4, r10
    return_far
end pqm_kem_pack11_far
entry pqm_kem_pack11

/* The contract, from the table:
 * void pqm_kem_unpack11(int16_t *c, const uint8_t *bytes, size_t count)
 * FIPS 203 section 4.2.1: Decompress_11(ByteDecode_11(bytes)).
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     0 <= c[i] < q
 * Memory:  reads bytes[count * 11 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/kem_pack.c */
/* c = round(q y / 2^11) is the second word of y * (q << 5), rounded by the first. A turn makes 8
 * coefficients.
 *
 * In:        r12 = c, r13 = bytes, r14 = count.
 * Holds:     r14 = y,
 *            r11 = c.
 * Destroys:  r11-r15, the flags, the multiplier.
 * Stack:     10 bytes, return addresses included. */
routine pqm_kem_unpack11_far
    push r14                            /* count */
    cfi_grown 2
    push sr                             /* keep the caller's GIE, and mask interrupts */
    cfi_grown 2
    dint
    nop                                 /* DINT takes effect one instruction late */
1:
    mov #0xa020, &MPY32L                /* factor: q << 5 */
    mov #0x1, &MPY32H
    mov.b @r13, r14                     /* y[0] = bits 0-10 */
    mov.b 1(r13), r15
    swpb r15
    bis r15, r14
    and #2047, r14
    mov r14, &OP2                       /* y[0] * factor */
    mov &RES0, r11                      /* carry = the first bit after the point */
    rla r11
    mov &RES1, r11                      /* c[0] = RES1 + carry */
    addc #0, r11
    mov.b 1(r13), r14                   /* y[1] = bits 11-21 */
    mov.b 2(r13), r15
    swpb r15
    bis r15, r14
    shift_right 3, r14
    and #2047, r14
    mov r14, &OP2                       /* y[1] * factor */
    mov r11, 0(r12)                     /* store c[0] */
    mov &RES0, r11                      /* carry = the first bit after the point */
    rla r11
    mov &RES1, r11                      /* c[1] = RES1 + carry */
    addc #0, r11
    mov.b 3(r13), r14                   /* y[2] = bits 22-32 */
    mov.b 4(r13), r15
    swpb r15
    bis r15, r14
    shift_left 2, r14
    mov.b 2(r13), r15
    shift_right 4, r15
    shift_right 2, r15
    bis r15, r14
    and #2047, r14
    mov r14, &OP2                       /* y[2] * factor */
    mov r11, 2(r12)                     /* store c[1] */
    mov &RES0, r11                      /* carry = the first bit after the point */
    rla r11
    mov &RES1, r11                      /* c[2] = RES1 + carry */
    addc #0, r11
    mov.b 4(r13), r14                   /* y[3] = bits 33-43 */
    mov.b 5(r13), r15
    swpb r15
    bis r15, r14
    shift_right 1, r14
    and #2047, r14
    mov r14, &OP2                       /* y[3] * factor */
    mov r11, 4(r12)                     /* store c[2] */
    mov &RES0, r11                      /* carry = the first bit after the point */
    rla r11
    mov &RES1, r11                      /* c[3] = RES1 + carry */
    addc #0, r11
    mov.b 5(r13), r14                   /* y[4] = bits 44-54 */
    mov.b 6(r13), r15
    swpb r15
    bis r15, r14
    shift_right 4, r14
    and #2047, r14
    mov r14, &OP2                       /* y[4] * factor */
    mov r11, 6(r12)                     /* store c[3] */
    mov &RES0, r11                      /* carry = the first bit after the point */
    rla r11
    mov &RES1, r11                      /* c[4] = RES1 + carry */
    addc #0, r11
    mov.b 7(r13), r14                   /* y[5] = bits 55-65 */
    mov.b 8(r13), r15
    swpb r15
    bis r15, r14
    shift_left 1, r14
    mov.b 6(r13), r15
    shift_right 4, r15
    shift_right 3, r15
    bis r15, r14
    and #2047, r14
    mov r14, &OP2                       /* y[5] * factor */
    mov r11, 8(r12)                     /* store c[4] */
    mov &RES0, r11                      /* carry = the first bit after the point */
    rla r11
    mov &RES1, r11                      /* c[5] = RES1 + carry */
    addc #0, r11
    mov.b 8(r13), r14                   /* y[6] = bits 66-76 */
    mov.b 9(r13), r15
    swpb r15
    bis r15, r14
    shift_right 2, r14
    and #2047, r14
    mov r14, &OP2                       /* y[6] * factor */
    mov r11, 10(r12)                    /* store c[5] */
    mov &RES0, r11                      /* carry = the first bit after the point */
    rla r11
    mov &RES1, r11                      /* c[6] = RES1 + carry */
    addc #0, r11
    mov.b 9(r13), r14                   /* y[7] = bits 77-87 */
    mov.b 10(r13), r15
    swpb r15
    bis r15, r14
    shift_right 4, r14
    shift_right 1, r14
    mov r14, &OP2                       /* y[7] * factor */
    mov r11, 12(r12)                    /* store c[6] */
    mov &RES0, r11                      /* carry = the first bit after the point */
    rla r11
    mov &RES1, r11                      /* c[7] = RES1 + carry */
    addc #0, r11
    mov r11, 14(r12)                    /* store c[7] */
    add #16, r12                        /* on to the next turn's c and bytes */
    add #11, r13
    mov @sp, sr                         /* let interrupts in: the multiplier is free */
    sub #8, 2(sp)                       /* count -= 8 */
    dint                                /* mask them again, after the next instruction */
    jnz 1b
    pop sr                              /* interrupts are as the caller had them */
    cfi_grown -2
    incd sp
    cfi_grown -2
    return_far
end pqm_kem_unpack11_far
entry pqm_kem_unpack11

/* The contract, from the table:
 * void pqm_kem_pack12(uint8_t *bytes, const int16_t *c, size_t count)
 * FIPS 203 section 4.2.1: ByteEncode_12(c mod q).
 * In:      count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 12 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/kem_pack.c */
/* y = c mod q is a Plantard product with 1 (see kem_ntt.S), whose fraction f is taken as
 * unsigned, so that y is not negative. A turn packs 4 coefficients.
 *
 * In:        r12 = bytes, r13 = c, r14 = count.
 * Holds:     r8-r11 = the turn's y,
 *            r14 = the byte being made,
 *            r15 = a piece of it.
 * Saves:     r8-r10.
 * Destroys:  r11-r15, the flags, the multiplier.
 * Stack:     16 bytes, return addresses included. */
routine pqm_kem_pack12_far
    save r8, r10
    push r14                            /* count */
    cfi_grown 2
    push sr                             /* keep the caller's GIE, and mask interrupts */
    cfi_grown 2
    dint
    nop                                 /* DINT takes effect one instruction late */
1:
    mov #0xafb7, &MPYS32L               /* factor: round(2^32 / q) */
    mov #0x13, &MPYS32H
    move_next r13, OP2                  /* c[0] * factor */
    mov #2, r8                          /* f[0] = 2 */
    mov #2, r9                          /* meanwhile, f[1] = 2 */
    add &RES1, r8                       /* f[0] += RES1 */
    move_next r13, OP2                  /* c[1] * factor */
    mov #2, r10                         /* meanwhile, f[2] = 2 */
    mov #2, r11                         /* meanwhile, f[3] = 2 */
    add &RES1, r9                       /* f[1] += RES1 */
    move_next r13, OP2                  /* c[2] * factor */
    nop                                 /* RES1 is not ready, and no work is free */
    nop                                 /* RES1 is not ready, and no work is free */
    add &RES1, r10                      /* f[2] += RES1 */
    move_next r13, OP2                  /* c[3] * factor */
    nop                                 /* RES1 is not ready, and no work is free */
    nop                                 /* RES1 is not ready, and no work is free */
    add &RES1, r11                      /* f[3] += RES1 */
    mov #3329, &MPY                     /* factor: q, unsigned */
    mov r8, &OP2                        /* f[0] * q */
    mov &RES1, r8                       /* y[0] = c[0] mod q */
    mov r9, &OP2                        /* f[1] * q */
    mov &RES1, r9                       /* y[1] = c[1] mod q */
    mov r10, &OP2                       /* f[2] * q */
    mov &RES1, r10                      /* y[2] = c[2] mod q */
    mov r11, &OP2                       /* f[3] * q */
    mov &RES1, r11                      /* y[3] = c[3] mod q */
    mov r8, r14                         /* byte 0 = y[0] */
    mov.b r14, 0(r12)
    mov r8, r14                         /* byte 1 = y[0] >> 8 */
    swpb r14
    mov.b r14, r14
    mov r9, r15                         /* byte 1 |= y[1] << 4 */
    shift_left 4, r15
    bis r15, r14
    mov.b r14, 1(r12)
    mov r9, r14                         /* byte 2 = y[1] >> 4 */
    shift_right 4, r14
    mov.b r14, 2(r12)
    mov r10, r14                        /* byte 3 = y[2] */
    mov.b r14, 3(r12)
    mov r10, r14                        /* byte 4 = y[2] >> 8 */
    swpb r14
    mov.b r14, r14
    mov r11, r15                        /* byte 4 |= y[3] << 4 */
    shift_left 4, r15
    bis r15, r14
    mov.b r14, 4(r12)
    mov r11, r14                        /* byte 5 = y[3] >> 4 */
    shift_right 4, r14
    mov.b r14, 5(r12)
    add #6, r12
    mov @sp, sr                         /* let interrupts in: the multiplier is free */
    sub #4, 2(sp)                       /* count -= 4 */
    dint                                /* mask them again, after the next instruction */
    jnz 1b
    pop sr                              /* interrupts are as the caller had them */
    cfi_grown -2
    incd sp
    cfi_grown -2
    restore r8, r10
    return_far
end pqm_kem_pack12_far
entry pqm_kem_pack12

/* The contract, from the table:
 * unsigned pqm_kem_unpack12(int16_t *c, const uint8_t *bytes, size_t count)
 * FIPS 203 Algorithm 6 with d = 12, but with no reduction. Returns 0 if every field is below q,
 * and otherwise not.
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     0 <= c[i] <= 4095
 * Memory:  reads bytes[count * 12 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/kem_pack.c */
/* A turn makes 4 coefficients. Those that reach q are counted, with no branch.
 *
 * In:        r12 = c, r13 = bytes, r14 = count.
 * Out:       r12.
 * Holds:     r10 = c,
 *            r11 = how many have reached q.
 * Saves:     r10.
 * Destroys:  r11-r15, the flags.
 * Stack:     8 bytes, return addresses included. */
routine pqm_kem_unpack12_far
    save r10, r10
    clr r11
1:
    mov.b @r13, r10                     /* c[0] = bits 0-11 */
    mov.b 1(r13), r15
    swpb r15
    bis r15, r10
    and #4095, r10
    mov r10, 0(r12)
    cmp #3329, r10                      /* count it if c[0] >= q */
    adc r11
    mov.b 1(r13), r10                   /* c[1] = bits 12-23 */
    mov.b 2(r13), r15
    swpb r15
    bis r15, r10
    shift_right 4, r10
    mov r10, 2(r12)
    cmp #3329, r10                      /* count it if c[1] >= q */
    adc r11
    mov.b 3(r13), r10                   /* c[2] = bits 24-35 */
    mov.b 4(r13), r15
    swpb r15
    bis r15, r10
    and #4095, r10
    mov r10, 4(r12)
    cmp #3329, r10                      /* count it if c[2] >= q */
    adc r11
    mov.b 4(r13), r10                   /* c[3] = bits 36-47 */
    mov.b 5(r13), r15
    swpb r15
    bis r15, r10
    shift_right 4, r10
    mov r10, 6(r12)
    cmp #3329, r10                      /* count it if c[3] >= q */
    adc r11
    add #8, r12                         /* on to the next turn's c and bytes */
    add #6, r13
    sub #4, r14
    jnz 1b
    cmp #1, r11                         /* return 1 if there were any, or 0 */
    clr r12
    adc r12
    restore r10, r10
    return_far
end pqm_kem_unpack12_far
entry pqm_kem_unpack12

#endif
