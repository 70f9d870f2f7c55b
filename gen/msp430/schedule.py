"""Ordering a block so that other work fills the waits for the multiplier.

The multiplier's accesses keep their order, and go as early as they may. Everything else is put off
until it is needed or there is a wait to fill, and a NOP is the last resort.

A unit is an instruction, or a tuple of those that pass flags along. Different base registers are
taken never to reach the same word. `@r+=RES2` says which result a pointer is reading.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import takewhile

from gen.core.lines import Lines
from gen.msp430.text import move

Unit = str | tuple[str, ...]

LOW = ("&RES0", "&RES1")

_RESULTS = ("RES0", "RES1", "RES2", "RES3", "SUMEXT")
_DEVICE = re.compile(r"[&=](\w+)")
_GENERATED = {"#0", "#1", "#2", "#4", "#8", "#-1", "#0x0", "#0x1", "#0x2", "#0x4", "#0x8"}

# Cycles until each result is ready, by whether the second and the first operand have 32 bits.
_AFTER_LOW = {
    (False, False): (3, 3, 4, 4, 3),
    (False, True): (3, 5, 6, 7, 7),
    (True, False): (3, 5, 6, 7, 7),
    (True, True): (3, 8, 10, 11, 11),
}
_AFTER_HIGH = {False: (0, 3, 4, 4, 4), True: (0, 3, 5, 6, 6)}


def first_operand(mode: str, sources: Iterable[str]) -> Lines:
    """32 bits of it."""
    return move(sources, (f"&{mode}32L", f"&{mode}32H"))


def second_operand(sources: Iterable[str]) -> Lines:
    return move(sources, ("&OP2L", "&OP2H"))


def _parts(line: str) -> tuple[str, str, str]:
    """The mnemonic, the source and the destination. One operand is a destination."""
    mnemonic, _, rest = line.partition(" ")
    *source, destination = rest.split(", ")
    return mnemonic, source[0] if source else "#0", destination


def _fetch_cycles(source: str) -> int:
    if source in _GENERATED or re.fullmatch(r"r\d+|sp|", source):
        return 1
    return 2 if source.startswith(("@", "#", "0(")) else 3


def _cycles(line: str) -> int:
    mnemonic, source, destination = _parts(line)
    if mnemonic.startswith("shift"):
        return int(source)
    to_memory = 0 if _fetch_cycles(destination) == 1 else 2 if mnemonic.startswith("mov") else 3
    return _fetch_cycles(source) + to_memory


def _results_read(lines: Iterable[str]) -> list[int]:
    reads = (_DEVICE.search(_parts(line)[1]) for line in lines)
    return [_RESULTS.index(read[1]) for read in reads if read]


def _effects(unit: tuple[str, ...]) -> tuple[set[str], set[str]]:
    """What it reads, and what it writes."""
    reads: set[str] = set()
    writes: set[str] = set()
    for line in unit:
        _, source, destination = _parts(line)
        reads |= {*re.findall(r"\b(?:r\d+|sp)\b", line), re.sub(r"@(\w+).*", r"0(\1)", source)}
        writes |= {destination, *re.findall(r"@(\w+)\+", source)}
        if _DEVICE.search(line):
            writes.add("the multiplier")
    return reads, writes


@dataclass(frozen=True)
class _Multiplier:
    now: int = 0
    ready: tuple[int, ...] = (0,) * len(_RESULTS)
    wide: bool = False
    accumulates: bool = False

    def wait(self, line: str, unread: Iterable[int]) -> int:
        """How much too early it would be. A new operand cuts short the results that are not ready,
        so it waits for those that are still `unread`, and for all if they are to be added to."""
        _, source, destination = _parts(line)
        waits = [self.ready[n] - _fetch_cycles(source) for n in _results_read([line])]
        continues = self.accumulates and destination in ("&OP2", "&OP2L")
        if continues or destination.startswith("&MAC"):
            waits.append(max(self.ready) - _cycles(line))
        elif destination.startswith("&MPY"):
            waits += (self.ready[n] - _cycles(line) for n in unread)
        return max(waits, default=0) - self.now

    def after(self, line: str) -> "_Multiplier":
        name, now = _parts(line)[2].lstrip("&"), self.now + _cycles(line)
        if name.startswith(("MPY", "MAC")):
            return _Multiplier(now, self.ready, name.endswith("H"), name.startswith("MAC"))
        ready = self.ready
        if name in ("OP2", "OP2L"):
            ready = tuple(now + cycles for cycles in _AFTER_LOW[name == "OP2L", self.wide])
        elif name == "OP2H":
            ready = tuple(map(max, ready, (now + cycles for cycles in _AFTER_HIGH[self.wide])))
        return replace(self, now=now, ready=ready)


@dataclass
class _Schedule:
    units: list[tuple[str, ...]]
    pointers: Mapping[str, str]
    lines: Lines = field(default_factory=list)
    multiplier: _Multiplier = field(default_factory=_Multiplier)

    def __post_init__(self) -> None:
        effects = [_effects(unit) for unit in self.units]
        self.left = list(range(len(self.units)))
        self.needs = [
            {j for j, (r, w) in enumerate(effects[:i]) if w & (reads | writes) or r & writes}
            for i, (reads, writes) in enumerate(effects)
        ]

    def uses_multiplier(self, index: int) -> bool:
        return any(_DEVICE.search(line) for line in self.units[index])

    def through_pointer(self, line: str) -> str:
        for result, register in self.pointers.items():
            line = line.replace(f" &{result},", f" @{register}={result},")
        return line

    def wait(self, index: int, unit: Iterable[str]) -> int:
        later = (line for each in self.units[index + 1 :] for line in each)
        unread = _results_read(takewhile(lambda line: "&OP2" not in line, later))
        multiplier, longest = self.multiplier, 0
        for line in unit:
            longest = max(longest, multiplier.wait(line, unread))
            multiplier = multiplier.after(line)
        return longest

    def emit(self, lines: Iterable[str]) -> None:
        for line in lines:
            self.multiplier = self.multiplier.after(line)
            self.lines.append(re.sub(r"=\w+", "", line))

    def filler(self, wait: int) -> int | None:
        """The first that fits the wait, or else the first."""
        free = [
            index
            for index in self.left
            if self.needs[index].isdisjoint(self.left) and not self.uses_multiplier(index)
        ]
        return min(free, key=lambda i: sum(map(_cycles, self.units[i])) > wait, default=None)

    def place(self, index: int) -> None:
        for needed in sorted(self.needs[index]):
            if needed in self.left:
                self.place(needed)
        plain = self.units[index]
        short = [self.through_pointer(line) for line in plain]
        while (wait := self.wait(index, short)) > 0:
            if (filler := self.filler(wait)) is not None:
                self.place(filler)
            elif self.wait(index, plain) == 0:
                short = list(plain)
            else:
                self.emit(["nop"])
        self.left.remove(index)
        self.emit(short)


def schedule(units: Iterable[Unit], pointers: Mapping[str, str] | None = None) -> Lines:
    """`pointers` names the registers that always point at a result."""
    plan = _Schedule([(unit,) if isinstance(unit, str) else unit for unit in units], pointers or {})
    for index in [*filter(plan.uses_multiplier, plan.left), *plan.left]:
        if index in plan.left:
            plan.place(index)
    return plan.lines
