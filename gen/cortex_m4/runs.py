"""Kernels that loop over arrays. Those for packing and noise share a shape: f(to, from, count),
between an array of coefficients and a string of fixed-width fields."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from gen.core.lines import Lines
from gen.cortex_m4 import text
from gen.cortex_m4.block import Block, Value

TO, FROM, COUNT = "r0", "r1", "r2"


def looped(
    name: str,
    block: Block,
    pointers: Mapping[str, int],
    count: tuple[str, int],
    constants: Mapping[str, int],
    *,
    fixed: Sequence[str] = (),
    before: Sequence[str] = (),
    after: Sequence[str] = (),
    registers: int = 4,
) -> Lines:
    """A function that loops over the block, moves each pointer by so many bytes, and counts down.
    The block gets the few registers that cost least to save."""
    free = text.others(*pointers, count[0], *constants, *fixed)
    body = block.schedule(sorted(free, key=lambda r: r not in ("r12", "lr"))[:registers])
    body += [f"adds {pointer}, #{step}" for pointer, step in pointers.items()]
    setup = [line for place, value in constants.items() for line in text.constant(place, value)]
    loop = text.loop([*body, f"subs {count[0]}, #{count[1]}"], "ne")
    return text.function(name, [*setup, *before, *loop, *after])


@dataclass(frozen=True)
class Run:
    """One turn of such a kernel's loop."""

    bits: int
    coefficients: int
    coefficient_bytes: int = 2

    @classmethod
    def of(cls, bits: int, small: bool, coefficient_bytes: int = 2) -> "Run":
        """`small` takes the fewest coefficients that fill whole words."""
        return cls(bits, 32 // math.gcd(bits, 32) if small else 32, coefficient_bytes)

    def function(
        self,
        name: str,
        block: Block,
        constants: Mapping[str, int],
        *,
        packs: bool = False,
        ending: Sequence[str] = (),
    ) -> Lines:
        steps = (self.coefficients * self.bits // 8, self.coefficient_bytes * self.coefficients)
        to, source = steps if packs else reversed(steps)
        pointers, count = {TO: to, FROM: source}, (COUNT, self.coefficients)
        return looped(name, block, pointers, count, constants, after=ending, registers=5)


class Reader:
    """Bit fields from the words at FROM, each loaded once."""

    def __init__(self, block: Block) -> None:
        self._block = block
        self._words: dict[int, Value] = {}

    def word(self, index: int) -> Value:
        if index not in self._words:
            self._words[index] = self._block.load(text.at(FROM, index))
        return self._words[index]

    def field(self, position: int, bits: int) -> Value:
        index, shift = divmod(position, 32)
        if shift + bits <= 32:
            return self._block.op(f"ubfx {{d}}, {{0}}, #{shift}, #{bits}", self.word(index))
        low = self._block.op(f"lsr.w {{d}}, {{0}}, #{shift}", self.word(index))
        insert = f"bfi {{d}}, {{1}}, #{32 - shift}, #{shift + bits - 32}"
        return self._block.op(insert, low, self.word(index + 1), in_place=True)


class Writer:
    """Bit fields into the words at TO. The next field overwrites any rubbish above one."""

    def __init__(self, block: Block, bits: int) -> None:
        self._block = block
        self._bits = bits
        self._position = 0
        self._word: Value = 0

    def append(self, field: Value) -> None:
        index, shift = divmod(self._position, 32)
        self._position += self._bits
        insert = f"bfi {{d}}, {{1}}, #{shift}, #{min(self._bits, 32 - shift)}"
        self._word = self._block.op(insert, self._word, field, in_place=True) if shift else field
        if shift + self._bits >= 32:
            self._block.store(self._word, text.at(TO, index))
        if shift + self._bits > 32:
            self._word = self._block.op(f"lsr.w {{d}}, {{0}}, #{32 - shift}", field)
