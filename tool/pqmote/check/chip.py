# SPDX-License-Identifier: Apache-2.0
"""The checks of one call on a simulated chip."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from pqmote.base.errors import FirmwareError
from pqmote.check import behaviour, evidence
from pqmote.check.model import Check, Verdict, judge
from pqmote.firmware.build import Build
from pqmote.firmware.program import Program, Values, c_arguments
from pqmote.run.device import Device, NoRoomError, Result
from pqmote.run.simulator import Probe, Run, Wipe, stack_of
from pqmote.schemes.model import Subject

INTERRUPT_GAPS = (1, 7, 200)
"""At most this many instructions between interrupts, in one run each."""

Comparison = Callable[[Run, Run, str], None]


class _Examination:
    def __init__(self, device: Device, subject: Subject, probe: Probe) -> None:
        self.device = device
        self.probe = replace(probe, forced=subject.forced)
        self.wipes: set[Wipe] = set()
        self.subject = subject
        self.inputs = behaviour.first_inputs(subject)
        self.inspected = self.run(self.inputs, self.probe)  # First: it explains a broken ABI best.
        self.image = self.inspected.run.image
        _, self.stack_limit = stack_of(self.image)
        self.plain = self.inspected if subject.is_brief else self.run(self.inputs, Probe())
        self.unaligned: Run | None = None

    def run(self, inputs: Values, probe: Probe, offset: int = 0) -> Result:
        return self.noted(
            self.device.call(self.subject.function, inputs, offset=offset, probe=probe)
        )

    def noted(self, result: Result) -> Result:
        """A call that fails may end in the check of a public key, which no wipe need cover."""
        self.wipes.update(wipe for wipe in result.run.wipes if wipe.macro or result.status == "ok")
        return result

    def may_write(self, run: Run) -> list[range]:
        """The protocol guards the arena itself, byte by byte."""
        core, objects = self.device.build.target.core, self.image.objects
        assert core is not None
        stacked = max(0, len(c_arguments(self.subject.function)) - core.register_arguments)
        driver = (
            objects[name] for name in ("driver_arena", "driver_arguments", "driver_callbacks")
        )
        return [
            range(self.stack_limit, run.entry_sp + core.word_bytes * stacked),
            *(range(each.address, each.address + each.size) for each in driver),
        ]

    def abi(self) -> None:
        def tidy(result: Result) -> Result:
            evidence.require_no_stray_write(self.image, result.run, self.may_write(result.run))
            return result

        def moved(offset: int) -> Result:
            result = tidy(self.run(self.inputs, self.probe, offset))
            self.unaligned = self.unaligned or result.run
            return result

        when = "when callbacks use the scratch registers, or the stack holds other rubbish"
        behaviour.require_same(tidy(self.inspected), self.plain, when)
        if not self.subject.is_brief:
            behaviour.odd_addresses(moved, self.plain)

    def interrupts(self) -> None:
        for gap in INTERRUPT_GAPS:
            probe = replace(self.probe, interrupt_gap=gap, interrupt_seed=gap)
            when = "when interrupts overwrite what lies below the stack pointer"
            behaviour.require_same(self.run(self.inputs, probe), self.plain, when)

    def pairs(self) -> Iterator[tuple[Run, Run, str]]:
        """The first variant beside each other one; then beside the last, at odd addresses and on
        every error path."""
        (first, _), *others = self.subject.variants.items()
        base, function = self.inspected.run, self.subject.function
        for name, inputs in others:
            run = self.run(inputs, replace(self.probe, replay=base.declassified)).run
            yield base, run, f"compare {first} with {name}"

        if self.unaligned is None:
            return

        twin, (name, inputs) = Device(self.device.build, self.device.program), others[-1]
        replaying = replace(self.probe, replay=self.unaligned.declassified)
        run = self.run(inputs, replaying, behaviour.OFFSETS[0]).run
        yield self.unaligned, run, f"compare {first} with {name}, at odd addresses"
        for failing in range(1, self.plain.callbacks + 1):
            base = self.noted(self.device.fail_next(function, self.inputs, failing, self.probe)).run
            replaying = replace(self.probe, replay=base.declassified)
            run = twin.fail_next(function, inputs, failing, replaying).run
            yield base, run, f"compare {first} with {name}, when callback {failing} fails"

    def secrecy(self) -> Iterator[Verdict]:
        """Traces and wiping, from the same runs."""
        image, symbol = self.image, self.subject.function.symbol
        comparisons: dict[Check, Comparison] = {
            Check.TRACES: lambda a, b, which: evidence.require_equal_traces(image, a, b, which),
            Check.WIPING: lambda a, b, which: evidence.require_no_residue(
                image, self.stack_limit, a, b, which
            ),
        }
        faults: dict[Check, str] = {}
        try:
            for pair in self.pairs():
                for check in comparisons.keys() - faults.keys():
                    try:
                        comparisons[check](*pair)
                    except FirmwareError as fault:
                        faults[check] = str(fault)
        except FirmwareError as crash:
            faults = dict.fromkeys(comparisons, str(crash)) | faults
        try:
            evidence.require_deep_wipes(image.target, self.wipes)
        except FirmwareError as cause:
            faults[Check.WIPING] = str(cause)
        return (Verdict(check, symbol, faults.get(check)) for check in comparisons)


def examine(build: Build, program: Program, subject: Subject) -> list[Verdict]:
    """Digests of the traces show whether there is a fault. Whole traces say where."""
    verdicts = _examine(build, program, subject, Probe(inspect=True, fold_trace=True))
    if any(verdict.fault for verdict in verdicts):
        return _examine(build, program, subject, Probe(inspect=True))
    return verdicts


def _examine(build: Build, program: Program, subject: Subject, probe: Probe) -> list[Verdict]:
    """The other checks rest on the ABI, so they wait until it holds. A call that does not fit
    the chip has no verdicts."""
    subject = replace(subject, function=replace(subject.function, streamed=None))
    symbol, device = subject.function.symbol, Device(build, program)
    try:
        call = _Examination(device, subject, probe)
        call.abi()
    except NoRoomError:
        return []
    except FirmwareError as fault:
        return [Verdict(Check.ABI, symbol, str(fault))]
    verdicts = [Verdict(Check.ABI, symbol)]
    if subject.forced:
        verdicts.append(behaviour.forced_ending(subject, call.plain))
    if not subject.is_brief:
        verdicts.append(judge(Check.INTERRUPTS, symbol, call.interrupts))
        verdicts += behaviour.verdicts(device, subject, call.plain)
    if len(subject.variants) > 1:
        verdicts += call.secrecy()
    return verdicts
