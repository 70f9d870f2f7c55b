# SPDX-License-Identifier: Apache-2.0
"""ML-KEM's noise samplers in Thumb-2."""

from gen.core.emit import guarded_file
from gen.core.lines import Comment, Lines, instruction
from gen.thumb2 import text
from gen.thumb2.block import Block, Value
from gen.thumb2.runs import FROM, TO, Reader, Run, load_half, store_half

_GATHER_HALVES = ("pkhbt {d}, {0}, {1}, lsl #16", "pkhtb {d}, {1}, {0}, asr #16")

ABOUT = """\
ML-KEM's noise: SamplePolyCBD, FIPS 203 Algorithm 8, added to a polynomial.

Coefficient i gains x[i] - y[i], each a count of eta bits (lines 3 to 5). Both samplers add up \
neighbouring bits across a whole word, and then take the differences several at a time. That is \
one SIMD instruction, if the core has them. Otherwise each field gains its top bit for the \
subtraction, so that it cannot borrow from the next. The notes number coefficients from the start \
of a loop's turn."""

_ETA2 = """\
The counts come straight from the sponge's interleaved lanes (see keccak_permute.S), which are \
never turned into bytes. A turn takes one lane, for 16 coefficients:

  bit of the lane     4i         4i + 1     4i + 2       4i + 3
  is bit              2i of even 2i of odd  2i+1 of even 2i+1 of odd
  and counts towards  x[i]       x[i]       y[i]         y[i]

In the loop, r0 moves along c, r1 along the lanes and r2 along their frames. r5 counts the lanes."""


def _masked(block: Block, word: Value, mask: str, shift: int, note: str) -> Value:
    shifted = f", lsr #{shift}" if shift else ""
    return block.op(f"and.w {{d}}, {mask}, {{0}}{shifted}", word, note=note)


def _signed_differences(block: Block, x: Value, y: Value, tops: str) -> Value:
    """`tops` has the top bit of each field."""
    raised = block.op(f"orr.w {{d}}, {{0}}, {tops}", x)
    less = block.op("sub.w {d}, {0}, {1}", raised, y)
    return block.op(f"eor.w {{d}}, {{0}}, {tops}", less, note="x - y, in signed fields")


def _add_fields(block: Block, fields: Value, width: int, coefficients: range) -> None:
    """Without SIMD. A difference has three bits, at the bottom of its field."""
    for index, n in enumerate(coefficients):
        c, name = load_half(block, TO, n, f"c[{n}]"), f"c[{n}]"
        noise = block.op(f"sbfx {{d}}, {{0}}, #{width * index}, #3", fields)
        total = block.op("add.w {d}, {0}, {1}", c, noise, note=f"{name} += x - y")
        store_half(block, total, TO, n, name)


def _eta2_lane(frames: str, low_bits: str, low_pairs: str, dsp: bool) -> Block:
    block = Block()
    words = {
        name: block.op(
            "ror.w {d}, {0}, {1}",
            block.load(text.at(FROM, half), f"the {name} word"),
            block.load(f"{frames}, #{2 + half}", "its rotation", mnemonic="ldrb.w"),
            note=f"{name}, out of its frame",
        )
        for half, name in enumerate(("even", "odd"))
    }
    counts = {}
    for bit, count in enumerate("xy"):
        bits = (
            _masked(block, w, low_bits, bit, f"{name}'s share of {count}")
            for name, w in words.items()
        )
        counts[count] = block.op(
            "add.w {d}, {0}, {1}", *bits, note=f"{count}[0 to 15], two bits each"
        )

    if not dsp:
        for i, which in enumerate(("even", "odd")):
            x, y = (
                _masked(block, c, low_pairs, 2 * i, f"{name} for {which} i")
                for name, c in counts.items()
            )
            _add_fields(block, _signed_differences(block, x, y, "#0x44444444"), 4, range(i, 16, 2))
        return block

    def differences(i: int) -> Value:
        which = f"[{i}, {i + 4}, {i + 8}, {i + 12}]"
        both = (_masked(block, c, low_pairs, 2 * i, name + which) for name, c in counts.items())
        return block.op("ssub8 {d}, {0}, {1}", *both, note="x - y, in signed bytes")

    for pair in range(2):
        first, second = differences(2 * pair), differences(2 * pair + 1)
        for half, gather in enumerate(_GATHER_HALVES):
            i = 8 * half + 2 * pair
            four = block.op(gather, first, second, note=f"those for {i}, {i + 4}, {i + 1}, {i + 5}")
            for n, rotation in ((i, ""), (i + 4, ", ror #8")):
                place, name = text.at(TO, n // 2), f"c[{n}, {n + 1}]"
                add, c = "sxtab16 {d}, {0}, {1}" + rotation, block.load(place, name)
                block.store(block.op(add, c, four, note=f"{name} += x - y"), place, name)
    return block


def _eta2(dsp: bool) -> Lines:
    fixed = frames, low_bits, low_pairs, lanes_left = "r2", "r3", "r4", "r5"
    body = _eta2_lane(frames, low_bits, low_pairs, dsp).schedule(text.others(TO, FROM, *fixed))
    body += [f"adds {TO}, #32", f"adds {FROM}, #8", f"adds {frames}, #4", f"subs {lanes_left}, #1"]
    mask, field = (0x03030303, "byte") if dsp else (0x33333333, "half-byte")
    return text.function(
        "pqm_kem_add_cbd2",
        _ETA2,
        "r0 = c, r1 = prf, which starts with its lanes",
        [
            Comment("One permutation gives all 128 bytes of the PRF's output."),
            *("mov r4, r0", "mov r5, r1", "mov r0, r1", "bl pqm_keccak_permute"),
            *(f"mov {TO}, r4", f"mov {FROM}, r5", f"movs {lanes_left}, #16"),
            *text.address(frames, "pqm_keccak_frames"),
            instruction(f"mov.w {low_bits}, #0x55555555", "every second bit"),
            instruction(f"mov.w {low_pairs}, #{mask:#010x}", f"each {field}'s low two bits"),
            *text.loop(body, "ne"),
        ],
    )


def _eta3(run: Run, dsp: bool) -> Lines:
    block, thirds, low_pairs, tops = Block(), "r3", "r4", "r5"
    reader = Reader(block)
    for index in range(run.coefficients // 4):
        bits = reader.field(24 * index, 24, "b")
        counts = _masked(block, bits, thirds, 0, "the first bit of each three")
        for shift, which in ((1, "second"), (2, "third")):
            more = _masked(block, bits, thirds, shift, f"the {which}")
            note = f"x and y for c[{4 * index} to {4 * index + 3}]" if shift == 2 else ""
            counts = block.op("add.w {d}, {0}, {1}", counts, more, note=note)
        if not dsp:
            x, y = (_masked(block, counts, low_pairs, 3 * i, name) for i, name in enumerate("xy"))
            _add_fields(
                block, _signed_differences(block, x, y, tops), 6, range(4 * index, 4 * index + 4)
            )
            continue
        for word in (2 * index, 2 * index + 1):
            place, name = text.at(TO, word), f"c[{2 * word}, {2 * word + 1}]"
            if word % 2:
                counts = block.op("lsr.w {d}, {0}, #12", counts, note=f"x and y for {name}")
            spread = block.op(
                "pkhbt {d}, {0}, {0}, lsl #10", counts, note="a coefficient to each half"
            )
            total = block.load(place, name)
            for mnemonic, shift, sign, count in (("uadd16", 0, "+", "x"), ("usub16", 3, "-", "y")):
                both, note = (
                    _masked(block, spread, low_pairs, shift, count),
                    f"{name} {sign}= {count}",
                )
                total = block.op(f"{mnemonic} {{d}}, {{0}}, {{1}}", total, both, note=note)
            block.store(total, place, name)
    constants = {
        thirds: (0x249249, "every third bit of 24"),
        low_pairs: (0x00030003, "each half's low two bits"),
    }
    if not dsp:
        constants |= {
            low_pairs: (0x0C30C3, "the low two bits of every six"),
            tops: (0x104104, "the third of every six"),
        }
    about = (
        "24 bits become eight counts of three bits each: from the bottom, x[0], y[0], x[1] and "
        "so on."
    )
    return run.function("pqm_kem_add_cbd3", about, block, constants)


def assembly() -> str:
    return guarded_file(
        ABOUT,
        "PQM_KEM_SAMPLE_BY_THUMB2",
        text.by_dsp(lambda dsp: _eta2(dsp) + _eta3(Run.of(6, small=True), dsp)),
    )
