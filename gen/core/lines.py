# SPDX-License-Identifier: Apache-2.0
"""A line of assembly, with its instruction and its comment apart.

A generator asks an `Instruction` what it is and what it names, so no comment can change the code.
"""

import re
import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

WIDTH = 100
_NOTE_COLUMN = 40
_FLUSH = ("#", "function ", "routine ", "entry ", "end ", "table ", ".global ")
_OPERAND = re.compile(r"(?:\[[^]]*\]|\{[^}]*\}|[^,])+")


@dataclass(frozen=True)
class Instruction:
    """Or a macro, or a directive."""

    mnemonic: str
    operands: tuple[str, ...] = ()
    note: str = ""
    """A few words on what it computes, which follow it on its line."""

    @property
    def names(self) -> set[str]:
        """The registers and symbols in its operands."""
        return set(re.findall(r"\w+", " ".join(self.operands)))

    @property
    def text(self) -> str:
        return f"{self.mnemonic} {', '.join(self.operands)}".rstrip()

    def replacing(self, old: str, new: str) -> "Instruction":
        return replace(self, operands=tuple(each.replace(old, new) for each in self.operands))


@dataclass(frozen=True)
class Comment:
    """On lines of its own. Its line breaks are kept, and a line that is too long is wrapped."""

    text: str


Line = Instruction | Comment | str
"""A string is a label, a line for the preprocessor, a blank line, or short for an instruction."""
Lines = list[Line]


def instruction(text: str, note: str = "") -> Instruction:
    assert "/*" not in text, f"a comment must be a note or a Comment: {text}"
    mnemonic, _, rest = text.partition(" ")
    return Instruction(mnemonic, tuple(each.strip() for each in _OPERAND.findall(rest)), note)


def parsed(line: Line) -> Line:
    """Only a label, a line for the preprocessor or a blank line stays a string."""
    if isinstance(line, str) and line and not line.endswith(":") and not line.startswith("#"):
        return instruction(line)
    return line


def instructions(lines: Iterable[Line]) -> Iterator[Instruction]:
    return (line for line in map(parsed, lines) if isinstance(line, Instruction))


def named(lines: Iterable[Line]) -> set[str]:
    return {name for each in instructions(lines) for name in each.names}


def replacing(lines: Iterable[Line], old: str, new: str) -> Lines:
    """In operands alone."""
    every = map(parsed, lines)
    return [each.replacing(old, new) if isinstance(each, Instruction) else each for each in every]


def noted(lines: Iterable[Line], note: str) -> Lines:
    """With a note on the first instruction."""
    result = list(map(parsed, lines))
    for index, line in enumerate(result):
        if isinstance(line, Instruction):
            result[index] = replace(line, note=note)
            break
    return result


def runs(registers: Iterable[str]) -> list[str]:
    """For a comment. They keep their order, and those that count up are joined: `r4-r7`."""
    found: list[list[str]] = []
    following = ""
    for name in registers:
        if name == following:
            found[-1].append(name)
        else:
            found.append([name])
        following = re.sub(r"\d+", lambda number: str(int(number[0]) + 1), name)
    return [f"{first}-{rest[-1]}" if rest else first for first, *rest in found]


def comment_block(text: str, indent: str = "") -> list[str]:
    """As C and the assembler both take it."""
    assert "*/" not in text and "/*" not in text, text  # noqa: PT018
    room = WIDTH - len(indent) - len("/*  */")
    rows = [row for line in text.split("\n") for row in _wrapped(line, room)]
    block = [f"{indent}{' *' if n else '/*'} {row}".rstrip() for n, row in enumerate(rows)]
    return [*block[:-1], f"{block[-1]} */"]


def _wrapped(line: str, room: int) -> list[str]:
    """What follows `Name:` or an indent hangs under it."""
    lead = re.match(r"\w+: {2,}| *", line)
    assert lead is not None
    hanging = " " * lead.end()
    return textwrap.wrap(line, room, subsequent_indent=hanging, break_on_hyphens=False) or [""]


def rendered(lines: Iterable[Line]) -> Iterator[str]:
    """A comment is at the margin unless it lies within a function."""
    inside = False
    for line in lines:
        if isinstance(line, Comment):
            yield from comment_block(line.text, "    " * inside)
            continue
        text, note = (line, "") if isinstance(line, str) else (line.text, line.note)
        inside = text.startswith(("function ", "routine ")) or (inside and text[:4] != "end ")
        if text and not text.endswith(":") and not text.startswith((*_FLUSH, "/*")):
            text = f"    {text}"
        yield f"{text:<{_NOTE_COLUMN - 1}} /* {note} */" if note else text
