/* SPDX-License-Identifier: Apache-2.0 */
/* RAM, flash, and the MSP430's multiplier, whose values are the simulator's own. */
#include "memory.h"

#include "../msp430/multiplier.h"
#include "operations.h"

#include <string.h>

/* The multiplier's words that keep marks. The results follow these. */
enum {
    FIRST = 0,
    SECOND = 2,
    RESULTS = 4
};

_Static_assert(sizeof(multiplier) <= sizeof((walk_state *)0)->multiplier, "it must fit");

static unsigned marks_of(unsigned index)
{
    if (index == SUMEXT || index == CTL0)
        return RESULTS + 4;
    if (index >= RES0)
        return RESULTS + index - RES0;
    if (index > OP2 && index < SUMEXT)
        return RESULTS + index - RESLO;

    const unsigned is_high = index >= MPY32L && index % 2 == 1;

    return index == OP2 || index >= OP2L ? SECOND + is_high : FIRST + is_high;
}

/* Every bit of a product takes each mark of anything that went into it. */
static void mark_product(walk_state *state, const multiplier *device)
{
    uint16_t(*marks)[MARK_KINDS] = state->multiplier_marks;

    EACH_MARK
    {
        unsigned any = marks[FIRST][m] | marks[SECOND][m];

        any |= device->first_is_wide ? marks[FIRST + 1][m] : 0U;
        any |= device->second_is_wide ? marks[SECOND + 1][m] : 0U;
        for (unsigned i = 0; i < 4 && (device->mode & ACCUMULATES); i++)
            any |= marks[RESULTS + i][m];
        for (unsigned i = 0; i < MULTIPLIER_RESULTS; i++)
            marks[RESULTS + i][m] = (uint16_t)all_if(any);
    }
}

/* Results are ready at once. The simulator is what refuses one that is read too early. */
static int multiply(walker *w, uint32_t address, unsigned bytes, walk_word *word, int is_load)
{
    if (!w->has_multiplier || address < MULTIPLIER_START || address >= MULTIPLIER_END || bytes > 2)
        return 0;

    const unsigned index = (address - MULTIPLIER_START) / 2;
    uint16_t *marks = w->state.multiplier_marks[marks_of(index)], value = 0;
    const char *fault = NULL;
    multiplier device;

    memcpy(&device, w->state.multiplier, sizeof device);
    memset(device.ready, 0, sizeof device.ready);
    if (is_load) {
        fault = multiplier_read(&device, address, 0, &value);
        word->value = (uint64_t)value >> 8 * (address % 2) & low_bits(8 * bytes);
        EACH_MARK word->marks[m] = all_if(marks[m]) & low_bits(8 * bytes);
        return fault == NULL;
    }
    if (index == OP2H && !device.awaits_high_word) /* The chip ignores it, so it clears nothing. */
        return address % 2 == 0;
    fault = multiplier_write(&device, address, 0, (uint16_t)word->value, bytes == 1);
    memcpy(w->state.multiplier, &device, sizeof device);
    EACH_MARK marks[m] = (uint16_t)(word->marks[m] | (index == CTL0 ? marks[m] : 0));
    if (index == OP2 || index == OP2H)
        mark_product(&w->state, &device);
    return fault == NULL;
}

/* Each plane of RAM has 8 spare bytes at its end, so whole words can be moved. */
static uint64_t get(const uint8_t *from, uint64_t mask)
{
    uint64_t word = 0;

    memcpy(&word, from, sizeof word);
    return word & mask;
}

static void put(uint8_t *to, uint64_t word, uint64_t mask)
{
    word = (word & mask) | get(to, ~mask);
    memcpy(to, &word, sizeof word);
}

static int holds(const walk_span *span, uint32_t address, unsigned bytes)
{
    return (uint64_t)(address - span->start) + bytes <= span->size;
}

static int is_in_an_object(const walker *w, uint32_t address, unsigned bytes)
{
    for (const walk_span *object = w->state.objects; object->size > 0; object++)
        if (holds(object, address, bytes))
            return 1;
    return 0;
}

int walk_load(walker *w, uint32_t address, unsigned bytes, walk_word *word)
{
    const uint64_t offset = address - w->ram_start, mask = low_bits(8 * bytes);

    if (is_in_an_object(w, address, bytes)) {
        word->value = get(w->ram + offset, mask);
        EACH_MARK word->marks[m] = get(w->ram + offset + (size_t)(m + 1) * w->plane, mask);
        return 1;
    }
    for (const walk_span *rom = w->roms; rom < w->roms + w->rom_count; rom++) {
        if (holds(rom, address, bytes)) {
            *word = (walk_word){0};
            memcpy(&word->value, rom->bytes + (address - rom->start), bytes);
            return 1;
        }
    }
    return multiply(w, address, bytes, word, 1);
}

int walk_store(walker *w, uint32_t address, unsigned bytes, const walk_word *word)
{
    const uint64_t offset = address - w->ram_start, mask = low_bits(8 * bytes);

    if (!is_in_an_object(w, address, bytes))
        return multiply(w, address, bytes, (walk_word[]){*word}, 0);
    put(w->ram + offset, word->value, mask);
    EACH_MARK put(w->ram + offset + (size_t)(m + 1) * w->plane, word->marks[m], mask);
    return 1;
}
