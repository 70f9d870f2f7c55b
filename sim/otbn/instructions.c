/* SPDX-License-Identifier: Apache-2.0 */
/* Written by gen/otbn/decoder.py. Edit that, and run `python -m gen`. */
/* clang-format off */
#include "instructions.h"

#define BITS(high, low) ((int32_t)(word >> (low) & ((2U << ((high) - (low))) - 1)))
#define SIGNED(value, width) (((value) ^ (1 << ((width) - 1))) - (1 << ((width) - 1)))

otbn_instruction otbn_decode(uint32_t word, otbn_isa isa)
{
    if ((word & 0xfe00707f) == 0x00000033)
        return (otbn_instruction){.op = OP_ADD, .cycles = 1, .d = (uint8_t)BITS(11, 7), .a = (uint8_t)BITS(19, 15), .b = (uint8_t)BITS(24, 20)};
    if ((word & 0xfe00707f) == 0x40000033)
        return (otbn_instruction){.op = OP_SUB, .cycles = 1, .d = (uint8_t)BITS(11, 7), .a = (uint8_t)BITS(19, 15), .b = (uint8_t)BITS(24, 20)};
    if ((word & 0xfe00707f) == 0x00001033)
        return (otbn_instruction){.op = OP_SLL, .cycles = 1, .d = (uint8_t)BITS(11, 7), .a = (uint8_t)BITS(19, 15), .b = (uint8_t)BITS(24, 20)};
    if ((word & 0xfe00707f) == 0x00005033)
        return (otbn_instruction){.op = OP_SRL, .cycles = 1, .d = (uint8_t)BITS(11, 7), .a = (uint8_t)BITS(19, 15), .b = (uint8_t)BITS(24, 20)};
    if ((word & 0xfe00707f) == 0x40005033)
        return (otbn_instruction){.op = OP_SRA, .cycles = 1, .d = (uint8_t)BITS(11, 7), .a = (uint8_t)BITS(19, 15), .b = (uint8_t)BITS(24, 20)};
    if ((word & 0xfe00707f) == 0x00007033)
        return (otbn_instruction){.op = OP_AND, .cycles = 1, .d = (uint8_t)BITS(11, 7), .a = (uint8_t)BITS(19, 15), .b = (uint8_t)BITS(24, 20)};
    if ((word & 0xfe00707f) == 0x00006033)
        return (otbn_instruction){.op = OP_OR, .cycles = 1, .d = (uint8_t)BITS(11, 7), .a = (uint8_t)BITS(19, 15), .b = (uint8_t)BITS(24, 20)};
    if ((word & 0xfe00707f) == 0x00004033)
        return (otbn_instruction){.op = OP_XOR, .cycles = 1, .d = (uint8_t)BITS(11, 7), .a = (uint8_t)BITS(19, 15), .b = (uint8_t)BITS(24, 20)};
    if ((word & 0x0000707f) == 0x00000013)
        return (otbn_instruction){.op = OP_ADDI, .cycles = 1, .d = (uint8_t)BITS(11, 7), .a = (uint8_t)BITS(19, 15), .number = SIGNED(BITS(31, 20), 12)};
    if ((word & 0x0000707f) == 0x00007013)
        return (otbn_instruction){.op = OP_ANDI, .cycles = 1, .d = (uint8_t)BITS(11, 7), .a = (uint8_t)BITS(19, 15), .number = SIGNED(BITS(31, 20), 12)};
    if ((word & 0x0000707f) == 0x00006013)
        return (otbn_instruction){.op = OP_ORI, .cycles = 1, .d = (uint8_t)BITS(11, 7), .a = (uint8_t)BITS(19, 15), .number = SIGNED(BITS(31, 20), 12)};
    if ((word & 0x0000707f) == 0x00004013)
        return (otbn_instruction){.op = OP_XORI, .cycles = 1, .d = (uint8_t)BITS(11, 7), .a = (uint8_t)BITS(19, 15), .number = SIGNED(BITS(31, 20), 12)};
    if ((word & 0xfe00707f) == 0x00001013)
        return (otbn_instruction){.op = OP_SLLI, .cycles = 1, .d = (uint8_t)BITS(11, 7), .a = (uint8_t)BITS(19, 15), .number = BITS(24, 20)};
    if ((word & 0xfe00707f) == 0x00005013)
        return (otbn_instruction){.op = OP_SRLI, .cycles = 1, .d = (uint8_t)BITS(11, 7), .a = (uint8_t)BITS(19, 15), .number = BITS(24, 20)};
    if ((word & 0xfe00707f) == 0x40005013)
        return (otbn_instruction){.op = OP_SRAI, .cycles = 1, .d = (uint8_t)BITS(11, 7), .a = (uint8_t)BITS(19, 15), .number = BITS(24, 20)};
    if ((word & 0x0000007f) == 0x00000037)
        return (otbn_instruction){.op = OP_LUI, .cycles = 1, .d = (uint8_t)BITS(11, 7), .number = BITS(31, 12)};
    if ((word & 0x0000707f) == 0x00002003)
        return (otbn_instruction){.op = OP_LW, .cycles = 2, .d = (uint8_t)BITS(11, 7), .number = SIGNED(BITS(31, 20), 12), .a = (uint8_t)BITS(19, 15)};
    if ((word & 0x0000707f) == 0x00002023)
        return (otbn_instruction){.op = OP_SW, .cycles = 1, .b = (uint8_t)BITS(24, 20), .number = SIGNED(BITS(31, 25) << 5 | BITS(11, 7), 12), .a = (uint8_t)BITS(19, 15)};
    if ((word & 0x0000707f) == 0x00000063)
        return (otbn_instruction){.op = OP_BEQ, .cycles = 2, .a = (uint8_t)BITS(19, 15), .b = (uint8_t)BITS(24, 20), .number = SIGNED(BITS(31, 31) << 11 | BITS(7, 7) << 10 | BITS(30, 25) << 4 | BITS(11, 8), 12) * 2};
    if ((word & 0x0000707f) == 0x00001063)
        return (otbn_instruction){.op = OP_BNE, .cycles = 2, .a = (uint8_t)BITS(19, 15), .b = (uint8_t)BITS(24, 20), .number = SIGNED(BITS(31, 31) << 11 | BITS(7, 7) << 10 | BITS(30, 25) << 4 | BITS(11, 8), 12) * 2};
    if ((word & 0x0000007f) == 0x0000006f)
        return (otbn_instruction){.op = OP_JAL, .cycles = 2, .d = (uint8_t)BITS(11, 7), .number = SIGNED(BITS(31, 31) << 19 | BITS(19, 12) << 11 | BITS(20, 20) << 10 | BITS(30, 21), 20) * 2};
    if ((word & 0x0000707f) == 0x00000067)
        return (otbn_instruction){.op = OP_JALR, .cycles = 2, .d = (uint8_t)BITS(11, 7), .a = (uint8_t)BITS(19, 15), .number = SIGNED(BITS(31, 20), 12)};
    if ((word & 0x0000707f) == 0x00002073)
        return (otbn_instruction){.op = OP_CSRRS, .cycles = 1, .d = (uint8_t)BITS(11, 7), .number = BITS(31, 20), .a = (uint8_t)BITS(19, 15)};
    if ((word & 0x0000707f) == 0x00001073)
        return (otbn_instruction){.op = OP_CSRRW, .cycles = 1, .d = (uint8_t)BITS(11, 7), .number = BITS(31, 20), .a = (uint8_t)BITS(19, 15)};
    if ((word & 0xffffffff) == 0x00000073)
        return (otbn_instruction){.op = OP_ECALL, .cycles = 1};
    if ((word & 0x0000707f) == 0x0000007b)
        return (otbn_instruction){.op = OP_LOOP, .cycles = 1, .a = (uint8_t)BITS(19, 15), .number = BITS(31, 20) + 1};
    if ((word & 0x0000707f) == 0x0000107b)
        return (otbn_instruction){.op = OP_LOOPI, .cycles = 1, .count = (uint16_t)(BITS(19, 15) << 5 | BITS(11, 7)), .number = BITS(31, 20) + 1};
    if ((word & 0x0000707f) == 0x0000002b)
        return (otbn_instruction){.op = OP_BN_ADD, .cycles = 1, .d = (uint8_t)BITS(11, 7), .a = (uint8_t)BITS(19, 15), .b = (uint8_t)BITS(24, 20), .right = (uint8_t)BITS(30, 30), .number = BITS(29, 25) * 8, .group = (uint8_t)BITS(31, 31)};
    if ((word & 0x0000707f) == 0x0000102b)
        return (otbn_instruction){.op = OP_BN_SUB, .cycles = 1, .d = (uint8_t)BITS(11, 7), .a = (uint8_t)BITS(19, 15), .b = (uint8_t)BITS(24, 20), .right = (uint8_t)BITS(30, 30), .number = BITS(29, 25) * 8, .group = (uint8_t)BITS(31, 31)};
    if ((word & 0x0000707f) == 0x0000202b)
        return (otbn_instruction){.op = OP_BN_ADDC, .cycles = 1, .d = (uint8_t)BITS(11, 7), .a = (uint8_t)BITS(19, 15), .b = (uint8_t)BITS(24, 20), .right = (uint8_t)BITS(30, 30), .number = BITS(29, 25) * 8, .group = (uint8_t)BITS(31, 31)};
    if ((word & 0x0000707f) == 0x0000302b)
        return (otbn_instruction){.op = OP_BN_SUBB, .cycles = 1, .d = (uint8_t)BITS(11, 7), .a = (uint8_t)BITS(19, 15), .b = (uint8_t)BITS(24, 20), .right = (uint8_t)BITS(30, 30), .number = BITS(29, 25) * 8, .group = (uint8_t)BITS(31, 31)};
    if ((word & 0x4000707f) == 0x0000402b)
        return (otbn_instruction){.op = OP_BN_ADDI, .cycles = 1, .d = (uint8_t)BITS(11, 7), .a = (uint8_t)BITS(19, 15), .number = BITS(29, 20), .group = (uint8_t)BITS(31, 31)};
    if ((word & 0x4000707f) == 0x4000402b)
        return (otbn_instruction){.op = OP_BN_SUBI, .cycles = 1, .d = (uint8_t)BITS(11, 7), .a = (uint8_t)BITS(19, 15), .number = BITS(29, 20), .group = (uint8_t)BITS(31, 31)};
    if ((word & 0x4000707f) == 0x0000502b)
        return (otbn_instruction){.op = OP_BN_ADDM, .cycles = 1, .d = (uint8_t)BITS(11, 7), .a = (uint8_t)BITS(19, 15), .b = (uint8_t)BITS(24, 20)};
    if ((word & 0x4000707f) == 0x4000502b)
        return (otbn_instruction){.op = OP_BN_SUBM, .cycles = 1, .d = (uint8_t)BITS(11, 7), .a = (uint8_t)BITS(19, 15), .b = (uint8_t)BITS(24, 20)};
    if ((word & 0x0000707f) == 0x0000100b)
        return (otbn_instruction){.op = OP_BN_CMP, .cycles = 1, .a = (uint8_t)BITS(19, 15), .b = (uint8_t)BITS(24, 20), .right = (uint8_t)BITS(30, 30), .number = BITS(29, 25) * 8, .group = (uint8_t)BITS(31, 31)};
    if ((word & 0x0000707f) == 0x0000300b)
        return (otbn_instruction){.op = OP_BN_CMPB, .cycles = 1, .a = (uint8_t)BITS(19, 15), .b = (uint8_t)BITS(24, 20), .right = (uint8_t)BITS(30, 30), .number = BITS(29, 25) * 8, .group = (uint8_t)BITS(31, 31)};
    if ((word & 0x0000707f) == 0x0000207b)
        return (otbn_instruction){.op = OP_BN_AND, .cycles = 1, .d = (uint8_t)BITS(11, 7), .a = (uint8_t)BITS(19, 15), .b = (uint8_t)BITS(24, 20), .right = (uint8_t)BITS(30, 30), .number = BITS(29, 25) * 8, .group = (uint8_t)BITS(31, 31)};
    if ((word & 0x0000707f) == 0x0000407b)
        return (otbn_instruction){.op = OP_BN_OR, .cycles = 1, .d = (uint8_t)BITS(11, 7), .a = (uint8_t)BITS(19, 15), .b = (uint8_t)BITS(24, 20), .right = (uint8_t)BITS(30, 30), .number = BITS(29, 25) * 8, .group = (uint8_t)BITS(31, 31)};
    if ((word & 0x0000707f) == 0x0000607b)
        return (otbn_instruction){.op = OP_BN_XOR, .cycles = 1, .d = (uint8_t)BITS(11, 7), .a = (uint8_t)BITS(19, 15), .b = (uint8_t)BITS(24, 20), .right = (uint8_t)BITS(30, 30), .number = BITS(29, 25) * 8, .group = (uint8_t)BITS(31, 31)};
    if ((word & 0x0000707f) == 0x0000507b)
        return (otbn_instruction){.op = OP_BN_NOT, .cycles = 1, .d = (uint8_t)BITS(11, 7), .b = (uint8_t)BITS(24, 20), .right = (uint8_t)BITS(30, 30), .number = BITS(29, 25) * 8, .group = (uint8_t)BITS(31, 31)};
    if ((word & 0x0000307f) == 0x0000307b)
        return (otbn_instruction){.op = OP_BN_RSHI, .cycles = 1, .d = (uint8_t)BITS(11, 7), .a = (uint8_t)BITS(19, 15), .b = (uint8_t)BITS(24, 20), .number = (BITS(31, 25) << 1 | BITS(14, 14))};
    if ((word & 0x0000707f) == 0x0000000b)
        return (otbn_instruction){.op = OP_BN_SEL, .cycles = 1, .d = (uint8_t)BITS(11, 7), .a = (uint8_t)BITS(19, 15), .b = (uint8_t)BITS(24, 20), .group = (uint8_t)BITS(31, 31), .number = BITS(26, 25)};
    if ((word & 0x8000707f) == 0x0000600b)
        return (otbn_instruction){.op = OP_BN_MOV, .cycles = 1, .d = (uint8_t)BITS(11, 7), .a = (uint8_t)BITS(19, 15)};
    if ((word & 0x8000707f) == 0x0000700b)
        return (otbn_instruction){.op = OP_BN_WSRR, .cycles = 1, .d = (uint8_t)BITS(11, 7), .number = BITS(27, 20)};
    if ((word & 0x8000707f) == 0x8000700b)
        return (otbn_instruction){.op = OP_BN_WSRW, .cycles = 1, .number = BITS(27, 20), .a = (uint8_t)BITS(19, 15)};
    if ((word & 0x6000007f) == 0x0000003b)
        return (otbn_instruction){.op = OP_BN_MULQACC, .cycles = 1, .zero = (uint8_t)BITS(12, 12), .a = (uint8_t)BITS(19, 15), .i = (uint8_t)BITS(26, 25), .b = (uint8_t)BITS(24, 20), .j = (uint8_t)BITS(28, 27), .number = BITS(14, 13) * 64};
    if ((word & 0x6000007f) == 0x2000003b)
        return (otbn_instruction){.op = OP_BN_MULQACC_WO, .cycles = 1, .zero = (uint8_t)BITS(12, 12), .d = (uint8_t)BITS(11, 7), .a = (uint8_t)BITS(19, 15), .i = (uint8_t)BITS(26, 25), .b = (uint8_t)BITS(24, 20), .j = (uint8_t)BITS(28, 27), .number = BITS(14, 13) * 64, .group = (uint8_t)BITS(31, 31)};
    if ((word & 0x4000007f) == 0x4000003b)
        return (otbn_instruction){.op = OP_BN_MULQACC_SO, .cycles = 1, .zero = (uint8_t)BITS(12, 12), .d = (uint8_t)BITS(11, 7), .upper = (uint8_t)BITS(29, 29), .a = (uint8_t)BITS(19, 15), .i = (uint8_t)BITS(26, 25), .b = (uint8_t)BITS(24, 20), .j = (uint8_t)BITS(28, 27), .number = BITS(14, 13) * 64, .group = (uint8_t)BITS(31, 31)};
    if ((word & 0x0000707f) == 0x0000400b)
        return (otbn_instruction){.op = OP_BN_LID, .cycles = 2, .b = (uint8_t)BITS(24, 20), .step_b = (uint8_t)BITS(7, 7), .number = SIGNED(BITS(11, 9) << 7 | BITS(31, 25), 10) * 32, .a = (uint8_t)BITS(19, 15), .step_a = (uint8_t)BITS(8, 8)};
    if ((word & 0x0000707f) == 0x0000500b)
        return (otbn_instruction){.op = OP_BN_SID, .cycles = 2, .b = (uint8_t)BITS(24, 20), .step_b = (uint8_t)BITS(7, 7), .number = SIGNED(BITS(11, 9) << 7 | BITS(31, 25), 10) * 32, .a = (uint8_t)BITS(19, 15), .step_a = (uint8_t)BITS(8, 8)};
    if ((word & 0x8000707f) == 0x8000600b)
        return (otbn_instruction){.op = OP_BN_MOVR, .cycles = 2, .b = (uint8_t)BITS(24, 20), .step_b = (uint8_t)BITS(7, 7), .a = (uint8_t)BITS(19, 15), .step_a = (uint8_t)BITS(9, 9)};
    if ((word & 0xfe00707f) == 0xfe00405b && isa == OTBN_URQUHART_STAJANO)
        return (otbn_instruction){.op = OP_BN_MULVEC, .cycles = 1, .d = (uint8_t)BITS(11, 7), .a = (uint8_t)BITS(19, 15), .b = (uint8_t)BITS(24, 20)};
    if ((word & 0xfe00707f) == 0xfc00405b && isa == OTBN_URQUHART_STAJANO)
        return (otbn_instruction){.op = OP_BN_MULVEC32, .cycles = 1, .d = (uint8_t)BITS(11, 7), .a = (uint8_t)BITS(19, 15), .b = (uint8_t)BITS(24, 20)};
    if ((word & 0xfe00707f) == 0xfe00505b && isa == OTBN_URQUHART_STAJANO)
        return (otbn_instruction){.op = OP_BN_ADDVEC, .cycles = 1, .d = (uint8_t)BITS(11, 7), .a = (uint8_t)BITS(19, 15), .b = (uint8_t)BITS(24, 20)};
    if ((word & 0xfe00707f) == 0xfe00605b && isa == OTBN_URQUHART_STAJANO)
        return (otbn_instruction){.op = OP_BN_SUBVEC, .cycles = 1, .d = (uint8_t)BITS(11, 7), .a = (uint8_t)BITS(19, 15), .b = (uint8_t)BITS(24, 20)};
    if ((word & 0xfe00307f) == 0xfc00205b && isa == OTBN_URQUHART_STAJANO)
        return (otbn_instruction){.op = OP_BN_RSHIFTVEC, .cycles = 1, .d = (uint8_t)BITS(11, 7), .b = (uint8_t)BITS(24, 20), .number = BITS(19, 14)};
    if ((word & 0xfe00307f) == 0xf800205b && isa == OTBN_URQUHART_STAJANO)
        return (otbn_instruction){.op = OP_BN_LSHIFTVEC, .cycles = 1, .d = (uint8_t)BITS(11, 7), .b = (uint8_t)BITS(24, 20), .number = BITS(19, 14)};
    if ((word & 0xfe00307f) == 0xfa00205b && isa == OTBN_URQUHART_STAJANO)
        return (otbn_instruction){.op = OP_BN_ARSHIFTVEC, .cycles = 1, .d = (uint8_t)BITS(11, 7), .b = (uint8_t)BITS(24, 20), .number = BITS(19, 14)};
    if ((word & 0xfe00707f) == 0xf600605b && isa == OTBN_URQUHART_STAJANO)
        return (otbn_instruction){.op = OP_BN_BROADCAST, .cycles = 1, .d = (uint8_t)BITS(11, 7), .b = (uint8_t)BITS(24, 20)};
    if ((word & 0x0000307f) == 0x0000305b && isa == OTBN_URQUHART_STAJANO)
        return (otbn_instruction){.op = OP_BN_LSHI, .cycles = 1, .d = (uint8_t)BITS(11, 7), .a = (uint8_t)BITS(19, 15), .b = (uint8_t)BITS(24, 20), .number = (BITS(31, 25) << 1 | BITS(14, 14))};
    return (otbn_instruction){.op = OP_ILLEGAL, .cycles = 1};
}
