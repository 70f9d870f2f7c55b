# SPDX-License-Identifier: Apache-2.0
"""What fits a chip: choosing a profile, and saying what is lacking and what would do."""

import functools
import string
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import TypeVar

from pqmote.base.errors import DoesNotFitError, ImageTooLargeError
from pqmote.firmware.build import Build
from pqmote.firmware.program import Function
from pqmote.hardware.targets import PROFILES, TARGETS, Profile, Target
from pqmote.measure import bench
from pqmote.run.device import Call, Device, NoRoomError, connect
from pqmote.run.simulator import stack_of
from pqmote.schemes import SCHEMES
from pqmote.schemes.model import Operation, Scheme

T = TypeVar("T")


def builds_of(target: Target, profile: Profile | None, flags: tuple[str, ...] = ()) -> list[Build]:
    """In the order to try them: with no profile chosen, it is `fast` where that fits."""
    return [Build(target, each, flags=flags) for each in ([profile] if profile else PROFILES)]


def first_that_fits(builds: Sequence[Build], work: Callable[[Build], T]) -> T:
    for build in builds[:-1]:
        try:
            return work(build)
        except NoRoomError:
            continue
    return work(builds[-1])


def or_refuse(
    builds: Sequence[Build], scheme: Scheme, ops: Sequence[str], work: Callable[[Build], T]
) -> T:
    """`work` runs these ops of the scheme."""
    try:
        return first_that_fits(builds, work)
    except NoRoomError as error:
        raise refusal(error.call, scheme.name, tuple(ops)) from None


def refusal(call: Call, name: str, ops: tuple[str, ...]) -> DoesNotFitError:
    build = call.build
    what = f"{name} does not fit {build.target.name} in `{build.profile.name}`"
    others = _alternatives(build, name, ops)
    remedy = f"What would fit: {'; '.join(others)}." if others else "No chip like it has the room."
    return DoesNotFitError(f"{what}: {call.function.symbol} {shortfall(call)}.\n{remedy}")


@functools.cache
def shortfall(call: Call) -> str:
    """Measured by making the call on the same core with more memory."""
    target = call.build.target
    for larger in call.build.roomier:
        try:
            run = Device(larger, call.program).call(call.function, call.values).run
        except NoRoomError:
            continue
        top, limit = stack_of(run.image)
        flash, ram, *_ = larger.target.memories
        used = {
            flash.name: sum(len(part) for at, part in run.image.segments if flash.holds(at)),
            ram.name: limit - ram.start + top - run.entry_sp + run.stack,
        }
        return " and ".join(
            f"needs {used[memory.name]:,} bytes of {memory.name}, with its buffers and the "
            f"driver, where the chip has {memory.size:,}"
            for memory in target.memories
            if used.get(memory.name, 0) > memory.size
        )
    sizes = " and ".join(f"{memory.size:,} bytes of {memory.name}" for memory in target.memories)
    return f"needs more than the chip's {sizes}, and more than this core can address"


def _run(build: Build, scheme: Scheme, ops: Sequence[str]) -> None:
    for name in ops:
        bench.checked_run(connect(build, scheme.program), scheme.operation(name), seed=0)


def runs(build: Build, scheme: Scheme, ops: Sequence[str]) -> bool:
    try:
        _run(build, scheme, ops)
    except NoRoomError:
        return False
    return True


def limits(target: Target) -> tuple[int, int]:
    """The RAM and all the flash of the chip that it stands for, or else its own."""
    _, ram, *_ = memories = (target.chip or target).memories
    return ram.size, sum(each.size for each in memories if each.counted and not each.writable)


def suits(build: Build, scheme: Scheme, ops: Sequence[str]) -> bool:
    """They run, and within the memories of any chip that the target stands for."""
    if build.target.chip is None:
        return runs(build, scheme, ops)
    return _flash_within(build, scheme, [*map(scheme.operation, ops)], *limits(build.target)) > 0


def best_for(builds: Sequence[Build], schemes: Sequence[Scheme]) -> Build:
    """The first build that runs all of each scheme; or the last, if it runs some of each."""
    if not builds[0].target.cramped and not builds[0].target.chip:
        return builds[0]
    ops = {s.name: s.together or tuple(op.name for op in s.operations) for s in schemes}
    for build in builds[:-1]:
        if all(suits(build, scheme, ops[scheme.name]) for scheme in schemes):
            return build
    for scheme in schemes:
        if not any(runs(builds[-1], scheme, [op]) for op in reversed(ops[scheme.name])):
            op = ops[scheme.name][-1:]
            or_refuse(builds[-1:], scheme, op, functools.partial(_run, scheme=scheme, ops=op))
    return builds[-1]


def _flash_within(
    build: Build, scheme: Scheme, operations: Sequence[Operation], ram: int, flash: int
) -> int:
    """The flash of them all, from one run of each; or 0, if they pass a limit."""
    device = connect(build, scheme.program)
    try:
        functions: list[Function] = []
        for operation in operations:
            trial = bench.checked_run(device, operation, seed=0)
            functions += trial.functions
            if device.ram(trial) > ram or device.alone(*functions).flash_bytes > flash:
                return 0
        return device.alone(*functions).flash_bytes
    except (NoRoomError, ImageTooLargeError):
        return 0


def lacks_flash(build: Build, scheme: Scheme, operations: Sequence[Operation], flash: int) -> bool:
    """Without running them."""
    functions = (operation.function for operation in operations)
    try:
        return connect(build, scheme.program).alone(*functions).flash_bytes > flash
    except ImageTooLargeError:
        return True


def within(
    build: Build, scheme: Scheme, operations: Sequence[Operation], ram: int, flash: int
) -> list[bench.Row]:
    """The operations' rows, with the flash of them all; or none, if they pass a limit. One run of
    each rules most builds out, before the benchmark's many."""
    if not (together := _flash_within(build, scheme, operations, ram, flash)):
        return []
    rows = [replace(bench.measure(build, scheme, each), flash=together) for each in operations]
    return rows if all((row.ram or 0) <= ram for row in rows) else []


@functools.cache
def _alternatives(refused: Build, name: str, ops: tuple[str, ...]) -> list[str]:
    """Another profile, a lower level, or another chip of the family: the first two found."""
    levels = [s for s in SCHEMES if s.name.rstrip(string.digits) == name.rstrip(string.digits)]
    position = next((i for i, level in enumerate(levels) if level.name == name), -1)
    family = [target for target in TARGETS if target.board == refused.target.board]
    choices = [(refused.target, level) for level in reversed(levels[: position + 1])]
    choices += [(t, levels[position]) for t in family if t != refused.target and levels]

    def found() -> Iterator[str]:
        for target, scheme in choices:
            flags = refused.flags if target == refused.target else ()
            build = next((b for b in builds_of(target, None, flags) if runs(b, scheme, ops)), None)
            if build:
                yield f"{scheme.name} on {target.name} in `{build.profile.name}`"

    return list(islice(found(), 2))
