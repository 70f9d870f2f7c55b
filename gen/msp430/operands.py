# SPDX-License-Identifier: Apache-2.0
"""What an instruction's operands are: their addressing modes, registers and offsets."""

import re
from dataclasses import dataclass
from enum import Enum
from functools import cache

from gen.core.lines import Instruction

RESULTS = ("RES0", "RES1", "RES2", "RES3", "SUMEXT")
"""The multiplier's registers that are read."""


class Mode(Enum):
    """Each with its spellings."""

    REGISTER = r"(?P<register>r\d+|sp|sr)"
    IMMEDIATE = r"#(?P<value>.+)"
    ABSOLUTE = r"&(?P<device>\w+)"
    INDIRECT = r"(?:@|0\()(?P<register>\w+)\)?(?:=(?P<device>\w+))?"
    ADVANCING = r"@(?P<register>\w+)\+(?:=(?P<device>\w+))?"
    INDEXED = r"(?P<value>.+)\((?P<register>\w+)\)"
    BARE = r"(?P<value>.+)"
    """Whatever matches none of those: a label, or a macro's count."""


@dataclass(frozen=True)
class Operand:
    mode: Mode
    register: str = ""
    value: str = "0"
    """The constant, or the offset from the register."""
    device: str = ""
    """The multiplier's register that it reaches. `@r13+=RES2` says so of a pointer."""


@cache
def operand(text: str) -> Operand:
    matches = ((mode, re.fullmatch(mode.value, text)) for mode in Mode)
    return next(Operand(mode, **match.groupdict("")) for mode, match in matches if match)


def source(line: Instruction) -> Operand:
    """A lone operand is a destination, so this is then a constant that costs nothing."""
    return operand(line.operands[0] if len(line.operands) == 2 else "#0")


def destination(line: Instruction) -> Operand:
    """With no operand, this is the register that discards what is written to it."""
    return operand(line.operands[-1] if line.operands else "r3")


def registers(first: int, last: int) -> list[str]:
    return [f"r{number}" for number in range(first, last + 1)]


def register_range(line: Instruction) -> list[str]:
    """Those that a `save` or a `restore` moves."""
    return registers(*(int(name.removeprefix("r")) for name in line.operands))
