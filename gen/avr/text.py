# SPDX-License-Identifier: Apache-2.0
"""The assembly around the kernels: files, functions, loops and tables.

A register is its number. src/arch/avr/asm.inc has the macros that these lines use.
"""

import operator
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from gen.avr import usage, walk
from gen.avr.headings import HELPER, TIE, Heading, completed, prose
from gen.avr.usage import POINTERS, SAVED, Y
from gen.core.emit import data, guarded_file
from gen.core.lines import Comment, Instruction, Line, Lines, instructions, noted

REACH = 63
"""The largest displacement from Y or Z, and the most that ADIW adds."""

_BRANCH_REACH = 63
_OPPOSITE = {"ne": "eq", "cc": "cs"}
_NOTATION = "asm.inc has the macros, and the notation of these comments."


def op(mnemonic: str, *operands: int | str, note: str = "") -> Line:
    """A number is a register, and a string is any other operand."""
    named = (each if isinstance(each, str) else f"r{each}" for each in operands)
    return Instruction(mnemonic, tuple(named), note)


def remark(text: str) -> Line:
    """A comment of several lines, whose breaks in the generator do not count."""
    return Comment(prose(text))


def call_helper(note: str) -> Line:
    return op("rcall", HELPER, note=note)


def chain(first: str, rest: str, to: Sequence[int], other: Sequence[int], note: str = "") -> Lines:
    """An operation on numbers of several bytes, low byte first: chain("add", "adc", a, b)."""
    pairs = enumerate(zip(to, other, strict=True))
    return noted([op(rest if index else first, a, b) for index, (a, b) in pairs], note)


def _address(pointer: int, offset: int | None, index: int) -> str:
    return f"{POINTERS[pointer]}+{'' if offset is None else offset + index}"


def load(
    registers: Iterable[int], pointer: int, offset: int | None = None, note: str = ""
) -> Lines:
    """With no offset, the pointer moves past the bytes."""
    ld = "ld" if offset is None else "ldd"
    return noted([op(ld, r, _address(pointer, offset, i)) for i, r in enumerate(registers)], note)


def store(
    registers: Iterable[int], pointer: int, offset: int | None = None, note: str = ""
) -> Lines:
    st = "st" if offset is None else "std"
    return noted([op(st, _address(pointer, offset, i), r) for i, r in enumerate(registers)], note)


def stack_pointer(to: int, note: str = "") -> Lines:
    """The last byte that was pushed is then at displacement 1."""
    return [op("in", to, "SPL", note=note), op("in", to + 1, "SPH")]


def sign_of(register: int, to: int, note: str = "") -> Lines:
    """All ones if the byte is negative, and otherwise zero."""
    return [op("mov", to, register, note=note), op("lsl", to), op("sbc", to, to)]


def bytes_and_bits(shift: int) -> tuple[int, int]:
    """A shift to the left as whole bytes, and from -3 to 4 bits."""
    whole, rest = divmod(shift + 3, 8)
    return whole, rest - 3


def _moves(to: Sequence[int], other: Sequence[int]) -> Lines:
    if len(to) > 1 and all(r[0] % 2 == 0 and r[1] == r[0] + 1 for r in (to, other)):
        return [op("movw", to[0], other[0]), *_moves(to[2:], other[2:])]
    return [op("mov", to[0], other[0]), *_moves(to[1:], other[1:])] if to else []


def move(to: Sequence[int], other: Sequence[int], note: str = "") -> Lines:
    """With MOVW where both have an aligned pair."""
    return walk.copies(noted(_moves(to, other), note), to, other)


def add(to: Sequence[int], other: Sequence[int], note: str = "") -> Lines:
    return walk.step(chain("add", "adc", to, other, note), to, [to, other], operator.add)


def subtract(to: Sequence[int], other: Sequence[int], note: str = "") -> Lines:
    return walk.step(chain("sub", "sbc", to, other, note), to, [to, other], operator.sub)


def constant(to: Sequence[int], value: int, note: str = "") -> Lines:
    """For r16 and up."""
    pairs = zip(to, value.to_bytes(len(to), "little"), strict=True)
    return noted([op("ldi", register, f"{byte:#04x}") for register, byte in pairs], note)


def add_constant(to: Sequence[int], value: int, note: str = "") -> Lines:
    """For r16 and up. The value may have either sign."""
    negated = (-value % (1 << 8 * len(to))).to_bytes(len(to), "little")
    pairs = enumerate(zip(to, negated, strict=True))
    lines = [op("sbci" if index else "subi", r, f"{byte:#04x}") for index, (r, byte) in pairs]
    return walk.step(noted(lines, note), to, [to], lambda x: x + value)


def loop(body: Lines, condition: str = "ne", label: int = 1) -> Lines:
    """Repeats while the flags that the body leaves meet the condition. A branch does that alone
    only over plain instructions, whose size is the same on every chip."""
    every = list(instructions(body))
    if len(every) <= _BRANCH_REACH and all(map(usage.is_one_word, every)):
        return [f"{label}:", *body, f"br{condition} {label}b"]
    return [f"{label}:", *body, f"br{_OPPOSITE[condition]} .+2", f"rjmp {label}b"]


def move_pointer(pointer: int, amount: int, note: str = "") -> Lines:
    """It changes the flags."""
    if abs(amount) > REACH:
        plain = f"{POINTERS[pointer]} {'+' if amount > 0 else '-'}= {abs(amount)}"
        return add_constant((pointer, pointer + 1), amount, note or plain)
    mnemonic = "adiw" if amount > 0 else "sbiw"
    return [op(mnemonic, pointer, str(abs(amount)), note=note)] if amount else []


@dataclass(frozen=True, kw_only=True)
class Far(Instruction):
    """`ldd` or `std` of a byte at any offset from where Y starts. `within_reach` finishes it."""

    register: int
    offset: int

    def through(self, pointer: int, displacement: int | None) -> Lines:
        access = load if self.mnemonic == "ldd" else store
        return access([self.register], pointer, displacement, self.note)


def far(mnemonic: str, register: int, offset: int, note: str = "") -> Line:
    return Far(mnemonic, note=note, register=register, offset=offset)


def within_reach(lines: Lines, address: Callable[[int], str], step: int = 0) -> Lines:
    """Gives each Far its displacement, and moves Y when one is too far. Y ends `step` past its
    start, and `address` names an offset for the notes. Moving it changes the flags."""

    def move_y(to: int) -> Lines:
        return move_pointer(Y, to - base, f"Y = {address(to)}")

    offsets = [line.offset for line in lines if isinstance(line, Far)]
    result: Lines = []
    base = 0
    for line in lines:
        if not isinstance(line, Far):
            result.append(line)
            continue
        if not 0 <= line.offset - base <= REACH:
            runs = (offsets[:length] for length in range(len(offsets), 0, -1))
            lowest = min(next(run for run in runs if max(run) - min(run) <= REACH))
            result += move_y(lowest)
            base = lowest
        result += line.through(Y, offsets.pop(0) - base)
    return result + move_y(step)


def _defined(heading: Heading) -> Lines:
    helper: Lines = ["9:", *heading.helper, "ret"] if heading.helper else []
    name = heading.name
    return ["", heading, f"function {name}", *heading.body, "ret", *helper, f"end {name}"]


def function(
    name: str,
    about: str,
    body: Lines,
    frame: int = 0,
    saves: Sequence[int] | None = None,
    helper: Sequence[Line] = (),
) -> Lines:
    """One that C calls. By default it saves the registers that it writes. A frame is Y+1 to
    Y+frame. The body may run `helper` with `call_helper`."""
    if frame:
        body = [f"enter_frame {frame}", *body, f"leave_frame {frame}"]
    if saves is None:
        saves = sorted(usage.written([*body, *helper]) & set(SAVED))
    if any(each.mnemonic in usage.MULTIPLIES for each in instructions([*body, *helper])):
        body = [*body, "clr r1"]
    if saves:
        body = [op("save", *saves), *body, op("restore", *saves)]
    return _defined(Heading(about, name, body, list(helper), saves))


def routine(name: str, about: str, body: Lines) -> Lines:
    """A subroutine with a calling convention of its own: it saves and clears nothing."""
    return _defined(Heading(about, name, body, [], None))


def table(name: str, about: str, content: bytes, width: int, *, shared: bool = False) -> Lines:
    return data(name, ".byte", [f"{byte:#04x}" for byte in content], width, shared, prose(about))


def file(lines: Lines, *about: str | None, guard: str = "PQM_AVR") -> str:
    """`about` is the docstrings that explain it, which head the file too."""
    assert not any(isinstance(line, Far | walk.Bound) for line in lines), "a line is unfinished"
    head = "\n\n".join(prose(part) for part in (*about, _NOTATION) if part)
    return guarded_file(head, guard, completed(lines)).replace(TIE, " ")
