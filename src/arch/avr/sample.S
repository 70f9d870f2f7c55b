/* SPDX-License-Identifier: Apache-2.0 */
/* Rejection sampling: the matrices of ML-KEM and ML-DSA, and the candidates for ML-DSA's secrets.
 *
 * The uniform samplers read the sponge's block in place, 24 bytes at a time, which divides
 * SHAKE128's rate. A matrix is public, so they branch on each candidate. The secret candidates take
 * no branch on their bytes: each gives a value, and a bit that says whether to reject it. */
#include "../../common/config.h"

#ifdef PQM_AVR
#include "asm.inc"
#include "sponge.inc"

#define KEM_Q 3329
#define DSA_Q 8380417

/* Defines a uniform sampler. `triple` takes three bytes, in r18, r19 and r22, and stores at X+
 * the candidates that it accepts.
 * Holds:     X = next;
 *            r21:r20 = enough;
 *            Z = the sponge's fields, or the block's next byte while they wait in r25:r24;
 *            r16 = the triples left of these 24 bytes. */
.macro uniform name, triple
/* Each use of this macro says which sampler it is. */
function \name
    save    r16
    movw    r26, r24
    movw    r30, r20
    add_to  r30, r31, TAIL
    movw    r20, r22
1:  ldd     r18, Z+POSITION
    ldd     r0, Z+RATE
    cpse    r18, r0                     /* permute if the block is used up */
    rjmp    2f
    call    pqm_avr_next_block
2:  ldd     r18, Z+POSITION
    ldi     r19, 24                     /* take 24 bytes of it */
    add     r19, r18
    std     Z+POSITION, r19
    movw    r24, r30
    add_to  r30, r31, -TAIL             /* Z = the first of them */
    add     r30, r18
    adc     r31, r1
    ldi     r16, 8
3:  ld      r18, Z+
    ld      r19, Z+
    ld      r22, Z+
    \triple
    dec     r16
    brne    3b
    movw    r30, r24
    cp      r26, r20                    /* until next reaches enough */
    cpc     r27, r21
    brlo    1b
    movw    r24, r26
    restore r16
    ret
end \name
.endm

/* Stores high:low at X+ if it is below q. r0 must be a copy of `low`, since it destroys r18. */
.macro keep_below_kem_q low, high
    cpi     \low, lo8(KEM_Q)
    ldi     r18, hi8(KEM_Q)
    cpc     \high, r18
    brsh    4f
    st      X+, r0
    st      X+, \high
4:
.endm

/* FIPS 203 Algorithm 7, lines 6 to 15, on the bytes C[0] to C[2]. It destroys them, r0 and r23. */
.macro kem_triple
    mov     r0, r18
    mov     r23, r19
    andi    r23, 0x0f                   /* d1 = C[0] + 256 * (C[1] mod 16) */
    keep_below_kem_q r18, r23
    .rept   4
    lsr     r22                         /* d2 = C[1] / 16 + 16 * C[2] */
    ror     r19
    .endr
    mov     r0, r19
    keep_below_kem_q r19, r22
.endm

/* FIPS 204 Algorithm 14, on the bytes b0 to b2. It destroys r22 and r23. */
.macro dsa_triple
    andi    r22, 0x7f                   /* z = 2^16 * (b2 mod 128) + 2^8 * b1 + b0 */
    cpi     r18, lo8(DSA_Q)
    ldi     r23, hi8(DSA_Q)
    cpc     r19, r23
    ldi     r23, hh8(DSA_Q)
    cpc     r22, r23
    brsh    4f                          /* reject it unless z < q */
    .irp    byte, r18, r19, r22, r1
    st      X+, \byte
    .endr
4:
.endm

/* The contract, from the table:
 * int16_t *pqm_kem_sample_uniform(int16_t *next, const int16_t *enough, pqm_sponge *xof)
 * FIPS 203 Algorithm 7's loop. It squeezes 24 bytes at a time, and appends those of their 16
 * candidates that are below q, until it has reached `enough`. Returns the end of what it
 * appended.
 * In:      1 <= enough - next <= 256
 *          xof is a SHAKE128 from pqm_sponge_init_seeded, squeezed by this kernel alone
 * Out:     0 <= next[i] < q
 * Memory:  reads xof; writes next as far as enough + 15, xof
 *          what it writes overlaps no other argument
 * Secret:  nothing
 * Twin:    src/arch/portable/kem_sample.c */
/* Each three bytes give two candidates of 12 bits.
 * In:        r25:r24 = next; r23:r22 = enough; r21:r20 = xof.
 * Out:       r25:r24.
 * Saves:     r16.
 * Destroys:  r0, r18-r27, r30-r31.
 * Stack:     11 bytes, besides that of pqm_keccak_permute. */
uniform pqm_kem_sample_uniform, kem_triple

/* The contract, from the table:
 * int32_t *pqm_dsa_sample_uniform(int32_t *next, const int32_t *enough, pqm_sponge *xof)
 * FIPS 204 Algorithm 30's loop. It squeezes 24 bytes at a time, and appends those of their 8
 * candidates that are below q, until it has reached `enough`. Returns the end of what it
 * appended.
 * In:      1 <= enough - next <= 256
 *          xof is a SHAKE128 from pqm_sponge_init_seeded, squeezed by this kernel alone
 * Out:     0 <= next[i] < q
 * Memory:  reads xof; writes next as far as enough + 7, xof
 *          what it writes overlaps no other argument
 * Secret:  nothing
 * Twin:    src/arch/portable/dsa_sample.c */
/* Each three bytes give a candidate of 23 bits.
 * In:        r25:r24 = next; r23:r22 = enough; r21:r20 = xof.
 * Out:       r25:r24.
 * Saves:     r16.
 * Destroys:  r0, r18-r27, r30-r31.
 * Stack:     11 bytes, besides that of pqm_keccak_permute. */
uniform pqm_dsa_sample_uniform, dsa_triple

/* FIPS 204 Algorithm 15 on b, the low half of r22, into Y+place. If b < limit it is accepted,
 * and `bit` of r25 is cleared. For eta = 2 it needs r20 = 52 = ceil(256 / 5) and r21 = 5. It
 * destroys r0, r1, r23 and r24. */
.macro candidate eta, limit, place, bit
    mov     r23, r22
    andi    r23, 0x0f
    cpi     r23, \limit
    sbc     r24, r24                    /* all ones if it is accepted */
    andi    r24, \bit
    eor     r25, r24
    ldi     r24, \eta
    sub     r24, r23                    /* eta - b */
    .if     \eta == 2
    mul     r23, r20                    /* r1 = b * 52 >> 8 = floor(b / 5) */
    mul     r1, r21
    add     r24, r0                     /* 2 - b mod 5 */
    .endif
    std     Y+\place, r24
.endm

/* Defines a function for one eta. Byte i of a word gives values i and 4 + i, and bits 0 and 4 of
 * byte i of its rejects.
 * Holds:     Y = values;
 *            Z = rejects;
 *            X = bytes;
 *            r19:r18 = the words left;
 *            r17 = the bytes left of this word. */
.macro candidates name, eta, limit
/* Each use of this macro says which eta it is for. */
function \name
    save    r17, r28, r29
    movw    r28, r24
    movw    r30, r22
    movw    r26, r20
    ldi     r20, 52
    ldi     r21, 5
1:  ldi     r17, 4
2:  ld      r22, X+
    ldi     r25, 0x11                   /* both start as rejected */
    candidate \eta, \limit, 0, 0x01
    swap    r22
    candidate \eta, \limit, 4, 0x10
    st      Z+, r25
    adiw    r28, 1
    dec     r17
    brne    2b
    adiw    r28, 4                      /* past the high halves' values */
    subi    r18, 1
    sbci    r19, 0
    brne    1b
    clr     r1
    restore r17, r28, r29
    ret
end \name
.endm

/* The contract, from the table:
 * void pqm_dsa_eta2_candidates(int8_t *values, uint32_t *rejects, const uint8_t *bytes,
 *                              size_t words)
 * FIPS 204 Algorithm 15 with eta = 2, on the 8 half-bytes in each 4 bytes. Half-byte n gives
 * number 4 * (n & 1) + n / 2 of the 8 values. If it is rejected, that value is arbitrary, and
 * bit 4n of their word of `rejects` is set. No other bit is.
 * In:      1 <= words <= 34
 * Memory:  reads bytes[words * 4]; writes values[words * 8], rejects[words]
 *          what it writes overlaps no other argument
 * Secret:  values, rejects, bytes
 * Twin:    src/arch/portable/dsa_sample.c */
/* A half-byte b gives 2 - b mod 5, and is accepted below 15.
 * In:        r25:r24 = values; r23:r22 = rejects; r21:r20 = bytes; r19:r18 = words.
 * Saves:     r17, r28-r29.
 * Destroys:  r0, r18-r27, r30-r31.
 * Stack:     5 bytes. */
candidates pqm_dsa_eta2_candidates, 2, 15

/* The contract, from the table:
 * void pqm_dsa_eta4_candidates(int8_t *values, uint32_t *rejects, const uint8_t *bytes,
 *                              size_t words)
 * FIPS 204 Algorithm 15 with eta = 4, on the 8 half-bytes in each 4 bytes. Half-byte n gives
 * number 4 * (n & 1) + n / 2 of the 8 values. If it is rejected, that value is arbitrary, and
 * bit 4n of their word of `rejects` is set. No other bit is.
 * In:      1 <= words <= 34
 * Memory:  reads bytes[words * 4]; writes values[words * 8], rejects[words]
 *          what it writes overlaps no other argument
 * Secret:  values, rejects, bytes
 * Twin:    src/arch/portable/dsa_sample.c */
/* A half-byte b gives 4 - b, and is accepted below 9.
 * In:        r25:r24 = values; r23:r22 = rejects; r21:r20 = bytes; r19:r18 = words.
 * Saves:     r17, r28-r29.
 * Destroys:  r18-r27, r30-r31.
 * Stack:     5 bytes. */
candidates pqm_dsa_eta4_candidates, 4, 9

#endif
