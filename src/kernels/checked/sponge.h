/* SPDX-License-Identifier: Apache-2.0 */
/* Written by gen/contracts/checks.py. Edit that, and run `python -m gen`. */
/* clang-format off */
/* kernels/sponge.h for its callers. With PQM_DEBUG, a broken contract traps. */
#ifndef PQM_CHECKED_SPONGE_H
#define PQM_CHECKED_SPONGE_H

#include "../sponge.h"
#include "asserts.h"

#ifdef PQM_DEBUG

static inline void pqm_checked_sponge_init(pqm_sponge *sponge, uint8_t rate, uint8_t suffix)
{
    PQM_ASSERT(rate == 72 || rate == 104 || rate == 136 || rate == 144 || rate == 168);
    PQM_ASSERT(suffix == 4 || suffix == 6 || suffix == 31);
    pqm_sponge_init(sponge, rate, suffix);
}
#define pqm_sponge_init pqm_checked_sponge_init

static inline void pqm_checked_sponge_init_seeded(pqm_sponge *sponge, uint8_t rate,
                                                  const uint8_t *seed, size_t seed_bytes,
                                                  uint16_t label, unsigned label_bytes)
{
    PQM_ASSERT(rate == 136 || rate == 168);
    PQM_ASSERT(seed_bytes == 32 || seed_bytes == 64);
    PQM_ASSERT(pqm_is_within((int32_t)(label), 0, 65535));
    PQM_ASSERT(label_bytes == 1 || label_bytes == 2);
    PQM_ASSERT(label_bytes == 2 || label < 256);
    PQM_ASSERT(pqm_are_apart(sponge, sizeof *sponge, seed, seed_bytes));
    pqm_sponge_init_seeded(sponge, rate, seed, seed_bytes, label, label_bytes);
}
#define pqm_sponge_init_seeded pqm_checked_sponge_init_seeded

static inline void pqm_checked_sponge_absorb(pqm_sponge *sponge, const uint8_t *bytes,
                                             size_t length)
{
    PQM_ASSERT(pqm_are_apart(sponge, sizeof *sponge, bytes, length));
    pqm_sponge_absorb(sponge, bytes, length);
}
#define pqm_sponge_absorb pqm_checked_sponge_absorb

static inline void pqm_checked_sponge_squeeze(pqm_sponge *sponge, uint8_t *bytes, size_t length)
{
    PQM_ASSERT(pqm_are_apart(sponge, sizeof *sponge, bytes, length));
    pqm_sponge_squeeze(sponge, bytes, length);
}
#define pqm_sponge_squeeze pqm_checked_sponge_squeeze

static inline void pqm_checked_sponge_restore(pqm_sponge *sponge, size_t offset,
                                              const uint8_t *bytes, size_t length)
{
    PQM_ASSERT(pqm_is_within((int32_t)(offset), 0, 200));
    PQM_ASSERT(pqm_is_within((int32_t)(length), 0, 200));
    PQM_ASSERT(offset + length <= 200);
    PQM_ASSERT(pqm_are_apart(sponge, sizeof *sponge, bytes, length));
    pqm_sponge_restore(sponge, offset, bytes, length);
}
#define pqm_sponge_restore pqm_checked_sponge_restore

#endif
#endif
