/* SPDX-License-Identifier: Apache-2.0 */
/* The product of two halves of ThreeBears' elements, by columns of 32-bit limbs on MPY32.
 *
 * Column k is the sum of a[i] b[j] with i + j = k, and of the carry from the column before. Its
 * lowest 32 bits are limb k of the product, and the rest is the next carry. Nothing is reduced
 * here: bear_multiply.c makes the product modulo N from three of these, by Karatsuba's method.
 *
 * asm.inc explains the multiplier, interrupts, the calling convention and its own macros. */
#include "../../common/config.h"

#ifdef PQM_MSP430
#include "asm.inc"

/* A half is 1560 bits, or 195 bytes. With its spare byte that is 49 limbs. */
#define BYTES 196

/* A column is summed in r4 to r8, low word first. Its first term is of the limbs at A_START and
 * B_START, and its last is of the limb before A_END. */
#define A r9
#define B r10
#define A_END r11
#define OUT r12
#define A_START r13
#define B_START r14
#define RESULT r15

/* Scans up a and down b, stores the lowest limb of the sum, and leaves the carry in r4 to r8. It
 * leaves A at A_END, and destroys B, RESULT and the multiplier. Interrupts are masked only while
 * the multiplier holds a term: the caller's status is at the top of the stack. */
.macro column
    mov     A_START, A
    mov     B_START, B
1:  dint
    mov     #RES0, RESULT               /* DINT takes effect after this */
    move_next A, MPY32L                 /* a[i] * b[j] */
    move_next A, MPY32H
    move_next B, OP2L
    move_next B, OP2H
    sub     #8, B                       /* meanwhile, point at b[j-1] */
    add     @RESULT+, r4                /* sum += that; each word is ready when it is read */
    addc    @RESULT+, r5
    addc    @RESULT+, r6
    addc    @RESULT+, r7
    adc     r8
    mov     @sp, sr                     /* let interrupts in: the multiplier is free */
    cmp     A_END, A
    jne     1b
    store_limb
    mov     r6, r4                      /* sum >>= 32 */
    mov     r7, r5
    mov     r8, r6
    clr     r7
    clr     r8
.endm

/* Stores r5:r4 at OUT, and advances it. */
.macro store_limb
    mov     r4, 0(OUT)
    mov     r5, 2(OUT)
    add     #4, OUT
.endm

/* void pqm_bear_half_product(void *product, const uint8_t *a, const uint8_t *b)
 * product = a * b, exactly. No branch or address depends on their values.
 *
 * In:        r12 = product, r13 = a, r14 = b, all at even addresses. a and b are any unsigned
 *            numbers of 196 bytes, lowest first, and product must overlap neither.
 * Out:       392 bytes at product. A column has at most 49 terms of 64 bits, so five words hold it.
 * Saves:     r4-r10.
 * Destroys:  r11-r15, the flags, the multiplier.
 * Stack:     22 bytes, return addresses included. */
routine pqm_bear_half_product_far
    save    r4, r10
    push    sr                          /* keep the caller's GIE */
    cfi_grown 2
.irp register, r4, r5, r6, r7, r8
    clr     \register                   /* sum = 0 */
.endr
    mov     A_START, A_END
    sub     #4, B_START
    /* Columns 0 to 48 start at a[0] and b[k]. Each is a limb longer than the last. */
2:  add     #4, A_END
    add     #4, B_START
    column
    sub     A_START, A                  /* until a column has used all of a */
    cmp     #BYTES, A
    jne     2b
    add     #4, A_START
    /* Columns 49 to 96 start at a[k - 48] and b[48]. Each is a limb shorter than the last. */
3:  column
    add     #4, A_START
    cmp     A_END, A_START
    jne     3b
    store_limb                          /* the last carry is limb 97 */
    incd    sp
    cfi_grown -2
    restore r4, r10
    return_far
end pqm_bear_half_product_far
entry pqm_bear_half_product

#endif
