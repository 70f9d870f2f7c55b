/* SPDX-License-Identifier: Apache-2.0 */
/* FIPS 203 Algorithm 18 from line 5, in the forms that suit each kind of ciphertext.
 *
 * The algorithm uses the ciphertext three times: it decrypts it, hashes it, and compares it. All
 * three must see the same bytes, or the comparison protects nothing. */
#ifndef PQM_MLKEM_DECAPS_H
#define PQM_MLKEM_DECAPS_H

#include "pke.h"

typedef struct pqm_mlkem_decapsulation pqm_mlkem_decapsulation;

/* In: the key is set, and key_coins starts with H(pk). z may be in `ss`. */
typedef pqm_status pqm_mlkem_decapsulator(pqm_mlkem_decapsulation *job, uint8_t ss[32],
                                          const pqm_source *ct, const uint8_t z[32]);

struct pqm_mlkem_decapsulation {
    pqm_pke pke;
    pqm_mlkem_decapsulator *form;
    uint8_t rho[32], m[32];
    uint8_t key_coins[64]; /* K' and r'. Its first half holds H(pk) until then. */
};

/* For a steady source, which it reads three times. */
pqm_mlkem_decapsulator pqm_mlkem_decapsulate_steady;

/* For any source. It reads each byte once and in order, and keeps a sponge alive throughout. */
pqm_mlkem_decapsulator pqm_mlkem_decapsulate_once;

/* For any source, where there is no room for that sponge. It reads twice, and hashes more. */
pqm_mlkem_decapsulator pqm_mlkem_decapsulate_twice;

/* The caller chooses, so that an image whose ciphertexts are buffers links only the first. */
static inline pqm_mlkem_decapsulator *pqm_mlkem_form_for(const pqm_source *ct, int from_seed)
{
    if (pqm_source_is_steady(ct))
        return pqm_mlkem_decapsulate_steady;
    return PQM_MLKEM_READS_TWICE && !from_seed ? pqm_mlkem_decapsulate_twice
                                               : pqm_mlkem_decapsulate_once;
}

#endif
