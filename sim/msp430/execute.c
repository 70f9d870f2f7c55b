/* SPDX-License-Identifier: Apache-2.0 */
/* Decoding the MSP430X instruction set, and its cycles (TI's SLAU445I, tables 4-8 to 4-19).
 *
 * An extension word adds a cycle, and so does the second word of each 20-bit access. */
#include "cpu.h"

typedef enum {
    IN_REGISTER,
    CONSTANT,
    INDIRECT,
    IMMEDIATE,
    INDEXED,
    ABSOLUTE,
    MODES
} mode;

typedef struct {
    mode mode;
    uint32_t place; /* A register, a value or an address. */
} operand;

/* The cycles of an instruction, by the mode of its source or its one operand. */
static const uint8_t to_register[MODES] = {1, 1, 2, 2, 3, 3};
static const uint8_t to_pc[MODES] = {3, 3, 4, 3, 5, 5};
static const uint8_t to_memory[MODES] = {4, 4, 5, 5, 6, 6};
static const uint8_t shift_cycles[MODES] = {1, 1, 3, 3, 4, 4};
static const uint8_t push_cycles[MODES] = {3, 3, 3, 3, 4, 4};
static const uint8_t call_cycles[MODES] = {4, 4, 4, 4, 5, 6};
static const uint8_t calla_cycles[MODES] = {5, 5, 6, 5, 7, 7};

static unsigned undefined(core *cpu)
{
    sim_crash(cpu->chip, "a trap or an undefined instruction");
    return 1;
}

/* ---- Operands ------------------------------------------------------------------------------- */

static bool is_memory(operand o)
{
    return o.mode == INDIRECT || o.mode >= INDEXED;
}

static void set_register(core *cpu, unsigned n, uint32_t value)
{
    if (n != CG)
        cpu->now.r[n] = value & (n <= SP ? ADDRESS_MASK - 1 : ADDRESS_MASK);
}

static uint32_t sign_extended(uint16_t word)
{
    return (uint32_t)(int32_t)(int16_t)word;
}

/* `high` is the top of an extended instruction's index. With none, a base below 64 KB stays there.
 */
static operand indexed(core *cpu, unsigned n, bool extended, uint32_t high)
{
    const uint32_t base = n == SR || n == CG ? 0 : cpu->now.r[n];
    const uint16_t index = bus_fetch(cpu);
    uint32_t address = base + (extended ? high << 16 | index : sign_extended(index));

    address &= extended || base > WORD ? ADDRESS : WORD;
    return (operand){n == SR ? ABSOLUTE : INDEXED, address};
}

static operand indirect(core *cpu, unsigned n, bool advances, width size)
{
    const operand o = {INDIRECT, cpu->now.r[n]};

    if (advances)
        set_register(cpu, n, o.place + (size == ADDRESS ? 4 : size == WORD || n == SP ? 2 : 1));
    return o;
}

static operand source(core *cpu, unsigned n, unsigned as, width size, bool extended, uint32_t high)
{
    if (n == CG)
        return (operand){CONSTANT, as == 3 ? ADDRESS_MASK : as};
    if (n == SR && as >= 2)
        return (operand){CONSTANT, 1U << as};
    if (as == 0)
        return (operand){IN_REGISTER, n};
    if (as == 1)
        return indexed(cpu, n, extended, high);
    if (as == 3 && n == PC)
        return (operand){IMMEDIATE, high << 16 | bus_fetch(cpu)};
    return indirect(cpu, n, as == 3, size);
}

static uint32_t get(core *cpu, operand o, width size, unsigned cycle)
{
    if (is_memory(o))
        return bus_read(cpu, o.place, size, cycle);
    return (o.mode == IN_REGISTER ? cpu->now.r[o.place] : o.place) & size;
}

static void put(core *cpu, operand o, width size, unsigned cycle, uint32_t value)
{
    if (o.mode == IN_REGISTER)
        set_register(cpu, o.place, value);
    else if (is_memory(o))
        bus_write(cpu, o.place, size, cycle, value);
}

static void push(core *cpu, width size, uint32_t value)
{
    set_register(cpu, SP, cpu->now.r[SP] - (size == ADDRESS ? 4 : 2));
    bus_write(cpu, cpu->now.r[SP], size, 0, value);
}

static uint32_t pop(core *cpu, width size)
{
    return get(cpu, indirect(cpu, SP, true, size), size, 0);
}

/* ---- The base instructions, and their extended forms. An `extension` of 0 is none. ----------- */

static width size_of(uint16_t word, uint16_t extension)
{
    if (extension != 0 && !(extension & 0x40))
        return ADDRESS;
    return word & 0x40 ? BYTE : WORD;
}

static unsigned repeats(const core *cpu, uint16_t extension)
{
    return 1 + ((extension & 0x80 ? cpu->now.r[extension & 15] : extension) & 15);
}

static void honour_zero_carry(core *cpu, uint16_t extension)
{
    if (extension & 0x100)
        cpu->now.r[SR] &= ~(uint32_t)FLAG_C;
}

static unsigned two_operands(core *cpu, uint16_t word, uint16_t extension)
{
    const binary operation = word >> 12;
    const width size = size_of(word, extension);
    const bool extended = extension != 0, stores = operation != CMP && operation != BIT;
    const operand from =
        source(cpu, word >> 8 & 15, word >> 4 & 3, size, extended, extension >> 7 & 15);
    const unsigned before = extended + (unsigned)(size == ADDRESS && is_memory(from));
    const uint32_t value = get(cpu, from, size, extended + (unsigned)to_register[from.mode]);
    uint32_t *status = &cpu->now.r[SR];

    if (word & 0x80) {
        const operand to = indexed(cpu, word & 15, extended, extension & 15);
        const unsigned accesses = operation != MOV && stores ? 2 : 1;
        const unsigned cycles =
            before + to_memory[from.mode] - (2 - accesses) + (size == ADDRESS ? accesses : 0);
        const uint32_t old = operation == MOV ? 0 : get(cpu, to, size, cycles - stores);
        const uint32_t result = alu_binary(status, operation, size, value, old);

        if (stores)
            put(cpu, to, size, cycles, result);
        return cycles;
    }

    const operand to = {IN_REGISTER, word & 15};
    const bool repeated = extended && from.mode <= CONSTANT;
    const unsigned times = repeated ? repeats(cpu, extension) : 1;

    for (unsigned i = 0; i < times; i++) {
        honour_zero_carry(cpu, repeated ? extension : 0);

        const uint32_t result =
            alu_binary(status, operation, size, i == 0 ? value : get(cpu, from, size, 0),
                       get(cpu, to, size, 0));

        if (stores)
            put(cpu, to, size, 0, result);
    }
    return before + (to.place == PC ? to_pc : to_register)[from.mode] + times - 1;
}

static unsigned one_operand(core *cpu, uint16_t word, uint16_t extension)
{
    const unsigned opcode = word >> 7 & 7;
    const width size = size_of(word, extension);
    const bool extended = extension != 0;
    const operand o = source(cpu, word & 15, word >> 4 & 3, size, extended, extension & 15);
    const unsigned second_word = size == ADDRESS && is_memory(o);
    const unsigned read_at = extended + (unsigned)to_register[o.mode];

    if (opcode == 4) {
        push(cpu, size, get(cpu, o, size, read_at));
        return extended + second_word + push_cycles[o.mode] + (size == ADDRESS);
    }
    if (opcode == 5) {
        const uint32_t target = get(cpu, o, WORD, read_at);

        push(cpu, WORD, cpu->now.r[PC]);
        set_register(cpu, PC, target);
        return extended || size != WORD ? undefined(cpu) : call_cycles[o.mode];
    }
    if (o.mode == CONSTANT || o.mode == IMMEDIATE || (size == BYTE && opcode % 2 == 1))
        return undefined(cpu);

    const bool repeated = extended && o.mode == IN_REGISTER;
    const unsigned times = repeated ? repeats(cpu, extension) : 1;
    const unsigned cycles = extended + 2 * second_word + shift_cycles[o.mode] + times - 1;
    /* SXT fills all 20 bits of a register. */
    const width result_size = opcode == SXT && o.mode == IN_REGISTER ? ADDRESS : size;
    uint32_t value = get(cpu, o, size, read_at);

    for (unsigned i = 0; i < times; i++) {
        honour_zero_carry(cpu, repeated ? extension : 0);
        value = alu_unary(&cpu->now.r[SR], opcode, result_size, value);
    }
    put(cpu, o, size, cycles, value);
    return cycles;
}

static unsigned jump(core *cpu, uint16_t word)
{
    const uint32_t status = cpu->now.r[SR];
    const bool zero = status & FLAG_Z, carry = status & FLAG_C, negative = status & FLAG_N;
    const bool less = negative != (bool)(status & FLAG_V);
    const bool taken[8] = {!zero, zero, !carry, carry, negative, !less, less, true};

    if (taken[word >> 10 & 7])
        set_register(cpu, PC, cpu->now.r[PC] + 2 * (((word & 0x3ffU) ^ 0x200) - 0x200));
    return 2;
}

/* ---- What MSP430X adds ---------------------------------------------------------------------- */

/* RRCM, RRAM, RLAM and RRUM. */
static unsigned shift_several(core *cpu, uint16_t word)
{
    static const unary operations[4] = {RRC, RRA, RLA, RRU};
    const width size = word & 0x10 ? WORD : ADDRESS;
    const unsigned count = 1 + (word >> 10 & 3U);
    uint32_t value = cpu->now.r[word & 15] & size;

    for (unsigned i = 0; i < count; i++)
        value = alu_unary(&cpu->now.r[SR], operations[word >> 8 & 3], size, value);
    set_register(cpu, word & 15, value);
    return count;
}

/* PUSHM and POPM. */
static unsigned move_several(core *cpu, uint16_t word)
{
    const width size = word & 0x100 ? WORD : ADDRESS;
    const unsigned count = 1 + (word >> 4 & 15U), n = word & 15;

    for (unsigned i = 0; i < count; i++) {
        if (word & 0x200)
            set_register(cpu, (n + i) & 15, pop(cpu, size));
        else
            push(cpu, size, cpu->now.r[(n - i) & 15]);
    }
    return 2 + count * (size == ADDRESS ? 2 : 1);
}

static uint32_t long_word(core *cpu, unsigned high)
{
    return high << 16 | bus_fetch(cpu);
}

/* MOVA, CMPA, ADDA and SUBA. RETA and BRA are a MOVA to the PC. */
static unsigned address_instruction(core *cpu, uint16_t word)
{
    static const binary operations[4] = {MOV, CMP, ADD, SUB};
    const unsigned form = word >> 4 & 15, from = word >> 8 & 15, to = word & 15;
    uint32_t *r = cpu->now.r;

    if (form == 4 || form == 5)
        return shift_several(cpu, word);
    if (form == 6 || form == 7) {
        const uint32_t address = form == 6 ? long_word(cpu, to) : indexed(cpu, to, false, 0).place;

        bus_write(cpu, address, ADDRESS, 4, r[from]);
        return 4;
    }
    if (form < 4) {
        const operand o = form < 2    ? indirect(cpu, from, form == 1, ADDRESS)
                          : form == 2 ? (operand){ABSOLUTE, long_word(cpu, from)}
                                      : indexed(cpu, from, false, 0);

        set_register(cpu, to, get(cpu, o, ADDRESS, to_register[o.mode]));
        return 1U + (to == PC ? to_pc : to_register)[o.mode];
    }

    const binary operation = operations[form & 3];
    const uint32_t value = form < 12 ? long_word(cpu, from) : r[from];
    const uint32_t result = alu_binary(&r[SR], operation, ADDRESS, value, r[to]);

    if (operation != CMP)
        set_register(cpu, to, result);
    if (to == PC)
        return 3;
    return form >= 12 ? 1 : operation == MOV ? 2 : 3;
}

/* CALLA and RETI. */
static unsigned long_call(core *cpu, uint16_t word)
{
    const unsigned form = word >> 4 & 15, n = word & 15;
    const uint32_t pc = cpu->now.r[PC];
    operand o;

    if (word == 0x1300) {
        const uint32_t status = pop(cpu, WORD);

        cpu->now.r[SR] = status & 0xfff;
        set_register(cpu, PC, status >> 12 << 16 | pop(cpu, WORD));
        return 5;
    }
    if (form >= 4 && form < 8)
        o = source(cpu, n, form - 4, ADDRESS, false, 0);
    else if (form == 8 || form == 9)
        o = (operand){ABSOLUTE, (long_word(cpu, n) + (form == 9 ? pc : 0)) & ADDRESS_MASK};
    else if (form == 11)
        o = (operand){IMMEDIATE, long_word(cpu, n)};
    else
        return undefined(cpu);

    const uint32_t target = get(cpu, o, ADDRESS, to_register[o.mode]);

    push(cpu, ADDRESS, cpu->now.r[PC]);
    set_register(cpu, PC, target);
    return calla_cycles[o.mode];
}

/* Once inlined, the first case is compiled apart for words with no extension: nearly all. */
unsigned execute(core *cpu)
{
    uint16_t word = bus_fetch(cpu), extension = 0;

    if (word >= 0x4000 && size_of(word, 0) == WORD)
        return two_operands(cpu, word, 0);
    if (word >> 11 == 3) {
        extension = word;
        word = bus_fetch(cpu);
    }
    if (word >= 0x4000)
        return two_operands(cpu, word, extension);
    if (word >= 0x1000 && word < 0x1300)
        return one_operand(cpu, word, extension);
    if (extension != 0 || word == 0)
        return undefined(cpu);
    if (word >= 0x2000)
        return jump(cpu, word);
    if (word >= 0x1400)
        return move_several(cpu, word);
    return word >= 0x1300 ? long_call(cpu, word) : address_instruction(cpu, word);
}
