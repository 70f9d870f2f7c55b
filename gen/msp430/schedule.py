# SPDX-License-Identifier: Apache-2.0
"""Ordering a block so that other work fills the waits for the multiplier.

The multiplier's accesses keep their order, and go as early as they may. Everything else is put off
until it is needed or there is a wait to fill, and a NOP is the last resort.

A unit is an instruction, or a tuple of those that pass flags along. Different base registers are
taken never to reach the same word. `@r+=RES2` says which result a pointer is reading.

Notes travel with their instructions. A unit with no note continues the one before it, and says so
if the two are parted. A comment stays above the multiplier's next access.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import takewhile

from gen.core.lines import Comment, Instruction, Line, Lines, instructions
from gen.msp430.operands import RESULTS, Mode, Operand, destination, source
from gen.msp430.text import move, op

Unit = Line | tuple[Line, ...]
_Run = tuple[Instruction, ...]

LOW = ("&RES0", "&RES1")

_GENERATED = {0, 1, 2, 4, 8, -1}
"""Constants that take no word of code, and no cycle to fetch."""

# Cycles until each result is ready, by whether the second and the first operand have 32 bits.
_AFTER_LOW = {
    (False, False): (3, 3, 4, 4, 3),
    (False, True): (3, 5, 6, 7, 7),
    (True, False): (3, 5, 6, 7, 7),
    (True, True): (3, 8, 10, 11, 11),
}
_AFTER_HIGH = {False: (0, 3, 4, 4, 4), True: (0, 3, 5, 6, 6)}


def first_operand(mode: str, sources: Iterable[str], name: str) -> Lines:
    """32 bits of it."""
    return move(sources, (f"&{mode}32L", f"&{mode}32H"), f"factor: {name}")


def second_operand(sources: Iterable[str], note: str) -> Lines:
    return move(sources, ("&OP2L", "&OP2H"), note)


def _fetch_cycles(start: Operand) -> int:
    if start.mode is Mode.IMMEDIATE:
        return 1 if int(start.value, 0) in _GENERATED else 2
    return {Mode.REGISTER: 1, Mode.INDIRECT: 2, Mode.ADVANCING: 2}.get(start.mode, 3)


def _cycles(line: Instruction) -> int:
    if line.mnemonic.startswith("shift"):
        return int(source(line).value)
    store = 2 if line.mnemonic.startswith("mov") else 3
    return _fetch_cycles(source(line)) + store * (destination(line).mode is not Mode.REGISTER)


def _results_read(lines: Iterable[Instruction]) -> list[int]:
    return [RESULTS.index(source(line).device) for line in lines if source(line).device]


def _uses_multiplier(unit: _Run) -> bool:
    return any(source(line).device or destination(line).device for line in unit)


def _place(at: Operand) -> str:
    return at.register if at.mode is Mode.REGISTER else f"{at.value}({at.register})"


def _effects(unit: _Run) -> tuple[set[str], set[str]]:
    """What it reads, and what it writes."""
    reads: set[str] = set()
    writes = {"the multiplier"} if _uses_multiplier(unit) else set()
    for start, end in ((source(line), destination(line)) for line in unit):
        reads |= {name for at in (start, end) if at.register for name in (at.register, _place(at))}
        writes |= {_place(end)} if end.register else set()
        writes |= {start.register} if start.mode is Mode.ADVANCING else set()
    return reads, writes


@dataclass(frozen=True)
class _Multiplier:
    now: int = 0
    ready: tuple[int, ...] = (0,) * len(RESULTS)
    wide: bool = False
    accumulates: bool = False

    def wait(self, line: Instruction, unread: Iterable[int]) -> int:
        """How much too early it would be. A new operand cuts short the results that are not ready,
        so it waits for those that are still `unread`, and for all if they are to be added to."""
        name = destination(line).device
        waits = [self.ready[n] - _fetch_cycles(source(line)) for n in _results_read([line])]
        if (self.accumulates and name in ("OP2", "OP2L")) or name.startswith("MAC"):
            waits.append(max(self.ready) - _cycles(line))
        elif name.startswith("MPY"):
            waits += (self.ready[n] - _cycles(line) for n in unread)
        return max(waits, default=0) - self.now

    def after(self, line: Instruction) -> "_Multiplier":
        name, now = destination(line).device, self.now + _cycles(line)
        if name.startswith(("MPY", "MAC")):
            return _Multiplier(now, self.ready, name.endswith("H"), name.startswith("MAC"))
        ready = self.ready
        if name in ("OP2", "OP2L"):
            ready = tuple(now + cycles for cycles in _AFTER_LOW[name == "OP2L", self.wide])
        elif name == "OP2H":
            ready = tuple(map(max, ready, (now + cycles for cycles in _AFTER_HIGH[self.wide])))
        return replace(self, now=now, ready=ready)


def _nop(waiting: _Run) -> Instruction:
    reads = _results_read(waiting)
    what = f"{RESULTS[reads[0]]} is not ready" if len(reads) == 1 else "the product is not finished"
    return op("nop", f"{what}, and no work is free")


@dataclass
class _Schedule:
    units: list[_Run]
    pointers: Mapping[str, str]
    lines: Lines = field(default_factory=list)
    multiplier: _Multiplier = field(default_factory=_Multiplier)
    last_placed: int = -1

    def __post_init__(self) -> None:
        effects = [_effects(unit) for unit in self.units]
        self.left = list(range(len(self.units)))
        self.accesses = [i for i, unit in enumerate(self.units) if _uses_multiplier(unit)]
        self.needs = [
            {j for j, (r, w) in enumerate(effects[:i]) if w & (reads | writes) or r & writes}
            for i, (reads, writes) in enumerate(effects)
        ]

    def through_pointer(self, line: Instruction) -> Instruction:
        for result, register in self.pointers.items():
            line = line.replacing(f"&{result}", f"@{register}={result}")
        return line

    def wait(self, index: int, unit: _Run) -> int:
        later = (line for each in self.units[index + 1 :] for line in each)
        same_product = takewhile(lambda line: not destination(line).device.startswith("OP2"), later)
        unread, multiplier, longest = _results_read(same_product), self.multiplier, 0
        for line in unit:
            longest = max(longest, multiplier.wait(line, unread))
            multiplier = multiplier.after(line)
        return longest

    def emit(self, lines: Iterable[Instruction]) -> None:
        for line in lines:
            self.multiplier = self.multiplier.after(line)
            self.lines.append(line.replacing(f"={source(line).device}", ""))

    def filler(self, wait: int) -> int | None:
        """The first that fits the wait, or else the first."""
        free = [
            index
            for index in self.left
            if self.needs[index].isdisjoint(self.left) and index not in self.accesses
        ]
        return min(free, key=lambda i: sum(map(_cycles, self.units[i])) > wait, default=None)

    def note(self, index: int, *, fills: bool) -> str:
        note = self.units[index][0].note
        if not note and (fills or self.last_placed != index - 1):
            earlier = (unit[0].note for unit in reversed(self.units[:index]))
            note = f"{next(filter(None, earlier))} (continued)"
        return f"meanwhile, {note}" if fills else note

    def place(self, index: int, *, fills: bool = False) -> None:
        for needed in sorted(self.needs[index]):
            if needed in self.left:
                self.place(needed)
        plain = self.units[index]
        short = tuple(self.through_pointer(line) for line in plain)
        while (wait := self.wait(index, short)) > 0:
            if (filler := self.filler(wait)) is not None:
                self.place(filler, fills=True)
            elif self.wait(index, plain) == 0:
                short = plain
            else:
                self.emit([_nop(plain)])
                self.last_placed = -1
        self.left.remove(index)
        self.emit([replace(short[0], note=self.note(index, fills=fills)), *short[1:]])
        self.last_placed = index


def schedule(units: Iterable[Unit], pointers: Mapping[str, str] | None = None) -> Lines:
    """`pointers` names the registers that always point at a result."""
    runs: list[_Run] = []
    comments: list[tuple[int, Comment]] = []
    for unit in units:
        if isinstance(unit, Comment):
            comments.append((len(runs), unit))
        else:
            runs.append(tuple(instructions(unit if isinstance(unit, tuple) else [unit])))
    plan = _Schedule(runs, pointers or {})
    for index in plan.accesses:
        while comments and comments[0][0] <= index:
            plan.lines.append(comments.pop(0)[1])
        plan.place(index)
    assert not comments, "a comment must come before one of the multiplier's accesses"
    while plan.left:
        plan.place(plan.left[0])
    return plan.lines
