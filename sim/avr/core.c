/* SPDX-License-Identifier: Apache-2.0 */
/* The AVR adapter. simavr executes and counts cycles, an instruction at a time.
 *
 * Addresses are those of avr-gcc's ELF files: flash from 0, data from 0x800000, and EEPROM from
 * 0x810000. simavr keeps RAM in one array with the registers, so the bytes that an instruction
 * touches are copied in before it and out after it.
 *
 * simavr has no XMEGA core. With XMEGA defined, that family's code runs on an ATmega's, with the
 * ATmega's cycles and peripherals, under the XMEGA's rule for writing the stack pointer. */
#include "../core.h"
#include "../../firmware/avr/port.h"
#include "access.h"

#include <simavr/avr_eeprom.h>
#include <simavr/sim_core.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#define DATA_SPACE 0x800000U
#define EEPROM_SPACE 0x810000U
#define IO_BYTES 0x200U /* The registers and the I/O of any ATmega lie within these. */

#define OUT_MASK 0xfe0f
#define OUT_SPL 0xbe0d
#define OUT_SPH 0xbe0e
#define JUMP_TO_SELF 0xcfff

#ifndef XMEGA
#define XMEGA 0
#endif

enum {
    INTERRUPT_FLAG = 32,
    OTHER_FLAGS
};

/* clang-format off */
const core_register core_saved[] = {
    {"r2", 2}, {"r3", 3}, {"r4", 4}, {"r5", 5}, {"r6", 6}, {"r7", 7}, {"r28", 28}, {"r29", 29},
    {NULL, 0},
};
const core_register core_scratch[] = {
    {"r0", 0}, {"r18", 18}, {"r19", 19}, {"r20", 20}, {"r21", 21}, {"r22", 22}, {"r23", 23},
    {"r26", 26}, {"r27", 27}, {"r30", 30}, {"r31", 31}, {"SREG", OTHER_FLAGS}, {NULL, 0},
};
static const core_register live[] = {
    {"r8", 8}, {"r9", 9}, {"r10", 10}, {"r11", 11}, {"r12", 12}, {"r13", 13}, {"r14", 14},
    {"r15", 15}, {"r16", 16}, {"r17", 17}, {"r1", 1}, {"the interrupt flag", INTERRUPT_FLAG},
    {NULL, 0},
};
/* clang-format on */

typedef struct {
    uint8_t registers[IO_BYTES], flags[8];
    uint32_t pc;
    uint64_t cycle;
} snapshot;

struct core {
    sim *chip;
    avr_t *avr;
    uint8_t *ram;
    uint32_t ram_start;
    bool port_ended;
    bool half_written; /* SP is written in two halves, and means nothing between them. */
    snapshot saved;
};

uint32_t core_read(core *cpu, int id)
{
    uint32_t flags = 0;

    if (id != OTHER_FLAGS)
        return id == INTERRUPT_FLAG ? cpu->avr->sreg[S_I] : cpu->avr->data[id];
    for (unsigned bit = 0; bit < S_I; bit++)
        flags |= (uint32_t)(cpu->avr->sreg[bit] != 0) << bit;
    return flags;
}

void core_write(core *cpu, int id, uint32_t value)
{
    if (id == INTERRUPT_FLAG)
        cpu->avr->sreg[S_I] = value & 1;
    else if (id == OTHER_FLAGS)
        for (unsigned bit = 0; bit < S_I; bit++)
            cpu->avr->sreg[bit] = value >> bit & 1;
    else
        cpu->avr->data[id] = (uint8_t)value;
}

/* The first is a pointer to data. */
uint32_t core_argument(core *cpu, unsigned index)
{
    return register_pair(cpu->avr, 24 - 2 * index) + (index == 0 ? DATA_SPACE : 0);
}

/* The last byte pushed. SP itself points below it. */
static uint32_t stack_pointer(const core *cpu)
{
    return DATA_SPACE + register_pair(cpu->avr, R_SPL) + 1;
}

uint32_t core_return_address(core *cpu)
{
    const uint8_t *pushed = sim_bytes(cpu->chip, stack_pointer(cpu), RETURN_BYTES);
    uint32_t words = 0;

    if (pushed == NULL)
        return UINT32_MAX;
    for (size_t i = 0; i < RETURN_BYTES; i++)
        words = words << 8 | pushed[i];
    return words << 1;
}

uint32_t core_call_bytes(void)
{
    return RETURN_BYTES;
}

const core_register *core_live(void)
{
    return live;
}

int core_interrupt(core *cpu, uint32_t random)
{
    (void)random;
    return cpu->avr->sreg[S_I] && !cpu->half_written;
}

/* ---- Executing ------------------------------------------------------------------------------ */

static void serve_port(core *cpu, uint32_t address)
{
    uint8_t *data = cpu->avr->data;

    if (address == PORT_IN)
        cpu->port_ended |= sim_port_read(cpu->chip, data + PORT_IN, 1) == 0;
    else if (address == PORT_ENDED)
        data[PORT_ENDED] = cpu->port_ended;
}

static void copy_out(core *cpu, uint32_t address, uint32_t length)
{
    for (uint32_t at = address; at < address + length; at++)
        if (at >= cpu->ram_start && at <= cpu->avr->ramend)
            cpu->ram[at - cpu->ram_start] = cpu->avr->data[at];
}

static void run_with_data(core *cpu, uint32_t address, uint32_t length)
{
    avr_t *avr = cpu->avr;

    sim_access(cpu->chip, DATA_SPACE + address);
    if (address + length - 1 > avr->ramend) {
        sim_crash(cpu->chip, "an access to 0x%04x, which is past the end of RAM", address);
        return;
    }
    if (address < cpu->ram_start)
        serve_port(cpu, address);
    else
        for (uint32_t at = address; at < address + length; at++)
            avr->data[at] = cpu->ram[at - cpu->ram_start];
    avr->run(avr);
    if (address == PORT_OUT)
        sim_port_write(cpu->chip, avr->data + PORT_OUT, 1);
    copy_out(cpu, address, length);
}

static void run_one(core *cpu, uint16_t opcode)
{
    avr_t *avr = cpu->avr;
    const access touched = access_of(avr, opcode);
    const uint8_t handlers = avr->interrupts.running_ptr;

    if (touched.space == ACCESS_DATA) {
        run_with_data(cpu, touched.address, touched.length);
    } else if (touched.address > avr->flashend) {
        sim_crash(cpu->chip, "a read from 0x%05x, which is past the end of flash", touched.address);
    } else {
        if (touched.space == ACCESS_FLASH)
            sim_access(cpu->chip, touched.address);
        avr->run(avr);
    }
    if (avr->interrupts.running_ptr > handlers) /* A peripheral's interrupt has pushed the PC. */
        copy_out(cpu, stack_pointer(cpu) - DATA_SPACE, RETURN_BYTES);
}

/* An ATmega's code writes SPH first, with interrupts off. An XMEGA's writes SPL first, which holds
 * them off by itself. */
static void write_half(core *cpu, bool is_high)
{
    if (is_high && !XMEGA && cpu->avr->sreg[S_I])
        sim_crash(cpu->chip, "half of the stack pointer is written with interrupts enabled");
    if (is_high && XMEGA && !cpu->half_written)
        sim_crash(cpu->chip, "the stack pointer's high half is written first");
    cpu->half_written = is_high != XMEGA;
}

/* Most instructions touch only r0 to r31 and the flags but I. Unless a timer or an interrupt is
 * pending, neither we nor simavr's peripherals have anything to do around one. */
static bool needs_only_the_core(const avr_t *avr, uint16_t opcode)
{
    return (opcode < 0x8000 || opcode >= 0xe000) && avr->state == cpu_Running &&
           avr->cycle_timers.timer == NULL && avr->interrupt_state == 0;
}

SIM_EACH_STEP static void execute(core *cpu)
{
    avr_t *avr = cpu->avr;
    uint32_t sp = stack_pointer(cpu);

    cpu->half_written = false;
    while (sim_step(cpu->chip, avr->pc, sp, avr->cycle)) {
        if (avr->pc + 3 > avr->flashend) {
            sim_crash(cpu->chip, "a jump to the end of flash, or past it");
            return;
        }

        const uint16_t opcode = avr->state == cpu_Running ? flash_word(avr, avr->pc) : 0;

        if (needs_only_the_core(avr, opcode)) {
            avr->pc = avr_run_one(avr);
            continue;
        }
        if ((opcode & OUT_MASK) == OUT_SPH || (opcode & OUT_MASK) == OUT_SPL)
            write_half(cpu, (opcode & OUT_MASK) == OUT_SPH);
        if ((opcode == JUMP_TO_SELF && !avr->sreg[S_I]) || avr->state == cpu_Done)
            sim_finish(cpu->chip);
        if (avr->state == cpu_Crashed)
            return;
        run_one(cpu, opcode);
        if (!cpu->half_written)
            sp = stack_pointer(cpu);
    }
}

void core_run(core *cpu, uint32_t entry, uint32_t stack_top)
{
    avr_t *avr = cpu->avr;
    const uint32_t flash_bytes = avr->flashend + 1, eeprom_bytes = avr->e2end + 1;
    avr_eeprom_desc_t eeprom = {sim_bytes(cpu->chip, EEPROM_SPACE, eeprom_bytes), 0, eeprom_bytes};

    memcpy(avr->flash, sim_bytes(cpu->chip, 0, flash_bytes), flash_bytes);
    avr_ioctl(avr, AVR_IOCTL_EEPROM_SET, &eeprom);
    memset(avr->data, 0, IO_BYTES);
    avr->cycle = 0;
    avr_reset(avr);
    avr->data[R_SPL] = (uint8_t)(stack_top - 1);
    avr->data[R_SPH] = (uint8_t)((stack_top - 1) >> 8);
    avr->pc = entry;
    cpu->port_ended = false;
    execute(cpu);
}

void core_save(core *cpu)
{
    memcpy(cpu->saved.registers, cpu->avr->data, sizeof cpu->saved.registers);
    memcpy(cpu->saved.flags, cpu->avr->sreg, sizeof cpu->saved.flags);
    cpu->saved.pc = cpu->avr->pc;
    cpu->saved.cycle = cpu->avr->cycle;
}

void core_resume(core *cpu)
{
    avr_reset(cpu->avr);
    memcpy(cpu->avr->data, cpu->saved.registers, sizeof cpu->saved.registers);
    memcpy(cpu->avr->sreg, cpu->saved.flags, sizeof cpu->saved.flags);
    cpu->avr->pc = cpu->saved.pc;
    cpu->avr->cycle = cpu->saved.cycle;
    cpu->port_ended = false;
    execute(cpu);
}

/* ---- Setting up ----------------------------------------------------------------------------- */

/* simavr only logs an undefined instruction, and would go on. */
static void on_log(avr_t *avr, const int level, const char *format, va_list arguments)
{
    (void)arguments;
    if (avr != NULL && avr->custom.data != NULL && level == LOG_ERROR &&
        strstr(format, "Invalid Opcode") != NULL)
        sim_crash(avr->custom.data, "an undefined instruction");
}

/* simavr would wait in real time. */
static void on_sleep(avr_t *avr, avr_cycle_count_t cycles)
{
    (void)avr;
    (void)cycles;
}

/* The size of RAM tells the smaller chips apart. Any other size is an ATmega1284 with that much. */
static avr_t *make_chip(const sim_memory *flash, const sim_memory *ram)
{
    avr_t *avr = avr_make_mcu_by_name(RETURN_BYTES == 3   ? "atmega2560"
                                      : ram->size == 2048 ? "atmega328p"
                                      : ram->size == 4096 ? "atmega128"
                                                          : "atmega1284");

    if (avr == NULL)
        return NULL;
    avr->flashend = flash->size - 1;
    avr->ramend = (uint16_t)(ram->start - DATA_SPACE + ram->size - 1);
    if (avr_init(avr) == 0)
        return avr;
    free(avr);
    return NULL;
}

core *core_create(sim *chip, const sim_memory *memories, size_t count)
{
    core *cpu = count == 3 ? calloc(1, sizeof *cpu) : NULL;

    if (cpu == NULL)
        return NULL;
    avr_global_logger_set(on_log);
    cpu->avr = make_chip(&memories[0], &memories[1]);
    if (cpu->avr == NULL) {
        free(cpu);
        return NULL;
    }
    cpu->chip = cpu->avr->custom.data = chip;
    cpu->ram_start = memories[1].start - DATA_SPACE;
    cpu->ram = sim_bytes(chip, memories[1].start, memories[1].size);
    cpu->avr->sleep = on_sleep;
    return cpu;
}

void core_destroy(core *cpu)
{
    avr_terminate(cpu->avr);
    free(cpu->avr);
    free(cpu);
}
