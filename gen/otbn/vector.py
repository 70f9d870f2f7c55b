# SPDX-License-Identifier: Apache-2.0
"""ML-KEM's NTT and its inverse, with Urquhart and Stajano's instructions. ABOUT has the method.

Every step keeps a bound on the size of the values, and refuses to overflow.
"""

from collections.abc import Callable, Sequence

from gen.mlkem import SCALE, Q, centred, zeta
from gen.otbn import notes, start
from gen.otbn.code import CURSOR, OPERANDS, Kernel, shifted
from gen.otbn.ntt import butterflies
from gen.otbn.rows import ROW_BYTES, Row, Table
from gen.otbn.twiddles import PAIRS
from pqspec.contracts.bounds import KEM
from pqspec.standards.bits import joined

ABOUT = """\
A register is sixteen signed lanes of 16 bits, or eight words of two lanes each:

    lane    0  1 |  2  3 |  4  5 |  6  7 |  8  9 | 10 11 | 12 13 | 14 15
    word      0  |   1   |   2   |   3   |   4   |   5   |   6   |   7

bn.addvec and bn.subvec work on lanes. bn.rshiftvec, bn.mulvec32 and bn.broadcast work on \
words. bn.mulvec multiplies the even lanes, as signed numbers, and each product fills its word.

A product b * z is Montgomery's. The twiddle is stored as Z = z * 2^16 mod q, centred:
    m = b * Z / q modulo 2^16,    b * z = (b * Z >> 16) - (m * q >> 16) modulo q.
That is done for the odd lanes and then for the even ones, so \
sixteen butterflies take 12 cycles."""

TABLE_ABOUT = """\
Twiddles, each times 2^16 modulo q, and centred. A row has two sets of eight, written \
`even lanes | odd lanes`, and word n holds the nth of each. Where a set names fewer than eight, \
each fills as many neighbouring words as its share. +-zeta[i] is two words: zeta[i], and then its \
negative. 1/128 is modulo q."""

_Q_INVERSE = centred(pow(Q, -1, 1 << 16), 1 << 16)
_EXCHANGED = {5: 128, 6: 64, 7: 32}
"""The blocks that a pair of rows exchanges between a layer and the one before it."""
_PAIR = ("row 2p", "row 2p + 1")


def _montgomery(factor: int) -> int:
    return centred(factor << 16)


_Set = tuple[Sequence[int], str]
"""Eight twiddles, and their names."""


def twiddle_row(about: str, low: _Set, high: _Set) -> Row:
    lanes = (_montgomery(each) for word in zip(low[0], high[0], strict=True) for each in word)
    return Row(joined(lanes, 16), f"{about}: {low[1]} | {high[1]}")


def times_factor(k: Kernel, result: str, source: str, factor: str, spare: str, note: str) -> None:
    """From the low half of each lane to the high half, with zeros below."""
    k("bn.mulvec", result, source, factor, note=note)
    k("bn.mulvec", spare, result, k.broadcast(_Q_INVERSE, "1 / q modulo 2^16"))
    k("bn.mulvec", spare, spare, k.broadcast(Q, "q"))
    k("bn.subvec", result, result, spare)


def product_bound(bound: int) -> int:
    return bound * (Q // 2) + (Q << 15) >> 16


class _Rows:
    def __init__(self, k: Kernel) -> None:
        self.k = k
        self.bounds: dict[str, int] = {}
        self.pair = k.wide(), k.wide()
        self.factor, self._term, self._odd, self._spare = (k.wide() for _ in range(4))
        self.places = notes.Places()
        k.make_masks(down_to=64)

    def report(self, rows: Sequence[str]) -> None:
        bounds = [self.bounds[row] for row in rows]
        each = f"In order from {rows[0]}, the rows are within {', '.join(map(str, bounds))}."
        self.k.comment(f"Now |c| <= {max(bounds)}. {each if len(set(bounds)) > 1 else ''}")

    def _combine(self, mnemonic: str, result: str, a: str, b: str, note: str = "") -> None:
        self.k(mnemonic, result, a, b, note=note)
        self.bounds[result] = self.bounds[a] + self.bounds[b]
        if self.bounds[result] >> 15:
            raise OverflowError(f"{result} reaches {self.bounds[result]}")

    def use(self, index: int) -> None:
        self.k("li", CURSOR, _montgomery(zeta(index)), note=f"z = zeta[{index}]")
        self.k("bn.broadcast", self.factor, CURSOR)

    def multiply(self, result: str, source: str, factor: str) -> None:
        k = self.k
        k("bn.rshiftvec", self._odd, source, 16, note=f"the odd lanes of {source} * z")
        times_factor(k, self._odd, self._odd, factor, self._spare, "")
        times_factor(k, result, source, factor, self._spare, "the even lanes")
        k("bn.or", result, self._odd, shifted(result, -16), note=f"{result} = {source} * z")
        self.bounds[result] = product_bound(self.bounds[source])

    def reduce(self, row: str) -> None:
        """Moves each value towards 0 by the multiple of q that halves the bound. 5 cycles."""
        k, signs = self.k, self._spare
        step = round(self.bounds[row] / (2 * Q)) * Q
        name = f"{step // Q}q"
        k("bn.rshiftvec", signs, row, 15, note=f"move each lane of {row} towards 0 by {name}")
        k("bn.and", signs, signs, k.broadcast(0x10001, "1 in each lane"))
        k("bn.mulvec32", signs, signs, k.broadcast(2 * step, f"2 * {name}"))
        k("bn.addvec", row, row, signs)
        k("bn.subvec", row, row, k.broadcast(step * 0x10001, f"{name} in each lane"))
        self.bounds[row] = max(step, self.bounds[row] - step)

    def forward(self, a: str, b: str) -> None:
        self.multiply(self._term, b, self.factor)
        self._combine("bn.subvec", b, a, self._term, f"butterfly of {a} and {b}")
        self._combine("bn.addvec", a, a, self._term)

    def inverse(self, a: str, b: str) -> None:
        self._combine("bn.subvec", self._term, b, a, f"butterfly of {a} and {b}")
        self._combine("bn.addvec", a, a, b)
        self.multiply(b, self._term, self.factor)

    def exchange(self, *layers: int) -> None:
        self.bounds |= dict.fromkeys(self.pair, max(self.bounds[row] for row in self.pair))
        for layer in layers:
            self.k.exchange(*self.pair, _EXCHANGED[layer], self._spare)
            self.places.exchange(_EXCHANGED[layer])

    def next_factors(self, table: str, turn: int, name: str) -> None:
        self.k.comment(f"{self.places.diagram(*self.pair)}\nWord n has z = {name}.")
        if turn % 2 == 0:
            self.k.load(self.factor, "this layer's twiddles, and the next's", table, step=True)
        else:
            self.k("bn.rshiftvec", self.factor, self.factor, 16, note="this layer's twiddles")


def _forward_index(layer: int, block: int) -> int:
    return (1 << layer - 1) + block


def _inverse_index(layer: int, block: int) -> int:
    return (1 << layer) - 1 - block


def _block(layer: int, sign: str) -> str:
    """What is added to the first index of a layer, or taken from it, for word n of pair p."""
    words = 1 << 7 - layer
    if words == 8:
        return f"{sign} p"
    return f"{sign} (8p + n)" + f" / {words}" * (words > 1)


def _inner_table(
    name: str, layers: Sequence[int], index: Callable[[int, int], int], scaled: int = 0
) -> list[Row]:
    """`index` takes a layer and a block in it. The layer `scaled` also divides by 128."""

    def twiddles(pair: int, layer: int) -> _Set:
        indices = [index(layer, 8 * pair + word >> 7 - layer) for word in range(8)]
        span = "..".join(map(str, dict.fromkeys((indices[0], indices[-1]))))
        scale, text = (SCALE, "/128") if layer == scaled else (1, "")
        return [zeta(each) * scale for each in indices], f"zeta[{span}]{text}"

    return [
        twiddle_row(f"{name}, pair {p}, layers {a} and {b}", twiddles(p, a), twiddles(p, b))
        for p in range(PAIRS)
        for a, b in (layers[:2], layers[2:])
    ]


def forward(table: Table, bound_in: int = KEM.NTT_IN) -> tuple[Kernel, int]:
    """The kernel, and the bound on its output."""
    k = Kernel("pqm_ntt", table, start.ROWS)
    v, layers = _Rows(k), (4, 5, 6, 7)
    factors = k.pointer(_inner_table("NTT", layers, _forward_index), "pair 0's twiddles")
    k.comment("Layers 1 to 3 run on the whole polynomial. wN is row N.")
    k.move_data("bn.lid", ROW_BYTES)
    v.bounds |= dict.fromkeys(k.data, bound_in)
    for layer in (1, 2, 3):
        k.comment(f"Layer {layer}.")
        for n, (a, b, block) in enumerate(butterflies(k.data, layer)):
            if n % (start.ROWS >> layer) == 0:
                v.use(_forward_index(layer, block))
            v.forward(a, b)
        v.report(k.data)

    k("li", CURSOR, 0)
    with k.loop(PAIRS, "layers 4 to 7, for each pair p"):
        for row, name in zip(v.pair, _PAIR, strict=True):
            k("bn.movr", k.number_of(row), f"{CURSOR}++", note=f"{row} = {name}")
            v.bounds[row] = max(v.bounds[each] for each in k.data)
        for turn, layer in enumerate(layers):
            k.comment(f"Layer {layer}.")
            if layer in _EXCHANGED:
                v.exchange(layer)
            if layer == 7:
                v.reduce(v.pair[0])
            v.next_factors(factors, turn, f"zeta[{_forward_index(layer, 0)} {_block(layer, '+')}]")
            v.forward(*v.pair)
            v.report(v.pair)
        k.comment("Put the coefficients back in order.")
        v.exchange(7, 6, 5)
        for row, name in zip(v.pair, _PAIR, strict=True):
            k.store(row, name, OPERANDS, step=True)
    bound = v.bounds[v.pair[0]]
    k.contract = notes.forward_contract(bound_in, bound)
    return k, bound


def _inverse_inner(v: _Rows, bound_in: int) -> None:
    k, layers = v.k, (7, 6, 5, 4)
    rows = _inner_table("inverse", layers, _inverse_index, scaled=6)
    factors = k.pointer(rows, "pair 0's twiddles")
    k("li", CURSOR, 0)
    with k.loop(PAIRS, "layers 7 to 4, for each pair p"):
        for row, name in zip(v.pair, _PAIR, strict=True):
            k.load(row, name, OPERANDS, step=True)
            v.bounds[row] = bound_in
        v.exchange(5, 6, 7)
        for turn, layer in enumerate(layers):
            k.comment(f"Layer {layer}.")
            name = f"zeta[{_inverse_index(layer, 0)} {_block(layer, '-')}]" + "/128" * (layer == 6)
            v.next_factors(factors, turn, name)
            v.inverse(*v.pair)
            if layer == 6:
                k.comment("Divide the sum too, with z = 1/128. That serves as its reduction.")
                scale = k.broadcast(_montgomery(SCALE), "2^16 / 128 modulo q")
                v.multiply(v.pair[0], v.pair[0], scale)
            v.report(v.pair)
            if layer in _EXCHANGED:
                v.exchange(layer)
        for row, name in zip(v.pair, _PAIR, strict=True):
            k("bn.movr", f"{CURSOR}++", k.number_of(row), note=f"the register of {name} = {row}")
    v.bounds |= {row: v.bounds[v.pair[n % 2]] for n, row in enumerate(k.data)}


def inverse(table: Table, bound_in: int = KEM.INTT_IN) -> tuple[Kernel, int]:
    k = Kernel("pqm_intt", table, start.ROWS)
    v = _Rows(k)
    _inverse_inner(v, bound_in)
    k.comment("Layers 3 to 1 run on the whole polynomial. wN is row N.")
    for layer in (3, 2, 1):
        k.comment(f"Layer {layer}.")
        for n, (a, b, block) in enumerate(butterflies(k.data, layer)):
            if n % (start.ROWS >> layer) == 0:
                v.use(_inverse_index(layer, block))
            for row in (a, b):
                if v.bounds[row] >> 14:
                    v.reduce(row)
            v.inverse(a, b)
        v.report(k.data)
    k.move_data("bn.sid", ROW_BYTES, -start.POLY_BYTES)
    bound = max(v.bounds[row] for row in k.data)
    k.contract = notes.inverse_contract(bound_in, bound)
    return k, bound
