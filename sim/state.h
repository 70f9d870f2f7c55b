/* SPDX-License-Identifier: Apache-2.0 */
/* The state that the simulator's own files share. */
#ifndef STATE_H
#define STATE_H

#include "core.h"

#define SIM_MAX_MEMORIES 8
#define SIM_MAX_REGISTERS 32
#define SIM_MAX_LEVELS 512
#define SIM_LANDMARKS 8192

/* Each value that the stack pointer has had and not yet risen above, from the highest. */
typedef struct {
    struct {
        uint32_t sp;
        uint32_t lowest; /* The deepest unwiped byte since then, until the next level began. */
    } levels[SIM_MAX_LEVELS];
    size_t count;
    uint32_t wiper, wiper_return; /* Of the wipe that is running, or 0. */
    uint32_t wiped_to;            /* The deepest byte that any wipe has covered, or 0. */
} reach;

typedef struct {
    reach stack;
    size_t forced_used;
    uint32_t saved[SIM_MAX_REGISTERS], live[SIM_MAX_REGISTERS];
    uint32_t callback_return;
    uint32_t random, until_interrupt;
} inspection;

typedef struct {
    uint8_t command[4];
    size_t received, address, left;
} store_transfer;

typedef struct {
    size_t input_used;
    store_transfer transfer;
    uint32_t return_address;
    unsigned recursion;
    uint64_t entry_cycles;
    uint32_t function_start, function_end;
    inspection inspect;

    /* A step is routine, and only goes into any trace, if it is at no landmark, has the last
     * step's stack pointer, and comes before this cycle. Addresses share the table's entries. */
    uint64_t routine_until;
    uint32_t last_sp;
    uint8_t landmarks[SIM_LANDMARKS];
} progress;

typedef struct {
    sim_buffer memories, store;
    progress run;
    uint32_t entry_sp, lowest_sp;
} checkpoint;

struct sim {
    core *cpu;
    sim_memory memories[SIM_MAX_MEMORIES];
    uint8_t *contents[SIM_MAX_MEMORIES];
    size_t memory_count;

    sim_job job;
    progress run;
    sim_report report;
    checkpoint saved;
};

void checkpoint_take(sim *chip);
void checkpoint_restore(sim *chip);

int store_is_selected(const sim *chip);
uint8_t store_read(sim *chip);
void store_write(sim *chip, uint8_t byte);

void sim_copy_ram(sim *chip, sim_buffer *copy);
int sim_is_callback(const sim *chip, uint32_t pc);

/* Every address that a step's `pc` is compared with must go through this, which returns it. */
uint32_t sim_landmark(sim *chip, uint32_t pc);

/* At the watched function's first instruction, before each of its instructions, and after it. */
void inspect_entry(sim *chip, uint32_t sp);
void inspect_step(sim *chip, uint32_t pc, uint32_t sp);
void inspect_routine_step(sim *chip, uint32_t pc, uint32_t sp);
void inspect_return(sim *chip, uint32_t sp);

/* Before each step that is neither routine nor a callback's, and after the last. */
void reach_step(sim *chip, uint32_t pc, uint32_t sp);
void reach_return(sim *chip);

#endif
