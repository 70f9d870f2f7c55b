/* SPDX-License-Identifier: Apache-2.0 */
#include "challenge.h"

#include "../kernels/bytes.h"
#include "../kernels/checked/sponge.h"

/* FIPS 204 Algorithm 29. The polynomial is held as 512 bits: bit e is set if it has the term X^e,
 * where X^(256 + i) is -X^i. The bits that are set are then listed in order. */
PQM_NOINLINE void pqm_mldsa_sample_challenge(pqm_dsa_challenge *c, const pqm_mldsa_params *params,
                                             const uint8_t *commitment)
{
    pqm_sponge xof;
    uint8_t signs[8], bytes[8], terms[64];
    size_t used = sizeof bytes;

    pqm_sponge_init(&xof, PQM_RATE(256), PQM_SUFFIX_SHAKE);
    pqm_sponge_absorb(&xof, commitment, params->commitment_bytes);
    pqm_sponge_squeeze(&xof, signs, sizeof signs);
    pqm_wipe(terms, sizeof terms);
    for (unsigned n = 0, i = 256U - params->tau; i < 256; n++, i++) {
        unsigned j = 0;

        do {
            if (used == sizeof bytes) {
                pqm_sponge_squeeze(&xof, bytes, sizeof bytes);
                used = 0;
            }
            j = bytes[used++];
        } while (j > i);

        for (unsigned sign = 0; sign <= 256; sign += 256) {
            uint8_t *place = &terms[(sign + j) >> 3];
            const unsigned bit = *place & 1U << (j & 7);

            *place = (uint8_t)(*place ^ bit);
            if (bit != 0)
                pqm_set_bit(terms, sign + i);
        }
        pqm_set_bit(terms, ((unsigned)signs[n >> 3] >> (n & 7) & 1) << 8 | j);
    }

    uint16_t *next = c->exponents;

    for (unsigned byte = 0; byte < sizeof terms; byte++)
        for (unsigned e = 8 * byte, bits = terms[byte]; bits != 0; e++, bits >>= 1)
            if (bits & 1)
                *next++ = (uint16_t)e;
    c->count = params->tau;
}
