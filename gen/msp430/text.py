"""The assembly around the arithmetic: files, routines, loops, pointers and tables.

Arguments arrive in r12 to r15, and a routine saves those of r4 to r10 that it uses.

Interrupts are masked while the multiplier holds anything that is needed, and each turn of a loop
lets them in. So a handler may multiply without saving it, and every turn loads its operands afresh.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from gen.core.emit import data, guarded_file
from gen.core.lines import Lines


def registers(first: int, last: int) -> list[str]:
    return [f"r{number}" for number in range(first, last + 1)]


def words(value: int, count: int = 2) -> list[int]:
    return [value >> 16 * i & 0xFFFF for i in range(count)]


def immediates(value: int) -> list[str]:
    return [f"#{word:#x}" for word in words(value)]


def add(register: str, amount: int) -> Lines:
    return [f"{'add' if amount > 0 else 'sub'} #{abs(amount)}, {register}"] if amount else []


def chain(operation: str, sources: Sequence[str], targets: Sequence[str]) -> tuple[str, ...]:
    """`add` or `sub` on numbers of several words, lowest first."""
    pairs = enumerate(zip(sources, targets, strict=True))
    return tuple(f"{operation}{'c' * (i > 0)} {source}, {to}" for i, (source, to) in pairs)


def each(operation: str, sources: Iterable[str], targets: Iterable[str]) -> Lines:
    return [f"{operation} {source}, {to}" for source, to in zip(sources, targets, strict=True)]


def move(sources: Iterable[str], targets: Iterable[str]) -> Lines:
    return each("mov", sources, targets)


def shift(register: str, left: int) -> Lines:
    """By any number of bits, filling with zeros."""
    bits, lines = abs(left), []
    if bits >= 8:
        swap, clear = f"swpb {register}", f"mov.b {register}, {register}"
        bits, lines = bits - 8, [clear, swap] if left > 0 else [swap, clear]
    name = "shift_left" if left > 0 else "shift_right"
    return lines + [f"{name} {min(4, bits - done)}, {register}" for done in range(0, bits, 4)]


@dataclass
class Pointer:
    """A register that moves as it is read, which saves a cycle a word over an index."""

    register: str
    position: int = 0

    def seek(self, offset: int) -> Lines:
        distance, self.position = offset - self.position, offset
        return add(self.register, distance)

    def take(self, count: int = 2) -> list[str]:
        self.position += 2 * count
        return [f"@{self.register}+"] * count

    def at(self, offset: int, count: int = 2) -> list[str]:
        return [f"{offset + 2 * i - self.position}({self.register})" for i in range(count)]


def loop(body: Lines, test: str, label: int = 1) -> Lines:
    """Repeats until `test` gives zero."""
    return [f"{label}:", *body, test, f"jnz {label}b"]


def masked(body: Lines) -> Lines:
    """Within it the caller's status is at @sp, and whatever was there before at 2(sp)."""
    return ["push sr", "dint", "nop", *body, "pop sr"]


def window(first: str, second: str) -> Lines:
    """Lets interrupts in, around two instructions that leave the multiplier alone."""
    return ["mov @sp, sr", first, "dint", second]


def masked_loop(body: Lines, test: str, label: int = 1) -> Lines:
    return [f"{label}:", *body, *window(test, f"jnz {label}b")]


def counted(body: Lines, count: str, step: int) -> Lines:
    """A masked loop that takes `step` from `count` each turn."""
    return [f"push {count}", *masked(masked_loop(body, f"sub #{step}, 2(sp)")), "incd sp"]


def passes(body: Lines) -> Lines:
    """A masked part with room on the stack for the counts of `turns` and `blocks`."""
    return ["sub #4, sp", *masked(body), "add #4, sp"]


def turns(body: Lines, count: int) -> Lines:
    return [f"mov #{count}, 2(sp)", *masked_loop(body, "dec 2(sp)")]


def blocks(body: Lines, count: int) -> Lines:
    return body if count == 1 else [f"mov #{count}, 4(sp)", *loop(body, "dec 4(sp)", 2)]


def routine(name: str, body: Lines) -> Lines:
    """It saves no register."""
    return ["", f"routine {name}", *body, "return_far", f"end {name}"]


def _with_arguments(body: Lines, saved: int) -> Lines:
    return [line.replace("ARGUMENTS", str(6 + 2 * saved)) for line in body]


def function(name: str, body: Lines) -> Lines:
    """The routine `name`_far, and the entry through which C calls it.

    ARGUMENTS is the offset of the stack's first argument, as the body starts."""
    named = set(re.findall(r"\w+", " ".join(body)))
    first = next((n for n in range(4, 11) if f"r{n}" in named), 11)
    body = _with_arguments(body, 11 - first)
    if first < 11:
        body = [f"save r{first}, r10", *body, f"restore r{first}, r10"]
    return [*routine(f"{name}_far", body), f"entry {name}"]


def bare_function(name: str, body: Lines) -> Lines:
    """The entry saves r4 to r10 instead, for a body that routines call or that calls them."""
    return [*routine(f"{name}_far", _with_arguments(body, 7)), f"entry {name}, saves=1"]


def table(name: str, values: Sequence[int], directive: str = ".word") -> Lines:
    return data(name, directive, [f"{value:#x}" for value in values], 10)


def _spelt(line: str) -> str:
    """In the forms that the assembler takes, and the cheapest."""
    line = re.sub(r"^(\S+) 0\((\w+)\),", r"\1 @\2,", line)
    line = re.sub(r"^mov @(\w+)\+, &(\w+)$", r"move_next \1, \2", line)
    return re.sub(r"^mov @(\w+)\+, (\S+)\((\w+)\)$", r"move_next \1, \2, \3", line)


def file(lines: Iterable[str]) -> str:
    return guarded_file("PQM_MSP430", map(_spelt, lines))
