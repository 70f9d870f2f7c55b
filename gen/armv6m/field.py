# SPDX-License-Identifier: Apache-2.0
"""X25519's product and square for Armv6-M. `ABOUT` explains the method."""

import itertools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from gen.armv6m import text
from gen.core.emit import by_profile, guarded_file
from gen.core.lines import Comment, Lines, instruction, noted

ABOUT = """\
The product and the square modulo p = 2^255 - 19, from products of 16-bit limbs.

Limb i of a is a[i]. A product of limbs whose numbers have an even sum falls on a whole word, and \
the others fall half a word up. So they are summed apart, and a b = Y + 2^16 X. In a row, one limb \
of a multiplies every second limb of b. The products are then neighbouring words, and since MULS \
keeps the carry, one chain of ADCS adds them in: three cycles for each.

Half of b is in registers at a time: r6-r12 and lr. Rows come in the order of their lowest word, \
and the words that they are adding to stay among r0-r5. When the rows have passed a word, it is \
added to what the first half of b left there, and stored. The generator bounds each sum, and keeps \
a carry out of its top word wherever there can be one.

The stack holds X[0..15], then Y[0..15]. In `fast` it has a word for each limb of a too, from \
Y[12], which is written last. To make room, X[0..3] wait in out. If that is a or b, those words of \
it have been read by then.

The routines here take the arguments of the public functions in field.S, and save no register."""

WINDOW = text.LOW[:6]
RESIDENT = (*text.HIGH, "r6", "r7")
"""The last limb of a row is in a low register, so that it needs no copy."""
SUMS, SMALL_SUMS = {"X": -16, "Y": 48}, {"X": 0, "Y": 64}
"""Where each starts on the stack. What would be below it is in out."""
LIMBS = SUMS["Y"] + 4 * 12
FRAME, SMALL_FRAME = LIMBS + 64, 128
WORD, LIMB = 2**32 - 1, 2**16 - 1

Place = str | int
"""A register, or an offset on the stack."""
Factor = tuple[str, Place]
"""Its name, and where it is."""


@dataclass(frozen=True)
class Row:
    start: int
    """The word of its first product."""
    name: str
    load: Callable[[str], Lines]
    """Puts that limb of a in a register, and keeps the carry."""
    factors: Sequence[Factor]


class _Sum:
    """Adds rows to X or Y, of which the words `stored` are on the stack already."""

    def __init__(self, name: str, base: int, stored: range) -> None:
        self.name, self.base, self.stored = name, base, stored
        self.lines = Lines()
        self.words: dict[int, str] = {}
        self.most = 0
        """A bound on the words in registers, at their weights."""
        self.carry: int | None = None
        """The word that the carry flag belongs to, if it may be set."""

    def _free(self, *taken: str) -> str:
        return next(each for each in WINDOW if each not in (*self.words.values(), *taken))

    def _add(self, word: int, addend: str, *taken: str) -> None:
        """A new word cannot overflow, since a product leaves room for a carry."""
        assert self.carry in (None, word)
        if word in self.words:
            add = "adds" if self.carry is None else "adcs"
            self.lines.append(f"{add} {self.words[word]}, {addend}")
            self.carry = word + 1 if self.most >> 32 * (word + 1) and word < 15 else None
            return
        self.words[word] = addend
        if self.carry is not None:
            zero = self._free(*taken)
            self.lines += [f"movs {zero}, #0", f"adcs {addend}, {zero}"]
        self.carry = None

    def _settle(self) -> None:
        """Takes the carry up to a word that has room for it."""
        while self.carry is not None:
            word, zero = self.carry, self._free()
            self.lines.append(f"movs {zero}, #0")
            if word in self.words:
                self._add(word, zero)
            else:
                self.lines.append(instruction(f"adcs {zero}, {zero}", f"{self.name}[{word}]"))
                self.words[word], self.carry = zero, None

    def _retire(self, word: int) -> None:
        """What it carries is left in the flag, for the next word."""
        place, t = self.base + 4 * word, self._free()
        if word in self.stored:
            assert word in self.words
            self.most += WORD << 32 * word
            self.lines.append(text.fetch(t, place))
            self._add(word, t)
        elif self.carry == word:
            self._settle()
        register, note = self.words.pop(word), f"{self.name}[{word}]"
        if place < 0:
            t = self._free(register)
            self.lines.append(text.fetch(t, FRAME, "out"))
            self.lines.append(instruction(f"str {register}, [{t}, #{4 * word}]", note))
        else:
            self.lines.append(text.put(place, register, note))
        self.most = self.most >> 32 * (word + 1) << 32 * (word + 1)

    def _row(self, row: Row) -> None:
        limb = self._free()
        self.lines += noted(row.load(limb), row.name)
        for word, (name, place) in enumerate(row.factors, row.start):
            is_last, note = word == row.start + len(row.factors) - 1, f"{row.name} {name}"
            if is_last and (place in text.LOW or name == row.name):
                t, other = limb, limb if name == row.name else place
            else:
                t, other = self._free(limb), limb
                self.lines.append(text.fetch(t, place))
            self.lines.append(instruction(f"muls {t}, {other}", note))
            self.most += LIMB * (LIMB + 1) << 32 * word
            self._add(word, t, *([] if is_last else [limb]))
        self._settle()

    def of(self, rows: Sequence[Row], end: int) -> Lines:
        """It stores every word below `end`, and there are no more."""
        for row in sorted(rows, key=lambda row: row.start):
            for word in sorted(word for word in self.words if word < row.start):
                self._retire(word)
            self._row(row)
        for word in range(min(self.words), end):
            if word not in self.words and self.carry is None:
                self.words[word] = self._free()
                self.lines.append(f"movs {self.words[word]}, #0")
            self._retire(word)
        assert (self.words, self.carry) == ({}, None)
        return self.lines


def _sums(
    rows: Mapping[str, Sequence[Row]], stored: range, end: int, bases: Mapping[str, int]
) -> Lines:
    lines = Lines()
    for name, base in bases.items():
        lines += [Comment(f"Its rows of {name}."), *_Sum(name, base, stored).of(rows[name], end)]
    return lines


def _from_stack(i: int, register: str) -> Lines:
    return [text.fetch(register, LIMBS + 4 * i)]


def _from_a(i: int, register: str) -> Lines:
    return [text.fetch(register, SMALL_FRAME + 4), f"ldrh {register}, [{register}, #{2 * i}]"]


def _rows(
    factors: Mapping[int, Mapping[int, Factor]], load: Callable[[int, str], Lines] = _from_stack
) -> dict[str, list[Row]]:
    """Limb i multiplies each factors[i][j], which has the weight of limb j."""
    rows: dict[str, list[Row]] = {"X": [], "Y": []}
    for i, its in factors.items():
        for parity in (0, 1):
            chosen = [j for j in its if j % 2 == parity]
            row = Row((i + chosen[0]) // 2, f"a[{i}]", partial(load, i), [its[j] for j in chosen])
            rows["X" if (i + parity) % 2 else "Y"].append(row)
    return rows


def _hold(words: Sequence[str]) -> Lines:
    """Splits words into the last of the resident registers. None of them may be r0, r6 or r7."""
    lines = Lines()
    places = RESIDENT[-2 * len(words) :]
    for word, low, high in zip(words, places[::2], places[1::2], strict=True):
        if low in text.LOW:
            lines += [f"uxth {low}, {word}", f"lsrs {high}, {word}, #16"]
        else:
            lines += [
                f"uxth r0, {word}",
                f"mov {low}, r0",
                f"lsrs {word}, #16",
                f"mov {high}, {word}",
            ]
    return lines


def _split() -> Lines:
    lines: Lines = [Comment("The limbs of a, a word for each."), f"add r0, sp, #{LIMBS}"]
    for count in (3, 3, 2):
        registers = text.LOW[2 : 2 + 2 * count]
        lines += [f"ldm r1!, {text.listed(registers[1::2])}"]
        for low, high in zip(registers[::2], registers[1::2], strict=True):
            lines += [f"uxth {low}, {high}", f"lsrs {high}, #16"]
        lines += [f"stm r0!, {text.listed(registers)}"]
    return lines


def _half_of_b(first: int, stored: range, *, small: bool = False) -> Lines:
    """From limb `first`, at which r1 points."""
    factors = {first + n: (f"b[{first + n}]", place) for n, place in enumerate(RESIDENT)}
    rows = _rows(dict.fromkeys(range(16), factors), _from_a if small else _from_stack)
    words, sums = text.LOW[2:6], _sums(rows, stored, 12 + first // 2, SMALL_SUMS if small else SUMS)
    return [f"ldm r1!, {text.listed(words)}", *_hold(words), *sums]


def _routine(name: str, about: str, kept: Sequence[str], frame: int, body: Lines) -> Lines:
    """`kept` are pushed above the frame, out first."""
    size = frame + 4 * len(kept)
    costs = f"Destroys r0-r12 and the flags. {size + 4} bytes of stack."
    return [
        "",
        Comment(f"{about}\n{costs}"),
        f"function {name}",
        f"push {text.listed([*kept, 'lr'])}",
        f"cfi_pushed {', '.join([*kept, 'lr'])}",
        f"reserve {frame}",
        *body,
        text.fetch("r0", frame, "out"),
        "bl pqm_armv6m_field_reduce",
        f"release {size}",
        "pop {pc}",
        f"end {name}",
    ]


_MULTIPLY = "pqm_armv6m_field_multiply", "out = a * b.\nArguments:  r0 = out, r1 = a, r2 = b."


def _multiply() -> Lines:
    body = [*_split(), Comment("The lower half of b."), text.fetch("r1", FRAME + 4)]
    body += _half_of_b(0, range(0))
    body += [Comment("The upper half of b."), text.fetch("r1", FRAME + 4), "adds r1, #16"]
    body += _half_of_b(8, range(4, 12))
    return _routine(*_MULTIPLY, ("r0", "r2"), FRAME, body)


def _looped_multiply() -> Lines:
    """The code for the upper half of b serves both."""
    b, end, four = SMALL_FRAME + 8, SMALL_FRAME + 12, text.listed(text.LOW[4:])
    store = f"stm r0!, {four}"
    body = [
        "adds r2, #32",
        text.put(end, "r2", "where b ends"),
        *noted([f"movs {each}, #0" for each in text.LOW[4:]], "the first turn adds to zeros"),
        *(line for at in SMALL_SUMS.values() for line in (f"add r0, sp, #{at + 16}", store, store)),
        "1:",
        Comment("Half of b. The notes are for the upper half, which is the second turn."),
        text.fetch("r1", b),
        "movs r0, #16",
        "adds r0, r1",
        text.put(b, "r0"),
        *_half_of_b(8, range(4, 12), small=True),
        text.fetch("r0", b),
        text.fetch("r1", end),
        "cmp r0, r1",
        "beq 3f",
        Comment("The lower half's sums belong four words down."),
        "mov r0, sp",
        "add r1, sp, #16",
        f"add r2, sp, #{SMALL_FRAME}",
        *text.loop(2, [f"ldm r1!, {four}", store], "r1", "r2"),
        "b 1b",
        "3:",
    ]
    return _routine(*_MULTIPLY, ("r0", "r1", "r2", "r3"), SMALL_FRAME, body)


def _triangle(first: int, stored: range, spare: int) -> Lines:
    """The rows for the words of d and the diagonal that start at word `first`, which is 0 or 4.
    r1 points to that word of a. e goes to `spare`."""
    words, held = (text.LOW[1:6], 3) if first else (text.LOW[2:6], 4)
    lines: Lines = [f"ldm r1!, {text.listed(words[-4:])}"]
    if first:
        lines += [*_from_stack(7, "r1"), instruction("lsls r1, #16", "the top of word 3")]
    e: dict[int, Factor] = {0: ("a[0]", LIMBS)}
    for n, (below, word) in enumerate(itertools.pairwise(words)):
        i = 2 * (n + (first or 1))
        e[i] = f"e[{i}]", spare + 4 * n
        lines += [f"lsrs r0, {below}, #31", f"uxth r6, {word}", "adds r0, r6"]
        lines += [text.put(spare + 4 * n, "r0", f"e[{i}]")]
    lines += [f"{'adcs' if n else 'adds'} {word}, {word}" for n, word in enumerate(words[:4])]
    d = dict(enumerate(RESIDENT[-2 * held :], 2 * first))
    factors: dict[int, dict[int, Factor]] = {}
    for i in range(2 * first, 16):
        even = i - i % 2
        factors[i] = {j: (f"d[{j}]", place) for j, place in d.items() if j < even}
        if even < 2 * first + 8:
            factors[i] |= {even: e[even], even + 1: (f"a[{even + 1}]", LIMBS + 4 * even + 4)}
    return [*lines, *_hold(words[4 - held : 4]), *_sums(_rows(factors), stored, 12 + first, SUMS)]


def _square() -> Lines:
    body = [*_split(), Comment("Words 0 to 3 of d. e borrows X[12..15]."), "subs r1, #32"]
    body += _triangle(0, range(0), SUMS["X"] + 4 * 12)
    body += [Comment("Words 4 to 6 of d. e replaces a[4..7], which are done with.")]
    body += [text.fetch("r1", FRAME + 4), "adds r1, #16"]
    body += _triangle(4, range(8, 12), LIMBS + 4 * 4)
    about = (
        "out = a * a, in 144 products. Each word of a multiplies itself, and twice the words below "
        "it. Twice those words are the same words of d = 2 a, and one bit that d has moved up into "
        "this word's place. So e[i] is the word's lower limb a[i] plus that bit, and is at most "
        "2^16.\nArguments:  r0 = out, r1 = a."
    )
    return _routine("pqm_armv6m_field_square", about, ("r0", "r1"), FRAME, body)


def _reduce(bases: Mapping[str, int]) -> Lines:
    def load(register: str, name: str, word: int) -> Lines:
        place, note = bases[name] + 4 * word, f"{name}[{word}]"
        if place < 0:
            return [instruction(f"ldr {register}, [r0]", note)]
        return [text.fetch(register, place, note)]

    def lower(word: int) -> Lines:
        """r1 = 38 times the limb of the upper half at this word, plus the carry."""
        lines = [*load("r2", "Y", word + 8), "uxth r1, r2", "adds r1, r5", "muls r1, r7"]
        return [*lines, "adds r1, r4"]

    def upper(word: int) -> Lines:
        """r2 = the same for the next limb, plus X's limb there. r5 and r4 get X's next limbs."""
        lines = ["lsrs r2, #16", *load("r3", "X", word + 8), "lsrs r5, r3, #16", "uxth r3, r3"]
        lines += ["adds r2, r3", "muls r2, r7", *load("r3", "X", word), "lsrs r4, r3, #16"]
        return [*lines, "uxth r3, r3", "adds r2, r3"]

    body: Lines = ["movs r6, #0", "movs r7, #38", Comment("The top limb.")]
    body += [*load("r2", "Y", 15), *upper(7), "movs r5, r4", *load("r3", "Y", 7), "lsrs r3, #16"]
    body += ["adds r2, r3", "lsrs r3, r2, #15", "movs r4, #19"]
    body += [instruction("muls r4, r3", "its bits from 2^255 up"), "lsls r2, #17", "lsrs r2, #1"]
    body += [instruction("mov r12, r2", "the rest, in place")]
    for word in range(7):
        body += [Comment(f"Word {word}."), *lower(word), *upper(word)]
        body += ["lsls r3, r2, #16", "lsrs r2, #16", "adds r1, r3", "adcs r4, r2"]
        body += [*load("r3", "Y", word), "adds r1, r3", "adcs r4, r6", "stm r0!, {r1}"]
    body += [Comment("Word 7."), *lower(7), *load("r3", "Y", 7), "uxth r3, r3", "adds r1, r3"]
    body += ["add r1, r12", "str r1, [r0]", "bx lr"]
    about = (
        "out = Y + 2^16 X modulo p, from its caller's stack. 2^256 is 38, so the upper half is "
        "added 38 times, a limb at a time. The top limb is summed first, and what it has from "
        "2^255 up enters at the bottom, times 19. That leaves room for the last carry.\n"
        "r4 is the carry, with X's limb that falls on the next word; r5 is that limb of the upper "
        "half. They are below 2^17.\nArguments:  r0 = out.\nDestroys r0-r7, r12 and the flags. "
        "No stack."
    )
    name = "pqm_armv6m_field_reduce"
    return ["", Comment(about), f"function {name}", *body, f"end {name}"]


def _routines(small: bool) -> Lines:
    if small:
        return _looped_multiply() + _reduce(SMALL_SUMS)
    return _multiply() + _square() + _reduce(SUMS)


def assembly() -> str:
    return guarded_file(ABOUT, "PQM_FIELD_BY_ARMV6M", by_profile(_routines))
