# SPDX-License-Identifier: Apache-2.0
"""A level of subtractive Karatsuba works on numbers in memory, in pieces of seven bytes. With B the
weight of the factors' high halves,

    a b = l + B (l + h - d) + B^2 h,   l = aL bL,  h = aH bH,  d = (aL - aH) (bL - bH).

The factors of d are multiplied without their signs. Those are secret, so a mask applies them. The
factors wait in the room of the result, which leaves |d| as the only number on the stack.
"""

from collections.abc import Sequence

from gen.avr.bignum.numbers import ZERO, combine, negate_if, pair, resumed
from gen.avr.text import (
    REACH,
    chain,
    load,
    loop,
    move_pointer,
    op,
    remark,
    routine,
    sign_of,
    stack_pointer,
    store,
)
from gen.avr.usage import X, Y, Z
from gen.core.lines import Comment, Lines, noted

PIECE = 7
COUNT, SUBTRACTS = 24, 23
"""SUBTRACTS is all ones if d is positive."""

_SHARED, _PART = range(2, 9), range(9, 16)
_BYTE, _SMALL, _SIGN = 0, 17, 21
_DISTANCE, _PROPAGATE = "pqm_bear_distance", "pqm_bear_propagate"


class _Cursor:
    """Y or Z, moved only when the bytes that are wanted are out of its reach."""

    def __init__(self, pointer: int) -> None:
        self.pointer = pointer
        self._position = 0

    def move_to(self, position: int) -> Lines:
        distance, self._position = position - self._position, position
        return move_pointer(self.pointer, distance)

    def reach(self, first: int, count: int) -> Lines:
        """It may change the flags."""
        near = self._position <= first and first + count - 1 <= self._position + REACH
        return [] if near else self.move_to(first)

    def load(self, registers: Sequence[int], first: int, note: str = "") -> Lines:
        return load(registers, self.pointer, first - self._position, note)

    def store(self, registers: Sequence[int], first: int, note: str) -> Lines:
        return store(registers, self.pointer, first - self._position, note)


def _distance() -> Lines:
    about = f"""The distance between two numbers: one pass subtracts, and one negates under a mask.
    In: X = x and Z = z, of r{COUNT} pieces each; Y = room for as many, which may be x.
    Out: |x - z| is in that room, and Y is past it. The mask in r{SUBTRACTS} is inverted
    if x < z."""
    mask, again, start = 22, 21, 18
    subtract = [
        *load(_PART, X, note="a piece of x"),
        *noted(combine("sbc", "sbc", _PART, load([_BYTE] * PIECE, Z), _BYTE), "less that of z"),
        *store(_PART, Y, note="a piece of x - z"),
    ]
    negate = [*load(_PART, Y, 0), *negate_if(_PART, mask, "sbc"), *store(_PART, Y)]
    body: Lines = [
        op("mov", again, COUNT),
        op("movw", start, Y),
        "clc",
        *loop([*subtract, op("dec", COUNT, note="DEC keeps the carry")]),
        op("sbc", mask, mask, note="a mask, set if x < z"),
        op("eor", SUBTRACTS, mask),
        op("movw", Y, start),
        "clc",
        *loop([*negate, op("dec", again)]),
    ]
    return routine(_DISTANCE, about, body)


def call_distance(half: int, name: str) -> Lines:
    """Between the halves of the number at X."""
    return [
        op("movw", Z, X),
        *move_pointer(Z, half, f"Z = {name}H"),
        op("ldi", COUNT, str(half // PIECE), note=f"{half} / {PIECE} pieces"),
        op("call", _DISTANCE, note=f"|{name}L - {name}H|"),
    ]


def _quarter(out: _Cursor, d: _Cursor, half: int, upper: bool, carries: Sequence[int]) -> Lines:
    """One piece of a middle quarter of the result."""
    end, of_d, to = (3 * half, half, 2 * half) if upper else (0, 0, half)
    outer, part, quarter = ("hH", "dH", 2) if upper else ("lL", "dL", 1)
    lines = [*out.reach(end, PIECE), *out.load(_PART, end, outer)]
    lines += resumed(carries[0], chain("adc", "adc", _PART, _SHARED), f"{outer} + t")
    lines += d.reach(of_d, PIECE)
    add_d = combine("adc", "adc", _PART, d.load([_BYTE] * PIECE, of_d), _BYTE, SUBTRACTS)
    lines += resumed(carries[1], add_d, f"add {part} ^ mask")
    return [*lines, *out.reach(to, PIECE), *out.store(_PART, to, f"quarter {quarter}")]


def _propagate() -> Lines:
    about = f"""Adds a signed byte to a number.
    In: Z = the number, of r{COUNT} pieces; r{_SMALL} = the byte; r{_SIGN} = its sign, as a mask.
    Out: Z is past the number, and the carry flag is the carry out of it."""
    piece = [
        *load(_PART, Z, 0),
        *chain("adc", "adc", _PART, [_SMALL, *[_SIGN] * (PIECE - 1)], "add the byte and its sign"),
        *store(_PART, Z),
        op("mov", _SMALL, _SIGN, note="later pieces get only the sign"),
    ]
    return routine(_PROPAGATE, about, ["clc", *loop([*piece, op("dec", COUNT)])])


def shared_routines() -> Lines:
    return [*_distance(), *_propagate()]


def _recombine(half: int) -> Lines:
    """Z points at l and h, and Y at |d|."""
    shared, second, third = 16, (_SMALL, 18), (19, 20)
    out, d = _Cursor(Z), _Cursor(Y)
    count = op("ldi", COUNT, str(half // PIECE), note=f"{half} / {PIECE} pieces")
    propagate: Lines = [count, f"call {_PROPAGATE}"]
    piece = [*out.reach(half, PIECE), *out.load(_SHARED, half, "lH"), *out.reach(2 * half, PIECE)]
    piece += [
        *out.load(_PART, 2 * half, "hL"),
        *resumed(shared, chain("adc", "adc", _SHARED, _PART), "t = lH + hL"),
        *_quarter(out, d, half, True, third),
        *_quarter(out, d, half, False, second),
        *noted(out.move_to(PIECE), "Z = the next piece of quarter 0"),
        *noted(d.move_to(PIECE), "Y = the next piece of dL"),
    ]
    return [
        remark(f"""The result's quarters 0 to 3 are now lL, lH, hL and hH. With t = lH + hL, quarter
        1 becomes lL + t - dL, and quarter 2 becomes hH + t - dH. They are summed side by side, and
        their five carries wait in r{shared}-r{third[1]}. Below, dL and dH are the halves of |d|. To
        subtract that is to add its complement and 1, and take 1 from quarter 3."""),
        *(op("clr", register) for register in (ZERO, shared, *second, *third)),
        op("sub", second[1], SUBTRACTS, note="the complement's 1, as a carry"),
        count,
        *loop([*piece, op("dec", COUNT)]),
        *move_pointer(Z, half, "Z = quarter 2"),
        *noted([op("add", second[0], r) for r in (shared, second[1])], "what quarter 1 carries"),
        *noted(
            [op("add", third[0], r) for r in (shared, third[1], SUBTRACTS)],
            "what quarter 2 carries, less 1 if |d| was subtracted",
        ),
        op("clr", _SIGN),
        *propagate,
        op("mov", _SMALL, third[0], note="that, and the new carry, go to quarter 3"),
        *(op("adc", _SMALL, ZERO), *sign_of(_SMALL, _SIGN)),
        *propagate,
    ]


def level(name: str, half: int, child: str) -> Lines:
    """`child` multiplies numbers of `half` bytes."""
    a, b, out, subtracts, d = 1, 3, 5, 7, 8
    frame = d - 1 + 2 * half
    about = f"""A level of Karatsuba, with B = 256^{half}.
    In: X = a and Z = b, of {2 * half} bytes each; Y = room for {4 * half} bytes, apart from them.
    Out: a * b is in that room. r{ZERO} = 0.
    Holds: In the frame, the addresses of a, b and the result at {a}, {b} and {out}; at {subtracts}
    a mask, set if |d| is to be subtracted; and |d| from {d}."""

    def fetch(pointer: int, place: int, offset: int, note: str) -> Lines:
        return [*load(pair(pointer), Y, place, note), *move_pointer(pointer, offset)]

    def product_of_halves(offset: int, result: str, side: str) -> Lines:
        return [
            Comment(f"{result} = a{side} b{side}, at byte {2 * offset} of the result."),
            *stack_pointer(Y),
            *fetch(X, a, offset, f"a{side}"),
            *fetch(Z, b, offset, f"b{side}"),
            *(*load(pair(18), Y, out), op("movw", Y, 18), *move_pointer(Y, 2 * offset)),
            f"call {child}",
        ]

    body: Lines = [
        op("movw", 18, Y),
        f"enter_frame {frame}",
        *store([*pair(X), *pair(Z), *pair(18)], Y, a, "the three addresses"),
        Comment("The factors of |d| go to the result's room, and |d| to the frame."),
        op("movw", 16, Z),
        op("movw", Y, 18),
        op("ldi", SUBTRACTS, "0xff", note="the mask, which each negative factor inverts"),
        *call_distance(half, "a"),
        op("movw", X, 16),
        *call_distance(half, "b"),
        *stack_pointer(Y),
        *store([SUBTRACTS], Y, subtracts),
        *fetch(X, out, 0, "|aL - aH|"),
        *fetch(Z, out, half, "|bL - bH|"),
        *move_pointer(Y, d),
        op("call", child, note="|d|"),
        *product_of_halves(0, "l", "L"),
        *product_of_halves(half, "h", "H"),
        *stack_pointer(Y),
        *load([SUBTRACTS], Y, subtracts, "the mask"),
        *fetch(Z, out, 0, "Z = the result"),
        *move_pointer(Y, d, "Y = |d|"),
        *_recombine(half),
        *stack_pointer(Y),
        f"leave_frame {frame}",
    ]
    return routine(name, about, body)
