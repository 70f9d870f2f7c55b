"""Plantard's multiplication by a constant modulo q: two instructions, and at most q/2 out.

With z = -factor * 2^32 * q^-1 mod 2^32, the top half of z * x mod 2^32 is a 16-bit fraction, and
rounding that fraction times q gives factor * x mod q.
"""

from gen.cortex_m4 import text
from gen.cortex_m4.block import Block, Value
from gen.mlkem import Q, centred

MODULUS = "r12"
"""Only its bottom half is ever q. Loops count in its top half."""
ROUNDING = "lr"
ROUNDING_VALUE = 1 << 15

SETUP = [*text.constant(MODULUS, Q), *text.constant(ROUNDING, ROUNDING_VALUE)]
COUNT_DOWN = f"subs.w {MODULUS}, {MODULUS}, #1 << 16"


def encode(factor: int) -> int:
    return centred(-factor << 32) * pow(Q, -1, 1 << 32) % (1 << 32)


def multiply_half(block: Block, half: str, word: Value, factor: Value | str) -> Value:
    """The product of half `b` or `t`, in the result's top half. A register may hold the factor."""
    if isinstance(factor, str):
        fraction = block.op(f"smulw{half} {{d}}, {factor}, {{0}}", word)
    else:
        fraction = block.op(f"smulw{half} {{d}}, {{0}}, {{1}}", factor, word)
    return block.op(f"smlabb {{d}}, {{0}}, {MODULUS}, {ROUNDING}", fraction)


def multiply(block: Block, word: Value, factor: Value | str) -> Value:
    """Both halves, in 5 cycles."""
    bottom, top = (multiply_half(block, half, word, factor) for half in "bt")
    return block.op("pkhtb {d}, {0}, {1}, asr #16", top, bottom)
