/* SPDX-License-Identifier: Apache-2.0 */
/* Products, sums and differences of polynomials. */
#include "kem_field.h"

#ifdef PQM_KEM_MULTIPLY_BY_PORTABLE

/* x mod q. The second step undoes the first one's factor. */
static inline int16_t reduce(int32_t x)
{
    return multiply(shrink(x), pqm_kem_unshrink);
}

/* FIPS 203 Algorithm 12, added to sum. */
static inline void multiply_pair(int16_t sum[2], const int16_t a[2], const int16_t b[2],
                                 uint32_t gamma)
{
    const int32_t a0 = a[0], a1 = a[1], b0 = b[0], b1 = b[1];

    sum[1] = (int16_t)(sum[1] + reduce(a0 * b1 + a1 * b0));
    sum[0] = (int16_t)(sum[0] + reduce(a0 * b0 + a1 * multiply(b1, gamma)));
}

/* Pairs 2n and 2n + 1 have opposite gammas, and the first is the last layer's nth zeta. */
void pqm_kem_multiply_add(int16_t *sum, const int16_t *a, const int16_t *b, size_t first,
                          size_t count)
{
    const PQM_FLASH uint32_t *gamma = pqm_kem_zetas + 64 + (first >> 2);

    for (size_t i = 0; i < count; i += 4, gamma++) {
        multiply_pair(sum + i, a + i, b + i, *gamma);
        multiply_pair(sum + i + 2, a + i + 2, b + i + 2, 0 - *gamma);
    }
}

#endif

#ifdef PQM_KEM_ADD_BY_PORTABLE

void pqm_kem_add_256(int16_t c[256], const int16_t other[256])
{
    for (size_t i = 0; i < 256; i++)
        c[i] = (int16_t)(c[i] + other[i]);
}

void pqm_kem_subtract_256(int16_t c[256], const int16_t other[256])
{
    for (size_t i = 0; i < 256; i++)
        c[i] = (int16_t)(c[i] - other[i]);
}

#endif
