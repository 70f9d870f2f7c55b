# SPDX-License-Identifier: Apache-2.0
"""ML-DSA's products, rounding and bounds for the Cortex-M4."""

from gen.core.emit import by_profile, guarded_file
from gen.core.intervals import within
from gen.core.lines import Lines
from gen.core.walk import Bounded, Form
from gen.cortex_m4.walk import Walk
from gen.mldsa import Q
from gen.thumb2 import text
from gen.thumb2.block import Block, Value
from gen.thumb2.dsa_round import MODULUS, Rounding, add_if_negative, any_reaches
from gen.thumb2.runs import looped
from pqspec.contracts.bounds import DSA

ROUGH_RECIPROCAL = 512
"""2^32 / q is 512.5, near enough to leave less than q of any 32-bit number."""
_REDUCTION = {MODULUS: (Q, "q"), "r4": (ROUGH_RECIPROCAL, "floor(2^32 / q)")}

ABOUT = f"""\
ML-DSA's products, rounding and bounds (FIPS 204), with q = {Q}.

A coefficient is a signed word. Each function is one loop, with no branch on a coefficient, and \
the notes number coefficients from the start of its turn. Each bound is from a walk over these \
instructions with intervals, from the largest input that the contract allows."""


def multiply_add(words: int, *, scalar: bool) -> Bounded:
    block, inverse, low = Block(), "r4", "r5"
    for word in range(words):
        name, a_name = f"sum[{word}]", f"a[{word}]"
        total, a = block.load(text.at("r0", word), name), block.load(text.at("r1", word), a_name)
        b_name = "b" if scalar else f"b[{word}]"
        b = () if scalar else (block.load(text.at("r2", word), b_name),)
        product = f"smlal {low}, {{d}}, {{1}}, {'r2' if scalar else '{2}'}"
        total = block.op(
            product, total, a, *b, in_place=True, note=f"{name} 2^32 + {a_name} {b_name}"
        )
        quotient = block.op(f"mul {{d}}, {low}, {inverse}", note="m = -low / q mod 2^32")
        clear, note = f"smlal {low}, {{d}}, {{1}}, {MODULUS}", f"{name} = (that + m q) / 2^32"
        total = block.op(clear, total, quotient, in_place=True, note=note)
        block.store(total, text.at("r0", word), name)
    pointers = dict.fromkeys(("r0", "r1") if scalar else ("r0", "r1", "r2"), 4 * words)
    constants = {
        MODULUS: (Q, "q"),
        inverse: (-pow(Q, -1, 1 << 32), "-1 / q mod 2^32"),
        low: (0, "low"),
    }
    walk = Walk()
    for pointer, bound in (("r0", 0), ("r1", Q - 1), ("r2", DSA.NTT_OUT)):
        walk.array(pointer, words, bound)
    if scalar:
        walk.set("r2", Form.of(within(DSA.NTT_OUT)))
    walk.run(text.constants(constants) + block.schedule(text.others("r2", *pointers, *constants)))
    about = (
        "Montgomery's product. The sum is the high word of a 64-bit number, whose low word is "
        f"{low}. Adding m q clears that, ready for the next. Here a sum moves by at most "
        f"{walk.bound}."
    )
    name = "pqm_dsa_scale_add" if scalar else "pqm_dsa_multiply_add"
    arguments = "r0 = sum, r1 = a, r2 = b, r3 = count"
    lines = looped(name, about, arguments, block, pointers, ("r3", words), constants, fixed=["r2"])
    return Bounded(lines, walk.bound)


def _reduced(block: Block, word: int) -> Value:
    c = block.load(text.at("r2", word), f"c[{word}]")
    quotient = block.op("smmulr {d}, {0}, r4", c, note=f"about c[{word}] / q")
    return block.op(f"mls {{d}}, {{0}}, {MODULUS}, {{1}}", quotient, c, note="r")


def residue_bound() -> int:
    """Of what `_reduced` leaves."""
    block, walk = Block(), Walk()
    block.store(_reduced(block, 0), text.at("r2", 0), "r")
    walk.array("r2", 1, DSA.ROUND_IN)
    walk.run(text.constants(_REDUCTION) + block.schedule(text.others("r2", *_REDUCTION)))
    return walk.bound


_ROUNDING = Rounding(_reduced, residue_bound(), _REDUCTION)


def _decompose(parts: int, words: int) -> Lines:
    block, values = Block(), parts // 2
    constants = {
        "r5": ((Q - 1) // values, "2 gamma2 = (q - 1) / m"),
        "r6": (round(2**48 * values / Q), "round(2^48 m / q)"),
        "r7": (1 << 15, "2^15, for rounding"),
    }
    for word in range(words):
        r = _reduced(block, word)
        scaled = block.op("smmla {d}, {0}, r6, r7", r, note="(m r / q + 1/2) 2^16")
        steps = block.op("asr.w {d}, {0}, #16", scaled, note="h = round(m r / q)")
        low = block.op("mls {d}, {0}, r5, {1}", steps, r, note="r - 2 gamma2 h")
        low = block.op("add.w {d}, {0}, {1}, lsr #31", low, steps, note="plus 1, if h is negative")
        block.store(low, text.at("r1", word), f"low[{word}]")
        if values.bit_count() == 1:
            high = block.op(f"and.w {{d}}, {{0}}, #{values - 1}", steps, note="h mod m")
        else:
            high, constants["r8"] = add_if_negative(block, steps, "r8", "h", "m"), (values, "m")
        block.store(high, text.at("r0", word), f"high[{word}]")
    method = (
        f"In Algorithm 36 the high bits take m = {values} values, and are exactly round(m r / q) "
        "mod m. Where that wraps round, m steps of 2 gamma2 fall one short of q, so the low bits "
        "gain 1."
    )
    return _ROUNDING.function(f"pqm_dsa_decompose{parts}", method, block, words, constants)


def _kernels(small: bool) -> Lines:
    words = 4 if small else 16
    return [
        *multiply_add(words, scalar=False).lines,
        *any_reaches(words),
        *_ROUNDING.power2round(words // 2),
        *_decompose(88, words // 2),
        *_decompose(32, words // 2),
    ]


def assembly() -> str:
    scale_add = multiply_add(8, scalar=True).lines
    return guarded_file(ABOUT, "PQM_CORTEX_M4", [*by_profile(_kernels), *scale_add])
