"""Plantard's multiplication by a constant modulo q: two instructions, and at most q/2 out.

With z = -factor * 2^32 * q^-1 mod 2^32, the top half of z * x mod 2^32 is a 16-bit fraction, and
rounding that fraction times q gives factor * x mod q. Fractions add up, so a sum of products
needs only one rounding.
"""

from collections.abc import Iterable

from gen.cortex_m4 import text
from gen.cortex_m4.block import Block, Value
from gen.mlkem import Q

MODULUS = "r12"
"""Only its bottom half is ever q. Loops count in its top half."""
ROUNDING = "lr"
ROUNDING_VALUE = 1 << 15

SETUP = [*text.constant(MODULUS, Q), *text.constant(ROUNDING, ROUNDING_VALUE)]
COUNT_DOWN = f"subs.w {MODULUS}, {MODULUS}, #1 << 16"


def _fraction(block: Block, half: str, word: Value, factor: Value | str, *addend: Value) -> Value:
    """A register may hold the factor."""
    sources = [word, *addend] if isinstance(factor, str) else [word, *addend, factor]
    multiplier = factor if isinstance(factor, str) else f"{{{len(sources) - 1}}}"
    if addend:
        return block.op(f"smlaw{half} {{d}}, {multiplier}, {{0}}, {{1}}", *sources)
    return block.op(f"smulw{half} {{d}}, {multiplier}, {{0}}", *sources)


def _rounded(block: Block, fraction: Value) -> Value:
    return block.op(f"smlabb {{d}}, {{0}}, {MODULUS}, {ROUNDING}", fraction)


def multiply_half(block: Block, half: str, word: Value, factor: Value | str) -> Value:
    """The product of half `b` or `t`, in the result's top half."""
    return _rounded(block, _fraction(block, half, word, factor))


def multiply(block: Block, terms: Iterable[tuple[Value, Value | str]]) -> Value:
    """A sum of words times factors, on both halves: 5 cycles, and 2 for a second term."""
    sums: dict[str, list[Value]] = {"b": [], "t": []}
    for word, factor in terms:
        sums = {half: [_fraction(block, half, word, factor, *sums[half])] for half in sums}
    bottom, top = (_rounded(block, fraction) for (fraction,) in sums.values())
    return block.op("pkhtb {d}, {0}, {1}, asr #16", top, bottom)
