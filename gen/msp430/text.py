# SPDX-License-Identifier: Apache-2.0
"""The assembly around the arithmetic: files, routines, loops, pointers and tables.

src/arch/msp430/asm.inc explains the calling convention, and when interrupts are masked.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from inspect import cleandoc

from gen.core.emit import data, guarded_file
from gen.core.lines import (
    Comment,
    Instruction,
    Line,
    Lines,
    instruction,
    instructions,
    named,
    noted,
    parsed,
    replacing,
    runs,
)
from gen.msp430.operands import Mode, destination, registers, source
from gen.msp430.usage import FAR_RETURN, SCRATCH, Usage, pushed, usage

op = instruction
"""An instruction and its note."""

_KEPT = registers(4, 10)
_NEAR_RETURN = 2
_HEADING = re.compile(r"^(In|Out|Holds|Frame|Saves|Destroys|Stack): ", re.MULTILINE)
_NEXT_ITEM = re.compile(r"(?<=[,;]) (?=(?:r\d[-:r\d]*|\d+\(sp\)) = )")
_HANGING = " " * len("Destroys:  ")


def prose(text: str) -> str:
    """Joins the lines of each paragraph. An indent or a heading such as `In:` starts a new line,
    and so does each item under `Holds:` and `Frame:`."""
    aligned = _HEADING.sub(lambda heading: heading[0].ljust(len(_HANGING)), cleandoc(text))
    joined = re.sub(r"(?<=\S)\n(?=\S)(?!\w+:  )", " ", aligned)
    return "\n".join(
        _NEXT_ITEM.sub(f"\n{_HANGING}", line) if line.startswith(("Holds:", "Frame:")) else line
        for line in joined.split("\n")
    )


def comment(text: str) -> Comment:
    return Comment(prose(text))


def words(value: int, count: int = 2) -> list[int]:
    return [value >> 16 * i & 0xFFFF for i in range(count)]


def immediates(value: int) -> list[str]:
    return [f"#{word:#x}" for word in words(value)]


def plus(name: str, offset: int) -> str:
    """An index for a note, such as n+64."""
    return f"{name}+{offset}" if offset else name


def add(register: str, amount: int, note: str = "") -> Lines:
    line = op(f"{'add' if amount > 0 else 'sub'} #{abs(amount)}, {register}", note)
    return [line] if amount else []


def chain(
    operation: str, sources: Sequence[str], targets: Sequence[str], note: str = ""
) -> tuple[Line, ...]:
    """`add` or `sub` on numbers of several words, lowest first."""
    pairs = enumerate(zip(sources, targets, strict=True))
    return tuple(noted((f"{operation}{'c' * (i > 0)} {a}, {b}" for i, (a, b) in pairs), note))


def each(operation: str, sources: Iterable[str], targets: Iterable[str], note: str = "") -> Lines:
    return noted((f"{operation} {a}, {b}" for a, b in zip(sources, targets, strict=True)), note)


def move(sources: Iterable[str], targets: Iterable[str], note: str = "") -> Lines:
    return each("mov", sources, targets, note)


def shift(register: str, left: int, note: str = "") -> Lines:
    """By any number of bits, filling with zeros."""
    bits, lines = abs(left), []
    if bits >= 8:
        swap, clear = f"swpb {register}", f"mov.b {register}, {register}"
        bits, lines = bits - 8, [clear, swap] if left > 0 else [swap, clear]
    name = "shift_left" if left > 0 else "shift_right"
    lines += [f"{name} {min(4, bits - done)}, {register}" for done in range(0, bits, 4)]
    return noted(lines, note)


def is_not_zero(register: str) -> Lines:
    """As the function's result."""
    return noted([f"cmp #1, {register}", "clr r12", "adc r12"], "return 1 if there were any, or 0")


@dataclass
class Pointer:
    """A register that moves as it is read, which saves a cycle a word over an index."""

    register: str
    position: int = 0

    def seek(self, offset: int, note: str = "") -> Lines:
        distance, self.position = offset - self.position, offset
        return add(self.register, distance, note)

    def take(self, count: int = 2) -> list[str]:
        self.position += 2 * count
        return [f"@{self.register}+"] * count

    def at(self, offset: int, count: int = 2) -> list[str]:
        return [f"{offset + 2 * i - self.position}({self.register})" for i in range(count)]


def loop(body: Lines, test: Line, label: int = 1) -> Lines:
    """Repeats until `test` gives zero."""
    return [f"{label}:", *body, test, f"jnz {label}b"]


def masked(body: Lines) -> Lines:
    """Within it the caller's status is at @sp, and whatever was there before at 2(sp)."""
    return [
        op("push sr", "keep the caller's GIE, and mask interrupts"),
        "dint",
        op("nop", "DINT takes effect one instruction late"),
        *body,
        op("pop sr", "interrupts are as the caller had them"),
    ]


def window(first: Line, second: Line) -> Lines:
    """Lets interrupts in, around two instructions that leave the multiplier alone."""
    opens = op("mov @sp, sr", "let interrupts in: the multiplier is free")
    return [opens, first, op("dint", "mask them again, after the next instruction"), second]


def masked_loop(body: Lines, test: Line, label: int = 1) -> Lines:
    return [f"{label}:", *body, *window(test, f"jnz {label}b")]


def counted(body: Lines, count: str, step: int) -> Lines:
    """A masked loop that takes `step` from `count` each turn."""
    turns = masked_loop(body, op(f"sub #{step}, 2(sp)", f"count -= {step}"))
    return [op(f"push {count}", "count"), *masked(turns), "incd sp"]


def passes(body: Lines) -> Lines:
    """A masked part with room on the stack for the counts of `turns` and `blocks`."""
    return [op("sub #4, sp", "room to count turns and blocks"), *masked(body), "add #4, sp"]


def turns(body: Lines, count: int) -> Lines:
    return [op(f"mov #{count}, 2(sp)", "turns left"), *masked_loop(body, "dec 2(sp)")]


def blocks(body: Lines, count: int) -> Lines:
    start = op(f"mov #{count}, 4(sp)", "blocks left")
    return body if count == 1 else [start, *loop(body, "dec 4(sp)", 2)]


def _listed(names: Iterable[str]) -> list[str]:
    return runs(filter(set(names).__contains__, registers(4, 15)))


def _cost(used: Usage, destroyed: Iterable[str], above: int) -> str:
    """`above` is the stack that is taken before the routine's body starts."""
    lost = [*_listed(used.written & set(destroyed)), "the flags"]
    calls = "".join(
        f" It calls {name} with {above + depth} of them in use, and that adds its own."
        for name, depth in used.elsewhere.items()
    )
    return (
        f"Destroys: {', '.join(lost + ['the multiplier'] * used.multiplies)}.\n"
        f"Stack: {above + used.stack} bytes, return addresses included.{calls}"
    )


def _routine(name: str, about: str, body: Lines) -> Lines:
    return ["", comment(about), f"routine {name}", *body, "return_far", f"end {name}"]


def routine(name: str, about: str, body: Lines) -> Lines:
    """A private one, which saves no register."""
    cost = _cost(usage(body, []), _KEPT + SCRATCH, FAR_RETURN)
    return _routine(name, f"{cleandoc(about)}\n{cost}", body)


def _with_arguments(body: Lines, saved: Sequence[str]) -> Lines:
    return replacing(body, "ARGUMENTS", str(_NEAR_RETURN + FAR_RETURN + 2 * len(saved)))


def function(name: str, about: str, body: Lines, callees: Iterable[Line] = ()) -> Lines:
    """The routine `name`_far, and the entry through which C calls it.

    ARGUMENTS is the offset of the stack's first argument, as the body starts. `callees` holds the
    routines of the same file that it calls."""
    names = named(body)
    saved = next((_KEPT[n:] for n, register in enumerate(_KEPT) if register in names), [])
    body = _with_arguments(body, saved)
    if saved:
        body = [f"save {saved[0]}, r10", *body, f"restore {saved[0]}, r10"]
    used = usage(body, list(callees))
    assert used.written & set(_KEPT) <= set(saved), f"{name} calls what destroys C's registers"
    saves = f"Saves: {_listed(saved)[0]}.\n" if saved else ""
    about = f"{cleandoc(about)}\n{saves}{_cost(used, SCRATCH, _NEAR_RETURN + FAR_RETURN)}"
    return [*_routine(f"{name}_far", about, body), f"entry {name}"]


def bare_function(name: str, about: str, body: Lines, callees: Iterable[Line] = ()) -> Lines:
    """The entry saves r4 to r10 instead, for a body that routines call or that calls them."""
    body = _with_arguments(body, _KEPT)
    used = usage(body, list(callees))
    lost = ", ".join(_listed(used.written & set(_KEPT)))
    saves = f"Saves: r4-r10, in its entry. A routine that comes by call_far loses {lost}."
    cost = _cost(used, SCRATCH, _NEAR_RETURN + 2 * len(_KEPT) + FAR_RETURN)
    about = f"{cleandoc(about)}\n{saves}\n{cost}"
    return [*_routine(f"{name}_far", about, body), f"entry {name}, saves=1"]


def table(name: str, about: str, values: Sequence[int], width: int, unit: str = ".word") -> Lines:
    return data(name, unit, [f"{value:#x}" for value in values], width, about=prose(about))


def _spelt(line: Line) -> Line:
    """In the forms that the assembler takes, and the cheapest."""
    if not isinstance(line, Instruction):
        return line
    start, end = source(line), destination(line)
    if start.mode is Mode.INDIRECT:
        return replace(line, operands=(f"@{start.register}", line.operands[1]))
    if line.mnemonic == "mov" and start.mode is Mode.ADVANCING and end.mode is not Mode.REGISTER:
        place = (end.device,) if end.device else (end.value, end.register)
        return Instruction("move_next", (start.register, *place), line.note)
    return line


def _unwindable(lines: Lines) -> Iterator[Line]:
    """Tells a debugger of each move of the stack pointer. `save` and `restore` do so themselves."""
    for line in map(parsed, lines):
        yield line
        if isinstance(line, Instruction) and line.mnemonic not in ("save", "restore"):
            yield from [f"cfi_grown {pushed(line)}"] if pushed(line) else []


def file(about: str, lines: Lines, guard: str = "PQM_MSP430") -> str:
    multiplies = any(destination(line).device for line in instructions(lines))
    more = "the multiplier, interrupts, the order of the instructions, " * multiplies
    head = f"{prose(about)}\n\nasm.inc explains {more}the calling convention and the macros."
    return guarded_file(head, guard, map(_spelt, _unwindable(lines)))
