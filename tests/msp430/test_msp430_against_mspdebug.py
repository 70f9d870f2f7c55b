"""Random programs of the base instructions, in our simulator and in mspdebug's."""

import re
from random import Random

import pytest
from msp430_support import linked

from pqmote.base import cache
from pqmote.base.tools import Tool, require
from pqmote.run.simulator import Probe, Simulator

MSPDEBUG = Tool("mspdebug", ("mspdebug",))

STEPS = 600
DATA, DATA_BYTES = 0x2000, 64
LOG_BYTES = 4 * STEPS + 2
VALUES, POINTERS = range(4, 14), (14, 15)
DADD = 10
CORNERS = (0, 1, 0x7F, 0x80, 0xFF, 0x100, 0x7FFF, 0x8000, 0xFFFF)


def number(random):
    return random.choice(CORNERS) if random.random() < 0.4 else random.getrandbits(16)


def operand(random, kind, size):
    """A register, a mode and any further words. The pointers are in the middle of the data."""
    offset = random.randrange(-16, 16, size)
    return {
        "register": (random.choice(VALUES), 0, []),
        "indexed": (random.choice(POINTERS), 1, [offset % 0x10000]),
        "absolute": (2, 1, [DATA + 32 + offset]),
        "indirect": (random.choice(POINTERS), 2, []),
        "advancing": (random.choice(POINTERS), 3, []),
        "immediate": (0, 3, [number(random)]),
        "constant": (*random.choice([(2, 2), (2, 3), (3, 0), (3, 1), (3, 2), (3, 3)]), []),
    }[kind]


def instruction(random):
    writable = ["register", "register", "indexed", "absolute"]
    readable = [*writable, "indirect", "advancing"]
    is_byte = random.getrandbits(1)
    if random.random() < 0.25:
        opcode = random.randrange(4)
        is_byte &= opcode % 2 == 0
        register, mode, more = operand(random, random.choice(readable), 2 - is_byte)
        return [0x1000 | opcode << 7 | is_byte << 6 | mode << 4 | register, *more]
    opcode = random.choice([n for n in range(4, 16) if n != DADD])
    source, mode, more = operand(
        random, random.choice([*readable, "immediate", "constant"]), 2 - is_byte
    )
    to, in_memory, last = operand(random, random.choice(writable), 2 - is_byte)
    first = opcode << 12 | source << 8 | in_memory << 7 | is_byte << 6 | mode << 4 | to
    return [first, *more, *last]


def decimal_sum(random):
    """DADD is defined only on decimal digits, and leaves V undefined."""
    a, b = (f"#0x{random.randrange(10_000)}" for _ in "ab")
    return [f"mov {a}, r4", f"dadd{random.choice(('', '.b'))} {b}, r4", "bic #0x100, sr"]


def program(random):
    """Each step pushes the flags and a sum of the registers, so that no difference is lost."""
    lines = [f"mov #{DATA + DATA_BYTES + LOG_BYTES}, sp", "clr sr", "call #steps"]
    lines += ["end reset", "function steps", *(f"mov #{number(random)}, r{n}" for n in VALUES)]
    lines += [f"mov #{number(random)}, &{DATA + at}" for at in range(0, DATA_BYTES, 2)]
    for _ in range(STEPS):
        lines += [f"mov #{DATA + 32}, r{n}" for n in POINTERS]
        words = instruction(random)
        if random.random() < 0.2:
            words.insert(0, 0x2000 | random.randrange(8) << 10 | len(words))
        lines += decimal_sum(random) if random.random() < 0.05 else [f".word {str(words)[1:-1]}"]
        lines += ["push sr", *(f"add r{n}, r15" for n in (*VALUES, 14)), "push r15"]
        lines.append("mov 2(sp), sr")
    lines += [f"add #{4 * STEPS}, sp", "ret", "end steps"]
    lines += ["function finish", f"mov #{DATA}, &PORT_ADDRESS"]
    lines += [f"mov #{DATA_BYTES + LOG_BYTES}, &PORT_WRITE", "clr &PORT_EXIT"]
    lines.insert(3, "br #finish")
    return "\n".join(["function reset", *lines, "end finish", ""])


@pytest.mark.parametrize("seed", range(6))
def test_a_random_program_leaves_the_same_memory(tmp_path, seed):
    require(MSPDEBUG)
    image = linked(tmp_path, program(Random(seed)))
    ours = Simulator(image).run("steps", b"", Probe()).output
    commands = [f"prog {image.path}", f"set 0 {image.entry:#x}"]
    commands += [f"setbreak {image.addresses['finish']:#x}", "run", f"md {DATA:#x} {len(ours)}"]
    listing = cache.run("timeout", "60", MSPDEBUG.command, "-n", "sim", *commands)
    theirs = re.findall(r"(?m)^ +02[0-9a-f]{3}:((?: [0-9a-f]{2})+) +\|", listing)
    assert len(ours) == DATA_BYTES + LOG_BYTES
    assert ours == bytes.fromhex("".join(theirs))
