/* SPDX-License-Identifier: Apache-2.0 */
/* Written by gen/avr/bignum/bear_small.py. Edit that, and run `python -m gen`. */
/* clang-format off */
/* ThreeBears' product in the least memory, for `small`, after Cheng et al. (CARDIS 2020).
 *
 * With each operand split at lambda, one level of Karatsuba gives
 *
 *     a b / lambda = (U - W) + lambda (V + W),
 *     U = aH bL,  V = (aL + aH) bH,  W = aL (bL - bH).
 *
 * No product is stored. Columns i and 49 + i of all three are scanned together, and the upper
 * ones, which weigh 256 lambda times as much, are folded down at once: U's goes to the high
 * half, V's to both, since lambda^2 = lambda + 1, and W's to the low half, since (lambda - 1)
 * lambda = 1. There are three accumulators of 80 bits: the column in registers, and one on the
 * stack for each half of the sum.
 *
 * Between them, columns i and 49 + i run through an operand's words once, in order. So the sum
 * in V and the difference in W are made as they are scanned, with one carry bit, and no word
 * grows a 33rd. If the difference is negative, that bit ends up set, and W's upper column is
 * mended with a word of aL.
 *
 * ThreeBears computes modulo N = lambda^2 - lambda - 1, where lambda = 2^1560. An element x is
 * xL + lambda xH, and each half has a spare byte on top:
 *
 *     byte    0 .. 194    195      196 .. 390    391
 *             xL          spare    xH            spare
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
 * Numbers have their lowest byte first. The private routines have a convention of their own:
 * operands are at X and Z, the result goes to Y, and no register is saved. MUL writes r1, so r25
 * holds 0 in its place. A mask is 0 or all ones, and stands where a branch would betray a
 * secret.
 *
 * asm.inc has the macros, and the notation of these comments. */
#include "../../common/config.h"

#ifdef PQM_AVR
#include "asm.inc"

#ifdef PQM_SMALL

/* One column of U = aH bL.
 * In:        X = the first word of aH to take; r21 = the low byte of the address past the last;
 *            Z = the address past the highest word of bL; r25 = 0.
 * Out:       r2-r9, r24, r10 = the column. X has risen and Z has fallen past those words.
 * Writes:    r0-r20, r24, r26-r27, r30-r31.
 * Stack:     at most 2 bytes. */
function pqm_bear_scan_u
    clr r24                             /* clear the carries and the sum */
    movw r2, r24
    movw r4, r24
    movw r6, r24
    movw r8, r24
    movw r10, r24
    movw r12, r24
    movw r14, r24
    rjmp 3f                             /* the scan may be empty */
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
    clr r10                             /* the column's tenth byte */
    ret
end pqm_bear_scan_u

/* One column of V = (aL + aH) bH. r22 carries the bracket's bit in and out.
 * In:        X = the first word of aL to take; r21 = the low byte of the address past the last;
 *            Z = the address past the highest word of bH; r25 = 0.
 * Out:       r2-r9, r24, r10 = the column. X has risen and Z has fallen past those words.
 * Writes:    r0-r20, r22, r24, r26-r31.
 * Stack:     at most 2 bytes. */
function pqm_bear_scan_v
    movw r28, r26                       /* Y = the same word of the high half */
    subi r28, 0x3c                      /* Y += 196 */
    sbci r29, 0xff
    clr r24                             /* clear the carries and the sum */
    movw r2, r24
    movw r4, r24
    movw r6, r24
    movw r8, r24
    movw r10, r24
    movw r12, r24
    movw r14, r24
    rjmp 3f                             /* the scan may be empty */
2:
    ld r16, X+                          /* h */
    ld r17, X+
    ld r18, X+
    ld r19, X+
    lsr r22                             /* add the high half's word */
    ld r20, Y+
    adc r16, r20
    ld r20, Y+
    adc r17, r20
    ld r20, Y+
    adc r18, r20
    ld r20, Y+
    adc r19, r20
    rol r22                             /* its carry waits here */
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
    clr r10                             /* the column's tenth byte */
    ret
end pqm_bear_scan_v

/* One column of W = (bL - bH) aL. r22 carries the bracket's bit in and out.
 * In:        X = the first word of bL to take; r21 = the low byte of the address past the last;
 *            Z = the address past the highest word of aL; r25 = 0.
 * Out:       r2-r9, r24, r10 = the column. X has risen and Z has fallen past those words.
 * Writes:    r0-r20, r22, r24, r26-r31.
 * Stack:     at most 2 bytes. */
function pqm_bear_scan_w
    movw r28, r26                       /* Y = the same word of the high half */
    subi r28, 0x3c                      /* Y += 196 */
    sbci r29, 0xff
    clr r24                             /* clear the carries and the sum */
    movw r2, r24
    movw r4, r24
    movw r6, r24
    movw r8, r24
    movw r10, r24
    movw r12, r24
    movw r14, r24
    rjmp 3f                             /* the scan may be empty */
2:
    ld r16, X+                          /* h */
    ld r17, X+
    ld r18, X+
    ld r19, X+
    lsr r22                             /* subtract the high half's word */
    ld r20, Y+
    sbc r16, r20
    ld r20, Y+
    sbc r17, r20
    ld r20, Y+
    sbc r18, r20
    ld r20, Y+
    sbc r19, r20
    rol r22                             /* its carry waits here */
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
    clr r10                             /* the column's tenth byte */
    ret
end pqm_bear_scan_w

/* accumulator += column, on 10 bytes.
 * In:        Y = the accumulator; r2-r9, r24, r10 = the column.
 * Out:       Only the accumulator has changed.
 * Writes:    r0.
 * Stack:     at most 2 bytes. */
function pqm_bear_column_add
    ldd r0, Y+0                         /* from byte 0 */
    add r0, r2
    std Y+0, r0
    ldd r0, Y+1
    adc r0, r3
    std Y+1, r0
    ldd r0, Y+2
    adc r0, r4
    std Y+2, r0
    ldd r0, Y+3
    adc r0, r5
    std Y+3, r0
    ldd r0, Y+4
    adc r0, r6
    std Y+4, r0
    ldd r0, Y+5                         /* from byte 5 */
    adc r0, r7
    std Y+5, r0
    ldd r0, Y+6
    adc r0, r8
    std Y+6, r0
    ldd r0, Y+7
    adc r0, r9
    std Y+7, r0
    ldd r0, Y+8
    adc r0, r24
    std Y+8, r0
    ldd r0, Y+9
    adc r0, r10
    std Y+9, r0
    ret
end pqm_bear_column_add

/* accumulator -= column, on 10 bytes.
 * In:        Y = the accumulator; r2-r9, r24, r10 = the column.
 * Out:       Only the accumulator has changed.
 * Writes:    r0.
 * Stack:     at most 2 bytes. */
function pqm_bear_column_subtract
    ldd r0, Y+0                         /* from byte 0 */
    sub r0, r2
    std Y+0, r0
    ldd r0, Y+1
    sbc r0, r3
    std Y+1, r0
    ldd r0, Y+2
    sbc r0, r4
    std Y+2, r0
    ldd r0, Y+3
    sbc r0, r5
    std Y+3, r0
    ldd r0, Y+4
    sbc r0, r6
    std Y+4, r0
    ldd r0, Y+5                         /* from byte 5 */
    sbc r0, r7
    std Y+5, r0
    ldd r0, Y+6
    sbc r0, r8
    std Y+6, r0
    ldd r0, Y+7
    sbc r0, r9
    std Y+7, r0
    ldd r0, Y+8
    sbc r0, r24
    std Y+8, r0
    ldd r0, Y+9
    sbc r0, r10
    std Y+9, r0
    ret
end pqm_bear_column_subtract

/* Finishes one word of the sum.
 * In:        Y = an accumulator, which is signed; Z = the word; r25 = 0.
 * Out:       With t as their total, the word is t mod 2^32, and the accumulator t >> 32.
 * Writes:    r2-r10, r16-r20, r24.
 * Stack:     at most 2 bytes. */
function pqm_bear_settle
    ldd r2, Y+0                         /* the accumulator */
    ldd r3, Y+1
    ldd r4, Y+2
    ldd r5, Y+3
    ldd r6, Y+4
    ldd r7, Y+5
    ldd r8, Y+6
    ldd r9, Y+7
    ldd r24, Y+8
    ldd r10, Y+9
    ldd r16, Z+0                        /* the word */
    ldd r17, Z+1
    ldd r18, Z+2
    ldd r19, Z+3
    add r2, r16                         /* t */
    adc r3, r17
    adc r4, r18
    adc r5, r19
    adc r6, r25
    adc r7, r25
    adc r8, r25
    adc r9, r25
    adc r24, r25
    adc r10, r25
    std Z+0, r2                         /* t mod 2^32 */
    std Z+1, r3
    std Z+2, r4
    std Z+3, r5
    mov r20, r10
    lsl r20
    sbc r20, r20
    std Y+0, r6                         /* t >> 32, with its sign */
    std Y+1, r7
    std Y+2, r8
    std Y+3, r9
    std Y+4, r24
    std Y+5, r10
    std Y+6, r20
    std Y+7, r20
    std Y+8, r20
    std Y+9, r20
    ret
end pqm_bear_settle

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
/* Each turn finishes word i of both halves of the sum, for i = 0 to 48.
 * In:        r25:r24 = sum; r23:r22 = a; r21:r20 = b.
 * Holds:     r23 = 4 (i + 1);
 *            in the frame, the accumulators accL and accH at 1 and 12, each with a byte of
 *            padding;
 *            the addresses of sum, a and b at 23, 25 and 27.
 * Saves:     r2-r17, r28-r29.
 * Destroys:  r0, r18-r27, r30-r31.
 * Stack:     at most 50 bytes. */
function pqm_bear_multiply_add
    save r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15, r16, r17, r28, r29
    enter_frame 28
    std Y+23, r24                       /* the three addresses */
    std Y+24, r25
    std Y+25, r22
    std Y+26, r23
    std Y+27, r20
    std Y+28, r21
    clr r25
    std Y+1, r25                        /* clear both accumulators */
    std Y+2, r25
    std Y+3, r25
    std Y+4, r25
    std Y+5, r25
    std Y+6, r25
    std Y+7, r25
    std Y+8, r25
    std Y+9, r25
    std Y+10, r25
    std Y+11, r25
    std Y+12, r25
    std Y+13, r25
    std Y+14, r25
    std Y+15, r25
    std Y+16, r25
    std Y+17, r25
    std Y+18, r25
    std Y+19, r25
    std Y+20, r25
    std Y+21, r25
    std Y+22, r25
    clr r23
4:
    subi r23, -4                        /* the next i */
    /* Column i of U = aH bL: words 0 to i of each factor. */
    in r28, SPL
    in r29, SPH
    ldd r26, Y+25                       /* aH */
    ldd r27, Y+26
    subi r26, 0x3c                      /* X += 196 */
    sbci r27, 0xff
    ldd r30, Y+27                       /* bL */
    ldd r31, Y+28
    add r30, r23                        /* past its word i */
    adc r31, r25
    mov r21, r26                        /* X stops past its word i */
    add r21, r23
    clr r22
    call pqm_bear_scan_u
    in r28, SPL
    in r29, SPH
    adiw r28, 1
    call pqm_bear_column_add            /* accL += column */
    /* Its column 49 + i: words i + 1 to 48. */
    subi r30, 0x3c                      /* past its word 48 */
    sbci r31, 0xff
    sub r21, r23                        /* X stops past its word 48 */
    subi r21, lo8(-196)
    call pqm_bear_scan_u
    in r28, SPL
    in r29, SPH
    adiw r28, 13
    call pqm_bear_column_add            /* accH += 256 * column */
    /* Column i of V = (aL + aH) bH: words 0 to i of each factor. */
    in r28, SPL
    in r29, SPH
    ldd r26, Y+25                       /* aL */
    ldd r27, Y+26
    ldd r30, Y+27                       /* bH */
    ldd r31, Y+28
    subi r30, 0x3c                      /* Z += 196 */
    sbci r31, 0xff
    add r30, r23                        /* past its word i */
    adc r31, r25
    mov r21, r26                        /* X stops past its word i */
    add r21, r23
    clr r22
    call pqm_bear_scan_v
    in r28, SPL
    in r29, SPH
    adiw r28, 12
    call pqm_bear_column_add            /* accH += column */
    /* Its column 49 + i: words i + 1 to 48. */
    subi r30, 0x3c                      /* past its word 48 */
    sbci r31, 0xff
    sub r21, r23                        /* X stops past its word 48 */
    subi r21, lo8(-196)
    call pqm_bear_scan_v
    in r28, SPL
    in r29, SPH
    adiw r28, 2
    call pqm_bear_column_add            /* accL += 256 * column */
    in r28, SPL
    in r29, SPH
    adiw r28, 13
    call pqm_bear_column_add            /* accH += 256 * column */
    /* Column i of W = (bL - bH) aL: words 0 to i of each factor. */
    in r28, SPL
    in r29, SPH
    ldd r26, Y+27                       /* bL */
    ldd r27, Y+28
    ldd r30, Y+25                       /* aL */
    ldd r31, Y+26
    add r30, r23                        /* past its word i */
    adc r31, r25
    mov r21, r26                        /* X stops past its word i */
    add r21, r23
    clr r22
    call pqm_bear_scan_w
    in r28, SPL
    in r29, SPH
    adiw r28, 1
    call pqm_bear_column_subtract       /* accL -= column */
    in r28, SPL
    in r29, SPH
    adiw r28, 12
    call pqm_bear_column_add            /* accH += column */
    /* Its column 49 + i: words i + 1 to 48. */
    subi r30, 0x3c                      /* past its word 48 */
    sbci r31, 0xff
    sub r21, r23                        /* X stops past its word 48 */
    subi r21, lo8(-196)
    call pqm_bear_scan_w
    neg r22                             /* a mask, set if bL < bH */
    ld r19, -Z
    and r19, r22
    ld r18, -Z
    and r18, r22
    ld r17, -Z
    and r17, r22
    ld r16, -Z
    and r16, r22
    sub r2, r16                         /* column -= word i of aL, under the mask */
    sbc r3, r17
    sbc r4, r18
    sbc r5, r19
    sbc r6, r25
    sbc r7, r25
    sbc r8, r25
    sbc r9, r25
    sbc r24, r25
    sbc r10, r25
    in r28, SPL
    in r29, SPH
    adiw r28, 2
    call pqm_bear_column_add            /* accL += 256 * column */
    /* Word i of each half of the sum is now complete. */
    in r28, SPL
    in r29, SPH
    ldd r30, Y+23                       /* sumL */
    ldd r31, Y+24
    add r30, r23                        /* past its word i */
    adc r31, r25
    sbiw r30, 4
    in r28, SPL
    in r29, SPH
    adiw r28, 1
    call pqm_bear_settle                /* accL, into sumL */
    subi r30, 0x3c                      /* Z += 196 */
    sbci r31, 0xff
    in r28, SPL
    in r29, SPH
    adiw r28, 12
    call pqm_bear_settle                /* accH, into sumH */
    cpi r23, 196                        /* until word 48 is done */
    breq .+2
    rjmp 4b
    /* What overflows a half is its spare byte, and the 48 bits left in its accumulator. */
    /* oL goes to r2-r8, and oH to r9-r15. Z is at word 48 of sumH. */
    in r28, SPL
    in r29, SPH
    ldd r3, Y+1                         /* accL */
    ldd r4, Y+2
    ldd r5, Y+3
    ldd r6, Y+4
    ldd r7, Y+5
    ldd r8, Y+6
    ldd r10, Y+12                       /* accH */
    ldd r11, Y+13
    ldd r12, Y+14
    ldd r13, Y+15
    ldd r14, Y+16
    ldd r15, Y+17
    ldd r9, Z+3                         /* sumH's spare byte */
    subi r30, 0xc4                      /* Z -= 196 */
    sbci r31, 0x00
    ldd r2, Z+3                         /* sumL's spare byte */
    subi r30, 0xc0                      /* Z = sum */
    sbci r31, 0x00
    movw r28, r30
    /* oL weighs lambda, and oH weighs lambda^2 = lambda + 1. N = (lambda - 1) + lambda
     * (lambda - 2) goes in with them, so that neither half ends negative. */
    add r2, r9                          /* oL + oH */
    adc r3, r10
    adc r4, r11
    adc r5, r12
    adc r6, r13
    adc r7, r14
    adc r8, r15
    /* sumL = its low 195 bytes + oH - 1 + lambda. */
    ldi r24, 1
    sub r9, r24
    sbc r10, r25
    sbc r11, r25
    sbc r12, r25
    sbc r13, r25
    sbc r14, r25
    sbc r15, r25
    mov r23, r15                        /* the sign of that addend */
    lsl r23
    sbc r23, r23
    clc
    ld r0, Y                            /* 9 bytes of it */
    adc r0, r9
    st Y+, r0
    ld r0, Y
    adc r0, r10
    st Y+, r0
    ld r0, Y
    adc r0, r11
    st Y+, r0
    ld r0, Y
    adc r0, r12
    st Y+, r0
    ld r0, Y
    adc r0, r13
    st Y+, r0
    ld r0, Y
    adc r0, r14
    st Y+, r0
    ld r0, Y
    adc r0, r15
    st Y+, r0
    ld r0, Y
    adc r0, r23
    st Y+, r0
    ld r0, Y
    adc r0, r23
    st Y+, r0
    ldi r24, 62                         /* then its sign: (195 - 9) / 3 turns */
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
    sbc r3, r25
    sbc r4, r25
    sbc r5, r25
    sbc r6, r25
    sbc r7, r25
    sbc r8, r25
    mov r23, r8                         /* the sign of that addend */
    lsl r23
    sbc r23, r23
    clc
    ld r0, Y                            /* 9 bytes of it */
    adc r0, r2
    st Y+, r0
    ld r0, Y
    adc r0, r3
    st Y+, r0
    ld r0, Y
    adc r0, r4
    st Y+, r0
    ld r0, Y
    adc r0, r5
    st Y+, r0
    ld r0, Y
    adc r0, r6
    st Y+, r0
    ld r0, Y
    adc r0, r7
    st Y+, r0
    ld r0, Y
    adc r0, r8
    st Y+, r0
    ld r0, Y
    adc r0, r23
    st Y+, r0
    ld r0, Y
    adc r0, r23
    st Y+, r0
    ldi r24, 62                         /* then its sign: (195 - 9) / 3 turns */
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
    leave_frame 28
    restore r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15, r16, r17, r28, r29
    ret
end pqm_bear_multiply_add

#endif

#endif
