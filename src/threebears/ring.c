/* SPDX-License-Identifier: Apache-2.0 */
#include "ring.h"

/* Pairs of digits that are sampled at a time. It divides 156. */
#define PIECE ((size_t)13)

typedef char a_piece_fits[sizeof((pqm_bear_ring *)0)->room.hashing.bytes >= 2 * PIECE ? 1 : -1];

static pqm_sponge *start(pqm_bear_ring *ring, uint8_t purpose, const uint8_t *seed,
                         size_t seed_bytes, uint8_t index)
{
    pqm_sponge *sponge = &ring->room.hashing.sponge;

    pqm_bear_hash(sponge, &ring->params, purpose, seed, seed_bytes);
    ring->room.hashing.bytes[0] = index;
    pqm_sponge_absorb(sponge, ring->room.hashing.bytes, 1);
    return sponge;
}

static void sample(pqm_bear_ring *ring, pqm_bear_noise *noise, const pqm_bear_origin *from,
                   unsigned index)
{
    pqm_sponge *sponge = start(ring, from->purpose, from->seed, from->seed_bytes, (uint8_t)index);
    uint8_t *bytes = ring->room.hashing.bytes;

    for (size_t done = 0; done < sizeof noise->pairs; done += PIECE) {
        pqm_sponge_squeeze(sponge, bytes, 2 * PIECE);
        pqm_bear_sample(noise->pairs + done, bytes, PIECE, ring->params.variance);
    }
}

void pqm_bear_keep(pqm_bear_ring *ring, pqm_bear_origin *from, pqm_bear_noise *kept, unsigned count)
{
    from->kept = kept;
    from->keeps = (uint8_t)PQM_BY_PROFILE(count, 0 * count);
    for (unsigned index = 0; index < from->keeps; index++)
        sample(ring, &kept[index], from, index);
}

const pqm_bear_noise *pqm_bear_noise_of(pqm_bear_ring *ring, const pqm_bear_origin *from,
                                        unsigned index)
{
    if (index < from->keeps)
        return &from->kept[index];
    sample(ring, &ring->room.hashing.noise, from, index);
    return &ring->room.hashing.noise;
}

void pqm_bear_add_product(pqm_bear_ring *ring, const pqm_bear_origin *from, unsigned index)
{
    pqm_bear_expand(&ring->room.element, pqm_bear_noise_of(ring, from, index));
    pqm_bear_multiply_add(&ring->sum, &ring->factor, &ring->room.element);
}

/* factor = the matrix's entry with this index. */
static void sample_matrix(pqm_bear_ring *ring, const uint8_t *rho, unsigned index)
{
    pqm_sponge *sponge = start(ring, PQM_BEAR_FOR_MATRIX, rho, PQM_BEAR_RHO_BYTES, (uint8_t)index);

    for (unsigned half = 0; half < 2; half++) {
        pqm_sponge_squeeze(sponge, ring->factor.halves[half], PQM_BEAR_HALF_BYTES);
        ring->factor.halves[half][PQM_BEAR_HALF_BYTES] = 0;
    }
}

void pqm_bear_row(pqm_bear_ring *ring, const pqm_bear_origin *from,
                  const uint8_t rho[PQM_BEAR_RHO_BYTES], unsigned row)
{
    const unsigned d = ring->params.d;

    pqm_bear_expand(&ring->sum, pqm_bear_noise_of(ring, from, d + row));
    for (unsigned j = 0; j < d; j++) {
        sample_matrix(ring, rho, from->purpose == PQM_BEAR_FOR_KEY ? row + d * j : j + d * row);
        pqm_bear_add_product(ring, from, j);
    }
    pqm_bear_reduce(&ring->sum);
}
