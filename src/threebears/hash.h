/* SPDX-License-Identifier: Apache-2.0 */
/* ThreeBears' hash: cSHAKE256, customised with "ThreeBears", of a parameter block, a purpose and
 * the data. */
#ifndef PQM_BEAR_HASH_H
#define PQM_BEAR_HASH_H

#include "../kernels/checked/sponge.h"
#include "params.h"

#define PQM_BEAR_FOR_MATRIX 0
#define PQM_BEAR_FOR_KEY 1
#define PQM_BEAR_FOR_ENCAPSULATION 2
#define PQM_BEAR_FOR_REJECTION 3

/* Starts a hash, and absorbs the first of its data. */
void pqm_bear_hash(pqm_sponge *sponge, const pqm_bear_params *params, uint8_t purpose,
                   const uint8_t *data, size_t length);

#endif
