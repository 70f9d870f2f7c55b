/* SPDX-License-Identifier: Apache-2.0 */
/* The Keccak sponge (FIPS 202 Algorithm 8), and the kernels that move bytes in and out of a state.
 * The state is the standard's string of 200 bytes, and sponge.inc has the fields that follow it.
 *
 * As in the portable sponge, absorbing permutes as soon as a block is full, and squeezing only when
 * it needs the next. Z points at the sponge's fields throughout, and X at the caller's bytes. */
#include "../../common/config.h"

#ifdef PQM_AVR
#include "asm.inc"
#include "sponge.inc"

/* SHAKE's four 1 bits, and the first bit of the padding. */
#define SHAKE_SUFFIX 0x1f

#define piece r18
#define position r19
#define length_low r20
#define length_high r21

/* Z <- the fields of the sponge at r25:r24. */
.macro find_fields
    movw    r30, r24
    add_to  r30, r31, TAIL
.endm

/* low:high <- the address of byte `index` of the state. */
.macro find_byte low, high, index
    movw    \low, r30
    add_to  \low, \high, -TAIL
    add     \low, \index
    adc     \high, r1
.endm

/* ---- Lanes: `piece` bytes, at least one, between X and Z ------------------------------------- */

/* XORs the bytes at X+ into those at Z+. It destroys r0, r23 and `piece`. */
.macro xor_piece
1:  ld      r0, X+
    ld      r23, Z
    eor     r0, r23
    st      Z+, r0
    dec     piece
    brne    1b
.endm

/* Copies the bytes at Z+ to X+. It destroys r0 and `piece`. */
.macro extract_piece
1:  ld      r0, Z+
    st      X+, r0
    dec     piece
    brne    1b
.endm

/* Defines a function that does `action` with Z = lanes + offset and X = bytes, unless the length
 * is 0. Both numbers are at most 200, so it reads only their low bytes. */
.macro on_lanes name, action
/* Each use of this macro says which way the bytes go. */
function \name
    movw    r30, r24
    add     r30, r22
    adc     r31, r1
    movw    r26, r20
    tst     piece
    breq    2f
    \action
2:  ret
end \name
.endm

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
/* Into the state, a byte at a time.
 * In:        r25:r24 = lanes; r23:r22 = offset; r21:r20 = bytes; r19:r18 = length.
 * Destroys:  r0, r18, r23, r26-r27, r30-r31.
 * Stack:     2 bytes. */
on_lanes pqm_keccak_xor, xor_piece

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
/* Out of the state, a byte at a time.
 * In:        r25:r24 = lanes; r23:r22 = offset; r21:r20 = bytes; r19:r18 = length.
 * Destroys:  r0, r18, r26-r27, r30-r31.
 * Stack:     2 bytes. */
on_lanes pqm_keccak_extract, extract_piece

/* The contract, from the table:
 * void pqm_keccak_clear(uint64_t lanes[25])
 * Sets the state to zero.
 * Memory:  writes lanes
 * Secret:  lanes
 * Twin:    src/arch/portable/keccak.c */
/* A wipe of 200 bytes.
 * In:        r25:r24 = lanes.
 * Destroys:  r0, r18-r27, r30-r31, T.
 * Stack:     2 bytes. */
function pqm_keccak_clear
    ldi     r22, TAIL
    clr     r23
    jmp     pqm_wipe
end pqm_keccak_clear

/* ---- Steps that keep X, Z and the length ----------------------------------------------------- */

/* Permutes the state, and starts a new block.
 * In:        Z = the sponge's fields; r1 = 0.
 * Out:       The position is 0. X, Z and r21:r20 are as they were.
 * Destroys:  r0, r18-r19, r22-r25.
 * Stack:     8 bytes, besides that of pqm_keccak_permute. */
function pqm_avr_next_block
    std     Z+POSITION, r1
    save    length_low, length_high, r26, r27, r30, r31
    find_byte r24, r25, r1
    call    pqm_keccak_permute
    restore length_low, length_high, r26, r27, r30, r31
    ret
end pqm_avr_next_block

/* Takes as much of the length as the block has room for, and does `action` on those bytes. Neither
 * may be 0. It destroys r0, r18, r19, r24, r25 and what `action` does. */
.macro advance action
    ldd     position, Z+POSITION
    ldd     piece, Z+RATE
    sub     piece, position             /* the room in the block */
    cp      length_low, piece
    cpc     length_high, r1
    brsh    3f
    mov     piece, length_low           /* or the length, if that is less */
3:  sub     length_low, piece
    sbc     length_high, r1
    movw    r24, r30
    mov     r0, position
    add     r0, piece
    std     Z+POSITION, r0              /* position += piece */
    add_to  r30, r31, -TAIL             /* Z = the state's byte at the old position */
    add     r30, position
    adc     r31, r1
    \action
    movw    r30, r24                    /* Z = the fields again */
.endm

/* Starts a new block if the position has reached the rate. It destroys what that routine does. */
.macro next_block_if_full
    ldd     position, Z+POSITION
    ldd     r0, Z+RATE
    cpse    position, r0
    rjmp    4f
    call    pqm_avr_next_block
4:
.endm

/* XORs `value` into byte `index` of the state. It destroys r0 and X. */
.macro xor_byte index, value
    find_byte r26, r27, \index
    ld      r0, X
    eor     r0, \value
    st      X, r0
.endm

/* Ends the message with its suffix and pad10*1 (FIPS 202 Algorithm 9).
 * In:        Z = the sponge's fields, with the position below the rate; r1 = 0.
 * Out:       The suffix is 0, and the position is the rate, so the next squeeze permutes first.
 * Writes:    r0, r18-r19, r26-r27.
 * Stack:     2 bytes. */
function pqm_avr_pad
    ldd     position, Z+POSITION
    ldd     r18, Z+SUFFIX
    xor_byte position, r18              /* the suffix, and the padding's first 1 */
    ldd     position, Z+RATE
    std     Z+POSITION, position
    std     Z+SUFFIX, r1
    dec     position
    ldi     r18, 0x80
    xor_byte position, r18              /* its last 1, in the block's last bit */
    ret
end pqm_avr_pad

/* ---- The sponge ------------------------------------------------------------------------------ */

/* The contract, from the table:
 * void pqm_sponge_init(pqm_sponge *sponge, uint8_t rate, uint8_t suffix)
 * Starts a message. `rate` is in bytes, and `suffix` is one of PQM_SUFFIX_*.
 * In:      rate is 72, 104, 136, 144 or 168
 *          suffix is 4, 6 or 31
 * Memory:  writes sponge
 * Secret:  sponge
 * Twin:    src/arch/portable/sponge.c */
/* Clears the state, a lane a turn. The next function relies on what it keeps, and on Z.
 * In:        r25:r24 = sponge; r22 = rate; r20 = suffix.
 * Out:       Z = the fields.
 * Destroys:  r23, r30-r31.
 * Stack:     2 bytes. */
function pqm_sponge_init
    movw    r30, r24
    ldi     r23, TAIL / 8
1:  .rept   8
    st      Z+, r1
    .endr
    dec     r23
    brne    1b
    std     Z+POSITION, r1
    std     Z+RATE, r22
    std     Z+SUFFIX, r20
    ret
end pqm_sponge_init

/* The contract, from the table:
 * void pqm_sponge_init_seeded(pqm_sponge *sponge, uint8_t rate, const uint8_t *seed,
 *                             size_t seed_bytes, uint16_t label, unsigned label_bytes)
 * Starts a SHAKE, absorbs the seed and then the label, low byte first, and ends the message. The
 * samplers start dozens, so one call does it all.
 * In:      rate is 136 or 168
 *          seed_bytes is 32 or 64
 *          0 <= label < 2^16
 *          label_bytes is 1 or 2
 *          label_bytes == 2 || label < 256
 * Memory:  reads seed[seed_bytes]; writes sponge
 *          what it writes overlaps no other argument
 * Secret:  sponge, seed
 * Twin:    src/arch/portable/sponge.c */
/* The seed and the label fit the first block, so it writes them there and pads, with no
 * permutation.
 * In:        r25:r24 = sponge; r22 = rate; r21:r20 = seed; r19:r18 = seed_bytes;
 *            r17:r16 = label; r15:r14 = label_bytes.
 * Destroys:  r0, r18-r20, r23, r26-r27, r30-r31.
 * Stack:     4 bytes. */
function pqm_sponge_init_seeded
    movw    r26, r20
    ldi     r20, SHAKE_SUFFIX
    call    pqm_sponge_init
    mov     position, piece
    add     position, r14
    std     Z+POSITION, position        /* seed_bytes + label_bytes */
    movw    r30, r24
    xor_piece                           /* the seed */
    st      Z, r16                      /* the label, into bytes that are still zero */
    sbrc    r14, 1                      /* its high byte, if label_bytes is 2 */
    std     Z+1, r17
    find_fields
    jmp     pqm_avr_pad
end pqm_sponge_init_seeded

/* The contract, from the table:
 * void pqm_sponge_absorb(pqm_sponge *sponge, const uint8_t *bytes, size_t length)
 * FIPS 202 Algorithm 8, step 6: absorbs more of the message.
 * In:      the sponge has not been squeezed
 * Memory:  reads sponge, bytes[length]; writes sponge
 *          what it writes overlaps no other argument
 * Secret:  sponge, bytes
 * Twin:    src/arch/portable/sponge.c */
/* Algorithm 8, step 6. Each turn takes as much as the block has room for.
 * In:        r25:r24 = sponge; r23:r22 = bytes; r21:r20 = length.
 * Destroys:  r0, r18-r27, r30-r31.
 * Stack:     10 bytes, besides that of pqm_keccak_permute. */
function pqm_sponge_absorb
    find_fields
    movw    r26, r22
    rjmp    6f
5:  advance xor_piece
    /* This comes before the first piece too. A state that arrived with its block full would
     * otherwise make a piece of no bytes, which the loop would take for 256. */
6:  next_block_if_full
    cp      length_low, r1
    cpc     length_high, r1
    brne    5b
    ret
end pqm_sponge_absorb

/* The contract, from the table:
 * void pqm_sponge_end_block(pqm_sponge *sponge)
 * Absorbs zeros to the end of the block, if one has been begun.
 * In:      the sponge has not been squeezed
 * Memory:  reads sponge; writes sponge
 * Secret:  sponge
 * Twin:    src/arch/portable/sponge.c */
/* Zeros change no byte of the state, so it only permutes, unless the position is 0.
 * In:        r25:r24 = sponge.
 * Destroys:  r0, r18-r19, r22-r25, r30-r31.
 * Stack:     8 bytes, besides that of pqm_keccak_permute. */
function pqm_sponge_end_block
    find_fields
    ldd     position, Z+POSITION
    cpse    position, r1
    jmp     pqm_avr_next_block
    ret
end pqm_sponge_end_block

/* The contract, from the table:
 * void pqm_sponge_squeeze(pqm_sponge *sponge, uint8_t *bytes, size_t length)
 * FIPS 202 Algorithm 8, steps 8 to 10: gives the next bytes. The first call pads the message.
 * Memory:  reads sponge; writes sponge, bytes[length]
 *          what it writes overlaps no other argument
 * Secret:  sponge, bytes
 * Twin:    src/arch/portable/sponge.c */
/* Algorithm 8, steps 8 to 10. Each turn takes as much as the block has left.
 * In:        r25:r24 = sponge; r23:r22 = bytes; r21:r20 = length.
 * Destroys:  r0, r18-r27, r30-r31.
 * Stack:     10 bytes, besides that of pqm_keccak_permute. */
function pqm_sponge_squeeze
    find_fields
    ldd     r0, Z+SUFFIX
    cpse    r0, r1                      /* pad, unless that has been done */
    call    pqm_avr_pad
    movw    r26, r22
    rjmp    6f
5:  next_block_if_full
    advance extract_piece
6:  cp      length_low, r1
    cpc     length_high, r1
    brne    5b
    ret
end pqm_sponge_squeeze

#endif
