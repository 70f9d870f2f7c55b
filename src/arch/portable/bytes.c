#include "../../common/bytes.h"

#ifndef PQM_TUNED_BYTES

void pqm_wipe(void *memory, size_t length)
{
    volatile uint8_t *bytes = memory;

    for (size_t i = 0; i < length; i++)
        bytes[i] = 0;
}

void pqm_copy(void *to, const void *from, size_t length)
{
    for (size_t i = 0; i < length; i++)
        ((uint8_t *)to)[i] = ((const uint8_t *)from)[i];
}

unsigned pqm_difference(const uint8_t *a, const uint8_t *b, size_t length)
{
    unsigned difference = 0;

    for (size_t i = 0; i < length; i++)
        difference |= (unsigned)(a[i] ^ b[i]);
    return difference;
}

#endif
