# SPDX-License-Identifier: Apache-2.0
"""ML-KEM's compression and packing for the Cortex-M3."""

from gen.core.emit import guarded_file
from gen.core.lines import Lines
from gen.mlkem import COMPRESSED, Q
from gen.thumb2.block import Block, Value
from gen.thumb2.kem_unpack import unpack, unpack12
from gen.thumb2.runs import FROM, LAYOUT, Run, Writer, load_half

WHOLE, BIAS, THIRD = "r3", "r4", "r5"
_MOST_COARSE_BITS = 5

ABOUT = f"""\
ML-KEM's compression and packing: FIPS 203 section 4.2.1, with Algorithms 5 and 6.

For any 16-bit x, x floor(2^32 / q) mod 2^32 is (x mod q) / q as a 32-bit fraction, to within \
2^14 in its last place. So nothing is reduced first. Compression to d bits takes the fraction's \
top d bits, rounded. Above {_MOST_COARSE_BITS} bits that needs 16 more bits of 2^32 / q, in a \
second product. The tests try every x.

{LAYOUT}"""


def _field(block: Block, n: int, bits: int) -> Value:
    c, note = load_half(block, FROM, n, f"c[{n}]"), f"c[{n}] / q, and the rounding"
    fraction = block.op(f"mla {{d}}, {{0}}, {WHOLE}, {BIAS}", c, note=note)
    if bits == 12:
        top = block.op("lsr.w {d}, {0}, #16", fraction)
        fraction = block.op(f"mul {{d}}, {{0}}, {THIRD}", top, note="times q")
        return block.op("lsr.w {d}, {0}, #16", fraction, note=f"field {n} = c[{n}] mod q")
    if bits > _MOST_COARSE_BITS:
        rest = block.op(f"mul {{d}}, {{0}}, {THIRD}", c)
        fraction = block.op("add.w {d}, {0}, {1}, asr #16", fraction, rest, note="more exactly")
    return block.op(f"lsr.w {{d}}, {{0}}, #{32 - bits}", fraction, note=f"field {n}")


def _pack(run: Run) -> Lines:
    block, bits = Block(free_stores=False), run.bits
    writer = Writer(block, bits)
    for n in range(run.coefficients):
        writer.append(_field(block, n, bits))
    constants = {WHOLE: (2**32 // Q, "floor(2^32 / q)")}
    if bits == 12:
        about = (
            "A field is q times the fraction, which gains half of 1 / q so that errors either "
            "way cannot cross a whole number."
        )
        constants |= {BIAS: (2**31 // Q, "floor(2^31 / q)"), THIRD: (Q, "q")}
    else:
        about = f"A field is round(c 2^{bits} / q) mod 2^{bits}."
        constants[BIAS] = (1 << 31 - bits, "half of a field's last place")
        if bits > _MOST_COARSE_BITS:
            constants[THIRD] = (round(2**48 / Q) % 2**16, "round(2^48 / q) mod 2^16")
    return run.function(f"pqm_kem_pack{bits}", about, block, constants, packs=True)


def _top_halves(block: Block, low: Value, high: Value) -> Value:
    bottom = block.op("lsr.w {d}, {0}, #16", low)
    return block.op("bfi {d}, {1}, #0, #16", high, bottom, in_place=True)


def assembly() -> str:
    lines = _pack(Run.of(12, small=True)) + unpack12(Run.of(12, small=True))
    for run in (Run.of(bits, small=True) for bits in COMPRESSED):
        lines += _pack(run) + unpack(run, _top_halves)
    return guarded_file(ABOUT, "PQM_CORTEX_M3", lines)
