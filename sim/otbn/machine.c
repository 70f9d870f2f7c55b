/* SPDX-License-Identifier: Apache-2.0 */
/* Sequencing: the two stacks, faults, and making an instruction's effect real. */
#include "execute.h"

void otbn_write_imem(otbn_machine *m, uint32_t index, uint32_t word)
{
    m->imem[index] = word;
    m->decoded[index] = otbn_decode(word, m->isa);
}

void otbn_write_dmem(otbn_machine *m, uint32_t index, uint32_t word)
{
    m->dmem[index] = word;
    m->written[index] = true;
}

void otbn_scramble(otbn_machine *m, uint64_t seed)
{
    otbn_registers *r = &m->registers;

    for (unsigned i = 0; i < 32; i++) {
        r->w[i] = random_wide(&seed);
        r->x[i] = i < 2 ? 0 : (uint32_t)next_random(&seed);
        r->calls[i % OTBN_STACK_DEPTH] = 0;
    }
    r->acc = random_wide(&seed);
    r->mod = random_wide(&seed);
    r->flags = (uint8_t)next_random(&seed);
}

void otbn_start(otbn_machine *m)
{
    m->call_depth = m->loop_depth = m->pc = m->errors = 0;
    m->cycles = m->retired = 0;
    m->running = true;
}

static bool affects_control(unsigned op)
{
    return op == OP_BEQ || op == OP_BNE || op == OP_JAL || op == OP_JALR || op == OP_LOOP ||
           op == OP_LOOPI;
}

/* The innermost loop, if this instruction completes a pass of it. */
static otbn_loop *ending_loop(otbn_machine *m)
{
    if (m->loop_depth == 0 || m->loops[m->loop_depth - 1].last != m->pc)
        return NULL;
    return &m->loops[m->loop_depth - 1];
}

static void execute(otbn_machine *m, const otbn_instruction *in, otbn_effect *e)
{
    const otbn_loop *loop = ending_loop(m);

    if (in->op == OP_NOTHING)
        e->errors = OTBN_IMEM_INTEGRITY;
    else if (in->op == OP_ILLEGAL)
        e->errors = OTBN_ILLEGAL_INSN;
    else if (in->op < OP_FIRST_WIDE)
        otbn_execute_base(m, in, e);
    else
        otbn_execute_wide(m, in, e);

    if (loop != NULL && loop->passes > 1 && !affects_control(in->op))
        e->next_pc = loop->first;
    if (e->errors == 0 && !e->finishes && (e->next_pc % 4 || e->next_pc >= 4 * OTBN_IMEM_WORDS))
        e->errors |= OTBN_BAD_INSN_ADDR;
    if (loop != NULL && affects_control(in->op))
        e->errors |= OTBN_LOOP;
    if (e->writes_x && e->x == 1 && !e->pops && m->call_depth == OTBN_STACK_DEPTH)
        e->errors |= OTBN_CALL_STACK;

    /* A fault ends the instruction in its first cycle, unless it had begun to load. */
    e->cycles = e->errors == 0 || e->loaded ? in->cycles : 1;
}

static void commit(otbn_machine *m, const otbn_effect *e)
{
    otbn_registers *r = &m->registers;
    otbn_loop *loop = ending_loop(m);

    if (e->pops)
        m->call_depth--;
    if (e->writes_x)
        *(e->x == 1 ? &r->calls[m->call_depth++] : &r->x[e->x]) = e->value;
    if (e->writes_w)
        r->w[e->w] = e->wide;
    if (e->writes_acc)
        r->acc = e->special;
    if (e->writes_mod)
        r->mod = e->special;
    r->flags = e->flags;
    for (unsigned i = 0; i < e->stored; i++)
        otbn_write_dmem(m, e->address / 4 + i, e->stored == 1 ? e->value : lane(&e->wide, i));
    if (loop != NULL && --loop->passes == 0)
        m->loop_depth--;
    if (e->loop.passes != 0)
        m->loops[m->loop_depth++] = e->loop;
    m->retired++;
}

void otbn_step(otbn_machine *m)
{
    otbn_effect *e = &m->last;

    *e = (otbn_effect){.next_pc = m->pc + 4, .flags = (uint8_t)m->registers.flags};
    execute(m, &m->decoded[m->pc / 4], e);
    if (e->errors == 0)
        commit(m, e);
    m->cycles += e->cycles;
    m->errors = e->errors;
    m->running = e->errors == 0 && !e->finishes;
    if (m->running)
        m->pc = e->next_pc;
}

void otbn_run(otbn_machine *m, uint64_t limit, uint64_t *executions, uint64_t *cycles)
{
    while (m->running && m->cycles < limit) {
        const uint32_t index = m->pc / 4;

        otbn_step(m);
        executions[index]++;
        cycles[index] += m->last.cycles;
    }
}
