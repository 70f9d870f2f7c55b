# SPDX-License-Identifier: Apache-2.0
"""Products in the NTT domain on the Earl Grey instruction set. _METHOD explains them."""

from gen.mlkem import Q
from gen.otbn import notes, start, twiddles
from gen.otbn.code import OPERANDS, Kernel, scaled, shifted
from gen.otbn.lanes import EVEN, ODD, SCALARS, SIGNS, Lanes
from gen.otbn.rows import ROW_BYTES, Row, Table, low_halves, repeat
from gen.otbn.twiddles import FIELDS
from pqspec.contracts.bounds import KEM

_METHOD = """\
One 64-bit multiplication gives all three terms of Algorithm 12:
    (a0 + 2^32 a1)(b0 + 2^32 b1) = a0 b0 + 2^32 (a0 b1 + a1 b0) + 2^64 a1 b1.
Each coefficient x is then reduced through the fractional part of x / q. Multiplying by 2^64 / q \
leaves that at the top of a quarter, and its first 16 bits times q give the remainder. What a \
quarter spills into the next is too small to change the remainder."""

_HALF = Row(SIGNS.value & EVEN.value, "2^15 in the even lanes")
_Q_BY_QUARTER = Row(repeat(Q, 64), "q in each quarter")
_HALF_Q = Row(repeat(Q // 2), "(q - 1) / 2 in each lane")


def _spread(v: Lanes, name: str, offset: int, pairs: tuple[str, str], bound: int) -> int:
    """Loads a row of one factor. Returns its largest value."""
    k, row = v.k, v.k.data[0]
    k.comment(
        f"Spread {name} into 32-bit lanes. Each quarter's first two go to {pairs[0]}, and its "
        f"last two to {pairs[1]}."
    )
    k.load(row, f"a row of {name}", OPERANDS, offset)
    v.from_signed(row, bound)
    v.lift(row, excess=0x8000)
    span = v.in_place(row)
    k("bn.and", pairs[0], k.constant(EVEN), row, note=f"now {span.low} <= {name} <= {span.high}")
    k("bn.and", pairs[1], k.constant(EVEN), shifted(row, -16))
    k.exchange(*pairs, 32, v.spare[0])
    return span.high


def _fractions(v: Lanes, a: str, b: str, gammas: list[str]) -> None:
    k, (even, odd, gathered, twisted, _) = v.k, v.spare
    k.comment(f"Algorithm 12 on each quarter of {a} and {b}, which become c0 / q and c1 / q.")
    for result, first in ((even, 0), (odd, 1)):
        terms = [(f"{a}.{first + n}", f"{b}.{first + n}", n) for n in (0, 2)]
        k.sum_products(result, terms, f"the three terms of quarters {first} and {first + 2}")
    squares = [f"{even}.1", f"{odd}.1", f"{even}.3", f"{odd}.3"]
    k.sum_products(twisted, [(each, gammas[n], n) for n, each in enumerate(squares)], "a1 b1 gamma")
    k("bn.and", even, even, k.constant(low_halves(64)), note="gather the other two terms")
    k("bn.and", odd, odd, k.constant(low_halves(64)))
    k("bn.or", gathered, even, shifted(odd, 64))
    k("bn.and", a, k.constant(low_halves(32)), gathered, note="a0 b0")
    k("bn.and", b, k.constant(low_halves(32)), shifted(gathered, -32), note="c1 = a0 b1 + a1 b0")
    k("bn.add", a, a, twisted, note="c0 = a0 b0 + a1 b1 gamma")
    for n, each in enumerate((a, b)):
        k.sum_products(each, scaled(each, f"{k.constant(SCALARS)}.1"), f"c{n} * (2^64 / q)")


def _remainders(k: Kernel, name: str, low: str, high: str) -> None:
    k.comment(f"Leave ({name} + (q - 1) / 2) mod q in the odd lanes of {low}.")
    k("bn.and", low, k.constant(FIELDS[0]), shifted(low, -48), note="16 bits of each fraction")
    k("bn.and", high, k.constant(FIELDS[2]), shifted(high, -16))
    k("bn.or", low, low, high)
    k("bn.xor", low, low, k.constant(_HALF), note="add 1/2, so rounding down is exact")
    k.sum_products(low, scaled(low, f"{k.constant(SCALARS)}.0"), "times q")


def _add_to_sum(k: Kernel, c0: str, c1: str) -> None:
    row = k.data[0]
    k.comment("Add them to the sum.")
    k("bn.and", c0, k.constant(EVEN), shifted(c0, -16), note="c0, in the even lanes")
    k("bn.and", c1, k.constant(ODD), c1, note="c1, in the odd lanes")
    k.load(row, "a row of the sum", OPERANDS)
    k("bn.xor", row, row, k.constant(SIGNS), note="int16 to an excess of 2^15")
    k("bn.add", row, row, c0)
    k("bn.add", row, row, c1)
    k("bn.sub", row, row, k.constant(_HALF_Q), note=f"it has moved by at most {Q // 2}")
    k("bn.xor", row, row, k.constant(SIGNS), note="an excess of 2^15 to int16")
    k.store(row, "that row of the sum", OPERANDS, step=True)


def _check_precision(a: int, b: int) -> None:
    largest = a * b * (1 + Q)
    error = largest + largest // Q + (1 << 48)  # The inverse, the spill, the cut.
    if 2 * a * b >> 32 or 2 * Q * error >> 64:
        raise OverflowError(f"factors up to {a} and {b} are too large")


def multiply_add(
    table: Table, a_bound: int = KEM.FACTOR_IN, b_bound: int = KEM.NTT_OUT
) -> tuple[Kernel, int]:
    """The kernel, and the bound on what it adds."""
    k = Kernel("pqm_multiply_add", table, 8)
    k.contract = notes.product_contract(a_bound, b_bound, Q // 2)
    k.begin_stage(_METHOD)
    v, (_, zetas, c0, c2, c1, c3, *gammas) = Lanes(k), k.data
    next_zetas = k.pointer(twiddles.table(), "pair 0's twiddles")
    pairs_of_rows = start.read_range(k, next_zetas, 2 * ROW_BYTES)
    each_quarter = [f"{gammas[n % 2]}.{n // 2}" for n in range(4)]
    with k.loop(pairs_of_rows, "for each pair of rows"):
        k.load(zetas, "its twiddles of layer 7", next_zetas, ROW_BYTES)
        with k.loop(2, "for each row r of the pair"):
            a = _spread(v, "a", start.FIRST_FACTOR, (c0, c2), a_bound)
            b = _spread(v, "b", start.SECOND_FACTOR, (c1, c3), b_bound)
            _check_precision(a, b)
            k.comment(f"Quarter n has gamma = zeta[64 + 4r + n]: {', '.join(each_quarter)}.")
            for n, register in enumerate(gammas):
                twiddles.pick(k, register, zetas, 2 * n, "")
            k("bn.rshi", zetas, zetas, f"{zetas} >> 128", note="bring down the next row's")
            _fractions(v, c0, c1, each_quarter)
            for register in gammas:
                k("bn.sub", register, k.constant(_Q_BY_QUARTER), register, note="gamma = q - gamma")
            _fractions(v, c2, c3, each_quarter)
            _remainders(k, "c0", c0, c2)
            _remainders(k, "c1", c1, c3)
            _add_to_sum(k, c0, c1)
        k("addi", next_zetas, next_zetas, 2 * ROW_BYTES)
    return k, Q // 2
