/* SPDX-License-Identifier: Apache-2.0 */
#include "hash.h"

#include "hash_tables.h"

/* cSHAKE's first block is always the same, so a stored state saves a permutation in every hash. */
static void customise(pqm_sponge *sponge)
{
    for (size_t i = 0; i < sizeof after_first_block / sizeof *after_first_block; i++) {
        const state_plane plane = after_first_block[i];

        pqm_sponge_restore(sponge, i * sizeof plane, plane.bytes, sizeof plane);
    }
}

void pqm_bear_hash(pqm_sponge *sponge, const pqm_bear_params *params, uint8_t purpose,
                   const uint8_t *data, size_t length)
{
    pqm_sponge_init(sponge, PQM_RATE(256), PQM_SUFFIX_CSHAKE);
    customise(sponge);

    hash_block block = parameter_block;

    block.bytes[9] = params->d;
    block.bytes[10] = (uint8_t)(params->variance - 1);
    block.bytes[13] = params->cca;
    block.bytes[15] = purpose;
    pqm_sponge_absorb(sponge, block.bytes, sizeof block);
    pqm_sponge_absorb(sponge, data, length);
}
