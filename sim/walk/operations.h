/* SPDX-License-Identifier: Apache-2.0 */
/* What each operation gives, and which of its bits take its operands' marks.
 *
 * The rule for every one: change any bits that have some mark, and no bit of the result changes
 * unless it has that mark too, whatever the bits with other marks hold. Marking too many bits can
 * only lose a proof. */
#ifndef OPERATIONS_H
#define OPERATIONS_H

#include "walk.h"

#define EACH_MARK for (int m = 0; m < MARK_KINDS; m++)

static inline uint64_t low_bits(unsigned count)
{
    return UINT64_MAX >> (64 - count);
}

static inline int64_t with_sign(uint64_t x, unsigned bits)
{
    return (int64_t)(x << (64 - bits)) >> (64 - bits);
}

static inline uint64_t all_if(uint64_t any)
{
    return 0 - (uint64_t)(any != 0);
}

/* The bits that have a mark of any kind. */
static inline uint64_t marked(const walk_word *word)
{
    uint64_t bits = 0;

    EACH_MARK bits |= word->marks[m];
    return bits;
}

static inline uint64_t shifted(walk_code code, uint64_t x, uint64_t count, unsigned bits)
{
    if (code == OP_INT_SRIGHT)
        return (uint64_t)(with_sign(x, bits) >> (count < 63 ? count : 63));
    if (count > 63)
        return 0;
    return code == OP_INT_LEFT ? x << count : x >> count;
}

static inline int overflows(uint64_t a, uint64_t b, uint64_t sum, unsigned bits)
{
    return with_sign((a ^ sum) & (b ^ sum), bits) < 0;
}

static inline uint64_t flag(walk_code code, uint64_t a, uint64_t b, uint64_t c, unsigned bits)
{
    switch (code) {
    case OP_INT_CARRY:
    case OP_CARRY_OUT:
        return (uint64_t)(((unsigned __int128)a + b + c) >> bits);
    case OP_BORROW_OUT:
    case OP_INT_LESS:
        return a < (unsigned __int128)b + c;
    case OP_INT_SCARRY:
        return (uint64_t)overflows(a, b, a + b, bits);
    case OP_INT_SBORROW:
        return (uint64_t)overflows(a, ~b, a - b, bits);
    case OP_INT_EQUAL:
        return a == b;
    case OP_INT_NOTEQUAL:
        return a != b;
    case OP_INT_LESSEQUAL:
        return a <= b;
    case OP_INT_SLESS:
        return with_sign(a, bits) < with_sign(b, bits);
    default:
        return with_sign(a, bits) <= with_sign(b, bits);
    }
}

/* In a sum or a product, a bit reaches itself and those above it. */
#define UPWARDS(result)                                                                            \
    r.value = (result);                                                                            \
    EACH_MARK r.marks[m] = ANY_MARK | (0 - ANY_MARK);                                              \
    break

/* The marks move as the bits of x do. */
#define WIRED(expression)                                                                          \
    {                                                                                              \
        uint64_t x = a->value, y = b->value;                                                       \
                                                                                                   \
        r.value = (expression);                                                                    \
        EACH_MARK                                                                                  \
        {                                                                                          \
            x = a->marks[m];                                                                       \
            y = b->marks[m];                                                                       \
            r.marks[m] = (expression);                                                             \
        }                                                                                          \
        (void)y;                                                                                   \
    }                                                                                              \
    break

#define FLAG(code)                                                                                 \
    case code:                                                                                     \
        r.value = flag(code, a->value, b->value, c->value, op->a_bits);                            \
        EACH_MARK r.marks[m] = ANY_MARK != 0;                                                      \
        break

#define SHIFT(code)                                                                                \
    case code:                                                                                     \
        r.value = shifted(code, a->value, b->value, op->bits);                                     \
        EACH_MARK r.marks[m] =                                                                     \
            marked(b) ? all_if(ANY_MARK) : shifted(code, a->marks[m], b->value, op->bits);         \
        break

#define ANY_MARK (a->marks[m] | b->marks[m] | c->marks[m])

static inline void compute(const walk_op *op, walk_word *words)
{
    const walk_word *a = &words[op->a], *b = &words[op->b], *c = &words[op->c];
    walk_word r = *a;

    switch ((walk_code)op->code) {
    case OP_INT_ADD:
    case OP_ADD_WITH:
        UPWARDS(a->value + b->value + c->value);
    case OP_INT_SUB:
    case OP_SUBTRACT_WITH:
        UPWARDS(a->value - b->value - c->value);
    case OP_INT_2COMP:
        UPWARDS(0 - a->value);
    case OP_INT_MULT:
        UPWARDS(a->value * b->value);
        FLAG(OP_INT_CARRY);
        FLAG(OP_CARRY_OUT);
        FLAG(OP_BORROW_OUT);
        FLAG(OP_INT_SCARRY);
        FLAG(OP_INT_SBORROW);
        FLAG(OP_INT_EQUAL);
        FLAG(OP_INT_NOTEQUAL);
        FLAG(OP_INT_LESS);
        FLAG(OP_INT_LESSEQUAL);
        FLAG(OP_INT_SLESS);
        FLAG(OP_INT_SLESSEQUAL);
        SHIFT(OP_INT_LEFT);
        SHIFT(OP_INT_RIGHT);
        SHIFT(OP_INT_SRIGHT);
    case OP_INT_AND:
    case OP_BOOL_AND: /* A 0 that has no mark hides the other bit. */
        r.value &= b->value;
        EACH_MARK r.marks[m] = ANY_MARK & (a->value | marked(a)) & (b->value | marked(b));
        break;
    case OP_INT_OR:
    case OP_BOOL_OR: /* So does such a 1. */
        r.value |= b->value;
        EACH_MARK r.marks[m] = ANY_MARK & (~a->value | marked(a)) & (~b->value | marked(b));
        break;
    case OP_INT_XOR:
    case OP_BOOL_XOR:
        r.value ^= b->value;
        EACH_MARK r.marks[m] = ANY_MARK;
        break;
    case OP_INT_NEGATE:
        r.value = ~r.value;
        break;
    case OP_BOOL_NEGATE:
        r.value ^= 1;
        break;
    case OP_INT_SEXT:
        WIRED((uint64_t)with_sign(x, op->a_bits));
    case OP_SUBPIECE:
        WIRED(x >> 8 * b->value);
    case OP_PIECE:
        WIRED(x << (op->bits - op->a_bits) | (y & low_bits((unsigned)op->bits - op->a_bits)));
    case OP_LZCOUNT:
        r.value =
            a->value == 0 ? op->a_bits : op->a_bits + (unsigned)__builtin_clzll(a->value) - 64;
        EACH_MARK r.marks[m] = all_if(a->marks[m]);
        break;
    case OP_SPOIL:
        r.marks[MARK_UNKNOWN] |= UINT64_C(1) << b->value;
        break;
    default:
        break;
    }

    const uint64_t mask = low_bits(op->bits);

    words[op->out].value = r.value & mask;
    EACH_MARK words[op->out].marks[m] = r.marks[m] & mask;
}

#endif
