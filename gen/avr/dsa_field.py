"""Arithmetic modulo ML-DSA's q = 0x7fe001, on unsigned numbers in registers.

q is 1 modulo 256, so a Montgomery step takes off a low byte with two MULs. A value that may be
negative first gets a bias: a multiple of q.
"""

from collections.abc import Sequence

from gen.avr import text
from gen.avr.text import op
from gen.core.lines import Lines
from gen.mldsa import Q

Number = Sequence[int]

ZERO = 14
BIAS = 256 * Q
"""Just under half of 2^32, and it leaves the low byte alone."""
FOLD = (1 << 24) % Q


def add_bias(x: Number) -> Lines:
    return text.add_constant(x[1:], BIAS >> 8)


def _widened(registers: Sequence[int], length: int) -> Sequence[int]:
    return (*registers, *[ZERO] * length)[:length]


def load_q(upper_q: Number) -> Lines:
    """Its upper two bytes, into r16 or above."""
    return text.constant(upper_q, Q >> 8)


def montgomery_steps(x: Number, steps: int, upper_q: Number) -> Lines:
    """x[steps:] = x / 256^steps, less up to q."""
    lines = []
    for step in range(steps):
        for column, byte in enumerate(upper_q, step + 1):
            rest = x[column:]
            lines += [op("mul", x[step], byte), *text.subtract(rest, _widened((0, 1), len(rest)))]
    return lines


def fold(x: Number, spares: Number) -> Lines:
    """Any unsigned x, to below 2.6 q: the top byte is worth FOLD."""
    top, digit = spares
    lines = [op("mov", top, x[3]), op("clr", x[3])]
    for column, byte in enumerate(FOLD.to_bytes(2, "little")):
        lines += [f"ldi r{digit}, {byte:#04x}", op("mul", top, digit)]
        lines += text.add(x[column:], _widened((0, 1), 4 - column))
    return lines


def add_q_if_carry(x: Number, spares: Number) -> Lines:
    """The carry itself is q's low byte. The spares are r16 or above."""
    masks = [op("sbc", spares[0], spares[0]), op("mov", spares[1], spares[0])]
    masks += [f"andi r{r}, {Q >> 8 * i & 255:#04x}" for i, r in enumerate(spares, 1)]
    return masks + text.chain("adc", "adc", x, _widened((ZERO, *spares), len(x)))
