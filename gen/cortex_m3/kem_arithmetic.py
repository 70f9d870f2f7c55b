# SPDX-License-Identifier: Apache-2.0
"""ML-KEM's products for the Cortex-M3."""

from gen import mlkem
from gen.core.emit import by_profile, guarded_file
from gen.core.lines import Lines, instruction
from gen.cortex_m3 import plantard
from gen.mlkem import Q
from gen.thumb2 import kem_gammas, text
from gen.thumb2.block import Block, Value
from gen.thumb2.kem_gammas import GAMMAS, SUM, A, B
from gen.thumb2.runs import load_half, looped, store_half

MODULUS, ONE, FOLD, COUNT = "r8", "r9", "r10", "r11"
MULTIPLE = round(2**20 / Q) * Q

ABOUT = f"""\
ML-KEM's products in the NTT domain (FIPS 203 Algorithms 11 and 12). Modulo X^2 - gamma, the \
product of a0 + a1 X and b0 + b1 X is

  c0 = a0 b0 + a1 (b1 gamma),  c1 = a0 b1 + a1 b0

Each has up to 31 bits. It loses {MULTIPLE // Q} q = 2^20 + {MULTIPLE - 2**20} for each 2^20 that \
it has, which leaves it small enough to be multiplied by 1.

{plantard.METHOD}"""


def _add_reduced(block: Block, wide: Value, n: int) -> None:
    high = block.op("asr.w {d}, {0}, #20", wide)
    folded = block.op(
        f"mls {{d}}, {{0}}, {FOLD}, {{1}}", high, wide, note="the same, in about 20 bits"
    )
    fraction = block.op(f"mul {{d}}, {{0}}, {ONE}", folded, note="as a fraction")
    product, name = plantard.rounded(block, fraction, MODULUS), f"sum[{n}]"
    total = block.op(
        "add.w {d}, {0}, {1}, asr #16",
        load_half(block, SUM, n, name),
        product,
        note=f"{name} += that",
    )
    store_half(block, total, SUM, n, name)


def _multiply_pair(block: Block, pair: int) -> None:
    """Neighbouring pairs have opposite gammas, so the second subtracts."""
    gamma = block.load(text.at(GAMMAS, pair // 2), "g")
    b1, b0, a1, a0 = (
        load_half(block, base, 2 * pair + i, f"pair {pair}: {name}{i}")
        for name, base in (("b", B), ("a", A))
        for i in (1, 0)
    )
    fraction = block.op("mul {d}, {0}, {1}", b1, gamma, note="b1 g, as a fraction")
    twisted = block.op("asr.w {d}, {0}, #16", plantard.rounded(block, fraction, MODULUS))
    odd = block.op("mul {d}, {0}, {1}", a0, b1)
    odd = block.op("mla {d}, {0}, {1}, {2}", a1, b0, odd, note="c1 = a0 b1 + a1 b0")
    mnemonic, sign = ("mls", "-") if pair % 2 else ("mla", "+")
    even = block.op("mul {d}, {0}, {1}", a0, b0)
    even = block.op(
        f"{mnemonic} {{d}}, {{0}}, {{1}}, {{2}}",
        a1,
        twisted,
        even,
        note=f"c0 = a0 b0 {sign} a1 b1 g",
    )
    _add_reduced(block, even, 2 * pair)
    _add_reduced(block, odd, 2 * pair + 1)


def _multiply_add(small: bool) -> Lines:
    pairs, block = 2 if small else 8, Block(free_stores=False)
    for pair in range(pairs):
        _multiply_pair(block, pair)
    return looped(
        "pqm_kem_multiply_add",
        f"Algorithm 12, on {pairs} pairs a turn. {kem_gammas.SIGNS} "
        f"A sum moves by at most {plantard.LARGEST_OUTPUT}.",
        kem_gammas.ARGUMENTS,
        block,
        dict.fromkeys((SUM, A, B), 4 * pairs) | {GAMMAS: 2 * pairs},
        (COUNT, 2 * pairs),
        {
            MODULUS: (Q, "q"),
            ONE: (mlkem.plantard(1), "z for the factor 1"),
            FOLD: (MULTIPLE, f"{MULTIPLE // Q} q"),
            **plantard.CONSTANTS,
        },
        before=[*kem_gammas.FIND_FIRST, instruction(f"ldr {COUNT}, [sp, #ARGUMENTS]", "count")],
        registers=5,
    )


def assembly() -> str:
    return guarded_file(ABOUT, "PQM_CORTEX_M3", by_profile(_multiply_add) + kem_gammas.TABLE)
