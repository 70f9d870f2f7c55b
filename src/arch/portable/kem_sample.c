/* SPDX-License-Identifier: Apache-2.0 */
/* The uniform and the noise samplers. */
#include "../../kernels/kem.h"

#ifdef PQM_KEM_SAMPLE_BY_PORTABLE

int16_t *pqm_kem_sample_uniform(int16_t *next, const int16_t *enough, pqm_sponge *xof)
{
    uint8_t bytes[24];

    while (next < enough) {
        pqm_sponge_squeeze(xof, bytes, sizeof bytes);
        for (size_t i = 0; i < sizeof bytes; i += 3) {
            const int low = bytes[i] | (bytes[i + 1] & 15) << 8;
            const int high = bytes[i + 1] >> 4 | bytes[i + 2] << 4;

            if (low < PQM_KEM_Q)
                *next++ = (int16_t)low;
            if (high < PQM_KEM_Q)
                *next++ = (int16_t)high;
        }
    }
    return next;
}

/* Both noise samplers count the set bits in each field of eta bits, all fields at once. A
 * coefficient is one count less the next. */

void pqm_kem_add_cbd2(int16_t c[256], pqm_sponge *prf)
{
    uint8_t bytes[16];

    for (size_t piece = 0; piece < 128; piece += sizeof bytes) {
        pqm_sponge_squeeze(prf, bytes, sizeof bytes);
        for (size_t i = 0; i < sizeof bytes; i++, c += 2) {
            const int counts = (bytes[i] & 0x55) + (bytes[i] >> 1 & 0x55);

            c[0] = (int16_t)(c[0] + (counts & 3) - (counts >> 2 & 3));
            c[1] = (int16_t)(c[1] + (counts >> 4 & 3) - (counts >> 6));
        }
    }
    pqm_wipe(bytes, sizeof bytes);
}

void pqm_kem_add_cbd3(int16_t *c, const uint8_t *bytes, size_t count)
{
    const uint32_t thirds = UINT32_C(0x249249);

    for (size_t i = 0; i < count; i += 4, bytes += 3) {
        const uint32_t bits = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16;
        uint32_t counts = (bits & thirds) + (bits >> 1 & thirds) + (bits >> 2 & thirds);

        for (size_t j = i; j < i + 4; j++, counts >>= 6)
            c[j] = (int16_t)(c[j] + (int)(counts & 3) - (int)(counts >> 3 & 3));
    }
}

#endif

#ifdef PQM_KEM_WORDS_BY_PORTABLE

void pqm_kem_add_cbd2_words(int16_t c[256], const pqm_word words[32])
{
    for (size_t i = 0; i < 256; i++) {
        const int bits = (int)(words[i >> 3] >> 4 * (i & 7) & 15);

        c[i] = (int16_t)(c[i] + (bits & 1) + (bits >> 1 & 1) - (bits >> 2 & 1) - (bits >> 3));
    }
}

#endif
