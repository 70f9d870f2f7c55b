/* Kernels on byte strings, in place of a C library. pqm_wipe belongs with them, and
 * should return with the scratch registers cleared.
 * Each takes any alignment, and a time that depends on lengths and addresses alone. */
#ifndef PQM_BYTES_H
#define PQM_BYTES_H

#include "config.h"
#include <pqmote/common.h>

/* The strings must not overlap. */
void pqm_copy(void *to, const void *from, size_t length);

/* Returns a value below 256, which is 0 only if the strings are equal. */
unsigned pqm_difference(const uint8_t *a, const uint8_t *b, size_t length);

#endif
