/* SPDX-License-Identifier: Apache-2.0 */
/* The kernels under the sponge. How the 1600 bits lie in `lanes` is the back end's own business, so
 * two back ends can share these groups only if both keep the standard's string of bytes. */
#ifndef PQM_KECCAK_H
#define PQM_KECCAK_H

#include "bytes.h"

/* The rest is written from the table of contracts, by `python -m gen`. */
/* clang-format off */

/* ---- The group LANES ------------------------------------------------------------------------- */

/* Sets the state to zero.
 * Memory:  writes lanes
 * Secret:  lanes */
void pqm_keccak_clear(uint64_t lanes[25]);

/* XORs bytes into the state, from byte `offset` of FIPS 202's string.
 * In:      0 <= offset <= 200
 *          0 <= length <= 200
 *          offset + length <= 200
 * Memory:  reads lanes, bytes[length]; writes lanes
 *          what it writes overlaps no other argument
 * Secret:  lanes, bytes */
void pqm_keccak_xor(uint64_t lanes[25], size_t offset, const uint8_t *bytes, size_t length);

/* Copies bytes out of the state, from byte `offset` of FIPS 202's string.
 * In:      0 <= offset <= 200
 *          0 <= length <= 200
 *          offset + length <= 200
 * Memory:  reads lanes; writes bytes[length]
 *          what it writes overlaps no other argument
 * Secret:  lanes, bytes */
void pqm_keccak_extract(const uint64_t lanes[25], size_t offset, uint8_t *bytes, size_t length);

/* ---- The group PERMUTE ----------------------------------------------------------------------- */

/* FIPS 202 Algorithm 7 with 24 rounds, in place.
 * Memory:  reads lanes; writes lanes
 * Secret:  lanes */
void pqm_keccak_permute(uint64_t lanes[25]);

#endif
