/* SPDX-License-Identifier: Apache-2.0 */
/* Written by gen/avr/dsa_pack.py. Edit that, and run `python -m gen`. */
/* clang-format off */
/* ML-DSA's codes (FIPS 204 Algorithms 16 to 19), on coefficients that are signed and 32 bits
 * wide.
 *
 * A field is c itself, or top - c. That is made as the complement of c, plus top + 1, and the
 * same steps undo it. Only the bytes of c that reach the field are read.
 *
 * Fields are packed low bit first, in a string of bytes at X. A loop's turn takes as many as
 * bring them back in line with the bytes. With 10 bits that is four:
 *
 *     byte     0        1        2        3        4
 *     field    00000000 00111111 11112222 22222233 33333333     (each byte's low bit first)
 *
 * A field is shifted into place in registers, by at most four bits either way: whole bytes are
 * only a choice of register. A byte that two fields share waits in a register of its own.
 *
 * asm.inc has the macros, and the notation of these comments. */
#include "../../common/config.h"

#ifdef PQM_AVR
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
/* Algorithm 17, with 8 fields of 3 bits a turn.
 * In:        r25:r24 = bytes; r23:r22 = c; r21:r20 = count.
 * Holds:     X = bytes;
 *            Z = c;
 *            r25:r24 = the coefficients left;
 *            r19 = a field;
 *            r23 = a byte that fields share.
 * Saves:     none.
 * Destroys:  r18-r19, r23-r27, r30-r31.
 * Stack:     at most 2 bytes. */
function pqm_dsa_pack_eta2
    movw r26, r24
    movw r30, r22
    movw r24, r20
1:
    /* Field 0: bits 0 to 2 of this turn. */
    ldd r19, Z+0                        /* c */
    adiw r30, 4
    com r19                             /* field = 2 - c */
    subi r19, 0xfd
    mov r23, r19                        /* these bits wait for the next field */
    /* Field 1: bits 3 to 5 of this turn. */
    ldd r19, Z+0                        /* c */
    adiw r30, 4
    com r19                             /* field = 2 - c */
    subi r19, 0xfd
    lsl r19                             /* shift left by 3 */
    lsl r19
    lsl r19
    or r19, r23                         /* join the waiting bits */
    mov r23, r19                        /* these bits wait for the next field */
    /* Field 2: bits 6 to 8 of this turn. */
    ldd r19, Z+0                        /* c */
    adiw r30, 4
    com r19                             /* field = 2 - c */
    subi r19, 0xfd
    clr r18
    lsr r19                             /* shift right by 2 */
    ror r18
    lsr r19
    ror r18
    or r18, r23                         /* join the waiting bits */
    st X+, r18
    mov r23, r19                        /* these bits wait for the next field */
    /* Field 3: bits 9 to 11 of this turn. */
    ldd r19, Z+0                        /* c */
    adiw r30, 4
    com r19                             /* field = 2 - c */
    subi r19, 0xfd
    lsl r19                             /* shift left by 1 */
    or r19, r23                         /* join the waiting bits */
    mov r23, r19                        /* these bits wait for the next field */
    /* Field 4: bits 12 to 14 of this turn. */
    ldd r19, Z+0                        /* c */
    adiw r30, 4
    com r19                             /* field = 2 - c */
    subi r19, 0xfd
    swap r19                            /* shift left by 4 */
    or r19, r23                         /* join the waiting bits */
    mov r23, r19                        /* these bits wait for the next field */
    /* Field 5: bits 15 to 17 of this turn. */
    ldd r19, Z+0                        /* c */
    adiw r30, 4
    com r19                             /* field = 2 - c */
    subi r19, 0xfd
    clr r18
    lsr r19                             /* shift right by 1 */
    ror r18
    or r18, r23                         /* join the waiting bits */
    st X+, r18
    mov r23, r19                        /* these bits wait for the next field */
    /* Field 6: bits 18 to 20 of this turn. */
    ldd r19, Z+0                        /* c */
    adiw r30, 4
    com r19                             /* field = 2 - c */
    subi r19, 0xfd
    lsl r19                             /* shift left by 2 */
    lsl r19
    or r19, r23                         /* join the waiting bits */
    mov r23, r19                        /* these bits wait for the next field */
    /* Field 7: bits 21 to 23 of this turn. */
    ldd r19, Z+0                        /* c */
    adiw r30, 4
    com r19                             /* field = 2 - c */
    subi r19, 0xfd
    clr r18
    lsr r19                             /* shift right by 3 */
    ror r18
    lsr r19
    ror r18
    lsr r19
    ror r18
    or r18, r23                         /* join the waiting bits */
    st X+, r18
    sbiw r24, 8
    breq .+2
    rjmp 1b
    ret
end pqm_dsa_pack_eta2

/* The contract, from the table:
 * void pqm_dsa_unpack_eta2(int32_t *c, const uint8_t *bytes, size_t count)
 * FIPS 204 Algorithm 19: each field of 3 bits is 2 - c.
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     -5 <= c[i] <= 2
 * Memory:  reads bytes[count * 3 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/dsa_pack.c */
/* Algorithm 19, with 8 fields of 3 bits a turn.
 * In:        r25:r24 = c; r23:r22 = bytes; r21:r20 = count.
 * Holds:     X = bytes;
 *            Z = c;
 *            r25:r24 = the coefficients left;
 *            r19 = a field;
 *            r23 = a byte that fields share.
 * Saves:     none.
 * Destroys:  r18-r19, r23-r27, r30-r31.
 * Stack:     at most 2 bytes. */
function pqm_dsa_unpack_eta2
    movw r30, r24
    movw r26, r22
    movw r24, r20
1:
    /* Field 0: bits 0 to 2 of this turn. */
    ld r19, X+
    mov r23, r19                        /* the next field starts in this byte */
    andi r19, 0x07                      /* only the field's bits */
    com r19                             /* c = 2 - field */
    subi r19, 0xfd
    mov r18, r19                        /* extend its sign */
    lsl r18
    sbc r18, r18
    st Z+, r19                          /* c */
    st Z+, r18
    st Z+, r18
    st Z+, r18
    /* Field 1: bits 3 to 5 of this turn. */
    mov r19, r23                        /* the byte that it starts in */
    mov r23, r19                        /* the next field starts in this byte */
    lsr r19                             /* shift right by 3 */
    lsr r19
    lsr r19
    andi r19, 0x07                      /* only the field's bits */
    com r19                             /* c = 2 - field */
    subi r19, 0xfd
    mov r18, r19                        /* extend its sign */
    lsl r18
    sbc r18, r18
    st Z+, r19                          /* c */
    st Z+, r18
    st Z+, r18
    st Z+, r18
    /* Field 2: bits 6 to 8 of this turn. */
    mov r18, r23                        /* the byte that it starts in */
    ld r19, X+
    mov r23, r19                        /* the next field starts in this byte */
    lsl r18                             /* shift left by 2 */
    rol r19
    lsl r18
    rol r19
    andi r19, 0x07                      /* only the field's bits */
    com r19                             /* c = 2 - field */
    subi r19, 0xfd
    mov r18, r19                        /* extend its sign */
    lsl r18
    sbc r18, r18
    st Z+, r19                          /* c */
    st Z+, r18
    st Z+, r18
    st Z+, r18
    /* Field 3: bits 9 to 11 of this turn. */
    mov r19, r23                        /* the byte that it starts in */
    mov r23, r19                        /* the next field starts in this byte */
    lsr r19                             /* shift right by 1 */
    andi r19, 0x07                      /* only the field's bits */
    com r19                             /* c = 2 - field */
    subi r19, 0xfd
    mov r18, r19                        /* extend its sign */
    lsl r18
    sbc r18, r18
    st Z+, r19                          /* c */
    st Z+, r18
    st Z+, r18
    st Z+, r18
    /* Field 4: bits 12 to 14 of this turn. */
    mov r18, r23                        /* the byte that it starts in */
    mov r23, r18                        /* the next field starts in this byte */
    lsl r18                             /* shift left by 4 */
    rol r19
    lsl r18
    rol r19
    lsl r18
    rol r19
    lsl r18
    rol r19
    andi r19, 0x07                      /* only the field's bits */
    com r19                             /* c = 2 - field */
    subi r19, 0xfd
    mov r18, r19                        /* extend its sign */
    lsl r18
    sbc r18, r18
    st Z+, r19                          /* c */
    st Z+, r18
    st Z+, r18
    st Z+, r18
    /* Field 5: bits 15 to 17 of this turn. */
    mov r18, r23                        /* the byte that it starts in */
    ld r19, X+
    mov r23, r19                        /* the next field starts in this byte */
    lsl r18                             /* shift left by 1 */
    rol r19
    andi r19, 0x07                      /* only the field's bits */
    com r19                             /* c = 2 - field */
    subi r19, 0xfd
    mov r18, r19                        /* extend its sign */
    lsl r18
    sbc r18, r18
    st Z+, r19                          /* c */
    st Z+, r18
    st Z+, r18
    st Z+, r18
    /* Field 6: bits 18 to 20 of this turn. */
    mov r19, r23                        /* the byte that it starts in */
    mov r23, r19                        /* the next field starts in this byte */
    lsr r19                             /* shift right by 2 */
    lsr r19
    andi r19, 0x07                      /* only the field's bits */
    com r19                             /* c = 2 - field */
    subi r19, 0xfd
    mov r18, r19                        /* extend its sign */
    lsl r18
    sbc r18, r18
    st Z+, r19                          /* c */
    st Z+, r18
    st Z+, r18
    st Z+, r18
    /* Field 7: bits 21 to 23 of this turn. */
    mov r18, r23                        /* the byte that it starts in */
    lsl r18                             /* shift left by 3 */
    rol r19
    lsl r18
    rol r19
    lsl r18
    rol r19
    andi r19, 0x07                      /* only the field's bits */
    com r19                             /* c = 2 - field */
    subi r19, 0xfd
    mov r18, r19                        /* extend its sign */
    lsl r18
    sbc r18, r18
    st Z+, r19                          /* c */
    st Z+, r18
    st Z+, r18
    st Z+, r18
    sbiw r24, 8
    breq .+2
    rjmp 1b
    ret
end pqm_dsa_unpack_eta2

/* The contract, from the table:
 * void pqm_dsa_pack_eta4(uint8_t *bytes, const int32_t *c, size_t count)
 * FIPS 204 Algorithm 17: each field of 4 bits is 4 - c.
 * In:      -11 <= c[i] <= 4
 *          count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 4 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/dsa_pack.c */
/* Algorithm 17, with 2 fields of 4 bits a turn.
 * In:        r25:r24 = bytes; r23:r22 = c; r21:r20 = count.
 * Holds:     X = bytes;
 *            Z = c;
 *            r25:r24 = the coefficients left;
 *            r19 = a field;
 *            r23 = a byte that fields share.
 * Saves:     none.
 * Destroys:  r19, r23-r27, r30-r31.
 * Stack:     at most 2 bytes. */
function pqm_dsa_pack_eta4
    movw r26, r24
    movw r30, r22
    movw r24, r20
1:
    /* Field 0: bits 0 to 3 of this turn. */
    ldd r19, Z+0                        /* c */
    adiw r30, 4
    com r19                             /* field = 4 - c */
    subi r19, 0xfb
    mov r23, r19                        /* these bits wait for the next field */
    /* Field 1: bits 4 to 7 of this turn. */
    ldd r19, Z+0                        /* c */
    adiw r30, 4
    com r19                             /* field = 4 - c */
    subi r19, 0xfb
    swap r19                            /* shift left by 4 */
    or r19, r23                         /* join the waiting bits */
    st X+, r19
    sbiw r24, 2
    brne 1b
    ret
end pqm_dsa_pack_eta4

/* The contract, from the table:
 * void pqm_dsa_unpack_eta4(int32_t *c, const uint8_t *bytes, size_t count)
 * FIPS 204 Algorithm 19: each field of 4 bits is 4 - c.
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     -11 <= c[i] <= 4
 * Memory:  reads bytes[count * 4 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/dsa_pack.c */
/* Algorithm 19, with 2 fields of 4 bits a turn.
 * In:        r25:r24 = c; r23:r22 = bytes; r21:r20 = count.
 * Holds:     X = bytes;
 *            Z = c;
 *            r25:r24 = the coefficients left;
 *            r19 = a field;
 *            r23 = a byte that fields share.
 * Saves:     none.
 * Destroys:  r18-r19, r23-r27, r30-r31.
 * Stack:     at most 2 bytes. */
function pqm_dsa_unpack_eta4
    movw r30, r24
    movw r26, r22
    movw r24, r20
1:
    /* Field 0: bits 0 to 3 of this turn. */
    ld r19, X+
    mov r23, r19                        /* the next field starts in this byte */
    andi r19, 0x0f                      /* only the field's bits */
    com r19                             /* c = 4 - field */
    subi r19, 0xfb
    mov r18, r19                        /* extend its sign */
    lsl r18
    sbc r18, r18
    st Z+, r19                          /* c */
    st Z+, r18
    st Z+, r18
    st Z+, r18
    /* Field 1: bits 4 to 7 of this turn. */
    mov r18, r23                        /* the byte that it starts in */
    lsl r18                             /* shift left by 4 */
    rol r19
    lsl r18
    rol r19
    lsl r18
    rol r19
    lsl r18
    rol r19
    andi r19, 0x0f                      /* only the field's bits */
    com r19                             /* c = 4 - field */
    subi r19, 0xfb
    mov r18, r19                        /* extend its sign */
    lsl r18
    sbc r18, r18
    st Z+, r19                          /* c */
    st Z+, r18
    st Z+, r18
    st Z+, r18
    sbiw r24, 2
    brne 1b
    ret
end pqm_dsa_unpack_eta4

/* The contract, from the table:
 * void pqm_dsa_pack_t0(uint8_t *bytes, const int32_t *c, size_t count)
 * FIPS 204 Algorithm 17: each field of 13 bits is 4096 - c.
 * In:      -4095 <= c[i] <= 4096
 *          count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 13 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/dsa_pack.c */
/* Algorithm 17, with 8 fields of 13 bits a turn.
 * In:        r25:r24 = bytes; r23:r22 = c; r21:r20 = count.
 * Holds:     X = bytes;
 *            Z = c;
 *            r25:r24 = the coefficients left;
 *            r20:r19 = a field;
 *            r23 = a byte that fields share.
 * Saves:     none.
 * Destroys:  r18-r21, r23-r27, r30-r31.
 * Stack:     at most 2 bytes. */
function pqm_dsa_pack_t0
    movw r26, r24
    movw r30, r22
    movw r24, r20
1:
    /* Field 0: bits 0 to 12 of this turn. */
    ldd r19, Z+0                        /* c */
    ldd r20, Z+1
    adiw r30, 4
    com r19                             /* field = 4096 - c */
    com r20
    subi r19, 0xff
    sbci r20, 0xef
    st X+, r19
    mov r23, r20                        /* these bits wait for the next field */
    /* Field 1: bits 13 to 25 of this turn. */
    ldd r19, Z+0                        /* c */
    ldd r20, Z+1
    adiw r30, 4
    com r19                             /* field = 4096 - c */
    com r20
    subi r19, 0xff
    sbci r20, 0xef
    clr r18
    lsr r20                             /* shift right by 3 */
    ror r19
    ror r18
    lsr r20
    ror r19
    ror r18
    lsr r20
    ror r19
    ror r18
    or r18, r23                         /* join the waiting bits */
    st X+, r18
    st X+, r19
    mov r23, r20                        /* these bits wait for the next field */
    /* Field 2: bits 26 to 38 of this turn. */
    ldd r19, Z+0                        /* c */
    ldd r20, Z+1
    adiw r30, 4
    com r19                             /* field = 4096 - c */
    com r20
    subi r19, 0xff
    sbci r20, 0xef
    lsl r19                             /* shift left by 2 */
    rol r20
    lsl r19
    rol r20
    or r19, r23                         /* join the waiting bits */
    st X+, r19
    mov r23, r20                        /* these bits wait for the next field */
    /* Field 3: bits 39 to 51 of this turn. */
    ldd r19, Z+0                        /* c */
    ldd r20, Z+1
    adiw r30, 4
    com r19                             /* field = 4096 - c */
    com r20
    subi r19, 0xff
    sbci r20, 0xef
    clr r18
    lsr r20                             /* shift right by 1 */
    ror r19
    ror r18
    or r18, r23                         /* join the waiting bits */
    st X+, r18
    st X+, r19
    mov r23, r20                        /* these bits wait for the next field */
    /* Field 4: bits 52 to 64 of this turn. */
    ldd r19, Z+0                        /* c */
    ldd r20, Z+1
    adiw r30, 4
    com r19                             /* field = 4096 - c */
    com r20
    subi r19, 0xff
    sbci r20, 0xef
    clr r21
    lsl r19                             /* shift left by 4 */
    rol r20
    rol r21
    lsl r19
    rol r20
    rol r21
    lsl r19
    rol r20
    rol r21
    lsl r19
    rol r20
    rol r21
    or r19, r23                         /* join the waiting bits */
    st X+, r19
    st X+, r20
    mov r23, r21                        /* these bits wait for the next field */
    /* Field 5: bits 65 to 77 of this turn. */
    ldd r19, Z+0                        /* c */
    ldd r20, Z+1
    adiw r30, 4
    com r19                             /* field = 4096 - c */
    com r20
    subi r19, 0xff
    sbci r20, 0xef
    lsl r19                             /* shift left by 1 */
    rol r20
    or r19, r23                         /* join the waiting bits */
    st X+, r19
    mov r23, r20                        /* these bits wait for the next field */
    /* Field 6: bits 78 to 90 of this turn. */
    ldd r19, Z+0                        /* c */
    ldd r20, Z+1
    adiw r30, 4
    com r19                             /* field = 4096 - c */
    com r20
    subi r19, 0xff
    sbci r20, 0xef
    clr r18
    lsr r20                             /* shift right by 2 */
    ror r19
    ror r18
    lsr r20
    ror r19
    ror r18
    or r18, r23                         /* join the waiting bits */
    st X+, r18
    st X+, r19
    mov r23, r20                        /* these bits wait for the next field */
    /* Field 7: bits 91 to 103 of this turn. */
    ldd r19, Z+0                        /* c */
    ldd r20, Z+1
    adiw r30, 4
    com r19                             /* field = 4096 - c */
    com r20
    subi r19, 0xff
    sbci r20, 0xef
    lsl r19                             /* shift left by 3 */
    rol r20
    lsl r19
    rol r20
    lsl r19
    rol r20
    or r19, r23                         /* join the waiting bits */
    st X+, r19
    st X+, r20
    sbiw r24, 8
    breq .+2
    rjmp 1b
    ret
end pqm_dsa_pack_t0

/* The contract, from the table:
 * void pqm_dsa_unpack_t0(int32_t *c, const uint8_t *bytes, size_t count)
 * FIPS 204 Algorithm 19: each field of 13 bits is 4096 - c.
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     -4095 <= c[i] <= 4096
 * Memory:  reads bytes[count * 13 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/dsa_pack.c */
/* Algorithm 19, with 8 fields of 13 bits a turn.
 * In:        r25:r24 = c; r23:r22 = bytes; r21:r20 = count.
 * Holds:     X = bytes;
 *            Z = c;
 *            r25:r24 = the coefficients left;
 *            r20:r19 = a field;
 *            r23 = a byte that fields share.
 * Saves:     none.
 * Destroys:  r18-r20, r23-r27, r30-r31.
 * Stack:     at most 2 bytes. */
function pqm_dsa_unpack_t0
    movw r30, r24
    movw r26, r22
    movw r24, r20
1:
    /* Field 0: bits 0 to 12 of this turn. */
    ld r19, X+
    ld r20, X+
    mov r23, r20                        /* the next field starts in this byte */
    andi r20, 0x1f                      /* only the field's bits */
    com r19                             /* c = 4096 - field */
    com r20
    subi r19, 0xff
    sbci r20, 0xef
    mov r18, r20                        /* extend its sign */
    lsl r18
    sbc r18, r18
    st Z+, r19                          /* c */
    st Z+, r20
    st Z+, r18
    st Z+, r18
    /* Field 1: bits 13 to 25 of this turn. */
    mov r18, r23                        /* the byte that it starts in */
    ld r19, X+
    ld r20, X+
    mov r23, r20                        /* the next field starts in this byte */
    lsl r18                             /* shift left by 3 */
    rol r19
    rol r20
    lsl r18
    rol r19
    rol r20
    lsl r18
    rol r19
    rol r20
    andi r20, 0x1f                      /* only the field's bits */
    com r19                             /* c = 4096 - field */
    com r20
    subi r19, 0xff
    sbci r20, 0xef
    mov r18, r20                        /* extend its sign */
    lsl r18
    sbc r18, r18
    st Z+, r19                          /* c */
    st Z+, r20
    st Z+, r18
    st Z+, r18
    /* Field 2: bits 26 to 38 of this turn. */
    mov r19, r23                        /* the byte that it starts in */
    ld r20, X+
    mov r23, r20                        /* the next field starts in this byte */
    lsr r20                             /* shift right by 2 */
    ror r19
    lsr r20
    ror r19
    andi r20, 0x1f                      /* only the field's bits */
    com r19                             /* c = 4096 - field */
    com r20
    subi r19, 0xff
    sbci r20, 0xef
    mov r18, r20                        /* extend its sign */
    lsl r18
    sbc r18, r18
    st Z+, r19                          /* c */
    st Z+, r20
    st Z+, r18
    st Z+, r18
    /* Field 3: bits 39 to 51 of this turn. */
    mov r18, r23                        /* the byte that it starts in */
    ld r19, X+
    ld r20, X+
    mov r23, r20                        /* the next field starts in this byte */
    lsl r18                             /* shift left by 1 */
    rol r19
    rol r20
    andi r20, 0x1f                      /* only the field's bits */
    com r19                             /* c = 4096 - field */
    com r20
    subi r19, 0xff
    sbci r20, 0xef
    mov r18, r20                        /* extend its sign */
    lsl r18
    sbc r18, r18
    st Z+, r19                          /* c */
    st Z+, r20
    st Z+, r18
    st Z+, r18
    /* Field 4: bits 52 to 64 of this turn. */
    mov r18, r23                        /* the byte that it starts in */
    ld r19, X+
    ld r20, X+
    mov r23, r20                        /* the next field starts in this byte */
    lsl r18                             /* shift left by 4 */
    rol r19
    rol r20
    lsl r18
    rol r19
    rol r20
    lsl r18
    rol r19
    rol r20
    lsl r18
    rol r19
    rol r20
    andi r20, 0x1f                      /* only the field's bits */
    com r19                             /* c = 4096 - field */
    com r20
    subi r19, 0xff
    sbci r20, 0xef
    mov r18, r20                        /* extend its sign */
    lsl r18
    sbc r18, r18
    st Z+, r19                          /* c */
    st Z+, r20
    st Z+, r18
    st Z+, r18
    /* Field 5: bits 65 to 77 of this turn. */
    mov r19, r23                        /* the byte that it starts in */
    ld r20, X+
    mov r23, r20                        /* the next field starts in this byte */
    lsr r20                             /* shift right by 1 */
    ror r19
    andi r20, 0x1f                      /* only the field's bits */
    com r19                             /* c = 4096 - field */
    com r20
    subi r19, 0xff
    sbci r20, 0xef
    mov r18, r20                        /* extend its sign */
    lsl r18
    sbc r18, r18
    st Z+, r19                          /* c */
    st Z+, r20
    st Z+, r18
    st Z+, r18
    /* Field 6: bits 78 to 90 of this turn. */
    mov r18, r23                        /* the byte that it starts in */
    ld r19, X+
    ld r20, X+
    mov r23, r20                        /* the next field starts in this byte */
    lsl r18                             /* shift left by 2 */
    rol r19
    rol r20
    lsl r18
    rol r19
    rol r20
    andi r20, 0x1f                      /* only the field's bits */
    com r19                             /* c = 4096 - field */
    com r20
    subi r19, 0xff
    sbci r20, 0xef
    mov r18, r20                        /* extend its sign */
    lsl r18
    sbc r18, r18
    st Z+, r19                          /* c */
    st Z+, r20
    st Z+, r18
    st Z+, r18
    /* Field 7: bits 91 to 103 of this turn. */
    mov r19, r23                        /* the byte that it starts in */
    ld r20, X+
    lsr r20                             /* shift right by 3 */
    ror r19
    lsr r20
    ror r19
    lsr r20
    ror r19
    andi r20, 0x1f                      /* only the field's bits */
    com r19                             /* c = 4096 - field */
    com r20
    subi r19, 0xff
    sbci r20, 0xef
    mov r18, r20                        /* extend its sign */
    lsl r18
    sbc r18, r18
    st Z+, r19                          /* c */
    st Z+, r20
    st Z+, r18
    st Z+, r18
    sbiw r24, 8
    breq .+2
    rjmp 1b
    ret
end pqm_dsa_unpack_t0

/* The contract, from the table:
 * void pqm_dsa_pack_t1(uint8_t *bytes, const int32_t *c, size_t count)
 * FIPS 204 Algorithm 16: each field of 10 bits is c.
 * In:      0 <= c[i] <= 1023
 *          count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 10 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/dsa_pack.c */
/* Algorithm 16, with 4 fields of 10 bits a turn.
 * In:        r25:r24 = bytes; r23:r22 = c; r21:r20 = count.
 * Holds:     X = bytes;
 *            Z = c;
 *            r25:r24 = the coefficients left;
 *            r20:r19 = a field;
 *            r23 = a byte that fields share.
 * Saves:     none.
 * Destroys:  r18-r20, r23-r27, r30-r31.
 * Stack:     at most 2 bytes. */
function pqm_dsa_pack_t1
    movw r26, r24
    movw r30, r22
    movw r24, r20
1:
    /* Field 0: bits 0 to 9 of this turn. */
    ldd r19, Z+0                        /* c */
    ldd r20, Z+1
    adiw r30, 4
    st X+, r19
    mov r23, r20                        /* these bits wait for the next field */
    /* Field 1: bits 10 to 19 of this turn. */
    ldd r19, Z+0                        /* c */
    ldd r20, Z+1
    adiw r30, 4
    lsl r19                             /* shift left by 2 */
    rol r20
    lsl r19
    rol r20
    or r19, r23                         /* join the waiting bits */
    st X+, r19
    mov r23, r20                        /* these bits wait for the next field */
    /* Field 2: bits 20 to 29 of this turn. */
    ldd r19, Z+0                        /* c */
    ldd r20, Z+1
    adiw r30, 4
    lsl r19                             /* shift left by 4 */
    rol r20
    lsl r19
    rol r20
    lsl r19
    rol r20
    lsl r19
    rol r20
    or r19, r23                         /* join the waiting bits */
    st X+, r19
    mov r23, r20                        /* these bits wait for the next field */
    /* Field 3: bits 30 to 39 of this turn. */
    ldd r19, Z+0                        /* c */
    ldd r20, Z+1
    adiw r30, 4
    clr r18
    lsr r20                             /* shift right by 2 */
    ror r19
    ror r18
    lsr r20
    ror r19
    ror r18
    or r18, r23                         /* join the waiting bits */
    st X+, r18
    st X+, r19
    sbiw r24, 4
    brne 1b
    ret
end pqm_dsa_pack_t1

/* The contract, from the table:
 * void pqm_dsa_unpack_t1(int32_t *c, const uint8_t *bytes, size_t count)
 * FIPS 204 Algorithm 18: each field of 10 bits is c.
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     0 <= c[i] <= 1023
 * Memory:  reads bytes[count * 10 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/dsa_pack.c */
/* Algorithm 18, with 4 fields of 10 bits a turn.
 * In:        r25:r24 = c; r23:r22 = bytes; r21:r20 = count.
 * Holds:     X = bytes;
 *            Z = c;
 *            r25:r24 = the coefficients left;
 *            r20:r19 = a field;
 *            r23 = a byte that fields share.
 * Saves:     none.
 * Destroys:  r18-r20, r23-r27, r30-r31.
 * Stack:     at most 2 bytes. */
function pqm_dsa_unpack_t1
    movw r30, r24
    movw r26, r22
    movw r24, r20
1:
    /* Field 0: bits 0 to 9 of this turn. */
    ld r19, X+
    ld r20, X+
    mov r23, r20                        /* the next field starts in this byte */
    andi r20, 0x03                      /* only the field's bits */
    st Z+, r19                          /* c */
    st Z+, r20
    st Z+, r1
    st Z+, r1
    /* Field 1: bits 10 to 19 of this turn. */
    mov r19, r23                        /* the byte that it starts in */
    ld r20, X+
    mov r23, r20                        /* the next field starts in this byte */
    lsr r20                             /* shift right by 2 */
    ror r19
    lsr r20
    ror r19
    andi r20, 0x03                      /* only the field's bits */
    st Z+, r19                          /* c */
    st Z+, r20
    st Z+, r1
    st Z+, r1
    /* Field 2: bits 20 to 29 of this turn. */
    mov r18, r23                        /* the byte that it starts in */
    ld r19, X+
    mov r23, r19                        /* the next field starts in this byte */
    lsl r18                             /* shift left by 4 */
    rol r19
    rol r20
    lsl r18
    rol r19
    rol r20
    lsl r18
    rol r19
    rol r20
    lsl r18
    rol r19
    rol r20
    andi r20, 0x03                      /* only the field's bits */
    st Z+, r19                          /* c */
    st Z+, r20
    st Z+, r1
    st Z+, r1
    /* Field 3: bits 30 to 39 of this turn. */
    mov r18, r23                        /* the byte that it starts in */
    ld r19, X+
    lsl r18                             /* shift left by 2 */
    rol r19
    rol r20
    lsl r18
    rol r19
    rol r20
    andi r20, 0x03                      /* only the field's bits */
    st Z+, r19                          /* c */
    st Z+, r20
    st Z+, r1
    st Z+, r1
    sbiw r24, 4
    brne 1b
    ret
end pqm_dsa_unpack_t1

/* The contract, from the table:
 * void pqm_dsa_pack_z18(uint8_t *bytes, const int32_t *c, size_t count)
 * FIPS 204 Algorithm 17: each field of 18 bits is 131072 - c.
 * In:      -131071 <= c[i] <= 131072
 *          count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 18 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/dsa_pack.c */
/* Algorithm 17, with 4 fields of 18 bits a turn.
 * In:        r25:r24 = bytes; r23:r22 = c; r21:r20 = count.
 * Holds:     X = bytes;
 *            Z = c;
 *            r25:r24 = the coefficients left;
 *            r19-r21 = a field;
 *            r23 = a byte that fields share.
 * Saves:     none.
 * Destroys:  r18-r21, r23-r27, r30-r31.
 * Stack:     at most 2 bytes. */
function pqm_dsa_pack_z18
    movw r26, r24
    movw r30, r22
    movw r24, r20
1:
    /* Field 0: bits 0 to 17 of this turn. */
    ldd r19, Z+0                        /* c */
    ldd r20, Z+1
    ldd r21, Z+2
    adiw r30, 4
    com r19                             /* field = 131072 - c */
    com r20
    com r21
    subi r19, 0xff
    sbci r20, 0xff
    sbci r21, 0xfd
    st X+, r19
    st X+, r20
    mov r23, r21                        /* these bits wait for the next field */
    /* Field 1: bits 18 to 35 of this turn. */
    ldd r19, Z+0                        /* c */
    ldd r20, Z+1
    ldd r21, Z+2
    adiw r30, 4
    com r19                             /* field = 131072 - c */
    com r20
    com r21
    subi r19, 0xff
    sbci r20, 0xff
    sbci r21, 0xfd
    lsl r19                             /* shift left by 2 */
    rol r20
    rol r21
    lsl r19
    rol r20
    rol r21
    or r19, r23                         /* join the waiting bits */
    st X+, r19
    st X+, r20
    mov r23, r21                        /* these bits wait for the next field */
    /* Field 2: bits 36 to 53 of this turn. */
    ldd r19, Z+0                        /* c */
    ldd r20, Z+1
    ldd r21, Z+2
    adiw r30, 4
    com r19                             /* field = 131072 - c */
    com r20
    com r21
    subi r19, 0xff
    sbci r20, 0xff
    sbci r21, 0xfd
    lsl r19                             /* shift left by 4 */
    rol r20
    rol r21
    lsl r19
    rol r20
    rol r21
    lsl r19
    rol r20
    rol r21
    lsl r19
    rol r20
    rol r21
    or r19, r23                         /* join the waiting bits */
    st X+, r19
    st X+, r20
    mov r23, r21                        /* these bits wait for the next field */
    /* Field 3: bits 54 to 71 of this turn. */
    ldd r19, Z+0                        /* c */
    ldd r20, Z+1
    ldd r21, Z+2
    adiw r30, 4
    com r19                             /* field = 131072 - c */
    com r20
    com r21
    subi r19, 0xff
    sbci r20, 0xff
    sbci r21, 0xfd
    clr r18
    lsr r21                             /* shift right by 2 */
    ror r20
    ror r19
    ror r18
    lsr r21
    ror r20
    ror r19
    ror r18
    or r18, r23                         /* join the waiting bits */
    st X+, r18
    st X+, r19
    st X+, r20
    sbiw r24, 4
    breq .+2
    rjmp 1b
    ret
end pqm_dsa_pack_z18

/* The contract, from the table:
 * void pqm_dsa_unpack_z18(int32_t *c, const uint8_t *bytes, size_t count)
 * FIPS 204 Algorithm 19: each field of 18 bits is 131072 - c.
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     -131071 <= c[i] <= 131072
 * Memory:  reads bytes[count * 18 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/dsa_pack.c */
/* Algorithm 19, with 4 fields of 18 bits a turn.
 * In:        r25:r24 = c; r23:r22 = bytes; r21:r20 = count.
 * Holds:     X = bytes;
 *            Z = c;
 *            r25:r24 = the coefficients left;
 *            r19-r21 = a field;
 *            r23 = a byte that fields share.
 * Saves:     none.
 * Destroys:  r18-r21, r23-r27, r30-r31.
 * Stack:     at most 2 bytes. */
function pqm_dsa_unpack_z18
    movw r30, r24
    movw r26, r22
    movw r24, r20
1:
    /* Field 0: bits 0 to 17 of this turn. */
    ld r19, X+
    ld r20, X+
    ld r21, X+
    mov r23, r21                        /* the next field starts in this byte */
    andi r21, 0x03                      /* only the field's bits */
    com r19                             /* c = 131072 - field */
    com r20
    com r21
    subi r19, 0xff
    sbci r20, 0xff
    sbci r21, 0xfd
    mov r18, r21                        /* extend its sign */
    lsl r18
    sbc r18, r18
    st Z+, r19                          /* c */
    st Z+, r20
    st Z+, r21
    st Z+, r18
    /* Field 1: bits 18 to 35 of this turn. */
    mov r19, r23                        /* the byte that it starts in */
    ld r20, X+
    ld r21, X+
    mov r23, r21                        /* the next field starts in this byte */
    lsr r21                             /* shift right by 2 */
    ror r20
    ror r19
    lsr r21
    ror r20
    ror r19
    andi r21, 0x03                      /* only the field's bits */
    com r19                             /* c = 131072 - field */
    com r20
    com r21
    subi r19, 0xff
    sbci r20, 0xff
    sbci r21, 0xfd
    mov r18, r21                        /* extend its sign */
    lsl r18
    sbc r18, r18
    st Z+, r19                          /* c */
    st Z+, r20
    st Z+, r21
    st Z+, r18
    /* Field 2: bits 36 to 53 of this turn. */
    mov r18, r23                        /* the byte that it starts in */
    ld r19, X+
    ld r20, X+
    mov r23, r20                        /* the next field starts in this byte */
    lsl r18                             /* shift left by 4 */
    rol r19
    rol r20
    rol r21
    lsl r18
    rol r19
    rol r20
    rol r21
    lsl r18
    rol r19
    rol r20
    rol r21
    lsl r18
    rol r19
    rol r20
    rol r21
    andi r21, 0x03                      /* only the field's bits */
    com r19                             /* c = 131072 - field */
    com r20
    com r21
    subi r19, 0xff
    sbci r20, 0xff
    sbci r21, 0xfd
    mov r18, r21                        /* extend its sign */
    lsl r18
    sbc r18, r18
    st Z+, r19                          /* c */
    st Z+, r20
    st Z+, r21
    st Z+, r18
    /* Field 3: bits 54 to 71 of this turn. */
    mov r18, r23                        /* the byte that it starts in */
    ld r19, X+
    ld r20, X+
    lsl r18                             /* shift left by 2 */
    rol r19
    rol r20
    rol r21
    lsl r18
    rol r19
    rol r20
    rol r21
    andi r21, 0x03                      /* only the field's bits */
    com r19                             /* c = 131072 - field */
    com r20
    com r21
    subi r19, 0xff
    sbci r20, 0xff
    sbci r21, 0xfd
    mov r18, r21                        /* extend its sign */
    lsl r18
    sbc r18, r18
    st Z+, r19                          /* c */
    st Z+, r20
    st Z+, r21
    st Z+, r18
    sbiw r24, 4
    breq .+2
    rjmp 1b
    ret
end pqm_dsa_unpack_z18

/* The contract, from the table:
 * void pqm_dsa_pack_z20(uint8_t *bytes, const int32_t *c, size_t count)
 * FIPS 204 Algorithm 17: each field of 20 bits is 524288 - c.
 * In:      -524287 <= c[i] <= 524288
 *          count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 20 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/dsa_pack.c */
/* Algorithm 17, with 2 fields of 20 bits a turn.
 * In:        r25:r24 = bytes; r23:r22 = c; r21:r20 = count.
 * Holds:     X = bytes;
 *            Z = c;
 *            r25:r24 = the coefficients left;
 *            r19-r21 = a field;
 *            r23 = a byte that fields share.
 * Saves:     none.
 * Destroys:  r19-r21, r23-r27, r30-r31.
 * Stack:     at most 2 bytes. */
function pqm_dsa_pack_z20
    movw r26, r24
    movw r30, r22
    movw r24, r20
1:
    /* Field 0: bits 0 to 19 of this turn. */
    ldd r19, Z+0                        /* c */
    ldd r20, Z+1
    ldd r21, Z+2
    adiw r30, 4
    com r19                             /* field = 524288 - c */
    com r20
    com r21
    subi r19, 0xff
    sbci r20, 0xff
    sbci r21, 0xf7
    st X+, r19
    st X+, r20
    mov r23, r21                        /* these bits wait for the next field */
    /* Field 1: bits 20 to 39 of this turn. */
    ldd r19, Z+0                        /* c */
    ldd r20, Z+1
    ldd r21, Z+2
    adiw r30, 4
    com r19                             /* field = 524288 - c */
    com r20
    com r21
    subi r19, 0xff
    sbci r20, 0xff
    sbci r21, 0xf7
    lsl r19                             /* shift left by 4 */
    rol r20
    rol r21
    lsl r19
    rol r20
    rol r21
    lsl r19
    rol r20
    rol r21
    lsl r19
    rol r20
    rol r21
    or r19, r23                         /* join the waiting bits */
    st X+, r19
    st X+, r20
    st X+, r21
    sbiw r24, 2
    brne 1b
    ret
end pqm_dsa_pack_z20

/* The contract, from the table:
 * void pqm_dsa_unpack_z20(int32_t *c, const uint8_t *bytes, size_t count)
 * FIPS 204 Algorithm 19: each field of 20 bits is 524288 - c.
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     -524287 <= c[i] <= 524288
 * Memory:  reads bytes[count * 20 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/dsa_pack.c */
/* Algorithm 19, with 2 fields of 20 bits a turn.
 * In:        r25:r24 = c; r23:r22 = bytes; r21:r20 = count.
 * Holds:     X = bytes;
 *            Z = c;
 *            r25:r24 = the coefficients left;
 *            r19-r21 = a field;
 *            r23 = a byte that fields share.
 * Saves:     none.
 * Destroys:  r18-r21, r23-r27, r30-r31.
 * Stack:     at most 2 bytes. */
function pqm_dsa_unpack_z20
    movw r30, r24
    movw r26, r22
    movw r24, r20
1:
    /* Field 0: bits 0 to 19 of this turn. */
    ld r19, X+
    ld r20, X+
    ld r21, X+
    mov r23, r21                        /* the next field starts in this byte */
    andi r21, 0x0f                      /* only the field's bits */
    com r19                             /* c = 524288 - field */
    com r20
    com r21
    subi r19, 0xff
    sbci r20, 0xff
    sbci r21, 0xf7
    mov r18, r21                        /* extend its sign */
    lsl r18
    sbc r18, r18
    st Z+, r19                          /* c */
    st Z+, r20
    st Z+, r21
    st Z+, r18
    /* Field 1: bits 20 to 39 of this turn. */
    mov r18, r23                        /* the byte that it starts in */
    ld r19, X+
    ld r20, X+
    lsl r18                             /* shift left by 4 */
    rol r19
    rol r20
    rol r21
    lsl r18
    rol r19
    rol r20
    rol r21
    lsl r18
    rol r19
    rol r20
    rol r21
    lsl r18
    rol r19
    rol r20
    rol r21
    andi r21, 0x0f                      /* only the field's bits */
    com r19                             /* c = 524288 - field */
    com r20
    com r21
    subi r19, 0xff
    sbci r20, 0xff
    sbci r21, 0xf7
    mov r18, r21                        /* extend its sign */
    lsl r18
    sbc r18, r18
    st Z+, r19                          /* c */
    st Z+, r20
    st Z+, r21
    st Z+, r18
    sbiw r24, 2
    brne 1b
    ret
end pqm_dsa_unpack_z20

/* The contract, from the table:
 * void pqm_dsa_pack_w4(uint8_t *bytes, const int32_t *c, size_t count)
 * FIPS 204 Algorithm 16: each field of 4 bits is c.
 * In:      0 <= c[i] <= 15
 *          count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 4 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/dsa_pack.c */
/* Algorithm 16, with 2 fields of 4 bits a turn.
 * In:        r25:r24 = bytes; r23:r22 = c; r21:r20 = count.
 * Holds:     X = bytes;
 *            Z = c;
 *            r25:r24 = the coefficients left;
 *            r19 = a field;
 *            r23 = a byte that fields share.
 * Saves:     none.
 * Destroys:  r19, r23-r27, r30-r31.
 * Stack:     at most 2 bytes. */
function pqm_dsa_pack_w4
    movw r26, r24
    movw r30, r22
    movw r24, r20
1:
    /* Field 0: bits 0 to 3 of this turn. */
    ldd r19, Z+0                        /* c */
    adiw r30, 4
    mov r23, r19                        /* these bits wait for the next field */
    /* Field 1: bits 4 to 7 of this turn. */
    ldd r19, Z+0                        /* c */
    adiw r30, 4
    swap r19                            /* shift left by 4 */
    or r19, r23                         /* join the waiting bits */
    st X+, r19
    sbiw r24, 2
    brne 1b
    ret
end pqm_dsa_pack_w4

/* The contract, from the table:
 * void pqm_dsa_unpack_w4(int32_t *c, const uint8_t *bytes, size_t count)
 * FIPS 204 Algorithm 18: each field of 4 bits is c.
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     0 <= c[i] <= 15
 * Memory:  reads bytes[count * 4 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/dsa_pack.c */
/* Algorithm 18, with 2 fields of 4 bits a turn.
 * In:        r25:r24 = c; r23:r22 = bytes; r21:r20 = count.
 * Holds:     X = bytes;
 *            Z = c;
 *            r25:r24 = the coefficients left;
 *            r19 = a field;
 *            r23 = a byte that fields share.
 * Saves:     none.
 * Destroys:  r18-r19, r23-r27, r30-r31.
 * Stack:     at most 2 bytes. */
function pqm_dsa_unpack_w4
    movw r30, r24
    movw r26, r22
    movw r24, r20
1:
    /* Field 0: bits 0 to 3 of this turn. */
    ld r19, X+
    mov r23, r19                        /* the next field starts in this byte */
    andi r19, 0x0f                      /* only the field's bits */
    st Z+, r19                          /* c */
    st Z+, r1
    st Z+, r1
    st Z+, r1
    /* Field 1: bits 4 to 7 of this turn. */
    mov r18, r23                        /* the byte that it starts in */
    lsl r18                             /* shift left by 4 */
    rol r19
    lsl r18
    rol r19
    lsl r18
    rol r19
    lsl r18
    rol r19
    andi r19, 0x0f                      /* only the field's bits */
    st Z+, r19                          /* c */
    st Z+, r1
    st Z+, r1
    st Z+, r1
    sbiw r24, 2
    brne 1b
    ret
end pqm_dsa_unpack_w4

/* The contract, from the table:
 * void pqm_dsa_pack_w6(uint8_t *bytes, const int32_t *c, size_t count)
 * FIPS 204 Algorithm 16: each field of 6 bits is c.
 * In:      0 <= c[i] <= 63
 *          count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 6 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/dsa_pack.c */
/* Algorithm 16, with 4 fields of 6 bits a turn.
 * In:        r25:r24 = bytes; r23:r22 = c; r21:r20 = count.
 * Holds:     X = bytes;
 *            Z = c;
 *            r25:r24 = the coefficients left;
 *            r19 = a field;
 *            r23 = a byte that fields share.
 * Saves:     none.
 * Destroys:  r18-r20, r23-r27, r30-r31.
 * Stack:     at most 2 bytes. */
function pqm_dsa_pack_w6
    movw r26, r24
    movw r30, r22
    movw r24, r20
1:
    /* Field 0: bits 0 to 5 of this turn. */
    ldd r19, Z+0                        /* c */
    adiw r30, 4
    mov r23, r19                        /* these bits wait for the next field */
    /* Field 1: bits 6 to 11 of this turn. */
    ldd r19, Z+0                        /* c */
    adiw r30, 4
    clr r18
    lsr r19                             /* shift right by 2 */
    ror r18
    lsr r19
    ror r18
    or r18, r23                         /* join the waiting bits */
    st X+, r18
    mov r23, r19                        /* these bits wait for the next field */
    /* Field 2: bits 12 to 17 of this turn. */
    ldd r19, Z+0                        /* c */
    adiw r30, 4
    clr r20
    lsl r19                             /* shift left by 4 */
    rol r20
    lsl r19
    rol r20
    lsl r19
    rol r20
    lsl r19
    rol r20
    or r19, r23                         /* join the waiting bits */
    st X+, r19
    mov r23, r20                        /* these bits wait for the next field */
    /* Field 3: bits 18 to 23 of this turn. */
    ldd r19, Z+0                        /* c */
    adiw r30, 4
    lsl r19                             /* shift left by 2 */
    lsl r19
    or r19, r23                         /* join the waiting bits */
    st X+, r19
    sbiw r24, 4
    brne 1b
    ret
end pqm_dsa_pack_w6

/* The contract, from the table:
 * void pqm_dsa_unpack_w6(int32_t *c, const uint8_t *bytes, size_t count)
 * FIPS 204 Algorithm 18: each field of 6 bits is c.
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     0 <= c[i] <= 63
 * Memory:  reads bytes[count * 6 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/dsa_pack.c */
/* Algorithm 18, with 4 fields of 6 bits a turn.
 * In:        r25:r24 = c; r23:r22 = bytes; r21:r20 = count.
 * Holds:     X = bytes;
 *            Z = c;
 *            r25:r24 = the coefficients left;
 *            r19 = a field;
 *            r23 = a byte that fields share.
 * Saves:     none.
 * Destroys:  r18-r19, r23-r27, r30-r31.
 * Stack:     at most 2 bytes. */
function pqm_dsa_unpack_w6
    movw r30, r24
    movw r26, r22
    movw r24, r20
1:
    /* Field 0: bits 0 to 5 of this turn. */
    ld r19, X+
    mov r23, r19                        /* the next field starts in this byte */
    andi r19, 0x3f                      /* only the field's bits */
    st Z+, r19                          /* c */
    st Z+, r1
    st Z+, r1
    st Z+, r1
    /* Field 1: bits 6 to 11 of this turn. */
    mov r18, r23                        /* the byte that it starts in */
    ld r19, X+
    mov r23, r19                        /* the next field starts in this byte */
    lsl r18                             /* shift left by 2 */
    rol r19
    lsl r18
    rol r19
    andi r19, 0x3f                      /* only the field's bits */
    st Z+, r19                          /* c */
    st Z+, r1
    st Z+, r1
    st Z+, r1
    /* Field 2: bits 12 to 17 of this turn. */
    mov r18, r23                        /* the byte that it starts in */
    ld r19, X+
    mov r23, r19                        /* the next field starts in this byte */
    lsl r18                             /* shift left by 4 */
    rol r19
    lsl r18
    rol r19
    lsl r18
    rol r19
    lsl r18
    rol r19
    andi r19, 0x3f                      /* only the field's bits */
    st Z+, r19                          /* c */
    st Z+, r1
    st Z+, r1
    st Z+, r1
    /* Field 3: bits 18 to 23 of this turn. */
    mov r19, r23                        /* the byte that it starts in */
    lsr r19                             /* shift right by 2 */
    lsr r19
    andi r19, 0x3f                      /* only the field's bits */
    st Z+, r19                          /* c */
    st Z+, r1
    st Z+, r1
    st Z+, r1
    sbiw r24, 4
    brne 1b
    ret
end pqm_dsa_unpack_w6

#endif
