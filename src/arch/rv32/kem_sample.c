/* SPDX-License-Identifier: Apache-2.0 */
/* ML-KEM's samplers, reading words straight from the sponge's lanes. */
#include "../../kernels/keccak.h"
#include "../../kernels/kem.h"

#ifdef PQM_KEM_SAMPLE_BY_RV32

#include "../../kernels/kem_words.h"

/* These are unrolled in `small` too: a loop would save little flash, and take twice as long. */
#define UNROLLED _Pragma("GCC unroll 8")

/* Algorithm 7. Stops at `enough`, or at the end of the block, which is seven times 24 bytes. */
static inline int16_t *sample_block(int16_t *next, const int16_t *enough, pqm_sponge *xof)
{
    size_t position = xof->position;

    for (; position != PQM_RATE(128) && next < enough; position += 24) {
        const pqm_word *from = (const pqm_word *)xof->lanes + position / 4;

        PQM_UNROLL(2)
        for (size_t i = 0; i < 6; i += 3)
            next = offer_words(next, from + i);
    }
    xof->position = (uint8_t)position;
    return next;
}

int16_t *pqm_kem_sample_uniform(int16_t *next, const int16_t *enough, pqm_sponge *xof)
{
    while (next < enough) {
        if (xof->position == PQM_RATE(128)) {
            pqm_keccak_permute(xof->lanes);
            xof->position = 0;
        }
        next = sample_block(next, enough, xof);
    }
    return next;
}

/* Field `index` of `bits` bits, as a signed number. */
static inline int32_t signed_field(uint32_t fields, unsigned bits, unsigned index)
{
    return (int32_t)(fields << (32 - bits * (index + 1))) >> (32 - bits);
}

/* Both add up neighbouring bits in place, and subtract each count from the one below it. A bit set
 * above each count takes the borrow, and flipping it leaves a two's complement field. */

void pqm_kem_add_cbd2_words(int16_t c[256], const pqm_word words[32])
{
    for (const int16_t *end = c + 256; c != end; c += 8, words++) {
        const uint32_t counts = *words - (*words >> 1 & 0x55555555);
        const uint32_t plus = (counts & 0x33333333) | 0x88888888, minus = counts >> 2 & 0x33333333;
        const uint32_t noise = (plus - minus) ^ 0x88888888;

        UNROLLED
        for (unsigned i = 0; i < 8; i++)
            c[i] = (int16_t)(c[i] + signed_field(noise, 4, i));
    }
}

void pqm_kem_add_cbd2(int16_t c[256], pqm_sponge *prf)
{
    pqm_keccak_permute(prf->lanes);
    pqm_kem_add_cbd2_words(c, (const pqm_word *)prf->lanes);
}

void pqm_kem_add_cbd3(int16_t *c, const uint8_t *bytes, size_t count)
{
    for (const int16_t *end = c + count; c != end; c += 4, bytes += 3) {
        const uint32_t bits = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16;
        const uint32_t counts = (bits & 0x249249) + (bits >> 1 & 0x249249) + (bits >> 2 & 0x249249);
        const uint32_t plus = (counts & 0x0c30c3) | 0x820820, minus = counts >> 3 & 0x0c30c3;
        const uint32_t noise = (plus - minus) ^ 0x820820;

        UNROLLED
        for (unsigned i = 0; i < 4; i++)
            c[i] = (int16_t)(c[i] + signed_field(noise, 6, i));
    }
}

#endif
