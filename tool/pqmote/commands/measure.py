# SPDX-License-Identifier: Apache-2.0
import json
from pathlib import Path

import click

from pqmote.base import files
from pqmote.commands import options, output
from pqmote.hardware.targets import Target
from pqmote.measure.user_firmware import measure
from pqmote.publish.flame import flame_graph


@click.command("measure")
@click.argument("elf", type=options.OLD_FILE)
@options.target(timed=True)
@click.option("--function", required=True, help="Its first call is measured.")
@click.option("--max-cycles", type=click.IntRange(1, 1 << 62), help="Give up after so many.")
@click.option("--out", type=options.NEW_FILE, help="Write a flame graph, as SVG.")
@options.force
@options.as_json
def command(
    elf: Path,
    target: Target,
    function: str,
    max_cycles: int | None,
    out: Path | None,
    force: bool,
    as_json: bool,
) -> None:
    """Measure one function of your own firmware."""
    graph = output.flame_file(out, force) if out else None
    files.require_free([graph] if graph else [], [elf])
    found = measure(elf, target, function, max_cycles)
    if graph:
        files.write({graph: flame_graph(found.tree, function).encode(errors="replace")})
    if as_json:
        figures = {name: getattr(found, name) for name in ("cycles", "ram", "stack", "flash")}
        click.echo(json.dumps({"target": target.name, "function": function, **figures}))
        return
    time = f"{output.milliseconds(found.cycles, target)} ms at {output.clock(target)}"
    click.echo(f"{function} on a simulated {target.name}")
    click.echo(f"cycles  {found.cycles:,} ({time})")
    click.echo(
        f"RAM     {found.ram:,} bytes: {found.stack:,} of stack, and the image's static data"
    )
    click.echo(f"flash   {found.flash:,} bytes, for the whole image\n")
    output.shares(found.tree)
