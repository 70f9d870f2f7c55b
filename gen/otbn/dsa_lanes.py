# SPDX-License-Identifier: Apache-2.0
"""Eight of ML-DSA's coefficients in a wide register, on an instruction set that has no lanes.

ABOUT has the method. Each step keeps an interval for the values that it makes, and refuses to be
written unless they stay within their lanes.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from gen.core.intervals import Span, union
from gen.mldsa import Q
from gen.otbn.code import Kernel, scaled, shifted
from gen.otbn.rows import Row, low_halves, repeat
from pqspec.standards.bits import joined

ABOUT = """\
A row is eight coefficients of 32 bits, which fill a wide register: row r starts with c[8r], in \
the lowest bits. The instruction set has no lanes, so every value is kept from 0 to 2^32 - 1, and \
no carry crosses from one to the next. To lift an int32 is to flip its top bit, which adds 2^31, \
and to take away 2^31 less a multiple of q. The generator computes the bounds in the comments as \
it writes the instructions.

The multiplier takes a 64-bit quarter of each register. wN.0 to wN.3 are the quarters:

    lane       0  1 |  2  3 |  4  5 |  6  7
    quarter     0   |   1   |   2   |   3

A product b * z with a twiddle is Shoup's:
    z' = (z * (2^64 / q)) >> 32,    h = (b * z') >> 32,    product = b * z - h * q.
Only h needs 64 bits for each value, so it is made for the even lanes and then for the odd ones. \
b * z and h * q overflow their lanes, but their difference does not. DMEM has room for the \
twiddles alone, so each z' is worked out where it is needed.

To reduce is to take away q for each 2^23 in a value."""

LIFT = 16 * Q
"""What a lifted value is too high by."""
ONES = Row(repeat(1, 32), "1 in each lane")
SCALARS = Row(joined([Q, 2**64 // Q, -pow(Q, -1, 2**32) % 2**32], 64), "q | 2^64/q | -1/q mod 2^32")


@dataclass(frozen=True)
class Twiddles:
    """A register of four twiddles and one of their quotients, and the quarter of those that each
    quarter of a row is multiplied by."""

    factors: str
    quotients: str
    order: Sequence[int] = (0, 1, 2, 3)

    def taking(self, *order: int) -> "Twiddles":
        """One for each quarter, or one for all."""
        return Twiddles(self.factors, self.quotients, order * (4 // len(order)))

    def terms(self, row: str, of: str) -> list[tuple[str, str, int]]:
        return scaled(row, [f"{of}.{n}" for n in self.order])


class Lanes:
    def __init__(self, kernel: Kernel) -> None:
        self.k = k = kernel
        self.spans: dict[str, Span] = {}
        self._ones, self.scalars = k.constant(ONES), k.constant(SCALARS)
        self._made: dict[int, str] = {1: self._ones}
        k.make_masks(down_to=32)
        self.even = k.constant(low_halves(32))
        self.spare = [k.wide() for _ in range(5)]
        """Any step may overwrite the first four."""

    def each_lane(self, value: int, name: str) -> str:
        """A register with that in every lane: 2^n, q * 2^n, or a difference of two such."""
        if value not in self._made:
            k, note = self.k, f"{name} in each lane"
            register, twos = k.wide(), (value & -value).bit_length() - 1
            with k.setup():
                if value == Q:
                    terms = scaled(self._ones, f"{self.scalars}.0")
                    k.sum_products(register, terms, f"{register} = {note}")
                elif value >> twos in (1, Q):
                    odd = self.each_lane(value >> twos, "q")
                    k("bn.rshi", register, odd, f"{odd} >> {256 - twos}", note=note)
                else:
                    power = 1 << value.bit_length()
                    whole = self.each_lane(power, f"2^{value.bit_length()}")
                    less = self.each_lane(power - value, name.partition(" - ")[2])
                    k("bn.sub", register, whole, less, note=note)
            self._made[value] = register
        self.spans[self._made[value]] = Span(value, value)
        return self._made[value]

    def holds(self, register: str, span: Span) -> None:
        self.spans[register] = span.unsigned(32)

    def union(self, registers: Sequence[str]) -> Span:
        return union(self.spans[each] for each in registers)

    def load(self, rows: Sequence[str], stride: int, span: Span) -> None:
        self.k.move_data("bn.lid", stride, count=len(rows))
        self.spans |= dict.fromkeys(rows, span)

    def store(self, rows: Sequence[str], stride: int) -> Span:
        span = self.union(rows)
        self.k.comment(f"Bounds: [{span.low}, {span.high}].")
        self.k.move_data("bn.sid", stride, count=len(rows))
        return span

    def add(self, result: str, a: str, b: str, note: str = "") -> None:
        self.k("bn.add", result, a, b, note=note)
        self.holds(result, self.spans[a] + self.spans[b])

    def subtract(self, result: str, a: str, b: str, note: str = "") -> None:
        self.k("bn.sub", result, a, b, note=note)
        self.holds(result, self.spans[a] - self.spans[b])

    def flip_signs(self, row: str, note: str) -> None:
        self.k("bn.xor", row, row, self.each_lane(2**31, "2^31"), note=note)

    def lift(self, row: str, bound: int, by: int = LIFT) -> None:
        name = "q" if by == Q else f"{by // Q}q"
        self.flip_signs(row, f"lift by {name}")
        self.holds(row, Span(2**31 - bound, 2**31 + bound))
        self.subtract(row, row, self.each_lane(2**31 - by, f"2^31 - {name}"))

    def exchange(self, x: str, y: str, bits: int) -> None:
        self.spans[x] = self.spans[y] = self.union((x, y))
        self.k.exchange(x, y, bits, self.spare[0])

    def reduce(self, row: str) -> None:
        """7 cycles."""
        k, top = self.k, self.spare[0]
        k("bn.rshi", top, row, f"{row} >> 23", note=f"reduce: {row} -= ({row} >> 23) * q")
        k("bn.and", top, top, self.each_lane(511, "2^9 - 1"))
        k.sum_products(top, scaled(top, f"{self.scalars}.0"), "")
        k("bn.sub", row, row, top)
        self.holds(row, Span(0, 2**23 - 1 + (self.spans[row].high >> 23) * (2**23 - Q)))

    def half(self, result: str, row: str, which: int, note: str = "") -> None:
        """The low or the high 32 bits of each quarter."""
        self.k("bn.and", result, self.even, shifted(row, -32 * which), note=note)

    def merge_high_halves(self, even: str, odd: str, note: str) -> None:
        """Into `even`."""
        self.half(even, even, 1, note)
        self.half(odd, odd, 1)
        self.k("bn.or", even, even, shifted(odd, 32))

    def unpack(self, into: Twiddles, row: str, which: int) -> Twiddles:
        """The twiddles in a row's even or odd lanes. 6 cycles."""
        self.half(into.factors, row, which, f"z, from the {('even', 'odd')[which]} lanes of {row}")
        self.k.sum_products(into.quotients, scaled(into.factors, f"{self.scalars}.1"), "their z'")
        self.half(into.quotients, into.quotients, 1)
        return into

    def multiply(self, result: str, b: str, z: Twiddles, odd_z: Twiddles | None = None) -> None:
        """22 cycles. It takes 26 if the odd lanes have twiddles of their own, whose factors must
        be 2^32 too high."""
        k, (even, odd, h, h_odd, _) = self.k, self.spare
        self.half(even, b, 0, f"split {b} into even and odd lanes")
        self.half(odd, b, 1)
        k.sum_products(h, z.terms(even, z.quotients), "even lanes * z'")
        k.sum_products(h_odd, (odd_z or z).terms(odd, (odd_z or z).quotients), "odd lanes * z'")
        self.merge_high_halves(h, h_odd, "their high halves are h")
        k.sum_products(h, scaled(h, f"{self.scalars}.0"), "h * q")
        if odd_z is None:
            terms = z.terms(b, z.factors)
        else:
            terms = z.terms(even, z.factors) + odd_z.terms(odd, odd_z.factors)
        k.sum_products(result, terms, f"{result} = {b} * z - h * q")
        k("bn.sub", result, result, h)

        # z' is too low by less than 1 + q / 2^32, and h by less than 1 more than b times that.
        self.holds(result, Span(0, Q + (self.spans[b].high * Q * (2**32 + Q) >> 64)))
