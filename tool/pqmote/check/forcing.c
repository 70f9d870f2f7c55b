/* SPDX-License-Identifier: Apache-2.0 */
/* The library's pqm_declassify under memcheck, but able to force a path, as a simulated chip can.
 * PQMOTE_FORCED has a digit for each of the first marks that are one byte long. */
#include <stdlib.h>
#include <valgrind/memcheck.h>

void pqm_declassify(void *bytes, size_t length);

void pqm_declassify(void *bytes, size_t length)
{
    static const char *forced;

    if (forced == NULL)
        forced = getenv("PQMOTE_FORCED");
    (void)VALGRIND_MAKE_MEM_DEFINED(bytes, length);
    if (length == 1 && forced != NULL && *forced != 0)
        *(unsigned char *)bytes = (unsigned char)(*forced++ - '0');
}
