/* SPDX-License-Identifier: Apache-2.0 */
/* ThreeBears' three operations. With M the matrix, and * the product that divides by lambda:
 *
 *     the private key gives the noise a and e           A = M * a + e
 *     an encapsulation's seed gives b, e' and e"        B = M^T * b + e',  C = A * b + e"
 *
 * The ciphertext is B, and the message hidden in the top bits of C's digits. The receiver finds
 * C' = B * a, which is close to C.
 *
 * Each operation has the two halves that common/operation.h describes. */
#include "kem.h"

#include "../common/operation.h"
#include "melas.h"
#include "ring.h"

PQM_DEFINE_STACK_WIPE(wipe_threebears_stack, PQM_THREEBEARS_STACK_WIPE)

#define HALF PQM_BEAR_HALF_BYTES

/* What an encapsulation hashes. A CCA instance's message is the seed itself. */
typedef struct {
    uint8_t rho[PQM_BEAR_RHO_BYTES], seed[PQM_MELAS_MESSAGE_BYTES];
} coins;

static void hash(pqm_bear_ring *ring, uint8_t purpose, uint8_t *out, size_t out_bytes,
                 const void *data, size_t length)
{
    pqm_bear_hash(&ring->room.hashing.sponge, &ring->params, purpose, data, length);
    pqm_sponge_squeeze(&ring->room.hashing.sponge, out, out_bytes);
}

static void hash_coins(pqm_bear_ring *ring, uint8_t out[32], const coins *of)
{
    hash(ring, PQM_BEAR_FOR_ENCAPSULATION, out, 32, of, sizeof *of);
}

static void begin(pqm_bear_origin *noise, uint8_t purpose, const void *seed, uint8_t seed_bytes)
{
    noise->seed = seed;
    noise->seed_bytes = seed_bytes;
    noise->purpose = purpose;
    noise->keeps = 0;
}

static pqm_status wipe_kept(pqm_bear_noise *kept, unsigned count)
{
    if (PQM_BY_PROFILE(1, 0))
        pqm_wipe(kept, count * sizeof *kept);
    return PQM_OK;
}

/* ---- On the wire ---------------------------------------------------------------------------- */

/* A hashing device that has failed gives zeros, so the noise would be known and the output would
 * give away the secret. So this asks the lease before each write. */
static pqm_status send(const pqm_sink *to, size_t offset, const uint8_t *bytes, size_t length)
{
    PQM_TRY(pqm_lease_check());
    return pqm_sink_write(to, offset, bytes, length);
}

static pqm_status read_factor(pqm_bear_ring *ring, const pqm_source *from, size_t offset)
{
    ring->factor.halves[0][HALF] = ring->factor.halves[1][HALF] = 0;
    PQM_TRY(pqm_source_read(from, offset, ring->factor.halves[0], HALF));
    return pqm_source_read(from, offset + HALF, ring->factor.halves[1], HALF);
}

/* Writes A or B. */
static pqm_status write_vector(pqm_bear_ring *ring, const pqm_bear_origin *noise,
                               const uint8_t *rho, const pqm_sink *to, size_t offset)
{
    for (unsigned row = 0; row < ring->params.d; row++) {
        pqm_bear_row(ring, noise, rho, row);
        for (unsigned half = 0; half < 2; half++, offset += HALF)
            PQM_TRY(send(to, offset, ring->sum.halves[half], HALF));
    }
    return PQM_OK;
}

/* The top five bits of the digit of the sum that carries this bit of the codeword. Even bits take
 * digits upwards from the lowest, and odd bits downwards from the highest. */
static unsigned carrier(const pqm_bear_ring *ring, unsigned bit)
{
    return pqm_bear_digit_top(&ring->sum, bit & 1 ? PQM_BEAR_DIGITS - 1 - (bit >> 1) : bit >> 1);
}

/* Writes the ciphertext's tail: for each bit of the message's codeword, the top four bits of a
 * digit of C, with that bit added to the highest. C is the sum. It overwrites the factor. */
static pqm_status hide(pqm_bear_ring *ring, const pqm_sink *ct, const uint8_t *message)
{
    uint8_t *tail = ring->factor.halves[0], *word = ring->factor.halves[1];

    pqm_copy(word, message, PQM_MELAS_MESSAGE_BYTES);
    pqm_melas_encode(word);
    pqm_bear_reduce(&ring->sum);
    for (unsigned k = 0; k < PQM_MELAS_BITS; k += 2) {
        const unsigned bits = (unsigned)word[k >> 3] >> (k & 7);
        const unsigned tops = carrier(ring, k) >> 1 | carrier(ring, k + 1) >> 1 << 4;

        tail[k >> 1] = (uint8_t)(tops ^ (bits & 1) << 3 ^ (bits & 2) << 6);
    }
    return send(ct, PQM_BEAR_VECTOR_BYTES(ring->params.d), tail, PQM_BEAR_TAIL_BYTES);
}

/* Undoes `hide`: each bit is whether the tail is far from the digit of C'. The code then corrects
 * up to two of them. C' is the sum, which it reduces. It overwrites the factor. */
static pqm_status reveal(pqm_bear_ring *ring, uint8_t *message, const pqm_source *ct)
{
    uint8_t *tail = ring->factor.halves[0], *word = ring->factor.halves[1];

    PQM_TRY(pqm_source_read(ct, PQM_BEAR_VECTOR_BYTES(ring->params.d), tail, PQM_BEAR_TAIL_BYTES));
    pqm_bear_reduce(&ring->sum);
    pqm_wipe(word, PQM_MELAS_BYTES);
    for (unsigned k = 0; k < PQM_MELAS_BITS; k++) {
        const unsigned sent = k & 1 ? (unsigned)tail[k >> 1] >> 4 : tail[k >> 1];
        const unsigned bit = pqm_mask((2 * sent + 8 - carrier(ring, k)) >> 4) & 1;

        word[k >> 3] = (uint8_t)(word[k >> 3] | bit << (k & 7));
    }
    pqm_melas_decode(word);
    pqm_copy(message, word, PQM_MELAS_MESSAGE_BYTES);
    return PQM_OK;
}

/* ---- Key generation ------------------------------------------------------------------------- */

typedef struct {
    pqm_bear_origin noise;
    uint8_t sk[PQM_BEAR_SK_BYTES], rho[PQM_BEAR_RHO_BYTES];
    pqm_bear_ring ring;
} generation;

static PQM_NOINLINE pqm_status generate(generation *job, const pqm_sink *pk, const pqm_sink *sk,
                                        const pqm_rng *rng, pqm_bear_noise *kept)
{
    pqm_bear_ring *ring = &job->ring;

    PQM_TRY(pqm_rng_draw(rng, job->sk, sizeof job->sk));
    PQM_TRY(pqm_sink_write(sk, 0, job->sk, sizeof job->sk));
    hash(ring, PQM_BEAR_FOR_KEY, job->rho, sizeof job->rho, job->sk, sizeof job->sk);
    PQM_TRY(send(pk, 0, job->rho, sizeof job->rho));
    begin(&job->noise, PQM_BEAR_FOR_KEY, job->sk, sizeof job->sk);
    pqm_bear_keep(ring, &job->noise, kept, ring->params.d);
    return write_vector(ring, &job->noise, job->rho, pk, sizeof job->rho);
}

pqm_status pqm_bear_keygen(const pqm_sink *pk, const pqm_sink *sk, const pqm_rng *rng,
                           pqm_bear_params params, pqm_bear_noise *kept)
{
    generation job;
    pqm_status status;

    PQM_OPERATION(status, job, job.ring.params = params, generate(&job, pk, sk, rng, kept),
                  wipe_kept(kept, params.d));
    if (status != PQM_OK) {
        pqm_sink_abandon(pk, PQM_BEAR_PK_BYTES(params.d));
        pqm_sink_abandon(sk, PQM_BEAR_SK_BYTES);
    }
    wipe_threebears_stack();
    return status;
}

/* ---- Encapsulation -------------------------------------------------------------------------- */

typedef struct {
    pqm_bear_origin noise;
    coins coins;
    pqm_bear_ring ring;
} encapsulation;

static PQM_NOINLINE pqm_status encapsulate(encapsulation *job, const pqm_sink *ct, uint8_t ss[32],
                                           const pqm_source *pk, const pqm_rng *rng,
                                           pqm_bear_noise *kept)
{
    pqm_bear_ring *ring = &job->ring;
    const unsigned d = ring->params.d;

    PQM_TRY(pqm_sink_require(ct));
    PQM_TRY(pqm_source_read(pk, 0, job->coins.rho, sizeof job->coins.rho));
    PQM_TRY(pqm_rng_draw(rng, job->coins.seed, sizeof job->coins.seed));
    begin(&job->noise, PQM_BEAR_FOR_ENCAPSULATION, &job->coins, sizeof job->coins);
    pqm_bear_keep(ring, &job->noise, kept, d);
    PQM_TRY(write_vector(ring, &job->noise, job->coins.rho, ct, 0));

    pqm_bear_expand(&ring->sum, pqm_bear_noise_of(ring, &job->noise, 2 * d));
    for (unsigned j = 0; j < d; j++) {
        PQM_TRY(read_factor(ring, pk, PQM_BEAR_PK_BYTES(j)));
        pqm_bear_add_product(ring, &job->noise, j);
    }
    if (!ring->params.cca)
        hash_coins(ring, job->coins.seed, &job->coins); /* The message replaces the seed. */
    hash_coins(ring, ss, &job->coins);
    return hide(ring, ct, job->coins.seed);
}

pqm_status pqm_bear_encaps(const pqm_sink *ct, uint8_t ss[32], const pqm_source *pk,
                           const pqm_rng *rng, pqm_bear_params params, pqm_bear_noise *kept)
{
    encapsulation job;
    pqm_status status;

    PQM_OPERATION(status, job, job.ring.params = params, encapsulate(&job, ct, ss, pk, rng, kept),
                  wipe_kept(kept, params.d));
    if (status != PQM_OK) {
        pqm_sink_abandon(ct, PQM_BEAR_CT_BYTES(params.d));
        pqm_wipe(ss, 32);
    }
    wipe_threebears_stack();
    return status;
}

/* ---- Decapsulation -------------------------------------------------------------------------- */

typedef struct {
    pqm_bear_origin key_noise, noise;
    const pqm_source *ct;
    unsigned difference;
    uint8_t sk[PQM_BEAR_SK_BYTES];
    coins coins;
    pqm_bear_ring ring;
} decapsulation;

/* Leaves C' in the sum, and the message in the coins. */
static pqm_status decrypt(decapsulation *job, const pqm_source *sk, pqm_bear_noise *kept,
                          unsigned keeps)
{
    pqm_bear_ring *ring = &job->ring;

    PQM_TRY(pqm_source_read(sk, 0, job->sk, sizeof job->sk));
    hash(ring, PQM_BEAR_FOR_KEY, job->coins.rho, sizeof job->coins.rho, job->sk, sizeof job->sk);
    begin(&job->key_noise, PQM_BEAR_FOR_KEY, job->sk, sizeof job->sk);
    pqm_bear_keep(ring, &job->key_noise, kept, keeps);
    pqm_wipe(&ring->sum, sizeof ring->sum);
    for (unsigned j = 0; j < ring->params.d; j++) {
        PQM_TRY(read_factor(ring, job->ct, PQM_BEAR_VECTOR_BYTES(j)));
        pqm_bear_add_product(ring, &job->key_noise, j);
    }
    return reveal(ring, job->coins.seed, job->ct);
}

/* Turns C' into C, with no public key. As A = M * a + e and M^T * b = B - e',
 *
 *     C = A * b + e" = B * a - e' * a + e * b + e",
 *
 * which takes 2d products where A and C take d^2 + d. If the ciphertext's B is the right one, then
 * B * a is C'. If it is not, the ciphertext is rejected whatever comes out here. */
static void recover_c(decapsulation *job)
{
    pqm_bear_ring *ring = &job->ring;
    pqm_bear_noise *negated = &ring->room.hashing.noise;
    const unsigned d = ring->params.d;

    pqm_bear_expand(&ring->factor, pqm_bear_noise_of(ring, &job->noise, 2 * d));
    pqm_bear_add(&ring->sum, &ring->factor);
    for (unsigned j = 0; j < d; j++) {
        pqm_bear_expand(&ring->factor, pqm_bear_noise_of(ring, &job->key_noise, d + j));
        pqm_bear_add_product(ring, &job->noise, j);
        pqm_bear_negate(negated, pqm_bear_noise_of(ring, &job->noise, d + j));
        pqm_bear_expand(&ring->factor, negated);
        pqm_bear_add_product(ring, &job->key_noise, j);
    }
}

/* A sink that compares what it is given with the ciphertext, so the new one is never stored. */
static int compare(void *context, size_t offset, const uint8_t *bytes, size_t length)
{
    decapsulation *job = context;
    const uint8_t *sent = pqm_source_view(job->ct, offset, job->ring.factor.halves[1], length);

    if (sent == NULL)
        return 1;
    job->difference |= pqm_difference(bytes, sent, length);
    return 0;
}

/* The secret of a rejection: a hash of the ciphertext, under a key made from the private one. */
static pqm_status reject(decapsulation *job, uint8_t ss[32])
{
    pqm_bear_ring *ring = &job->ring;
    pqm_sponge *sponge = &ring->room.hashing.sponge;
    uint8_t *bytes = ring->factor.halves[0];
    const size_t end = PQM_BEAR_CT_BYTES(ring->params.d);

    pqm_copy(bytes, job->sk, sizeof job->sk);
    bytes[sizeof job->sk] = 0xff;
    hash(ring, PQM_BEAR_FOR_KEY, bytes, sizeof job->sk, bytes, sizeof job->sk + 1);
    pqm_bear_hash(sponge, &ring->params, PQM_BEAR_FOR_REJECTION, bytes, sizeof job->sk);
    for (size_t offset = 0; offset < end; offset += HALF) {
        const size_t length = end - offset < HALF ? end - offset : HALF;

        PQM_TRY(pqm_source_read(job->ct, offset, bytes, length));
        pqm_sponge_absorb(sponge, bytes, length);
    }
    pqm_sponge_squeeze(sponge, ss, 32);
    return PQM_OK;
}

/* Encapsulates the message again, and keeps its secret only if that gives the same ciphertext. */
static PQM_NOINLINE pqm_status decapsulate(decapsulation *job, uint8_t ss[32], const pqm_source *sk,
                                           pqm_bear_noise *kept)
{
    pqm_bear_ring *ring = &job->ring;
    const pqm_sink same_ct = {compare, job};
    const unsigned d = ring->params.d;

    PQM_TRY(decrypt(job, sk, kept, d));
    begin(&job->noise, PQM_BEAR_FOR_ENCAPSULATION, &job->coins, sizeof job->coins);
    pqm_bear_keep(ring, &job->noise, PQM_BY_PROFILE(kept + d, kept), 2 * d);
    recover_c(job);
    job->difference = 0;
    if (hide(ring, &same_ct, job->coins.seed) != PQM_OK ||
        write_vector(ring, &job->noise, job->coins.rho, &same_ct, 0) != PQM_OK)
        return PQM_ERR_SOURCE; /* That sink fails only when a read does. */
    PQM_TRY(reject(job, ss));
    hash_coins(ring, job->coins.seed, &job->coins); /* The secret replaces the message. */
    pqm_copy_if_equal(ss, job->coins.seed, 32, job->difference);
    return PQM_OK;
}

pqm_status pqm_bear_decaps(uint8_t ss[32], const pqm_source *ct, const pqm_source *sk,
                           pqm_bear_params params, pqm_bear_noise *kept)
{
    decapsulation job;
    pqm_status status;

    PQM_OPERATION(status, job, (job.ring.params = params, job.ct = ct),
                  decapsulate(&job, ss, sk, kept), wipe_kept(kept, 3U * params.d));
    if (status != PQM_OK)
        pqm_wipe(ss, 32);
    wipe_threebears_stack();
    return status;
}

static PQM_NOINLINE pqm_status decapsulate_once(decapsulation *job, uint8_t ss[32],
                                                const pqm_source *sk)
{
    PQM_TRY(decrypt(job, sk, NULL, 0));
    hash_coins(&job->ring, ss, &job->coins);
    return PQM_OK;
}

pqm_status pqm_bear_decaps_ephemeral(uint8_t ss[32], const pqm_source *ct, const pqm_source *sk,
                                     pqm_bear_params params)
{
    decapsulation job;
    pqm_status status;

    PQM_OPERATION(status, job, (job.ring.params = params, job.ct = ct),
                  decapsulate_once(&job, ss, sk), PQM_OK);
    if (status != PQM_OK)
        pqm_wipe(ss, 32);
    wipe_threebears_stack();
    return status;
}
