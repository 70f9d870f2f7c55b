/* SPDX-License-Identifier: Apache-2.0 */
#include "stream.h"

#define SCAN_BYTES 64

/* An export for another chip lacks the AVR's sources for flash. */
#if defined(__AVR__) && !defined(PQM_OMITS_AVR)
#define IS_OWN_FLASH(source) pqm_avr_is_flash(source)
#else
#define IS_OWN_FLASH(source) 0
#endif

static int fill_from_seed(void *seed, uint8_t *bytes, size_t length)
{
    if (seed == NULL)
        return 1;
    pqm_copy(bytes, seed, length);
    return 0;
}

pqm_rng pqm_seed_rng(const uint8_t *seed)
{
    const pqm_rng rng = {fill_from_seed, (void *)seed};

    return rng;
}

pqm_status pqm_rng_draw(const pqm_rng *rng, uint8_t *bytes, size_t length)
{
    if (rng == NULL || rng->fill == NULL || rng->fill(rng->context, bytes, length) != 0)
        return PQM_ERR_RNG;
    return PQM_OK;
}

static int read_buffer(void *buffer, size_t offset, uint8_t *bytes, size_t length)
{
    pqm_copy(bytes, (const uint8_t *)buffer + offset, length);
    return 0;
}

pqm_source pqm_buffer_source(const uint8_t *buffer)
{
    const pqm_source source = {read_buffer, (void *)buffer};

    return source;
}

pqm_status pqm_source_read(const pqm_source *source, size_t offset, uint8_t *bytes, size_t length)
{
    if (source == NULL || source->read == NULL ||
        source->read(source->context, offset, bytes, length) != 0)
        return PQM_ERR_SOURCE;
    return PQM_OK;
}

static int is_buffer(const pqm_source *source)
{
    return source != NULL && source->read == read_buffer;
}

static int read_steady(void *source, size_t offset, uint8_t *bytes, size_t length)
{
    return pqm_source_read(source, offset, bytes, length) != PQM_OK;
}

pqm_source pqm_steady_source(const pqm_source *source)
{
    const pqm_source steady = {read_steady, (void *)source};

    return steady;
}

int pqm_source_is_steady(const pqm_source *source)
{
    return source != NULL &&
           (source->read == read_buffer || source->read == read_steady || IS_OWN_FLASH(source));
}

const uint8_t *pqm_source_view(const pqm_source *source, size_t offset, uint8_t *scratch,
                               size_t length)
{
    if (is_buffer(source))
        return (const uint8_t *)source->context + offset;
    return pqm_source_read(source, offset, scratch, length) == PQM_OK ? scratch : NULL;
}

PQM_NOINLINE pqm_status pqm_source_scan(const pqm_source *source, size_t offset, size_t length,
                                        pqm_visitor *visit, void *context)
{
    uint8_t scratch[SCAN_BYTES];

    while (length > 0) {
        const size_t piece = is_buffer(source) || length < SCAN_BYTES ? length : SCAN_BYTES;
        const uint8_t *bytes = pqm_source_view(source, offset, scratch, piece);

        if (bytes == NULL)
            return PQM_ERR_SOURCE;
        visit(context, bytes, piece);
        offset += piece;
        length -= piece;
    }
    return PQM_OK;
}

static int write_buffer(void *buffer, size_t offset, const uint8_t *bytes, size_t length)
{
    uint8_t *place = (uint8_t *)buffer + offset;

    if (place != bytes)
        pqm_copy(place, bytes, length);
    return 0;
}

pqm_sink pqm_buffer_sink(uint8_t *buffer)
{
    pqm_sink sink;

    sink.write = write_buffer;
    sink.context = buffer;
    return sink;
}

uint8_t *pqm_sink_buffer(const pqm_sink *sink)
{
    return sink != NULL && sink->write == write_buffer ? sink->context : NULL;
}

uint8_t *pqm_sink_place(const pqm_sink *sink, size_t offset, uint8_t *scratch)
{
    return sink->write == write_buffer ? (uint8_t *)sink->context + offset : scratch;
}

pqm_status pqm_sink_write(const pqm_sink *sink, size_t offset, const uint8_t *bytes, size_t length)
{
    if (sink != NULL &&
        (sink->write == NULL || sink->write(sink->context, offset, bytes, length) != 0))
        return PQM_ERR_SINK;
    return PQM_OK;
}

void pqm_sink_abandon(const pqm_sink *sink, size_t length)
{
    if (sink != NULL && sink->write == write_buffer)
        pqm_wipe(sink->context, length);
}
