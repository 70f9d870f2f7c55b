/* SPDX-License-Identifier: Apache-2.0 */
/* The Keccak kernels. A state in RAM is the standard's string of bytes. */
#include "../../kernels/keccak.h"

#ifdef PQM_ACCEL

#include "device.h"

void pqm_keccak_clear(uint64_t lanes[25])
{
    pqm_wipe(lanes, 200);
}

void pqm_keccak_permute(uint64_t lanes[25])
{
    if (pqm_accel_load_state(lanes, STATE_WORDS))
        pqm_accel_store_state(lanes, 1);
    else
        pqm_keccak_clear(lanes);
}

void pqm_keccak_xor(uint64_t lanes[25], size_t offset, const uint8_t *bytes, size_t length)
{
    uint8_t *to = (uint8_t *)lanes + offset;

    if (pqm_accel_is_aligned(to) && pqm_accel_is_aligned(bytes)) {
        for (; length >= 8; length -= 8, to += 8, bytes += 8) {
            const pqm_word *from = (const void *)bytes;
            pqm_word *lane = (void *)to;
            const uint32_t low = lane[0] ^ from[0], high = lane[1] ^ from[1];

            lane[0] = low;
            lane[1] = high;
        }
    }
    for (; length > 0; length--)
        *to++ ^= *bytes++;
}

void pqm_keccak_extract(const uint64_t lanes[25], size_t offset, uint8_t *bytes, size_t length)
{
    pqm_copy(bytes, (const uint8_t *)lanes + offset, length);
}

#endif
