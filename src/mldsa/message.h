/* SPDX-License-Identifier: Apache-2.0 */
/* FIPS 204 sections 5.2 to 5.4: from a message to mu, the 64 bytes that a signature covers. */
#ifndef PQM_MLDSA_MESSAGE_H
#define PQM_MLDSA_MESSAGE_H

#include "../common/stream.h"
#include <pqmote/mldsa.h>

/* A message and its context; or, if `is_mu`, mu itself in `bytes`. */
typedef struct {
    int is_mu;
    const uint8_t *bytes;
    size_t length;
    const uint8_t *context;
    size_t context_length;
} pqm_mldsa_message;

PQM_MUST_CHECK pqm_status pqm_mldsa_hash_pk(uint8_t tr[64], const pqm_source *pk, size_t length);

/* Replaces tr with mu. Where the message is mu, tr is not needed. */
PQM_MUST_CHECK pqm_status pqm_mldsa_hash_message(uint8_t tr_then_mu[64],
                                                 const pqm_mldsa_message *message);

#endif
