/* SPDX-License-Identifier: Apache-2.0 */
/* The Cortex-M0 with the one-cycle multiplier, from Arm's Technical Reference Manual. */
#include "../timing.h"

#include <unicorn/unicorn.h>

const int timing_unicorn_model = UC_CPU_ARM_CORTEX_M0;
const bool timing_unaligned_access = false;

/* The 32-bit instructions are BL, the barriers, MRS and MSR. */
unsigned timing_issue(pipeline *p, const thumb *t, uint32_t pc, uint32_t address)
{
    (void)pc;
    (void)address;
    p->last = *t;
    if (t->size == 4)
        return 4;
    if (t->kind == THUMB_MULTIPLE)
        return 1U + t->count;
    return t->kind == THUMB_LOAD || t->kind == THUMB_STORE ? 2 : 1;
}

unsigned timing_branch(pipeline *p)
{
    if (p->last.size == 4)
        return 0;
    return p->last.kind == THUMB_MULTIPLE ? 3 : 2;
}
