# SPDX-License-Identifier: Apache-2.0
"""ML-KEM's compression and packing for the Cortex-M4."""

from gen.core.emit import by_profile
from gen.core.lines import Lines, instruction
from gen.cortex_m4 import text
from gen.cortex_m4.block import Block, Value
from gen.cortex_m4.runs import FROM, LAYOUT, TO, Reader, Run, Writer
from gen.mlkem import COMPRESSED, Q

SCALE, BIAS, MINUS_Q = "r3", "r4", "r5"
EXCESS = "r4"
_POINT = 26

ABOUT = f"""\
ML-KEM's compression and packing: FIPS 203 section 4.2.1, with Algorithms 5 and 6.

Compression to d bits is one multiply-accumulate, with no reduction first: adding q to x adds 2^d \
to x 2^d / q, which falls outside the field. The product keeps {_POINT} - d bits of fraction, \
enough to round every 16-bit x exactly; the tests try them all.

{LAYOUT}"""


def _pair(word: int) -> str:
    return f"c[{2 * word}] and c[{2 * word + 1}]"


def _compress(block: Block, word: Value, half: str, bits: int, n: int) -> Value:
    note = f"c[{n}] 2^{bits} / q + 1/2"
    scaled = block.op(f"smlaw{half} {{d}}, {SCALE}, {{0}}, {BIAS}", word, note=note)
    return block.op(
        f"lsr.w {{d}}, {{0}}, #{_POINT - bits}", scaled, note=f"field {n}: its whole part"
    )


def _canonical(block: Block, word: Value, half: str, n: int) -> Value:
    """x - floor(x / q) * q, in the bottom half."""
    note = f"floor(c[{n}] / q), in the top half"
    quotient = block.op(f"smlaw{half} {{d}}, {SCALE}, {{0}}, {BIAS}", word, note=note)
    x = word if half == "b" else block.op("lsr.w {d}, {0}, #16", word, note=f"c[{n}]")
    note = f"field {n} = c[{n}] mod q"
    return block.op(f"smlatb {{d}}, {{0}}, {MINUS_Q}, {{1}}", quotient, x, note=note)


def _pack(run: Run) -> Lines:
    block, bits = Block(), run.bits
    writer = Writer(block, bits)
    for word in range(run.coefficients // 2):
        pair = block.load(text.at(FROM, word), _pair(word))
        for n, half in enumerate("bt", 2 * word):
            writer.append(
                _canonical(block, pair, half, n)
                if bits == 12
                else _compress(block, pair, half, bits, n)
            )
    if bits == 12:
        about = (
            "A field is c - q floor(c / q). The quotient has 16 bits of fraction, and gains half "
            "of 1 / q so that errors either way cannot cross a whole number."
        )
        constants = {
            SCALE: (round(2**32 / Q), "round(2^32 / q)"),
            BIAS: (round(2**15 / Q), "round(2^15 / q)"),
            MINUS_Q: (-Q % 2**16, "-q, in the bottom half"),
        }
    else:
        about = f"A field is round(c 2^{bits} / q) mod 2^{bits}."
        constants = {
            SCALE: (round(2 ** (16 + _POINT) / Q), f"round(2^{16 + _POINT} / q)"),
            BIAS: (1 << (_POINT - 1 - bits), f"1/2, with {_POINT - bits} bits of fraction"),
        }
    return run.function(f"pqm_kem_pack{bits}", about, block, constants, packs=True)


def _unpack(run: Run) -> Lines:
    block, bits = Block(), run.bits
    reader = Reader(block)

    def decompressed(n: int) -> Value:
        field = reader.field(n * bits, bits, f"field {n}")
        return block.op(
            f"mla {{d}}, {{0}}, {SCALE}, {BIAS}", field, note=f"c[{n}], in the top half"
        )

    for word in range(run.coefficients // 2):
        low, high = decompressed(2 * word), decompressed(2 * word + 1)
        block.store(
            block.op("pkhtb {d}, {0}, {1}, asr #16", high, low), text.at(TO, word), _pair(word)
        )
    constants = {
        SCALE: (Q << (16 - bits), f"q 2^{16 - bits}"),
        BIAS: (1 << 15, "2^15, for rounding"),
    }
    about = (
        f"c = round(field q / 2^{bits}), which one multiply-accumulate leaves in a word's top half."
    )
    return run.function(f"pqm_kem_unpack{bits}", about, block, constants)


def _unpack12(run: Run) -> Lines:
    block = Block()
    reader = Reader(block)
    for word in range(run.coefficients // 2):
        low, high = (reader.field(12 * n, 12, f"c[{n}]") for n in (2 * word, 2 * word + 1))
        pair = block.op("pkhbt {d}, {0}, {1}, lsl #16", low, high)
        carries = block.op(f"add.w {{d}}, {{0}}, {SCALE}", pair, note="is either q or more?")
        block.op(f"orr.w {EXCESS}, {EXCESS}, {{0}}", carries)
        block.store(pair, text.at(TO, word), _pair(word))
    constants = {
        SCALE: ((4096 - Q) * 0x10001, "4096 - q, in each half"),
        EXCESS: (0, "no excess yet"),
    }
    ending = [instruction(f"and.w r0, {EXCESS}, #0x10001000", "bit 12 of each half")]
    about = (
        f"Adding 4096 - q carries into bit 12 just when a field is q or more. {EXCESS} gathers "
        "those bits."
    )
    return run.function("pqm_kem_unpack12", about, block, constants, ending=ending)


def assembly() -> str:
    def kernels(small: bool) -> Lines:
        lines = _pack(Run.of(12, small)) + _unpack12(Run.of(12, small))
        for bits in COMPRESSED:
            lines += _pack(Run.of(bits, small)) + _unpack(Run.of(bits, small))
        return lines

    return text.file(ABOUT, by_profile(kernels))
