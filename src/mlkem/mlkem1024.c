/* SPDX-License-Identifier: Apache-2.0 */
#include "keys.h"

#define LEVEL(name) pqm_mlkem1024_##name
#define K 4U
#define ANSWER PQM_ANSWER_MLKEM1024
#define PK_BYTES PQM_MLKEM1024_PK_BYTES
#define SK_BYTES PQM_MLKEM1024_SK_BYTES
#define CT_BYTES PQM_MLKEM1024_CT_BYTES

static const pqm_mlkem_params params = {
    .k = K,
    .du = 11,
    .dv = 5,
    .eta1 = &pqm_kem_eta2,
    .u_code = &pqm_kem_11_bits,
    .v_code = &pqm_kem_5_bits,
};

#include "level.inc"
