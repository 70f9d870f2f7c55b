"""ML-DSA's packing for RV32I. src/arch/portable/dsa_kernels.h describes the codes."""

from gen.core.emit import by_profile, guarded_file
from gen.core.lines import Lines
from gen.mldsa import CODES
from gen.rv32 import text
from gen.rv32.block import Block, Value
from gen.rv32.fields import Fields

TOP = "a3"


def _code(name: str, bits: int, top: int, small: bool) -> Lines:
    def flipped(block: Block, value: Value) -> Value:
        return block.op("sub", TOP, value) if top else value

    fields, constants = Fields(bits, 4, small), {TOP: top} if top else {}
    return [
        *text.function(f"pqm_dsa_pack_{name}", fields.pack(flipped, constants)),
        *text.function(f"pqm_dsa_unpack_{name}", fields.unpack(flipped, constants)),
    ]


def _kernels(small: bool) -> Lines:
    return [line for name, (bits, top) in CODES.items() for line in _code(name, bits, top, small)]


def assembly() -> str:
    return guarded_file("PQM_RV32_DSA", by_profile(_kernels))
