# SPDX-License-Identifier: Apache-2.0
"""The campaign of skipped instructions, through sim/glitch/skips.h."""

import ctypes
import functools
import os
import re
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cffi import FFI
from unicorn import arm_const

from pqmote.base import cache
from pqmote.base.errors import BuildError, FirmwareError, InputError
from pqmote.base.paths import ROOT
from pqmote.base.tools import require
from pqmote.boot import forgeries
from pqmote.firmware.build import WARNINGS, Build, alone
from pqmote.firmware.image import Image
from pqmote.hardware.targets import CORTEX_M4, Target
from pqmote.run.simulator import SHARED_LIBRARY, declarations
from pqmote.schemes.mldsa.api import Level

_SOURCE = ROOT / "sim/glitch/skips.c"
_PAGE = 0x1000
_RAM_BYTES = 0x4000
_SLOT_START, _SLOT_BYTES = 0x20000, 0x2000
"""The start is loader.c's. Each of our images fits the size."""


@dataclass(frozen=True)
class Loader:
    """A function that starts the image in its slot, or returns. It has no data in RAM."""

    image: Image
    function: str
    slot_start: int
    patches: tuple[tuple[int, bytes], ...] = ()


@dataclass(frozen=True)
class Outcome:
    """Of all the skips against one bad image."""

    name: str
    skips: int
    booted: dict[int, int]
    """How many of them started it, by the address of the instruction."""


@functools.cache
def _library() -> tuple[FFI, Any]:
    assert CORTEX_M4.core is not None
    linkage, header = CORTEX_M4.core.linkage(), _SOURCE.with_suffix(".h")
    command = ("gcc", *SHARED_LIBRARY, *WARNINGS, _SOURCE, *linkage)
    key = cache.digest(command, [_SOURCE, header])
    folder = cache.cached("skips", key, lambda to: cache.run(*command, "-o", to / "skips.so"))
    for library in (word for word in linkage if isinstance(word, Path)):  # Off the loader's path.
        ctypes.CDLL(str(library))
    ffi = declarations(header)
    return ffi, ffi.dlopen(str(folder / "skips.so"))


def _model(target: Target) -> int:
    model = getattr(arm_const, f"UC_CPU_ARM_{target.name.upper().replace('-', '_')}", None)
    if not isinstance(model, int):
        raise InputError(f"instructions are skipped only on a Cortex-M, and not on {target.name}")
    return model


def our_loader(build: Build, level: Level, hardened: bool) -> Loader:
    _model(build.target)
    require(*build.target.tools)
    function = f"{'hardened' if hardened else 'plain'}{level.number}"
    image = alone(build, (function,), (Path(__file__).with_name("loader.c"),))
    key = (image.objects["loader_key"].address, forgeries.key_pair(level)[0])
    return Loader(image, function, _SLOT_START, (key,))


def _run(
    loader: Loader, slot: bytes, others: int, limit: int, only: str
) -> tuple[Any, dict[int, int]]:
    (ffi, library), image = _library(), loader.image
    start = min(address for address, _ in image.segments) & -_PAGE
    end = max(address + len(content) for address, content in image.segments)
    code = bytearray(b"\xff" * (end - start + -end % _PAGE))
    for address, content in (*image.segments, *loader.patches):
        code[address - start : address - start + len(content)] = content
    wanted = bytes(
        re.fullmatch(only, image.function_at(address).name) is not None
        for address in range(start, start + len(code), 2)
    )
    job = {
        "model": _model(image.target),
        "code": ffi.from_buffer("uint8_t[]", code),
        "code_start": start,
        "code_size": len(code),
        "slot": ffi.from_buffer("uint8_t[]", bytearray(slot.ljust(_SLOT_BYTES, b"\xff"))),
        "slot_start": loader.slot_start,
        "slot_size": _SLOT_BYTES,
        "ram_start": image.target.memories[1].start,
        "ram_size": _RAM_BYTES,
        "entry": image.addresses[loader.function],
        "wanted": ffi.from_buffer("uint8_t[]", wanted),
        "others": others,
        "limit": limit,
    }
    report, booted = ffi.new("skips_report *"), ffi.new("uint32_t[]", len(wanted))
    if not library.skips_run(ffi.new("skips_job *", job), report, booted):
        raise BuildError(f"the {image.target.name} simulator could not start")
    return report, {start + 2 * index: count for index, count in enumerate(booted) if count}


def campaign(
    loader: Loader, good: bytes, bad: Mapping[str, bytes], others: int, only: str = ".*"
) -> Iterator[Outcome]:
    """It skips each instruction at its first execution, its last, and `others` between them.
    `only` is a pattern for the functions to do that in."""
    honest, _ = _run(loader, good, 0, 0, only)
    if not honest.starts:
        raise FirmwareError(f"{loader.function} does not start a good image")

    def attack(name: str) -> Outcome:
        report, booted = _run(loader, bad[name], others, 2 * honest.length, only)
        if report.starts:
            raise FirmwareError(f"{loader.function} starts a bad image with no skip: {name}")
        return Outcome(name, report.skips, booted)

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        yield from pool.map(attack, bad)
