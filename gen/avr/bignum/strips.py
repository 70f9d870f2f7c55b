# SPDX-License-Identifier: Apache-2.0
"""A product by rows keeps a strip of one operand in registers, while the other streams past it. A
row adds one byte times the strip to a window of registers, and stores the window's low byte. The
products with every other byte of the strip do not overlap, so a row is two long additions:

    window    0    1    2    3    4    5    6    7
    even      x * s.0   x * s.2   x * s.4   x * s.6
    odd            x * s.1   x * s.3   x * s.5

The window never carries out. It slides by renaming, so each row starts one register further on.
"""

from collections.abc import Sequence

from gen.avr.bignum.numbers import ZERO, pair
from gen.avr.headings import regs
from gen.avr.text import add, load, loop, move_pointer, op, routine, store
from gen.avr.usage import X, Y, Z
from gen.core.lines import Comment, Lines, noted

_STRIP, _BYTE, _WINDOW, _PAIRS, _COUNTS = range(2, 9), 9, range(10, 18), (18, 20, 22), 24


def every_other(byte: int, strip: Sequence[int], first: int, pairs: Sequence[int]) -> Lines:
    """The products with the even or the odd bytes of a strip, as one number. It goes to `pairs`,
    and a product that is left over stays in r1:r0."""
    lines: Lines = []
    for index, factor in enumerate(strip[first::2]):
        lines.append(op("mul", byte, factor, note=f"x * s.{first + 2 * index}"))
        lines += [op("movw", to, 0) for to in pairs[index : index + 1]]
    return lines


def _row(turn: int) -> Lines:
    window = [*_WINDOW[turn:], *_WINDOW[:turn]]
    *products, earlier, spare = (register for low in _PAIRS for register in pair(low))
    return [
        Comment(f"A row, whose window starts at r{window[0]}."),
        *load([_BYTE], X, note="x"),
        *every_other(_BYTE, _STRIP, 0, _PAIRS),
        op("mov", window[-1], 1, note="the window's new top byte"),
        *add(window, [*products, earlier, spare, 0, ZERO], "window += the even products"),
        *every_other(_BYTE, _STRIP, 1, _PAIRS[:2]),
        *load([earlier], Y, 0, "what the earlier strips left here"),
        *add(window, [earlier, *products, 0, 1, ZERO], "window += that, and the odd products"),
        *store(window[:1], Y),
    ]


def product(name: str, size: int) -> Lines:
    strips, turns = size // len(_STRIP), size // len(_WINDOW)
    assert strips * len(_STRIP) == size == turns * len(_WINDOW) + 1
    about = f"""A product by rows, in {strips} strips. The inner loop has {len(_WINDOW)} rows, and
    {size} = {turns} * {len(_WINDOW)} + 1, so a strip enters that loop at its last row.
    In: X and Z = factors of {size} bytes; Y = room for {2 * size} bytes, apart from them.
    Out: The product is in that room. r{ZERO} = 0.
    Holds: {regs(_STRIP)} = the strip s, from Z; r{_BYTE} = the byte x, from X; {regs(_WINDOW)} =
    the window; r{_COUNTS} = the turns left in its high four bits, and the strips in the rest."""
    *rows, last = map(_row, range(len(_WINDOW)))
    turn: Lines = [*(line for row in rows for line in row), "3:", *last]
    turn.append(op("subi", _COUNTS, "0x10", note="count a turn, until that borrows"))
    strip: Lines = [
        *load(_STRIP, Z, note="the next strip"),
        *noted([op("clr", register) for register in _WINDOW[:2]], "an empty window"),
        *(op("movw", low, _WINDOW[0]) for low in _WINDOW[2::2]),
        op("subi", _COUNTS, f"-{(turns + 1) << 4:#04x}", note=f"the turns go from -1 to {turns}"),
        "rjmp 3f",
        *loop(turn, "cc", label=2),
        *store(_WINDOW[:-1], Y, 0, "the rest of the window"),
        *move_pointer(X, -size, "back to the factor's start"),
        *move_pointer(Y, len(_STRIP) - size, f"the next strip lands {len(_STRIP)} bytes higher"),
        op("dec", _COUNTS),
        op("cpi", _COUNTS, "0xf0", note="until no strip is left"),
    ]
    body = [
        op("clr", ZERO),
        op("ldi", _COUNTS, str(strips), note="clear the low half, for the first strip to add to"),
        *loop([*store([ZERO] * len(_STRIP), Y), op("dec", _COUNTS)]),
        *move_pointer(Y, -size),
        op("ldi", _COUNTS, f"{0xF0 + strips:#04x}", note=f"-1 turns, and {strips} strips"),
        *loop(strip),
    ]
    return routine(name, about, body)
