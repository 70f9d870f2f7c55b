"""The steps of the NTTs and their inverses on the Cortex-M4, apart from their arithmetic.

A word is one coefficient of ML-DSA's, or two neighbouring ones of ML-KEM's, which every step treats
alike. A pass takes groups of four or eight words through two or three layers in registers. The
assembly is written from this plan, and the tests bound every intermediate value from it too.

A product by a twiddle is about q/2 at most, whatever its input. So a forward transform needs no
reduction. An inverse doubles its sums in each layer, and in some passes reduces the one word in
four that has been a sum twice running. Its final scaling costs nothing: it is folded into the first
pass's twiddles, and into that pass's reduction.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from gen import mldsa, mlkem
from gen.cortex_m4 import text
from gen.cortex_m4.block import Block, Value


@dataclass(frozen=True)
class Ring:
    q: int
    words: int
    zeta: Callable[[int], int]
    scale: int


KEM = Ring(mlkem.Q, 128, mlkem.zeta, pow(128, -1, mlkem.Q))
DSA = Ring(mldsa.Q, 256, mldsa.zeta, pow(256, -1, mldsa.Q) * 2**32 % mldsa.Q)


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
    ring: Ring
    layers: range
    """Layer 0 pairs the two halves of the polynomial, and the last neighbouring words."""
    inverse: bool = False
    scales: bool = False
    reduces: bool = False

    @property
    def block_words(self) -> int:
        """Groups in one block have the same twiddles."""
        return self.ring.words >> self.layers.start

    @property
    def groups_in_block(self) -> int:
        return self.ring.words >> self.layers.stop

    def groups(self) -> list[list[Step]]:
        starts = range(0, self.ring.words, self.block_words)
        return [self._group(start + i) for start in starts for i in range(self.groups_in_block)]

    def _group(self, first: int) -> list[Step]:
        words = range(first, first + self.block_words, self.groups_in_block)
        steps = list(self._butterflies(self.layers.start, words))
        if self.reduces:
            steps.append(
                Step(Action.REDUCE, (first,), self.ring.scale if self.scales else 1, shared=True)
            )
        return steps

    def _butterflies(self, layer: int, words: range) -> Iterator[Step]:
        """Depth first, so that few words are in registers for long."""
        if layer == self.layers.stop:
            return
        low, high = words[: len(words) // 2], words[len(words) // 2 :]
        twiddle = self.ring.zeta((1 << layer) + words[0] // (self.ring.words >> layer))
        if not self.inverse:
            yield from (Step(Action.FORWARD, pair, twiddle) for pair in zip(low, high, strict=True))
        yield from self._butterflies(layer + 1, low)
        yield from self._butterflies(layer + 1, high)
        if self.inverse:
            for pair in zip(low, high, strict=True):
                # The first pair have only ever been sums; the others are scaled already.
                scale = self.ring.scale if self.scales and pair[0] == low[0] else 1
                yield Step(
                    Action.INVERSE, pair, scale * pow(twiddle, -1, self.ring.q) % self.ring.q
                )


KEM_FORWARD = (Pass(KEM, range(0, 2)), Pass(KEM, range(2, 4)), Pass(KEM, range(4, 7)))
KEM_INVERSE = (
    Pass(KEM, range(5, 7), inverse=True, scales=True, reduces=True),
    Pass(KEM, range(3, 5), inverse=True, reduces=True),
    Pass(KEM, range(0, 3), inverse=True),
)

DSA_FORWARD = tuple(Pass(DSA, range(first, first + 2)) for first in (0, 2, 4, 6))
DSA_INVERSE = (
    Pass(DSA, range(6, 8), inverse=True, scales=True, reduces=True),
    *(Pass(DSA, range(first, first + 2), inverse=True) for first in (4, 2, 0)),
)


def walk(
    block: Block,
    base: str,
    steps: Sequence[Step],
    apply: Callable[[Step, list[Value]], list[Value]],
) -> Block:
    """Loads each word at its first step, and stores it after its last."""
    last_step = {word: index for index, step in enumerate(steps) for word in step.words}
    held: dict[int, Value] = {}
    for index, step in enumerate(steps):
        words = [held[w] if w in held else block.load(text.at(base, w)) for w in step.words]
        held |= zip(step.words, apply(step, words), strict=True)
        for word in step.words:
            if last_step[word] == index:
                block.store(held[word], text.at(base, word))
    return block
