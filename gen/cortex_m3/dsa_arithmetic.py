# SPDX-License-Identifier: Apache-2.0
"""ML-DSA's products, rounding and bounds for the Cortex-M3."""

from gen.core.emit import by_profile, guarded_file
from gen.core.lines import Lines
from gen.mldsa import Q
from gen.thumb2 import text
from gen.thumb2.block import Block, Value
from gen.thumb2.dsa_round import MODULUS, Rounding, add_if_negative, any_reaches
from gen.thumb2.runs import looped
from pqspec.contracts.bounds import DSA

HALF = "r8"
RESIDUE = 2**22 + (DSA.ROUND_IN + 2**22 >> 23) * (2**23 - Q)
"""The most that `_reduced` leaves."""

ABOUT = f"""\
ML-DSA's products, rounding and bounds (FIPS 204), with q = {Q} = 2^23 - 2^13 + 1.

A coefficient is a signed word. Each function is one loop, with no branch on a coefficient and no \
long product, since the Cortex-M3's would end early. The notes number coefficients from the start \
of a turn.

Montgomery's product is (a b - m q) / 2^32, where m = a b / q mod 2^32, centred. With a = a1 2^12 \
+ a0 and b = b1 2^7 + b0, three products that each fit a word give

  a b = high 2^19 + middle 2^7 + low,  high = a1 b1,  middle = a0 b1,  low = a b0.

That gives m exactly. The result is a whole number, so it is enough to work it out to within a \
half. `t` is it with 8 bits of fraction, from shifts of high, middle and m. Leaving out `low` \
moves t by less than 64, and the five shifts by less than 3."""


def _multiply_add(words: int, *, scalar: bool) -> Lines:
    block, inverse = Block(free_stores=False), "r12"
    for word in range(words):
        name = f"sum[{word}]"
        a = block.load(text.at("r1", word), f"a[{word}]")
        b = () if scalar else (block.load(text.at("r2", word), f"b[{word}]"),)
        total, source = block.load(text.at("r0", word), name), "r2" if scalar else "{0}"
        b0 = block.op(f"and.w {{d}}, {source}, #127", *b, note="b0")
        b1 = block.op(f"asr.w {{d}}, {source}, #7", *b, note="b1")
        low = block.op("mul {d}, {0}, {1}", a, b0, note="low")
        a1 = block.op("asr.w {d}, {0}, #12", a, note="a1")
        a0 = block.op("ubfx {d}, {0}, #0, #12", a, note="a0")
        high = block.op("mul {d}, {0}, {1}", a1, b1, note="high")
        middle = block.op("mul {d}, {0}, {1}", a0, b1, note="middle")
        m = block.op("add.w {d}, {0}, {1}, lsl #7", low, middle)
        m = block.op("add.w {d}, {0}, {1}, lsl #19", m, high, note="a b mod 2^32")
        m = block.op(f"mul {{d}}, {{0}}, {inverse}", m, note="m")
        t = block.op(f"add.w {{d}}, {HALF}, {{0}}, asr #5", high)
        t = block.op("add.w {d}, {0}, {1}, asr #17", t, middle, note="t = a b / 2^24 + 128")
        t = block.op("sub.w {d}, {0}, {1}, asr #1", t, m)
        t = block.op("add.w {d}, {0}, {1}, asr #11", t, m)
        t = block.op("sub.w {d}, {0}, {1}, asr #24", t, m, note="t -= m q / 2^24")
        total = block.op("add.w {d}, {0}, {1}, asr #8", total, t, note=f"{name} += the product")
        block.store(total, text.at("r0", word), name)
    return looped(
        "pqm_dsa_scale_add" if scalar else "pqm_dsa_multiply_add",
        f"Montgomery's product. A sum moves by at most {(Q * DSA.NTT_OUT >> 32) + Q // 2 + 1}.",
        "r0 = sum, r1 = a, r2 = b, r3 = count",
        block,
        dict.fromkeys(("r0", "r1") if scalar else ("r0", "r1", "r2"), 4 * words),
        ("r3", words),
        {inverse: (pow(Q, -1, 1 << 32), "1 / q mod 2^32"), HALF: (128, "a half, for rounding")},
        fixed=["r2"],
        registers=5,
    )


def _reduced(block: Block, word: int) -> Value:
    c = block.load(text.at("r2", word), f"c[{word}]")
    raised = block.op("add.w {d}, {0}, #1 << 22", c)
    quotient = block.op("asr.w {d}, {0}, #23", raised, note=f"about c[{word}] / q")
    return block.op(f"mls {{d}}, {{0}}, {MODULUS}, {{1}}", quotient, c, note="r")


_ROUNDING = Rounding(_reduced, RESIDUE, {MODULUS: (Q, "q")})


def _decompose(parts: int, words: int) -> Lines:
    block, gamma2 = Block(free_stores=False), (Q - 1) // parts
    constants = {"r4": (gamma2, "gamma2"), "r5": (2**34 // gamma2, "2^26 / d, rounded down")}
    for word in range(words):
        u = block.op("add.w {d}, {0}, r4", _reduced(block, word), note="u")
        u = add_if_negative(block, u, MODULUS, "u", "q")
        raised = block.op("addw {d}, {0}, #511", u)
        steps = block.op("lsr.w {d}, {0}, #9", raised, note="ceil(u / 2^9)")
        high = block.op("lsr.w {d}, {0}, #26", block.op("mul {d}, {0}, r5", steps), note="high")
        block.store(high, text.at("r0", word), f"high[{word}]")
        centre = block.op("mul {d}, {0}, r4", high)
        low = block.op("sub.w {d}, {0}, {1}, lsl #1", u, centre)
        low = block.op("sub.w {d}, {0}, r4", low, note="u - gamma2 - 2 gamma2 high")
        block.store(low, text.at("r1", word), f"low[{word}]")
    method = (
        "With u = (r + gamma2) mod q, Algorithm 36's high bits are ceil(u / (2 gamma2)) - 1, or 0 "
        "for u = 0, which takes in its case of q - 1. 2 gamma2 is 2^9 d. A product by a little "
        "less than 1 / d, rounded down, gives both."
    )
    return _ROUNDING.function(f"pqm_dsa_decompose{parts}", method, block, words, constants)


def _kernels(small: bool) -> Lines:
    words = 2 if small else 8
    return [
        *_multiply_add(words, scalar=False),
        *any_reaches(2 * words),
        *_ROUNDING.power2round(words),
        *_decompose(88, words),
        *_decompose(32, words),
    ]


def assembly() -> str:
    return guarded_file(
        ABOUT, "PQM_CORTEX_M3", by_profile(_kernels) + _multiply_add(4, scalar=True)
    )
