# SPDX-License-Identifier: Apache-2.0
"""ML-DSA's two products: in the NTT domain, and with a challenge."""

from gen.core.intervals import Span, within
from gen.mldsa import Q
from gen.otbn.code import OPERANDS, Kernel, scaled
from gen.otbn.dsa_lanes import ONES, Lanes
from gen.otbn.rows import ROW_BYTES, Table
from gen.otbn.start import FIRST_FACTOR, POLY_BYTES, ROWS, SECOND_FACTOR
from pqspec.contracts.bounds import DSA


def _montgomery(lanes: Lanes, result: str, a: str, b: str, which: int) -> None:
    """For the even or the odd lanes. It leaves x + (m + 2^31) q in each quarter."""
    k, (x, m, *_) = lanes.k, lanes.spare
    k.comment(f"The {('even', 'odd')[which]} lanes.")
    lanes.half(x, a, which)
    lanes.half(m, b, which)
    k.sum_products(result, scaled(x, [f"{m}.{n}" for n in range(4)]), "x = a * b")
    lanes.half(m, result, 0)
    k.sum_products(m, scaled(m, f"{lanes.scalars}.2"), "m = -x / q modulo 2^32, as an int32")
    lanes.flip_signs(m, "m + 2^31")
    lanes.half(m, m, 0)
    k.sum_products(m, scaled(m, f"{lanes.scalars}.0"), "x + (m + 2^31) * q")
    k("bn.add", result, result, m)


def multiply_add(table: Table, bound: int = DSA.NTT_OUT) -> tuple[list[Kernel], int]:
    """With how far a coefficient can move."""
    k = Kernel("pqm_dsa_multiply_add", table, 3)
    k.begin_stage("Make the constants.")
    lanes, (total, a, b) = Lanes(k), k.data
    even, odd, half_q = k.wide(), k.wide(), k.wide()
    k("bn.sub", half_q, lanes.each_lane(Q, "q"), lanes.each_lane(1, "1"))
    k("bn.rshi", half_q, half_q, f"{half_q} >> 1", note="(q - 1) / 2 in each lane")
    lanes.holds(half_q, Span(Q // 2, Q // 2))
    with k.loop(ROWS, "for each row"):
        lanes.load(k.data, POLY_BYTES, within(bound))
        lanes.lift(a, Q - 1, by=Q)
        lanes.lift(b, bound)
        lanes.reduce(b)
        _montgomery(lanes, even, a, b, 0)
        _montgomery(lanes, odd, a, b, 1)
        lanes.merge_high_halves(even, odd, "(x + m * q) / 2^32 + (q - 1) / 2")
        most = lanes.spans[a].high * lanes.spans[b].high + (2**32 - 1) * Q >> 32
        lanes.holds(even, Span(0, most))
        lanes.flip_signs(total, "sum + 2^31")
        lanes.holds(total, Span(2**31 - DSA.INTT_IN, 2**31 + DSA.INTT_IN))
        lanes.add(total, total, even)
        lanes.subtract(total, total, half_q)
        lanes.flip_signs(total, "back to int32")
        k.store(total, "sum", OPERANDS, step=True)
    k.contract = f"""\
Adds a product in the NTT domain to a sum, for half a polynomial: FIPS 204 Algorithm 45, with \
Montgomery's reduction.
In:        Three arrays of 128 int32:
             sum at {OPERANDS}, with |sum| <= {DSA.INTT_IN}
             a at {OPERANDS} + {FIRST_FACTOR}, with |a| < q
             b at {OPERANDS} + {SECOND_FACTOR}, with |b| <= {bound}
Out:       sum + a * b / 2^32 modulo q, in the place of sum. Each coefficient moves by at most \
{most - Q // 2}. The contract allows {DSA.PRODUCT}."""
    return [k], most - Q // 2


def _add_window(k: Kernel, mnemonic: str, window: str, row: str) -> None:
    for n, total in enumerate(k.data):
        k.load(row, f"row {n} of the window", window, ROW_BYTES * n)
        k(mnemonic, total, total, row)


def _times_x(k: Kernel, signs: str, spare: str) -> None:
    k.comment("sum *= X. The coefficient that leaves at the top comes in negated.")
    k("bn.sub", spare, signs, k.data[-1])
    k("bn.add", spare, spare, signs)
    for total, below in reversed([*zip(k.data, [spare, *k.data], strict=False)]):
        k("bn.rshi", total, total, f"{below} >> 240")


def sparse(table: Table) -> Kernel:
    k = Kernel("pqm_dsa_sparse", table, ROWS)
    k.begin_stage("Make the constants.")
    ones, signs, row, zero = k.constant(ONES), k.wide(), k.wide(), k.wide()
    terms, term, window = k.scalar(), k.scalar(), k.scalar()
    k("bn.or", signs, ones, f"{ones} << 16")
    k("bn.rshi", signs, signs, f"{signs} >> 241", note=f"{signs} = 2^15 in each 16-bit lane")
    k("bn.xor", zero, zero, zero)
    k("addi", terms, OPERANDS, SECOND_FACTOR, note="points at the terms")
    k("addi", window, OPERANDS, 0)
    with k.loop(ROWS, "write -b before b"):
        k.load(row, "a row of b", window, FIRST_FACTOR)
        k("bn.xor", row, row, signs, note="from now on a negative value borrows from the next")
        k("bn.sub", row, row, signs)
        k.store(row, "that row", window, FIRST_FACTOR)
        k("bn.sub", row, zero, row)
        k.store(row, "the row of -b", window, step=True)
    k.comment(f"The sum is in w0-{k.data[-1]}, and each value is 2^15 too high.")
    for total in k.data:
        k("bn.mov", total, signs)
    with k.loop(16, "Horner's rule, for s from 15 down to 0"):
        _times_x(k, signs, row)
        k.place("1")
        k("lw", term, f"0({terms})", note="the next term")
        k("addi", terms, terms, 4)
        k("beq", term, "x0", "3f", note="0 ends those of this s")
        k("andi", window, term, -2)
        k("bne", window, term, "2f", note="an odd one is subtracted")
        _add_window(k, "bn.add", window, row)
        k("jal", "x0", "1b")
        k.place("2")
        _add_window(k, "bn.sub", window, row)
        k("jal", "x0", "1b")
        k.place("3")
        k("nop", note="a loop may not end with a jump")
    k.comment("Back to int16.")
    for total in k.data:
        k("bn.xor", total, total, signs)
    k.move_data("bn.sid", ROW_BYTES)
    k.contract = f"""\
The product of b with a sum of powers of X, modulo X^256 + 1. Here a row is sixteen values of 16 \
bits. A power is +-X^(16r + s), with r and s below 16. Where -b lies just before b, X^(16r) b is \
the window of sixteen rows that starts r rows before b. The terms are public, and steer branches \
and addresses.
In:        b, 256 of int16 at {OPERANDS} + {FIRST_FACTOR}, with |b| * the number of terms < 2^15.
           Sixteen lists of words at {OPERANDS} + {SECOND_FACTOR}, for s from 15 down to 0. Each \
ends with 0. A term is the address of its window, plus 1 if its sign is minus.
Out:       The product, as 256 of int16 at {OPERANDS}. b is overwritten."""
    return k
