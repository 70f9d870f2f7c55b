/* SPDX-License-Identifier: Apache-2.0 */
/* Sums of products in the room of three elements. In each product one factor is noise. */
#ifndef PQM_BEAR_RING_H
#define PQM_BEAR_RING_H

#include "hash.h"

/* Where noise comes from: a private key, or an encapsulation's seed. Elements 0 to d - 1 are the
 * secret vector, the next d its errors, and element 2d the error under the message. */
typedef struct {
    const uint8_t *seed;
    uint8_t seed_bytes, purpose;
    uint8_t keeps; /* The first so many elements are in `kept`. Others are sampled at each use. */
    pqm_bear_noise *kept;
} pqm_bear_origin;

typedef struct {
    pqm_bear_params params;
    /* A product's noise is expanded into `element` just before it is multiplied. Until then the
     * same bytes hold the sponge, and what is sampled from it. */
    union {
        pqm_bear_element element;
        struct {
            pqm_sponge sponge;
            uint8_t bytes[sizeof(pqm_bear_element) - sizeof(pqm_sponge) - sizeof(pqm_bear_noise)];
            pqm_bear_noise noise;
        } hashing;
    } room;
    pqm_bear_element sum, factor;
} pqm_bear_ring;

/* Samples the first `count` elements into `kept`. `small` keeps none. */
void pqm_bear_keep(pqm_bear_ring *ring, pqm_bear_origin *from, pqm_bear_noise *kept,
                   unsigned count);

/* Noise element `index`, kept or sampled afresh. It is valid until the ring is next used. */
const pqm_bear_noise *pqm_bear_noise_of(pqm_bear_ring *ring, const pqm_bear_origin *from,
                                        unsigned index);

/* sum += factor * (noise element `index`). It leaves the factor arbitrary. */
void pqm_bear_add_product(pqm_bear_ring *ring, const pqm_bear_origin *from, unsigned index);

/* sum = one row of the matrix times the secret vector, plus its error, reduced. An encapsulation
 * takes the matrix transposed. */
void pqm_bear_row(pqm_bear_ring *ring, const pqm_bear_origin *from,
                  const uint8_t rho[PQM_BEAR_RHO_BYTES], unsigned row);

#endif
