# SPDX-License-Identifier: Apache-2.0
"""The assembly around the blocks: registers, functions and loops."""

from collections.abc import Iterable, Mapping, Sequence

from gen.core.lines import Comment, Line, Lines, instruction, instructions, named, runs

SAVED = (*(f"s{number}" for number in range(12)), "ra")
REGISTERS = (*(f"a{n}" for n in range(8)), *(f"t{n}" for n in range(7)), *SAVED)
"""Cheapest first. Interrupt handlers rely on gp and tp, so they are never borrowed."""

Constants = Mapping[str, tuple[int, str]]
"""For each register, its value and the formula for that."""


def others(*fixed: str) -> list[str]:
    """The registers that are left for a block."""
    return [register for register in REGISTERS if register not in fixed]


def constants(values: Constants) -> Lines:
    return [instruction(f"li {place}, {value}", why) for place, (value, why) in values.items()]


def zeros(registers: Iterable[str]) -> Lines:
    return [f"li {register}, 0" for register in registers]


def advance(steps: Mapping[str, int]) -> Lines:
    return [f"addi {pointer}, {pointer}, {step}" for pointer, step in steps.items()]


def aligned(label: int) -> Lines:
    """A jump to a 32-bit instruction at an odd halfword would cost a cycle more."""
    return [".balign 4", f"{label}:"]


def loop(body: Lines, pointer: str, end: str, label: int = 1) -> Lines:
    return [*aligned(label), *body, f"bne {pointer}, {end}, {label}b"]


def end_of(array: str, count: str, width: int) -> Lines:
    """Turns a count of elements into the address after them."""
    end = instruction(f"add {count}, {count}, {array}", f"where {array} ends")
    return [f"slli {count}, {count}, {width.bit_length() - 1}", end]


def counted(body: Lines, steps: Mapping[str, int], count: str, width: int) -> Lines:
    """Moves the pointers on after each turn, until the last has passed `count` elements."""
    *_, array = steps
    return [*end_of(array, count, width), *loop([*body, *advance(steps)], array, count)]


def ranges(registers: Iterable[str]) -> str:
    """Such as `a0-a3, t0, ra`."""
    return ", ".join(runs(filter(set(registers).__contains__, REGISTERS))) or "no register"


def _costs(code: Lines, saved: Sequence[str], frame: int) -> str:
    every = list(instructions(code))
    writers = (each for each in every if each.mnemonic not in ("sb", "sh", "sw"))
    written = {each.operands[0] for each in writers if not each.mnemonic.startswith("b")}
    callees = [each.operands[-1] for each in every if each.mnemonic in ("call", "tail")]
    return (
        f"Destroys {ranges(written - set(saved))}. Saves {ranges(saved)}. "
        f"{f'{frame} bytes of' if frame else 'No'} stack."
        + "".join(f" To those, add {callee}'s." for callee in callees)
    )


def _frame(size: int, saved: Sequence[str]) -> tuple[Lines, Lines]:
    """What opens it and what closes it, each with the directives that a debugger unwinds by."""
    enter: Lines = [f"addi sp, sp, -{size}", f".cfi_def_cfa_offset {size}"]
    drop: Lines = []
    if saved:
        slots = [f"{register}, {size - 4 * (n + 1)}(sp)" for n, register in enumerate(saved)]
        enter += [*(f"sw {slot}" for slot in slots), f"cfi_saved {', '.join(saved)}"]
        drop += [*(f"lw {slot}" for slot in slots), f"cfi_restored {', '.join(saved)}"]
    return enter, [*drop, f"addi sp, sp, {size}", ".cfi_def_cfa_offset 0"]


def function(
    name: str,
    about: str,
    arguments: str,
    body: Lines,
    stack_bytes: int = 0,
    aside: Sequence[Line] = (),
) -> Lines:
    """It saves the registers that it uses, above `stack_bytes` of its own. `aside` follows the
    return, for what the body seldom jumps to."""
    used = named([*body, *aside])
    saved = [register for register in SAVED if register in used]
    frame = -(-(stack_bytes + 4 * len(saved)) // 16) * 16
    head = Comment(f"{about}\nArguments:  {arguments}.\n{_costs([*body, *aside], saved, frame)}")
    if frame:
        enter, drop = _frame(frame, saved[::-1])
        body = [*enter, *body, *([".cfi_remember_state"] if aside else []), *drop]
        aside = [".cfi_restore_state", *aside] if aside else []
    *_, last = instructions(body)
    leave = [] if last.mnemonic == "tail" else ["ret"]
    return ["", head, f"function {name}", *body, *leave, *aside, f"end {name}"]
