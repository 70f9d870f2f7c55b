"""The assembly around the blocks: files, functions, loops and tables."""

import re
from collections.abc import Iterable, Sequence

from gen.core.emit import guarded_file
from gen.core.lines import Lines
from gen.cortex_m4.narrow import LOW

REGISTERS = (*(f"r{number}" for number in range(13)), "lr")
SAVED = REGISTERS[4:12]


def others(*fixed: str) -> list[str]:
    """The registers that are left for a block."""
    return [register for register in REGISTERS if register not in fixed]


def at(base: str, word: int) -> str:
    return f"{base}, #{4 * word}"


def constant(register: str, value: int) -> Lines:
    high, low = divmod(value % (1 << 32), 1 << 16)
    return [f"movw {register}, #{low:#x}", *([f"movt {register}, #{high:#x}"] if high else [])]


def address(register: str, label: str) -> Lines:
    return [f"movw {register}, #:lower16:{label}", f"movt {register}, #:upper16:{label}"]


def advance(register: str, words: int) -> Lines:
    """It may set the flags."""
    operation, size = "add" if words > 0 else "sub", 4 * abs(words)
    if register in LOW and size < 256:
        return [f"{operation}s {register}, #{size}"]
    return [f"{operation}w {register}, {register}, #{size}"]


def to_last_loop(code: Lines) -> Lines:
    """Passes end by moving their pointers for the next one, which the last one need not do."""
    branches = [index for index, line in enumerate(code) if re.fullmatch(r"b\w\w \db", line)]
    return code[: branches[-1] + 1]


def loop(body: Lines, condition: str, label: int = 1) -> Lines:
    """A block keeps the alignment that it starts with."""
    return [".balign 4", f"{label}:", *body, f"b{condition} {label}b"]


def function(
    name: str, body: Lines, stack_words: int = 0, saves: Sequence[str] | None = None
) -> Lines:
    """By default it saves the registers that it uses. Stack arguments are at [sp, #ARGUMENTS]."""
    used = set(re.findall(r"\w+", " ".join(body)))
    saved = [register for register in SAVED if register in used] if saves is None else [*saves]
    if "bl" in used and len(saved) % 2 == 0:  # A call needs the stack aligned to 8 bytes.
        saved.insert(0, "r3")
    body = [line.replace("ARGUMENTS", str(4 * (len(saved) + 1 + stack_words))) for line in body]
    if stack_words:
        body = [f"sub.w sp, sp, #{4 * stack_words}", *body, f"add sp, #{4 * stack_words}"]
    push, pop = (", ".join([*saved, last]) for last in ("lr", "pc"))
    return ["", f"function {name}", f"push.w {{{push}}}", *body, f"pop {{{pop}}}", f"end {name}"]


def file(lines: Iterable[str]) -> str:
    return guarded_file("PQM_CORTEX_M4", lines)
