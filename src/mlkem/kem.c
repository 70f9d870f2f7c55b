/* SPDX-License-Identifier: Apache-2.0 */
/* FIPS 203 sections 6 and 7: ML-KEM's encapsulation and decapsulation, over K-PKE.
 * Each operation has the two halves that common/operation.h describes. */
#include "kem.h"

#include "../common/compare.h"
#include "../common/operation.h"
#include "../kernels/kem_hashes.h"
#include "keygen.h"

PQM_DEFINE_STACK_WIPE(wipe_mlkem_stack, PQM_MLKEM_STACK_WIPE)

static pqm_status use_encoded_key(pqm_pke *pke, uint8_t rho[32], const pqm_source *key,
                                  size_t t_offset)
{
    pke->encoded = key;
    pke->t_offset = t_offset;
    pke->rho = rho;
    return pqm_source_read(key, t_offset + PQM_MLKEM_VECTOR_BYTES(pke->params->k), rho, 32);
}

static pqm_status use_prepared_key(pqm_pke *pke, const pqm_mlkem_prepared *key)
{
    pke->stored_public = key->public_polys;
    pke->stored_s = key->s;
    return key->tail->ready == PQM_MLKEM_READY ? PQM_OK : PQM_ERR_STATE;
}

/* ---- Encapsulation -------------------------------------------------------------------------- */

typedef struct {
    pqm_pke pke;
    uint8_t rho[32], m[32];
    uint8_t key_coins[64]; /* K and r. Its first half holds H(pk) until then. */
} encapsulation;

/* Algorithms 20 and 17. The check of section 7.2 is made on the very bytes that are multiplied. */
static PQM_NOINLINE pqm_status encapsulate(encapsulation *job, const pqm_sink *ct, uint8_t ss[32],
                                           const pqm_source *pk, const pqm_mlkem_prepared *prepared,
                                           const pqm_rng *rng)
{
    const uint8_t *h = job->key_coins;

    PQM_TRY(pqm_sink_require(ct));
    if (prepared != NULL) {
        PQM_TRY(use_prepared_key(&job->pke, prepared));
        h = prepared->tail->hash;
    } else {
        PQM_TRY(use_encoded_key(&job->pke, job->rho, pk, 0));
        PQM_TRY(pqm_mlkem_h(job->key_coins, pk, 0, PQM_MLKEM_PK_BYTES(job->pke.params->k)));
    }
    PQM_TRY(pqm_rng_draw(rng, job->m, 32));
    pqm_mlkem_g(job->key_coins, job->m, h, 32);
    PQM_TRY(pqm_pke_encrypt(&job->pke, pqm_kem_write, ct, job->m, job->key_coins + 32));
    pqm_copy(ss, job->key_coins, 32);
    return job->pke.t_excess == 0 ? PQM_OK : PQM_ERR_PUBLIC_KEY;
}

PQM_NOINLINE pqm_status pqm_mlkem_encaps(const pqm_mlkem_params *params, pqm_kem_poly *polys,
                                         const pqm_sink *ct, uint8_t ss[32], const pqm_source *pk,
                                         const pqm_mlkem_prepared *prepared, const pqm_rng *rng)
{
    const unsigned count = PQM_MLKEM_POLYS(params->k);
    encapsulation job;
    pqm_status status;

    PQM_OPERATION(status, job, pqm_pke_begin(&job.pke, params, polys, count),
                  encapsulate(&job, ct, ss, pk, prepared, rng), pqm_kem_close(polys, count));
    if (status != PQM_OK) {
        pqm_sink_abandon(ct, PQM_MLKEM_CT_BYTES(params));
        pqm_wipe(ss, 32);
    }
    wipe_mlkem_stack();
    return status;
}

/* ---- Decapsulation -------------------------------------------------------------------------- */

typedef pqm_mlkem_decapsulation decapsulation;

/* Algorithm 18, lines 5 to 11. */
pqm_status pqm_mlkem_decapsulate_steady(decapsulation *job, uint8_t ss[32], const pqm_source *ct,
                                        const uint8_t z[32])
{
    pqm_comparison with = {ct, NULL, 0};
    const pqm_sink same_ct = {pqm_compare, &with};

    PQM_TRY(pqm_pke_decrypt(&job->pke, job->m, ct));
    pqm_mlkem_g(job->key_coins, job->m, job->key_coins, 32);
    PQM_TRY(pqm_mlkem_j(ss, z, ct, PQM_MLKEM_CT_BYTES(job->pke.params)));

    const pqm_status status =
        pqm_pke_encrypt(&job->pke, pqm_kem_write, &same_ct, job->m, job->key_coins + 32);

    if (status != PQM_OK) /* This sink fails only when a read does. */
        return status == PQM_ERR_SINK ? PQM_ERR_SOURCE : status;
    pqm_copy_if_equal(ss, job->key_coins, 32, with.difference);
    return PQM_OK;
}

/* Algorithm 18, lines 1 to 4. z waits in ss, until J(z || c) replaces it. */
static PQM_NOINLINE pqm_status decapsulate_with_key(decapsulation *job, uint8_t ss[32],
                                                    const pqm_source *ct, const pqm_source *sk,
                                                    const pqm_mlkem_prepared *prepared)
{
    const unsigned k = job->pke.params->k;

    if (prepared != NULL) {
        PQM_TRY(use_prepared_key(&job->pke, prepared));
        pqm_copy(job->key_coins, prepared->tail->hash, 32);
        return job->form(job, ss, ct, prepared->z);
    }
    PQM_TRY(use_encoded_key(&job->pke, job->rho, sk, PQM_MLKEM_VECTOR_BYTES(k)));
    pqm_declassify(job->rho, 32); /* rho is part of the public key. */
    PQM_TRY(pqm_source_read(sk, PQM_MLKEM_HASH_OFFSET(k), job->key_coins, 32));
    PQM_TRY(pqm_source_read(sk, PQM_MLKEM_HASH_OFFSET(k) + 32, ss, 32));
    return job->form(job, ss, ct, ss);
}

PQM_NOINLINE pqm_status pqm_mlkem_decaps(const pqm_mlkem_params *params, pqm_kem_poly *polys,
                                         uint8_t ss[32], const pqm_source *ct, const pqm_source *sk,
                                         const pqm_mlkem_prepared *prepared,
                                         pqm_mlkem_decapsulator *form)
{
    const unsigned count = PQM_MLKEM_POLYS(params->k);
    decapsulation job;
    pqm_status status;

    job.form = form;
    PQM_OPERATION(status, job, pqm_pke_begin(&job.pke, params, polys, count),
                  decapsulate_with_key(&job, ss, ct, sk, prepared), pqm_kem_close(polys, count));
    if (status != PQM_OK)
        pqm_wipe(ss, 32);
    wipe_mlkem_stack();
    return status;
}

typedef struct {
    decapsulation rest;
    pqm_mlkem_derivation key;
} seed_decapsulation;

/* The key is derived once for H(pk), and t again when the message is encrypted. */
static PQM_NOINLINE pqm_status decapsulate_with_seed(seed_decapsulation *job, uint8_t ss[32],
                                                     const pqm_source *ct, const uint8_t seed[64])
{
    if (seed == NULL)
        return PQM_ERR_ARGUMENT;
    job->key.pk = job->key.sk = NULL;
    PQM_TRY(pqm_mlkem_derive_key(&job->rest.pke, &job->key, job->rest.key_coins, seed));
    return job->rest.form(&job->rest, ss, ct, seed + 32);
}

PQM_NOINLINE pqm_status pqm_mlkem_decaps_from_seed(const pqm_mlkem_params *params,
                                                   pqm_kem_poly *polys, uint8_t ss[32],
                                                   const pqm_source *ct, const uint8_t seed[64],
                                                   pqm_mlkem_decapsulator *form)
{
    const unsigned count = PQM_MLKEM_SEED_POLYS(params->k);
    seed_decapsulation job;
    pqm_status status;

    job.rest.form = form;
    PQM_OPERATION(status, job, pqm_pke_begin(&job.rest.pke, params, polys, count),
                  decapsulate_with_seed(&job, ss, ct, seed), pqm_kem_close(polys, count));
    if (status != PQM_OK)
        pqm_wipe(ss, 32);
    wipe_mlkem_stack();
    return status;
}
