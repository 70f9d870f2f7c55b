# SPDX-License-Identifier: Apache-2.0
"""The checks, and their verdicts."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum

from pqmote.base.errors import FirmwareError


class Check(Enum):
    TRACES = "traces"
    DIVISION = "division"
    WIPING = "wiping"
    ABI = "abi"
    INTERRUPTS = "interrupts"
    FAILURES = "failures"
    CHANGES = "changes"


@dataclass(frozen=True)
class Verdict:
    check: Check
    function: str
    fault: str | None = None


def judge(check: Check, function: str, test: Callable[[], object]) -> Verdict:
    """A test raises FirmwareError at the first fault that it finds, as a crash does."""
    try:
        test()
    except FirmwareError as fault:
        return Verdict(check, function, str(fault))
    return Verdict(check, function)
