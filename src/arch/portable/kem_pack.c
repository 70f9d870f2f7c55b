/* SPDX-License-Identifier: Apache-2.0 */
/* Compression and packing: FIPS 203 section 4.2.1. */
#include "../../common/secret.h"
#include "kem_field.h"

#ifdef PQM_KEM_PACK_BY_PORTABLE

/* x mod q, from 0 to q - 1. */
static uint16_t canonical(int16_t x)
{
    const int16_t centred = multiply(x, pqm_kem_one);

    return (uint16_t)(centred + (pqm_sign_mask(centred) & PQM_KEM_Q));
}

/* round(x * 2^bits / q) mod 2^bits, with no division. 315 / 2^20 is so near 1 / q that the
 * estimate is the rounded value or one less, and the sign of the remainder says which. */
static uint16_t compress(uint16_t x, unsigned bits)
{
    const uint32_t estimate = (uint32_t)x * 315 >> (20 - bits);
    const uint32_t rest = ((estimate * PQM_KEM_Q) + PQM_KEM_Q / 2) - ((uint32_t)x << bits);

    return (uint16_t)((estimate - (uint32_t)pqm_sign_mask((int32_t)rest)) & ((1U << bits) - 1));
}

static void pack(uint8_t *bytes, const int16_t *c, size_t count, unsigned bits)
{
    uint32_t queue = 0;
    unsigned queued = 0;

    for (size_t i = 0; i < count; i++) {
        const uint16_t x = canonical(c[i]);

        queue |= (uint32_t)(bits == 12 ? x : compress(x, bits)) << queued;
        for (queued += bits; queued >= 8; queued -= 8, queue >>= 8)
            *bytes++ = (uint8_t)queue;
    }
}

/* Decompress_d(ByteDecode_d(bytes)). The mask is hidden from the compiler: one that knows a field
 * to be a single bit turns its product into a branch on the message. */
static void unpack(int16_t *c, const uint8_t *bytes, size_t count, unsigned bits)
{
    const unsigned mask = pqm_opaque((1U << bits) - 1);
    uint32_t queue = 0;
    unsigned queued = 0;

    for (size_t i = 0; i < count; i++, queued -= bits, queue >>= bits) {
        for (; queued < bits; queued += 8)
            queue |= (uint32_t)*bytes++ << queued;

        const uint32_t y = queue & mask;

        c[i] = (int16_t)((y * PQM_KEM_Q + (1U << (bits - 1))) >> bits);
    }
}

#define DEFINE_CODE(bits)                                                                          \
    void pqm_kem_pack##bits(uint8_t *bytes, const int16_t *c, size_t count)                        \
    {                                                                                              \
        pack(bytes, c, count, bits);                                                               \
    }                                                                                              \
    void pqm_kem_unpack##bits(int16_t *c, const uint8_t *bytes, size_t count)                      \
    {                                                                                              \
        unpack(c, bytes, count, bits);                                                             \
    }

DEFINE_CODE(1)
DEFINE_CODE(4)
DEFINE_CODE(5)
DEFINE_CODE(10)
DEFINE_CODE(11)

void pqm_kem_pack12(uint8_t *bytes, const int16_t *c, size_t count)
{
    pack(bytes, c, count, 12);
}

unsigned pqm_kem_unpack12(int16_t *c, const uint8_t *bytes, size_t count)
{
    unsigned excess = 0; /* Adding 4096 - q to a field sets bit 12 if the field is q or more. */

    for (size_t i = 0; i < count; i += 2, bytes += 3) {
        c[i] = (int16_t)(bytes[0] | (bytes[1] & 15) << 8);
        c[i + 1] = (int16_t)(bytes[1] >> 4 | bytes[2] << 4);
        excess |= (unsigned)((c[i] + 4096 - PQM_KEM_Q) | (c[i + 1] + 4096 - PQM_KEM_Q));
    }
    return excess & 4096;
}

#endif
