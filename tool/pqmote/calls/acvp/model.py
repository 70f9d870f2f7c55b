# SPDX-License-Identifier: Apache-2.0
"""One ACVP test, and the means to run it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from pqmote.base.errors import InputError
from pqmote.calls.requests import Answer


class Unsupported(Exception):
    """The test is for something that the library does not offer."""


@dataclass(frozen=True)
class Case:
    fields: Mapping[str, object]
    ask: Callable[[dict[str, object]], Answer]
    checkpoints: int | None

    def _get(self, name: str) -> object:
        if name not in self.fields:
            raise InputError(
                f"{name!r} is missing; use internalProjection.json, which has the answers too"
            )
        return self.fields[name]

    def text(self, name: str) -> str:
        return str(self._get(name))

    def hex(self, name: str) -> str:
        try:
            return bytes.fromhex(self.text(name)).hex()
        except ValueError:
            raise InputError(f"{name!r} is not hexadecimal") from None

    def number(self, name: str) -> int:
        value = self._get(name)
        if type(value) is not int or value < 0:
            raise InputError(f"{name!r} is not a whole number")
        return value

    def flag(self, name: str) -> bool:
        return self.text(name).lower() == "true"

    def each(self, name: str) -> list["Case"]:
        items = self._get(name)
        if not isinstance(items, list) or not items or not all(isinstance(i, dict) for i in items):
            raise InputError(f"{name!r} is not a list of results")
        return [Case(item, self.ask, self.checkpoints) for item in items]

    def gives(self, request: dict[str, object], **expected: str) -> bool:
        answer = self.ask(request)
        return answer["status"] == "ok" and all(answer[k] == v for k, v in expected.items())
