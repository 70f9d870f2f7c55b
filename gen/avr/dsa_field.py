# SPDX-License-Identifier: Apache-2.0
"""Arithmetic is modulo q = 8380417 = 0x7fe001. MUL is unsigned, so a value that may be negative
first gets a bias: a multiple of q. MUL also writes r1, so r14 holds 0.

A Montgomery step divides by 256 modulo q. Since q is 1 modulo 256, that takes two MULs:

    (u - u.0 * q) / 256 = (u >> 8) - u.0 * q.1 - 256 * u.0 * q.2.

A fold shrinks an unsigned x of four bytes: it replaces x.3 * 2^24 with x.3 * F, where
F = 2^24 mod q = 0x3ffe.
"""

from collections.abc import Sequence

from gen.avr import text, walk
from gen.avr.text import op
from gen.core.intervals import Span
from gen.core.lines import Lines, noted
from gen.mldsa import Q

Number = Sequence[int]

ZERO = 14
BIAS = 256 * Q
"""Just under half of 2^32, and it leaves the low byte alone."""
FOLD = (1 << 24) % Q


def add_bias(x: Number, name: str) -> Lines:
    lines = text.add_constant(x[1:], BIAS >> 8, f"{name} += 256q, about half of 2^32")
    return walk.step(lines, x, [x], lambda x: x + BIAS)


def _widened(registers: Sequence[int], length: int) -> Sequence[int]:
    return (*registers, *[ZERO] * length)[:length]


def load_q(upper_q: Number) -> Lines:
    """Its upper two bytes, into r16 or above."""
    return text.constant(upper_q, Q >> 8, "q.1 and q.2")


def montgomery_steps(x: Number, steps: int, upper_q: Number) -> Lines:
    """x[steps:] = x / 256^steps, less up to q."""

    def rule(value: Span) -> Span:
        return walk.montgomery(value.unsigned(8 * len(x)), Q, 8 * steps)

    lines: Lines = []
    for step in range(steps):
        once: Lines = []
        for column, byte in enumerate(upper_q, step + 1):
            rest = x[column:]
            once += [op("mul", x[step], byte), *text.subtract(rest, _widened((0, 1), len(rest)))]
        lines += noted(once, f"a Montgomery step takes off r{x[step]}")
    return walk.step(lines, x[steps:], [x], rule)


def fold(x: Number, spares: Number) -> Lines:
    """Any unsigned x, to below 2.6 q."""

    def rule(value: Span) -> Span:
        return Span(0, (1 << 24) - 1 + (value.unsigned(32).high >> 24) * FOLD)

    top, digit = spares
    lines = [op("mov", top, x[3], note="a fold"), op("clr", x[3])]
    for column, byte in enumerate(FOLD.to_bytes(2, "little")):
        lines += [op("ldi", digit, f"{byte:#04x}", note=f"F.{column}"), op("mul", top, digit)]
        lines += text.add(x[column:], _widened((0, 1), 4 - column))
    return walk.step(lines, x, [x], rule)


def add_q_if_carry(x: Number, spares: Number) -> Lines:
    """The spares are r16 or above."""
    lines = [op("sbc", spares[0], spares[0], note="add q if that borrowed")]
    lines.append(op("mov", spares[1], spares[0]))
    for i, spare in enumerate(spares, 1):
        lines.append(op("andi", spare, f"{Q >> 8 * i & 255:#04x}", note=f"q.{i}"))
    addend = _widened((ZERO, *spares), len(x))
    return lines + text.chain("adc", "adc", x, addend, "the carry itself is q.0")
