/* SPDX-License-Identifier: Apache-2.0 */
/* Memory, the port, and the measurement of one call, for any core. */
#include "state.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

SIM_SELDOM static void grow(sim_buffer *buffer, size_t capacity)
{
    uint8_t *grown = realloc(buffer->bytes, capacity);

    if (grown == NULL)
        abort();
    buffer->bytes = grown;
    buffer->capacity = capacity;
}

void sim_append(sim_buffer *buffer, const void *bytes, size_t length)
{
    if (buffer->length + length >= buffer->capacity)
        grow(buffer, 2 * (buffer->length + length) + 1);
    memcpy(buffer->bytes + buffer->length, bytes, length);
    buffer->length += length;
}

static void clear_report(sim_report *report)
{
    free(report->output.bytes);
    free(report->store.bytes);
    free(report->hops.bytes);
    free(report->trace.bytes);
    free(report->declassified.bytes);
    free(report->ram_before.bytes);
    free(report->ram_after.bytes);
    free(report->wipes.bytes);
    free(report->scratch.bytes);
    free(report->scratch_names.bytes);
    free(report->device_state.bytes);
    *report = (sim_report){0};
}

sim *sim_create(const sim_memory *memories, size_t count)
{
    sim *chip = count <= SIM_MAX_MEMORIES ? calloc(1, sizeof *chip) : NULL;

    if (chip == NULL)
        return NULL;
    chip->memory_count = count;
    for (size_t i = 0; i < count; i++) {
        chip->memories[i] = memories[i];
        chip->contents[i] = calloc(1, memories[i].size);
        if (chip->contents[i] == NULL)
            abort();
    }
    chip->cpu = core_create(chip, memories, count);
    if (chip->cpu == NULL) {
        sim_destroy(chip);
        return NULL;
    }
    return chip;
}

void sim_destroy(sim *chip)
{
    if (chip->cpu != NULL)
        core_destroy(chip->cpu);
    for (size_t i = 0; i < chip->memory_count; i++)
        free(chip->contents[i]);
    clear_report(&chip->report);
    free(chip->saved.memories.bytes);
    free(chip->saved.store.bytes);
    free(chip);
}

uint8_t *sim_bytes(sim *chip, uint32_t address, size_t length)
{
    for (size_t i = 0; i < chip->memory_count; i++) {
        const sim_memory *memory = &chip->memories[i];
        const uint32_t direct = address - memory->start;
        const uint32_t offset = direct < memory->size ? direct : address - memory->alias;

        if (offset < memory->size && length <= memory->size - offset)
            return chip->contents[i] + offset;
    }
    return NULL;
}

int sim_load(sim *chip, uint32_t address, const uint8_t *bytes, size_t length)
{
    uint8_t *place = sim_bytes(chip, address, length);

    if (place != NULL)
        memcpy(place, bytes, length);
    return place != NULL;
}

void sim_copy_ram(sim *chip, sim_buffer *copy)
{
    for (size_t i = 0; i < chip->memory_count; i++)
        if (chip->memories[i].writable)
            sim_append(copy, chip->contents[i], chip->memories[i].size);
}

uint32_t sim_landmark(sim *chip, uint32_t pc)
{
    chip->run.landmarks[pc / 2 % SIM_LANDMARKS] = 1;
    return pc;
}

int sim_is_callback(const sim *chip, uint32_t pc)
{
    for (size_t i = 0; i < chip->job.callback_count; i++)
        if (pc == chip->job.callbacks[i])
            return 1;
    return 0;
}

size_t sim_port_read(sim *chip, uint8_t *bytes, size_t length)
{
    if (store_is_selected(chip)) {
        for (size_t i = 0; i < length; i++)
            bytes[i] = store_read(chip);
        return length;
    }

    const size_t left = chip->job.input_length - chip->run.input_used;
    const size_t piece = length < left ? length : left;

    memcpy(bytes, chip->job.input + chip->run.input_used, piece);
    chip->run.input_used += piece;
    return piece;
}

void sim_port_write(sim *chip, const uint8_t *bytes, size_t length)
{
    if (!store_is_selected(chip)) {
        sim_append(&chip->report.output, bytes, length);
        return;
    }
    for (size_t i = 0; i < length; i++)
        store_write(chip, bytes[i]);
}

void sim_device_busy(sim *chip, uint32_t cycles)
{
    if (chip->report.entered && !chip->report.returned)
        chip->report.device_cycles += cycles;
}

int sim_device_fault(const sim *chip)
{
    return chip->job.device_fault;
}

unsigned sim_wait_states(const sim *chip)
{
    return chip->job.wait_states;
}

static void stop(sim *chip, sim_outcome outcome)
{
    if (chip->report.outcome == SIM_RUNNING)
        chip->report.outcome = outcome;
    chip->run.routine_until = 0;
}

void sim_finish(sim *chip)
{
    stop(chip, SIM_FINISHED);
}

void sim_crash(sim *chip, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    if (chip->report.outcome == SIM_RUNNING)
        (void)vsnprintf(chip->report.fault, sizeof chip->report.fault, format, arguments);
    va_end(arguments);
    stop(chip, SIM_CRASHED);
}

SIM_SELDOM static void note_hop(sim *chip, uint32_t pc, uint64_t cycles)
{
    const uint64_t hop[2] = {pc, cycles - chip->run.entry_cycles};
    const uint32_t *starts = chip->job.functions;
    size_t below = 0, above = chip->job.function_count;

    while (below < above) {
        const size_t middle = (below + above) / 2;

        if (starts[middle] <= pc)
            below = middle + 1;
        else
            above = middle;
    }
    chip->run.function_start = below > 0 ? starts[below - 1] : 0;
    chip->run.function_end = below < chip->job.function_count ? starts[below] : UINT32_MAX;
    sim_append(&chip->report.hops, hop, sizeof hop);
}

SIM_SELDOM static void enter(sim *chip, uint32_t sp, uint64_t cycles)
{
    chip->report.entered = 1;
    chip->report.entry_sp = sp + core_call_bytes();
    chip->report.lowest_sp = sp;
    chip->run.entry_cycles = cycles;
    chip->run.return_address = sim_landmark(chip, core_return_address(chip->cpu));
    if (chip->job.inspect)
        inspect_entry(chip, sp);
}

SIM_SELDOM static void leave(sim *chip, uint32_t sp, uint64_t cycles)
{
    chip->report.returned = 1;
    chip->report.cycles = cycles - chip->run.entry_cycles;
    if (chip->job.inspect)
        inspect_return(chip, sp);
    if (chip->job.stop_at_return)
        sim_finish(chip);
}

static void watch(sim *chip, uint32_t pc, uint32_t sp, uint64_t cycles)
{
    progress *run = &chip->run;

    if (pc == run->return_address) {
        if (run->recursion == 0) {
            leave(chip, sp, cycles);
            return;
        }
        run->recursion--;
    } else if (pc == chip->job.watched && sp + core_call_bytes() < chip->report.entry_sp &&
               core_return_address(chip->cpu) == run->return_address) {
        run->recursion++;
    }
    if (sp < chip->report.lowest_sp)
        chip->report.lowest_sp = sp;
    if (chip->job.function_count > 0 && (pc < run->function_start || pc >= run->function_end))
        note_hop(chip, pc, cycles);
    if (chip->job.take_checkpoints && sim_is_callback(chip, pc))
        checkpoint_take(chip);
    if (chip->job.inspect)
        inspect_step(chip, pc, sp);
}

/* A large frame takes a 16-bit stack pointer past zero, to where there is no RAM. */
static int has_wrapped(const sim *chip, uint32_t sp)
{
    if (sp <= chip->job.stack_top)
        return 0;
    for (size_t i = 0; i < chip->memory_count; i++)
        if (chip->memories[i].writable && sp - chip->memories[i].start <= chip->memories[i].size)
            return 0;
    return 1;
}

SIM_SELDOM static int full_step(sim *chip, uint32_t pc, uint32_t sp, uint64_t cycles)
{
    sim_report *report = &chip->report;

    chip->run.last_sp = sp;
    chip->run.routine_until = chip->job.function_count > 0 ? 0 : chip->job.cycle_limit;

    /* An overflow is the previous instruction's doing, so `pc` stays there. */
    if (sp < chip->job.stack_limit || has_wrapped(chip, sp))
        stop(chip, SIM_STACK_OVERFLOW);
    if (cycles > chip->job.cycle_limit)
        stop(chip, SIM_OUT_OF_TIME);
    if (report->outcome != SIM_RUNNING)
        return 0;

    report->pc = pc;
    if (!report->entered && pc == chip->job.watched)
        enter(chip, sp, cycles);
    if (report->entered && !report->returned)
        watch(chip, pc, sp, cycles);
    return report->outcome == SIM_RUNNING;
}

int sim_step(sim *chip, uint32_t pc, uint32_t sp, uint64_t cycles)
{
    const progress *run = &chip->run;

    if (run->landmarks[pc / 2 % SIM_LANDMARKS] || sp != run->last_sp ||
        cycles >= run->routine_until)
        return full_step(chip, pc, sp, cycles);
    chip->report.pc = pc;
    if (chip->report.trace.length == 0 || chip->report.returned) /* No call is being inspected. */
        return 1;
    inspect_routine_step(chip, pc, sp);
    return chip->report.outcome == SIM_RUNNING;
}

static void set_landmarks(sim *chip)
{
    const sim_job *job = &chip->job;

    sim_landmark(chip, job->watched);
    sim_landmark(chip, job->declassify);
    sim_landmark(chip, job->wipe);
    for (size_t i = 0; i < job->wiper_count; i++)
        sim_landmark(chip, job->wipers[i]);
    for (size_t i = 0; i < job->callback_count; i++)
        sim_landmark(chip, job->callbacks[i]);
}

const sim_report *sim_run(sim *chip, const sim_job *job)
{
    clear_report(&chip->report);
    chip->job = *job;
    chip->run = (progress){0};
    chip->report.pc = job->entry;
    if (job->resume && chip->saved.memories.length > 0) {
        checkpoint_restore(chip);
        core_resume(chip->cpu);
    } else {
        set_landmarks(chip);
        sim_append(&chip->report.store, job->store, job->store_length);
        core_run(chip->cpu, job->entry, job->stack_top);
    }
    sim_crash(chip, "the core halted");
    return &chip->report;
}
