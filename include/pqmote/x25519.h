/* SPDX-License-Identifier: Apache-2.0 */
/* X25519 (RFC 7748).
 *
 * X25519 alone does not resist a quantum computer: see hybrid.h. Any 32 bytes are a private key;
 * they are clamped as they are used. The rules in common.h apply throughout.
 */
#ifndef PQMOTE_X25519_H
#define PQMOTE_X25519_H

#include "common.h"

#ifdef __cplusplus
extern "C" {
#endif

#define PQM_X25519_BYTES 32 /* Of either key, and of the shared secret. */

/* Makes a key pair from 32 random bytes, which are the private key. Fails with PQM_ERR_RNG. */
PQM_MUST_CHECK pqm_status pqm_x25519_keygen(uint8_t pk[32], uint8_t sk[32], const pqm_rng *rng);

PQM_MUST_CHECK pqm_status pqm_x25519_pk_from_sk(uint8_t pk[32], const uint8_t sk[32]);

/* The secret shared with the owner of `pk`. Hash it before you use it as a key. As the RFC says,
 * the top bit of `pk` is ignored, and a value that is not reduced or lies on the twist is accepted.
 * Fails with PQM_ERR_PUBLIC_KEY if the secret is all zeros, which a point of small order gives. */
PQM_MUST_CHECK pqm_status pqm_x25519_shared(uint8_t ss[32], const uint8_t sk[32],
                                            const uint8_t pk[32]);

/* A known-answer test, for use at start-up. It fails with PQM_ERR_SELF_TEST, and links Keccak. */
PQM_MUST_CHECK pqm_status pqm_x25519_self_test(void);

#ifdef __cplusplus
}
#endif

#endif
