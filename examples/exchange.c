/* SPDX-License-Identifier: Apache-2.0 */
/* Both sides of an ML-KEM-768 key exchange. Returns 0 if they agree. */
#include <pqmote/mlkem.h>

int exchange(const pqm_rng *rng);

int exchange(const pqm_rng *rng)
{
    static uint8_t pk[PQM_MLKEM768_PK_BYTES], sk[PQM_MLKEM768_SK_BYTES], ct[PQM_MLKEM768_CT_BYTES];
    uint8_t sent[PQM_MLKEM_SS_BYTES], received[PQM_MLKEM_SS_BYTES];
    int differ = 0;

    pqm_status status = pqm_mlkem768_keygen(pk, sk, rng); /* The receiver, who sends pk. */
    if (status == PQM_OK)
        status = pqm_mlkem768_encaps(ct, sent, pk, rng); /* The sender, who answers with ct. */
    if (status == PQM_OK)
        status = pqm_mlkem768_decaps(received, ct, sk); /* The receiver again. */

    for (size_t i = 0; status == PQM_OK && i < sizeof sent; i++)
        differ |= sent[i] ^ received[i];
    pqm_wipe(sk, sizeof sk);
    pqm_wipe(sent, sizeof sent);
    pqm_wipe(received, sizeof received);
    return status != PQM_OK || differ != 0;
}
