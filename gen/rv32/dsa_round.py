"""ML-DSA's rounding and bounds for RV32IM.

Decompose takes r = c mod q from -gamma2 up, which is the standard's special case at q - 1. With
u = r + gamma2, the high bits are u / (2 gamma2), rounded down even where that is whole, except at
0. A reciprocal that is a shade too small does just that, once u has lost its low bits upwards.
"""

from collections.abc import Callable

from gen.core.emit import by_profile, guarded_file
from gen.core.lines import Lines
from gen.mldsa import Q
from gen.rv32 import text
from gen.rv32.block import Block, Value

HIGH, LOW, C, END = "a0", "a1", "a2", "a3"
MODULUS, HALF, LEAST, BIAS, STEP, RECIPROCAL = "a4", "a5", "a6", "a7", "t0", "t1"
Q_BITS, D = 23, 13
DROPPED, PRECISION = 9, 26
"""2 gamma2 is a multiple of 2^DROPPED."""


def _residue(block: Block, c: Value) -> Value:
    """From LEAST up. q is just under 2^23, so the first step leaves less than q either way."""
    quotient = block.op("srai", block.op("add", c, HALF), Q_BITS)
    r = block.op("sub", c, block.op("mul", quotient, MODULUS))
    return block.op("add", r, block.op("mul", block.op("slt", r, LEAST), MODULUS))


def _split(
    name: str, high_bits: Callable[[Block, Value], Value], constants: dict[str, int], size: int
) -> Lines:
    constants = {MODULUS: Q, HALF: 1 << (Q_BITS - 1), **constants}
    block = Block(text.others(HIGH, LOW, C, END, *constants))
    for at, c in block.each(C, size):
        r = _residue(block, c)
        high = high_bits(block, block.op("add", r, BIAS))
        block.store("sw", high, HIGH, at)
        block.store("sw", block.op("sub", r, block.op("mul", high, STEP)), LOW, at)
    loop = text.counted(block.lines(), dict.fromkeys((HIGH, LOW, C), size), END, 4)
    return text.function(name, [*text.constants(constants), *loop])


def _power2round(size: int) -> Lines:
    constants = {LEAST: 0, BIAS: (1 << (D - 1)) - 1, STEP: 1 << D}
    return _split("pqm_dsa_power2round", lambda block, u: block.op("srli", u, D), constants, size)


def decompose_constants(parts: int) -> dict[str, int]:
    gamma2 = (Q - 1) // parts
    return {
        LEAST: -gamma2,
        BIAS: gamma2 + (1 << DROPPED) - 1,
        STEP: 2 * gamma2,
        RECIPROCAL: ((1 << PRECISION) - 1) // (2 * gamma2 >> DROPPED),
    }


def _decompose(parts: int, size: int) -> Lines:
    def high_bits(block: Block, u: Value) -> Value:
        return block.op(
            "srli", block.op("mul", block.op("srli", u, DROPPED), RECIPROCAL), PRECISION
        )

    return _split(f"pqm_dsa_decompose{parts}", high_bits, decompose_constants(parts), size)


def _any_reaches(size: int) -> Lines:
    """|c| reaches the bound just when c + bound - 1 is above twice bound - 1, unsigned."""
    fixed = c, end, most, twice, reaches = text.REGISTERS[:5]
    block = Block(text.others(*fixed))
    for _, x in block.each(c, size):
        above = block.op("sltu", twice, block.op("add", x, most))
        block.emit(f"or {reaches}, {reaches}, {{0}}", above)
    start = [f"addi {most}, {most}, -1", f"slli {twice}, {most}, 1", f"li {reaches}, 0"]
    loop = text.counted(block.lines(), {c: size}, end, 4)
    return text.function("pqm_dsa_any_reaches", [*start, *loop, f"mv a0, {reaches}"])


def _kernels(small: bool) -> Lines:
    size = 4 * (2 if small else 8)
    return [
        *_power2round(size),
        *_decompose(88, size),
        *_decompose(32, size),
        *_any_reaches(2 * size),
    ]


def assembly() -> str:
    return guarded_file("PQM_RV32_DSA", by_profile(_kernels))
