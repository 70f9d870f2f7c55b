/* SPDX-License-Identifier: Apache-2.0 */
/* The state that the MSP430X adapter's files share. */
#ifndef CPU_H
#define CPU_H

#include "../core.h"
#include "multiplier.h"

#define ADDRESS_MASK 0xfffffU
#define REGISTERS 16
#define PAGE_BYTES 128U
#define PAGES ((ADDRESS_MASK + 1) / PAGE_BYTES)

enum {
    PC,
    SP,
    SR,
    CG
};

enum {
    FLAG_C = 0x01,
    FLAG_Z = 0x02,
    FLAG_N = 0x04,
    FLAG_GIE = 0x08,
    FLAG_CPUOFF = 0x10,
    FLAG_V = 0x100
};

/* An operand's size, as the mask of its bits. */
typedef enum {
    BYTE = 0xff,
    WORD = 0xffff,
    ADDRESS = ADDRESS_MASK
} width;

typedef struct {
    uint32_t r[REGISTERS];
    uint64_t cycles; /* Of the instructions before this one. */
    multiplier multiplier;
    bool gie_before; /* As the last instruction found it. */
    uint64_t masked_since, longest_masked;
    uint16_t port_address, port_moved;
} machine;

struct core {
    sim *chip;
    machine now, saved;
    uint8_t *readable[PAGES], *writable[PAGES];
};

/* ---- bus.c. `cycle` counts from the start of the instruction, to the end of the access. ------ */

uint16_t bus_fetch(core *cpu);
uint32_t bus_read(core *cpu, uint32_t address, width size, unsigned cycle);
void bus_write(core *cpu, uint32_t address, width size, unsigned cycle, uint32_t value);

/* ---- alu.c. Each sets the flags, and returns the result. ------------------------------------- */

typedef enum {
    MOV = 4,
    ADD,
    ADDC,
    SUBC,
    SUB,
    CMP,
    DADD,
    BIT,
    BIC,
    BIS,
    XOR,
    AND
} binary;

/* The first four are numbered as in an instruction. */
typedef enum {
    RRC,
    SWPB,
    RRA,
    SXT,
    RLA,
    RRU
} unary;

uint32_t alu_binary(uint32_t *status, binary operation, width size, uint32_t from, uint32_t to);
uint32_t alu_unary(uint32_t *status, unary operation, width size, uint32_t value);

/* ---- execute.c ------------------------------------------------------------------------------ */

/* Executes one instruction, and returns its cycles. */
unsigned execute(core *cpu);

#endif
