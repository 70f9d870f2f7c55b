# SPDX-License-Identifier: Apache-2.0
"""ML-DSA's packing for RV32I. src/kernels/dsa.h describes the codes."""

from gen.core.emit import by_profile, guarded_file
from gen.core.lines import Lines
from gen.mldsa import CODES
from gen.rv32.block import Block, Value
from gen.rv32.fields import LAYOUT, Fields

TOP = "a3"

ABOUT = f"""\
ML-DSA's packing and unpacking: FIPS 204 Algorithms 16 to 19.

{LAYOUT}"""


def _code(name: str, bits: int, top: int, small: bool) -> Lines:
    def flipped(block: Block, value: Value) -> Value:
        return block.op("sub", TOP, value, note=f"top - {value.name}") if top else value

    fields, constants = Fields(bits, 4, small), {TOP: (top, "top")} if top else {}
    about = (
        f"A field has {bits} bits, and is {f'top - c, where top is {top}' if top else 'c itself'}."
    )
    return [
        *fields.pack(f"pqm_dsa_pack_{name}", about, flipped, constants),
        *fields.unpack(f"pqm_dsa_unpack_{name}", about, flipped, constants),
    ]


def _kernels(small: bool) -> Lines:
    return [line for name, (bits, top) in CODES.items() for line in _code(name, bits, top, small)]


def assembly() -> str:
    return guarded_file(ABOUT, "PQM_DSA_PACK_BY_RV32", by_profile(_kernels))
