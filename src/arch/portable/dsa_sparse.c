/* The product with a challenge, as a sum of shifted copies. */
#include "dsa_kernels.h"

#ifndef PQM_TUNED_DSA_SPARSE

void pqm_dsa_add_sparse(int32_t c[256], const int16_t b[272], const uint16_t *exponents,
                        size_t terms, int32_t scale)
{
    for (size_t i = 0; i < 256; i++) {
        int sum = 0;

        for (size_t n = 0; n < terms; n++) {
            const size_t from = i - exponents[n];

            sum += from & 256 ? -b[from & 255] : b[from & 255];
        }
        c[i] += scale * sum;
    }
}

#endif
