# SPDX-License-Identifier: Apache-2.0
"""The options that commands share."""

import logging
import re
import shlex
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from pqmote.base.errors import InputError
from pqmote.hardware import chips
from pqmote.hardware.targets import SMALL, TINY, Profile, Target, find_profile

log = logging.getLogger(__name__)

F = TypeVar("F", bound=Callable[..., None])


def _target(name: str, *, simulated: bool, timed: bool) -> Target:
    found = chips.find(name)
    if (timed and not found.timed) or (simulated and not found.core):
        remedy = (
            "try cortex-m4, which has the same kernels"
            if found.core
            else "choose a chip from `pqmote targets`"
        )
        raise InputError(f"{found.name} has no cycle counts; {remedy}")
    if found.chip:
        log.info("%s", found.chip.about)
    return found


def target(
    default: str | None = None, *, simulated: bool = False, timed: bool = False
) -> Callable[[F], F]:
    def convert(_context: click.Context, _option: click.Parameter, name: str) -> Target:
        return _target(name, simulated=simulated, timed=timed)

    text = "A target or a chip from `pqmote targets`, or a part number."
    if default is None:
        return click.option("--target", required=True, callback=convert, help=text)
    return click.option("--target", default=default, show_default=True, callback=convert, help=text)


def targets(*, timed: bool = False) -> Callable[[F], F]:
    def convert(
        _context: click.Context, _option: click.Parameter, names: list[str]
    ) -> list[Target]:
        return [_target(name, simulated=True, timed=timed) for name in names]

    text = "Only this target or chip; may be repeated."
    return click.option("--target", "targets", multiple=True, callback=convert, help=text)


def to_profile(_context: click.Context, _option: object, name: str | None) -> Profile | None:
    return None if name is None else find_profile(name)


profile = click.option(
    "--profile",
    callback=to_profile,
    help="`fast`, `small` for least RAM, or `tiny` for least flash.  [default: fast, if it fits]",
)

only_profile = click.option(
    "--profile",
    callback=to_profile,
    help="Only `fast`, `small` or `tiny`.  [default: fast and small]",
)

only_schemes = click.option(
    "--scheme", "names", multiple=True, help="Only this one; may be repeated."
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


def profile_with(flags: tuple[str, ...], chosen: Profile | None) -> Profile | None:
    """A user's flags may choose a profile, and a build must not go by the wrong name."""
    for each in (TINY, SMALL):
        (macro,) = each.defines
        if re.search(rf"(^| )-D ?{macro}\b", " ".join(flags)):
            if chosen not in (None, each):
                raise InputError(f"--cflags defines {macro}; leave out that or --profile")
            return each
    return chosen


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
