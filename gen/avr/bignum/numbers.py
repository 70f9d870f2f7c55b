"""Numbers of many bytes, in registers and behind pointers. The lowest byte comes first.

The routines of this package call each other with their own convention: operands are at X and Z, the
result goes to Y, and no register is preserved. MUL writes r1, so ZERO stands in for it.
"""

from collections.abc import Sequence

from gen.avr.text import op
from gen.core.lines import Lines

ZERO = 25


def pair(low: int) -> tuple[int, int]:
    return low, low + 1


def combine(
    first: str, rest: str, to: Sequence[int], loads: Lines, spare: int, mask: int | None = None
) -> Lines:
    """A carry chain on `to`, whose other operand the loads bring to `spare`, a byte at a time.
    `mask` inverts that operand."""
    lines = []
    for index, (register, fetch) in enumerate(zip(to, loads, strict=True)):
        lines += [fetch, *([] if mask is None else [op("eor", spare, mask)])]
        lines.append(op(rest if index else first, register, spare))
    return lines


def resumed(carry: int, body: Lines) -> Lines:
    """A piece of a long carry chain. Between pieces, the register holds the carry as 0 or 1."""
    return [op("lsr", carry), *body, op("rol", carry)]


def negate_if(registers: Sequence[int], mask: int, first: str = "sub") -> Lines:
    """(x ^ mask) - mask, for a mask of no ones or all ones."""
    return [
        line
        for index, register in enumerate(registers)
        for line in (op("eor", register, mask), op("sbc" if index else first, register, mask))
    ]
