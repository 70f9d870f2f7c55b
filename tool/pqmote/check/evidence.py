# SPDX-License-Identifier: Apache-2.0
"""Reading what the simulator recorded of a call: its trace, and the memory before and after."""

import struct
from collections.abc import Iterable

from pqmote.base.errors import FirmwareError
from pqmote.firmware.image import Image
from pqmote.hardware.targets import Target
from pqmote.run.simulator import Run, Wipe

_STEP = struct.Struct("=II")


def first_difference(a: bytes, b: bytes) -> int:
    """In: a != b. Comparing halves is far quicker than a loop over millions of bytes."""
    same, limit = 0, min(len(a), len(b))
    while same < limit:
        middle = (same + limit + 1) // 2
        if a[same:middle] == b[same:middle]:
            same = middle
        else:
            limit = middle - 1
    return same


def require_equal_traces(image: Image, a: Run, b: Run, which: str) -> None:
    if a.trace == b.trace:
        if a.cycles != b.cycles:
            raise FirmwareError(f"the count of cycles depends on a secret: {which}")
        return
    at = first_difference(a.trace, b.trace) // _STEP.size * _STEP.size
    here = [run.trace[at : at + 4] for run in (a, b)]
    # If the instructions differ, the one before them branched.
    what, at = ("an address", at) if here[0] == here[1] else ("a branch", at - _STEP.size)
    pc, _ = _STEP.unpack_from(a.trace, at)
    raise FirmwareError(f"{what} in {image.describe(pc)} depends on a secret: {which}")


def _spans(target: Target, addresses: range) -> slice:
    """Where these addresses are in a copy of the writable memories."""
    offset = 0
    for memory in (memory for memory in target.memories if memory.writable):
        if memory.holds(addresses.start):
            start = offset + addresses.start - memory.start
            return slice(start, start + len(addresses))
        offset += memory.size
    return slice(0)


def _address(target: Target, offset: int) -> int:
    for memory in (memory for memory in target.memories if memory.writable):
        if offset < memory.size:
            return memory.start + offset
        offset -= memory.size
    raise AssertionError("past the last memory")


def _touched(image: Image, run: Run, address: int) -> str:
    steps = reversed(list(_STEP.iter_unpack(run.trace)))
    pc = next((pc for pc, touched in steps if touched in (address, address & ~3)), None)
    return "" if pc is None else f", touched in {image.describe(pc)}"


def enough(target: Target, wipe: Wipe) -> int:
    """A length that would do. It differs by whole steps of the stack's alignment, since part of a
    step may only take the place of padding."""
    step = 16 if target.core and target.core.word_bytes == 4 else 4
    return wipe.length - -wipe.shortfall // step * step


def require_deep_wipes(target: Target, wipes: Iterable[Wipe]) -> None:
    short = sorted((w for w in wipes if w.shortfall > 0), key=lambda wipe: wipe.shortfall)
    if worst := {wipe.macro: wipe for wipe in short if wipe.macro}:
        raise FirmwareError(
            "; ".join(
                f"frames reach {wipe.shortfall} bytes below a stack wipe: "
                f"{macro} is {wipe.length}, and {enough(target, wipe)} would do"
                for macro, wipe in worst.items()
            )
        )
    if short:
        raise FirmwareError(f"frames reach {short[-1].shortfall} bytes below every stack wipe")


def require_no_residue(image: Image, stack_limit: int, a: Run, b: Run, which: str) -> None:
    dead = _spans(image.target, range(stack_limit, a.entry_sp))
    first, second = a.ram_after[dead], b.ram_after[dead]
    if first != second:
        deepest = stack_limit + first_difference(first, second)
        count = sum(x != y for x, y in zip(first, second, strict=True))
        raise FirmwareError(
            f"{count} bytes of dead stack depend on a secret, the deepest {a.entry_sp - deepest} "
            f"bytes down{_touched(image, a, deepest)}: {which}"
        )
    if left := ", ".join(name for name, value in a.scratch.items() if b.scratch[name] != value):
        raise FirmwareError(f"a scratch register is left depending on a secret, {left}: {which}")
    if a.device_state != b.device_state:
        at = first_difference(a.device_state, b.device_state)
        raise FirmwareError(f"byte {at} of a device's state is left depending on a secret: {which}")


def require_no_stray_write(image: Image, run: Run, allowed: Iterable[range]) -> None:
    expected = bytearray(run.ram_before)
    for span in (_spans(image.target, addresses) for addresses in allowed):
        expected[span] = run.ram_after[span]
    if expected != run.ram_after:
        address = _address(image.target, first_difference(bytes(expected), run.ram_after))
        touched = _touched(image, run, address)
        raise FirmwareError(f"memory at {address:#x} is no output, but was written{touched}")
