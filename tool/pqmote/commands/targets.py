# SPDX-License-Identifier: Apache-2.0
import click

from pqmote.base.tools import packages_of
from pqmote.commands import output
from pqmote.hardware.targets import TARGETS, Target
from pqmote.hardware.targets.model import KIB


@click.command("targets")
def command() -> None:
    """List the chips, their memories, and whether their tools are installed."""
    rows = [(t.name, t.description, _memories(t), _tools(t)) for t in TARGETS]
    output.table(("target", "chip", "memories", "tools"), rows, left=4)


def _memories(target: Target) -> str:
    return "\n".join(
        f"{memory.name} {memory.size // KIB} KB at {memory.start:#x}"
        + ("" if memory.alias is None else f" and {memory.alias:#x}")
        for memory in target.memories
    )


def _tools(target: Target) -> str:
    missing = packages_of(tool for tool in target.tools if not tool.installed)
    return f"missing: {' '.join(missing)}" if missing else "installed"
