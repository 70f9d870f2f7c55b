# SPDX-License-Identifier: Apache-2.0
"""Where a key's passphrase comes from: a file, or the terminal. Never the command line."""

import re
import sys
from pathlib import Path

import click

from pqmote.base import files
from pqmote.base.errors import InputError
from pqmote.commands import options

_MAX_FILE_BYTES = 64 << 10

option = click.option(
    "--passphrase-file",
    type=options.OLD_FILE,
    help="Its first line is the private key's passphrase.  [default: ask on the terminal]",
)


def get(path: Path | None, key: Path, *, new: bool = False) -> bytes:
    if path:
        line = re.split("[\r\n]", files.as_text(files.read_up_to(path, _MAX_FILE_BYTES)))[0]
        if not line or "\ufffd" in line:
            raise InputError(f"the first line of {path} is not a passphrase in UTF-8 or UTF-16")
    elif sys.stdin.isatty() or sys.stderr.isatty():
        question = f"Passphrase for {click.format_filename(key)}"
        line = click.prompt(question, hide_input=True, confirmation_prompt=new, err=True)
    else:
        why = f"{key} is to be encrypted" if new else "it is encrypted"
        raise InputError(f"{why}, and there is no terminal to ask on; give --passphrase-file")
    return line.encode(errors="surrogateescape")
