"""Keccak-f[1600] for `fast`, with each lane's bits dealt out to four words.

Slice z of a lane holds its bits z, z + 4 and so on. A rotation then renames the slices and rotates
each word on its own, so a whole round can be done five words at a time: theta, rho and pi as they
are loaded, then chi, with the next round's column parities gathered in five more registers.

A load is cheaper in sequence, and so is a store if it is a push. So even rounds read the state in
order and push five words at once, and odd rounds store each word where the next will come to it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from gen.core.lines import Lines
from gen.keccak import LANES, RHO, ROUND_CONSTANTS, SOURCE, Lane, dealt
from gen.msp430 import keccak_lanes
from gen.msp430.keccak_lanes import LANE, PLACES, TEMPORARY
from gen.msp430.text import add, each, file, function, move, registers, shift, table

SLICES = range(4)
DRIFT = -2
"""Each round rotates every word by this much more, which brings rho's rotations nearer to whole
bytes. Theta and chi do not notice, and after the last round the words are back in place."""

STATE = "r15"
PARITIES, SPARE, PLANE = registers(4, 8), "r9", registers(10, 14)
CONSTANTS = 40
"""The frame has theta's effects for an even round, and then the next round constant's address."""

Word = tuple[Lane, int]
Effect = tuple[int, int]
"""Of a column, in a slice."""

_ORDER = [(SOURCE[lane], (z - RHO[SOURCE[lane]]) % 4) for z in SLICES for lane in LANES]
"""The words, as a round reads them and as they lie in the state."""


def _place(lane: Lane, z: int) -> int:
    return 2 * _ORDER.index((lane, z))


def _slice(value: int, z: int, rotated: int = 0) -> int:
    word = dealt(value, z, len(SLICES)) << rotated % 16
    return (word | word >> 16) & 0xFFFF


_IOTA_SLICES = [z for z in SLICES if any(_slice(constant, z) for constant in ROUND_CONSTANTS)]


def _rotate(word: str, left: int) -> Lines:
    """A byte swap takes a cycle, and a bit either way takes two."""
    swaps, bits = divmod(left + 4, 8)
    bits -= 4
    if bits == -4 and swaps % 2:
        swaps, bits = 0, 4
    once = [f"rla {word}", f"adc {word}"] if bits > 0 else [f"bit #1, {word}", f"rrc {word}"]
    return [f"swpb {word}"] * (swaps % 2) + once * abs(bits)


def _chi_inputs(results: list[str]) -> list[str]:
    return [results[3], results[4], SPARE, results[1], results[2]]


def _chi(results: list[str]) -> Lines:
    """One copy is enough, because ~b[x] & b[x + 1] is the same with b[x] replaced by its result."""
    b, copy = _chi_inputs(results), results[0]
    steps = [(copy, b[1], b[0]), (b[0], b[4], b[3]), (b[3], b[2], b[1])]
    steps += [(b[1], copy, b[4]), (b[4], b[0], b[2])]
    lines = [f"mov {b[2]}, {copy}"]
    for to, complemented, added in steps:
        lines += [f"bic {complemented}, {to}", f"xor {added}, {to}"]
    return lines


@dataclass
class _Rounds:
    """An even round, and then an odd one."""

    odd: bool = False
    pushed: list[Word | Effect] = field(default_factory=list)

    def frame(self, offset: int) -> str:
        return f"{offset + 2 * len(self.pushed)}(sp)"

    def on_stack(self, item: Word | Effect) -> str:
        return self.frame(-2 - 2 * self.pushed.index(item))

    def effect(self, x: int, z: int, *, odd: bool) -> str:
        return self.on_stack((x, z)) if odd else self.frame(8 * x + 2 * z)

    def push(self, held: list[str], items: Sequence[Word | Effect]) -> Lines:
        order = sorted(held, key=registers(4, 15).index)
        self.pushed += (items[held.index(register)] for register in reversed(order))
        return [f"save {order[0]}, {order[-1]}"]

    def theta_rho_pi(self, b: list[str], y: int, z: int) -> Lines:
        lines = []
        for word, (lane, was) in zip(b, _ORDER[25 * z + 5 * y :], strict=False):
            source = self.on_stack((lane, was)) if self.odd else f"@{STATE}+"
            effect = self.effect(lane[0], was, odd=self.odd)
            lines += [f"mov {source}, {word}", f"xor {effect}, {word}"]
            lines += _rotate(word, (was + RHO[lane]) // 4 + DRIFT)
        return lines

    def iota(self, word: str, z: int) -> Lines:
        if z not in _IOTA_SLICES:
            return []
        pointer, offset = PLANE[0], 2 * (3 * self.odd + _IOTA_SLICES.index(z))
        return [f"mov {self.frame(CONSTANTS)}, {pointer}", f"xor {offset}({pointer}), {word}"]

    def store(self, plane: list[str], y: int, z: int) -> Lines:
        """In an odd round, STATE has reached the end of the state."""
        words = [((x, y), z) for x in range(5)]
        if self.odd:
            return move(plane, (f"{_place(*word) - 200}({STATE})" for word in words))
        return self.push(plane, words)

    def affect(self, parities: list[str], shift: int, z: int, *, first: bool) -> Lines:
        """Gives the next round's effects in slice z one of their two terms."""
        effects = [((x + shift) % 5, z) for x in range(5)]
        if first and not self.odd:
            return self.push(parities, effects)
        places = (self.effect(*effect, odd=not self.odd) for effect in effects)
        return each("mov" if first else "xor", parities, places)

    def spread(self, parities: list[str], z: int) -> Lines:
        """A column's parity affects the next column, and the one before it a bit higher up."""
        lines = self.affect(parities, 1, z, first=z == 0)
        lines += (line for parity in parities for line in _rotate(parity, z == 3))
        return lines + self.affect(parities, -1, (z + 1) % 4, first=z < 3)

    def slice(self, z: int) -> Lines:
        """The first plane's results stay where they are, to start the parities."""
        lines = self.theta_rho_pi(_chi_inputs(PARITIES), 0, z)
        lines += [*_chi(PARITIES), *self.iota(PARITIES[0], z), *self.store(PARITIES, 0, z)]
        for y in range(1, 5):
            lines += [*self.theta_rho_pi(_chi_inputs(PLANE), y, z), *_chi(PLANE)]
            lines += [*self.store(PLANE, y, z), *each("xor", PLANE, PARITIES)]
        return lines + self.spread(PARITIES, z)


def _first_effects() -> Lines:
    lines = []
    for z in SLICES:
        for x, y in LANES:
            lines.append(f"{'xor' if y else 'mov'} {_place((x, y), z)}({STATE}), {PARITIES[x]}")
        lines += _Rounds(odd=True).spread(PARITIES, z)
    return lines


def _two_rounds() -> Lines:
    rounds = _Rounds()
    lines = [line for z in SLICES for line in rounds.slice(z)]
    rounds.odd = True
    lines += (line for z in SLICES for line in rounds.slice(z))
    return [*lines, *add("sp", 2 * len(rounds.pushed)), *add(STATE, -200)]


def _permute() -> Lines:
    round_bytes = 2 * len(_IOTA_SLICES)
    return [
        f"mov r12, {STATE}",
        "push #keccak_constants",
        f"sub #{CONSTANTS}, sp",
        *_first_effects(),
        ".Ltwo_rounds:",
        *_two_rounds(),
        f"add #{2 * round_bytes}, {CONSTANTS}(sp)",
        f"cmp #keccak_constants + {round_bytes * len(ROUND_CONSTANTS)}, {CONSTANTS}(sp)",
        "jeq 1f",
        "jump_far .Ltwo_rounds",
        "1:",
        f"add #{CONSTANTS + 2}, sp",
    ]


_MASKS = {1: ("r4", 0x5555), 2: ("r5", 0x3333), 4: ("r6", 0x0F0F)}


def _exchange(a: str, b: str, distance: int) -> Lines:
    """Swaps a's upper groups of `distance` bits with b's lower ones."""
    t = TEMPORARY
    if distance == 8:
        swap = [f"mov {a}, {t}", f"xor.b {b}, {t}", f"xor {t}, {a}", f"xor {t}, {b}"]
        return [f"swpb {a}", *swap, f"swpb {a}"]
    differences = [f"xor {b}, {t}", f"and {_MASKS[distance][0]}, {t}"]
    lines = [f"mov {a}, {t}", *shift(t, -distance), *differences, f"xor {t}, {b}"]
    return [*lines, *shift(t, distance), f"xor {t}, {a}"]


def _transpose(distances: tuple[int, ...]) -> Lines:
    """Distances of 1, 2, 4 and 8 turn slices into plain words, and the reverse turns them back."""
    lines = []
    for distance in distances:
        for a, b in ((0, 1), (2, 3)) if distance in (1, 4) else ((0, 2), (1, 3)):
            lines += _exchange(LANE[a], LANE[b], distance)
    return lines


def _layout() -> keccak_lanes.Layout:
    t = TEMPORARY
    find = [f"mov.b @{PLACES}+, {t}", f"add {keccak_lanes.STATE}, {t}"]
    load = [line for word in LANE for line in (*find, f"mov @{t}, {word}")]
    absorb = [line for word in LANE for line in (*find, f"xor {word}, 0({t})")]
    return keccak_lanes.Layout(
        place_bytes=4,
        prepare=[f"mov #{mask:#x}, {register}" for register, mask in _MASKS.values()],
        read=[*load, *_transpose((1, 2, 4, 8))],
        absorb=[*_transpose((8, 4, 2, 1)), *absorb],
    )


def assembly() -> str:
    constants = [
        _slice(constant, z, DRIFT * done)
        for done, constant in enumerate(ROUND_CONSTANTS, 1)
        for z in _IOTA_SLICES
    ]
    return file(
        [
            "#ifndef PQM_SMALL",
            *function("pqm_keccak_permute", _permute()),
            *keccak_lanes.functions(_layout()),
            *table("keccak_constants", constants),
            *table("keccak_places", [_place(lane, z) for lane in LANES for z in SLICES], ".byte"),
            "#endif",
        ]
    )
