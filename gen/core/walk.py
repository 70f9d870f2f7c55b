# SPDX-License-Identifier: Apache-2.0
"""Runs emitted instructions on intervals, so that a bound is one of the code itself.

Pointers, counters and twiddles are known, so loops run as they do on the chip. Coefficients are
unknown. Plain intervals would lose a reduction, in which x and a multiple of q nearly cancel; so a
register holds a sum of multiples of unknowns, and becomes an interval when it is stored.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import NamedTuple

from gen.core.intervals import Span
from gen.core.lines import Instruction, Lines, parsed

_POINT = 160
"""Bits of fraction: enough for the shifts of one pass to be exact, as `>>` checks."""


@dataclass(frozen=True)
class Form:
    """A whole number: (centre + the sum of weight * unknown) / 2^_POINT, with unknowns in [-1, 1].
    It does not wrap round: `signed` and `wrapped` say what a register's width does to it."""

    centre: int
    weights: dict[object, int] = field(default_factory=dict)

    @classmethod
    def of(cls, value: "Span | int") -> "Form":
        """A new unknown, or a constant."""
        low, high = (value, value) if isinstance(value, int) else (value.low, value.high)
        weights = {object(): high - low << _POINT - 1} if high > low else {}
        return cls(low + high << _POINT - 1, weights)

    @property
    def span(self) -> Span:
        radius = sum(map(abs, self.weights.values()))
        return Span(-(radius - self.centre >> _POINT), self.centre + radius >> _POINT)

    @property
    def known(self) -> int:
        assert not self.weights, "it depends on a coefficient"
        return self.centre >> _POINT

    def __add__(self, other: "Form | int") -> "Form":
        other = Form.of(other) if isinstance(other, int) else other
        common = {u: w + self.weights[u] for u, w in other.weights.items() if u in self.weights}
        weights = self.weights | other.weights | common
        return Form(self.centre + other.centre, {u: w for u, w in weights.items() if w})

    def __sub__(self, other: "Form") -> "Form":
        return self + other * -1

    def __mul__(self, other: "Form | int") -> "Form":
        if isinstance(other, int):
            return Form(self.centre * other, {u: w * other for u, w in self.weights.items()})
        if self.weights and other.weights:
            return Form.of(self.span * other.span)
        return self * other.known if self.weights else other * self.known

    def __rshift__(self, bits: int) -> "Form":
        if not self.weights:
            return Form.of(self.known >> bits)
        whole = self - Form.of(Span(0, (1 << bits) - 1))
        assert not any(each % (1 << bits) for each in (whole.centre, *whole.weights.values()))
        return Form(whole.centre >> bits, {u: w >> bits for u, w in whole.weights.items()})

    def signed(self, bits: int) -> "Form":
        """For a value that must not have wrapped round."""
        self.span.signed(bits)
        return self

    def wrapped(self, bits: int) -> "Form":
        """Its low bits as a signed number, for a value that may wrap round."""
        half, span = 1 << bits - 1, self.span
        if not self.weights:
            return Form.of((self.known + half) % (2 * half) - half)
        return self if -half <= span.low and span.high < half else Form.of(Span(-half, half - 1))


class Machine(ABC):
    """Each chip says what its instructions do. Branches go only backwards, to local labels."""

    @abstractmethod
    def execute(self, instruction: Instruction) -> bool:
        """Returns whether it is a branch that is taken."""

    def run(self, lines: Lines) -> None:
        code, position = list(map(parsed, lines)), 0
        labels: dict[str, int] = {}
        while position < len(code):
            line, position = code[position], position + 1
            if isinstance(line, str):
                labels[line.replace(":", "b")] = position
            elif isinstance(line, Instruction) and line.mnemonic[0] != "." and self.execute(line):
                position = labels[line.operands[-1]]


class Bounded(NamedTuple):
    """Code, and the largest magnitude that a walk over it found in its result."""

    lines: Lines
    bound: int
