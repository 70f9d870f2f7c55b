/* SPDX-License-Identifier: Apache-2.0 */
/* Written by gen/msp430/dsa_pack.py. Edit that, and run `python -m gen`. */
/* clang-format off */
/* ML-DSA's SimpleBitPack, BitPack and their inverses (FIPS 204 Algorithms 16 to 19), with a pair
 * of functions for each width and range. y[i] is the field that stands for c[i]. One of more
 * than 16 bits is handled as two, y[i].low and y[i].high.
 *
 * Fields lie in the bytes lowest bit first. The bytes may be at any address, so they are read
 * and written one at a time. A turn of a loop ends on a whole byte, and the notes count
 * coefficients, fields, bytes and bits from the turn's first.
 *
 * asm.inc explains the calling convention and the macros. */
#include "../../common/config.h"

#ifdef PQM_MSP430
#include "asm.inc"

/* The contract, from the table:
 * void pqm_dsa_pack_eta2(uint8_t *bytes, const int32_t *c, size_t count)
 * FIPS 204 Algorithm 17: each field of 3 bits is 2 - c.
 * In:      -5 <= c[i] <= 2
 *          count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 3 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/dsa_pack.c */
/* A turn packs 8 fields y = 2 - c, of 3 bits. The low word of each c is enough, and the high
 * word is stepped over.
 *
 * In:        r12 = bytes, r13 = c, r14 = count.
 * Holds:     r4-r11 = the turn's y,
 *            r14 = the byte being made,
 *            r15 = a piece of it.
 * Saves:     r4-r10.
 * Destroys:  r11-r15, the flags.
 * Stack:     22 bytes, return addresses included. */
routine pqm_dsa_pack_eta2_far
    save r4, r10
    push r14                            /* count */
    cfi_grown 2
1:
    mov #0x2, r4                        /* y[0] = 2 - c[0] */
    sub @r13+, r4
    add #2, r13
    mov #0x2, r5                        /* y[1] = 2 - c[1] */
    sub @r13+, r5
    add #2, r13
    mov #0x2, r6                        /* y[2] = 2 - c[2] */
    sub @r13+, r6
    add #2, r13
    mov #0x2, r7                        /* y[3] = 2 - c[3] */
    sub @r13+, r7
    add #2, r13
    mov #0x2, r8                        /* y[4] = 2 - c[4] */
    sub @r13+, r8
    add #2, r13
    mov #0x2, r9                        /* y[5] = 2 - c[5] */
    sub @r13+, r9
    add #2, r13
    mov #0x2, r10                       /* y[6] = 2 - c[6] */
    sub @r13+, r10
    add #2, r13
    mov #0x2, r11                       /* y[7] = 2 - c[7] */
    sub @r13+, r11
    add #2, r13
    mov r4, r14                         /* byte 0 = y[0] */
    mov r5, r15                         /* byte 0 |= y[1] << 3 */
    shift_left 3, r15
    bis r15, r14
    mov r6, r15                         /* byte 0 |= y[2] << 6 */
    shift_left 4, r15
    shift_left 2, r15
    bis r15, r14
    mov.b r14, 0(r12)
    mov r6, r14                         /* byte 1 = y[2] >> 2 */
    shift_right 2, r14
    mov r7, r15                         /* byte 1 |= y[3] << 1 */
    shift_left 1, r15
    bis r15, r14
    mov r8, r15                         /* byte 1 |= y[4] << 4 */
    shift_left 4, r15
    bis r15, r14
    mov r9, r15                         /* byte 1 |= y[5] << 7 */
    shift_left 4, r15
    shift_left 3, r15
    bis r15, r14
    mov.b r14, 1(r12)
    mov r9, r14                         /* byte 2 = y[5] >> 1 */
    shift_right 1, r14
    mov r10, r15                        /* byte 2 |= y[6] << 2 */
    shift_left 2, r15
    bis r15, r14
    mov r11, r15                        /* byte 2 |= y[7] << 5 */
    shift_left 4, r15
    shift_left 1, r15
    bis r15, r14
    mov.b r14, 2(r12)
    add #3, r12
    sub #8, 0(sp)                       /* count -= 8 */
    jnz 1b
    incd sp
    cfi_grown -2
    restore r4, r10
    return_far
end pqm_dsa_pack_eta2_far
entry pqm_dsa_pack_eta2

/* The contract, from the table:
 * void pqm_dsa_unpack_eta2(int32_t *c, const uint8_t *bytes, size_t count)
 * FIPS 204 Algorithm 19: each field of 3 bits is 2 - c.
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     -5 <= c[i] <= 2
 * Memory:  reads bytes[count * 3 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/dsa_pack.c */
/* A turn makes 8 coefficients c = 2 - y, from fields y of 3 bits.
 *
 * In:        r12 = c, r13 = bytes, r14 = count.
 * Holds:     r11 = y.
 * Destroys:  r11-r15, the flags.
 * Stack:     6 bytes, return addresses included. */
routine pqm_dsa_unpack_eta2_far
1:
    mov.b @r13, r11                     /* y[0] = bits 0-2 */
    and #7, r11
    mov #0x2, r15                       /* c[0] = 2 - y[0], a word at a time */
    sub r11, r15
    mov r15, 0(r12)
    mov #0x0, r15
    subc #0, r15
    mov r15, 2(r12)
    mov.b @r13, r11                     /* y[1] = bits 3-5 */
    shift_right 3, r11
    and #7, r11
    mov #0x2, r15                       /* c[1] = 2 - y[1], a word at a time */
    sub r11, r15
    mov r15, 4(r12)
    mov #0x0, r15
    subc #0, r15
    mov r15, 6(r12)
    mov.b @r13, r11                     /* y[2] = bits 6-8 */
    mov.b 1(r13), r15
    swpb r15
    bis r15, r11
    shift_right 4, r11
    shift_right 2, r11
    and #7, r11
    mov #0x2, r15                       /* c[2] = 2 - y[2], a word at a time */
    sub r11, r15
    mov r15, 8(r12)
    mov #0x0, r15
    subc #0, r15
    mov r15, 10(r12)
    mov.b 1(r13), r11                   /* y[3] = bits 9-11 */
    shift_right 1, r11
    and #7, r11
    mov #0x2, r15                       /* c[3] = 2 - y[3], a word at a time */
    sub r11, r15
    mov r15, 12(r12)
    mov #0x0, r15
    subc #0, r15
    mov r15, 14(r12)
    mov.b 1(r13), r11                   /* y[4] = bits 12-14 */
    shift_right 4, r11
    and #7, r11
    mov #0x2, r15                       /* c[4] = 2 - y[4], a word at a time */
    sub r11, r15
    mov r15, 16(r12)
    mov #0x0, r15
    subc #0, r15
    mov r15, 18(r12)
    mov.b 1(r13), r11                   /* y[5] = bits 15-17 */
    mov.b 2(r13), r15
    swpb r15
    bis r15, r11
    shift_right 4, r11
    shift_right 3, r11
    and #7, r11
    mov #0x2, r15                       /* c[5] = 2 - y[5], a word at a time */
    sub r11, r15
    mov r15, 20(r12)
    mov #0x0, r15
    subc #0, r15
    mov r15, 22(r12)
    mov.b 2(r13), r11                   /* y[6] = bits 18-20 */
    shift_right 2, r11
    and #7, r11
    mov #0x2, r15                       /* c[6] = 2 - y[6], a word at a time */
    sub r11, r15
    mov r15, 24(r12)
    mov #0x0, r15
    subc #0, r15
    mov r15, 26(r12)
    mov.b 2(r13), r11                   /* y[7] = bits 21-23 */
    shift_right 4, r11
    shift_right 1, r11
    mov #0x2, r15                       /* c[7] = 2 - y[7], a word at a time */
    sub r11, r15
    mov r15, 28(r12)
    mov #0x0, r15
    subc #0, r15
    mov r15, 30(r12)
    add #32, r12                        /* on to the next turn's c and bytes */
    add #3, r13
    sub #8, r14
    jnz 1b
    return_far
end pqm_dsa_unpack_eta2_far
entry pqm_dsa_unpack_eta2

/* The contract, from the table:
 * void pqm_dsa_pack_eta4(uint8_t *bytes, const int32_t *c, size_t count)
 * FIPS 204 Algorithm 17: each field of 4 bits is 4 - c.
 * In:      -11 <= c[i] <= 4
 *          count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 4 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/dsa_pack.c */
/* A turn packs 4 fields y = 4 - c, of 4 bits. The low word of each c is enough, and the high
 * word is stepped over.
 *
 * In:        r12 = bytes, r13 = c, r14 = count.
 * Holds:     r8-r11 = the turn's y,
 *            r14 = the byte being made,
 *            r15 = a piece of it.
 * Saves:     r8-r10.
 * Destroys:  r11-r15, the flags.
 * Stack:     14 bytes, return addresses included. */
routine pqm_dsa_pack_eta4_far
    save r8, r10
    push r14                            /* count */
    cfi_grown 2
1:
    mov #0x4, r8                        /* y[0] = 4 - c[0] */
    sub @r13+, r8
    add #2, r13
    mov #0x4, r9                        /* y[1] = 4 - c[1] */
    sub @r13+, r9
    add #2, r13
    mov #0x4, r10                       /* y[2] = 4 - c[2] */
    sub @r13+, r10
    add #2, r13
    mov #0x4, r11                       /* y[3] = 4 - c[3] */
    sub @r13+, r11
    add #2, r13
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
    sub #4, 0(sp)                       /* count -= 4 */
    jnz 1b
    incd sp
    cfi_grown -2
    restore r8, r10
    return_far
end pqm_dsa_pack_eta4_far
entry pqm_dsa_pack_eta4

/* The contract, from the table:
 * void pqm_dsa_unpack_eta4(int32_t *c, const uint8_t *bytes, size_t count)
 * FIPS 204 Algorithm 19: each field of 4 bits is 4 - c.
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     -11 <= c[i] <= 4
 * Memory:  reads bytes[count * 4 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/dsa_pack.c */
/* A turn makes 4 coefficients c = 4 - y, from fields y of 4 bits.
 *
 * In:        r12 = c, r13 = bytes, r14 = count.
 * Holds:     r11 = y.
 * Destroys:  r11-r15, the flags.
 * Stack:     6 bytes, return addresses included. */
routine pqm_dsa_unpack_eta4_far
1:
    mov.b @r13, r11                     /* y[0] = bits 0-3 */
    and #15, r11
    mov #0x4, r15                       /* c[0] = 4 - y[0], a word at a time */
    sub r11, r15
    mov r15, 0(r12)
    mov #0x0, r15
    subc #0, r15
    mov r15, 2(r12)
    mov.b @r13, r11                     /* y[1] = bits 4-7 */
    shift_right 4, r11
    mov #0x4, r15                       /* c[1] = 4 - y[1], a word at a time */
    sub r11, r15
    mov r15, 4(r12)
    mov #0x0, r15
    subc #0, r15
    mov r15, 6(r12)
    mov.b 1(r13), r11                   /* y[2] = bits 8-11 */
    and #15, r11
    mov #0x4, r15                       /* c[2] = 4 - y[2], a word at a time */
    sub r11, r15
    mov r15, 8(r12)
    mov #0x0, r15
    subc #0, r15
    mov r15, 10(r12)
    mov.b 1(r13), r11                   /* y[3] = bits 12-15 */
    shift_right 4, r11
    mov #0x4, r15                       /* c[3] = 4 - y[3], a word at a time */
    sub r11, r15
    mov r15, 12(r12)
    mov #0x0, r15
    subc #0, r15
    mov r15, 14(r12)
    add #16, r12                        /* on to the next turn's c and bytes */
    add #2, r13
    sub #4, r14
    jnz 1b
    return_far
end pqm_dsa_unpack_eta4_far
entry pqm_dsa_unpack_eta4

/* The contract, from the table:
 * void pqm_dsa_pack_t0(uint8_t *bytes, const int32_t *c, size_t count)
 * FIPS 204 Algorithm 17: each field of 13 bits is 4096 - c.
 * In:      -4095 <= c[i] <= 4096
 *          count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 13 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/dsa_pack.c */
/* A turn packs 8 fields y = 4096 - c, of 13 bits. The low word of each c is enough, and the high
 * word is stepped over.
 *
 * In:        r12 = bytes, r13 = c, r14 = count.
 * Holds:     r4-r11 = the turn's y,
 *            r14 = the byte being made,
 *            r15 = a piece of it.
 * Saves:     r4-r10.
 * Destroys:  r11-r15, the flags.
 * Stack:     22 bytes, return addresses included. */
routine pqm_dsa_pack_t0_far
    save r4, r10
    push r14                            /* count */
    cfi_grown 2
1:
    mov #0x1000, r4                     /* y[0] = 4096 - c[0] */
    sub @r13+, r4
    add #2, r13
    mov #0x1000, r5                     /* y[1] = 4096 - c[1] */
    sub @r13+, r5
    add #2, r13
    mov #0x1000, r6                     /* y[2] = 4096 - c[2] */
    sub @r13+, r6
    add #2, r13
    mov #0x1000, r7                     /* y[3] = 4096 - c[3] */
    sub @r13+, r7
    add #2, r13
    mov #0x1000, r8                     /* y[4] = 4096 - c[4] */
    sub @r13+, r8
    add #2, r13
    mov #0x1000, r9                     /* y[5] = 4096 - c[5] */
    sub @r13+, r9
    add #2, r13
    mov #0x1000, r10                    /* y[6] = 4096 - c[6] */
    sub @r13+, r10
    add #2, r13
    mov #0x1000, r11                    /* y[7] = 4096 - c[7] */
    sub @r13+, r11
    add #2, r13
    mov r4, r14                         /* byte 0 = y[0] */
    mov.b r14, 0(r12)
    mov r4, r14                         /* byte 1 = y[0] >> 8 */
    swpb r14
    mov.b r14, r14
    mov r5, r15                         /* byte 1 |= y[1] << 5 */
    shift_left 4, r15
    shift_left 1, r15
    bis r15, r14
    mov.b r14, 1(r12)
    mov r5, r14                         /* byte 2 = y[1] >> 3 */
    shift_right 3, r14
    mov.b r14, 2(r12)
    mov r5, r14                         /* byte 3 = y[1] >> 11 */
    swpb r14
    mov.b r14, r14
    shift_right 3, r14
    mov r6, r15                         /* byte 3 |= y[2] << 2 */
    shift_left 2, r15
    bis r15, r14
    mov.b r14, 3(r12)
    mov r6, r14                         /* byte 4 = y[2] >> 6 */
    shift_right 4, r14
    shift_right 2, r14
    mov r7, r15                         /* byte 4 |= y[3] << 7 */
    shift_left 4, r15
    shift_left 3, r15
    bis r15, r14
    mov.b r14, 4(r12)
    mov r7, r14                         /* byte 5 = y[3] >> 1 */
    shift_right 1, r14
    mov.b r14, 5(r12)
    mov r7, r14                         /* byte 6 = y[3] >> 9 */
    swpb r14
    mov.b r14, r14
    shift_right 1, r14
    mov r8, r15                         /* byte 6 |= y[4] << 4 */
    shift_left 4, r15
    bis r15, r14
    mov.b r14, 6(r12)
    mov r8, r14                         /* byte 7 = y[4] >> 4 */
    shift_right 4, r14
    mov.b r14, 7(r12)
    mov r8, r14                         /* byte 8 = y[4] >> 12 */
    swpb r14
    mov.b r14, r14
    shift_right 4, r14
    mov r9, r15                         /* byte 8 |= y[5] << 1 */
    shift_left 1, r15
    bis r15, r14
    mov.b r14, 8(r12)
    mov r9, r14                         /* byte 9 = y[5] >> 7 */
    shift_right 4, r14
    shift_right 3, r14
    mov r10, r15                        /* byte 9 |= y[6] << 6 */
    shift_left 4, r15
    shift_left 2, r15
    bis r15, r14
    mov.b r14, 9(r12)
    mov r10, r14                        /* byte 10 = y[6] >> 2 */
    shift_right 2, r14
    mov.b r14, 10(r12)
    mov r10, r14                        /* byte 11 = y[6] >> 10 */
    swpb r14
    mov.b r14, r14
    shift_right 2, r14
    mov r11, r15                        /* byte 11 |= y[7] << 3 */
    shift_left 3, r15
    bis r15, r14
    mov.b r14, 11(r12)
    mov r11, r14                        /* byte 12 = y[7] >> 5 */
    shift_right 4, r14
    shift_right 1, r14
    mov.b r14, 12(r12)
    add #13, r12
    sub #8, 0(sp)                       /* count -= 8 */
    jnz 1b
    incd sp
    cfi_grown -2
    restore r4, r10
    return_far
end pqm_dsa_pack_t0_far
entry pqm_dsa_pack_t0

/* The contract, from the table:
 * void pqm_dsa_unpack_t0(int32_t *c, const uint8_t *bytes, size_t count)
 * FIPS 204 Algorithm 19: each field of 13 bits is 4096 - c.
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     -4095 <= c[i] <= 4096
 * Memory:  reads bytes[count * 13 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/dsa_pack.c */
/* A turn makes 8 coefficients c = 4096 - y, from fields y of 13 bits.
 *
 * In:        r12 = c, r13 = bytes, r14 = count.
 * Holds:     r11 = y.
 * Destroys:  r11-r15, the flags.
 * Stack:     6 bytes, return addresses included. */
routine pqm_dsa_unpack_t0_far
1:
    mov.b @r13, r11                     /* y[0] = bits 0-12 */
    mov.b 1(r13), r15
    swpb r15
    bis r15, r11
    and #8191, r11
    mov #0x1000, r15                    /* c[0] = 4096 - y[0], a word at a time */
    sub r11, r15
    mov r15, 0(r12)
    mov #0x0, r15
    subc #0, r15
    mov r15, 2(r12)
    mov.b 2(r13), r11                   /* y[1] = bits 13-25 */
    mov.b 3(r13), r15
    swpb r15
    bis r15, r11
    shift_left 3, r11
    mov.b 1(r13), r15
    shift_right 4, r15
    shift_right 1, r15
    bis r15, r11
    and #8191, r11
    mov #0x1000, r15                    /* c[1] = 4096 - y[1], a word at a time */
    sub r11, r15
    mov r15, 4(r12)
    mov #0x0, r15
    subc #0, r15
    mov r15, 6(r12)
    mov.b 3(r13), r11                   /* y[2] = bits 26-38 */
    mov.b 4(r13), r15
    swpb r15
    bis r15, r11
    shift_right 2, r11
    and #8191, r11
    mov #0x1000, r15                    /* c[2] = 4096 - y[2], a word at a time */
    sub r11, r15
    mov r15, 8(r12)
    mov #0x0, r15
    subc #0, r15
    mov r15, 10(r12)
    mov.b 5(r13), r11                   /* y[3] = bits 39-51 */
    mov.b 6(r13), r15
    swpb r15
    bis r15, r11
    shift_left 1, r11
    mov.b 4(r13), r15
    shift_right 4, r15
    shift_right 3, r15
    bis r15, r11
    and #8191, r11
    mov #0x1000, r15                    /* c[3] = 4096 - y[3], a word at a time */
    sub r11, r15
    mov r15, 12(r12)
    mov #0x0, r15
    subc #0, r15
    mov r15, 14(r12)
    mov.b 7(r13), r11                   /* y[4] = bits 52-64 */
    mov.b 8(r13), r15
    swpb r15
    bis r15, r11
    shift_left 4, r11
    mov.b 6(r13), r15
    shift_right 4, r15
    bis r15, r11
    and #8191, r11
    mov #0x1000, r15                    /* c[4] = 4096 - y[4], a word at a time */
    sub r11, r15
    mov r15, 16(r12)
    mov #0x0, r15
    subc #0, r15
    mov r15, 18(r12)
    mov.b 8(r13), r11                   /* y[5] = bits 65-77 */
    mov.b 9(r13), r15
    swpb r15
    bis r15, r11
    shift_right 1, r11
    and #8191, r11
    mov #0x1000, r15                    /* c[5] = 4096 - y[5], a word at a time */
    sub r11, r15
    mov r15, 20(r12)
    mov #0x0, r15
    subc #0, r15
    mov r15, 22(r12)
    mov.b 10(r13), r11                  /* y[6] = bits 78-90 */
    mov.b 11(r13), r15
    swpb r15
    bis r15, r11
    shift_left 2, r11
    mov.b 9(r13), r15
    shift_right 4, r15
    shift_right 2, r15
    bis r15, r11
    and #8191, r11
    mov #0x1000, r15                    /* c[6] = 4096 - y[6], a word at a time */
    sub r11, r15
    mov r15, 24(r12)
    mov #0x0, r15
    subc #0, r15
    mov r15, 26(r12)
    mov.b 11(r13), r11                  /* y[7] = bits 91-103 */
    mov.b 12(r13), r15
    swpb r15
    bis r15, r11
    shift_right 3, r11
    mov #0x1000, r15                    /* c[7] = 4096 - y[7], a word at a time */
    sub r11, r15
    mov r15, 28(r12)
    mov #0x0, r15
    subc #0, r15
    mov r15, 30(r12)
    add #32, r12                        /* on to the next turn's c and bytes */
    add #13, r13
    sub #8, r14
    jnz 1b
    return_far
end pqm_dsa_unpack_t0_far
entry pqm_dsa_unpack_t0

/* The contract, from the table:
 * void pqm_dsa_pack_t1(uint8_t *bytes, const int32_t *c, size_t count)
 * FIPS 204 Algorithm 16: each field of 10 bits is c.
 * In:      0 <= c[i] <= 1023
 *          count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 10 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/dsa_pack.c */
/* A turn packs 4 fields y = c, of 10 bits. The low word of each c is enough, and the high word
 * is stepped over.
 *
 * In:        r12 = bytes, r13 = c, r14 = count.
 * Holds:     r8-r11 = the turn's y,
 *            r14 = the byte being made,
 *            r15 = a piece of it.
 * Saves:     r8-r10.
 * Destroys:  r11-r15, the flags.
 * Stack:     14 bytes, return addresses included. */
routine pqm_dsa_pack_t1_far
    save r8, r10
    push r14                            /* count */
    cfi_grown 2
1:
    mov @r13+, r8                       /* y[0] = c[0] */
    add #2, r13
    mov @r13+, r9                       /* y[1] = c[1] */
    add #2, r13
    mov @r13+, r10                      /* y[2] = c[2] */
    add #2, r13
    mov @r13+, r11                      /* y[3] = c[3] */
    add #2, r13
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
    sub #4, 0(sp)                       /* count -= 4 */
    jnz 1b
    incd sp
    cfi_grown -2
    restore r8, r10
    return_far
end pqm_dsa_pack_t1_far
entry pqm_dsa_pack_t1

/* The contract, from the table:
 * void pqm_dsa_unpack_t1(int32_t *c, const uint8_t *bytes, size_t count)
 * FIPS 204 Algorithm 18: each field of 10 bits is c.
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     0 <= c[i] <= 1023
 * Memory:  reads bytes[count * 10 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/dsa_pack.c */
/* A turn makes 4 coefficients c = y, from fields y of 10 bits.
 *
 * In:        r12 = c, r13 = bytes, r14 = count.
 * Holds:     r11 = y.
 * Destroys:  r11-r15, the flags.
 * Stack:     6 bytes, return addresses included. */
routine pqm_dsa_unpack_t1_far
1:
    mov.b @r13, r11                     /* y[0] = bits 0-9 */
    mov.b 1(r13), r15
    swpb r15
    bis r15, r11
    and #1023, r11
    mov r11, 0(r12)                     /* c[0] = y[0] */
    mov #0, 2(r12)
    mov.b 1(r13), r11                   /* y[1] = bits 10-19 */
    mov.b 2(r13), r15
    swpb r15
    bis r15, r11
    shift_right 2, r11
    and #1023, r11
    mov r11, 4(r12)                     /* c[1] = y[1] */
    mov #0, 6(r12)
    mov.b 2(r13), r11                   /* y[2] = bits 20-29 */
    mov.b 3(r13), r15
    swpb r15
    bis r15, r11
    shift_right 4, r11
    and #1023, r11
    mov r11, 8(r12)                     /* c[2] = y[2] */
    mov #0, 10(r12)
    mov.b 3(r13), r11                   /* y[3] = bits 30-39 */
    mov.b 4(r13), r15
    swpb r15
    bis r15, r11
    shift_right 4, r11
    shift_right 2, r11
    mov r11, 12(r12)                    /* c[3] = y[3] */
    mov #0, 14(r12)
    add #16, r12                        /* on to the next turn's c and bytes */
    add #5, r13
    sub #4, r14
    jnz 1b
    return_far
end pqm_dsa_unpack_t1_far
entry pqm_dsa_unpack_t1

/* The contract, from the table:
 * void pqm_dsa_pack_z18(uint8_t *bytes, const int32_t *c, size_t count)
 * FIPS 204 Algorithm 17: each field of 18 bits is 131072 - c.
 * In:      -131071 <= c[i] <= 131072
 *          count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 18 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/dsa_pack.c */
/* A turn packs 4 fields y = 131072 - c, of 18 bits.
 *
 * In:        r12 = bytes, r13 = c, r14 = count.
 * Holds:     r4-r11 = the turn's y,
 *            r14 = the byte being made,
 *            r15 = a piece of it.
 * Saves:     r4-r10.
 * Destroys:  r11-r15, the flags.
 * Stack:     22 bytes, return addresses included. */
routine pqm_dsa_pack_z18_far
    save r4, r10
    push r14                            /* count */
    cfi_grown 2
1:
    mov #0x0, r4                        /* y[0] = 131072 - c[0] */
    mov #0x2, r5
    sub @r13+, r4
    subc @r13+, r5
    mov #0x0, r6                        /* y[1] = 131072 - c[1] */
    mov #0x2, r7
    sub @r13+, r6
    subc @r13+, r7
    mov #0x0, r8                        /* y[2] = 131072 - c[2] */
    mov #0x2, r9
    sub @r13+, r8
    subc @r13+, r9
    mov #0x0, r10                       /* y[3] = 131072 - c[3] */
    mov #0x2, r11
    sub @r13+, r10
    subc @r13+, r11
    mov r4, r14                         /* byte 0 = y[0].low */
    mov.b r14, 0(r12)
    mov r4, r14                         /* byte 1 = y[0].low >> 8 */
    swpb r14
    mov.b r14, r14
    mov.b r14, 1(r12)
    mov r5, r14                         /* byte 2 = y[0].high */
    mov r6, r15                         /* byte 2 |= y[1].low << 2 */
    shift_left 2, r15
    bis r15, r14
    mov.b r14, 2(r12)
    mov r6, r14                         /* byte 3 = y[1].low >> 6 */
    shift_right 4, r14
    shift_right 2, r14
    mov.b r14, 3(r12)
    mov r6, r14                         /* byte 4 = y[1].low >> 14 */
    swpb r14
    mov.b r14, r14
    shift_right 4, r14
    shift_right 2, r14
    mov r7, r15                         /* byte 4 |= y[1].high << 2 */
    shift_left 2, r15
    bis r15, r14
    mov r8, r15                         /* byte 4 |= y[2].low << 4 */
    shift_left 4, r15
    bis r15, r14
    mov.b r14, 4(r12)
    mov r8, r14                         /* byte 5 = y[2].low >> 4 */
    shift_right 4, r14
    mov.b r14, 5(r12)
    mov r8, r14                         /* byte 6 = y[2].low >> 12 */
    swpb r14
    mov.b r14, r14
    shift_right 4, r14
    mov r9, r15                         /* byte 6 |= y[2].high << 4 */
    shift_left 4, r15
    bis r15, r14
    mov r10, r15                        /* byte 6 |= y[3].low << 6 */
    shift_left 4, r15
    shift_left 2, r15
    bis r15, r14
    mov.b r14, 6(r12)
    mov r10, r14                        /* byte 7 = y[3].low >> 2 */
    shift_right 2, r14
    mov.b r14, 7(r12)
    mov r10, r14                        /* byte 8 = y[3].low >> 10 */
    swpb r14
    mov.b r14, r14
    shift_right 2, r14
    mov r11, r15                        /* byte 8 |= y[3].high << 6 */
    shift_left 4, r15
    shift_left 2, r15
    bis r15, r14
    mov.b r14, 8(r12)
    add #9, r12
    sub #4, 0(sp)                       /* count -= 4 */
    jnz 1b
    incd sp
    cfi_grown -2
    restore r4, r10
    return_far
end pqm_dsa_pack_z18_far
entry pqm_dsa_pack_z18

/* The contract, from the table:
 * void pqm_dsa_unpack_z18(int32_t *c, const uint8_t *bytes, size_t count)
 * FIPS 204 Algorithm 19: each field of 18 bits is 131072 - c.
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     -131071 <= c[i] <= 131072
 * Memory:  reads bytes[count * 18 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/dsa_pack.c */
/* A turn makes 4 coefficients c = 131072 - y, from fields y of 18 bits.
 *
 * In:        r12 = c, r13 = bytes, r14 = count.
 * Holds:     r10:r11 = y.
 * Saves:     r10.
 * Destroys:  r11-r15, the flags.
 * Stack:     8 bytes, return addresses included. */
routine pqm_dsa_unpack_z18_far
    save r10, r10
1:
    mov.b @r13, r11                     /* y[0].low = bits 0-15 */
    mov.b 1(r13), r15
    swpb r15
    bis r15, r11
    mov.b 2(r13), r10                   /* y[0].high = bits 16-17 */
    and #3, r10
    mov #0x0, r15                       /* c[0] = 131072 - y[0], a word at a time */
    sub r11, r15
    mov r15, 0(r12)
    mov #0x2, r15
    subc r10, r15
    mov r15, 2(r12)
    mov.b 3(r13), r11                   /* y[1].low = bits 18-33 */
    mov.b 4(r13), r15
    swpb r15
    bis r15, r11
    shift_left 4, r11
    shift_left 2, r11
    mov.b 2(r13), r15
    shift_right 2, r15
    bis r15, r11
    mov.b 4(r13), r10                   /* y[1].high = bits 34-35 */
    shift_right 2, r10
    and #3, r10
    mov #0x0, r15                       /* c[1] = 131072 - y[1], a word at a time */
    sub r11, r15
    mov r15, 4(r12)
    mov #0x2, r15
    subc r10, r15
    mov r15, 6(r12)
    mov.b 5(r13), r11                   /* y[2].low = bits 36-51 */
    mov.b 6(r13), r15
    swpb r15
    bis r15, r11
    shift_left 4, r11
    mov.b 4(r13), r15
    shift_right 4, r15
    bis r15, r11
    mov.b 6(r13), r10                   /* y[2].high = bits 52-53 */
    shift_right 4, r10
    and #3, r10
    mov #0x0, r15                       /* c[2] = 131072 - y[2], a word at a time */
    sub r11, r15
    mov r15, 8(r12)
    mov #0x2, r15
    subc r10, r15
    mov r15, 10(r12)
    mov.b 7(r13), r11                   /* y[3].low = bits 54-69 */
    mov.b 8(r13), r15
    swpb r15
    bis r15, r11
    shift_left 2, r11
    mov.b 6(r13), r15
    shift_right 4, r15
    shift_right 2, r15
    bis r15, r11
    mov.b 8(r13), r10                   /* y[3].high = bits 70-71 */
    shift_right 4, r10
    shift_right 2, r10
    mov #0x0, r15                       /* c[3] = 131072 - y[3], a word at a time */
    sub r11, r15
    mov r15, 12(r12)
    mov #0x2, r15
    subc r10, r15
    mov r15, 14(r12)
    add #16, r12                        /* on to the next turn's c and bytes */
    add #9, r13
    sub #4, r14
    jnz 1b
    restore r10, r10
    return_far
end pqm_dsa_unpack_z18_far
entry pqm_dsa_unpack_z18

/* The contract, from the table:
 * void pqm_dsa_pack_z20(uint8_t *bytes, const int32_t *c, size_t count)
 * FIPS 204 Algorithm 17: each field of 20 bits is 524288 - c.
 * In:      -524287 <= c[i] <= 524288
 *          count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 20 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/dsa_pack.c */
/* A turn packs 4 fields y = 524288 - c, of 20 bits.
 *
 * In:        r12 = bytes, r13 = c, r14 = count.
 * Holds:     r4-r11 = the turn's y,
 *            r14 = the byte being made,
 *            r15 = a piece of it.
 * Saves:     r4-r10.
 * Destroys:  r11-r15, the flags.
 * Stack:     22 bytes, return addresses included. */
routine pqm_dsa_pack_z20_far
    save r4, r10
    push r14                            /* count */
    cfi_grown 2
1:
    mov #0x0, r4                        /* y[0] = 524288 - c[0] */
    mov #0x8, r5
    sub @r13+, r4
    subc @r13+, r5
    mov #0x0, r6                        /* y[1] = 524288 - c[1] */
    mov #0x8, r7
    sub @r13+, r6
    subc @r13+, r7
    mov #0x0, r8                        /* y[2] = 524288 - c[2] */
    mov #0x8, r9
    sub @r13+, r8
    subc @r13+, r9
    mov #0x0, r10                       /* y[3] = 524288 - c[3] */
    mov #0x8, r11
    sub @r13+, r10
    subc @r13+, r11
    mov r4, r14                         /* byte 0 = y[0].low */
    mov.b r14, 0(r12)
    mov r4, r14                         /* byte 1 = y[0].low >> 8 */
    swpb r14
    mov.b r14, r14
    mov.b r14, 1(r12)
    mov r5, r14                         /* byte 2 = y[0].high */
    mov r6, r15                         /* byte 2 |= y[1].low << 4 */
    shift_left 4, r15
    bis r15, r14
    mov.b r14, 2(r12)
    mov r6, r14                         /* byte 3 = y[1].low >> 4 */
    shift_right 4, r14
    mov.b r14, 3(r12)
    mov r6, r14                         /* byte 4 = y[1].low >> 12 */
    swpb r14
    mov.b r14, r14
    shift_right 4, r14
    mov r7, r15                         /* byte 4 |= y[1].high << 4 */
    shift_left 4, r15
    bis r15, r14
    mov.b r14, 4(r12)
    mov r8, r14                         /* byte 5 = y[2].low */
    mov.b r14, 5(r12)
    mov r8, r14                         /* byte 6 = y[2].low >> 8 */
    swpb r14
    mov.b r14, r14
    mov.b r14, 6(r12)
    mov r9, r14                         /* byte 7 = y[2].high */
    mov r10, r15                        /* byte 7 |= y[3].low << 4 */
    shift_left 4, r15
    bis r15, r14
    mov.b r14, 7(r12)
    mov r10, r14                        /* byte 8 = y[3].low >> 4 */
    shift_right 4, r14
    mov.b r14, 8(r12)
    mov r10, r14                        /* byte 9 = y[3].low >> 12 */
    swpb r14
    mov.b r14, r14
    shift_right 4, r14
    mov r11, r15                        /* byte 9 |= y[3].high << 4 */
    shift_left 4, r15
    bis r15, r14
    mov.b r14, 9(r12)
    add #10, r12
    sub #4, 0(sp)                       /* count -= 4 */
    jnz 1b
    incd sp
    cfi_grown -2
    restore r4, r10
    return_far
end pqm_dsa_pack_z20_far
entry pqm_dsa_pack_z20

/* The contract, from the table:
 * void pqm_dsa_unpack_z20(int32_t *c, const uint8_t *bytes, size_t count)
 * FIPS 204 Algorithm 19: each field of 20 bits is 524288 - c.
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     -524287 <= c[i] <= 524288
 * Memory:  reads bytes[count * 20 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/dsa_pack.c */
/* A turn makes 4 coefficients c = 524288 - y, from fields y of 20 bits.
 *
 * In:        r12 = c, r13 = bytes, r14 = count.
 * Holds:     r10:r11 = y.
 * Saves:     r10.
 * Destroys:  r11-r15, the flags.
 * Stack:     8 bytes, return addresses included. */
routine pqm_dsa_unpack_z20_far
    save r10, r10
1:
    mov.b @r13, r11                     /* y[0].low = bits 0-15 */
    mov.b 1(r13), r15
    swpb r15
    bis r15, r11
    mov.b 2(r13), r10                   /* y[0].high = bits 16-19 */
    and #15, r10
    mov #0x0, r15                       /* c[0] = 524288 - y[0], a word at a time */
    sub r11, r15
    mov r15, 0(r12)
    mov #0x8, r15
    subc r10, r15
    mov r15, 2(r12)
    mov.b 3(r13), r11                   /* y[1].low = bits 20-35 */
    mov.b 4(r13), r15
    swpb r15
    bis r15, r11
    shift_left 4, r11
    mov.b 2(r13), r15
    shift_right 4, r15
    bis r15, r11
    mov.b 4(r13), r10                   /* y[1].high = bits 36-39 */
    shift_right 4, r10
    mov #0x0, r15                       /* c[1] = 524288 - y[1], a word at a time */
    sub r11, r15
    mov r15, 4(r12)
    mov #0x8, r15
    subc r10, r15
    mov r15, 6(r12)
    mov.b 5(r13), r11                   /* y[2].low = bits 40-55 */
    mov.b 6(r13), r15
    swpb r15
    bis r15, r11
    mov.b 7(r13), r10                   /* y[2].high = bits 56-59 */
    and #15, r10
    mov #0x0, r15                       /* c[2] = 524288 - y[2], a word at a time */
    sub r11, r15
    mov r15, 8(r12)
    mov #0x8, r15
    subc r10, r15
    mov r15, 10(r12)
    mov.b 8(r13), r11                   /* y[3].low = bits 60-75 */
    mov.b 9(r13), r15
    swpb r15
    bis r15, r11
    shift_left 4, r11
    mov.b 7(r13), r15
    shift_right 4, r15
    bis r15, r11
    mov.b 9(r13), r10                   /* y[3].high = bits 76-79 */
    shift_right 4, r10
    mov #0x0, r15                       /* c[3] = 524288 - y[3], a word at a time */
    sub r11, r15
    mov r15, 12(r12)
    mov #0x8, r15
    subc r10, r15
    mov r15, 14(r12)
    add #16, r12                        /* on to the next turn's c and bytes */
    add #10, r13
    sub #4, r14
    jnz 1b
    restore r10, r10
    return_far
end pqm_dsa_unpack_z20_far
entry pqm_dsa_unpack_z20

/* The contract, from the table:
 * void pqm_dsa_pack_w4(uint8_t *bytes, const int32_t *c, size_t count)
 * FIPS 204 Algorithm 16: each field of 4 bits is c.
 * In:      0 <= c[i] <= 15
 *          count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 4 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/dsa_pack.c */
/* A turn packs 4 fields y = c, of 4 bits. The low word of each c is enough, and the high word is
 * stepped over.
 *
 * In:        r12 = bytes, r13 = c, r14 = count.
 * Holds:     r8-r11 = the turn's y,
 *            r14 = the byte being made,
 *            r15 = a piece of it.
 * Saves:     r8-r10.
 * Destroys:  r11-r15, the flags.
 * Stack:     14 bytes, return addresses included. */
routine pqm_dsa_pack_w4_far
    save r8, r10
    push r14                            /* count */
    cfi_grown 2
1:
    mov @r13+, r8                       /* y[0] = c[0] */
    add #2, r13
    mov @r13+, r9                       /* y[1] = c[1] */
    add #2, r13
    mov @r13+, r10                      /* y[2] = c[2] */
    add #2, r13
    mov @r13+, r11                      /* y[3] = c[3] */
    add #2, r13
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
    sub #4, 0(sp)                       /* count -= 4 */
    jnz 1b
    incd sp
    cfi_grown -2
    restore r8, r10
    return_far
end pqm_dsa_pack_w4_far
entry pqm_dsa_pack_w4

/* The contract, from the table:
 * void pqm_dsa_unpack_w4(int32_t *c, const uint8_t *bytes, size_t count)
 * FIPS 204 Algorithm 18: each field of 4 bits is c.
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     0 <= c[i] <= 15
 * Memory:  reads bytes[count * 4 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/dsa_pack.c */
/* A turn makes 4 coefficients c = y, from fields y of 4 bits.
 *
 * In:        r12 = c, r13 = bytes, r14 = count.
 * Holds:     r11 = y.
 * Destroys:  r11-r14, the flags.
 * Stack:     6 bytes, return addresses included. */
routine pqm_dsa_unpack_w4_far
1:
    mov.b @r13, r11                     /* y[0] = bits 0-3 */
    and #15, r11
    mov r11, 0(r12)                     /* c[0] = y[0] */
    mov #0, 2(r12)
    mov.b @r13, r11                     /* y[1] = bits 4-7 */
    shift_right 4, r11
    mov r11, 4(r12)                     /* c[1] = y[1] */
    mov #0, 6(r12)
    mov.b 1(r13), r11                   /* y[2] = bits 8-11 */
    and #15, r11
    mov r11, 8(r12)                     /* c[2] = y[2] */
    mov #0, 10(r12)
    mov.b 1(r13), r11                   /* y[3] = bits 12-15 */
    shift_right 4, r11
    mov r11, 12(r12)                    /* c[3] = y[3] */
    mov #0, 14(r12)
    add #16, r12                        /* on to the next turn's c and bytes */
    add #2, r13
    sub #4, r14
    jnz 1b
    return_far
end pqm_dsa_unpack_w4_far
entry pqm_dsa_unpack_w4

/* The contract, from the table:
 * void pqm_dsa_pack_w6(uint8_t *bytes, const int32_t *c, size_t count)
 * FIPS 204 Algorithm 16: each field of 6 bits is c.
 * In:      0 <= c[i] <= 63
 *          count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 6 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/dsa_pack.c */
/* A turn packs 4 fields y = c, of 6 bits. The low word of each c is enough, and the high word is
 * stepped over.
 *
 * In:        r12 = bytes, r13 = c, r14 = count.
 * Holds:     r8-r11 = the turn's y,
 *            r14 = the byte being made,
 *            r15 = a piece of it.
 * Saves:     r8-r10.
 * Destroys:  r11-r15, the flags.
 * Stack:     14 bytes, return addresses included. */
routine pqm_dsa_pack_w6_far
    save r8, r10
    push r14                            /* count */
    cfi_grown 2
1:
    mov @r13+, r8                       /* y[0] = c[0] */
    add #2, r13
    mov @r13+, r9                       /* y[1] = c[1] */
    add #2, r13
    mov @r13+, r10                      /* y[2] = c[2] */
    add #2, r13
    mov @r13+, r11                      /* y[3] = c[3] */
    add #2, r13
    mov r8, r14                         /* byte 0 = y[0] */
    mov r9, r15                         /* byte 0 |= y[1] << 6 */
    shift_left 4, r15
    shift_left 2, r15
    bis r15, r14
    mov.b r14, 0(r12)
    mov r9, r14                         /* byte 1 = y[1] >> 2 */
    shift_right 2, r14
    mov r10, r15                        /* byte 1 |= y[2] << 4 */
    shift_left 4, r15
    bis r15, r14
    mov.b r14, 1(r12)
    mov r10, r14                        /* byte 2 = y[2] >> 4 */
    shift_right 4, r14
    mov r11, r15                        /* byte 2 |= y[3] << 2 */
    shift_left 2, r15
    bis r15, r14
    mov.b r14, 2(r12)
    add #3, r12
    sub #4, 0(sp)                       /* count -= 4 */
    jnz 1b
    incd sp
    cfi_grown -2
    restore r8, r10
    return_far
end pqm_dsa_pack_w6_far
entry pqm_dsa_pack_w6

/* The contract, from the table:
 * void pqm_dsa_unpack_w6(int32_t *c, const uint8_t *bytes, size_t count)
 * FIPS 204 Algorithm 18: each field of 6 bits is c.
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     0 <= c[i] <= 63
 * Memory:  reads bytes[count * 6 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/dsa_pack.c */
/* A turn makes 4 coefficients c = y, from fields y of 6 bits.
 *
 * In:        r12 = c, r13 = bytes, r14 = count.
 * Holds:     r11 = y.
 * Destroys:  r11-r15, the flags.
 * Stack:     6 bytes, return addresses included. */
routine pqm_dsa_unpack_w6_far
1:
    mov.b @r13, r11                     /* y[0] = bits 0-5 */
    and #63, r11
    mov r11, 0(r12)                     /* c[0] = y[0] */
    mov #0, 2(r12)
    mov.b @r13, r11                     /* y[1] = bits 6-11 */
    mov.b 1(r13), r15
    swpb r15
    bis r15, r11
    shift_right 4, r11
    shift_right 2, r11
    and #63, r11
    mov r11, 4(r12)                     /* c[1] = y[1] */
    mov #0, 6(r12)
    mov.b 1(r13), r11                   /* y[2] = bits 12-17 */
    mov.b 2(r13), r15
    swpb r15
    bis r15, r11
    shift_right 4, r11
    and #63, r11
    mov r11, 8(r12)                     /* c[2] = y[2] */
    mov #0, 10(r12)
    mov.b 2(r13), r11                   /* y[3] = bits 18-23 */
    shift_right 2, r11
    mov r11, 12(r12)                    /* c[3] = y[3] */
    mov #0, 14(r12)
    add #16, r12                        /* on to the next turn's c and bytes */
    add #3, r13
    sub #4, r14
    jnz 1b
    return_far
end pqm_dsa_unpack_w6_far
entry pqm_dsa_unpack_w6

#endif
