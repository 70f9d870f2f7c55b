# SPDX-License-Identifier: Apache-2.0
"""The loops of an NTT on RV32IM, apart from its arithmetic.

A pass is the groups that gen/core/ntt_plan.py gives it. The groups of one block have the same
twiddles, of which as many as fit stay in registers. The table has them in the order of first use.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from gen.core.intervals import union
from gen.core.lines import Lines, instruction, noted
from gen.core.ntt_notes import Notes, factor_names, pass_comment
from gen.core.ntt_plan import Action, Pass, Step
from gen.core.walk import Bounded
from gen.rv32 import text
from gen.rv32.block import ACCESS, Block, Operand, Value
from gen.rv32.walk import Walk

POINTER, TWIDDLES, END, BLOCK_END = "a0", "a1", "a2", "a3"
SPARE = 4
"""Registers for one product, and for a twiddle that has none of its own."""

Group = Sequence[Step]
Groups = Sequence[Group]
Twiddle = Sequence[Operand]

REGISTERS = f"""\
{POINTER} moves along c, up to {END}, and {TWIDDLES} along the twiddles. Where a block takes \
several turns, {POINTER} stops at {BLOCK_END}, and as many of the block's twiddles as fit stay in \
registers."""

NOTES = """\
In the notes, `new c[n]` is what a step makes of c[n], and later steps call that c[n] again. Each \
bound is from a walk over these instructions with intervals, from the largest input that the \
contract allows."""


class Stage(NamedTuple):
    """A pass, and its groups with this core's reductions among their steps."""

    plan: Pass
    groups: Groups


class Arithmetic(ABC):
    width: int
    """Bytes in a coefficient."""

    @abstractmethod
    def constants(self) -> text.Constants: ...

    @abstractmethod
    def entry(self, factor: int) -> list[int]:
        """A twiddle's words in the table."""

    def entry_names(self, factor: str) -> list[str]:
        return [factor]

    def twiddle(self, block: Block, entry: list[Value], name: str) -> list[Value]:
        return entry

    @abstractmethod
    def apply(
        self, block: Block, step: Step, values: list[Value], z: Twiddle, notes: Notes
    ) -> list[Value]: ...


def words_of(group: Group) -> list[int]:
    return sorted({word for step in group for word in step.words})


def reduction(group: Group, *factors: int) -> Step:
    """Of the one word that meets no product in the group."""
    return Step(Action.REDUCE, (words_of(group)[0],), factors)


def butterfly(block: Block, a: Value, b: Value, total: str, less: str) -> list[Value]:
    """With the notes for the sum and the difference."""
    difference = block.op("sub", a, b, note=less)
    return [block.op("add", a, b, note=total), difference]


def _factors(group: Group) -> list[int]:
    return [factor for step in group for factor in step.factors]


@dataclass(frozen=True)
class Loops:
    """One pass over the coefficients below END. It leaves TWIDDLES past its part of the table."""

    stage: Stage
    arithmetic: Arithmetic
    backwards: bool = False
    """TWIDDLES goes down the table."""
    reserved: tuple[str, ...] = ()
    parts: int = 1
    """The code goes over one of so many parts of the polynomial."""
    negated: bool = False
    """The table has the negatives of the butterflies' factors."""

    @property
    def groups(self) -> Groups:
        return self.stage.groups[: len(self.stage.groups) // self.parts]

    @cached_property
    def _notes(self) -> Notes:
        plan, names = self.stage.plan, factor_names(*self.stage)
        if self.negated:
            names = {f: name if f == plan.scale else f"-{name}" for f, name in names.items()}
        return Notes(plan.ring, names)

    @property
    def row(self) -> str:
        """The names of one block's twiddles."""
        return ", ".join(self._notes.factors[factor] for factor in self._slots)

    @property
    def _stride(self) -> int:
        """Between a group's words. A block has that many groups."""
        first, second, *_ = words_of(self.groups[0])
        return second - first

    @property
    def _slots(self) -> list[int]:
        return list(dict.fromkeys(_factors(self.groups[0])))

    @property
    def _entry_bytes(self) -> int:
        return 4 * len(self.arithmetic.entry(1))

    def factors(self) -> list[int]:
        table = []
        for group in self.groups[:: self._stride]:
            pairs = dict.fromkeys(zip(_factors(self.groups[0]), _factors(group), strict=True))
            assert len(pairs) == len(self._slots), "two twiddles are equal by chance"
            table += [factor for _, factor in pairs]
        return table

    def table(self) -> list[int]:
        return [word for factor in self.factors() for word in self.arithmetic.entry(factor)]

    def _fetch(self, block: Block, factor: int) -> list[Value]:
        slot, size = self._slots.index(factor), self._entry_bytes
        start = size * (-1 - slot if self.backwards else slot)
        name = self._notes.factors[factor]
        words = enumerate(self.arithmetic.entry_names(name))
        entry = [block.load("lw", TWIDDLES, start + 4 * n, word) for n, word in words]
        return self.arithmetic.twiddle(block, entry, name)

    def _resident(self, registers: list[str]) -> tuple[Lines, dict[int, Twiddle]]:
        """Takes its registers from the list."""
        room = len(registers) - len(words_of(self.groups[0])) - SPARE if self._stride > 1 else 0
        block = Block(tuple(registers))
        homes: dict[Value, str] = {}
        size = len(self._fetch(Block(()), self._slots[0]))
        fetched = {factor: self._fetch(block, factor) for factor in self._slots[: room // size]}
        for values in fetched.values():
            homes |= {value: registers.pop(0) for value in values}
        return block.lines(homes), {f: [homes[v] for v in values] for f, values in fetched.items()}

    def _group(self, registers: list[str], resident: dict[int, Twiddle]) -> Lines:
        block, group, twiddles = Block(registers), self.groups[0], dict(resident)
        width, words = self.arithmetic.width, words_of(group)
        load, store = ACCESS[width]
        assert words[0] == 0
        values = {w: block.load(load, POINTER, width * w, self._notes.word(w)) for w in words}
        for step in group:
            twiddles |= {f: self._fetch(block, f) for f in step.factors if f not in twiddles}
            z = [operand for factor in step.factors for operand in twiddles[factor]]
            results = self.arithmetic.apply(
                block, step, [values[w] for w in step.words], z, self._notes
            )
            values.update(zip(step.words, results, strict=True))
        for word, value in values.items():
            block.store(store, value, POINTER, width * word, self._notes.word(word))
        return block.lines()

    def code(self) -> Lines:
        width, size = self.arithmetic.width, len(words_of(self.groups[0]))
        fixed = (POINTER, TWIDDLES, END, BLOCK_END, *self.arithmetic.constants(), *self.reserved)
        registers = text.others(*fixed)
        fetch, resident = self._resident(registers)
        body, skip = self._group(registers, resident), width * size * self._stride
        if self._stride > 1:
            body += noted(text.advance({POINTER: width}), "n += 1")
            end = instruction(
                f"addi {BLOCK_END}, {POINTER}, {width * self._stride}", f"{self._stride} turns"
            )
            body = [*fetch, end, *text.loop(body, POINTER, BLOCK_END, 2)]
            skip -= width * self._stride
        row = len(self._slots) * self._entry_bytes
        body += text.advance({TWIDDLES: -row if self.backwards else row})
        if len(self.groups) > self._stride:
            body += noted(text.advance({POINTER: skip}), "the next block")
            body = text.loop(body, POINTER, END)
        first = f"addi {POINTER}, {END}, -{width * size * len(self.groups)}"
        return [instruction(first, "the start of c"), *body]


def start(arithmetic: Arithmetic, coefficients: int = 256) -> Lines:
    end = instruction(f"addi {END}, {POINTER}, {arithmetic.width * coefficients}", "the end of c")
    return [end, *text.constants(arithmetic.constants())]


def order(loops: Sequence[Loops]) -> str:
    """For a table's comment."""
    rows = "".join(f"\n  Pass {number}: {each.row}" for number, each in enumerate(loops, 1))
    return f"For each pass, a row for each value that its k takes.{rows}"


def walked(setup: Lines, passes: Sequence[tuple[Loops, Lines]], *walks: Walk) -> Bounded:
    """Each pass, with what comes just before it, under the widest bounds that any walk finds."""
    code = list(setup)
    for walk in walks:
        walk.run(setup)
    for loops, before in passes:
        lines = before + loops.code()
        for walk in walks:
            walk.run(lines)
        span = union(walk.span for walk in walks)
        code += [pass_comment(loops.stage.plan, POINTER, f"{span.low} <= c <= {span.high}"), *lines]
    return Bounded(code, span.bound)
