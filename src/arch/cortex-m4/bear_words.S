/* SPDX-License-Identifier: Apache-2.0 */
/* The word arithmetic of ThreeBears' product, for bear_multiply.c.
 *
 * A number is half an element: 49 words, lowest first, which the loops take as 7 turns of 7 words.
 * Nothing is reduced here, and no branch or address depends on a word's value. UMAAL adds a
 * product and two words, and cannot overflow, so the products need no carry flag. */
#include "../../common/config.h"

#ifdef PQM_BEAR_MULTIPLY_BY_CORTEX_M4
#include "asm.inc"

#define HALF 196 /* The bytes of 49 words. */
#define TURN 28  /* The bytes of 7. */

/* A word of y times the four in r4 to r7, plus a word of t and the carries in r8 to r11. The last
 * row's result is stored behind this one's loads, where that is free. This row's
 * is left in `this`, and the carries move down a place. Destroys r3. */
.macro row index, this, last
    ldr.w   r3, [r2, #4 * \index]
    ldr.w   \this, [r0, #4 * \index]
    .if     \index > 0
    str.w   \last, [r0, #4 * \index - 4]
    .endif
    umaal   \this, r8, r4, r3           /* x[0] * y[i] finishes t[i] */
    umaal   r8, r9, r5, r3              /* x[1] * y[i], for t[i+1] */
    umaal   r9, r10, r6, r3             /* x[2] * y[i], for t[i+2] */
    umaal   r10, r11, r7, r3            /* x[3] * y[i], for t[i+3] and t[i+4] */
.endm

/* t[0 to 52] = t[0 to 48] + x[0 to 3] * y[0 to 48], which always fits. Any words may go in.
 * In:  r0 = t, r1 = x, r2 = y. t and x are aligned to a word. x is read first, so it may lie in t.
 * r4-r7 hold x, r8-r11 the four words of carry from the lowest up, and r1 the end of y.
 * Destroys r0-r3, r12, lr and the flags. Saves r4-r11. 36 bytes of stack. */
function pqm_m4_bear_strip
    push    {r4-r11, lr}
    cfi_pushed r4, r5, r6, r7, r8, r9, r10, r11, lr
    ldm     r1, {r4-r7}
    add     r1, r2, #HALF
    .irp    carry, r8, r9, r10, r11
    mov     \carry, #0
    .endr
    .balign 4
1:  row     0, r12, lr
    row     1, lr, r12
    row     2, r12, lr
    row     3, lr, r12
    row     4, r12, lr
    row     5, lr, r12
    row     6, r12, lr
    str     r12, [r0, #TURN - 4]        /* the last row's result */
    adds    r0, #TURN
    adds    r2, #TURN
    cmp     r2, r1
    bne     1b
    stm     r0, {r8-r11}                /* t[49 to 52] */
    pop     {r4-r11, pc}
end pqm_m4_bear_strip

/* A whole function: [r0] = [r1] `op` [r2] on 49 words, with r12 at the end of the result. `start`
 * adds or subtracts 0, which sets the flag to no carry or no borrow. Nothing else in the loop
 * changes it. */
.macro carry_chain start, op
    push    {r4, lr}
    cfi_pushed r4, lr
    add     r12, r0, #HALF
    \start  r3, r0, #0
    .balign 4
1:  .irp    word, 0, 1, 2, 3, 4, 5, 6
    ldr     r3, [r1, #4 * \word]
    ldr     r4, [r2, #4 * \word]
    \op     r3, r4
    str     r3, [r0, #4 * \word]
    .endr
    add     r0, r0, #TURN
    add     r1, r1, #TURN
    add     r2, r2, #TURN
    teq     r0, r12                     /* unlike CMP, it keeps the carry */
    bne     1b
    pop     {r4, pc}
.endm

/* out = x + y modulo 2^1568, which is 49 words. Any words may go in.
 * In:  r0 = out, r1 = x, r2 = y, at any alignment. out may be x or y.
 * Destroys r0-r3, r12 and the flags. Saves r4. 8 bytes of stack. */
function pqm_m4_bear_add
    carry_chain adds, adcs
end pqm_m4_bear_add

/* out = x - y modulo 2^1568. Any words may go in.
 * In:  r0 = out, r1 = x, r2 = y, at any alignment. out may be x or y.
 * Destroys r0-r3, r12 and the flags. Saves r4. 8 bytes of stack. */
function pqm_m4_bear_subtract
    carry_chain subs, sbcs
end pqm_m4_bear_subtract

#endif
