# SPDX-License-Identifier: Apache-2.0
"""The assembly around the blocks: registers, functions and loops."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from gen.core.lines import (
    Comment,
    Instruction,
    Lines,
    instruction,
    instructions,
    named,
    noted,
    replacing,
    runs,
)
from gen.thumb2.narrow import LOW

REGISTERS = (*(f"r{number}" for number in range(13)), "lr")
SAVED = REGISTERS[4:12]

Constants = Mapping[str, tuple[int, str]]
"""For each register, its value and the formula for that."""


def others(*fixed: str) -> list[str]:
    """The registers that are left for a block."""
    return [register for register in REGISTERS if register not in fixed]


def at(base: str, word: int) -> str:
    return f"{base}, #{4 * word}"


def constant(register: str, value: int, formula: str) -> Lines:
    high, low = divmod(value % (1 << 32), 1 << 16)
    top = [f"movt {register}, #{high:#x}"] if high else []
    return [instruction(f"movw {register}, #{low:#x}", formula), *top]


def constants(values: Constants) -> Lines:
    return [line for register, each in values.items() for line in constant(register, *each)]


def address(register: str, label: str) -> Lines:
    return [f"address {register}, {label}"]


def advance(register: str, words: int, note: str = "") -> Lines:
    """It may set the flags."""
    operation, size = "add" if words > 0 else "sub", 4 * abs(words)
    if register in LOW and size < 256:
        return noted([f"{operation}s {register}, #{size}"], note)
    return noted([f"{operation}w {register}, {register}, #{size}"], note)


def to_last_loop(code: Lines) -> Lines:
    """Passes end by moving their pointers for the next one, which the last one need not do."""
    ends = (i for i, line in enumerate(code) if named([line]) & {"1b", "2b"})
    return code[: max(ends) + 1]


def loop(body: Lines, condition: str, label: int = 1) -> Lines:
    """A block keeps the alignment that it starts with."""
    return [".balign 4", f"{label}:", *body, f"b{condition} {label}b"]


def _written(line: Instruction) -> set[str]:
    mnemonic = line.mnemonic.removesuffix(".w")
    if mnemonic in ("str", "strh", "strd", "stm", "cmp"):
        return set()
    if mnemonic == "ldm":
        return line.names
    if mnemonic == "bl":
        return set(REGISTERS) - set(SAVED)
    return set(line.operands[: 1 + (mnemonic in ("ldrd", "smull", "smlal", "umull", "umaal"))])


def _ranges(registers: Iterable[str]) -> str:
    """Such as `r0-r3, r12, lr`."""
    return ", ".join(runs(filter(set(registers).__contains__, REGISTERS)))


def _costs(body: Lines, saved: Sequence[str], calls: bool, stack_bytes: int) -> str:
    destroyed = {register for line in instructions(body) for register in _written(line)}
    kept = set(saved) & set(SAVED)
    lost = _ranges(destroyed - kept)
    return (
        f"Destroys {f'{lost} and ' if lost else ''}the flags. "
        f"Saves {_ranges(kept) or 'no register'}. "
        f"{stack_bytes} bytes of stack{', besides those of what it calls' if calls else ''}."
    )


def function(
    name: str,
    about: str,
    arguments: str,
    body: Lines,
    stack_words: int = 0,
    saves: Sequence[str] | None = None,
) -> Lines:
    """By default it saves the registers that it uses. Stack arguments are at [sp, #ARGUMENTS]."""
    used, calls = named(body), any(line.mnemonic == "bl" for line in instructions(body))
    saved = [register for register in SAVED if register in used] if saves is None else [*saves]
    if calls and len(saved) % 2 == 0:  # A call needs the stack aligned to 8 bytes.
        saved.insert(0, "r3")
    stack_bytes = 4 * (len(saved) + 1 + stack_words)
    head = Comment(f"{about}\nArguments:  {arguments}.\n{_costs(body, saved, calls, stack_bytes)}")
    body = replacing(body, "ARGUMENTS", str(stack_bytes))
    if own := 4 * stack_words:
        body = [f"sub.w sp, sp, #{own}", f".cfi_adjust_cfa_offset {own}", *body]
        body += [f"add sp, #{own}", f".cfi_adjust_cfa_offset -{own}"]
    push, pop = (", ".join([*saved, last]) for last in ("lr", "pc"))
    framed: Lines = [f"push.w {{{push}}}", f"cfi_pushed {push}", *body, f"pop {{{pop}}}"]
    return ["", head, f"function {name}", *framed, f"end {name}"]


def by_dsp(write: Callable[[bool], Lines]) -> Lines:
    """`write` is told whether the core has the DSP instructions."""
    return ["", "#ifdef __ARM_FEATURE_DSP", *write(True), "", "#else", *write(False), "", "#endif"]
