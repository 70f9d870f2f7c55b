# SPDX-License-Identifier: Apache-2.0
"""ML-KEM's compression and packing for the Cortex-M4."""

from gen.core.emit import by_profile, guarded_file
from gen.core.lines import Lines
from gen.mlkem import COMPRESSED, Q
from gen.thumb2 import text
from gen.thumb2.block import Block, Value
from gen.thumb2.kem_unpack import pair_name, unpack, unpack12
from gen.thumb2.runs import FROM, LAYOUT, Run, Writer

SCALE, BIAS, MINUS_Q = "r3", "r4", "r5"
_POINT = 26

ABOUT = f"""\
ML-KEM's compression and packing: FIPS 203 section 4.2.1, with Algorithms 5 and 6.

Compression to d bits is one multiply-accumulate, with no reduction first: adding q to x adds 2^d \
to x 2^d / q, which falls outside the field. The product keeps {_POINT} - d bits of fraction, \
enough to round every 16-bit x exactly; the tests try them all.

{LAYOUT}"""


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
        pair = block.load(text.at(FROM, word), pair_name(word))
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


def _top_halves(block: Block, low: Value, high: Value) -> Value:
    return block.op("pkhtb {d}, {0}, {1}, asr #16", high, low)


def assembly() -> str:
    def kernels(small: bool) -> Lines:
        lines = _pack(Run.of(12, small)) + unpack12(Run.of(12, small))
        for bits in COMPRESSED:
            lines += _pack(Run.of(bits, small)) + unpack(Run.of(bits, small), _top_halves)
        return lines

    return guarded_file(ABOUT, "PQM_CORTEX_M4", by_profile(kernels))
