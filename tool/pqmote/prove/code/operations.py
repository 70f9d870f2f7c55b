# SPDX-License-Identifier: Apache-2.0
"""P-code's operations on values. Each takes the graph, its result's width, and its operands."""

from collections.abc import Callable

from pqmote.prove.graph import Bits, Graph, constant, inverted, is_known, number_of, resized

Operation = Callable[..., Bits]


def _flag(literal: int) -> Bits:
    return (literal, 0, 0, 0, 0, 0, 0, 0)


def _overflow(graph: Graph, a: Bits, b: Bits, carry: int) -> Bits:
    top = graph.add(a, b, carry)[-1:]
    return _flag(*graph.both(graph.differ(a[-1:], top), graph.differ(b[-1:], top)))


def _left(a: Bits, count: int) -> Bits:
    return ((0,) * min(count, len(a)) + a)[: len(a)]


def _right(a: Bits, count: int) -> Bits:
    return a[count:] + (0,) * min(count, len(a))


def _right_signed(a: Bits, count: int) -> Bits:
    return a[count:] + a[-1:] * min(count, len(a))


def _shift(by: Callable[[Bits, int], Bits]) -> Operation:
    def shift(graph: Graph, _width: int, a: Bits, count: Bits) -> Bits:
        if is_known(count):
            return by(a, number_of(count))
        for place, bit in enumerate(count):
            a = graph.choose(bit, by(a, 1 << place), a)
        return a

    return shift


def _leading_zeros(graph: Graph, width: int, a: Bits) -> Bits:
    count = constant(len(a), width)
    for place, bit in enumerate(a):
        count = graph.choose(bit, constant(len(a) - 1 - place, width), count)
    return count


OPERATIONS: dict[str, Operation] = {
    "INT_ADD": lambda g, _, a, b: g.add(a, b),
    "INT_SUB": lambda g, _, a, b: g.subtract(a, b),
    "INT_2COMP": lambda g, width, a: g.subtract((0,) * width, a),
    "INT_MULT": lambda g, _, a, b: g.multiply(a, b),
    "INT_CARRY": lambda g, _, a, b: _flag(g.carry(a, b)),
    "INT_SCARRY": lambda g, _, a, b: _overflow(g, a, b, 0),
    "INT_SBORROW": lambda g, _, a, b: _overflow(g, a, inverted(b), 1),
    "INT_AND": lambda g, _, a, b: g.both(a, b),
    "INT_OR": lambda g, _, a, b: g.either(a, b),
    "INT_XOR": lambda g, _, a, b: g.differ(a, b),
    "INT_NEGATE": lambda g, _, a: inverted(a),
    "INT_LEFT": _shift(_left),
    "INT_RIGHT": _shift(_right),
    "INT_SRIGHT": _shift(_right_signed),
    "INT_ZEXT": lambda g, width, a: resized(a, width),
    "INT_SEXT": lambda g, width, a: resized(a, width, signed=True),
    "INT_EQUAL": lambda g, _, a, b: _flag(g.any(g.differ(a, b)) ^ 1),
    "INT_NOTEQUAL": lambda g, _, a, b: _flag(g.any(g.differ(a, b))),
    "INT_LESS": lambda g, _, a, b: _flag(g.below(a, b)),
    "INT_LESSEQUAL": lambda g, _, a, b: _flag(g.below(b, a) ^ 1),
    "INT_SLESS": lambda g, _, a, b: _flag(g.below(a, b, signed=True)),
    "INT_SLESSEQUAL": lambda g, _, a, b: _flag(g.below(b, a, signed=True) ^ 1),
    "BOOL_NEGATE": lambda g, _, a: _flag(a[0] ^ 1),
    "BOOL_AND": lambda g, _, a, b: _flag(*g.both(a[:1], b[:1])),
    "BOOL_OR": lambda g, _, a, b: _flag(*g.either(a[:1], b[:1])),
    "BOOL_XOR": lambda g, _, a, b: _flag(*g.differ(a[:1], b[:1])),
    "LZCOUNT": _leading_zeros,
    "SUBPIECE": lambda g, width, a, start: resized(a[8 * number_of(start) :], width),
    "PIECE": lambda g, _, high, low: low + high,
    # Our own. The last operand of these four is one bit.
    "ADD_WITH": lambda g, _, a, b, carry: g.add(a, b, carry[0]),
    "SUBTRACT_WITH": lambda g, _, a, b, borrow: g.add(a, inverted(b), borrow[0] ^ 1),
    "CARRY_OUT": lambda g, _, a, b, carry: _flag(g.carry(a, b, carry[0])),
    "BORROW_OUT": lambda g, _, a, b, borrow: _flag(g.carry(a, inverted(b), borrow[0] ^ 1) ^ 1),
    "SPOIL": lambda g, _, a, bit: a[: number_of(bit)] + g.unknown(1) + a[number_of(bit) + 1 :],
}

DIVISIONS = ("INT_DIV", "INT_REM", "INT_SDIV", "INT_SREM")
"""Their time varies, so their operands must be known."""


def divided(name: str, a: Bits, b: Bits) -> Bits:
    x, y = (number_of(each) - (name[4] == "S") * (each[-1] << len(each)) for each in (a, b))
    quotient = abs(x) // abs(y) * (-1 if (x < 0) != (y < 0) else 1)
    return constant(quotient if name.endswith("DIV") else x - quotient * y, len(a))
