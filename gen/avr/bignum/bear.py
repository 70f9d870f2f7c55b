# SPDX-License-Identifier: Apache-2.0
"""ThreeBears computes modulo N = lambda^2 - lambda - 1, where lambda = 2^1560. An element x is
xL + lambda xH, and each half has a spare byte on top:

    byte    0 .. 194    195      196 .. 390    391
            xL          spare    xH            spare
"""

from collections.abc import Sequence

from gen.avr.bignum.numbers import ZERO
from gen.avr.text import chain, loop, op, remark, sign_of, store
from gen.avr.usage import Y
from gen.core.lines import Comment, Lines, noted

HALF = 195
"""Bytes below lambda."""
STRIDE = HALF + 1
"""From one half of an element to the other."""

ENTRY = "pqm_bear_multiply_add"
ARGUMENTS = (24, 22, 20)
"""The registers of sum, a and b."""
ARRIVE = "In: r25:r24 = sum; r23:r22 = a; r21:r20 = b."

_UNROLLED = 3
_BYTE, _SIGN, _COUNT = 0, 23, 24


def _add_byte(addend: int) -> Lines:
    return [f"ld r{_BYTE}, Y", op("adc", _BYTE, addend), *store([_BYTE], Y)]


def _add_to_half(half: str, small: Sequence[int], name: str, less: int) -> Lines:
    """The half at Y <- its low 195 bytes + small - less + lambda. Y ends at the next half."""
    head = [*small, *[_SIGN] * (-len(small) % _UNROLLED)]
    turns = (HALF - len(head)) // _UNROLLED
    return [
        Comment(f"{half} = its low {HALF} bytes + {name} - {less} + lambda."),
        op("ldi", _COUNT, str(less)),
        *chain("sub", "sbc", small, [_COUNT, *[ZERO] * (len(small) - 1)]),
        *sign_of(small[-1], _SIGN, "the sign of that addend"),
        "clc",
        *noted([line for addend in head for line in _add_byte(addend)], f"{len(head)} bytes of it"),
        op("ldi", _COUNT, str(turns), note=f"then its sign: ({HALF} - {len(head)}) / 3 turns"),
        *loop([*_add_byte(_SIGN) * _UNROLLED, op("dec", _COUNT)]),
        op("ldi", _COUNT, "1", note="the spare byte: 1 for lambda, and the carry"),
        op("adc", _COUNT, _SIGN),
        *store([_COUNT], Y),
    ]


def fold(low: Sequence[int], high: Sequence[int]) -> Lines:
    """Takes the signed numbers that overflow the two halves at Y, and adds them back in."""
    return [
        remark("""oL weighs lambda, and oH weighs lambda^2 = lambda + 1. N = (lambda - 1) +
        lambda (lambda - 2) goes in with them, so that neither half ends negative."""),
        *chain("add", "adc", low, high, "oL + oH"),
        *_add_to_half("sumL", high, "oH", 1),
        *_add_to_half("sumH", low, "oL + oH", 2),
    ]
