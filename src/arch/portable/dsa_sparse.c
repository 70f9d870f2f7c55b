/* SPDX-License-Identifier: Apache-2.0 */
/* The product with a challenge, as a sum of shifted copies. */
#include "../../kernels/dsa.h"

#ifdef PQM_DSA_SPARSE_BY_PORTABLE

/* Four coefficients at a time, since four sums fit the smallest core's registers. A copy that has
 * wrapped around X^256 is subtracted. The contract keeps each sum within 16 bits. */
void pqm_dsa_add_sparse(int32_t c[256], const int16_t b[272], const uint16_t *exponents,
                        size_t terms, int32_t scale)
{
    for (size_t first = 0; first < 256; first += 4) {
        unsigned sums[4] = {0, 0, 0, 0};

        for (const uint16_t *e = exponents; e != exponents + terms; e++) {
            const size_t from = first - *e;
            const uint16_t *copy = (const uint16_t *)b + (from & 255);

            if (from & 256) {
                sums[0] -= copy[0];
                sums[1] -= copy[1];
                sums[2] -= copy[2];
                sums[3] -= copy[3];
            } else {
                sums[0] += copy[0];
                sums[1] += copy[1];
                sums[2] += copy[2];
                sums[3] += copy[3];
            }
        }
        PQM_UNROLL(4)
        for (size_t i = 0; i < 4; i++)
            c[first + i] += scale * (int16_t)sums[i];
    }
}

#endif
