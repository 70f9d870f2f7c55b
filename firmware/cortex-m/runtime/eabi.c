/* SPDX-License-Identifier: Apache-2.0 */
/* Clang calls memcpy by the name that Arm's ABI gives it. A user's C library has it. */
#include <stddef.h>

void *memcpy(void *to, const void *from, size_t length);
void copy_for_clang(void *to, const void *from, size_t length) __asm__("__aeabi_memcpy");

void copy_for_clang(void *to, const void *from, size_t length)
{
    memcpy(to, from, length);
}
