/* SPDX-License-Identifier: Apache-2.0 */
/* The one firmware for every chip: it calls library functions as the tool asks.
 *
 * The tool lays a call's buffers out in an arena, with whatever alignment and guard bytes it wants,
 * and gets the whole arena back. It has sized the image for the call, so nothing is checked here.
 * Numbers are 32 bits, low byte first.
 *
 *   request:  function; which callback is to fail (from 1); the address of a source's byte, and
 *             which reading of it is to differ (from 1); arena bytes; the arena; arguments; for
 *             each its kind, start, length or value, and the start and length of its secret
 *   answer:   the result, callbacks made, the kind that failed, how they were misused, how often
 *             that byte was read; the arena
 *
 * With DRIVER_STORE, what the callbacks move lies outside the chip, as sim/store.c describes.
 */
#include "driver.h"

#include "board.h"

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

#define ARENA ((uint8_t *)driver_arena)

/* The checker allows a call to change this and the arguments, and nothing else of the driver's.
 * Unless it is volatile, clang splits it into symbols that the checker cannot find. */
static volatile struct {
    size_t calls;
    uint8_t failed_kind, misuse, readings;
} driver_callbacks;

static size_t changing_address;
static uint8_t changed_reading;

/* The checker changes this when it resumes a call. */
static volatile uint32_t driver_failing_call;

#ifdef DRIVER_STORE

static void select_bytes(size_t address, size_t length)
{
    const uint8_t command[4] = {(uint8_t)address, (uint8_t)(address >> 8), (uint8_t)length,
                                (uint8_t)(length >> 8)};

    board_write(command, sizeof command);
}

static void fetch(size_t address, uint8_t *bytes, size_t length)
{
    select_bytes(address, length);
    (void)board_read(bytes, length);
}

static void store(size_t address, const uint8_t *bytes, size_t length)
{
    select_bytes(address, length);
    board_write(bytes, length);
}

#else

static void fetch(size_t address, uint8_t *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++)
        bytes[i] = ARENA[address + i];
}

static void store(size_t address, const uint8_t *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++)
        ARENA[address + i] = bytes[i];
}

#endif

static int admit(driver_argument *s, size_t offset, size_t length)
{
    if (driver_callbacks.failed_kind != 0)
        driver_callbacks.misuse = AFTER_FAILURE;
    if (offset > s->length || length > s->length - offset) {
        driver_callbacks.misuse = OUT_OF_BOUNDS;
        return 0;
    }
    s->used = offset + length;
    if (++driver_callbacks.calls == driver_failing_call)
        driver_callbacks.failed_kind = s->kind;
    return 1;
}

/* A call that is to fail still moves its bytes first, as a real one might. */
static int driver_read(void *context, size_t offset, uint8_t *bytes, size_t length)
{
    driver_argument *s = context;

    if (!admit(s, offset, length))
        return -1;
    fetch(s->start + offset, bytes, length);

    const size_t index = changing_address - (s->start + offset);

    if (index < length && ++driver_callbacks.readings == changed_reading)
        bytes[index] ^= 1;
    return -driver_callbacks.failed_kind;
}

static int driver_fill(void *context, uint8_t *bytes, size_t length)
{
    driver_argument *s = context;
    const size_t offset = s->used;

    if (!admit(s, offset, length))
        return -1;
    fetch(s->start + offset, bytes, length);
    return -driver_callbacks.failed_kind;
}

static int driver_write(void *context, size_t offset, const uint8_t *bytes, size_t length)
{
    driver_argument *s = context;

    if (s->kind == SINK && offset != s->used)
        driver_callbacks.misuse = OUT_OF_ORDER;
    if (!admit(s, offset, length))
        return -1;
    store(s->start + offset, bytes, length);
    return -driver_callbacks.failed_kind;
}

/* UINT32_MAX at the end of the input. */
static uint32_t read_number(void)
{
    uint8_t b[4];

    if (!board_read(b, sizeof b))
        return UINT32_MAX;
    return b[0] | (uint32_t)b[1] << 8 | (uint32_t)b[2] << 16 | (uint32_t)b[3] << 24;
}

static size_t read_size(void)
{
    return (size_t)read_number();
}

static void write_number(uint32_t number)
{
    const uint8_t bytes[4] = {(uint8_t)number, (uint8_t)(number >> 8), (uint8_t)(number >> 16),
                              (uint8_t)(number >> 24)};

    board_write(bytes, sizeof bytes);
}

static void read_argument(driver_argument *a)
{
    a->kind = (uint8_t)read_size();
    a->start = read_size();
    a->as.number = read_number();
    a->length = a->kind == NUMBER ? 0 : (size_t)a->as.number;
    a->used = 0;
    a->pointer = &a->as;
    if (a->kind == RNG)
        a->as.rng = (pqm_rng){driver_fill, a};
    else if (a->kind == SOURCE)
        a->as.source = (pqm_source){driver_read, a};
    else if (a->kind >= SINK)
        a->as.sink = (pqm_sink){driver_write, a};
    else
        a->pointer = a->kind == BUFFER ? ARENA + a->start : NULL;

    const size_t secret_start = read_size(), secret_length = read_size();

    board_mark(ARENA + a->start, a->length, BOARD_PUBLIC);
    board_mark(ARENA + a->start + secret_start, secret_length, BOARD_SECRET);
}

int main(void)
{
    for (size_t function = read_size(); function != SIZE_MAX; function = read_size()) {
        driver_failing_call = read_number();
        changing_address = read_size();
        changed_reading = (uint8_t)read_size();
        driver_callbacks.readings = 0;
        driver_callbacks.calls = driver_callbacks.failed_kind = driver_callbacks.misuse = 0;

        const size_t used = read_size();

        if (!board_read(ARENA, used))
            return 1;
        board_mark(ARENA, used, BOARD_FORBIDDEN);
        for (size_t i = 0, count = read_size(); i < count; i++)
            read_argument(&driver_arguments[i]);

        write_number(driver_call(function));
        board_mark(ARENA, used, BOARD_PUBLIC);
        write_number((uint32_t)driver_callbacks.calls);
        write_number(driver_callbacks.failed_kind);
        write_number(driver_callbacks.misuse);
        write_number(driver_callbacks.readings);
        board_write(ARENA, used);
    }
    return 0;
}
