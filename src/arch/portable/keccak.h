/* The kernels under the sponge, replaced together by PQM_TUNED_KECCAK.
 *
 * How the 1600 bits are laid out in `lanes` is the back end's own business. Offsets are those of
 * the standard's byte string, and offset + length is at most 200. */
#ifndef PQM_KECCAK_H
#define PQM_KECCAK_H

#include "../../common/bytes.h"

void pqm_keccak_clear(uint64_t lanes[25]);
void pqm_keccak_permute(uint64_t lanes[25]);
void pqm_keccak_xor(uint64_t lanes[25], size_t offset, const uint8_t *bytes, size_t length);
void pqm_keccak_extract(const uint64_t lanes[25], size_t offset, uint8_t *bytes, size_t length);

#endif
