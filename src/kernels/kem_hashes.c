/* SPDX-License-Identifier: Apache-2.0 */
#include "kem_hashes.h"

#ifdef PQM_KEM_HASHES_BY_PORTABLE

#include "sponge_streams.h"

static pqm_status digest_source(pqm_sponge *sponge, uint8_t digest[32], const pqm_source *source,
                                size_t offset, size_t length)
{
    const pqm_status status = pqm_sponge_absorb_source(sponge, source, offset, length);

    pqm_sponge_squeeze(sponge, digest, 32);
    pqm_wipe(sponge, sizeof *sponge);
    return status;
}

PQM_NOINLINE pqm_status pqm_mlkem_h(uint8_t digest[32], const pqm_source *pk, size_t offset,
                                    size_t length)
{
    pqm_sponge sponge;

    pqm_sponge_init(&sponge, PQM_RATE(256), PQM_SUFFIX_SHA3);
    return digest_source(&sponge, digest, pk, offset, length);
}

PQM_NOINLINE pqm_status pqm_mlkem_j(uint8_t digest[32], const uint8_t z[32], const pqm_source *ct,
                                    size_t length)
{
    pqm_sponge sponge;

    pqm_sponge_init(&sponge, PQM_RATE(256), PQM_SUFFIX_SHAKE);
    pqm_sponge_absorb(&sponge, z, 32);
    return digest_source(&sponge, digest, ct, 0, length);
}

PQM_NOINLINE void pqm_mlkem_g(uint8_t digest[64], const uint8_t first[32], const uint8_t *rest,
                              size_t length)
{
    pqm_sponge sponge;

    pqm_sponge_init(&sponge, PQM_RATE(512), PQM_SUFFIX_SHA3);
    pqm_sponge_absorb(&sponge, first, 32);
    pqm_sponge_absorb(&sponge, rest, length);
    pqm_sponge_squeeze(&sponge, digest, 64);
    pqm_wipe(&sponge, sizeof sponge);
}

#endif
