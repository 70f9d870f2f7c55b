/* SPDX-License-Identifier: Apache-2.0 */
/* The Keccak sponge: the seam between hashing and the back ends.
 *
 * Algorithms never look at the lanes. A back end with a permutation of its own replaces the kernels
 * in keccak.h; one with a whole sponge of its own replaces these. The lanes may be secret, but the
 * rate and the position never are. */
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

/* The rest is written from the table of contracts, by `python -m gen`. */
/* clang-format off */

/* ---- The group SPONGE ------------------------------------------------------------------------ */

/* Starts a message. `rate` is in bytes, and `suffix` is one of PQM_SUFFIX_*.
 * In:      rate is 72, 104, 136, 144 or 168
 *          suffix is 4, 6 or 31
 * Memory:  writes sponge
 * Secret:  sponge */
void pqm_sponge_init(pqm_sponge *sponge, uint8_t rate, uint8_t suffix);

/* Starts a SHAKE, absorbs the seed and then the label, low byte first, and ends the message. The
 * samplers start dozens, so one call does it all.
 * In:      rate is 136 or 168
 *          seed_bytes is 32 or 64
 *          0 <= label < 2^16
 *          label_bytes is 1 or 2
 *          label_bytes == 2 || label < 256
 * Memory:  reads seed[seed_bytes]; writes sponge
 *          what it writes overlaps no other argument
 * Secret:  sponge, seed */
void pqm_sponge_init_seeded(pqm_sponge *sponge, uint8_t rate, const uint8_t *seed,
                            size_t seed_bytes, uint16_t label, unsigned label_bytes);

/* FIPS 202 Algorithm 8, step 6: absorbs more of the message.
 * In:      the sponge has not been squeezed
 * Memory:  reads sponge, bytes[length]; writes sponge
 *          what it writes overlaps no other argument
 * Secret:  sponge, bytes */
void pqm_sponge_absorb(pqm_sponge *sponge, const uint8_t *bytes, size_t length);

/* Absorbs zeros to the end of the block, if one has been begun.
 * In:      the sponge has not been squeezed
 * Memory:  reads sponge; writes sponge
 * Secret:  sponge */
void pqm_sponge_end_block(pqm_sponge *sponge);

/* FIPS 202 Algorithm 8, steps 8 to 10: gives the next bytes. The first call pads the message.
 * Memory:  reads sponge; writes sponge, bytes[length]
 *          what it writes overlaps no other argument
 * Secret:  sponge, bytes */
void pqm_sponge_squeeze(pqm_sponge *sponge, uint8_t *bytes, size_t length);

/* ---- The group SPONGE_RESTORE ---------------------------------------------------------------- */

/* XORs a piece of a stored state into a sponge, from byte `offset` of FIPS 202's string.
 * In:      0 <= offset <= 200
 *          0 <= length <= 200
 *          offset + length <= 200
 *          the sponge has absorbed nothing
 * Memory:  reads sponge, bytes[length]; writes sponge
 *          what it writes overlaps no other argument
 * Secret:  sponge, bytes */
void pqm_sponge_restore(pqm_sponge *sponge, size_t offset, const uint8_t *bytes, size_t length);

#endif
