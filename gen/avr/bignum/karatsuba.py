"""Levels of subtractive Karatsuba on numbers in memory, in loops of seven bytes.

With B the weight of the operands' high halves,

    a b = l + B (l + h - d) + B^2 h,   l = aL bL,  h = aH bH,  d = (aL - aH) (bL - bH).

The factors of d are multiplied without their signs. Those are secret, so a mask applies them. The
factors wait in the room of the result, which leaves d as the only thing on the stack.
"""

from collections.abc import Sequence

from gen.avr.bignum.numbers import ZERO, combine, negate_if, pair, resumed
from gen.avr.text import (
    REACH,
    X,
    Y,
    Z,
    chain,
    load,
    loop,
    move_pointer,
    op,
    routine,
    sign_of,
    stack_pointer,
    store,
)
from gen.core.lines import Lines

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

    def load(self, registers: Sequence[int], first: int) -> Lines:
        return load(registers, self.pointer, first - self._position)

    def store(self, registers: Sequence[int], first: int) -> Lines:
        return store(registers, self.pointer, first - self._position)


def _distance() -> Lines:
    """Y <- |X - Z|, of COUNT pieces, and inverts SUBTRACTS if that was negative. Y ends past it."""
    mask, again, start = 22, 21, 18
    subtract = [
        *load(_PART, X),
        *combine("sbc", "sbc", _PART, load([_BYTE] * PIECE, Z), _BYTE),
        *store(_PART, Y),
    ]
    negate = [*load(_PART, Y, 0), *negate_if(_PART, mask, "sbc"), *store(_PART, Y)]
    body = [
        op("mov", again, COUNT),
        op("movw", start, Y),
        "clc",
        *loop([*subtract, op("dec", COUNT)]),
        op("sbc", mask, mask),
        op("eor", SUBTRACTS, mask),
        op("movw", Y, start),
        "clc",
        *loop([*negate, op("dec", again)]),
    ]
    return routine(_DISTANCE, body)


def call_distance(half: int) -> Lines:
    """Between the halves of the number at X."""
    return [
        op("movw", Z, X),
        *move_pointer(Z, half),
        f"ldi r{COUNT}, {half // PIECE}",
        f"call {_DISTANCE}",
    ]


def _quarter(
    out: _Cursor, d: _Cursor, end: int, of_d: int, to: int, carries: Sequence[int]
) -> Lines:
    """out[to] <- the shared sum + out[end] -+ d[of_d], for one piece."""
    return [
        *out.reach(end, PIECE),
        *out.load(_PART, end),
        *resumed(carries[0], chain("adc", "adc", _PART, _SHARED)),
        *d.reach(of_d, PIECE),
        *resumed(
            carries[1],
            combine("adc", "adc", _PART, d.load([_BYTE] * PIECE, of_d), _BYTE, SUBTRACTS),
        ),
        *out.reach(to, PIECE),
        *out.store(_PART, to),
    ]


def _propagate() -> Lines:
    """Adds _SMALL, extended by _SIGN, to the COUNT pieces at Z, and moves past them."""
    piece = [
        *load(_PART, Z, 0),
        *chain("adc", "adc", _PART, [_SMALL, *[_SIGN] * (PIECE - 1)]),
        *store(_PART, Z),
        op("mov", _SMALL, _SIGN),
    ]
    return routine(_PROPAGATE, ["clc", *loop([*piece, op("dec", COUNT)])])


def shared_routines() -> Lines:
    return [*_distance(), *_propagate()]


def _recombine(half: int) -> Lines:
    """Z points at l and h, and Y at |d|. The two middle quarters of the result both need lH + hL,
    so they are summed side by side, and their five carries are added afterwards."""
    shared, second, third = 16, (_SMALL, 18), (19, 20)
    out, d = _Cursor(Z), _Cursor(Y)
    propagate = [f"ldi r{COUNT}, {half // PIECE}", f"call {_PROPAGATE}"]
    piece = [*out.reach(half, PIECE), *out.load(_SHARED, half), *out.reach(2 * half, PIECE)]
    piece += [
        *out.load(_PART, 2 * half),
        *resumed(shared, chain("adc", "adc", _SHARED, _PART)),
        *_quarter(out, d, 3 * half, half, 2 * half, third),
        *_quarter(out, d, 0, 0, half, second),
        *out.move_to(PIECE),
        *d.move_to(PIECE),
    ]
    return [
        *(op("clr", register) for register in (ZERO, shared, *second, *third)),
        op("sub", second[1], SUBTRACTS),
        f"ldi r{COUNT}, {half // PIECE}",
        *loop([*piece, op("dec", COUNT)]),
        *move_pointer(Z, half),
        *(op("add", second[0], register) for register in (shared, second[1])),
        *(op("add", third[0], register) for register in (shared, third[1], SUBTRACTS)),
        op("clr", _SIGN),
        *propagate,
        *(op("mov", _SMALL, third[0]), op("adc", _SMALL, ZERO), *sign_of(_SMALL, _SIGN)),
        *propagate,
    ]


def level(name: str, half: int, child: str) -> Lines:
    """Y <- X times Z, of 2 `half` bytes each. `child` does the same for half that size."""
    a, b, out, subtracts, d = 1, 3, 5, 7, 8
    frame = d - 1 + 2 * half

    def fetch(pointer: int, place: int, offset: int = 0) -> Lines:
        return [*load(pair(pointer), Y, place), *move_pointer(pointer, offset)]

    def point_y(offset: int) -> Lines:
        return [*load(pair(18), Y, out), op("movw", Y, 18), *move_pointer(Y, offset)]

    def product_of_halves(offset: int) -> Lines:
        operands = [*stack_pointer(Y), *fetch(X, a, offset), *fetch(Z, b, offset)]
        return [*operands, *point_y(2 * offset), f"call {child}"]

    body = [
        op("movw", 18, Y),
        f"enter_frame {frame}",
        *store([*pair(X), *pair(Z), *pair(18)], Y, a),
        op("movw", 16, Z),
        op("movw", Y, 18),
        f"ldi r{SUBTRACTS}, 0xff",
        *call_distance(half),
        op("movw", X, 16),
        *call_distance(half),
        *stack_pointer(Y),
        *store([SUBTRACTS], Y, subtracts),
        *fetch(X, out),
        *fetch(Z, out, half),
        *move_pointer(Y, d),
        f"call {child}",
        *product_of_halves(0),
        *product_of_halves(half),
        *stack_pointer(Y),
        *load([SUBTRACTS], Y, subtracts),
        *fetch(Z, out),
        *move_pointer(Y, d),
        *_recombine(half),
        *stack_pointer(Y),
        f"leave_frame {frame}",
    ]
    return routine(name, body)
