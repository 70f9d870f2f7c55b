/* SPDX-License-Identifier: Apache-2.0 */
/* FIPS 204 Algorithm 29, SampleInBall. */
#ifndef PQM_MLDSA_CHALLENGE_H
#define PQM_MLDSA_CHALLENGE_H

#include "params.h"

/* The commitment hash is public: this branches on it. */
void pqm_mldsa_sample_challenge(pqm_dsa_challenge *c, const pqm_mldsa_params *params,
                                const uint8_t *commitment);

#endif
