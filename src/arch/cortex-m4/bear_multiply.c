/* SPDX-License-Identifier: Apache-2.0 */
/* ThreeBears' product, from three products of halves on 32-bit words.
 *
 * With p = aL bL, h = aH bH and s = (aL + aH) (bL + bH), each split at lambda into parts 0 and 1,
 *
 *     a b / lambda = s + (lambda - 2) p + (lambda - 1) h
 *                  = (s0 - 2 p0 + p1 - h0 + h1) + lambda (s1 + p0 - p1 + h0).
 *
 * Meanwhile the sum's halves are signed, and stay between -3 lambda and 9 lambda. */
#include "../../common/secret.h"
#include "../../kernels/bear.h"

#ifdef PQM_BEAR_MULTIPLY_BY_CORTEX_M4

#define HALF PQM_BEAR_HALF_BYTES
#define WORDS 49

/* 53 words of t = 49 words of t + 4 words of x * 49 words of y. */
void pqm_m4_bear_strip(uint32_t *t, const void *x, const void *y);

/* On 49 words, dropping the last carry. y may lie anywhere. */
void pqm_m4_bear_add(uint8_t *out, const uint8_t *x, const void *y);
void pqm_m4_bear_subtract(uint8_t *out, const uint8_t *x, const void *y);

/* The first strip has one word of x. It waits at the top of t, with three zeros. */
static void multiply(uint32_t t[2 * WORDS], const uint8_t *x, const uint8_t *y)
{
    pqm_wipe(t, 2 * WORDS * sizeof *t);
    pqm_copy(&t[2 * WORDS - 4], x, sizeof *t);
    pqm_m4_bear_strip(t, &t[2 * WORDS - 4], y);
    for (size_t word = 1; word < WORDS; word += 4)
        pqm_m4_bear_strip(t + word, x + 4 * word, y);
}

/* The half's spare byte becomes 1, and then it gains `small`. */
static void settle(uint8_t *half, int32_t small, uint32_t *t)
{
    t[0] = (uint32_t)small;
    for (size_t word = 1; word < WORDS; word++)
        t[word] = (uint32_t)pqm_sign_mask(small);
    half[HALF] = 1;
    pqm_m4_bear_add(half, half, t);
}

/* Part 1 starts in what would be part 0's spare byte, so it is used first. */
PQM_NOINLINE void pqm_bear_multiply_add(pqm_bear_element *sum, pqm_bear_element *a,
                                        const pqm_bear_element *b)
{
    uint32_t part0[2 * WORDS];
    uint8_t *part1 = (uint8_t *)part0 + HALF, *low = sum->halves[0], *high = sum->halves[1];

    multiply(part0, a->halves[0], b->halves[0]);
    pqm_m4_bear_add(low, low, part1);
    pqm_m4_bear_subtract(high, high, part1);
    *part1 = 0;
    pqm_m4_bear_subtract(low, low, part0);
    pqm_m4_bear_subtract(low, low, part0);
    pqm_m4_bear_add(high, high, part0);

    multiply(part0, a->halves[1], b->halves[1]);
    pqm_m4_bear_add(low, low, part1);
    *part1 = 0;
    pqm_m4_bear_subtract(low, low, part0);
    pqm_m4_bear_add(high, high, part0);

    pqm_m4_bear_add(a->halves[0], a->halves[0], a->halves[1]);
    pqm_m4_bear_add(a->halves[1], b->halves[0], b->halves[1]);
    multiply(part0, a->halves[0], a->halves[1]);
    pqm_m4_bear_add(high, high, part1);
    *part1 = 0;
    pqm_m4_bear_add(low, low, part0);

    /* The spare bytes, signed, weigh lambda and lambda + 1. Adding N = (lambda - 1) + lambda
     * (lambda - 2) leaves neither half negative. */
    const int32_t above_low = (low[HALF] ^ 128) - 128, above_high = (high[HALF] ^ 128) - 128;

    settle(low, above_high - 1, part0);
    settle(high, above_low + above_high - 2, part0);
}

#endif
