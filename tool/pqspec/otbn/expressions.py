# SPDX-License-Identifier: Apache-2.0
"""Integer expressions, with the GNU assembler's operators and precedence."""

import operator
import re
from collections.abc import Callable


class SourceError(Exception):
    """What is wrong with one statement. The assembler adds its file and line."""


SYMBOL = r"[A-Za-z_.$][\w.$]*"
_TOKEN = re.compile(rf"%hi|%lo|<<|>>|{SYMBOL}|\w+|\S")


def _divide(a: int, b: int) -> int:
    if b == 0:
        raise SourceError("division by zero")
    return abs(a) // abs(b) * (-1 if (a < 0) != (b < 0) else 1)


def _count(bits: int) -> int:
    if not 0 <= bits < 64:
        raise SourceError(f"cannot shift by {bits}")
    return bits


def low_part(value: int) -> int:
    return (value + 0x800) % 0x1000 - 0x800


def high_part(value: int) -> int:
    """What `lui` takes, so that `addi` of the low part gives the value."""
    return (value - low_part(value) >> 12) % (1 << 20)


_BINARY: dict[str, tuple[int, Callable[[int, int], int]]] = {
    "+": (1, operator.add),
    "-": (1, operator.sub),
    "|": (2, operator.or_),
    "&": (2, operator.and_),
    "^": (2, operator.xor),
    "*": (3, operator.mul),
    "/": (3, _divide),
    "%": (3, lambda a, b: a - b * _divide(a, b)),
    "<<": (3, lambda a, b: a << _count(b)),
    ">>": (3, lambda a, b: a % (1 << 64) >> _count(b)),
}
_UNARY: dict[str, Callable[[int], int]] = {
    "+": operator.pos,
    "-": operator.neg,
    "~": operator.invert,
    "%hi": high_part,
    "%lo": low_part,
}


def evaluate(text: str, look_up: Callable[[str], int]) -> int:
    """`look_up` gives the value of a symbol, or of a numbered label such as `1f`."""
    tokens = ["", *reversed(_TOKEN.findall(text))]
    malformed = SourceError(f"`{text.strip()}` is not a number or an expression")

    def term() -> int:
        token = tokens.pop()
        if token in _UNARY:
            return _UNARY[token](term())
        if token == "(":
            value = chain(0)
            if tokens.pop() != ")":
                raise malformed
            return value
        if re.fullmatch(rf"{SYMBOL}|\d+[fb]", token):
            return look_up(token)
        try:
            return int(token, 8 if re.fullmatch(r"0\d+", token) else 0)
        except ValueError:
            raise malformed from None

    def chain(above: int) -> int:
        value = term()
        while tokens[-1] in _BINARY and _BINARY[tokens[-1]][0] > above:
            precedence, apply = _BINARY[tokens.pop()]
            value = apply(value, chain(precedence))
        if value.bit_length() > 64:
            raise SourceError(f"`{text.strip()}` does not fit 64 bits")
        return value

    result = chain(0)
    if tokens != [""]:
        raise malformed
    return result
