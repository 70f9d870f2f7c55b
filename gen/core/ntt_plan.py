# SPDX-License-Identifier: Apache-2.0
"""The steps of the NTTs and their inverses on a 32-bit core, apart from their arithmetic.

A word is one coefficient, or on the Cortex-M4 two neighbouring ones of ML-KEM's, which every step
treats alike. A pass takes groups of 2^n words through n layers in registers.

Two layers can be *paired*: two of their four words then meet both layers' twiddles at once, as sums
of two products with one reduction each. That saves a reduction, for two twiddles more.

A product is about q at most, whatever its input. So a forward transform grows slowly, and needs
one reduction at most. An inverse doubles its sums in each layer, and here and there reduces a word
that has only been a sum. Its final scaling is folded into one pass's twiddles and reduction.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

from gen import mldsa, mlkem


@dataclass(frozen=True)
class Ring:
    q: int
    words: int
    zeta: Callable[[int], int]
    scale: int


KEM = Ring(mlkem.Q, 128, mlkem.zeta, mlkem.SCALE)
DSA = Ring(mldsa.Q, 256, mldsa.zeta, mldsa.SCALE)


class Action(Enum):
    """f, g, h and k are the step's factors."""

    FORWARD = auto()
    """(a, b) <- (a + f b, a - f b)"""
    INVERSE = auto()
    """(a, b) <- (a + b, f (a - b))"""
    SUMS = auto()
    """(a, b) <- (a + b, a - b)"""
    BLEND = auto()
    """(a, b) <- (f a + g b, h a + k b)"""
    REDUCE = auto()
    """a <- f a, where f is the same throughout the pass"""


@dataclass(frozen=True)
class Step:
    action: Action
    words: tuple[int, ...]
    factors: tuple[int, ...] = ()


def twiddles(steps: Iterable[Step]) -> list[int]:
    """In the order in which they are first used."""
    varying = (step for step in steps if step.action is not Action.REDUCE)
    return list(dict.fromkeys(factor for step in varying for factor in step.factors))


EVERY = range(256)


@dataclass(frozen=True)
class Pass:
    ring: Ring
    layers: range
    """Layer 0 pairs the two halves of the polynomial, and the last neighbouring words."""
    inverse: bool = False
    paired: bool = False
    scales: bool = False
    reduces: range = range(0)
    """Which groups of each block have their first word reduced."""

    @property
    def block_words(self) -> int:
        """Groups in one block have the same twiddles."""
        return self.ring.words >> self.layers.start

    @property
    def groups_in_block(self) -> int:
        return self.ring.words >> self.layers.stop

    @property
    def scale(self) -> int:
        return self.ring.scale if self.scales else 1

    def groups(self) -> list[list[Step]]:
        starts = range(0, self.ring.words, self.block_words)
        return [self._group(start, i) for start in starts for i in range(self.groups_in_block)]

    def _group(self, start: int, index: int) -> list[Step]:
        words = range(start + index, start + self.block_words, self.groups_in_block)
        butterflies = self._paired if self.paired else self._butterflies
        steps = list(butterflies(self.layers.start, words))
        if index not in self.reduces:
            return steps
        if len(self.layers) == 2:
            return [*steps, self._step(Action.REDUCE, words[:1], self.scale)]
        # A third sum would overflow, so the products take its two terms apart.
        (last,) = (step for step in steps if step.words == (words[0], words[4]))
        factors = (self.scale, self.scale, last.factors[0], -last.factors[0])
        steps.remove(last)
        return [*steps, self._step(Action.BLEND, last.words, *factors)]

    def _step(self, action: Action, words: Iterable[int], *factors: int) -> Step:
        return Step(action, tuple(words), tuple(factor % self.ring.q for factor in factors))

    def _twiddle(self, layer: int, word: int) -> int:
        zeta = self.ring.zeta((1 << layer) + word // (self.ring.words >> layer))
        return pow(zeta, -1, self.ring.q) if self.inverse else zeta

    def _butterflies(self, layer: int, words: range) -> Iterator[Step]:
        """Depth first, so that few words are in registers for long."""
        if layer == self.layers.stop:
            return
        low, high = words[: len(words) // 2], words[len(words) // 2 :]
        pairs, twiddle = list(zip(low, high, strict=True)), self._twiddle(layer, words[0])
        if not self.inverse:
            yield from (self._step(Action.FORWARD, pair, twiddle) for pair in pairs)
        yield from self._butterflies(layer + 1, low)
        yield from self._butterflies(layer + 1, high)
        if self.inverse:  # The first pair have only ever been sums; the others are scaled already.
            yield self._step(Action.INVERSE, pairs[0], self.scale * twiddle)
            yield from (self._step(Action.INVERSE, pair, twiddle) for pair in pairs[1:])

    def _paired(self, layer: int, words: range) -> Iterator[Step]:
        a, b, c, d = words
        outer = self._twiddle(layer, a)
        left, right = (self.scale * self._twiddle(layer + 1, word) for word in (a, c))
        sums = [Step(Action.SUMS, (a, b)), Step(Action.SUMS, (c, d))]
        if self.inverse:
            yield from sums
            yield self._step(Action.INVERSE, (a, c), self.scale * outer)
            yield self._step(Action.BLEND, (b, d), left, right, outer * left, -outer * right)
        else:
            yield self._step(Action.BLEND, (b, d), left, outer * left, right, -outer * right)
            yield self._step(Action.FORWARD, (a, c), outer)
            yield from sums
