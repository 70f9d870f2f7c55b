/* Handling secrets: choosing without a branch, saying what is public, and leaving no trace. */
#ifndef PQM_SECRET_H
#define PQM_SECRET_H

#include "../kernels/checked/bytes.h"

/* Hides a value from the optimiser, which would otherwise turn a mask back into a branch. */
static inline unsigned pqm_opaque(unsigned value)
{
    volatile unsigned hidden = value;

    return hidden;
}

/* Copies `from` over `to` if `difference`, which is below 256, is 0. Constant time. */
void pqm_copy_if_equal(uint8_t *to, const uint8_t *from, size_t length, unsigned difference);

/* Marks bytes that come from a secret as public: code may branch on them from here on.
 * It does nothing, but stays in the shipped build for `pqmote check` to see.
 * docs/security.md lists every use, with its reason. */
void pqm_declassify(void *bytes, size_t length);

/* Defines `name()`, which overwrites `depth` bytes of dead stack.
 *
 * Its frame may have a word or two of padding at the top, which it does not wipe. So handle the
 * secrets in one PQM_NOINLINE callee, whose first pushes land there before it has seen any; and
 * call pqm_wipe next, which clears the scratch registers before a later callee can push one as
 * padding. Where a compiler has no `noinline`, a volatile pointer keeps the frame apart. */
#define PQM_STACK_WIPE_FUNCTION(name, depth)                                                       \
    static PQM_NOINLINE void name(void)                                                            \
    {                                                                                              \
        uint32_t dead[(depth) / 4];                                                                \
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
