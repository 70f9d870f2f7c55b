/* SPDX-License-Identifier: Apache-2.0 */
/* The library's side of random sources, sources and sinks. A buffer is recognised and used in
 * place, so the functions that take buffers share the code of those that take callbacks. */
#ifndef PQM_STREAM_H
#define PQM_STREAM_H

#include "../kernels/checked/bytes.h"

/* Returns from the caller if `call` fails. */
#define PQM_TRY(call)                                                                              \
    do {                                                                                           \
        const pqm_status tried = (call);                                                           \
        if (tried != PQM_OK)                                                                       \
            return tried;                                                                          \
    } while (0)

static inline pqm_status pqm_first_error(pqm_status first, pqm_status second)
{
    return first != PQM_OK ? first : second;
}

/* A random source that gives `seed`, for one draw. It fails if that is NULL. */
pqm_rng pqm_seed_rng(const uint8_t *seed);

PQM_MUST_CHECK pqm_status pqm_rng_draw(const pqm_rng *rng, uint8_t *bytes, size_t length);

PQM_MUST_CHECK pqm_status pqm_source_read(const pqm_source *source, size_t offset, uint8_t *bytes,
                                          size_t length);

/* Whether it is a buffer, the chip's own flash, or declared to be steady. */
int pqm_source_is_steady(const pqm_source *source);

#ifdef __AVR__
/* Whether it is one of the sources for flash in pqmote/avr.h. */
int pqm_avr_is_flash(const pqm_source *source);
#endif

/* Returns the bytes: in place for a buffer, and otherwise read into `scratch`. NULL on failure. */
const uint8_t *pqm_source_view(const pqm_source *source, size_t offset, uint8_t *scratch,
                               size_t length);

/* Shows `visit` a range of bytes, in order and in pieces. It does not wipe its copy of them. */
typedef void pqm_visitor(void *context, const uint8_t *bytes, size_t length);
PQM_MUST_CHECK pqm_status pqm_source_scan(const pqm_source *source, size_t offset, size_t length,
                                          pqm_visitor *visit, void *context);

/* The buffer behind a sink, which can be read back. NULL for a callback, and for no sink. */
uint8_t *pqm_sink_buffer(const pqm_sink *sink);

/* Where to build the bytes for `offset`: in place for a buffer, and otherwise in `scratch`. */
uint8_t *pqm_sink_place(const pqm_sink *sink, size_t offset, uint8_t *scratch);

/* For an output that must not be discarded. */
static inline pqm_status pqm_sink_require(const pqm_sink *sink)
{
    return sink != NULL && sink->write != NULL ? PQM_OK : PQM_ERR_SINK;
}

/* A NULL sink discards the bytes. Those built in place are not copied. */
PQM_MUST_CHECK pqm_status pqm_sink_write(const pqm_sink *sink, size_t offset, const uint8_t *bytes,
                                         size_t length);

/* After a failure: zeroes the sink if it is a buffer. It may be NULL. */
void pqm_sink_abandon(const pqm_sink *sink, size_t length);

#endif
