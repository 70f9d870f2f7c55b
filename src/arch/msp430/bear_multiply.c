/* SPDX-License-Identifier: Apache-2.0 */
/* ThreeBears' product for the MSP430. Clang branches on the carry of any sum wider than 16 bits, so
 * the portable kernel would not be constant-time. Here all the C works on bytes.
 *
 *     a b / lambda = (s - 2p - h) + lambda (p + h)
 *                  = (sL - 2 pL + pH - hL + hH) + lambda (sH + pL - pH + hL),
 *     p = aL bL,  h = aH bH,  s = (aL + aH) (bL + bH), each split at lambda. */
#include "../../kernels/bear.h"

#ifdef PQM_MSP430

#define HALF PQM_BEAR_HALF_BYTES
#define PLUS 0x00U
#define MINUS 0xffU

/* Of 196 bytes each, at even addresses. */
void pqm_bear_half_product(void *product, const uint8_t *a, const uint8_t *b);

/* out = a +- b, where b has `top` for its spare byte. A spare byte has a sign. */
static void combine(uint8_t *out, const uint8_t *a, unsigned sign, const uint8_t *b, unsigned top)
{
    unsigned carry = sign & 1;

    for (size_t i = 0; i < HALF; i++, carry >>= 8) {
        carry += a[i] + (b[i] ^ sign);
        out[i] = (uint8_t)carry;
    }
    out[HALF] = (uint8_t)(carry + a[HALF] + (top ^ sign));
}

static void add_low(uint8_t *half, unsigned sign, const uint8_t *product)
{
    combine(half, half, sign, product, 0);
}

static void add_high(uint8_t *half, unsigned sign, const uint8_t *product)
{
    combine(half, half, sign, product + HALF, product[2 * (size_t)HALF]);
}

/* Replaces the spare byte with lambda, and adds a signed byte. The carry is kept plus 128. */
static void settle(uint8_t *half, unsigned small)
{
    unsigned carry = (small + 128) & 255;

    half[HALF] = 1;
    for (size_t i = 0; i <= HALF; i++, carry >>= 8) {
        carry += half[i] + 255U * 128;
        half[i] = (uint8_t)carry;
    }
}

PQM_NOINLINE void pqm_bear_multiply_add(pqm_bear_element *sum, pqm_bear_element *a,
                                        const pqm_bear_element *b)
{
    uint8_t *low = sum->halves[0], *high = sum->halves[1];
    pqm_bear_element room;
    uint8_t *product = (uint8_t *)&room;

    pqm_bear_half_product(product, a->halves[0], b->halves[0]);
    add_low(low, MINUS, product);
    add_low(low, MINUS, product);
    add_high(low, PLUS, product);
    add_low(high, PLUS, product);
    add_high(high, MINUS, product);

    pqm_bear_half_product(product, a->halves[1], b->halves[1]);
    add_low(low, MINUS, product);
    add_high(low, PLUS, product);
    add_low(high, PLUS, product);

    combine(a->halves[0], a->halves[0], PLUS, a->halves[1], 0);
    combine(a->halves[1], b->halves[0], PLUS, b->halves[1], 0);
    pqm_bear_half_product(product, a->halves[0], a->halves[1]);
    add_low(low, PLUS, product);
    add_high(high, PLUS, product);

    /* The spare bytes weigh lambda, and lambda + 1. N = (lambda - 1) + lambda (lambda - 2) goes in
     * with them, so that neither half is negative. */
    const unsigned over_low = low[HALF], over_high = high[HALF];

    settle(low, over_high - 1);
    settle(high, over_low + over_high - 2);
}

#endif
