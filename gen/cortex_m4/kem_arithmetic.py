"""ML-KEM's products, sums and differences for the Cortex-M4.

A pair (a0 + a1 X)(b0 + b1 X) mod X^2 - gamma is two dual multiplications, once b1 has been
multiplied by gamma. Each 32-bit result is reduced by Barrett's method, which costs the same two
instructions as Plantard's and leaves no factor to remove.
"""

from gen import mlkem
from gen.core.emit import by_profile, word_table
from gen.core.lines import Lines
from gen.cortex_m4 import plantard, text
from gen.cortex_m4.block import Block, Value
from gen.cortex_m4.runs import looped
from gen.mlkem import Q, zeta

BARRETT = round(2**32 / Q)

SUM, A, B, GAMMAS, RECIPROCAL = "r0", "r1", "r2", "r3", "r4"


def _reduce(block: Block, wide: Value) -> Value:
    """Only the result's bottom half is right, as only the modulus's is."""
    quotient = block.op(f"smmulr {{d}}, {{0}}, {RECIPROCAL}", wide)
    return block.op(f"mls {{d}}, {{0}}, {plantard.MODULUS}, {{1}}", quotient, wide)


def _multiply_pair(block: Block, word: int) -> None:
    """Neighbouring pairs have opposite gammas, so the second subtracts."""
    gamma, b = block.load(text.at(GAMMAS, word // 2)), block.load(text.at(B, word))
    twisted = block.op("pkhbt {d}, {0}, {1}", b, plantard.multiply_half(block, "t", b, gamma))
    a = block.load(text.at(A, word))
    even = block.op(f"{'smusd' if word % 2 else 'smuad'} {{d}}, {{0}}, {{1}}", a, twisted)
    odd = block.op("smuadx {d}, {0}, {1}", a, b)
    product = block.op("pkhbt {d}, {0}, {1}, lsl #16", _reduce(block, even), _reduce(block, odd))
    total = block.op("uadd16 {d}, {0}, {1}", block.load(text.at(SUM, word)), product)
    block.store(total, text.at(SUM, word))


def _multiply_add(small: bool) -> Lines:
    words, block = 4 if small else 16, Block()
    for word in range(words):
        _multiply_pair(block, word)
    fixed = (SUM, A, B, GAMMAS, RECIPROCAL, plantard.MODULUS, plantard.ROUNDING)
    body = block.schedule(text.others(*fixed)[: 5 if small else None])
    body += [f"adds {pointer}, #{4 * words}" for pointer in (SUM, A, B)]
    body += [f"adds {GAMMAS}, #{2 * words}"]
    body += [f"subs.w {plantard.MODULUS}, {plantard.MODULUS}, #{2 * words} << 16"]
    return text.function(
        "pqm_kem_multiply_add",
        [
            "/* Four coefficients share a four-byte gamma, so `first` is a table offset. */",
            *text.address("r4", "gammas"),
            f"add {GAMMAS}, r4",
            "ldr r4, [sp, #ARGUMENTS]",
            *plantard.SETUP,
            "subs r4, #1",
            f"orr.w {plantard.MODULUS}, {plantard.MODULUS}, r4, lsl #16",
            *text.constant(RECIPROCAL, BARRETT),
            *text.loop(body, "pl"),
        ],
    )


def _lanewise(name: str, mnemonic: str) -> Lines:
    words, block = 8, Block()
    for word in range(words):
        a, b = block.load(text.at("r0", word)), block.load(text.at("r1", word))
        block.store(block.op(f"{mnemonic} {{d}}, {{0}}, {{1}}", a, b), text.at("r0", word))
    pointers = dict.fromkeys(("r0", "r1"), 4 * words)
    return looped(name, block, pointers, ("r2", words), {"r2": 128}, registers=3)


def assembly() -> str:
    return text.file(
        [
            *by_profile(_multiply_add),
            *word_table("gammas", [mlkem.plantard(zeta(64 + i)) for i in range(64)]),
            *_lanewise("pqm_kem_add_256", "uadd16"),
            *_lanewise("pqm_kem_subtract_256", "usub16"),
        ]
    )
