"""Calling a program's functions on a target, simulated or as a process of this machine."""

import functools
import os
import select
import subprocess
import tempfile
import weakref
from collections.abc import Sequence
from dataclasses import dataclass, replace

from pqmote import protocol
from pqmote.build import Build, alone, firmware
from pqmote.errors import FirmwareError
from pqmote.image import Image
from pqmote.program import Function, Kind, Program, Values
from pqmote.simulator import Probe, Run, Simulator

PROCESS_SECONDS = 60


@dataclass(frozen=True)
class Result:
    status: str
    outputs: dict[str, bytes]
    value: int = 0
    callbacks: int = 0
    failed: Kind | None = None
    cycles: int | None = None
    ram: int | None = None
    run: Run | None = None


class Process:
    """Firmware that talks on its standard input and output. It restarts after a failure."""

    def __init__(self, command: Sequence[str]) -> None:
        self._command = command
        self._child: subprocess.Popen[bytes] | None = None

    def _start(self) -> subprocess.Popen[bytes]:
        errors = self._errors = tempfile.TemporaryFile()  # noqa: SIM115 - stop() closes it
        pipe = subprocess.PIPE
        child = subprocess.Popen(self._command, stdin=pipe, stdout=pipe, stderr=errors)

        def stop() -> None:
            child.kill()
            child.communicate()
            errors.close()

        self._stop = weakref.finalize(self, stop)
        return child

    def exchange(self, request: protocol.Request) -> bytes:
        child = self._child = self._child or self._start()
        assert child.stdin is not None
        assert child.stdout is not None
        symbol, reply = request.function.symbol, b""
        child.stdin.write(request.message)
        child.stdin.flush()
        while len(reply) < request.answer_bytes:
            if not select.select([child.stdout], [], [], PROCESS_SECONDS)[0]:
                raise self._failure(f"{symbol} never returned: no answer in {PROCESS_SECONDS} s")
            piece = os.read(child.stdout.fileno(), request.answer_bytes - len(reply))
            if not piece:
                raise self._failure(f"crash during the call of {symbol}, status {child.wait()}")
            reply += piece
        return reply

    def _failure(self, what: str) -> FirmwareError:
        self._errors.seek(0)
        said = self._errors.read().decode(errors="replace").strip()
        self._stop()
        self._child = None
        return FirmwareError(f"{what}\n{said}".strip())


class Device:
    """`runner` is a command that takes the image as its last word, in place of the simulator."""

    def __init__(self, build: Build, program: Program, runner: Sequence[str] = ()) -> None:
        self.build = build
        self.program = program
        self.image = firmware(build, program)
        self.machine: Simulator | Process = (
            Simulator(self.image)
            if build.target.core and not runner
            else Process([*runner, str(self.image.path)])
        )
        self._indices = {function.symbol: i for i, function in enumerate(program.functions)}

    def alone(self, *functions: Function) -> Image:
        return alone(self.build, tuple(f.symbol for f in functions), self.program.sources)

    def call(
        self,
        function: Function,
        values: Values,
        *,
        offset: int = 0,
        failing: int = 0,
        probe: Probe | None = None,
    ) -> Result:
        """`offset` misaligns the buffers. Callback number `failing`, from 1, reports an error."""
        request = protocol.encode(self._indices[function.symbol], function, values, offset, failing)
        if isinstance(self.machine, Process):
            return Result(**vars(request.decode(self.machine.exchange(request))))
        probe = replace(
            probe or Probe(), cycle_limit=function.patience * self.build.target.cycle_limit
        )
        run = self.machine.run(function.symbol, request.message, probe)
        if run.clobbered:
            raise FirmwareError(f"{function.symbol} does not preserve {run.clobbered}")
        ram = run.stack + sum(section.size for section in self.alone(function).static_data)
        return Result(**vars(request.decode(run.output)), cycles=run.cycles, ram=ram, run=run)

    def fail_next(
        self, function: Function, values: Values, failing: int, probe: Probe | None = None
    ) -> Result:
        """`call` with `failing` at 1, 2, 3 and so on, and no other call between. A simulator takes
        each up where the last one failed, so the whole sweep takes about as long as one call."""
        resumed = replace(
            probe or Probe(), take_checkpoints=True, resume_failing=failing * (failing > 1)
        )
        return self.call(function, values, failing=failing, probe=resumed)


def in_total(steps: Sequence[Result], outputs: dict[str, bytes]) -> Result:
    """Several calls as one."""
    return Result(
        status=next((step.status for step in steps if step.status != "ok"), "ok"),
        outputs=outputs,
        cycles=sum(step.cycles or 0 for step in steps) or None,
        ram=max(step.ram or 0 for step in steps) or None,
    )


@functools.lru_cache(maxsize=32)
def connect(build: Build, program: Program) -> Device:
    return Device(build, program)
