/* SPDX-License-Identifier: Apache-2.0 */
#include "keys.h"

#include "../common/secret.h"
#include "../kernels/kem_hashes.h"
#include "../kernels/lease.h"

PQM_DEFINE_STACK_WIPE(wipe_mlkem_stack, PQM_MLKEM_STACK_WIPE)

/* Decodes k polynomials into `vector`, which may be NULL. */
static pqm_status store_vector(unsigned k, pqm_kem_stored *vector, const pqm_source *key,
                               size_t offset, unsigned *excess)
{
    for (unsigned i = 0; i < k; i++)
        PQM_TRY(pqm_kem_store_encoded(vector != NULL ? &vector[i] : NULL, key,
                                      offset + PQM_MLKEM_VECTOR_BYTES(i), excess));
    return PQM_OK;
}

/* FIPS 203 section 7.2, keeping t if it is not NULL. */
static pqm_status check_range(unsigned k, pqm_kem_stored *t, const pqm_source *pk)
{
    unsigned excess = 0;

    PQM_TRY(store_vector(k, t, pk, 0, &excess));
    return excess == 0 ? PQM_OK : PQM_ERR_PUBLIC_KEY;
}

/* FIPS 203 section 7.3, keeping h. */
static PQM_NOINLINE pqm_status check_hash(unsigned k, uint8_t h[32], const pqm_source *sk)
{
    uint8_t claimed[32];

    PQM_TRY(pqm_mlkem_h(h, sk, PQM_MLKEM_VECTOR_BYTES(k), PQM_MLKEM_PK_BYTES(k)));
    PQM_TRY(pqm_source_read(sk, PQM_MLKEM_HASH_OFFSET(k), claimed, 32));

    uint8_t difference = (uint8_t)pqm_difference(h, claimed, 32);

    pqm_declassify(&difference, 1); /* It compares two hashes of the public key. */
    return difference == 0 ? PQM_OK : PQM_ERR_PRIVATE_KEY;
}

pqm_status pqm_mlkem_check_pk(unsigned k, const pqm_source *pk)
{
    const pqm_lease lease = pqm_lease_begin();

    return pqm_lease_end(lease, check_range(k, NULL, pk));
}

PQM_NOINLINE pqm_status pqm_mlkem_check_sk(unsigned k, const pqm_source *sk)
{
    const pqm_lease lease = pqm_lease_begin();
    uint8_t h[32];
    const pqm_status status = check_hash(k, h, sk);

    pqm_wipe(h, sizeof h);
    wipe_mlkem_stack();
    return pqm_lease_end(lease, status);
}

static pqm_status store_matrix(unsigned k, pqm_kem_stored *matrix, const pqm_source *key,
                               size_t rho_offset)
{
    uint8_t rho[32];

    PQM_TRY(pqm_source_read(key, rho_offset, rho, 32));
    pqm_declassify(rho, 32); /* rho is part of the public key. */
    for (unsigned row = 0; row < k; row++)
        for (unsigned column = 0; column < k; column++)
            pqm_kem_store_matrix_entry(matrix++, rho, row, column);
    return PQM_OK;
}

/* Marks a public key ready, or zeroes it. */
static pqm_status seal(pqm_status status, size_t k, pqm_kem_stored *public_polys,
                       pqm_mlkem_tail *tail)
{
    if (status == PQM_OK) {
        tail->ready = PQM_MLKEM_READY;
    } else {
        pqm_wipe(public_polys, (k * k + k) * sizeof *public_polys);
        pqm_wipe(tail, sizeof *tail);
    }
    return status;
}

static pqm_status store_public(unsigned k, pqm_kem_stored *public_polys, uint8_t h[32],
                               const pqm_source *pk)
{
    PQM_TRY(check_range(k, public_polys + (size_t)k * k, pk));
    PQM_TRY(pqm_mlkem_h(h, pk, 0, PQM_MLKEM_PK_BYTES(k)));
    return store_matrix(k, public_polys, pk, PQM_MLKEM_VECTOR_BYTES(k));
}

pqm_status pqm_mlkem_prepare_pk(unsigned k, pqm_kem_stored *public_polys, pqm_mlkem_tail *tail,
                                const pqm_source *pk)
{
    const pqm_lease lease = pqm_lease_begin();
    const pqm_status status = store_public(k, public_polys, tail->hash, pk);

    return seal(pqm_lease_end(lease, status), k, public_polys, tail);
}

static PQM_NOINLINE pqm_status store_private(unsigned k, pqm_kem_stored *public_polys,
                                             uint8_t h[32], pqm_kem_stored *s, uint8_t z[32],
                                             const pqm_source *sk)
{
    unsigned excess = 0; /* Ignored: decapsulation reduces a private key modulo q. */

    PQM_TRY(check_hash(k, h, sk));
    PQM_TRY(store_vector(k, s, sk, 0, &excess));
    PQM_TRY(store_vector(k, public_polys + (size_t)k * k, sk, PQM_MLKEM_VECTOR_BYTES(k), &excess));
    PQM_TRY(store_matrix(k, public_polys, sk, PQM_MLKEM_HASH_OFFSET(k) - 32));
    return pqm_source_read(sk, PQM_MLKEM_HASH_OFFSET(k) + 32, z, 32);
}

pqm_status pqm_mlkem_prepare_sk(unsigned k, pqm_kem_stored *public_polys, pqm_mlkem_tail *tail,
                                pqm_kem_stored *s, uint8_t z[32], const pqm_source *sk)
{
    const pqm_lease lease = pqm_lease_begin();
    const pqm_status status =
        pqm_lease_end(lease, store_private(k, public_polys, tail->hash, s, z, sk));

    if (status != PQM_OK) {
        pqm_wipe(s, k * sizeof *s);
        pqm_wipe(z, 32);
    }
    wipe_mlkem_stack();
    return seal(status, k, public_polys, tail);
}
