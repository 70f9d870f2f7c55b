/* SPDX-License-Identifier: Apache-2.0 */
/* What `pqmote check` does to a call while it runs, and the evidence that it collects. */
#include "state.h"

#include <string.h>

#define PAINT 0xc5
#define HANDLER_STACK_BYTES 256
#define FOLDED_TRACE_BYTES 4096

static uint32_t next_random(inspection *inspect)
{
    inspect->random = inspect->random * 1664525U + 1013904223U;
    return inspect->random >> 8;
}

static uint32_t canary(size_t index)
{
    return 0xca4a2100U + 0x11U * (uint32_t)index;
}

static void fill_below(sim *chip, uint32_t sp, uint32_t depth, uint8_t value)
{
    const uint32_t room = sp - chip->job.stack_limit, length = depth < room ? depth : room;
    uint8_t *bytes = sim_bytes(chip, sp - length, length);

    if (bytes != NULL)
        memset(bytes, value, length);
}

void inspect_entry(sim *chip, uint32_t sp)
{
    inspection *inspect = &chip->run.inspect;

    inspect->random = chip->job.interrupt_seed;
    for (size_t i = 0; core_saved[i].name != NULL; i++) {
        inspect->saved[i] = core_read(chip->cpu, core_saved[i].id);
        core_write(chip->cpu, core_saved[i].id, canary(i));
    }
    for (size_t i = 0; core_live()[i].name != NULL; i++)
        inspect->live[i] = core_read(chip->cpu, core_live()[i].id);
    fill_below(chip, sp, UINT32_MAX, PAINT);
    sim_copy_ram(chip, &chip->report.ram_before);
}

void inspect_return(sim *chip, uint32_t sp)
{
    sim_report *report = &chip->report;

    for (size_t i = 0; core_saved[i].name != NULL; i++) {
        const uint32_t found = core_read(chip->cpu, core_saved[i].id);

        /* Writing the canary again cuts it to the register's width. */
        core_write(chip->cpu, core_saved[i].id, canary(i));
        if (found != core_read(chip->cpu, core_saved[i].id) && report->clobbered == NULL)
            report->clobbered = core_saved[i].name;
        core_write(chip->cpu, core_saved[i].id, chip->run.inspect.saved[i]);
    }
    for (size_t i = 0; core_live()[i].name != NULL; i++)
        if (core_read(chip->cpu, core_live()[i].id) != chip->run.inspect.live[i])
            report->clobbered = core_live()[i].name;
    if (sp != report->entry_sp) {
        report->clobbered = "the stack pointer";
        sim_finish(chip);
    }
    for (size_t i = 0; core_scratch[i].name != NULL; i++) {
        const uint32_t value = core_read(chip->cpu, core_scratch[i].id);

        sim_append(&report->scratch, &value, sizeof value);
        sim_append(&report->scratch_names, core_scratch[i].name, strlen(core_scratch[i].name));
        sim_append(&report->scratch_names, ",", 1);
    }
    reach_return(chip);
    sim_copy_ram(chip, &report->ram_after);
    core_device_state(chip->cpu, &report->device_state);
}

/* Records the marked bytes, after replacing them with forced ones or another run's, if any. */
SIM_SELDOM static void declassify(sim *chip)
{
    const uint32_t length = core_argument(chip->cpu, 1);
    uint8_t *bytes = sim_bytes(chip, core_argument(chip->cpu, 0), length);
    sim_buffer *log = &chip->report.declassified;

    if (bytes == NULL) {
        sim_crash(chip, "pqm_declassify was given bytes outside memory");
        return;
    }
    if (length == 1 && chip->run.inspect.forced_used < chip->job.forced_length)
        *bytes = chip->job.forced[chip->run.inspect.forced_used++];
    if (log->length + length <= chip->job.replay_length)
        memcpy(bytes, chip->job.replay + log->length, length);
    sim_append(log, bytes, length);
}

static void follow_callbacks(sim *chip, uint32_t pc)
{
    inspection *inspect = &chip->run.inspect;

    if (pc == inspect->callback_return) {
        inspect->callback_return = 0;
        for (size_t i = 0; core_scratch[i].name != NULL; i++)
            core_write(chip->cpu, core_scratch[i].id, ~canary(i));
    }
    if (sim_is_callback(chip, pc))
        inspect->callback_return = sim_landmark(chip, core_return_address(chip->cpu));
}

/* A handler restores the registers, but what lay below the stack pointer is lost. */
static void maybe_interrupt(sim *chip, uint32_t sp)
{
    inspection *inspect = &chip->run.inspect;

    if (chip->job.interrupt_gap == 0)
        return;
    if (inspect->until_interrupt > 0) {
        inspect->until_interrupt--;
        return;
    }
    if (!core_interrupt(chip->cpu, next_random(inspect)))
        return;
    inspect->until_interrupt = next_random(inspect) % chip->job.interrupt_gap;
    fill_below(chip, sp, HANDLER_STACK_BYTES, (uint8_t)(next_random(inspect) >> 8));
}

/* Each round is a bijection of the digest, so only several differences together could cancel. */
SIM_SELDOM static void fold(sim_buffer *trace)
{
    uint64_t digest = 0, step = 0;

    for (size_t at = 0; at < trace->length; at += sizeof step) {
        memcpy(&step, trace->bytes + at, sizeof step);
        digest = (digest ^ step) * UINT64_C(0x9e3779b97f4a7c15);
        digest ^= digest >> 32;
    }
    trace->length = 0;
    sim_append(trace, &digest, sizeof digest);
}

static void trace_step(sim *chip, uint32_t pc)
{
    const uint32_t step[2] = {pc, 0};

    if (chip->report.trace.length >= FOLDED_TRACE_BYTES && chip->job.fold_trace)
        fold(&chip->report.trace);
    sim_append(&chip->report.trace, step, sizeof step);
}

void inspect_routine_step(sim *chip, uint32_t pc, uint32_t sp)
{
    trace_step(chip, pc);
    maybe_interrupt(chip, sp);
}

void inspect_step(sim *chip, uint32_t pc, uint32_t sp)
{
    trace_step(chip, pc);
    if (pc == chip->job.declassify)
        declassify(chip);
    follow_callbacks(chip, pc);
    if (chip->run.inspect.callback_return == 0)
        reach_step(chip, pc, sp);
    maybe_interrupt(chip, sp);
}

void sim_access(sim *chip, uint32_t address)
{
    const sim_buffer *trace = &chip->report.trace;
    uint32_t earlier = 0;

    if (trace->length == 0 || chip->report.returned)
        return;

    uint8_t *slot = trace->bytes + trace->length - sizeof address;

    memcpy(&earlier, slot, sizeof earlier);
    if (earlier == 0)
        memcpy(slot, &address, sizeof address);
    else
        sim_device_step(chip, address);
}

void sim_device_step(sim *chip, uint32_t what)
{
    const uint32_t step[2] = {chip->report.pc, what};

    if (chip->report.trace.length > 0 && !chip->report.returned)
        sim_append(&chip->report.trace, step, sizeof step);
}
