/* SPDX-License-Identifier: Apache-2.0 */
/* How deep a call's frames reach, against how deep its stack wipes do. It follows the stack pointer
 * alone, so the answer is the same whatever bytes the frames hold. */
#include "state.h"

static uint32_t lower(uint32_t a, uint32_t b)
{
    return a < b ? a : b;
}

/* Ends the levels below `sp`, and leaves what they reached with the level at `sp`. */
SIM_SELDOM static void move_to(reach *stack, uint32_t sp)
{
    uint32_t lowest = sp;

    while (stack->count > 0 &&
           (stack->levels[stack->count - 1].sp <= sp || stack->count == SIM_MAX_LEVELS))
        lowest = lower(lowest, stack->levels[--stack->count].lowest);
    stack->levels[stack->count].sp = sp;
    stack->levels[stack->count++].lowest = lowest;
}

static void record(sim *chip, sim_wipe wipe)
{
    sim_append(&chip->report.wipes, &wipe, sizeof wipe);
}

/* At a wiper's call of pqm_wipe. A return address that is pushed just below counts as wiped. */
SIM_SELDOM static void cover(sim *chip, uint32_t sp)
{
    reach *stack = &chip->run.inspect.stack;
    const uint32_t start = core_argument(chip->cpu, 0), length = core_argument(chip->cpu, 1);
    const uint32_t bottom = sp + core_call_bytes() == start ? sp : start;
    uint32_t *lowest = &stack->levels[stack->count - 1].lowest;

    record(chip, (sim_wipe){stack->wiper, length, (int32_t)(bottom - *lowest)});
    *lowest = start + length;
    stack->wiper = 0;
    stack->wiped_to = stack->wiped_to == 0 ? bottom : lower(stack->wiped_to, bottom);
}

void reach_step(sim *chip, uint32_t pc, uint32_t sp)
{
    reach *stack = &chip->run.inspect.stack;

    if (stack->wiper_return != 0 && pc != stack->wiper_return) {
        if (pc == chip->job.wipe && stack->wiper != 0)
            cover(chip, sp);
        return;
    }
    stack->wiper_return = 0;
    if (stack->count == 0 || stack->levels[stack->count - 1].sp != sp)
        move_to(stack, sp);
    for (size_t i = 0; i < chip->job.wiper_count; i++) {
        if (pc == chip->job.wipers[i]) {
            stack->wiper = pc;
            stack->wiper_return = sim_landmark(chip, core_return_address(chip->cpu));
            move_to(stack, sp + core_call_bytes());
        }
    }
}

void reach_return(sim *chip)
{
    reach *stack = &chip->run.inspect.stack;

    move_to(stack, UINT32_MAX);
    if (stack->wiped_to != 0)
        record(chip, (sim_wipe){0, 0, (int32_t)(stack->wiped_to - stack->levels[0].lowest)});
}
