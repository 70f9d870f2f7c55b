/* SPDX-License-Identifier: Apache-2.0 */
/* FIPS 204 section 7.4: high and low bits. */
#include "../../common/secret.h"
#include "../../kernels/dsa.h"

#ifdef PQM_DSA_ROUND_BY_PORTABLE

/* x mod q, from 0 to q - 1. q is just under 2^23, so the first step leaves less than q either way.
 */
static int32_t canonical(int32_t x)
{
    const int32_t centred = x - ((x + (INT32_C(1) << 22)) >> 23) * PQM_DSA_Q;

    return centred + (pqm_sign_mask(centred) & PQM_DSA_Q);
}

void pqm_dsa_power2round(int32_t *high, int32_t *low, const int32_t *c, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const int32_t r = canonical(c[i]);

        high[i] = (r + 4095) >> 13;
        low[i] = r - (high[i] << 13);
    }
}

/* With u = (c + gamma2) mod q, the high bits are (u - 1) / (2 gamma2), or 0 for u = 0. That takes
 * in the standard's special case at q - 1. 2 gamma2 is a multiple of 2^9, and `reciprocal` divides
 * exactly by what is left of it. */
static void decompose(int32_t *high, int32_t *low, const int32_t *c, size_t count, int32_t gamma2,
                      uint32_t reciprocal)
{
    for (size_t i = 0; i < count; i++) {
        const int32_t u = canonical(c[i] + gamma2);
        const uint32_t below = (uint32_t)(u + pqm_sign_mask(0 - u));

        high[i] = (int32_t)((below >> 9) * reciprocal >> 26);
        low[i] = u - gamma2 - high[i] * 2 * gamma2;
    }
}

#define GAMMA2(parts) ((PQM_DSA_Q - 1) / (parts))
#define RECIPROCAL(parts) ((UINT32_C(1) << 26) / (uint32_t)(GAMMA2(parts) >> 8) + 1)

void pqm_dsa_decompose88(int32_t *high, int32_t *low, const int32_t *c, size_t count)
{
    decompose(high, low, c, count, GAMMA2(88), RECIPROCAL(88));
}

void pqm_dsa_decompose32(int32_t *high, int32_t *low, const int32_t *c, size_t count)
{
    decompose(high, low, c, count, GAMMA2(32), RECIPROCAL(32));
}

unsigned pqm_dsa_any_reaches(const int32_t *c, size_t count, int32_t bound)
{
    uint32_t signs = 0;

    for (size_t i = 0; i < count; i++)
        signs |= (uint32_t)(bound - 1 - c[i]) | (uint32_t)(bound - 1 + c[i]);
    return (unsigned)pqm_sign_mask((int32_t)signs) & 1;
}

#endif
