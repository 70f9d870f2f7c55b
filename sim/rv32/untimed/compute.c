/* SPDX-License-Identifier: Apache-2.0 */
#include "instruction.h"

#define UNDEFINED UINT64_MAX
#define SRAI (0x20 << 3 | 5)
#define RORI (0x30 << 3 | 5)

/* A case, with `funct` a funct7 or a whole immediate. */
#define GIVES(funct, funct3, value)                                                                \
    case (funct) << 3 | (funct3):                                                                  \
        return (uint32_t)(value)

static uint32_t rotated(uint32_t a, uint32_t right)
{
    return a >> right % 32 | a << -right % 32;
}

static uint64_t binary(uint32_t key, uint32_t a, uint32_t b)
{
    const int64_t signed_a = (int32_t)a, signed_b = (int32_t)b;

    switch (key) {
        GIVES(0x00, 0, a + b);
        GIVES(0x00, 1, a << b % 32);
        GIVES(0x00, 2, signed_a < signed_b);
        GIVES(0x00, 3, a < b);
        GIVES(0x00, 4, a ^ b);
        GIVES(0x00, 5, a >> b % 32);
        GIVES(0x00, 6, a | b);
        GIVES(0x00, 7, a & b);
        GIVES(0x20, 0, a - b);
        GIVES(0x20, 4, a ^ ~b);
        GIVES(0x20, 5, signed_a >> b % 32);
        GIVES(0x20, 6, a | ~b);
        GIVES(0x20, 7, a & ~b);
        GIVES(0x01, 0, a * b);
        GIVES(0x01, 1, signed_a * signed_b >> 32);
        GIVES(0x01, 2, signed_a * b >> 32);
        GIVES(0x01, 3, (uint64_t)a * b >> 32);
        GIVES(0x04, 4, (a & 0xffff) | b << 16);       /* PACK, and so ZEXT.H */
        GIVES(0x04, 7, (a & 0xff) | (b & 0xff) << 8); /* PACKH */
        GIVES(0x05, 4, signed_a < signed_b ? a : b);
        GIVES(0x05, 5, a < b ? a : b);
        GIVES(0x05, 6, signed_a < signed_b ? b : a);
        GIVES(0x05, 7, a < b ? b : a);
        GIVES(0x10, 2, 2 * a + b);
        GIVES(0x10, 4, 4 * a + b);
        GIVES(0x10, 6, 8 * a + b);
        GIVES(0x30, 1, rotated(a, -b));
        GIVES(0x30, 5, rotated(a, b));
    default:
        return UNDEFINED;
    }
}

/* Each bit of the mask changes places with the one so far above it. */
static uint32_t swapped(uint32_t a, uint32_t mask, unsigned distance)
{
    const uint32_t differ = (a ^ a >> distance) & mask;

    return a ^ differ ^ differ << distance;
}

static uint32_t shuffled(uint32_t a, bool unzips)
{
    static const uint32_t masks[4] = {0x22222222, 0x0c0c0c0c, 0x00f000f0, 0x0000ff00};

    for (unsigned i = 0; i < 4; i++) {
        const unsigned stage = unzips ? i : 3 - i;

        a = swapped(a, masks[stage], 1U << stage);
    }
    return a;
}

static uint64_t unary(uint32_t key, uint32_t a)
{
    switch (key) {
        GIVES(0x600, 1, a == 0 ? 32 : __builtin_clz(a));
        GIVES(0x601, 1, a == 0 ? 32 : __builtin_ctz(a));
        GIVES(0x602, 1, __builtin_popcount(a));
        GIVES(0x604, 1, ((a & 0xff) ^ 0x80) - 0x80);
        GIVES(0x605, 1, ((a & 0xffff) ^ 0x8000) - 0x8000);
        GIVES(0x08f, 1, shuffled(a, false));
        GIVES(0x08f, 5, shuffled(a, true));
        GIVES(0x287, 5,
              ((((a & 0x7f7f7f7f) + 0x7f7f7f7f) | a) >> 7 & 0x01010101) * 255); /* ORC.B */
        GIVES(0x687, 5, swapped(swapped(swapped(a, 0x55555555, 1), 0x33333333, 2), 0x0f0f0f0f, 4));
        GIVES(0x698, 5, __builtin_bswap32(a));
    default:
        return UNDEFINED;
    }
}

bool instruction_compute(const instruction *i, uint32_t a, uint32_t b, uint32_t *result)
{
    const bool has_funct7 = i->opcode == OP || i->funct3 % 4 == 1;
    const uint32_t funct = has_funct7 ? i->immediate & 0xfff : 0, key = funct >> 5 << 3 | i->funct3;
    const bool shifts = funct < 32 || key == SRAI || key == RORI;
    const bool is_unary = i->opcode == OP_IMM && !shifts;
    const uint64_t value = is_unary ? unary(funct << 3 | i->funct3, a)
                                    : binary(key, a, i->opcode == OP ? b : i->immediate);

    *result = (uint32_t)value;
    return value != UNDEFINED;
}
