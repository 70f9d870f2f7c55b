# SPDX-License-Identifier: Apache-2.0
"""What can be seen of a call from its results alone, on any target."""

from collections.abc import Callable, Iterator

from pqmote.base.errors import FirmwareError
from pqmote.check.model import Check, Verdict, judge
from pqmote.firmware.program import Kind, Values
from pqmote.firmware.protocol import Change
from pqmote.run.device import Device, Result
from pqmote.schemes.model import Subject, is_steady

OFFSETS = (1, 2, 3)
HOSTILE = ("ct", "signature")
"""The inputs that may change between two reads. Keys may not."""
_ERRORS = {Kind.RNG: "rng_failed", Kind.SOURCE: "source_failed"}


def first_inputs(subject: Subject) -> Values:
    return next(iter(subject.variants.values()))


def require_same(result: Result, expected: Result, when: str) -> None:
    if (result.value, result.outputs) != (expected.value, expected.outputs):
        raise FirmwareError(f"the result changes {when}")


def require_error(subject: Subject, result: Result, status: str, when: str) -> None:
    if result.status != status:
        raise FirmwareError(f"{when} the status is {result.status}, not {status}")
    for argument in subject.function.arguments:
        content = result.outputs.get(argument.name, b"")
        if argument.kind is Kind.OUTPUT and any(content[: len(content) - argument.padding]):
            raise FirmwareError(f"{when} the output {argument.name} is not zeroed")


def odd_addresses(call: Callable[[int], Result], expected: Result) -> None:
    for offset in OFFSETS:
        require_same(call(offset), expected, f"with the buffers at offset {offset}")


def failures(device: Device, subject: Subject, plain: Result) -> None:
    """Each call of each callback fails in turn."""
    if plain.status != "ok" or subject.status != "ok":
        require_error(subject, plain, subject.status, "with these inputs")
    for failing in range(1, plain.callbacks + 1):
        result = device.fail_next(subject.function, first_inputs(subject), failing)
        when = f"when callback {failing} of {plain.callbacks} fails"
        if result.failed is None:
            raise FirmwareError(f"callback {failing} of {plain.callbacks} was not made again")
        require_error(subject, result, _ERRORS.get(result.failed, "sink_failed"), when)


def forced_ending(subject: Subject, result: Result) -> Verdict:
    """It shows that the call took the path that was meant."""

    def test() -> None:
        if result.status != "ok" or subject.status != "ok":
            require_error(subject, result, subject.status, "on the forced path")
        elif any(first_inputs(subject)[name] != made for name, made in result.outputs.items()):
            raise FirmwareError("on the forced path the output is wrong")

    return judge(Check.FAILURES, subject.function.symbol, test)


def hostile_source(subject: Subject) -> str | None:
    if is_steady(subject.function):
        return None
    sources = (each.name for each in subject.function.arguments if each.kind is Kind.SOURCE)
    return next((name for name in sources if name in HOSTILE and subject.status == "ok"), None)


def changes(device: Device, subject: Subject) -> None:
    """A byte must be read once, or else a reading that differs must be noticed. That is stricter
    than the promise, but needs no forgery to show that one is possible."""
    name, inputs = hostile_source(subject), first_inputs(subject)
    assert name is not None
    content = inputs[name]
    assert isinstance(content, bytes)
    # In a signature: the commitment, the first and the last z, a hint's position, and a count.
    for offset in (0, 100, len(content) - 140, len(content) - 60, len(content) - 1):
        for reading in (1, 2, 3):
            result = device.call(subject.function, inputs, change=Change(name, offset, reading))
            if result.readings >= max(2, reading):
                when = f"when byte {offset} of {name} is different at reading {reading}"
                require_error(subject, result, "source_failed", when)
            if result.readings <= reading:
                break


def verdicts(device: Device, subject: Subject, plain: Result) -> Iterator[Verdict]:
    symbol = subject.function.symbol
    if plain.callbacks > 0 or subject.status != "ok" or plain.status != "ok":
        yield judge(Check.FAILURES, symbol, lambda: failures(device, subject, plain))
    if hostile_source(subject):
        yield judge(Check.CHANGES, symbol, lambda: changes(device, subject))
