/* Kernels on byte strings, in place of a C library. pqm_wipe belongs with them, and
 * should return with the scratch registers cleared.
 * Each takes any alignment, and a time that depends on lengths and addresses alone. */
#ifndef PQM_BYTES_H
#define PQM_BYTES_H

#include "config.h"
#include <pqmote/common.h>

/* For the 32-bit words of something that has another type, such as a sponge's lanes. */
#ifdef __GNUC__
typedef uint32_t __attribute__((may_alias)) pqm_word;
#else
typedef uint32_t pqm_word;
#endif

/* The strings must not overlap. */
void pqm_copy(void *to, const void *from, size_t length);

static inline void pqm_copy_constant(uint8_t *to, const PQM_FLASH uint8_t *from, size_t length)
{
    while (length-- > 0)
        *to++ = *from++;
}

/* For a public index. */
static inline void pqm_set_bit(uint8_t *bits, unsigned index)
{
    bits[index >> 3] = (uint8_t)(bits[index >> 3] | 1U << (index & 7));
}

/* Returns a value below 256, which is 0 only if the strings are equal. */
unsigned pqm_difference(const uint8_t *a, const uint8_t *b, size_t length);

#endif
