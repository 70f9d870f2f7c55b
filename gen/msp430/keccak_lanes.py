# SPDX-License-Identifier: Apache-2.0
"""Bytes into and out of a Keccak state, a lane at a time, for either layout."""

from dataclasses import dataclass

from gen.core.lines import Comment, Lines, noted
from gen.msp430.operands import registers
from gen.msp430.text import function, move, op

LANE = registers(8, 11)
TEMPORARY = "r7"
STATE, PLACES = "r12", "r13"
_BYTES, _LENGTH = "r14", "r15"


@dataclass(frozen=True)
class Layout:
    """PLACES walks the table `keccak_places`, which says where each lane lies."""

    place_bytes: int
    holds: str
    """What `prepare` leaves in registers, for the comment."""
    prepare: Lines
    read: Lines
    """The next lane, into LANE."""
    absorb: Lines
    """LANE, into the next lane."""


def find(note: str) -> Lines:
    """Points TEMPORARY at the next place."""
    return [op(f"mov.b @{PLACES}+, {TEMPORARY}", note), f"add {STATE}, {TEMPORARY}"]


def _about(layout: Layout, part: str) -> str:
    return f"""A lane at a time. A whole lane whose bytes are at an even address moves as four
    words. Any other goes through 8 bytes of stack, {part}.

    In: r12 = lanes, r13 = offset, r14 = bytes, r15 = length.
    Holds: r8-r11 = a lane, low word first, r13 = the next address in keccak_places, r7 = a
    temporary{layout.holds}.
    Frame: 0(sp) = how many bytes of this lane to skip, which is 0 after the first."""


def _start(layout: Layout) -> Lines:
    return [
        op(f"push {PLACES}", "skip = offset mod 8"),
        "and #7, 0(sp)",
        op(f"shift_right 3, {PLACES}", "the entry for lane offset / 8"),
        *[f"rla {PLACES}"] * (layout.place_bytes.bit_length() - 1),
        f"add #keccak_places, {PLACES}",
        *layout.prepare,
        op(f"tst {_LENGTH}", "is there nothing to do?"),
        "jz 9f",
    ]


def _unless_whole(label: str) -> Lines:
    t = TEMPORARY
    is_odd_or_skips = [f"mov {_BYTES}, {t}", f"and #1, {t}", f"add @sp, {t}", f"jnz {label}"]
    return [
        *noted(is_odd_or_skips, "go by bytes if the address is odd, or skip > 0,"),
        op(f"cmp #8, {_LENGTH}", "or less than a lane is left"),
        f"jlo {label}",
    ]


def _part(source: str, target: str) -> Lines:
    """With a lane on the stack, runs TEMPORARY over the bytes of it that are wanted."""
    end, byte = LANE[:2]
    return [
        *move(["sp", "sp"], [TEMPORARY, end]),
        op(f"add 8(sp), {TEMPORARY}", "the first byte wanted: sp + skip"),
        op("clr 8(sp)", "skip = 0"),
        op(f"add #8, {end}", "the lane's end"),
        "4:",
        op(f"mov.b @{source}+, {byte}", "copy until the length or the lane runs out"),
        f"mov.b {byte}, 0({target})",
        f"inc {target}",
        f"dec {_LENGTH}",
        "jz 5f",
        f"cmp {end}, {TEMPORARY}",
        "jne 4b",
        "5:",
    ]


def _xor(layout: Layout) -> Lines:
    return [
        *_start(layout),
        "1:",
        *_unless_whole("3f"),
        *move([f"@{_BYTES}+"] * 4, LANE, "load a whole lane"),
        f"sub #8, {_LENGTH}",
        "2:",
        *layout.absorb,
        op(f"tst {_LENGTH}", "until no bytes are left"),
        "jnz 1b",
        "jmp 9f",
        "3:",
        Comment("By bytes, into a lane of zeros on the stack."),
        *["push #0"] * 4,
        *_part(_BYTES, TEMPORARY),
        op(f"restore {LANE[0]}, {LANE[3]}", "pop the lane, and go on as for a whole one"),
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
        *move(LANE, [f"{2 * i}({_BYTES})" for i in range(4)], "store a whole lane"),
        f"add #8, {_BYTES}",
        op(f"sub #8, {_LENGTH}", "until no bytes are left"),
        "jnz 1b",
        "jmp 9f",
        "3:",
        Comment("By bytes, from a copy of the lane on the stack."),
        f"save {LANE[0]}, {LANE[3]}",
        *_part(TEMPORARY, _BYTES),
        op("add #8, sp", "drop the copy"),
        f"tst {_LENGTH}",
        "jnz 1b",
        "9:",
        "incd sp",
    ]


def functions(layout: Layout) -> Lines:
    xor, extract = "which are zero but for those given", "from which the wanted ones are copied"
    return [
        *function("pqm_keccak_xor", _about(layout, xor), _xor(layout)),
        *function("pqm_keccak_extract", _about(layout, extract), _extract(layout)),
    ]
