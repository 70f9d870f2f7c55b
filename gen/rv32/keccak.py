# SPDX-License-Identifier: Apache-2.0
"""Keccak-f[1600] on plain lanes: for RV32I, and with `bitmanip` for Zba and Zbb.

`_about` explains the method, and heads the assembly.
"""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from gen import keccak
from gen.core import complements
from gen.core.complements import COMPLEMENTED
from gen.core.emit import by_profile, guarded_file, word_table
from gen.core.lines import Comment, Lines, instruction
from gen.keccak import SOURCE, Lane
from gen.rv32 import text
from gen.rv32.block import Block, Value

LOW, HIGH = 0, 1
Word = tuple[Lane, int]
Column = tuple[int, int]
Pair = tuple[Value, Value]

WORDS: list[Word] = [(lane, half) for lane in keccak.LANES for half in (LOW, HIGH)]
COLUMNS: list[Column] = [(x, half) for x in range(5) for half in (LOW, HIGH)]


def _held(planes: Sequence[int]) -> list[Lane]:
    """The lanes that the last two planes hand to the first two of the next round."""
    return [at for at in keccak.LANES if at[1] in planes[-2:] and keccak.pi(at)[1] in planes[:2]]


def _stores_outside_rounds(planes: Sequence[int]) -> int:
    """Of lanes, on the way in and on the way out. The rounds store as many in any order."""
    held = set(_held(planes))
    return len(COMPLEMENTED - held) + len(COMPLEMENTED | held)


PLANES = (2, 4, 3, 1, 0)
"""Plane 0 is last, when iota has registers to spare. No order of the rest takes fewer stores."""
assert sorted(PLANES) == list(range(5))
assert _stores_outside_rounds(PLANES) == min(
    _stores_outside_rounds([*rest, 0]) for rest in itertools.permutations(range(1, 5))
)
HELD = [(lane, half) for lane in _held(PLANES) for half in (LOW, HIGH)]

_BUSY = 22
"""Registers for theta's ten words, a plane's ten, and two for the work."""

_AND_NOT = complements.Gate("andn", (False,) * 3)
_SIGNS = {"and": "& ", "or": "| ", "andn": "& ~"}

NEXT_CONSTANT, LAST_CONSTANT, STACK_BYTES = 200, 204, 208
"""On the stack, above the copy of the state."""


@dataclass(frozen=True)
class Carried:
    """What one round leaves in registers for the next."""

    parities: dict[Column, Value]
    words: dict[Word, Value]

    def values(self) -> list[Value]:
        return [*(self.parities[c] for c in COLUMNS), *(self.words[word] for word in HELD)]


def complemented(bitmanip: bool) -> set[Lane]:
    return set() if bitmanip else COMPLEMENTED


def offset(word: Word) -> int:
    (x, y), half = word
    return 8 * (x + 5 * y) + 4 * half


def _lane(array: str, lane: Lane) -> str:
    return f"{array}[{lane[0]},{lane[1]}]"


def _half(lane: str, half: int) -> str:
    return f"{lane}.{('lo', 'hi')[half]}"


def _word(array: str, word: Word) -> str:
    return _half(_lane(array, word[0]), word[1])


def _column(array: str, column: Column) -> str:
    return _half(f"{array}[{column[0]}]", column[1])


def rotate(block: Block, lane: Pair, bits: int, source: str, result: str, bitmanip: bool) -> Pair:
    """Left, by anything but a multiple of 32."""
    low, high = lane if bits < 32 else lane[::-1]

    def funnel(upper: Value, lower: Value, half: int) -> Value:
        if bitmanip and bits % 32 <= 3:
            join, parts = f"sh{bits % 32}add", (upper, block.op("srli", lower, -bits % 32))
        else:
            join = "or"
            parts = block.op("slli", upper, bits % 32), block.op("srli", lower, -bits % 32)
        formula = _half(f"rol({source}, {bits})", half)
        return block.op(join, *parts, name=_half(result, half), note=formula)

    return funnel(low, high, LOW), funnel(high, low, HIGH)


def theta(block: Block, parities: dict[Column, Value], bitmanip: bool) -> dict[Column, Value]:
    """In steps of two columns, so that each parity is soon done with."""
    effects = {}
    for x in (0, 2, 4, 1, 3):
        left, right = (x - 1) % 5, (x + 1) % 5
        pair = parities[right, LOW], parities[right, HIGH]
        for half, turned in enumerate(rotate(block, pair, 1, f"C[{right}]", "T", bitmanip)):
            name, formula = _column("D", (x, half)), f"{_column('C', (left, half))} ^ {turned.name}"
            effects[x, half] = block.op(
                "xor", turned, parities[left, half], name=name, note=formula
            )
    return effects


def add_to_parity(
    block: Block, parities: dict[Column, Value], array: str, column: Column, word: Value
) -> None:
    if so_far := parities.get(column):
        name = _column(array, column)
        word = block.op("xor", so_far, word, name=name, note=f"{so_far.name} ^ {word.name}")
    parities[column] = word


class Round:
    def __init__(
        self,
        block: Block,
        source: str,
        target: str,
        gathered: int,
        index: int,
        number: str,
        bitmanip: bool,
    ) -> None:
        """`gathered` is how many parities have a register throughout, and `index` is this
        round's place after NEXT_CONSTANT. The comments call it round `number`."""
        self.block, self.source, self.target, self.index = block, source, target, index
        self.number, self.bitmanip = number, bitmanip
        self.gathered = [(x, HIGH) for x in range(gathered)]
        self.out = Carried({}, {})
        self.constants: Value | None = None

    def step(self, heading: str) -> None:
        self.block.step(f"Round {self.number}{heading}.")

    def run(self, carried: Carried) -> Carried:
        self.step(f", from {self.source} to {self.target}: theta (Algorithm 1), step 2")
        effects = theta(self.block, carried.parities, self.bitmanip)
        for y in PLANES:
            sources = [SOURCE[x, y] for x in range(5)]
            held_first = sorted(sources, key=lambda lane: (lane, LOW) not in HELD)
            self.step(f", plane {y}: theta's step 3, rho and pi")
            moved = {lane: self.rho(lane, carried, effects) for lane in held_first}
            self.step(f", plane {y}: chi{'' if y else ' and iota'}")
            if y == 0:
                self.constants = self.block.load("lw", "sp", NEXT_CONSTANT, "this turn's constants")
            for half in (HIGH, LOW) if y in PLANES[-2:] else (LOW, HIGH):
                self.chi(y, half, [moved[lane][half] for lane in sources])
        self.step(": the rest of the next round's parities")
        self.finish_parities()
        return self.out

    def rho(self, lane: Lane, carried: Carried, effects: dict[Column, Value]) -> Pair:
        words = [
            carried.words.get(word)
            or self.block.load("lw", self.source, offset(word), _word("A", word))
            for word in ((lane, LOW), (lane, HIGH))
        ]
        bits, moved = keccak.RHO[lane], _lane("B", keccak.pi(lane))

        def after_theta(half: int) -> Value:
            effect, name = effects[lane[0], half], _half("T" if bits else moved, half)
            formula = f"{_word('A', (lane, half))} ^ {effect.name}"
            return self.block.op("xor", words[half], effect, name=name, note=formula)

        pair = after_theta(LOW), after_theta(HIGH)
        return rotate(self.block, pair, bits, "T", moved, self.bitmanip) if bits else pair

    def chi(self, y: int, half: int, row: list[Value]) -> None:
        negations: dict[Value, Value] = {}

        def operand(value: Value, negate: bool) -> Value:
            if negate and value not in negations:
                negations[value] = self.block.op("not", value, name=f"~{value.name}")
            return negations[value] if negate else value

        gates = [_AND_NOT] * 5 if self.bitmanip else complements.plane(y)[1]
        turn = {x: (((x, y), half) in HELD, not any(gates[x].negates)) for x in range(5)}
        for x in sorted(turn, key=lambda x: turn[x]):
            a, b, c = (operand(row[(x + step) % 5], gates[x].negates[step]) for step in range(3))
            word, logic = ((x, y), half), gates[x].logic
            b, c = (c, b) if logic == "andn" else (b, c)
            term = self.block.op(logic, b, c, name="t", note=f"{b.name} {_SIGNS[logic]}{c.name}")
            result = self.block.op("xor", term, a, name=_word("A'", word), note=f"{a.name} ^ t")
            self.put(word, self.iota(result, half) if (x, y) == (0, 0) else result)

    def iota(self, word: Value, half: int) -> Value:
        assert self.constants is not None
        name = _half(f"RC[{self.number}]", half)
        constant = self.block.load("lw", self.constants, 8 * self.index + 4 * half, name)
        return self.block.op("xor", word, constant, name=word.name, note=f"{word.name} ^ {name}")

    def put(self, word: Word, value: Value) -> None:
        (x, y), half = word
        if word in HELD:
            self.out.words[word] = value
        else:
            self.block.store("sw", value, self.target, offset(word), value.name)
        if (x, half) in self.gathered or y in PLANES[-2:]:
            add_to_parity(self.block, self.out.parities, "C'", (x, half), value)

    def finish_parities(self) -> None:
        for x, half in (column for column in COLUMNS if column not in self.gathered):
            stored = [((x, y), half) for y in PLANES[:3]]
            values = [self.block.load("lw", self.target, offset(w), _word("A'", w)) for w in stored]
            for value in values:
                add_to_parity(self.block, self.out.parities, "C'", (x, half), value)


def entry(registers: list[str], inverted: set[Lane]) -> Lines:
    block, out = Block(registers), Carried({}, {})
    does = "Complements the six lanes, and makes" if inverted else "Makes"
    block.step(f"{does} what a round would have left: theta's step 1.")
    for x, half in COLUMNS:
        column = [((x, y), half) for y in range(5)]
        values = [block.load("lw", "a0", offset(word), _word("A", word)) for word in column]
        for word, value in zip(column, values, strict=True):
            if word[0] in inverted:
                value = block.op("not", value, name=value.name, note=f"~{value.name}")
            if word in HELD:
                out.words[word] = value
            elif word[0] in inverted:
                block.store("sw", value, "a0", offset(word), value.name)
            add_to_parity(block, out.parities, "C", (x, half), value)
    return block.lines(dict(zip(out.values(), registers, strict=False)))


def inputs(block: Block, registers: list[str]) -> Carried:
    homes = iter(registers)
    parities = {column: block.input(next(homes), _column("C", column)) for column in COLUMNS}
    return Carried(parities, {word: block.input(next(homes), _word("A", word)) for word in HELD})


def _between_turns(registers: list[str]) -> Comment:
    lanes = [*(f"C[{x}]" for x in range(5)), *(_lane("A", lane) for lane in _held(PLANES))]
    homes = (
        f"{lane} in {registers[2 * n]} and {registers[2 * n + 1]}" for n, lane in enumerate(lanes)
    )
    return Comment(f"Before and after each turn, with the low word first: {'; '.join(homes)}.")


def rounds(registers: list[str], buffers: list[str], bitmanip: bool) -> Lines:
    """One round from each buffer to the next, and then the test for the last."""
    block, count = Block(registers), len(buffers) - 1
    carried = inputs(block, registers)
    for index, (source, target) in enumerate(itertools.pairwise(buffers)):
        number = f"{count}i + {index}" if count > 1 else "i"
        gathered = len(registers) - _BUSY
        carried = Round(block, source, target, gathered, index, number, bitmanip).run(carried)
    block.step("i += 1, until the constants are used up.")
    pointer = block.load("lw", "sp", NEXT_CONSTANT, "this turn's constants")
    last = block.load("lw", "sp", LAST_CONSTANT, "the end of the constants")
    pointer = block.op("addi", pointer, 8 * count)
    block.store("sw", pointer, "sp", NEXT_CONSTANT, "the next turn's")
    if buffers[0] != buffers[-1]:
        for n, (a, b) in enumerate((buffers, buffers[::-1], buffers)):
            block.emit(f"xor {a}, {a}, {b}", note="" if n else "the two pointers trade places")
    block.emit("beq {0}, {1}, 2f", pointer, last)
    body = block.lines(dict(zip(carried.values(), registers, strict=False)))
    return [_between_turns(registers), *text.aligned(1), *body, "j 1b", "2:"]


def exit_(registers: list[str], inverted: set[Lane]) -> Lines:
    block = Block(registers)
    block.step(
        f"Stores the lanes that are in registers{', and undoes the complements' * bool(inverted)}."
    )
    homes = zip(HELD, registers[len(COLUMNS) :], strict=False)
    held = {word: block.input(home, _word("A", word)) for word, home in homes}
    for lane in keccak.LANES:
        words = [(lane, LOW), (lane, HIGH)]
        if lane in inverted or words[0] in held:
            values = [
                held.get(w) or block.load("lw", "a0", offset(w), _word("A", w)) for w in words
            ]
            for word, value in zip(words, values, strict=True):
                if lane in inverted:
                    value = block.op("not", value, name=f"~{value.name}")
                block.store("sw", value, "a0", offset(word), value.name)
    return block.lines()


def permute(small: bool, bitmanip: bool) -> Lines:
    buffers = ["a0", "a1"] if small else ["a0", "sp", "a0"]
    registers = text.others(*buffers)
    start: Lines = [
        "lla t0, round_constants",
        instruction(f"sw t0, {NEXT_CONSTANT}(sp)", "the first turn's constants"),
        f"addi t0, t0, {8 * keccak.ROUNDS}",
        instruction(f"sw t0, {LAST_CONSTANT}(sp)", "the end of the constants"),
        *(["mv a1, sp"] if small else []),
    ]
    inverted, loop = complemented(bitmanip), rounds(registers, buffers, bitmanip)
    body = [*start, *entry(registers, inverted), *loop, *exit_(registers, inverted)]
    turn = (
        "Turn i of the loop is round i. It goes from a0 to a1, and then those trade places."
        if small
        else "Turn i of the loop is two rounds: from the state at a0 to the copy, and back."
    )
    about = (
        f"{turn} The copy of the state is at sp, and is left to the caller's stack wipe. Above it "
        "are the addresses of this turn's round constants and of their end."
    )
    return text.function("pqm_keccak_permute", about, "a0 = lanes", body, STACK_BYTES)


def _complements() -> str:
    def marks(is_complemented: Callable[[Lane], bool], y: int) -> str:
        return " ".join(".~"[is_complemented((x, y))] for x in range(5))

    both = COMPLEMENTED.__contains__, complements.is_complemented_before_chi
    grid = "\n".join(f"  y = {y}    {marks(both[0], y)}    {marks(both[1], y)}" for y in range(5))
    return f"""\
Complements. Six lanes are kept complemented while the rounds run (Bertoni et al., "Keccak \
implementation overview", section 2.2). The notes speak of what is held, so these lanes, marked ~, \
are the complements of the standard's. Those of B follow from those of A through theta and pi.

           A and A'     B
      x =  0 1 2 3 4    0 1 2 3 4
{grid}

Chi wants ~b & c, of B[x+1,y] and B[x+2,y]. Where just b is complemented, that is an AND of what \
is held. Where just c is, an OR gives its complement. So a plane needs only one NOT for each \
half."""


_BASE = """\
Keccak-f[1600] (FIPS 202 section 3) for RV32I, which has no rotation and no and-not.

Lane A[x,y] is two plain words at byte 8 (x + 5y), .lo and then .hi. Each word of a rotated lane \
takes two shifts and an OR. Interleaving would save only 18 instructions a round, less than \
converting a block costs; and the samplers can read plain lanes."""

_BITMANIP = """\
Keccak-f[1600] (FIPS 202 section 3) for Zba and Zbb, on a core that lacks Zbkb.

Lane A[x,y] is two plain words at byte 8 (x + 5y), .lo and then .hi. Chi uses `andn`. Each word of \
a rotated lane takes two shifts and an OR, or for a rotation by 1, 2 or 3 a shift and a `sh1add`, \
`sh2add` or `sh3add`: the two parts share no bit, so their sum is their OR. Zbb's rotations need \
interleaved lanes, and without Zbkb's `zip` the conversion costs Ibex all that they would save."""

NAMES = """\
Names. A is a round's input, C its columns' parities and D theta's effect, as in Algorithm 1. B is \
the state after theta, rho and pi (Algorithms 1 to 3), and A' after chi and iota (Algorithms 4 and \
6). A' and C' are the next round's A and C. T is a lane on its way, and t is a word."""


def _about(bitmanip: bool) -> str:
    method = f"{_BITMANIP}\n\n{NAMES}" if bitmanip else f"{_BASE}\n\n{NAMES}\n\n{_complements()}"
    return f"""\
{method}

Registers. A round goes from the state to a copy on the stack, or back, a plane at a time, in the \
order {", ".join(map(str, PLANES))}. Theta's ten words and a plane leave a few registers, in which \
high words' parities are gathered during chi. The first planes have no parities yet, and the last \
no more use for theta's words. So the last two planes add to every parity, and what they hand to \
the first two of the next round never goes to memory."""


def _file(guard: str, bitmanip: bool) -> str:
    words = [constant >> shift for constant in keccak.ROUND_CONSTANTS for shift in (0, 32)]
    about = "RC for rounds 0 to 23 (Algorithm 6): its low word, and then its high word."
    functions = by_profile(lambda small: permute(small, bitmanip))
    lines = [*word_table("round_constants", words, about=about), *functions]
    return guarded_file(_about(bitmanip), guard, lines)


def assembly() -> str:
    return _file("PQM_RV32_KECCAK_BASE", bitmanip=False)


def assembly_for_zbb() -> str:
    return _file("PQM_RV32_KECCAK_ZBB", bitmanip=True)
