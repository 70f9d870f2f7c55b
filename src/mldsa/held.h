/* SPDX-License-Identifier: Apache-2.0 */
/* Verifying, in `small`, a signature that may change between two reads.
 *
 * `small` takes z again for each row of the matrix, and a forger who could give each row a z of its
 * own would need no key. So z[j] is copied to RAM and used from there, and each row's copies must
 * have the digest that the first row's had. Every other byte of a signature is read once. */
#ifndef PQM_MLDSA_HELD_H
#define PQM_MLDSA_HELD_H

#include "params.h"

/* With 31 bytes, a digest and the longest z[j] just fit four blocks of SHAKE128. */
#define PQM_MLDSA_Z_DIGEST_BYTES 31

typedef struct pqm_mldsa_held pqm_mldsa_held;
struct pqm_mldsa_held {
    /* pqm_mldsa_hold. It is a pointer so that an image whose signatures are buffers omits it. */
    pqm_status (*hold)(pqm_mldsa_held *held, const pqm_mldsa_params *params, pqm_dsa_encoded *z,
                       unsigned row, unsigned j);
    uint8_t *room; /* For one packed z[j]. */
    pqm_source copy;
    uint8_t digest[PQM_MLDSA_Z_DIGEST_BYTES], first_digest[PQM_MLDSA_Z_DIGEST_BYTES];
};

/* Copies z[j], and points `z` at the copy. Take the rows in order, and each one's j in order. At a
 * row's last j it gives PQM_ERR_SOURCE unless the row has had the same z as the first. */
PQM_MUST_CHECK pqm_status pqm_mldsa_hold(pqm_mldsa_held *held, const pqm_mldsa_params *params,
                                         pqm_dsa_encoded *z, unsigned row, unsigned j);

#endif
