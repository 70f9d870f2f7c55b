"""`pqmote check`: constant time, wiping and the ABI, shown on a built image.

docs/security.md says what each check shows, and what it cannot.
"""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

from pqmote.build import Build
from pqmote.check import chip, host, instructions
from pqmote.check.model import Check, Verdict
from pqmote.device import connect
from pqmote.program import Program
from pqmote.schemes.model import Subject

__all__ = ["Check", "Verdict", "examine"]


def examine(build: Build, program: Program, subjects: Sequence[Subject]) -> Iterator[list[Verdict]]:
    """The verdicts on the image's instructions, and then those on each subject."""
    functions = dict.fromkeys(subject.function for subject in subjects)
    yield [instructions.verdict(connect(build, program).alone(*functions))]
    examine_one = chip.examine if build.target.core else host.examine
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        yield from pool.map(lambda subject: examine_one(build, program, subject), subjects)
    finally:
        pool.shutdown(cancel_futures=True)
