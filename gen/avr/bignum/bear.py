"""What ThreeBears' two kernels share. src/threebears/element.h has their contract."""

from collections.abc import Sequence

from gen.avr.bignum.numbers import ZERO
from gen.avr.text import Y, chain, loop, op, sign_of, store
from gen.core.lines import Lines

HALF = 195
"""Bytes below lambda."""
STRIDE = HALF + 1
"""From one half of an element to the other."""

ENTRY = "pqm_bear_multiply_add"
ARGUMENTS = (24, 22, 20)
"""The registers of sum, a and b."""

_UNROLLED = 3
_BYTE, _SIGN, _COUNT = 0, 23, 24


def _add_byte(addend: int) -> Lines:
    return [f"ld r{_BYTE}, Y", op("adc", _BYTE, addend), *store([_BYTE], Y)]


def _add_to_half(small: Sequence[int], less: int) -> Lines:
    """The half at Y <- its low 195 bytes + small - less + lambda. Y ends at the next half."""
    head = [*small, *[_SIGN] * (-len(small) % _UNROLLED)]
    return [
        f"ldi r{_COUNT}, {less}",
        *chain("sub", "sbc", small, [_COUNT, *[ZERO] * (len(small) - 1)]),
        *sign_of(small[-1], _SIGN),
        "clc",
        *(line for addend in head for line in _add_byte(addend)),
        f"ldi r{_COUNT}, {(HALF - len(head)) // _UNROLLED}",
        *loop([*_add_byte(_SIGN) * _UNROLLED, op("dec", _COUNT)]),
        f"ldi r{_COUNT}, 1",
        op("adc", _COUNT, _SIGN),
        *store([_COUNT], Y),
    ]


def fold(low: Sequence[int], high: Sequence[int]) -> Lines:
    """Takes the signed numbers that overflow the two halves at Y, and adds them back in.

    They weigh lambda, and lambda^2 = lambda + 1. N = (lambda - 1) + lambda (lambda - 2) goes in
    with them, so that each half ends between 0 and 3 lambda."""
    return [*chain("add", "adc", low, high), *_add_to_half(high, 1), *_add_to_half(low, 2)]
