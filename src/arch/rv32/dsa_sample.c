/* SPDX-License-Identifier: Apache-2.0 */
/* ML-DSA's samplers, a word at a time. On RISC-V a sponge's lanes are the standard's bytes. */
#include "../../kernels/dsa.h"

#ifdef PQM_DSA_SAMPLE_BY_RV32

#include "../../kernels/dsa_words.h"

#define EACH_BYTE UINT32_C(0x01010101)
#define EACH_HALF_BYTE UINT32_C(0x11111111)

/* Squeezing a byte brings the next block into the lanes, whoever's sponge it is. */
int32_t *pqm_dsa_sample_uniform(int32_t *next, const int32_t *enough, pqm_sponge *xof)
{
    const uint8_t *const block = (const uint8_t *)xof->lanes;

    while (next < enough) {
        const uint8_t *from = block + xof->position;
        uint8_t first;

        if (xof->suffix != 0 || xof->position == PQM_RATE(128)) {
            pqm_sponge_squeeze(xof, &first, 1);
            from = block;
        }
        do {
            const pqm_word *words = (const void *)from;

            next = offer_words(offer_words(next, words), words + 3);
            from += 24;
        } while (next < enough && from != block + PQM_RATE(128));
        xof->position = (uint8_t)(from - block);
    }
    return next;
}

/* Each byte of `halves` is a half-byte. With eta = 2 it is taken modulo 5, by 13/64 for 1/5. A bit
 * set at the top of each byte takes the borrow. */
static inline void put_values(int8_t values[4], uint32_t halves, uint32_t eta)
{
    if (eta == 2)
        halves -= 5 * (13 * halves >> 6 & 3 * EACH_BYTE);

    const uint32_t four = ((0x80 + eta) * EACH_BYTE - halves) ^ 0x80 * EACH_BYTE;

    PQM_UNROLL(4)
    for (unsigned i = 0; i < 4; i++)
        values[i] = (int8_t)(four >> 8 * i);
}

/* A half-byte is rejected if it is 15 (eta = 2), so has all four bits set; or if it is 9 or more
 * (eta = 4), so has the top bit and another. */
static inline void candidates(int8_t *values, uint32_t *rejects, const uint8_t *bytes, size_t words,
                              uint32_t eta)
{
    for (; words > 0; words--, values += 8, bytes += 4) {
        const uint32_t x = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 |
                           (uint32_t)bytes[3] << 24;
        const uint32_t others = eta == 2 ? x & x >> 1 & x >> 2 : x | x >> 1 | x >> 2;

        *rejects++ = others & x >> 3 & EACH_HALF_BYTE;
        put_values(values, x & 15 * EACH_BYTE, eta);
        put_values(values + 4, x >> 4 & 15 * EACH_BYTE, eta);
    }
}

void pqm_dsa_eta2_candidates(int8_t *values, uint32_t *rejects, const uint8_t *bytes, size_t words)
{
    candidates(values, rejects, bytes, words, 2);
}

void pqm_dsa_eta4_candidates(int8_t *values, uint32_t *rejects, const uint8_t *bytes, size_t words)
{
    candidates(values, rejects, bytes, words, 4);
}

#endif
