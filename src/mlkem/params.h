/* SPDX-License-Identifier: Apache-2.0 */
/* FIPS 203 section 8: the parameter sets, and the sizes that follow from them. */
#ifndef PQM_MLKEM_PARAMS_H
#define PQM_MLKEM_PARAMS_H

#include "../kernels/kem_poly.h"

typedef PQM_FLASH struct {
    uint8_t k, du, dv;
    const pqm_kem_noise *eta1;
    const pqm_kem_code *u_code, *v_code;
} pqm_mlkem_params;

/* How many polynomials of the secret vector an operation keeps. `small` keeps one, and samples the
 * others again as it needs them. */
#define PQM_MLKEM_KEPT(k) PQM_BY_PROFILE(k, 1U)

/* The polynomials that an operation needs: those, and a sum. A key used from its seed adds one. */
#define PQM_MLKEM_POLYS(k) (PQM_MLKEM_KEPT(k) + 1U)
#define PQM_MLKEM_SEED_POLYS(k) (PQM_MLKEM_POLYS(k) + 1U)

/* Key generation into buffers can read s back from the private key. So it keeps just one polynomial
 * of s, where that saves RAM and no whole vector is asked for. */
#define PQM_MLKEM_BUFFER_KEYGEN_POLYS(k)                                                           \
    (PQM_KEM_POLYS_IN_RAM && !PQM_KEM_TAKES_ROWS ? 2U : PQM_MLKEM_POLYS(k))

#define PQM_MLKEM_POLY_BYTES(bits) ((size_t)32 * (bits))
#define PQM_MLKEM_VECTOR_BYTES(k) (PQM_MLKEM_POLY_BYTES(12) * (k))

/* pk is t, rho. sk is s, pk, H(pk), z. ct is u, v. */
#define PQM_MLKEM_PK_BYTES(k) (PQM_MLKEM_VECTOR_BYTES(k) + 32)
#define PQM_MLKEM_HASH_OFFSET(k) (PQM_MLKEM_VECTOR_BYTES(k) + PQM_MLKEM_PK_BYTES(k))
#define PQM_MLKEM_SK_BYTES(k) (PQM_MLKEM_HASH_OFFSET(k) + 64)
#define PQM_MLKEM_V_OFFSET(params) (PQM_MLKEM_POLY_BYTES((params)->du) * (params)->k)
#define PQM_MLKEM_CT_BYTES(params) (PQM_MLKEM_V_OFFSET(params) + PQM_MLKEM_POLY_BYTES((params)->dv))

#endif
