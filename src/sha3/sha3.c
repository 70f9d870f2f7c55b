/* SPDX-License-Identifier: Apache-2.0 */
/* FIPS 202 and cSHAKE, over the sponge. */
#include "../common/secret.h"
#include "../kernels/checked/sponge.h"
#include "../kernels/lease.h"

PQM_DEFINE_STACK_WIPE(wipe_sha3_stack, PQM_SHA3_STACK_WIPE)

/* Whether a caller's state can be used. A wiped one has a rate of 0. The other tests keep a
 * corrupt one from indexing outside its lanes. */
static int is_live(const pqm_sponge *sponge)
{
    return sponge->rate != 0 && sponge->rate <= PQM_RATE(128) && sponge->position <= sponge->rate;
}

static int can_absorb(const pqm_sponge *sponge)
{
    return is_live(sponge) && sponge->suffix != 0;
}

static pqm_status refuse(pqm_status status, uint8_t *output, size_t length)
{
    pqm_wipe(output, length);
    return status;
}

/* Ends a lease. If the device failed, the state and the output are wrong, and are wiped. */
static inline pqm_status settle(pqm_lease lease, pqm_sponge *sponge, uint8_t *output, size_t length)
{
    const pqm_status status = pqm_lease_end(lease, PQM_OK);

    if (status == PQM_OK)
        return PQM_OK;
    pqm_wipe(sponge, sizeof *sponge);
    return refuse(status, output, length);
}

static pqm_status absorb(pqm_sponge *sponge, const uint8_t *message, size_t length)
{
    if (!can_absorb(sponge))
        return PQM_ERR_STATE;

    const pqm_lease lease = pqm_lease_begin();

    pqm_sponge_absorb(sponge, message, length);
    wipe_sha3_stack();
    return settle(lease, sponge, NULL, 0);
}

/* Absorbs the last of the message, squeezes, and wipes the sponge. */
static pqm_status conclude(pqm_sponge *sponge, uint8_t *output, size_t output_length,
                           const uint8_t *message, size_t length)
{
    const pqm_lease lease = pqm_lease_begin();

    pqm_sponge_absorb(sponge, message, length);
    pqm_sponge_squeeze(sponge, output, output_length);
    pqm_wipe(sponge, sizeof *sponge);
    wipe_sha3_stack();
    return settle(lease, sponge, output, output_length);
}

static pqm_status start(pqm_sponge *sponge, uint8_t rate, uint8_t suffix)
{
    pqm_sponge_init(sponge, rate, suffix);
    return PQM_OK;
}

static pqm_status hash(uint8_t *output, size_t output_length, const uint8_t *message, size_t length,
                       uint8_t rate, uint8_t suffix)
{
    pqm_sponge sponge;

    pqm_sponge_init(&sponge, rate, suffix);
    return conclude(&sponge, output, output_length, message, length);
}

/* ---- SHA-3 ---------------------------------------------------------------------------------- */

pqm_status pqm_sha3_224(uint8_t digest[28], const uint8_t *message, size_t length)
{
    return hash(digest, 28, message, length, PQM_RATE(224), PQM_SUFFIX_SHA3);
}

pqm_status pqm_sha3_256(uint8_t digest[32], const uint8_t *message, size_t length)
{
    return hash(digest, 32, message, length, PQM_RATE(256), PQM_SUFFIX_SHA3);
}

pqm_status pqm_sha3_384(uint8_t digest[48], const uint8_t *message, size_t length)
{
    return hash(digest, 48, message, length, PQM_RATE(384), PQM_SUFFIX_SHA3);
}

pqm_status pqm_sha3_512(uint8_t digest[64], const uint8_t *message, size_t length)
{
    return hash(digest, 64, message, length, PQM_RATE(512), PQM_SUFFIX_SHA3);
}

pqm_status pqm_sha3_224_init(pqm_sha3_state *state)
{
    return start(&state->private_sponge, PQM_RATE(224), PQM_SUFFIX_SHA3);
}

pqm_status pqm_sha3_256_init(pqm_sha3_state *state)
{
    return start(&state->private_sponge, PQM_RATE(256), PQM_SUFFIX_SHA3);
}

pqm_status pqm_sha3_384_init(pqm_sha3_state *state)
{
    return start(&state->private_sponge, PQM_RATE(384), PQM_SUFFIX_SHA3);
}

pqm_status pqm_sha3_512_init(pqm_sha3_state *state)
{
    return start(&state->private_sponge, PQM_RATE(512), PQM_SUFFIX_SHA3);
}

pqm_status pqm_sha3_update(pqm_sha3_state *state, const uint8_t *message, size_t length)
{
    return absorb(&state->private_sponge, message, length);
}

pqm_status pqm_sha3_final(pqm_sha3_state *state, uint8_t *digest, size_t length)
{
    pqm_sponge *sponge = &state->private_sponge;

    if (!can_absorb(sponge))
        return refuse(PQM_ERR_STATE, digest, length);
    if (length != (200U - sponge->rate) >> 1)
        return refuse(PQM_ERR_LENGTH, digest, length);
    return conclude(sponge, digest, length, NULL, 0);
}

/* ---- SHAKE ---------------------------------------------------------------------------------- */

pqm_status pqm_shake128(uint8_t *output, size_t output_length, const uint8_t *message,
                        size_t length)
{
    return hash(output, output_length, message, length, PQM_RATE(128), PQM_SUFFIX_SHAKE);
}

pqm_status pqm_shake256(uint8_t *output, size_t output_length, const uint8_t *message,
                        size_t length)
{
    return hash(output, output_length, message, length, PQM_RATE(256), PQM_SUFFIX_SHAKE);
}

pqm_status pqm_shake128_init(pqm_shake_state *state)
{
    return start(&state->private_sponge, PQM_RATE(128), PQM_SUFFIX_SHAKE);
}

pqm_status pqm_shake256_init(pqm_shake_state *state)
{
    return start(&state->private_sponge, PQM_RATE(256), PQM_SUFFIX_SHAKE);
}

pqm_status pqm_shake_absorb(pqm_shake_state *state, const uint8_t *message, size_t length)
{
    return absorb(&state->private_sponge, message, length);
}

pqm_status pqm_shake_squeeze(pqm_shake_state *state, uint8_t *output, size_t length)
{
    if (!is_live(&state->private_sponge))
        return refuse(PQM_ERR_STATE, output, length);

    const pqm_lease lease = pqm_lease_begin();

    pqm_sponge_squeeze(&state->private_sponge, output, length);
    wipe_sha3_stack();
    return settle(lease, &state->private_sponge, output, length);
}

/* ---- cSHAKE --------------------------------------------------------------------------------- */

/* SP 800-185 section 2.3.2, encode_string. The count of bits may not fit a size_t. */
static void absorb_string(pqm_sponge *sponge, const uint8_t *string, size_t length)
{
    uint8_t prefix[sizeof length + 2];
    size_t first = sizeof prefix - 1;

    prefix[first] = (uint8_t)(length << 3);
    for (size_t rest = length >> 5; rest != 0; rest >>= 8)
        prefix[--first] = (uint8_t)rest;
    prefix[first - 1] = (uint8_t)(sizeof prefix - first);
    pqm_sponge_absorb(sponge, prefix + first - 1, sizeof prefix - first + 1);
    pqm_sponge_absorb(sponge, string, length);
}

/* SP 800-185 section 3.3. The name and the customisation are public. */
static pqm_status start_cshake(pqm_sponge *sponge, uint8_t rate, const uint8_t *name,
                               size_t name_length, const uint8_t *custom, size_t custom_length)
{
    const uint8_t encoded_rate[2] = {1, rate};

    if (name_length == 0 && custom_length == 0)
        return start(sponge, rate, PQM_SUFFIX_SHAKE);

    const pqm_lease lease = pqm_lease_begin();

    pqm_sponge_init(sponge, rate, PQM_SUFFIX_CSHAKE);
    pqm_sponge_absorb(sponge, encoded_rate, sizeof encoded_rate);
    absorb_string(sponge, name, name_length);
    absorb_string(sponge, custom, custom_length);
    pqm_sponge_end_block(sponge);
    return settle(lease, sponge, NULL, 0);
}

pqm_status pqm_cshake128_init(pqm_shake_state *state, const uint8_t *name, size_t name_length,
                              const uint8_t *custom, size_t custom_length)
{
    return start_cshake(&state->private_sponge, PQM_RATE(128), name, name_length, custom,
                        custom_length);
}

pqm_status pqm_cshake256_init(pqm_shake_state *state, const uint8_t *name, size_t name_length,
                              const uint8_t *custom, size_t custom_length)
{
    return start_cshake(&state->private_sponge, PQM_RATE(256), name, name_length, custom,
                        custom_length);
}

pqm_status pqm_cshake128(uint8_t *output, size_t output_length, const uint8_t *message,
                         size_t length, const uint8_t *name, size_t name_length,
                         const uint8_t *custom, size_t custom_length)
{
    pqm_sponge sponge;
    const pqm_status status =
        start_cshake(&sponge, PQM_RATE(128), name, name_length, custom, custom_length);

    if (status != PQM_OK)
        return refuse(status, output, output_length);
    return conclude(&sponge, output, output_length, message, length);
}

pqm_status pqm_cshake256(uint8_t *output, size_t output_length, const uint8_t *message,
                         size_t length, const uint8_t *name, size_t name_length,
                         const uint8_t *custom, size_t custom_length)
{
    pqm_sponge sponge;
    const pqm_status status =
        start_cshake(&sponge, PQM_RATE(256), name, name_length, custom, custom_length);

    if (status != PQM_OK)
        return refuse(status, output, output_length);
    return conclude(&sponge, output, output_length, message, length);
}
