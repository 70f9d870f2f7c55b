# SPDX-License-Identifier: Apache-2.0
"""From one instruction's text to its word."""

import functools
import re
from collections.abc import Callable

from pqspec.otbn.expressions import SourceError, high_part, low_part
from pqspec.otbn.isa import ISAS, OPERANDS, Instruction, Isa, Operand

Evaluate = Callable[[str], int]

_ALIASES = {"nop": "addi x0, x0, 0", "ret": "jalr x0, x1, 0", "unimp": "csrrw x0, 0xc00, x0"}
_TAKE_IMMEDIATES = ("add", "and", "or", "xor", "sll", "srl", "sra")
"""As in the GNU assembler, which reads `add x2, x2, 1` as addi."""


def expand(mnemonic: str, operands: str, evaluate: Evaluate) -> list[str]:
    """The real instructions that a statement stands for."""
    if mnemonic in _ALIASES:
        if operands:
            raise SourceError(f"{mnemonic} takes no operands")
        return [_ALIASES[mnemonic]]
    if mnemonic in _TAKE_IMMEDIATES and operands.count(",") == 2:
        last = operands.rpartition(",")[2].strip().lower()
        if last not in OPERANDS["rs2"].names and not re.fullmatch(r"[xw]\d+", last):
            mnemonic += "i"
    if mnemonic not in ("li", "la"):
        return [f"{mnemonic} {operands}".strip()]
    register, _, text = (part.strip() for part in operands.partition(","))
    if not text:
        raise SourceError(f"expected `{mnemonic} rd, value`")
    if mnemonic == "la":
        return [f"lui {register}, %hi({text})", f"addi {register}, {register}, %lo({text})"]
    value = evaluate(text)
    if not -(1 << 31) <= value < 1 << 32:
        raise SourceError(f"{value} does not fit 32 bits")
    high, low = high_part(value), low_part(value)
    if high == 0:
        return [f"addi {register}, x0, {low}"]
    return [f"lui {register}, {high}", *([f"addi {register}, {register}, {low}"] if low else [])]


@functools.cache
def _pattern(syntax: str) -> re.Pattern[str]:
    """For text with single spaces."""

    def piece(found: re.Match[str]) -> str:
        if found[1]:
            return f" ?(?P<{found[1]}>{OPERANDS[found[1]].pattern})"
        return {"[": "(?:", "]": ")?", " ": ""}.get(found[0], " ?" + re.escape(found[0]))

    return re.compile(re.sub(r"\{(\w+)\}|>>|.", piece, syntax), re.IGNORECASE)


def _find(mnemonic: str, isa: Isa) -> Instruction:
    for each in (isa, *ISAS):
        for instruction in each.instructions:
            suffix = ".z" if "{z}" in instruction.syntax else ""
            if mnemonic.removesuffix(suffix) == instruction.mnemonic:
                if each is not isa:
                    raise SourceError(
                        f"{mnemonic} is not in {isa.name}; it needs --isa {each.name}"
                    )
                return instruction
    raise SourceError(f"there is no instruction `{mnemonic}`")


def _value(operand: Operand, text: str, address: int, evaluate: Evaluate) -> int:
    if text.lower() in operand.names:
        return operand.names[text.lower()]
    if not operand.numeric:
        raise SourceError(f"`{text}` is not {operand.what}")
    value, allowed = evaluate(text) - (address if operand.relative else 0), operand.values
    if value not in allowed:
        step = f"a multiple of {allowed.step} " if allowed.step > 1 else ""
        raise SourceError(
            f"{operand.what} is {value}, but must be {step}from {allowed[0]} to {allowed[-1]}"
        )
    return value


def encode(text: str, isa: Isa, address: int, evaluate: Evaluate) -> int:
    instruction = _find(text.partition(" ")[0], isa)
    found = _pattern(instruction.syntax).fullmatch(text.removeprefix(instruction.mnemonic))
    if found is None:
        form = instruction.syntax.replace("{z}", ".z").replace("{way}", "<<|>>")
        form = re.sub(r"[{}]", "", re.sub(r"\{step_\w+\}", "++", form))
        raise SourceError(f"expected `{instruction.mnemonic}{form}`")
    word = instruction.match
    for name, written in found.groupdict().items():
        if written is not None:
            word |= OPERANDS[name].encode(
                _value(OPERANDS[name], written.strip(), address, evaluate)
            )
    return word
