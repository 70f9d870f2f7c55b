# SPDX-License-Identifier: Apache-2.0
"""ML-DSA's rounding and bounds for RV32IM."""

from collections.abc import Callable

from gen.core.emit import by_profile, guarded_file
from gen.core.lines import Lines, instruction
from gen.mldsa import Q
from gen.rv32 import text
from gen.rv32.block import Block, Value
from gen.rv32.walk import Walk
from pqspec.contracts.bounds import DSA

HIGH, LOW, C, END = "a0", "a1", "a2", "a3"
MODULUS, HALF, LEAST, BIAS, STEP, RECIPROCAL = "a4", "a5", "a6", "a7", "t0", "t1"
Q_BITS, D = 23, 13
DROPPED, PRECISION = 9, 26
"""2 gamma2 is a multiple of 2^DROPPED."""
_REDUCTION = {MODULUS: (Q, "q"), HALF: (1 << (Q_BITS - 1), f"2^{Q_BITS - 1}, for rounding")}


def _about() -> str:
    return f"""\
ML-DSA's rounding and bounds (FIPS 204 Algorithms 35 and 36), with q = {Q}.

q is just under 2^{Q_BITS}, so a coefficient first loses q round(c / 2^{Q_BITS}). That leaves |r| \
<= {residue_bound()}, by a walk over these instructions with intervals from the largest input that \
the contract allows. Then r gains q if it is below the least residue that is wanted. A product by \
0 or 1 makes that choice, so nothing branches on a coefficient.

Decompose takes r from -gamma2 up, which is the standard's special case at q - 1. The high bits \
are (r + gamma2) / (2 gamma2), rounded down, but 1 less where that is whole and not 0. A \
reciprocal that is a shade too small does just that, once r + gamma2 has lost its low {DROPPED} \
bits upwards.

The notes number coefficients from the start of a loop's turn."""


def _reduced(block: Block, c: Value) -> Value:
    quotient = block.op("srai", block.op("add", c, HALF), Q_BITS, note=f"about {c.name} / q")
    return block.op("sub", c, block.op("mul", quotient, MODULUS), name="r")


def residue_bound() -> int:
    """Of what `_reduced` leaves."""
    block, walk = Block(text.others(C, *_REDUCTION)), Walk()
    block.store("sw", _reduced(block, block.load("lw", C, 0, "c")), C, 0, "r")
    walk.array(C, 1, 4, DSA.ROUND_IN)
    walk.run(text.constants(_REDUCTION) + block.lines())
    return walk.span.bound


def _residue(block: Block, c: Value) -> Value:
    """From LEAST up."""
    r = _reduced(block, c)
    below = block.op("slt", r, LEAST, note="is it below the least?")
    return block.op("add", r, block.op("mul", below, MODULUS), note="r += q, if so")


def _split(
    name: str,
    about: str,
    high_bits: Callable[[Block, Value], Value],
    constants: text.Constants,
    size: int,
) -> Lines:
    constants = {**_REDUCTION, **constants}
    block = Block(text.others(HIGH, LOW, C, END, *constants))
    for at, c in block.each(C, "c", size):
        r = _residue(block, c)
        high = high_bits(block, block.op("add", r, BIAS, note="r + the bias"))
        block.store("sw", high, HIGH, at, f"high[{at // 4}]")
        low = block.op(
            "sub", r, block.op("mul", high, STEP), name="low", note="r - high * the step"
        )
        block.store("sw", low, LOW, at, f"low[{at // 4}]")
    loop = text.counted(block.lines(), dict.fromkeys((HIGH, LOW, C), size), END, 4)
    arguments = f"{HIGH} = high, {LOW} = low, {C} = c, {END} = count"
    return text.function(name, about, arguments, [*text.constants(constants), *loop])


def _power2round(size: int) -> Lines:
    def high_bits(block: Block, u: Value) -> Value:
        return block.op("srli", u, D, name="high")

    constants = {
        LEAST: (0, "the least residue"),
        BIAS: ((1 << (D - 1)) - 1, f"the bias, 2^{D - 1} - 1"),
        STEP: (1 << D, f"the step, 2^{D}"),
    }
    about = f"high is (c mod q) / 2^{D} to the nearest, with a half rounded down."
    return _split("pqm_dsa_power2round", about, high_bits, constants, size)


def decompose_constants(parts: int) -> text.Constants:
    gamma2 = (Q - 1) // parts
    reciprocal = ((1 << PRECISION) - 1) // (2 * gamma2 >> DROPPED)
    return {
        LEAST: (-gamma2, "the least residue, -gamma2"),
        BIAS: (gamma2 + (1 << DROPPED) - 1, f"the bias, gamma2 + 2^{DROPPED} - 1"),
        STEP: (2 * gamma2, "the step, 2 gamma2"),
        RECIPROCAL: (reciprocal, f"floor((2^{PRECISION} - 1) 2^{DROPPED} / the step)"),
    }


def _decompose(parts: int, size: int) -> Lines:
    def high_bits(block: Block, u: Value) -> Value:
        scaled = block.op("mul", block.op("srli", u, DROPPED), RECIPROCAL, note="over the step")
        return block.op("srli", scaled, PRECISION, name="high")

    about = f"gamma2 = (q - 1) / {parts}."
    return _split(f"pqm_dsa_decompose{parts}", about, high_bits, decompose_constants(parts), size)


def _any_reaches(size: int) -> Lines:
    fixed = c, end, most, twice, reaches = text.REGISTERS[:5]
    block = Block(text.others(*fixed))
    for _, x in block.each(c, "c", size):
        above = block.op("sltu", twice, block.op("add", x, most), note=f"|{x.name}| >= bound")
        block.emit(f"or {reaches}, {reaches}, {{0}}", above)
    body: Lines = [
        instruction(f"addi {most}, {most}, -1", "bound - 1"),
        instruction(f"slli {twice}, {most}, 1", "twice that"),
        *text.zeros([reaches]),
        *text.counted(block.lines(), {c: size}, end, 4),
        f"mv a0, {reaches}",
    ]
    about = (
        "|c| reaches the bound just when c + bound - 1 is above 2 (bound - 1), unsigned. "
        f"{reaches} gathers the answers."
    )
    return text.function(
        "pqm_dsa_any_reaches", about, f"{c} = c, {end} = count, {most} = bound", body
    )


def _kernels(small: bool) -> Lines:
    size = 4 * (2 if small else 8)
    return [
        *_power2round(size),
        *_decompose(88, size),
        *_decompose(32, size),
        *_any_reaches(2 * size),
    ]


def assembly() -> str:
    return guarded_file(_about(), "PQM_DSA_ROUND_BY_RV32", by_profile(_kernels))
