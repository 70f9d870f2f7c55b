# SPDX-License-Identifier: Apache-2.0
"""Products in the NTT domain, with Urquhart and Stajano's instructions. _METHOD explains them."""

from gen.mlkem import Q, zeta
from gen.otbn import notes, start
from gen.otbn.code import OPERANDS, Kernel
from gen.otbn.rows import ROW_BYTES, Row, Table
from gen.otbn.vector import product_bound, times_factor, twiddle_row
from pqspec.contracts.bounds import KEM

_ROUNDING = 11

_METHOD = f"""\
A word holds a0 and a1, or b0 and b1. A sum x of two 32-bit terms is reduced through the \
fractional part of x / q, whose first 16 bits, taken as signed, times q give the centred remainder:
    2^48 / q = 2^16 u + v,    fraction = x u + (x >> 16) v, modulo 2^32.

No addition carries between halves, so those 16 bits are at most 4 too low and 1 too high. The \
remainder is right if they are up to 2^16 / q = 19 too high, so {_ROUNDING} is added."""


def _reduce_sum(k: Kernel, name: str, first: str, second: str, spare: str) -> None:
    """Leaves first + second mod q, centred, in the high half of each lane of `first`."""
    whole = round((1 << 32) / Q)
    rest = round((1 << 48) / Q) - (whole << 16)
    k("bn.addvec", spare, first, second, note="x, their sum")
    k("bn.rshiftvec", spare, spare, 16)
    k(
        "bn.mulvec",
        spare,
        spare,
        k.broadcast(rest, "v = round(2^48 / q) - 2^16 u"),
        note="(x >> 16) v",
    )
    for term in (first, second):
        k("bn.mulvec32", term, term, k.broadcast(whole, "u = round(2^32 / q)"), note="+ a term * u")
        k("bn.addvec", spare, spare, term)
    k("bn.rshiftvec", spare, spare, 16, note="16 bits of the fraction")
    k("bn.addvec", spare, spare, k.broadcast(_ROUNDING, "the fraction's correction"))
    k("bn.mulvec", first, spare, k.broadcast(Q, "q"), note=f"{name}, in the high halves")


def _gammas() -> list[Row]:
    def of(row: int) -> tuple[list[int], str]:
        first = 64 + 4 * row
        values = [sign * zeta(first + n) for n in range(4) for sign in (1, -1)]
        return values, f"+-zeta[{first}..{first + 3}]"

    return [twiddle_row(f"gammas of pair {p}", of(2 * p), of(2 * p + 1)) for p in range(8)]


def multiply_add(
    table: Table, a_bound: int = KEM.FACTOR_IN, b_bound: int = KEM.NTT_OUT
) -> tuple[Kernel, int]:
    """The kernel, and the bound on what it adds."""
    if 2 * a_bound * max(b_bound, product_bound(b_bound)) >> 31:
        raise OverflowError(f"factors up to {a_bound} and {b_bound} are too large")
    k, moves_by = Kernel("pqm_multiply_add", table, 8), Q // 2 + 1
    k.contract = notes.product_contract(a_bound, b_bound, moves_by)
    k.begin_stage(_METHOD)
    a, b, gamma, a1, b1, even, odd, spare = k.data
    next_gammas = k.pointer(_gammas(), "pair 0's gammas")
    with k.loop(start.read_range(k, next_gammas, ROW_BYTES), "for each pair of rows"):
        k.load(gamma, "the gammas of both rows", next_gammas, step=True)
        for turn in range(2):
            k.comment(f"The {('first', 'second')[turn]} row.")
            if turn:
                k("bn.rshiftvec", gamma, gamma, 16, note="its gammas")
            k.load(a, "a row of a", OPERANDS, start.FIRST_FACTOR)
            k.load(b, "a row of b", OPERANDS, start.SECOND_FACTOR)
            k("bn.rshiftvec", a1, a, 16, note="a1")
            k("bn.rshiftvec", b1, b, 16, note="b1")
            k("bn.mulvec", odd, a, b1, note="a0 b1")
            k("bn.mulvec", even, a1, b, note="a1 b0")
            _reduce_sum(k, "c1", odd, even, spare)
            times_factor(k, b1, b1, gamma, spare, f"b1 gamma, at most {product_bound(b_bound)}")
            k("bn.rshiftvec", b1, b1, 16)
            k("bn.mulvec", even, a, b, note="a0 b0")
            k("bn.mulvec", a1, a1, b1, note="a1 b1 gamma")
            _reduce_sum(k, "c0", even, a1, spare)
            k("bn.rshiftvec", even, even, 16, note="c0, in the even lanes")
            k(
                "bn.and",
                odd,
                odd,
                k.broadcast(-1 << 16, "ones in the odd lanes"),
                note="c1, in the odd lanes",
            )
            k.load(a, "a row of the sum", OPERANDS)
            k("bn.addvec", a, a, even)
            k("bn.addvec", a, a, odd)
            k.store(a, "that row of the sum", OPERANDS, step=True)
    return k, moves_by
