/* SPDX-License-Identifier: Apache-2.0 */
/* One side's public key, and the secret that the other side makes of it. */
#include "../common/self_test.h"
#include <pqmote/x25519.h>

pqm_status pqm_x25519_self_test(void)
{
    static const PQM_FLASH uint8_t answer[] = PQM_ANSWER_X25519;
    uint8_t keys[64], out[64];

    pqm_self_test_seed(keys, sizeof keys);

    pqm_status status = pqm_x25519_pk_from_sk(out, keys);

    if (status == PQM_OK)
        status = pqm_x25519_shared(out + 32, keys + 32, out);
    return pqm_self_test_verdict(status, out, sizeof out, answer);
}
