# SPDX-License-Identifier: Apache-2.0
"""Loops between an array of coefficients and a string of fixed-width fields: f(to, from, count)."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from gen.core.lines import Line, Lines
from gen.rv32 import text
from gen.rv32.block import ACCESS, Block, Value

TO, FROM, END, MASK = "a0", "a1", "a2", "a7"
IMMEDIATE_BITS = 11

Convert = Callable[[Block, Value], Value]

LAYOUT = """\
Fields lie end to end, lowest bit first. Bytes move singly, since they may lie anywhere and a \
small core may trap on a misaligned word. A register is a queue of bits between the two: they join \
at its top, and leave from its bottom. The notes number bytes, fields and coefficients from the \
start of a loop's turn."""


def _join(block: Block, queue: Value | None, queued: int, value: Value) -> Value:
    if queue is None:
        return value
    note = f"{value.name} joins the {queued}-bit queue"
    return block.op("or", queue, block.op("slli", value, queued), note=note)


@dataclass(frozen=True)
class Fields:
    bits: int
    width: int
    """Bytes in a coefficient."""
    small: bool
    ending: tuple[Line, ...] = ()
    """What follows the loop."""

    @property
    def group(self) -> int:
        """Coefficients in one turn. `small` takes the fewest that fill whole bytes."""
        return 8 // math.gcd(self.bits, 8) if self.small else 8

    def _function(
        self, name: str, about: str, block: Block, constants: text.Constants, *, packs: bool
    ) -> Lines:
        coefficients, content = (FROM, TO) if packs else (TO, FROM)
        steps = {content: self.group * self.bits // 8, coefficients: self.group * self.width}
        body = text.constants(constants) + text.counted(block.lines(), steps, END, self.width)
        about += f" A turn takes {self.group} coefficients and {steps[content] * 8} bits."
        arrays = f"{TO} = bytes, {FROM} = c" if packs else f"{TO} = c, {FROM} = bytes"
        return text.function(name, about, f"{arrays}, {END} = count", body + list(self.ending))

    def pack(self, name: str, about: str, field: Convert, constants: text.Constants) -> Lines:
        block, queued, written = Block(text.others(TO, FROM, END, *constants)), 0, 0
        queue: Value | None = None
        for _, x in block.each(FROM, "c", self.group * self.width, self.width):
            value = field(block, x)
            value.name = f"{x.name}'s field"
            queue, queued = _join(block, queue, queued, value), queued + self.bits
            while queue and queued >= 8:
                block.store("sb", queue, TO, written, f"byte {written}")
                queued, written = queued - 8, written + 1
                queue = block.op("srli", queue, 8) if queued else None
        return self._function(name, about, block, constants, packs=True)

    def unpack(
        self, name: str, about: str, coefficient: Convert, constants: text.Constants
    ) -> Lines:
        mask, wide = (1 << self.bits) - 1, self.bits > IMMEDIATE_BITS
        constants = {**constants, MASK: (mask, f"2^{self.bits} - 1")} if wide else constants
        block, queued = Block(text.others(TO, FROM, END, *constants)), 0
        queue: Value | None = None
        waiting: list[Value] = []
        places = list(range(self.group * self.bits // 8))
        _, store = ACCESS[self.width]
        for n in range(self.group):
            while queue is None or queued < self.bits:
                if not waiting:
                    waiting = [block.load("lbu", FROM, at, f"byte {at}") for at in places[:3]]
                    places = places[3:]
                queue, queued = _join(block, queue, queued, waiting.pop(0)), queued + 8
            field, queued = queue, queued - self.bits
            if queued:
                field = block.op(
                    "and" if wide else "andi", queue, MASK if wide else mask, name=f"field {n}"
                )
            field.name = f"field {n}"
            block.store(store, coefficient(block, field), TO, self.width * n, f"c[{n}]")
            queue = block.op("srli", queue, self.bits) if queued else None
        return self._function(name, about, block, constants, packs=False)
