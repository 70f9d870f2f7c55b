/* SPDX-License-Identifier: Apache-2.0 */
/* FIPS 204 section 7.1: coefficients as fields of bits. */
#include "../../kernels/dsa.h"

#ifdef PQM_DSA_PACK_BY_PORTABLE

static void pack(uint8_t *bytes, const int32_t *c, size_t count, unsigned bits, int32_t top)
{
    uint32_t queue = 0;
    unsigned queued = 0;

    for (size_t i = 0; i < count; i++) {
        queue |= (uint32_t)(top != 0 ? top - c[i] : c[i]) << queued;
        for (queued += bits; queued >= 8; queued -= 8, queue >>= 8)
            *bytes++ = (uint8_t)queue;
    }
}

static void unpack(int32_t *c, const uint8_t *bytes, size_t count, unsigned bits, int32_t top)
{
    uint32_t queue = 0;
    unsigned queued = 0;

    for (size_t i = 0; i < count; i++, queued -= bits, queue >>= bits) {
        for (; queued < bits; queued += 8)
            queue |= (uint32_t)*bytes++ << queued;

        const int32_t field = (int32_t)(queue & ((UINT32_C(1) << bits) - 1));

        c[i] = top != 0 ? top - field : field;
    }
}

#define DEFINE_CODE(name, bits, top)                                                               \
    void pqm_dsa_pack_##name(uint8_t *bytes, const int32_t *c, size_t count)                       \
    {                                                                                              \
        pack(bytes, c, count, bits, top);                                                          \
    }                                                                                              \
    void pqm_dsa_unpack_##name(int32_t *c, const uint8_t *bytes, size_t count)                     \
    {                                                                                              \
        unpack(c, bytes, count, bits, top);                                                        \
    }

DEFINE_CODE(eta2, 3, 2)
DEFINE_CODE(eta4, 4, 4)
DEFINE_CODE(t0, 13, 4096)
DEFINE_CODE(t1, 10, 0)
DEFINE_CODE(z18, 18, 131072)
DEFINE_CODE(z20, 20, 524288)
DEFINE_CODE(w4, 4, 0)
DEFINE_CODE(w6, 6, 0)

#endif
