/* SPDX-License-Identifier: Apache-2.0 */
/* What an adapter need not provide. */
#include "core.h"

__attribute__((weak)) uint32_t core_call_bytes(void)
{
    return 0;
}

__attribute__((weak)) const core_register *core_live(void)
{
    static const core_register none[] = {{NULL, 0}};

    return none;
}

__attribute__((weak)) int core_interrupt(core *cpu, uint32_t random)
{
    (void)cpu;
    (void)random;
    return 1;
}

__attribute__((weak)) void core_device_state(core *cpu, sim_buffer *state)
{
    (void)cpu;
    (void)state;
}
