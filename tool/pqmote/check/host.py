# SPDX-License-Identifier: Apache-2.0
"""The checks of one call on the host, where Valgrind's memcheck stands in for the traces."""

import re
from dataclasses import replace
from pathlib import Path

from pqmote.base.errors import FirmwareError
from pqmote.base.tools import VALGRIND, require
from pqmote.check import behaviour
from pqmote.check.model import Check, Verdict, judge
from pqmote.firmware.build import Build
from pqmote.firmware.program import Program
from pqmote.run.device import Device, Result
from pqmote.schemes.model import Subject

_MEMCHECK = (VALGRIND.command, "--quiet", "--error-exitcode=1", "--exit-on-first-error=yes")
_FORCING = Path(__file__).with_name("forcing.c")

FAILURES_UNDER_MEMCHECK = 4
"""This many callbacks fail in turn, evenly spread from the first to the last."""


def _memcheck(build: Build, program: Program, subject: Subject, results: list[Result]) -> None:
    """Secrets are marked undefined, so a branch or an address that depends on one is an error."""
    require(VALGRIND)
    device = Device(
        replace(build, flags=(*build.flags, "-DPQM_VALGRIND")),
        replace(program, sources=(*program.sources, _FORCING)),
        ("env", f"PQMOTE_FORCED={''.join(map(str, subject.forced))}", *_MEMCHECK),
    )
    function, inputs = subject.function, behaviour.first_inputs(subject)
    try:
        results.append(device.call(function, inputs))
        callbacks, gaps = results[0].callbacks, FAILURES_UNDER_MEMCHECK - 1
        if callbacks and not subject.is_brief:
            for failing in {1 + (callbacks - 1) * n // gaps for n in range(gaps + 1)}:
                device.call(function, inputs, failing=failing)
    except FirmwareError as error:
        report = re.search(r"== (\w.*)\n==\d+== +at \w+: (.*)", str(error))
        if report is None:
            raise
        raise FirmwareError(f"memcheck, in {report[2]}: {report[1]}") from None


def examine(build: Build, program: Program, subject: Subject) -> list[Verdict]:
    function, inputs = subject.function, behaviour.first_inputs(subject)
    symbol, device = function.symbol, Device(build, program)
    results: list[Result] = []

    def traces() -> Verdict:
        return judge(Check.TRACES, symbol, lambda: _memcheck(build, program, subject, results))

    if subject.is_brief:
        return [traces(), *(behaviour.forced_ending(subject, r) for r in results if subject.forced)]
    try:
        plain = device.call(function, inputs)
        behaviour.odd_addresses(lambda offset: device.call(function, inputs, offset=offset), plain)
    except FirmwareError as fault:
        return [Verdict(Check.ABI, symbol, str(fault))]
    verdicts = [Verdict(Check.ABI, symbol)]
    verdicts += behaviour.verdicts(device, subject, plain)
    if len(subject.variants) > 1:
        verdicts.append(traces())
    return verdicts
