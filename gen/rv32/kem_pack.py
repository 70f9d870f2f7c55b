# SPDX-License-Identifier: Apache-2.0
"""ML-KEM's compression and packing for RV32IM."""

from gen.core.emit import by_profile, guarded_file
from gen.core.lines import Lines, instruction
from gen.mlkem import COMPRESSED, Q, over_q
from gen.rv32 import plantard
from gen.rv32.block import Block, Value
from gen.rv32.fields import LAYOUT, Fields

FIRST, SECOND, THIRD = "a3", "a4", "a5"
"""Each function's constants."""

WHOLE, FRACTION = divmod(round(2**48 / Q), 2**16)
"""2^32 / q, and 16 bits more. Those matter only for more than COARSE bits of result."""
COARSE = 5
POSITIVE = 11 * Q
"""Makes any 16-bit value large enough for plantard.multiply_positive."""
CANONICAL_CONSTANTS = {
    FIRST: (over_q(plantard.large_w(1)), "Plantard's z for the factor 1"),
    SECOND: (POSITIVE, f"{POSITIVE // Q}q"),
    plantard.MODULUS: (Q, "q"),
}

ABOUT = f"""\
ML-KEM's compression and packing: FIPS 203 section 4.2.1, with Algorithms 5 and 6.

x 2^32 / q modulo 2^32 is the fraction (x mod q) / q, whatever multiple of q is in x. Its top \
bits, rounded, are the compressed value, so nothing is reduced first. For more than {COARSE} bits, \
a second product brings in 16 more bits of 2^32 / q.

{LAYOUT}

Only the 12-bit packing reduces, as a product by 1. {plantard.METHOD}"""


def _compressed(bits: int, small: bool) -> Lines:
    def compress(block: Block, x: Value) -> Value:
        fraction = block.op("mul", x, FIRST, note=f"({x.name} mod q) / q")
        if bits > COARSE:
            fine = block.op("srai", block.op("mul", x, THIRD), 16)
            fraction = block.op("add", fraction, fine, note="the same, more exactly")
        return block.op(
            "srli", block.op("add", fraction, SECOND), 32 - bits, note=f"{x.name}'s field"
        )

    def decompress(block: Block, y: Value) -> Value:
        rounded = block.op("addi", block.op("mul", y, FIRST), 1 << (bits - 1))
        return block.op("srli", rounded, bits, note=f"round({y.name} * q / 2^{bits})")

    fields = Fields(bits, 2, small)
    constants = {
        FIRST: (WHOLE, "floor(2^32 / q)"),
        SECOND: (1 << (31 - bits), f"2^{31 - bits}, for rounding"),
    }
    constants |= {THIRD: (FRACTION, "round(2^48 / q) mod 2^16")} if bits > COARSE else {}
    packing, unpacking = (
        f"A field is round(c 2^{bits} / q) mod 2^{bits}.",
        f"c = round(field q / 2^{bits}).",
    )
    return [
        *fields.pack(f"pqm_kem_pack{bits}", packing, compress, constants),
        *fields.unpack(f"pqm_kem_unpack{bits}", unpacking, decompress, {FIRST: (Q, "q")}),
    ]


def canonical(block: Block, x: Value) -> Value:
    positive = block.op("add", x, SECOND, note="made large and positive")
    return plantard.multiply_positive(
        block, positive, FIRST, f"{x.name}'s field", f"{x.name} mod q", "srli"
    )


def _note_excess(block: Block, field: Value) -> Value:
    room = block.op("sub", SECOND, field, note=f"negative, if {field.name} >= q")
    block.emit(f"or {THIRD}, {THIRD}, {{0}}", room)
    return field


def _kernels(small: bool) -> Lines:
    packing = "A field is c mod q. Logical shifts make Plantard's product run from 0 to q - 1."
    unpacking = f"{THIRD} turns negative once a field is q or more."
    checked = Fields(12, 2, small, ending=(instruction(f"srli a0, {THIRD}, 31", "its sign"),))
    constants = {SECOND: (Q - 1, "q - 1"), THIRD: (0, "no excess yet")}
    return [
        *(line for bits in COMPRESSED for line in _compressed(bits, small)),
        *Fields(12, 2, small).pack("pqm_kem_pack12", packing, canonical, CANONICAL_CONSTANTS),
        *checked.unpack("pqm_kem_unpack12", unpacking, _note_excess, constants),
    ]


def assembly() -> str:
    return guarded_file(ABOUT, "PQM_KEM_PACK_BY_RV32", by_profile(_kernels))
