/* SPDX-License-Identifier: Apache-2.0 */
/* Checking and preparing ML-KEM keys of any level. */
#ifndef PQM_MLKEM_KEYS_H
#define PQM_MLKEM_KEYS_H

#include "kem.h"

pqm_status pqm_mlkem_check_pk(unsigned k, const pqm_source *pk);
pqm_status pqm_mlkem_check_sk(unsigned k, const pqm_source *sk);

/* `public_polys` has k * k + k polynomials, and `s` has k. */
pqm_status pqm_mlkem_prepare_pk(unsigned k, pqm_kem_stored *public_polys, pqm_mlkem_tail *tail,
                                const pqm_source *pk);
pqm_status pqm_mlkem_prepare_sk(unsigned k, pqm_kem_stored *public_polys, pqm_mlkem_tail *tail,
                                pqm_kem_stored *s, uint8_t z[32], const pqm_source *sk);

#endif
