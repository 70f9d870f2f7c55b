/* The kernels of bear_multiply.c, which has their contracts. A half is 7 turns of 7 words. */
#include "../../common/config.h"

#if defined(PQM_CORTEX_M4) && defined(PQM_TUNED_BEAR_MULTIPLY)
#include "asm.inc"

#define HALF 196
#define TURN 28

/* A word of y times the four in r4 to r7, plus a word of t and the carries in r8 to r11. The last
 * row's result is stored behind this one's loads, where that is free. */
.macro row index, this, last
    ldr.w   r3, [r2, #4 * \index]
    ldr.w   \this, [r0, #4 * \index]
    .if     \index > 0
    str.w   \last, [r0, #4 * \index - 4]
    .endif
    umaal   \this, r8, r4, r3
    umaal   r8, r9, r5, r3
    umaal   r9, r10, r6, r3
    umaal   r10, r11, r7, r3
.endm

function pqm_m4_bear_strip
    push    {r4-r11, lr}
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
    str     r12, [r0, #TURN - 4]
    adds    r0, #TURN
    adds    r2, #TURN
    cmp     r2, r1
    bne     1b
    stm     r0, {r8-r11}
    pop     {r4-r11, pc}
end pqm_m4_bear_strip

/* Nothing else in the loop changes the carry. */
.macro carry_chain start, op
    push    {r4, lr}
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
    teq     r0, r12
    bne     1b
    pop     {r4, pc}
.endm

function pqm_m4_bear_add
    carry_chain adds, adcs
end pqm_m4_bear_add

function pqm_m4_bear_subtract
    carry_chain subs, sbcs
end pqm_m4_bear_subtract

#endif
