# SPDX-License-Identifier: Apache-2.0
import sys
from collections import Counter
from pathlib import Path

import click

from pqmote.base.errors import InputError
from pqmote.base.tools import require
from pqmote.calls import acvp
from pqmote.commands import options, output
from pqmote.hardware.targets import Profile, Target
from pqmote.measure import fit


@click.command("vectors")
@click.argument("files", nargs=-1, required=True, type=options.OLD_FILE)
@options.target()
@options.profile
@click.option("--full", is_flag=True, help="Run Monte Carlo tests past their first checkpoint.")
def command(files: tuple[Path, ...], target: Target, profile: Profile | None, full: bool) -> None:
    """Run NIST's ACVP files (internalProjection.json, plain or .gz) on a chip."""
    suites = {path: acvp.load(path) for path in files}
    require(*target.tools)
    totals: Counter[str] = Counter()
    for path, tests in suites.items():
        running = acvp.run(fit.builds_of(target, profile), path, tests, None if full else 1)
        verdicts = list(output.progress(running, f"Running {path.name}", len(tests)))
        counts = Counter(
            "skipped" if each.skipped else "passed" if each.passed else "failed"
            for each in verdicts
        )
        click.echo(f"{path}: {_summary(counts)}")
        for verdict in verdicts:
            if not verdict.passed and not verdict.skipped:
                click.echo(f"  failed: {verdict.test}")
        for reason, count in Counter(each.skipped for each in verdicts if each.skipped).items():
            click.echo(f"  skipped {count}: {reason}")
        if not full and any(test.get("testType") == "MCT" for test in tests):
            click.echo("  Monte Carlo tests ran to their first checkpoint; --full runs the rest")
        totals += counts
    click.echo(_summary(totals))
    if totals["passed"] + totals["failed"] == 0:
        raise InputError("no test could be run")
    sys.exit(totals["failed"] > 0)


def _summary(counts: Counter[str]) -> str:
    return ", ".join(f"{counts[name]} {name}" for name in ("passed", "failed", "skipped"))
