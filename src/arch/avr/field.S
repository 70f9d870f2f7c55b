/* SPDX-License-Identifier: Apache-2.0 */
/* Written by gen/avr/bignum/field.py. Edit that, and run `python -m gen`. */
/* clang-format off */
/* X25519's field, modulo p = 2^255 - 19, and the step of its ladder (RFC 7748 section 5).
 *
 * An element is any number of 32 bytes. Each operation is a private routine, so that the
 * ladder's step saves the registers only once. The functions that C calls are at the end of the
 * file.
 *
 * Numbers have their lowest byte first. The private routines have a convention of their own:
 * operands are at X and Z, the result goes to Y, and no register is saved. MUL writes r1, so r25
 * holds 0 in its place. A mask is 0 or all ones, and stands where a branch would betray a
 * secret.
 *
 * A product is one level of subtractive Karatsuba, merged with the reduction. With B = 2^128,
 * l = aL bL, h = aH bH and d = (aL - aH) (bL - bH), each split at B again,
 *
 *     a b = lL + B (t + lL - dL) + B^2 (t + hH - dH) + B^3 hH,   t = lH + hL.
 *
 * B^2 is 38, so the result's high half is t + lL - dL + 38 hH, and its low half lL + 38
 * (t + hH - dH). A few top bytes tell nearly how many times q the result holds 2^255, so q p is
 * taken off on the way: the product is never written out, and no carry needs a second pass. Its
 * frame is, in bytes,
 *
 *     SP + 1:   |d| (32)   l (32)   h (32)   the result's address (2)
 *
 * `fast` unrolls the three products. `small` scans them, and squares by multiplying. Where a
 * routine serves both profiles, its registers and stack are given for the two together.
 *
 * A product by rows keeps a strip of one operand in registers, while the other streams past it.
 * A row adds one byte times the strip to a window of registers, and stores the window's low
 * byte. The products with every other byte of the strip do not overlap, so a row is two long
 * additions:
 *
 *     window    0    1    2    3    4    5    6    7
 *     even      x * s.0   x * s.2   x * s.4   x * s.6
 *     odd            x * s.1   x * s.3   x * s.5
 *
 * The window never carries out. It slides by renaming, so each row starts one register further
 * on.
 *
 * Reverse product scanning works on words of 4 bytes. A column of a product is a scan: up one
 * factor and down the other, a word of each at a time. The first word, h, is held in r16-r19.
 * The second, s, streams through r20 from its top byte down. The scan ends when X's low byte
 * equals r21.
 *
 * A byte product costs five cycles: MUL, two additions, and a third that counts the carry in a
 * register of that position's own. No carry travels until the column ends.
 *
 *     position   0    1    2    3    4    5    6    7    8
 *     sum        r2   r3   r4   r5   r6   r7   r8   r9
 *     carries              r10  r11  r12  r13  r14  r15  r24
 *
 * A position has at most four products for each pair of words, so a counter lasts for 63 pairs.
 *
 * asm.inc has the macros, and the notation of these comments. */
#include "../../common/config.h"

#ifdef PQM_AVR
#include "asm.inc"

/* The distance between the halves of an element.
 * In:        Z = the element x.
 * Out:       r2-r17 = |xL - xH|. The mask in r22 is inverted if xL < xH.
 * Writes:    r0, r2-r17, r22-r23.
 * Stack:     at most 2 bytes. */
function pqm_field_distance
    ldd r2, Z+0                         /* xL */
    ldd r3, Z+1
    ldd r4, Z+2
    ldd r5, Z+3
    ldd r6, Z+4
    ldd r7, Z+5
    ldd r8, Z+6
    ldd r9, Z+7
    ldd r10, Z+8
    ldd r11, Z+9
    ldd r12, Z+10
    ldd r13, Z+11
    ldd r14, Z+12
    ldd r15, Z+13
    ldd r16, Z+14
    ldd r17, Z+15
    ldd r0, Z+16                        /* less xH */
    sub r2, r0
    ldd r0, Z+17
    sbc r3, r0
    ldd r0, Z+18
    sbc r4, r0
    ldd r0, Z+19
    sbc r5, r0
    ldd r0, Z+20
    sbc r6, r0
    ldd r0, Z+21
    sbc r7, r0
    ldd r0, Z+22
    sbc r8, r0
    ldd r0, Z+23
    sbc r9, r0
    ldd r0, Z+24
    sbc r10, r0                         /* byte 8 */
    ldd r0, Z+25
    sbc r11, r0
    ldd r0, Z+26
    sbc r12, r0
    ldd r0, Z+27
    sbc r13, r0
    ldd r0, Z+28
    sbc r14, r0
    ldd r0, Z+29
    sbc r15, r0
    ldd r0, Z+30
    sbc r16, r0
    ldd r0, Z+31
    sbc r17, r0
    sbc r23, r23                        /* a mask, set if xL < xH */
    eor r22, r23
    eor r2, r23                         /* negate if the mask is set: (x ^ mask) - mask */
    sub r2, r23
    eor r3, r23
    sbc r3, r23
    eor r4, r23
    sbc r4, r23
    eor r5, r23
    sbc r5, r23
    eor r6, r23
    sbc r6, r23
    eor r7, r23
    sbc r7, r23
    eor r8, r23
    sbc r8, r23
    eor r9, r23
    sbc r9, r23
    eor r10, r23                        /* from byte 8 */
    sbc r10, r23
    eor r11, r23
    sbc r11, r23
    eor r12, r23
    sbc r12, r23
    eor r13, r23
    sbc r13, r23
    eor r14, r23
    sbc r14, r23
    eor r15, r23
    sbc r15, r23
    eor r16, r23
    sbc r16, r23
    eor r17, r23
    sbc r17, r23
    ret
end pqm_field_distance

/* Combines the three products, modulo p. dL and dH are the halves of |d|. To subtract that is to
 * add its complement and 1, and take 1 from the byte above it.
 * In:        Y is just past h, in a product's frame; r22 = a mask, set if |d| is to be
 *            subtracted; r25 = 0.
 * Out:       The result is at its address, and is below 2^256. Y = l, and t has replaced lH.
 * Holds:     Y = l;
 *            X = the next byte of |d|;
 *            Z = out;
 *            r2-r17 = the half that is being summed.
 * Writes:    r0-r21, r23-r24, r26-r31, T.
 * Stack:     at most 2 bytes. */
function pqm_field_reduce
    ldd r30, Y+0                        /* out */
    ldd r31, Y+1
    subi r28, 0x40                      /* Y = l */
    sbci r29, 0x00
    movw r26, r28
    sbiw r26, 17                        /* X = &dL.15 */
    ldi r21, 38                         /* 2^256 mod p */
    /* t = lH + hL, with its carry in r18. */
    ldd r2, Y+16                        /* lH */
    ldd r3, Y+17
    ldd r4, Y+18
    ldd r5, Y+19
    ldd r6, Y+20
    ldd r7, Y+21
    ldd r8, Y+22
    ldd r9, Y+23
    ldd r10, Y+24
    ldd r11, Y+25
    ldd r12, Y+26
    ldd r13, Y+27
    ldd r14, Y+28
    ldd r15, Y+29
    ldd r16, Y+30
    ldd r17, Y+31
    ldd r19, Y+32                       /* add hL */
    add r2, r19
    ldd r19, Y+33
    adc r3, r19
    ldd r19, Y+34
    adc r4, r19
    ldd r19, Y+35
    adc r5, r19
    ldd r19, Y+36
    adc r6, r19
    ldd r19, Y+37
    adc r7, r19
    ldd r19, Y+38
    adc r8, r19
    ldd r19, Y+39
    adc r9, r19
    ldd r19, Y+40
    adc r10, r19                        /* byte 8 */
    ldd r19, Y+41
    adc r11, r19
    ldd r19, Y+42
    adc r12, r19
    ldd r19, Y+43
    adc r13, r19
    ldd r19, Y+44
    adc r14, r19
    ldd r19, Y+45
    adc r15, r19
    ldd r19, Y+46
    adc r16, r19
    ldd r19, Y+47
    adc r17, r19
    clr r18
    rol r18
    std Y+16, r2                        /* t waits in the place of lH */
    std Y+17, r3
    std Y+18, r4
    std Y+19, r5
    std Y+20, r6
    std Y+21, r7
    std Y+22, r8
    std Y+23, r9
    std Y+24, r10
    std Y+25, r11
    std Y+26, r12
    std Y+27, r13
    std Y+28, r14
    std Y+29, r15
    std Y+30, r16
    std Y+31, r17
    /* Estimate q from byte 15 of each of the high half's terms. That leaves a top byte below
     * 128, and what is carried from below adds at most 42, most of it from 38 hH. */
    ldd r19, Y+63
    mul r19, r21                        /* 38 * hH.15 */
    add r0, r17                         /* add t.15, and t's carry */
    adc r1, r18
    ldd r19, Y+15                       /* add lL.15 */
    add r0, r19
    adc r1, r25
    ld r19, X+                          /* add dL.15 ^ mask; X = dH */
    eor r19, r22
    add r0, r19
    adc r1, r25
    add r0, r0                          /* r1 = q = that >> 7 */
    adc r1, r1
    bst r1, 0                           /* T = q mod 2 */
    ldi r19, 19
    mul r1, r19                         /* 19 q, to r24:r23 */
    mov r23, r0
    mov r24, r1
    /* v = t + hH - dH, with its signed top byte in r18. */
    ldd r19, Y+48                       /* add hH */
    add r2, r19
    ldd r19, Y+49
    adc r3, r19
    ldd r19, Y+50
    adc r4, r19
    ldd r19, Y+51
    adc r5, r19
    ldd r19, Y+52
    adc r6, r19
    ldd r19, Y+53
    adc r7, r19
    ldd r19, Y+54
    adc r8, r19
    ldd r19, Y+55
    adc r9, r19
    ldd r19, Y+56
    adc r10, r19                        /* byte 8 */
    ldd r19, Y+57
    adc r11, r19
    ldd r19, Y+58
    adc r12, r19
    ldd r19, Y+59
    adc r13, r19
    ldd r19, Y+60
    adc r14, r19
    ldd r19, Y+61
    adc r15, r19
    ldd r19, Y+62
    adc r16, r19
    ldd r19, Y+63
    adc r17, r19
    adc r18, r25
    ld r19, X+                          /* add dH ^ mask */
    eor r19, r22
    add r2, r19
    ld r19, X+
    eor r19, r22
    adc r3, r19
    ld r19, X+
    eor r19, r22
    adc r4, r19
    ld r19, X+
    eor r19, r22
    adc r5, r19
    ld r19, X+
    eor r19, r22
    adc r6, r19
    ld r19, X+
    eor r19, r22
    adc r7, r19
    ld r19, X+
    eor r19, r22
    adc r8, r19
    ld r19, X+
    eor r19, r22
    adc r9, r19
    ld r19, X+
    eor r19, r22
    adc r10, r19                        /* byte 8 */
    ld r19, X+
    eor r19, r22
    adc r11, r19
    ld r19, X+
    eor r19, r22
    adc r12, r19
    ld r19, X+
    eor r19, r22
    adc r13, r19
    ld r19, X+
    eor r19, r22
    adc r14, r19
    ld r19, X+
    eor r19, r22
    adc r15, r19
    ld r19, X+
    eor r19, r22
    adc r16, r19
    ld r19, X+
    eor r19, r22
    adc r17, r19
    adc r18, r22
    /* The low half is lL + 38 v + 19 q. Each step adds a product to two bytes. Its carry waits
     * in r20, negated, and joins the next product's high byte, which is small. r18 ends as the
     * carry to the high half. */
    mul r18, r21                        /* 38 * v.16 */
    mov r18, r0
    ldd r19, Y+0                        /* lL.0 */
    mul r2, r21                         /* 38 * v.0 */
    ldd r2, Y+1                         /* lL.1 */
    add r0, r23
    adc r1, r24
    add r19, r0
    adc r2, r1
    sbc r20, r20
    st Z+, r19                          /* out.0 */
    mul r3, r21                         /* 38 * v.1 */
    ldd r3, Y+2                         /* lL.2 */
    sub r1, r20
    add r2, r0
    adc r3, r1
    sbc r20, r20
    st Z+, r2                           /* out.1 */
    mul r4, r21                         /* 38 * v.2 */
    ldd r4, Y+3                         /* lL.3 */
    sub r1, r20
    add r3, r0
    adc r4, r1
    sbc r20, r20
    st Z+, r3                           /* out.2 */
    mul r5, r21                         /* 38 * v.3 */
    ldd r5, Y+4                         /* lL.4 */
    sub r1, r20
    add r4, r0
    adc r5, r1
    sbc r20, r20
    st Z+, r4                           /* out.3 */
    mul r6, r21                         /* 38 * v.4 */
    ldd r6, Y+5                         /* lL.5 */
    sub r1, r20
    add r5, r0
    adc r6, r1
    sbc r20, r20
    st Z+, r5                           /* out.4 */
    mul r7, r21                         /* 38 * v.5 */
    ldd r7, Y+6                         /* lL.6 */
    sub r1, r20
    add r6, r0
    adc r7, r1
    sbc r20, r20
    st Z+, r6                           /* out.5 */
    mul r8, r21                         /* 38 * v.6 */
    ldd r8, Y+7                         /* lL.7 */
    sub r1, r20
    add r7, r0
    adc r8, r1
    sbc r20, r20
    st Z+, r7                           /* out.6 */
    mul r9, r21                         /* 38 * v.7 */
    ldd r9, Y+8                         /* lL.8 */
    sub r1, r20
    add r8, r0
    adc r9, r1
    sbc r20, r20
    st Z+, r8                           /* out.7 */
    mul r10, r21                        /* 38 * v.8 */
    ldd r10, Y+9                        /* lL.9 */
    sub r1, r20
    add r9, r0
    adc r10, r1
    sbc r20, r20
    st Z+, r9                           /* out.8 */
    mul r11, r21                        /* 38 * v.9 */
    ldd r11, Y+10                       /* lL.10 */
    sub r1, r20
    add r10, r0
    adc r11, r1
    sbc r20, r20
    st Z+, r10                          /* out.9 */
    mul r12, r21                        /* 38 * v.10 */
    ldd r12, Y+11                       /* lL.11 */
    sub r1, r20
    add r11, r0
    adc r12, r1
    sbc r20, r20
    st Z+, r11                          /* out.10 */
    mul r13, r21                        /* 38 * v.11 */
    ldd r13, Y+12                       /* lL.12 */
    sub r1, r20
    add r12, r0
    adc r13, r1
    sbc r20, r20
    st Z+, r12                          /* out.11 */
    mul r14, r21                        /* 38 * v.12 */
    ldd r14, Y+13                       /* lL.13 */
    sub r1, r20
    add r13, r0
    adc r14, r1
    sbc r20, r20
    st Z+, r13                          /* out.12 */
    mul r15, r21                        /* 38 * v.13 */
    ldd r15, Y+14                       /* lL.14 */
    sub r1, r20
    add r14, r0
    adc r15, r1
    sbc r20, r20
    st Z+, r14                          /* out.13 */
    mul r16, r21                        /* 38 * v.14 */
    ldd r16, Y+15                       /* lL.15 */
    sub r1, r20
    add r15, r0
    adc r16, r1
    sbc r20, r20
    st Z+, r15                          /* out.14 */
    mul r17, r21                        /* 38 * v.15 */
    sub r1, r20
    add r16, r0
    adc r18, r1
    sbc r20, r20
    st Z+, r16                          /* out.15 */
    sbiw r26, 32                        /* X = dL */
    /* The high half is t + lL - dL + 38 hH, and that carry. It is found modulo 2^128, where
     * taking off q 2^255 only flips the top bit if q is odd. */
    sub r18, r22                        /* with the complement's 1, the carry is not negative */
    ldd r2, Y+16                        /* t */
    ldd r3, Y+17
    ldd r4, Y+18
    ldd r5, Y+19
    ldd r6, Y+20
    ldd r7, Y+21
    ldd r8, Y+22
    ldd r9, Y+23
    ldd r10, Y+24
    ldd r11, Y+25
    ldd r12, Y+26
    ldd r13, Y+27
    ldd r14, Y+28
    ldd r15, Y+29
    ldd r16, Y+30
    ldd r17, Y+31
    ldd r19, Y+0                        /* add lL */
    add r2, r19
    ldd r19, Y+1
    adc r3, r19
    ldd r19, Y+2
    adc r4, r19
    ldd r19, Y+3
    adc r5, r19
    ldd r19, Y+4
    adc r6, r19
    ldd r19, Y+5
    adc r7, r19
    ldd r19, Y+6
    adc r8, r19
    ldd r19, Y+7
    adc r9, r19
    ldd r19, Y+8
    adc r10, r19                        /* byte 8 */
    ldd r19, Y+9
    adc r11, r19
    ldd r19, Y+10
    adc r12, r19
    ldd r19, Y+11
    adc r13, r19
    ldd r19, Y+12
    adc r14, r19
    ldd r19, Y+13
    adc r15, r19
    ldd r19, Y+14
    adc r16, r19
    ldd r19, Y+15
    adc r17, r19
    ld r19, X+                          /* add dL ^ mask */
    eor r19, r22
    add r2, r19
    ld r19, X+
    eor r19, r22
    adc r3, r19
    ld r19, X+
    eor r19, r22
    adc r4, r19
    ld r19, X+
    eor r19, r22
    adc r5, r19
    ld r19, X+
    eor r19, r22
    adc r6, r19
    ld r19, X+
    eor r19, r22
    adc r7, r19
    ld r19, X+
    eor r19, r22
    adc r8, r19
    ld r19, X+
    eor r19, r22
    adc r9, r19
    ld r19, X+
    eor r19, r22
    adc r10, r19                        /* byte 8 */
    ld r19, X+
    eor r19, r22
    adc r11, r19
    ld r19, X+
    eor r19, r22
    adc r12, r19
    ld r19, X+
    eor r19, r22
    adc r13, r19
    ld r19, X+
    eor r19, r22
    adc r14, r19
    ld r19, X+
    eor r19, r22
    adc r15, r19
    ld r19, X+
    eor r19, r22
    adc r16, r19
    ld r19, X+
    eor r19, r22
    adc r17, r19
    ldd r19, Y+48
    mul r19, r21                        /* 38 * hH.0 */
    add r0, r18
    adc r1, r25
    add r2, r0
    adc r3, r1
    sbc r20, r20
    ldd r19, Y+49
    mul r19, r21                        /* 38 * hH.1 */
    sub r1, r20
    add r3, r0
    adc r4, r1
    sbc r20, r20
    ldd r19, Y+50
    mul r19, r21                        /* 38 * hH.2 */
    sub r1, r20
    add r4, r0
    adc r5, r1
    sbc r20, r20
    ldd r19, Y+51
    mul r19, r21                        /* 38 * hH.3 */
    sub r1, r20
    add r5, r0
    adc r6, r1
    sbc r20, r20
    ldd r19, Y+52
    mul r19, r21                        /* 38 * hH.4 */
    sub r1, r20
    add r6, r0
    adc r7, r1
    sbc r20, r20
    ldd r19, Y+53
    mul r19, r21                        /* 38 * hH.5 */
    sub r1, r20
    add r7, r0
    adc r8, r1
    sbc r20, r20
    ldd r19, Y+54
    mul r19, r21                        /* 38 * hH.6 */
    sub r1, r20
    add r8, r0
    adc r9, r1
    sbc r20, r20
    ldd r19, Y+55
    mul r19, r21                        /* 38 * hH.7 */
    sub r1, r20
    add r9, r0
    adc r10, r1
    sbc r20, r20
    ldd r19, Y+56
    mul r19, r21                        /* 38 * hH.8 */
    sub r1, r20
    add r10, r0
    adc r11, r1
    sbc r20, r20
    ldd r19, Y+57
    mul r19, r21                        /* 38 * hH.9 */
    sub r1, r20
    add r11, r0
    adc r12, r1
    sbc r20, r20
    ldd r19, Y+58
    mul r19, r21                        /* 38 * hH.10 */
    sub r1, r20
    add r12, r0
    adc r13, r1
    sbc r20, r20
    ldd r19, Y+59
    mul r19, r21                        /* 38 * hH.11 */
    sub r1, r20
    add r13, r0
    adc r14, r1
    sbc r20, r20
    ldd r19, Y+60
    mul r19, r21                        /* 38 * hH.12 */
    sub r1, r20
    add r14, r0
    adc r15, r1
    sbc r20, r20
    ldd r19, Y+61
    mul r19, r21                        /* 38 * hH.13 */
    sub r1, r20
    add r15, r0
    adc r16, r1
    sbc r20, r20
    ldd r19, Y+62
    mul r19, r21                        /* 38 * hH.14 */
    sub r1, r20
    add r16, r0
    adc r17, r1
    sbc r20, r20
    ldd r19, Y+63
    mul r19, r21                        /* 38 * hH.15 */
    sub r1, r20
    add r17, r0
    adc r18, r1
    sbc r20, r20
    clr r19
    bld r19, 7                          /* q mod 2 */
    eor r17, r19
    st Z+, r2                           /* out.16 to out.31 */
    st Z+, r3
    st Z+, r4
    st Z+, r5
    st Z+, r6
    st Z+, r7
    st Z+, r8
    st Z+, r9
    st Z+, r10
    st Z+, r11
    st Z+, r12
    st Z+, r13
    st Z+, r14
    st Z+, r15
    st Z+, r16
    st Z+, r17
    ret
end pqm_field_reduce

/* out = a * b modulo p.
 * In:        X = a; Z = b; Y = out, which may be either; r25 = 0.
 * Out:       out is below 2^256.
 * Writes:    r0-r31, T.
 * Stack:     at most 113 bytes. */
function pqm_field_do_multiply
    save r29, r28                       /* the result's address */
    enter_frame 96
    subi r28, 0xbf                      /* the factors of |d| wait in the room of h */
    sbci r29, 0xff
    ldi r22, 0xff                       /* the mask, which each negative factor inverts */
    movw r20, r30
    call pqm_field_distance             /* |bL - bH| */
    st Y+, r2
    st Y+, r3
    st Y+, r4
    st Y+, r5
    st Y+, r6
    st Y+, r7
    st Y+, r8
    st Y+, r9
    st Y+, r10
    st Y+, r11
    st Y+, r12
    st Y+, r13
    st Y+, r14
    st Y+, r15
    st Y+, r16
    st Y+, r17
    movw r30, r26
    call pqm_field_distance             /* |aL - aH| */
    st Y+, r2
    st Y+, r3
    st Y+, r4
    st Y+, r5
    st Y+, r6
    st Y+, r7
    st Y+, r8
    st Y+, r9
    st Y+, r10
    st Y+, r11
    st Y+, r12
    st Y+, r13
    st Y+, r14
    st Y+, r15
    st Y+, r16
    st Y+, r17
    save r22
    /* Push the addresses of aH and bH, and then those of aL and bL. */
    movw r18, r26
    movw r30, r20
    adiw r26, 16
    adiw r30, 16
    save r26, r27, r30, r31, r18, r19, r20, r21
    movw r26, r28
    movw r30, r28
    sbiw r26, 32                        /* |bL - bH| */
    sbiw r30, 16                        /* |aL - aH| */
    subi r28, 0x60                      /* Y = the frame's first byte */
    sbci r29, 0x00
    call pqm_field_half_product         /* |d| */
    restore r26, r27, r30, r31
    call pqm_field_half_product         /* l = aL bL */
    restore r26, r27, r30, r31
    call pqm_field_half_product         /* h = aH bH */
    restore r22
    call pqm_field_reduce
    leave_frame 65, 2                   /* from Y = l, this drops the address too */
    ret
end pqm_field_do_multiply

#ifdef PQM_SMALL

/* A product by scanning.
 * In:        X = a and Z = b, of 16 bytes each; Y = room for 32 bytes, apart from them.
 * Out:       a * b is in that room, and Y is past it. r25 = 0.
 * Holds:     r22 = n, the bytes that this column scans.
 * Writes:    r0-r22, r24-r31.
 * Stack:     at most 2 bytes. */
function pqm_field_half_product
    clr r25
    clr r24                             /* clear the carries and the sum */
    movw r2, r24
    movw r4, r24
    movw r6, r24
    movw r8, r24
    movw r10, r24
    movw r12, r24
    movw r14, r24
    /* The lower columns scan the first n bytes of each factor. */
    ldi r22, 4
1:
    add r30, r22                        /* Z = b + n */
    adc r31, r25
    mov r21, r26                        /* the scan ends at a + n */
    add r21, r22
2:
    ld r16, X+                          /* h */
    ld r17, X+
    ld r18, X+
    ld r19, X+
    ld r20, -Z
    mul r19, r20                        /* h.3 * s.3, at position 6 */
    add r8, r0
    adc r9, r1
    adc r24, r25
    mul r18, r20                        /* h.2 * s.3, at position 5 */
    add r7, r0
    adc r8, r1
    adc r15, r25
    mul r17, r20                        /* h.1 * s.3, at position 4 */
    add r6, r0
    adc r7, r1
    adc r14, r25
    mul r16, r20                        /* h.0 * s.3, at position 3 */
    add r5, r0
    adc r6, r1
    adc r13, r25
    ld r20, -Z
    mul r19, r20                        /* h.3 * s.2, at position 5 */
    add r7, r0
    adc r8, r1
    adc r15, r25
    mul r18, r20                        /* h.2 * s.2, at position 4 */
    add r6, r0
    adc r7, r1
    adc r14, r25
    mul r17, r20                        /* h.1 * s.2, at position 3 */
    add r5, r0
    adc r6, r1
    adc r13, r25
    mul r16, r20                        /* h.0 * s.2, at position 2 */
    add r4, r0
    adc r5, r1
    adc r12, r25
    ld r20, -Z
    mul r19, r20                        /* h.3 * s.1, at position 4 */
    add r6, r0
    adc r7, r1
    adc r14, r25
    mul r18, r20                        /* h.2 * s.1, at position 3 */
    add r5, r0
    adc r6, r1
    adc r13, r25
    mul r17, r20                        /* h.1 * s.1, at position 2 */
    add r4, r0
    adc r5, r1
    adc r12, r25
    mul r16, r20                        /* h.0 * s.1, at position 1 */
    add r3, r0
    adc r4, r1
    adc r11, r25
    ld r20, -Z
    mul r19, r20                        /* h.3 * s.0, at position 3 */
    add r5, r0
    adc r6, r1
    adc r13, r25
    mul r18, r20                        /* h.2 * s.0, at position 2 */
    add r4, r0
    adc r5, r1
    adc r12, r25
    mul r17, r20                        /* h.1 * s.0, at position 1 */
    add r3, r0
    adc r4, r1
    adc r11, r25
    mul r16, r20                        /* h.0 * s.0, at position 0 */
    add r2, r0
    adc r3, r1
    adc r10, r25
3:
    cpse r26, r21                       /* until the scan's end */
    rjmp 2b
    add r4, r10                         /* add the carries to the sum */
    adc r5, r11
    adc r6, r12
    adc r7, r13
    adc r8, r14
    adc r9, r15
    adc r24, r25
    st Y+, r2                           /* a word of the product */
    st Y+, r3
    st Y+, r4
    st Y+, r5
    movw r2, r6                         /* the rest starts the next column */
    movw r4, r8
    mov r6, r24
    clr r24                             /* clear the carries and the rest of the sum */
    clr r7
    movw r8, r24
    movw r10, r24
    movw r12, r24
    movw r14, r24
    sub r26, r22                        /* X = a */
    sbc r27, r25
    subi r22, -4
    cpi r22, 20
    breq .+2
    rjmp 1b
    /* The upper columns scan the last n bytes, and all end where the longest did. */
    adiw r26, 16
    adiw r30, 16
    ldi r22, 12
1:
    sub r26, r22                        /* X = a + 16 - n */
    sbc r27, r25
2:
    ld r16, X+                          /* h */
    ld r17, X+
    ld r18, X+
    ld r19, X+
    ld r20, -Z
    mul r19, r20                        /* h.3 * s.3, at position 6 */
    add r8, r0
    adc r9, r1
    adc r24, r25
    mul r18, r20                        /* h.2 * s.3, at position 5 */
    add r7, r0
    adc r8, r1
    adc r15, r25
    mul r17, r20                        /* h.1 * s.3, at position 4 */
    add r6, r0
    adc r7, r1
    adc r14, r25
    mul r16, r20                        /* h.0 * s.3, at position 3 */
    add r5, r0
    adc r6, r1
    adc r13, r25
    ld r20, -Z
    mul r19, r20                        /* h.3 * s.2, at position 5 */
    add r7, r0
    adc r8, r1
    adc r15, r25
    mul r18, r20                        /* h.2 * s.2, at position 4 */
    add r6, r0
    adc r7, r1
    adc r14, r25
    mul r17, r20                        /* h.1 * s.2, at position 3 */
    add r5, r0
    adc r6, r1
    adc r13, r25
    mul r16, r20                        /* h.0 * s.2, at position 2 */
    add r4, r0
    adc r5, r1
    adc r12, r25
    ld r20, -Z
    mul r19, r20                        /* h.3 * s.1, at position 4 */
    add r6, r0
    adc r7, r1
    adc r14, r25
    mul r18, r20                        /* h.2 * s.1, at position 3 */
    add r5, r0
    adc r6, r1
    adc r13, r25
    mul r17, r20                        /* h.1 * s.1, at position 2 */
    add r4, r0
    adc r5, r1
    adc r12, r25
    mul r16, r20                        /* h.0 * s.1, at position 1 */
    add r3, r0
    adc r4, r1
    adc r11, r25
    ld r20, -Z
    mul r19, r20                        /* h.3 * s.0, at position 3 */
    add r5, r0
    adc r6, r1
    adc r13, r25
    mul r18, r20                        /* h.2 * s.0, at position 2 */
    add r4, r0
    adc r5, r1
    adc r12, r25
    mul r17, r20                        /* h.1 * s.0, at position 1 */
    add r3, r0
    adc r4, r1
    adc r11, r25
    mul r16, r20                        /* h.0 * s.0, at position 0 */
    add r2, r0
    adc r3, r1
    adc r10, r25
3:
    cpse r26, r21                       /* until the scan's end */
    rjmp 2b
    add r4, r10                         /* add the carries to the sum */
    adc r5, r11
    adc r6, r12
    adc r7, r13
    adc r8, r14
    adc r9, r15
    adc r24, r25
    st Y+, r2                           /* a word of the product */
    st Y+, r3
    st Y+, r4
    st Y+, r5
    movw r2, r6                         /* the rest starts the next column */
    movw r4, r8
    mov r6, r24
    clr r24                             /* clear the carries and the rest of the sum */
    clr r7
    movw r8, r24
    movw r10, r24
    movw r12, r24
    movw r14, r24
    add r30, r22                        /* Z = b + 16 */
    adc r31, r25
    subi r22, 4
    breq .+2
    rjmp 1b
    st Y+, r2                           /* the top word */
    st Y+, r3
    st Y+, r4
    st Y+, r5
    ret
end pqm_field_half_product

/* out = a^2 modulo p, as a product.
 * In:        Z = a; Y = out, which may be a; r25 = 0.
 * Out:       out is below 2^256.
 * Writes:    r0-r31, T.
 * Stack:     at most 115 bytes. */
function pqm_field_do_square
    movw r26, r30
    call pqm_field_do_multiply
    ret
end pqm_field_do_square

#else

/* A product by rows, in two strips of 8 bytes. A strip's first row puts its even products
 * straight into the window.
 * In:        X = a and Z = b, of 16 bytes each; Y = room for 32 bytes, apart from them; r25 = 0.
 * Out:       a * b is in that room, and Y is past it.
 * Holds:     r2-r9 = the strip s;
 *            r19 = the byte x;
 *            r10-r18 = the window.
 * Writes:    r0-r23, r26-r31.
 * Stack:     at most 4 bytes. */
function pqm_field_half_product
    ld r2, Z+                           /* s = b.0 to b.7 */
    ld r3, Z+
    ld r4, Z+
    ld r5, Z+
    ld r6, Z+
    ld r7, Z+
    ld r8, Z+
    ld r9, Z+
    save r30, r31                       /* Z is needed for products */
    /* x = a.0. The window starts at r10. */
    ld r19, X+
    mul r19, r2                         /* x * s.0 */
    movw r10, r0
    mul r19, r4                         /* x * s.2 */
    movw r12, r0
    mul r19, r6                         /* x * s.4 */
    movw r14, r0
    mul r19, r8                         /* x * s.6 */
    movw r16, r0
    mul r19, r3                         /* x * s.1 */
    movw r20, r0
    mul r19, r5                         /* x * s.3 */
    movw r22, r0
    mul r19, r7                         /* x * s.5 */
    movw r30, r0
    mul r19, r9                         /* x * s.7 */
    add r11, r20                        /* window += the odd products */
    adc r12, r21
    adc r13, r22
    adc r14, r23
    adc r15, r30
    adc r16, r31
    adc r17, r0
    adc r1, r25
    mov r18, r1                         /* the window's new top byte */
    std Y+0, r10
    /* x = a.1. The window starts at r11. */
    ld r19, X+
    mul r19, r3                         /* x * s.1 */
    movw r20, r0
    mul r19, r5                         /* x * s.3 */
    movw r22, r0
    mul r19, r7                         /* x * s.5 */
    movw r30, r0
    mul r19, r9                         /* x * s.7 */
    add r12, r20                        /* window += the odd products */
    adc r13, r21
    adc r14, r22
    adc r15, r23
    adc r16, r30
    adc r17, r31
    adc r18, r0
    adc r1, r25
    mov r10, r1                         /* the window's new top byte */
    mul r19, r2                         /* x * s.0 */
    movw r20, r0
    mul r19, r4                         /* x * s.2 */
    movw r22, r0
    mul r19, r6                         /* x * s.4 */
    movw r30, r0
    mul r19, r8                         /* x * s.6 */
    add r11, r20                        /* window += the even products */
    adc r12, r21
    adc r13, r22
    adc r14, r23
    adc r15, r30
    adc r16, r31
    adc r17, r0
    adc r18, r1
    adc r10, r25
    std Y+1, r11
    /* x = a.2. The window starts at r12. */
    ld r19, X+
    mul r19, r3                         /* x * s.1 */
    movw r20, r0
    mul r19, r5                         /* x * s.3 */
    movw r22, r0
    mul r19, r7                         /* x * s.5 */
    movw r30, r0
    mul r19, r9                         /* x * s.7 */
    add r13, r20                        /* window += the odd products */
    adc r14, r21
    adc r15, r22
    adc r16, r23
    adc r17, r30
    adc r18, r31
    adc r10, r0
    adc r1, r25
    mov r11, r1                         /* the window's new top byte */
    mul r19, r2                         /* x * s.0 */
    movw r20, r0
    mul r19, r4                         /* x * s.2 */
    movw r22, r0
    mul r19, r6                         /* x * s.4 */
    movw r30, r0
    mul r19, r8                         /* x * s.6 */
    add r12, r20                        /* window += the even products */
    adc r13, r21
    adc r14, r22
    adc r15, r23
    adc r16, r30
    adc r17, r31
    adc r18, r0
    adc r10, r1
    adc r11, r25
    std Y+2, r12
    /* x = a.3. The window starts at r13. */
    ld r19, X+
    mul r19, r3                         /* x * s.1 */
    movw r20, r0
    mul r19, r5                         /* x * s.3 */
    movw r22, r0
    mul r19, r7                         /* x * s.5 */
    movw r30, r0
    mul r19, r9                         /* x * s.7 */
    add r14, r20                        /* window += the odd products */
    adc r15, r21
    adc r16, r22
    adc r17, r23
    adc r18, r30
    adc r10, r31
    adc r11, r0
    adc r1, r25
    mov r12, r1                         /* the window's new top byte */
    mul r19, r2                         /* x * s.0 */
    movw r20, r0
    mul r19, r4                         /* x * s.2 */
    movw r22, r0
    mul r19, r6                         /* x * s.4 */
    movw r30, r0
    mul r19, r8                         /* x * s.6 */
    add r13, r20                        /* window += the even products */
    adc r14, r21
    adc r15, r22
    adc r16, r23
    adc r17, r30
    adc r18, r31
    adc r10, r0
    adc r11, r1
    adc r12, r25
    std Y+3, r13
    /* x = a.4. The window starts at r14. */
    ld r19, X+
    mul r19, r3                         /* x * s.1 */
    movw r20, r0
    mul r19, r5                         /* x * s.3 */
    movw r22, r0
    mul r19, r7                         /* x * s.5 */
    movw r30, r0
    mul r19, r9                         /* x * s.7 */
    add r15, r20                        /* window += the odd products */
    adc r16, r21
    adc r17, r22
    adc r18, r23
    adc r10, r30
    adc r11, r31
    adc r12, r0
    adc r1, r25
    mov r13, r1                         /* the window's new top byte */
    mul r19, r2                         /* x * s.0 */
    movw r20, r0
    mul r19, r4                         /* x * s.2 */
    movw r22, r0
    mul r19, r6                         /* x * s.4 */
    movw r30, r0
    mul r19, r8                         /* x * s.6 */
    add r14, r20                        /* window += the even products */
    adc r15, r21
    adc r16, r22
    adc r17, r23
    adc r18, r30
    adc r10, r31
    adc r11, r0
    adc r12, r1
    adc r13, r25
    std Y+4, r14
    /* x = a.5. The window starts at r15. */
    ld r19, X+
    mul r19, r3                         /* x * s.1 */
    movw r20, r0
    mul r19, r5                         /* x * s.3 */
    movw r22, r0
    mul r19, r7                         /* x * s.5 */
    movw r30, r0
    mul r19, r9                         /* x * s.7 */
    add r16, r20                        /* window += the odd products */
    adc r17, r21
    adc r18, r22
    adc r10, r23
    adc r11, r30
    adc r12, r31
    adc r13, r0
    adc r1, r25
    mov r14, r1                         /* the window's new top byte */
    mul r19, r2                         /* x * s.0 */
    movw r20, r0
    mul r19, r4                         /* x * s.2 */
    movw r22, r0
    mul r19, r6                         /* x * s.4 */
    movw r30, r0
    mul r19, r8                         /* x * s.6 */
    add r15, r20                        /* window += the even products */
    adc r16, r21
    adc r17, r22
    adc r18, r23
    adc r10, r30
    adc r11, r31
    adc r12, r0
    adc r13, r1
    adc r14, r25
    std Y+5, r15
    /* x = a.6. The window starts at r16. */
    ld r19, X+
    mul r19, r3                         /* x * s.1 */
    movw r20, r0
    mul r19, r5                         /* x * s.3 */
    movw r22, r0
    mul r19, r7                         /* x * s.5 */
    movw r30, r0
    mul r19, r9                         /* x * s.7 */
    add r17, r20                        /* window += the odd products */
    adc r18, r21
    adc r10, r22
    adc r11, r23
    adc r12, r30
    adc r13, r31
    adc r14, r0
    adc r1, r25
    mov r15, r1                         /* the window's new top byte */
    mul r19, r2                         /* x * s.0 */
    movw r20, r0
    mul r19, r4                         /* x * s.2 */
    movw r22, r0
    mul r19, r6                         /* x * s.4 */
    movw r30, r0
    mul r19, r8                         /* x * s.6 */
    add r16, r20                        /* window += the even products */
    adc r17, r21
    adc r18, r22
    adc r10, r23
    adc r11, r30
    adc r12, r31
    adc r13, r0
    adc r14, r1
    adc r15, r25
    std Y+6, r16
    /* x = a.7. The window starts at r17. */
    ld r19, X+
    mul r19, r3                         /* x * s.1 */
    movw r20, r0
    mul r19, r5                         /* x * s.3 */
    movw r22, r0
    mul r19, r7                         /* x * s.5 */
    movw r30, r0
    mul r19, r9                         /* x * s.7 */
    add r18, r20                        /* window += the odd products */
    adc r10, r21
    adc r11, r22
    adc r12, r23
    adc r13, r30
    adc r14, r31
    adc r15, r0
    adc r1, r25
    mov r16, r1                         /* the window's new top byte */
    mul r19, r2                         /* x * s.0 */
    movw r20, r0
    mul r19, r4                         /* x * s.2 */
    movw r22, r0
    mul r19, r6                         /* x * s.4 */
    movw r30, r0
    mul r19, r8                         /* x * s.6 */
    add r17, r20                        /* window += the even products */
    adc r18, r21
    adc r10, r22
    adc r11, r23
    adc r12, r30
    adc r13, r31
    adc r14, r0
    adc r15, r1
    adc r16, r25
    std Y+7, r17
    /* x = a.8. The window starts at r18. */
    ld r19, X+
    mul r19, r3                         /* x * s.1 */
    movw r20, r0
    mul r19, r5                         /* x * s.3 */
    movw r22, r0
    mul r19, r7                         /* x * s.5 */
    movw r30, r0
    mul r19, r9                         /* x * s.7 */
    add r10, r20                        /* window += the odd products */
    adc r11, r21
    adc r12, r22
    adc r13, r23
    adc r14, r30
    adc r15, r31
    adc r16, r0
    adc r1, r25
    mov r17, r1                         /* the window's new top byte */
    mul r19, r2                         /* x * s.0 */
    movw r20, r0
    mul r19, r4                         /* x * s.2 */
    movw r22, r0
    mul r19, r6                         /* x * s.4 */
    movw r30, r0
    mul r19, r8                         /* x * s.6 */
    add r18, r20                        /* window += the even products */
    adc r10, r21
    adc r11, r22
    adc r12, r23
    adc r13, r30
    adc r14, r31
    adc r15, r0
    adc r16, r1
    adc r17, r25
    std Y+8, r18
    /* x = a.9. The window starts at r10. */
    ld r19, X+
    mul r19, r3                         /* x * s.1 */
    movw r20, r0
    mul r19, r5                         /* x * s.3 */
    movw r22, r0
    mul r19, r7                         /* x * s.5 */
    movw r30, r0
    mul r19, r9                         /* x * s.7 */
    add r11, r20                        /* window += the odd products */
    adc r12, r21
    adc r13, r22
    adc r14, r23
    adc r15, r30
    adc r16, r31
    adc r17, r0
    adc r1, r25
    mov r18, r1                         /* the window's new top byte */
    mul r19, r2                         /* x * s.0 */
    movw r20, r0
    mul r19, r4                         /* x * s.2 */
    movw r22, r0
    mul r19, r6                         /* x * s.4 */
    movw r30, r0
    mul r19, r8                         /* x * s.6 */
    add r10, r20                        /* window += the even products */
    adc r11, r21
    adc r12, r22
    adc r13, r23
    adc r14, r30
    adc r15, r31
    adc r16, r0
    adc r17, r1
    adc r18, r25
    std Y+9, r10
    /* x = a.10. The window starts at r11. */
    ld r19, X+
    mul r19, r3                         /* x * s.1 */
    movw r20, r0
    mul r19, r5                         /* x * s.3 */
    movw r22, r0
    mul r19, r7                         /* x * s.5 */
    movw r30, r0
    mul r19, r9                         /* x * s.7 */
    add r12, r20                        /* window += the odd products */
    adc r13, r21
    adc r14, r22
    adc r15, r23
    adc r16, r30
    adc r17, r31
    adc r18, r0
    adc r1, r25
    mov r10, r1                         /* the window's new top byte */
    mul r19, r2                         /* x * s.0 */
    movw r20, r0
    mul r19, r4                         /* x * s.2 */
    movw r22, r0
    mul r19, r6                         /* x * s.4 */
    movw r30, r0
    mul r19, r8                         /* x * s.6 */
    add r11, r20                        /* window += the even products */
    adc r12, r21
    adc r13, r22
    adc r14, r23
    adc r15, r30
    adc r16, r31
    adc r17, r0
    adc r18, r1
    adc r10, r25
    std Y+10, r11
    /* x = a.11. The window starts at r12. */
    ld r19, X+
    mul r19, r3                         /* x * s.1 */
    movw r20, r0
    mul r19, r5                         /* x * s.3 */
    movw r22, r0
    mul r19, r7                         /* x * s.5 */
    movw r30, r0
    mul r19, r9                         /* x * s.7 */
    add r13, r20                        /* window += the odd products */
    adc r14, r21
    adc r15, r22
    adc r16, r23
    adc r17, r30
    adc r18, r31
    adc r10, r0
    adc r1, r25
    mov r11, r1                         /* the window's new top byte */
    mul r19, r2                         /* x * s.0 */
    movw r20, r0
    mul r19, r4                         /* x * s.2 */
    movw r22, r0
    mul r19, r6                         /* x * s.4 */
    movw r30, r0
    mul r19, r8                         /* x * s.6 */
    add r12, r20                        /* window += the even products */
    adc r13, r21
    adc r14, r22
    adc r15, r23
    adc r16, r30
    adc r17, r31
    adc r18, r0
    adc r10, r1
    adc r11, r25
    std Y+11, r12
    /* x = a.12. The window starts at r13. */
    ld r19, X+
    mul r19, r3                         /* x * s.1 */
    movw r20, r0
    mul r19, r5                         /* x * s.3 */
    movw r22, r0
    mul r19, r7                         /* x * s.5 */
    movw r30, r0
    mul r19, r9                         /* x * s.7 */
    add r14, r20                        /* window += the odd products */
    adc r15, r21
    adc r16, r22
    adc r17, r23
    adc r18, r30
    adc r10, r31
    adc r11, r0
    adc r1, r25
    mov r12, r1                         /* the window's new top byte */
    mul r19, r2                         /* x * s.0 */
    movw r20, r0
    mul r19, r4                         /* x * s.2 */
    movw r22, r0
    mul r19, r6                         /* x * s.4 */
    movw r30, r0
    mul r19, r8                         /* x * s.6 */
    add r13, r20                        /* window += the even products */
    adc r14, r21
    adc r15, r22
    adc r16, r23
    adc r17, r30
    adc r18, r31
    adc r10, r0
    adc r11, r1
    adc r12, r25
    std Y+12, r13
    /* x = a.13. The window starts at r14. */
    ld r19, X+
    mul r19, r3                         /* x * s.1 */
    movw r20, r0
    mul r19, r5                         /* x * s.3 */
    movw r22, r0
    mul r19, r7                         /* x * s.5 */
    movw r30, r0
    mul r19, r9                         /* x * s.7 */
    add r15, r20                        /* window += the odd products */
    adc r16, r21
    adc r17, r22
    adc r18, r23
    adc r10, r30
    adc r11, r31
    adc r12, r0
    adc r1, r25
    mov r13, r1                         /* the window's new top byte */
    mul r19, r2                         /* x * s.0 */
    movw r20, r0
    mul r19, r4                         /* x * s.2 */
    movw r22, r0
    mul r19, r6                         /* x * s.4 */
    movw r30, r0
    mul r19, r8                         /* x * s.6 */
    add r14, r20                        /* window += the even products */
    adc r15, r21
    adc r16, r22
    adc r17, r23
    adc r18, r30
    adc r10, r31
    adc r11, r0
    adc r12, r1
    adc r13, r25
    std Y+13, r14
    /* x = a.14. The window starts at r15. */
    ld r19, X+
    mul r19, r3                         /* x * s.1 */
    movw r20, r0
    mul r19, r5                         /* x * s.3 */
    movw r22, r0
    mul r19, r7                         /* x * s.5 */
    movw r30, r0
    mul r19, r9                         /* x * s.7 */
    add r16, r20                        /* window += the odd products */
    adc r17, r21
    adc r18, r22
    adc r10, r23
    adc r11, r30
    adc r12, r31
    adc r13, r0
    adc r1, r25
    mov r14, r1                         /* the window's new top byte */
    mul r19, r2                         /* x * s.0 */
    movw r20, r0
    mul r19, r4                         /* x * s.2 */
    movw r22, r0
    mul r19, r6                         /* x * s.4 */
    movw r30, r0
    mul r19, r8                         /* x * s.6 */
    add r15, r20                        /* window += the even products */
    adc r16, r21
    adc r17, r22
    adc r18, r23
    adc r10, r30
    adc r11, r31
    adc r12, r0
    adc r13, r1
    adc r14, r25
    std Y+14, r15
    /* x = a.15. The window starts at r16. */
    ld r19, X+
    mul r19, r3                         /* x * s.1 */
    movw r20, r0
    mul r19, r5                         /* x * s.3 */
    movw r22, r0
    mul r19, r7                         /* x * s.5 */
    movw r30, r0
    mul r19, r9                         /* x * s.7 */
    add r17, r20                        /* window += the odd products */
    adc r18, r21
    adc r10, r22
    adc r11, r23
    adc r12, r30
    adc r13, r31
    adc r14, r0
    adc r1, r25
    mov r15, r1                         /* the window's new top byte */
    mul r19, r2                         /* x * s.0 */
    movw r20, r0
    mul r19, r4                         /* x * s.2 */
    movw r22, r0
    mul r19, r6                         /* x * s.4 */
    movw r30, r0
    mul r19, r8                         /* x * s.6 */
    add r16, r20                        /* window += the even products */
    adc r17, r21
    adc r18, r22
    adc r10, r23
    adc r11, r30
    adc r12, r31
    adc r13, r0
    adc r14, r1
    adc r15, r25
    std Y+15, r16
    std Y+16, r17                       /* the rest of the window */
    std Y+17, r18
    std Y+18, r10
    std Y+19, r11
    std Y+20, r12
    std Y+21, r13
    std Y+22, r14
    std Y+23, r15
    restore r30, r31
    ld r2, Z+                           /* s = b.8 to b.15 */
    ld r3, Z+
    ld r4, Z+
    ld r5, Z+
    ld r6, Z+
    ld r7, Z+
    ld r8, Z+
    ld r9, Z+
    sbiw r26, 16                        /* back to a.0 */
    /* x = a.0. The window starts at r10. */
    ld r19, X+
    mul r19, r2                         /* x * s.0 */
    movw r10, r0
    mul r19, r4                         /* x * s.2 */
    movw r12, r0
    mul r19, r6                         /* x * s.4 */
    movw r14, r0
    mul r19, r8                         /* x * s.6 */
    movw r16, r0
    mul r19, r3                         /* x * s.1 */
    movw r20, r0
    mul r19, r5                         /* x * s.3 */
    movw r22, r0
    mul r19, r7                         /* x * s.5 */
    movw r30, r0
    mul r19, r9                         /* x * s.7 */
    ldd r18, Y+8                        /* what the first strip left here */
    add r10, r18
    adc r11, r20                        /* window += the odd products */
    adc r12, r21
    adc r13, r22
    adc r14, r23
    adc r15, r30
    adc r16, r31
    adc r17, r0
    adc r1, r25
    mov r18, r1                         /* the window's new top byte */
    std Y+8, r10
    /* x = a.1. The window starts at r11. */
    ld r19, X+
    mul r19, r3                         /* x * s.1 */
    movw r20, r0
    mul r19, r5                         /* x * s.3 */
    movw r22, r0
    mul r19, r7                         /* x * s.5 */
    movw r30, r0
    mul r19, r9                         /* x * s.7 */
    ldd r10, Y+9                        /* what the first strip left here */
    add r11, r10
    adc r12, r20                        /* window += the odd products */
    adc r13, r21
    adc r14, r22
    adc r15, r23
    adc r16, r30
    adc r17, r31
    adc r18, r0
    adc r1, r25
    mov r10, r1                         /* the window's new top byte */
    mul r19, r2                         /* x * s.0 */
    movw r20, r0
    mul r19, r4                         /* x * s.2 */
    movw r22, r0
    mul r19, r6                         /* x * s.4 */
    movw r30, r0
    mul r19, r8                         /* x * s.6 */
    add r11, r20                        /* window += the even products */
    adc r12, r21
    adc r13, r22
    adc r14, r23
    adc r15, r30
    adc r16, r31
    adc r17, r0
    adc r18, r1
    adc r10, r25
    std Y+9, r11
    /* x = a.2. The window starts at r12. */
    ld r19, X+
    mul r19, r3                         /* x * s.1 */
    movw r20, r0
    mul r19, r5                         /* x * s.3 */
    movw r22, r0
    mul r19, r7                         /* x * s.5 */
    movw r30, r0
    mul r19, r9                         /* x * s.7 */
    ldd r11, Y+10                       /* what the first strip left here */
    add r12, r11
    adc r13, r20                        /* window += the odd products */
    adc r14, r21
    adc r15, r22
    adc r16, r23
    adc r17, r30
    adc r18, r31
    adc r10, r0
    adc r1, r25
    mov r11, r1                         /* the window's new top byte */
    mul r19, r2                         /* x * s.0 */
    movw r20, r0
    mul r19, r4                         /* x * s.2 */
    movw r22, r0
    mul r19, r6                         /* x * s.4 */
    movw r30, r0
    mul r19, r8                         /* x * s.6 */
    add r12, r20                        /* window += the even products */
    adc r13, r21
    adc r14, r22
    adc r15, r23
    adc r16, r30
    adc r17, r31
    adc r18, r0
    adc r10, r1
    adc r11, r25
    std Y+10, r12
    /* x = a.3. The window starts at r13. */
    ld r19, X+
    mul r19, r3                         /* x * s.1 */
    movw r20, r0
    mul r19, r5                         /* x * s.3 */
    movw r22, r0
    mul r19, r7                         /* x * s.5 */
    movw r30, r0
    mul r19, r9                         /* x * s.7 */
    ldd r12, Y+11                       /* what the first strip left here */
    add r13, r12
    adc r14, r20                        /* window += the odd products */
    adc r15, r21
    adc r16, r22
    adc r17, r23
    adc r18, r30
    adc r10, r31
    adc r11, r0
    adc r1, r25
    mov r12, r1                         /* the window's new top byte */
    mul r19, r2                         /* x * s.0 */
    movw r20, r0
    mul r19, r4                         /* x * s.2 */
    movw r22, r0
    mul r19, r6                         /* x * s.4 */
    movw r30, r0
    mul r19, r8                         /* x * s.6 */
    add r13, r20                        /* window += the even products */
    adc r14, r21
    adc r15, r22
    adc r16, r23
    adc r17, r30
    adc r18, r31
    adc r10, r0
    adc r11, r1
    adc r12, r25
    std Y+11, r13
    /* x = a.4. The window starts at r14. */
    ld r19, X+
    mul r19, r3                         /* x * s.1 */
    movw r20, r0
    mul r19, r5                         /* x * s.3 */
    movw r22, r0
    mul r19, r7                         /* x * s.5 */
    movw r30, r0
    mul r19, r9                         /* x * s.7 */
    ldd r13, Y+12                       /* what the first strip left here */
    add r14, r13
    adc r15, r20                        /* window += the odd products */
    adc r16, r21
    adc r17, r22
    adc r18, r23
    adc r10, r30
    adc r11, r31
    adc r12, r0
    adc r1, r25
    mov r13, r1                         /* the window's new top byte */
    mul r19, r2                         /* x * s.0 */
    movw r20, r0
    mul r19, r4                         /* x * s.2 */
    movw r22, r0
    mul r19, r6                         /* x * s.4 */
    movw r30, r0
    mul r19, r8                         /* x * s.6 */
    add r14, r20                        /* window += the even products */
    adc r15, r21
    adc r16, r22
    adc r17, r23
    adc r18, r30
    adc r10, r31
    adc r11, r0
    adc r12, r1
    adc r13, r25
    std Y+12, r14
    /* x = a.5. The window starts at r15. */
    ld r19, X+
    mul r19, r3                         /* x * s.1 */
    movw r20, r0
    mul r19, r5                         /* x * s.3 */
    movw r22, r0
    mul r19, r7                         /* x * s.5 */
    movw r30, r0
    mul r19, r9                         /* x * s.7 */
    ldd r14, Y+13                       /* what the first strip left here */
    add r15, r14
    adc r16, r20                        /* window += the odd products */
    adc r17, r21
    adc r18, r22
    adc r10, r23
    adc r11, r30
    adc r12, r31
    adc r13, r0
    adc r1, r25
    mov r14, r1                         /* the window's new top byte */
    mul r19, r2                         /* x * s.0 */
    movw r20, r0
    mul r19, r4                         /* x * s.2 */
    movw r22, r0
    mul r19, r6                         /* x * s.4 */
    movw r30, r0
    mul r19, r8                         /* x * s.6 */
    add r15, r20                        /* window += the even products */
    adc r16, r21
    adc r17, r22
    adc r18, r23
    adc r10, r30
    adc r11, r31
    adc r12, r0
    adc r13, r1
    adc r14, r25
    std Y+13, r15
    /* x = a.6. The window starts at r16. */
    ld r19, X+
    mul r19, r3                         /* x * s.1 */
    movw r20, r0
    mul r19, r5                         /* x * s.3 */
    movw r22, r0
    mul r19, r7                         /* x * s.5 */
    movw r30, r0
    mul r19, r9                         /* x * s.7 */
    ldd r15, Y+14                       /* what the first strip left here */
    add r16, r15
    adc r17, r20                        /* window += the odd products */
    adc r18, r21
    adc r10, r22
    adc r11, r23
    adc r12, r30
    adc r13, r31
    adc r14, r0
    adc r1, r25
    mov r15, r1                         /* the window's new top byte */
    mul r19, r2                         /* x * s.0 */
    movw r20, r0
    mul r19, r4                         /* x * s.2 */
    movw r22, r0
    mul r19, r6                         /* x * s.4 */
    movw r30, r0
    mul r19, r8                         /* x * s.6 */
    add r16, r20                        /* window += the even products */
    adc r17, r21
    adc r18, r22
    adc r10, r23
    adc r11, r30
    adc r12, r31
    adc r13, r0
    adc r14, r1
    adc r15, r25
    std Y+14, r16
    /* x = a.7. The window starts at r17. */
    ld r19, X+
    mul r19, r3                         /* x * s.1 */
    movw r20, r0
    mul r19, r5                         /* x * s.3 */
    movw r22, r0
    mul r19, r7                         /* x * s.5 */
    movw r30, r0
    mul r19, r9                         /* x * s.7 */
    ldd r16, Y+15                       /* what the first strip left here */
    add r17, r16
    adc r18, r20                        /* window += the odd products */
    adc r10, r21
    adc r11, r22
    adc r12, r23
    adc r13, r30
    adc r14, r31
    adc r15, r0
    adc r1, r25
    mov r16, r1                         /* the window's new top byte */
    mul r19, r2                         /* x * s.0 */
    movw r20, r0
    mul r19, r4                         /* x * s.2 */
    movw r22, r0
    mul r19, r6                         /* x * s.4 */
    movw r30, r0
    mul r19, r8                         /* x * s.6 */
    add r17, r20                        /* window += the even products */
    adc r18, r21
    adc r10, r22
    adc r11, r23
    adc r12, r30
    adc r13, r31
    adc r14, r0
    adc r15, r1
    adc r16, r25
    std Y+15, r17
    /* x = a.8. The window starts at r18. */
    ld r19, X+
    mul r19, r3                         /* x * s.1 */
    movw r20, r0
    mul r19, r5                         /* x * s.3 */
    movw r22, r0
    mul r19, r7                         /* x * s.5 */
    movw r30, r0
    mul r19, r9                         /* x * s.7 */
    ldd r17, Y+16                       /* what the first strip left here */
    add r18, r17
    adc r10, r20                        /* window += the odd products */
    adc r11, r21
    adc r12, r22
    adc r13, r23
    adc r14, r30
    adc r15, r31
    adc r16, r0
    adc r1, r25
    mov r17, r1                         /* the window's new top byte */
    mul r19, r2                         /* x * s.0 */
    movw r20, r0
    mul r19, r4                         /* x * s.2 */
    movw r22, r0
    mul r19, r6                         /* x * s.4 */
    movw r30, r0
    mul r19, r8                         /* x * s.6 */
    add r18, r20                        /* window += the even products */
    adc r10, r21
    adc r11, r22
    adc r12, r23
    adc r13, r30
    adc r14, r31
    adc r15, r0
    adc r16, r1
    adc r17, r25
    std Y+16, r18
    /* x = a.9. The window starts at r10. */
    ld r19, X+
    mul r19, r3                         /* x * s.1 */
    movw r20, r0
    mul r19, r5                         /* x * s.3 */
    movw r22, r0
    mul r19, r7                         /* x * s.5 */
    movw r30, r0
    mul r19, r9                         /* x * s.7 */
    ldd r18, Y+17                       /* what the first strip left here */
    add r10, r18
    adc r11, r20                        /* window += the odd products */
    adc r12, r21
    adc r13, r22
    adc r14, r23
    adc r15, r30
    adc r16, r31
    adc r17, r0
    adc r1, r25
    mov r18, r1                         /* the window's new top byte */
    mul r19, r2                         /* x * s.0 */
    movw r20, r0
    mul r19, r4                         /* x * s.2 */
    movw r22, r0
    mul r19, r6                         /* x * s.4 */
    movw r30, r0
    mul r19, r8                         /* x * s.6 */
    add r10, r20                        /* window += the even products */
    adc r11, r21
    adc r12, r22
    adc r13, r23
    adc r14, r30
    adc r15, r31
    adc r16, r0
    adc r17, r1
    adc r18, r25
    std Y+17, r10
    /* x = a.10. The window starts at r11. */
    ld r19, X+
    mul r19, r3                         /* x * s.1 */
    movw r20, r0
    mul r19, r5                         /* x * s.3 */
    movw r22, r0
    mul r19, r7                         /* x * s.5 */
    movw r30, r0
    mul r19, r9                         /* x * s.7 */
    ldd r10, Y+18                       /* what the first strip left here */
    add r11, r10
    adc r12, r20                        /* window += the odd products */
    adc r13, r21
    adc r14, r22
    adc r15, r23
    adc r16, r30
    adc r17, r31
    adc r18, r0
    adc r1, r25
    mov r10, r1                         /* the window's new top byte */
    mul r19, r2                         /* x * s.0 */
    movw r20, r0
    mul r19, r4                         /* x * s.2 */
    movw r22, r0
    mul r19, r6                         /* x * s.4 */
    movw r30, r0
    mul r19, r8                         /* x * s.6 */
    add r11, r20                        /* window += the even products */
    adc r12, r21
    adc r13, r22
    adc r14, r23
    adc r15, r30
    adc r16, r31
    adc r17, r0
    adc r18, r1
    adc r10, r25
    std Y+18, r11
    /* x = a.11. The window starts at r12. */
    ld r19, X+
    mul r19, r3                         /* x * s.1 */
    movw r20, r0
    mul r19, r5                         /* x * s.3 */
    movw r22, r0
    mul r19, r7                         /* x * s.5 */
    movw r30, r0
    mul r19, r9                         /* x * s.7 */
    ldd r11, Y+19                       /* what the first strip left here */
    add r12, r11
    adc r13, r20                        /* window += the odd products */
    adc r14, r21
    adc r15, r22
    adc r16, r23
    adc r17, r30
    adc r18, r31
    adc r10, r0
    adc r1, r25
    mov r11, r1                         /* the window's new top byte */
    mul r19, r2                         /* x * s.0 */
    movw r20, r0
    mul r19, r4                         /* x * s.2 */
    movw r22, r0
    mul r19, r6                         /* x * s.4 */
    movw r30, r0
    mul r19, r8                         /* x * s.6 */
    add r12, r20                        /* window += the even products */
    adc r13, r21
    adc r14, r22
    adc r15, r23
    adc r16, r30
    adc r17, r31
    adc r18, r0
    adc r10, r1
    adc r11, r25
    std Y+19, r12
    /* x = a.12. The window starts at r13. */
    ld r19, X+
    mul r19, r3                         /* x * s.1 */
    movw r20, r0
    mul r19, r5                         /* x * s.3 */
    movw r22, r0
    mul r19, r7                         /* x * s.5 */
    movw r30, r0
    mul r19, r9                         /* x * s.7 */
    ldd r12, Y+20                       /* what the first strip left here */
    add r13, r12
    adc r14, r20                        /* window += the odd products */
    adc r15, r21
    adc r16, r22
    adc r17, r23
    adc r18, r30
    adc r10, r31
    adc r11, r0
    adc r1, r25
    mov r12, r1                         /* the window's new top byte */
    mul r19, r2                         /* x * s.0 */
    movw r20, r0
    mul r19, r4                         /* x * s.2 */
    movw r22, r0
    mul r19, r6                         /* x * s.4 */
    movw r30, r0
    mul r19, r8                         /* x * s.6 */
    add r13, r20                        /* window += the even products */
    adc r14, r21
    adc r15, r22
    adc r16, r23
    adc r17, r30
    adc r18, r31
    adc r10, r0
    adc r11, r1
    adc r12, r25
    std Y+20, r13
    /* x = a.13. The window starts at r14. */
    ld r19, X+
    mul r19, r3                         /* x * s.1 */
    movw r20, r0
    mul r19, r5                         /* x * s.3 */
    movw r22, r0
    mul r19, r7                         /* x * s.5 */
    movw r30, r0
    mul r19, r9                         /* x * s.7 */
    ldd r13, Y+21                       /* what the first strip left here */
    add r14, r13
    adc r15, r20                        /* window += the odd products */
    adc r16, r21
    adc r17, r22
    adc r18, r23
    adc r10, r30
    adc r11, r31
    adc r12, r0
    adc r1, r25
    mov r13, r1                         /* the window's new top byte */
    mul r19, r2                         /* x * s.0 */
    movw r20, r0
    mul r19, r4                         /* x * s.2 */
    movw r22, r0
    mul r19, r6                         /* x * s.4 */
    movw r30, r0
    mul r19, r8                         /* x * s.6 */
    add r14, r20                        /* window += the even products */
    adc r15, r21
    adc r16, r22
    adc r17, r23
    adc r18, r30
    adc r10, r31
    adc r11, r0
    adc r12, r1
    adc r13, r25
    std Y+21, r14
    /* x = a.14. The window starts at r15. */
    ld r19, X+
    mul r19, r3                         /* x * s.1 */
    movw r20, r0
    mul r19, r5                         /* x * s.3 */
    movw r22, r0
    mul r19, r7                         /* x * s.5 */
    movw r30, r0
    mul r19, r9                         /* x * s.7 */
    ldd r14, Y+22                       /* what the first strip left here */
    add r15, r14
    adc r16, r20                        /* window += the odd products */
    adc r17, r21
    adc r18, r22
    adc r10, r23
    adc r11, r30
    adc r12, r31
    adc r13, r0
    adc r1, r25
    mov r14, r1                         /* the window's new top byte */
    mul r19, r2                         /* x * s.0 */
    movw r20, r0
    mul r19, r4                         /* x * s.2 */
    movw r22, r0
    mul r19, r6                         /* x * s.4 */
    movw r30, r0
    mul r19, r8                         /* x * s.6 */
    add r15, r20                        /* window += the even products */
    adc r16, r21
    adc r17, r22
    adc r18, r23
    adc r10, r30
    adc r11, r31
    adc r12, r0
    adc r13, r1
    adc r14, r25
    std Y+22, r15
    /* x = a.15. The window starts at r16. */
    ld r19, X+
    mul r19, r3                         /* x * s.1 */
    movw r20, r0
    mul r19, r5                         /* x * s.3 */
    movw r22, r0
    mul r19, r7                         /* x * s.5 */
    movw r30, r0
    mul r19, r9                         /* x * s.7 */
    ldd r15, Y+23                       /* what the first strip left here */
    add r16, r15
    adc r17, r20                        /* window += the odd products */
    adc r18, r21
    adc r10, r22
    adc r11, r23
    adc r12, r30
    adc r13, r31
    adc r14, r0
    adc r1, r25
    mov r15, r1                         /* the window's new top byte */
    mul r19, r2                         /* x * s.0 */
    movw r20, r0
    mul r19, r4                         /* x * s.2 */
    movw r22, r0
    mul r19, r6                         /* x * s.4 */
    movw r30, r0
    mul r19, r8                         /* x * s.6 */
    add r16, r20                        /* window += the even products */
    adc r17, r21
    adc r18, r22
    adc r10, r23
    adc r11, r30
    adc r12, r31
    adc r13, r0
    adc r14, r1
    adc r15, r25
    std Y+23, r16
    std Y+24, r17                       /* the rest of the window */
    std Y+25, r18
    std Y+26, r10
    std Y+27, r11
    std Y+28, r12
    std Y+29, r13
    std Y+30, r14
    std Y+31, r15
    adiw r28, 32
    ret
end pqm_field_half_product

/* A square by columns. It sums the products of different bytes, once each. Every two columns are
 * then doubled, and take one byte's square. That step's carry is at most 2, and no square has a
 * low byte above 249, so the carry joins the next square with no overflow.
 * In:        r2-r17 = a; Y = room for 32 bytes; r25 = 0.
 * Out:       a^2 is in that room, and Y is past it.
 * Holds:     r18-r21 = the sum, whose two pairs take turns to be the lower;
 *            r22 = the carry;
 *            r24 = 0.
 * Writes:    r0-r1, r18-r22, r24, r28-r29.
 * Stack:     at most 2 bytes. */
function pqm_field_half_square
    clr r24
    clr r22
    movw r18, r24
    /* Columns 0 and 1, in r19:r18. */
    movw r20, r24
    mul r2, r3                          /* a.0 * a.1 */
    add r19, r0
    adc r20, r1
    adc r21, r25
    mul r2, r2                          /* a.0^2, and the last carry */
    add r0, r22
    clr r22
    add r18, r18                        /* double the two columns */
    adc r19, r19
    adc r22, r25
    add r18, r0                         /* add the square */
    adc r19, r1
    adc r22, r25
    st Y+, r18
    st Y+, r19
    /* Columns 2 and 3, in r21:r20. */
    movw r18, r24
    mul r2, r4                          /* a.0 * a.2 */
    add r20, r0
    adc r21, r1
    adc r18, r25
    mul r2, r5                          /* a.0 * a.3 */
    add r21, r0
    adc r18, r1
    adc r19, r25
    mul r3, r4                          /* a.1 * a.2 */
    add r21, r0
    adc r18, r1
    adc r19, r25
    mul r3, r3                          /* a.1^2, and the last carry */
    add r0, r22
    clr r22
    add r20, r20                        /* double the two columns */
    adc r21, r21
    adc r22, r25
    add r20, r0                         /* add the square */
    adc r21, r1
    adc r22, r25
    st Y+, r20
    st Y+, r21
    /* Columns 4 and 5, in r19:r18. */
    movw r20, r24
    mul r2, r6                          /* a.0 * a.4 */
    add r18, r0
    adc r19, r1
    adc r20, r25
    mul r3, r5                          /* a.1 * a.3 */
    add r18, r0
    adc r19, r1
    adc r20, r25
    mul r2, r7                          /* a.0 * a.5 */
    add r19, r0
    adc r20, r1
    adc r21, r25
    mul r3, r6                          /* a.1 * a.4 */
    add r19, r0
    adc r20, r1
    adc r21, r25
    mul r4, r5                          /* a.2 * a.3 */
    add r19, r0
    adc r20, r1
    adc r21, r25
    mul r4, r4                          /* a.2^2, and the last carry */
    add r0, r22
    clr r22
    add r18, r18                        /* double the two columns */
    adc r19, r19
    adc r22, r25
    add r18, r0                         /* add the square */
    adc r19, r1
    adc r22, r25
    st Y+, r18
    st Y+, r19
    /* Columns 6 and 7, in r21:r20. */
    movw r18, r24
    mul r2, r8                          /* a.0 * a.6 */
    add r20, r0
    adc r21, r1
    adc r18, r25
    mul r3, r7                          /* a.1 * a.5 */
    add r20, r0
    adc r21, r1
    adc r18, r25
    mul r4, r6                          /* a.2 * a.4 */
    add r20, r0
    adc r21, r1
    adc r18, r25
    mul r2, r9                          /* a.0 * a.7 */
    add r21, r0
    adc r18, r1
    adc r19, r25
    mul r3, r8                          /* a.1 * a.6 */
    add r21, r0
    adc r18, r1
    adc r19, r25
    mul r4, r7                          /* a.2 * a.5 */
    add r21, r0
    adc r18, r1
    adc r19, r25
    mul r5, r6                          /* a.3 * a.4 */
    add r21, r0
    adc r18, r1
    adc r19, r25
    mul r5, r5                          /* a.3^2, and the last carry */
    add r0, r22
    clr r22
    add r20, r20                        /* double the two columns */
    adc r21, r21
    adc r22, r25
    add r20, r0                         /* add the square */
    adc r21, r1
    adc r22, r25
    st Y+, r20
    st Y+, r21
    /* Columns 8 and 9, in r19:r18. */
    movw r20, r24
    mul r2, r10                         /* a.0 * a.8 */
    add r18, r0
    adc r19, r1
    adc r20, r25
    mul r3, r9                          /* a.1 * a.7 */
    add r18, r0
    adc r19, r1
    adc r20, r25
    mul r4, r8                          /* a.2 * a.6 */
    add r18, r0
    adc r19, r1
    adc r20, r25
    mul r5, r7                          /* a.3 * a.5 */
    add r18, r0
    adc r19, r1
    adc r20, r25
    mul r2, r11                         /* a.0 * a.9 */
    add r19, r0
    adc r20, r1
    adc r21, r25
    mul r3, r10                         /* a.1 * a.8 */
    add r19, r0
    adc r20, r1
    adc r21, r25
    mul r4, r9                          /* a.2 * a.7 */
    add r19, r0
    adc r20, r1
    adc r21, r25
    mul r5, r8                          /* a.3 * a.6 */
    add r19, r0
    adc r20, r1
    adc r21, r25
    mul r6, r7                          /* a.4 * a.5 */
    add r19, r0
    adc r20, r1
    adc r21, r25
    mul r6, r6                          /* a.4^2, and the last carry */
    add r0, r22
    clr r22
    add r18, r18                        /* double the two columns */
    adc r19, r19
    adc r22, r25
    add r18, r0                         /* add the square */
    adc r19, r1
    adc r22, r25
    st Y+, r18
    st Y+, r19
    /* Columns 10 and 11, in r21:r20. */
    movw r18, r24
    mul r2, r12                         /* a.0 * a.10 */
    add r20, r0
    adc r21, r1
    adc r18, r25
    mul r3, r11                         /* a.1 * a.9 */
    add r20, r0
    adc r21, r1
    adc r18, r25
    mul r4, r10                         /* a.2 * a.8 */
    add r20, r0
    adc r21, r1
    adc r18, r25
    mul r5, r9                          /* a.3 * a.7 */
    add r20, r0
    adc r21, r1
    adc r18, r25
    mul r6, r8                          /* a.4 * a.6 */
    add r20, r0
    adc r21, r1
    adc r18, r25
    mul r2, r13                         /* a.0 * a.11 */
    add r21, r0
    adc r18, r1
    adc r19, r25
    mul r3, r12                         /* a.1 * a.10 */
    add r21, r0
    adc r18, r1
    adc r19, r25
    mul r4, r11                         /* a.2 * a.9 */
    add r21, r0
    adc r18, r1
    adc r19, r25
    mul r5, r10                         /* a.3 * a.8 */
    add r21, r0
    adc r18, r1
    adc r19, r25
    mul r6, r9                          /* a.4 * a.7 */
    add r21, r0
    adc r18, r1
    adc r19, r25
    mul r7, r8                          /* a.5 * a.6 */
    add r21, r0
    adc r18, r1
    adc r19, r25
    mul r7, r7                          /* a.5^2, and the last carry */
    add r0, r22
    clr r22
    add r20, r20                        /* double the two columns */
    adc r21, r21
    adc r22, r25
    add r20, r0                         /* add the square */
    adc r21, r1
    adc r22, r25
    st Y+, r20
    st Y+, r21
    /* Columns 12 and 13, in r19:r18. */
    movw r20, r24
    mul r2, r14                         /* a.0 * a.12 */
    add r18, r0
    adc r19, r1
    adc r20, r25
    mul r3, r13                         /* a.1 * a.11 */
    add r18, r0
    adc r19, r1
    adc r20, r25
    mul r4, r12                         /* a.2 * a.10 */
    add r18, r0
    adc r19, r1
    adc r20, r25
    mul r5, r11                         /* a.3 * a.9 */
    add r18, r0
    adc r19, r1
    adc r20, r25
    mul r6, r10                         /* a.4 * a.8 */
    add r18, r0
    adc r19, r1
    adc r20, r25
    mul r7, r9                          /* a.5 * a.7 */
    add r18, r0
    adc r19, r1
    adc r20, r25
    mul r2, r15                         /* a.0 * a.13 */
    add r19, r0
    adc r20, r1
    adc r21, r25
    mul r3, r14                         /* a.1 * a.12 */
    add r19, r0
    adc r20, r1
    adc r21, r25
    mul r4, r13                         /* a.2 * a.11 */
    add r19, r0
    adc r20, r1
    adc r21, r25
    mul r5, r12                         /* a.3 * a.10 */
    add r19, r0
    adc r20, r1
    adc r21, r25
    mul r6, r11                         /* a.4 * a.9 */
    add r19, r0
    adc r20, r1
    adc r21, r25
    mul r7, r10                         /* a.5 * a.8 */
    add r19, r0
    adc r20, r1
    adc r21, r25
    mul r8, r9                          /* a.6 * a.7 */
    add r19, r0
    adc r20, r1
    adc r21, r25
    mul r8, r8                          /* a.6^2, and the last carry */
    add r0, r22
    clr r22
    add r18, r18                        /* double the two columns */
    adc r19, r19
    adc r22, r25
    add r18, r0                         /* add the square */
    adc r19, r1
    adc r22, r25
    st Y+, r18
    st Y+, r19
    /* Columns 14 and 15, in r21:r20. */
    movw r18, r24
    mul r2, r16                         /* a.0 * a.14 */
    add r20, r0
    adc r21, r1
    adc r18, r25
    mul r3, r15                         /* a.1 * a.13 */
    add r20, r0
    adc r21, r1
    adc r18, r25
    mul r4, r14                         /* a.2 * a.12 */
    add r20, r0
    adc r21, r1
    adc r18, r25
    mul r5, r13                         /* a.3 * a.11 */
    add r20, r0
    adc r21, r1
    adc r18, r25
    mul r6, r12                         /* a.4 * a.10 */
    add r20, r0
    adc r21, r1
    adc r18, r25
    mul r7, r11                         /* a.5 * a.9 */
    add r20, r0
    adc r21, r1
    adc r18, r25
    mul r8, r10                         /* a.6 * a.8 */
    add r20, r0
    adc r21, r1
    adc r18, r25
    mul r2, r17                         /* a.0 * a.15 */
    add r21, r0
    adc r18, r1
    adc r19, r25
    mul r3, r16                         /* a.1 * a.14 */
    add r21, r0
    adc r18, r1
    adc r19, r25
    mul r4, r15                         /* a.2 * a.13 */
    add r21, r0
    adc r18, r1
    adc r19, r25
    mul r5, r14                         /* a.3 * a.12 */
    add r21, r0
    adc r18, r1
    adc r19, r25
    mul r6, r13                         /* a.4 * a.11 */
    add r21, r0
    adc r18, r1
    adc r19, r25
    mul r7, r12                         /* a.5 * a.10 */
    add r21, r0
    adc r18, r1
    adc r19, r25
    mul r8, r11                         /* a.6 * a.9 */
    add r21, r0
    adc r18, r1
    adc r19, r25
    mul r9, r10                         /* a.7 * a.8 */
    add r21, r0
    adc r18, r1
    adc r19, r25
    mul r9, r9                          /* a.7^2, and the last carry */
    add r0, r22
    clr r22
    add r20, r20                        /* double the two columns */
    adc r21, r21
    adc r22, r25
    add r20, r0                         /* add the square */
    adc r21, r1
    adc r22, r25
    st Y+, r20
    st Y+, r21
    /* Columns 16 and 17, in r19:r18. */
    movw r20, r24
    mul r3, r17                         /* a.1 * a.15 */
    add r18, r0
    adc r19, r1
    adc r20, r25
    mul r4, r16                         /* a.2 * a.14 */
    add r18, r0
    adc r19, r1
    adc r20, r25
    mul r5, r15                         /* a.3 * a.13 */
    add r18, r0
    adc r19, r1
    adc r20, r25
    mul r6, r14                         /* a.4 * a.12 */
    add r18, r0
    adc r19, r1
    adc r20, r25
    mul r7, r13                         /* a.5 * a.11 */
    add r18, r0
    adc r19, r1
    adc r20, r25
    mul r8, r12                         /* a.6 * a.10 */
    add r18, r0
    adc r19, r1
    adc r20, r25
    mul r9, r11                         /* a.7 * a.9 */
    add r18, r0
    adc r19, r1
    adc r20, r25
    mul r4, r17                         /* a.2 * a.15 */
    add r19, r0
    adc r20, r1
    adc r21, r25
    mul r5, r16                         /* a.3 * a.14 */
    add r19, r0
    adc r20, r1
    adc r21, r25
    mul r6, r15                         /* a.4 * a.13 */
    add r19, r0
    adc r20, r1
    adc r21, r25
    mul r7, r14                         /* a.5 * a.12 */
    add r19, r0
    adc r20, r1
    adc r21, r25
    mul r8, r13                         /* a.6 * a.11 */
    add r19, r0
    adc r20, r1
    adc r21, r25
    mul r9, r12                         /* a.7 * a.10 */
    add r19, r0
    adc r20, r1
    adc r21, r25
    mul r10, r11                        /* a.8 * a.9 */
    add r19, r0
    adc r20, r1
    adc r21, r25
    mul r10, r10                        /* a.8^2, and the last carry */
    add r0, r22
    clr r22
    add r18, r18                        /* double the two columns */
    adc r19, r19
    adc r22, r25
    add r18, r0                         /* add the square */
    adc r19, r1
    adc r22, r25
    st Y+, r18
    st Y+, r19
    /* Columns 18 and 19, in r21:r20. */
    movw r18, r24
    mul r5, r17                         /* a.3 * a.15 */
    add r20, r0
    adc r21, r1
    adc r18, r25
    mul r6, r16                         /* a.4 * a.14 */
    add r20, r0
    adc r21, r1
    adc r18, r25
    mul r7, r15                         /* a.5 * a.13 */
    add r20, r0
    adc r21, r1
    adc r18, r25
    mul r8, r14                         /* a.6 * a.12 */
    add r20, r0
    adc r21, r1
    adc r18, r25
    mul r9, r13                         /* a.7 * a.11 */
    add r20, r0
    adc r21, r1
    adc r18, r25
    mul r10, r12                        /* a.8 * a.10 */
    add r20, r0
    adc r21, r1
    adc r18, r25
    mul r6, r17                         /* a.4 * a.15 */
    add r21, r0
    adc r18, r1
    adc r19, r25
    mul r7, r16                         /* a.5 * a.14 */
    add r21, r0
    adc r18, r1
    adc r19, r25
    mul r8, r15                         /* a.6 * a.13 */
    add r21, r0
    adc r18, r1
    adc r19, r25
    mul r9, r14                         /* a.7 * a.12 */
    add r21, r0
    adc r18, r1
    adc r19, r25
    mul r10, r13                        /* a.8 * a.11 */
    add r21, r0
    adc r18, r1
    adc r19, r25
    mul r11, r12                        /* a.9 * a.10 */
    add r21, r0
    adc r18, r1
    adc r19, r25
    mul r11, r11                        /* a.9^2, and the last carry */
    add r0, r22
    clr r22
    add r20, r20                        /* double the two columns */
    adc r21, r21
    adc r22, r25
    add r20, r0                         /* add the square */
    adc r21, r1
    adc r22, r25
    st Y+, r20
    st Y+, r21
    /* Columns 20 and 21, in r19:r18. */
    movw r20, r24
    mul r7, r17                         /* a.5 * a.15 */
    add r18, r0
    adc r19, r1
    adc r20, r25
    mul r8, r16                         /* a.6 * a.14 */
    add r18, r0
    adc r19, r1
    adc r20, r25
    mul r9, r15                         /* a.7 * a.13 */
    add r18, r0
    adc r19, r1
    adc r20, r25
    mul r10, r14                        /* a.8 * a.12 */
    add r18, r0
    adc r19, r1
    adc r20, r25
    mul r11, r13                        /* a.9 * a.11 */
    add r18, r0
    adc r19, r1
    adc r20, r25
    mul r8, r17                         /* a.6 * a.15 */
    add r19, r0
    adc r20, r1
    adc r21, r25
    mul r9, r16                         /* a.7 * a.14 */
    add r19, r0
    adc r20, r1
    adc r21, r25
    mul r10, r15                        /* a.8 * a.13 */
    add r19, r0
    adc r20, r1
    adc r21, r25
    mul r11, r14                        /* a.9 * a.12 */
    add r19, r0
    adc r20, r1
    adc r21, r25
    mul r12, r13                        /* a.10 * a.11 */
    add r19, r0
    adc r20, r1
    adc r21, r25
    mul r12, r12                        /* a.10^2, and the last carry */
    add r0, r22
    clr r22
    add r18, r18                        /* double the two columns */
    adc r19, r19
    adc r22, r25
    add r18, r0                         /* add the square */
    adc r19, r1
    adc r22, r25
    st Y+, r18
    st Y+, r19
    /* Columns 22 and 23, in r21:r20. */
    movw r18, r24
    mul r9, r17                         /* a.7 * a.15 */
    add r20, r0
    adc r21, r1
    adc r18, r25
    mul r10, r16                        /* a.8 * a.14 */
    add r20, r0
    adc r21, r1
    adc r18, r25
    mul r11, r15                        /* a.9 * a.13 */
    add r20, r0
    adc r21, r1
    adc r18, r25
    mul r12, r14                        /* a.10 * a.12 */
    add r20, r0
    adc r21, r1
    adc r18, r25
    mul r10, r17                        /* a.8 * a.15 */
    add r21, r0
    adc r18, r1
    adc r19, r25
    mul r11, r16                        /* a.9 * a.14 */
    add r21, r0
    adc r18, r1
    adc r19, r25
    mul r12, r15                        /* a.10 * a.13 */
    add r21, r0
    adc r18, r1
    adc r19, r25
    mul r13, r14                        /* a.11 * a.12 */
    add r21, r0
    adc r18, r1
    adc r19, r25
    mul r13, r13                        /* a.11^2, and the last carry */
    add r0, r22
    clr r22
    add r20, r20                        /* double the two columns */
    adc r21, r21
    adc r22, r25
    add r20, r0                         /* add the square */
    adc r21, r1
    adc r22, r25
    st Y+, r20
    st Y+, r21
    /* Columns 24 and 25, in r19:r18. */
    movw r20, r24
    mul r11, r17                        /* a.9 * a.15 */
    add r18, r0
    adc r19, r1
    adc r20, r25
    mul r12, r16                        /* a.10 * a.14 */
    add r18, r0
    adc r19, r1
    adc r20, r25
    mul r13, r15                        /* a.11 * a.13 */
    add r18, r0
    adc r19, r1
    adc r20, r25
    mul r12, r17                        /* a.10 * a.15 */
    add r19, r0
    adc r20, r1
    adc r21, r25
    mul r13, r16                        /* a.11 * a.14 */
    add r19, r0
    adc r20, r1
    adc r21, r25
    mul r14, r15                        /* a.12 * a.13 */
    add r19, r0
    adc r20, r1
    adc r21, r25
    mul r14, r14                        /* a.12^2, and the last carry */
    add r0, r22
    clr r22
    add r18, r18                        /* double the two columns */
    adc r19, r19
    adc r22, r25
    add r18, r0                         /* add the square */
    adc r19, r1
    adc r22, r25
    st Y+, r18
    st Y+, r19
    /* Columns 26 and 27, in r21:r20. */
    movw r18, r24
    mul r13, r17                        /* a.11 * a.15 */
    add r20, r0
    adc r21, r1
    adc r18, r25
    mul r14, r16                        /* a.12 * a.14 */
    add r20, r0
    adc r21, r1
    adc r18, r25
    mul r14, r17                        /* a.12 * a.15 */
    add r21, r0
    adc r18, r1
    adc r19, r25
    mul r15, r16                        /* a.13 * a.14 */
    add r21, r0
    adc r18, r1
    adc r19, r25
    mul r15, r15                        /* a.13^2, and the last carry */
    add r0, r22
    clr r22
    add r20, r20                        /* double the two columns */
    adc r21, r21
    adc r22, r25
    add r20, r0                         /* add the square */
    adc r21, r1
    adc r22, r25
    st Y+, r20
    st Y+, r21
    /* Columns 28 and 29, in r19:r18. */
    movw r20, r24
    mul r15, r17                        /* a.13 * a.15 */
    add r18, r0
    adc r19, r1
    adc r20, r25
    mul r16, r17                        /* a.14 * a.15 */
    add r19, r0
    adc r20, r1
    adc r21, r25
    mul r16, r16                        /* a.14^2, and the last carry */
    add r0, r22
    clr r22
    add r18, r18                        /* double the two columns */
    adc r19, r19
    adc r22, r25
    add r18, r0                         /* add the square */
    adc r19, r1
    adc r22, r25
    st Y+, r18
    st Y+, r19
    /* Columns 30 and 31, in r21:r20. */
    movw r18, r24
    mul r17, r17                        /* a.15^2, and the last carry */
    add r0, r22
    clr r22
    add r20, r20                        /* double the two columns */
    adc r21, r21
    adc r22, r25
    add r20, r0                         /* add the square */
    adc r21, r1
    adc r22, r25
    st Y+, r20
    st Y+, r21
    ret
end pqm_field_half_square

/* out = a^2 modulo p, from three squares of half the size.
 * In:        Z = a; Y = out, which may be a; r25 = 0.
 * Out:       out is below 2^256.
 * Writes:    r0-r24, r26-r31, T.
 * Stack:     at most 102 bytes. */
function pqm_field_do_square
    save r29, r28                       /* the result's address */
    enter_frame 96
    adiw r28, 1
    call pqm_field_distance
    call pqm_field_half_square          /* d = (aL - aH)^2 */
    ld r2, Z+                           /* aL */
    ld r3, Z+
    ld r4, Z+
    ld r5, Z+
    ld r6, Z+
    ld r7, Z+
    ld r8, Z+
    ld r9, Z+
    ld r10, Z+
    ld r11, Z+
    ld r12, Z+
    ld r13, Z+
    ld r14, Z+
    ld r15, Z+
    ld r16, Z+
    ld r17, Z+
    call pqm_field_half_square          /* l = aL^2 */
    ld r2, Z+                           /* aH */
    ld r3, Z+
    ld r4, Z+
    ld r5, Z+
    ld r6, Z+
    ld r7, Z+
    ld r8, Z+
    ld r9, Z+
    ld r10, Z+
    ld r11, Z+
    ld r12, Z+
    ld r13, Z+
    ld r14, Z+
    ld r15, Z+
    ld r16, Z+
    ld r17, Z+
    call pqm_field_half_square          /* h = aH^2 */
    ldi r22, 0xff                       /* d is never negative */
    call pqm_field_reduce
    leave_frame 65, 2                   /* from Y = l, this drops the address too */
    ret
end pqm_field_do_square

#endif

/* out = a + b - q p, in one pass. The top bytes alone give q. That leaves a top byte below 128,
 * with room for carries from below. Modulo 2^256, -q p is 19 q, and q in the top bit.
 * In:        X = a; Z = b; Y = out, which may be either; r25 = 0.
 * Out:       out is below 2^256.
 * Writes:    r0-r9, r16-r21, r24, r26-r31.
 * Stack:     at most 2 bytes. */
function pqm_field_do_add
    adiw r26, 31
    ld r16, X
    sbiw r26, 31
    ldd r0, Z+31
    clr r17
    add r16, r0                         /* a.31 + b.31 */
    adc r17, r25
    lsl r16
    rol r17                             /* q = that >> 7 */
    mov r18, r17
    lsl r18
    sbc r18, r18
    ldi r16, 19
    mul r17, r16
    mov r19, r0                         /* 19 q, whose sign is in r18 */
    clr r20
    clr r21
    ldi r24, 4                          /* turns, of 8 bytes each */
1:
    ld r2, X+                           /* a piece of a */
    ld r3, X+
    ld r4, X+
    ld r5, X+
    ld r6, X+
    ld r7, X+
    ld r8, X+
    ld r9, X+
    lsr r20                             /* a + b */
    ld r0, Z+
    adc r2, r0
    ld r0, Z+
    adc r3, r0
    ld r0, Z+
    adc r4, r0
    ld r0, Z+
    adc r5, r0
    ld r0, Z+
    adc r6, r0
    ld r0, Z+
    adc r7, r0
    ld r0, Z+
    adc r8, r0
    ld r0, Z+
    adc r9, r0
    rol r20                             /* its carry waits here */
    lsr r21                             /* add 19 q */
    adc r2, r19
    adc r3, r18
    adc r4, r18
    adc r5, r18
    adc r6, r18
    adc r7, r18
    adc r8, r18
    adc r9, r18
    rol r21                             /* its carry waits here */
    st Y+, r2
    st Y+, r3
    st Y+, r4
    st Y+, r5
    st Y+, r6
    st Y+, r7
    st Y+, r8
    st Y+, r9
    mov r19, r18                        /* later pieces get only its sign */
    dec r24
    brne 1b
    clr r16                             /* flip the top bit if q is odd */
    lsr r17
    ror r16
    eor r9, r16
    st -Y, r9
    ret
end pqm_field_do_add

/* out = a - b - q p, in one pass. The top bytes alone give q. That leaves a top byte from 2 to
 * 129, with room for borrows from below. Modulo 2^256, -q p is 19 q, and q in the top bit.
 * In:        X = a; Z = b; Y = out, which may be either; r25 = 0.
 * Out:       out is below 2^256.
 * Writes:    r0-r9, r16-r21, r24, r26-r31.
 * Stack:     at most 2 bytes. */
function pqm_field_do_subtract
    adiw r26, 31
    ld r16, X
    sbiw r26, 31
    ldd r0, Z+31
    clr r17
    sub r16, r0                         /* a.31 - b.31 */
    sbc r17, r25
    subi r16, 2                         /* less 2 */
    sbci r17, 0
    lsl r16
    rol r17                             /* q = that >> 7 */
    mov r18, r17
    lsl r18
    sbc r18, r18
    ldi r16, 19
    mul r17, r16
    mov r19, r0                         /* 19 q, whose sign is in r18 */
    clr r20
    clr r21
    ldi r24, 4                          /* turns, of 8 bytes each */
1:
    ld r2, X+                           /* a piece of a */
    ld r3, X+
    ld r4, X+
    ld r5, X+
    ld r6, X+
    ld r7, X+
    ld r8, X+
    ld r9, X+
    lsr r20                             /* a - b */
    ld r0, Z+
    sbc r2, r0
    ld r0, Z+
    sbc r3, r0
    ld r0, Z+
    sbc r4, r0
    ld r0, Z+
    sbc r5, r0
    ld r0, Z+
    sbc r6, r0
    ld r0, Z+
    sbc r7, r0
    ld r0, Z+
    sbc r8, r0
    ld r0, Z+
    sbc r9, r0
    rol r20                             /* its carry waits here */
    lsr r21                             /* add 19 q */
    adc r2, r19
    adc r3, r18
    adc r4, r18
    adc r5, r18
    adc r6, r18
    adc r7, r18
    adc r8, r18
    adc r9, r18
    rol r21                             /* its carry waits here */
    st Y+, r2
    st Y+, r3
    st Y+, r4
    st Y+, r5
    st Y+, r6
    st Y+, r7
    st Y+, r8
    st Y+, r9
    mov r19, r18                        /* later pieces get only its sign */
    dec r24
    brne 1b
    clr r16                             /* flip the top bit if q is odd */
    lsr r17
    ror r16
    eor r9, r16
    st -Y, r9
    ret
end pqm_field_do_subtract

/* out = a + f * b modulo p, a byte at a time.
 * In:        X = a; Z = b; Y = out, which may be either; r16-r18 = f, below 2^17; r25 = 0.
 * Out:       out is below 2^256.
 * Holds:     r2-r5 = a window on the sum, which slides by renaming.
 * Writes:    r0-r12, r16, r24, r26-r31.
 * Stack:     at most 2 bytes. */
function pqm_field_do_add_multiple
    clr r2
    clr r3
    clr r4
    ldi r24, 8                          /* turns, of 4 bytes each */
1:
    /* The next byte, i. The window starts at r2. */
    ld r8, Z+
    ld r9, X+
    clr r5
    mul r8, r17
    add r2, r9                          /* add a.i + 256 * b.i * f.1 */
    adc r3, r0
    adc r4, r1
    adc r5, r25
    mul r8, r18                         /* one byte, since f.2 is 0 or 1 */
    mov r9, r0
    mul r8, r16
    add r2, r0                          /* add b.i * (f.0 + 2^16 * f.2) */
    adc r3, r1
    adc r4, r9
    adc r5, r25
    st Y+, r2                           /* out.i */
    /* The next byte, i. The window starts at r3. */
    ld r8, Z+
    ld r9, X+
    clr r2
    mul r8, r17
    add r3, r9                          /* add a.i + 256 * b.i * f.1 */
    adc r4, r0
    adc r5, r1
    adc r2, r25
    mul r8, r18                         /* one byte, since f.2 is 0 or 1 */
    mov r9, r0
    mul r8, r16
    add r3, r0                          /* add b.i * (f.0 + 2^16 * f.2) */
    adc r4, r1
    adc r5, r9
    adc r2, r25
    st Y+, r3                           /* out.i */
    /* The next byte, i. The window starts at r4. */
    ld r8, Z+
    ld r9, X+
    clr r3
    mul r8, r17
    add r4, r9                          /* add a.i + 256 * b.i * f.1 */
    adc r5, r0
    adc r2, r1
    adc r3, r25
    mul r8, r18                         /* one byte, since f.2 is 0 or 1 */
    mov r9, r0
    mul r8, r16
    add r4, r0                          /* add b.i * (f.0 + 2^16 * f.2) */
    adc r5, r1
    adc r2, r9
    adc r3, r25
    st Y+, r4                           /* out.i */
    /* The next byte, i. The window starts at r5. */
    ld r8, Z+
    ld r9, X+
    clr r4
    mul r8, r17
    add r5, r9                          /* add a.i + 256 * b.i * f.1 */
    adc r2, r0
    adc r3, r1
    adc r4, r25
    mul r8, r18                         /* one byte, since f.2 is 0 or 1 */
    mov r9, r0
    mul r8, r16
    add r5, r0                          /* add b.i * (f.0 + 2^16 * f.2) */
    adc r2, r1
    adc r3, r9
    adc r4, r25
    st Y+, r5                           /* out.i */
    dec r24
    breq .+2
    rjmp 1b
    /* 2^255 is 19. So take off v, the part from bit 255 up, and add 19 v. */
    ld r8, -Y
    lsl r8                              /* r2-r4 = v */
    rol r2
    rol r3
    rol r4
    lsr r8                              /* out.31, without bit 255 */
    st Y, r8
    sbiw r28, 31                        /* Y = out */
    ldi r16, 19
    mul r2, r16                         /* r10-r12 = 19 v */
    movw r10, r0
    mul r4, r16
    mov r12, r0
    mul r3, r16
    add r11, r0                         /* it fits three bytes, so this clears the carry */
    adc r12, r1
    ldi r24, 8                          /* turns, of 4 bytes each */
1:
    ldd r6, Y+0
    ldd r7, Y+1
    ldd r8, Y+2
    ldd r9, Y+3
    adc r6, r10                         /* out += 19 v */
    adc r7, r11
    adc r8, r12
    adc r9, r25
    st Y+, r6
    st Y+, r7
    st Y+, r8
    st Y+, r9
    mov r10, r25                        /* later pieces get only the carry */
    mov r11, r25
    mov r12, r25
    dec r24
    brne 1b
    ret
end pqm_field_do_add_multiple

/* Copies an element under a mask.
 * In:        Y = a; Z = b; r19 = the mask.
 * Out:       a = b if the mask is set. Otherwise it is unchanged.
 * Writes:    r20-r21, r24, r28-r31.
 * Stack:     at most 2 bytes. */
function pqm_field_do_copy_if
    ldi r24, 8                          /* turns, of 4 bytes each */
1:
    ldd r20, Y+0
    ld r21, Z+
    eor r21, r20
    and r21, r19                        /* (a ^ b) & mask, for one byte */
    eor r20, r21
    st Y+, r20
    ldd r20, Y+0
    ld r21, Z+
    eor r21, r20
    and r21, r19                        /* (a ^ b) & mask, for one byte */
    eor r20, r21
    st Y+, r20
    ldd r20, Y+0
    ld r21, Z+
    eor r21, r20
    and r21, r19                        /* (a ^ b) & mask, for one byte */
    eor r20, r21
    st Y+, r20
    ldd r20, Y+0
    ld r21, Z+
    eor r21, r20
    and r21, r19                        /* (a ^ b) & mask, for one byte */
    eor r20, r21
    st Y+, r20
    dec r24
    brne 1b
    ret
end pqm_field_do_copy_if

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
/* pqm_field_do_multiply, under the C calling convention.
 * In:        r25:r24 = out; r23:r22 = a; r21:r20 = b.
 * Saves:     r2-r17, r28-r29.
 * Destroys:  r0, r18-r27, r30-r31, T.
 * Stack:     at most 133 bytes. */
function pqm_field_multiply
    save r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15, r16, r17, r28, r29
    movw r28, r24                       /* out */
    movw r26, r22                       /* a */
    movw r30, r20                       /* b */
    clr r25
    call pqm_field_do_multiply
    clr r1
    restore r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15, r16, r17, r28, r29
    ret
end pqm_field_multiply

/* The contract, from the table:
 * void pqm_field_square(pqm_field *out, const pqm_field *a)
 * out = a * a.
 * Out:     out is right modulo p
 * Memory:  reads a; writes out
 *          a may be out
 *          otherwise what it writes overlaps no other argument
 * Secret:  out, a
 * Twin:    src/arch/portable/field.c */
/* pqm_field_do_square, under the C calling convention.
 * In:        r25:r24 = out; r23:r22 = a.
 * Saves:     r2-r17, r28-r29.
 * Destroys:  r0, r18-r27, r30-r31, T.
 * Stack:     at most 135 bytes. */
function pqm_field_square
    save r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15, r16, r17, r28, r29
    movw r28, r24                       /* out */
    movw r30, r22                       /* a */
    clr r25
    call pqm_field_do_square
    clr r1
    restore r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15, r16, r17, r28, r29
    ret
end pqm_field_square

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
/* pqm_field_do_subtract, under the C calling convention.
 * In:        r25:r24 = out; r23:r22 = a; r21:r20 = b.
 * Saves:     r2-r17, r28-r29.
 * Destroys:  r0, r18-r21, r24-r27, r30-r31.
 * Stack:     at most 22 bytes. */
function pqm_field_subtract
    save r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15, r16, r17, r28, r29
    movw r28, r24                       /* out */
    movw r26, r22                       /* a */
    movw r30, r20                       /* b */
    clr r25
    call pqm_field_do_subtract
    clr r1
    restore r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15, r16, r17, r28, r29
    ret
end pqm_field_subtract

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
/* pqm_field_do_add_multiple, under the C calling convention.
 * In:        r25:r24 = out; r23:r22 = a; r21:r20 = b; r16-r19 = factor.
 * Saves:     r2-r17, r28-r29.
 * Destroys:  r0, r24-r27, r30-r31.
 * Stack:     at most 22 bytes. */
function pqm_field_add_multiple
    save r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15, r16, r17, r28, r29
    movw r28, r24                       /* out */
    movw r26, r22                       /* a */
    movw r30, r20                       /* b */
    clr r25
    call pqm_field_do_add_multiple
    clr r1
    restore r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15, r16, r17, r28, r29
    ret
end pqm_field_add_multiple

/* The contract, from the table:
 * void pqm_field_butterfly(pqm_field *a, pqm_field *b)
 * (a, b) <- (a + b, a - b).
 * Out:     a is right modulo p
 *          b is right modulo p
 * Memory:  reads a, b; writes a, b
 *          what it writes overlaps no other argument
 * Secret:  a, b
 * Twin:    src/arch/portable/field.c */
/* The difference waits on the stack.
 * In:        r25:r24 = a; r23:r22 = b.
 * Saves:     r2-r17, r28-r29.
 * Destroys:  r0, r18-r21, r24-r27, r30-r31.
 * Stack:     at most 54 bytes. */
function pqm_field_butterfly
    save r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15, r16, r17, r28, r29
    movw r26, r24                       /* a */
    movw r30, r22                       /* b */
    clr r25
    movw r12, r26                       /* neither routine writes these two pairs */
    movw r14, r30
    enter_frame 32
    adiw r28, 1
    call pqm_field_do_subtract          /* the frame = a - b */
    movw r26, r12
    movw r30, r14
    movw r28, r12
    call pqm_field_do_add               /* a += b */
    in r28, SPL                         /* b = the frame */
    in r29, SPH
    adiw r28, 1
    movw r30, r14
    ldi r24, 4                          /* turns, of 8 bytes each */
1:
    ld r2, Y+
    ld r3, Y+
    ld r4, Y+
    ld r5, Y+
    ld r6, Y+
    ld r7, Y+
    ld r8, Y+
    ld r9, Y+
    st Z+, r2
    st Z+, r3
    st Z+, r4
    st Z+, r5
    st Z+, r6
    st Z+, r7
    st Z+, r8
    st Z+, r9
    dec r24
    brne 1b
    leave_frame -1                      /* Y is one past the frame's last byte */
    clr r1
    restore r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15, r16, r17, r28, r29
    ret
end pqm_field_butterfly

/* The contract, from the table:
 * void pqm_field_swap_if(pqm_field *a, pqm_field *b, unsigned flag)
 * RFC 7748's cswap: swaps a and b if `flag` is 1.
 * In:      0 <= flag <= 1
 * Memory:  reads a, b; writes a, b
 *          what it writes overlaps no other argument
 * Secret:  a, b, flag
 * Twin:    src/arch/portable/field.c */
/* The flag becomes a mask on the difference between each two bytes.
 * In:        r25:r24 = a; r23:r22 = b; r21:r20 = flag.
 * Saves:     r2-r17, r28-r29.
 * Destroys:  r0, r19-r21, r24-r25, r30-r31.
 * Stack:     at most 20 bytes. */
function pqm_field_swap_if
    save r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15, r16, r17, r28, r29
    movw r28, r24                       /* a */
    movw r30, r22                       /* b */
    clr r25
    mov r19, r20
    neg r19                             /* the mask */
    ldi r24, 8                          /* turns, of 4 bytes each */
1:
    ldd r20, Y+0
    ldd r21, Z+0
    mov r0, r21
    eor r0, r20
    and r0, r19                         /* (a ^ b) & mask, for one byte */
    eor r20, r0
    st Y+, r20
    eor r21, r0
    st Z+, r21
    ldd r20, Y+0
    ldd r21, Z+0
    mov r0, r21
    eor r0, r20
    and r0, r19                         /* (a ^ b) & mask, for one byte */
    eor r20, r0
    st Y+, r20
    eor r21, r0
    st Z+, r21
    ldd r20, Y+0
    ldd r21, Z+0
    mov r0, r21
    eor r0, r20
    and r0, r19                         /* (a ^ b) & mask, for one byte */
    eor r20, r0
    st Y+, r20
    eor r21, r0
    st Z+, r21
    ldd r20, Y+0
    ldd r21, Z+0
    mov r0, r21
    eor r0, r20
    and r0, r19                         /* (a ^ b) & mask, for one byte */
    eor r20, r0
    st Y+, r20
    eor r21, r0
    st Z+, r21
    dec r24
    brne 1b
    clr r1
    restore r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15, r16, r17, r28, r29
    ret
end pqm_field_swap_if

/* The contract, from the table:
 * void pqm_field_ladder_step(pqm_ladder *p, unsigned swap)
 * The body of the loop in RFC 7748 section 5. Point 3 becomes the sum of the two points, and
 * point 2 its own double or, if `swap` is 1, that of point 3. da and cb are left arbitrary.
 * In:      0 <= swap <= 1
 * Out:     p is right modulo p
 * Memory:  reads p; writes p
 * Secret:  p, swap
 * Twin:    src/arch/portable/field.c */
/* The names are RFC 7748's. A swap would only exchange DA and CB, which changes neither x_3 nor
 * z_3, so it comes down to choosing the point to double. The argument p points at x2, z2, x3,
 * z3, u, da, cb. Its address waits on the stack with the mask, and is fetched to r17:r16 for
 * each call.
 * In:        r25:r24 = p; r23:r22 = swap.
 * Saves:     r2-r17, r28-r29.
 * Destroys:  r0, r18-r27, r30-r31, T.
 * Stack:     at most 138 bytes. */
function pqm_field_ladder_step
    save r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15, r16, r17, r28, r29
    movw r26, r24                       /* p */
    clr r25
    neg r22                             /* the mask */
    save r22, r27, r26
    /* D = x_3 - z_3, into p->da. */
    in r28, SPL
    in r29, SPH
    ldd r16, Y+1
    ldd r17, Y+2
    movw r28, r16                       /* p->da */
    subi r28, 0x60                      /* Y += 160 */
    sbci r29, 0xff
    movw r26, r16                       /* p->x3 */
    subi r26, 0xc0                      /* X += 64 */
    sbci r27, 0xff
    movw r30, r16                       /* p->z3 */
    subi r30, 0xa0                      /* Z += 96 */
    sbci r31, 0xff
    call pqm_field_do_subtract
    /* C = x_3 + z_3, into p->x3. */
    in r28, SPL
    in r29, SPH
    ldd r16, Y+1
    ldd r17, Y+2
    movw r28, r16                       /* p->x3 */
    subi r28, 0xc0                      /* Y += 64 */
    sbci r29, 0xff
    movw r26, r16                       /* p->x3 */
    subi r26, 0xc0                      /* X += 64 */
    sbci r27, 0xff
    movw r30, r16                       /* p->z3 */
    subi r30, 0xa0                      /* Z += 96 */
    sbci r31, 0xff
    call pqm_field_do_add
    /* B = x_2 - z_2, into p->z3. */
    in r28, SPL
    in r29, SPH
    ldd r16, Y+1
    ldd r17, Y+2
    movw r28, r16                       /* p->z3 */
    subi r28, 0xa0                      /* Y += 96 */
    sbci r29, 0xff
    movw r26, r16                       /* p->x2 */
    movw r30, r16                       /* p->z2 */
    adiw r30, 32
    call pqm_field_do_subtract
    /* A = x_2 + z_2, into p->x2. */
    in r28, SPL
    in r29, SPH
    ldd r16, Y+1
    ldd r17, Y+2
    movw r28, r16                       /* p->x2 */
    movw r26, r16                       /* p->x2 */
    movw r30, r16                       /* p->z2 */
    adiw r30, 32
    call pqm_field_do_add
    /* DA = D * A, into p->z2. */
    in r28, SPL
    in r29, SPH
    ldd r16, Y+1
    ldd r17, Y+2
    movw r28, r16                       /* p->z2 */
    adiw r28, 32
    movw r26, r16                       /* p->da */
    subi r26, 0x60                      /* X += 160 */
    sbci r27, 0xff
    movw r30, r16                       /* p->x2 */
    call pqm_field_do_multiply
    /* CB = C * B, into p->cb. */
    in r28, SPL
    in r29, SPH
    ldd r16, Y+1
    ldd r17, Y+2
    movw r28, r16                       /* p->cb */
    subi r28, 0x40                      /* Y += 192 */
    sbci r29, 0xff
    movw r26, r16                       /* p->x3 */
    subi r26, 0xc0                      /* X += 64 */
    sbci r27, 0xff
    movw r30, r16                       /* p->z3 */
    subi r30, 0xa0                      /* Z += 96 */
    sbci r31, 0xff
    call pqm_field_do_multiply
    /* A = C, if the points are swapped, into p->x2. */
    in r28, SPL
    in r29, SPH
    ldd r16, Y+1
    ldd r17, Y+2
    ldd r19, Y+3
    movw r28, r16                       /* p->x2 */
    movw r30, r16                       /* p->x3 */
    subi r30, 0xc0                      /* Z += 64 */
    sbci r31, 0xff
    call pqm_field_do_copy_if
    /* B = D, if the points are swapped, into p->z3. */
    in r28, SPL
    in r29, SPH
    ldd r16, Y+1
    ldd r17, Y+2
    ldd r19, Y+3
    movw r28, r16                       /* p->z3 */
    subi r28, 0xa0                      /* Y += 96 */
    sbci r29, 0xff
    movw r30, r16                       /* p->da */
    subi r30, 0x60                      /* Z += 160 */
    sbci r31, 0xff
    call pqm_field_do_copy_if
    /* DA + CB, into p->x3. */
    in r28, SPL
    in r29, SPH
    ldd r16, Y+1
    ldd r17, Y+2
    movw r28, r16                       /* p->x3 */
    subi r28, 0xc0                      /* Y += 64 */
    sbci r29, 0xff
    movw r26, r16                       /* p->z2 */
    adiw r26, 32
    movw r30, r16                       /* p->cb */
    subi r30, 0x40                      /* Z += 192 */
    sbci r31, 0xff
    call pqm_field_do_add
    /* DA - CB, into p->cb. */
    in r28, SPL
    in r29, SPH
    ldd r16, Y+1
    ldd r17, Y+2
    movw r28, r16                       /* p->cb */
    subi r28, 0x40                      /* Y += 192 */
    sbci r29, 0xff
    movw r26, r16                       /* p->z2 */
    adiw r26, 32
    movw r30, r16                       /* p->cb */
    subi r30, 0x40                      /* Z += 192 */
    sbci r31, 0xff
    call pqm_field_do_subtract
    /* x_3 = (DA + CB)^2, into p->x3. */
    in r28, SPL
    in r29, SPH
    ldd r16, Y+1
    ldd r17, Y+2
    movw r28, r16                       /* p->x3 */
    subi r28, 0xc0                      /* Y += 64 */
    sbci r29, 0xff
    movw r30, r16                       /* p->x3 */
    subi r30, 0xc0                      /* Z += 64 */
    sbci r31, 0xff
    call pqm_field_do_square
    /* (DA - CB)^2, into p->cb. */
    in r28, SPL
    in r29, SPH
    ldd r16, Y+1
    ldd r17, Y+2
    movw r28, r16                       /* p->cb */
    subi r28, 0x40                      /* Y += 192 */
    sbci r29, 0xff
    movw r30, r16                       /* p->cb */
    subi r30, 0x40                      /* Z += 192 */
    sbci r31, 0xff
    call pqm_field_do_square
    /* BB = B^2, into p->z2. */
    in r28, SPL
    in r29, SPH
    ldd r16, Y+1
    ldd r17, Y+2
    movw r28, r16                       /* p->z2 */
    adiw r28, 32
    movw r30, r16                       /* p->z3 */
    subi r30, 0xa0                      /* Z += 96 */
    sbci r31, 0xff
    call pqm_field_do_square
    /* z_3 = x_1 * (DA - CB)^2, into p->z3. */
    in r28, SPL
    in r29, SPH
    ldd r16, Y+1
    ldd r17, Y+2
    movw r28, r16                       /* p->z3 */
    subi r28, 0xa0                      /* Y += 96 */
    sbci r29, 0xff
    movw r26, r16                       /* p->cb */
    subi r26, 0x40                      /* X += 192 */
    sbci r27, 0xff
    movw r30, r16                       /* p->u */
    subi r30, 0x80                      /* Z += 128 */
    sbci r31, 0xff
    call pqm_field_do_multiply
    /* AA = A^2, into p->x2. */
    in r28, SPL
    in r29, SPH
    ldd r16, Y+1
    ldd r17, Y+2
    movw r28, r16                       /* p->x2 */
    movw r30, r16                       /* p->x2 */
    call pqm_field_do_square
    /* E = AA - BB, into p->da. */
    in r28, SPL
    in r29, SPH
    ldd r16, Y+1
    ldd r17, Y+2
    movw r28, r16                       /* p->da */
    subi r28, 0x60                      /* Y += 160 */
    sbci r29, 0xff
    movw r26, r16                       /* p->x2 */
    movw r30, r16                       /* p->z2 */
    adiw r30, 32
    call pqm_field_do_subtract
    /* x_2 = AA * BB, into p->x2. */
    in r28, SPL
    in r29, SPH
    ldd r16, Y+1
    ldd r17, Y+2
    movw r28, r16                       /* p->x2 */
    movw r26, r16                       /* p->x2 */
    movw r30, r16                       /* p->z2 */
    adiw r30, 32
    call pqm_field_do_multiply
    /* AA + a24 * E = BB + (a24 + 1) * E, into p->z2. */
    in r28, SPL
    in r29, SPH
    ldd r16, Y+1
    ldd r17, Y+2
    movw r28, r16                       /* p->z2 */
    adiw r28, 32
    movw r26, r16                       /* p->z2 */
    adiw r26, 32
    movw r30, r16                       /* p->da */
    subi r30, 0x60                      /* Z += 160 */
    sbci r31, 0xff
    ldi r16, 0x42                       /* a24 + 1 = 121666 */
    ldi r17, 0xdb
    ldi r18, 0x01
    call pqm_field_do_add_multiple
    /* z_2 = E * (AA + a24 * E), into p->z2. */
    in r28, SPL
    in r29, SPH
    ldd r16, Y+1
    ldd r17, Y+2
    movw r28, r16                       /* p->z2 */
    adiw r28, 32
    movw r26, r16                       /* p->z2 */
    adiw r26, 32
    movw r30, r16                       /* p->da */
    subi r30, 0x60                      /* Z += 160 */
    sbci r31, 0xff
    call pqm_field_do_multiply
    restore r0, r0, r0                  /* drop the address and the mask */
    clr r1
    restore r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15, r16, r17, r28, r29
    ret
end pqm_field_ladder_step

#endif
