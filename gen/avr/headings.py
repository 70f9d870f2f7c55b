# SPDX-License-Identifier: Apache-2.0
"""The comments above files and functions. Registers and stack are read from the instructions."""

import inspect
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from gen.avr.usage import T, usage
from gen.core.lines import Comment, Lines, runs

HELPER = "9f"
"""How a function names the subroutine that follows its own `ret`."""
TIE = "\N{NO-BREAK SPACE}"
"""Keeps a formula on one line, until the file is rendered."""
_OPERATOR = re.compile(r" ([-+*/^=]|<=|>>|mod) ")
_LABELS = ("In:", "Out:", "Holds:", "Saves:", "Destroys:", "Writes:", "Stack:")
_INDENT = max(map(len, _LABELS)) + 2


def _runs(registers: Iterable[int]) -> list[str]:
    return runs(f"r{number}" for number in registers)


def regs(number: Sequence[int]) -> str:
    """The registers of one number, as asm.inc says that comments write them."""
    return f"r{number[1]}:r{number[0]}" if len(number) == 2 else ", ".join(_runs(number))


def _listed(registers: Iterable[int]) -> str:
    ordered = sorted(registers)
    return ", ".join(_runs(r for r in ordered if r != T) + ["T"] * (T in ordered)) or "none"


def _laid_out(row: str) -> str:
    """What the registers hold is a list, with an item on each line."""
    row = _OPERATOR.sub(rf"{TIE}\1{TIE}", row)
    return row.replace("; ", ";\n" + " " * _INDENT) if row.startswith("Holds:") else row


def prose(text: str) -> str:
    """Joins the lines of each paragraph, so that they can be wrapped again. A line that starts with
    a label starts a new row, and an indented line stays as it is."""
    rows: list[str] = []
    for line in inspect.cleandoc(text).split("\n"):
        label, _, rest = line.partition(" ")
        if label in _LABELS:
            rows.append(f"{label:<{_INDENT}}{rest}")
        elif rows and rows[-1][:1].strip() and line[:1].strip():
            rows[-1] += f" {line}"
        else:
            rows.append(line)
    return "\n".join(map(_laid_out, rows))


@dataclass(frozen=True)
class Heading(Comment):
    """A function's comment, which `completed` finishes once its callees are known."""

    name: str
    body: Lines
    helper: Lines
    saves: Sequence[int] | None
    """None for a routine with a calling convention of its own."""


def _complete(heading: Heading, bodies: dict[str, list[Lines]]) -> Comment:
    used = usage(heading.body, {**bodies, HELPER: [heading.helper]})
    if heading.saves is None:
        rows = [f"Writes: {_listed(used.writes)}."]
    else:
        rows = [f"Saves: {_listed(heading.saves)}."]
        rows += [f"Destroys: {_listed(used.writes - {1, *heading.saves})}."]
    besides = f", besides that of {' and '.join(sorted(used.elsewhere))}" * bool(used.elsewhere)
    rows.append(f"Stack: at most {used.stack} bytes{besides}.")
    return Comment("\n".join(map(prose, (heading.text, *rows))))


def completed(lines: Lines) -> Lines:
    bodies = defaultdict(list)
    for line in lines:
        if isinstance(line, Heading):
            bodies[line.name].append(line.body)
    return [_complete(line, bodies) if isinstance(line, Heading) else line for line in lines]
