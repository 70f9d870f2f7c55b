# SPDX-License-Identifier: Apache-2.0
from pathlib import Path

import click

from pqmote.base import files
from pqmote.base.paths import CACHE
from pqmote.base.tools import require
from pqmote.commands import options, output
from pqmote.firmware.build import Build
from pqmote.hardware.targets import Profile, Target
from pqmote.measure import bench, calltree, fit
from pqmote.publish.flame import flame_graph
from pqmote.schemes import MEASURABLE, find_scheme


@click.command("profile")
@options.target(timed=True)
@options.profile
@click.option("--scheme", "name", required=True)
@click.option("--op", required=True)
@click.option(
    "--out",
    type=options.NEW_FILE,
    help="Where to write the flame graph, an SVG file.  [default: in the build folder]",
)
@options.force
def command(
    target: Target, profile: Profile | None, name: str, op: str, out: Path | None, force: bool
) -> None:
    """Show an operation's cycles by function, and write a flame graph."""
    scheme = find_scheme(name, MEASURABLE)
    operation = scheme.operation(op)
    files.require_free([output.flame_file(out, force)] if out else [])
    require(*target.tools)

    def work(build: Build) -> tuple[Build, calltree.Node]:
        return build, bench.profile(build, scheme, operation)

    build, root = fit.or_refuse(fit.builds_of(target, profile), scheme, [operation.name], work)
    title = f"{scheme.name} {operation.name} on {build}"
    force = force or out is None  # The build folder is ours.
    out = out or CACHE / f"{target.name}-{build.profile.name}-{scheme.name}-{operation.name}.svg"
    files.write({output.flame_file(out, force): flame_graph(root, title).encode()})
    click.echo(f"{title}: {root.total:,} simulated cycles\n")
    output.shares(root)
    click.echo(f"\nFlame graph: {out}")
