# SPDX-License-Identifier: Apache-2.0
"""ML-DSA's NTT and its inverse, in three passes over DMEM. dsa_lanes.py has the arithmetic."""

from collections.abc import Sequence

from gen.core.intervals import Span, union, within
from gen.mldsa import SCALE, Q, zeta
from gen.otbn.code import OPERANDS, Kernel
from gen.otbn.dsa_lanes import LIFT, Lanes, Twiddles
from gen.otbn.rows import ROW_BYTES, Row, Table
from gen.otbn.start import COUNT, FIRST
from pqspec.contracts.bounds import DSA
from pqspec.standards.bits import joined

ABOUT = """\
Layer 1 has len = 128, and layer 8 has len = 1. Layers 1 and 2, and then 3 and 4, work on four \
rows at a time. Layers 5 to 8 work on pair p, which is rows 2p and 2p + 1. From layer 6 both \
inputs of a butterfly start in one row, so the rows exchange blocks until each has one input. To \
exchange blocks of x and y is to swap the odd blocks of x with the even blocks of y. Lane by lane, \
x and y then hold c[16p + i] for these i:

    layer 5    0  1 |  2  3 |  4  5 |  6  7        8  9 | 10 11 | 12 13 | 14 15
    layer 6    0  1 |  2  3 |  8  9 | 10 11        4  5 |  6  7 | 12 13 | 14 15
    layer 7    0  1 |  4  5 |  8  9 | 12 13        2  3 |  6  7 | 10 11 | 14 15
    layer 8    0  2 |  4  6 |  8 10 | 12 14        1  3 |  5  7 |  9 11 | 13 15"""

TABLE_ABOUT = """\
Two constants, and the twiddles: zeta[i] = 1753^BitRev8(i) mod q. A row of twiddles is written \
`its even lanes | its odd lanes`. The inverse NTT reads them backwards."""

_POLY = f"256 of int32 in the 1024 bytes at {OPERANDS}"
_BLOCKS = (128, 64, 32)
"""The bits that are exchanged before layers 6, 7 and 8."""


def _row(even: Sequence[int], odd: Sequence[int], about: str) -> Row:
    return Row(joined(even, 64) | joined(odd, 64) << 32, about)


def _family(i: int) -> tuple[list[int], str]:
    """A twiddle, and the two that follow it in the next layer."""
    return [zeta(n) % Q for n in (i, 2 * i, 2 * i + 1)], f"zeta[{i}, {2 * i}, {2 * i + 1}]"


def _top_row() -> Row:
    family, name = _family(1)
    return _row(family, [SCALE, SCALE * zeta(1) % Q], f"{name} | 2^32/256, and zeta[1] times it")


def _quarter_rows() -> list[Row]:
    families = (_family(4 + n) for n in range(4))
    return [_row(zs, [], f"quarter {n}: {name}") for n, (zs, name) in enumerate(families)]


def _pair_rows() -> list[Row]:
    rows = []
    for i in range(16, 32):
        family, name = _family(i)
        seventh, eighth = ([zeta(n * i + j) % Q for j in range(n)] for n in (4, 8))
        rows += [
            _row(family, seventh, f"pair {i - 16}: {name} | zeta[{4 * i}..{4 * i + 3}]"),
            Row(joined(eighth, 32), f"pair {i - 16}: zeta[{8 * i}..{8 * i + 7}], in order"),
        ]
    return rows


class _Transform:
    def __init__(self, label: str, table: Table) -> None:
        self.k = k = Kernel(label, table, 4)
        k.begin_stage("Make the constants.")
        self.lanes = Lanes(k)
        self.row, self.pair = k.wide(), k.data[:2]
        self.sets = [Twiddles(k.wide(), k.wide()) for _ in range(2)]

    def twiddles(self, which: int) -> Twiddles:
        return self.lanes.unpack(self.sets[which], self.row, which)

    def lane_twiddles(self) -> tuple[Twiddles, Twiddles]:
        """Layer 8's, for even lanes and for odd ones."""
        return self.twiddles(0), self.twiddles(1)

    def raise_factors(self, z: Twiddles) -> None:
        self.k("bn.rshi", z.factors, z.factors, f"{z.factors} >> 224", note="z for odd lanes")

    def butterfly(self, a: str, b: str, z: Twiddles, odd_z: Twiddles | None = None) -> None:
        """Algorithm 41, lines 12 to 14."""
        lanes, t = self.lanes, self.lanes.spare[4]
        lanes.multiply(t, b, z, odd_z)
        lanes.subtract(b, a, t, f"{b} = {a} - {t}")
        lanes.add(a, a, t, f"{a} += {t}")

    def inverse_butterfly(self, a: str, b: str, z: Twiddles, odd_z: Twiddles | None = None) -> None:
        """Algorithm 42, lines 12 to 15. Its -zeta * (a - b) is zeta * (b - a)."""
        lanes, t = self.lanes, self.lanes.spare[4]
        lanes.add(t, b, lanes.each_lane(256 * Q, "256q"), f"{t} = {b} - {a} + 256q")
        lanes.subtract(t, t, a)
        lanes.add(a, a, b, f"{a} += {b}")
        lanes.multiply(b, t, z, odd_z)

    def two_layers(self, first: int, z: Twiddles) -> None:
        a, b, c, d = self.k.data
        self.k.comment(f"Layer {first}.")
        self.butterfly(a, c, z.taking(0))
        self.butterfly(b, d, z.taking(0))
        self.k.comment(f"Layer {first + 1}.")
        self.butterfly(a, b, z.taking(1))
        self.butterfly(c, d, z.taking(2))

    def two_inverse_layers(self, first: int, z: Twiddles, last: Twiddles) -> None:
        a, b, c, d = self.k.data
        self.k.comment(f"Layer {first + 1}.")
        self.inverse_butterfly(a, b, z.taking(2))
        self.inverse_butterfly(c, d, z.taking(1))
        self.k.comment(f"Layer {first}.")
        self.inverse_butterfly(a, c, last)
        self.inverse_butterfly(b, d, last)

    def add_margin(self, row: str) -> None:
        """The prover's bounds are a little wider than the truth, and must not reach below 0."""
        self.lanes.add(row, row, self.lanes.each_lane(Q, "q"), "+ q, a margin for the proof")

    def advance(self, size: int) -> None:
        self.k("addi", OPERANDS, OPERANDS, size)

    def rewind(self) -> None:
        self.k("la", OPERANDS, "pqm_operands", note="back to the first row")


def _first_layers(table: Table, bound: int) -> tuple[Kernel, Span]:
    t = _Transform("pqm_dsa_ntt", table)
    k, lanes = t.k, t.lanes
    k.load(t.row, "the twiddles", k.pointer([_top_row()], "the twiddles of layers 1 and 2"))
    z = t.twiddles(0)
    with k.loop(8, "for rows r, r + 8, r + 16 and r + 24"):
        lanes.load(k.data, 8 * ROW_BYTES, within(bound))
        for row in k.data:
            lanes.lift(row, bound)
        t.two_layers(1, z)
        span = lanes.store(k.data, 8 * ROW_BYTES)
        t.advance(ROW_BYTES)
    t.rewind()
    k.runs_on = True
    return k, span


def _last_layers(table: Table, span: Span) -> tuple[Kernel, Span]:
    t = _Transform("pqm_dsa_quarters", table)
    k, lanes, (x, y) = t.k, t.lanes, t.pair
    quarters = k.pointer(_quarter_rows(), "the twiddles of layers 3 and 4")
    pairs = k.pointer(_pair_rows(), "those of layers 5 to 8")
    first, count, turns = k.scalar(), k.scalar(), k.scalar()
    k("lw", first, f"{FIRST}({OPERANDS})", note="skip the twiddles of what is before `first`")
    k("srli", first, first, 1)
    k("add", quarters, quarters, first)
    k("slli", first, first, 3)
    k("add", pairs, pairs, first)
    k("lw", count, f"{COUNT}({OPERANDS})")
    k("srli", turns, count, 6, note="count / 64")
    with k.loop(turns, "for each quarter, of eight rows"):
        k.load(t.row, "its twiddles", quarters, step=True)
        z = t.twiddles(0)
        with k.loop(2, "for its even rows, and its odd ones"):
            lanes.load(k.data, 2 * ROW_BYTES, span)
            t.two_layers(3, z)
            span = lanes.store(k.data, 2 * ROW_BYTES)
            t.advance(ROW_BYTES)
        t.advance(6 * ROW_BYTES)
    t.rewind()
    k("srli", turns, count, 4, note="count / 16")
    with k.loop(turns, "for each pair"):
        lanes.load(t.pair, ROW_BYTES, span)
        k.load(t.row, "the twiddles of layers 5 to 7", pairs, step=True)
        k.comment("Layer 5.")
        z = t.twiddles(0)
        t.butterfly(x, y, z.taking(0))
        k.comment("Layer 6.")
        lanes.exchange(x, y, _BLOCKS[0])
        t.butterfly(x, y, z.taking(1, 1, 2, 2))
        k.comment("Layer 7.")
        lanes.exchange(x, y, _BLOCKS[1])
        t.butterfly(x, y, t.twiddles(1))
        k.comment("Layer 8.")
        lanes.exchange(x, y, _BLOCKS[2])
        k.load(t.row, "its twiddles", pairs, step=True)
        even, odd = t.lane_twiddles()
        t.raise_factors(odd)
        t.butterfly(x, y, even, odd)
        k.comment("Reduce, and go back to the standard's order.")
        for row in t.pair:
            lanes.reduce(row)
        for bits in reversed(_BLOCKS):
            lanes.exchange(x, y, bits)
        span = lanes.store(t.pair, ROW_BYTES)
        t.advance(2 * ROW_BYTES)
    return k, span


def forward(table: Table, bound: int = DSA.NTT_IN) -> tuple[list[Kernel], int]:
    """With the greatest result."""
    first, made = _first_layers(table, bound)
    taken = union([made, within(DSA.QUARTER_IN) + LIFT])
    last, out = _last_layers(table, taken)
    first.contract = f"""\
The NTT, FIPS 204 Algorithm 41, in place. It does layers 1 and 2, and runs on into {last.label}.
In:        c, {_POLY}, with |c| <= {bound}. `first` is 0 and `count` is 256.
Out:       What {last.label} takes."""
    last.contract = f"""\
Layers 3 to 8 of the NTT, in place, on coefficients `first` to `first + count - 1`.
In:        The words `first` at {OPERANDS} + {FIRST} and `count` at {OPERANDS} + {COUNT}. They are \
multiples of 64, with count > 0 and first + count <= 256.
           `count` of int32 at {OPERANDS}, in [{taken.low}, {taken.high}]. The host lifts a \
quarter by {LIFT // Q}q.
Out:       They are the NTT's modulo q, from 0 to {out.high}. The contract allows {DSA.NTT_OUT}."""
    return [first, last], out.high


def _inverse_pairs(t: _Transform, bound: int) -> Span:
    k, lanes, (x, y) = t.k, t.lanes, t.pair
    pairs = k.pointer(_pair_rows(), "the twiddles of layers 5 to 8")
    k("addi", pairs, pairs, 30 * ROW_BYTES, note="those of the last pair")
    with k.loop(16, "for each pair"):
        lanes.load(t.pair, ROW_BYTES, within(bound))
        for row in t.pair:
            lanes.lift(row, bound)
        for bits in _BLOCKS:
            lanes.exchange(x, y, bits)
        k.comment("Layer 8. Backwards, the even lanes take the odd twiddles.")
        k.load(t.row, "its twiddles", pairs, ROW_BYTES)
        odd, even = (z.taking(3, 2, 1, 0) for z in t.lane_twiddles())
        t.raise_factors(odd)
        t.inverse_butterfly(x, y, even, odd)
        k.comment("Layer 7.")
        lanes.exchange(x, y, _BLOCKS[2])
        k.load(t.row, "the twiddles of layers 5 to 7", pairs)
        t.inverse_butterfly(x, y, t.twiddles(1).taking(3, 2, 1, 0))
        k.comment("Layer 6.")
        lanes.exchange(x, y, _BLOCKS[1])
        z = t.twiddles(0)
        t.inverse_butterfly(x, y, z.taking(2, 2, 1, 1))
        k.comment("Layer 5.")
        lanes.exchange(x, y, _BLOCKS[0])
        t.inverse_butterfly(x, y, z.taking(0))
        lanes.reduce(x)
        t.add_margin(x)
        span = lanes.store(t.pair, ROW_BYTES)
        t.advance(2 * ROW_BYTES)
        k("addi", pairs, pairs, -2 * ROW_BYTES)
    t.rewind()
    return span


def inverse(table: Table, bound: int = DSA.INTT_IN) -> tuple[list[Kernel], int]:
    t = _Transform("pqm_dsa_intt", table)
    k, lanes, span = t.k, t.lanes, _inverse_pairs(t, bound)
    quarters = k.pointer(_quarter_rows(), "the twiddles of layers 3 and 4")
    with k.loop(4, "for each quarter, of eight rows"):
        k.load(t.row, "its twiddles, from the last", quarters, 3 * ROW_BYTES)
        z = t.twiddles(0)
        with k.loop(2, "for its even rows, and its odd ones"):
            lanes.load(k.data, 2 * ROW_BYTES, span)
            t.two_inverse_layers(3, z, z.taking(0))
            span = lanes.store(k.data, 2 * ROW_BYTES)
            t.advance(ROW_BYTES)
        t.advance(6 * ROW_BYTES)
        k("addi", quarters, quarters, -ROW_BYTES)
    t.rewind()
    k.load(t.row, "the twiddles", k.pointer([_top_row()], "the twiddles of layers 1 and 2"))
    z, scales = t.twiddles(0), t.twiddles(1)
    with k.loop(8, "for rows r, r + 8, r + 16 and r + 24"):
        lanes.load(k.data, 8 * ROW_BYTES, span)
        t.two_inverse_layers(1, z, scales.taking(1))
        k.comment("Lines 21 to 24, times 2^32. Layer 1's twiddle has done that to the other rows.")
        for row in t.pair:
            lanes.multiply(row, row, scales.taking(0))
            t.add_margin(row)
        span = lanes.store(k.data, 8 * ROW_BYTES)
        t.advance(ROW_BYTES)
    k.contract = f"""\
The inverse NTT, FIPS 204 Algorithm 42, in place, times 2^32.
In:        c, {_POLY}, with |c| <= {bound}.
Out:       NTT^-1(c) * 2^32 modulo q, from 0 to {span.high}. The contract allows {DSA.INTT_OUT}."""
    return [k], span.high
