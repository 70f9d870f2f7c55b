/* SPDX-License-Identifier: Apache-2.0 */
#include "secret.h"

#ifdef PQM_VALGRIND
#include <valgrind/memcheck.h>
#endif

void pqm_copy_if_equal(uint8_t *to, const uint8_t *from, size_t length, unsigned difference)
{
    const unsigned mask = pqm_mask(pqm_is_below(difference, 1));

    for (size_t i = 0; i < length; i++)
        to[i] = (uint8_t)(to[i] ^ (mask & (unsigned)(to[i] ^ from[i])));
}

/* The checker finds it by its name, which GCC's link-time optimisation would change. Under memcheck
 * the checker links its own. */
#if defined(PQM_VALGRIND)
__attribute__((weak))
#elif defined(__GNUC__) && !defined(__clang__)
__attribute__((used, noclone))
#endif
PQM_NOINLINE void
pqm_declassify(void *bytes, size_t length)
{
#if defined(PQM_VALGRIND)
    (void)VALGRIND_MAKE_MEM_DEFINED(bytes, length);
#elif defined(__GNUC__)
    __asm__ volatile("" : : "r"(bytes), "r"(length) : "memory");
#else
    (void)bytes;
    (void)length;
#endif
}
