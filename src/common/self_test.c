/* SPDX-License-Identifier: Apache-2.0 */
#include "self_test.h"

#include "../kernels/checked/sponge.h"
#include "../kernels/lease.h"

void pqm_self_test_seed(uint8_t *seed, size_t length)
{
    for (size_t i = 0; i < length; i++)
        seed[i] = (uint8_t)i;
}

PQM_NOINLINE pqm_status pqm_self_test_verdict(pqm_status status, const void *outputs, size_t length,
                                              const PQM_FLASH uint8_t *answer)
{
    pqm_sponge sponge;
    uint8_t digest[PQM_ANSWER_BYTES], expected[PQM_ANSWER_BYTES];

    if (status != PQM_OK)
        return status == PQM_ERR_DEVICE ? status : PQM_ERR_SELF_TEST;

    const pqm_lease lease = pqm_lease_begin();

    pqm_sponge_init(&sponge, PQM_RATE(256), PQM_SUFFIX_SHAKE);
    pqm_sponge_absorb(&sponge, outputs, length);
    pqm_sponge_squeeze(&sponge, digest, sizeof digest);
    pqm_copy_constant(expected, answer, sizeof expected);
    return pqm_lease_end(
        lease, pqm_difference(digest, expected, sizeof digest) == 0 ? PQM_OK : PQM_ERR_SELF_TEST);
}
