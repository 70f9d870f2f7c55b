"""ML-DSA's packing for the Cortex-M4. src/arch/portable/dsa_kernels.h describes the codes."""

from gen.core.lines import Lines
from gen.cortex_m4 import text
from gen.cortex_m4.block import Block, Value
from gen.cortex_m4.runs import FROM, TO, Reader, Run, Writer
from gen.mldsa import CODES


def _code(name: str, bits: int, top: int) -> Lines:
    run, packing, unpacking = Run.of(bits, small=True, coefficient_bytes=4), Block(), Block()
    writer, reader = Writer(packing, bits), Reader(unpacking)

    def flipped(block: Block, value: Value) -> Value:
        return block.op(f"rsb {{d}}, {{0}}, #{top}", value) if top else value

    for index in range(run.coefficients):
        writer.append(flipped(packing, packing.load(text.at(FROM, index))))
        unpacking.store(flipped(unpacking, reader.field(index * bits, bits)), text.at(TO, index))
    return [
        *run.function(f"pqm_dsa_pack_{name}", packing, {}, packs=True),
        *run.function(f"pqm_dsa_unpack_{name}", unpacking, {}),
    ]


def assembly() -> str:
    return text.file(line for name, code in CODES.items() for line in _code(name, *code))
