/* The Keccak sponge: the seam between hashing and the back ends.
 *
 * Callers never look at the lanes. A back end with a permutation of its own replaces the kernels in
 * arch/portable/keccak.h; one with a whole sponge in hardware replaces these functions. */
#ifndef PQM_SPONGE_H
#define PQM_SPONGE_H

#include "../common/config.h"
#include <pqmote/sha3.h>

/* `position` is the next byte of the block. `suffix` is 0 once the message is finished. */
typedef struct pqm_private_sponge pqm_sponge;

/* Bytes in a block, for a security level of `bits`. SHA3-n has the rate of level n. */
#define PQM_RATE(bits) (200 - (bits) / 4)

/* The bits that end a message, followed by the first bit of the padding. */
#define PQM_SUFFIX_SHA3 0x06
#define PQM_SUFFIX_SHAKE 0x1f
#define PQM_SUFFIX_CSHAKE 0x04

void pqm_sponge_init(pqm_sponge *sponge, uint8_t rate, uint8_t suffix);

/* The same as a SHAKE that has absorbed `seed` (32 or 64 bytes) and the low `label_bytes` (1 or 2)
 * of `label`, and been squeezed for no bytes. The samplers start dozens, so it saves on steps. */
void pqm_sponge_init_seeded(pqm_sponge *sponge, uint8_t rate, const uint8_t *seed,
                            size_t seed_bytes, uint16_t label, unsigned label_bytes);

/* Puts a piece of a stored state, as the standard's 200 bytes, in a sponge fresh from
 * pqm_sponge_init. It serves any back end whose `lanes` are all that holds the state. Another
 * replaces it (PQM_TUNED_SPONGE_RESTORE). */
void pqm_sponge_restore(pqm_sponge *sponge, size_t offset, const uint8_t *bytes, size_t length);

/* Only before the first squeeze. */
void pqm_sponge_absorb(pqm_sponge *sponge, const uint8_t *bytes, size_t length);

/* Absorbs zeros to the end of the block, if one has been begun. */
void pqm_sponge_end_block(pqm_sponge *sponge);

/* The first call pads the message. */
void pqm_sponge_squeeze(pqm_sponge *sponge, uint8_t *bytes, size_t length);

#endif
