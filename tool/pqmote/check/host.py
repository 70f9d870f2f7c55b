"""The checks of one call on the host, where Valgrind's memcheck stands in for the traces."""

import re
from dataclasses import replace

from pqmote.base.errors import FirmwareError
from pqmote.base.tools import VALGRIND, require
from pqmote.check import behaviour
from pqmote.check.model import Check, Verdict, judge
from pqmote.firmware.build import Build
from pqmote.firmware.program import Program
from pqmote.run.device import Device
from pqmote.schemes.model import Subject

_MEMCHECK = (VALGRIND.command, "--quiet", "--error-exitcode=1", "--exit-on-first-error=yes")


def _memcheck(build: Build, program: Program, subject: Subject) -> None:
    """Secrets are marked undefined, so a branch or an address that depends on one is an error."""
    require(VALGRIND)
    device = Device(replace(build, flags=(*build.flags, "-DPQM_VALGRIND")), program, _MEMCHECK)
    try:
        device.call(subject.function, behaviour.first_inputs(subject))
    except FirmwareError as error:
        report = re.search(r"== (\w.*)\n==\d+== +at \w+: (.*)", str(error))
        if report is None:
            raise
        raise FirmwareError(f"memcheck, in {report[2]}: {report[1]}") from None


def examine(build: Build, program: Program, subject: Subject) -> list[Verdict]:
    function, inputs = subject.function, behaviour.first_inputs(subject)
    symbol, device = function.symbol, Device(build, program)
    try:
        plain = device.call(function, inputs)
        behaviour.odd_addresses(lambda offset: device.call(function, inputs, offset=offset), plain)
    except FirmwareError as fault:
        return [Verdict(Check.ABI, symbol, str(fault))]
    verdicts = [Verdict(Check.ABI, symbol)]
    verdicts += behaviour.verdicts(device, subject, plain)
    if len(subject.variants) > 1:
        verdicts.append(judge(Check.TRACES, symbol, lambda: _memcheck(build, program, subject)))
    return verdicts
