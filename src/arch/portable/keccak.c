/* Keccak-f[1600] as FIPS 202 section 3 gives it. Lane (x, y) is lanes[x + 5 * y]. */
#include "keccak.h"

#ifndef PQM_TUNED_KECCAK

#include "keccak_tables.h"

#define ROTATE(lane, bits) ((lane) << (bits) | (lane) >> ((64 - (bits)) & 63))

void pqm_keccak_clear(uint64_t lanes[25])
{
    pqm_wipe(lanes, 200);
}

static void theta_rho_pi(uint64_t to[25], const uint64_t from[25])
{
    uint64_t parity[5], effect[5];

    for (unsigned x = 0; x < 5; x++)
        parity[x] = from[x] ^ from[x + 5] ^ from[x + 10] ^ from[x + 15] ^ from[x + 20];
    effect[0] = parity[4] ^ ROTATE(parity[1], 1);
    effect[1] = parity[0] ^ ROTATE(parity[2], 1);
    effect[2] = parity[1] ^ ROTATE(parity[3], 1);
    effect[3] = parity[2] ^ ROTATE(parity[4], 1);
    effect[4] = parity[3] ^ ROTATE(parity[0], 1);

#define MOVE_LANE(target, x, y, bits) to[target] = ROTATE(from[(x) + 5 * (y)] ^ effect[x], bits);
    KECCAK_RHO_PI(MOVE_LANE)
}

static void chi(uint64_t to[5], const uint64_t from[5])
{
    to[0] = from[0] ^ (~from[1] & from[2]);
    to[1] = from[1] ^ (~from[2] & from[3]);
    to[2] = from[2] ^ (~from[3] & from[4]);
    to[3] = from[3] ^ (~from[4] & from[0]);
    to[4] = from[4] ^ (~from[0] & from[1]);
}

/* The caller's stack wipe removes `moved`. */
void pqm_keccak_permute(uint64_t lanes[25])
{
    uint64_t moved[25];

    for (unsigned round = 0; round < 24; round++) {
        theta_rho_pi(moved, lanes);
        for (unsigned plane = 0; plane < 25; plane += 5)
            chi(lanes + plane, moved + plane);
        lanes[0] ^= keccak_round_constants[round];
    }
}

void pqm_keccak_xor(uint64_t lanes[25], size_t offset, const uint8_t *bytes, size_t length)
{
    for (size_t at = offset; at < offset + length; at++)
        lanes[at >> 3] ^= (uint64_t)*bytes++ << 8 * (at & 7);
}

void pqm_keccak_extract(const uint64_t lanes[25], size_t offset, uint8_t *bytes, size_t length)
{
    for (size_t at = offset; at < offset + length; at++)
        *bytes++ = (uint8_t)(lanes[at >> 3] >> 8 * (at & 7));
}

#endif
