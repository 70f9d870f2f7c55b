"""The loops of an NTT on RV32IM, apart from its arithmetic.

A pass is the groups that gen/core/ntt_plan.py gives it. The groups of one block have the same
twiddles, of which as many as fit stay in registers. The table has them in the order of first use.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from gen.core.lines import Lines
from gen.core.ntt_plan import Action, Step
from gen.rv32 import text
from gen.rv32.block import ACCESS, Block, Operand, Value

POINTER, TWIDDLES, END, BLOCK_END = "a0", "a1", "a2", "a3"
SPARE = 4
"""Registers for one product, and for a twiddle that has none of its own."""

Group = Sequence[Step]
Groups = Sequence[Group]
Twiddle = Sequence[Operand]


class Arithmetic(ABC):
    width: int
    """Bytes in a coefficient."""

    @abstractmethod
    def constants(self) -> Mapping[str, int]: ...

    @abstractmethod
    def entry(self, factor: int) -> list[int]:
        """A twiddle's words in the table."""

    def twiddle(self, block: Block, entry: list[Value]) -> list[Value]:
        return entry

    @abstractmethod
    def apply(self, block: Block, step: Step, values: list[Value], z: Twiddle) -> list[Value]: ...


def words_of(group: Group) -> list[int]:
    return sorted({word for step in group for word in step.words})


def reduction(group: Group, *factors: int) -> Step:
    """Of the one word that meets no product in the group."""
    return Step(Action.REDUCE, (words_of(group)[0],), factors)


def butterfly(block: Block, a: Value, b: Value) -> list[Value]:
    difference = block.op("sub", a, b)
    return [block.op("add", a, b), difference]


def _factors(group: Group) -> list[int]:
    return [factor for step in group for factor in step.factors]


@dataclass(frozen=True)
class Loops:
    """One pass over the coefficients below END. It leaves TWIDDLES past its part of the table."""

    groups: Groups
    arithmetic: Arithmetic
    backwards: bool = False
    """TWIDDLES goes down the table."""
    reserved: tuple[str, ...] = ()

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
        entry = [block.load("lw", TWIDDLES, at) for at in range(start, start + size, 4)]
        return self.arithmetic.twiddle(block, entry)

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
        values = {word: block.load(load, POINTER, width * (word - words[0])) for word in words}
        for step in group:
            twiddles |= {f: self._fetch(block, f) for f in step.factors if f not in twiddles}
            z = [operand for factor in step.factors for operand in twiddles[factor]]
            results = self.arithmetic.apply(block, step, [values[w] for w in step.words], z)
            values.update(zip(step.words, results, strict=True))
        for word, value in values.items():
            block.store(store, value, POINTER, width * (word - words[0]))
        return block.lines()

    def code(self) -> Lines:
        width, size = self.arithmetic.width, len(words_of(self.groups[0]))
        fixed = (POINTER, TWIDDLES, END, BLOCK_END, *self.arithmetic.constants(), *self.reserved)
        registers = text.others(*fixed)
        fetch, resident = self._resident(registers)
        body, skip = self._group(registers, resident), width * size * self._stride
        if self._stride > 1:
            groups = text.loop([*body, *text.advance({POINTER: width})], POINTER, BLOCK_END, 2)
            body = [*fetch, f"addi {BLOCK_END}, {POINTER}, {width * self._stride}", *groups]
            skip -= width * self._stride
        row = len(self._slots) * self._entry_bytes
        body += text.advance({TWIDDLES: -row if self.backwards else row})
        if len(self.groups) > self._stride:
            body = text.loop([*body, *text.advance({POINTER: skip})], POINTER, END)
        return [f"addi {POINTER}, {END}, -{width * size * len(self.groups)}", *body]


def start(arithmetic: Arithmetic, coefficients: int = 256) -> Lines:
    end = f"addi {END}, {POINTER}, {arithmetic.width * coefficients}"
    return [end, *text.constants(arithmetic.constants())]
