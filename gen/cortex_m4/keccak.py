"""Keccak-f[1600] for the Cortex-M4, in place, with no rotation instruction at all.

Interleaving: a lane is two words, its even bits and its odd bits, so that rotating it is rotating
each word, and perhaps swapping them.

Frames: a word is never rotated. It carries a *frame*, the left rotation that it is owed, and the
next logic instruction settles the difference in its shifted operand (Adomnicai, ePrint 2023/773).
We choose frames that every round reproduces, and leave the state in them between calls too: the
sponge applies `pqm_keccak_frames` to the few lanes that it touches.

In place: a plane's outputs replace its inputs, which shuffles the state with a period of four
rounds (Bertoni et al., "Keccak implementation overview"). So the loop is four rounds long.

Parity: a round does the even words of all five planes and then the odd ones, and adds each output
to its column's parity while it is still in a register. That saves most of theta's loads.
"""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, replace

from gen import keccak
from gen.core.emit import word_table
from gen.cortex_m4 import text
from gen.cortex_m4.block import Block, Value

Half = int
Word = tuple[int, int, Half]
Column = tuple[int, Half]

WORDS: list[Word] = [(x, y, half) for x, y in keccak.LANES for half in (0, 1)]
COLUMNS: list[Column] = [(x, half) for half in (0, 1) for x in range(5)]
PERIOD = 4

# These three were found by annealing on the schedule's cycles. Any values give the same result.
ORDER = ((2, 3), (4, 2), (0, 2), (3, 1), (1, 0), (4, 2), (3, 2), (1, 2), (2, 1), (0, 0))
"""For each half, the planes in order, each with the lane at which chi starts."""
GATHERED = (0, 1, 3, 4)
"""The columns whose parity is gathered during chi. The rest are loaded again."""
FIRST_EFFECT = 1
"""Where theta starts on its tour of the columns."""

STATE = "r0"
_EFFECT, _PARITY, _CONSTANTS, _END, _FRAME_WORDS = 0, 10, 15, 16, 17


@dataclass(frozen=True)
class Framed:
    """The true word is `value` rotated left by `frame`."""

    value: Value
    frame: int

    def rotated(self, bits: int) -> "Framed":
        return Framed(self.value, (self.frame + bits) % 32)


def _rotation(half: Half, bits: int) -> tuple[Half, int]:
    """This half of a lane rotated by `bits` is: which half before, rotated by how much."""
    return half ^ bits % 2, (bits + 1 - half) // 2


def _origin(word: Word) -> tuple[Word, int]:
    """Rho and pi, backwards."""
    x, y, half = word
    lane = keccak.SOURCE[x, y]
    source, bits = _rotation(half, keccak.RHO[lane])
    return (*lane, source), bits


def _neighbours(x: int, half: Half) -> tuple[tuple[Column, int], ...]:
    """The two parities in theta's effect on a column, each with its rotation."""
    other, bits = _rotation(half, 1)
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

    def __init__(self, frames: Frames) -> None:
        self.block = Block()
        self.frames = frames
        self.slots = {word: index for index, word in enumerate(WORDS)}
        self.parities: dict[Column, Framed] = {}
        self.spilled: set[Column] = set()
        for number in range(PERIOD):
            self.theta()
            self.rho_pi_chi_iota(number, GATHERED if number < PERIOD - 1 else ())
        assert [self.slots[word] for word in WORDS] == list(range(50))

    def logic(self, mnemonic: str, a: Framed, b: Framed) -> Framed:
        """The result is in a's frame."""
        bits = (a.frame - b.frame) % 32
        operand = f"{{1}}, ror #{bits}" if bits else "{1}"
        return Framed(
            self.block.op(f"{mnemonic}.w {{d}}, {{0}}, {operand}", a.value, b.value), a.frame
        )

    def load(self, word: Word) -> Framed:
        return Framed(self.block.load(text.at(STATE, self.slots[word])), self.frames.of(word))

    def add_to_parity(self, word: Word, lane: Framed) -> None:
        x, y, half = word
        if (x, half) in self.parities:
            pair = (self.parities[x, half], lane)
            lane = self.logic("eor", *(reversed(pair) if y == self.frames.anchors[x] else pair))
        self.parities[x, half] = lane

    def parity(self, column: Column, bits: int) -> Framed:
        x, half = column
        if column in self.spilled:
            self.spilled.remove(column)
            value = self.block.load(text.at("sp", _PARITY + x))
            self.parities[column] = replace(self.parities[column], value=value)
        elif column not in self.parities:
            for y in range(5):
                self.add_to_parity((x, y, half), self.load((x, y, half)))
        return self.parities[column].rotated(bits)

    def theta(self) -> None:
        """Works out the effect on each column. Each step shares a parity with the one before."""
        for step in range(FIRST_EFFECT, FIRST_EFFECT + 10):
            x, half = 2 * step % 5, step % 2
            pair = [self.parity(*each) for each in _neighbours(x, half)]
            effect = self.logic("eor", *(reversed(pair) if self.frames.sides[x] else pair))
            assert effect.frame == self.frames.effect[x, half]
            self.block.store(effect.value, text.at("sp", _EFFECT + 2 * x + half), temporary=True)
        self.parities = {}

    def moved(self, word: Word) -> Framed:
        """A word as chi needs it: after theta, rho and pi."""
        source, bits = _ORIGINS[word]
        x, _, half = source
        effect = self.block.load(text.at("sp", _EFFECT + 2 * x + half))
        lane = self.logic("eor", Framed(effect, self.frames.effect[x, half]), self.load(source))
        return lane.rotated(bits)

    def rho_pi_chi_iota(self, number: int, gathered: Sequence[int]) -> None:
        slots: dict[Word, int] = {}
        for index, (y, start) in enumerate(ORDER):
            slots |= self.plane(number, y, index // 5, start, gathered)
            if index == 4:  # The even parities make way for the odd ones.
                for x in gathered:
                    parity = self.parities[x, 0].value
                    self.block.store(parity, text.at("sp", _PARITY + x), temporary=True)
                    self.spilled.add((x, 0))
        self.slots = slots

    def plane(
        self, number: int, y: int, half: Half, start: int, gathered: Sequence[int]
    ) -> dict[Word, int]:
        """Chi on one half of a plane. Output x replaces the input that came from column x."""
        sources = {x: _ORIGINS[x, y, half][0] for x in range(5)}
        slots = {column: self.slots[column, row, h] for column, row, h in sources.values()}
        inputs: dict[int, Framed] = {}
        outputs: dict[int, Framed] = {}
        for x in ((start + step) % 5 for step in (0, 1, 4, 2, 3)):
            three = [(x + step) % 5 for step in range(3)]
            for each in three:
                if each not in inputs:
                    inputs[each] = self.moved((each, y, half))
                    self.store_ready(outputs, [sources[i][0] for i in inputs], slots)
            a, b, c = (inputs[each] for each in three)
            outputs[x] = self.logic("eor", a, self.logic("bic", c, b))
            if (x, y) == (0, 0):
                outputs[x] = self.iota(outputs[x], 2 * number + half)
            if x in gathered:
                self.add_to_parity((x, y, half), outputs[x])
            self.store_ready(outputs, [sources[i][0] for i in inputs], slots)
        return {(x, y, half): slot for x, slot in slots.items()}

    def store_ready(
        self, outputs: dict[int, Framed], read: list[int], slots: dict[int, int]
    ) -> None:
        for x in read:
            if x in outputs:
                self.block.store(outputs.pop(x).value, text.at(STATE, slots[x]))

    def iota(self, lane: Framed, index: int) -> Framed:
        constants = self.block.load(text.at("sp", _CONSTANTS))
        return self.logic("eor", lane, Framed(self.block.load(text.at("{0}", index), constants), 0))


def assembly() -> str:
    frames = steady_frames()
    constants = [keccak.dealt(each, h, 2) for each in keccak.ROUND_CONSTANTS for h in (0, 1)]
    next_constants, end = text.at("sp", _CONSTANTS), text.at("sp", _END)
    rounds = [
        f"str.w r1, [{next_constants}]",
        *Rounds(frames).block.schedule(text.others(STATE)),
        f"ldr r1, [{next_constants}]",
        f"ldr r2, [{end}]",
        f"adds r1, #{8 * PERIOD}",
        "cmp r1, r2",
    ]
    body = [
        *text.address("r1", "round_constants"),
        f"add.w r2, r1, #{4 * len(constants)}",
        f"str r2, [{end}]",
        *text.loop(rounds, "ne"),
    ]
    # For each lane, four right rotations: even and odd into their frames, and then out of them.
    rotations = [
        int.from_bytes(
            bytes(s * frames.of((x, y, h)) % 32 for s in (1, -1) for h in (0, 1)), "little"
        )
        for x, y in keccak.LANES
    ]
    return text.file(
        [
            *text.function("pqm_keccak_permute", body, _FRAME_WORDS),
            *word_table("round_constants", constants),
            *word_table("pqm_keccak_frames", rotations, shared=True),
        ]
    )
