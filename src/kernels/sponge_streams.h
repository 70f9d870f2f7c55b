/* SPDX-License-Identifier: Apache-2.0 */
/* Hashing from a source, and as a sink. */
#ifndef PQM_SPONGE_STREAMS_H
#define PQM_SPONGE_STREAMS_H

#include "../common/stream.h"
#include "sponge.h"

/* Absorbs public bytes. */
PQM_MUST_CHECK pqm_status pqm_sponge_absorb_source(pqm_sponge *sponge, const pqm_source *source,
                                                   size_t offset, size_t length);

/* A sink's `write`, whose context is a sponge. */
int pqm_sponge_write(void *sponge, size_t offset, const uint8_t *bytes, size_t length);

#endif
