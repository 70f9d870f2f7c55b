# SPDX-License-Identifier: Apache-2.0
"""From a file's text to its statements: comments, labels, conditions and repetition."""

import contextlib
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from pqspec.otbn.expressions import SYMBOL, SourceError

LONGEST_SOURCE = 4 << 20
LONGEST_STATEMENT = 2000
MOST_STATEMENTS = 100_000

_LABEL = re.compile(rf"({SYMBOL}|\d+) ?: ?")
_CLOSERS = {".rept": ".endr", ".if": ".endif", ".ifdef": ".endif", ".ifndef": ".endif"}


class AssemblyError(Exception):
    """What is wrong with a program, and where, in words for its author."""


@dataclass(frozen=True)
class Source:
    name: str
    text: str

    @classmethod
    def read(cls, path: Path) -> "Source":
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            text = file.read(LONGEST_SOURCE + 1)
        if len(text) > LONGEST_SOURCE:
            raise AssemblyError(f"{path} is longer than the limit of {LONGEST_SOURCE >> 20} MiB")
        if "\0" in text:
            raise AssemblyError(f"{path} is not assembly source in UTF-8")
        return cls(str(path), text)


@dataclass(frozen=True)
class Line:
    file: str
    number: int
    text: str

    def __str__(self) -> str:
        return f"{self.file}:{self.number}"

    @property
    def is_label(self) -> bool:
        return _LABEL.fullmatch(self.text) is not None


@contextlib.contextmanager
def blaming(line: Line) -> Iterator[None]:
    try:
        yield
    except SourceError as error:
        raise AssemblyError(f"{line}: {error}") from None
    except RecursionError:
        cause = "a symbol is defined through itself, or an expression is nested too deep"
        raise AssemblyError(f"{line}: {cause}") from None


def _lines(source: Source) -> Iterator[Line]:
    """Each label is a statement of its own, and words are one space apart."""

    def blank(comment: re.Match[str]) -> str:
        if comment[0].startswith("/*") and not comment[1]:
            line = source.text.count("\n", 0, comment.start()) + 1
            raise AssemblyError(f"{source.name}:{line}: this comment is never closed")
        return " " + "\n" * comment[0].count("\n")

    text = re.sub(r"/\*.*?(\*/|\Z)|(?:#|//)[^\n]*", blank, source.text, flags=re.DOTALL)
    for number, line in enumerate(text.split("\n"), 1):
        for statement in (" ".join(each.split()) for each in line.split(";")):
            if len(statement) > LONGEST_STATEMENT:
                limit = f"a statement may have {LONGEST_STATEMENT} characters"
                raise AssemblyError(f"{source.name}:{number}: {limit}")
            while label := _LABEL.match(statement):
                yield Line(source.name, number, f"{label[1]}:")
                statement = statement[label.end() :]
            if statement:
                yield Line(source.name, number, statement)


@dataclass
class _Node:
    """A statement; or one that opens a block, with its body and any other after .else."""

    line: Line
    bodies: list[list["_Node"]] = field(default_factory=list)

    @property
    def word(self) -> str:
        return self.line.text.partition(" ")[0].lower()


def _nested(source: Source) -> list[_Node]:
    stack = [_Node(Line(source.name, 0, ""), [[]])]
    for node in map(_Node, _lines(source)):
        closer = _CLOSERS.get(stack[-1].word)
        if node.word == closer:
            stack.pop()
        elif node.word == ".else" and closer == ".endif" and len(stack[-1].bodies) == 1:
            stack[-1].bodies.append([])
        elif node.word in (".else", *_CLOSERS.values()):
            raise AssemblyError(f"{node.line}: this {node.word} belongs to no open block")
        else:
            stack[-1].bodies[-1].append(node)
            if node.word in _CLOSERS:
                node.bodies.append([])
                stack.append(node)
    if len(stack) > 1:
        raise AssemblyError(f"{stack[-1].line}: this has no {_CLOSERS[stack[-1].word]}")
    return stack[0].bodies[0]


def statements(
    source: Source, constant: Callable[[Line, str], int], is_defined: Callable[[str], bool]
) -> Iterator[Line]:
    """The callbacks answer from the statements that have been taken so far."""
    pending, taken = _nested(source)[::-1], 0
    while pending:
        node, taken = pending.pop(), taken + 1
        if not node.bodies:
            yield node.line
            continue
        argument = node.line.text.partition(" ")[2]
        with blaming(node.line):
            if node.word == ".rept":
                body, times = node.bodies[0], max(0, constant(node.line, argument))
            elif node.word == ".if":
                body, times = [*node.bodies, []][not constant(node.line, argument)], 1
            else:
                body, times = [*node.bodies, []][is_defined(argument) != (node.word == ".ifdef")], 1
            if taken + len(pending) + max(1, len(body)) * times > MOST_STATEMENTS:
                raise SourceError(f"this passes the limit of {MOST_STATEMENTS:,} statements")
        pending += body[::-1] * times
