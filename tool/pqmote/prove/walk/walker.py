# SPDX-License-Identifier: Apache-2.0
"""The state of a walk through an image: its registers, and its RAM with their marks."""

import itertools
import re
from collections.abc import Iterator
from enum import IntEnum
from typing import Any, cast

from pqmote.firmware.image import Image
from pqmote.prove.code.blocks import Lifter
from pqmote.prove.code.decode import Decoder, Varnode
from pqmote.prove.code.frame import Frame
from pqmote.prove.code.isa import MSP430X
from pqmote.prove.graph import Bits, constant, number_of
from pqmote.prove.walk.program import Program, ffi, library

Mark = IntEnum("Mark", "SECRET PUBLIC UNKNOWN", start=0)
"""As in sim/walk/walk.h."""
Snapshot = tuple[bytes, bytes, bytes]

_MOST_RAM = 192 << 10
_DEVICES_END = 0x500
"""Below it, the small chips have registers."""


def public(bits: Bits) -> Bits:
    """The same number, to be set with the mark PUBLIC."""
    return tuple(bit | 2 for bit in bits)


class Walker(Frame):
    """RAM is the largest gap in the image's addresses, so the chip's own map plays no part."""

    def __init__(self, image: Image) -> None:
        super().__init__(Lifter(Decoder(image)))
        self.image, self.program = image, Program(self.lifter)
        self.ram = self._largest_gap()
        self._planes = ffi.new("uint8_t[]", 4 * (len(self.ram) + 8))
        self._contents = [(at, ffi.from_buffer("uint8_t[]", each)) for at, each in image.memory]
        self._roms = ffi.new("walk_span[]", [(at, len(each), each) for at, each in self._contents])
        sp = self.cells_of(self.isa.stack_pointer)
        self.c = cast("Any", ffi.new("walker *"))
        self.c.words, self.c.blocks = self.program.words, self.program.blocks
        self.c.ram, self.c.plane = self._planes, len(self.ram) + 8
        self.c.ram_start = self.ram.start
        self.c.roms, self.c.rom_count = self._roms, len(self._contents)
        self.c.sp, self.c.sp_shift = [*map(self.program.cell, sp), 0][:2], 8 * sp[0].size
        self.c.alignment = self.isa.word
        self.c.has_multiplier = self.isa is MSP430X
        self._parts = [
            ffi.buffer(ffi.addressof(self.c, "state")),
            ffi.buffer(self.program.words, library().WALK_CELLS * ffi.sizeof("walk_word")),
            ffi.buffer(self._planes),
        ]
        self._memory = memoryview(self._parts[2])
        self.back, self.callback = self._stub(), self._stub()
        """Where a call returns to, and the code of every callback."""

    def _largest_gap(self) -> range:
        first, last = self.data_offset + _DEVICES_END, self.data_offset + 256**self.pointer_bytes
        taken = sorted((at, at + len(each)) for at, each in self.image.memory if at < last)
        ends = itertools.accumulate((end for _, end in taken), max, initial=first)
        starts = [*(start for start, _ in taken), last - 16]
        gaps = (range(end + 15 & ~15, start) for end, start in zip(ends, starts, strict=True))
        return max(gaps, key=len)[:_MOST_RAM]

    def _stub(self) -> int:
        """The address of a new function, which only returns."""
        rom, code = self.lifter.decoder.rom, self.isa.returns
        at = next(a for a in itertools.count(8, 4) if not rom.keys() & range(a, a + 4))
        rom |= enumerate(code.ljust(4, b"\0"), at)
        return at

    def code_pointer(self, address: int) -> Bits:
        return constant(address // self.isa.code_unit | self.isa.odd_code, 8 * self.pointer_bytes)

    def clear(self) -> None:
        """Nothing is known of any register or any byte."""
        for part in self._parts:
            part[:] = bytes(len(part))
        unknown = ffi.buffer(ffi.new("walk_word *", (0, (0, 0, 2**32 - 1))))[:]
        self._parts[1][len(unknown) :] = unknown * (library().WALK_CELLS - 1)
        self.write(self.ram.start, bytes(len(self.ram)), Mark.UNKNOWN)

    def save(self) -> Snapshot:
        state, cells, ram = map(bytes, self._parts)
        return state, cells, ram

    def restore(self, snapshot: Snapshot) -> None:
        for part, saved in zip(self._parts, snapshot, strict=True):
            part[:] = saved

    def plane(self, address: int, size: int, mark: Mark | None = None) -> memoryview:
        """These bytes of RAM, or one kind of their marks."""
        start = address - self.ram.start + (0 if mark is None else (mark + 1) * self.c.plane)
        return self._memory[start : start + size]

    def write(self, address: int, content: bytes, mark: Mark | None) -> None:
        self.plane(address, len(content))[:] = content
        for each in Mark:
            self.plane(address, len(content), each)[:] = bytes([255 * (each is mark)]) * len(
                content
            )

    def give(self, address: int, content: Bits, *, writable: bool) -> None:
        for at in range(0, len(content), 8):
            byte = content[at : at + 8]
            value = number_of(tuple(bit & 1 for bit in byte))
            self.write(address + at // 8, bytes([value]), Mark.PUBLIC if max(byte) > 1 else None)

    def set_cell(self, cell: Varnode, bits: Bits) -> None:
        value, marks = (number_of(tuple(bit >> i & 1 for bit in bits)) for i in (0, 1))
        self.program.words[self.program.cell(cell)] = value, (0, marks, 0)

    def arguments(self, count: int) -> list[int] | None:
        """Pointers and lengths, at a function's first instruction. None if a secret is in one."""
        numbers = []
        for place in self.isa.places([self.pointer_bytes] * count):
            words = [self.word(self.cells_of(name)[0]) for name in place]
            if any(word.marks[Mark.SECRET] for word in words):
                return None
            numbers.append(sum(word.value << 8 * i for i, word in enumerate(words)))
        return numbers

    def word(self, cell: Varnode) -> Any:
        return self.program.words[self.program.cell(cell)]

    def secret_registers(self) -> Iterator[str]:
        """Those that the core has, and SLEIGH has not made up."""
        for name, register in self.lifter.decoder.registers.items():
            real = register in self.program.cells and not re.fullmatch(self.isa.made_up, name)
            if real and self.word(register).marks[Mark.SECRET]:
                yield name
        if any(marks[Mark.SECRET] for marks in self.c.state.multiplier_marks):
            yield "the multiplier"

    @property
    def stack_pointer(self) -> int:
        low, high = (self.program.words[each].value for each in self.c.sp)
        return int(low | high << self.c.sp_shift) + self.data_offset

    def faulted_in_a_new_frame(self) -> bool:
        """At an address that its block made by lowering the stack pointer. The register itself may
        not show that, as it changes only at a block's end."""
        c, block = self.c, self.c.blocks[self.c.state.block]
        from_sp, is_lower = {*c.sp} - {0}, not (self.stack_pointer - c.found) & 0x8000
        for op in (block.ops[index] for index in range(block.count)):
            if op.code < library().OP_INT_DIV:
                from_sp |= {op.out} if from_sp & {op.a, op.b, op.c} else set()
            elif op.address == c.address and op.a in from_sp:
                return is_lower
        return False

    @property
    def calls(self) -> tuple[int, ...]:
        """The blocks that made the calls which led here."""
        state = self.c.state
        return tuple(state.calls[i].block for i in range(state.depth))

    def run(self) -> int:
        """To a hook, or to any stop but those that only ask for more of the program."""
        lib, c, program = library(), self.c, self.program
        while True:
            c.cell_count = len(program.cells) + 1
            stop: int = lib.walk_run(c)
            if stop == lib.STOP_JUMP:
                c.state.block = program.number((c.found * self.isa.code_unit & ~1, 0))
                c.jumps[c.found % lib.WALK_JUMPS] = c.found, c.state.block
            elif stop == lib.STOP_BLOCK and c.blocks[c.state.block].end == lib.END_NOT_LIFTED:
                program.lift(c.state.block)
            else:
                return stop
