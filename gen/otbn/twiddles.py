# SPDX-License-Identifier: Apache-2.0
"""The twiddles of the last four layers, for the Earl Grey kernels.

ABOUT has their layout.
"""

from collections.abc import Sequence

from gen.mlkem import SCALE, Q, zeta
from gen.otbn.code import Kernel, shifted
from gen.otbn.lanes import Entry, Twiddle, entry
from gen.otbn.rows import Row, repeat
from pqspec.standards.bits import joined

PAIRS = 8

ABOUT = """\
Masks, offsets and twiddles. An offset's row is the sum of its values times 2^(16 * lane), so a \
negative one borrows from the next lane. 1/128 is modulo q.

A row of twiddles has two sets of four, written `first set | second set`. Quarter n holds four \
16-bit fields: the nth twiddle z of the first set, its quotient z', and the same of the second \
set. The quotient is rounded to the nearest, but down where z includes 1/128. Each pair of the \
polynomial's rows has two such rows. The inverse NTT reads them backwards, and the products \
take their gammas from those of layer 7."""


def _field(number: int) -> Row:
    return Row(repeat(0xFFFF << 16 * number, 64), f"ones in lane {number} of each quarter")


FIELDS = [_field(number) for number in range(4)]


def row(first: Sequence[Entry], second: Sequence[Entry], about: str) -> Row:
    """Two sets of four twiddles. Quarter n holds the nth of each."""
    fields = (field for a, b in zip(first, second, strict=True) for field in (*a, *b))
    return Row(joined(fields, 16), about)


def table() -> list[Row]:
    """A spare place holds the inverse's twiddle for layer 4, divided by 128."""
    rows = []
    for pair in range(PAIRS):
        fourth, fifth, sixth, seventh = (
            [entry(zeta((PAIRS + pair << depth) + n)) for n in range(1 << depth)]
            for depth in range(4)
        )
        scaled = entry(zeta(PAIRS + pair) * SCALE % Q, rounded=False)
        i = PAIRS + pair
        early = f"zeta[{i}], zeta[{2 * i}, {2 * i + 1}], zeta[{i}]/128 | zeta[{4 * i}..{4 * i + 3}]"
        even, odd = (", ".join(map(str, range(8 * i + n, 8 * i + 8, 2))) for n in range(2))
        rows += [
            row([*fourth, *fifth, scaled], sixth, f"pair {pair}, layers 4 to 6: {early}"),
            row(seventh[0::2], seventh[1::2], f"pair {pair}, layer 7: zeta[{even}] | zeta[{odd}]"),
        ]
    return rows


def pick(k: Kernel, result: str, source: str, field: int, note: str, to: int = 0) -> None:
    k("bn.and", result, k.constant(FIELDS[to]), shifted(source, 16 * (to - field)), note=note)


class Unpacked:
    """One of a row's two sets, in registers."""

    def __init__(self, k: Kernel) -> None:
        self._k = k
        self._factors, self._quotients = k.wide(), k.wide()

    def take(self, source: str, which: int, *, for_odd_lanes: bool = False) -> "Unpacked":
        note = f"z of the {('first', 'second')[which]} set" + ", times 2^16" * for_odd_lanes
        pick(self._k, self._factors, source, 2 * which, note, to=for_odd_lanes)
        pick(self._k, self._quotients, source, 2 * which + 1, "their z'")
        return self

    def twiddle(self, entries: int | Sequence[int], name: str) -> Twiddle:
        """One entry for all four quarters, or one for each."""
        each = [entries] * 4 if isinstance(entries, int) else entries
        factors, quotients = ([f"{r}.{n}" for n in each] for r in (self._factors, self._quotients))
        return Twiddle(name, factors, quotients)
