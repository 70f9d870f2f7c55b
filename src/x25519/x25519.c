/* SPDX-License-Identifier: Apache-2.0 */
/* RFC 7748 sections 5 and 6.1. */
#include "../common/secret.h"
#include "../common/stream.h"
#include "curve.h"
#include <pqmote/x25519.h>

PQM_DEFINE_STACK_WIPE(wipe_x25519_stack, PQM_X25519_STACK_WIPE)

typedef struct {
    pqm_field scalar, u, x_z[2];
} multiplication;

/* out = a^(2^squarings) * b. */
static void power(pqm_field *out, const pqm_field *a, unsigned squarings, const pqm_field *b)
{
    pqm_field squared;

    pqm_field_square(&squared, a);
    while (--squarings > 0)
        pqm_field_square(&squared, &squared);
    pqm_field_multiply(out, &squared, b);
}

/* z^(p - 2), where p - 2 = (2^250 - 1) 2^5 + 11. `ones` is z^(2^n - 1), for the n beside each step.
 */
static PQM_NOINLINE void invert(pqm_field *z)
{
    pqm_field eleven, ones, block;

    power(&ones, z, 3, z);            /* 9 */
    power(&eleven, z, 1, &ones);      /* 11 */
    power(&ones, &eleven, 1, &ones);  /* n = 5 */
    power(&block, &ones, 5, &ones);   /* 10 */
    power(&ones, &block, 10, &block); /* 20 */
    power(&ones, &ones, 20, &ones);   /* 40 */
    power(&block, &ones, 10, &block); /* 50 */
    power(&ones, &block, 50, &block); /* 100 */
    power(&ones, &ones, 100, &ones);  /* 200 */
    power(&ones, &ones, 50, &block);  /* 250 */
    power(z, &ones, 5, &eleven);
}

static void clamp(pqm_field *scalar, const uint8_t sk[32])
{
    pqm_field_from_bytes(scalar, sk);
    scalar->words[0] &= ~UINT32_C(7);
    scalar->words[7] |= UINT32_C(1) << 30;
}

static void write_u(uint8_t out[32], pqm_field x_z[2])
{
    invert(&x_z[1]);
    pqm_field_multiply(&x_z[0], &x_z[0], &x_z[1]);
    pqm_field_to_bytes(out, &x_z[0]);
}

static PQM_NOINLINE void multiply_base(multiplication *job, uint8_t out[32], const uint8_t sk[32])
{
    clamp(&job->scalar, sk);
    pqm_curve_base(job->x_z, &job->scalar);
    write_u(out, job->x_z);
}

/* Returns 1 if the result is all zeros. That depends on u alone: it must have small order. */
static PQM_NOINLINE uint8_t multiply(multiplication *job, uint8_t out[32], const uint8_t sk[32],
                                     const uint8_t u[32])
{
    unsigned bits = 0;

    clamp(&job->scalar, sk);
    pqm_field_from_bytes(&job->u, u);
    pqm_curve_ladder(job->x_z, &job->scalar, &job->u);
    write_u(out, job->x_z);
    for (size_t i = 0; i < 32; i++)
        bits |= out[i];

    uint8_t zero = (uint8_t)pqm_is_below(bits, 1);

    pqm_declassify(&zero, 1); /* It depends on the public key alone. */
    return zero;
}

pqm_status pqm_x25519_pk_from_sk(uint8_t pk[32], const uint8_t sk[32])
{
    multiplication job;

    multiply_base(&job, pk, sk);
    pqm_wipe(&job, sizeof job);
    wipe_x25519_stack();
    return PQM_OK;
}

pqm_status pqm_x25519_keygen(uint8_t pk[32], uint8_t sk[32], const pqm_rng *rng)
{
    if (pqm_rng_draw(rng, sk, 32) == PQM_OK)
        return pqm_x25519_pk_from_sk(pk, sk);
    pqm_wipe(pk, 32);
    pqm_wipe(sk, 32);
    return PQM_ERR_RNG;
}

pqm_status pqm_x25519_shared(uint8_t ss[32], const uint8_t sk[32], const uint8_t pk[32])
{
    multiplication job;
    const uint8_t zero = multiply(&job, ss, sk, pk);

    pqm_wipe(&job, sizeof job);
    wipe_x25519_stack();
    return zero ? PQM_ERR_PUBLIC_KEY : PQM_OK;
}
