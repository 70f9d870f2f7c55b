/* SPDX-License-Identifier: Apache-2.0 */
/* Following one path, and stopping wherever a secret could show. */
#include "memory.h"
#include "operations.h"

#include <string.h>

#define BIT(mark) (1U << (mark))
#define HIDDEN (BIT(MARK_SECRET) | BIT(MARK_UNKNOWN))

void walk_compute(const walk_op *op, walk_word *words)
{
    compute(op, words);
}

static unsigned marks_in(const walk_word *word)
{
    unsigned kinds = 0;

    EACH_MARK kinds |= (unsigned)(word->marks[m] != 0) << m;
    return kinds;
}

static walk_stop stop(walker *w, walk_stop why, uint32_t address, uint32_t found)
{
    w->address = address;
    w->found = found;
    return why;
}

static walk_stop divide(walker *w, const walk_op *op)
{
    const walk_word a = w->words[op->a], b = w->words[op->b];
    const int has_sign = op->code == OP_INT_SDIV || op->code == OP_INT_SREM;
    const __int128 x = has_sign ? (__int128)with_sign(a.value, op->bits) : (__int128)a.value;
    const __int128 y = has_sign ? (__int128)with_sign(b.value, op->bits) : (__int128)b.value;
    const unsigned marks = marks_in(&a) | marks_in(&b);
    walk_word *out = &w->words[op->out];

    if (marks & HIDDEN)
        return stop(w, STOP_TIME, op->address, marks);
    if (y == 0)
        return stop(w, STOP_INSTRUCTION, op->address, 0);
    *out = (walk_word){0};
    out->value = (uint64_t)(op->code == OP_INT_DIV || op->code == OP_INT_SDIV ? x / y : x % y);
    out->value &= low_bits(op->bits);
    out->marks[MARK_PUBLIC] = all_if(marks) & low_bits(op->bits);
    return STOP_NONE;
}

static walk_stop access(walker *w, const walk_op *op)
{
    const unsigned marks = marks_in(&w->words[op->a]), bytes = op->bits / 8U;
    const uint32_t address = (uint32_t)w->words[op->a].value + op->c;
    const unsigned alignment = bytes < w->alignment ? bytes : w->alignment;
    walk_word *out = &w->words[op->out];

    if (marks & HIDDEN)
        return stop(w, STOP_ADDRESS, op->address, marks);
    if ((address & (alignment - 1) && !op->may_be_unaligned) ||
        !(op->code == OP_LOAD ? walk_load(w, address, bytes, out)
                              : walk_store(w, address, bytes, &w->words[op->b])))
        return stop(w, STOP_MEMORY, op->address, address);
    if (marks && op->code == OP_LOAD)
        out->marks[MARK_PUBLIC] = low_bits(op->bits);
    return STOP_NONE;
}

static walk_stop execute(walker *w, const walk_block *block)
{
    for (const walk_op *op = block->ops; op < block->ops + block->count; op++) {
        walk_stop why = STOP_NONE;

        if (op->code < OP_INT_DIV)
            compute(op, w->words);
        else if (op->code == OP_LOAD || op->code == OP_STORE)
            why = access(w, op);
        else if (op->code == OP_UNKNOWN)
            why = stop(w, STOP_INSTRUCTION, op->address, 0);
        else if (op->code != OP_TIMED)
            why = divide(w, op);
        else if (marks_in(&w->words[op->a]) & HIDDEN)
            why = stop(w, STOP_TIME, op->address, marks_in(&w->words[op->a]));
        if (why != STOP_NONE)
            return why;
    }
    return STOP_NONE;
}

/* Takes both ways through one instruction. What they leave different has the condition's marks.
 * A way that public values did not choose leaves no secret's mark, or `ite` could never clear one.
 * The tool has lifted them, and has seen that they only compute and do not loop. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static void merge(walker *w, const walk_block *block, walk_word condition)
{
    const unsigned way = condition.value != 0;
    walk_word before[WALK_CELLS], other[WALK_CELLS];
    const size_t bytes = w->cell_count * sizeof *before;

    memcpy(before, w->words, bytes);
    for (unsigned side = 0; side < 2; side++) {
        for (uint32_t at = block->next[side ? way : !way]; at != block->rejoins;) {
            const walk_block *inner = &w->blocks[at];

            (void)execute(w, inner);
            at = inner->end == END_GO ? inner->next[0] : inner->rejoins;
            if (inner->end != END_GO)
                merge(w, inner, w->words[inner->choice]);
        }
        if (side == 0) {
            memcpy(other, w->words, bytes);
            memcpy(w->words, before, bytes);
        }
    }
    for (size_t i = 0; i < w->cell_count; i++) {
        walk_word *cell = &w->words[i];

        EACH_MARK if (condition.marks[m] != 0) cell->marks[m] |=
            other[i].marks[m] | (other[i].value ^ cell->value);
    }
}

/* A call whose stack pointer is no higher than this one's has returned. */
static walk_stop note_call(walker *w, const walk_block *block)
{
    const uint32_t sp =
        (uint32_t)(w->words[w->sp[0]].value | w->words[w->sp[1]].value << w->sp_shift);
    walk_state *state = &w->state;

    while (state->depth > 0 && state->calls[state->depth - 1].sp <= sp)
        state->depth--;
    if (sp < w->stack_start || sp > w->stack_top || state->depth == WALK_CALLS)
        return stop(w, STOP_STACK, block->address, sp);
    state->calls[state->depth].sp = sp;
    state->calls[state->depth++].block = state->block;
    return STOP_NONE;
}

static walk_stop jump(walker *w, const walk_block *block)
{
    const walk_word *target = &w->words[block->choice];
    const size_t slot = target->value % WALK_JUMPS;

    if (marks_in(target))
        return stop(w, STOP_TARGET, block->address, marks_in(target));
    if (w->jumps[slot].address != target->value || w->jumps[slot].block == 0)
        return stop(w, STOP_JUMP, block->address, (uint32_t)target->value);
    w->state.block = w->jumps[slot].block;
    return STOP_NONE;
}

void walk_follow(walker *w)
{
    const walk_block *block = &w->blocks[w->state.block];
    const unsigned way = w->words[block->choice].value != 0;

    for (unsigned i = 0; i < 2 && way == block->fixing_way; i++)
        w->words[block->fixed[i]].marks[MARK_PUBLIC] = 0;
    w->state.block = block->next[way];
}

static walk_stop branch(walker *w, const walk_block *block)
{
    walk_block *record = &w->blocks[block->next[0]];
    const walk_word condition = w->words[block->choice];
    const unsigned marks = marks_in(&condition), way = condition.value != 0;

    if (marks && block->end == END_MERGE) {
        merge(w, block, condition);
        w->state.block = block->rejoins;
        return STOP_NONE;
    }
    if (marks & HIDDEN)
        return stop(w, block->rejoins ? STOP_CONDITION : STOP_BRANCH, block->address, marks);
    record->taken |= (uint8_t)BIT(way);
    if (marks && record->taken == BIT(way) && !record->reported) {
        record->reported = 1;
        return stop(w, STOP_CHOICE, block->address, way);
    }
    walk_follow(w);
    return STOP_NONE;
}

__attribute__((flatten)) walk_stop walk_run(walker *w)
{
    for (; w->blocks_left > 0; w->blocks_left--) {
        const walk_block *block = &w->blocks[w->state.block];
        walk_stop why = block->end <= END_HOOK ? STOP_BLOCK : execute(w, block);

        if (why == STOP_NONE && block->calls)
            why = note_call(w, block);
        if (why == STOP_NONE && block->end == END_GO)
            w->state.block = block->next[0];
        else if (why == STOP_NONE)
            why = block->end == END_JUMP ? jump(w, block) : branch(w, block);
        if (why != STOP_NONE)
            return why;
    }
    return stop(w, STOP_TOO_LONG, w->blocks[w->state.block].address, 0);
}
