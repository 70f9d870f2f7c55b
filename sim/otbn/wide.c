/* SPDX-License-Identifier: Apache-2.0 */
/* The instructions on 256-bit registers, those of Urquhart and Stajano included. */
#include "execute.h"

typedef unsigned __int128 uint128;

enum {
    FLAG_C = 1,
    FLAG_M = 2,
    FLAG_L = 4,
    FLAG_Z = 8
};

enum {
    WSR_MOD = 0,
    WSR_RND = 1,
    WSR_URND = 2,
    WSR_ACC = 3,
    WSR_COUNT = 8 /* The others hold the key manager's key, which is never supplied. */
};

static const otbn_wide zero;

/* ---- Arithmetic ----------------------------------------------------------------------------- */

/* The low half of (high:low) >> count, for a count of at most 256. */
static otbn_wide funnel(otbn_wide high, otbn_wide low, unsigned count)
{
    uint64_t all[9] = {0};
    otbn_wide result;

    for (unsigned i = 0; i < 4; i++) {
        all[i] = low.quarter[i];
        all[i + 4] = high.quarter[i];
    }
    for (unsigned i = 0, from = count / 64; i < 4; i++, from++)
        result.quarter[i] = (uint64_t)(((uint128)all[from + 1] << 64 | all[from]) >> count % 64);
    return result;
}

static otbn_wide shift(otbn_wide value, bool right, unsigned count)
{
    return right ? funnel(zero, value, count) : funnel(value, zero, 256 - count);
}

/* a + b + *carry, or a - b - *carry. It leaves the carry or the borrow in *carry. */
static otbn_wide add(otbn_wide a, otbn_wide b, bool subtract, bool *carry)
{
    for (unsigned i = 0; i < 4; i++) {
        const uint128 term = (uint128)b.quarter[i] + *carry;
        const uint128 sum = subtract ? a.quarter[i] - term : a.quarter[i] + term;

        a.quarter[i] = (uint64_t)sum;
        *carry = sum >> 64 != 0;
    }
    return a;
}

static otbn_wide add_modular(otbn_wide a, otbn_wide b, bool subtract, otbn_wide modulus)
{
    bool first = false, second = false;
    const otbn_wide plain = add(a, b, subtract, &first);
    const otbn_wide corrected = add(plain, modulus, !subtract, &second);

    return first || (!subtract && !second) ? corrected : plain;
}

static uint64_t logic(unsigned op, uint64_t a, uint64_t b)
{
    return op == OP_BN_AND ? a & b : op == OP_BN_OR ? a | b : op == OP_BN_XOR ? a ^ b : ~b;
}

static uint32_t vector_lane(unsigned op, uint32_t a, uint32_t b, uint32_t count)
{
    const uint32_t high = 0xffff0000;

    switch (op) {
    case OP_BN_MULVEC:
        return (uint32_t)((int16_t)a * (int16_t)b);
    case OP_BN_MULVEC32:
        return a * b;
    case OP_BN_ADDVEC:
        return ((a & high) + (b & high)) | ((a + b) & ~high);
    case OP_BN_SUBVEC:
        return ((a & high) - (b & high)) | ((a - b) & ~high);
    case OP_BN_RSHIFTVEC:
        return (uint32_t)((uint64_t)b >> count);
    case OP_BN_LSHIFTVEC:
        return (uint32_t)((uint64_t)b << count);
    default:
        return (uint32_t)((int64_t)(int32_t)b >> count);
    }
}

/* ---- Effects -------------------------------------------------------------------------------- */

static bool flag(const otbn_machine *m, const otbn_instruction *in, unsigned which)
{
    return (m->registers.flags >> 4 * in->group & which) != 0;
}

static void set_flag(const otbn_instruction *in, otbn_effect *e, unsigned which, bool value)
{
    const unsigned bit = which << 4 * in->group;

    e->flags = (uint8_t)(value ? e->flags | bit : e->flags & ~bit);
}

static void write_w(otbn_effect *e, uint32_t index, otbn_wide value)
{
    e->writes_w = true;
    e->w = (uint8_t)index;
    e->wide = value;
}

static void write_with_flags(const otbn_instruction *in, otbn_effect *e, otbn_wide value)
{
    const uint64_t *q = value.quarter;

    write_w(e, in->d, value);
    set_flag(in, e, FLAG_M, q[3] >> 63);
    set_flag(in, e, FLAG_L, q[0] & 1);
    set_flag(in, e, FLAG_Z, (q[0] | q[1] | q[2] | q[3]) == 0);
}

static void add_with_flags(const otbn_machine *m, const otbn_instruction *in, otbn_effect *e)
{
    const unsigned op = in->op;
    const bool subtract = op != OP_BN_ADD && op != OP_BN_ADDC && op != OP_BN_ADDI;
    const otbn_wide b = op == OP_BN_ADDI || op == OP_BN_SUBI
                            ? (otbn_wide){{(uint64_t)in->number}}
                            : shift(m->registers.w[in->b], in->right, (unsigned)in->number);
    bool carry = (op == OP_BN_ADDC || op == OP_BN_SUBB || op == OP_BN_CMPB) && flag(m, in, FLAG_C);

    write_with_flags(in, e, add(m->registers.w[in->a], b, subtract, &carry));
    set_flag(in, e, FLAG_C, carry);
    e->writes_w = op != OP_BN_CMP && op != OP_BN_CMPB;
}

static void multiply_accumulate(const otbn_machine *m, const otbn_instruction *in, otbn_effect *e)
{
    const otbn_registers *r = &m->registers;
    const uint128 product = (uint128)r->w[in->a].quarter[in->i] * r->w[in->b].quarter[in->j];
    const otbn_wide term = {{(uint64_t)product, (uint64_t)(product >> 64)}};
    bool carry = false;
    const otbn_wide total =
        add(in->zero ? zero : r->acc, shift(term, false, (unsigned)in->number), false, &carry);

    e->writes_acc = true;
    e->special = total;
    if (in->op == OP_BN_MULQACC_WO)
        write_with_flags(in, e, total);
    if (in->op != OP_BN_MULQACC_SO)
        return;

    const bool is_zero = (total.quarter[0] | total.quarter[1]) == 0;

    e->special = shift(total, true, 128);
    write_w(e, in->d, r->w[in->d]);
    e->wide.quarter[in->upper ? 2 : 0] = total.quarter[0];
    e->wide.quarter[in->upper ? 3 : 1] = total.quarter[1];
    set_flag(in, e, FLAG_Z, is_zero && (!in->upper || flag(m, in, FLAG_Z)));
    if (in->upper)
        set_flag(in, e, FLAG_M, total.quarter[1] >> 63);
    else
        set_flag(in, e, FLAG_L, total.quarter[0] & 1);
}

static void access_wsr(otbn_machine *m, const otbn_instruction *in, otbn_effect *e)
{
    if (in->number >= WSR_COUNT) {
        e->errors |= OTBN_ILLEGAL_INSN;
    } else if (in->op == OP_BN_WSRW) {
        e->special = m->registers.w[in->a];
        e->writes_mod = in->number == WSR_MOD;
        e->writes_acc = in->number == WSR_ACC;
    } else if (in->number == WSR_MOD || in->number == WSR_ACC) {
        write_w(e, in->d, in->number == WSR_MOD ? m->registers.mod : m->registers.acc);
    } else if (in->number == WSR_RND || in->number == WSR_URND) {
        write_w(e, in->d, random_wide(&m->random));
    } else {
        e->errors |= OTBN_KEY_INVALID;
    }
}

/* bn.lid, bn.sid and bn.movr, whose wide registers are named by the values of x registers. */
static void move_indirectly(const otbn_machine *m, const otbn_instruction *in, otbn_effect *e)
{
    if (in->step_a && in->step_b) {
        e->errors |= OTBN_ILLEGAL_INSN;
        return;
    }

    const bool memory = in->op != OP_BN_MOVR;
    const uint32_t base = read_x(m, e, in->a), index = read_x(m, e, in->b);

    if (index > 31 || (!memory && base > 31))
        e->errors |= OTBN_ILLEGAL_INSN;
    if (memory && !underflows(m, in->a))
        check_address(e, base + (uint32_t)in->number, 8);
    if (e->errors != 0)
        return;
    if (in->step_a)
        write_x(e, in->a, base + (memory ? 32 : 1));
    if (in->step_b)
        write_x(e, in->b, index + 1);
    if (in->op == OP_BN_SID) {
        e->stored = 8;
        e->wide = m->registers.w[index];
    } else if (!memory) {
        write_w(e, index, m->registers.w[base]);
    } else if (load(m, e, 8) != NULL) {
        write_w(e, index, zero);
        for (unsigned i = 0; i < 8; i++)
            set_lane(&e->wide, i, m->dmem[e->address / 4 + i]);
    }
}

void otbn_execute_wide(otbn_machine *m, const otbn_instruction *in, otbn_effect *e)
{
    const otbn_wide a = m->registers.w[in->a];
    const unsigned count = (unsigned)in->number;
    otbn_wide b = m->registers.w[in->b];

    switch (in->op) {
    case OP_BN_ADD:
    case OP_BN_ADDC:
    case OP_BN_ADDI:
    case OP_BN_SUB:
    case OP_BN_SUBB:
    case OP_BN_SUBI:
    case OP_BN_CMP:
    case OP_BN_CMPB:
        add_with_flags(m, in, e);
        break;
    case OP_BN_ADDM:
    case OP_BN_SUBM:
        write_w(e, in->d, add_modular(a, b, in->op == OP_BN_SUBM, m->registers.mod));
        break;
    case OP_BN_AND:
    case OP_BN_OR:
    case OP_BN_XOR:
    case OP_BN_NOT:
        b = shift(b, in->right, count);
        for (unsigned i = 0; i < 4; i++)
            b.quarter[i] = logic(in->op, a.quarter[i], b.quarter[i]);
        write_with_flags(in, e, b);
        break;
    case OP_BN_RSHI:
        write_w(e, in->d, funnel(a, b, count));
        break;
    case OP_BN_SEL:
        write_w(e, in->d, flag(m, in, 1U << count) ? a : b);
        break;
    case OP_BN_MOV:
        write_w(e, in->d, a);
        break;
    case OP_BN_WSRR:
    case OP_BN_WSRW:
        access_wsr(m, in, e);
        break;
    case OP_BN_MULQACC:
    case OP_BN_MULQACC_WO:
    case OP_BN_MULQACC_SO:
        multiply_accumulate(m, in, e);
        break;
    case OP_BN_LID:
    case OP_BN_SID:
    case OP_BN_MOVR:
        move_indirectly(m, in, e);
        break;
    case OP_BN_LSHI: /* As its authors' model has it: `a` plays no part. */
        write_w(e, in->d, shift(b, false, count));
        break;
    case OP_BN_BROADCAST:
        for (unsigned i = 0; i < 8; i++)
            set_lane(&b, i, read_x(m, e, in->b));
        write_w(e, in->d, b);
        break;
    default:
        for (unsigned i = 0; i < 8; i++)
            set_lane(&b, i, vector_lane(in->op, lane(&a, i), lane(&b, i), count));
        write_w(e, in->d, b);
    }
}
