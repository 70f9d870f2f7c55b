# SPDX-License-Identifier: Apache-2.0
"""The MSP430X chips with a 32-bit multiplier."""

from pqmote.base.tools import Tool
from pqmote.hardware.targets.model import (
    CLANG,
    KIB,
    Compiler,
    Core,
    Linker,
    Memory,
    MemoryMap,
    Target,
)
from pqspec.contracts import backends

_RAM_START = 0x1C00
_UPPER_START = 64 * KIB
"""Compiled code and its constants must lie below it. The kernels lie above."""


def _memories(ram: int, flash_start: int, flash: int, ram_start: int = _RAM_START) -> MemoryMap:
    lower = _UPPER_START - flash_start
    return (
        Memory("flash", flash_start, lower, writable=False),
        Memory("ram", ram_start, ram, writable=True),
        Memory("upper", _UPPER_START, flash - lower, writable=False),
    )


def _split_at(flash_start: int) -> MemoryMap:
    """No real chip: all of the first 64 KB but the multiplier, as RAM and then flash."""
    return _memories(flash_start - 0x500, flash_start, 512 * KIB, ram_start=0x500)


def _chip(name: str, description: str, memories: MemoryMap, *defines: str) -> Target:
    return Target(
        name=name,
        description=description,
        compilers=(Compiler("clang", CLANG, ("--target=msp430", "-mhwmult=f5series")),),
        linker=Linker(Tool("ld.lld-19", ("lld-19",)), ("--nmagic",), prefix="", libraries=()),
        board="msp430",
        objdump=None,
        variable_time=backends.MSP430.forbids,
        backends=("msp430",),
        defines=("PQM_MSP430_UPPER", *defines),
        core=Core(("msp430",), "Texas Instruments msp430", word_bytes=2),
        memories=memories,
        cramped=True,
        roomier=tuple(_split_at(start * KIB) for start in (48, 36, 16)),
        clock_hz=25_000_000,
        cycle_limit=3_000_000_000,
        piece_bytes=KIB,
    )


F67791 = _chip(
    "msp430f67791", "TI MSP430F67791", _memories(32 * KIB, 0xC000, 512 * KIB), "PQM_X25519_TABLE=0"
)
"""X25519's table would take three quarters of its lower flash."""
F5438A = _chip("msp430f5438a", "TI MSP430F5438A", _memories(16 * KIB, 0x5C00, 256 * KIB))

TARGETS: tuple[Target, ...] = (F67791, F5438A)
