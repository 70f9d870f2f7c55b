/* SPDX-License-Identifier: Apache-2.0 */
/* Keccak and ML-KEM's kernels. Their operands stay in RAM, and visit OTBN for one run. */
#include "../../kernels/keccak.h"
#include "../../kernels/kem.h"

#ifdef PQM_OTBN

#include "driver.h"

#define LANE_WORDS 50

void pqm_keccak_permute(uint64_t lanes[25])
{
    pqm_otbn_job job;

    pqm_otbn_open(&job, &pqm_otbn_keccak);
    pqm_otbn_transform(&job, PQM_OTBN_KECCAK, lanes, LANE_WORDS);
}

void pqm_kem_forward_ntt(int16_t c[256])
{
    pqm_otbn_job job;

    pqm_otbn_open(&job, &pqm_otbn_kem);
    pqm_otbn_transform(&job, PQM_OTBN_NTT, c, PQM_OTBN_POLY_WORDS);
}

void pqm_kem_inverse_ntt(int16_t c[256])
{
    pqm_otbn_job job;

    pqm_otbn_open(&job, &pqm_otbn_kem);
    pqm_otbn_transform(&job, PQM_OTBN_INTT, c, PQM_OTBN_POLY_WORDS);
}

void pqm_kem_multiply_add(int16_t *sum, const int16_t *a, const int16_t *b, size_t first,
                          size_t count)
{
    pqm_otbn_job job;

    pqm_otbn_open_range(&job, &pqm_otbn_kem, first, count);
    pqm_otbn_write(&job, PQM_OTBN_FIRST_FACTOR, a, count / 2);
    pqm_otbn_write(&job, PQM_OTBN_SECOND_FACTOR, b, count / 2);
    pqm_otbn_transform(&job, PQM_OTBN_MULTIPLY_ADD, sum, count / 2);
}

#endif
