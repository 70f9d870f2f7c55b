/* SPDX-License-Identifier: Apache-2.0 */
/* Written by gen/otbn/decoder.py. Edit that, and run `python -m gen`. */
/* clang-format off */
#ifndef OTBN_INSTRUCTIONS_H
#define OTBN_INSTRUCTIONS_H

#include "machine.h"

enum {
    OP_NOTHING,
    OP_ILLEGAL,
    OP_ADD,
    OP_SUB,
    OP_SLL,
    OP_SRL,
    OP_SRA,
    OP_AND,
    OP_OR,
    OP_XOR,
    OP_ADDI,
    OP_ANDI,
    OP_ORI,
    OP_XORI,
    OP_SLLI,
    OP_SRLI,
    OP_SRAI,
    OP_LUI,
    OP_LW,
    OP_SW,
    OP_BEQ,
    OP_BNE,
    OP_JAL,
    OP_JALR,
    OP_CSRRS,
    OP_CSRRW,
    OP_ECALL,
    OP_LOOP,
    OP_LOOPI,
    OP_BN_ADD,
    OP_BN_SUB,
    OP_BN_ADDC,
    OP_BN_SUBB,
    OP_BN_ADDI,
    OP_BN_SUBI,
    OP_BN_ADDM,
    OP_BN_SUBM,
    OP_BN_CMP,
    OP_BN_CMPB,
    OP_BN_AND,
    OP_BN_OR,
    OP_BN_XOR,
    OP_BN_NOT,
    OP_BN_RSHI,
    OP_BN_SEL,
    OP_BN_MOV,
    OP_BN_WSRR,
    OP_BN_WSRW,
    OP_BN_MULQACC,
    OP_BN_MULQACC_WO,
    OP_BN_MULQACC_SO,
    OP_BN_LID,
    OP_BN_SID,
    OP_BN_MOVR,
    OP_BN_MULVEC,
    OP_BN_MULVEC32,
    OP_BN_ADDVEC,
    OP_BN_SUBVEC,
    OP_BN_RSHIFTVEC,
    OP_BN_LSHIFTVEC,
    OP_BN_ARSHIFTVEC,
    OP_BN_BROADCAST,
    OP_BN_LSHI,
};

#define OP_FIRST_WIDE OP_BN_ADD

otbn_instruction otbn_decode(uint32_t word, otbn_isa isa);

#endif
