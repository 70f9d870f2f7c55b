/* SPDX-License-Identifier: Apache-2.0 */
/* A core with the pins of the RTL system, for tests that need the steps of a call and not its
 * time. Its cycles are no chip's, but depend on what theirs do: the instructions, their addresses,
 * and which branches are taken. */
#include "../system.h"
#include "instruction.h"

#include <stdlib.h>

/* What the inputs of the next edge bring. */
typedef enum {
    INSTRUCTION,
    SECOND_HALF,
    DATA,
    NOTHING
} awaited;

typedef struct {
    uint32_t x[32], pc, first_half;
    awaited awaits;

    /* A load or a store, which takes a request for each word that it touches. */
    instruction transfer;
    uint32_t address;
    bool in_second_word;
    uint64_t data;
} hart;

struct rtl {
    hart now, saved;
};

static void issue(hart *h, rtl_outputs *out)
{
    h->x[0] = 0;
    h->awaits = INSTRUCTION;
    out->pc = out->fetch_addr = h->pc;
    out->sp = h->x[2];
    out->issue = true;
    out->bus_valid = false;
}

static unsigned strobes(const hart *h)
{
    return ((1U << (1U << h->transfer.funct3 % 4)) - 1) << h->address % 4;
}

static void request(hart *h, rtl_outputs *out)
{
    const unsigned word = h->in_second_word;

    h->awaits = DATA;
    out->bus_valid = true;
    out->bus_write = h->transfer.opcode == STORE;
    out->bus_strobes = strobes(h) >> 4 * word & 15;
    out->bus_addr = word ? (h->address | 3) + 1 : h->address;
    out->bus_wdata = (uint32_t)(h->data >> 32 * word);
}

static void complete(hart *h, uint32_t word, rtl_outputs *out)
{
    const instruction *i = &h->transfer;

    if (i->opcode == LOAD)
        h->data |= (uint64_t)word << 32 * h->in_second_word;
    if (!h->in_second_word && strobes(h) > 15) {
        h->in_second_word = true;
        request(h, out);
        return;
    }
    if (i->opcode == LOAD) {
        const unsigned spare = 32 - (8U << i->funct3 % 4);
        const uint32_t top = (uint32_t)(h->data >> 8 * (h->address % 4)) << spare;

        h->x[i->rd] = i->funct3 < 4 ? (uint32_t)((int32_t)top >> spare) : top >> spare;
    }
    issue(h, out);
}

static bool is_taken(uint32_t funct3, uint32_t a, uint32_t b)
{
    return (funct3 < 4 ? a == b : funct3 < 6 ? (int32_t)a < (int32_t)b : a < b) != funct3 % 2;
}

static void execute(hart *h, uint32_t word, rtl_outputs *out)
{
    const instruction i = instruction_decode(word);
    const uint32_t a = h->x[i.rs1], b = h->x[i.rs2], pc = h->pc;

    h->pc += word % 4 == 3 ? 4 : 2;
    if (i.opcode == OP || i.opcode == OP_IMM) {
        out->trap = !instruction_compute(&i, a, b, &h->x[i.rd]);
    } else if ((i.opcode == LOAD || i.opcode == STORE) && i.funct3 % 4 != 3) {
        h->transfer = i;
        h->address = a + i.immediate;
        h->in_second_word = false;
        h->data = i.opcode == STORE ? (uint64_t)b << 8 * (h->address % 4) : 0;
        out->access = true;
        request(h, out);
        return;
    } else if (i.opcode == BRANCH && is_taken(i.funct3, a, b)) {
        h->pc = pc + i.immediate;
        h->awaits = NOTHING;
        return;
    } else if (i.opcode == JAL || i.opcode == JALR) {
        h->x[i.rd] = h->pc;
        h->pc = ((i.opcode == JAL ? pc : a) + i.immediate) & ~1U;
    } else if (i.opcode == LUI || i.opcode == AUIPC) {
        h->x[i.rd] = (i.opcode == AUIPC ? pc : 0) + i.immediate;
    } else {
        out->trap = i.opcode != BRANCH;
    }
    issue(h, out);
}

void rtl_clock(rtl *system, const rtl_inputs *in, rtl_outputs *out)
{
    hart *h = &system->now;
    uint32_t word = in->fetch_data >> 8 * (h->pc % 4);

    out->issue = out->access = false;
    if (h->awaits == NOTHING) {
        issue(h, out);
    } else if (h->awaits == DATA) {
        if (in->bus_ready)
            complete(h, in->bus_rdata, out);
    } else if (h->awaits == INSTRUCTION && h->pc % 4 == 2 && word % 4 == 3) {
        h->first_half = word;
        h->awaits = SECOND_HALF;
        out->fetch_addr = h->pc + 2;
    } else {
        if (h->awaits == SECOND_HALF)
            word = h->first_half | in->fetch_data << 16;
        execute(h, word, out);
    }
}

rtl *rtl_create(void)
{
    return calloc(1, sizeof(rtl));
}

void rtl_destroy(rtl *system)
{
    free(system);
}

void rtl_reset(rtl *system, uint32_t boot_address, rtl_outputs *out)
{
    system->now = (hart){.pc = boot_address, .awaits = NOTHING};
    *out = (rtl_outputs){0};
}

void rtl_write(rtl *system, unsigned index, uint32_t value, rtl_outputs *out)
{
    system->now.x[index] = value;
    out->sp = system->now.x[2];
}

uint32_t rtl_read(rtl *system, unsigned index)
{
    return system->now.x[index];
}

void rtl_save(rtl *system)
{
    system->saved = system->now;
}

void rtl_restore(rtl *system)
{
    system->now = system->saved;
}
