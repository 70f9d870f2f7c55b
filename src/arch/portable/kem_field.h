/* SPDX-License-Identifier: Apache-2.0 */
/* Arithmetic modulo q for the portable kernels: Plantard's, with 32-bit products alone. It takes
 * signed narrowing to wrap and >> to keep the sign, as every compiler for these chips does. */
#ifndef PQM_KEM_FIELD_H
#define PQM_KEM_FIELD_H

#include "../../kernels/kem.h"

#define KEM_Q_INVERSE UINT32_C(0x6ba8f301) /* q^-1 mod 2^32 */

/* A factor f is kept as (-f 2^32 mod q, centred) / q, modulo 2^32. These are zeta^BitRev7(i); 1;
 * 1 / 128; and -2^32. A compiler that knew them would multiply by shifts and sums, which is slower.
 */
extern const PQM_FLASH uint32_t pqm_kem_zetas[128], pqm_kem_one, pqm_kem_scale, pqm_kem_unshrink;

/* x f mod q. In: |x| < 2^19. Out: at most (q - 1) / 2. */
static inline int16_t multiply(int32_t x, uint32_t factor)
{
    const int32_t fraction = (int32_t)((uint32_t)x * factor);

    return (int16_t)(((fraction >> 16) + 8) * PQM_KEM_Q >> 16);
}

/* -x / 2^32 mod q. In: |x| < 2^30. Out: at most (q - 1) / 2. */
static inline int16_t shrink(int32_t x)
{
    return multiply(x, KEM_Q_INVERSE);
}

#endif
