# SPDX-License-Identifier: Apache-2.0
"""From source files to an image, with the assembler's errors as the tool's own."""

from collections.abc import Iterable
from pathlib import Path

from pqmote.base.errors import InputError
from pqspec.otbn.assembler import Image, assemble
from pqspec.otbn.isa import Isa
from pqspec.otbn.source import AssemblyError, Source


def load(paths: Iterable[Path], isa: Isa) -> Image:
    try:
        return assemble([Source.read(path) for path in paths], isa)
    except AssemblyError as error:
        raise InputError(str(error)) from None
