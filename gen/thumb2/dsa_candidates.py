# SPDX-License-Identifier: Apache-2.0
"""The candidates for ML-DSA's secrets in Thumb-2."""

from gen.core.emit import guarded_file
from gen.core.lines import Lines
from gen.thumb2 import text
from gen.thumb2.block import Block, Value
from gen.thumb2.runs import looped

ABOUT = """\
The candidates for ML-DSA's secrets: CoeffFromHalfByte, FIPS 204 Algorithm 15, with no branch on \
one.

Four are worked out at a time, in a word's bytes. Without the DSP instructions, each byte gains \
128 for its subtraction, so that it cannot borrow from the next."""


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


def _candidates(eta: int, dsp: bool) -> Lines:
    block = Block()
    halves = block.load(text.at("r2", 0), "eight half-bytes b")
    rejects = _rejects(block, halves, eta)
    rejects = block.op("and.w {d}, {0}, #0x11111111", rejects, note="each half-byte's low bit")
    block.store(rejects, text.at("r1", 0), "rejects")
    for word, source in enumerate((halves, block.op("lsr.w {d}, {0}, #4", halves))):
        which = f"candidates {word}, {word + 2}, {word + 4} and {word + 6}"
        four = block.op("and.w {d}, {0}, #0x0f0f0f0f", source, note=f"b for {which}")
        four = _modulo_5(block, four) if eta == 2 else four
        if dsp:
            values = block.op("ssub8 {d}, r12, {0}", four, note=f"{eta} - that, in each byte")
        else:
            values = block.op("sub.w {d}, r12, {0}", four, note=f"128 + {eta} - that, in each byte")
            values = block.op("eor.w {d}, {0}, #0x80808080", values, note="less 128")
        block.store(values, text.at("r0", word), which)
    start, name = (eta, "eta") if dsp else (128 + eta, "128 + eta")
    constants = {"r12": (start * 0x01010101, f"{name}, in each byte")}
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


def assembly() -> str:
    return guarded_file(
        ABOUT,
        "PQM_DSA_SAMPLE_BY_THUMB2",
        text.by_dsp(lambda dsp: _candidates(2, dsp) + _candidates(4, dsp)),
    )
