# SPDX-License-Identifier: Apache-2.0
"""The options that commands share."""

import re
import shlex
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from pqmote.base.errors import InputError
from pqmote.hardware.targets import Target, find_profile, find_target

F = TypeVar("F", bound=Callable[..., None])


def _timed(name: str) -> Target:
    found = find_target(name)
    if found.core is None:
        raise InputError(f"{found.name} has no cycle counts; choose a chip from `pqmote targets`")
    return found


def target(default: str | None = None, *, timed: bool = False) -> Callable[[F], F]:
    def convert(_context: click.Context, _option: click.Parameter, name: str) -> Target:
        return _timed(name) if timed else find_target(name)

    text = "A name from `pqmote targets`."
    if default is None:
        return click.option("--target", required=True, callback=convert, help=text)
    return click.option("--target", default=default, show_default=True, callback=convert, help=text)


targets = click.option(
    "--target",
    "targets",
    multiple=True,
    callback=lambda _context, _option, names: [_timed(name) for name in names],
    help="Only this chip; may be repeated.",
)

profile = click.option(
    "--profile",
    callback=lambda _context, _option, name: None if name is None else find_profile(name),
    help="`fast`, or `small` for the least RAM and flash.  [default: fast, where that fits]",
)

only_profile = click.option(
    "--profile",
    callback=lambda _context, _option, name: None if name is None else find_profile(name),
    help="Only `fast`, or only `small`.  [default: both]",
)


def _optimisation(text: str | None) -> str | None:
    level = re.fullmatch(r"-?o?([0123szg])", text.lower()) if text else None
    if text is not None and level is None:
        raise InputError(f"unknown --opt {text[:40]!r}; choose from O0, O1, O2, O3, Os, Oz, Og")
    return f"-O{level[1]}" if level else None


def _flags(text: str) -> tuple[str, ...]:
    try:
        return tuple(shlex.split(text))
    except ValueError as error:
        raise InputError(f"cannot read --cflags: {str(error).lower()}") from None


compiler = click.option(
    "--compiler", help="`gcc`, `clang`, or the command of your own build of either."
)
opt = click.option(
    "--opt",
    callback=lambda _context, _option, text: _optimisation(text),
    help="An optimisation level, such as O3.  [default: the profile's]",
)
cflags = click.option(
    "--cflags",
    default="",
    callback=lambda _context, _option, text: _flags(text),
    help="More flags for the compiler, quoted as one argument.",
)

as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
force = click.option("--force", is_flag=True, help="Overwrite what is there.")


class _NewPath(click.Path):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if value == "":  # As from a variable that is not set. Path would take it for ".".
            self.fail("the name is empty.", param, ctx)
        return super().convert(value, param, ctx)


OLD_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
NEW_FILE = _NewPath(dir_okay=False, readable=False, path_type=Path)
NEW_FOLDER = _NewPath(file_okay=False, path_type=Path)
