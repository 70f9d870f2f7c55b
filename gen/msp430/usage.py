# SPDX-License-Identifier: Apache-2.0
"""Which registers and how much stack a routine uses, read from its instructions."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import dropwhile, takewhile

from gen.core.lines import Instruction, Line, Lines, instructions
from gen.msp430.operands import Mode, destination, register_range, registers, source

SCRATCH = registers(11, 15)
"""What C lets a function destroy."""
FAR_RETURN = 4
"""The bytes that `call_far` pushes."""

_ONLY_READS = {"cmp", "bit", "tst", "push", "save"}


@dataclass
class Usage:
    written: set[str] = field(default_factory=set)
    multiplies: bool = False
    stack: int = 0
    """Below the routine's own return address."""
    elsewhere: dict[str, int] = field(default_factory=dict)
    """The routines of other files that it calls, and its own stack at each call."""


def pushed(line: Instruction) -> int:
    """By how many bytes the stack grows."""
    if line.mnemonic in ("save", "restore"):
        return len(register_range(line)) * (2 if line.mnemonic == "save" else -2)
    if line.mnemonic in ("push", "pop"):
        return 2 if line.mnemonic == "push" else -2
    if line.operands[-1:] == ("sp",):
        amount = int(source(line).value)
        return {"sub": amount, "add": -amount, "incd": -2}[line.mnemonic]
    return -2 if line.operands[:1] == ("@sp+",) else 0


def _written(line: Instruction) -> set[str]:
    if line.mnemonic == "restore":
        return set(register_range(line))
    start, end = source(line), destination(line)
    written = {start.register} if start.mode is Mode.ADVANCING else set()
    is_written = end.mode is Mode.REGISTER and line.mnemonic.removesuffix(".b") not in _ONLY_READS
    return written | {end.register} if is_written else written


def _body(name: str, lines: Lines) -> list[Instruction]:
    onwards = dropwhile(lambda line: line != Instruction("routine", (name,)), instructions(lines))
    return list(takewhile(lambda line: line.mnemonic != "end", onwards))


def usage(body: Iterable[Line], callees: Lines) -> Usage:
    """It reads from top to bottom, and so takes it that no loop leaves the stack deeper."""
    total, depth = Usage(), 0
    for line in instructions(body):
        depth += pushed(line)
        total.stack = max(total.stack, depth)
        total.written |= _written(line)
        total.multiplies |= bool(destination(line).device)
        if line.mnemonic != "call_far":
            continue
        if called := _body(line.operands[0], callees):
            inner = usage(called, callees)
            total.stack = max(total.stack, depth + FAR_RETURN + inner.stack)
            total.written |= inner.written
            total.multiplies |= inner.multiplies
        else:
            total.elsewhere[line.operands[0]] = depth
            total.written |= set(SCRATCH)
    return total
