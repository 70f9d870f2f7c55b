/* SPDX-License-Identifier: Apache-2.0 */
/* The part of key generation that decapsulation from a seed needs too. */
#ifndef PQM_MLKEM_KEYGEN_H
#define PQM_MLKEM_KEYGEN_H

#include "../kernels/checked/sponge.h"
#include "pke.h"

/* The public key is hashed, and copied into the private key, as it is made. Either sink may be
 * NULL. */
typedef struct {
    pqm_sponge hash;
    const pqm_sink *pk, *sk;
    size_t pk_offset;
    uint8_t rho_sigma[64];
} pqm_mlkem_derivation;

/* Algorithm 13, and h = H(pk). Either of `h` and `d` may be key->rho_sigma. */
PQM_MUST_CHECK pqm_status pqm_mlkem_derive_key(pqm_pke *pke, pqm_mlkem_derivation *key,
                                               uint8_t h[32], const uint8_t d[32]);

#endif
