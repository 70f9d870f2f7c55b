/* SPDX-License-Identifier: Apache-2.0 */
/* Written by gen/avr/bignum/bear_fast.py. Edit that, and run `python -m gen`. */
/* clang-format off */
/* ThreeBears' product in the least time, for `fast`, after Cheng et al. (CARDIS 2020).
 *
 * Three levels of subtractive Karatsuba leave 27 products of 49 bytes. The top level is merged
 * with the reduction. With each operand split at lambda, and lambda^2 = lambda + 1,
 *
 *     a b / lambda = lambda p + (1 + lambda) h - d,
 *     p = aL bL,  h = aH bH,  d = (aL - aH) (bL - bH).
 *
 * Each of the three is added to the sum as soon as it is made, so they share one buffer. The
 * factors of d come last, and take the place of a. Until the end, the sum's spare bytes count
 * signed overflows.
 *
 * ThreeBears computes modulo N = lambda^2 - lambda - 1, where lambda = 2^1560. An element x is
 * xL + lambda xH, and each half has a spare byte on top:
 *
 *     byte    0 .. 194    195      196 .. 390    391
 *             xL          spare    xH            spare
 *
 * A level of subtractive Karatsuba works on numbers in memory, in pieces of seven bytes. With B
 * the weight of the factors' high halves,
 *
 *     a b = l + B (l + h - d) + B^2 h,   l = aL bL,  h = aH bH,  d = (aL - aH) (bL - bH).
 *
 * The factors of d are multiplied without their signs. Those are secret, so a mask applies them.
 * The factors wait in the room of the result, which leaves |d| as the only number on the stack.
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
 * Numbers have their lowest byte first. The private routines have a convention of their own:
 * operands are at X and Z, the result goes to Y, and no register is saved. MUL writes r1, so r25
 * holds 0 in its place. A mask is 0 or all ones, and stands where a branch would betray a
 * secret.
 *
 * asm.inc has the macros, and the notation of these comments. */
#include "../../common/config.h"

#ifdef PQM_AVR
#include "asm.inc"

#ifndef PQM_SMALL

/* A product by rows, in 7 strips. The inner loop has 8 rows, and 49 = 6 * 8 + 1, so a strip
 * enters that loop at its last row.
 * In:        X and Z = factors of 49 bytes; Y = room for 98 bytes, apart from them.
 * Out:       The product is in that room. r25 = 0.
 * Holds:     r2-r8 = the strip s, from Z;
 *            r9 = the byte x, from X;
 *            r10-r17 = the window;
 *            r24 = the turns left in its high four bits, and the strips in the rest.
 * Writes:    r0-r31.
 * Stack:     at most 2 bytes. */
function pqm_bear_product_49
    clr r25
    ldi r24, 7                          /* clear the low half, for the first strip to add to */
1:
    st Y+, r25
    st Y+, r25
    st Y+, r25
    st Y+, r25
    st Y+, r25
    st Y+, r25
    st Y+, r25
    dec r24
    brne 1b
    sbiw r28, 49
    ldi r24, 0xf7                       /* -1 turns, and 7 strips */
1:
    ld r2, Z+                           /* the next strip */
    ld r3, Z+
    ld r4, Z+
    ld r5, Z+
    ld r6, Z+
    ld r7, Z+
    ld r8, Z+
    clr r10                             /* an empty window */
    clr r11
    movw r12, r10
    movw r14, r10
    movw r16, r10
    subi r24, -0x70                     /* the turns go from -1 to 6 */
    rjmp 3f
2:
    /* A row, whose window starts at r10. */
    ld r9, X+                           /* x */
    mul r9, r2                          /* x * s.0 */
    movw r18, r0
    mul r9, r4                          /* x * s.2 */
    movw r20, r0
    mul r9, r6                          /* x * s.4 */
    movw r22, r0
    mul r9, r8                          /* x * s.6 */
    mov r17, r1                         /* the window's new top byte */
    add r10, r18                        /* window += the even products */
    adc r11, r19
    adc r12, r20
    adc r13, r21
    adc r14, r22
    adc r15, r23
    adc r16, r0
    adc r17, r25
    mul r9, r3                          /* x * s.1 */
    movw r18, r0
    mul r9, r5                          /* x * s.3 */
    movw r20, r0
    mul r9, r7                          /* x * s.5 */
    ldd r22, Y+0                        /* what the earlier strips left here */
    add r10, r22                        /* window += that, and the odd products */
    adc r11, r18
    adc r12, r19
    adc r13, r20
    adc r14, r21
    adc r15, r0
    adc r16, r1
    adc r17, r25
    st Y+, r10
    /* A row, whose window starts at r11. */
    ld r9, X+                           /* x */
    mul r9, r2                          /* x * s.0 */
    movw r18, r0
    mul r9, r4                          /* x * s.2 */
    movw r20, r0
    mul r9, r6                          /* x * s.4 */
    movw r22, r0
    mul r9, r8                          /* x * s.6 */
    mov r10, r1                         /* the window's new top byte */
    add r11, r18                        /* window += the even products */
    adc r12, r19
    adc r13, r20
    adc r14, r21
    adc r15, r22
    adc r16, r23
    adc r17, r0
    adc r10, r25
    mul r9, r3                          /* x * s.1 */
    movw r18, r0
    mul r9, r5                          /* x * s.3 */
    movw r20, r0
    mul r9, r7                          /* x * s.5 */
    ldd r22, Y+0                        /* what the earlier strips left here */
    add r11, r22                        /* window += that, and the odd products */
    adc r12, r18
    adc r13, r19
    adc r14, r20
    adc r15, r21
    adc r16, r0
    adc r17, r1
    adc r10, r25
    st Y+, r11
    /* A row, whose window starts at r12. */
    ld r9, X+                           /* x */
    mul r9, r2                          /* x * s.0 */
    movw r18, r0
    mul r9, r4                          /* x * s.2 */
    movw r20, r0
    mul r9, r6                          /* x * s.4 */
    movw r22, r0
    mul r9, r8                          /* x * s.6 */
    mov r11, r1                         /* the window's new top byte */
    add r12, r18                        /* window += the even products */
    adc r13, r19
    adc r14, r20
    adc r15, r21
    adc r16, r22
    adc r17, r23
    adc r10, r0
    adc r11, r25
    mul r9, r3                          /* x * s.1 */
    movw r18, r0
    mul r9, r5                          /* x * s.3 */
    movw r20, r0
    mul r9, r7                          /* x * s.5 */
    ldd r22, Y+0                        /* what the earlier strips left here */
    add r12, r22                        /* window += that, and the odd products */
    adc r13, r18
    adc r14, r19
    adc r15, r20
    adc r16, r21
    adc r17, r0
    adc r10, r1
    adc r11, r25
    st Y+, r12
    /* A row, whose window starts at r13. */
    ld r9, X+                           /* x */
    mul r9, r2                          /* x * s.0 */
    movw r18, r0
    mul r9, r4                          /* x * s.2 */
    movw r20, r0
    mul r9, r6                          /* x * s.4 */
    movw r22, r0
    mul r9, r8                          /* x * s.6 */
    mov r12, r1                         /* the window's new top byte */
    add r13, r18                        /* window += the even products */
    adc r14, r19
    adc r15, r20
    adc r16, r21
    adc r17, r22
    adc r10, r23
    adc r11, r0
    adc r12, r25
    mul r9, r3                          /* x * s.1 */
    movw r18, r0
    mul r9, r5                          /* x * s.3 */
    movw r20, r0
    mul r9, r7                          /* x * s.5 */
    ldd r22, Y+0                        /* what the earlier strips left here */
    add r13, r22                        /* window += that, and the odd products */
    adc r14, r18
    adc r15, r19
    adc r16, r20
    adc r17, r21
    adc r10, r0
    adc r11, r1
    adc r12, r25
    st Y+, r13
    /* A row, whose window starts at r14. */
    ld r9, X+                           /* x */
    mul r9, r2                          /* x * s.0 */
    movw r18, r0
    mul r9, r4                          /* x * s.2 */
    movw r20, r0
    mul r9, r6                          /* x * s.4 */
    movw r22, r0
    mul r9, r8                          /* x * s.6 */
    mov r13, r1                         /* the window's new top byte */
    add r14, r18                        /* window += the even products */
    adc r15, r19
    adc r16, r20
    adc r17, r21
    adc r10, r22
    adc r11, r23
    adc r12, r0
    adc r13, r25
    mul r9, r3                          /* x * s.1 */
    movw r18, r0
    mul r9, r5                          /* x * s.3 */
    movw r20, r0
    mul r9, r7                          /* x * s.5 */
    ldd r22, Y+0                        /* what the earlier strips left here */
    add r14, r22                        /* window += that, and the odd products */
    adc r15, r18
    adc r16, r19
    adc r17, r20
    adc r10, r21
    adc r11, r0
    adc r12, r1
    adc r13, r25
    st Y+, r14
    /* A row, whose window starts at r15. */
    ld r9, X+                           /* x */
    mul r9, r2                          /* x * s.0 */
    movw r18, r0
    mul r9, r4                          /* x * s.2 */
    movw r20, r0
    mul r9, r6                          /* x * s.4 */
    movw r22, r0
    mul r9, r8                          /* x * s.6 */
    mov r14, r1                         /* the window's new top byte */
    add r15, r18                        /* window += the even products */
    adc r16, r19
    adc r17, r20
    adc r10, r21
    adc r11, r22
    adc r12, r23
    adc r13, r0
    adc r14, r25
    mul r9, r3                          /* x * s.1 */
    movw r18, r0
    mul r9, r5                          /* x * s.3 */
    movw r20, r0
    mul r9, r7                          /* x * s.5 */
    ldd r22, Y+0                        /* what the earlier strips left here */
    add r15, r22                        /* window += that, and the odd products */
    adc r16, r18
    adc r17, r19
    adc r10, r20
    adc r11, r21
    adc r12, r0
    adc r13, r1
    adc r14, r25
    st Y+, r15
    /* A row, whose window starts at r16. */
    ld r9, X+                           /* x */
    mul r9, r2                          /* x * s.0 */
    movw r18, r0
    mul r9, r4                          /* x * s.2 */
    movw r20, r0
    mul r9, r6                          /* x * s.4 */
    movw r22, r0
    mul r9, r8                          /* x * s.6 */
    mov r15, r1                         /* the window's new top byte */
    add r16, r18                        /* window += the even products */
    adc r17, r19
    adc r10, r20
    adc r11, r21
    adc r12, r22
    adc r13, r23
    adc r14, r0
    adc r15, r25
    mul r9, r3                          /* x * s.1 */
    movw r18, r0
    mul r9, r5                          /* x * s.3 */
    movw r20, r0
    mul r9, r7                          /* x * s.5 */
    ldd r22, Y+0                        /* what the earlier strips left here */
    add r16, r22                        /* window += that, and the odd products */
    adc r17, r18
    adc r10, r19
    adc r11, r20
    adc r12, r21
    adc r13, r0
    adc r14, r1
    adc r15, r25
    st Y+, r16
3:
    /* A row, whose window starts at r17. */
    ld r9, X+                           /* x */
    mul r9, r2                          /* x * s.0 */
    movw r18, r0
    mul r9, r4                          /* x * s.2 */
    movw r20, r0
    mul r9, r6                          /* x * s.4 */
    movw r22, r0
    mul r9, r8                          /* x * s.6 */
    mov r16, r1                         /* the window's new top byte */
    add r17, r18                        /* window += the even products */
    adc r10, r19
    adc r11, r20
    adc r12, r21
    adc r13, r22
    adc r14, r23
    adc r15, r0
    adc r16, r25
    mul r9, r3                          /* x * s.1 */
    movw r18, r0
    mul r9, r5                          /* x * s.3 */
    movw r20, r0
    mul r9, r7                          /* x * s.5 */
    ldd r22, Y+0                        /* what the earlier strips left here */
    add r17, r22                        /* window += that, and the odd products */
    adc r10, r18
    adc r11, r19
    adc r12, r20
    adc r13, r21
    adc r14, r0
    adc r15, r1
    adc r16, r25
    st Y+, r17
    subi r24, 0x10                      /* count a turn, until that borrows */
    brcs .+2
    rjmp 2b
    std Y+0, r10                        /* the rest of the window */
    std Y+1, r11
    std Y+2, r12
    std Y+3, r13
    std Y+4, r14
    std Y+5, r15
    std Y+6, r16
    sbiw r26, 49                        /* back to the factor's start */
    sbiw r28, 42                        /* the next strip lands 7 bytes higher */
    dec r24
    cpi r24, 0xf0                       /* until no strip is left */
    breq .+2
    rjmp 1b
    ret
end pqm_bear_product_49

/* The distance between two numbers: one pass subtracts, and one negates under a mask.
 * In:        X = x and Z = z, of r24 pieces each; Y = room for as many, which may be x.
 * Out:       |x - z| is in that room, and Y is past it. The mask in r23 is inverted if x < z.
 * Writes:    r0, r9-r15, r18-r19, r21-r24, r26-r31.
 * Stack:     at most 2 bytes. */
function pqm_bear_distance
    mov r21, r24
    movw r18, r28
    clc
1:
    ld r9, X+                           /* a piece of x */
    ld r10, X+
    ld r11, X+
    ld r12, X+
    ld r13, X+
    ld r14, X+
    ld r15, X+
    ld r0, Z+                           /* less that of z */
    sbc r9, r0
    ld r0, Z+
    sbc r10, r0
    ld r0, Z+
    sbc r11, r0
    ld r0, Z+
    sbc r12, r0
    ld r0, Z+
    sbc r13, r0
    ld r0, Z+
    sbc r14, r0
    ld r0, Z+
    sbc r15, r0
    st Y+, r9                           /* a piece of x - z */
    st Y+, r10
    st Y+, r11
    st Y+, r12
    st Y+, r13
    st Y+, r14
    st Y+, r15
    dec r24                             /* DEC keeps the carry */
    brne 1b
    sbc r22, r22                        /* a mask, set if x < z */
    eor r23, r22
    movw r28, r18
    clc
1:
    ldd r9, Y+0
    ldd r10, Y+1
    ldd r11, Y+2
    ldd r12, Y+3
    ldd r13, Y+4
    ldd r14, Y+5
    ldd r15, Y+6
    eor r9, r22                         /* negate if the mask is set: (x ^ mask) - mask */
    sbc r9, r22
    eor r10, r22
    sbc r10, r22
    eor r11, r22
    sbc r11, r22
    eor r12, r22
    sbc r12, r22
    eor r13, r22
    sbc r13, r22
    eor r14, r22
    sbc r14, r22
    eor r15, r22
    sbc r15, r22
    st Y+, r9
    st Y+, r10
    st Y+, r11
    st Y+, r12
    st Y+, r13
    st Y+, r14
    st Y+, r15
    dec r21
    brne 1b
    ret
end pqm_bear_distance

/* Adds a signed byte to a number.
 * In:        Z = the number, of r24 pieces; r17 = the byte; r21 = its sign, as a mask.
 * Out:       Z is past the number, and the carry flag is the carry out of it.
 * Writes:    r9-r15, r17, r24, r30-r31.
 * Stack:     at most 2 bytes. */
function pqm_bear_propagate
    clc
1:
    ldd r9, Z+0
    ldd r10, Z+1
    ldd r11, Z+2
    ldd r12, Z+3
    ldd r13, Z+4
    ldd r14, Z+5
    ldd r15, Z+6
    adc r9, r17                         /* add the byte and its sign */
    adc r10, r21
    adc r11, r21
    adc r12, r21
    adc r13, r21
    adc r14, r21
    adc r15, r21
    st Z+, r9
    st Z+, r10
    st Z+, r11
    st Z+, r12
    st Z+, r13
    st Z+, r14
    st Z+, r15
    mov r17, r21                        /* later pieces get only the sign */
    dec r24
    brne 1b
    ret
end pqm_bear_propagate

/* A level of Karatsuba, with B = 256^49.
 * In:        X = a and Z = b, of 98 bytes each; Y = room for 196 bytes, apart from them.
 * Out:       a * b is in that room. r25 = 0.
 * Holds:     In the frame, the addresses of a, b and the result at 1, 3 and 5;
 *            at 7 a mask, set if |d| is to be subtracted;
 *            and |d| from 8.
 * Writes:    r0-r31.
 * Stack:     at most 109 bytes. */
function pqm_bear_product_98
    movw r18, r28
    enter_frame 105
    std Y+1, r26                        /* the three addresses */
    std Y+2, r27
    std Y+3, r30
    std Y+4, r31
    std Y+5, r18
    std Y+6, r19
    /* The factors of |d| go to the result's room, and |d| to the frame. */
    movw r16, r30
    movw r28, r18
    ldi r23, 0xff                       /* the mask, which each negative factor inverts */
    movw r30, r26
    adiw r30, 49                        /* Z = aH */
    ldi r24, 7                          /* 49 / 7 pieces */
    call pqm_bear_distance              /* |aL - aH| */
    movw r26, r16
    movw r30, r26
    adiw r30, 49                        /* Z = bH */
    ldi r24, 7                          /* 49 / 7 pieces */
    call pqm_bear_distance              /* |bL - bH| */
    in r28, SPL
    in r29, SPH
    std Y+7, r23
    ldd r26, Y+5                        /* |aL - aH| */
    ldd r27, Y+6
    ldd r30, Y+5                        /* |bL - bH| */
    ldd r31, Y+6
    adiw r30, 49
    adiw r28, 8
    call pqm_bear_product_49            /* |d| */
    /* l = aL bL, at byte 0 of the result. */
    in r28, SPL
    in r29, SPH
    ldd r26, Y+1                        /* aL */
    ldd r27, Y+2
    ldd r30, Y+3                        /* bL */
    ldd r31, Y+4
    ldd r18, Y+5
    ldd r19, Y+6
    movw r28, r18
    call pqm_bear_product_49
    /* h = aH bH, at byte 98 of the result. */
    in r28, SPL
    in r29, SPH
    ldd r26, Y+1                        /* aH */
    ldd r27, Y+2
    adiw r26, 49
    ldd r30, Y+3                        /* bH */
    ldd r31, Y+4
    adiw r30, 49
    ldd r18, Y+5
    ldd r19, Y+6
    movw r28, r18
    subi r28, 0x9e                      /* Y += 98 */
    sbci r29, 0xff
    call pqm_bear_product_49
    in r28, SPL
    in r29, SPH
    ldd r23, Y+7                        /* the mask */
    ldd r30, Y+5                        /* Z = the result */
    ldd r31, Y+6
    adiw r28, 8                         /* Y = |d| */
    /* The result's quarters 0 to 3 are now lL, lH, hL and hH. With t = lH + hL, quarter 1
     * becomes lL + t - dL, and quarter 2 becomes hH + t - dH. They are summed side by side, and
     * their five carries wait in r16-r20. Below, dL and dH are the halves of |d|. To subtract
     * that is to add its complement and 1, and take 1 from quarter 3. */
    clr r25
    clr r16
    clr r17
    clr r18
    clr r19
    clr r20
    sub r18, r23                        /* the complement's 1, as a carry */
    ldi r24, 7                          /* 49 / 7 pieces */
1:
    ldd r2, Z+49                        /* lH */
    ldd r3, Z+50
    ldd r4, Z+51
    ldd r5, Z+52
    ldd r6, Z+53
    ldd r7, Z+54
    ldd r8, Z+55
    subi r30, 0x9e                      /* Z += 98 */
    sbci r31, 0xff
    ldd r9, Z+0                         /* hL */
    ldd r10, Z+1
    ldd r11, Z+2
    ldd r12, Z+3
    ldd r13, Z+4
    ldd r14, Z+5
    ldd r15, Z+6
    lsr r16                             /* t = lH + hL */
    adc r2, r9
    adc r3, r10
    adc r4, r11
    adc r5, r12
    adc r6, r13
    adc r7, r14
    adc r8, r15
    rol r16                             /* its carry waits here */
    ldd r9, Z+49                        /* hH */
    ldd r10, Z+50
    ldd r11, Z+51
    ldd r12, Z+52
    ldd r13, Z+53
    ldd r14, Z+54
    ldd r15, Z+55
    lsr r19                             /* hH + t */
    adc r9, r2
    adc r10, r3
    adc r11, r4
    adc r12, r5
    adc r13, r6
    adc r14, r7
    adc r15, r8
    rol r19                             /* its carry waits here */
    lsr r20                             /* add dH ^ mask */
    ldd r0, Y+49
    eor r0, r23
    adc r9, r0
    ldd r0, Y+50
    eor r0, r23
    adc r10, r0
    ldd r0, Y+51
    eor r0, r23
    adc r11, r0
    ldd r0, Y+52
    eor r0, r23
    adc r12, r0
    ldd r0, Y+53
    eor r0, r23
    adc r13, r0
    ldd r0, Y+54
    eor r0, r23
    adc r14, r0
    ldd r0, Y+55
    eor r0, r23
    adc r15, r0
    rol r20                             /* its carry waits here */
    std Z+0, r9                         /* quarter 2 */
    std Z+1, r10
    std Z+2, r11
    std Z+3, r12
    std Z+4, r13
    std Z+5, r14
    std Z+6, r15
    subi r30, 0x62                      /* Z -= 98 */
    sbci r31, 0x00
    ldd r9, Z+0                         /* lL */
    ldd r10, Z+1
    ldd r11, Z+2
    ldd r12, Z+3
    ldd r13, Z+4
    ldd r14, Z+5
    ldd r15, Z+6
    lsr r17                             /* lL + t */
    adc r9, r2
    adc r10, r3
    adc r11, r4
    adc r12, r5
    adc r13, r6
    adc r14, r7
    adc r15, r8
    rol r17                             /* its carry waits here */
    lsr r18                             /* add dL ^ mask */
    ldd r0, Y+0
    eor r0, r23
    adc r9, r0
    ldd r0, Y+1
    eor r0, r23
    adc r10, r0
    ldd r0, Y+2
    eor r0, r23
    adc r11, r0
    ldd r0, Y+3
    eor r0, r23
    adc r12, r0
    ldd r0, Y+4
    eor r0, r23
    adc r13, r0
    ldd r0, Y+5
    eor r0, r23
    adc r14, r0
    ldd r0, Y+6
    eor r0, r23
    adc r15, r0
    rol r18                             /* its carry waits here */
    std Z+49, r9                        /* quarter 1 */
    std Z+50, r10
    std Z+51, r11
    std Z+52, r12
    std Z+53, r13
    std Z+54, r14
    std Z+55, r15
    adiw r30, 7                         /* Z = the next piece of quarter 0 */
    adiw r28, 7                         /* Y = the next piece of dL */
    dec r24
    breq .+2
    rjmp 1b
    adiw r30, 49                        /* Z = quarter 2 */
    add r17, r16                        /* what quarter 1 carries */
    add r17, r18
    add r19, r16                        /* what quarter 2 carries, less 1 if |d| was subtracted */
    add r19, r20
    add r19, r23
    clr r21
    ldi r24, 7                          /* 49 / 7 pieces */
    call pqm_bear_propagate
    mov r17, r19                        /* that, and the new carry, go to quarter 3 */
    adc r17, r25
    mov r21, r17
    lsl r21
    sbc r21, r21
    ldi r24, 7                          /* 49 / 7 pieces */
    call pqm_bear_propagate
    in r28, SPL
    in r29, SPH
    leave_frame 105
    ret
end pqm_bear_product_98

/* A level of Karatsuba, with B = 256^98.
 * In:        X = a and Z = b, of 196 bytes each; Y = room for 392 bytes, apart from them.
 * Out:       a * b is in that room. r25 = 0.
 * Holds:     In the frame, the addresses of a, b and the result at 1, 3 and 5;
 *            at 7 a mask, set if |d| is to be subtracted;
 *            and |d| from 8.
 * Writes:    r0-r31.
 * Stack:     at most 314 bytes. */
function pqm_bear_product_196
    movw r18, r28
    enter_frame 203
    std Y+1, r26                        /* the three addresses */
    std Y+2, r27
    std Y+3, r30
    std Y+4, r31
    std Y+5, r18
    std Y+6, r19
    /* The factors of |d| go to the result's room, and |d| to the frame. */
    movw r16, r30
    movw r28, r18
    ldi r23, 0xff                       /* the mask, which each negative factor inverts */
    movw r30, r26
    subi r30, 0x9e                      /* Z = aH */
    sbci r31, 0xff
    ldi r24, 14                         /* 98 / 7 pieces */
    call pqm_bear_distance              /* |aL - aH| */
    movw r26, r16
    movw r30, r26
    subi r30, 0x9e                      /* Z = bH */
    sbci r31, 0xff
    ldi r24, 14                         /* 98 / 7 pieces */
    call pqm_bear_distance              /* |bL - bH| */
    in r28, SPL
    in r29, SPH
    std Y+7, r23
    ldd r26, Y+5                        /* |aL - aH| */
    ldd r27, Y+6
    ldd r30, Y+5                        /* |bL - bH| */
    ldd r31, Y+6
    subi r30, 0x9e                      /* Z += 98 */
    sbci r31, 0xff
    adiw r28, 8
    call pqm_bear_product_98            /* |d| */
    /* l = aL bL, at byte 0 of the result. */
    in r28, SPL
    in r29, SPH
    ldd r26, Y+1                        /* aL */
    ldd r27, Y+2
    ldd r30, Y+3                        /* bL */
    ldd r31, Y+4
    ldd r18, Y+5
    ldd r19, Y+6
    movw r28, r18
    call pqm_bear_product_98
    /* h = aH bH, at byte 196 of the result. */
    in r28, SPL
    in r29, SPH
    ldd r26, Y+1                        /* aH */
    ldd r27, Y+2
    subi r26, 0x9e                      /* X += 98 */
    sbci r27, 0xff
    ldd r30, Y+3                        /* bH */
    ldd r31, Y+4
    subi r30, 0x9e                      /* Z += 98 */
    sbci r31, 0xff
    ldd r18, Y+5
    ldd r19, Y+6
    movw r28, r18
    subi r28, 0x3c                      /* Y += 196 */
    sbci r29, 0xff
    call pqm_bear_product_98
    in r28, SPL
    in r29, SPH
    ldd r23, Y+7                        /* the mask */
    ldd r30, Y+5                        /* Z = the result */
    ldd r31, Y+6
    adiw r28, 8                         /* Y = |d| */
    /* The result's quarters 0 to 3 are now lL, lH, hL and hH. With t = lH + hL, quarter 1
     * becomes lL + t - dL, and quarter 2 becomes hH + t - dH. They are summed side by side, and
     * their five carries wait in r16-r20. Below, dL and dH are the halves of |d|. To subtract
     * that is to add its complement and 1, and take 1 from quarter 3. */
    clr r25
    clr r16
    clr r17
    clr r18
    clr r19
    clr r20
    sub r18, r23                        /* the complement's 1, as a carry */
    ldi r24, 14                         /* 98 / 7 pieces */
1:
    subi r30, 0x9e                      /* Z += 98 */
    sbci r31, 0xff
    ldd r2, Z+0                         /* lH */
    ldd r3, Z+1
    ldd r4, Z+2
    ldd r5, Z+3
    ldd r6, Z+4
    ldd r7, Z+5
    ldd r8, Z+6
    subi r30, 0x9e                      /* Z += 98 */
    sbci r31, 0xff
    ldd r9, Z+0                         /* hL */
    ldd r10, Z+1
    ldd r11, Z+2
    ldd r12, Z+3
    ldd r13, Z+4
    ldd r14, Z+5
    ldd r15, Z+6
    lsr r16                             /* t = lH + hL */
    adc r2, r9
    adc r3, r10
    adc r4, r11
    adc r5, r12
    adc r6, r13
    adc r7, r14
    adc r8, r15
    rol r16                             /* its carry waits here */
    subi r30, 0x9e                      /* Z += 98 */
    sbci r31, 0xff
    ldd r9, Z+0                         /* hH */
    ldd r10, Z+1
    ldd r11, Z+2
    ldd r12, Z+3
    ldd r13, Z+4
    ldd r14, Z+5
    ldd r15, Z+6
    lsr r19                             /* hH + t */
    adc r9, r2
    adc r10, r3
    adc r11, r4
    adc r12, r5
    adc r13, r6
    adc r14, r7
    adc r15, r8
    rol r19                             /* its carry waits here */
    subi r28, 0x9e                      /* Y += 98 */
    sbci r29, 0xff
    lsr r20                             /* add dH ^ mask */
    ldd r0, Y+0
    eor r0, r23
    adc r9, r0
    ldd r0, Y+1
    eor r0, r23
    adc r10, r0
    ldd r0, Y+2
    eor r0, r23
    adc r11, r0
    ldd r0, Y+3
    eor r0, r23
    adc r12, r0
    ldd r0, Y+4
    eor r0, r23
    adc r13, r0
    ldd r0, Y+5
    eor r0, r23
    adc r14, r0
    ldd r0, Y+6
    eor r0, r23
    adc r15, r0
    rol r20                             /* its carry waits here */
    subi r30, 0x62                      /* Z -= 98 */
    sbci r31, 0x00
    std Z+0, r9                         /* quarter 2 */
    std Z+1, r10
    std Z+2, r11
    std Z+3, r12
    std Z+4, r13
    std Z+5, r14
    std Z+6, r15
    subi r30, 0xc4                      /* Z -= 196 */
    sbci r31, 0x00
    ldd r9, Z+0                         /* lL */
    ldd r10, Z+1
    ldd r11, Z+2
    ldd r12, Z+3
    ldd r13, Z+4
    ldd r14, Z+5
    ldd r15, Z+6
    lsr r17                             /* lL + t */
    adc r9, r2
    adc r10, r3
    adc r11, r4
    adc r12, r5
    adc r13, r6
    adc r14, r7
    adc r15, r8
    rol r17                             /* its carry waits here */
    subi r28, 0x62                      /* Y -= 98 */
    sbci r29, 0x00
    lsr r18                             /* add dL ^ mask */
    ldd r0, Y+0
    eor r0, r23
    adc r9, r0
    ldd r0, Y+1
    eor r0, r23
    adc r10, r0
    ldd r0, Y+2
    eor r0, r23
    adc r11, r0
    ldd r0, Y+3
    eor r0, r23
    adc r12, r0
    ldd r0, Y+4
    eor r0, r23
    adc r13, r0
    ldd r0, Y+5
    eor r0, r23
    adc r14, r0
    ldd r0, Y+6
    eor r0, r23
    adc r15, r0
    rol r18                             /* its carry waits here */
    subi r30, 0x9e                      /* Z += 98 */
    sbci r31, 0xff
    std Z+0, r9                         /* quarter 1 */
    std Z+1, r10
    std Z+2, r11
    std Z+3, r12
    std Z+4, r13
    std Z+5, r14
    std Z+6, r15
    subi r30, 0x5b                      /* Z = the next piece of quarter 0 */
    sbci r31, 0x00
    adiw r28, 7                         /* Y = the next piece of dL */
    dec r24
    breq .+2
    rjmp 1b
    subi r30, 0x9e                      /* Z = quarter 2 */
    sbci r31, 0xff
    add r17, r16                        /* what quarter 1 carries */
    add r17, r18
    add r19, r16                        /* what quarter 2 carries, less 1 if |d| was subtracted */
    add r19, r20
    add r19, r23
    clr r21
    ldi r24, 14                         /* 98 / 7 pieces */
    call pqm_bear_propagate
    mov r17, r19                        /* that, and the new carry, go to quarter 3 */
    adc r17, r25
    mov r21, r17
    lsl r21
    sbc r21, r21
    ldi r24, 14                         /* 98 / 7 pieces */
    call pqm_bear_propagate
    in r28, SPL
    in r29, SPH
    leave_frame 203
    ret
end pqm_bear_product_196

/* Adds or subtracts half of a product. To subtract is to add the complement and 1.
 * In:        X = 195 bytes; Z = a half of the sum; r23 = a mask, set to subtract.
 * Out:       The half has changed by that number. Its spare byte is signed, and takes the
 *            overflow.
 * Writes:    r0, r2-r6, r24, r26-r27, r30-r31.
 * Stack:     at most 2 bytes. */
function pqm_bear_accumulate
    ldi r24, 39                         /* 195 / 5 turns */
    mov r0, r23                         /* the complement's 1, as a carry */
    lsr r0
1:
    ldd r2, Z+0
    ldd r3, Z+1
    ldd r4, Z+2
    ldd r5, Z+3
    ldd r6, Z+4
    ld r0, X+                           /* add the bytes at X ^ mask */
    eor r0, r23
    adc r2, r0
    ld r0, X+
    eor r0, r23
    adc r3, r0
    ld r0, X+
    eor r0, r23
    adc r4, r0
    ld r0, X+
    eor r0, r23
    adc r5, r0
    ld r0, X+
    eor r0, r23
    adc r6, r0
    st Z+, r2
    st Z+, r3
    st Z+, r4
    st Z+, r5
    st Z+, r6
    dec r24
    brne 1b
    ldd r0, Z+0                         /* the spare byte */
    adc r0, r23
    std Z+0, r0
    ret
end pqm_bear_accumulate

/* The contract, from the table:
 * void pqm_bear_multiply_add(pqm_bear_element *sum, pqm_bear_element *a,
 *                            const pqm_bear_element *b)
 * sum += a * b / lambda. It leaves `a` arbitrary.
 * In:      0 <= each half of sum < 3 lambda
 *          0 <= each half of a < lambda
 *          0 <= each half of b < lambda
 * Out:     sum is right modulo N
 *          0 <= each half of sum < 3 lambda
 * Memory:  reads sum, a, b; writes sum, a
 *          what it writes overlaps no other argument
 * Secret:  sum, a, b
 * Twin:    src/arch/portable/bear_multiply.c */
/* The top level of Karatsuba, merged with the reduction.
 * In:        r25:r24 = sum; r23:r22 = a; r21:r20 = b.
 * Holds:     In the frame, the addresses of sum, a and b at 1, 3 and 5;
 *            at 7 a mask, set if |d| is to be subtracted;
 *            and the buffer from 8.
 * Saves:     r2-r17, r28-r29.
 * Destroys:  r0, r18-r27, r30-r31.
 * Stack:     at most 733 bytes. */
function pqm_bear_multiply_add
    save r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15, r16, r17, r28, r29
    enter_frame 399
    std Y+1, r24                        /* the three addresses */
    std Y+2, r25
    std Y+3, r22
    std Y+4, r23
    std Y+5, r20
    std Y+6, r21
    /* p = aL bL. The sum gains lambda p = pH + lambda (pL + pH). */
    ldd r26, Y+3                        /* aL */
    ldd r27, Y+4
    ldd r30, Y+5                        /* bL */
    ldd r31, Y+6
    adiw r28, 8                         /* Y = the buffer */
    call pqm_bear_product_196
    in r28, SPL
    in r29, SPH
    clr r23                             /* a mask that adds */
    movw r26, r28
    adiw r26, 8                         /* pL */
    ldd r30, Y+1                        /* sumH */
    ldd r31, Y+2
    subi r30, 0x3c                      /* Z += 196 */
    sbci r31, 0xff
    call pqm_bear_accumulate            /* sumH += pL */
    movw r26, r28
    subi r26, 0x35                      /* pH */
    sbci r27, 0xff
    ldd r30, Y+1                        /* sumL */
    ldd r31, Y+2
    call pqm_bear_accumulate            /* sumL += pH */
    movw r26, r28
    subi r26, 0x35                      /* pH */
    sbci r27, 0xff
    ldd r30, Y+1                        /* sumH */
    ldd r31, Y+2
    subi r30, 0x3c                      /* Z += 196 */
    sbci r31, 0xff
    call pqm_bear_accumulate            /* sumH += pH */
    /* h = aH bH. The sum gains h, and then lambda h. */
    ldd r26, Y+3                        /* aH */
    ldd r27, Y+4
    subi r26, 0x3c                      /* X += 196 */
    sbci r27, 0xff
    ldd r30, Y+5                        /* bH */
    ldd r31, Y+6
    subi r30, 0x3c                      /* Z += 196 */
    sbci r31, 0xff
    adiw r28, 8                         /* Y = the buffer */
    call pqm_bear_product_196
    in r28, SPL
    in r29, SPH
    clr r23                             /* a mask that adds */
    movw r26, r28
    adiw r26, 8                         /* hL */
    ldd r30, Y+1                        /* sumL */
    ldd r31, Y+2
    call pqm_bear_accumulate            /* sumL += hL */
    movw r26, r28
    subi r26, 0x35                      /* hH */
    sbci r27, 0xff
    ldd r30, Y+1                        /* sumH */
    ldd r31, Y+2
    subi r30, 0x3c                      /* Z += 196 */
    sbci r31, 0xff
    call pqm_bear_accumulate            /* sumH += hH */
    movw r26, r28
    adiw r26, 8                         /* hL */
    ldd r30, Y+1                        /* sumH */
    ldd r31, Y+2
    subi r30, 0x3c                      /* Z += 196 */
    sbci r31, 0xff
    call pqm_bear_accumulate            /* sumH += hL */
    movw r26, r28
    subi r26, 0x35                      /* hH */
    sbci r27, 0xff
    ldd r30, Y+1                        /* sumL */
    ldd r31, Y+2
    call pqm_bear_accumulate            /* sumL += hH */
    movw r26, r28
    subi r26, 0x35                      /* hH */
    sbci r27, 0xff
    ldd r30, Y+1                        /* sumH */
    ldd r31, Y+2
    subi r30, 0x3c                      /* Z += 196 */
    sbci r31, 0xff
    call pqm_bear_accumulate            /* sumH += hH */
    /* |aL - aH| replaces aL, and |bL - bH| replaces aH. */
    ldd r16, Y+5                        /* b */
    ldd r17, Y+6
    ldd r26, Y+3                        /* aL */
    ldd r27, Y+4
    movw r28, r26
    ldi r23, 0xff                       /* the mask, which each negative factor inverts */
    movw r30, r26
    subi r30, 0x3c                      /* Z = aH */
    sbci r31, 0xff
    ldi r24, 28                         /* 196 / 7 pieces */
    call pqm_bear_distance              /* |aL - aH| */
    movw r26, r16
    movw r30, r26
    subi r30, 0x3c                      /* Z = bH */
    sbci r31, 0xff
    ldi r24, 28                         /* 196 / 7 pieces */
    call pqm_bear_distance              /* |bL - bH| */
    in r28, SPL
    in r29, SPH
    std Y+7, r23
    /* Their product is |d|. The sum loses d. */
    ldd r26, Y+3                        /* aL */
    ldd r27, Y+4
    ldd r30, Y+3                        /* aH */
    ldd r31, Y+4
    subi r30, 0x3c                      /* Z += 196 */
    sbci r31, 0xff
    adiw r28, 8                         /* Y = the buffer */
    call pqm_bear_product_196
    in r28, SPL
    in r29, SPH
    ldd r23, Y+7                        /* the mask */
    movw r26, r28
    adiw r26, 8                         /* dL */
    ldd r30, Y+1                        /* sumL */
    ldd r31, Y+2
    call pqm_bear_accumulate            /* sumL -= dL */
    movw r26, r28
    subi r26, 0x35                      /* dH */
    sbci r27, 0xff
    ldd r30, Y+1                        /* sumH */
    ldd r31, Y+2
    subi r30, 0x3c                      /* Z += 196 */
    sbci r31, 0xff
    call pqm_bear_accumulate            /* sumH -= dH */
    /* The spare bytes, oL and oH, are what has overflowed each half. */
    ldd r30, Y+1                        /* sumL */
    ldd r31, Y+2
    movw r28, r30
    subi r30, 0x3d                      /* Z += 195 */
    sbci r31, 0xff
    ldd r2, Z+0                         /* oL */
    subi r30, 0x3c                      /* Z += 196 */
    sbci r31, 0xff
    ldd r3, Z+0                         /* oH */
    clr r25
    /* oL weighs lambda, and oH weighs lambda^2 = lambda + 1. N = (lambda - 1) + lambda
     * (lambda - 2) goes in with them, so that neither half ends negative. */
    add r2, r3                          /* oL + oH */
    /* sumL = its low 195 bytes + oH - 1 + lambda. */
    ldi r24, 1
    sub r3, r24
    mov r23, r3                         /* the sign of that addend */
    lsl r23
    sbc r23, r23
    clc
    ld r0, Y                            /* 3 bytes of it */
    adc r0, r3
    st Y+, r0
    ld r0, Y
    adc r0, r23
    st Y+, r0
    ld r0, Y
    adc r0, r23
    st Y+, r0
    ldi r24, 64                         /* then its sign: (195 - 3) / 3 turns */
1:
    ld r0, Y
    adc r0, r23
    st Y+, r0
    ld r0, Y
    adc r0, r23
    st Y+, r0
    ld r0, Y
    adc r0, r23
    st Y+, r0
    dec r24
    brne 1b
    ldi r24, 1                          /* the spare byte: 1 for lambda, and the carry */
    adc r24, r23
    st Y+, r24
    /* sumH = its low 195 bytes + oL + oH - 2 + lambda. */
    ldi r24, 2
    sub r2, r24
    mov r23, r2                         /* the sign of that addend */
    lsl r23
    sbc r23, r23
    clc
    ld r0, Y                            /* 3 bytes of it */
    adc r0, r2
    st Y+, r0
    ld r0, Y
    adc r0, r23
    st Y+, r0
    ld r0, Y
    adc r0, r23
    st Y+, r0
    ldi r24, 64                         /* then its sign: (195 - 3) / 3 turns */
1:
    ld r0, Y
    adc r0, r23
    st Y+, r0
    ld r0, Y
    adc r0, r23
    st Y+, r0
    ld r0, Y
    adc r0, r23
    st Y+, r0
    dec r24
    brne 1b
    ldi r24, 1                          /* the spare byte: 1 for lambda, and the carry */
    adc r24, r23
    st Y+, r24
    in r28, SPL
    in r29, SPH
    clr r1
    leave_frame 399
    restore r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15, r16, r17, r28, r29
    ret
end pqm_bear_multiply_add

#endif

#endif
