/* SPDX-License-Identifier: Apache-2.0 */
/* The RV32 adapter. It has no timing rules of its own: it clocks a core's RTL, and reports each
 * instruction in the cycle in which it moves into the stage that executes it. */
#include "bus.h"

#include <stdlib.h>
#include <string.h>

/* The entry point returns to this address, if it does return. */
#define HALT 0x1ffff000U

/* Cycles with no instruction, after which none is taken ever to come. */
#define LONGEST_SLEEP 20000000U
#define LONGEST_WAIT 1000000U

enum {
    RA = 1,
    SP = 2,
    A0 = 10
};

const core_register core_saved[] = {
    {"s0", 8},  {"s1", 9},  {"s2", 18}, {"s3", 19},  {"s4", 20},  {"s5", 21}, {"s6", 22},
    {"s7", 23}, {"s8", 24}, {"s9", 25}, {"s10", 26}, {"s11", 27}, {NULL, 0},
};
const core_register core_scratch[] = {
    {"t0", 5},  {"t1", 6},  {"t2", 7},  {"a1", 11}, {"a2", 12}, {"a3", 13}, {"a4", 14}, {"a5", 15},
    {"a6", 16}, {"a7", 17}, {"t3", 28}, {"t4", 29}, {"t5", 30}, {"t6", 31}, {NULL, 0},
};

const core_register *core_live(void)
{
    static const core_register live[] = {{"gp", 3}, {"tp", 4}, {NULL, 0}};

    return live;
}

/* All the state that lies outside the RTL and the memories. */
typedef struct {
    bus wires;
    rtl_inputs in;
    rtl_outputs out;
    uint64_t cycles, last_issue;
} cycle;

struct core {
    sim *chip;
    rtl *system;
    sim_memory *memories;
    uint32_t stack_top;
    cycle now, saved;
};

core *core_create(sim *chip, const sim_memory *memories, size_t count)
{
    core *cpu = calloc(1, sizeof *cpu);

    if (cpu == NULL)
        return NULL;
    cpu->chip = chip;
    cpu->system = rtl_create();
    cpu->memories = calloc(count, sizeof *memories);
    cpu->now.wires = (bus){chip, cpu->memories, count, device_create(chip), 0};
    if (cpu->memories == NULL || cpu->now.wires.unit == NULL) {
        core_destroy(cpu);
        return NULL;
    }
    memcpy(cpu->memories, memories, count * sizeof *memories);
    return cpu;
}

void core_destroy(core *cpu)
{
    if (cpu->now.wires.unit != NULL)
        device_destroy(cpu->now.wires.unit);
    rtl_destroy(cpu->system);
    free(cpu->memories);
    free(cpu);
}

/* These two are exact at the target of a jump, where no load is still on its way. */
uint32_t core_read(core *cpu, int id)
{
    return rtl_read(cpu->system, (unsigned)id);
}

void core_write(core *cpu, int id, uint32_t value)
{
    rtl_write(cpu->system, (unsigned)id, value, &cpu->now.out);
}

uint32_t core_argument(core *cpu, unsigned index)
{
    return core_read(cpu, A0 + (int)index);
}

uint32_t core_return_address(core *cpu)
{
    return core_read(cpu, RA);
}

void core_device_state(core *cpu, sim_buffer *state)
{
    device_secrets(cpu->now.wires.unit, state);
}

/* Reports the instruction that issues in this cycle, if one does. Returns false to stop. */
static bool report(core *cpu)
{
    cycle *now = &cpu->now;
    const uint32_t pc = now->out.pc;

    if (now->out.trap) {
        sim_crash(cpu->chip, "a trap, a breakpoint or an undefined instruction");
        return false;
    }
    if (!now->out.issue) {
        const uint64_t idle = now->cycles - now->last_issue;

        if (idle < (now->out.sleep ? LONGEST_SLEEP : LONGEST_WAIT))
            return true;
        sim_crash(cpu->chip, now->out.sleep ? "the core sleeps, and nothing wakes it"
                                            : "the device hangs the bus");
        return false;
    }
    now->last_issue = now->cycles;
    if (pc != HALT && sim_bytes(cpu->chip, pc, 2) == NULL)
        sim_crash(cpu->chip, "a jump to 0x%08x, which the simulated memory does not allow", pc);

    /* Start-up code often clears every register first. That is no overflow. */
    const uint32_t sp = now->out.sp != 0 ? now->out.sp : cpu->stack_top;
    const bool go_on = sim_step(cpu->chip, pc, sp, now->cycles);

    if (pc == HALT)
        sim_finish(cpu->chip);
    return go_on && pc != HALT;
}

/* The bus goes first in each cycle, since it serves the instruction before the one that issues. */
SIM_EACH_STEP static void execute(core *cpu)
{
    cycle *now = &cpu->now;
    const int fault = sim_device_fault(cpu->chip);

    if (fault != 0)
        device_inject(now->wires.unit, (unsigned)fault);
    while (report(cpu)) {
        if (!now->out.sleep || now->in.irq)
            rtl_clock(cpu->system, &now->in, &now->out);
        now->cycles++;
        if (now->out.access)
            sim_access(cpu->chip, now->out.bus_addr);
        bus_clock(&now->wires, &now->out, &now->in);
    }
}

void core_run(core *cpu, uint32_t entry, uint32_t stack_top)
{
    cycle *now = &cpu->now;

    *now = (cycle){.wires = now->wires};
    now->wires.port_address = 0;
    cpu->stack_top = stack_top;
    device_reset(now->wires.unit);
    rtl_reset(cpu->system, entry, &now->out);
    core_write(cpu, SP, stack_top);
    core_write(cpu, RA, HALT);
    execute(cpu);
}

void core_save(core *cpu)
{
    cpu->saved = cpu->now;
    rtl_save(cpu->system);
    device_save(cpu->now.wires.unit);
}

void core_resume(core *cpu)
{
    cpu->now = cpu->saved;
    rtl_restore(cpu->system);
    device_restore(cpu->now.wires.unit);
    execute(cpu);
}
