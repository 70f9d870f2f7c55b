# SPDX-License-Identifier: Apache-2.0
"""ML-DSA's packing in Thumb-2. src/kernels/dsa.h describes the codes."""

from gen.core.emit import guarded_file
from gen.core.lines import Lines
from gen.mldsa import CODES
from gen.thumb2 import text
from gen.thumb2.block import Block, Value
from gen.thumb2.runs import FROM, LAYOUT, TO, Reader, Run, Writer

ABOUT = f"""\
ML-DSA's packing and unpacking: FIPS 204 Algorithms 16 to 19.

{LAYOUT}"""


def _code(name: str, bits: int, top: int) -> Lines:
    run, packing, unpacking = Run.of(bits, small=True, coefficient_bytes=4), Block(), Block()
    writer, reader = Writer(packing, bits), Reader(unpacking)

    def flipped(block: Block, value: Value, note: str) -> Value:
        return block.op(f"rsb {{d}}, {{0}}, #{top}", value, note=note) if top else value

    for index in range(run.coefficients):
        c, field = f"c[{index}]", f"field {index}"
        writer.append(
            flipped(packing, packing.load(text.at(FROM, index), c), f"{field} = {top} - {c}")
        )
        value = flipped(
            unpacking, reader.field(index * bits, bits, field), f"{c} = {top} - {field}"
        )
        unpacking.store(value, text.at(TO, index), c)
    about = f"A field has {bits} bits, and is {f'{top} - c' if top else 'c itself'}."
    return [
        *run.function(f"pqm_dsa_pack_{name}", about, packing, {}, packs=True),
        *run.function(f"pqm_dsa_unpack_{name}", about, unpacking, {}),
    ]


def assembly() -> str:
    return guarded_file(
        ABOUT,
        "PQM_DSA_PACK_BY_THUMB2",
        (line for name, code in CODES.items() for line in _code(name, *code)),
    )
