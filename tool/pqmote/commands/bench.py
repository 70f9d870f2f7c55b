import json

import click

from pqmote import bench, peers
from pqmote.build import Build
from pqmote.commands import options, output
from pqmote.schemes import MEASURABLE, find_scheme
from pqmote.targets import Profile, Target
from pqmote.tools import require


@click.command("bench")
@options.target("cortex-m4", timed=True)
@options.profile
@click.option("--scheme", "names", multiple=True, help="Only this one; may be repeated.")
@options.as_json
def command(target: Target, profile: Profile, names: tuple[str, ...], as_json: bool) -> None:
    """Measure cycles, RAM and flash."""
    schemes = [find_scheme(name, MEASURABLE) for name in names] or list(MEASURABLE)
    require(*target.tools)
    build = Build(target, profile)
    rows = [
        row
        for scheme in output.progress(schemes, f"Measuring on {build}", len(schemes))
        for row in bench.rows(build, scheme)
    ]
    if as_json:
        click.echo(json.dumps([row.as_json() for row in rows], indent=2))
        return
    headings = ("scheme", "op", "cycles", "of peer", "ms", "RAM", "flash")
    output.table(headings, [_cells(row, target) for row in rows], left=2)
    click.echo(f"\nSimulated {build}, at {output.clock(target)}. RAM and flash are in bytes.")
    for note in output.peer_notes(rows, "cycles"):
        click.echo(note)


def _cells(row: bench.Row, target: Target) -> list[str]:
    peer = peers.value(row, "cycles")
    return [
        row.scheme,
        row.op,
        output.figure(row.cycles),
        f"{row.cycles / peer:.2f}" if row.cycles and peer else "",
        output.milliseconds(row.cycles, target),
        output.figure(row.ram),
        output.figure(row.flash),
    ]
