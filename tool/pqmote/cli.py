# SPDX-License-Identifier: Apache-2.0
"""The command line: the list of commands, and how errors and progress reach the user."""

import importlib
import io
import logging
import sys
import tomllib

import click

from pqmote.base.errors import InputError, PqmoteError
from pqmote.base.paths import ROOT
from pqmote.commands.output import Notices

_VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]

_OF_KEYS = {"embed", "keygen", "sign", "verify"}
_NAMES = _OF_KEYS | {
    *("bench", "call", "check", "demo", "export", "fit", "glitch", "image", "measure", "otbn"),
    *("profile", "prove", "report", "synth", "targets", "test", "vectors"),
}
"""Each is `command` in its own module of pqmote.commands, or is in `keys` by its name."""


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(_NAMES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        """Importing them all would double the time to start. Click's guess at a typo needs all."""
        for name in {cmd_name} & _NAMES or _NAMES:
            module, attribute = ("keys", name) if name in _OF_KEYS else (name, "command")
            self.add_command(
                getattr(importlib.import_module(f"pqmote.commands.{module}"), attribute)
            )
        return super().get_command(ctx, cmd_name)

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except click.UsageError as error:
            command = (error.ctx or ctx).command_path
            problem: PqmoteError = InputError(f"{error.format_message()}\nSee `{command} --help`.")
        except OSError as error:
            problem = InputError(
                f"{error.filename}: {error.strerror}" if error.filename else str(error)
            )
        except PqmoteError as error:
            problem = error
        click.echo(f"pqmote: {problem}", err=True)
        raise click.exceptions.Exit(problem.exit_status)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(_VERSION, message="pqmote %(version)s")
def main() -> None:
    """Post-quantum cryptography for the smallest chips: build, run, measure and check it."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # A file's name need not be valid text.
        sys.stdout.reconfigure(errors="backslashreplace")
    log = logging.getLogger("pqmote")
    log.setLevel(logging.INFO)
    log.handlers = [Notices()]
