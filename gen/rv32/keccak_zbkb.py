# SPDX-License-Identifier: Apache-2.0
"""Keccak-f[1600] on interleaved lanes, for a core with Zbkb.

ABOUT explains the method, and heads the assembly.
"""

import itertools

from gen import keccak
from gen.core.emit import by_profile, guarded_file, word_table
from gen.core.lines import Comment, Lines, instruction
from gen.keccak import SOURCE, Lane
from gen.rv32 import text
from gen.rv32.block import Block, Value
from gen.rv32.keccak import COLUMNS, NAMES, STACK_BYTES, WORDS, Column, Pair, Word, offset

EVEN, ODD = 0, 1
CONSTANTS, LAST_CONSTANT = "a1", 200
"""The register of the next round constant's address, and where on the stack their end is."""

ROWS = ((2, 0), (3, 0), (0, 0), (1, 1), (4, 1), (3, 1), (2, 1), (1, 0), (4, 0), (0, 1))
"""Each a plane and a half. Of the orders that a search tried, none leaves more words in registers.
Any order is right, if it fits."""

ABOUT = f"""\
Keccak-f[1600] (FIPS 202 section 3) for Zbkb, which has `rori`, `andn`, `pack`, `zip` and `unzip`.

The caller's lanes are plain: A[x,y] is .lo and then .hi, at byte 8 (x + 5y). While the rounds run \
they are interleaved (Bertoni et al., "Keccak implementation overview", section 2.1): .e has the \
lane's even bits, and .o its odd ones. Converting takes six instructions a lane, each way. Then

  rol(lane, 2n)      is  .e = rol(.e, n),      .o = rol(.o, n)
  rol(lane, 2n + 1)  is  .e = rol(.o, n + 1),  .o = rol(.e, n)

and `rori` by 32 - n is a left rotation by n.

{NAMES}

Registers. A round goes from the state to a copy on the stack, or back, a row at a time. A row is \
the even or the odd words of a plane, so it takes only five registers, and all ten parities are \
gathered during chi. The first rows have few parities yet, and the last little more use for \
theta's words. The registers that this frees carry words from one round to the next, and those \
words never go to memory."""


def _word(array: str, word: Word) -> str:
    (x, y), half = word
    return f"{array}[{x},{y}].{'eo'[half]}"


def _column(array: str, column: Column) -> str:
    return f"{array}[{column[0]}].{'eo'[column[1]]}"


def _source(x: int, y: int, half: int) -> tuple[Word, int]:
    """The word of A that rho and pi move here, and its turn."""
    origin, turn = keccak.rotated_half(half, keccak.RHO[SOURCE[x, y]])
    return (SOURCE[x, y], origin), turn


def _rotated(block: Block, word: Value, turn: int, name: str) -> Value:
    return block.op("rori", word, 32 - turn, name=name, note=f"rol({word.name}, {turn})")


def _xor(block: Block, a: Value, b: Value, name: str) -> Value:
    return block.op("xor", a, b, name=name, note=f"{a.name} ^ {b.name}")


class State:
    """A buffer, with the parities of what has been put in it and the words that bypass it."""

    def __init__(self, block: Block, base: str, held: list[Word]) -> None:
        self.block, self.base, self.held = block, base, held
        self.parities: dict[Column, Value] = {}
        self.words: dict[Word, Value] = {}

    def get(self, word: Word) -> Value:
        name = _word("A", word)
        if word not in self.held:
            return self.block.load("lw", self.base, offset(word), name)
        self.words[word].name = name
        return self.words[word]

    def put(self, word: Word, value: Value, array: str, stored: bool = False) -> None:
        (x, _), half = word
        if word in self.held:
            self.words[word] = value
        elif not stored:
            self.block.store("sw", value, self.base, offset(word), value.name)
        if so_far := self.parities.get((x, half)):
            value = _xor(self.block, so_far, value, _column(array, (x, half)))
        self.parities[x, half] = value

    def arriving(self, registers: list[str]) -> "State":
        """As the block before this one left it."""
        names = [*(_column("C", c) for c in COLUMNS), *(_word("A", w) for w in self.held)]
        values = iter(map(self.block.input, registers, names))
        self.parities = dict(zip(COLUMNS, values, strict=False))
        self.words = dict(zip(self.held, values, strict=True))
        return self

    def homes(self, registers: list[str]) -> dict[Value, str]:
        values = [*(self.parities[c] for c in COLUMNS), *(self.words[w] for w in self.held)]
        return dict(zip(values, registers, strict=False))


def theta(block: Block, parities: dict[Column, Value]) -> dict[Column, Value]:
    """In steps of two columns, so that each parity is soon done with."""
    for column, parity in parities.items():
        parity.name = _column("C", column)
    effects = {}
    for x, half in itertools.product((0, 2, 4, 1, 3), (EVEN, ODD)):
        origin, turn = keccak.rotated_half(half, 1)
        right = parities[(x + 1) % 5, origin]
        turned = _rotated(block, right, turn, "T") if turn else right
        effects[x, half] = _xor(block, turned, parities[(x - 1) % 5, half], _column("D", (x, half)))
    return effects


def rho(source: State, effects: dict[Column, Value], x: int, y: int, half: int) -> Value:
    (word, turn), name = _source(x, y, half), _word("B", ((x, y), half))
    effect = effects[word[0][0], word[1]]
    value = _xor(source.block, source.get(word), effect, "T" if turn else name)
    return _rotated(source.block, value, turn, name) if turn else value


def chi(target: State, y: int, half: int, row: list[Value], constant: Value | None) -> None:
    """Those that stay in registers come last, when the row has registers to give up."""
    block = target.block
    for x in sorted(range(5), key=lambda x: ((x, y), half) in target.held):
        (a, b, c), word = (row[(x + step) % 5] for step in range(3)), ((x, y), half)
        term = block.op("andn", c, b, name="t", note=f"{c.name} & ~{b.name}")
        value = _xor(block, term, a, _word("A'", word))
        if x == 0 and constant:
            value = _xor(block, value, constant, value.name)
        target.put(word, value, "C'")


def round_(source: State, base: str, index: int, number: str) -> State:
    """`index` is this round's place after CONSTANTS. The comments call it round `number`."""
    block, target = source.block, State(source.block, base, source.held)
    block.step(f"Round {number}, from {source.base} to {base}: theta (Algorithm 1), step 2.")
    effects = theta(block, source.parities)
    for y, half in ROWS:
        heading = f"Round {number}, plane {y}'s {('even', 'odd')[half]} words:"
        block.step(f"{heading} theta's step 3, rho and pi.")
        held_first = sorted(range(5), key=lambda x: _source(x, y, half)[0] not in source.held)
        moved = {x: rho(source, effects, x, y, half) for x in held_first}
        block.step(f"{heading} chi{'' if y else ' and iota'}.")
        name = f"RC[{number}].{'eo'[half]}"
        constant = None if y else block.load("lw", CONSTANTS, 8 * index + 4 * half, name)
        chi(target, y, half, [moved[x] for x in range(5)], constant)
    return target


def _turn(registers: list[str], buffers: list[str], held: list[Word]) -> State:
    state, count = State(Block(registers), buffers[0], held).arriving(registers), len(buffers) - 1
    for index, base in enumerate(buffers[1:]):
        state = round_(state, base, index, f"{count}i + {index}" if count > 1 else "i")
    return state


def _held(registers: list[str]) -> list[Word]:
    """As many words as fit, starting with those that are needed soonest after they are made."""
    needed = {_source(x, *row)[0]: turn for turn, row in enumerate(ROWS) for x in range(5)}
    held: list[Word] = []
    for word in sorted(WORDS, key=lambda w: needed[w] - ROWS.index((w[0][1], w[1]))):
        state = _turn(registers, ["a0", "sp"], [*held, word])
        if state.block.fits(state.homes(registers)):
            held.append(word)
    return held


def rounds(registers: list[str], buffers: list[str], held: list[Word]) -> Lines:
    """One round from each buffer to the next, and then the test for the last."""
    state = _turn(registers, buffers, held)
    block = state.block
    block.step("i += 1, until the constants are used up.")
    last = block.load("lw", "sp", LAST_CONSTANT, "the end of the constants")
    block.emit(f"addi {CONSTANTS}, {CONSTANTS}, {8 * (len(buffers) - 1)}")
    if buffers[0] != buffers[-1]:
        for n, (a, b) in enumerate((buffers, buffers[::-1], buffers)):
            block.emit(f"xor {a}, {a}, {b}", note="" if n else "the two pointers trade places")
    block.emit(f"bne {CONSTANTS}, {{0}}, 1b", last)
    names = [*(_column("C", column) for column in COLUMNS), *(_word("A", word) for word in held)]
    homes = ", ".join(f"{name} in {home}" for name, home in zip(names, registers, strict=False))
    between = Comment(f"Before and after each turn: {homes}.")
    return [between, *text.aligned(1), *block.lines(state.homes(registers))]


def _halves_traded(block: Block, pair: Pair, names: list[str]) -> Pair:
    """The two low halves in one word, and the two high halves in the other."""
    lows = block.op("pack", *pair, name=names[0], note="their low halves")
    highs = (block.op("srli", word, 16) for word in pair)
    return lows, block.op("pack", *highs, name=names[1], note="their high halves")


def interleaved(block: Block, at: int, lane: str, base: str = "a0") -> Pair:
    plain = [block.load("lw", base, at + 4 * n, f"{lane}.{h}") for n, h in enumerate(("lo", "hi"))]
    low, high = (block.op("unzip", w, note=f"{w.name}'s even bits, then its odd") for w in plain)
    return _halves_traded(block, (low, high), [f"{lane}.e", f"{lane}.o"])


def store_plain(block: Block, pair: Pair, at: int, lane: str, base: str = "a0") -> None:
    for n, word in enumerate(_halves_traded(block, pair, ["", ""])):
        name = f"{lane}.{('lo', 'hi')[n]}"
        block.store("sw", block.op("zip", word, name=name), base, at + 4 * n, name)


def _each_lane(registers: list[str], back: bool) -> Lines:
    """`small` converts in place, in a loop."""
    here, end, *rest = registers
    block = Block(rest)
    if back:
        even, odd = (block.load("lw", here, 4 * n, f"lane.{h}") for n, h in enumerate("eo"))
        store_plain(block, (even, odd), 0, "lane", here)
    else:
        for n, word in enumerate(interleaved(block, 0, "lane", here)):
            block.store("sw", word, here, 4 * n, word.name)
    return [
        Comment("Makes each lane plain again." if back else "Interleaves each lane."),
        f"mv {here}, a0",
        f"addi {end}, a0, 200",
        *text.loop([*block.lines(), *text.advance({here: 8})], here, end),
    ]


def _name(lane: Lane) -> str:
    return f"A[{lane[0]},{lane[1]}]"


def entry(registers: list[str], held: list[Word], small: bool) -> Lines:
    block = Block(registers)
    state = State(block, "a0", held)
    does = "Makes" if small else "Interleaves the lanes, and makes"
    block.step(f"{does} what a round would have left: theta's step 1.")
    for lane in keccak.LANES:
        words = [(lane, EVEN), (lane, ODD)]
        if small:
            values = [block.load("lw", "a0", offset(word), _word("A", word)) for word in words]
        else:
            values = [*interleaved(block, offset(words[0]), _name(lane))]
        for word, value in zip(words, values, strict=True):
            state.put(word, value, "C", stored=small)
    return [*(_each_lane(registers, False) if small else []), *block.lines(state.homes(registers))]


def exit_(registers: list[str], held: list[Word], small: bool) -> Lines:
    block = Block(registers)
    state = State(block, "a0", held)
    homes = zip(held, registers[len(COLUMNS) :], strict=False)
    state.words = {word: block.input(home, _word("A", word)) for word, home in homes}
    if small:
        block.step("Stores the words that are in registers.")
        for word, value in state.words.items():
            block.store("sw", value, "a0", offset(word), value.name)
        return [*block.lines(), *_each_lane(registers, True)]
    block.step("Makes each lane plain again.")
    for lane in keccak.LANES:
        at = offset((lane, EVEN))
        store_plain(block, (state.get((lane, EVEN)), state.get((lane, ODD))), at, _name(lane))
    return block.lines()


def permute(small: bool) -> Lines:
    buffers = ["a0", "a2"] if small else ["a0", "sp", "a0"]
    registers = text.others(CONSTANTS, *buffers)
    held = _held(registers)
    body: Lines = [
        instruction(f"lla {CONSTANTS}, round_constants", "the first turn's constants"),
        f"addi t0, {CONSTANTS}, {8 * keccak.ROUNDS}",
        instruction(f"sw t0, {LAST_CONSTANT}(sp)", "the end of the constants"),
        *(["mv a2, sp"] if small else []),
        *entry(registers, held, small),
        *rounds(registers, buffers, held),
        *exit_(registers, held, small),
    ]
    turn = (
        "Turn i of the loop is round i. It goes from a0 to a2, and then those trade places."
        if small
        else "Turn i of the loop is two rounds: from the state at a0 to the copy, and back."
    )
    about = (
        f"{turn} The copy of the state is at sp, and is left to the caller's stack wipe. "
        f"{CONSTANTS} points at this turn's round constants, and their end is above the copy."
    )
    return text.function("pqm_keccak_permute", about, "a0 = lanes", body, STACK_BYTES)


def assembly() -> str:
    about = "RC for rounds 0 to 23 (Algorithm 6): its even bits, and then its odd bits."
    table = word_table("round_constants", keccak.INTERLEAVED_CONSTANTS, about=about)
    return guarded_file(ABOUT, "PQM_RV32_KECCAK_ZBKB", table + by_profile(permute))
