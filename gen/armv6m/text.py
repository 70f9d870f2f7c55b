# SPDX-License-Identifier: Apache-2.0
"""The assembly around the arithmetic: functions, loops and constants."""

from collections.abc import Iterable

from gen.core.lines import Comment, Line, Lines, instruction, instructions, named

LOW = tuple(f"r{number}" for number in range(8))
HIGH = ("r8", "r9", "r10", "r11", "r12", "lr")
"""Only MOV, ADD and CMP reach these."""

_BRANCH_REACH = 124
"""Instructions that a conditional branch can go back over."""
_MACRO_LENGTHS = {"address": 7, "constant": 7}


def listed(registers: Iterable[str]) -> str:
    """For LDM and STM, which take the lowest register first."""
    return f"{{{', '.join(registers)}}}"


def fetch(register: str, place: str | int, note: str = "") -> Line:
    """From a register, or from the word at this offset on the stack. It keeps the carry."""
    if isinstance(place, int):
        return instruction(f"ldr {register}, [sp, #{place}]", note)
    return instruction(f"mov {register}, {place}", note)


def put(place: str | int, register: str, note: str = "") -> Line:
    if isinstance(place, int):
        return instruction(f"str {register}, [sp, #{place}]", note)
    return instruction(f"mov {place}, {register}", note)


def constant(register: str, value: int, why: str, through: str = "") -> Lines:
    """A high register gets it through a low one."""
    if register in HIGH:
        return [*constant(through, value, why), f"mov {register}, {through}"]
    literal = value if abs(value) < 1 << 24 else hex(value % (1 << 32))
    return [instruction(f"constant {register}, {literal}", why)]


def loop(label: int, body: Lines, pointer: str, end: str) -> Lines:
    """Until the pointer is at the end."""
    length = sum(_MACRO_LENGTHS.get(each.mnemonic, 1) for each in instructions(body))
    back = [f"bne {label}b"] if length <= _BRANCH_REACH else ["beq 9f", f"b {label}b", "9:"]
    return [f"{label}:", *body, f"cmp {pointer}, {end}", *back]


def function(name: str, about: str, arguments: str, body: Lines, frame: int = 0) -> Lines:
    """It saves r4-r7, and r8-r11 if it names one, above `frame` bytes of its own."""
    kind, saved, size = ("low", "r4-r7", 20)
    if named(body) & set(HIGH[:4]):
        kind, saved, size = ("all", "r4-r11", 36)
    costs = f"Destroys r0-r3, r12 and the flags. Saves {saved}. {size + frame} bytes of stack."
    if frame:
        body = [f"reserve {frame}", *body, f"release {frame}"]
    head = Comment(f"{about}\nArguments:  {arguments}.\n{costs}")
    return ["", head, f"function {name}", f"save_{kind}", *body, f"return_{kind}", f"end {name}"]
