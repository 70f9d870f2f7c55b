# SPDX-License-Identifier: Apache-2.0
"""A product is one level of subtractive Karatsuba, merged with the reduction. With B = 2^128,
l = aL bL, h = aH bH and d = (aL - aH) (bL - bH), each split at B again,

    a b = lL + B (t + lL - dL) + B^2 (t + hH - dH) + B^3 hH,   t = lH + hL.

B^2 is 38, so the result's high half is t + lL - dL + 38 hH, and its low half lL + 38 (t + hH - dH).
A few top bytes tell nearly how many times q the result holds 2^255, so q p is taken off on the way:
the product is never written out, and no carry needs a second pass. Its frame is, in bytes,

    SP + 1:   |d| (32)   l (32)   h (32)   the result's address (2)

`fast` unrolls the three products. `small` scans them, and squares by multiplying. Where a routine
serves both profiles, its registers and stack are given for the two together.
"""

from collections.abc import Sequence
from itertools import pairwise

from gen.avr.bignum import scanning, unrolled
from gen.avr.bignum.numbers import ZERO, combine, negate_if, pair
from gen.avr.headings import regs
from gen.avr.text import chain, load, move_pointer, op, remark, routine, store
from gen.avr.usage import X, Y, Z
from gen.core.lines import Comment, Lines, noted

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
    about = f"""The distance between the halves of an element.
    In: Z = the element x.
    Out: {regs(_R)} = |xL - xH|. The mask in r{_SUBTRACTS} is inverted if xL < xH."""
    mask = _FOLD[0]
    body = [
        *load(_R, Z, 0, "xL"),
        *noted(combine("sub", "sbc", _R, load([0] * HALF, Z, HALF), 0), "less xH"),
        op("sbc", mask, mask, note="a mask, set if xL < xH"),
        op("eor", _SUBTRACTS, mask),
        *negate_if(_R, mask),
    ]
    return routine(_DISTANCE, about, body)


def _add(place: int, name: str) -> Lines:
    return noted(combine("add", "adc", _R, load([_BYTE] * HALF, Y, place), _BYTE), f"add {name}")


def _add_d(name: str) -> Lines:
    """The half of d at X, inverted if it is to be subtracted. That falls short by 1."""
    lines = combine("add", "adc", _R, load([_BYTE] * HALF, X), _BYTE, _SUBTRACTS)
    return noted(lines, f"add {name} ^ mask")


def _add_38_times(byte: int, name: str, to: Sequence[int], start: Sequence[int] | None) -> Lines:
    """A step of a sum of two bytes at a time. The first also adds `start`."""
    return [
        op("mul", byte, _FACTOR, note=f"38 * {name}"),
        *(chain("add", "adc", (0, 1), start) if start else [op("sub", 1, _DEFERRED)]),
        *chain("add", "adc", to, (0, 1)),
        op("sbc", _DEFERRED, _DEFERRED),
    ]


def _estimate() -> Lines:
    """In: _R and _TOP are t."""
    total = (0, 1)
    return [
        remark("""Estimate q from byte 15 of each of the high half's terms. That leaves a top byte
        below 128, and what is carried from below adds at most 42, most of it from 38 hH."""),
        *load([_BYTE], Y, _H_HIGH + HALF - 1),
        op("mul", _BYTE, _FACTOR, note="38 * hH.15"),
        *chain("add", "adc", total, (_R[-1], _TOP), "add t.15, and t's carry"),
        *load([_BYTE], Y, _L_LOW + HALF - 1, "add lL.15"),
        *chain("add", "adc", total, (_BYTE, ZERO)),
        *load([_BYTE], X, note="add dL.15 ^ mask; X = dH"),
        op("eor", _BYTE, _SUBTRACTS),
        *chain("add", "adc", total, (_BYTE, ZERO)),
        *chain("add", "adc", total, total, "r1 = q = that >> 7"),
        op("bst", 1, "0", note="T = q mod 2"),
        op("ldi", _BYTE, "19"),
        op("mul", 1, _BYTE, note=f"19 q, to {regs(_FOLD)}"),
        *(op("mov", to, part) for to, part in zip(_FOLD, total, strict=True)),
    ]


def _low_half() -> Lines:
    """In: _R and _TOP are t. Out: _TOP is the carry, which is -1 at the least."""
    lines = [
        Comment(f"v = t + hH - dH, with its signed top byte in r{_TOP}."),
        *(*_add(_H_HIGH, "hH"), op("adc", _TOP, ZERO), *_add_d("dH"), op("adc", _TOP, _SUBTRACTS)),
        remark(f"""The low half is lL + 38 v + 19 q. Each step adds a product to two bytes. Its
        carry waits in r{_DEFERRED}, negated, and joins the next product's high byte, which is
        small. r{_TOP} ends as the carry to the high half."""),
        *(op("mul", _TOP, _FACTOR, note="38 * v.16"), op("mov", _TOP, 0)),
        *load([_BYTE], Y, _L_LOW, "lL.0"),
    ]
    low = _BYTE
    for i, byte in enumerate(_R):
        high = byte if i + 1 < HALF else _TOP  # The byte's register is free once it is multiplied.
        multiply, *add = _add_38_times(byte, f"v.{i}", (low, high), None if i else _FOLD)
        fetch = load([high], Y, _L_LOW + i + 1, f"lL.{i + 1}") if i + 1 < HALF else []
        lines += [multiply, *fetch, *add, *store([low], Z, note=f"out.{i}")]
        low = high
    return lines


def _high_half() -> Lines:
    lines = [
        remark("""The high half is t + lL - dL + 38 hH, and that carry. It is found modulo 2^128,
        where taking off q 2^255 only flips the top bit if q is odd."""),
        op("sub", _TOP, _SUBTRACTS, note="with the complement's 1, the carry is not negative"),
        *load(_R, Y, _L_HIGH, "t"),
        *_add(_L_LOW, "lL"),
        *_add_d("dL"),
    ]
    for i, to in enumerate(pairwise([*_R, _TOP])):
        lines += load([_BYTE], Y, _H_HIGH + i)
        lines += _add_38_times(_BYTE, f"hH.{i}", to, None if i else (_TOP, ZERO))
    flip = [op("clr", _BYTE), op("bld", _BYTE, "7", note="q mod 2"), op("eor", _R[-1], _BYTE)]
    return [*lines, *flip, *store(_R, Z, note="out.16 to out.31")]


def _reduce() -> Lines:
    about = f"""Combines the three products, modulo p. dL and dH are the halves of |d|. To subtract
    that is to add its complement and 1, and take 1 from the byte above it.
    In: Y is just past h, in a product's frame; r{_SUBTRACTS} = a mask, set if |d| is to be
    subtracted; r{ZERO} = 0.
    Out: The result is at its address, and is below 2^256. Y = l, and t has replaced lH.
    Holds: Y = l; X = the next byte of |d|; Z = out; {regs(_R)} = the half that is being summed."""
    body = [
        *load(pair(Z), Y, 0, "out"),
        *move_pointer(Y, -_OUT, "Y = l"),
        op("movw", X, Y),
        op("sbiw", X, str(HALF + 1), note="X = &dL.15"),
        op("ldi", _FACTOR, "38", note="2^256 mod p"),
        Comment(f"t = lH + hL, with its carry in r{_TOP}."),
        *(*load(_R, Y, _L_HIGH, "lH"), *_add(_H_LOW, "hL"), op("clr", _TOP), op("rol", _TOP)),
        *store(_R, Y, _L_HIGH, "t waits in the place of lH"),
        *_estimate(),
        *_low_half(),
        op("sbiw", X, str(2 * HALF), note="X = dL"),
        *_high_half(),
    ]
    return routine(_REDUCE, about, body)


def _framed(body: Lines) -> Lines:
    """The body starts with Y at d - 1, and ends with it past h."""
    return [
        op("save", Y + 1, Y, note="the result's address"),
        f"enter_frame {_FRAME}",
        *body,
        f"call {_REDUCE}",
        op("leave_frame", str(_OUT + 1), "2", note="from Y = l, this drops the address too"),
    ]


def _multiply() -> Lines:
    about = f"""out = a * b modulo p.
    In: X = a; Z = b; Y = out, which may be either; r{ZERO} = 0.
    Out: out is below 2^256."""
    a, b = 18, 20

    def distance(name: str) -> Lines:
        return [op("call", _DISTANCE, note=f"|{name}L - {name}H|"), *store(_R, Y)]

    def next_product(note: str) -> Lines:
        return [op("restore", *pair(X), *pair(Z)), op("call", _PRODUCT, note=note)]

    body = [
        *move_pointer(Y, 1 + 4 * HALF, "the factors of |d| wait in the room of h"),
        op("ldi", _SUBTRACTS, "0xff", note="the mask, which each negative factor inverts"),
        op("movw", b, Z),
        *distance("b"),
        op("movw", Z, X),
        *distance("a"),
        op("save", _SUBTRACTS),
        Comment("Push the addresses of aH and bH, and then those of aL and bL."),
        op("movw", a, X),
        op("movw", Z, b),
        *(f"adiw r{pointer}, {HALF}" for pointer in (X, Z)),
        op("save", *pair(X), *pair(Z), *pair(a), *pair(b)),
        op("movw", X, Y),
        op("movw", Z, Y),
        op("sbiw", X, str(2 * HALF), note="|bL - bH|"),
        op("sbiw", Z, str(HALF), note="|aL - aH|"),
        *move_pointer(Y, -_FRAME, "Y = the frame's first byte"),
        op("call", _PRODUCT, note="|d|"),
        *next_product("l = aL bL"),
        *next_product("h = aH bH"),
        op("restore", _SUBTRACTS),
    ]
    return routine(MULTIPLY, about, _framed(body))


def _square(method: str, body: Lines) -> Lines:
    about = f"""out = a^2 modulo p, {method}.
    In: Z = a; Y = out, which may be a; r{ZERO} = 0.
    Out: out is below 2^256."""
    return routine(SQUARE, about, body)


def _three_squares() -> Lines:
    body: Lines = [
        f"adiw r{Y}, 1",
        f"call {_DISTANCE}",
        op("call", _SQUARE, note="d = (aL - aH)^2"),
    ]
    for result, half in (("l", "aL"), ("h", "aH")):
        body += [*load(_R, Z, note=half), op("call", _SQUARE, note=f"{result} = {half}^2")]
    return _framed([*body, op("ldi", _SUBTRACTS, "0xff", note="d is never negative")])


def routines() -> Lines:
    return [
        *_distance(),
        *_reduce(),
        *_multiply(),
        "",
        "#ifdef PQM_SMALL",
        *scanning.product(_PRODUCT, HALF),
        *_square("as a product", [op("movw", X, Z), f"call {MULTIPLY}"]),
        "",
        "#else",
        *unrolled.product(_PRODUCT),
        *unrolled.square(_SQUARE),
        *_square("from three squares of half the size", _three_squares()),
        "",
        "#endif",
    ]
