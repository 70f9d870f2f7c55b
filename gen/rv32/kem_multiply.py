"""ML-KEM's products in the NTT domain, for RV32IM.

Each pair takes one Plantard product for its gamma, four plain ones, and two Barrett reductions of
31-bit sums. Those use `mulh`: it is five cycles on CV32E40P, and so is the shortest way round it.
"""

from gen import mlkem
from gen.core.emit import by_profile, guarded_file, word_table
from gen.core.lines import Lines
from gen.mlkem import Q, zeta
from gen.rv32 import plantard, text
from gen.rv32.block import Block, Value

SUM, A, B, GAMMAS, END, RECIPROCAL = "a0", "a1", "a2", "a3", "a4", "a5"
BARRETT = round(2**32 / Q)


def reduce(block: Block, x: Value) -> Value:
    quotient = block.op("mulh", block.op("addi", x, Q // 2), RECIPROCAL)
    return block.op("sub", x, block.op("mul", quotient, plantard.MODULUS))


def pair(block: Block, at: int, gamma: Value, sign: str) -> None:
    """FIPS 203 Algorithm 12, added to the sum."""
    b1, b0, a1, a0 = (block.load("lh", base, at + n) for base in (B, A) for n in (2, 0))
    twisted = block.op("mul", plantard.multiply(block, b1, gamma), a1)
    even = block.op(sign, block.op("mul", a0, b0), twisted)
    odd = block.op("add", block.op("mul", a0, b1), block.op("mul", a1, b0))
    for place, wide in ((at, even), (at + 2, odd)):
        so_far = block.load("lh", SUM, place)
        block.store("sh", block.op("add", so_far, reduce(block, wide)), SUM, place)


def multiply_add(small: bool) -> Lines:
    """Pairs 2n and 2n + 1 have opposite gammas."""
    gammas = 1 if small else 2
    block = Block(text.others(SUM, A, B, GAMMAS, END, RECIPROCAL, *plantard.ROUNDED_CONSTANTS))
    for n in range(gammas):
        gamma = block.load("lw", GAMMAS, 4 * n)
        pair(block, 8 * n, gamma, "add")
        pair(block, 8 * n + 4, gamma, "sub")
    steps = {A: 8 * gammas, B: 8 * gammas, GAMMAS: 4 * gammas, SUM: 8 * gammas}
    body = [
        "lla t0, gammas",
        f"add {GAMMAS}, {GAMMAS}, t0",  # `first` coefficients have `first` bytes of gammas.
        *text.constants({RECIPROCAL: BARRETT, **plantard.ROUNDED_CONSTANTS}),
        *text.counted(block.lines(), steps, END, 2),
    ]
    return text.function("pqm_kem_multiply_add", body)


def assembly() -> str:
    gammas = [mlkem.plantard(zeta(64 + n)) for n in range(64)]
    lines = [*word_table("gammas", gammas), *by_profile(multiply_add)]
    return guarded_file("PQM_RV32_KEM_MULTIPLY", lines)
