# SPDX-License-Identifier: Apache-2.0
import json
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import click

from pqmote import prove
from pqmote.base.errors import InputError
from pqmote.commands import options, output
from pqmote.firmware.build import Build, linked_by
from pqmote.firmware.image import users_image
from pqmote.hardware.targets import PROFILES, Profile, Target
from pqmote.prove import limits
from pqmote.prove.model import PROVABLE, Finding, Property, Verdict, header_of
from pqmote.schemes import MEASURABLE, SCHEMES, find_scheme
from pqmote.schemes.model import Scheme

_HEADERS = {"keccak": "keccak", "ml-kem": "kem", "ml-dsa": "dsa", "threebears": "bear"}

Results = dict[str | None, list[list[Finding]]]
"""By profile, which is None for a user's image."""


@click.command("prove")
@options.target()
@options.only_profile
@options.only_schemes
@options.compiler
@options.opt
@options.cflags
@click.option("--elf", type=options.OLD_FILE, help="Prove the library in your own firmware.")
@options.as_json
def command(
    target: Target,
    profile: Profile | None,
    names: tuple[str, ...],
    compiler: str | None,
    opt: str | None,
    cflags: tuple[str, ...],
    elf: Path | None,
    as_json: bool,
) -> None:
    """Prove on the machine code that the kernels are right, and that no secret shows or is left."""
    if target.core is None or (target.has_coprocessor and target.name not in limits.COPROCESSORS):
        raise InputError(f"{target.name} has no prover; `pqmote check` tests it")
    if elf and (profile or compiler or opt or cflags):
        raise InputError(
            "--elf is proved as it is; leave out --profile, --compiler, --opt, --cflags"
        )
    profile = options.profile_with(cflags, profile)
    chosen = [find_scheme(name, MEASURABLE) for name in names]
    whole = [each for each in chosen or SCHEMES if not (each.kernels or target.has_coprocessor)]
    results: Results = {}
    if elf:
        image, build = users_image(elf, target), Build(target)
        kernels = _kernels(
            build, chosen, [k for k in PROVABLE if limits.is_covered(k, target.name)]
        )
        operations = (symbol for each in whole for symbol in prove.operations_of(each))
        if not image.addresses.keys() & {*kernels, *operations}:
            raise InputError(
                f"{elf} has none of those functions: they are unused, or were inlined away"
            )
        results[None] = _proved(build, [*kernels, *(each.name for each in whole)], elf)
    for each in () if elf else [profile] if profile else PROFILES:
        build = Build(target, each, compiler, opt, cflags)
        kernels = _kernels(build, chosen, prove.kernels_of(build))
        results[each.name] = _proved(build, [*kernels, *(each.name for each in whole)])
    every = [(name, f) for name, kernels in results.items() for found in kernels for f in found]
    if not every:
        raise InputError(f"nothing of that is proved on {target.name}; `pqmote check` tests it")
    if as_json:
        rows = [{"target": target.name, "profile": name} | asdict(each) for name, each in every]
        click.echo(json.dumps(rows, indent=2))
    else:
        _print(results, target)
    sys.exit(any(prove.is_failure(finding, target) for _, finding in every))


def _kernels(build: Build, schemes: Sequence[Scheme], kernels: list[str]) -> list[str]:
    wanted: set[str] = set()
    for scheme in schemes:
        if scheme.kernels:
            wanted |= {each for each in PROVABLE if header_of(each) == _HEADERS[scheme.name]}
        else:
            wanted |= linked_by(build, [each.symbol for each in scheme.program.functions])
    return [each for each in kernels if each in wanted or not schemes]


def _proved(build: Build, names: list[str], elf: Path | None = None) -> list[list[Finding]]:
    """By function. Where schemes share one, its worst verdict stands."""
    jobs = [prove.Job(name, build, elf) for name in names]
    worst: dict[str, dict[Property, Finding]] = {}
    for found in output.progress(prove.in_parallel(jobs), f"Proving {elf or build}", len(jobs)):
        for each in found:
            kept = worst.setdefault(each.function, {})
            both = (each, kept.get(each.property, each))
            kept[each.property] = max(both, key=lambda finding: [*Verdict].index(finding.verdict))
    return [[*each.values()] for each in worst.values()]


def _print(results: Results, target: Target) -> None:
    rows = [(name or "", found) for name, kernels in results.items() for found in kernels]
    cells = []
    for name, found in rows:
        verdicts: dict[Property, str] = {each.property: each.verdict for each in found}
        cells.append([name, found[0].function, *(verdicts.get(each, "-") for each in Property)])
    output.table(("profile", "function", *Property), cells, left=7)
    click.echo()
    for name, found in rows:
        notes: dict[tuple[str, str], list[str]] = {}
        for each in (each for each in found if each.verdict is not Verdict.PROVED):
            verdict = each.verdict.upper() if prove.is_failure(each, target) else each.verdict
            notes.setdefault((verdict, each.detail), []).append(each.property)
        for (verdict, detail), which in notes.items():
            about = filter(
                None, (name, found[0].function, *(which if len(which) < len(found) else ()))
            )
            click.echo(f"{verdict} {', '.join(about)}: {detail}")
    counts = Counter(each.verdict for _, found in rows for each in found)
    click.echo(", ".join(f"{counts[verdict]} {verdict}" for verdict in Verdict))
