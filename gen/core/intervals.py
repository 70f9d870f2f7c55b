"""Interval arithmetic for lazy reductions. What does not fit raises OverflowError.

The bounds in the assembly's comments come from here, and the tests hold them to the contracts.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from gen.core.ntt_plan import Action, Pass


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


def fits(bound: int, bits: int) -> int:
    return within(bound).signed(bits).bound


def walked_bound(
    passes: Sequence[Pass], input_bound: int, product: Callable[..., int], bits: int
) -> int:
    """The largest magnitude after these passes of a transform. `product` bounds a reduced sum of
    products, each given as (bound, factor)."""
    bounds = [input_bound] * passes[0].ring.words
    for step in (step for plan in passes for group in plan.groups() for step in group):
        a, b = step.words[0], step.words[-1]
        x, y, f = bounds[a], bounds[b], step.factors
        if step.action is Action.FORWARD:
            bounds[a] = bounds[b] = fits(x + product((y, f[0])), bits)
        elif step.action is Action.INVERSE:
            bounds[a], bounds[b] = fits(x + y, bits), product((x + y, f[0]))
        elif step.action is Action.SUMS:
            bounds[a] = bounds[b] = fits(x + y, bits)
        elif step.action is Action.BLEND:
            bounds[a], bounds[b] = product((x, f[0]), (y, f[1])), product((x, f[2]), (y, f[3]))
        else:
            bounds[a] = product((x, f[0]))
    return max(bounds)
