/* SPDX-License-Identifier: Apache-2.0 */
#include "../../kernels/bytes.h"

#if defined(PQM_KEM_ROWS_BY_OTBN) || defined(PQM_DSA_ROWS_BY_OTBN)

#include "shakes.h"

#define SEED_WORDS 8U

/* The seed's copy is left to the operation's stack wipe. */
void pqm_otbn_start_shakes(pqm_otbn_job *job, const pqm_otbn_shakes *shakes, size_t rate)
{
    const uint32_t last_bit = UINT32_C(1) << 31;
    uint32_t message[SEED_WORDS + 1];

    pqm_copy(message, shakes->seed, 32);
    pqm_otbn_open(job, &pqm_otbn_four_way);
    pqm_otbn_clear(job, PQM_OTBN_WAYS * PQM_OTBN_STATE_WORDS);
    pqm_otbn_write(job, PQM_OTBN_STATE(PQM_OTBN_WAYS), pqm_otbn_four_way_constants,
                   PQM_OTBN_CONSTANT_WORDS);
    for (unsigned way = 0; way < shakes->ways; way++) {
        message[SEED_WORDS] = shakes->label + way * shakes->step;
        pqm_otbn_write(job, PQM_OTBN_STATE(way), message, SEED_WORDS + 1);
        pqm_otbn_write(job, PQM_OTBN_STATE(way) + (rate >> 2) - 1, &last_bit, 1);
    }
    pqm_otbn_start(job, PQM_OTBN_FOUR_KECCAKS);
}

/* OTBN goes ahead of the host only after blocks that cannot be the last. */
void pqm_otbn_sample_entries(const pqm_otbn_shakes *shakes, size_t candidates,
                             pqm_otbn_sampler *sample, void *context)
{
    pqm_word blocks[PQM_OTBN_WAYS][PQM_OTBN_XOF_WORDS];
    pqm_otbn_job job;

    pqm_otbn_start_shakes(&job, shakes, PQM_RATE(128));
    for (size_t most_lacking = 256; most_lacking > 0;) {
        const int goes_ahead = most_lacking > candidates;

        pqm_otbn_wait(&job);
        for (unsigned way = 0; way < shakes->ways; way++)
            pqm_otbn_read(&job, PQM_OTBN_STATE(way), blocks[way], PQM_OTBN_XOF_WORDS);
        if (goes_ahead)
            pqm_otbn_start(&job, PQM_OTBN_FOUR_KECCAKS);
        most_lacking = 0;
        for (unsigned way = 0; way < shakes->ways; way++) {
            const size_t lacking = sample(context, way, blocks[way]);

            most_lacking = lacking > most_lacking ? lacking : most_lacking;
        }
        if (most_lacking > 0 && !goes_ahead)
            pqm_otbn_start(&job, PQM_OTBN_FOUR_KECCAKS);
    }
    pqm_otbn_close(&job);
}

#endif
