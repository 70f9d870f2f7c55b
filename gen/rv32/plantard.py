"""Plantard's multiplication by a constant modulo q, from the low half of products alone.

Let b = -factor * 2^32 mod q, and z = b * q^-1 mod 2^32. Then f = x * z mod 2^32 satisfies

    f * q = x * b + r * 2^32,    where r = factor * x mod q and |r| <= q/2.

So r is the top of f * q. We keep 20 bits of f, for that product to fit a word, which makes it too
low by up to q * 2^12. Adding a half repairs that, for any x with |x * b| well below 2^31. But if x
is known to be positive and large, x * b itself repairs it, and four instructions are enough.
"""

from gen.mlkem import Q
from gen.rv32.block import Block, Operand, Value

DROPPED = 12
MODULUS, HALF = "a6", "a7"
ROUNDED_CONSTANTS = {MODULUS: Q, HALF: 1 << (31 - DROPPED)}


def large_b(factor: int) -> int:
    """For `multiply_positive`."""
    return (-factor << 32) % Q + 2 * Q


def _times_q(block: Block, x: Value, z: Operand, shift: str) -> Value:
    return block.op("mul", block.op(shift, block.op("mul", x, z), DROPPED), MODULUS)


def multiply(block: Block, x: Value, z: Operand) -> Value:
    """In: z is from mlkem.plantard, whose b is centred."""
    return block.op("srai", block.op("add", _times_q(block, x, z, "srai"), HALF), 32 - DROPPED)


def multiply_positive(block: Block, x: Value, z: Operand, shift: str = "srai") -> Value:
    """In: q * 2^12 <= x * b < 2^32. With `srli` the result is from 0 to q - 1, not centred."""
    return block.op(shift, _times_q(block, x, z, shift), 32 - DROPPED)
