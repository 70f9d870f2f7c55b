/* SPDX-License-Identifier: Apache-2.0 */
/* What each operation computes, and its flags. */
#include "cpu.h"

static uint32_t sign_of(width size)
{
    return size ^ size >> 1;
}

static uint32_t flagged(uint32_t *status, width size, uint32_t result, bool carry, bool overflow)
{
    *status &= ~(uint32_t)(FLAG_C | FLAG_Z | FLAG_N | FLAG_V);
    *status |= (carry ? FLAG_C : 0U) | (result == 0 ? FLAG_Z : 0U) |
               (result & sign_of(size) ? FLAG_N : 0U) | (overflow ? FLAG_V : 0U);
    return result;
}

static uint32_t add(uint32_t *status, width size, uint32_t a, uint32_t b, uint32_t carry)
{
    const uint32_t sum = a + b + carry;

    return flagged(status, size, sum & size, sum > size, (a ^ sum) & (b ^ sum) & sign_of(size));
}

static uint32_t add_decimal(uint32_t *status, width size, uint32_t a, uint32_t b)
{
    uint32_t carry = *status & FLAG_C, sum = 0;

    for (unsigned place = 0; size >> place != 0; place += 4) {
        const uint32_t digit = (a >> place & 15) + (b >> place & 15) + carry;

        carry = digit > 9;
        sum |= ((digit - 10 * carry) & 15) << place;
    }
    return flagged(status, size, sum, carry, false);
}

uint32_t alu_binary(uint32_t *status, binary operation, width size, uint32_t from, uint32_t to)
{
    switch (operation) {
    case MOV:
        return from;
    case ADD:
        return add(status, size, from, to, 0);
    case ADDC:
        return add(status, size, from, to, *status & FLAG_C);
    case SUBC:
        return add(status, size, from ^ size, to, *status & FLAG_C);
    case SUB:
    case CMP:
        return add(status, size, from ^ size, to, 1);
    case DADD:
        return add_decimal(status, size, from, to);
    case BIC:
        return ~from & to;
    case BIS:
        return from | to;
    case XOR:
        return flagged(status, size, from ^ to, from != to, from & to & sign_of(size));
    default:
        return flagged(status, size, from & to, from & to, false);
    }
}

uint32_t alu_unary(uint32_t *status, unary operation, width size, uint32_t value)
{
    uint32_t top = 0;

    switch (operation) {
    case SWPB:
        return (value & ~(uint32_t)WORD) | (value & BYTE) << 8 | (value >> 8 & BYTE);
    case SXT:
        value = ((value & BYTE) ^ 0x80) - 0x80;
        return flagged(status, size, value & size, value, false);
    case RLA:
        return add(status, size, value, value, 0);
    case RRC:
        top = *status & FLAG_C ? sign_of(size) : 0;
        break;
    case RRA:
        top = value & sign_of(size);
        break;
    case RRU:
        break;
    }
    return flagged(status, size, top | value >> 1, value & 1, false);
}
