"""The product and the square of 16 bytes, with no loop. Both leave Y past the result."""

from collections.abc import Sequence

from gen.avr.bignum.numbers import ZERO, pair
from gen.avr.bignum.strips import every_other
from gen.avr.text import X, Y, Z, chain, load, op, store
from gen.core.lines import Lines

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
    return [*chain(first, "adc", [*window[1:-1], top], [*rest, ZERO]), op("mov", window[-1], top)]


def _row(window: Sequence[int], earlier: int | None, *, is_first: bool) -> Lines:
    """Adds the next byte at X times the strip, and perhaps a byte of an earlier strip's result."""
    odd = every_other(_BYTE, _STRIP[1:], _PAIRS)
    if earlier is not None:  # The window's top register is still free.
        odd += [*load(window[-1:], Y, earlier), op("add", window[0], window[-1])]
    odd += _add_odd(window, "add" if earlier is None else "adc")
    if is_first:
        return [*load([_BYTE], X), *every_other(_BYTE, _STRIP, window[:-1:2]), *odd]
    even = [*every_other(_BYTE, _STRIP, _PAIRS), *chain("add", "adc", window, [*_PRODUCTS, ZERO])]
    return [*load([_BYTE], X), *odd, *even]


def _strip(offset: int) -> Lines:
    """Eight bytes of one operand times all of the other, as strips.py explains."""
    window, lines = list(_WINDOW), []
    for place in range(offset, offset + SIZE):
        lines += _row(window, place if offset else None, is_first=place == offset)
        lines += store(window[:1], Y, place)
        window = [*window[1:], window[0]]
    return [*lines, *store(window[:-1], Y, offset + SIZE)]


def product() -> Lines:
    """Y <- X times Z."""
    return [
        *load(_STRIP, Z),
        op("save", *pair(Z)),
        *_strip(0),
        op("restore", *pair(Z)),
        *load(_STRIP, Z),
        f"sbiw r{X}, {SIZE}",
        *_strip(len(_STRIP)),
        f"adiw r{Y}, {2 * SIZE}",
    ]


def _cross_products(column: int, to: Sequence[int]) -> Lines:
    lines = []
    for i in range(max(0, column - SIZE + 1), (column + 1) // 2):
        lines += [op("mul", OPERAND[i], OPERAND[column - i])]
        lines += chain("add", "adc", to, (0, 1, ZERO))
    return lines


def square() -> Lines:
    """Y <- OPERAND squared. It sums the products of different bytes by columns, once each. Every
    two columns are then doubled, and take one byte's square."""
    sums, carry, zeros = [18, 19, 20, 21], 22, ZERO - 1
    lines = [op("clr", zeros), op("clr", carry), op("movw", sums[0], zeros)]
    for i, byte in enumerate(OPERAND):
        done = sums[:2]
        lines += [
            op("movw", sums[2], zeros),
            *_cross_products(2 * i, sums[:3]),
            *_cross_products(2 * i + 1, sums[1:]),
            op("mul", byte, byte),
            op("add", 0, carry),  # It is at most 2, and no square ends in a byte above 249.
            op("clr", carry),
            *chain("add", "adc", [*done, carry], [*done, ZERO]),
            *chain("add", "adc", [*done, carry], (0, 1, ZERO)),
            *store(done, Y),
        ]
        sums = [*sums[2:], *done]
    return lines
