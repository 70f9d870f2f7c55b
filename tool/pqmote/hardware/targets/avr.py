# SPDX-License-Identifier: Apache-2.0
"""Three ATmega chips, executed by libsimavr."""

from collections.abc import Sequence

from pqmote.base.tools import Tool
from pqmote.hardware.targets.model import KIB, Compiler, Core, Memory, MemoryMap, Target
from pqspec.contracts import backends


def _linkage() -> Sequence[str]:
    return ["-lsimavr"]


_GCC = Tool("avr-gcc", ("gcc-avr", "avr-libc"), "usr/lib/avr/include/stdint.h")
_SIMAVR = Tool("gcc", ("libsimavr-dev",), "usr/include/simavr/sim_avr.h")
# gcc 5.4 crashes when it tracks a pointer into flash for the debugger.
_FLASH_CONSTANTS = ("-std=gnu99", "-Waddr-space-convert", "-fno-var-tracking-assignments")
_CORE = Core(
    ("avr",),
    "Atmel AVR 8-bit",
    _linkage,
    tools=(_SIMAVR,),
    register_arguments=9,
    word_bytes=2,
)


def _memories(flash: int, ram: int, eeprom: int) -> MemoryMap:
    """In KiB. Programs reach EEPROM through I/O registers, and never by a store."""
    return (
        Memory("flash", 0, flash * KIB, writable=False),
        Memory("ram", 0x80_0100, ram * KIB, writable=True),
        Memory("eeprom", 0x81_0000, eeprom * KIB, writable=False, counted=False),
    )


def _chip(name: str, description: str, memories: MemoryMap, clock_hz: int) -> Target:
    return Target(
        name=name,
        description=description,
        compilers=(Compiler("gcc", _GCC, (f"-mmcu={name}", *_FLASH_CONSTANTS)),),
        board="avr",
        objdump=Tool("avr-objdump", ("binutils-avr",)),
        variable_time=backends.AVR.forbids,
        backends=("avr",),
        core=_CORE,
        memories=memories,
        cramped=True,
        roomier=(_memories(128, 60, 4),),
        clock_hz=clock_hz,
        cycle_limit=2_000_000_000,
        piece_bytes=memories[1].size // 8,
    )


ATMEGA1284 = _chip("atmega1284", "AVR, the ATmega1284", _memories(128, 16, 4), 20_000_000)
ATMEGA128 = _chip("atmega128", "AVR, as in the MICAz sensor node", _memories(128, 4, 4), 7_372_800)
ATMEGA328P = _chip("atmega328p", "AVR, as in the Arduino Uno", _memories(32, 2, 1), 16_000_000)

TARGETS = (ATMEGA1284, ATMEGA128, ATMEGA328P)
