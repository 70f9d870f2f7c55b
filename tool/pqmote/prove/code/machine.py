# SPDX-License-Identifier: Apache-2.0
"""Running a function on symbolic data. Each branch and address must come out as a constant."""

from collections.abc import Sequence

from pqmote.prove.code.blocks import Block, Lifter, Position, Value
from pqmote.prove.code.decode import TIMED, Varnode
from pqmote.prove.code.frame import Argument, Frame
from pqmote.prove.code.isa import MSP430X
from pqmote.prove.code.mpy32 import Mpy32
from pqmote.prove.code.operations import DIVISIONS, OPERATIONS, divided
from pqmote.prove.code.otbn import otbn_of
from pqmote.prove.graph import Bits, Graph, constant, is_known, number_of, resized
from pqmote.prove.model import Property, Stuck

STACK_BYTES = 3072
RETURNED = (-1, 0)
_MOST_STEPS = 30_000_000
"""Of P-code, in one call. The longest, pqm_kem_add_matrix_product in `tiny` on the MSP430, takes
about 19 million."""


class Machine(Frame):
    """One call. It may touch flash, its stack, and the bytes that `give` gave it."""

    def __init__(self, lifter: Lifter, graph: Graph, stack: int) -> None:
        super().__init__(lifter)
        self.graph = graph
        self._cells: dict[Varnode, Bits] = {}
        self._memory: dict[int, Bits] = {}
        self._writable: set[int] = set()
        self._stack = range(stack, stack + STACK_BYTES)
        self._device = (
            Mpy32(graph) if self.isa is MSP430X else otbn_of(lifter.decoder.target, graph)
        )
        self._operations = OPERATIONS
        self._undecided: Bits = ()
        """The condition, while both ways through one instruction are being taken."""
        back = graph.unknown(32 if self.isa.link else 8 * self.isa.return_bytes)
        self._return_address = back if self.isa.code_unit > 1 else (self.isa.odd_code, *back[1:])
        self.stored_by: dict[int, int] = {}

    def give(self, address: int, content: Bits, *, writable: bool) -> None:
        addresses = range(address, address + len(content) // 8)
        self._memory |= {at: content[8 * i : 8 * i + 8] for i, at in enumerate(addresses)}
        self._writable |= {*addresses} if writable else set()

    def content(self, address: int, size: int) -> Bits:
        return tuple(bit for at in range(address, address + size) for bit in self._memory[at])

    def call(self, entry: int, arguments: Sequence[Argument]) -> Bits:
        """Gives the register of the result."""
        isa, top = self.isa, self._stack.stop
        self.enter(arguments, top, self._return_address)
        before = {name: self.get(name) for name in isa.saved}
        before[isa.stack_pointer] = self.pointer(top - isa.below_top)
        last = self._to_the_end((entry, 0))
        for name, bits in before.items():
            moved = self.graph.differ(resized(bits, len(self.get(name))), self.get(name))
            if any(moved):
                why = f"it returns with {name} changed"
                raise Stuck(why, last, Property.MEMORY, () if 1 in moved else moved)
        return sum(map(self.get, isa.result), ())

    def _cell(self, cell: Varnode) -> Bits:
        if cell not in self._cells:
            width = 1 if cell in self.lifter.flags else 8 * cell.size
            self._cells[cell] = resized(self.graph.unknown(width), 8 * cell.size)
        return self._cells[cell]

    def get(self, name: str) -> Bits:
        return sum(map(self._cell, self.cells_of(name)), ())

    def set_cell(self, cell: Varnode, bits: Bits) -> None:
        self._cells[cell] = bits

    def step(self, address: int) -> None:
        """Runs one instruction, or one IT block, that does not branch."""
        position = (address, 0)
        while position[0] == address:
            block = self.lifter.block(position, short=True)
            position = self._next(block, self._execute(block))

    def _to_the_end(self, position: Position) -> int:
        return self._run(position, RETURNED)

    def _run(self, position: Position, until: Position) -> int:
        """Gives the address of the last instruction."""
        address, steps = position[0], 0
        while steps < _MOST_STEPS:
            if position == until:
                return address
            if self._undecided and not position[1]:
                raise Stuck("a branch", address, Property.SECRETS, self._undecided)
            block = self.lifter.block(position)
            steps += len(block.live) + 1
            position, address = self._next(block, self._execute(block)), block.address
        raise Stuck("it does not seem to return", address)

    def _execute(self, block: Block) -> Bits:
        """Gives the value of its choice."""
        graph, found = self.graph, dict[int, Bits]()
        for index in block.live:
            value = block.values[index]
            name, size, operands, detail, _ = value
            if operation := self._operations.get(name):
                found[index] = operation(graph, 8 * size, *[found[each] for each in operands])
            elif name == "CONSTANT":
                found[index] = constant(detail, 8 * size)
            elif name == "CELL" and isinstance(detail, Varnode):
                found[index] = self._cell(detail)
            else:
                found[index] = self._effect(value, [found[each] for each in operands], block)
        self._cells |= {cell: found[index] for cell, index in block.writes.items()}
        return () if block.choice is None else found[block.choice]

    def _next(self, block: Block, choice: Bits) -> Position:
        if block.then is None:
            back = resized(self._return_address, len(choice))
            if choice in (back, (back[0] ^ self.isa.odd_code, *back[1:])):
                return RETURNED
            return self._known(choice, "a jump", block.address) * self.isa.code_unit & ~1, 0
        if block.otherwise is None:
            return block.then
        if is_known(choice) or block.rejoins is None:
            taken = self._known(choice, "a branch", block.address)
            return block.then if taken else block.otherwise
        outer, before, sides = self._undecided, self._cells, []
        self._undecided = choice
        for start in (block.then, block.otherwise):
            self._cells = before.copy()
            self._run(start, block.rejoins)
            sides.append(self._cells)
        self._undecided, self._cells = outer, before
        condition = self.graph.any(choice)
        for cell in {*sides[0], *sides[1]}:
            then, otherwise = (side.get(cell) or self._cell(cell) for side in sides)
            self._cells[cell] = self.graph.choose(condition, then, otherwise)
        return block.rejoins

    def _known(self, bits: Bits, what: str, address: int) -> int:
        if not is_known(bits):
            raise Stuck(what, address, Property.SECRETS, bits)
        return number_of(bits)

    def _effect(self, value: Value, operands: list[Bits], block: Block) -> Bits:
        name, size, _, detail, address = value
        if name == TIMED:
            if not self.graph.is_public(operands[0] + self._undecided):
                raise Stuck(f"the time of {detail}", address, Property.SECRETS, operands[0])
            return ()
        if name not in ("LOAD", "STORE", *DIVISIONS):
            why = f"an instruction that the prover does not know ({detail or name})"
            raise Stuck(why, address or block.address)
        if self._undecided:
            raise Stuck("whether an instruction runs", address, Property.SECRETS, self._undecided)
        if name in DIVISIONS:
            if [self._known(each, "a division", address) for each in operands][1] == 0:
                raise Stuck("a division by zero", address)
            return divided(name, *operands)
        at = self._known(operands[0], "an address", address) + self.isa.spaces[str(detail)]
        size = size or len(operands[1]) // 8
        if at % min(size, self.isa.word) and not self.lifter.decoder.takes_any_address(address):
            raise Stuck(f"an unaligned {name.lower()}", address, Property.MEMORY)
        if self._device and at in self._device.addresses:
            return self._device.access(at, size, sum(operands[1:], ()), address)
        if name == "LOAD":
            return self._loaded(at, size, address)
        for index, byte in enumerate(range(at, at + size)):
            if byte not in self._writable and byte not in self._stack:
                raise Stuck("a store outside its outputs and stack", address, Property.MEMORY)
            self._memory[byte] = operands[1][8 * index : 8 * index + 8]
            self.stored_by[byte] = address
        return ()

    def _loaded(self, at: int, size: int, address: int) -> Bits:
        return sum(
            [self._memory.get(i) or self._load(i, address) for i in range(at, at + size)], ()
        )

    def _load(self, byte: int, address: int) -> Bits:
        if byte in self._stack:
            return self._memory.setdefault(byte, self.graph.unknown(8))
        if byte not in self.lifter.decoder.rom:
            raise Stuck("a load outside its arguments, stack and flash", address, Property.MEMORY)
        return constant(self.lifter.decoder.rom[byte], 8)
