/* pqm_kem_sample_uniform, whose contract is in ../portable/kem_kernels.h.
 * It takes candidates straight from the sponge's lanes: three lanes hold sixteen. */
#include "../../common/config.h"

#ifdef PQM_CORTEX_M4
#include "asm.inc"
#include "lanes.inc"

#define POSITION 200 /* offsetof(pqm_sponge, position) */
#define RATE 168

next    .req r0
lanes   .req r1
t       .req r2
q       .req r3
enough  .req r4
xof     .req r5
low     .req r6
high    .req r7
other   .req r8 /* The high word of the first and third lanes. */
block_end .req r9
frames  .req r12
u       .req lr

/* Appends t if it is below q. The 16-bit compare hides the IT, so this is 2 cycles either way. */
.macro offer
    cmp     t, q
    it      lo
    strhlo  t, [next], #2
.endm

/* The two candidates from `bit` of a word. */
.macro within word, bit
    ubfx    t, \word, #\bit, #12
    offer
    ubfx    t, \word, #\bit + 12, #12
    offer
.endm

/* A candidate that starts at `bit` of one word and ends in the next. */
.macro across first, second, bit
    lsr.w   t, \first, #\bit
    bfi     t, \second, #32 - \bit, #\bit - 20
    offer
.endm

function pqm_kem_sample_uniform
    push    {r3-r9, lr}
    mov     enough, r1
    mov     xof, r2
    add     block_end, xof, #RATE
    ldrb    t, [xof, #POSITION]
    cmp     t, #RATE
    bne     2f
1:  mov     low, next
    mov     r0, xof
    bl      pqm_keccak_permute
    mov     next, low
    movs    t, #0
2:  adds    lanes, xof, t
    find_frames frames, t, u
    movw    q, #3329
    .balign 4
3:  read_lane low, other, t, u, lanes, frames, 0
    within  low, 0
    across  low, other, 24
    within  other, 4
    read_lane low, high, t, u, lanes, frames, 1
    across  other, low, 28
    within  low, 8
    within  high, 0
    read_lane low, other, t, u, lanes, frames, 2
    across  high, low, 24
    within  low, 4
    across  low, other, 28
    within  other, 8

    add.w   frames, frames, #12
    adds    lanes, #24
    cmp     next, enough
    bhs     4f
    cmp     lanes, block_end
    bne     3b
    b       1b
4:  subs    t, lanes, xof
    strb    t, [xof, #POSITION]
    pop     {r3-r9, pc}
end pqm_kem_sample_uniform

#endif
