/* SPDX-License-Identifier: Apache-2.0 */
/* ML-KEM's hashes. What lies in a buffer goes through the device's sponge in one go, and no state
 * is kept in RAM. */
#include "../../kernels/kem_hashes.h"

#ifdef PQM_KEM_HASHES_BY_ACCEL

#include "../../kernels/sponge_streams.h"
#include "device.h"

/* The message is `head`, which is 32 bytes or NULL, and then `rest`. */
static void hash(uint8_t *digest, size_t digest_words, unsigned rate, uint32_t suffix,
                 const uint8_t *head, const uint8_t *rest, size_t length)
{
    const uint32_t empty = PQM_ACCEL_SPONGE_CLEAR | FIELD(SPONGE_RATE, rate >> 2);

    if (!pqm_accel_wait(PQM_ACCEL_STATUS_SAMPLING)) {
        pqm_wipe(digest, 4 * digest_words);
        return;
    }
    REGISTER(SPONGE) = empty;
    if (head != NULL)
        pqm_accel_put(&REGISTER(SPONGE_DATA), head, 8);
    if (length >= 4)
        pqm_accel_put(&REGISTER(SPONGE_DATA), rest, length >> 2);
    while (length & 3)
        suffix = suffix << 8 | rest[--length];
    REGISTER(SPONGE_PAD) = suffix;
    pqm_accel_get(&REGISTER(SPONGE_DATA), digest, digest_words);
    REGISTER(SPONGE) = empty;
}

/* A callback may hash too, so here the state waits in RAM. */
static PQM_NOINLINE pqm_status hash_callback(uint8_t digest[32], uint8_t suffix,
                                             const uint8_t *head, const pqm_source *source,
                                             size_t offset, size_t length)
{
    pqm_sponge sponge;

    pqm_sponge_init(&sponge, PQM_RATE(256), suffix);
    if (head != NULL)
        pqm_sponge_absorb(&sponge, head, 32);

    const pqm_status status = pqm_sponge_absorb_source(&sponge, source, offset, length);

    pqm_sponge_squeeze(&sponge, digest, 32);
    pqm_wipe(&sponge, sizeof sponge);
    return status;
}

static pqm_status hash_source(uint8_t digest[32], uint8_t suffix, const uint8_t *head,
                              const pqm_source *source, size_t offset, size_t length)
{
    if (source == NULL || source->read != pqm_buffer_source(NULL).read)
        return hash_callback(digest, suffix, head, source, offset, length);
    hash(digest, 8, PQM_RATE(256), suffix, head, (const uint8_t *)source->context + offset, length);
    return PQM_OK;
}

pqm_status pqm_mlkem_h(uint8_t digest[32], const pqm_source *pk, size_t offset, size_t length)
{
    return hash_source(digest, PQM_SUFFIX_SHA3, NULL, pk, offset, length);
}

pqm_status pqm_mlkem_j(uint8_t digest[32], const uint8_t z[32], const pqm_source *ct, size_t length)
{
    return hash_source(digest, PQM_SUFFIX_SHAKE, z, ct, 0, length);
}

void pqm_mlkem_g(uint8_t digest[64], const uint8_t first[32], const uint8_t *rest, size_t length)
{
    hash(digest, 16, PQM_RATE(512), PQM_SUFFIX_SHA3, first, rest, length);
}

#endif
