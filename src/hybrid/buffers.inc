/* SPDX-License-Identifier: Apache-2.0 */
/* A hybrid's functions on buffers. The including file defines HYBRID(name) and SIZE(name). */

pqm_status HYBRID(keygen)(uint8_t pk[SIZE(PK)], uint8_t sk[SIZE(SK)], const pqm_rng *rng)
{
    const pqm_sink pk_sink = pqm_buffer_sink(pk), sk_sink = pqm_buffer_sink(sk);

    return HYBRID(keygen_stream)(&pk_sink, &sk_sink, rng);
}

pqm_status HYBRID(keygen_seeded)(uint8_t pk[SIZE(PK)], uint8_t sk[SIZE(SK)],
                                 const uint8_t seed[SIZE(SEED)])
{
    const pqm_rng rng = pqm_seed_rng(seed);

    return HYBRID(keygen)(pk, sk, &rng);
}

pqm_status HYBRID(encaps)(uint8_t ct[SIZE(CT)], uint8_t ss[SIZE(SS)], const uint8_t pk[SIZE(PK)],
                          const pqm_rng *rng)
{
    const pqm_sink ct_sink = pqm_buffer_sink(ct);
    const pqm_source pk_source = pqm_buffer_source(pk);

    return HYBRID(encaps_stream)(&ct_sink, ss, &pk_source, rng);
}

pqm_status HYBRID(encaps_seeded)(uint8_t ct[SIZE(CT)], uint8_t ss[SIZE(SS)],
                                 const uint8_t pk[SIZE(PK)], const uint8_t seed[SIZE(ENCAPS_SEED)])
{
    const pqm_rng rng = pqm_seed_rng(seed);

    return HYBRID(encaps)(ct, ss, pk, &rng);
}

pqm_status HYBRID(decaps)(uint8_t ss[SIZE(SS)], const uint8_t ct[SIZE(CT)],
                          const uint8_t sk[SIZE(SK)])
{
    const pqm_source ct_source = pqm_buffer_source(ct), sk_source = pqm_buffer_source(sk);

    return HYBRID(decaps_stream)(ss, &ct_source, &sk_source);
}
