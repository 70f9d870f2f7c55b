# SPDX-License-Identifier: Apache-2.0
import json

import click

from pqmote.base.errors import PqmoteError
from pqmote.boot import forgeries, glitch
from pqmote.commands import options, output
from pqmote.firmware.build import Build
from pqmote.hardware.targets import TINY, Profile, Target
from pqmote.schemes import find_scheme, mldsa
from pqmote.schemes.mldsa.api import LEVELS


@click.command("glitch")
@options.target(simulated=True)
@click.option("--profile", callback=options.to_profile, help="[default: tiny]")
@click.option("--scheme", "name", default="ml-dsa-44", show_default=True)
@click.option(
    "--plain", is_flag=True, help="Attack pqm_boot_verify, and not the hardened verifier."
)
@click.option(
    "--others",
    type=click.IntRange(0, 1000),
    default=1,
    show_default=True,
    help="How many executions of each instruction to skip, besides its first and last.",
)
@options.compiler
@options.opt
@options.cflags
@options.as_json
def command(
    target: Target,
    profile: Profile | None,
    name: str,
    plain: bool,
    others: int,
    compiler: str | None,
    opt: str | None,
    cflags: tuple[str, ...],
    as_json: bool,
) -> None:
    """Skip single instructions of the boot verifier, and count the bad images that start."""
    level = LEVELS[mldsa.SCHEMES.index(find_scheme(name, mldsa.SCHEMES))]
    build = Build(target, options.profile_with(cflags, profile) or TINY, compiler, opt, cflags)
    loader = glitch.our_loader(build, level, hardened=not plain)
    good, bad = forgeries.images(level, bytes(range(200)))
    attacks = glitch.campaign(loader, good, bad, others)
    outcomes = list(output.progress(attacks, f"Skipping instructions on {build}", len(bad)))
    skips = sum(each.skips for each in outcomes)
    booted = sum(sum(each.booted.values()) for each in outcomes)
    if as_json:
        click.echo(json.dumps({"target": target.name, "skips": skips, "booted": booted}, indent=2))
    else:
        rows = ((o.name, f"{o.skips:,}", f"{sum(o.booted.values()):,}") for o in outcomes)
        output.table(("image", "skips", "booted"), rows)
        for each in outcomes:
            for place in dict.fromkeys(map(loader.image.describe, each.booted)):
                click.echo(f"{each.name}: started by a skip in {place}")
        click.echo(f"\nSimulated {build}. It is a model of an attack, and no test of a chip.")
    if booted:
        raise PqmoteError(f"{booted:,} of {skips:,} skips started a bad image")
