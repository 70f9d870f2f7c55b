/* SPDX-License-Identifier: Apache-2.0 */
/* Written by gen/contracts/checks.py. Edit that, and run `python -m gen`. */
/* clang-format off */
/* kernels/bear.h for its callers. With PQM_DEBUG, a broken contract traps. */
#ifndef PQM_CHECKED_BEAR_H
#define PQM_CHECKED_BEAR_H

#include "../bear.h"
#include "asserts.h"

#ifdef PQM_DEBUG

static inline void pqm_checked_bear_multiply_add(pqm_bear_element *sum, pqm_bear_element *a,
                                                 const pqm_bear_element *b)
{
    PQM_ASSERT(pqm_are_apart(sum, sizeof *sum, a, sizeof *a));
    PQM_ASSERT(pqm_are_apart(sum, sizeof *sum, b, sizeof *b));
    PQM_ASSERT(pqm_are_apart(a, sizeof *a, b, sizeof *b));
    PQM_ASSERT_EACH(2, sum->halves[i][195], 0, 2);
    PQM_ASSERT_EACH(2, a->halves[i][195], 0, 0);
    PQM_ASSERT_EACH(2, b->halves[i][195], 0, 0);
    pqm_bear_multiply_add(sum, a, b);
    PQM_ASSERT_EACH(2, sum->halves[i][195], 0, 2);
}
#define pqm_bear_multiply_add pqm_checked_bear_multiply_add

static inline void pqm_checked_bear_reduce(pqm_bear_element *e)
{
    PQM_ASSERT_EACH(2, e->halves[i][195], 0, 2);
    pqm_bear_reduce(e);
    PQM_ASSERT_EACH(2, e->halves[i][195], 0, 0);
}
#define pqm_bear_reduce pqm_checked_bear_reduce

static inline void pqm_checked_bear_expand(pqm_bear_element *e, const pqm_bear_noise *noise)
{
    PQM_ASSERT(pqm_lies_at(noise, e, 236) || pqm_are_apart(e, sizeof *e, noise, sizeof *noise));
    PQM_ASSERT_EACH(312, noise->pairs[i >> 1] >> 4 * (i & 1) & 15, 0, 4);
    pqm_bear_expand(e, noise);
    PQM_ASSERT_EACH(2, e->halves[i][195], 0, 0);
}
#define pqm_bear_expand pqm_checked_bear_expand

static inline void pqm_checked_bear_sample(uint8_t *pairs, const uint8_t *bytes, size_t count,
                                           unsigned variance)
{
    PQM_ASSERT(pqm_is_within((int32_t)(count), 1, 156));
    PQM_ASSERT(pqm_is_within((int32_t)(variance), 0, 128));
    PQM_ASSERT(pqm_are_apart(pairs, count * 2 / 2, bytes, count * 2));
    pqm_bear_sample(pairs, bytes, count, variance);
    PQM_ASSERT_EACH(count * 2, pairs[i >> 1] >> 4 * (i & 1) & 15, 0, 4);
}
#define pqm_bear_sample pqm_checked_bear_sample

#endif
#endif
