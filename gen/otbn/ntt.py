# SPDX-License-Identifier: Apache-2.0
"""ML-KEM's NTT and its inverse on the Earl Grey instruction set, over the arithmetic of lanes.py.

Three layers run on eight rows at a time, and four on a pair of rows. That pair exchanges halves for
layer 5 and quarters for layer 6. In layer 7 a quarter spans two twiddles, and two more exchanges
give one to its even lanes and one to its odd lanes.
"""

from collections.abc import Iterator
from dataclasses import replace

from gen.mlkem import Q, zeta
from gen.otbn import notes, twiddles
from gen.otbn.code import OPERANDS, Kernel
from gen.otbn.lanes import EVEN, ODD, SCALARS, SIGNS, Bounds, Lanes, Twiddle, entry
from gen.otbn.rows import ROW_BYTES, Table
from gen.otbn.start import POLY_BYTES
from gen.otbn.twiddles import FIELDS, PAIRS, Unpacked
from pqspec.contracts.bounds import KEM

_KEPT = (EVEN, ODD, SIGNS, FIELDS[0], SCALARS)
_OUTER = "on the even rows and then on the odd ones: in turn j, wN is row 2N + j"


def butterflies(rows: list[str], layer: int) -> Iterator[tuple[str, str, int]]:
    """For layers 1 to 3: the rows of each butterfly, and the number of its block in the layer."""
    distance = len(rows) >> layer
    for n, a in enumerate(rows):
        if not n & distance:
            yield a, rows[n + distance], n // (2 * distance)


def _outer_twiddles(k: Kernel) -> list[Twiddle]:
    """Those of layers 1 to 3, by their index."""
    sets, entries = [Unpacked(k), Unpacked(k)], [entry(zeta(n)) for n in range(8)]
    source = k.constant(twiddles.row(entries[:4], entries[4:], "zeta[0..3] | zeta[4..7]"))
    with k.setup():
        for n, each in enumerate(sets):
            each.take(source, n)
    return [sets[n // 4].twiddle(n % 4, f"zeta[{n}]") for n in range(8)]


def _twiddle_text(w: Twiddle, odd: Twiddle | None) -> str:
    return f"z = {w.name}" + (f" in the even lanes,\nand {odd.name} in the odd ones" if odd else "")


def _layer(v: Lanes, layer: int, *blocks: int) -> None:
    """Starts a layer on a pair of rows, with the exchanges that it needs."""
    a, b, *_ = v.k.data
    v.k.comment(f"Layer {layer}.")
    if blocks:
        v.exchange(a, b, *blocks)
    v.k.comment(v.places.diagram(a, b))


def _forward_butterfly(v: Lanes, a: str, b: str, w: Twiddle, odd: Twiddle | None = None) -> None:
    product = v.spare[0]
    v.k.comment(f"Butterfly of {a} and {b}, with {_twiddle_text(w, odd)}.")
    v.multiply(product, b, w, odd)
    v.subtract(b, a, product, f"{b} = {a} - {product}")
    v.add(a, a, product, f"{a} = {a} + {product}")


def _forward_outer(k: Kernel, bound_in: int) -> Bounds:
    k.begin_stage(f"Layers 1 to 3, {_OUTER}.")
    v = Lanes(k)
    zetas = _outer_twiddles(k)
    with k.loop(2, "for j = 0, 1"):
        k.move_data("bn.lid", 2 * ROW_BYTES)
        k.comment("Add a multiple of q near 2^15, which leaves room to grow both ways.")
        for row in k.data:
            v.from_signed(row, bound_in)
            v.offset(row, -0x8000 % Q, "round the excess up to a multiple of q")
        v.report(k.data)
        for layer in (1, 2, 3):
            k.comment(f"Layer {layer}.")
            for a, b, block in butterflies(k.data, layer):
                _forward_butterfly(v, a, b, zetas[(1 << layer - 1) + block])
            v.report(k.data)
        k.move_data("bn.sid", 2 * ROW_BYTES)
        k("addi", OPERANDS, OPERANDS, ROW_BYTES)
    return v.union(k.data)


def _forward_inner(k: Kernel, bounds: Bounds) -> int:
    k.begin_stage(f"Layers 4 to 7, a pair of rows at a time. {OPERANDS} is two rows ahead of it.")
    v, (a, b, source, *_) = Lanes(k), k.data
    table, first, second = (
        k.pointer(twiddles.table(), "pair 0's twiddles"),
        Unpacked(k),
        Unpacked(k),
    )
    behind = -2 * ROW_BYTES
    with k.loop(PAIRS, "for each pair p; n numbers the quarters"):
        k.load(a, "row 2p", OPERANDS, behind)
        k.load(b, "row 2p + 1", OPERANDS, behind + ROW_BYTES)
        v.bounds[a] = v.bounds[b] = bounds
        k.load(source, "the twiddles of layers 4 to 6", table, step=True)
        _layer(v, 4)
        _forward_butterfly(v, a, b, first.take(source, 0).twiddle(0, "zeta[8 + p]"))
        v.report([a, b])
        _layer(v, 5, 128)
        _forward_butterfly(v, a, b, first.twiddle((1, 1, 2, 2), "zeta[16 + 2p + n / 2]"))
        v.report([a, b])
        _layer(v, 6, 64)
        _forward_butterfly(v, a, b, first.take(source, 1).twiddle(range(4), "zeta[32 + 4p + n]"))
        v.report([a, b])
        _layer(v, 7, 16, 32)
        v.reduce(a)
        v.centre(a)
        k.load(source, "the twiddles of layer 7", table, step=True)
        even = first.take(source, 0).twiddle(range(4), "zeta[64 + 8p + 2n]")
        odd = second.take(source, 1, for_odd_lanes=True).twiddle(range(4), "zeta[65 + 8p + 2n]")
        _forward_butterfly(v, a, b, even, odd)
        v.report([a, b])
        k.comment("Put the coefficients back in order. Both rows have the excess of 2^15.")
        v.exchange(a, b, 32, 16, 64, 128)
        bound = max(v.to_signed(a), v.to_signed(b))
        k.store(a, "row 2p", OPERANDS, behind, step=True)
        k.store(b, "row 2p + 1", OPERANDS, behind, step=True)
    return bound


def forward(table: Table, bound_in: int = KEM.NTT_IN) -> tuple[Kernel, int]:
    """The kernel, and the bound on its output."""
    k = Kernel("pqm_ntt", table, 8)
    bounds = _forward_outer(k, bound_in)
    k.end_stage(keep=_KEPT)
    bound = _forward_inner(k, bounds)
    k.contract = notes.forward_contract(bound_in, bound)
    return k, bound


def _inverse_butterfly(v: Lanes, a: str, b: str, w: Twiddle, odd: Twiddle | None = None) -> None:
    difference = v.spare[4]
    v.k.comment(f"Butterfly of {a} and {b}, with {_twiddle_text(w, odd)}.")
    v.subtract(difference, b, a, f"{difference} = {b} - {a}")
    v.add(a, a, b, f"{a} = {a} + {b}")
    v.lift(difference)
    v.multiply(b, difference, w, odd)


def _inverse_inner(k: Kernel, bound_in: int) -> Bounds:
    k.begin_stage("Layers 7 to 4, a pair of rows at a time. Pair p reads pair 7 - p's twiddles.")
    v, (a, b, source, *_) = Lanes(k), k.data
    table, first, second = (
        k.pointer(twiddles.table(), "pair 0's twiddles"),
        Unpacked(k),
        Unpacked(k),
    )
    last_pair, backwards = 2 * ROW_BYTES * (PAIRS - 1), (3, 2, 1, 0)
    scalars = k.constant(SCALARS)
    scale = Twiddle("1/128", [f"{scalars}.2"] * 4, [f"{scalars}.3"] * 4, rounded=False)
    with k.loop(PAIRS, "for each pair p; n numbers the quarters"):
        for n, row in enumerate((a, b)):
            k.load(row, "row 2p" + " + 1" * n, OPERANDS, n * ROW_BYTES)
            v.from_signed(row, bound_in)
        _layer(v, 7, 128, 64, 16, 32)
        k.load(source, "the twiddles of layer 7", table, last_pair + ROW_BYTES)
        even = first.take(source, 1).twiddle(backwards, "zeta[127 - 8p - 2n]")
        odd = second.take(source, 0, for_odd_lanes=True).twiddle(backwards, "zeta[126 - 8p - 2n]")
        _inverse_butterfly(v, a, b, even, odd)
        v.lift(a, excess=2 * 0x8000)
        v.lift(b)
        v.report([a, b])
        _layer(v, 6, 32, 16)
        k.load(source, "the twiddles of layers 4 to 6", table, last_pair)
        _inverse_butterfly(v, a, b, first.take(source, 1).twiddle(backwards, "zeta[63 - 4p - n]"))
        v.reduce(a)
        v.lift(b)
        v.report([a, b])
        _layer(v, 5, 64)
        first.take(source, 0)
        _inverse_butterfly(v, a, b, first.twiddle((2, 2, 1, 1), "zeta[31 - 2p - n / 2]"))
        v.lift(b)
        v.report([a, b])
        _layer(v, 4, 128)
        _inverse_butterfly(v, a, b, replace(first.twiddle(3, "zeta[15 - p]/128"), rounded=False))
        k.comment(f"Divide the sum too, with z = {scale.name}.")
        v.multiply(a, a, scale)
        v.report([a, b])
        k.store(a, "row 2p", OPERANDS, step=True)
        k.store(b, "row 2p + 1", OPERANDS, step=True)
        k("addi", table, table, -2 * ROW_BYTES)
    return v.union([a, b])


def _inverse_outer(k: Kernel, bounds: Bounds) -> int:
    k.begin_stage(f"Layers 3 to 1, {_OUTER}. {OPERANDS} starts at the polynomial's end.")
    v, zetas = Lanes(k), _outer_twiddles(k)
    with k.loop(2, "for j = 0, 1"):
        k.move_data("bn.lid", 2 * ROW_BYTES, -POLY_BYTES)
        v.bounds |= dict.fromkeys(k.data, bounds)
        for layer in (3, 2, 1):
            k.comment(f"Layer {layer}.")
            for a, b, block in butterflies(k.data, layer):
                _inverse_butterfly(v, a, b, zetas[(1 << layer) - 1 - block])
            v.report(k.data)
        largest, *others = k.data
        k.comment(f"Make each lane an int16. Only {largest} needs negative values to fit.")
        v.centre(largest)
        bound = v.to_signed(largest)
        for row in others:
            v.lift(row)
        k.move_data("bn.sid", 2 * ROW_BYTES, -POLY_BYTES)
        k("addi", OPERANDS, OPERANDS, ROW_BYTES)
    return max(bound, *(v.in_place(row).high for row in others))


def inverse(table: Table, bound_in: int = KEM.INTT_IN) -> tuple[Kernel, int]:
    k = Kernel("pqm_intt", table, 8)
    bounds = _inverse_inner(k, bound_in)
    k.end_stage(keep=_KEPT)
    bound = _inverse_outer(k, bounds)
    k.contract = notes.inverse_contract(bound_in, bound)
    return k, bound
