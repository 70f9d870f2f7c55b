# SPDX-License-Identifier: Apache-2.0
import json
import logging

import click

from pqmote.base.errors import DoesNotFitError, InputError, PqmoteError
from pqmote.base.tools import require
from pqmote.commands import board, options, output
from pqmote.firmware.build import Build
from pqmote.hardware import chips
from pqmote.hardware.targets import PROFILES, TARGETS, Profile, Target
from pqmote.measure import bench, fit, on_board, peers, records
from pqmote.run.board import Setup, attach
from pqmote.run.device import NoRoomError
from pqmote.schemes import MEASURABLE, find_scheme
from pqmote.schemes.model import Scheme

log = logging.getLogger(__name__)


@click.command("bench")
@options.target("cortex-m4", simulated=True)
@options.profile
@options.only_schemes
@click.option(
    "--clock",
    type=float,
    metavar="MHZ",
    help="With an STM32F407's flash wait states at that clock.",
)
@options.cflags
@options.as_json
@board.options
def command(
    target: Target,
    profile: Profile | None,
    names: tuple[str, ...],
    clock: float | None,
    cflags: tuple[str, ...],
    as_json: bool,
    setup: Setup | None,
) -> None:
    """Measure cycles, RAM and flash."""
    schemes = [find_scheme(name, MEASURABLE) for name in names] or list(MEASURABLE)
    as_recorded = target in TARGETS and not cflags
    if clock is not None:
        if setup:
            raise InputError("--clock does not set a board's clock; leave out that or --gdb")
        target = chips.at_clock(target, clock)
    require(*target.tools)
    builds = fit.builds_of(target, options.profile_with(cflags, profile), cflags)
    if not target.timed:
        log.info(output.UNTIMED)
    if setup:
        _on_board(setup, builds, schemes, as_json)
        return
    rows = [
        row
        for scheme in output.progress(schemes, f"Measuring on {target.name}", len(schemes))
        for row in _rows(builds, scheme, refuse=bool(names))
    ]
    if as_json:
        timing = {} if clock is None else {"clock_mhz": clock, "wait_states": target.wait_states}
        click.echo(json.dumps([row.as_json() | timing for row in rows], indent=2))
    else:
        _print_table(target, builds, rows)
    if as_recorded and (grown := "; ".join(records.growths(target, rows))):
        raise PqmoteError(f"{grown}\nIf that is meant, record it as docs/architecture.md says.")


def _on_board(setup: Setup, builds: list[Build], schemes: list[Scheme], as_json: bool) -> None:
    """Nothing here is recorded, or held to the records."""
    with attach(setup, builds[0].target) as attached:
        rows = [
            row
            for scheme in output.progress(schemes, f"Measuring at {setup.server}", len(schemes))
            for row in on_board.rows(attached, builds, scheme, scheme.operations)
        ]
    if not rows:
        raise DoesNotFitError("none of those operations fits the board")
    if as_json:
        click.echo(json.dumps([row.as_json() for row in rows], indent=2))
    else:
        board.table(attached, rows)
    board.note_missing_counter(attached, rows)


def _print_table(target: Target, builds: list[Build], rows: list[bench.Row]) -> None:
    headings = ("scheme", "op", "profile", "cycles", "of peer", "ms", "RAM", "flash")
    output.table(headings, [_cells(row, target) for row in rows], left=3)
    used = " and ".join(
        str(b) for b in builds if any(row.profile == b.profile.name for row in rows)
    )
    clock = f", at {output.clock(target)}" if target.timed else ""
    click.echo(f"\nSimulated {used}{clock}. RAM and flash are in bytes.")
    if target.wait_states:
        click.echo(
            f"Flash wait states: {target.wait_states}, with the prefetch and both caches on. That "
            "model is not checked against silicon."
        )
    for note in output.peer_notes(rows, "cycles"):
        click.echo(note)


def _rows(builds: list[Build], scheme: Scheme, refuse: bool) -> list[bench.Row]:
    """Each operation from the first build that it fits."""
    rows: dict[str, bench.Row] = {}
    wanted = {op.name for op in scheme.operations if set(op.benchmarked) >= set(PROFILES)}
    for build in builds:
        missing = [op for op in bench.ops_of(build, scheme) if op not in rows]
        try:
            found = bench.rows(build, scheme, missing)
            rows |= {row.op: row for row in found if _has_room(build.target, row)}
        except NoRoomError as error:
            if refuse and not rows and build is builds[-1]:
                raise fit.refusal(error.call, scheme.name, (scheme.operations[0].name,)) from None
        if rows.keys() >= wanted:
            return list(rows.values())
    if refuse and not rows and (chip := builds[0].target.chip):
        raise DoesNotFitError(
            f"{scheme.name} does not fit {chip.name}; `pqmote bench --target "
            f"{builds[0].target.name}` says what it needs"
        )
    log.info("No room for %s: %s", scheme.name, ", ".join(sorted(wanted - rows.keys())))
    return list(rows.values())


def _has_room(target: Target, row: bench.Row) -> bool:
    """A target may have more memory than the chip that it stands for."""
    ram, flash = fit.limits(target)
    return target.chip is None or ((row.ram or 0) <= ram and row.flash <= flash)


def _cells(row: bench.Row, target: Target) -> list[str]:
    peer = peers.value(row, "cycles")
    return [
        row.scheme,
        row.op,
        row.profile,
        output.figure(row.cycles),
        f"{row.cycles / peer:.2f}" if row.cycles and peer else "",
        output.milliseconds(row.cycles, target),
        output.figure(row.ram),
        output.figure(row.flash),
    ]
