"""Keccak-f[1600] for `small`, by the twisting and zig-zag of Shin et al. (TCHES 2026), in loops.

Twisting: the state lies column by column, so the parities and then theta, rho and pi read it in
sequence, with a column's effect held in four registers. Chi writes it back that way.
Zig-zag: chi makes outputs 0, 4, 3, 2 and 1 in that order, so each lands on a lane that is dead.
"""

from gen.core.lines import Lines
from gen.keccak import LANES, RHO, ROUND_CONSTANTS, pi
from gen.msp430 import keccak_lanes
from gen.msp430.text import Pointer, each, file, function, loop, move, registers, table, words

STATE, SOURCE, COUNT = "r15", "r14", "r13"
EFFECT, LANE = registers(4, 7), registers(8, 11)

# The frame: the lanes after pi, plane by plane; the parities; the next round constant's address.
PARITIES, CONSTANTS = 200, 240
READ_ORDER = (0, 1, 2, 4, 3)
"""A plane's lanes lie as chi first reads them."""


def _frame(offset: int) -> list[str]:
    return Pointer("sp").at(offset, 4)


def _rotate_bits(lane: list[str], left: int) -> Lines:
    if left > 0:
        return [f"rla {lane[0]}", *(f"rlc {word}" for word in lane[1:]), f"adc {lane[0]}"] * left
    return [f"bit #1, {lane[0]}", *(f"rrc {word}" for word in reversed(lane))] * -left


def _store_rotated(offset: int, left: int) -> Lines:
    """Whole bytes of the rotation are done by where they are stored."""
    whole = (left + 3) // 8
    lines = _rotate_bits(LANE, left - 8 * whole)
    for i, word in enumerate(LANE):
        low, high = (f"{offset + (2 * i + whole + byte) % 8}(sp)" for byte in (0, 1))
        if whole % 2:
            lines += [f"mov.b {word}, {low}", f"swpb {word}", f"mov.b {word}, {high}"]
        else:
            lines.append(f"mov {word}, {low}")
    return lines


def _parities() -> Lines:
    stream, to = [f"@{SOURCE}+"] * 4, "r12"
    column = [*move(stream, LANE), *each("xor", stream, LANE) * 4]
    column += [*move(LANE, Pointer(to).at(PARITIES, 4)), f"add #8, {to}"]
    return [*move([STATE, "sp", "#5"], [SOURCE, to, COUNT]), *loop(column, f"dec {COUNT}")]


def _theta_rho_pi() -> Lines:
    lines = [f"mov {STATE}, {SOURCE}"]
    for x in range(5):
        lines += [*move(_frame(PARITIES + (x + 1) % 5 * 8), EFFECT), *_rotate_bits(EFFECT, 1)]
        lines += each("xor", _frame(PARITIES + (x - 1) % 5 * 8), EFFECT)
        for y in range(5):
            column, plane = pi((x, y))
            lines += [*move([f"@{SOURCE}+"] * 4, LANE), *each("xor", EFFECT, LANE)]
            lines += _store_rotated(40 * plane + 8 * READ_ORDER.index(column), RHO[x, y])
    return lines


def _chi() -> Lines:
    source, nearer, further, spare = Pointer(SOURCE), [*EFFECT], [*LANE], "r12"
    lines = move(source.take(8), nearer + further)
    for i, b2 in enumerate(source.take(4)):
        lines += [f"mov {b2}, {spare}", f"bic {further[i]}, {spare}", f"xor {nearer[i]}, {spare}"]
        lines.append(f"mov {spare}, {2 * i}({STATE})")
    for x in (4, 3, 2, 1):
        for i, word in enumerate(source.take(4) if x > 2 else source.at(8 * x, 4)):
            dead = further[i]
            lines += [f"mov {word}, {spare}", f"bic {nearer[i]}, {dead}", f"xor {spare}, {dead}"]
            lines.append(f"mov {dead}, {40 * x + 2 * i}({STATE})")
            nearer[i], further[i], spare = spare, nearer[i], dead
    planes = loop([*lines, f"add #8, {STATE}"], f"dec {COUNT}")
    return [*move(["sp", "#5"], [SOURCE, COUNT]), *planes, f"sub #40, {STATE}"]


def _permute() -> Lines:
    return [
        f"mov r12, {STATE}",
        "push #keccak_constants",
        f"sub #{CONSTANTS}, sp",
        ".Lround:",
        *_parities(),
        *_theta_rho_pi(),
        *_chi(),
        f"mov {CONSTANTS}(sp), {SOURCE}",
        *each("xor", [f"@{SOURCE}+"] * 4, Pointer(STATE).at(0, 4)),
        f"mov {SOURCE}, {CONSTANTS}(sp)",
        f"cmp #keccak_constants + {8 * len(ROUND_CONSTANTS)}, {SOURCE}",
        "jeq 1f",
        "jump_far .Lround",
        "1:",
        f"add #{CONSTANTS + 2}, sp",
    ]


def _layout() -> keccak_lanes.Layout:
    t, lane = keccak_lanes.TEMPORARY, keccak_lanes.LANE
    find = [f"mov.b @{keccak_lanes.PLACES}+, {t}", f"add {keccak_lanes.STATE}, {t}"]
    return keccak_lanes.Layout(
        place_bytes=1,
        prepare=[],
        read=[*find, *move([f"@{t}+"] * 4, lane)],
        absorb=[*find, *each("xor", lane, Pointer(t).at(0, 4))],
    )


def assembly() -> str:
    return file(
        [
            "#ifdef PQM_SMALL",
            *function("pqm_keccak_permute", _permute()),
            *keccak_lanes.functions(_layout()),
            *table("keccak_constants", [w for lane in ROUND_CONSTANTS for w in words(lane, 4)]),
            *table("keccak_places", [8 * (5 * x + y) for x, y in LANES], ".byte"),
            "#endif",
        ]
    )
