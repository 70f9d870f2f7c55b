/* SPDX-License-Identifier: Apache-2.0 */
/* Each suffix, with a message and an output that cross a block. */
#include "../common/self_test.h"
#include <pqmote/sha3.h>

typedef struct {
    uint8_t sha3[64], shake[200], cshake[32];
} outputs;

static pqm_status exercise(outputs *out)
{
    uint8_t message[200];

    pqm_self_test_seed(message, sizeof message);
    PQM_TRY(pqm_sha3_512(out->sha3, message, sizeof message));
    PQM_TRY(pqm_shake128(out->shake, sizeof out->shake, message, sizeof message));
    return pqm_cshake128(out->cshake, sizeof out->cshake, message, sizeof message, NULL, 0, message,
                         8);
}

pqm_status pqm_sha3_self_test(void)
{
    static const PQM_FLASH uint8_t answer[] = PQM_ANSWER_SHA3;
    outputs out;

    return pqm_self_test_verdict(exercise(&out), &out, sizeof out, answer);
}
