/* SPDX-License-Identifier: Apache-2.0 */
/* The candidates of ML-DSA's uniform sampler, for back ends whose sponge gives little-endian
 * words. It needs gcc or clang. */
#ifndef PQM_DSA_WORDS_H
#define PQM_DSA_WORDS_H

#include "dsa.h"

/* Appends a candidate if it is below q. */
static inline int32_t *offer(int32_t *next, uint32_t field)
{
    const int32_t candidate = (int32_t)(field & 0x7fffff);

    if (__builtin_expect(candidate < PQM_DSA_Q, 1))
        *next++ = candidate;
    return next;
}

/* Four candidates from three words. */
static inline __attribute__((always_inline)) int32_t *offer_words(int32_t *next,
                                                                  const pqm_word *from)
{
    const uint32_t a = from[0], b = from[1], c = from[2];

    next = offer(next, a);
    next = offer(next, a >> 24 | b << 8);
    next = offer(next, b >> 16 | c << 16);
    return offer(next, c >> 8);
}

#endif
