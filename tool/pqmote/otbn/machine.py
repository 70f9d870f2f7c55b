# SPDX-License-Identifier: Apache-2.0
"""Running an image on OTBN alone, through sim/otbn/machine.h."""

import functools
import struct
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cffi import FFI

from pqmote.base import cache
from pqmote.base.errors import FirmwareError, InputError
from pqmote.base.paths import ROOT
from pqmote.base.tools import require
from pqmote.firmware.build import WARNINGS
from pqmote.hardware.targets.model import HOST_GCC
from pqmote.run.simulator import SHARED_LIBRARY, declarations
from pqspec.otbn.assembler import Image
from pqspec.otbn.isa import DMEM_BYTES, ISAS
from pqspec.otbn.source import Line

CYCLE_LIMIT = 100_000_000


@dataclass(frozen=True)
class Step:
    cycle: int
    """Those that came before it."""
    address: int
    line: Line
    changes: tuple[str, ...]


@dataclass(frozen=True)
class Count:
    executions: int
    cycles: int


@dataclass(frozen=True)
class Outcome:
    """The state after the last instruction, before the secure wipe."""

    errors: int
    stop_pc: int
    retired: int
    cycles: int
    x: dict[int, int]
    call_stack: list[int]
    w: dict[int, int]
    flags: int
    mod: int
    acc: int
    dmem: bytes
    changed: dict[int, int]
    """By address, the words of DMEM that differ from what was loaded, or are newly written."""
    profile: list[Count]
    """For each word of the image."""

    def as_json(self) -> dict[str, object]:
        return {
            "err_bits": self.errors,
            "stop_pc": self.stop_pc,
            "insn_cnt": self.retired,
            "cycles": self.cycles,
            "x": {f"x{n}": f"{value:08x}" for n, value in self.x.items() if value},
            "call_stack": [f"{value:08x}" for value in self.call_stack],
            "w": {f"w{n}": f"{value:064x}" for n, value in self.w.items() if value},
            "flags": self.flags,
            "mod": f"{self.mod:064x}",
            "acc": f"{self.acc:064x}",
            "dmem_changed": {f"{at:#05x}": f"{word:08x}" for at, word in self.changed.items()},
        }


@functools.cache
def _simulator() -> tuple[FFI, Any]:
    folder = ROOT / "sim/otbn"
    sources = [folder / f"{name}.c" for name in ("machine", "base", "wide", "instructions")]

    def make(out: Path) -> None:
        require(HOST_GCC.tool)
        cache.run("gcc", *SHARED_LIBRARY, *WARNINGS, *sources, "-o", out / "otbn.so")

    ffi = declarations(folder / "machine.h")
    built = cache.cached(
        "otbn", cache.digest(SHARED_LIBRARY, [*sources, *folder.glob("*.h")]), make
    )
    return ffi, ffi.dlopen(str(built / "otbn.so"))


def _integer(wide: Any) -> int:
    return sum(int(quarter) << 64 * n for n, quarter in enumerate(wide.quarter))


def _changes(effect: Any, flags_before: int) -> Iterator[str]:
    if effect.writes_x:
        yield f"x{effect.x}={effect.value:08x}"
    if effect.writes_w:
        yield f"w{effect.w}={_integer(effect.wide):064x}"
    if effect.writes_acc or effect.writes_mod:
        yield f"{'acc' if effect.writes_acc else 'mod'}={_integer(effect.special):064x}"
    if effect.stored:
        value = effect.value if effect.stored == 1 else _integer(effect.wide)
        yield f"[{effect.address:#05x}]={value:0{8 * effect.stored}x}"
    if effect.flags != flags_before:
        yield f"flags={effect.flags:02x}"


def _data_words(image: Image, dmem: bytes) -> tuple[int, ...]:
    if len(dmem) > DMEM_BYTES:
        raise InputError(f"{len(dmem):,} bytes of data are too many: DMEM has {DMEM_BYTES:,}")
    content = dmem + image.dmem[len(dmem) :]
    content += bytes(-len(content) % 4)
    return struct.unpack(f"<{len(content) // 4}I", content)


def run(
    image: Image,
    dmem: bytes = b"",
    *,
    limit: int = CYCLE_LIMIT,
    scramble: int | None = None,
    trace: Callable[[Step], None] | None = None,
) -> Outcome:
    """`dmem` overlays the image's data from address 0. The registers start as zeros, or with
    `scramble` as the random values of that seed."""
    ffi, lib = _simulator()
    m: Any = ffi.new("otbn_machine *", {"isa": ISAS.index(image.isa)})
    data = _data_words(image, dmem)
    for index, word in enumerate(image.words):
        lib.otbn_write_imem(m, index, word)
    for index, word in enumerate(data):
        lib.otbn_write_dmem(m, index, word)
    if scramble is not None:
        lib.otbn_scramble(m, scramble)

    executions, cycles = (ffi.new("uint64_t[]", lib.OTBN_IMEM_WORDS) for _ in range(2))
    lib.otbn_start(m)
    while m.running and m.cycles < limit:
        before, address, flags = m.cycles, m.pc, m.registers.flags
        # Coming back now and then lets the user interrupt.
        lib.otbn_run(m, min(limit, before + (1 if trace else 1_000_000)), executions, cycles)
        if trace and address < 4 * len(image.words):
            changes = () if m.errors else tuple(_changes(m.last, flags))
            trace(Step(before, address, image.lines[address // 4], changes))

    if m.pc >= 4 * len(image.words):
        raise FirmwareError(f"the program reached {m.pc:#x}, past its code; end it with ecall")
    if m.running:
        raise FirmwareError(
            f"{image.lines[m.pc // 4]}: still running at the limit of {limit:,} cycles; "
            "--max-cycles sets another"
        )
    r = m.registers
    return Outcome(
        errors=m.errors,
        stop_pc=m.pc,
        retired=m.retired,
        cycles=m.cycles,
        x={n: r.x[n] for n in range(2, 32)},
        call_stack=list(r.calls)[: m.call_depth],
        w=dict(enumerate(map(_integer, r.w))),
        flags=r.flags,
        mod=_integer(r.mod),
        acc=_integer(r.acc),
        dmem=struct.pack(f"<{len(m.dmem)}I", *m.dmem),
        changed={
            4 * n: word
            for n, word in enumerate(m.dmem)
            if m.written[n] and data[n : n + 1] != (word,)
        },
        profile=[Count(executions[n], cycles[n]) for n in range(len(image.words))],
    )


def tally(outcome: Outcome, keys: Iterable[str]) -> dict[str, Count]:
    """Sums the profile under a key for each word. The most cycles come first."""
    totals: dict[str, Count] = {}
    for key, count in zip(keys, outcome.profile, strict=True):
        if count.executions:
            total = totals.get(key, Count(0, 0))
            totals[key] = Count(total.executions + count.executions, total.cycles + count.cycles)
    return dict(sorted(totals.items(), key=lambda item: -item[1].cycles))


def by_mnemonic(image: Image, outcome: Outcome) -> dict[str, Count]:
    return tally(outcome, (image.isa.mnemonic_of(word) or "(illegal)" for word in image.words))
