/* SPDX-License-Identifier: Apache-2.0 */
/* ThreeBears' operations, for any instance. Each wipes `kept` and the stack. */
#ifndef PQM_BEAR_KEM_H
#define PQM_BEAR_KEM_H

#include "../common/stream.h"
#include "params.h"

/* Declares `kept`: room in `fast` for the noise that an operation uses more than once. */
#ifdef PQM_SMALL
#define PQM_BEAR_DECLARE_KEPT(count) pqm_bear_noise *const kept = NULL
#else
#define PQM_BEAR_DECLARE_KEPT(count) pqm_bear_noise kept[count]
#endif

/* These two keep d elements. */
PQM_MUST_CHECK pqm_status pqm_bear_keygen(const pqm_sink *pk, const pqm_sink *sk,
                                          const pqm_rng *rng, pqm_bear_params params,
                                          pqm_bear_noise *kept);
PQM_MUST_CHECK pqm_status pqm_bear_encaps(const pqm_sink *ct, uint8_t ss[32], const pqm_source *pk,
                                          const pqm_rng *rng, pqm_bear_params params,
                                          pqm_bear_noise *kept);

/* It keeps 3d elements. */
PQM_MUST_CHECK pqm_status pqm_bear_decaps(uint8_t ss[32], const pqm_source *ct,
                                          const pqm_source *sk, pqm_bear_params params,
                                          pqm_bear_noise *kept);

PQM_MUST_CHECK pqm_status pqm_bear_decaps_ephemeral(uint8_t ss[32], const pqm_source *ct,
                                                    const pqm_source *sk, pqm_bear_params params);

#endif
