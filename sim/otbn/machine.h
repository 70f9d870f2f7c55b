/* SPDX-License-Identifier: Apache-2.0 */
/* OTBN's core, an instruction at a time. The tool reads this header too. */
#ifndef OTBN_MACHINE_H
#define OTBN_MACHINE_H

#include <stdbool.h>
#include <stdint.h>

enum {
    OTBN_IMEM_WORDS = 2048,
    OTBN_DMEM_WORDS = 1024,
    OTBN_STACK_DEPTH = 8
};

typedef enum {
    OTBN_EARLGREY,
    OTBN_URQUHART_STAJANO
} otbn_isa;

/* ERR_BITS. */
enum {
    OTBN_BAD_DATA_ADDR = 0x1,
    OTBN_BAD_INSN_ADDR = 0x2,
    OTBN_CALL_STACK = 0x4,
    OTBN_ILLEGAL_INSN = 0x8,
    OTBN_LOOP = 0x10,
    OTBN_KEY_INVALID = 0x20,
    OTBN_IMEM_INTEGRITY = 0x10000, /* The word at pc was never loaded. */
    OTBN_DMEM_INTEGRITY = 0x20000,
    OTBN_ILLEGAL_BUS_ACCESS = 0x200000,
    OTBN_FATAL_SOFTWARE = 0x800000
};

typedef struct {
    uint64_t quarter[4]; /* The lowest first. */
} otbn_wide;

/* A decoded word. Operands that it does not have are 0. */
typedef struct {
    uint8_t op; /* 0 where IMEM holds nothing. */
    uint8_t cycles;
    uint8_t d, a, b; /* Registers. */
    uint8_t group, right, i, j, upper, zero, step_a, step_b;
    uint16_t count;
    int32_t number;
} otbn_instruction;

typedef struct {
    uint32_t first, last, passes;
} otbn_loop;

/* All that the end of a run wipes. */
typedef struct {
    otbn_wide w[32], acc, mod;
    uint32_t x[32], calls[OTBN_STACK_DEPTH];
    uint32_t flags;
} otbn_registers;

/* What an instruction changes, held back until it is known not to fault. */
typedef struct {
    uint32_t errors, cycles, next_pc;
    bool pops, finishes, writes_x, writes_w, writes_acc, writes_mod;
    uint8_t x, w, flags;
    uint8_t loaded, stored; /* Words, from `address`. A store takes `value`, or else `wide`. */
    uint32_t address, value;
    otbn_wide wide, special; /* `special` is for ACC or MOD. */
    otbn_loop loop;          /* To push, unless it has no passes. */
} otbn_effect;

typedef struct {
    otbn_isa isa;
    uint32_t imem[OTBN_IMEM_WORDS], dmem[OTBN_DMEM_WORDS];
    otbn_instruction decoded[OTBN_IMEM_WORDS];
    bool written[OTBN_DMEM_WORDS];

    otbn_registers registers;
    otbn_loop loops[OTBN_STACK_DEPTH];
    uint32_t call_depth, loop_depth, pc;
    uint64_t random; /* The generator behind RND and URND. */

    bool running;
    uint32_t errors;
    uint64_t cycles, retired;
    otbn_effect last;
} otbn_machine;

/* A machine starts as zeros, with its `isa` set. These take the index of a word. */
void otbn_write_imem(otbn_machine *m, uint32_t index, uint32_t word);
void otbn_write_dmem(otbn_machine *m, uint32_t index, uint32_t word);

/* Fills the registers with values that depend on `seed` alone, as a secure wipe leaves them. */
void otbn_scramble(otbn_machine *m, uint64_t seed);

/* Begins a run at address 0. */
void otbn_start(otbn_machine *m);

/* Executes one instruction of a running machine. Where it stops, pc stays at that instruction. */
void otbn_step(otbn_machine *m);

/* Steps until it stops or has taken `limit` cycles, and counts the executions and the cycles of
 * each word of IMEM. */
void otbn_run(otbn_machine *m, uint64_t limit, uint64_t *executions, uint64_t *cycles);

#endif
