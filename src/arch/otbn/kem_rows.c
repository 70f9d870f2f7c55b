/* SPDX-License-Identifier: Apache-2.0 */
/* ML-KEM's noise and matrix, from four SHAKEs at a time. */
#include "../../kernels/kem_poly.h"

#ifdef PQM_KEM_ROWS_BY_OTBN

#include "../../kernels/checked/kem.h"
#include "../../kernels/kem_words.h"
#include "shakes.h"

/* ---- Noise ---------------------------------------------------------------------------------- */

#define PRF_BLOCK_WORDS (PQM_RATE(256) / 4U)

static PQM_NOINLINE void fill(pqm_kem_noise_batch *batch)
{
    const pqm_otbn_shakes prfs = {batch->seed, batch->nonce | PQM_SUFFIX_SHAKE << 8, 1,
                                  PQM_OTBN_WAYS};
    const size_t rest = sizeof *batch->words / 4 - PRF_BLOCK_WORDS;
    pqm_otbn_job job;

    pqm_otbn_start_shakes(&job, &prfs, PQM_RATE(256));
    pqm_otbn_wait(&job);
    for (unsigned way = 0; way < PQM_OTBN_WAYS; way++)
        pqm_otbn_read(&job, PQM_OTBN_STATE(way), batch->words[way], PRF_BLOCK_WORDS);
    if (batch->eta == &pqm_kem_eta3) {
        pqm_otbn_start(&job, PQM_OTBN_FOUR_KECCAKS);
        pqm_otbn_wait(&job);
        for (unsigned way = 0; way < PQM_OTBN_WAYS; way++)
            pqm_otbn_read(&job, PQM_OTBN_STATE(way), batch->words[way] + PRF_BLOCK_WORDS, rest);
    }
    pqm_otbn_close(&job);
}

/* The PRF's bytes for eta = 2 are the first of those for eta = 3. */
void pqm_kem_add_batched_noise(pqm_kem_poly *p, const pqm_kem_noise *eta, const uint8_t seed[32],
                               unsigned nonce, pqm_kem_noise_batch *batch)
{
    const unsigned way = nonce & (PQM_OTBN_WAYS - 1);

    if (batch->seed != seed || batch->nonce != nonce - way ||
        (batch->eta != eta && eta == &pqm_kem_eta3)) {
        batch->seed = seed;
        batch->nonce = nonce - way;
        batch->eta = eta;
        fill(batch);
    }
    if (eta == &pqm_kem_eta2)
        pqm_kem_add_cbd2_words(p->coefficients, batch->words[way]);
    else
        pqm_kem_add_cbd3(p->coefficients, (const uint8_t *)batch->words[way], 256);
}

/* ---- The matrix ----------------------------------------------------------------------------- */

typedef struct {
    size_t count;
    int16_t c[256 + PQM_KEM_OVERSHOOT];
} entry;

static size_t sample(void *entries, unsigned way, const pqm_word *block)
{
    entry *e = (entry *)entries + way;
    int16_t *next = e->c + e->count;

    for (size_t i = 0; i < PQM_OTBN_XOF_WORDS && next < e->c + 256; i += 6)
        next = offer_words(offer_words(next, block + i), block + i + 3);
    e->count = (size_t)(next - e->c);
    return e->count < 256 ? 256 - e->count : 0;
}

/* The sum stays in OTBN for the whole row. */
PQM_NOINLINE void pqm_kem_add_row_product(pqm_kem_poly *sum, const uint8_t rho[32], unsigned row,
                                          int transposed, const pqm_kem_poly *vector, unsigned k)
{
    const uint32_t whole[2] = {0, 256};
    const pqm_otbn_shakes xofs = {rho, (transposed ? row : row << 8) | PQM_SUFFIX_SHAKE << 16,
                                  transposed ? 1U << 8 : 1U, k};
    entry entries[PQM_OTBN_WAYS];
    pqm_otbn_job job;

    for (unsigned i = 0; i < k; i++)
        entries[i].count = 0;
    pqm_otbn_sample_entries(&xofs, PQM_RATE(128) / 3 * 2, sample, entries);

    pqm_otbn_open(&job, &pqm_otbn_kem);
    pqm_otbn_write(&job, PQM_OTBN_RANGE, whole, 2);
    pqm_otbn_write(&job, PQM_OTBN_OPERAND, sum, PQM_OTBN_POLY_WORDS);
    for (unsigned j = 0; j < k; j++) {
        PQM_ASSERT_EACH(256, vector[j].coefficients[i], -PQM_KEM_NTT_OUT, PQM_KEM_NTT_OUT);
        pqm_otbn_write(&job, PQM_OTBN_FIRST_FACTOR, entries[j].c, PQM_OTBN_POLY_WORDS);
        pqm_otbn_write(&job, PQM_OTBN_SECOND_FACTOR, &vector[j], PQM_OTBN_POLY_WORDS);
        pqm_otbn_start(&job, PQM_OTBN_MULTIPLY_ADD);
        pqm_otbn_wait(&job);
    }
    pqm_otbn_read(&job, PQM_OTBN_OPERAND, sum, PQM_OTBN_POLY_WORDS);
    pqm_otbn_close(&job);
    PQM_ASSERT_EACH(256, sum->coefficients[i], -PQM_KEM_FACTOR_IN, PQM_KEM_FACTOR_IN);
}

#endif
