"""ML-KEM's noise samplers for the Cortex-M4.

Both add up neighbouring bits across a whole word, and then take differences of those counts
several at a time with the SIMD instructions.
"""

from gen.cortex_m4 import text
from gen.cortex_m4.block import Block, Value
from gen.cortex_m4.runs import TO, Reader, Run
from gen.cortex_m4.text import Lines


def _masked(block: Block, word: Value, mask: str, shift: int) -> Value:
    return block.op(f"and.w {{d}}, {mask}, {{0}}" + (f", lsr #{shift}" if shift else ""), word)


def _eta2(run: Run) -> Lines:
    block, odd_bits, low_pairs = Block(), "r3", "r4"
    reader = Reader(block)
    for index in range(run.coefficients // 8):
        bits = reader.word(index)
        counts = block.op("add.w {d}, {0}, {1}", *(_masked(block, bits, odd_bits, s) for s in (0, 1)))
        # Signed bytes: coefficients 0, 2, 4, 6 in one word, and 1, 3, 5, 7 in the other.
        even, odd = (
            block.op("ssub8 {d}, {0}, {1}", *(_masked(block, counts, low_pairs, s + t) for t in (0, 2)))
            for s in (0, 4)
        )
        for half, gather in enumerate(("pkhbt {d}, {0}, {1}, lsl #16", "pkhtb {d}, {1}, {0}, asr #16")):
            four = block.op(gather, even, odd)
            for pair, rotation in enumerate(("", ", ror #8")):
                place = text.at(TO, 4 * index + 2 * half + pair)
                total = block.op("sxtab16 {d}, {0}, {1}" + rotation, block.load(place), four)
                block.store(total, place)
    return run.function("pqm_kem_add_cbd2", block, {odd_bits: 0x55555555, low_pairs: 0x03030303})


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
    return text.file(text.by_profile(lambda small: _eta2(Run.of(4, small)) + _eta3(Run.of(6, small))))
