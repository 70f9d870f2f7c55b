/* ML-KEM's samplers for a whole vector or row. OTBN permutes its k sponges side by side, and keeps
 * their states from one block to the next. */
#include "../../mlkem/poly.h"

#if defined(PQM_OTBN) && defined(PQM_TUNED_KEM_ROWS)

#include "../portable/contract.h"
#include "../rv32/candidates.h"
#include "driver.h"

#define WAYS 4U
#define STATE(way) (PQM_OTBN_OPERAND + (way) * PQM_OTBN_STATE_WORDS)
#define SEED_WORDS 8U

/* Opens a job, and starts on the first block of k SHAKEs. Each one's message is the seed and one
 * more word, which ends with the suffix: `label` for the first, and `step` more for each of the
 * rest. */
static void start_sponges(pqm_otbn_job *job, unsigned k, size_t rate, const uint8_t seed[32],
                          uint32_t label, uint32_t step)
{
    const uint32_t last_bit = UINT32_C(1) << 31;
    uint32_t message[SEED_WORDS + 1];

    pqm_copy(message, seed, 32);
    pqm_otbn_open(job, &pqm_otbn_four_way);
    pqm_otbn_clear(job, WAYS * PQM_OTBN_STATE_WORDS);
    pqm_otbn_write(job, STATE(WAYS), pqm_otbn_four_way_constants, PQM_OTBN_CONSTANT_WORDS);
    for (unsigned way = 0; way < k; way++) {
        message[SEED_WORDS] = label + way * step;
        pqm_otbn_write(job, STATE(way), message, SEED_WORDS + 1);
        pqm_otbn_write(job, STATE(way) + (rate >> 2) - 1, &last_bit, 1);
    }
    pqm_otbn_start(job, PQM_OTBN_FOUR_KECCAKS);
}

/* ---- Noise ---------------------------------------------------------------------------------- */

#define PRF_BLOCK_WORDS (PQM_RATE(256) / 4U)
#define ETA3_WORDS 48U

/* The seed's copy and the bytes are left to the operation's stack wipe. */
PQM_NOINLINE void pqm_kem_add_noise_vector(pqm_kem_poly *vector, unsigned k,
                                           const pqm_kem_noise *eta, const uint8_t seed[32])
{
    pqm_word words[WAYS][ETA3_WORDS];
    pqm_otbn_job job;

    start_sponges(&job, k, PQM_RATE(256), seed, PQM_SUFFIX_SHAKE << 8, 1);
    pqm_otbn_wait(&job);
    for (unsigned i = 0; i < k; i++)
        pqm_otbn_read(&job, STATE(i), words[i], PRF_BLOCK_WORDS);
    if (eta == &pqm_kem_eta2) {
        for (unsigned i = 0; i < k; i++)
            pqm_kem_add_cbd2_words(vector[i].coefficients, words[i]);
    } else {
        /* The first block has all of the first half, so that is sampled as the second is made. */
        pqm_otbn_start(&job, PQM_OTBN_FOUR_KECCAKS);
        for (unsigned i = 0; i < k; i++)
            pqm_kem_add_cbd3(vector[i].coefficients, (uint8_t *)words[i], 128);
        pqm_otbn_wait(&job);
        for (unsigned i = 0; i < k; i++) {
            pqm_otbn_read(&job, STATE(i), words[i] + PRF_BLOCK_WORDS, ETA3_WORDS - PRF_BLOCK_WORDS);
            pqm_kem_add_cbd3(vector[i].coefficients + 128, (uint8_t *)&words[i][ETA3_WORDS / 2],
                             128);
        }
    }
    pqm_otbn_close(&job);
}

/* ---- The matrix ----------------------------------------------------------------------------- */

#define BLOCK_CANDIDATES (PQM_RATE(128) / 3 * 2)

typedef struct {
    pqm_sponge xof; /* Only the block, and the position in it. */
    int16_t *next;
    int16_t c[256 + PQM_KEM_OVERSHOOT];
} entry;

static ptrdiff_t most_missing(const entry *entries, unsigned k)
{
    ptrdiff_t most = 0;

    for (const entry *e = entries; e < entries + k; e++)
        if (e->c + 256 - e->next > most)
            most = e->c + 256 - e->next;
    return most;
}

/* While the host samples blocks that cannot be the last, OTBN works out the next. */
static void sample_entries(pqm_otbn_job *job, entry *entries, unsigned k)
{
    for (unsigned i = 0; i < k; i++)
        entries[i].next = entries[i].c;
    for (;;) {
        const int needs_more = most_missing(entries, k) > BLOCK_CANDIDATES;

        pqm_otbn_wait(job);
        for (unsigned i = 0; i < k; i++)
            pqm_otbn_read(job, STATE(i), entries[i].xof.lanes, PQM_RATE(128) / 4);
        if (needs_more)
            pqm_otbn_start(job, PQM_OTBN_FOUR_KECCAKS);
        for (entry *e = entries; e < entries + k; e++) {
            e->xof.position = 0;
            e->next = sample_block(e->next, e->c + 256, &e->xof);
        }
        if (most_missing(entries, k) == 0)
            return;
        if (!needs_more)
            pqm_otbn_start(job, PQM_OTBN_FOUR_KECCAKS);
    }
}

/* The sum stays in OTBN for the whole row. */
PQM_NOINLINE void pqm_kem_add_row_product(pqm_kem_poly *sum, const uint8_t rho[32], unsigned row,
                                          int transposed, const pqm_kem_poly *vector, unsigned k)
{
    const uint32_t whole[2] = {0, 256};
    const uint32_t label = (transposed ? row : row << 8) | PQM_SUFFIX_SHAKE << 16;
    entry entries[WAYS];
    pqm_otbn_job job;

    start_sponges(&job, k, PQM_RATE(128), rho, label, transposed ? 1U << 8 : 1U);
    sample_entries(&job, entries, k);
    pqm_otbn_write(&job, PQM_OTBN_RANGE, whole, 2);
    pqm_otbn_write(&job, PQM_OTBN_OPERAND, sum, PQM_OTBN_POLY_WORDS);
    for (unsigned i = 0; i < k; i++) {
        assert_bound(vector[i].coefficients, 256, PQM_KEM_NTT_OUT);
        pqm_otbn_write(&job, PQM_OTBN_FIRST_FACTOR, entries[i].c, PQM_OTBN_POLY_WORDS);
        pqm_otbn_write(&job, PQM_OTBN_SECOND_FACTOR, &vector[i], PQM_OTBN_POLY_WORDS);
        pqm_otbn_start(&job, PQM_OTBN_MULTIPLY_ADD);
        pqm_otbn_wait(&job);
    }
    pqm_otbn_read(&job, PQM_OTBN_OPERAND, sum, PQM_OTBN_POLY_WORDS);
    pqm_otbn_close(&job);
    assert_bound(sum->coefficients, 256, PQM_KEM_FACTOR_IN);
}

#endif
