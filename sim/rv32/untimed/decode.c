/* SPDX-License-Identifier: Apache-2.0 */
#include "instruction.h"

#define SP 2

/* `count` bits of the word, moved from one place to another. */
static uint32_t bits(uint32_t word, unsigned from, unsigned count, unsigned to)
{
    return (word >> from & ((1U << count) - 1)) << to;
}

/* One bit, in that place and all above it. */
static uint32_t sign(uint32_t word, unsigned from, unsigned to)
{
    return 0U - bits(word, from, 1, to);
}

static instruction full(uint32_t w)
{
    instruction i = {w & 0x7f,          bits(w, 12, 3, 0), bits(w, 7, 5, 0),
                     bits(w, 15, 5, 0), bits(w, 20, 5, 0), sign(w, 31, 11) | w >> 20};

    if (i.opcode == STORE)
        i.immediate = (i.immediate & ~31U) | i.rd;
    else if (i.opcode == BRANCH)
        i.immediate = sign(w, 31, 12) | bits(w, 7, 1, 11) | bits(w, 25, 6, 5) | bits(w, 8, 4, 1);
    else if (i.opcode == JAL)
        i.immediate = sign(w, 31, 20) | (w & 0xff000) | bits(w, 20, 1, 11) | bits(w, 21, 10, 1);
    else if (i.opcode == LUI || i.opcode == AUIPC)
        i.immediate = w & ~0xfffU;
    return i;
}

/* C.SRLI, C.SRAI and C.ANDI; and C.SUB, C.XOR, C.OR and C.AND. */
static instruction arithmetic(uint32_t w, uint32_t rd, uint32_t rs2, uint32_t small)
{
    static const uint32_t funct3[4] = {0, 4, 6, 7};
    const uint32_t form = bits(w, 10, 2, 0), which = bits(w, 5, 2, 0);

    if (form == 2)
        return (instruction){OP_IMM, 7, rd, rd, 0, small};
    if (small > 31)
        return (instruction){0};
    if (form < 2)
        return (instruction){OP_IMM, 5, rd, rd, 0, form << 10 | small};
    return (instruction){OP, funct3[which], rd, rd, rs2, which == 0 ? 0x400 : 0};
}

/* C.MV and C.ADD; and C.JR and C.JALR. */
static instruction move_or_jump(uint32_t w, uint32_t rd, uint32_t rs2)
{
    const uint32_t adds_or_links = bits(w, 12, 1, 0);

    if (rs2 != 0)
        return (instruction){OP, 0, rd, adds_or_links * rd, rs2, 0};
    return (instruction){rd != 0 ? JALR : 0, 0, adds_or_links, rd, 0, 0};
}

/* The cases are octal: the quadrant, then funct3. */
static instruction compressed(uint32_t w)
{
    const uint32_t rd = bits(w, 7, 5, 0), rs2 = bits(w, 2, 5, 0), small = sign(w, 12, 5) | rs2;
    const uint32_t first = 8 + rd % 8, second = 8 + rs2 % 8;
    uint32_t n = 0;

    switch (bits(w, 0, 2, 3) | bits(w, 13, 3, 0)) {
    case 000: /* C.ADDI4SPN */
        n = bits(w, 11, 2, 4) | bits(w, 7, 4, 6) | bits(w, 6, 1, 2) | bits(w, 5, 1, 3);
        return (instruction){n != 0 ? OP_IMM : 0, 0, second, SP, 0, n};
    case 002: /* C.LW */
    case 006: /* C.SW */
        n = bits(w, 10, 3, 3) | bits(w, 6, 1, 2) | bits(w, 5, 1, 6);
        return (instruction){w & 0x8000 ? STORE : LOAD, 2, second, first, second, n};
    case 010: /* C.ADDI */
        return (instruction){OP_IMM, 0, rd, rd, 0, small};
    case 011: /* C.JAL */
    case 015: /* C.J */
        n = sign(w, 12, 11) | bits(w, 11, 1, 4) | bits(w, 9, 2, 8) | bits(w, 8, 1, 10) |
            bits(w, 7, 1, 6) | bits(w, 6, 1, 7) | bits(w, 3, 3, 1) | bits(w, 2, 1, 5);
        return (instruction){JAL, 0, !(w & 0x8000), 0, 0, n};
    case 012: /* C.LI */
        return (instruction){OP_IMM, 0, rd, 0, 0, small};
    case 013: /* C.LUI and C.ADDI16SP */
        if (rd != SP)
            return (instruction){LUI, 0, rd, 0, 0, small << 12};
        n = sign(w, 12, 9) | bits(w, 6, 1, 4) | bits(w, 5, 1, 6) | bits(w, 3, 2, 7);
        return (instruction){OP_IMM, 0, SP, SP, 0, n | bits(w, 2, 1, 5)};
    case 014:
        return arithmetic(w, first, second, small);
    case 016: /* C.BEQZ */
    case 017: /* C.BNEZ */
        n = sign(w, 12, 8) | bits(w, 10, 2, 3) | bits(w, 5, 2, 6) | bits(w, 3, 2, 1);
        return (instruction){BRANCH, bits(w, 13, 1, 0), 0, first, 0, n | bits(w, 2, 1, 5)};
    case 020: /* C.SLLI */
        return (instruction){OP_IMM, 1, rd, rd, 0, small};
    case 022: /* C.LWSP */
        n = bits(w, 12, 1, 5) | bits(w, 4, 3, 2) | bits(w, 2, 2, 6);
        return (instruction){LOAD, 2, rd, SP, 0, n};
    case 024:
        return move_or_jump(w, rd, rs2);
    case 026: /* C.SWSP */
        return (instruction){STORE, 2, 0, SP, rs2, bits(w, 9, 4, 2) | bits(w, 7, 2, 6)};
    default:
        return (instruction){0};
    }
}

instruction instruction_decode(uint32_t word)
{
    return word % 4 == 3 ? full(word) : compressed(word);
}
