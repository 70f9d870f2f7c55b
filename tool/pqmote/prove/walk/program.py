# SPDX-License-Identifier: Apache-2.0
"""An image's blocks of P-code, as sim/walk/ runs them. Each is lifted when it is first met."""

import functools
import itertools
from pathlib import Path
from typing import Any

from pqmote.base import cache
from pqmote.base.paths import ROOT
from pqmote.base.tools import require
from pqmote.firmware.build import WARNINGS, sources_in
from pqmote.hardware.targets.model import HOST_GCC
from pqmote.prove.code.blocks import Block, Lifter, Position
from pqmote.prove.code.decode import Varnode
from pqmote.prove.model import Stuck
from pqmote.run.simulator import SHARED_LIBRARY, declarations

_SOURCES = ROOT / "sim/walk"
_MULTIPLIER = ROOT / "sim/msp430/multiplier.c"
_MOST_BLOCKS = _MOST_WORDS = 1 << 18
_TEMPORARIES = 1 << 16

ffi = declarations(_SOURCES / "walk.h")


@functools.cache
def library() -> Any:
    def make(folder: Path) -> None:
        require(HOST_GCC.tool)
        sources = (*sources_in(_SOURCES), _MULTIPLIER)
        cache.run("gcc", *SHARED_LIBRARY, *WARNINGS, *sources, "-o", folder / "walk.so")

    key = cache.digest(
        SHARED_LIBRARY, [*_SOURCES.iterdir(), _MULTIPLIER, _MULTIPLIER.with_suffix(".h")]
    )
    folder = cache.cached("walker", key, make)
    return ffi.dlopen(str(folder / "walk.so"))


def _equality(block: Block, index: int) -> tuple[bool, int] | None:
    """What this value is when another equals a constant, and that other, if it is such a test."""
    name, _, operands, *_ = block.values[index]
    if name not in ("INT_EQUAL", "INT_NOTEQUAL", "BOOL_NEGATE"):
        return None
    if operands[1:] and block.values[operands[1]].name != "CONSTANT":
        return None
    if_equal, constant = name != "INT_NOTEQUAL", operands[1:] and block.values[operands[1]].detail
    if not constant and (flag := _equality(block, operands[0])):
        return flag[0] != if_equal, flag[1]
    return if_equal, operands[0]


class Program:
    """Its words are the registers, then one block's values, and then the constants."""

    def __init__(self, lifter: Lifter) -> None:
        self.lifter, self._lib = lifter, library()
        self.words = ffi.new("walk_word[]", _MOST_WORDS)
        self.blocks = ffi.new("walk_block[]", _MOST_BLOCKS)
        self.positions: list[Position] = [(-1, 0)]
        """By block. None has the number 0."""
        self.cells: dict[Varnode, int] = {}
        self._numbers: dict[Position, int] = {}
        self._constants: dict[int, int] = {}
        self._ops: list[Any] = []

    def number(self, position: Position) -> int:
        if position not in self._numbers:
            self._numbers[position] = len(self.positions)
            self.positions.append(position)
        return self._numbers[position]

    def hook(self, address: int) -> tuple[int, int]:
        """Gives the block at which walks will stop, and one from which they can go on."""
        hook, past = self.number((address, 0)), len(self.positions)
        self.positions.append((address, 0))
        self.blocks[hook].end = self._lib.END_HOOK
        return hook, past

    def cell(self, cell: Varnode) -> int:
        index = self.cells.setdefault(cell, len(self.cells) + 1)
        if index >= self._lib.WALK_CELLS:
            raise Stuck("more registers than the prover has room for", 0)
        return index

    def _constant(self, number: int) -> int:
        if number not in self._constants:
            index = self._lib.WALK_CELLS + _TEMPORARIES + len(self._constants)
            self._constants[number], self.words[index].value = index, number
        return self._constants[number]

    def lift(self, number: int) -> None:
        lib, entry = self._lib, self.blocks[number]
        block = self.lifter.block(self.positions[number])
        ops, words = self._translated(block)
        self._ops.append(ffi.new("walk_op[]", ops))
        entry.ops, entry.count, entry.address = self._ops[-1], len(ops), block.address
        entry.calls = block.calls
        entry.choice = 0 if block.choice is None else words[block.choice]
        if block.then is None:
            entry.end = lib.END_JUMP
        elif block.otherwise is None:
            entry.end, entry.next = lib.END_GO, [self.number(block.then), 0]
        else:
            entry.end = lib.END_BRANCH
            entry.next = [self.number(block.otherwise), self.number(block.then)]
            entry.fixing_way, entry.fixed = self._fixed_by(block)
            if block.rejoins:
                entry.rejoins = self.number(block.rejoins)
                if all(self._only_computes(each, number) for each in entry.next):
                    entry.end = lib.END_MERGE

    def _fixed_by(self, block: Block) -> tuple[int, list[int]]:
        """The way on which a branch finds a value equal to a constant, and cells that hold it. A
        compiler knows that too, and may pass a status that was 0 as a null pointer."""
        assert block.choice is not None
        if not (found := _equality(block, block.choice)):
            return 0, []
        way, index = found
        name, _, operands, *_ = block.values[index]
        is_offset = name == "INT_SUB" and block.values[operands[1]].name == "CONSTANT"
        fixed = (index, operands[0]) if is_offset else (index,)
        sources = (block.values[each].detail for each in fixed)
        cells = [each for each in sources if isinstance(each, Varnode) and each not in block.writes]
        cells += [cell for cell, each in block.writes.items() if each in fixed]
        return way, [self.cell(each) for each in cells[:2]]

    def _only_computes(self, number: int, start: int) -> bool:
        """From this block to where the ways from `start` rejoin, with no step backwards."""
        lib, entry = self._lib, self.blocks[number]
        here, first = self.positions[number], self.positions[start]
        if number == self.blocks[start].rejoins:
            return True
        if here[0] != first[0] or here[1] <= first[1]:
            return False
        if entry.end == lib.END_NOT_LIFTED:
            self.lift(number)
        if any(entry.ops[i].code >= lib.OP_INT_DIV for i in range(entry.count)):
            return False
        if entry.end == lib.END_MERGE:
            return bool(entry.rejoins == self.blocks[start].rejoins)
        onwards = entry.end == lib.END_GO and self.positions[entry.next[0]] > here
        return onwards and self._only_computes(entry.next[0], start)

    def _translated(self, block: Block) -> tuple[list[tuple[int, ...]], dict[int, int]]:
        """Its operations, and by value the word that holds it."""
        lib, decoder = self._lib, self.lifter.decoder
        ops, words = list[tuple[int, ...]](), dict[int, int]()
        fresh = itertools.count(lib.WALK_CELLS)
        kept = {*block.writes.values(), block.choice}
        for index in block.live:
            name, size, operands, detail, address = block.values[index]
            if name == "CONSTANT" and isinstance(detail, int) and size <= 8:
                words[index] = self._constant(detail)
                continue
            a, b, c = (*(words[each] for each in operands), 0, 0, 0)[:3]
            if isinstance(detail, Varnode):
                name, a = "COPY", self.cell(detail)
                if index not in kept:  # Otherwise another write may change it first.
                    words[index] = a
                    continue
            sizes = [block.values[each].size for each in operands]
            code = getattr(lib, f"OP_{name}", lib.OP_UNKNOWN)
            if max(size, 0, *sizes) > 8:
                code, size, sizes = lib.OP_UNKNOWN, 0, []
            unaligned = False
            if code in (lib.OP_LOAD, lib.OP_STORE):
                size, c = size or sizes[1], decoder.isa.spaces[str(detail)]
                unaligned = decoder.takes_any_address(address)
            words[index] = out = next(fresh)
            first = sizes[0] if sizes else 0
            ops.append(
                (code, 8 * size, 8 * first, unaligned, out, a, b, c, address or block.address)
            )
        if next(fresh) > lib.WALK_CELLS + _TEMPORARIES:
            raise Stuck("more code with no branch than the prover has room for", block.address)
        for cell, index in block.writes.items():
            ops.append((lib.OP_COPY, 8 * cell.size, 0, False, self.cell(cell), words[index]))
        return ops, words
