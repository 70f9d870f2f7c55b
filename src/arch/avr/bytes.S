/* SPDX-License-Identifier: Apache-2.0 */
/* Wiping, copying and comparing byte strings. The AVR has no alignment, so each goes a byte at a
 * time, and only the lengths decide a branch. */
#include "../../common/config.h"

#ifdef PQM_AVR
#include "asm.inc"

/* Runs `step` as often as the pair `low`, `high` says: singly until that is a multiple of 4,
 * and then in fours. It destroys the pair and r18. */
.macro repeat step, low, high
    rjmp    2f
1:  \step
    dec     \low
2:  mov     r18, \low
    andi    r18, 3
    brne    1b
    rjmp    4f
3:  .rept   4
    \step
    .endr
4:  subi    \low, 4
    sbci    \high, 0
    brcc    3b
.endm

/* Clears the byte at X+. */
.macro wipe_byte
    st      X+, r1
.endm

/* Copies the byte at Z+ to X+. It destroys r0. */
.macro copy_byte
    ld      r0, Z+
    st      X+, r0
.endm

/* The contract, from the table:
 * void pqm_wipe(void *memory, size_t length)
 * Zeroes memory in a way that no optimiser removes. Where the chip and the compiler allow, it
 * returns with the scratch registers cleared.
 * Memory:  writes memory[length]
 * Secret:  memory
 * Twin:    src/arch/portable/bytes.c */
/* It pushes nothing, so a stack wipe reaches its full depth. It also clears the scratch
 * registers: every function that handles a secret ends with it.
 * In:        r25:r24 = the address; r23:r22 = the length.
 * Destroys:  r0, r18-r27, r30-r31, T, which all end as zero.
 * Stack:     2 bytes. */
function pqm_wipe
    movw    r26, r24
    repeat  wipe_byte, r22, r23
    clr     r0
    .irp    pair, r18, r20, r22, r24, r26, r30
    movw    \pair, r0
    .endr
    clt
    ret
end pqm_wipe

/* The contract, from the table:
 * void pqm_copy(void *to, const void *source, size_t length)
 * Copies bytes.
 * Memory:  reads source[length]; writes to[length]
 *          what it writes overlaps no other argument
 * Secret:  to, source
 * Twin:    src/arch/portable/bytes.c */
/* Upwards, four bytes a turn.
 * In:        r25:r24 = to; r23:r22 = from; r21:r20 = length.
 * Destroys:  r0, r18, r20-r21, r26-r27, r30-r31.
 * Stack:     2 bytes. */
function pqm_copy
    movw    r26, r24
    movw    r30, r22
    repeat  copy_byte, r20, r21
    ret
end pqm_copy

/* The contract, from the table:
 * unsigned pqm_difference(const uint8_t *a, const uint8_t *b, size_t length)
 * Returns 0 if the strings are equal, and otherwise not.
 * Out:     0 <= the result <= 255
 * Memory:  reads a[length], b[length]
 * Secret:  a, b
 * Twin:    src/arch/portable/bytes.c */
/* The OR of the XORs of all the bytes, with no early exit.
 * In:        r25:r24 = a; r23:r22 = b; r21:r20 = length.
 * Out:       r25:r24.
 * Destroys:  r0, r20-r21, r26-r27, r30-r31.
 * Stack:     2 bytes. */
function pqm_difference
    movw    r26, r24
    movw    r30, r22
    clr     r24
    rjmp    2f
1:  ld      r0, X+
    ld      r25, Z+
    eor     r0, r25
    or      r24, r0                     /* gather a[i] ^ b[i] */
2:  subi    r20, 1                      /* until the length borrows */
    sbci    r21, 0
    brcc    1b
    clr     r25
    ret
end pqm_difference

#endif
