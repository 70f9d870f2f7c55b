"""Products modulo 2^255 - 19: one level of subtractive Karatsuba, merged with the reduction.

With B = 2^128, l = aL bL, h = aH bH and d = (aL - aH) (bL - bH), each split at B again,

    a b = lL + B (t + lL - dL) + B^2 (t + hH - dH) + B^3 hH,   t = lH + hL.

B^2 is 38, so the result's high half is t + lL - dL + 38 hH, and its low half lL + 38 (t + hH - dH).
A few top bytes tell nearly how many times q the result holds 2^255, so q p is taken off on the way:
the product is never written out, and no carry needs a second pass.

`fast` unrolls the three products. `small` scans them as ThreeBears does, and squares by
multiplying.
"""

from collections.abc import Sequence
from itertools import pairwise

from gen.avr.bignum import scanning, unrolled
from gen.avr.bignum.numbers import ZERO, combine, negate_if, pair
from gen.avr.text import X, Y, Z, chain, load, move_pointer, op, routine, store
from gen.core.lines import Lines

HALF = unrolled.SIZE
MULTIPLY, SQUARE = "pqm_field_do_multiply", "pqm_field_do_square"

_R = unrolled.OPERAND
"""Half an element."""
_TOP, _BYTE, _DEFERRED, _FACTOR, _SUBTRACTS = range(18, 23)
_FOLD = (23, 24)

# The frame holds d, l and h, and above them the result's address.
_FRAME = 6 * HALF
_L_LOW, _L_HIGH, _H_LOW, _H_HIGH, _OUT = range(0, 5 * HALF, HALF)
"""From l."""

_PRODUCT, _SQUARE = "pqm_field_half_product", "pqm_field_half_square"
_DISTANCE, _REDUCE = "pqm_field_distance", "pqm_field_reduce"


def _distance() -> Lines:
    """_R <- the distance between the halves at Z. Inverts _SUBTRACTS if the high one is larger."""
    mask = _FOLD[0]
    return [
        *load(_R, Z, 0),
        *combine("sub", "sbc", _R, load([0] * HALF, Z, HALF), 0),
        op("sbc", mask, mask),
        op("eor", _SUBTRACTS, mask),
        *negate_if(_R, mask),
    ]


def _add(place: int) -> Lines:
    return combine("add", "adc", _R, load([_BYTE] * HALF, Y, place), _BYTE)


def _add_d() -> Lines:
    """The half of d at X, inverted if it is to be subtracted. That falls short by 1."""
    return combine("add", "adc", _R, load([_BYTE] * HALF, X), _BYTE, _SUBTRACTS)


def _add_38_times(byte: int, to: Sequence[int], start: Sequence[int] | None) -> Lines:
    """A step of a sum of two bytes at a time. The first also adds `start`. The carry out of a step
    waits, negated, for the next product's high byte, which is small."""
    return [
        op("mul", byte, _FACTOR),
        *(chain("add", "adc", (0, 1), start) if start else [op("sub", 1, _DEFERRED)]),
        *chain("add", "adc", to, (0, 1)),
        op("sbc", _DEFERRED, _DEFERRED),
    ]


def _estimate() -> Lines:
    """_FOLD <- 19 q, from the top bytes of the high half's terms. In: _R and _TOP are t.

    They leave a top byte below 128, and what is carried from below adds at most 42."""
    total = (0, 1)
    return [
        *load([_BYTE], Y, _H_HIGH + HALF - 1),
        op("mul", _BYTE, _FACTOR),
        *chain("add", "adc", total, (_R[-1], _TOP)),
        *load([_BYTE], Y, _L_LOW + HALF - 1),
        *chain("add", "adc", total, (_BYTE, ZERO)),
        *load([_BYTE], X),
        op("eor", _BYTE, _SUBTRACTS),
        *chain("add", "adc", total, (_BYTE, ZERO)),
        *chain("add", "adc", total, total),
        "bst r1, 0",
        f"ldi r{_BYTE}, 19",
        op("mul", 1, _BYTE),
        *(op("mov", to, part) for to, part in zip(_FOLD, total, strict=True)),
    ]


def _low_half() -> Lines:
    """In: _R and _TOP are t. Out: _TOP is the carry, which is -1 at the least."""
    lines = [*_add(_H_HIGH), op("adc", _TOP, ZERO), *_add_d(), op("adc", _TOP, _SUBTRACTS)]
    lines += [op("mul", _TOP, _FACTOR), op("mov", _TOP, 0), *load([_BYTE], Y, _L_LOW)]
    low = _BYTE
    for i, byte in enumerate(_R):
        high = byte if i + 1 < HALF else _TOP  # The byte's register is free once it is multiplied.
        multiply, *add = _add_38_times(byte, (low, high), None if i else _FOLD)
        fetch = load([high], Y, _L_LOW + i + 1) if i + 1 < HALF else []
        lines += [multiply, *fetch, *add, *store([low], Z)]
        low = high
    return lines


def _high_half() -> Lines:
    """Modulo 2^128, where q p is q in the top bit. The 1 that inverting dL falls short by goes with
    the low half's carry, which is then never negative."""
    lines = [op("sub", _TOP, _SUBTRACTS), *load(_R, Y, _L_HIGH), *_add(_L_LOW), *_add_d()]
    for i, to in enumerate(pairwise([*_R, _TOP])):
        lines += load([_BYTE], Y, _H_HIGH + i)
        lines += _add_38_times(_BYTE, to, None if i else (_TOP, ZERO))
    top_bit = [op("clr", _BYTE), f"bld r{_BYTE}, 7", op("eor", _R[-1], _BYTE)]
    return [*lines, *top_bit, *store(_R, Z)]


def _reduce() -> Lines:
    """In: Y is just past h, and _SUBTRACTS is all ones if d is positive. Out: Y is at l."""
    t = [*load(_R, Y, _L_HIGH), *_add(_H_LOW), op("clr", _TOP), op("rol", _TOP)]
    return [
        *load(pair(Z), Y, 0),
        *move_pointer(Y, -_OUT),
        op("movw", X, Y),
        f"sbiw r{X}, {HALF + 1}",
        f"ldi r{_FACTOR}, 38",
        *t,
        *store(_R, Y, _L_HIGH),
        *_estimate(),
        *_low_half(),
        f"sbiw r{X}, {2 * HALF}",
        *_high_half(),
    ]


def _framed(body: Lines) -> Lines:
    """The body starts with Y at d - 1, and ends with it past h."""
    return [
        op("save", Y + 1, Y),
        f"enter_frame {_FRAME}",
        *body,
        f"call {_REDUCE}",
        f"leave_frame {_OUT + 1}",
    ]


def _multiply() -> Lines:
    """The factors of d wait in the room of h."""
    a, b = 18, 20
    distance = [f"call {_DISTANCE}", *store(_R, Y)]
    next_product = [op("restore", *pair(X), *pair(Z)), f"call {_PRODUCT}"]
    body = [
        *move_pointer(Y, 1 + 4 * HALF),
        f"ldi r{_SUBTRACTS}, 0xff",
        op("movw", b, Z),
        *distance,
        op("movw", Z, X),
        *distance,
        op("save", _SUBTRACTS),
        op("movw", a, X),
        op("movw", Z, b),
        *(f"adiw r{pointer}, {HALF}" for pointer in (X, Z)),
        op("save", *pair(X), *pair(Z), *pair(a), *pair(b)),
        op("movw", X, Y),
        op("movw", Z, Y),
        f"sbiw r{X}, {2 * HALF}",
        f"sbiw r{Z}, {HALF}",
        *move_pointer(Y, -_FRAME),
        f"call {_PRODUCT}",
        *next_product,
        *next_product,
        op("restore", _SUBTRACTS),
    ]
    return _framed(body)


def _square() -> Lines:
    next_square = [*load(_R, Z), f"call {_SQUARE}"]
    body = [f"adiw r{Y}, 1", f"call {_DISTANCE}", f"call {_SQUARE}", *next_square, *next_square]
    return _framed([*body, f"ldi r{_SUBTRACTS}, 0xff"])


def routines() -> Lines:
    """MULTIPLY: Y <- X times Z. SQUARE: Y <- Z squared. ZERO must be zero."""
    return [
        *routine(_DISTANCE, _distance()),
        *routine(_REDUCE, _reduce()),
        *routine(MULTIPLY, _multiply()),
        "",
        "#ifdef PQM_SMALL",
        *routine(_PRODUCT, scanning.product(HALF)),
        *routine(SQUARE, [op("movw", X, Z), f"call {MULTIPLY}"]),
        "",
        "#else",
        *routine(_PRODUCT, unrolled.product()),
        *routine(_SQUARE, unrolled.square()),
        *routine(SQUARE, _square()),
        "",
        "#endif",
    ]
