/* SPDX-License-Identifier: Apache-2.0 */
/* SHA-3 and SHAKE (FIPS 202) and cSHAKE (SP 800-185).
 *
 * Lengths count bytes. A pointer may be NULL where its length is 0. Time depends on lengths alone.
 */
#ifndef PQMOTE_SHA3_H
#define PQMOTE_SHA3_H

#include "common.h"

#ifdef __cplusplus
extern "C" {
#endif

#define PQM_SHA3_224_BYTES 28
#define PQM_SHA3_256_BYTES 32
#define PQM_SHA3_384_BYTES 48
#define PQM_SHA3_512_BYTES 64

/* ---- In one call ---------------------------------------------------------------------------- */

PQM_MUST_CHECK pqm_status pqm_sha3_224(uint8_t digest[28], const uint8_t *message, size_t length);
PQM_MUST_CHECK pqm_status pqm_sha3_256(uint8_t digest[32], const uint8_t *message, size_t length);
PQM_MUST_CHECK pqm_status pqm_sha3_384(uint8_t digest[48], const uint8_t *message, size_t length);
PQM_MUST_CHECK pqm_status pqm_sha3_512(uint8_t digest[64], const uint8_t *message, size_t length);

PQM_MUST_CHECK pqm_status pqm_shake128(uint8_t *output, size_t output_length,
                                       const uint8_t *message, size_t length);
PQM_MUST_CHECK pqm_status pqm_shake256(uint8_t *output, size_t output_length,
                                       const uint8_t *message, size_t length);

/* `custom` separates your uses of the function from each other. `name` is for functions that NIST
 * defines, such as "KMAC"; leave it empty otherwise. With both empty, cSHAKE is SHAKE. */
PQM_MUST_CHECK pqm_status pqm_cshake128(uint8_t *output, size_t output_length,
                                        const uint8_t *message, size_t length, const uint8_t *name,
                                        size_t name_length, const uint8_t *custom,
                                        size_t custom_length);
PQM_MUST_CHECK pqm_status pqm_cshake256(uint8_t *output, size_t output_length,
                                        const uint8_t *message, size_t length, const uint8_t *name,
                                        size_t name_length, const uint8_t *custom,
                                        size_t custom_length);

/* ---- In pieces ------------------------------------------------------------------------------ */

/* Hash states. Their contents are private, and differ between chips and releases: a state is not a
 * storage format. Copy one by assignment to hash two messages that start alike. */
struct pqm_private_sponge {
    uint64_t lanes[25];
    uint8_t position, rate, suffix;
};
typedef struct {
    struct pqm_private_sponge private_sponge;
} pqm_sha3_state;
typedef struct {
    struct pqm_private_sponge private_sponge;
} pqm_shake_state;

/* Start a digest, then call `update` any number of times and `final` once. */
PQM_MUST_CHECK pqm_status pqm_sha3_224_init(pqm_sha3_state *state);
PQM_MUST_CHECK pqm_status pqm_sha3_256_init(pqm_sha3_state *state);
PQM_MUST_CHECK pqm_status pqm_sha3_384_init(pqm_sha3_state *state);
PQM_MUST_CHECK pqm_status pqm_sha3_512_init(pqm_sha3_state *state);

/* PQM_ERR_STATE if the state is finished or wiped. */
PQM_MUST_CHECK pqm_status pqm_sha3_update(pqm_sha3_state *state, const uint8_t *message,
                                          size_t length);

/* Writes the digest and wipes the state. PQM_ERR_STATE if the state is finished or wiped.
 * PQM_ERR_LENGTH, with the state unchanged, if `length` is not the digest's size. */
PQM_MUST_CHECK pqm_status pqm_sha3_final(pqm_sha3_state *state, uint8_t *digest, size_t length);

/* Start a SHAKE or cSHAKE, then call `absorb` and after it `squeeze`, each any number of times.
 * If the message was secret, end with pqm_wipe(&state, sizeof state). */
PQM_MUST_CHECK pqm_status pqm_shake128_init(pqm_shake_state *state);
PQM_MUST_CHECK pqm_status pqm_shake256_init(pqm_shake_state *state);
PQM_MUST_CHECK pqm_status pqm_cshake128_init(pqm_shake_state *state, const uint8_t *name,
                                             size_t name_length, const uint8_t *custom,
                                             size_t custom_length);
PQM_MUST_CHECK pqm_status pqm_cshake256_init(pqm_shake_state *state, const uint8_t *name,
                                             size_t name_length, const uint8_t *custom,
                                             size_t custom_length);

/* PQM_ERR_STATE if the state has been squeezed or wiped. */
PQM_MUST_CHECK pqm_status pqm_shake_absorb(pqm_shake_state *state, const uint8_t *message,
                                           size_t length);

/* Writes the next `length` bytes of output. PQM_ERR_STATE if the state has been wiped. */
PQM_MUST_CHECK pqm_status pqm_shake_squeeze(pqm_shake_state *state, uint8_t *output, size_t length);

/* A known-answer test of SHA-3, SHAKE and cSHAKE, for use at start-up. It fails with
 * PQM_ERR_SELF_TEST. */
PQM_MUST_CHECK pqm_status pqm_sha3_self_test(void);

#ifdef __cplusplus
}
#endif

#endif
