"""The steps of ML-KEM's NTT and its inverse on the Cortex-M4, with no instructions yet.

A word is two neighbouring coefficients, which every step treats alike. A pass takes groups of four
or eight words through two or three layers in registers. The assembly is written from this plan, and
the tests bound every intermediate value from it too.

A Plantard product is at most q/2 whatever its input (Huang et al., TCHES 2022). So the forward
transform needs no reduction. The inverse doubles its sums in each layer, and reduces the one word
in four that has been a sum twice running. Its division by 128 costs nothing: it is folded into the
first pass's twiddles, and into that reduction.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from gen.mlkem import Q, zeta

WORDS = 128
SCALE = pow(128, -1, Q)


class Action(Enum):
    FORWARD = auto()
    """(a, b) <- (a + factor * b, a - factor * b)"""
    INVERSE = auto()
    """(a, b) <- (a + b, factor * (a - b))"""
    REDUCE = auto()
    """a <- factor * a"""


@dataclass(frozen=True)
class Step:
    action: Action
    words: tuple[int, ...]
    factor: int
    shared: bool = False
    """The factor is the same throughout the pass."""


@dataclass(frozen=True)
class Pass:
    layers: range
    """Layer 0 pairs the two halves of the polynomial, and layer 6 neighbouring words."""
    inverse: bool = False
    scales: bool = False
    reduces: bool = False

    @property
    def block_words(self) -> int:
        """Groups in one block have the same twiddles."""
        return WORDS >> self.layers.start

    @property
    def groups_in_block(self) -> int:
        return WORDS >> self.layers.stop

    def groups(self) -> list[list[Step]]:
        starts = range(0, WORDS, self.block_words)
        return [self._group(start + i) for start in starts for i in range(self.groups_in_block)]

    def _group(self, first: int) -> list[Step]:
        words = range(first, first + self.block_words, self.groups_in_block)
        steps = list(self._butterflies(self.layers.start, words))
        if self.reduces:
            steps.append(Step(Action.REDUCE, (first,), SCALE if self.scales else 1, shared=True))
        return steps

    def _butterflies(self, layer: int, words: range) -> Iterator[Step]:
        """Depth first, so that few words are in registers for long."""
        if layer == self.layers.stop:
            return
        low, high = words[: len(words) // 2], words[len(words) // 2 :]
        twiddle = zeta((1 << layer) + words[0] // (WORDS >> layer))
        if not self.inverse:
            yield from (Step(Action.FORWARD, pair, twiddle) for pair in zip(low, high, strict=True))
        yield from self._butterflies(layer + 1, low)
        yield from self._butterflies(layer + 1, high)
        if self.inverse:
            for pair in zip(low, high, strict=True):
                # The first pair have only ever been sums; the others are scaled already.
                scale = SCALE if self.scales and pair[0] == low[0] else 1
                yield Step(Action.INVERSE, pair, scale * pow(twiddle, -1, Q) % Q)


FORWARD = (Pass(range(0, 2)), Pass(range(2, 4)), Pass(range(4, 7)))
INVERSE = (
    Pass(range(5, 7), inverse=True, scales=True, reduces=True),
    Pass(range(3, 5), inverse=True, reduces=True),
    Pass(range(0, 3), inverse=True),
)
