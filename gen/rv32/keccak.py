"""Keccak-f[1600] for RV32I, which has no rotation and no and-not.

Lanes are plain pairs of words. With no rotation instruction, interleaving would save only 18
instructions a round, less than converting a block costs; and the samplers can read plain lanes.

Six lanes are complemented inside the permutation, as gen/core/complements.py explains.

Registers: a round goes from the state to a copy on the stack, or back, a plane at a time. Theta's
ten words and a plane leave five registers, in which the high words' parities are gathered during
chi. The first planes have no parities yet and the last no more use for theta's words; so what the
last two planes hand to the first two of the next round never goes to memory.
"""

import itertools
from dataclasses import dataclass

from gen import keccak
from gen.core import complements
from gen.core.complements import COMPLEMENTED
from gen.core.emit import by_profile, guarded_file, word_table
from gen.core.lines import Lines
from gen.keccak import SOURCE, Lane
from gen.rv32 import text
from gen.rv32.block import Block, Value

LOW, HIGH = 0, 1
Word = tuple[Lane, int]
Column = tuple[int, int]
Pair = tuple[Value, Value]

WORDS: list[Word] = [(lane, half) for lane in keccak.LANES for half in (LOW, HIGH)]
COLUMNS: list[Column] = [(x, half) for x in range(5) for half in (LOW, HIGH)]

PLANES = (2, 4, 3, 1, 0)
"""Plane 0 is last, when iota has registers to spare. This order of the rest takes fewest stores."""
HELD = [
    (lane, half)
    for lane, half in WORDS
    if lane[1] in PLANES[-2:] and keccak.pi(lane)[1] in PLANES[:2]
]

NEXT_CONSTANT, LAST_CONSTANT, STACK_BYTES = 200, 204, 208
"""On the stack, above the copy of the state."""


@dataclass(frozen=True)
class Carried:
    """What one round leaves in registers for the next."""

    parities: dict[Column, Value]
    words: dict[Word, Value]

    def values(self) -> list[Value]:
        return [*(self.parities[c] for c in COLUMNS), *(self.words[word] for word in HELD)]


def offset(word: Word) -> int:
    (x, y), half = word
    return 8 * (x + 5 * y) + 4 * half


def rotate(block: Block, lane: Pair, bits: int) -> Pair:
    low, high = lane if bits < 32 else lane[::-1]
    bits %= 32
    if bits == 0:
        return low, high

    def funnel(upper: Value, lower: Value) -> Value:
        return block.op("or", block.op("slli", upper, bits), block.op("srli", lower, 32 - bits))

    return funnel(low, high), funnel(high, low)


def theta(block: Block, parities: dict[Column, Value]) -> dict[Column, Value]:
    """In steps of two columns, so that each parity is soon done with."""
    effects = {}
    for x in (0, 2, 4, 1, 3):
        right = (parities[(x + 1) % 5, LOW], parities[(x + 1) % 5, HIGH])
        for half, turned in enumerate(rotate(block, right, 1)):
            effects[x, half] = block.op("xor", turned, parities[(x - 1) % 5, half])
    return effects


class Round:
    def __init__(self, block: Block, source: str, target: str, gathered: int, index: int) -> None:
        """`gathered` is how many parities have a register throughout, and `index` is this
        round's place after NEXT_CONSTANT."""
        self.block, self.source, self.target, self.index = block, source, target, index
        self.gathered = [(x, HIGH) for x in range(gathered)]
        self.out = Carried({}, {})
        self.constants: Value | None = None

    def run(self, carried: Carried) -> Carried:
        effects = theta(self.block, carried.parities)
        for y in PLANES:
            sources = [SOURCE[x, y] for x in range(5)]
            held_first = sorted(sources, key=lambda lane: (lane, LOW) not in HELD)
            moved = {lane: self.rho(lane, carried, effects) for lane in held_first}
            if y == 0:
                self.constants = self.block.load("lw", "sp", NEXT_CONSTANT)
            for half in (HIGH, LOW) if y in PLANES[-2:] else (LOW, HIGH):
                self.chi(y, half, [moved[lane][half] for lane in sources])
        self.finish_parities()
        return self.out

    def rho(self, lane: Lane, carried: Carried, effects: dict[Column, Value]) -> Pair:
        words = [
            carried.words.get(word) or self.block.load("lw", self.source, offset(word))
            for word in ((lane, LOW), (lane, HIGH))
        ]
        low, high = (self.block.op("xor", w, effects[lane[0], h]) for h, w in enumerate(words))
        return rotate(self.block, (low, high), keccak.RHO[lane])

    def chi(self, y: int, half: int, row: list[Value]) -> None:
        negations: dict[Value, Value] = {}

        def operand(value: Value, negate: bool) -> Value:
            if negate and value not in negations:
                negations[value] = self.block.op("not", value)
            return negations[value] if negate else value

        _, gates = complements.plane(y)
        turn = {x: (((x, y), half) in HELD, not any(gates[x].negates)) for x in range(5)}
        for x in sorted(turn, key=lambda x: turn[x]):
            a, b, c = (operand(row[(x + step) % 5], gates[x].negates[step]) for step in range(3))
            result = self.block.op("xor", self.block.op(gates[x].logic, b, c), a)
            self.put(((x, y), half), self.iota(result, half) if (x, y) == (0, 0) else result)

    def iota(self, word: Value, half: int) -> Value:
        assert self.constants is not None
        constant = self.block.load("lw", self.constants, 8 * self.index + 4 * half)
        return self.block.op("xor", word, constant)

    def put(self, word: Word, value: Value) -> None:
        (x, y), half = word
        if word in HELD:
            self.out.words[word] = value
        else:
            self.block.store("sw", value, self.target, offset(word))
        if (x, half) in self.gathered or y in PLANES[-2:]:
            self.add_to_parity((x, half), value)

    def add_to_parity(self, column: Column, value: Value) -> None:
        so_far = self.out.parities.get(column)
        self.out.parities[column] = self.block.op("xor", so_far, value) if so_far else value

    def finish_parities(self) -> None:
        for x, half in (column for column in COLUMNS if column not in self.gathered):
            words = [self.block.load("lw", self.target, offset(((x, y), half))) for y in PLANES[:3]]
            for word in words:
                self.add_to_parity((x, half), word)


def entry(registers: list[str]) -> Lines:
    """Complements the lanes, and makes what a round would have left."""
    block, out = Block(registers), Carried({}, {})
    for x, half in COLUMNS:
        column = [((x, y), half) for y in range(5)]
        values = [block.load("lw", "a0", offset(word)) for word in column]
        for word, loaded in zip(column, values, strict=True):
            value = block.op("not", loaded) if word[0] in COMPLEMENTED else loaded
            if word in HELD:
                out.words[word] = value
            elif word[0] in COMPLEMENTED:
                block.store("sw", value, "a0", offset(word))
            so_far = out.parities.get((x, half))
            out.parities[x, half] = block.op("xor", so_far, value) if so_far else value
    return block.lines(dict(zip(out.values(), registers, strict=False)))


def inputs(block: Block, registers: list[str]) -> Carried:
    names = iter(registers)
    parities = {column: block.input(next(names)) for column in COLUMNS}
    return Carried(parities, {word: block.input(next(names)) for word in HELD})


def rounds(registers: list[str], buffers: list[str]) -> Lines:
    """One round from each buffer to the next, and then the test for the last."""
    block = Block(registers)
    carried = inputs(block, registers)
    for index, (source, target) in enumerate(itertools.pairwise(buffers)):
        carried = Round(block, source, target, len(registers) - 22, index).run(carried)
    pointer, last = (block.load("lw", "sp", place) for place in (NEXT_CONSTANT, LAST_CONSTANT))
    pointer = block.op("addi", pointer, 8 * (len(buffers) - 1))
    block.store("sw", pointer, "sp", NEXT_CONSTANT)
    if buffers[0] != buffers[-1]:
        for a, b in (buffers, buffers[::-1], buffers):
            block.emit(f"xor {a}, {a}, {b}")
    block.emit("beq {0}, {1}, 2f", pointer, last)
    body = block.lines(dict(zip(carried.values(), registers, strict=False)))
    return [*text.aligned(1), *body, "j 1b", "2:"]


def exit_(registers: list[str]) -> Lines:
    block = Block(registers)
    held = dict(zip(HELD, map(block.input, registers[len(COLUMNS) :]), strict=False))
    for lane in keccak.LANES:
        words = [(lane, LOW), (lane, HIGH)]
        if lane in COMPLEMENTED or words[0] in held:
            values = [held.get(word) or block.load("lw", "a0", offset(word)) for word in words]
            for word, value in zip(words, values, strict=True):
                plain = block.op("not", value) if lane in COMPLEMENTED else value
                block.store("sw", plain, "a0", offset(word))
    return block.lines()


def permute(small: bool) -> Lines:
    """`small` has one round, and two pointers that trade places. The copy on the stack is left to
    the caller's stack wipe."""
    buffers = ["a0", "a1"] if small else ["a0", "sp", "a0"]
    registers = text.others(*buffers)
    start = [
        "lla t0, round_constants",
        f"sw t0, {NEXT_CONSTANT}(sp)",
        f"addi t0, t0, {8 * keccak.ROUNDS}",
        f"sw t0, {LAST_CONSTANT}(sp)",
        *(["mv a1, sp"] if small else []),
    ]
    body = [*start, *entry(registers), *rounds(registers, buffers), *exit_(registers)]
    return text.function("pqm_keccak_permute", body, STACK_BYTES)


def assembly() -> str:
    words = [constant >> shift for constant in keccak.ROUND_CONSTANTS for shift in (0, 32)]
    lines = [*word_table("round_constants", words), *by_profile(permute)]
    return guarded_file("PQM_RV32_PERMUTE", lines)
