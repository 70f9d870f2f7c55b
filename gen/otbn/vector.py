"""ML-KEM's kernels with Urquhart and Stajano's instructions.

Their multiplier takes the low half of each 32-bit lane, so a signed Montgomery product of sixteen
coefficients is done in two halves, and a butterfly takes 12 cycles. The whole polynomial stays in
sixteen registers. Three layers run on all of it, and four on a pair of rows, which exchange blocks
as in ntt.py. Every step keeps a bound on the size of the values, and refuses to overflow.
"""

from collections.abc import Callable, Sequence

from gen.mlkem import Q, centred, zeta
from gen.otbn import start
from gen.otbn.code import CURSOR, OPERANDS, ROW_BYTES, Kernel, Table, pack, shifted
from gen.otbn.lanes import SCALE
from gen.otbn.ntt import butterflies
from gen.otbn.twiddles import PAIRS

_Q_INVERSE = centred(pow(Q, -1, 1 << 16), 1 << 16)
_EXCHANGED = {5: 128, 6: 64, 7: 32}
"""The blocks that a pair of rows exchanges between a layer and the one before it."""


def _montgomery(factor: int) -> int:
    return centred(factor << 16)


def _row(low: Sequence[int], high: Sequence[int]) -> int:
    """Two sets of eight twiddles, in the halves of the 32-bit lanes."""
    return pack((_montgomery(each) for lane in zip(low, high, strict=True) for each in lane), 16)


def _times_factor(k: Kernel, result: str, source: str, factor: str, spare: str) -> None:
    """From the low half of each lane to the high half, with zeros below."""
    k("bn.mulvec", result, source, factor)
    k("bn.mulvec", spare, result, k.broadcast(_Q_INVERSE))
    k("bn.mulvec", spare, spare, k.broadcast(Q))
    k("bn.subvec", result, result, spare)


def _product_bound(bound: int) -> int:
    return bound * (Q // 2) + (Q << 15) >> 16


class _Rows:
    def __init__(self, k: Kernel) -> None:
        self.k = k
        self.bounds: dict[str, int] = {}
        self.pair = k.wide(), k.wide()
        self.factor, self._term, self._odd, self._spare = (k.wide() for _ in range(4))
        k.make_masks(down_to=64)

    def _combine(self, mnemonic: str, result: str, a: str, b: str) -> None:
        self.k(mnemonic, result, a, b)
        self.bounds[result] = self.bounds[a] + self.bounds[b]
        if self.bounds[result] >> 15:
            raise OverflowError(f"{result} reaches {self.bounds[result]}")

    def use(self, factor: int) -> None:
        self.k("li", CURSOR, _montgomery(factor))
        self.k("bn.broadcast", self.factor, CURSOR)

    def multiply(self, result: str, source: str, factor: str) -> None:
        k = self.k
        k("bn.rshiftvec", self._odd, source, 16)
        _times_factor(k, self._odd, self._odd, factor, self._spare)
        _times_factor(k, result, source, factor, self._spare)
        k("bn.or", result, self._odd, shifted(result, -16))
        self.bounds[result] = _product_bound(self.bounds[source])

    def reduce(self, row: str) -> None:
        """Moves each value towards 0 by the multiple of q that halves the bound. 5 cycles."""
        k, signs = self.k, self._spare
        step = round(self.bounds[row] / (2 * Q)) * Q
        k("bn.rshiftvec", signs, row, 15)
        k("bn.and", signs, signs, k.broadcast(0x10001))
        k("bn.mulvec32", signs, signs, k.broadcast(2 * step))
        k("bn.addvec", row, row, signs)
        k("bn.subvec", row, row, k.broadcast(step * 0x10001))
        self.bounds[row] = max(step, self.bounds[row] - step)

    def forward(self, a: str, b: str) -> None:
        self.multiply(self._term, b, self.factor)
        self._combine("bn.subvec", b, a, self._term)
        self._combine("bn.addvec", a, a, self._term)

    def inverse(self, a: str, b: str) -> None:
        self._combine("bn.subvec", self._term, b, a)
        self._combine("bn.addvec", a, a, b)
        self.multiply(b, self._term, self.factor)

    def exchange(self, *layers: int) -> None:
        self.bounds |= dict.fromkeys(self.pair, max(self.bounds[row] for row in self.pair))
        for layer in layers:
            self.k.exchange(*self.pair, _EXCHANGED[layer], self._spare)

    def next_factors(self, table: str, turn: int) -> None:
        if turn % 2 == 0:
            self.k.load(self.factor, table, step=True)
        else:
            self.k("bn.rshiftvec", self.factor, self.factor, 16)


def _inner_table(layers: Sequence[int], twiddle: Callable[[int, int], int]) -> list[int]:
    """`twiddle` takes a layer and the number of a block in it."""
    sets = [
        [twiddle(layer, 8 * pair + lane >> 7 - layer) for lane in range(8)]
        for pair in range(PAIRS)
        for layer in layers
    ]
    return [_row(low, high) for low, high in zip(sets[0::2], sets[1::2], strict=True)]


def _forward_zeta(layer: int, block: int) -> int:
    return zeta((1 << layer - 1) + block)


def _inverse_zeta(layer: int, block: int) -> int:
    """Layer 6 also divides by 128, which serves as its reduction."""
    return zeta((1 << layer) - 1 - block) * (SCALE if layer == 6 else 1)


def forward(table: Table, bound_in: int = start.NTT_IN) -> tuple[Kernel, int]:
    """The kernel, and the bound on its output."""
    k = Kernel("pqm_ntt", "FIPS 203 Algorithm 9, on the first polynomial.", table, start.ROWS)
    v, layers = _Rows(k), (4, 5, 6, 7)
    factors = k.pointer(_inner_table(layers, _forward_zeta))
    k.move_data("bn.lid", ROW_BYTES)
    v.bounds |= dict.fromkeys(k.data, bound_in)
    for layer in (1, 2, 3):
        k.comment(f"layer {layer}")
        for n, (a, b, block) in enumerate(butterflies(k.data, layer)):
            if n % (start.ROWS >> layer) == 0:
                v.use(_forward_zeta(layer, block))
            v.forward(a, b)

    k("li", CURSOR, 0)
    with k.loop(PAIRS):
        for row in v.pair:
            k("bn.movr", k.number_of(row), f"{CURSOR}++")
            v.bounds[row] = max(v.bounds[each] for each in k.data)
        for turn, layer in enumerate(layers):
            k.comment(f"layer {layer}")
            if layer in _EXCHANGED:
                v.exchange(layer)
            if layer == 7:
                v.reduce(v.pair[0])
            v.next_factors(factors, turn)
            v.forward(*v.pair)
        v.exchange(7, 6, 5)
        for row in v.pair:
            k.store(row, OPERANDS, step=True)
    return k, v.bounds[v.pair[0]]


def inverse(table: Table, bound_in: int = start.INTT_IN) -> tuple[Kernel, int]:
    k = Kernel("pqm_intt", "FIPS 203 Algorithm 10, on the first polynomial.", table, start.ROWS)
    v, layers = _Rows(k), (7, 6, 5, 4)
    factors = k.pointer(_inner_table(layers, _inverse_zeta))
    k("li", CURSOR, 0)
    with k.loop(PAIRS):
        for row in v.pair:
            k.load(row, OPERANDS, step=True)
            v.bounds[row] = bound_in
        v.exchange(5, 6, 7)
        for turn, layer in enumerate(layers):
            k.comment(f"layer {layer}")
            v.next_factors(factors, turn)
            v.inverse(*v.pair)
            if layer == 6:
                v.multiply(v.pair[0], v.pair[0], k.broadcast(_montgomery(SCALE)))
            if layer in _EXCHANGED:
                v.exchange(layer)
        for row in v.pair:
            k("bn.movr", f"{CURSOR}++", k.number_of(row))

    v.bounds |= {row: v.bounds[v.pair[n % 2]] for n, row in enumerate(k.data)}
    for layer in (3, 2, 1):
        k.comment(f"layer {layer}")
        for n, (a, b, block) in enumerate(butterflies(k.data, layer)):
            if n % (start.ROWS >> layer) == 0:
                v.use(_inverse_zeta(layer, block))
            for row in (a, b):
                if v.bounds[row] >> 14:
                    v.reduce(row)
            v.inverse(a, b)
    k.move_data("bn.sid", ROW_BYTES, -start.POLY_BYTES)
    return k, max(v.bounds[row] for row in k.data)


def _reduce_sum(k: Kernel, first: str, second: str, spare: str) -> None:
    """Leaves first + second mod q, centred, in the high half of each lane of `first`.

    The fractional part of x / q is x times 2^48 / q: 32 bits of that constant multiply x, and the
    other 16 its high half. No addition carries between halves, so it comes out a little low."""
    whole = round((1 << 32) / Q)
    k("bn.addvec", spare, first, second)
    k("bn.rshiftvec", spare, spare, 16)
    k("bn.mulvec", spare, spare, k.broadcast(round((1 << 48) / Q) - (whole << 16)))
    for term in (first, second):
        k("bn.mulvec32", term, term, k.broadcast(whole))
        k("bn.addvec", spare, spare, term)
    k("bn.rshiftvec", spare, spare, 16)
    k("bn.addvec", spare, spare, k.broadcast(_ROUNDING))
    k("bn.mulvec", first, spare, k.broadcast(Q))


_ROUNDING = 11
"""In units of 2^-16. The fraction is at most 4 too low and 1 too high, and a remainder comes out
right from a fraction that is up to 2^16 / q = 19 too high."""


def multiply_add(
    table: Table, a_bound: int = start.FACTOR_IN, b_bound: int = start.NTT_OUT
) -> tuple[Kernel, int]:
    """The kernel, and the bound on what it adds."""
    if 2 * a_bound * max(b_bound, _product_bound(b_bound)) >> 31:
        raise OverflowError(f"factors up to {a_bound} and {b_bound} are too large")
    k = Kernel("pqm_multiply_add", start.PRODUCT_CONTRACT, table, 8)
    a, b, gamma, a1, b1, even, odd, spare = k.data
    gammas = [
        [sign * zeta(64 + 4 * row + n) for n in range(4) for sign in (1, -1)] for row in range(16)
    ]
    rows = [_row(low, high) for low, high in zip(gammas[0::2], gammas[1::2], strict=True)]
    next_gammas = k.pointer(rows)
    with k.loop(start.read_range(k, next_gammas, ROW_BYTES)):
        k.load(gamma, next_gammas, step=True)
        for turn in range(2):
            if turn:
                k("bn.rshiftvec", gamma, gamma, 16)
            k.load(a, OPERANDS, start.FIRST_FACTOR)
            k.load(b, OPERANDS, start.SECOND_FACTOR)
            k("bn.rshiftvec", a1, a, 16)
            k("bn.rshiftvec", b1, b, 16)
            k("bn.mulvec", odd, a, b1)
            k("bn.mulvec", even, a1, b)
            _reduce_sum(k, odd, even, spare)
            _times_factor(k, b1, b1, gamma, spare)
            k("bn.rshiftvec", b1, b1, 16)
            k("bn.mulvec", even, a, b)
            k("bn.mulvec", a1, a1, b1)
            _reduce_sum(k, even, a1, spare)
            k("bn.rshiftvec", even, even, 16)
            k("bn.and", odd, odd, k.broadcast(-1 << 16))
            k.load(a, OPERANDS)
            k("bn.addvec", a, a, even)
            k("bn.addvec", a, a, odd)
            k.store(a, OPERANDS, step=True)
    return k, Q // 2 + 1
