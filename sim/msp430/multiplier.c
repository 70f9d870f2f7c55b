/* SPDX-License-Identifier: Apache-2.0 */
#include "multiplier.h"

#include <stddef.h>

enum {
    EXTENSION = MULTIPLIER_RESULTS - 1,
    ALL_RESULTS = (1 << MULTIPLIER_RESULTS) - 1
};

/* By the operands' widths, second then first. */
static const uint8_t after_low_word[2][2][MULTIPLIER_RESULTS] = {
    {{3, 3, 4, 4, 3}, {3, 5, 6, 7, 7}},
    {{3, 5, 6, 7, 7}, {3, 8, 10, 11, 11}},
};
static const uint8_t after_high_word[2][MULTIPLIER_RESULTS] = {{0, 3, 4, 4, 4}, {0, 3, 5, 6, 6}};

/* Which result a register shows, or -1. */
static int result_of(unsigned index)
{
    if (index >= RES0 && index < CTL0)
        return (int)index - RES0;
    if (index == SUMEXT || index == CTL0)
        return EXTENSION;
    return index == RESLO || index == RESHI ? (int)index - RESLO : -1;
}

static uint64_t widened(uint32_t operand, bool is_wide, unsigned mode)
{
    if (mode & SIGNED)
        return (uint64_t)(is_wide ? (int64_t)(int32_t)operand : (int64_t)(int16_t)operand);
    return is_wide ? operand : (uint16_t)operand;
}

static uint64_t accumulator(const multiplier *m)
{
    uint64_t sum = 0;

    for (unsigned i = 0; i < EXTENSION; i++)
        sum |= (uint64_t)m->results[i] << 16 * i;
    return sum;
}

/* Two 16-bit operands accumulate in 32 bits, and leave nothing to rely on above them. */
static void multiply(multiplier *m)
{
    const bool narrow = !m->first_is_wide && !m->second_is_wide;
    const bool accumulates = m->mode & ACCUMULATES;
    const uint64_t mask = narrow ? UINT32_MAX : UINT64_MAX;
    const uint64_t before = accumulates ? accumulator(m) : 0;
    const uint64_t sum = before + widened(m->first, m->first_is_wide, m->mode) *
                                      widened(m->second, m->second_is_wide, m->mode);
    const bool negative = (m->mode & SIGNED) && (sum & mask) > mask / 2;
    const unsigned bad = accumulates ? m->spoilt & ALL_RESULTS >> 1 : 0;

    for (unsigned i = 0; i < EXTENSION; i++)
        m->results[i] = (uint16_t)(sum >> 16 * i);
    m->carry = accumulates ? (sum & mask) < (before & mask) : negative;
    m->results[EXTENSION] = m->mode & SIGNED ? (negative ? UINT16_MAX : 0) : m->carry;
    if (narrow && accumulates)
        m->spoilt = ((bad & 3) | (0U - (bad & 3)) | 0xc) & ALL_RESULTS;
    else
        m->spoilt = (bad | (0U - bad)) & ALL_RESULTS; /* Rubbish carries upwards. */
}

/* A new operand aborts whatever is not ready. */
static void interrupt_product(multiplier *m, uint64_t now)
{
    for (unsigned i = 0; i < MULTIPLIER_RESULTS; i++) {
        if (m->ready[i] > now || m->awaits_high_word)
            m->spoilt |= 1U << i;
        m->ready[i] = 0;
    }
    m->awaits_high_word = false;
}

static void write_first(multiplier *m, unsigned index, uint16_t value)
{
    m->mode = index < OP2 ? index : (index - MPY32L) / 2;
    m->first_is_wide = index >= MPY32L && index % 2 == 1;
    m->first = m->first_is_wide ? (m->first & UINT16_MAX) | (uint32_t)value << 16
                                : (m->first & ~(uint32_t)UINT16_MAX) | value;
}

static void write_second(multiplier *m, unsigned index, uint64_t now, uint16_t value)
{
    m->second = (m->second & ~(uint32_t)UINT16_MAX) | value;
    m->second_is_wide = m->awaits_high_word = index == OP2L;
    if (index == OP2)
        multiply(m);
    for (unsigned i = 0; i < MULTIPLIER_RESULTS; i++)
        m->ready[i] = now + after_low_word[m->second_is_wide][m->first_is_wide][i];
}

static void write_second_high(multiplier *m, uint64_t now, uint16_t value)
{
    if (!m->awaits_high_word)
        return; /* The chip ignores it too. */
    m->awaits_high_word = false;
    m->second = (m->second & UINT16_MAX) | (uint32_t)value << 16;
    multiply(m);
    for (unsigned i = 0; i < MULTIPLIER_RESULTS; i++)
        if (m->ready[i] < now + after_high_word[m->first_is_wide][i])
            m->ready[i] = now + after_high_word[m->first_is_wide][i];
}

const char *multiplier_write(multiplier *m, uint32_t address, uint64_t now, uint16_t value,
                             bool is_byte)
{
    const unsigned index = (address - MULTIPLIER_START) / 2;
    const int result = result_of(index);
    const bool is_first = result < 0 && index != OP2 && index < OP2L;

    if (address % 2 != 0 || index == SUMEXT || (index == CTL0 && (value & 0x30c) != 0))
        return "a write to the multiplier that is not simulated";
    if (index == CTL0)
        return NULL;
    if (result >= 0) {
        if (m->ready[result] > now)
            return "a result of the multiplier was written before it was ready";
        m->results[result] = value;
        m->spoilt &= ~(1U << result);
        return NULL;
    }
    if (is_first)
        write_first(m, index, value);
    if (is_byte && (m->mode & SIGNED) && (value & 0x80))
        value |= 0xff00;
    if (index == OP2H) {
        write_second_high(m, now, value);
        return NULL;
    }
    interrupt_product(m, now);
    if (is_first)
        write_first(m, index, value);
    else
        write_second(m, index, now, value);
    return NULL;
}

const char *multiplier_read(const multiplier *m, uint32_t address, uint64_t now, uint16_t *value)
{
    const unsigned index = (address - MULTIPLIER_START) / 2;
    const int result = result_of(index);

    if (result < 0) {
        const uint32_t operand = index == OP2 || index >= OP2L ? m->second : m->first;

        *value = (uint16_t)(index >= MPY32L && index % 2 == 1 ? operand >> 16 : operand);
        return NULL;
    }
    if (m->ready[result] > now || m->awaits_high_word)
        return "a product was read before it was ready";
    if (m->spoilt >> result & 1)
        return "a product was read that the multiplier never finished";
    *value = m->results[result];
    if (index == CTL0)
        *value = (uint16_t)(m->carry | m->mode << 4 | (unsigned)m->first_is_wide << 6 |
                            (unsigned)m->second_is_wide << 7);
    return NULL;
}

void multiplier_scramble(multiplier *m, uint32_t random)
{
    *m = (multiplier){
        .first = random * 0x9e3779b1U,
        .second = ~random * 0x85ebca6bU,
        .mode = random & SIGNED,
        .first_is_wide = random >> 1 & 1,
        .second_is_wide = true,
    };
    multiply(m);
    m->mode |= random >> 2 & ACCUMULATES;
}
