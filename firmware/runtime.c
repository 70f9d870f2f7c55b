/* SPDX-License-Identifier: Apache-2.0 */
/* A freestanding compiler may call these of its own accord. A user's C library has them. */
#include <stddef.h>

void *memcpy(void *to, const void *from, size_t length);
void *memset(void *to, int value, size_t length);
void abort(void);

void *memcpy(void *to, const void *from, size_t length)
{
    for (size_t i = 0; i < length; i++)
        ((volatile unsigned char *)to)[i] = ((const unsigned char *)from)[i];
    return to;
}

void *memset(void *to, int value, size_t length)
{
    for (size_t i = 0; i < length; i++)
        ((volatile unsigned char *)to)[i] = (unsigned char)value;
    return to;
}

/* A trap, on a core with no instruction for one. */
void abort(void)
{
    for (;;)
        continue;
}
