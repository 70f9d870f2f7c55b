/* SPDX-License-Identifier: Apache-2.0 */
/* One instance's public functions: they give the shared code its parameters, and room for noise.
 * The including file defines INSTANCE(name), D, VARIANCE and CCA. */
#include "kem.h"
#include <pqmote/threebears.h>

#define PK_BYTES PQM_BEAR_PK_BYTES(D)
#define CT_BYTES PQM_BEAR_CT_BYTES(D)

/* Field by field: some compilers would copy an initialiser from a constant in RAM. */
static pqm_bear_params params(void)
{
    pqm_bear_params instance;

    instance.d = D;
    instance.variance = VARIANCE;
    instance.cca = CCA;
    return instance;
}

/* ---- Sources and sinks ---------------------------------------------------------------------- */

pqm_status INSTANCE(keygen_stream)(const pqm_sink *pk, const pqm_sink *sk, const pqm_rng *rng)
{
    PQM_BEAR_DECLARE_KEPT(D);

    return pqm_bear_keygen(pk, sk, rng, params(), kept);
}

pqm_status INSTANCE(encaps_stream)(const pqm_sink *ct, uint8_t ss[32], const pqm_source *pk,
                                   const pqm_rng *rng)
{
    PQM_BEAR_DECLARE_KEPT(D);

    return pqm_bear_encaps(ct, ss, pk, rng, params(), kept);
}

/* In: `ct` is steady, or the instance is ephemeral and so reads each byte once. */
static PQM_NOINLINE pqm_status decaps(uint8_t ss[32], const pqm_source *ct, const pqm_source *sk)
{
#if CCA
    PQM_BEAR_DECLARE_KEPT(3 * D);

    return pqm_bear_decaps(ss, ct, sk, params(), kept);
#else
    return pqm_bear_decaps_ephemeral(ss, ct, sk, params());
#endif
}

/* Encapsulating again takes the ciphertext three times, so one that may change is copied. */
static PQM_NOINLINE pqm_status decaps_copy(uint8_t ss[32], const pqm_source *ct,
                                           const pqm_source *sk)
{
    uint8_t copy[CT_BYTES];
    pqm_status status = pqm_source_read(ct, 0, copy, sizeof copy);
    const pqm_source steady = pqm_buffer_source(copy);

    if (status == PQM_OK)
        status = decaps(ss, &steady, sk);
    else
        pqm_wipe(ss, 32);
    pqm_wipe(copy, sizeof copy); /* It is public, but `check` could not tell it from a secret. */
    return status;
}

pqm_status INSTANCE(decaps_stream)(uint8_t ss[32], const pqm_source *ct, const pqm_source *sk)
{
    return !CCA || pqm_source_is_steady(ct) ? decaps(ss, ct, sk) : decaps_copy(ss, ct, sk);
}

/* ---- Buffers -------------------------------------------------------------------------------- */

pqm_status INSTANCE(keygen)(uint8_t pk[PK_BYTES], uint8_t sk[40], const pqm_rng *rng)
{
    const pqm_sink pk_sink = pqm_buffer_sink(pk), sk_sink = pqm_buffer_sink(sk);

    return INSTANCE(keygen_stream)(&pk_sink, &sk_sink, rng);
}

pqm_status INSTANCE(keygen_seeded)(uint8_t pk[PK_BYTES], uint8_t sk[40], const uint8_t seed[40])
{
    const pqm_rng rng = pqm_seed_rng(seed);

    return INSTANCE(keygen)(pk, sk, &rng);
}

pqm_status INSTANCE(encaps)(uint8_t ct[CT_BYTES], uint8_t ss[32], const uint8_t pk[PK_BYTES],
                            const pqm_rng *rng)
{
    const pqm_sink ct_sink = pqm_buffer_sink(ct);
    const pqm_source pk_source = pqm_buffer_source(pk);

    return INSTANCE(encaps_stream)(&ct_sink, ss, &pk_source, rng);
}

pqm_status INSTANCE(encaps_seeded)(uint8_t ct[CT_BYTES], uint8_t ss[32], const uint8_t pk[PK_BYTES],
                                   const uint8_t seed[32])
{
    const pqm_rng rng = pqm_seed_rng(seed);

    return INSTANCE(encaps)(ct, ss, pk, &rng);
}

pqm_status INSTANCE(decaps)(uint8_t ss[32], const uint8_t ct[CT_BYTES], const uint8_t sk[40])
{
    const pqm_source ct_source = pqm_buffer_source(ct), sk_source = pqm_buffer_source(sk);

    return decaps(ss, &ct_source, &sk_source);
}
