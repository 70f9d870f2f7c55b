"""The assembly around the kernels: files, functions, loops and tables.

A register is its number. src/arch/avr/asm.inc has the macros that these lines use.
"""

import re
from collections.abc import Iterable, Sequence

from gen.core.emit import data, guarded_file
from gen.core.lines import Lines

X, Y, Z = 26, 28, 30
SAVED = (*range(2, 18), 28, 29)
"""What a function must preserve. It must also leave r1 zero."""
CALL_HELPER = "rcall 9f"
REACH = 63
"""The largest displacement from Y or Z, and the most that ADIW adds."""

_BRANCH_REACH = 63
_NAMES = {X: "X", Y: "Y", Z: "Z"}
_FAR = re.compile(r"@(\d+)")
_OPPOSITE = {"ne": "eq", "eq": "ne", "cc": "cs", "cs": "cc", "pl": "mi", "mi": "pl"}
_ONE_WORD = re.compile(r"(?!call|jmp|lds|sts)[a-z]{2,6}( .*)?|\w+:")


def op(mnemonic: str, *registers: int) -> str:
    return f"{mnemonic} {', '.join(f'r{register}' for register in registers)}"


def chain(first: str, rest: str, to: Sequence[int], other: Sequence[int]) -> Lines:
    """An operation on numbers of several bytes, low byte first: chain("add", "adc", a, b)."""
    pairs = enumerate(zip(to, other, strict=True))
    return [op(rest if index else first, a, b) for index, (a, b) in pairs]


def load(registers: Iterable[int], pointer: int, offset: int | None = None) -> Lines:
    """With no offset, the pointer moves past the bytes."""
    if offset is None:
        return [f"ld r{register}, {_NAMES[pointer]}+" for register in registers]
    return [f"ldd r{r}, {_NAMES[pointer]}+{offset + i}" for i, r in enumerate(registers)]


def store(registers: Iterable[int], pointer: int, offset: int | None = None) -> Lines:
    if offset is None:
        return [f"st {_NAMES[pointer]}+, r{register}" for register in registers]
    return [f"std {_NAMES[pointer]}+{offset + i}, r{r}" for i, r in enumerate(registers)]


def stack_pointer(to: int) -> Lines:
    """The last byte that was pushed is then at displacement 1."""
    return [f"in r{to}, SPL", f"in r{to + 1}, SPH"]


def sign_of(register: int, to: int) -> Lines:
    """All ones if the byte is negative, and otherwise zero."""
    return [op("mov", to, register), op("lsl", to), op("sbc", to, to)]


def bytes_and_bits(shift: int) -> tuple[int, int]:
    """A shift to the left as whole bytes, and from -3 to 4 bits."""
    whole, rest = divmod(shift + 3, 8)
    return whole, rest - 3


def move(to: Sequence[int], other: Sequence[int]) -> Lines:
    """With MOVW where both have an aligned pair."""
    if len(to) > 1 and all(r[0] % 2 == 0 and r[1] == r[0] + 1 for r in (to, other)):
        return [op("movw", to[0], other[0]), *move(to[2:], other[2:])]
    return [op("mov", to[0], other[0]), *move(to[1:], other[1:])] if to else []


def add(to: Sequence[int], other: Sequence[int]) -> Lines:
    return chain("add", "adc", to, other)


def subtract(to: Sequence[int], other: Sequence[int]) -> Lines:
    return chain("sub", "sbc", to, other)


def constant(to: Sequence[int], value: int) -> Lines:
    """For r16 and up."""
    pairs = zip(to, value.to_bytes(len(to), "little"), strict=True)
    return [f"ldi r{register}, {byte:#04x}" for register, byte in pairs]


def add_constant(to: Sequence[int], value: int) -> Lines:
    """For r16 and up. The value may have either sign."""
    negated = (-value % (1 << 8 * len(to))).to_bytes(len(to), "little")
    pairs = enumerate(zip(to, negated, strict=True))
    return [f"{'sbci' if index else 'subi'} r{r}, {byte:#04x}" for index, (r, byte) in pairs]


def loop(body: Lines, condition: str = "ne", label: int = 1) -> Lines:
    """Repeats while the flags that the body leaves meet the condition."""
    if len(body) <= _BRANCH_REACH and all(map(_ONE_WORD.fullmatch, body)):
        return [f"{label}:", *body, f"br{condition} {label}b"]
    return [f"{label}:", *body, f"br{_OPPOSITE[condition]} .+2", f"rjmp {label}b"]


def move_pointer(pointer: int, amount: int) -> Lines:
    """It changes the flags."""
    if abs(amount) > REACH:
        return add_constant((pointer, pointer + 1), amount)
    return [f"{'adiw' if amount > 0 else 'sbiw'} r{pointer}, {abs(amount)}"] if amount else []


def far_offset(line: str) -> int | None:
    return int(found[1]) if (found := _FAR.search(line)) else None


def within_reach(lines: Lines, step: int = 0) -> Lines:
    """Turns each `Y+@offset`, from where Y starts, into a displacement, and moves Y when one is too
    far. Y ends `step` past its start. Moving it changes the flags."""
    offsets = [offset for offset in map(far_offset, lines) if offset is not None]
    result, base = [], 0
    for line in lines:
        if _FAR.search(line):
            if not 0 <= offsets[0] - base <= REACH:
                runs = (offsets[:length] for length in range(len(offsets), 0, -1))
                lowest = min(next(run for run in runs if max(run) - min(run) <= REACH))
                result += move_pointer(Y, lowest - base)
                base = lowest
            result.append(_FAR.sub(str(offsets.pop(0) - base), line))
        else:
            result.append(line)
    return result + move_pointer(Y, step - base)


def _named(body: Lines) -> set[int]:
    named = set()
    for line in body:
        numbers = [int(number) for number in re.findall(r"\br(\d+)\b", line)]
        named |= {*numbers, *(n + 1 for n in numbers if line.startswith("movw"))}
        if re.search(r"\bY\b", line):
            named |= {28, 29}
    return named


def function(
    name: str,
    body: Lines,
    frame: int = 0,
    saves: Sequence[int] | None = None,
    helper: Sequence[str] = (),
) -> Lines:
    """By default it saves the registers that it names. A frame is Y+1 to Y+frame. The body may
    run `helper` with CALL_HELPER."""
    if frame:
        body = [f"enter_frame {frame}", *body, f"leave_frame {frame}"]
    if saves is None:
        saves = sorted((_named([*body, *helper]) | ({28, 29} if frame else set())) & set(SAVED))
    if any(re.match(r"f?mul", line) for line in (*body, *helper)):
        body = [*body, "clr r1"]
    if saves:
        body = [op("save", *saves), *body, op("restore", *saves)]
    return routine(name, [*body, "ret", "9:", *helper] if helper else body)


def routine(name: str, body: Lines, contract: str = "") -> Lines:
    """A subroutine with a calling convention of its own: it saves and clears nothing."""
    comment = [f"/* {contract} */"] if contract else []
    return ["", *comment, f"function {name}", *body, "ret", f"end {name}"]


def table(name: str, content: bytes, *, shared: bool = False) -> Lines:
    return data(name, ".byte", [f"{byte:#04x}" for byte in content], 16, shared)


def file(lines: Iterable[str]) -> str:
    return guarded_file("PQM_AVR", lines)
