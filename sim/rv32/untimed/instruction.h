/* SPDX-License-Identifier: Apache-2.0 */
/* RV32IMC with Zba, Zbb and Zbkb, from the RISC-V unprivileged specification. It has no division,
 * which no image may hold, and no system instruction. */
#ifndef INSTRUCTION_H
#define INSTRUCTION_H

#include <stdbool.h>
#include <stdint.h>

/* The major opcodes. */
enum {
    LOAD = 0x03,
    OP_IMM = 0x13,
    AUIPC = 0x17,
    STORE = 0x23,
    OP = 0x33,
    LUI = 0x37,
    BRANCH = 0x63,
    JALR = 0x67,
    JAL = 0x6f
};

/* A compressed instruction is decoded as the one that it stands for. */
typedef struct {
    uint32_t opcode; /* 0 if it is undefined. */
    uint32_t funct3, rd, rs1, rs2, immediate;
} instruction;

instruction instruction_decode(uint32_t word);

/* The result of an OP or an OP_IMM, whose immediate holds any funct7. False if it is undefined. */
bool instruction_compute(const instruction *i, uint32_t a, uint32_t b, uint32_t *result);

#endif
