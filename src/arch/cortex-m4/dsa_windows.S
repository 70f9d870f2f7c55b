/* The kernels of dsa_challenge.c, which has their contracts and explains the method. */
#include "../../common/config.h"

#ifdef PQM_CORTEX_M4
#include "asm.inc"

#define TURN 512   /* The bytes of b, without its continuation. */
#define END 0x1000 /* The step after the last. */

/* The saved arguments, and then the one that came on the stack. */
#define C 0
#define FIRST_WINDOW 4
#define STEPS 8
#define SCALE 12
#define FOLDED 52

window  .req r0
t       .req r1
u       .req r2
v       .req r3
steps   .req r12
pairs   .req lr

/* Takes terms, at 24 cycles each, until the window falls off the start of b. Then it moves the
 * window up by X^128, which the next `op` undoes. It leaves the last step in v. */
.macro quarter_turn op
    cmp     window, pairs
    bmi     3f
2:  ldm     window!, {t, u, v}
    \op     r4, r4, t
    \op     r5, r5, u
    \op     r6, r6, v
    ldm.w   window!, {t, u, v}
    \op     r7, r7, t
    \op     r8, r8, u
    \op     r9, r9, v
    ldr     t, [window]
    ldr     u, [window, #4]
    ldrh    v, [steps], #2
    \op     r10, r10, t
    \op     r11, r11, u
    subs    window, v
    cmp     window, pairs
    bpl     2b
3:  add     window, window, #TURN
.endm

/* Coefficients `index` and 128 more of c, at `window`, gain v times the halves of `sums`. */
.macro add_out sums, index
    ldr.w   t, [window, #4 * \index]
    ldr.w   u, [window, #4 * \index + 512]
    smlabb  t, \sums, v, t
    smlatb  u, \sums, v, u
    str.w   t, [window, #4 * \index]
    str.w   u, [window, #4 * \index + 512]
.endm

/* Eight words of sums stay in r4 to r11 while every term is added. */
function pqm_m4_add_windows
    push    {r0-r11, lr}
    mov     pairs, r1
    adds    r1, #24
    str     r1, [sp, #FIRST_WINDOW]
    .balign 4
1:  .irp    sums, r4, r5, r6, r7
    movs    \sums, #0
    .endr
    .irp    sums, r8, r9, r10, r11
    mov     \sums, r4
    .endr
    ldr     steps, [sp, #STEPS]
    ldr     window, [sp, #FIRST_WINDOW]
    ldrh    v, [steps], #2
    sub.w   window, window, v
4:  .irp    op, uadd16, uasx, usub16, usax
    quarter_turn \op
    .endr
    cmp     v, #END
    bne     4b

    ldr     window, [sp, #C]
    ldr     v, [sp, #SCALE]
    ldr     u, [sp, #FOLDED]
    ldr     t, [sp, #FIRST_WINDOW]
    adds    t, #32
    str     t, [sp, #FIRST_WINDOW]
    sub     r12, t, pairs
    cmp     u, #0
    bne     5f
    .balign 4
    .set    index, 0
    .irp    sums, r4, r5, r6, r7, r8, r9, r10, r11
    add_out \sums, index
    .set    index, index + 1
    .endr
    adds    window, #32
    tst     r12, #TURN
    b       7f

5:  mov     t, sp
    push    {r4-r11}
    mov     r6, t
    .balign 4
6:  ldr     r4, [sp], #4
    sxtb16  r5, r4
    usub16  r4, r4, r5
    sxtb16  r4, r4, ror #8
    add_out r5, 0
    add_out r4, 64
    adds    window, #4
    cmp     sp, r6
    bne     6b
    tst     r12, #TURN / 2

7:  str     window, [sp, #C]
    beq     1b
    add     sp, #16
    pop     {r4-r11, pc}
end pqm_m4_add_windows

/* X^64 takes word n + 64 to word n, and word n to word n + 64 with a quarter turn. */
function pqm_m4_fold
    push    {lr}
    mov     r12, #0xff00ff00
    add     lr, r0, #TURN / 2
    .balign 4
1:  ldr.w   r1, [r0]
    ldr     r2, [r0, #TURN / 2]
    and     r3, r12, r2, lsl #8
    uadd16  r3, r1, r3
    and     r1, r12, r1, lsl #8
    usax    r2, r2, r1
    str     r2, [r0, #TURN / 2]
    str     r3, [r0], #4
    cmp     r0, lr
    bne     1b
    pop     {pc}
end pqm_m4_fold

#endif
