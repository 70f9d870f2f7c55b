# SPDX-License-Identifier: Apache-2.0
"""Numbers have their lowest byte first. The private routines have a convention of their own:
operands are at X and Z, the result goes to Y, and no register is saved. MUL writes r1, so r25
holds 0 in its place. A mask is 0 or all ones, and stands where a branch would betray a secret.
"""

from collections.abc import Sequence

from gen.avr.text import op
from gen.core.lines import Lines, instructions, noted

ZERO = 25


def pair(low: int) -> tuple[int, int]:
    return low, low + 1


def combine(
    first: str, rest: str, to: Sequence[int], loads: Lines, spare: int, mask: int | None = None
) -> Lines:
    """A carry chain on `to`, whose other operand the loads bring to `spare`, a byte at a time.
    `mask` inverts that operand."""
    lines: Lines = []
    for index, (register, fetch) in enumerate(zip(to, instructions(loads), strict=True)):
        lines += [fetch, *([] if mask is None else [op("eor", spare, mask)])]
        note = "byte 8" if index == 8 else ""
        lines.append(op(rest if index else first, register, spare, note=note))
    return lines


def resumed(carry: int, body: Lines, note: str) -> Lines:
    """A piece of a long carry chain. Between pieces, the register holds the carry as 0 or 1."""
    return [op("lsr", carry, note=note), *body, op("rol", carry, note="its carry waits here")]


def negate_if(registers: Sequence[int], mask: int, first: str = "sub") -> Lines:
    lines = [
        line
        for index, register in enumerate(registers)
        for line in (op("eor", register, mask), op("sbc" if index else first, register, mask))
    ]
    middle = noted(lines[16:], "from byte 8")
    return noted(lines[:16], "negate if the mask is set: (x ^ mask) - mask") + middle
