"""Products by rows: a strip of one operand stays in registers while the other streams past it.

A row adds one byte times the strip to a window of registers, and stores the window's low byte. The
window never carries out. It slides by renaming, so a loop holds a row for each of its registers.
"""

from collections.abc import Sequence

from gen.avr.bignum.numbers import ZERO, pair
from gen.avr.text import X, Y, Z, add, load, loop, move_pointer, op, store
from gen.core.lines import Lines

_STRIP, _BYTE, _WINDOW, _PAIRS, _COUNTS = range(2, 9), 9, range(10, 18), (18, 20, 22), 24


def every_other(byte: int, factors: Sequence[int], pairs: Sequence[int]) -> Lines:
    """The products with every other byte of a strip do not overlap, so they make one number. It
    goes to `pairs`, and a product that is left over stays in r1:r0."""
    lines = []
    for index, factor in enumerate(factors[::2]):
        lines += [op("mul", byte, factor), *(op("movw", to, 0) for to in pairs[index : index + 1])]
    return lines


def _row(turn: int) -> Lines:
    """It also adds the byte at Y, which the earlier strips left."""
    window = [*_WINDOW[turn:], *_WINDOW[:turn]]
    *products, earlier, spare = (register for low in _PAIRS for register in pair(low))
    return [
        *load([_BYTE], X),
        *every_other(_BYTE, _STRIP, _PAIRS),
        op("mov", window[-1], 1),
        *add(window, [*products, earlier, spare, 0, ZERO]),
        *every_other(_BYTE, _STRIP[1:], _PAIRS[:2]),
        *load([earlier], Y, 0),
        *add(window, [earlier, *products, 0, 1, ZERO]),
        *store(window[:1], Y),
    ]


def product(size: int) -> Lines:
    """Y <- X times Z. A strip's first row is the loop's last. The high half of _COUNTS counts the
    turns of that loop, and the low half counts the strips."""
    strips, turns = size // len(_STRIP), size // len(_WINDOW)
    assert strips * len(_STRIP) == size == turns * len(_WINDOW) + 1
    *rows, last = map(_row, range(len(_WINDOW)))
    turn = [*(line for row in rows for line in row), "3:", *last, f"subi r{_COUNTS}, 0x10"]
    strip = [
        *load(_STRIP, Z),
        *(op("clr", register) for register in _WINDOW[:2]),
        *(op("movw", low, _WINDOW[0]) for low in _WINDOW[2::2]),
        f"subi r{_COUNTS}, -{(turns + 1) << 4:#04x}",
        "rjmp 3f",
        *loop(turn, "cc", label=2),
        *store(_WINDOW[:-1], Y, 0),
        *move_pointer(X, -size),
        *move_pointer(Y, len(_STRIP) - size),
        op("dec", _COUNTS),
        f"cpi r{_COUNTS}, 0xf0",
    ]
    return [
        op("clr", ZERO),
        f"ldi r{_COUNTS}, {strips}",
        *loop([*store([ZERO] * len(_STRIP), Y), op("dec", _COUNTS)]),
        *move_pointer(Y, -size),
        f"ldi r{_COUNTS}, {0xF0 + strips:#04x}",
        *loop(strip),
    ]
