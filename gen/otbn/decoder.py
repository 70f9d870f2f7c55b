# SPDX-License-Identifier: Apache-2.0
"""The simulator's decoder, from the table that the assembler reads."""

import re

from pqspec.otbn.isa import ISAS, OPERANDS, Instruction, Operand

_ALL = tuple(dict.fromkeys(each for isa in ISAS for each in isa.instructions))


def _name(instruction: Instruction) -> str:
    return "OP_" + instruction.mnemonic.upper().replace(".", "_")


def _value(operand: Operand) -> str:
    pieces, below = [], operand.width
    for high, low in operand.bits:
        below -= high - low + 1
        pieces.append(f"BITS({high}, {low})" + (f" << {below}" if below else ""))
    value = " | ".join(pieces)
    if operand.signed:
        value = f"SIGNED({value}, {operand.width})"
    elif len(pieces) > 1:
        value = f"({value})"
    if operand.scale != 1:
        value += f" * {operand.scale}"
    if operand.bias:
        value += f" + {operand.bias}"
    return {"number": "", "count": "(uint16_t)"}.get(operand.slot, "(uint8_t)") + value


def _row(instruction: Instruction) -> str:
    tests = [f"(word & {instruction.mask:#010x}) == {instruction.match:#010x}"]
    owners = [isa.name for isa in ISAS if instruction in isa.instructions]
    if len(owners) < len(ISAS):
        (owner,) = owners
        tests.append("isa == OTBN_" + owner.upper().replace("-", "_"))
    operands = [OPERANDS[name] for name in re.findall(r"\{(\w+)\}", instruction.syntax)]
    fields = [f".op = {_name(instruction)}", f".cycles = {instruction.cycles}"]
    fields += [f".{operand.slot} = {_value(operand)}" for operand in operands]
    result = f"(otbn_instruction){{{', '.join(fields)}}}"
    return f"    if ({' && '.join(tests)})\n        return {result};\n"


def header() -> str:
    wide = [each for each in _ALL if each.mnemonic.startswith("bn.")]
    ordered = [*(each for each in _ALL if each not in wide), *wide]
    names = "".join(f"    {_name(each)},\n" for each in ordered)
    return f"""\
#ifndef OTBN_INSTRUCTIONS_H
#define OTBN_INSTRUCTIONS_H

#include "machine.h"

enum {{
    OP_NOTHING,
    OP_ILLEGAL,
{names}}};

#define OP_FIRST_WIDE {_name(wide[0])}

otbn_instruction otbn_decode(uint32_t word, otbn_isa isa);

#endif
"""


def source() -> str:
    return f"""\
#include "instructions.h"

#define BITS(high, low) ((int32_t)(word >> (low) & ((2U << ((high) - (low))) - 1)))
#define SIGNED(value, width) (((value) ^ (1 << ((width) - 1))) - (1 << ((width) - 1)))

otbn_instruction otbn_decode(uint32_t word, otbn_isa isa)
{{
{"".join(map(_row, _ALL))}    return (otbn_instruction){{.op = OP_ILLEGAL, .cycles = 1}};
}}
"""
