/* SPDX-License-Identifier: Apache-2.0 */
/* Working out what an instruction does, with no change to the machine but its random generator. */
#ifndef OTBN_EXECUTE_H
#define OTBN_EXECUTE_H

#include "instructions.h"

#include <stddef.h>

void otbn_execute_base(otbn_machine *m, const otbn_instruction *in, otbn_effect *e);
void otbn_execute_wide(otbn_machine *m, const otbn_instruction *in, otbn_effect *e);

/* SplitMix64. */
static inline uint64_t next_random(uint64_t *state)
{
    uint64_t z = *state += UINT64_C(0x9e3779b97f4a7c15);

    z = (z ^ z >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    z = (z ^ z >> 27) * UINT64_C(0x94d049bb133111eb);
    return z ^ z >> 31;
}

static inline otbn_wide random_wide(uint64_t *state)
{
    otbn_wide value;

    for (unsigned i = 0; i < 4; i++)
        value.quarter[i] = next_random(state);
    return value;
}

static inline uint32_t lane(const otbn_wide *value, unsigned index)
{
    return (uint32_t)(value->quarter[index / 2] >> index % 2 * 32);
}

static inline void set_lane(otbn_wide *value, unsigned index, uint32_t word)
{
    value->quarter[index / 2] ^= (uint64_t)(lane(value, index) ^ word) << index % 2 * 32;
}

static inline bool underflows(const otbn_machine *m, unsigned index)
{
    return index == 1 && m->call_depth == 0;
}

/* x1 is the top of the call stack. */
static inline uint32_t read_x(const otbn_machine *m, otbn_effect *e, unsigned index)
{
    if (index != 1)
        return index == 0 ? 0 : m->registers.x[index];
    if (underflows(m, index)) {
        e->errors |= OTBN_CALL_STACK;
        return 0;
    }
    e->pops = true;
    return m->registers.calls[m->call_depth - 1];
}

static inline void write_x(otbn_effect *e, uint8_t index, uint32_t value)
{
    e->writes_x = index != 0;
    e->x = index;
    e->value = value;
}

static inline void check_address(otbn_effect *e, uint32_t address, uint32_t words)
{
    e->address = address;
    if (address % (4 * words) != 0 || address >= 4 * OTBN_DMEM_WORDS)
        e->errors |= OTBN_BAD_DATA_ADDR;
}

/* From an address that passed that check. Returns NULL if a word was never written. */
static inline const uint32_t *load(const otbn_machine *m, otbn_effect *e, uint8_t words)
{
    e->loaded = words;
    for (unsigned i = 0; i < words; i++)
        if (!m->written[e->address / 4 + i])
            e->errors |= OTBN_DMEM_INTEGRITY;
    return e->errors != 0 ? NULL : &m->dmem[e->address / 4];
}

#endif
