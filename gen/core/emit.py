# SPDX-License-Identifier: Apache-2.0
"""The files and tables of every chip's assembly. Each one's text.py adds its calling convention,
and its asm.inc defines the macros that open and end a function, and `table`."""

from collections.abc import Callable, Iterable, Sequence

from gen.core.lines import Comment, Line, Lines, comment_block, rendered


def _rows(items: Sequence[str], width: int) -> list[str]:
    return [", ".join(items[start : start + width]) for start in range(0, len(items), width)]


def c_rows(items: Sequence[str], width: int) -> str:
    """What lies between the braces of an array in C."""
    return "\n".join(f"    {row}," for row in _rows(items, width))


def data(
    name: str,
    directive: str,
    items: Sequence[str],
    width: int,
    shared: bool = False,
    about: str = "",
) -> Lines:
    """`about` says what the entries are, and in what order."""
    head: Lines = [Comment(about)] if about else []
    lines = (f"{directive} {row}" for row in _rows(items, width))
    return ["", *head, *([f".global {name}"] if shared else []), f"table {name}", *lines]


def word_table(name: str, words: Sequence[int], *, shared: bool = False, about: str = "") -> Lines:
    return data(name, ".word", [f"{word % (1 << 32):#010x}" for word in words], 6, shared, about)


def by_profile(write: Callable[[bool], Lines]) -> Lines:
    """`write` is told whether the profile is `small`."""
    return ["", "#ifdef PQM_SMALL", *write(True), "", "#else", *write(False), "", "#endif"]


def guarded_file(about: str, guard: str, lines: Iterable[Line]) -> str:
    """`about` heads it. It assembles to nothing unless the back end defines `guard`."""
    head = ['#include "../../common/config.h"', "", f"#ifdef {guard}", '#include "asm.inc"']
    return "\n".join([*comment_block(about), *head, *rendered(lines), "", "#endif", ""])
