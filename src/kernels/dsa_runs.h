/* SPDX-License-Identifier: Apache-2.0 */
/* What the files that implement dsa_poly.h over the kernels share.
 *
 * Whatever comes from a sponge or a source, or goes to a sink, passes through a run of coefficients
 * on the stack. Runs that held secrets are left to the operation's stack wipe. */
#ifndef PQM_DSA_RUNS_H
#define PQM_DSA_RUNS_H

#include "checked/dsa.h"

#define RUN ((size_t)PQM_DSA_RUN)
#define RUN_BYTES(bits) ((RUN >> 3) * (bits))
#define WIDEST_FIELD 20

struct pqm_dsa_code {
    uint8_t bits;
    uint8_t eta;   /* For a secret, whose fields can hold more than its range; otherwise 0. */
    uint8_t terms; /* How many such polynomials can be added up in 16 bits. */
    void (*pack)(uint8_t *bytes, const int32_t *c, size_t count);
    void (*unpack)(int32_t *c, const uint8_t *bytes, size_t count);
};

/* The run that starts at coefficient `first`. */
PQM_MUST_CHECK pqm_status pqm_dsa_read_run(int32_t *c, const pqm_dsa_encoded *encoded,
                                           size_t first);
PQM_MUST_CHECK pqm_status pqm_dsa_write_run(const int32_t *c, const pqm_dsa_code *code,
                                            const pqm_sink *sink, size_t offset, size_t first);

/* A run of what a challenge multiplies: from `held`, or else read into `decoded`. NULL if the
 * source fails. It sets bits in *excess if a secret is out of range. */
static inline const int32_t *pqm_dsa_factor_run(int32_t *decoded, const pqm_dsa_encoded *encoded,
                                                const pqm_dsa_poly *held, size_t first,
                                                unsigned *excess)
{
    const int32_t *run = held != NULL ? held->coefficients + first : decoded;

    if (held == NULL && pqm_dsa_read_run(decoded, encoded, first) != PQM_OK)
        return NULL;
    if (encoded->code->eta != 0)
        *excess |= pqm_dsa_any_reaches(run, RUN, encoded->code->eta + 1);
    return run;
}

#endif
