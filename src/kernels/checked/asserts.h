/* SPDX-License-Identifier: Apache-2.0 */
/* What the debug checks of the contracts are made of. Without PQM_DEBUG they are nothing. */
#ifndef PQM_ASSERTS_H
#define PQM_ASSERTS_H

#include "../../common/config.h"
#include <stddef.h>
#include <stdint.h>

#ifdef PQM_DEBUG

static inline int pqm_is_within(int32_t value, int32_t low, int32_t high)
{
    return low <= value && value <= high;
}

/* Whether two arrays share no byte. */
static inline int pqm_are_apart(const void *a, size_t a_bytes, const void *b, size_t b_bytes)
{
    const uintptr_t a_to_b = (uintptr_t)b - (uintptr_t)a;

    return a_bytes == 0 || b_bytes == 0 || (a_to_b >= a_bytes && 0 - a_to_b >= b_bytes);
}

static inline int pqm_lies_at(const void *inner, const void *outer, size_t offset)
{
    return inner == (const uint8_t *)outer + offset;
}

#define PQM_ASSERT(condition)                                                                      \
    do {                                                                                           \
        if (!(condition))                                                                          \
            PQM_TRAP();                                                                            \
    } while (0)

/* `element` is an expression in i, which runs from 0 to count - 1. */
#define PQM_ASSERT_EACH(count, element, low, high)                                                 \
    for (size_t i = 0; i < (count); i++)                                                           \
    PQM_ASSERT(pqm_is_within(element, low, high))

#else
#define PQM_ASSERT_EACH(count, element, low, high) ((void)0)
#endif

#endif
