/* SPDX-License-Identifier: Apache-2.0 */
/* OTBN on the RV32 system's bus, with the registers of OpenTitan's Earl Grey. */
#include "../rv32/device.h"

#include "faults.h"
#include "machine.h"

#include <stdlib.h>
#include <string.h>

#ifndef OTBN_ISA
#define OTBN_ISA OTBN_EARLGREY
#endif

/* What each command takes besides its instructions: the start-up and the closing wipe wait on the
 * entropy system, which is not modelled. This figure is our assumption. */
#define OVERHEAD_CYCLES 300

#define HOST_DMEM_WORDS 768U
#define RECOVERABLE_ERRORS 0xffffU

enum {
    INTR_STATE = 0x00,
    INTR_ENABLE = 0x04,
    INTR_TEST = 0x08,
    ALERT_TEST = 0x0c,
    CMD = 0x10,
    CTRL = 0x14,
    STATUS = 0x18,
    ERR_BITS = 0x1c,
    FATAL_ALERT_CAUSE = 0x20,
    INSN_CNT = 0x24,
    LOAD_CHECKSUM = 0x28,
    IMEM = 0x4000,
    DMEM = 0x8000
};

enum {
    EXECUTE = 0xd8,
    SEC_WIPE_DMEM = 0xc3,
    SEC_WIPE_IMEM = 0x1e
};

enum {
    IDLE = 0,
    BUSY_EXECUTE = 1,
    BUSY_SEC_WIPE_DMEM = 2,
    BUSY_SEC_WIPE_IMEM = 3,
    BUSY_SEC_WIPE_INT = 4,
    LOCKED = 0xff
};

typedef struct {
    otbn_machine core;
    uint32_t status, errors, fatal_cause, retired, checksum;
    bool done, interrupts, errors_are_fatal;
    uint32_t stall;   /* Cycles left of an instruction, or of a command's overhead. */
    uint32_t starved; /* Cycles left until the entropy that a run starts with. */
    unsigned runs, fault;
} block;

struct device {
    sim *chip;
    block now, saved;
};

const uint32_t device_base = 0x41130000, device_size = 0x10000;

/* ---- Commands ------------------------------------------------------------------------------- */

static bool has_fault(const block *b, unsigned kind)
{
    return b->fault % OTBN_FAULT_KINDS == kind && b->fault / OTBN_FAULT_KINDS + 1 == b->runs;
}

static void wipe_dmem(otbn_machine *m)
{
    memset(m->dmem, 0, sizeof m->dmem);
    memset(m->written, 0, sizeof m->written);
}

static void wipe_imem(otbn_machine *m)
{
    memset(m->imem, 0, sizeof m->imem);
    memset(m->decoded, 0, sizeof m->decoded);
}

static void finish(block *b, uint32_t errors)
{
    if (errors != 0 && b->errors_are_fatal)
        errors |= OTBN_FATAL_SOFTWARE;
    b->core.running = false;
    otbn_scramble(&b->core, b->runs);
    b->errors = errors;
    b->fatal_cause |= errors >> 16;
    b->done = true;
    b->status = errors > RECOVERABLE_ERRORS ? LOCKED : IDLE;
    if (b->status == LOCKED) {
        wipe_dmem(&b->core);
        wipe_imem(&b->core);
        b->retired = 0;
    }
}

static void command(block *b, uint32_t code)
{
    if (code != EXECUTE && code != SEC_WIPE_DMEM && code != SEC_WIPE_IMEM)
        return;
    b->stall = code == EXECUTE ? 0 : OVERHEAD_CYCLES;
    if (code == EXECUTE) { /* A wipe leaves INSN_CNT and ERR_BITS: otbn_controller.sv, otbn.sv. */
        b->retired = b->core.errors = 0;
        b->status = BUSY_EXECUTE;
        b->runs++;
        b->starved = has_fault(b, OTBN_FAULT_NO_ENTROPY) ? OTBN_FAULT_ENTROPY_CYCLES : 0;
        otbn_start(&b->core);
    } else if (code == SEC_WIPE_DMEM) {
        b->status = BUSY_SEC_WIPE_DMEM;
        wipe_dmem(&b->core);
    } else {
        b->status = BUSY_SEC_WIPE_IMEM;
        wipe_imem(&b->core);
    }
}

static void step(device *unit)
{
    block *b = &unit->now;
    otbn_machine *m = &b->core;

    sim_device_step(unit->chip, device_base + IMEM + m->pc);
    otbn_step(m);
    if (m->last.loaded || m->last.stored)
        sim_device_step(unit->chip, device_base + DMEM + m->last.address);
    if (m->retired == OTBN_FAULT_INSTRUCTION && has_fault(b, OTBN_FAULT_ERROR))
        m->errors = OTBN_ILLEGAL_INSN;
    if (m->retired == OTBN_FAULT_INSTRUCTION && has_fault(b, OTBN_FAULT_LOCK))
        m->errors = OTBN_DMEM_INTEGRITY;
    m->running = m->running && m->errors == 0;
    b->retired = (uint32_t)m->retired;
    b->stall = m->last.cycles + (m->running ? 0 : OVERHEAD_CYCLES);
}

/* One cycle of a command. Returns whether it was an instruction's. */
static bool advance(device *unit)
{
    block *b = &unit->now;

    if (has_fault(b, OTBN_FAULT_HANG))
        return false;
    if (b->starved > 0) {
        b->starved--;
        return false;
    }
    if (b->stall == 0)
        step(unit);

    const bool working = b->core.running || b->stall > OVERHEAD_CYCLES;

    if (--b->stall > 0 || b->core.running) {
        if (!working && b->status == BUSY_EXECUTE)
            b->status = BUSY_SEC_WIPE_INT;
    } else if (b->status == BUSY_SEC_WIPE_DMEM || b->status == BUSY_SEC_WIPE_IMEM) {
        b->done = true;
        b->status = IDLE;
    } else {
        finish(b, b->core.errors);
    }
    return working;
}

/* ---- The bus -------------------------------------------------------------------------------- */

/* CRC-32 of the 48 bits {is IMEM, index, word}. */
static uint32_t checksum_after(uint32_t checksum, bool is_imem, uint32_t index, uint32_t word)
{
    uint64_t bits = ((uint64_t)is_imem << 47 | (uint64_t)index << 32 | word) ^ ~checksum;

    for (unsigned i = 0; i < 48; i++)
        bits = bits >> 1 ^ (bits & 1 ? 0xedb88320 : 0);
    return ~(uint32_t)bits;
}

static void access_memory(block *b, const device_request *request, device_response *response)
{
    const bool is_imem = request->offset < DMEM;
    const uint32_t index = (request->offset - (is_imem ? IMEM : DMEM)) / 4;
    otbn_machine *m = &b->core;

    if (index >= (is_imem ? OTBN_IMEM_WORDS : HOST_DMEM_WORDS) ||
        (request->write && request->strobes != 0xf)) {
        response->error = true;
    } else if (b->status != IDLE) {
        if (b->status != LOCKED)
            finish(b, OTBN_ILLEGAL_BUS_ACCESS);
    } else if (request->write) {
        const uint32_t word =
            request->data ^ (is_imem && b->fault == OTBN_FAULT_BAD_LOAD && !index);

        (is_imem ? otbn_write_imem : otbn_write_dmem)(m, index, word);
        b->checksum = checksum_after(b->checksum, is_imem, index, word);
    } else {
        /* otbn.sv does not ask whether an access is a write. The bus gives a read's data as 0. */
        b->checksum = checksum_after(b->checksum, is_imem, index, 0);
        response->data = is_imem ? m->imem[index] : m->dmem[index];
        response->error = is_imem ? m->decoded[index].op == 0 : !m->written[index];
    }
}

static void write_register(block *b, uint32_t offset, uint32_t value)
{
    const bool at_rest = b->status == IDLE || b->status == LOCKED;

    if (offset == INTR_STATE && (value & 1))
        b->done = false;
    else if (offset == INTR_TEST && (value & 1))
        b->done = true;
    else if (offset == INTR_ENABLE)
        b->interrupts = value & 1;
    else if (offset == CMD && b->status == IDLE)
        command(b, value & 0xff);
    else if (offset == CTRL && b->status == IDLE)
        b->errors_are_fatal = value & 1;
    else if (offset == ERR_BITS && at_rest)
        b->errors = 0;
    else if (offset == INSN_CNT && at_rest)
        b->retired = 0;
    else if (offset == LOAD_CHECKSUM)
        b->checksum = value;
}

static uint32_t read_register(const block *b, uint32_t offset)
{
    const uint32_t values[LOAD_CHECKSUM / 4 + 1] = {
        [INTR_STATE / 4] = b->done,       [INTR_ENABLE / 4] = b->interrupts,
        [CTRL / 4] = b->errors_are_fatal, [STATUS / 4] = b->status,
        [ERR_BITS / 4] = b->errors,       [FATAL_ALERT_CAUSE / 4] = b->fatal_cause,
        [INSN_CNT / 4] = b->retired,      [LOAD_CHECKSUM / 4] = b->checksum,
    };

    return values[offset / 4];
}

device_response device_clock(device *unit, const device_request *request)
{
    block *b = &unit->now;
    device_response response = {.ready = true, .interrupt = b->done && b->interrupts};

    if (b->status != IDLE && b->status != LOCKED)
        response.busy = advance(unit);
    if (!request->valid || b->fault == OTBN_FAULT_ABSENT)
        return response;
    if (request->offset >= IMEM)
        access_memory(b, request, &response);
    else if (request->offset > LOAD_CHECKSUM)
        response.error = true;
    else if (request->write)
        write_register(b, request->offset, request->data);
    else
        response.data = read_register(b, request->offset);
    return response;
}

/* ---- The simulator's side ------------------------------------------------------------------- */

device *device_create(sim *chip)
{
    device *unit = calloc(1, sizeof *unit);

    if (unit != NULL)
        unit->chip = chip;
    return unit;
}

void device_destroy(device *unit)
{
    free(unit);
}

/* The wipe that follows a reset is taken to be over before the host starts. */
void device_reset(device *unit)
{
    memset(&unit->now, 0, sizeof unit->now);
    unit->now.core.isa = OTBN_ISA;
    otbn_scramble(&unit->now.core, 0);
}

void device_save(device *unit)
{
    unit->saved = unit->now;
}

void device_restore(device *unit)
{
    unit->now = unit->saved;
    unit->now.fault = 0;
}

void device_secrets(device *unit, sim_buffer *state)
{
    const block *b = &unit->now;

    sim_append(state, b->core.dmem, sizeof b->core.dmem);
    sim_append(state, &b->core.registers, sizeof b->core.registers);
    sim_append(state, &b->checksum, sizeof b->checksum);
    sim_append(state, &b->retired, sizeof b->retired);
}

void device_inject(device *unit, unsigned fault)
{
    unit->now.fault = fault;
}
