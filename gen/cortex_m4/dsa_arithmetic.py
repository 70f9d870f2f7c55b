"""ML-DSA's products, rounding, bounds and secret candidates for the Cortex-M4."""

from gen.core.emit import by_profile
from gen.core.lines import Lines
from gen.cortex_m4 import text
from gen.cortex_m4.block import Block, Value
from gen.cortex_m4.runs import looped
from gen.mldsa import Q

MODULUS = "r12"
ROUGH_RECIPROCAL = 512
"""2^32 / q is 512.5, near enough to leave less than q of any 32-bit number."""


def _multiply_add(name: str, words: int, *, scalar: bool) -> Lines:
    """Montgomery's step leaves the low word zero, ready for the next, and the sum on top."""
    block, inverse, low = Block(), "r4", "r5"
    for word in range(words):
        total, a = block.load(text.at("r0", word)), block.load(text.at("r1", word))
        b = () if scalar else (block.load(text.at("r2", word)),)
        product = f"smlal {low}, {{d}}, {{1}}, {'r2' if scalar else '{2}'}"
        total = block.op(product, total, a, *b, in_place=True)
        quotient = block.op(f"mul {{d}}, {low}, {inverse}")
        total = block.op(f"smlal {low}, {{d}}, {{1}}, {MODULUS}", total, quotient, in_place=True)
        block.store(total, text.at("r0", word))
    pointers = dict.fromkeys(("r0", "r1") if scalar else ("r0", "r1", "r2"), 4 * words)
    constants = {MODULUS: Q, inverse: -pow(Q, -1, 1 << 32), low: 0}
    return looped(name, block, pointers, ("r3", words), constants, fixed=["r2"])


def _reduced(block: Block, word: int) -> Value:
    """A coefficient modulo q, as a magnitude below 0.63 q."""
    c = block.load(text.at("r2", word))
    quotient = block.op("smmulr {d}, {0}, r4", c)
    return block.op(f"mls {{d}}, {{0}}, {MODULUS}, {{1}}", quotient, c)


def _add_if_negative(block: Block, x: Value, register: str) -> Value:
    wrap = block.op(f"and.w {{d}}, {register}, {{0}}, asr #31", x)
    return block.op("add.w {d}, {0}, {1}", x, wrap)


def _rounding(name: str, block: Block, words: int, constants: dict[str, int]) -> Lines:
    pointers = dict.fromkeys(("r0", "r1", "r2"), 4 * words)
    constants = {MODULUS: Q, "r4": ROUGH_RECIPROCAL, **constants}
    return looped(name, block, pointers, ("r3", words), constants)


def _power2round(words: int) -> Lines:
    block = Block()
    for word in range(words):
        r = _add_if_negative(block, _reduced(block, word), MODULUS)
        high = block.op("lsr.w {d}, {0}, #13", block.op("addw {d}, {0}, #4095", r))
        block.store(high, text.at("r0", word))
        block.store(block.op("sub.w {d}, {0}, {1}, lsl #13", r, high), text.at("r1", word))
    return _rounding("pqm_dsa_power2round", block, words, {})


def _decompose(parts: int, words: int) -> Lines:
    """With gamma2 = (q - 1) / parts the high bits take m = parts / 2 values, and are exactly
    round(m r / q) mod m. Where that wraps, m steps of 2 gamma2 fall one short of q."""
    block, values = Block(), parts // 2
    constants = {"r5": (Q - 1) // values, "r6": round(2**48 * values / Q), "r7": 1 << 15}
    for word in range(words):
        r = _reduced(block, word)
        scaled = block.op("smmla {d}, {0}, r6, r7", r)
        steps = block.op("asr.w {d}, {0}, #16", scaled)
        low = block.op("mls {d}, {0}, r5, {1}", steps, r)
        block.store(block.op("add.w {d}, {0}, {1}, lsr #31", low, steps), text.at("r1", word))
        if values.bit_count() == 1:
            high = block.op(f"and.w {{d}}, {{0}}, #{values - 1}", steps)
        else:
            high, constants["r8"] = _add_if_negative(block, steps, "r8"), values
        block.store(high, text.at("r0", word))
    return _rounding(f"pqm_dsa_decompose{parts}", block, words, constants)


def _any_reaches(words: int) -> Lines:
    """|c| < bound just when c + bound - 1 is below 2 bound - 1, unsigned. r3 counts the others."""
    block = Block()
    for word in range(words):
        shifted = block.op("add.w {d}, {0}, r2", block.load(text.at("r0", word)))
        block.op("cmp.w {0}, r12", shifted)
        block.op("adc r3, r3, #0")
    return looped(
        "pqm_dsa_any_reaches",
        block,
        {"r0": 4 * words},
        ("r1", words),
        {"r3": 0},
        fixed=["r2", "r12"],
        before=["subs r2, #1", "add r12, r2, r2", "add r12, r12, #1"],
        after=["negs r0, r3", "lsrs r0, #31"],
    )


def _candidates(eta: int) -> Lines:
    """Eight half-bytes at once, as two words of four bytes."""
    block = Block()
    halves = block.load(text.at("r2", 0))
    if eta == 2:  # 15 has all four bits set.
        pairs = block.op("and.w {d}, {0}, {0}, lsr #1", halves)
        rejects = block.op("and.w {d}, {0}, {0}, lsr #2", pairs)
    else:  # 9 and above have the top bit and another.
        others = block.op("orr.w {d}, {0}, {0}, lsr #1", halves)
        others = block.op("orr.w {d}, {0}, {1}, lsr #2", others, halves)
        rejects = block.op("and.w {d}, {0}, {1}, lsr #3", others, halves)
    block.store(block.op("and.w {d}, {0}, #0x11111111", rejects), text.at("r1", 0))
    for word, source in enumerate((halves, block.op("lsr.w {d}, {0}, #4", halves))):
        four = block.op("and.w {d}, {0}, #0x0f0f0f0f", source)
        if eta == 2:  # Modulo 5, with 13/64 for 1/5.
            fifths = block.op("lsr.w {d}, {0}, #6", block.op("mul {d}, {0}, r4", four))
            fifths = block.op("and.w {d}, {0}, #0x03030303", fifths)
            four = block.op(
                "sub.w {d}, {0}, {1}", four, block.op("add.w {d}, {0}, {0}, lsl #2", fifths)
            )
        block.store(block.op("ssub8 {d}, r12, {0}", four), text.at("r0", word))
    constants = {"r12": eta * 0x01010101} | ({"r4": 13} if eta == 2 else {})
    pointers = {"r0": 8, "r1": 4, "r2": 4}
    return looped(f"pqm_dsa_eta{eta}_candidates", block, pointers, ("r3", 1), constants)


def _kernels(small: bool) -> Lines:
    words = 4 if small else 16
    return [
        *_multiply_add("pqm_dsa_multiply_add", words, scalar=False),
        *_any_reaches(words),
        *_power2round(words // 2),
        *_decompose(88, words // 2),
        *_decompose(32, words // 2),
    ]


def assembly() -> str:
    scale_add = _multiply_add("pqm_dsa_scale_add", 8, scalar=True)
    return text.file([*by_profile(_kernels), *scale_add, *_candidates(2), *_candidates(4)])
