/* SPDX-License-Identifier: Apache-2.0 */
/* Decapsulation of a ciphertext that may change between two reads.
 *
 * Both forms compute J(z || c) from the very bytes that they decrypt. Neither then compares the new
 * ciphertext with a later reading: they compare digests of the two. The new ciphertext's digest is
 * secret. Each form has deeper frames than the steady one, so it wipes the stack below itself. */
#include "decaps.h"

#include "../common/secret.h"
#include "../kernels/checked/sponge.h"
#include "../kernels/kem_hashes.h"
#include "../kernels/sponge_streams.h"

/* A source that absorbs whatever is read through it. */
typedef struct {
    const pqm_source *ct;
    pqm_sponge *sponge;
} tap;

static int read_and_absorb(void *context, size_t offset, uint8_t *bytes, size_t length)
{
    const tap *through = context;

    if (pqm_source_read(through->ct, offset, bytes, length) != PQM_OK)
        return 1;
    pqm_sponge_absorb(through->sponge, bytes, length);
    return 0;
}

static void start_j(pqm_sponge *j, const uint8_t z[32])
{
    pqm_sponge_init(j, PQM_RATE(256), PQM_SUFFIX_SHAKE);
    pqm_sponge_absorb(j, z, 32);
}

/* Lines 5 and 7 from one reading. Decryption reads each byte once, and in order. */
static inline pqm_status decrypt_and_hash(pqm_mlkem_decapsulation *job, pqm_sponge *j,
                                          uint8_t rejection[32], const pqm_source *ct,
                                          const uint8_t z[32])
{
    tap through = {ct, j};
    const pqm_source tapped = {read_and_absorb, &through};

    start_j(j, z);
    PQM_TRY(pqm_pke_decrypt(&job->pke, job->m, &tapped));
    pqm_sponge_squeeze(j, rejection, 32);
    return PQM_OK;
}

/* ---- Reading once --------------------------------------------------------------------------- */

PQM_DEFINE_STACK_WIPE(wipe_mlkem_once_stack, PQM_MLKEM_ONCE_STACK_WIPE)

/* J serves as the digest too: c' is c just when J(z || c') is J(z || c). */
static PQM_NOINLINE pqm_status once(pqm_mlkem_decapsulation *job, uint8_t ss[32],
                                    const pqm_source *ct, const uint8_t z[32])
{
    pqm_sponge j;
    const pqm_sink new_ct = {pqm_sponge_write, &j};
    uint8_t rejection[32];

    PQM_TRY(decrypt_and_hash(job, &j, rejection, ct, z));
    pqm_mlkem_g(job->key_coins, job->m, job->key_coins, 32);
    start_j(&j, z);
    PQM_TRY(pqm_pke_encrypt(&job->pke, pqm_kem_write, &new_ct, job->m, job->key_coins + 32));
    pqm_sponge_squeeze(&j, job->m, 32);
    pqm_copy(ss, rejection, 32);
    pqm_copy_if_equal(ss, job->key_coins, 32, pqm_difference(job->m, rejection, 32));
    return PQM_OK;
}

pqm_status pqm_mlkem_decapsulate_once(pqm_mlkem_decapsulation *job, uint8_t ss[32],
                                      const pqm_source *ct, const uint8_t z[32])
{
    const pqm_status status = once(job, ss, ct, z);

    wipe_mlkem_once_stack();
    return status;
}

/* ---- Reading twice -------------------------------------------------------------------------- */
#if PQM_MLKEM_READS_TWICE

/* Here the digest is a chain, so that its sponge is not alive while a row is being computed:
 *
 *     d[0] = SHAKE128(u[0]),  d[i] = SHAKE128(d[i - 1] || u[i]),  and last v in place of u[k].
 *
 * The first reading gives J(z || c) and that digest. The second is decrypted, and must give the
 * same J, which shows that it is the same c. */

PQM_DEFINE_STACK_WIPE(wipe_mlkem_twice_stack, PQM_MLKEM_TWICE_STACK_WIPE)

static void start_link(pqm_sponge *link, const uint8_t digest[32], size_t offset)
{
    pqm_sponge_init(link, PQM_RATE(128), PQM_SUFFIX_SHAKE);
    pqm_sponge_absorb(link, digest, offset == 0 ? 0 : 32);
}

/* The polynomials are not yet in use, so J borrows their RAM. */
typedef char j_fits[PQM_KEM_POLYS_IN_RAM && sizeof(pqm_sponge) <= sizeof(pqm_kem_poly) ? 1 : -1];

static PQM_NOINLINE pqm_status first_reading(pqm_mlkem_decapsulation *job, uint8_t rejection[32],
                                             uint8_t digest[32], const pqm_source *ct,
                                             const uint8_t z[32])
{
    const pqm_mlkem_params *params = job->pke.params;
    tap through = {ct, (void *)job->pke.polys};
    const pqm_source tapped = {read_and_absorb, &through};
    pqm_sponge link;
    size_t offset = 0;

    start_j(through.sponge, z);
    for (uint8_t row = 0; row <= params->k; row++) {
        const size_t length = PQM_MLKEM_POLY_BYTES(row < params->k ? params->du : params->dv);

        start_link(&link, digest, offset);
        PQM_TRY(pqm_sponge_absorb_source(&link, &tapped, offset, length));
        pqm_sponge_squeeze(&link, digest, 32);
        offset += length;
    }
    pqm_sponge_squeeze(through.sponge, rejection, 32);
    return PQM_OK;
}

static PQM_NOINLINE pqm_status second_reading(pqm_mlkem_decapsulation *job, uint8_t rejection[32],
                                              const pqm_source *ct, const uint8_t z[32])
{
    pqm_sponge j;

    return decrypt_and_hash(job, &j, rejection, ct, z);
}

/* A pqm_pke_writer that adds a row to the chain. The sink's context is the digest. */
static pqm_status add_link(const pqm_kem_poly *row, const pqm_kem_code *code, const pqm_sink *chain,
                           size_t offset)
{
    pqm_sponge link;
    const pqm_sink sink = {pqm_sponge_write, &link};

    start_link(&link, chain->context, offset);
    PQM_TRY(pqm_kem_write(row, code, &sink, offset));
    pqm_sponge_squeeze(&link, chain->context, 32);
    return PQM_OK;
}

/* Lines 6 and 8 to 11. */
static PQM_NOINLINE pqm_status encrypt_again(pqm_mlkem_decapsulation *job, uint8_t ss[32],
                                             const uint8_t digest[32])
{
    uint8_t new_digest[32];
    const pqm_sink chain = {NULL, new_digest};

    pqm_mlkem_g(job->key_coins, job->m, job->key_coins, 32);
    PQM_TRY(pqm_pke_encrypt(&job->pke, add_link, &chain, job->m, job->key_coins + 32));
    pqm_copy_if_equal(ss, job->key_coins, 32, pqm_difference(new_digest, digest, 32));
    return PQM_OK;
}

static inline pqm_status twice(pqm_mlkem_decapsulation *job, uint8_t ss[32], const pqm_source *ct,
                               const uint8_t z[32])
{
    uint8_t digest[32], *first_j = job->key_coins + 32;

    PQM_TRY(first_reading(job, first_j, digest, ct, z));
    PQM_TRY(second_reading(job, ss, ct, z));

    uint8_t changed = (uint8_t)pqm_is_below(0, pqm_difference(ss, first_j, 32));

    pqm_declassify(&changed, 1); /* It says only whether the two readings were equal. */
    return changed ? PQM_ERR_SOURCE : encrypt_again(job, ss, digest);
}

pqm_status pqm_mlkem_decapsulate_twice(pqm_mlkem_decapsulation *job, uint8_t ss[32],
                                       const pqm_source *ct, const uint8_t z[32])
{
    const pqm_status status = twice(job, ss, ct, z);

    wipe_mlkem_twice_stack();
    return status;
}

#endif
