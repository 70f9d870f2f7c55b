# SPDX-License-Identifier: Apache-2.0
"""`pqmote check`: constant time, wiping and the ABI, shown on a built image.

docs/security.md says what each check shows, and what it cannot.
"""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

from pqmote.check import chip, host, instructions
from pqmote.check.model import Check, Verdict
from pqmote.firmware.build import Build
from pqmote.firmware.program import Program
from pqmote.run.device import connect
from pqmote.schemes.model import Subject

__all__ = ["Check", "Verdict", "examine"]


def examine(build: Build, program: Program, subjects: Sequence[Subject]) -> Iterator[list[Verdict]]:
    """The verdicts on each subject, and then on the instructions of those that fit the chip."""
    functions = {}
    examine_one = chip.examine if build.target.core else host.examine
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        batches = pool.map(lambda subject: examine_one(build, program, subject), subjects)
        for subject, verdicts in zip(subjects, batches, strict=True):
            if verdicts:
                functions[subject.function.symbol] = subject.function
            yield verdicts
    finally:
        pool.shutdown(cancel_futures=True)
    device, fitting = connect(build, program), list(functions.values())
    groups = [[each] for each in fitting] if build.target.cramped else [fitting]
    yield [instructions.verdict(*(device.alone(*group) for group in groups))] if fitting else []
