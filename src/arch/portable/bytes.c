/* SPDX-License-Identifier: Apache-2.0 */
#include "../../kernels/bytes.h"

#ifdef PQM_BYTES_BY_PORTABLE

/* GCC 11 and later can clear the scratch registers. Otherwise C has no way to. */
#if defined(__GNUC__) && __GNUC__ >= 11
__attribute__((zero_call_used_regs("all-gpr")))
#endif
void pqm_wipe(void *memory, size_t length)
{
    volatile uint8_t *bytes = memory;

    for (; length >= 16; length -= 16, bytes += 16) {
        PQM_UNROLL(16)
        for (size_t i = 0; i < 16; i++)
            bytes[i] = 0;
    }
    while (length > 0)
        bytes[--length] = 0;
}

void pqm_copy(void *to, const void *source, size_t length)
{
    for (size_t i = 0; i < length; i++)
        ((uint8_t *)to)[i] = ((const uint8_t *)source)[i];
}

unsigned pqm_difference(const uint8_t *a, const uint8_t *b, size_t length)
{
    unsigned difference = 0;

    for (size_t i = 0; i < length; i++)
        difference |= (unsigned)(a[i] ^ b[i]);
    return difference;
}

#endif
