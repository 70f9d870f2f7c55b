/* SPDX-License-Identifier: Apache-2.0 */
/* An instance of ThreeBears, and the sizes that follow from it. */
#ifndef PQM_BEAR_PARAMS_H
#define PQM_BEAR_PARAMS_H

#include "../kernels/checked/bear.h"

typedef struct {
    uint8_t d;        /* Elements in a vector. */
    uint8_t variance; /* Of a noise digit, in 128ths. */
    uint8_t cca;      /* 1, or 0 for an ephemeral instance. */
} pqm_bear_params;

#define PQM_BEAR_SK_BYTES 40
#define PQM_BEAR_RHO_BYTES 24   /* The matrix's seed. */
#define PQM_BEAR_TAIL_BYTES 137 /* Four bits for each bit of the codeword. */

/* pk is rho, A. ct is B, the tail. */
#define PQM_BEAR_VECTOR_BYTES(d) ((size_t)2 * PQM_BEAR_HALF_BYTES * (d))
#define PQM_BEAR_PK_BYTES(d) (PQM_BEAR_RHO_BYTES + PQM_BEAR_VECTOR_BYTES(d))
#define PQM_BEAR_CT_BYTES(d) (PQM_BEAR_VECTOR_BYTES(d) + PQM_BEAR_TAIL_BYTES)

#endif
