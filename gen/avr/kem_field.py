"""Arithmetic modulo ML-KEM's q = 13 * 256 + 1, on unsigned pairs of registers.

A constant w is kept as w * 2^8 and w * 2^16 mod q. The low byte of x times the one, plus its high
byte times the other, is x * w * 2^8 in three bytes. q is 1 modulo 256, so a Montgomery step takes
off the low byte with one more MUL. That is five MULs for an exact product, between -q and 2q.

MUL is unsigned, so a value that may be negative first gets a bias: a multiple of q.
"""

from collections.abc import Sequence

from gen.avr import text
from gen.avr.text import op
from gen.core.lines import Lines
from gen.mlkem import Q

Pair = Sequence[int]

ZERO, THIRTEEN = 14, 15
BIAS = 10 * Q
"""The nearest to half of 2^16."""
RECIPROCAL = 20
"""2^16 / q, rounded."""


def set_up(spare: int) -> Lines:
    return [op("clr", ZERO), f"ldi r{spare}, 13", op("mov", THIRTEEN, spare)]


def halves(factor: int) -> tuple[int, int]:
    return (factor << 8) % Q, (factor << 16) % Q


def encode(factor: int) -> bytes:
    """The second half's low byte is to be subtracted: its borrow is cheaper than a carry."""
    first, second = halves(factor)
    return bytes([first & 255, first >> 8, -second & 255, second + 255 >> 8])


def product(to: Pair, x: Pair, factor: Sequence[int], low: int) -> Lines:
    """to = x * factor, signed. `low` is a spare. 20 cycles if it pairs with to[0], or else 21."""
    return [
        *(op("mul", x[0], factor[0]), *text.move((low, to[0]), (0, 1))),
        *(op("mul", x[1], factor[2]), *text.subtract((low, *to), (0, 1, to[1]))),
        *(op("mul", x[0], factor[1]), *text.add(to, (0, 1))),
        *(op("mul", x[1], factor[3]), *text.add(to, (0, 1))),
        *montgomery_step((low, *to)),
    ]


def montgomery_step(x: Sequence[int]) -> Lines:
    """x[1:] = x / 256."""
    return [op("mul", x[0], THIRTEEN), *text.subtract(x[1:], (0, 1, ZERO)[: len(x) - 1])]


def take_off(x: Pair, high: int, spare: int) -> Lines:
    """x -= q * (high * RECIPROCAL >> 8). `spare` is r16 or above."""
    return [
        f"ldi r{spare}, {RECIPROCAL}",
        op("mul", high, spare),
        *text.subtract(x, (1, ZERO)),
        op("mul", 1, THIRTEEN),
        op("sub", x[1], 0),
    ]


def reduce(x: Pair, spare: int) -> Lines:
    """Any unsigned x, to between -q/4 and q."""
    return take_off(x, x[1], spare)
