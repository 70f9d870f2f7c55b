/* Bytes into and out of the Keccak state. The contracts are in ../portable/keccak.h.
 * Whole lanes go a lane at a time, and the odd bytes around them one by one. */
#include "../../common/config.h"

#ifdef PQM_CORTEX_M4
#include "asm.inc"
#include "lanes.inc"

lane    .req r0
skip    .req r1 /* Bytes of this lane that lie before the next one to move. */
bytes   .req r2
length  .req r3
even    .req r4
odd     .req r5
t       .req r6
u       .req r7
frames  .req r12
v       .req lr

function pqm_keccak_clear
    movs    r1, #0
    .set    word, 0
    .rept   50
    str     r1, [lane, #4 * word]
    .set    word, word + 1
    .endr
    bx      lr
end pqm_keccak_clear

/* The loop of both directions. `whole` moves a lane, and `single` moves a byte. */
.macro move_bytes whole, single
    push    {r4-r7, lr}
    find_frames frames, skip, t
    add     lane, lane, t, lsl #3
    ands    skip, skip, #7
    bne     3f
1:  subs    length, #8
    bcc     4f
    .balign 4
2:  \whole
    adds    bytes, #8
    adds    lane, #8
    add.w   frames, frames, #4
    subs    length, #8
    bcs     2b
4:  adds    length, #8
3:  cbz     length, 6f
5:  \single
    adds    skip, #1
    subs    length, #1
    beq     6f
    cmp     skip, #8
    bne     5b
    movs    skip, #0
    adds    lane, #8
    add.w   frames, frames, #4
    b       1b
6:  pop     {r4-r7, pc}
.endm

/* Rotates (even, odd) right by (t, v), and adds them to the lane. */
.macro add_to_lane
    ror.w   even, even, t
    ror.w   odd, odd, v
    ldr     t, [lane]
    ldr     u, [lane, #4]
    eors    even, t
    eors    odd, u
    str     even, [lane]
    str     odd, [lane, #4]
.endm

.macro xor_lane
    ldr     u, [bytes]
    ldr     odd, [bytes, #4]
    ldrb.w  t, [frames, #EVEN_IN]
    ldrb.w  v, [frames, #ODD_IN]
    interleave even, u, odd
    add_to_lane
.endm

/* A byte is four even bits and four odd ones, gathered side by side in a word's two halves. */
.macro xor_byte
    ldrb.w  t, [frames, #EVEN_IN]
    ldrb.w  v, [frames, #ODD_IN]
    ldrb    odd, [bytes], #1
    orr     odd, odd, odd, lsl #15
    and     odd, odd, #0x55555555
    orr     odd, odd, odd, lsr #1
    and     odd, odd, #0x00330033
    orr     odd, odd, odd, lsr #2
    and     even, odd, #15
    ubfx    odd, odd, #16, #4
    sub     t, t, skip, lsl #2
    sub     v, v, skip, lsl #2
    add_to_lane
.endm

function pqm_keccak_xor
    move_bytes xor_lane, xor_byte
end pqm_keccak_xor

.macro extract_lane
    read_lane even, odd, t, u, lane, frames, 0
    str     even, [bytes]
    str     odd, [bytes, #4]
.endm

.macro extract_byte
    ldr     even, [lane]
    ldr     odd, [lane, #4]
    ldrb.w  t, [frames, #EVEN_OUT]
    ldrb.w  u, [frames, #ODD_OUT]
    add     t, t, skip, lsl #2
    add     u, u, skip, lsl #2
    rors    even, t
    rors    odd, u
    pkhbt   t, even, odd, lsl #16
    and     t, t, #0x000f000f
    orr     t, t, t, lsl #2
    and     t, t, #0x33333333
    orr     t, t, t, lsl #1
    and     t, t, #0x55555555
    orr     t, t, t, lsr #15
    strb    t, [bytes], #1
.endm

function pqm_keccak_extract
    move_bytes extract_lane, extract_byte
end pqm_keccak_extract

#endif
