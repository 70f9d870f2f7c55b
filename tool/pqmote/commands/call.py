# SPDX-License-Identifier: Apache-2.0
import json
import sys

import click

from pqmote.base.tools import require
from pqmote.calls import requests
from pqmote.commands import options
from pqmote.hardware.targets import Profile, Target
from pqmote.measure import fit


@click.command("call")
@options.target()
@options.profile
def command(target: Target, profile: Profile | None) -> None:
    """Answer JSON requests, one a line, by running them on a chip."""
    require(*target.tools)
    failed = False
    for answer in requests.serve(fit.builds_of(target, profile), sys.stdin.buffer):
        click.echo(json.dumps(answer))
        failed |= answer["status"] == "firmware_failed"
    sys.exit(failed)
