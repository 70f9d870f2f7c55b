"""ML-KEM's compression and packing for the Cortex-M4.

Compression is one multiply-accumulate, with no reduction first: adding q to x adds 2^d to
x * 2^d / q, which falls outside the field. The product keeps 26 - d bits of fraction, enough to
round every 16-bit x exactly; the tests try them all.
"""

from gen.core.emit import by_profile
from gen.core.lines import Lines
from gen.cortex_m4 import text
from gen.cortex_m4.block import Block, Value
from gen.cortex_m4.runs import FROM, TO, Reader, Run, Writer
from gen.mlkem import COMPRESSED, Q

SCALE, BIAS, MINUS_Q = "r3", "r4", "r5"
EXCESS = "r4"
_POINT = 26


def _compress(block: Block, word: Value, half: str, bits: int) -> Value:
    scaled = block.op(f"smlaw{half} {{d}}, {SCALE}, {{0}}, {BIAS}", word)
    return block.op(f"lsr.w {{d}}, {{0}}, #{_POINT - bits}", scaled)


def _canonical(block: Block, word: Value, half: str) -> Value:
    """x - floor(x / q) * q, in the bottom half."""
    quotient = block.op(f"smlaw{half} {{d}}, {SCALE}, {{0}}, {BIAS}", word)
    x = word if half == "b" else block.op("lsr.w {d}, {0}, #16", word)
    return block.op(f"smlatb {{d}}, {{0}}, {MINUS_Q}, {{1}}", quotient, x)


def _pack(run: Run) -> Lines:
    block, bits = Block(), run.bits
    writer = Writer(block, bits)
    for word in range(run.coefficients // 2):
        pair = block.load(text.at(FROM, word))
        for half in "bt":
            writer.append(
                _canonical(block, pair, half) if bits == 12 else _compress(block, pair, half, bits)
            )
    if bits == 12:
        # The bias is half of 1/q, so that errors either way cannot cross a whole number.
        constants = {SCALE: round(2**32 / Q), BIAS: round(2**15 / Q), MINUS_Q: -Q % 2**16}
    else:
        constants = {SCALE: round(2 ** (16 + _POINT) / Q), BIAS: 1 << (_POINT - 1 - bits)}
    return run.function(f"pqm_kem_pack{bits}", block, constants, packs=True)


def _unpack(run: Run) -> Lines:
    """round(y * q / 2^d) lands in a word's top half."""
    block = Block()
    reader = Reader(block)
    for word in range(run.coefficients // 2):
        fields = (reader.field((2 * word + i) * run.bits, run.bits) for i in range(2))
        low, high = (block.op(f"mla {{d}}, {{0}}, {SCALE}, {BIAS}", field) for field in fields)
        block.store(block.op("pkhtb {d}, {0}, {1}, asr #16", high, low), text.at(TO, word))
    constants = {SCALE: Q << (16 - run.bits), BIAS: 1 << 15}
    return run.function(f"pqm_kem_unpack{run.bits}", block, constants)


def _unpack12(run: Run) -> Lines:
    """Adding 4096 - q carries into bit 12 just when a field is q or more."""
    block = Block()
    reader = Reader(block)
    for word in range(run.coefficients // 2):
        low, high = (reader.field((2 * word + i) * 12, 12) for i in range(2))
        pair = block.op("pkhbt {d}, {0}, {1}, lsl #16", low, high)
        block.op(f"orr.w {EXCESS}, {EXCESS}, {{0}}", block.op(f"add.w {{d}}, {{0}}, {SCALE}", pair))
        block.store(pair, text.at(TO, word))
    constants = {SCALE: (4096 - Q) * 0x10001, EXCESS: 0}
    ending = [f"and.w r0, {EXCESS}, #0x10001000"]
    return run.function("pqm_kem_unpack12", block, constants, ending=ending)


def assembly() -> str:
    def kernels(small: bool) -> Lines:
        lines = _pack(Run.of(12, small)) + _unpack12(Run.of(12, small))
        for bits in COMPRESSED:
            lines += _pack(Run.of(bits, small)) + _unpack(Run.of(bits, small))
        return lines

    return text.file(by_profile(kernels))
