/* SPDX-License-Identifier: Apache-2.0 */
/* The base instructions: 32-bit arithmetic, memory, control and the CSRs. */
#include "execute.h"

enum {
    CSR_FG0 = 0x7c0,
    CSR_FG1 = 0x7c1,
    CSR_FLAGS = 0x7c8,
    CSR_MOD0 = 0x7d0,
    CSR_RND_PREFETCH = 0x7d8,
    CSR_RND = 0xfc0,
    CSR_URND = 0xfc1
};

static uint32_t compute(unsigned op, uint32_t a, uint32_t b)
{
    switch (op) {
    case OP_SUB:
        return a - b;
    case OP_SLL:
    case OP_SLLI:
        return a << (b & 31);
    case OP_SRL:
    case OP_SRLI:
        return a >> (b & 31);
    case OP_SRA:
    case OP_SRAI:
        return (uint32_t)((int32_t)a >> (b & 31));
    case OP_AND:
    case OP_ANDI:
        return a & b;
    case OP_OR:
    case OP_ORI:
        return a | b;
    case OP_XOR:
    case OP_XORI:
        return a ^ b;
    default:
        return a + b;
    }
}

/* The CSR becomes (its old value & kept) | bits. Returns the old value. */
static uint32_t exchange_csr(otbn_machine *m, otbn_effect *e, uint32_t csr, uint32_t kept,
                             uint32_t bits)
{
    uint32_t old = 0;

    if (csr == CSR_FG0 || csr == CSR_FG1 || csr == CSR_FLAGS) {
        const uint32_t shift = csr == CSR_FG1 ? 4 : 0, mask = csr == CSR_FLAGS ? 0xff : 0xf;

        old = m->registers.flags >> shift & mask;
        e->flags ^= (uint8_t)(((old ^ ((old & kept) | bits)) & mask) << shift);
    } else if (csr - CSR_MOD0 < 8) {
        old = lane(&m->registers.mod, csr - CSR_MOD0);
        e->special = m->registers.mod;
        set_lane(&e->special, csr - CSR_MOD0, (old & kept) | bits);
        e->writes_mod = lane(&e->special, csr - CSR_MOD0) != old;
    } else if (csr == CSR_RND || csr == CSR_URND) {
        old = (uint32_t)next_random(&m->random);
    } else if (csr != CSR_RND_PREFETCH) {
        e->errors = OTBN_ILLEGAL_INSN; /* It is found before the call stack is read. */
    }
    return old;
}

static void access_csr(otbn_machine *m, const otbn_instruction *in, otbn_effect *e, uint32_t bits)
{
    const uint32_t kept = in->op == OP_CSRRS ? UINT32_MAX : 0;
    const uint32_t old = exchange_csr(m, e, (uint32_t)in->number, kept, bits);

    if (e->errors == 0)
        write_x(e, in->d, old);
}

static void begin_loop(const otbn_machine *m, otbn_effect *e, uint32_t passes, uint32_t length)
{
    e->loop = (otbn_loop){m->pc + 4, m->pc + 4 * length, passes};
    if (passes == 0 || m->loop_depth == OTBN_STACK_DEPTH)
        e->errors |= OTBN_LOOP;
}

/* Operands that an instruction lacks are x0 and 0, so b + number is whichever one it has. */
void otbn_execute_base(otbn_machine *m, const otbn_instruction *in, otbn_effect *e)
{
    const uint32_t a = read_x(m, e, in->a), b = read_x(m, e, in->b), number = (uint32_t)in->number;

    if (in->op == OP_CSRRS || in->op == OP_CSRRW) {
        access_csr(m, in, e, a);
        return;
    }
    if ((in->op == OP_LW || in->op == OP_SW) && !underflows(m, in->a))
        check_address(e, a + number, 1);
    if (e->errors != 0)
        return;
    switch (in->op) {
    case OP_LUI:
        write_x(e, in->d, number << 12);
        break;
    case OP_LW:
        if (load(m, e, 1) != NULL)
            write_x(e, in->d, m->dmem[e->address / 4]);
        break;
    case OP_SW:
        e->stored = 1;
        e->value = b;
        break;
    case OP_BEQ:
    case OP_BNE:
        if ((a == b) == (in->op == OP_BEQ))
            e->next_pc = m->pc + number;
        break;
    case OP_JAL:
    case OP_JALR:
        write_x(e, in->d, m->pc + 4);
        e->next_pc = (in->op == OP_JAL ? m->pc : a) + number;
        break;
    case OP_ECALL:
        e->finishes = true;
        break;
    case OP_LOOP:
    case OP_LOOPI:
        begin_loop(m, e, a + in->count, number);
        break;
    default:
        write_x(e, in->d, compute(in->op, a, b + number));
    }
}
