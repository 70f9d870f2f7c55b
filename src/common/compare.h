/* SPDX-License-Identifier: Apache-2.0 */
/* A sink that compares what it is given with a source, in constant time, so that it is never
 * stored. What it read is left on the stack, for the operation's wipe. */
#ifndef PQM_COMPARE_H
#define PQM_COMPARE_H

#include "stream.h"

typedef struct {
    const pqm_source *source;
    const uint8_t *next;
    unsigned difference; /* Start it at 0. It stays below 256, and 0 while all is equal. */
} pqm_comparison;

/* A sink's `write`, whose context is a pqm_comparison. It fails only if a read does. */
int pqm_compare(void *comparison, size_t offset, const uint8_t *bytes, size_t length);

#endif
