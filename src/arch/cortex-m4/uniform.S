/* The uniform samplers, whose contracts are in ../portable/kem_kernels.h and dsa_kernels.h.
 * They take candidates straight from the sponge's lanes, three lanes at a time. */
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
w0      .req r6
w1      .req r7
w2      .req r8
w3      .req r10
block_end .req r9
frames  .req r12
u       .req lr

/* Appends t if it is below q. The 16-bit compare hides the IT, so this is 2 cycles either way. */
.macro offer bits
    cmp     t, q
    it      lo
    .if     \bits <= 16
    strhlo  t, [next], #2
    .else
    strlo   t, [next], #4
    .endif
.endm

/* The candidate at `bit` of a word. */
.macro within word, bit, bits
    ubfx    t, \word, #\bit, #\bits
    offer   \bits
.endm

/* A candidate that starts at `bit` of one word and ends in the next. */
.macro across first, second, bit, bits
    lsr.w   t, \first, #\bit
    bfi     t, \second, #32 - \bit, #\bit + \bits - 32
    offer   \bits
.endm

.macro sampler three_words, modulus
    push    {r4-r10, lr}
    mov     enough, r1
    mov     xof, r2
    add     block_end, xof, #RATE
    ldrb    t, [xof, #POSITION]
    cmp     t, #RATE
    bne     2f
1:  mov     w0, next
    mov     r0, xof
    bl      pqm_keccak_permute
    mov     next, w0
    movs    t, #0
2:  adds    lanes, xof, t
    find_frames frames, t, u
    movw    q, #:lower16:\modulus
    movt    q, #:upper16:\modulus
    .balign 4
3:  read_lane w0, w1, t, u, lanes, frames, 0
    read_lane w2, w3, t, u, lanes, frames, 1
    \three_words w0, w1, w2
    read_lane w0, w1, t, u, lanes, frames, 2
    \three_words w3, w0, w1
    add.w   frames, frames, #12
    adds    lanes, #24
    cmp     next, enough
    bhs     4f
    cmp     lanes, block_end
    bne     3b
    b       1b
4:  subs    t, lanes, xof
    strb    t, [xof, #POSITION]
    pop     {r4-r10, pc}
.endm

/* Eight 12-bit candidates in three words. */
.macro kem_words a, b, c
    within  \a, 0, 12
    within  \a, 12, 12
    across  \a, \b, 24, 12
    within  \b, 4, 12
    within  \b, 16, 12
    across  \b, \c, 28, 12
    within  \c, 8, 12
    within  \c, 20, 12
.endm

/* Four 23-bit candidates in three words. */
.macro dsa_words a, b, c
    within  \a, 0, 23
    across  \a, \b, 24, 23
    across  \b, \c, 16, 23
    within  \c, 8, 23
.endm

function pqm_kem_sample_uniform
    sampler kem_words, 3329
end pqm_kem_sample_uniform

function pqm_dsa_sample_uniform
    sampler dsa_words, 8380417
end pqm_dsa_sample_uniform

#endif
