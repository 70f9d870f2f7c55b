/* SPDX-License-Identifier: Apache-2.0 */
/* The MSP430X adapter: a CPUX core and its multiplier, with no wait states. */
#include "cpu.h"

#include <stdlib.h>

/* The interrupt enable, as if it were a register of its own. */
#define GIE REGISTERS

const core_register core_saved[] = {
    {"r4", 4}, {"r5", 5}, {"r6", 6}, {"r7", 7}, {"r8", 8}, {"r9", 9}, {"r10", 10}, {NULL, 0},
};
const core_register core_scratch[] = {{"r11", 11}, {"r13", 13}, {"r14", 14},
                                      {"r15", 15}, {"SR", SR},  {NULL, 0}};

const core_register *core_live(void)
{
    static const core_register live[] = {{"the interrupt enable", GIE}, {NULL, 0}};

    return live;
}

uint32_t core_call_bytes(void)
{
    return 2;
}

uint32_t core_read(core *cpu, int id)
{
    return id == GIE ? cpu->now.r[SR] & FLAG_GIE : cpu->now.r[id];
}

/* The small memory model keeps 16 bits of a register. */
void core_write(core *cpu, int id, uint32_t value)
{
    const uint32_t flags = FLAG_C | FLAG_Z | FLAG_N | FLAG_V;

    if (id == SR)
        cpu->now.r[SR] = (cpu->now.r[SR] & ~flags) | (value & flags);
    else if (id != GIE)
        cpu->now.r[id] = value & WORD;
}

uint32_t core_argument(core *cpu, unsigned index)
{
    return cpu->now.r[12 + index];
}

uint32_t core_return_address(core *cpu)
{
    const uint8_t *top = sim_bytes(cpu->chip, cpu->now.r[SP], 2);

    return top == NULL ? 0 : top[0] | (uint32_t)top[1] << 8;
}

/* The pipeline lets an interrupt in for one instruction after DINT. The handler multiplies, and
 * saves nothing of the multiplier, as compiled code does. */
int core_interrupt(core *cpu, uint32_t random)
{
    if (!(cpu->now.r[SR] & FLAG_GIE) && !cpu->now.gie_before)
        return 0;
    multiplier_scramble(&cpu->now.multiplier, random);
    return 1;
}

void core_device_state(core *cpu, sim_buffer *state)
{
    const multiplier *m = &cpu->now.multiplier;

    sim_append(state, &m->first, sizeof m->first);
    sim_append(state, &m->second, sizeof m->second);
    sim_append(state, m->results, sizeof m->results);
}

core *core_create(sim *chip, const sim_memory *memories, size_t count)
{
    core *cpu = calloc(1, sizeof *cpu);

    if (cpu == NULL)
        return NULL;
    cpu->chip = chip;
    for (uint32_t page = 0; page < PAGES; page++) {
        cpu->readable[page] = sim_bytes(chip, page * PAGE_BYTES, PAGE_BYTES);
        for (const sim_memory *memory = memories; memory < memories + count; memory++)
            if (memory->writable && page * PAGE_BYTES - memory->start < memory->size)
                cpu->writable[page] = cpu->readable[page];
    }
    return cpu;
}

void core_destroy(core *cpu)
{
    free(cpu);
}

/* An interrupt is sure to get in only after a whole instruction with GIE set. */
static void time_masking(machine *now)
{
    if (!now->gie_before || !(now->r[SR] & FLAG_GIE))
        return;
    if (now->masked_since != 0 && now->cycles - now->masked_since > now->longest_masked)
        now->longest_masked = now->cycles - now->masked_since;
    now->masked_since = now->cycles;
}

SIM_EACH_STEP static void run(core *cpu)
{
    machine *now = &cpu->now;

    while (sim_step(cpu->chip, now->r[PC], now->r[SP], now->cycles)) {
        now->gie_before = now->r[SR] & FLAG_GIE;
        now->cycles += execute(cpu);
        time_masking(now);
        if (now->r[SR] & FLAG_CPUOFF)
            sim_finish(cpu->chip); /* Nothing would wake it. */
    }
}

void core_run(core *cpu, uint32_t entry, uint32_t stack_top)
{
    cpu->now = (machine){.r = {[PC] = entry & (ADDRESS_MASK - 1), [SP] = stack_top}};
    run(cpu);
}

void core_save(core *cpu)
{
    cpu->saved = cpu->now;
}

void core_resume(core *cpu)
{
    cpu->now = cpu->saved;
    run(cpu);
}
