/* SPDX-License-Identifier: Apache-2.0 */
/* The candidates of ML-KEM's uniform sampler, for back ends whose sponge gives little-endian
 * words. It needs gcc or clang. */
#ifndef PQM_KEM_WORDS_H
#define PQM_KEM_WORDS_H

#include "kem.h"

/* Appends a candidate if it is below q. */
static inline int16_t *offer(int16_t *next, uint32_t candidate)
{
    if (__builtin_expect(candidate < PQM_KEM_Q, 1))
        *next++ = (int16_t)candidate;
    return next;
}

/* Eight candidates from three words. */
static inline __attribute__((always_inline)) int16_t *offer_words(int16_t *next,
                                                                  const pqm_word *from)
{
    const uint32_t a = from[0], b = from[1], c = from[2];

    next = offer(next, a & 0xfff);
    next = offer(next, a >> 12 & 0xfff);
    next = offer(next, (a >> 24 | b << 8) & 0xfff);
    next = offer(next, b >> 4 & 0xfff);
    next = offer(next, b >> 16 & 0xfff);
    next = offer(next, (b >> 28 | c << 4) & 0xfff);
    next = offer(next, c >> 8 & 0xfff);
    return offer(next, c >> 20);
}

#endif
