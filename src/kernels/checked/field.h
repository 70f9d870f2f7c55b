/* SPDX-License-Identifier: Apache-2.0 */
/* Written by gen/contracts/checks.py. Edit that, and run `python -m gen`. */
/* clang-format off */
/* kernels/field.h for its callers. With PQM_DEBUG, a broken contract traps. */
#ifndef PQM_CHECKED_FIELD_H
#define PQM_CHECKED_FIELD_H

#include "../field.h"
#include "asserts.h"

#ifdef PQM_DEBUG

static inline void pqm_checked_field_multiply(pqm_field *out, const pqm_field *a,
                                              const pqm_field *b)
{
    PQM_ASSERT(pqm_lies_at(a, out, 0) || pqm_are_apart(out, sizeof *out, a, sizeof *a));
    PQM_ASSERT(pqm_lies_at(b, out, 0) || pqm_are_apart(out, sizeof *out, b, sizeof *b));
    pqm_field_multiply(out, a, b);
}
#define pqm_field_multiply pqm_checked_field_multiply

static inline void pqm_checked_field_square(pqm_field *out, const pqm_field *a)
{
    PQM_ASSERT(pqm_lies_at(a, out, 0) || pqm_are_apart(out, sizeof *out, a, sizeof *a));
    pqm_field_square(out, a);
}
#define pqm_field_square pqm_checked_field_square

static inline void pqm_checked_field_subtract(pqm_field *out, const pqm_field *a,
                                              const pqm_field *b)
{
    PQM_ASSERT(pqm_lies_at(a, out, 0) || pqm_are_apart(out, sizeof *out, a, sizeof *a));
    PQM_ASSERT(pqm_lies_at(b, out, 0) || pqm_are_apart(out, sizeof *out, b, sizeof *b));
    pqm_field_subtract(out, a, b);
}
#define pqm_field_subtract pqm_checked_field_subtract

static inline void pqm_checked_field_butterfly(pqm_field *a, pqm_field *b)
{
    PQM_ASSERT(pqm_are_apart(a, sizeof *a, b, sizeof *b));
    pqm_field_butterfly(a, b);
}
#define pqm_field_butterfly pqm_checked_field_butterfly

static inline void pqm_checked_field_add_multiple(pqm_field *out, const pqm_field *a,
                                                  const pqm_field *b, uint32_t factor)
{
    PQM_ASSERT(pqm_is_within((int32_t)(factor), 0, 131071));
    PQM_ASSERT(pqm_lies_at(a, out, 0) || pqm_are_apart(out, sizeof *out, a, sizeof *a));
    PQM_ASSERT(pqm_lies_at(b, out, 0) || pqm_are_apart(out, sizeof *out, b, sizeof *b));
    pqm_field_add_multiple(out, a, b, factor);
}
#define pqm_field_add_multiple pqm_checked_field_add_multiple

static inline void pqm_checked_field_swap_if(pqm_field *a, pqm_field *b, unsigned flag)
{
    PQM_ASSERT(pqm_is_within((int32_t)(flag), 0, 1));
    PQM_ASSERT(pqm_are_apart(a, sizeof *a, b, sizeof *b));
    pqm_field_swap_if(a, b, flag);
}
#define pqm_field_swap_if pqm_checked_field_swap_if

static inline void pqm_checked_field_look_up(pqm_field *out, const PQM_FLASH pqm_field *table,
                                             unsigned index)
{
    PQM_ASSERT(pqm_is_within((int32_t)(index), 0, 7));
    pqm_field_look_up(out, table, index);
}
#define pqm_field_look_up pqm_checked_field_look_up

static inline void pqm_checked_field_ladder_step(pqm_ladder *p, unsigned swap)
{
    PQM_ASSERT(pqm_is_within((int32_t)(swap), 0, 1));
    pqm_field_ladder_step(p, swap);
}
#define pqm_field_ladder_step pqm_checked_field_ladder_step

#endif
#endif
