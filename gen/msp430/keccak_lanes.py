"""Bytes into and out of a Keccak state, a lane at a time, for either layout.

A whole lane at an even address moves as four words. Any other goes through 8 bytes of stack.
"""

from dataclasses import dataclass

from gen.core.lines import Lines
from gen.msp430.text import function, move, registers

LANE = registers(8, 11)
TEMPORARY = "r7"
STATE, PLACES = "r12", "r13"
_BYTES, _LENGTH = "r14", "r15"


@dataclass(frozen=True)
class Layout:
    """PLACES walks the table `keccak_places`, which says where each lane lies."""

    place_bytes: int
    prepare: Lines
    read: Lines
    """The next lane, into LANE."""
    absorb: Lines
    """LANE, into the next lane."""


def _start(layout: Layout) -> Lines:
    """Leaves at @sp how many bytes of the first lane to skip."""
    return [
        f"push {PLACES}",
        "and #7, 0(sp)",
        f"shift_right 3, {PLACES}",
        *[f"rla {PLACES}"] * (layout.place_bytes.bit_length() - 1),
        f"add #keccak_places, {PLACES}",
        *layout.prepare,
        f"tst {_LENGTH}",
        "jz 9f",
    ]


def _unless_whole(label: str) -> Lines:
    t = TEMPORARY
    is_odd_or_skips = [f"mov {_BYTES}, {t}", f"and #1, {t}", f"add @sp, {t}"]
    return [*is_odd_or_skips, f"jnz {label}", f"cmp #8, {_LENGTH}", f"jlo {label}"]


def _part(move_byte: Lines) -> Lines:
    """With a lane on the stack, runs TEMPORARY over the bytes of it that are wanted."""
    end = LANE[0]
    return [
        *move(["sp", "sp"], [TEMPORARY, end]),
        f"add 8(sp), {TEMPORARY}",
        "clr 8(sp)",
        f"add #8, {end}",
        "4:",
        *move_byte,
        f"dec {_LENGTH}",
        "jz 5f",
        f"cmp {end}, {TEMPORARY}",
        "jne 4b",
        "5:",
    ]


def _move_byte(source: str, target: str) -> Lines:
    return [f"mov.b @{source}+, {LANE[1]}", f"mov.b {LANE[1]}, 0({target})", f"inc {target}"]


def _xor(layout: Layout) -> Lines:
    return [
        *_start(layout),
        "1:",
        *_unless_whole("3f"),
        *move([f"@{_BYTES}+"] * 4, LANE),
        f"sub #8, {_LENGTH}",
        "2:",
        *layout.absorb,
        f"tst {_LENGTH}",
        "jnz 1b",
        "jmp 9f",
        "3:",
        *["push #0"] * 4,
        *_part(_move_byte(_BYTES, TEMPORARY)),
        f"restore {LANE[0]}, {LANE[3]}",
        "jmp 2b",
        "9:",
        "incd sp",
    ]


def _extract(layout: Layout) -> Lines:
    return [
        *_start(layout),
        "1:",
        *layout.read,
        *_unless_whole("3f"),
        *move(LANE, [f"{2 * i}({_BYTES})" for i in range(4)]),
        f"add #8, {_BYTES}",
        f"sub #8, {_LENGTH}",
        "jnz 1b",
        "jmp 9f",
        "3:",
        f"save {LANE[0]}, {LANE[3]}",
        *_part(_move_byte(TEMPORARY, _BYTES)),
        "add #8, sp",
        f"tst {_LENGTH}",
        "jnz 1b",
        "9:",
        "incd sp",
    ]


def functions(layout: Layout) -> Lines:
    return [
        *function("pqm_keccak_xor", _xor(layout)),
        *function("pqm_keccak_extract", _extract(layout)),
    ]
