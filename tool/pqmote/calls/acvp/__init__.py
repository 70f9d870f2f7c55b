# SPDX-License-Identifier: Apache-2.0
"""Running NIST's ACVP files. A module for each family says how its tests become requests."""

import gzip
import json
import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from pqmote.base import names
from pqmote.base.errors import InputError, about
from pqmote.calls import requests
from pqmote.calls.acvp import mldsa, mlkem, sha3, xecdh
from pqmote.calls.acvp.model import Case, Unsupported
from pqmote.firmware.build import Build
from pqmote.measure import fit
from pqmote.run.device import Connect, NoRoomError

MAX_FILE_BYTES = 128 << 20

_FAMILIES: dict[str, Callable[[Case], bool]] = {
    "mlkem": mlkem.passes,
    "mldsa": mldsa.passes,
    "xecdh": xecdh.passes,
    "sha3": sha3.passes,
    "shake": sha3.passes,
    "cshake": sha3.passes,
}


@dataclass(frozen=True)
class Verdict:
    test: str
    passed: bool
    skipped: str | None = None
    """The reason, if it was."""


def load(path: Path) -> list[dict[str, object]]:
    """Each test, with the fields of its group and of the file."""
    opener = gzip.open if path.suffix.lower() == ".gz" else open
    try:
        with opener(path, "rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
        if len(content) > MAX_FILE_BYTES:
            raise InputError(f"{path} is over the limit of {MAX_FILE_BYTES >> 20} MiB")
        document = json.loads(content)
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError, RecursionError) as error:
        raise InputError(f"{path} is not JSON, or gzipped JSON named .gz: {error}") from None
    try:
        # The server wraps a vector set in a list, after its version.
        whole = document[-1] if isinstance(document, list) else document
        tests = [{**whole, **group, **t} for group in whole["testGroups"] for t in group["tests"]]
        _family(str(whole["algorithm"]), path)
    except (LookupError, TypeError):
        raise InputError(f"{path} is not an ACVP file with an algorithm and testGroups") from None
    return tests


def _family(algorithm: str, path: Path) -> Callable[[Case], bool]:
    for prefix, passes in _FAMILIES.items():
        if names.fold(algorithm).startswith(prefix):
            return passes
    raise InputError(f"{path} is for {algorithm[:40]!r}, which the library does not have")


def run(
    builds: Sequence[Build],
    path: Path,
    tests: list[dict[str, object]],
    checkpoints: int | None,
    board: Connect | None = None,
) -> Iterator[Verdict]:
    """`checkpoints` cuts Monte Carlo tests short. `board` stands in for the simulator."""

    def ask(request: object) -> requests.Answer:
        return fit.first_that_fits(builds, lambda build: requests.answer(build, request, board))

    for fields in tests:
        name = f"tcId {fields.get('tcId')}"
        passes = _family(str(fields["algorithm"]), path)
        with about(f"{path}, {name}"):
            try:
                yield Verdict(name, passes(Case(fields, ask, checkpoints)))
            except (Unsupported, NoRoomError) as reason:
                yield Verdict(name, False, str(reason))
