/* SPDX-License-Identifier: Apache-2.0 */
/* FIPS 203 section 4.1: the hash functions H, J and G. Each wipes its own state.
 * They are never inlined, so that a state is on the stack only while it is in use. A back end whose
 * sponge is in a device may replace them, to hash with no state in RAM. */
#ifndef PQM_MLKEM_HASHES_H
#define PQM_MLKEM_HASHES_H

#include "../common/stream.h"

PQM_MUST_CHECK pqm_status pqm_mlkem_h(uint8_t digest[32], const pqm_source *pk, size_t offset,
                                      size_t length);

PQM_MUST_CHECK pqm_status pqm_mlkem_j(uint8_t digest[32], const uint8_t z[32], const pqm_source *ct,
                                      size_t length);

/* G(first || rest). The digest may overwrite either. */
void pqm_mlkem_g(uint8_t digest[64], const uint8_t first[32], const uint8_t *rest, size_t length);

#endif
