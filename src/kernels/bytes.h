/* SPDX-License-Identifier: Apache-2.0 */
/* Kernels on byte strings, in place of a C library. */
#ifndef PQM_BYTES_H
#define PQM_BYTES_H

#include "../common/config.h"
#include <pqmote/common.h>

/* For the 32-bit words of something that has another type, such as a sponge's lanes. */
#ifdef __GNUC__
typedef uint32_t __attribute__((may_alias)) pqm_word;
#else
typedef uint32_t pqm_word;
#endif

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

/* The rest is written from the table of contracts, by `python -m gen`. */
/* clang-format off */

/* ---- The group BYTES ------------------------------------------------------------------------- */

/* Zeroes memory in a way that no optimiser removes. Where the chip and the compiler allow, it
 * returns with the scratch registers cleared.
 * Memory:  writes memory[length]
 * Secret:  memory */
/* pqmote/common.h declares pqm_wipe. */

/* Copies bytes.
 * Memory:  reads source[length]; writes to[length]
 *          what it writes overlaps no other argument
 * Secret:  to, source */
void pqm_copy(void *to, const void *source, size_t length);

/* Returns 0 if the strings are equal, and otherwise not.
 * Out:     0 <= the result <= 255
 * Memory:  reads a[length], b[length]
 * Secret:  a, b */
unsigned pqm_difference(const uint8_t *a, const uint8_t *b, size_t length);

#endif
