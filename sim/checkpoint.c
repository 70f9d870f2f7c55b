/* SPDX-License-Identifier: Apache-2.0 */
/* Saving a call at one of its callbacks, and taking it up again from there. */
#include "state.h"

#include <string.h>

SIM_SELDOM void checkpoint_take(sim *chip)
{
    checkpoint *saved = &chip->saved;

    saved->memories.length = saved->store.length = 0;
    sim_append(&saved->store, chip->report.store.bytes, chip->report.store.length);
    sim_copy_ram(chip, &saved->memories);
    saved->run = chip->run;
    saved->entry_sp = chip->report.entry_sp;
    saved->lowest_sp = chip->report.lowest_sp;
    core_save(chip->cpu);
}

void checkpoint_restore(sim *chip)
{
    const checkpoint *saved = &chip->saved;
    const uint8_t *next = saved->memories.bytes;

    for (size_t i = 0; i < chip->memory_count; i++) {
        if (chip->memories[i].writable) {
            memcpy(chip->contents[i], next, chip->memories[i].size);
            next += chip->memories[i].size;
        }
    }
    sim_load(chip, chip->job.patch_address, (const uint8_t *)&chip->job.patch_value,
             sizeof chip->job.patch_value);
    sim_append(&chip->report.store, saved->store.bytes, saved->store.length);
    chip->run = saved->run;
    chip->run.routine_until = 0;
    chip->report.entered = 1;
    chip->report.entry_sp = saved->entry_sp;
    chip->report.lowest_sp = saved->lowest_sp;
}
