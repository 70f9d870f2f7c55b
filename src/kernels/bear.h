/* SPDX-License-Identifier: Apache-2.0 */
/* The integers modulo N = lambda^2 - lambda - 1, where lambda = 2^1560: the seam between ThreeBears
 * and the back ends. No time or address depends on an element or on noise. */
#ifndef PQM_BEAR_ELEMENT_H
#define PQM_BEAR_ELEMENT_H

#include "bytes.h"

#define PQM_BEAR_HALF_BYTES 195
#define PQM_BEAR_DIGITS 312 /* Of 10 bits each. */

/* halves[0] + lambda halves[1], lowest byte first. Each half has a spare byte on top, which makes
 * it 49 words of 32 bits. An element is `tight` if both halves are below lambda, so that the spare
 * bytes are 0, and `loose` if they are below 3 lambda. */
typedef union {
    uint8_t halves[2][PQM_BEAR_HALF_BYTES + 1];
    uint32_t alignment;
} pqm_bear_element;

/* An element whose digits are from -2 to 2. Each is stored plus 2, in a half-byte, and the low
 * half-byte comes first. */
typedef struct {
    uint8_t pairs[PQM_BEAR_DIGITS / 2];
} pqm_bear_noise;

/* ---- Portable everywhere --------------------------------------------------------------------- */

/* sum += a. In: both tight. Out: loose. */
void pqm_bear_add(pqm_bear_element *sum, const pqm_bear_element *a);

/* out = -noise. They may be the same object. */
void pqm_bear_negate(pqm_bear_noise *out, const pqm_bear_noise *noise);

/* The top five bits of a digit. In: tight. */
unsigned pqm_bear_digit_top(const pqm_bear_element *e, unsigned digit);

/* The rest is written from the table of contracts, by `python -m gen`. */
/* clang-format off */

/* ---- The group BEAR_MULTIPLY ----------------------------------------------------------------- */

/* sum += a * b / lambda. It leaves `a` arbitrary.
 * In:      0 <= each half of sum < 3 lambda
 *          0 <= each half of a < lambda
 *          0 <= each half of b < lambda
 * Out:     sum is right modulo N
 *          0 <= each half of sum < 3 lambda
 * Memory:  reads sum, a, b; writes sum, a
 *          what it writes overlaps no other argument
 * Secret:  sum, a, b */
void pqm_bear_multiply_add(pqm_bear_element *sum, pqm_bear_element *a, const pqm_bear_element *b);

/* ---- The group BEAR_DIGITS ------------------------------------------------------------------- */

/* e mod N, from 0 to N - 1.
 * In:      0 <= each half of e < 3 lambda
 * Out:     0 <= each half of e < lambda
 * Memory:  reads e; writes e
 * Secret:  e */
void pqm_bear_reduce(pqm_bear_element *e);

/* e = the sum of (noise[k] - 2) * 2^(10k), modulo N, from 0 to N - 1.
 * In:      0 <= each half-byte of noise <= 4
 * Out:     0 <= each half of e < lambda
 * Memory:  reads noise; writes e
 *          noise may lie at byte 236 of e
 *          otherwise what it writes overlaps no other argument
 * Secret:  e, noise */
void pqm_bear_expand(pqm_bear_element *e, const pqm_bear_noise *noise);

/* Makes a digit of noise, plus 2, from each byte. It is the sum of two trials, on the byte and
 * on its low six bits. Each gives -1 at the bottom of its range and 1 at the top. The variance
 * is in 128ths.
 * In:      1 <= count <= 156
 *          0 <= variance <= 128
 * Out:     0 <= each half-byte of pairs <= 4
 * Memory:  reads bytes[count * 2]; writes pairs[count]
 *          what it writes overlaps no other argument
 * Secret:  pairs, bytes */
void pqm_bear_sample(uint8_t *pairs, const uint8_t *bytes, size_t count, unsigned variance);

#endif
