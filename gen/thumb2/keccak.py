# SPDX-License-Identifier: Apache-2.0
"""Keccak-f[1600] in Thumb-2, in place, with no rotation instruction at all.

`_about` explains the method, and heads the assembly.
"""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, replace

from gen import keccak
from gen.core.emit import guarded_file, word_table
from gen.core.lines import Comment, Lines, instruction, instructions
from gen.thumb2 import text
from gen.thumb2.block import Block, Value

Half = int
Word = tuple[int, int, Half]
Column = tuple[int, Half]

WORDS: list[Word] = [(x, y, half) for x, y in keccak.LANES for half in (0, 1)]
COLUMNS: list[Column] = [(x, half) for half in (0, 1) for x in range(5)]
PERIOD = 4


@dataclass(frozen=True)
class Schedule:
    """The choices that change the cycles and not the result. `Rounds` checks any that it is given:
    each load finds the word that it wants, in the frame that it expects."""

    order: tuple[tuple[int, int], ...]
    """For each half, the planes in order, each with the lane at which chi starts."""
    gathered: tuple[int, ...]
    """The columns whose parity is gathered during chi. The rest are loaded again."""
    first_effect: int
    """Where theta starts on its tour of the columns."""


SCHEDULE = Schedule(
    order=((2, 3), (4, 2), (0, 2), (3, 1), (1, 0), (4, 2), (3, 2), (1, 2), (2, 1), (0, 0)),
    gathered=(0, 1, 3, 4),
    first_effect=1,
)
SCHEDULE_WITHOUT_DSP = Schedule(
    order=((1, 4), (2, 3), (0, 2), (3, 1), (4, 4), (3, 0), (0, 4), (4, 4), (1, 1), (2, 0)),
    gathered=(0, 1, 2, 3, 4),
    first_effect=2,
)
"""Annealing chose each, for few cycles on the M4 and on the M3 once block.py has scheduled it.
Better ones may exist."""

STATE = "r0"
_EFFECT, _PARITY, _CONSTANTS, _END, _FRAME_WORDS = 0, 10, 15, 16, 17


@dataclass(frozen=True)
class Framed:
    """The true word is `value` rotated left by `frame`."""

    value: Value
    frame: int
    name: str

    def rotated(self, bits: int) -> "Framed":
        return Framed(self.value, (self.frame + bits) % 32, _rol(self.name, bits))


def _rol(name: str, bits: int) -> str:
    return f"rol({name}, {bits})" if bits else name


def _name(array: str, place: Word | Column) -> str:
    *index, half = place
    return f"{array}[{','.join(map(str, index))}].{'eo'[half]}"


def _origin(word: Word) -> tuple[Word, int]:
    """Rho and pi, backwards."""
    x, y, half = word
    lane = keccak.SOURCE[x, y]
    source, bits = keccak.rotated_half(half, keccak.RHO[lane])
    return (*lane, source), bits


def _neighbours(x: int, half: Half) -> tuple[tuple[Column, int], ...]:
    """The two parities in theta's effect on a column, each with its rotation."""
    other, bits = keccak.rotated_half(half, 1)
    return (((x - 1) % 5, half), 0), (((x + 1) % 5, other), bits)


_ORIGINS = {word: _origin(word) for word in WORDS}


@dataclass(frozen=True)
class Frames:
    anchors: Sequence[int]
    """For each column, the plane whose frame its parity takes."""
    sides: Sequence[int]
    """For each column, whether theta's effect takes the left parity's frame (0) or the right's."""
    effect: dict[Column, int]

    def of(self, word: Word) -> int:
        """A word takes its frame from theta's effect, and rho adds to it."""
        (x, _, half), bits = _ORIGINS[word]
        return (self.effect[x, half] + bits) % 32

    def parity(self, x: int, half: Half) -> int:
        return self.of((x, self.anchors[x], half))

    def next_round(self) -> "Frames":
        effect = {}
        for x, half in COLUMNS:
            column, bits = _neighbours(x, half)[self.sides[x]]
            effect[x, half] = (self.parity(*column) + bits) % 32
        return replace(self, effect=effect)


def steady_frames() -> Frames:
    choices = (itertools.product(range(count), repeat=5) for count in (5, 2))
    for anchors, sides in itertools.product(*choices):
        frames = Frames(anchors, sides, dict.fromkeys(COLUMNS, 0))
        for _ in range(4):  # Column 0 is held at frame 0, and the others follow from it.
            frames = frames.next_round()
            frames.effect.update({(0, 0): 0, (0, 1): 0})
        if frames == frames.next_round():
            return frames
    raise AssertionError("no choice of anchors repeats")


class Rounds:
    """Four rounds as one block."""

    def __init__(self, frames: Frames, schedule: Schedule, *, free_stores: bool = True) -> None:
        self.block = Block(free_stores=free_stores)
        self.frames = frames
        self.schedule = schedule
        self.slots = {word: index for index, word in enumerate(WORDS)}
        self.holds = [(0, word) for word in WORDS]
        """For each slot, the round for which it holds which word."""
        self.parities: dict[Column, Framed] = {}
        self.spilled: set[Column] = set()
        for self.number in range(PERIOD):
            self.theta()
            self.rho_pi_chi_iota(schedule.gathered if self.number < PERIOD - 1 else ())
        assert self.holds == [(PERIOD, word) for word in WORDS], "the words do not come home"

    def logic(self, mnemonic: str, a: Framed, b: Framed, name: str, formula: str) -> Framed:
        """The result is in a's frame."""
        bits = (a.frame - b.frame) % 32
        form = f"{mnemonic}.w {{d}}, {{0}}, {{1}}" + (f", ror #{bits}" if bits else "")
        value = self.block.op(form, a.value, b.value, note=f"{name} {formula}")
        return Framed(value, a.frame, name)

    def load(self, word: Word) -> Framed:
        slot, name = self.slots[word], _name("A", word)
        assert self.holds[slot] == (self.number, word), f"{name} was overwritten"
        return Framed(self.block.load(text.at(STATE, slot), name), self.frames.of(word), name)

    def add_to_parity(self, word: Word, lane: Framed, array: str = "C") -> None:
        x, y, half = word
        if so_far := self.parities.get((x, half)):
            name = _name(array, (x, half))
            formula = f"^= {lane.name}" if so_far.name == name else f"= {so_far.name} ^ {lane.name}"
            a, b = (lane, so_far) if y == self.frames.anchors[x] else (so_far, lane)
            lane = self.logic("eor", a, b, name, formula)
        self.parities[x, half] = lane

    def parity(self, column: Column, bits: int) -> Framed:
        (x, half), name = column, _name("C", column)
        if column in self.spilled:
            self.spilled.remove(column)
            value = self.block.load(text.at("sp", _PARITY + x), name)
            self.parities[column] = replace(self.parities[column], value=value)
        elif column not in self.parities:
            for y in range(5):
                self.add_to_parity((x, y, half), self.load((x, y, half)))
        return replace(self.parities[column], name=name).rotated(bits)

    def theta(self) -> None:
        """Works out the effect on each column. Each step shares a parity with the one before."""
        self.block.step(
            f"Round 4i + {self.number}: theta (Algorithm 1), step 1 for the parities that are "
            "not yet known, and step 2."
        )
        for step in range(self.schedule.first_effect, self.schedule.first_effect + 10):
            x, half = 2 * step % 5, step % 2
            left, right = (self.parity(*each) for each in _neighbours(x, half))
            a, b = (right, left) if self.frames.sides[x] else (left, right)
            effect = self.logic("eor", a, b, _name("D", (x, half)), f"= {left.name} ^ {right.name}")
            assert effect.frame == self.frames.effect[x, half]
            place = text.at("sp", _EFFECT + 2 * x + half)
            self.block.store(effect.value, place, effect.name, temporary=True)
        self.parities = {}

    def moved(self, word: Word) -> Framed:
        """A word as chi needs it: after theta, rho and pi."""
        source, bits = _ORIGINS[word]
        x, _, half = source
        name, place = _name("D", (x, half)), text.at("sp", _EFFECT + 2 * x + half)
        effect = Framed(self.block.load(place, name), self.frames.effect[x, half], name)
        formula = _rol(f"{_name('A', source)} ^ {name}", bits)
        lane = self.logic("eor", effect, self.load(source), _name("B", word), f"= {formula}")
        return replace(lane.rotated(bits), name=lane.name)

    def rho_pi_chi_iota(self, gathered: Sequence[int]) -> None:
        slots: dict[Word, int] = {}
        for index, (y, start) in enumerate(self.schedule.order):
            slots |= self.plane(y, index // 5, start, gathered)
            if index == 4:  # The even parities make way for the odd ones.
                for x in gathered:
                    parity, place = self.parities[x, 0], text.at("sp", _PARITY + x)
                    self.block.store(parity.value, place, parity.name, temporary=True)
                    self.spilled.add((x, 0))
        assert len(slots) == len(WORDS), "a plane is left out"
        self.slots = slots

    def plane(self, y: int, half: Half, start: int, gathered: Sequence[int]) -> dict[Word, int]:
        """Chi on one half of a plane. Output x replaces the input that came from column x."""
        steps = "rho, pi and chi" if y else "rho, pi, chi and iota"
        self.block.step(
            f"Round 4i + {self.number}, plane {y}, {('even', 'odd')[half]} words: "
            f"theta's step 3, {steps}."
        )
        sources = {x: _ORIGINS[x, y, half][0] for x in range(5)}
        slots = {(word[0], y, half): self.slots[word] for word in sources.values()}
        inputs: dict[int, Framed] = {}
        outputs: dict[Word, Framed] = {}

        def store_ready() -> None:
            """Those outputs whose slots have been read."""
            for word in ((sources[i][0], y, half) for i in inputs):
                if output := outputs.pop(word, None):
                    assert output.frame == self.frames.of(word)
                    self.block.store(output.value, text.at(STATE, slots[word]), output.name)
                    self.holds[slots[word]] = self.number + 1, word

        for x in ((start + step) % 5 for step in (0, 1, 4, 2, 3)):
            word, three = (x, y, half), [(x + step) % 5 for step in range(3)]
            for each in three:
                if each not in inputs:
                    inputs[each] = self.moved((each, y, half))
                    store_ready()
            a, b, c = (inputs[each] for each in three)
            term = self.logic("bic", c, b, "t", f"= ~{b.name} & {c.name}")
            outputs[word] = self.logic("eor", a, term, _name("A'", word), f"= {a.name} ^ t")
            if (x, y) == (0, 0):
                outputs[word] = self.iota(outputs[word], half)
            if x in gathered:
                self.add_to_parity(word, outputs[word], "C'")
            store_ready()
        return slots

    def iota(self, lane: Framed, half: Half) -> Framed:
        constants = self.block.load(text.at("sp", _CONSTANTS), "the address of RC[4i]")
        name = f"RC[4i + {self.number}].{'eo'[half]}"
        constant = self.block.load(text.at("{0}", 2 * self.number + half), name, constants)
        return self.logic("eor", lane, Framed(constant, 0, name), lane.name, f"^= {name}")


def _gathered(schedule: Schedule) -> str:
    return ", ".join(map(str, schedule.gathered))


def _about(frames: Frames) -> str:
    def row(y: int) -> str:
        return "".join(f"{frames.of((x, y, 0)):6},{frames.of((x, y, 1)):2}" for x in range(5))

    grid = "\n".join(f"  y = {y}{row(y)}" for y in range(5))
    effects = "".join(f"{frames.effect[x, 0]:6},{frames.effect[x, 1]:2}" for x in range(5))
    return f"""\
Keccak-f[1600] (FIPS 202 section 3), in place, with no rotation instruction at all.

Interleaving. Lane A[x,y] is two words, at byte 8 (x + 5y): A[x,y].e has its even bits, and then \
A[x,y].o has its odd bits. To rotate a lane left by 2r is to rotate each word by r. For 2r + 1, \
the new even word is rol(odd, r + 1), and the new odd word is rol(even, r).

Frames. A word is never rotated. It has a frame, the left rotation that it is owed: its true value \
is rol(what is held, frame). A logic instruction's result takes its first operand's frame, and the \
second operand's `ror` is the first's frame less its own (Adomnicai, ePrint 2023/773). So rho only \
adds to a frame. The notes speak of true values, and leave the `ror` out. Every round leaves the \
same frames, and the state stays in them between calls too. They are, for the even and odd words:

       {"".join(f"    x = {x}" for x in range(5))}
{grid}
  D[x] {effects}

In place. A plane's outputs replace its inputs: output x goes where the input from column x was. \
That shuffles the state with a period of four rounds (Bertoni et al., "Keccak implementation \
overview"), so the loop is four rounds long. Each load and store has the name of its word.

Names. A is a round's input, C its columns' parities and D theta's effect, as in Algorithm 1. B is \
the state after theta, rho and pi (Algorithms 1 to 3), and A' after chi and iota (Algorithms 4 and \
6). A' and C' are the next round's A and C.

Parities. A round does the even words of all five planes and then the odd ones. In columns \
{_gathered(SCHEDULE)}, or without the DSP instructions {_gathered(SCHEDULE_WITHOUT_DSP)}, it adds \
each output to C' while that is still in a register, which saves most of theta's loads. The loop's \
last round does not, so its first loads them all.

Two orders. The formulas are the same for every core, and their order is not. With the DSP \
instructions, loads and stores are placed for the M4, where a store is free after a load. Without \
them, they are placed for the M3, in the fewest runs of loads."""


def _permute(frames: Frames, dsp: bool) -> Lines:
    next_constants, end = text.at("sp", _CONSTANTS), text.at("sp", _END)
    schedule = SCHEDULE if dsp else SCHEDULE_WITHOUT_DSP
    block = Rounds(frames, schedule, free_stores=dsp).block.schedule(text.others(STATE))
    rounds: Lines = [
        instruction(f"str.w r1, [{next_constants}]", "the address of RC[4i]"),
        *block,
        Comment("Every word is back in its own place. i += 1, until the constants are used up."),
        f"ldr r1, [{next_constants}]",
        f"ldr r2, [{end}]",
        f"adds r1, #{8 * PERIOD}",
        "cmp r1, r2",
    ]
    body: Lines = [
        *text.address("r1", "round_constants"),
        instruction(f"add.w r2, r1, #{8 * keccak.ROUNDS}", "the end of the constants"),
        f"str r2, [{end}]",
        *text.loop(rounds, "ne"),
    ]
    about = f"""\
Turn i of the loop is rounds 4i to 4i + 3, in {len(list(instructions(block)))} instructions. \
{STATE} stays at the state, and every other register holds whichever word its note names. On the \
stack:
  sp + {4 * _EFFECT:<2}  D[0].e, D[0].o, D[1].e and so on, where they do not stay in registers
  sp + {4 * _PARITY}  C'[x].e for each x, while the odd words are done
  sp + {4 * _CONSTANTS}  the address of RC[4i], and then that of the table's end"""
    return text.function("pqm_keccak_permute", about, f"{STATE} = lanes", body, _FRAME_WORDS)


def _tables(frames: Frames) -> Lines:
    rotations = [
        int.from_bytes(
            bytes(s * frames.of((x, y, h)) % 32 for s in (1, -1) for h in (0, 1)), "little"
        )
        for x, y in keccak.LANES
    ]
    of_constants = (
        "RC for rounds 0 to 23 (Algorithm 6): its even bits, and then its odd bits, in frame 0."
    )
    of_rotations = (
        "Word x + 5y is four right rotations for lane A[x,y], a byte each. From the bottom: those "
        "that take the even and the odd word into their frames (the frames themselves), and those "
        "that take them out again (-frame mod 32)."
    )
    return [
        *word_table("round_constants", keccak.INTERLEAVED_CONSTANTS, about=of_constants),
        *word_table("pqm_keccak_frames", rotations, shared=True, about=of_rotations),
    ]


def assembly() -> str:
    frames = steady_frames()
    return guarded_file(
        _about(frames),
        "PQM_PERMUTE_BY_THUMB2",
        text.by_dsp(lambda dsp: _permute(frames, dsp)) + _tables(frames),
    )
