/* SPDX-License-Identifier: Apache-2.0 */
/* ML-DSA's uniform sampler, and the candidates for its secrets. */
#include "../../common/secret.h"
#include "../../kernels/dsa.h"

#ifdef PQM_DSA_SAMPLE_BY_PORTABLE

int32_t *pqm_dsa_sample_uniform(int32_t *next, const int32_t *enough, pqm_sponge *xof)
{
    uint8_t bytes[24];

    while (next < enough) {
        pqm_sponge_squeeze(xof, bytes, sizeof bytes);
        for (size_t i = 0; i < sizeof bytes; i += 3) {
            const int32_t candidate =
                bytes[i] | (int32_t)bytes[i + 1] << 8 | (int32_t)(bytes[i + 2] & 127) << 16;

            if (candidate < PQM_DSA_Q)
                *next++ = candidate;
        }
    }
    return next;
}

/* A half-byte is rejected above `largest`. With eta = 2 it is taken modulo 5, by 13/64 for 1/5. */
static void candidates(int8_t *values, uint32_t *rejects, const uint8_t *bytes, size_t words,
                       int eta)
{
    const unsigned largest = eta == 2 ? 14 : 8;

    for (size_t word = 0; word < words; word++, values += 8, bytes += 4) {
        rejects[word] = 0;
        for (unsigned n = 0; n < 8; n++) {
            const int half = (int)pqm_opaque((unsigned)bytes[n >> 1] >> 4 * (n & 1) & 15U);

            rejects[word] |= (uint32_t)pqm_is_below(largest, (unsigned)half) << 4 * n;
            values[4 * (n & 1) + (n >> 1)] =
                (int8_t)(eta - half + (eta == 2 ? 5 * (13 * half >> 6) : 0));
        }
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
