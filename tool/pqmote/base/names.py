# SPDX-License-Identifier: Apache-2.0
"""Finding things by the names that people type."""

import re
from collections.abc import Iterable
from typing import Protocol, TypeVar

from pqmote.base.errors import InputError


class Named(Protocol):
    @property
    def name(self) -> str: ...


T = TypeVar("T", bound=Named)


def fold(name: str) -> str:
    """`ML-KEM-768` and `mlkem768` are the same name."""
    return re.sub(r"[-_\s]", "", name).lower()


def find(what: str, name: str, choices: Iterable[T]) -> T:
    by_name = {fold(choice.name): choice for choice in choices}
    if fold(name) not in by_name:
        known = ", ".join(choice.name for choice in by_name.values())
        raise InputError(f"unknown {what} {name[:40]!r}; choose from {known}")
    return by_name[fold(name)]
