/* SPDX-License-Identifier: Apache-2.0 */
/* Whether a private key's parts belong together: FIPS 204 Algorithm 6 from line 3, on the key's own
 * rho, s1 and s2, must give its t0 and its tr. Nothing can show that K is right. */
#include "../common/compare.h"
#include "../common/operation.h"
#include "../kernels/sponge_streams.h"
#include "dsa.h"

PQM_DEFINE_STACK_WIPE(wipe_mldsa_stack, PQM_MLDSA_STACK_WIPE)

typedef struct {
    const pqm_mldsa_params *params;
    pqm_comparison with; /* Its `difference` also collects secrets that are out of range. */
    pqm_sponge pk_hash;
    uint8_t rho[32], tr[64];
} checking;

static pqm_status read_secret(checking *job, pqm_dsa_poly *s, unsigned i)
{
    const pqm_dsa_encoded encoded = {job->with.source, secret_offset(job->params, i),
                                     secret_code(job->params)};

    PQM_TRY(pqm_dsa_read(s, &encoded));
    job->with.difference |= pqm_dsa_reaches(s, job->params->eta + 1);
    return PQM_OK;
}

/* Lines 5 and 6 for one row. t1 goes into the hash, and t0 is left in `t`. */
static pqm_status derive_row(checking *job, pqm_dsa_poly *t, pqm_dsa_poly *s, unsigned row)
{
    const pqm_sink t1 = {pqm_sponge_write, &job->pk_hash};

    pqm_dsa_zero(t);
    for (unsigned column = 0; column < job->params->l; column++) {
        PQM_TRY(read_secret(job, s, column));
        pqm_dsa_ntt(s);
        pqm_dsa_add_matrix_product(t, job->rho, row, column, s);
    }
    pqm_dsa_intt(t);
    PQM_TRY(read_secret(job, s, job->params->l + row));
    pqm_dsa_add(t, s);
    return pqm_dsa_split_t(t, &t1, 0);
}

static PQM_NOINLINE pqm_status check(checking *job, const pqm_mldsa_params *params,
                                     pqm_dsa_poly *polys, const pqm_source *sk)
{
    const pqm_sink same_sk = {pqm_compare, &job->with};

    job->params = params;
    job->with.source = sk;
    job->with.difference = 0;
    PQM_TRY(pqm_source_read(sk, 0, job->rho, 32));
    pqm_declassify(job->rho, 32); /* rho is part of the public key. */
    pqm_sponge_init(&job->pk_hash, PQM_RATE(256), PQM_SUFFIX_SHAKE);
    pqm_sponge_absorb(&job->pk_hash, job->rho, 32);
    for (unsigned row = 0; row < params->k; row++) {
        PQM_TRY(derive_row(job, &polys[0], &polys[1], row));
        if (pqm_dsa_write(&polys[0], &pqm_dsa_t0, &same_sk, t0_offset(params, row)) != PQM_OK)
            return PQM_ERR_SOURCE; /* That sink fails only when a read does. */
    }
    pqm_sponge_squeeze(&job->pk_hash, job->tr, 64);
    if (pqm_compare(&job->with, PQM_MLDSA_TR_OFFSET, job->tr, 64) != 0)
        return PQM_ERR_SOURCE;

    uint8_t differs = (uint8_t)pqm_is_below(0, job->with.difference);

    pqm_declassify(&differs, 1); /* The status reveals it. */
    return differs ? PQM_ERR_PRIVATE_KEY : PQM_OK;
}

PQM_NOINLINE pqm_status pqm_mldsa_check_sk(const pqm_mldsa_params *params, const pqm_source *sk)
{
    pqm_dsa_poly polys[2];
    checking job;
    pqm_status status;

    PQM_OPERATION(status, job, pqm_dsa_open(polys, 2), check(&job, params, polys, sk),
                  pqm_dsa_close(polys, 2));
    wipe_mldsa_stack();
    return status;
}
