/* SPDX-License-Identifier: Apache-2.0 */
/* Handling secrets: choosing without a branch, saying what is public, and leaving no trace. */
#ifndef PQM_SECRET_H
#define PQM_SECRET_H

#include "../kernels/checked/bytes.h"

/* The barrier. An optimiser that knows a value to be one of two, such as a mask or the outcome of a
 * comparison, may choose between them with a branch. It knows nothing of what this returns. */
static inline unsigned pqm_opaque(unsigned value)
{
#ifdef __GNUC__
    __asm__("" : "+r"(value));
    return value;
#else
    volatile unsigned hidden = value;

    return hidden;
#endif
}

static inline uint32_t pqm_opaque32(uint32_t value)
{
    if (sizeof(unsigned) >= sizeof value)
        return pqm_opaque((unsigned)value);
    return (uint32_t)pqm_opaque((unsigned)(value >> 16)) << 16 | pqm_opaque((unsigned)value);
}

/* These hide their argument as well as their result, so that no comparison is seen in either. */

/* All ones if the lowest bit is set, and otherwise 0. */
static inline unsigned pqm_mask(unsigned bit)
{
    return pqm_opaque(0 - pqm_opaque(pqm_opaque(bit) & 1));
}

static inline uint32_t pqm_mask32(unsigned bit)
{
    const unsigned mask = pqm_mask(bit);

    return sizeof mask >= sizeof(uint32_t) ? mask : (uint32_t)mask << 16 | mask;
}

/* -1 if x is negative, and otherwise 0. */
static inline int32_t pqm_sign_mask(int32_t x)
{
    return (int32_t)pqm_opaque32((uint32_t)((int32_t)pqm_opaque32((uint32_t)x) >> 31));
}

/* 1 if a < b, and otherwise 0. In: both are below 2^15. */
static inline unsigned pqm_is_below(unsigned a, unsigned b)
{
    return pqm_opaque(pqm_opaque(a - b) >> (8 * sizeof a - 1));
}

/* Copies `from` over `to` if `difference`, which is below 256, is 0. Constant time. */
void pqm_copy_if_equal(uint8_t *to, const uint8_t *from, size_t length, unsigned difference);

/* Marks bytes that come from a secret as public: code may branch on them from here on.
 * It does nothing, but stays in the shipped build for `pqmote check` to see.
 * docs/security.md lists every use, with its reason. */
void pqm_declassify(void *bytes, size_t length);

/* Words are wiped more quickly, but an AVR has no alignment, and no byte to spare. */
#ifdef __AVR__
typedef uint8_t pqm_stack_unit;
#else
typedef uint32_t pqm_stack_unit;
#endif

/* Defines `name()`, which overwrites `depth` bytes of dead stack. `pqmote check` knows it by its
 * name: wipe_x_stack is the one whose depth is PQM_X_STACK_WIPE.
 *
 * Its frame may have a word or two of padding at the top, which it does not wipe. So handle the
 * secrets in one PQM_NOINLINE callee, whose first pushes land there before it has seen any; and
 * call pqm_wipe next, which clears the scratch registers before a later callee can push one as
 * padding. Where a compiler has no `noinline`, a volatile pointer keeps the frame apart. */
#define PQM_STACK_WIPE_FUNCTION(name, depth)                                                       \
    static PQM_NOINLINE void name(void)                                                            \
    {                                                                                              \
        pqm_stack_unit dead[(depth) / sizeof(pqm_stack_unit)];                                     \
        pqm_wipe(dead, sizeof dead);                                                               \
    }
#ifdef __GNUC__
#define PQM_DEFINE_STACK_WIPE(name, depth) PQM_STACK_WIPE_FUNCTION(name, depth)
#else
#define PQM_DEFINE_STACK_WIPE(name, depth)                                                         \
    PQM_STACK_WIPE_FUNCTION(name##_frame, depth)                                                   \
    static void (*const volatile name)(void) = name##_frame;
#endif

#endif
