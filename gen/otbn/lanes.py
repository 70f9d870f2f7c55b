# SPDX-License-Identifier: Apache-2.0
"""Sixteen coefficients in a wide register, on an instruction set that has no lanes.

ABOUT has the method. Every step here keeps an interval for the values, and a step that needs them
in place refuses to be written unless the interval shows that they are.
"""

import functools
import operator
from collections.abc import Sequence
from dataclasses import dataclass

from gen.core.intervals import Span, union
from gen.mlkem import SCALE, Q
from gen.otbn.code import Kernel, scaled, shifted
from gen.otbn.notes import Places
from gen.otbn.rows import ALL, Row, low_halves, repeat
from pqspec.standards.bits import joined

ABOUT = """\
This instruction set has no lanes. A register stands for the sum of its sixteen values times \
2^(16 * lane), modulo 2^256. Additions, subtractions and products with a scalar respect that \
whatever the values are, even if one is negative and borrows from the next. Only masks and shifts \
need each value to lie from 0 to 65535, and multiples of q are added beforehand to make it so.

The multiplier takes a 64-bit quarter of each register. wN.0 to wN.3 are the quarters:

    lane       0  1  2  3 |  4  5  6  7 |  8  9 10 11 | 12 13 14 15
    quarter         0     |      1      |      2      |      3

A product b * z is Shoup's, with a quotient z' that is stored beside z:
    z' = z * 2^16 / q, rounded,    h = (b * z') >> 16,    product = b * z - h * q.
Only h needs 32 bits for each value, so it is made for the even lanes and then for the odd ones. \
The two are merged in a way that complements them, since the multiplier cannot subtract:
    ~h * q = -h * q - q.
So one sum has both products, and lane 0 comes out q lower than the others.

To reduce is to take away q for each 4096 in a value. Values have an excess when they are all too \
high by a known amount. Flipping the top bit of an int16 gives it an excess of 2^15."""

EVEN = Row(low_halves(16).value, "ones in the even lanes")
ODD = Row(ALL ^ EVEN.value, "ones in the odd lanes")
SIGNS, NIBBLES = Row(repeat(0x8000), "2^15 in each lane"), Row(repeat(0xF), "15 in each lane")

Entry = tuple[int, int]
"""A twiddle and its quotient."""


@dataclass(frozen=True)
class Bounds:
    first: Span
    """Lane 0, which a product leaves q lower than the others."""
    rest: Span

    @classmethod
    def of(cls, low: int, high: int) -> "Bounds":
        return cls(Span(low, high), Span(low, high))

    @property
    def hull(self) -> Span:
        return union([self.first, self.rest])

    def __add__(self, other: "Bounds") -> "Bounds":
        return Bounds(self.first + other.first, self.rest + other.rest)

    def __sub__(self, other: "Bounds") -> "Bounds":
        return Bounds(self.first - other.first, self.rest - other.rest)

    def __or__(self, other: "Bounds") -> "Bounds":
        return Bounds(union([self.first, other.first]), union([self.rest, other.rest]))


@dataclass(frozen=True)
class Twiddle:
    """Quarters of registers, one for each quarter to be multiplied: w, and w * 2^16 / q."""

    name: str
    factor: Sequence[str]
    quotient: Sequence[str]
    rounded: bool = True
    """Else the quotient is rounded down, which keeps products from being negative."""


def entry(factor: int, *, rounded: bool = True) -> Entry:
    return factor, ((factor << 16) + (Q // 2 if rounded else 0)) // Q


SCALARS = Row(
    joined([Q, (1 << 64) // Q, *entry(SCALE, rounded=False)], 64),
    "q | 2^64/q | 1/128 | its quotient",
)
"""A constant whose quarters are multipliers."""


def _formula(amount: int) -> str:
    """An offset is a multiple of q, but for what it does to the values' excess."""
    excesses = {0: "", 0x8000: " + 2^15", -0x8000: " - 2^15", -0x10000: " - 2^16"}
    ((excess, text),) = (each for each in excesses.items() if (amount - each[0]) % Q == 0)
    multiple = (amount - excess) // Q
    return ({0: "0", 1: "q", -1: "-q"}.get(multiple, f"{multiple}q") + text).removeprefix("0 + ")


class Lanes:
    def __init__(self, kernel: Kernel) -> None:
        self.k = kernel
        self.bounds: dict[str, Bounds] = {}
        self.places = Places()
        self.spare = [kernel.wide() for _ in range(5)]
        """Any step may overwrite the first four."""

    def union(self, registers: Sequence[str]) -> Bounds:
        return functools.reduce(operator.or_, (self.bounds[each] for each in registers))

    def report(self, registers: Sequence[str]) -> None:
        """Says what the registers' intervals are."""
        spans: dict[Span, list[str]] = {}
        for each in registers:
            spans.setdefault(self.bounds[each].hull, []).append(each)
        parts = (f"{', '.join(names)} in [{s.low}, {s.high}]" for s, names in spans.items())
        self.k.comment("Bounds:  " + "\n         ".join(parts))

    def in_place(self, register: str) -> Span:
        return self.bounds[register].hull.unsigned(16)

    def add(self, result: str, a: str, b: str, note: str) -> None:
        self.k("bn.add", result, a, b, note=note)
        self.bounds[result] = self.bounds[a] + self.bounds[b]

    def subtract(self, result: str, a: str, b: str, note: str) -> None:
        self.k("bn.sub", result, a, b, note=note)
        self.bounds[result] = self.bounds[a] - self.bounds[b]

    def offset(self, register: str, amount: int, note: str, first: int | None = None) -> None:
        first = amount if first is None else first
        if amount or first:
            total = (amount * repeat(1) + first - amount) & ALL
            about = f"{_formula(amount)} in each lane" + f", but lane 0: {_formula(first)}" * (
                first != amount
            )
            self.k("bn.add", register, register, self.k.constant(Row(total, about)), note=note)
            self.bounds[register] += Bounds(Span(first, first), Span(amount, amount))

    def lift(self, register: str, excess: int = 0) -> None:
        """Takes away `excess`, and adds the least multiples of q that leave nothing negative."""
        bounds = self.bounds[register]
        first, rest = (-((span.low - excess) // Q) * Q for span in (bounds.first, bounds.rest))
        if excess or bounds.hull.low < 0:
            note = f"drop the excess of 2^{excess.bit_length() - 1}, and " if excess else ""
            self.offset(register, rest - excess, f"{note}make it >= 0", first - excess)

    def centre(self, register: str) -> None:
        """Moves the values as near 0 as multiples of q can, and leaves them 2^15 too high."""
        bounds = self.bounds[register]
        first, rest = (round((s.low + s.high) / (2 * Q)) * Q for s in (bounds.first, bounds.rest))
        self.offset(register, 0x8000 - rest, "centre on 0, with an excess of 2^15", 0x8000 - first)

    def from_signed(self, register: str, bound: int) -> None:
        """Leaves each value 2^15 too high."""
        self.k(
            "bn.xor", register, register, self.k.constant(SIGNS), note="int16 to an excess of 2^15"
        )
        self.bounds[register] = Bounds.of(0x8000 - bound, 0x8000 + bound)

    def to_signed(self, register: str) -> int:
        """For values that are 2^15 too high. Returns the bound on their size."""
        span = self.in_place(register)
        self.k(
            "bn.xor", register, register, self.k.constant(SIGNS), note="an excess of 2^15 to int16"
        )
        return (span + -0x8000).bound

    def exchange(self, x: str, y: str, *blocks: int) -> None:
        both = union([self.in_place(x), self.in_place(y)])
        self.bounds[x] = self.bounds[y] = Bounds(both, both)
        for bits in blocks:
            self.k.exchange(x, y, bits, self.spare[0])
            self.places.exchange(bits)

    def reduce(self, register: str) -> None:
        """Takes away q for each 4096, which leaves less than 4.7q. 7 cycles."""
        k, top = self.k, self.spare[0]
        high = self.in_place(register).high
        k(
            "bn.rshi",
            top,
            register,
            f"{register} >> 12",
            note=f"reduce: {register} -= ({register} >> 12) * q",
        )
        k("bn.and", top, top, k.constant(NIBBLES))
        k.sum_products(top, scaled(top, f"{k.constant(SCALARS)}.0"), "")
        k("bn.sub", register, register, top)
        self.bounds[register] = Bounds.of(0, 4095 + (high >> 12) * (4096 - Q))

    def multiply(
        self,
        result: str,
        b: str,
        twiddle: Twiddle,
        odd_twiddle: Twiddle | None = None,
    ) -> None:
        """Shoup's product, in 21 cycles. It takes 25 if the odd lanes have a twiddle of their own,
        whose factor must be 2^16 too high."""
        k, (even, odd, h, h_odd, _) = self.k, self.spare
        high = self.in_place(b).high
        k("bn.and", even, k.constant(EVEN), b, note=f"split {b} into even and odd lanes")
        k("bn.and", odd, k.constant(EVEN), shifted(b, -16))
        k.sum_products(h, scaled(even, twiddle.quotient), "even lanes * z'")
        k.sum_products(h_odd, scaled(odd, (odd_twiddle or twiddle).quotient), "odd lanes * z'")
        k("bn.or", h, k.constant(ODD), shifted(h, -16), note="merge their high halves into ~h")
        k("bn.or", h_odd, k.constant(EVEN), h_odd)
        k("bn.xor", h, h, h_odd)
        if odd_twiddle is None:
            terms = scaled(b, twiddle.factor)
        else:
            terms = scaled(even, twiddle.factor) + scaled(odd, odd_twiddle.factor)
        terms += scaled(h, f"{k.constant(SCALARS)}.0")
        k.sum_products(result, terms, f"{result} = {b} * z - h * q")

        # The result is q * (a fraction - b * e / 2^16), where e is the quotient's error.
        error = high * Q >> (17 if twiddle.rounded else 16)
        least, most = -error if twiddle.rounded else 0, Q + error
        self.bounds[result] = Bounds(Span(least - Q, most - Q), Span(least, most))
