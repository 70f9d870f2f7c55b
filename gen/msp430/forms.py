# SPDX-License-Identifier: Apache-2.0
"""Integers as linear forms in unknowns, each of which has an interval.

Plain intervals would lose what the kernels rely on: that 2b + (a - b) is a + b, and that a product
less its quotient times q is small. In a form those terms cancel before it is bounded.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from gen.core.intervals import Span


@dataclass(frozen=True, eq=False)
class _Unknown:
    span: Span


@dataclass(frozen=True)
class Form:
    """(constant + the sum of each unknown times its weight) / 2^shift, which is an integer."""

    constant: int = 0
    weights: Mapping[_Unknown, int] = field(default_factory=dict)
    shift: int = 0

    @cached_property
    def span(self) -> Span:
        ends = [(w * each.span.low, w * each.span.high) for each, w in self.weights.items()]
        low, high = (self.constant + sum(map(pick, ends)) for pick in (min, max))
        return Span(-(-low >> self.shift), high >> self.shift)

    def plus(self, other: "Form", times: int = 1) -> "Form":
        shift = max(self.shift, other.shift)
        mine, theirs = 1 << shift - self.shift, times << shift - other.shift
        weights = {each: mine * weight for each, weight in self.weights.items()}
        for each, weight in other.weights.items():
            weights[each] = weights.get(each, 0) + theirs * weight
        weights = {each: weight for each, weight in weights.items() if weight}
        return Form(mine * self.constant + theirs * other.constant, weights, shift)

    def times(self, other: "Form") -> "Form":
        for factor, rest in ((self, other), (other, self)):
            if not factor.weights:
                return Form().plus(rest, factor.span.low)
        return unknown(self.span * other.span)

    def shifted(self, bits: int) -> "Form":
        """Down, dropping bits that are a new unknown."""
        if not bits:
            return self
        exact = self.plus(unknown(Span(0, (1 << bits) - 1)), -1)
        return Form(exact.constant, exact.weights, exact.shift + bits)


def unknown(span: Span) -> Form:
    return Form(0, {_Unknown(span): 1})
