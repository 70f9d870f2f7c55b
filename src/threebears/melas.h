/* SPDX-License-Identifier: Apache-2.0 */
/* The shortened Melas code that repairs any two wrong bits in 274. Constant time. */
#ifndef PQM_BEAR_MELAS_H
#define PQM_BEAR_MELAS_H

#include <stdint.h>

#define PQM_MELAS_MESSAGE_BYTES 32
#define PQM_MELAS_BITS 274
#define PQM_MELAS_BYTES 35

/* Puts the 18 check bits after the message. */
void pqm_melas_encode(uint8_t word[PQM_MELAS_BYTES]);

/* Repairs the message. With more than two wrong bits it takes the same steps, and may add errors:
 * an ephemeral instance hashes the outcome, so every implementation must agree on it. */
void pqm_melas_decode(uint8_t word[PQM_MELAS_BYTES]);

#endif
