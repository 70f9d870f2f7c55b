/* SPDX-License-Identifier: Apache-2.0 */
/* Written by gen/avr/dsa_arithmetic.py. Edit that, and run `python -m gen`. */
/* clang-format off */
/* ML-DSA's products in the NTT domain (FIPS 204 Algorithm 45), divided by 2^32 and added to a
 * sum.
 *
 * Coefficients are signed and 32 bits wide. Since |a| < q, a + q fits three bytes, and a's
 * fourth is never read. Each product is centred, so that a sum of several stays small.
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
 * void pqm_dsa_multiply_add(int32_t *sum, const int32_t *a, const int32_t *b, size_t count)
 * FIPS 204 Algorithm 45 with Montgomery's factor: sum[i] += a[i] * b[i] / 2^32.
 * In:      |sum[i]| <= 29960000 (INTT_IN)
 *          |a[i]| < q
 *          |b[i]| <= 43000000 (NTT_OUT)
 *          count is a multiple of 32 from 32 to 256
 * Out:     sum is right modulo q
 *          sum[i] moves by at most 4280000 (PRODUCT)
 * Memory:  reads sum[count], a[count], b[count]; writes sum[count]
 *          what it writes overlaps no other argument
 * Secret:  sum, a, b
 * Twin:    src/arch/portable/dsa_ntt.c */
/* A product of seven bytes, and four Montgomery steps.
 * In:        r25:r24 = sum; r23:r22 = a; r21:r20 = b; r19:r18 = count.
 * Holds:     Y = sum;
 *            X = a;
 *            Z = b;
 *            r25:r24 = the turns left;
 *            r16-r18 = a[j];
 *            r20-r23 = b[j];
 *            r2-r8 = their product, whose top three bytes become t.
 * Saves:     r2-r8, r14, r16-r17, r28-r29.
 * Destroys:  r0, r18, r20-r27, r30-r31.
 * Stack:     at most 14 bytes. */
function pqm_dsa_multiply_add
    save r2, r3, r4, r5, r6, r7, r8, r14, r16, r17, r28, r29
    movw r28, r24
    movw r26, r22
    movw r30, r20
    movw r24, r18
    clr r14
1:
    ld r20, Z+                          /* b[j] */
    ld r21, Z+
    ld r22, Z+
    ld r23, Z+
    subi r20, 0xfa                      /* b += 6q */
    sbci r21, 0xbf
    sbci r22, 0x00
    sbci r23, 0xfd
    ld r16, X+                          /* a[j] */
    ld r17, X+
    ld r18, X+
    adiw r26, 1
    subi r16, 0xff                      /* a += q */
    sbci r17, 0x1f
    sbci r18, 0x80
    /* t = a * b / 2^32. */
    mul r16, r20                        /* a.0 * b.0, at byte 0 */
    movw r2, r0
    mul r16, r21                        /* a.0 * b.1, at byte 1 */
    add r3, r0
    mov r4, r1
    adc r4, r14
    mul r17, r20                        /* a.1 * b.0, at byte 1 */
    add r3, r0
    adc r4, r1
    mov r5, r14
    adc r5, r14
    mul r16, r22                        /* a.0 * b.2, at byte 2 */
    add r4, r0
    adc r5, r1
    mul r17, r21                        /* a.1 * b.1, at byte 2 */
    add r4, r0
    adc r5, r1
    mov r6, r14
    adc r6, r14
    mul r18, r20                        /* a.2 * b.0, at byte 2 */
    add r4, r0
    adc r5, r1
    adc r6, r14
    mul r16, r23                        /* a.0 * b.3, at byte 3 */
    add r5, r0
    adc r6, r1
    mov r7, r14
    adc r7, r14
    mul r17, r22                        /* a.1 * b.2, at byte 3 */
    add r5, r0
    adc r6, r1
    adc r7, r14
    mul r18, r21                        /* a.2 * b.1, at byte 3 */
    add r5, r0
    adc r6, r1
    adc r7, r14
    mul r17, r23                        /* a.1 * b.3, at byte 4 */
    add r6, r0
    adc r7, r1
    mov r8, r14
    adc r8, r14
    mul r18, r22                        /* a.2 * b.2, at byte 4 */
    add r6, r0
    adc r7, r1
    adc r8, r14
    mul r18, r23                        /* a.2 * b.3, at byte 5 */
    add r7, r0
    adc r8, r1
    ldi r16, 0xe0                       /* q.1 and q.2 */
    ldi r17, 0x7f
    mul r2, r16                         /* a Montgomery step takes off r2 */
    sub r3, r0
    sbc r4, r1
    sbc r5, r14
    sbc r6, r14
    sbc r7, r14
    sbc r8, r14
    mul r2, r17
    sub r4, r0
    sbc r5, r1
    sbc r6, r14
    sbc r7, r14
    sbc r8, r14
    mul r3, r16                         /* a Montgomery step takes off r3 */
    sub r4, r0
    sbc r5, r1
    sbc r6, r14
    sbc r7, r14
    sbc r8, r14
    mul r3, r17
    sub r5, r0
    sbc r6, r1
    sbc r7, r14
    sbc r8, r14
    mul r4, r16                         /* a Montgomery step takes off r4 */
    sub r5, r0
    sbc r6, r1
    sbc r7, r14
    sbc r8, r14
    mul r4, r17
    sub r6, r0
    sbc r7, r1
    sbc r8, r14
    mul r5, r16                         /* a Montgomery step takes off r5 */
    sub r6, r0
    sbc r7, r1
    sbc r8, r14
    mul r5, r17
    sub r7, r0
    sbc r8, r1
    /* Now -8380417 <= t <= 364028. */
    /* Centre t: add q if it is below -2^22. */
    mov r18, r8
    subi r18, 0x80                      /* (t + 2^23) >> 16 */
    cpi r18, 0x40                       /* 2^22 >> 16 */
    sbc r16, r16                        /* add q if that borrowed */
    mov r17, r16
    andi r16, 0xe0                      /* q.1 */
    andi r17, 0x7f                      /* q.2 */
    adc r6, r14                         /* the carry itself is q.0 */
    adc r7, r16
    adc r8, r17
    /* Now -4194304 <= t <= 4186112. */
    mov r16, r8                         /* t's sign is its fourth byte */
    lsl r16
    sbc r16, r16
    ld r0, Y                            /* sum[j] += t */
    add r0, r6
    st Y+, r0
    ld r0, Y
    adc r0, r7
    st Y+, r0
    ld r0, Y
    adc r0, r8
    st Y+, r0
    ld r0, Y
    adc r0, r16
    st Y+, r0
    sbiw r24, 1
    breq .+2
    rjmp 1b
    clr r1
    restore r2, r3, r4, r5, r6, r7, r8, r14, r16, r17, r28, r29
    ret
end pqm_dsa_multiply_add

/* The contract, from the table:
 * void pqm_dsa_scale_add(int32_t *sum, const int32_t *a, int32_t b, size_t count)
 * sum[i] += a[i] * b / 2^32.
 * In:      |sum[i]| <= 29960000 (INTT_IN)
 *          |a[i]| < q
 *          |b| <= 43000000 (NTT_OUT)
 *          count is a multiple of 32 from 32 to 256
 * Out:     sum is right modulo q
 *          sum[i] moves by at most 4280000 (PRODUCT)
 * Memory:  reads sum[count], a[count]; writes sum[count]
 *          what it writes overlaps no other argument
 * Secret:  sum, a, b
 * Twin:    src/arch/portable/dsa_ntt.c */
/* Each byte of a is multiplied by its own form of b, which leaves one Montgomery step.
 * In:        r25:r24 = sum; r23:r22 = a; r18-r21 = b; r17:r16 = count.
 * Holds:     Y = sum;
 *            X = a;
 *            r25:r24 = the turns left;
 *            r16-r18 = a[j];
 *            r23:r22 = q >> 8;
 *            r12-r13, r30-r31, r19 = the product, whose top four bytes become t.
 * Saves:     r2-r10, r12-r14, r16-r17, r28-r29.
 * Destroys:  r0, r18-r27, r30-r31.
 * Stack:     at most 18 bytes. */
function pqm_dsa_scale_add
    save r2, r3, r4, r5, r6, r7, r8, r9, r10, r12, r13, r14, r16, r17, r28, r29
    movw r28, r24
    movw r26, r22
    movw r24, r16
    movw r16, r18                       /* b */
    movw r18, r20
    clr r14
    ldi r22, 0xe0                       /* q.1 and q.2 */
    ldi r23, 0x7f
    subi r16, 0xfa                      /* b += 6q */
    sbci r17, 0xbf
    sbci r18, 0x00
    sbci r19, 0xfd
    /* b2 = b / 2^8, in r2-r4. */
    mul r16, r22                        /* a Montgomery step takes off r16 */
    sub r17, r0
    sbc r18, r1
    sbc r19, r14
    mul r16, r23
    sub r18, r0
    sbc r19, r1
    subi r17, 0xff                      /* add q */
    sbci r18, 0x1f
    sbci r19, 0x80
    mov r2, r17
    mov r3, r18
    mov r4, r19
    /* Now 61183 <= b2 <= 8744801. */
    /* b1 = b / 2^16, in r5-r7. */
    clr r20
    mul r17, r22                        /* a Montgomery step takes off r17 */
    sub r18, r0
    sbc r19, r1
    sbc r20, r14
    mul r17, r23
    sub r19, r0
    sbc r20, r1
    subi r18, 0xff                      /* add q */
    sbci r19, 0x1f
    sbci r20, 0x80
    mov r5, r18
    mov r6, r19
    mov r7, r20
    /* Now 32975 <= b1 <= 8414576. */
    /* b0 = b / 2^24, in r8-r10. */
    clr r21
    mul r18, r22                        /* a Montgomery step takes off r18 */
    sub r19, r0
    sbc r20, r1
    sbc r21, r14
    mul r18, r23
    sub r20, r0
    sbc r21, r1
    subi r19, 0xff                      /* add q */
    sbci r20, 0x1f
    sbci r21, 0x80
    mov r8, r19
    mov r9, r20
    mov r10, r21
    /* Now 32864 <= b0 <= 8413286. */
1:
    ld r16, X+                          /* a[j] */
    ld r17, X+
    ld r18, X+
    adiw r26, 1
    subi r16, 0xff                      /* a += q */
    sbci r17, 0x1f
    sbci r18, 0x80
    /* t = (a.0 * b0 + a.1 * b1 + a.2 * b2) / 256, which is a * b / 2^32. */
    mul r18, r2                         /* a.2 * b2.0, at byte 0 */
    movw r12, r0
    mul r18, r4                         /* a.2 * b2.2, at byte 2 */
    movw r30, r0
    mul r16, r8                         /* a.0 * b0.0, at byte 0 */
    add r12, r0
    adc r13, r1
    adc r30, r14
    adc r31, r14
    mul r17, r5                         /* a.1 * b1.0, at byte 0 */
    add r12, r0
    adc r13, r1
    adc r30, r14
    adc r31, r14
    mul r16, r9                         /* a.0 * b0.1, at byte 1 */
    add r13, r0
    adc r30, r1
    adc r31, r14
    mul r17, r6                         /* a.1 * b1.1, at byte 1 */
    add r13, r0
    adc r30, r1
    adc r31, r14
    mul r18, r3                         /* a.2 * b2.1, at byte 1 */
    add r13, r0
    adc r30, r1
    adc r31, r14
    mov r19, r14
    adc r19, r14
    mul r16, r10                        /* a.0 * b0.2, at byte 2 */
    add r30, r0
    adc r31, r1
    adc r19, r14
    mul r17, r7                         /* a.1 * b1.2, at byte 2 */
    add r30, r0
    adc r31, r1
    adc r19, r14
    mul r12, r22                        /* a Montgomery step takes off r12 */
    sub r13, r0
    sbc r30, r1
    sbc r31, r14
    sbc r19, r14
    mul r12, r23
    sub r30, r0
    sbc r31, r1
    sbc r19, r14
    /* Now -8347681 <= t <= 25472769. */
    /* Centre t: take off m * q, where m is the nearest to t / 2^23, and at least -1. */
    mov r16, r31
    subi r16, 0xc0                      /* (t + 2^22) >> 16 */
    sbci r19, 0xff
    lsl r16
    rol r19                             /* m */
    mulsu r19, r22                      /* m * q.1; the carry is m's sign */
    sbc r0, r14                         /* that sign belongs one byte above m */
    sub r13, r19                        /* t -= m + 256 * m * q.1 */
    sbc r30, r0
    sbc r31, r1
    mul r19, r23
    sub r31, r0                         /* t -= 2^16 * m * q.2 */
    /* Now -4202495 <= t <= 4218876. */
    mov r16, r31                        /* t's sign is its fourth byte */
    lsl r16
    sbc r16, r16
    ld r0, Y                            /* sum[j] += t */
    add r0, r13
    st Y+, r0
    ld r0, Y
    adc r0, r30
    st Y+, r0
    ld r0, Y
    adc r0, r31
    st Y+, r0
    ld r0, Y
    adc r0, r16
    st Y+, r0
    sbiw r24, 1
    breq .+2
    rjmp 1b
    clr r1
    restore r2, r3, r4, r5, r6, r7, r8, r9, r10, r12, r13, r14, r16, r17, r28, r29
    ret
end pqm_dsa_scale_add

#endif
