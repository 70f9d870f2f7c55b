# SPDX-License-Identifier: Apache-2.0
"""ML-KEM's products in the NTT domain, for RV32IM."""

from gen import mlkem
from gen.core.emit import by_profile, guarded_file, word_table
from gen.core.lines import Lines, instruction
from gen.core.walk import Bounded
from gen.mlkem import Q
from gen.rv32 import plantard, text
from gen.rv32.block import Block, Value
from gen.rv32.walk import Walk
from pqspec.contracts.bounds import KEM

SUM, A, B, GAMMAS, END, RECIPROCAL = "a0", "a1", "a2", "a3", "a4", "a5"
BARRETT = round(2**32 / Q)

ABOUT = f"""\
ML-KEM's products in the NTT domain: FIPS 203 Algorithms 11 and 12, added to a sum.

Modulo X^2 - gamma, the product of the pairs a0 + a1 X and b0 + b1 X is

  c0 = a0 b0 + a1 (b1 gamma),  c1 = a0 b1 + a1 b0

So a pair takes one Plantard product for its gamma, four plain ones, and two Barrett reductions of \
31-bit sums. Those use `mulh`: it is five cycles on CV32E40P, and so is the shortest way round it. \
The notes number coefficients from the start of the loop's turn.

{plantard.METHOD}"""


def reduce(block: Block, x: Value) -> Value:
    raised = block.op("addi", x, Q // 2, note="plus floor(q / 2), for rounding")
    quotient = block.op("mulh", raised, RECIPROCAL, note=f"about {x.name} / q")
    return block.op("sub", x, block.op("mul", quotient, plantard.MODULUS), note=f"{x.name} mod q")


def pair(block: Block, at: int, gamma: Value, sign: str) -> None:
    """FIPS 203 Algorithm 12, added to the sum."""

    def times(x: Value, y: Value) -> Value:
        return block.op("mul", x, y, note=f"{x.name} * {y.name}")

    block.step(
        f"Coefficients {at // 2} and {at // 2 + 1}, whose gamma is {'-' * (sign == 'sub')}g."
    )
    b1, b0, a1, a0 = (
        block.load("lh", base, at + 2 * n, f"{name}{n}")
        for base, name in ((B, "b"), (A, "a"))
        for n in (1, 0)
    )
    twisted = times(plantard.multiply(block, b1, gamma, "t", "g * b1"), a1)
    even = block.op(sign, times(a0, b0), twisted, name="c0")
    odd = block.op("add", times(a0, b1), times(a1, b0), name="c1")
    for place, wide in ((at, even), (at + 2, odd)):
        so_far = block.load("lh", SUM, place, f"sum[{place // 2}]")
        total = block.op("add", so_far, reduce(block, wide), note=f"{so_far.name} += {wide.name}")
        block.store("sh", total, SUM, place, so_far.name)


def _product_bound(body: Lines) -> int:
    walk = Walk(plantard=True)
    for pointer, bound in ((SUM, 0), (A, KEM.FACTOR_IN), (B, KEM.NTT_OUT)):
        walk.array(pointer, 256, 2, bound)
    walk.table("gammas", mlkem.GAMMAS)
    walk.set(GAMMAS, 0)
    walk.set(END, 256)
    walk.run(body)
    return walk.span.bound


def multiply_add(small: bool) -> Bounded:
    gammas = 1 if small else 2
    block = Block(text.others(SUM, A, B, GAMMAS, END, RECIPROCAL, *plantard.ROUNDED_CONSTANTS))
    for n in range(gammas):
        gamma = block.load("lw", GAMMAS, 4 * n, "g, for the next two pairs")
        pair(block, 8 * n, gamma, "add")
        pair(block, 8 * n + 4, gamma, "sub")
    steps = {A: 8 * gammas, B: 8 * gammas, GAMMAS: 4 * gammas, SUM: 8 * gammas}
    body: Lines = [
        "lla t0, gammas",
        instruction(f"add {GAMMAS}, {GAMMAS}, t0", "four coefficients share a four-byte g"),
        *text.constants({RECIPROCAL: (BARRETT, "round(2^32 / q)"), **plantard.ROUNDED_CONSTANTS}),
        *text.counted(block.lines(), steps, END, 2),
    ]
    bound = _product_bound(body)
    about = (
        f"An even pair's gamma is g, and the next pair's is -g. {GAMMAS} moves along the table of "
        f"g. A walk over these instructions with intervals finds |c0| and |c1| <= {bound}, "
        "once reduced."
    )
    arguments = f"{SUM} = sum, {A} = a, {B} = b, {GAMMAS} = first, {END} = count"
    return Bounded(text.function("pqm_kem_multiply_add", about, arguments, body), bound)


def assembly() -> str:
    about = (
        "Entry i is Plantard's z, with w centred, for g = 17^BitRev7(64 + i) mod q: the gamma of "
        "pair 2i."
    )
    lines = word_table("gammas", mlkem.GAMMAS, about=about)
    lines += by_profile(lambda small: multiply_add(small).lines)
    return guarded_file(ABOUT, "PQM_KEM_MULTIPLY_BY_RV32", lines)
