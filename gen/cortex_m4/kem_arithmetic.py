# SPDX-License-Identifier: Apache-2.0
"""ML-KEM's products, sums and differences for the Cortex-M4."""

from gen import mlkem
from gen.core.emit import by_profile, guarded_file
from gen.core.lines import Comment, Lines, instruction
from gen.core.walk import Bounded
from gen.cortex_m4 import plantard
from gen.cortex_m4.walk import TABLE, Walk
from gen.mlkem import Q
from gen.thumb2 import kem_gammas, text
from gen.thumb2.block import Block, Value
from gen.thumb2.kem_gammas import GAMMAS, SUM, A, B
from gen.thumb2.runs import looped
from pqspec.contracts.bounds import KEM

BARRETT = round(2**32 / Q)

RECIPROCAL = "r4"

ABOUT = f"""\
ML-KEM's products in the NTT domain (FIPS 203 Algorithms 11 and 12), and its sums and differences.

A word holds a pair a0 + a1 X, with a0 in its bottom half. Modulo X^2 - gamma, the product of two is

  c0 = a0 b0 + a1 (b1 gamma),  c1 = a0 b1 + a1 b0

which is two dual multiplications, once b1 gamma is known. Each 32-bit result is reduced by \
Barrett's method: it loses q times its quotient by q, which SMMULR estimates.

{plantard.METHOD}"""


def _reduce(block: Block, wide: Value, name: str) -> Value:
    """Only the result's bottom half is right, as only the modulus's is."""
    quotient = block.op(f"smmulr {{d}}, {{0}}, {RECIPROCAL}", wide, note=f"about {name} / q")
    less = f"mls {{d}}, {{0}}, {plantard.MODULUS}, {{1}}"
    return block.op(less, quotient, wide, note=f"{name} mod q, in the bottom half")


def _multiply_pair(block: Block, word: int) -> None:
    """Neighbouring pairs have opposite gammas, so the second subtracts."""
    first, total = word - word % 2, f"pair {word} of sum"
    gamma = block.load(text.at(GAMMAS, word // 2), f"g, for pairs {first} and {first + 1}")
    b = block.load(text.at(B, word), f"pair {word} of b")
    b1_gamma = plantard.multiply_half(block, "t", b, gamma, f"pair {word}: b1 g")
    twisted = block.op("pkhbt {d}, {0}, {1}", b, b1_gamma, note="(b0, b1 g)")
    a = block.load(text.at(A, word), f"pair {word} of a")
    dual, sign = ("smusd", "-") if word % 2 else ("smuad", "+")
    even = block.op(f"{dual} {{d}}, {{0}}, {{1}}", a, twisted, note=f"c0 = a0 b0 {sign} a1 b1 g")
    odd = block.op("smuadx {d}, {0}, {1}", a, b, note="c1 = a0 b1 + a1 b0")
    both = _reduce(block, even, "c0"), _reduce(block, odd, "c1")
    product = block.op("pkhbt {d}, {0}, {1}, lsl #16", *both, note="(c0, c1)")
    so_far = block.load(text.at(SUM, word), total)
    added = block.op("uadd16 {d}, {0}, {1}", so_far, product, note=f"{total} += (c0, c1)")
    block.store(added, text.at(SUM, word), total)


def _product_bound(turn: Lines, words: int) -> int:
    """Over the whole polynomial, without the count that shares the modulus's register."""
    walk = Walk()
    for pointer, bound in ((SUM, 0), (A, KEM.FACTOR_IN), (B, KEM.NTT_OUT)):
        walk.array(pointer, 128, bound, halves=True)
    walk.extend_table(mlkem.GAMMAS)
    walk.set(GAMMAS, TABLE)
    walk.set(RECIPROCAL, BARRETT)
    walk.run(plantard.SETUP + turn * (128 // words))
    return walk.bound


def multiply_add(small: bool) -> Bounded:
    words, block, modulus = 4 if small else 16, Block(), plantard.MODULUS
    for word in range(words):
        _multiply_pair(block, word)
    fixed = (SUM, A, B, GAMMAS, RECIPROCAL, modulus, plantard.ROUNDING)
    turn = block.schedule(text.others(*fixed)[: 5 if small else None])
    turn += [f"adds {pointer}, #{4 * words}" for pointer in (SUM, A, B)]
    turn += [f"adds {GAMMAS}, #{2 * words}"]
    count = instruction(f"subs.w {modulus}, {modulus}, #{2 * words} << 16", "what is left to do")
    bound = _product_bound(turn, words)
    body: Lines = [
        *kem_gammas.FIND_FIRST,
        instruction("ldr r4, [sp, #ARGUMENTS]", "count"),
        *plantard.SETUP,
        "subs r4, #1",
        instruction(f"orr.w {modulus}, {modulus}, r4, lsl #16", "count - 1, above q"),
        *text.constant(RECIPROCAL, BARRETT, "round(2^32 / q)"),
        Comment(f"Algorithm 12, on {words} pairs a turn. Once reduced, |c0| and |c1| <= {bound}."),
        *text.loop([*turn, count], "pl"),
    ]
    about = (
        f"{kem_gammas.SIGNS} {modulus} has q in its bottom half and the count in its top, which "
        "spoils only the top halves of c0 and c1."
    )
    return Bounded(text.function("pqm_kem_multiply_add", about, kem_gammas.ARGUMENTS, body), bound)


def _lanewise(name: str, mnemonic: str, sign: str) -> Lines:
    words, block = 8, Block()
    for word in range(words):
        c, other = (f"{array}[{2 * word}, {2 * word + 1}]" for array in ("c", "other"))
        a, b = block.load(text.at("r0", word), c), block.load(text.at("r1", word), other)
        result = block.op(f"{mnemonic} {{d}}, {{0}}, {{1}}", a, b, note=f"{c} {sign}= {other}")
        block.store(result, text.at("r0", word), c)
    pointers, count = dict.fromkeys(("r0", "r1"), 4 * words), {"r2": (128, "the words of c")}
    about = f"Two coefficients an instruction, and {2 * words} a turn."
    return looped(
        name, about, "r0 = c, r1 = other", block, pointers, ("r2", words), count, registers=3
    )


def assembly() -> str:
    return guarded_file(
        ABOUT,
        "PQM_CORTEX_M4",
        [
            *by_profile(lambda small: multiply_add(small).lines),
            *kem_gammas.TABLE,
            *_lanewise("pqm_kem_add_256", "uadd16", "+"),
            *_lanewise("pqm_kem_subtract_256", "usub16", "-"),
        ],
    )
