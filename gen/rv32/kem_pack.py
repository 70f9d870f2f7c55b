"""ML-KEM's compression and packing for RV32IM.

x * 2^32 / q modulo 2^32 is the fraction (x mod q) / q, whatever multiple of q is in x. Its top
bits, rounded, are the compressed value, so nothing is reduced first.
"""

from gen.core.emit import by_profile, guarded_file
from gen.core.lines import Lines
from gen.mlkem import COMPRESSED, Q, over_q
from gen.rv32 import plantard, text
from gen.rv32.block import Block, Value
from gen.rv32.fields import Fields

FIRST, SECOND, THIRD = "a3", "a4", "a5"
"""Each function's constants."""

WHOLE, FRACTION = divmod(round(2**48 / Q), 2**16)
"""2^32 / q, and 16 bits more. Those matter only for more than COARSE bits of result."""
COARSE = 5
POSITIVE = 11 * Q
"""Makes any 16-bit value large enough for plantard.multiply_positive."""


def _compressed(bits: int, small: bool) -> Lines:
    def compress(block: Block, x: Value) -> Value:
        fraction = block.op("mul", x, FIRST)
        if bits > COARSE:
            fraction = block.op("add", fraction, block.op("srai", block.op("mul", x, THIRD), 16))
        return block.op("srli", block.op("add", fraction, SECOND), 32 - bits)

    def decompress(block: Block, y: Value) -> Value:
        return block.op("srli", block.op("addi", block.op("mul", y, FIRST), 1 << (bits - 1)), bits)

    fields = Fields(bits, 2, small)
    constants = {FIRST: WHOLE, SECOND: 1 << (31 - bits)} | (
        {THIRD: FRACTION} if bits > COARSE else {}
    )
    return [
        *text.function(f"pqm_kem_pack{bits}", fields.pack(compress, constants)),
        *text.function(f"pqm_kem_unpack{bits}", fields.unpack(decompress, {FIRST: Q})),
    ]


def _canonical(block: Block, x: Value) -> Value:
    return plantard.multiply_positive(block, block.op("add", x, SECOND), FIRST, "srli")


def _note_excess(block: Block, field: Value) -> Value:
    """THIRD turns negative once a field is q or more."""
    block.emit(f"or {THIRD}, {THIRD}, {{0}}", block.op("sub", SECOND, field))
    return field


def _kernels(small: bool) -> Lines:
    whole, one = Fields(12, 2, small), over_q(plantard.large_b(1))
    pack = whole.pack(_canonical, {FIRST: one, SECOND: POSITIVE, plantard.MODULUS: Q})
    unpack = whole.unpack(_note_excess, {SECOND: Q - 1, THIRD: 0})
    return [
        *(line for bits in COMPRESSED for line in _compressed(bits, small)),
        *text.function("pqm_kem_pack12", pack),
        *text.function("pqm_kem_unpack12", [*unpack, f"srli a0, {THIRD}, 31"]),
    ]


def assembly() -> str:
    return guarded_file("PQM_RV32_KEM_PACK", by_profile(_kernels))
