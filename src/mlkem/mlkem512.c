/* SPDX-License-Identifier: Apache-2.0 */
#include "keys.h"

#define LEVEL(name) pqm_mlkem512_##name
#define K 2U
#define ANSWER PQM_ANSWER_MLKEM512
#define PK_BYTES PQM_MLKEM512_PK_BYTES
#define SK_BYTES PQM_MLKEM512_SK_BYTES
#define CT_BYTES PQM_MLKEM512_CT_BYTES

static const pqm_mlkem_params params = {
    .k = K,
    .du = 10,
    .dv = 4,
    .eta1 = &pqm_kem_eta3,
    .u_code = &pqm_kem_10_bits,
    .v_code = &pqm_kem_4_bits,
};

#include "level.inc"
