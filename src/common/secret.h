/* Handling secrets: choosing without a branch, saying what is public, and leaving no trace. */
#ifndef PQM_SECRET_H
#define PQM_SECRET_H

#include "bytes.h"

/* Copies `from` over `to` if `difference`, which is below 256, is 0. Constant time. */
void pqm_copy_if_equal(uint8_t *to, const uint8_t *from, size_t length, unsigned difference);

/* Marks bytes that come from a secret as public: code may branch on them from here on.
 * It does nothing, but stays in the shipped build for `pqmote check` to see.
 * docs/security.md lists every use, with its reason. */
void pqm_declassify(void *bytes, size_t length);

/* Defines `static void name(void)`, which overwrites `depth` bytes of dead stack. Call it straight
 * from the function whose callees handled the secrets, and keep those callees PQM_NOINLINE. */
#define PQM_DEFINE_STACK_WIPE(name, depth)                                                         \
    static PQM_NOINLINE void name(void)                                                            \
    {                                                                                              \
        uint32_t dead[(depth) / 4];                                                                \
        pqm_wipe(dead, sizeof dead);                                                               \
    }

#endif
