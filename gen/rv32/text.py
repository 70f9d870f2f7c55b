"""The assembly around the blocks: files, functions, loops and tables."""

import re
from collections.abc import Mapping, Sequence

from gen.core.lines import Lines

SAVED = (*(f"s{number}" for number in range(12)), "ra")
REGISTERS = (*(f"a{n}" for n in range(8)), *(f"t{n}" for n in range(7)), *SAVED)
"""Cheapest first. Interrupt handlers rely on gp and tp, so they are never borrowed."""


def others(*fixed: str) -> list[str]:
    """The registers that are left for a block."""
    return [register for register in REGISTERS if register not in fixed]


def constants(values: Mapping[str, int]) -> Lines:
    return [f"li {register}, {value}" for register, value in values.items()]


def advance(steps: Mapping[str, int]) -> Lines:
    return [f"addi {pointer}, {pointer}, {step}" for pointer, step in steps.items()]


def aligned(label: int) -> Lines:
    """A jump to a 32-bit instruction at an odd halfword would cost a cycle more."""
    return [".balign 4", f"{label}:"]


def loop(body: Lines, pointer: str, end: str, label: int = 1) -> Lines:
    return [*aligned(label), *body, f"bne {pointer}, {end}, {label}b"]


def end_of(array: str, count: str, width: int) -> Lines:
    """Turns a count of elements into the address after them."""
    return [f"slli {count}, {count}, {width.bit_length() - 1}", f"add {count}, {count}, {array}"]


def counted(body: Lines, steps: Mapping[str, int], count: str, width: int) -> Lines:
    """Moves the pointers on after each turn, until the last has passed `count` elements."""
    *_, array = steps
    return [*end_of(array, count, width), *loop([*body, *advance(steps)], array, count)]


def function(name: str, body: Lines, stack_bytes: int = 0, aside: Sequence[str] = ()) -> Lines:
    """It saves the registers that it uses, above `stack_bytes` of its own. `aside` follows the
    return, for what the body seldom jumps to."""
    used = set(re.findall(r"\w+", " ".join([*body, *aside])))
    saved = [register for register in SAVED if register in used]
    frame = -(-(stack_bytes + 4 * len(saved)) // 16) * 16
    slots = [f"{register}, {frame - 4 * (n + 1)}(sp)" for n, register in enumerate(saved[::-1])]
    if frame:
        enter = [f"addi sp, sp, -{frame}", *(f"sw {slot}" for slot in slots)]
        body = [*enter, *body, *(f"lw {slot}" for slot in slots), f"addi sp, sp, {frame}"]
    leave = [] if body[-1].startswith("tail ") else ["ret"]
    return ["", f"function {name}", *body, *leave, *aside, f"end {name}"]
