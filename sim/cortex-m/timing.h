/* SPDX-License-Identifier: Apache-2.0 */
/* What sets one Cortex-M apart: a folder beside this file implements it for each.
 * docs/cortex-m.md gives the rules, which are for zero wait states, and their limits. */
#ifndef TIMING_H
#define TIMING_H

#include "thumb.h"

extern const int timing_unicorn_model;

/* Whether one register can be loaded or stored at an unaligned address. Several never can. */
extern const bool timing_unaligned_access;

/* What the last instruction left behind. All zeros at reset. */
typedef struct {
    thumb last;
    bool branched;
    unsigned straddling; /* 32-bit instructions in a row at 2 mod 4. */
} pipeline;

/* The cycles of an instruction at `pc` that accesses `address`, if it does not branch. */
unsigned timing_issue(pipeline *p, const thumb *t, uint32_t pc, uint32_t address);

/* The further cycles of that instruction, once it is known to have branched. */
unsigned timing_branch(pipeline *p);

#endif
