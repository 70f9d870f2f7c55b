/* SPDX-License-Identifier: Apache-2.0 */
/* ThreeBears' product, by columns of 24-bit limbs: 65 make a half, and a column fits 64 bits.
 *
 * With a = aL + lambda aH, and lambda^2 = lambda + 1, one level of Karatsuba gives
 *
 *     a b / lambda = (s - 2p - h) + lambda (p + h),
 *     p = aL bL,  h = aH bH,  s = (aL + aH) (bL + bH).
 *
 * Column 65 + i weighs lambda times column i, so the two are summed together, and folded at once.
 */
#include "../../kernels/bear.h"

#ifdef PQM_BEAR_MULTIPLY_BY_PORTABLE

#include "wide.h"

#define HALF PQM_BEAR_HALF_BYTES
#define LIMB_MASK UINT32_C(0xffffff)

/* The low half's columns may be negative, so 2^34 N is added. Its limbs are all LIMB_MASK but the
 * high half's first, which is one less. No column reaches 2^59. */
#define BIAS_BITS 34

/* It reads a fourth byte, so that a chip with unaligned loads needs just one. */
static uint32_t limb(const uint8_t *bytes)
{
    return (bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 |
            (uint32_t)bytes[3] << 24) &
           LIMB_MASK;
}

/* Adds a limb to a column, and stores the column's lowest in its place. Returns the carry. */
static uint64_t settle(uint8_t *bytes, uint64_t column)
{
    column += limb(bytes);
    bytes[0] = (uint8_t)column;
    bytes[1] = (uint8_t)(column >> 8);
    bytes[2] = (uint8_t)(column >> 16);
    return column >> 24;
}

/* Replaces the spare byte with the carry. */
static void add_to_half(uint8_t *half, uint64_t carry)
{
    for (size_t i = 0; i < HALF; i += 3)
        carry = settle(half + i, carry);
    half[HALF] = (uint8_t)carry;
}

/* The two brackets, modulo 2^64. */
typedef struct {
    uint64_t low, high;
} column;

/* Scans a upwards from byte `first` to before byte `end`, and b downwards between the same. */
static void scan(column *sum, const pqm_bear_element *a, const pqm_bear_element *b, size_t first,
                 size_t end)
{
    uint64_t p = 0, h = 0, s = 0;

    for (size_t j = first, k = end - 3; j < end; j += 3, k -= 3) {
        const uint32_t a_low = limb(&a->halves[0][j]), a_high = limb(&a->halves[1][j]);
        const uint32_t b_low = limb(&b->halves[0][k]), b_high = limb(&b->halves[1][k]);

        p += wide_product(a_low, b_low);
        h += wide_product(a_high, b_high);
        s += wide_product(a_low + a_high, b_low + b_high);
    }
    sum->high = p + h;
    sum->low = s - p - sum->high;
}

void pqm_bear_multiply_add(pqm_bear_element *sum, pqm_bear_element *a, const pqm_bear_element *b)
{
    const uint64_t bias = (uint64_t)LIMB_MASK << BIAS_BITS;
    uint64_t low = 0, high = 0 - (UINT64_C(1) << BIAS_BITS);

    for (size_t i = 0; i < HALF; i += 3) {
        column lower, upper;

        scan(&lower, a, b, 0, i + 3);
        scan(&upper, a, b, i + 3, HALF);
        low = settle(&sum->halves[0][i], low + bias + lower.low + upper.high);
        high = settle(&sum->halves[1][i], high + bias + lower.high + upper.low + upper.high);
    }
    /* What is left of `low` weighs lambda, and of `high` lambda + 1. */
    low += sum->halves[0][HALF];
    high += sum->halves[1][HALF];
    add_to_half(sum->halves[0], high);
    add_to_half(sum->halves[1], low + high);
}

#endif
