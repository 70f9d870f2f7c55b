/* SPDX-License-Identifier: Apache-2.0 */
/* TLS's X25519MLKEM768: draft-ietf-tls-ecdhe-mlkem. */
#include "halves.h"

/* Gives the shared secret, or zeros after an error, and wipes the exchange. */
static pqm_status concatenate(pqm_status status, uint8_t ss[64], pqm_hybrid_exchange *exchange)
{
    if (status == PQM_OK)
        pqm_copy(ss, exchange, 64);
    else
        pqm_wipe(ss, 64);
    pqm_wipe(exchange, sizeof *exchange);
    return status;
}

PQM_NOINLINE pqm_status pqm_x25519mlkem768_keygen_stream(const pqm_sink *pk, const pqm_sink *sk,
                                                         const pqm_rng *rng)
{
    uint8_t seed[PQM_X25519MLKEM768_SEED_BYTES];
    pqm_status status = pqm_rng_draw(rng, seed, sizeof seed);

    if (status == PQM_OK)
        status = pqm_hybrid_make_keys(pk, sk, seed);
    if (status == PQM_OK)
        status = pqm_sink_write(sk, PQM_MLKEM768_SK_BYTES, seed + 64, 32);
    pqm_wipe(seed, sizeof seed);
    if (status != PQM_OK) {
        pqm_sink_abandon(pk, PQM_X25519MLKEM768_PK_BYTES);
        pqm_sink_abandon(sk, PQM_X25519MLKEM768_SK_BYTES);
    }
    return status;
}

pqm_status pqm_x25519mlkem768_encaps_stream(const pqm_sink *ct, uint8_t ss[64],
                                            const pqm_source *pk, const pqm_rng *rng)
{
    pqm_hybrid_exchange exchange;

    return concatenate(pqm_hybrid_send(&exchange, ct, pk, rng, PQM_ERR_PUBLIC_KEY), ss, &exchange);
}

PQM_NOINLINE pqm_status pqm_x25519mlkem768_decaps_stream(uint8_t ss[64], const pqm_source *ct,
                                                         const pqm_source *sk)
{
    pqm_hybrid_exchange exchange;
    uint8_t x25519_sk[32];
    pqm_status status = pqm_source_read(sk, PQM_MLKEM768_SK_BYTES, x25519_sk, sizeof x25519_sk);

    if (status == PQM_OK)
        status = pqm_hybrid_receive(&exchange, ct, x25519_sk, PQM_ERR_PUBLIC_KEY);
    pqm_wipe(x25519_sk, sizeof x25519_sk);
    if (status == PQM_OK)
        status = pqm_mlkem768_decaps_stream(exchange.mlkem_ss, ct, sk);
    return concatenate(status, ss, &exchange);
}

#define HYBRID(name) pqm_x25519mlkem768_##name
#define SIZE(name) PQM_X25519MLKEM768_##name##_BYTES
#include "buffers.inc"
