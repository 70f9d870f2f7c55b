"""Loops between an array of coefficients and a string of fixed-width fields: f(to, from, count).

Bytes move singly, since they may lie anywhere and a small core may trap on a misaligned word.
"""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from gen.core.lines import Lines
from gen.rv32 import text
from gen.rv32.block import ACCESS, Block, Value

TO, FROM, END, MASK = "a0", "a1", "a2", "a7"
IMMEDIATE_BITS = 11

Convert = Callable[[Block, Value], Value]


def _join(block: Block, queue: Value | None, queued: int, value: Value) -> Value:
    return value if queue is None else block.op("or", queue, block.op("slli", value, queued))


@dataclass(frozen=True)
class Fields:
    bits: int
    width: int
    """Bytes in a coefficient."""
    small: bool

    @property
    def group(self) -> int:
        """Coefficients in one turn. `small` takes the fewest that fill whole bytes."""
        return 8 // math.gcd(self.bits, 8) if self.small else 8

    def _loop(self, block: Block, coefficients: str, content: str) -> Lines:
        steps = {content: self.group * self.bits // 8, coefficients: self.group * self.width}
        return text.counted(block.lines(), steps, END, self.width)

    def pack(self, field: Convert, constants: Mapping[str, int]) -> Lines:
        block, queued, written = Block(text.others(TO, FROM, END, *constants)), 0, 0
        queue: Value | None = None
        for _, x in block.each(FROM, self.group * self.width, self.width):
            queue, queued = _join(block, queue, queued, field(block, x)), queued + self.bits
            while queue and queued >= 8:
                block.store("sb", queue, TO, written)
                queued, written = queued - 8, written + 1
                queue = block.op("srli", queue, 8) if queued else None
        return [*text.constants(constants), *self._loop(block, FROM, TO)]

    def unpack(self, coefficient: Convert, constants: Mapping[str, int]) -> Lines:
        mask, wide = (1 << self.bits) - 1, self.bits > IMMEDIATE_BITS
        constants = {**constants, MASK: mask} if wide else constants
        block, queued = Block(text.others(TO, FROM, END, *constants)), 0
        queue: Value | None = None
        waiting: list[Value] = []
        places = list(range(self.group * self.bits // 8))
        _, store = ACCESS[self.width]
        for n in range(self.group):
            while queue is None or queued < self.bits:
                if not waiting:
                    waiting, places = [block.load("lbu", FROM, at) for at in places[:3]], places[3:]
                queue, queued = _join(block, queue, queued, waiting.pop(0)), queued + 8
            field, queued = queue, queued - self.bits
            if queued:
                field = block.op("and", queue, MASK) if wide else block.op("andi", queue, mask)
            block.store(store, coefficient(block, field), TO, self.width * n)
            queue = block.op("srli", queue, self.bits) if queued else None
        return [*text.constants(constants), *self._loop(block, TO, FROM)]
