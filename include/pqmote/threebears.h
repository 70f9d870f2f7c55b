/* SPDX-License-Identifier: Apache-2.0 */
/* ThreeBears (NIST round 2): agree on a 32-byte secret.
 *
 * ThreeBears is NOT A STANDARD: it did not go on to NIST's third round. New designs should use
 * ML-KEM (mlkem.h). This is for research, and for systems that already speak it.
 *
 * BabyBear, MamaBear and PapaBear are its three levels, from lowest to highest. Each is a KEM, used
 * as mlkem.h describes, and comes in two forms whose keys do not mix:
 * - The plain one resists chosen ciphertexts, so a key pair may serve many times.
 * - The `ephem` one does not. AN EPHEMERAL KEY PAIR SERVES ONE DECAPSULATION: wipe `sk` after it,
 *   whatever the outcome. Whoever can have several ciphertexts decapsulated can work out the key.
 *
 * Any bytes are a valid key or ciphertext. The rules in common.h apply throughout.
 */
#ifndef PQMOTE_THREEBEARS_H
#define PQMOTE_THREEBEARS_H

#include "common.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Both forms of a level have the same sizes. */
#define PQM_THREEBEARS_SK_BYTES 40
#define PQM_THREEBEARS_SS_BYTES 32
#define PQM_THREEBEARS_SEED_BYTES 40
#define PQM_THREEBEARS_ENCAPS_SEED_BYTES 32

#define PQM_BABYBEAR_PK_BYTES 804
#define PQM_BABYBEAR_CT_BYTES 917

#define PQM_MAMABEAR_PK_BYTES 1194
#define PQM_MAMABEAR_CT_BYTES 1307

#define PQM_PAPABEAR_PK_BYTES 1584
#define PQM_PAPABEAR_CT_BYTES 1697

/* ---- The three operations -------------------------------------------------------------------- */

/* Makes a key pair from 40 random bytes, which are the private key. Fails with PQM_ERR_RNG. */
PQM_MUST_CHECK pqm_status pqm_babybear_keygen(uint8_t pk[804], uint8_t sk[40], const pqm_rng *rng);
PQM_MUST_CHECK pqm_status pqm_mamabear_keygen(uint8_t pk[1194], uint8_t sk[40], const pqm_rng *rng);
PQM_MUST_CHECK pqm_status pqm_papabear_keygen(uint8_t pk[1584], uint8_t sk[40], const pqm_rng *rng);
PQM_MUST_CHECK pqm_status pqm_babybear_ephem_keygen(uint8_t pk[804], uint8_t sk[40],
                                                    const pqm_rng *rng);
PQM_MUST_CHECK pqm_status pqm_mamabear_ephem_keygen(uint8_t pk[1194], uint8_t sk[40],
                                                    const pqm_rng *rng);
PQM_MUST_CHECK pqm_status pqm_papabear_ephem_keygen(uint8_t pk[1584], uint8_t sk[40],
                                                    const pqm_rng *rng);

/* Makes a shared secret, and the ciphertext that carries it, from 32 random bytes. Fails with
 * PQM_ERR_RNG. */
PQM_MUST_CHECK pqm_status pqm_babybear_encaps(uint8_t ct[917], uint8_t ss[32],
                                              const uint8_t pk[804], const pqm_rng *rng);
PQM_MUST_CHECK pqm_status pqm_mamabear_encaps(uint8_t ct[1307], uint8_t ss[32],
                                              const uint8_t pk[1194], const pqm_rng *rng);
PQM_MUST_CHECK pqm_status pqm_papabear_encaps(uint8_t ct[1697], uint8_t ss[32],
                                              const uint8_t pk[1584], const pqm_rng *rng);
PQM_MUST_CHECK pqm_status pqm_babybear_ephem_encaps(uint8_t ct[917], uint8_t ss[32],
                                                    const uint8_t pk[804], const pqm_rng *rng);
PQM_MUST_CHECK pqm_status pqm_mamabear_ephem_encaps(uint8_t ct[1307], uint8_t ss[32],
                                                    const uint8_t pk[1194], const pqm_rng *rng);
PQM_MUST_CHECK pqm_status pqm_papabear_ephem_encaps(uint8_t ct[1697], uint8_t ss[32],
                                                    const uint8_t pk[1584], const pqm_rng *rng);

/* Recovers the shared secret. An altered ciphertext is no error: it gives an unrelated secret, in
 * the same time, and the protocol fails later. */
PQM_MUST_CHECK pqm_status pqm_babybear_decaps(uint8_t ss[32], const uint8_t ct[917],
                                              const uint8_t sk[40]);
PQM_MUST_CHECK pqm_status pqm_mamabear_decaps(uint8_t ss[32], const uint8_t ct[1307],
                                              const uint8_t sk[40]);
PQM_MUST_CHECK pqm_status pqm_papabear_decaps(uint8_t ss[32], const uint8_t ct[1697],
                                              const uint8_t sk[40]);

/* The same, ONCE FOR EACH KEY PAIR. A slightly altered ciphertext may give the sender's secret. */
PQM_MUST_CHECK pqm_status pqm_babybear_ephem_decaps(uint8_t ss[32], const uint8_t ct[917],
                                                    const uint8_t sk[40]);
PQM_MUST_CHECK pqm_status pqm_mamabear_ephem_decaps(uint8_t ss[32], const uint8_t ct[1307],
                                                    const uint8_t sk[40]);
PQM_MUST_CHECK pqm_status pqm_papabear_ephem_decaps(uint8_t ss[32], const uint8_t ct[1697],
                                                    const uint8_t sk[40]);

/* ---- Seeds ----------------------------------------------------------------------------------- */

/* The private key is a copy of the seed, so this also gives a stored key's public key again. */
PQM_MUST_CHECK pqm_status pqm_babybear_keygen_seeded(uint8_t pk[804], uint8_t sk[40],
                                                     const uint8_t seed[40]);
PQM_MUST_CHECK pqm_status pqm_mamabear_keygen_seeded(uint8_t pk[1194], uint8_t sk[40],
                                                     const uint8_t seed[40]);
PQM_MUST_CHECK pqm_status pqm_papabear_keygen_seeded(uint8_t pk[1584], uint8_t sk[40],
                                                     const uint8_t seed[40]);
PQM_MUST_CHECK pqm_status pqm_babybear_ephem_keygen_seeded(uint8_t pk[804], uint8_t sk[40],
                                                           const uint8_t seed[40]);
PQM_MUST_CHECK pqm_status pqm_mamabear_ephem_keygen_seeded(uint8_t pk[1194], uint8_t sk[40],
                                                           const uint8_t seed[40]);
PQM_MUST_CHECK pqm_status pqm_papabear_ephem_keygen_seeded(uint8_t pk[1584], uint8_t sk[40],
                                                           const uint8_t seed[40]);

/* For known-answer tests, and for protocols that derive the randomness. The seed determines the
 * shared secret: keep it secret, and never use one twice. */
PQM_MUST_CHECK pqm_status pqm_babybear_encaps_seeded(uint8_t ct[917], uint8_t ss[32],
                                                     const uint8_t pk[804], const uint8_t seed[32]);
PQM_MUST_CHECK pqm_status pqm_mamabear_encaps_seeded(uint8_t ct[1307], uint8_t ss[32],
                                                     const uint8_t pk[1194],
                                                     const uint8_t seed[32]);
PQM_MUST_CHECK pqm_status pqm_papabear_encaps_seeded(uint8_t ct[1697], uint8_t ss[32],
                                                     const uint8_t pk[1584],
                                                     const uint8_t seed[32]);
PQM_MUST_CHECK pqm_status pqm_babybear_ephem_encaps_seeded(uint8_t ct[917], uint8_t ss[32],
                                                           const uint8_t pk[804],
                                                           const uint8_t seed[32]);
PQM_MUST_CHECK pqm_status pqm_mamabear_ephem_encaps_seeded(uint8_t ct[1307], uint8_t ss[32],
                                                           const uint8_t pk[1194],
                                                           const uint8_t seed[32]);
PQM_MUST_CHECK pqm_status pqm_papabear_ephem_encaps_seeded(uint8_t ct[1697], uint8_t ss[32],
                                                           const uint8_t pk[1584],
                                                           const uint8_t seed[32]);

/* ---- Sources and sinks ----------------------------------------------------------------------- */

/* The three operations again. They also fail with PQM_ERR_SOURCE or PQM_ERR_SINK. */
PQM_MUST_CHECK pqm_status pqm_babybear_keygen_stream(const pqm_sink *pk, const pqm_sink *sk,
                                                     const pqm_rng *rng);
PQM_MUST_CHECK pqm_status pqm_mamabear_keygen_stream(const pqm_sink *pk, const pqm_sink *sk,
                                                     const pqm_rng *rng);
PQM_MUST_CHECK pqm_status pqm_papabear_keygen_stream(const pqm_sink *pk, const pqm_sink *sk,
                                                     const pqm_rng *rng);
PQM_MUST_CHECK pqm_status pqm_babybear_ephem_keygen_stream(const pqm_sink *pk, const pqm_sink *sk,
                                                           const pqm_rng *rng);
PQM_MUST_CHECK pqm_status pqm_mamabear_ephem_keygen_stream(const pqm_sink *pk, const pqm_sink *sk,
                                                           const pqm_rng *rng);
PQM_MUST_CHECK pqm_status pqm_papabear_ephem_keygen_stream(const pqm_sink *pk, const pqm_sink *sk,
                                                           const pqm_rng *rng);

PQM_MUST_CHECK pqm_status pqm_babybear_encaps_stream(const pqm_sink *ct, uint8_t ss[32],
                                                     const pqm_source *pk, const pqm_rng *rng);
PQM_MUST_CHECK pqm_status pqm_mamabear_encaps_stream(const pqm_sink *ct, uint8_t ss[32],
                                                     const pqm_source *pk, const pqm_rng *rng);
PQM_MUST_CHECK pqm_status pqm_papabear_encaps_stream(const pqm_sink *ct, uint8_t ss[32],
                                                     const pqm_source *pk, const pqm_rng *rng);
PQM_MUST_CHECK pqm_status pqm_babybear_ephem_encaps_stream(const pqm_sink *ct, uint8_t ss[32],
                                                           const pqm_source *pk,
                                                           const pqm_rng *rng);
PQM_MUST_CHECK pqm_status pqm_mamabear_ephem_encaps_stream(const pqm_sink *ct, uint8_t ss[32],
                                                           const pqm_source *pk,
                                                           const pqm_rng *rng);
PQM_MUST_CHECK pqm_status pqm_papabear_ephem_encaps_stream(const pqm_sink *ct, uint8_t ss[32],
                                                           const pqm_source *pk,
                                                           const pqm_rng *rng);

PQM_MUST_CHECK pqm_status pqm_babybear_decaps_stream(uint8_t ss[32], const pqm_source *ct,
                                                     const pqm_source *sk);
PQM_MUST_CHECK pqm_status pqm_mamabear_decaps_stream(uint8_t ss[32], const pqm_source *ct,
                                                     const pqm_source *sk);
PQM_MUST_CHECK pqm_status pqm_papabear_decaps_stream(uint8_t ss[32], const pqm_source *ct,
                                                     const pqm_source *sk);
PQM_MUST_CHECK pqm_status pqm_babybear_ephem_decaps_stream(uint8_t ss[32], const pqm_source *ct,
                                                           const pqm_source *sk);
PQM_MUST_CHECK pqm_status pqm_mamabear_ephem_decaps_stream(uint8_t ss[32], const pqm_source *ct,
                                                           const pqm_source *sk);
PQM_MUST_CHECK pqm_status pqm_papabear_ephem_decaps_stream(uint8_t ss[32], const pqm_source *ct,
                                                           const pqm_source *sk);

#ifdef __cplusplus
}
#endif

#endif
