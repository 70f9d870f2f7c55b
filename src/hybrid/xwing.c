/* SPDX-License-Identifier: Apache-2.0 */
/* X-Wing: draft-connolly-cfrg-xwing-kem-10, section 5. */
#include "halves.h"
#include <pqmote/sha3.h>

typedef struct {
    uint8_t sk[32], expanded[96];
} private_key;

static pqm_status expand(private_key *key)
{
    return pqm_shake256(key->expanded, sizeof key->expanded, key->sk, sizeof key->sk);
}

/* Gives the shared secret, or zeros after an error, and wipes the exchange. */
static pqm_status combine(pqm_status status, uint8_t ss[32], pqm_hybrid_exchange *exchange)
{
    static const PQM_FLASH uint8_t label[] = "\\.//^\\";

    pqm_copy_constant(exchange->label, label, sizeof exchange->label);
    if (status == PQM_OK)
        status = pqm_sha3_256(ss, (const uint8_t *)exchange,
                              offsetof(pqm_hybrid_exchange, label) + sizeof exchange->label);
    pqm_wipe(exchange, sizeof *exchange);
    if (status != PQM_OK)
        pqm_wipe(ss, 32);
    return status;
}

static pqm_status generate(private_key *key, const pqm_sink *pk, const pqm_sink *sk,
                           const pqm_rng *rng)
{
    PQM_TRY(pqm_rng_draw(rng, key->sk, sizeof key->sk));
    PQM_TRY(pqm_sink_write(sk, 0, key->sk, sizeof key->sk));
    PQM_TRY(expand(key));
    return pqm_hybrid_make_keys(pk, NULL, key->expanded);
}

pqm_status pqm_xwing_keygen_stream(const pqm_sink *pk, const pqm_sink *sk, const pqm_rng *rng)
{
    private_key key;
    const pqm_status status = generate(&key, pk, sk, rng);

    pqm_wipe(&key, sizeof key);
    if (status != PQM_OK) {
        pqm_sink_abandon(pk, PQM_XWING_PK_BYTES);
        pqm_sink_abandon(sk, PQM_XWING_SK_BYTES);
    }
    return status;
}

pqm_status pqm_xwing_encaps_stream(const pqm_sink *ct, uint8_t ss[32], const pqm_source *pk,
                                   const pqm_rng *rng)
{
    pqm_hybrid_exchange exchange;

    return combine(pqm_hybrid_send(&exchange, ct, pk, rng, PQM_OK), ss, &exchange);
}

/* `fast` expands the ML-KEM key on the stack, rather than derive its public half twice. */
static pqm_status decapsulate_mlkem(uint8_t ss[32], const pqm_source *ct, const uint8_t seed[64])
{
#ifdef PQM_SMALL
    return pqm_mlkem768_decaps_from_seed_stream(ss, ct, seed);
#else
    uint8_t sk[PQM_MLKEM768_SK_BYTES];
    const pqm_sink sink = pqm_buffer_sink(sk);
    const pqm_source source = pqm_buffer_source(sk);
    pqm_status status = pqm_mlkem768_keygen_seeded_stream(NULL, &sink, seed);

    if (status == PQM_OK)
        status = pqm_mlkem768_decaps_stream(ss, ct, &source);
    pqm_wipe(sk, sizeof sk);
    return status;
#endif
}

static pqm_status decapsulate(pqm_hybrid_exchange *exchange, private_key *key, const pqm_source *ct,
                              const pqm_source *sk)
{
    PQM_TRY(pqm_source_read(sk, 0, key->sk, sizeof key->sk));
    PQM_TRY(expand(key));
    PQM_TRY(pqm_hybrid_receive(exchange, ct, key->expanded + 64, PQM_OK));
    PQM_TRY(pqm_x25519_pk_from_sk(exchange->x25519_pk, key->expanded + 64));
    return decapsulate_mlkem(exchange->mlkem_ss, ct, key->expanded);
}

pqm_status pqm_xwing_decaps_stream(uint8_t ss[32], const pqm_source *ct, const pqm_source *sk)
{
    pqm_hybrid_exchange exchange;
    private_key key;
    const pqm_status status = decapsulate(&exchange, &key, ct, sk);

    pqm_wipe(&key, sizeof key);
    return combine(status, ss, &exchange);
}

#define HYBRID(name) pqm_xwing_##name
#define SIZE(name) PQM_XWING_##name##_BYTES
#include "buffers.inc"
