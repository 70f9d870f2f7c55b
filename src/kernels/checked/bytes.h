/* SPDX-License-Identifier: Apache-2.0 */
/* Written by gen/contracts/checks.py. Edit that, and run `python -m gen`. */
/* clang-format off */
/* kernels/bytes.h for its callers. With PQM_DEBUG, a broken contract traps. */
#ifndef PQM_CHECKED_BYTES_H
#define PQM_CHECKED_BYTES_H

#include "../bytes.h"
#include "asserts.h"

#ifdef PQM_DEBUG

static inline void pqm_checked_copy(void *to, const void *source, size_t length)
{
    PQM_ASSERT(pqm_are_apart(to, length, source, length));
    pqm_copy(to, source, length);
}
#define pqm_copy pqm_checked_copy

static inline unsigned pqm_checked_difference(const uint8_t *a, const uint8_t *b, size_t length)
{
    unsigned result = pqm_difference(a, b, length);
    PQM_ASSERT(pqm_is_within((int32_t)(result), 0, 255));
    return result;
}
#define pqm_difference pqm_checked_difference

#endif
#endif
