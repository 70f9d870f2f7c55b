/* SPDX-License-Identifier: Apache-2.0 */
/* The integers modulo p = 2^255 - 19: the seam between X25519 and the back ends.
 *
 * An element is any number below 2^256, lowest word first, so every kernel takes what any other
 * gives. The ladder's step is a kernel so that a back end can save on the calls within it. */
#ifndef PQM_FIELD_H
#define PQM_FIELD_H

#include "bytes.h"

typedef struct {
    uint32_t words[8];
} pqm_field;

/* Points 2 and 3, which differ by the point at u; and two elements of room to work in. */
typedef struct {
    pqm_field x2, z2, x3, z3, u, da, cb;
} pqm_ladder;

/* These two are portable everywhere. The first ignores the top bit; the second reduces fully. */
void pqm_field_from_bytes(pqm_field *out, const uint8_t bytes[32]);
void pqm_field_to_bytes(uint8_t bytes[32], const pqm_field *a);

/* The rest is written from the table of contracts, by `python -m gen`. */
/* clang-format off */

/* ---- The group FIELD ------------------------------------------------------------------------- */

/* out = a * b.
 * Out:     out is right modulo p
 * Memory:  reads a, b; writes out
 *          a may be out
 *          b may be out
 *          otherwise what it writes overlaps no other argument
 * Secret:  out, a, b */
void pqm_field_multiply(pqm_field *out, const pqm_field *a, const pqm_field *b);

/* out = a * a.
 * Out:     out is right modulo p
 * Memory:  reads a; writes out
 *          a may be out
 *          otherwise what it writes overlaps no other argument
 * Secret:  out, a */
void pqm_field_square(pqm_field *out, const pqm_field *a);

/* out = a - b.
 * Out:     out is right modulo p
 * Memory:  reads a, b; writes out
 *          a may be out
 *          b may be out
 *          otherwise what it writes overlaps no other argument
 * Secret:  out, a, b */
void pqm_field_subtract(pqm_field *out, const pqm_field *a, const pqm_field *b);

/* (a, b) <- (a + b, a - b).
 * Out:     a is right modulo p
 *          b is right modulo p
 * Memory:  reads a, b; writes a, b
 *          what it writes overlaps no other argument
 * Secret:  a, b */
void pqm_field_butterfly(pqm_field *a, pqm_field *b);

/* out = a + factor * b.
 * In:      0 <= factor < 2^17
 * Out:     out is right modulo p
 * Memory:  reads a, b; writes out
 *          a may be out
 *          b may be out
 *          otherwise what it writes overlaps no other argument
 * Secret:  out, a, b */
void pqm_field_add_multiple(pqm_field *out, const pqm_field *a, const pqm_field *b,
                            uint32_t factor);

/* RFC 7748's cswap: swaps a and b if `flag` is 1.
 * In:      0 <= flag <= 1
 * Memory:  reads a, b; writes a, b
 *          what it writes overlaps no other argument
 * Secret:  a, b, flag */
void pqm_field_swap_if(pqm_field *a, pqm_field *b, unsigned flag);

/* out = table[index], by reading all eight.
 * In:      0 <= index <= 7
 * Memory:  reads table; writes out
 *          what it writes overlaps no other argument
 * Secret:  out, index */
void pqm_field_look_up(pqm_field *out, const PQM_FLASH pqm_field *table, unsigned index);

/* ---- The group LADDER ------------------------------------------------------------------------ */

/* The body of the loop in RFC 7748 section 5. Point 3 becomes the sum of the two points, and
 * point 2 its own double or, if `swap` is 1, that of point 3. da and cb are left arbitrary.
 * In:      0 <= swap <= 1
 * Out:     p is right modulo p
 * Memory:  reads p; writes p
 * Secret:  p, swap */
void pqm_field_ladder_step(pqm_ladder *p, unsigned swap);

#endif
