# SPDX-License-Identifier: Apache-2.0
"""ML-DSA's products, rounding, bounds and secret candidates for the Cortex-M4."""

from gen.core.emit import by_profile
from gen.core.intervals import within
from gen.core.lines import Lines, instruction
from gen.core.walk import Bounded, Form
from gen.cortex_m4 import text
from gen.cortex_m4.block import Block, Value
from gen.cortex_m4.runs import looped
from gen.cortex_m4.walk import Walk
from gen.mldsa import Q
from pqspec.contracts.bounds import DSA

MODULUS = "r12"
ROUGH_RECIPROCAL = 512
"""2^32 / q is 512.5, near enough to leave less than q of any 32-bit number."""
_REDUCTION = {MODULUS: (Q, "q"), "r4": (ROUGH_RECIPROCAL, "floor(2^32 / q)")}

ABOUT = f"""\
ML-DSA's products, rounding, bounds and secret candidates (FIPS 204), with q = {Q}.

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
        f"{low}. "
        f"Adding m q clears that, ready for the next. Here a sum moves by at most {walk.bound}."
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


def _add_if_negative(block: Block, x: Value, register: str, name: str, addend: str) -> Value:
    note = f"{addend}, if {name} is negative"
    wrap = block.op(f"and.w {{d}}, {register}, {{0}}, asr #31", x, note=note)
    return block.op("add.w {d}, {0}, {1}", x, wrap, note=f"{name} mod {addend}")


def _rounding(name: str, method: str, block: Block, words: int, constants: text.Constants) -> Lines:
    pointers = dict.fromkeys(("r0", "r1", "r2"), 4 * words)
    about = f"First c loses a multiple of q, which leaves r with |r| <= {residue_bound()}. {method}"
    arguments = "r0 = high, r1 = low, r2 = c, r3 = count"
    return looped(
        name, about, arguments, block, pointers, ("r3", words), {**_REDUCTION, **constants}
    )


def _power2round(words: int) -> Lines:
    block = Block()
    for word in range(words):
        r = _add_if_negative(block, _reduced(block, word), MODULUS, "r", "q")
        raised = block.op("addw {d}, {0}, #4095", r, note="plus 2^12 - 1")
        high = block.op("lsr.w {d}, {0}, #13", raised, note="high")
        block.store(high, text.at("r0", word), f"high[{word}]")
        low = block.op("sub.w {d}, {0}, {1}, lsl #13", r, high, note="low = r mod q - high 2^13")
        block.store(low, text.at("r1", word), f"low[{word}]")
    method = "Then Algorithm 35: high is (r mod q) / 2^13 to the nearest, with a half rounded down."
    return _rounding("pqm_dsa_power2round", method, block, words, {})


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
            high, constants["r8"] = _add_if_negative(block, steps, "r8", "h", "m"), (values, "m")
        block.store(high, text.at("r0", word), f"high[{word}]")
    method = (
        f"In Algorithm 36 the high bits take m = {values} values, and are exactly round(m r / q) "
        "mod "
        "m. Where that wraps round, m steps of 2 gamma2 fall one short of q, so the low bits "
        "gain 1."
    )
    return _rounding(f"pqm_dsa_decompose{parts}", method, block, words, constants)


def _any_reaches(words: int) -> Lines:
    block = Block()
    for word in range(words):
        c = block.load(text.at("r0", word), f"c[{word}]")
        block.op(
            "cmp.w {0}, r12",
            block.op("add.w {d}, {0}, r2", c),
            note=f"carry = |c[{word}]| >= bound",
        )
        block.op("adc r3, r3, #0")
    return looped(
        "pqm_dsa_any_reaches",
        "|c| < bound just when c + bound - 1 is below 2 bound - 1, unsigned. r3 counts the others.",
        "r0 = c, r1 = count, r2 = bound",
        block,
        {"r0": 4 * words},
        ("r1", words),
        {"r3": (0, "none yet")},
        fixed=["r2", "r12"],
        before=[
            instruction("subs r2, #1", "bound - 1"),
            "add r12, r2, r2",
            instruction("add r12, r12, #1", "2 bound - 1"),
        ],
        after=[instruction("negs r0, r3", "negative, if there were any"), "lsrs r0, #31"],
    )


def _rejects(block: Block, halves: Value, eta: int) -> Value:
    """In the low bit of each half-byte."""
    if eta == 2:
        pairs = block.op("and.w {d}, {0}, {0}, lsr #1", halves)
        return block.op("and.w {d}, {0}, {0}, lsr #2", pairs, note="b = 15: all four bits")
    others = block.op("orr.w {d}, {0}, {0}, lsr #1", halves)
    others = block.op("orr.w {d}, {0}, {1}, lsr #2", others, halves, note="any of bits 0 to 2")
    return block.op("and.w {d}, {0}, {1}, lsr #3", others, halves, note="b >= 9: bit 3 as well")


def _modulo_5(block: Block, four: Value) -> Value:
    fifths = block.op("lsr.w {d}, {0}, #6", block.op("mul {d}, {0}, r4", four))
    fifths = block.op("and.w {d}, {0}, #0x03030303", fifths, note="floor(b / 5) = floor(13 b / 64)")
    multiples = block.op("add.w {d}, {0}, {0}, lsl #2", fifths, note="5 times that")
    return block.op("sub.w {d}, {0}, {1}", four, multiples, note="b mod 5")


def _candidates(eta: int) -> Lines:
    block = Block()
    halves = block.load(text.at("r2", 0), "eight half-bytes b")
    rejects = _rejects(block, halves, eta)
    rejects = block.op("and.w {d}, {0}, #0x11111111", rejects, note="each half-byte's low bit")
    block.store(rejects, text.at("r1", 0), "rejects")
    for word, source in enumerate((halves, block.op("lsr.w {d}, {0}, #4", halves))):
        which = f"candidates {word}, {word + 2}, {word + 4} and {word + 6}"
        four = block.op("and.w {d}, {0}, #0x0f0f0f0f", source, note=f"b for {which}")
        four = _modulo_5(block, four) if eta == 2 else four
        values = block.op("ssub8 {d}, r12, {0}", four, note=f"{eta} - that, in each byte")
        block.store(values, text.at("r0", word), which)
    constants = {"r12": (eta * 0x01010101, "eta, in each byte")}
    constants |= {"r4": (13, "64 / 5, rounded up")} if eta == 2 else {}
    return looped(
        f"pqm_dsa_eta{eta}_candidates",
        "Algorithm 15 on eight half-bytes a turn, as two words of four bytes.",
        "r0 = values, r1 = rejects, r2 = bytes, r3 = words",
        block,
        {"r0": 8, "r1": 4, "r2": 4},
        ("r3", 1),
        constants,
    )


def _kernels(small: bool) -> Lines:
    words = 4 if small else 16
    return [
        *multiply_add(words, scalar=False).lines,
        *_any_reaches(words),
        *_power2round(words // 2),
        *_decompose(88, words // 2),
        *_decompose(32, words // 2),
    ]


def assembly() -> str:
    scale_add = multiply_add(8, scalar=True).lines
    return text.file(ABOUT, [*by_profile(_kernels), *scale_add, *_candidates(2), *_candidates(4)])
