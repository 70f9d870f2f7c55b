/* pqm_dsa_add_sparse, whose contract is in ../portable/dsa_kernels.h.
 *
 * Sixteen sums stay in eight registers while each term adds or subtracts a window of b. Exponents
 * are public, so they may choose the window, its alignment and the branch. */
#include "../../common/config.h"

#ifdef PQM_CORTEX_M4
#include "asm.inc"

/* The saved arguments, and then the one that came on the stack. */
#define C 0
#define EXPONENTS 4
#define TERMS 8
#define SCALE 48

place   .req r0 /* The terms left, less one, above 1024 + the byte offset of the sixteen. */
source  .req r1
term    .req r2
window  .req r3
t       .req r12
u       .req lr

.macro two_words op, first, second, word
    ldr.w   t, [window, #4 * \word]
    ldr.w   u, [window, #4 * \word + 4]
    \op     \first, \first, t
    \op     \second, \second, u
.endm

.macro whole_window op
    two_words \op, r4, r5, 0
    two_words \op, r6, r7, 2
    two_words \op, r8, r9, 4
    two_words \op, r10, r11, 6
    subs.w  place, place, #1 << 16
.endm

/* Two coefficients of c += scale * the halves of `sums`. `window` is c, and `term` the scale. */
.macro add_out sums, pair
    ldr.w   t, [window, #8 * \pair]
    ldr.w   u, [window, #8 * \pair + 4]
    smlabb  t, \sums, term, t
    smlatb  u, \sums, term, u
    str.w   t, [window, #8 * \pair]
    str.w   u, [window, #8 * \pair + 4]
.endm

function pqm_dsa_add_sparse
    push    {r0, r2-r11, lr}
    mov     place, #1024
1:  ldr     term, [sp, #EXPONENTS]
    ldr     t, [sp, #TERMS]
    sub     t, t, #1
    pkhbt   place, place, t, lsl #16
    .irp    sums, r4, r5, r6, r7, r8, r9, r10, r11
    mov.w   \sums, #0
    .endr

    .balign 4
2:  ldrh    t, [term], #2
    sub.w   t, place, t, lsl #1
    ubfx    window, t, #0, #9
    lsls.w  t, t, #23 /* The carry is whether the window has wrapped round, and changed sign. */
    add     window, source
    bcs     3f
    whole_window uadd16
    bcs     2b
    b       4f
    .balign 4
3:  whole_window usub16
    bcs     2b

4:  ldr     window, [sp, #C]
    ldr     term, [sp, #SCALE]
    .set    pair, 0
    .irp    sums, r4, r5, r6, r7, r8, r9, r10, r11
    add_out \sums, pair
    .set    pair, pair + 1
    .endr
    adds    window, #64
    str     window, [sp, #C]
    adds    place, #32
    tst     place, #512
    beq     1b
    pop     {r0, r2-r11, pc}
end pqm_dsa_add_sparse

#endif
