/* SPDX-License-Identifier: Apache-2.0 */
/* Written by gen/contracts/checks.py. Edit that, and run `python -m gen`. */
/* clang-format off */
/* kernels/keccak.h for its callers. With PQM_DEBUG, a broken contract traps. */
#ifndef PQM_CHECKED_KECCAK_H
#define PQM_CHECKED_KECCAK_H

#include "../keccak.h"
#include "asserts.h"

#ifdef PQM_DEBUG

static inline void pqm_checked_keccak_xor(uint64_t lanes[25], size_t offset, const uint8_t *bytes,
                                          size_t length)
{
    PQM_ASSERT(pqm_is_within((int32_t)(offset), 0, 200));
    PQM_ASSERT(pqm_is_within((int32_t)(length), 0, 200));
    PQM_ASSERT(offset + length <= 200);
    PQM_ASSERT(pqm_are_apart(lanes, 200, bytes, length));
    pqm_keccak_xor(lanes, offset, bytes, length);
}
#define pqm_keccak_xor pqm_checked_keccak_xor

static inline void pqm_checked_keccak_extract(const uint64_t lanes[25], size_t offset,
                                              uint8_t *bytes, size_t length)
{
    PQM_ASSERT(pqm_is_within((int32_t)(offset), 0, 200));
    PQM_ASSERT(pqm_is_within((int32_t)(length), 0, 200));
    PQM_ASSERT(offset + length <= 200);
    PQM_ASSERT(pqm_are_apart(lanes, 200, bytes, length));
    pqm_keccak_extract(lanes, offset, bytes, length);
}
#define pqm_keccak_extract pqm_checked_keccak_extract

#endif
#endif
