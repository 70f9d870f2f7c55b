# SPDX-License-Identifier: Apache-2.0
import json
import logging
import re
from collections.abc import Iterator, Sequence

import click

from pqmote.base.errors import InputError, PqmoteError
from pqmote.base.tools import require
from pqmote.commands import options, output
from pqmote.hardware.targets import TARGETS, Target, find_target
from pqmote.measure import bench, fit
from pqmote.schemes import find_scheme

log = logging.getLogger(__name__)


def _size(_context: click.Context, option: click.Parameter, text: str) -> int:
    found = re.fullmatch(r"(\d{1,12}(?:\.\d{1,6})?) ?([km]?)(?:i?b)?", text.strip().lower())
    if found is None:
        raise InputError(f"--{option.name} takes bytes, such as 2048, 4K or 1M, not {text[:40]!r}")
    return int(float(found[1]) * 1024 ** " km".index(found[2] or " "))


@click.command("fit")
@click.option("--ram", required=True, callback=_size, help="For the stack, such as 4K.")
@click.option("--flash", required=True, callback=_size, help="For the library, such as 32K.")
@click.option("--scheme", "name", required=True)
@click.option("--op", "ops", multiple=True, help="Only this one; may be repeated.")
@options.targets
@options.as_json
def command(
    ram: int, flash: int, name: str, ops: tuple[str, ...], targets: list[Target], as_json: bool
) -> None:
    """Show which chips and profiles run a scheme in so much RAM and flash, and how fast."""
    scheme = find_scheme(name)
    wanted = [scheme.operation(op) for op in ops or scheme.together] or list(scheme.operations)
    builds = [build for target in _usable(targets) for build in fit.builds_of(target, None)]
    rows = [
        row
        for build in output.progress(builds, f"Trying {scheme.name}", len(builds))
        for row in fit.within(build, scheme, wanted, ram, flash)
    ]
    if as_json:
        click.echo(json.dumps([row.as_json() for row in rows], indent=2))
    if not rows:
        raise PqmoteError(
            f"no chip runs that in {ram:,} bytes of RAM and {flash:,} of flash; "
            "try one --op, or a lower level"
        )
    if not as_json:
        headings = ("target", "profile", "op", "cycles", "ms", "RAM", "flash")
        output.table(headings, map(_cells, rows), left=3)
        click.echo("\nSimulated, at each chip's usual clock. Flash is for these ops together.")
        click.echo("RAM leaves out keys, ciphertexts and signatures, which may lie off the chip.")


def _usable(targets: Sequence[Target]) -> Iterator[Target]:
    """A chip that was not asked for by name is left out if its tools are missing."""
    for target in targets or (each for each in TARGETS if each.core):
        try:
            require(*target.tools)
            yield target
        except InputError as error:
            if targets:
                raise
            log.info("Leaving out %s: %s", target.name, error)


def _cells(row: bench.Row) -> list[str]:
    time = output.milliseconds(row.cycles, find_target(row.target))
    figures = (output.figure(row.cycles), time, output.figure(row.ram), output.figure(row.flash))
    return [row.target, row.profile, row.op, *figures]
