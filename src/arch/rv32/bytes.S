/* SPDX-License-Identifier: Apache-2.0 */
/* The kernels of kernels/bytes.h, a word at a time wherever the addresses allow it, and
 * those that move bytes into and out of Keccak's lanes.
 *
 * A small core may trap on a misaligned word, so words move only where they are aligned. Each
 * function takes large pieces first and then the rest. Only lengths and addresses decide a
 * branch. */
#include "../../common/config.h"

#ifdef PQM_RV32
#include "asm.inc"

/* Applies `step` to as many pieces of `size` bytes as lie between a0 and the end, which is in a2.
 * `other` is a second pointer to move along, if there is one. Destroys a3. */
.macro each_piece size, step, other
    sub     a3, a2, a0
    sltiu   a3, a3, \size
    bnez    a3, 9f                      /* less than one piece is left */
    addi    a3, a2, -\size              /* the last place at which a piece may start */
    .balign 4
8:  \step
    addi    a0, a0, \size
    .ifnb \other
    addi    \other, \other, \size
    .endif
    bleu    a0, a3, 8b
9:
.endm

/* ---- Wiping --------------------------------------------------------------------------------- */

/* Clears the byte at a0. */
.macro wipe_byte
    sb      zero, 0(a0)
.endm

/* Clears `count` words at a0. */
.macro wipe_words count
    .set    .Lat, 0
    .rept   \count
    sw      zero, .Lat(a0)
    .set    .Lat, .Lat + 4
    .endr
.endm

/* The contract, from the table:
 * void pqm_wipe(void *memory, size_t length)
 * Zeroes memory in a way that no optimiser removes. Where the chip and the compiler allow, it
 * returns with the scratch registers cleared.
 * Memory:  writes memory[length]
 * Secret:  memory
 * Twin:    src/arch/portable/bytes.c */
/* It uses no stack, so a stack wipe reaches its full depth. It also clears the scratch registers:
 * every function that handles a secret ends with it.
 * Arguments:  a0 = the bytes, a1 = their length. a2 is their end.
 * Leaves a1-a7 and t0-t6 zero. Destroys a0. */
function pqm_wipe
    beqz    a1, 4f
    add     a2, a0, a1
    andi    a3, a0, 3
    bnez    a3, 5f                      /* it starts within a word */
1:
#ifndef PQM_SMALL
    each_piece 128, "wipe_words 32"
#endif
    each_piece 32, "wipe_words 8"
    each_piece 4, "wipe_words 1"
    bne     a0, a2, 5f                  /* 1 to 3 bytes are left */
4:  .irp    register, a1, a2, a3, a4, a5, a6, a7, t0, t1, t2, t3, t4, t5, t6
    li      \register, 0
    .endr
    ret

5:  wipe_byte /* Up to a word's start, or to the end. */
    addi    a0, a0, 1
    beq     a0, a2, 4b
    andi    a3, a0, 3
    bnez    a3, 5b
    j       1b
end pqm_wipe

/* ---- Two strings ---------------------------------------------------------------------------- */

/* Loads a4 and a5 from offset `at` of a1, for `step`. A pair, so that no load is used at once. */
.macro two_words step, at
    lw      a4, \at(a1)
    lw      a5, \at + 4(a1)
    \step   \at
.endm

/* The same for 32 bytes. */
.macro eight_words step
    .irp    at, 0, 8, 16, 24
    two_words \step, \at
    .endr
.endm

/* Walks a2 bytes at a0 and a1: by words if both are aligned, and by bytes for the rest.
 * `words` is the step for a pair of words, and `byte` that for a byte. Destroys a0-a5. */
.macro each_of_both words, byte
    beqz    a2, 7f
    add     a2, a2, a0                  /* the end */
    or      a3, a0, a1
    andi    a3, a3, 3
    bnez    a3, 6f                      /* one of them is not aligned */
#ifndef PQM_SMALL
    each_piece 32, "eight_words \words", a1
    beq     a0, a2, 7f
#endif
    each_piece 8, "two_words \words, 0", a1
6:  each_piece 1, \byte, a1
7:
.endm

/* Stores a4 and a5 at offset `at` of a0. */
.macro copy_words at
    sw      a4, \at(a0)
    sw      a5, \at + 4(a0)
.endm

/* From a1 to a0, through a4. */
.macro copy_byte
    lbu     a4, 0(a1)
    sb      a4, 0(a0)
.endm

/* The contract, from the table:
 * void pqm_copy(void *to, const void *source, size_t length)
 * Copies bytes.
 * Memory:  reads source[length]; writes to[length]
 *          what it writes overlaps no other argument
 * Secret:  to, source
 * Twin:    src/arch/portable/bytes.c */
/* By words if both strings are aligned, and otherwise by bytes.
 * Arguments:  a0 = to, a1 = from, a2 = length.
 * Destroys a0-a5. No stack. */
function pqm_copy
    each_of_both copy_words, copy_byte
    ret
end pqm_copy

/* t0 gains the bits in which a4 and a5 differ from the words at offset `at` of a0.
 * Destroys a4-a7. */
.macro compare_words at
    lw      a6, \at(a0)
    lw      a7, \at + 4(a0)
    xor     a4, a4, a6
    xor     a5, a5, a7
    or      t0, t0, a4
    or      t0, t0, a5
.endm

/* t0 gains the bits in which the bytes at a0 and a1 differ. Destroys a4 and a5. */
.macro compare_byte
    lbu     a4, 0(a1)
    lbu     a5, 0(a0)
    xor     a4, a4, a5
    or      t0, t0, a4
.endm

/* The contract, from the table:
 * unsigned pqm_difference(const uint8_t *a, const uint8_t *b, size_t length)
 * Returns 0 if the strings are equal, and otherwise not.
 * Out:     0 <= the result <= 255
 * Memory:  reads a[length], b[length]
 * Secret:  a, b
 * Twin:    src/arch/portable/bytes.c */
/* t0 gathers the OR of a ^ b over both strings.
 * Arguments:  a0 = a, a1 = b, a2 = length. The result, 0 or 1, is in a0.
 * Destroys a1-a7 and t0. No stack. */
function pqm_difference
    li      t0, 0
    each_of_both compare_words, compare_byte
    snez    a0, t0
    ret
end pqm_difference

/* ---- Keccak's lanes, which are the standard's bytes in order -------------------------------- */
#ifdef PQM_LANES_BY_RV32

/* Adds a4 and a5 to the words at offset `at` of a0. Destroys a4-a7. */
.macro xor_words at
    lw      a6, \at(a0)
    lw      a7, \at + 4(a0)
    xor     a4, a4, a6
    xor     a5, a5, a7
    copy_words \at
.endm

/* Adds the byte at a1 to that at a0. Destroys a4 and a5. */
.macro xor_byte
    lbu     a4, 0(a1)
    lbu     a5, 0(a0)
    xor     a4, a4, a5
    sb      a4, 0(a0)
.endm

/* The contract, from the table:
 * void pqm_keccak_clear(uint64_t lanes[25])
 * Sets the state to zero.
 * Memory:  writes lanes
 * Secret:  lanes
 * Twin:    src/arch/portable/keccak.c */
/* It ends in pqm_wipe.
 * Arguments:  a0 = lanes.
 * Destroys a0-a7 and t0-t6. No stack. */
function pqm_keccak_clear
    li      a1, 200                     /* the bytes of 25 lanes */
    tail    pqm_wipe
end pqm_keccak_clear

/* The contract, from the table:
 * void pqm_keccak_xor(uint64_t lanes[25], size_t offset, const uint8_t *bytes, size_t length)
 * XORs bytes into the state, from byte `offset` of FIPS 202's string.
 * In:      0 <= offset <= 200
 *          0 <= length <= 200
 *          offset + length <= 200
 * Memory:  reads lanes, bytes[length]; writes lanes
 *          what it writes overlaps no other argument
 * Secret:  lanes, bytes
 * Twin:    src/arch/portable/keccak.c */
/* By words if lanes + offset and the bytes are both aligned, and otherwise by bytes.
 * Arguments:  a0 = lanes, a1 = offset, a2 = bytes, a3 = length.
 * Destroys a0-a7. No stack. */
function pqm_keccak_xor
    add     a0, a0, a1
    mv      a1, a2
    mv      a2, a3
    each_of_both xor_words, xor_byte
    ret
end pqm_keccak_xor

/* The contract, from the table:
 * void pqm_keccak_extract(const uint64_t lanes[25], size_t offset, uint8_t *bytes,
 *                         size_t length)
 * Copies bytes out of the state, from byte `offset` of FIPS 202's string.
 * In:      0 <= offset <= 200
 *          0 <= length <= 200
 *          offset + length <= 200
 * Memory:  reads lanes; writes bytes[length]
 *          what it writes overlaps no other argument
 * Secret:  lanes, bytes
 * Twin:    src/arch/portable/keccak.c */
/* It ends in pqm_copy, from lanes + offset.
 * Arguments:  a0 = lanes, a1 = offset, a2 = bytes, a3 = length.
 * Destroys a0-a5, and t1 for a far jump. No stack. */
function pqm_keccak_extract
    add     a1, a1, a0
    mv      a0, a2
    mv      a2, a3
    tail    pqm_copy
end pqm_keccak_extract

#endif
#endif
