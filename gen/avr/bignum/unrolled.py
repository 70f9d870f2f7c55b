# SPDX-License-Identifier: Apache-2.0
"""The product and the square of 16 bytes, with no loop."""

from collections.abc import Sequence

from gen.avr.bignum.numbers import ZERO, pair
from gen.avr.bignum.strips import every_other
from gen.avr.headings import regs
from gen.avr.text import chain, load, op, routine, store
from gen.avr.usage import X, Y, Z
from gen.core.lines import Comment, Lines

SIZE = 16
OPERAND = tuple(range(2, 2 + SIZE))
"""Where `square` takes its operand."""

_STRIP = tuple(range(2, 10))
_WINDOW = tuple(range(10, 19))
_BYTE = 19
_PAIRS = (20, 22, Z)
_PRODUCTS = tuple(register for low in (*_PAIRS, 0) for register in pair(low))


def _add_odd(window: Sequence[int], first: str) -> Lines:
    """The last product's high byte is new to the window, and has room for a carry."""
    *rest, top = _PRODUCTS
    lines = chain(first, "adc", [*window[1:-1], top], [*rest, ZERO], "window += the odd products")
    return [*lines, op("mov", window[-1], top, note="the window's new top byte")]


def _row(window: Sequence[int], earlier: int | None, *, is_first: bool) -> Lines:
    """Adds the next byte at X times the strip, and perhaps a byte of an earlier strip's result."""
    odd = every_other(_BYTE, _STRIP, 1, _PAIRS)
    if earlier is not None:  # The window's top register is still free.
        odd += load(window[-1:], Y, earlier, "what the first strip left here")
        odd.append(op("add", window[0], window[-1]))
    odd += _add_odd(window, "add" if earlier is None else "adc")
    if is_first:
        return [*load([_BYTE], X), *every_other(_BYTE, _STRIP, 0, window[:-1:2]), *odd]
    even = every_other(_BYTE, _STRIP, 0, _PAIRS)
    even += chain("add", "adc", window, [*_PRODUCTS, ZERO], "window += the even products")
    return [*load([_BYTE], X), *odd, *even]


def _strip(offset: int) -> Lines:
    """Eight bytes of one operand times all of the other, as strips.py explains."""
    window = list(_WINDOW)
    lines: Lines = []
    for place in range(offset, offset + SIZE):
        lines.append(Comment(f"x = a.{place - offset}. The window starts at r{window[0]}."))
        lines += _row(window, place if offset else None, is_first=place == offset)
        lines += store(window[:1], Y, place)
        window = [*window[1:], window[0]]
    return [*lines, *store(window[:-1], Y, offset + SIZE, "the rest of the window")]


def product(name: str) -> Lines:
    about = f"""A product by rows, in two strips of {len(_STRIP)} bytes. A strip's first row puts
    its even products straight into the window.
    In: X = a and Z = b, of {SIZE} bytes each; Y = room for {2 * SIZE} bytes, apart from them;
    r{ZERO} = 0.
    Out: a * b is in that room, and Y is past it.
    Holds: {regs(_STRIP)} = the strip s; r{_BYTE} = the byte x; {regs(_WINDOW)} = the window."""
    body = [
        *load(_STRIP, Z, note="s = b.0 to b.7"),
        op("save", *pair(Z), note="Z is needed for products"),
        *_strip(0),
        op("restore", *pair(Z)),
        *load(_STRIP, Z, note="s = b.8 to b.15"),
        op("sbiw", X, str(SIZE), note="back to a.0"),
        *_strip(len(_STRIP)),
        f"adiw r{Y}, {2 * SIZE}",
    ]
    return routine(name, about, body)


def _cross_products(column: int, to: Sequence[int]) -> Lines:
    lines: Lines = []
    for i in range(max(0, column - SIZE + 1), (column + 1) // 2):
        lines.append(op("mul", OPERAND[i], OPERAND[column - i], note=f"a.{i} * a.{column - i}"))
        lines += chain("add", "adc", to, (0, 1, ZERO))
    return lines


def square(name: str) -> Lines:
    sums, carry, zeros = [18, 19, 20, 21], 22, ZERO - 1
    square_ends = max(byte * byte & 255 for byte in range(256))
    assert square_ends + 2 <= 255
    about = f"""A square by columns. It sums the products of different bytes, once each. Every two
    columns are then doubled, and take one byte's square. That step's carry is at most 2, and no
    square has a low byte above {square_ends}, so the carry joins the next square with no overflow.
    In: {regs(OPERAND)} = a; Y = room for {2 * SIZE} bytes; r{ZERO} = 0.
    Out: a^2 is in that room, and Y is past it.
    Holds: {regs(sums)} = the sum, whose two pairs take turns to be the lower; r{carry} = the carry;
    r{zeros} = 0."""
    lines = [op("clr", zeros), op("clr", carry), op("movw", sums[0], zeros)]
    for i, byte in enumerate(OPERAND):
        done = sums[:2]
        lines += [
            Comment(f"Columns {2 * i} and {2 * i + 1}, in {regs(done)}."),
            op("movw", sums[2], zeros),
            *_cross_products(2 * i, sums[:3]),
            *_cross_products(2 * i + 1, sums[1:]),
            op("mul", byte, byte, note=f"a.{i}^2, and the last carry"),
            op("add", 0, carry),
            op("clr", carry),
            *chain("add", "adc", [*done, carry], [*done, ZERO], "double the two columns"),
            *chain("add", "adc", [*done, carry], (0, 1, ZERO), "add the square"),
            *store(done, Y),
        ]
        sums = [*sums[2:], *done]
    return routine(name, about, lines)
