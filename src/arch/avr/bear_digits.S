/* SPDX-License-Identifier: Apache-2.0 */
/* ThreeBears' noise and carries, modulo N = lambda^2 - lambda - 1, where lambda = 2^1560.
 *
 * An element is two halves of 195 bytes, low byte first, each followed by a spare byte. The upper
 * half weighs lambda. Noise is 312 digits from -2 to 2, of which digit i weighs 2^(10 i). Each is
 * stored plus 2, in a half-byte, low one first. Comparisons go through the carry, so nothing
 * branches on an element or on noise. */
#include "../../common/config.h"

#ifdef PQM_AVR
#include "asm.inc"

#define HALF 195
#define ZERO r1

/* ---- Sampling -------------------------------------------------------------------------------- */

#define PAIR r21
#define BYTE r22
#define COUNT r20
#define FIRST_WIDTH r19
#define SECOND_WIDTH r18

/* Takes 1 from the pair's low digit if the byte is among the lowest `width` values, and adds 1 if
 * it is among the highest. It destroys r0. */
.macro trial width
    cp      BYTE, \width
    sbc     PAIR, ZERO
    mov     r0, BYTE
    add     r0, \width
    adc     PAIR, ZERO
.endm

/* The contract, from the table:
 * void pqm_bear_sample(uint8_t *pairs, const uint8_t *bytes, size_t count, unsigned variance)
 * Makes a digit of noise, plus 2, from each byte. It is the sum of two trials, on the byte and
 * on its low six bits. Each gives -1 at the bottom of its range and 1 at the top. The variance
 * is in 128ths.
 * In:      1 <= count <= 156
 *          0 <= variance <= 128
 * Out:     0 <= each half-byte of pairs <= 4
 * Memory:  reads bytes[count * 2]; writes pairs[count]
 *          what it writes overlaps no other argument
 * Secret:  pairs, bytes
 * Twin:    src/arch/portable/bear_element.c */
/* A digit is the sum of two trials. The first has a width of up to 64, and the second has what
 * is left of the variance, which is public.
 * In:        r25:r24 = pairs; r23:r22 = bytes; r21:r20 = count; r19:r18 = variance.
 * Holds:     Z = pairs;
 *            X = bytes.
 * Destroys:  r0, r18-r22, r26-r27, r30-r31.
 * Stack:     2 bytes. */
function pqm_bear_sample
    movw    r30, r24
    movw    r26, r22
    mov     FIRST_WIDTH, SECOND_WIDTH   /* min(variance, 64) */
    cpi     FIRST_WIDTH, 64
    brlo    1f
    ldi     FIRST_WIDTH, 64
1:  sub     SECOND_WIDTH, FIRST_WIDTH   /* the rest of the variance */
2:  ldi     PAIR, 0x22                  /* two digits of 0, each plus 2 */
    .rept   2
    ld      BYTE, X+
    trial   FIRST_WIDTH
    lsl     BYTE                        /* the byte's low six bits */
    lsl     BYTE
    trial   SECOND_WIDTH
    swap    PAIR                        /* the other digit */
    .endr
    st      Z+, PAIR
    dec     COUNT
    brne    2b
    ret
end pqm_bear_sample

/* ---- Expanding noise ------------------------------------------------------------------------- */

#define BYTE0 r18
#define BYTE1 r19
#define BYTE2 r21
#define BYTE3 r22
#define BYTE4 r23
#define NEGATIVE r0
#define BIAS r24
#define HALVES r25

/* The contract, from the table:
 * void pqm_bear_expand(pqm_bear_element *e, const pqm_bear_noise *noise)
 * e = the sum of (noise[k] - 2) * 2^(10k), modulo N, from 0 to N - 1.
 * In:      0 <= each half-byte of noise <= 4
 * Out:     0 <= each half of e < lambda
 * Memory:  reads noise; writes e
 *          noise may lie at byte 236 of e
 *          otherwise what it writes overlaps no other argument
 * Secret:  e, noise
 * Twin:    src/arch/portable/bear_element.c */
/* The noise has the sign that it would have in base 16, so one comparison finds it. Negative
 * noise has N added, which modulo lambda^2 takes 1 from each half. Then four digits d0 to d3
 * make five bytes, less their bias of 2 each. Digit i starts at bit 2i of byte i. The fifth byte
 * comes out as 0, or as -1 if the four borrow.
 * In:        r25:r24 = e; r23:r22 = noise.
 * Holds:     Z = e;
 *            X = noise;
 *            BIAS = what to take from the next d0: 2, and any borrows.
 * Destroys:  r0, r18-r27, r30-r31.
 * Stack:     2 bytes. */
function pqm_bear_expand
    movw    r30, r24
    movw    r26, r22
    ldi     BIAS, 0x22                  /* a byte of the noise that is zero */
    ldi     COUNT, 78                   /* 312 / 4 turns */
    clc
1:  .rept   2
    ld      BYTE0, X+
    cpc     BYTE0, BIAS
    .endr
    dec     COUNT
    brne    1b
    sbc     NEGATIVE, NEGATIVE          /* -1 if the noise is below zero */
    movw    r26, r22

    ldi     BIAS, 2
    ldi     HALVES, 2
2:  sub     BIAS, NEGATIVE              /* take 1 more from this half if so */
    ldi     COUNT, HALF / 5
3:  ld      BYTE0, X+
    ld      BYTE2, X+
    mov     BYTE1, BYTE0
    andi    BYTE0, 0x0f                 /* d0 */
    andi    BYTE1, 0xf0
    lsr     BYTE1                       /* d1 << 2 */
    lsr     BYTE1
    mov     BYTE3, BYTE2
    swap    BYTE2
    andi    BYTE2, 0xf0                 /* d2 << 4 */
    andi    BYTE3, 0xf0
    clr     BYTE4
    lsl     BYTE3                       /* d3 << 6, which may reach BYTE4 */
    lsl     BYTE3
    rol     BYTE4
    sub     BYTE0, BIAS                 /* take 2 from each digit */
    sbci    BYTE1, 2 << 2
    sbci    BYTE2, 2 << 4
    sbci    BYTE3, 2 << 6
    sbci    BYTE4, 0
    .irp    byte, BYTE0, BYTE1, BYTE2, BYTE3, BYTE4
    st      Z+, \byte
    .endr
    ldi     BIAS, 2
    sub     BIAS, BYTE4                 /* pass a borrow to the next four */
    dec     COUNT
    brne    3b
    st      Z+, ZERO                    /* the spare byte */
    dec     HALVES
    brne    2b
    ret
end pqm_bear_expand

/* ---- Reduction ------------------------------------------------------------------------------- */

#define CARRY r22
#define SIGN r23
#define TIMES r21

/* Adds the signed byte CARRY + TIMES to a half.
 * In:        Z = the half; CARRY (r22) and TIMES (r21) are signed; r1 = 0.
 * Out:       CARRY = what overflowed 195 bytes, plus the spare byte, which is now 0. Z is at the
 *            next half.
 * Writes:    r0, r20, r22-r23, r30-r31.
 * Stack:     2 bytes. */
function pqm_bear_carry_half
    add     CARRY, TIMES
    mov     SIGN, CARRY                 /* all ones if that is negative */
    lsl     SIGN
    sbc     SIGN, SIGN
    ldi     COUNT, HALF / 3
    clc
1:  .irp    addend, CARRY, SIGN, SIGN
    ld      r0, Z
    adc     r0, \addend
    st      Z+, r0
    .endr
    mov     CARRY, SIGN                 /* later bytes get only the sign */
    dec     COUNT
    brne    1b
    ld      r0, Z                       /* the spare byte */
    adc     CARRY, r0
    st      Z+, ZERO
    ret
end pqm_bear_carry_half

/* e -= TIMES N, modulo lambda^2: that is to add TIMES to each half. e is at r25:r24. CARRY
 * becomes what overflows lambda^2. It destroys what the routine above writes. */
.macro subtract_n
    movw    r30, r24
    clr     CARRY
    call    pqm_bear_carry_half
    call    pqm_bear_carry_half
.endm

/* The contract, from the table:
 * void pqm_bear_reduce(pqm_bear_element *e)
 * e mod N, from 0 to N - 1.
 * In:      0 <= each half of e < 3 lambda
 * Out:     0 <= each half of e < lambda
 * Memory:  reads e; writes e
 * Secret:  e
 * Twin:    src/arch/portable/bear_element.c */
/* With the top byte's worth of N taken off, e is below 2N. It takes off one more at the same
 * time, and adds that back if it was one too many.
 * In:        r25:r24 = e.
 * Destroys:  r0, r20-r23, r30-r31.
 * Stack:     4 bytes. */
function pqm_bear_reduce
    movw    r30, r24
    add_to  r30, r31, 2 * HALF + 1      /* the upper half's spare byte */
    ld      TIMES, Z
    st      Z, ZERO
    inc     TIMES
    subtract_n
    mov     TIMES, CARRY
    dec     TIMES                       /* -1 if e went below zero, and otherwise 0 */
    subtract_n
    ret
end pqm_bear_reduce

#endif
