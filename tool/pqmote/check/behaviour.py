"""What can be seen of a call from its results alone, on any target."""

from collections.abc import Callable

from pqmote.base.errors import FirmwareError
from pqmote.firmware.program import Kind, Values
from pqmote.run.device import Device, Result
from pqmote.schemes.model import Subject

OFFSETS = (1, 2, 3)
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


def can_fail(subject: Subject, plain: Result) -> bool:
    return plain.callbacks > 0 or subject.status != "ok" or plain.status != "ok"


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
