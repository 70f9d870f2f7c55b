"""ML-KEM's noise samplers for the Cortex-M4.

Both add up neighbouring bits across a whole word, and then take differences of those counts
several at a time with the SIMD instructions. With eta = 2 the counts come straight from the
sponge's interleaved lanes, which are never turned into bytes.
"""

from gen.core.lines import Lines
from gen.cortex_m4 import text
from gen.cortex_m4.block import Block, Value
from gen.cortex_m4.runs import FROM, TO, Reader, Run

_GATHER_HALVES = ("pkhbt {d}, {0}, {1}, lsl #16", "pkhtb {d}, {1}, {0}, asr #16")


def _masked(block: Block, word: Value, mask: str, shift: int) -> Value:
    return block.op(f"and.w {{d}}, {mask}, {{0}}" + (f", lsr #{shift}" if shift else ""), word)


def _eta2() -> Lines:
    """A lane is 16 coefficients: n is bit 2n of its even and odd words, less bit 2n + 1 of both."""
    block, frames, low_bits, low_pairs, lanes_left = Block(), "r2", "r3", "r4", "r5"
    words = [
        block.op(
            "ror.w {d}, {0}, {1}",
            block.load(text.at(FROM, half)),
            block.load(f"{frames}, #{2 + half}", mnemonic="ldrb.w"),
        )
        for half in range(2)
    ]
    counts = [
        block.op("add.w {d}, {0}, {1}", *(_masked(block, word, low_bits, bit) for word in words))
        for bit in range(2)
    ]
    for pair in range(2):
        # Signed bytes: coefficients n, n + 4, n + 8 and n + 12.
        first, second = (
            block.op("ssub8 {d}, {0}, {1}", *(_masked(block, c, low_pairs, 2 * n) for c in counts))
            for n in (2 * pair, 2 * pair + 1)
        )
        for half, gather in enumerate(_GATHER_HALVES):
            four = block.op(gather, first, second)
            for byte, rotation in enumerate(("", ", ror #8")):
                place = text.at(TO, 4 * half + 2 * byte + pair)
                total = block.op("sxtab16 {d}, {0}, {1}" + rotation, block.load(place), four)
                block.store(total, place)
    body = block.schedule(text.others(TO, FROM, frames, low_bits, low_pairs, lanes_left))
    body += [f"adds {TO}, #32", f"adds {FROM}, #8", f"adds {frames}, #4", f"subs {lanes_left}, #1"]
    return text.function(
        "pqm_kem_add_cbd2",
        [
            *("mov r4, r0", "mov r5, r1", "mov r0, r1", "bl pqm_keccak_permute"),
            *(f"mov {TO}, r4", f"mov {FROM}, r5", f"movs {lanes_left}, #16"),
            *text.address(frames, "pqm_keccak_frames"),
            f"mov.w {low_bits}, #0x55555555",
            f"mov.w {low_pairs}, #0x03030303",
            *text.loop(body, "ne"),
        ],
    )


def _eta3(run: Run) -> Lines:
    block, thirds, low_pairs = Block(), "r3", "r4"
    reader = Reader(block)
    for index in range(run.coefficients // 4):
        bits = reader.field(24 * index, 24)
        counts = _masked(block, bits, thirds, 0)
        for shift in (1, 2):
            counts = block.op("add.w {d}, {0}, {1}", counts, _masked(block, bits, thirds, shift))
        for pair in range(2):
            if pair:
                counts = block.op("lsr.w {d}, {0}, #12", counts)
            spread = block.op("pkhbt {d}, {0}, {0}, lsl #10", counts)  # A coefficient to each half.
            place = text.at(TO, 2 * index + pair)
            total = block.load(place)
            for mnemonic, shift in (("uadd16", 0), ("usub16", 3)):
                count = _masked(block, spread, low_pairs, shift)
                total = block.op(f"{mnemonic} {{d}}, {{0}}, {{1}}", total, count)
            block.store(total, place)
    return run.function("pqm_kem_add_cbd3", block, {thirds: 0x249249, low_pairs: 0x00030003})


def assembly() -> str:
    return text.file(_eta2() + _eta3(Run.of(6, small=True)))
