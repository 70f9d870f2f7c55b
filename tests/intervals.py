"""Interval arithmetic for the tests of lazy reductions. What does not fit raises OverflowError."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Span:
    low: int
    high: int

    def __add__(self, other):
        other = other if isinstance(other, Span) else Span(other, other)
        return Span(self.low + other.low, self.high + other.high)

    def __sub__(self, other):
        return Span(self.low - other.high, self.high - other.low)

    def __mul__(self, other):
        return hull(a * b for a in (self.low, self.high) for b in (other.low, other.high))

    def unsigned(self, bits):
        if self.low < 0 or self.high >> bits:
            raise OverflowError(f"{self} does not fit {bits} bits")
        return self

    def signed(self, bits):
        (self + (1 << bits - 1)).unsigned(bits)
        return self

    @property
    def bound(self):
        return max(-self.low, self.high)


def within(bound):
    return Span(-bound, bound)


def hull(values):
    values = list(values)
    return Span(min(values), max(values))


def fits(bound, bits):
    return within(bound).signed(bits).bound
