/* The one firmware for every chip: it calls library functions as the tool asks.
 *
 * The tool lays a call's buffers out in an arena, with whatever alignment and guard bytes it wants,
 * and gets the whole arena back. Numbers are 32 bits, low byte first.
 *
 *   request:  function, which callback is to fail (from 1), arguments, arena bytes;
 *             for each argument its kind, offset and length, and the start and length of its
 *             secret part; the arena
 *   answer:   the result, callbacks made, the kind that failed, how they were misused; the arena
 */
#include "driver.h"

#include "board.h"
#include <pqmote/common.h>

enum {
    NUMBER,
    BUFFER,
    RNG,
    SOURCE,
    SINK,
    SINK_IN_ANY_ORDER
};

enum {
    OUT_OF_BOUNDS = 1,
    OUT_OF_ORDER,
    AFTER_FAILURE
};

typedef struct {
    uint8_t *bytes;
    size_t length, used;
    size_t secret_start, secret_length;
    uint32_t kind;
    union {
        pqm_rng rng;
        pqm_source source;
        pqm_sink sink;
    } as;
} stream;

/* The checker allows a call to change this, and nothing else of the driver's. */
static struct {
    stream streams[DRIVER_MAX_ARGUMENTS];
    uint32_t calls, failed_kind, misuse;
} driver_callbacks;

/* The checker changes this when it resumes a call. */
static volatile uint32_t driver_failing_call;

/* A call that is to fail still moves its bytes first, as a real one might. */
static int transfer(stream *s, size_t offset, size_t length, uint8_t *to, const uint8_t *from)
{
    if (driver_callbacks.failed_kind != 0)
        driver_callbacks.misuse = AFTER_FAILURE;
    if (offset > s->length || length > s->length - offset) {
        driver_callbacks.misuse = OUT_OF_BOUNDS;
        return -1;
    }
    for (size_t i = 0; i < length; i++)
        to[i] = from[i];
    s->used = offset + length;
    if (++driver_callbacks.calls != driver_failing_call)
        return 0;
    driver_callbacks.failed_kind = s->kind;
    return -1;
}

static int driver_read(void *context, size_t offset, uint8_t *bytes, size_t length)
{
    stream *s = context;

    return transfer(s, offset, length, bytes, s->bytes + offset);
}

static int driver_fill(void *context, uint8_t *bytes, size_t length)
{
    stream *s = context;

    return transfer(s, s->used, length, bytes, s->bytes + s->used);
}

static int driver_write(void *context, size_t offset, const uint8_t *bytes, size_t length)
{
    stream *s = context;

    if (s->kind == SINK && offset != s->used)
        driver_callbacks.misuse = OUT_OF_ORDER;
    return transfer(s, offset, length, s->bytes + offset, bytes);
}

static int read_numbers(uint32_t *numbers, size_t count)
{
    uint8_t b[4];

    for (size_t i = 0; i < count; i++) {
        if (!board_read(b, sizeof b))
            return 0;
        numbers[i] = b[0] | (uint32_t)b[1] << 8 | (uint32_t)b[2] << 16 | (uint32_t)b[3] << 24;
    }
    return 1;
}

static void write_number(uint32_t number)
{
    const uint8_t bytes[4] = {(uint8_t)number, (uint8_t)(number >> 8), (uint8_t)(number >> 16),
                              (uint8_t)(number >> 24)};

    board_write(bytes, sizeof bytes);
}

static int read_argument(driver_argument *argument, stream *s)
{
    uint32_t field[5];

    if (!read_numbers(field, 5))
        return 0;
    s->kind = field[0];
    s->bytes = (uint8_t *)driver_arena + field[1];
    s->length = s->kind == NUMBER ? 0 : (size_t)field[2];
    s->secret_start = (size_t)field[3];
    s->secret_length = (size_t)field[4];
    s->used = 0;
    argument->length = (size_t)field[2];
    argument->pointer = &s->as;
    if (s->kind == RNG)
        s->as.rng = (pqm_rng){driver_fill, s};
    else if (s->kind == SOURCE)
        s->as.source = (pqm_source){driver_read, s};
    else if (s->kind >= SINK)
        s->as.sink = (pqm_sink){driver_write, s};
    else
        argument->pointer = s->kind == BUFFER ? s->bytes : NULL;
    return 1;
}

static int serve(void)
{
    uint8_t *arena = (uint8_t *)driver_arena;
    stream *streams = driver_callbacks.streams;
    driver_argument arguments[DRIVER_MAX_ARGUMENTS];
    uint32_t header[4];

    if (!read_numbers(header, 4) || header[2] > DRIVER_MAX_ARGUMENTS ||
        header[3] > driver_arena_bytes)
        return 0;

    const size_t count = (size_t)header[2], used = (size_t)header[3];

    for (size_t i = 0; i < count; i++)
        if (!read_argument(&arguments[i], &streams[i]))
            return 0;
    if (!board_read(arena, used))
        return 0;
    driver_failing_call = header[1];
    driver_callbacks.calls = driver_callbacks.failed_kind = driver_callbacks.misuse = 0;

    board_mark(arena, used, BOARD_FORBIDDEN);
    for (const stream *s = streams; s < streams + count; s++) {
        board_mark(s->bytes, s->length, BOARD_PUBLIC);
        board_mark(s->bytes + s->secret_start, s->secret_length, BOARD_SECRET);
    }
    write_number(driver_call(header[0], arguments));
    board_mark(arena, used, BOARD_PUBLIC);

    write_number(driver_callbacks.calls);
    write_number(driver_callbacks.failed_kind);
    write_number(driver_callbacks.misuse);
    board_write(arena, used);
    return 1;
}

int main(void)
{
    while (serve())
        continue;
    return 0;
}
