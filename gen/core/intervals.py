# SPDX-License-Identifier: Apache-2.0
"""Interval arithmetic for lazy reductions. What does not fit raises OverflowError.

The bounds in the assembly's comments come from here, and the tests hold them to the contracts.
"""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Span:
    low: int
    high: int

    def __add__(self, other: "Span | int") -> "Span":
        other = other if isinstance(other, Span) else Span(other, other)
        return Span(self.low + other.low, self.high + other.high)

    def __sub__(self, other: "Span") -> "Span":
        return Span(self.low - other.high, self.high - other.low)

    def __mul__(self, other: "Span") -> "Span":
        return hull(a * b for a in (self.low, self.high) for b in (other.low, other.high))

    def unsigned(self, bits: int) -> "Span":
        if self.low < 0 or self.high >> bits:
            raise OverflowError(f"{self} does not fit {bits} bits")
        return self

    def signed(self, bits: int) -> "Span":
        (self + (1 << bits - 1)).unsigned(bits)
        return self

    @property
    def bound(self) -> int:
        return max(-self.low, self.high)


def within(bound: int) -> Span:
    return Span(-bound, bound)


def hull(values: Iterable[int]) -> Span:
    every = list(values)
    return Span(min(every), max(every))


def union(spans: Iterable[Span]) -> Span:
    return hull(end for span in spans for end in (span.low, span.high))


def fits(bound: int, bits: int) -> int:
    return within(bound).signed(bits).bound
