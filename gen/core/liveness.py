# SPDX-License-Identifier: Apache-2.0
"""How long the values of straight-line code live. Instructions are known by their index."""

import itertools
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import TypeVar

Value = TypeVar("Value", bound=Hashable)


def last_uses(reads: Iterable[Iterable[Value]]) -> dict[Value, int]:
    """The last instruction to read each value, given what each instruction reads."""
    return {value: index for index, values in enumerate(reads) for value in values}


def deaths(writes: Sequence[Iterable[Value]], reads: Iterable[Iterable[Value]]) -> dict[Value, int]:
    """As `last_uses`, but a result that nothing reads lives until the next instruction."""
    last = len(writes) - 1
    unread = {value: min(index + 1, last) for index, made in enumerate(writes) for value in made}
    return unread | last_uses(reads)


def pressure(writes: Iterable[Sequence[Value]], death: Mapping[Value, int]) -> list[int]:
    """How many values are live after each instruction."""
    change = [len(made) for made in writes]
    for index in death.values():
        change[index] -= 1
    return list(itertools.accumulate(change))
