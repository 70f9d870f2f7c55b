/* SPDX-License-Identifier: Apache-2.0 */
/* Written by gen/avr/dsa_round.py. Edit that, and run `python -m gen`. */
/* clang-format off */
/* ML-DSA's rounding (FIPS 204 Algorithms 35 and 36) and its check of a norm, on coefficients
 * that are signed and 32 bits wide. Rounding first brings each to between 0 and q - 1, by a fold
 * and two masked subtractions.
 *
 * Arithmetic is modulo q = 8380417 = 0x7fe001. MUL is unsigned, so a value that may be negative
 * first gets a bias: a multiple of q. MUL also writes r1, so r14 holds 0.
 *
 * A Montgomery step divides by 256 modulo q. Since q is 1 modulo 256, that takes two MULs:
 *
 *     (u - u.0 * q) / 256 = (u >> 8) - u.0 * q.1 - 256 * u.0 * q.2.
 *
 * A fold shrinks an unsigned x of four bytes: it replaces x.3 * 2^24 with x.3 * F, where
 * F = 2^24 mod q = 0x3ffe.
 *
 * asm.inc has the macros, and the notation of these comments. */
#include "../../common/config.h"

#ifdef PQM_AVR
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
/* With x = c mod q + 4095, the high bits are x >> 13, and the low bits are x mod 2^13 - 4095.
 * In:        r25:r24 = high; r23:r22 = low; r21:r20 = c; r19:r18 = count.
 * Holds:     X = high;
 *            Y = low;
 *            Z = c;
 *            r25:r24 = the turns left;
 *            r16-r19 = x, and then the low bits.
 * Saves:     r14, r16-r17, r28-r29.
 * Destroys:  r0, r18-r22, r24-r27, r30-r31.
 * Stack:     at most 7 bytes. */
function pqm_dsa_power2round
    save r14, r16, r17, r28, r29
    movw r26, r24
    movw r28, r22
    movw r30, r20
    movw r24, r18
    clr r14
1:
    ld r16, Z+                          /* x = c[j] */
    ld r17, Z+
    ld r18, Z+
    ld r19, Z+
    subi r16, 0x00                      /* x += 256q */
    sbci r17, 0xff
    sbci r18, 0x1f
    sbci r19, 0x80
    mov r20, r19                        /* a fold */
    clr r19
    ldi r21, 0xfe                       /* F.0 */
    mul r20, r21
    add r16, r0
    adc r17, r1
    adc r18, r14
    adc r19, r14
    ldi r21, 0x3f                       /* F.1 */
    mul r20, r21
    add r17, r0
    adc r18, r1
    adc r19, r14
    /* Now 0 <= x <= 19938941. */
    subi r16, 0x01                      /* x -= q */
    sbci r17, 0xe0
    sbci r18, 0x7f
    sbci r19, 0x00
    sbc r20, r20                        /* add q if that borrowed */
    mov r21, r20
    andi r20, 0xe0                      /* q.1 */
    andi r21, 0x7f                      /* q.2 */
    adc r16, r14                        /* the carry itself is q.0 */
    adc r17, r20
    adc r18, r21
    adc r19, r14
    subi r16, 0x01                      /* x -= q */
    sbci r17, 0xe0
    sbci r18, 0x7f
    sbci r19, 0x00
    sbc r20, r20                        /* add q if that borrowed */
    mov r21, r20
    andi r20, 0xe0                      /* q.1 */
    andi r21, 0x7f                      /* q.2 */
    adc r16, r14                        /* the carry itself is q.0 */
    adc r17, r20
    adc r18, r21
    adc r19, r14
    /* Now 0 <= x <= 8380416. */
    subi r16, 0x01                      /* x += 4095 */
    sbci r17, 0xf0
    sbci r18, 0xff
    mov r21, r17                        /* high = (x << 3) >> 16 */
    clr r20
    lsl r21
    rol r18
    rol r20
    lsl r21
    rol r18
    rol r20
    lsl r21
    rol r18
    rol r20
    mov r22, r18
    andi r17, 0x1f                      /* x mod 2^13 */
    clr r18
    subi r16, 0xff                      /* low = that - 4095 */
    sbci r17, 0x0f
    sbci r18, 0x00
    sbci r19, 0x00
    st X+, r22                          /* high[j] */
    st X+, r20
    st X+, r14
    st X+, r14
    st Y+, r16                          /* low[j] */
    st Y+, r17
    st Y+, r18
    st Y+, r19
    sbiw r24, 1
    breq .+2
    rjmp 1b
    clr r1
    restore r14, r16, r17, r28, r29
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
/* gamma2 = (q - 1) / 88 = 95232. With x = (c + gamma2) mod q, the high bits are (x - 1) / (2
 * gamma2), rounded down, or 0 for x = 0. That takes in the standard's special case at q - 1.
 * In:        r25:r24 = high; r23:r22 = low; r21:r20 = c; r19:r18 = count.
 * Holds:     X = high;
 *            Y = low;
 *            Z = c;
 *            r25:r24 = the turns left;
 *            r16-r19 = x, and then the low bits.
 * Saves:     r2-r5, r14, r16-r17, r28-r29.
 * Destroys:  r0, r18-r22, r24-r27, r30-r31.
 * Stack:     at most 11 bytes. */
function pqm_dsa_decompose88
    save r2, r3, r4, r5, r14, r16, r17, r28, r29
    movw r26, r24
    movw r28, r22
    movw r30, r20
    movw r24, r18
    clr r14
1:
    ld r16, Z+                          /* x = c[j] */
    ld r17, Z+
    ld r18, Z+
    ld r19, Z+
    subi r16, 0x00                      /* x += 256q + 95232 */
    sbci r17, 0x8b
    sbci r18, 0x1e
    sbci r19, 0x80
    mov r20, r19                        /* a fold */
    clr r19
    ldi r21, 0xfe                       /* F.0 */
    mul r20, r21
    add r16, r0
    adc r17, r1
    adc r18, r14
    adc r19, r14
    ldi r21, 0x3f                       /* F.1 */
    mul r20, r21
    add r17, r0
    adc r18, r1
    adc r19, r14
    /* Now 0 <= x <= 19938941. */
    subi r16, 0x01                      /* x -= q */
    sbci r17, 0xe0
    sbci r18, 0x7f
    sbci r19, 0x00
    sbc r20, r20                        /* add q if that borrowed */
    mov r21, r20
    andi r20, 0xe0                      /* q.1 */
    andi r21, 0x7f                      /* q.2 */
    adc r16, r14                        /* the carry itself is q.0 */
    adc r17, r20
    adc r18, r21
    adc r19, r14
    subi r16, 0x01                      /* x -= q */
    sbci r17, 0xe0
    sbci r18, 0x7f
    sbci r19, 0x00
    sbc r20, r20                        /* add q if that borrowed */
    mov r21, r20
    andi r20, 0xe0                      /* q.1 */
    andi r21, 0x7f                      /* q.2 */
    adc r16, r14                        /* the carry itself is q.0 */
    adc r17, r20
    adc r18, r21
    adc r19, r14
    /* Now 0 <= x <= 8380416. */
    /* 2 gamma2 = 256 D, where D = 744 is even. So the dividend's low byte does not count, and
     * its next bit can be set, to make up for a reciprocal that is rounded down:
     * R = floor(2^24 / D) = 22550. */
    mov r20, r17                        /* v = (x - 1) >> 8 */
    mov r21, r18
    cpi r16, 1
    sbc r20, r14
    sbc r21, r14
    adc r20, r14                        /* v = 0, if x = 0 made that borrow */
    adc r21, r14
    ori r20, 1
    /* high = v * R >> 24, in r5. */
    ldi r22, 0x16
    mul r20, r22                        /* v.0 * R.0, at byte 0 */
    movw r2, r0
    ldi r22, 0x58
    mul r21, r22                        /* v.1 * R.1, at byte 2 */
    movw r4, r0
    ldi r22, 0x58
    mul r20, r22                        /* v.0 * R.1, at byte 1 */
    add r3, r0
    adc r4, r1
    adc r5, r14
    ldi r22, 0x16
    mul r21, r22                        /* v.1 * R.0, at byte 1 */
    add r3, r0
    adc r4, r1
    adc r5, r14
    /* low = x - 256 * high * D - gamma2. */
    ldi r22, 0xe8
    mul r5, r22                         /* high.0 * D.0, at byte 0 */
    movw r20, r0
    ldi r22, 0x02
    mul r5, r22                         /* high.0 * D.1, at byte 1 */
    add r21, r0
    sub r17, r20
    sbc r18, r21
    subi r16, 0x00                      /* subtract gamma2 */
    sbci r17, 0x74
    sbci r18, 0x01
    sbci r19, 0x00
    st X+, r5                           /* high[j] */
    st X+, r14
    st X+, r14
    st X+, r14
    st Y+, r16                          /* low[j] */
    st Y+, r17
    st Y+, r18
    st Y+, r19
    sbiw r24, 1
    breq .+2
    rjmp 1b
    clr r1
    restore r2, r3, r4, r5, r14, r16, r17, r28, r29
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
/* gamma2 = (q - 1) / 32 = 261888. With x = (c + gamma2) mod q, the high bits are (x - 1) / (2
 * gamma2), rounded down, or 0 for x = 0. That takes in the standard's special case at q - 1.
 * In:        r25:r24 = high; r23:r22 = low; r21:r20 = c; r19:r18 = count.
 * Holds:     X = high;
 *            Y = low;
 *            Z = c;
 *            r25:r24 = the turns left;
 *            r16-r19 = x, and then the low bits.
 * Saves:     r2-r5, r14, r16-r17, r28-r29.
 * Destroys:  r0, r18-r22, r24-r27, r30-r31.
 * Stack:     at most 11 bytes. */
function pqm_dsa_decompose32
    save r2, r3, r4, r5, r14, r16, r17, r28, r29
    movw r26, r24
    movw r28, r22
    movw r30, r20
    movw r24, r18
    clr r14
1:
    ld r16, Z+                          /* x = c[j] */
    ld r17, Z+
    ld r18, Z+
    ld r19, Z+
    subi r16, 0x00                      /* x += 256q + 261888 */
    sbci r17, 0x00
    sbci r18, 0x1c
    sbci r19, 0x80
    mov r20, r19                        /* a fold */
    clr r19
    ldi r21, 0xfe                       /* F.0 */
    mul r20, r21
    add r16, r0
    adc r17, r1
    adc r18, r14
    adc r19, r14
    ldi r21, 0x3f                       /* F.1 */
    mul r20, r21
    add r17, r0
    adc r18, r1
    adc r19, r14
    /* Now 0 <= x <= 19938941. */
    subi r16, 0x01                      /* x -= q */
    sbci r17, 0xe0
    sbci r18, 0x7f
    sbci r19, 0x00
    sbc r20, r20                        /* add q if that borrowed */
    mov r21, r20
    andi r20, 0xe0                      /* q.1 */
    andi r21, 0x7f                      /* q.2 */
    adc r16, r14                        /* the carry itself is q.0 */
    adc r17, r20
    adc r18, r21
    adc r19, r14
    subi r16, 0x01                      /* x -= q */
    sbci r17, 0xe0
    sbci r18, 0x7f
    sbci r19, 0x00
    sbc r20, r20                        /* add q if that borrowed */
    mov r21, r20
    andi r20, 0xe0                      /* q.1 */
    andi r21, 0x7f                      /* q.2 */
    adc r16, r14                        /* the carry itself is q.0 */
    adc r17, r20
    adc r18, r21
    adc r19, r14
    /* Now 0 <= x <= 8380416. */
    /* 2 gamma2 = 256 D, where D = 2046 is even. So the dividend's low byte does not count, and
     * its next bit can be set, to make up for a reciprocal that is rounded down:
     * R = floor(2^24 / D) = 8200. */
    mov r20, r17                        /* v = (x - 1) >> 8 */
    mov r21, r18
    cpi r16, 1
    sbc r20, r14
    sbc r21, r14
    adc r20, r14                        /* v = 0, if x = 0 made that borrow */
    adc r21, r14
    ori r20, 1
    /* high = v * R >> 24, in r5. */
    ldi r22, 0x08
    mul r20, r22                        /* v.0 * R.0, at byte 0 */
    movw r2, r0
    ldi r22, 0x20
    mul r21, r22                        /* v.1 * R.1, at byte 2 */
    movw r4, r0
    ldi r22, 0x20
    mul r20, r22                        /* v.0 * R.1, at byte 1 */
    add r3, r0
    adc r4, r1
    adc r5, r14
    ldi r22, 0x08
    mul r21, r22                        /* v.1 * R.0, at byte 1 */
    add r3, r0
    adc r4, r1
    adc r5, r14
    /* low = x - 256 * high * D - gamma2. */
    ldi r22, 0xfe
    mul r5, r22                         /* high.0 * D.0, at byte 0 */
    movw r20, r0
    ldi r22, 0x07
    mul r5, r22                         /* high.0 * D.1, at byte 1 */
    add r21, r0
    sub r17, r20
    sbc r18, r21
    subi r16, 0x00                      /* subtract gamma2 */
    sbci r17, 0xff
    sbci r18, 0x03
    sbci r19, 0x00
    st X+, r5                           /* high[j] */
    st X+, r14
    st X+, r14
    st X+, r14
    st Y+, r16                          /* low[j] */
    st Y+, r17
    st Y+, r18
    st Y+, r19
    sbiw r24, 1
    breq .+2
    rjmp 1b
    clr r1
    restore r2, r3, r4, r5, r14, r16, r17, r28, r29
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
/* |c| < bound just if c + bound - 1, unsigned, is below 2 bound - 1. It reads every coefficient,
 * whatever it finds.
 * In:        r25:r24 = c; r23:r22 = count; r18-r21 = bound.
 * Out:       r25:r24.
 * Holds:     Z = c;
 *            r25:r24 = the turns left;
 *            r18-r21 = bound - 1;
 *            r12-r15 = 2 bound - 1;
 *            r26 = 1 while all have been below.
 * Saves:     r12-r17.
 * Destroys:  r0, r18-r26, r30-r31.
 * Stack:     at most 8 bytes. */
function pqm_dsa_any_reaches
    save r12, r13, r14, r15, r16, r17
    movw r30, r24
    movw r24, r22
    movw r12, r18
    movw r14, r20
    subi r18, 0x01                      /* bound - 1 */
    sbci r19, 0x00
    sbci r20, 0x00
    sbci r21, 0x00
    add r12, r18                        /* 2 bound - 1 */
    adc r13, r19
    adc r14, r20
    adc r15, r21
    ldi r26, 1
1:
    ld r16, Z+
    ld r17, Z+
    ld r22, Z+
    ld r23, Z+
    add r16, r18                        /* c[j] + bound - 1 */
    adc r17, r19
    adc r22, r20
    adc r23, r21
    cp r16, r12                         /* it borrows if |c[j]| < bound */
    cpc r17, r13
    cpc r22, r14
    cpc r23, r15
    sbc r0, r0
    and r26, r0
    sbiw r24, 1
    brne 1b
    ldi r24, 1                          /* r25 is zero by now */
    eor r24, r26
    restore r12, r13, r14, r15, r16, r17
    ret
end pqm_dsa_any_reaches

#endif
