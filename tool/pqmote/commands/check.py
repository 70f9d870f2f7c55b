# SPDX-License-Identifier: Apache-2.0
import json
import logging
import sys
from collections.abc import Sequence

import click

from pqmote.base.errors import InputError
from pqmote.check import Check, Verdict, examine
from pqmote.commands import options, output
from pqmote.firmware.build import Build
from pqmote.hardware.targets import PROFILES, Profile, Target
from pqmote.run.device import connect
from pqmote.schemes import SCHEMES, find_scheme
from pqmote.schemes.model import Scheme

log = logging.getLogger(__name__)

Results = dict[tuple[str, str], list[Verdict]]


@click.command("check")
@options.target()
@options.only_profile
@options.only_schemes
@options.compiler
@options.opt
@options.cflags
@options.as_json
def command(
    target: Target,
    profile: Profile | None,
    names: tuple[str, ...],
    compiler: str | None,
    opt: str | None,
    cflags: tuple[str, ...],
    as_json: bool,
) -> None:
    """Show that the built image is constant-time, wipes its secrets and keeps the ABI."""
    schemes = [find_scheme(name) for name in names] or list(SCHEMES)
    profile = options.profile_with(cflags, profile)
    profiles = [profile] if profile else PROFILES
    builds = [Build(target, each, compiler, opt, cflags) for each in profiles]
    results = {
        (build.profile.name, scheme.name): _verdicts(build, scheme)
        for build in builds
        for scheme in schemes
    }
    if not any(results.values()):
        raise InputError(f"no call of that fits {target.name}; `pqmote bench` gives the numbers")
    if as_json:
        _print_json(target, results)
    else:
        _print_table(builds, results)
    sys.exit(any(verdict.fault for verdicts in results.values() for verdict in verdicts))


def _verdicts(build: Build, scheme: Scheme) -> list[Verdict]:
    subjects = list(scheme.subjects(connect(build, scheme.program)))
    batches = examine(build, scheme.program, subjects)
    what = f"Checking {scheme.name} on {build}"
    verdicts = list(output.progress(batches, what, len(subjects) + 1))
    if left_out := verdicts[:-1].count([]):
        log.info("%d of those %d calls do not fit the chip", left_out, len(subjects))
    return [each for batch in verdicts for each in batch]


def _print_json(target: Target, results: Results) -> None:
    rows = [
        {"target": target.name, "profile": profile, "scheme": scheme}
        | {"check": verdict.check.value, "function": verdict.function, "fault": verdict.fault}
        for (profile, scheme), verdicts in results.items()
        for verdict in verdicts
    ]
    click.echo(json.dumps(rows, indent=2))


def _cell(verdicts: Sequence[Verdict], check: Check) -> str:
    faults = [verdict.fault is not None for verdict in verdicts if verdict.check is check]
    if any(faults):
        return f"{sum(faults)} FAILED"
    return f"{len(faults)} ok" if faults else "-"


def _print_table(builds: Sequence[Build], results: Results) -> None:
    rows = [
        [*key, *(_cell(verdicts, check) for check in Check)] for key, verdicts in results.items()
    ]
    output.table(("profile", "scheme", *(check.value for check in Check)), rows, left=2)
    click.echo(f"\nChecked {' and '.join(map(str, builds))}.")
    if not builds[0].target.core:
        click.echo(
            "Here `traces` is Valgrind's memcheck. Wiping and interrupts need a simulated chip."
        )
    every = [(profile, each) for (profile, _), verdicts in results.items() for each in verdicts]
    faults = [(profile, verdict) for profile, verdict in every if verdict.fault]
    for profile, verdict in faults:
        click.echo(f"FAILED {verdict.check.value}, {profile}, {verdict.function}: {verdict.fault}")
    click.echo(f"{len(every) - len(faults)} passed, {len(faults)} failed")
