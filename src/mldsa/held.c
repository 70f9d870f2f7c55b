/* SPDX-License-Identifier: Apache-2.0 */
#include "held.h"

#include "../kernels/checked/sponge.h"

/* A row's digest is a chain: SHAKE128(z[0]), and then SHAKE128(digest || z[j]) for each later j. */
pqm_status pqm_mldsa_hold(pqm_mldsa_held *held, const pqm_mldsa_params *params, pqm_dsa_encoded *z,
                          unsigned row, unsigned j)
{
    const size_t length = (size_t)32 * params->z_bits;
    uint8_t *bytes = held->room, *digest = row == 0 ? held->first_digest : held->digest;
    pqm_sponge link;

    PQM_TRY(pqm_source_read(z->source, z->offset, bytes, length));
    held->copy = pqm_buffer_source(bytes);
    z->source = &held->copy;
    z->offset = 0;

    pqm_sponge_init(&link, PQM_RATE(128), PQM_SUFFIX_SHAKE);
    pqm_sponge_absorb(&link, digest, j == 0 ? 0 : PQM_MLDSA_Z_DIGEST_BYTES);
    pqm_sponge_absorb(&link, bytes, length);
    pqm_sponge_squeeze(&link, digest, PQM_MLDSA_Z_DIGEST_BYTES);
    if (j + 1U == params->l &&
        pqm_difference(digest, held->first_digest, PQM_MLDSA_Z_DIGEST_BYTES) != 0)
        return PQM_ERR_SOURCE;
    return PQM_OK;
}
