# SPDX-License-Identifier: Apache-2.0
"""Keccak-f[1600] for `fast`. ABOUT explains it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from gen.core.lines import Comment, Lines, noted
from gen.keccak import LANES, RHO, ROUND_CONSTANTS, ROUNDS, SOURCE, Lane, dealt
from gen.msp430 import keccak_lanes
from gen.msp430.keccak_lanes import LANE, TEMPORARY
from gen.msp430.operands import registers
from gen.msp430.text import add, comment, each, file, function, op, shift, table

SLICES = range(4)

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


def _name(lane: Lane, z: int, letter: str = "A") -> str:
    return f"{letter}[{lane[0]},{lane[1]}].{z}"


def _slice(value: int, z: int, rotated: int = 0) -> int:
    word = dealt(value, z, len(SLICES)) << rotated % 16
    return (word | word >> 16) & 0xFFFF


_IOTA_SLICES = [z for z in SLICES if any(_slice(constant, z) for constant in ROUND_CONSTANTS)]


def _rotate(word: str, left: int) -> Lines:
    """A byte swap takes a cycle, and a bit either way takes two: one for each instruction."""
    swaps, bits = divmod(left + 4, 8)
    bits -= 4
    if bits == -4 and swaps % 2:
        swaps, bits = 0, 4
    once = [f"rla {word}", f"adc {word}"] if bits > 0 else [f"bit #1, {word}", f"rrc {word}"]
    return [*[f"swpb {word}"] * (swaps % 2), *once * abs(bits)]


def _rho(lane: Lane, z: int) -> int:
    """How far rho rotates a slice, as it moves it to another."""
    return (z + RHO[lane]) // 4


DRIFT = min(
    (drift for drift in range(-8, 8) if drift * ROUNDS % 16 == 0),
    key=lambda drift: sum(len(_rotate(SPARE, _rho(*word) + drift)) for word in _ORDER),
)
"""Of the drifts that end with the words back in place, the one with the shortest rotations."""

ABOUT = f"""Keccak-f[1600] (FIPS 202 section 3.3) for the profile `fast`, and the moving of bytes
into and out of its state.

A[x,y] is a lane of the state, C and D are theta's parities and effects (Algorithm 1), and B[x,y] is
a lane after theta, rho and pi. Each lane's bits are dealt out to four words, its slices:

    bit of the word    15  ...   2   1   0
    A[x,y].0           60  ...   8   4   0     the bits of the lane
    A[x,y].1           61  ...   9   5   1
    A[x,y].2           62  ...  10   6   2
    A[x,y].3           63  ...  11   7   3

Rotating a lane by r then moves slice s to slice (s + r) mod 4, and rotates that word alone by
floor((s + r) / 4). So a whole round can be done five words at a time, on one slice of one plane:
theta, rho and pi as the words are loaded, and then chi. The state's 100 words lie in the order in
which a round reads them, which keccak_places records:

    {" ".join(_name(*word) for word in _ORDER[:7])} ...

Each round also rotates every word by {DRIFT}, the drift, which brings rho's rotations nearer to
whole bytes. Theta and chi do not notice, and iota's constants are rotated to match. After {ROUNDS}
rounds the words are back in place, since {ROUNDS} * {DRIFT} is a multiple of 16.

In the notes <<< rotates a word to the left, and its count includes the drift. SWPB rotates by 8,
RLA and ADC by 1, and BIT and RRC by -1."""

_ABOUT_PERMUTE = f"""Each turn of the loop is two rounds. A load is cheaper in sequence, and so is a
store if it is a push. So the even round reads the state in order and pushes its results, and the
odd round reads the stack and stores each word where the next round will come to it.

A' is the round's result, and C' and D' are the next round's C and D. C' is gathered as A' is made,
and D' follows at the end of each slice, so theta needs no pass of its own.

Chi (Algorithm 4) works in place with one copy. It may use A'[x] for B[x] in ~B[x] & B[x+1], because
the two differ only where B[x+1] is 0. Each B[x] is loaded into the register that A'[x-2] will have,
but for B[2], which is copied there.

In: r12 = lanes.
Holds: r4-r8 = A'[0..4] of plane 0, which then become C'[0..4]; r10-r14 = A'[0..4] of any other
plane; r9 = B[2]; r15 = the state, whose end it reaches in the even round.
Frame: D[x].s for the even round is at 8x + 2s, and the address of the turn's round constants at
{CONSTANTS}. The even round pushes its A' and D' below that, so the offsets from sp grow as it
goes."""


def _chi_inputs(results: list[str]) -> list[str]:
    return [results[3], results[4], SPARE, results[1], results[2]]


def _chi(results: list[str]) -> Lines:
    """Output x takes over the register of B[x + 2]; the first takes over a copy of it."""
    b = _chi_inputs(results)
    lines: Lines = [op(f"mov {b[2]}, {results[0]}", "chi, on a copy of B[2]")]
    now = [(register, f"B[{x}]") for x, register in enumerate(b)]
    for x in (0, 3, 1, 4, 2):
        (complemented, name), kept = now[(x + 1) % 5], (x + 2) % 5
        assert now[x][1] == f"B[{x}]", "chi has overwritten a word that it needs"
        assert x == 0 or now[kept] == (results[x], f"B[{kept}]")
        note = f"A'[{x}] = B[{x}] ^ (~{name} & B[{kept}])"
        lines += [op(f"bic {complemented}, {results[x]}", note), f"xor {b[x]}, {results[x]}"]
        if x:
            now[kept] = (results[kept], f"A'[{kept}]")
    return lines


@dataclass
class _Rounds:
    """An even round, and then an odd one."""

    odd: bool = False
    prime: str = "'"
    """What marks the names of the parities and effects that it makes."""
    pushed: list[Word | Effect] = field(default_factory=list)

    def frame(self, offset: int) -> str:
        return f"{offset + 2 * len(self.pushed)}(sp)"

    def on_stack(self, item: Word | Effect) -> str:
        return self.frame(-2 - 2 * self.pushed.index(item))

    def effect(self, x: int, z: int, *, odd: bool) -> str:
        return self.on_stack((x, z)) if odd else self.frame(8 * x + 2 * z)

    def push(self, held: list[str], items: Sequence[Word | Effect], note: str) -> Lines:
        order = sorted(held, key=registers(4, 15).index)
        self.pushed += (items[held.index(register)] for register in reversed(order))
        return [op(f"save {order[0]}, {order[-1]}", f"push {note}")]

    def theta_rho_pi(self, b: list[str], y: int, z: int) -> Lines:
        lines: Lines = [Comment(f"Plane {y}, slice {z}: B[x] is B[x,{y}].{z}, and A'[x] likewise.")]
        for x, (word, (lane, was)) in enumerate(zip(b, _ORDER[25 * z + 5 * y :], strict=False)):
            source = self.on_stack((lane, was)) if self.odd else f"@{STATE}+"
            effect, left = self.effect(lane[0], was, odd=self.odd), _rho(lane, was) + DRIFT
            note = f"B[{x}] = ({_name(lane, was)} ^ D[{lane[0]}].{was}) <<< {left % 16}"
            lines += [op(f"mov {source}, {word}", note), f"xor {effect}, {word}"]
            lines += _rotate(word, left)
        return lines

    def iota(self, word: str, z: int) -> Lines:
        if z not in _IOTA_SLICES:
            return []
        pointer, offset = PLANE[0], 2 * (len(_IOTA_SLICES) * self.odd + _IOTA_SLICES.index(z))
        lines = [f"mov {self.frame(CONSTANTS)}, {pointer}", f"xor {offset}({pointer}), {word}"]
        return noted(lines, f"iota: A'[0] ^= RC.{z}")

    def store(self, plane: list[str], y: int, z: int) -> Lines:
        """In an odd round, STATE has reached the end of the state."""
        words = [((x, y), z) for x in range(5)]
        if self.odd:
            places = (f"{_place(*word) - 200}({STATE})" for word in words)
            return each("mov", plane, places, "store A'[0..4] in the state")
        return self.push(plane, words, "A'[0..4]")

    def affect(self, parities: list[str], shift: int, z: int, term: str, *, first: bool) -> Lines:
        """Gives the next round's effects in slice z one of their two terms."""
        effects = [((x + shift) % 5, z) for x in range(5)]
        note = f"D{self.prime}[x{shift:+}].{z} {'=' if first else '^='} {term}, for each x"
        if first and not self.odd:
            return self.push(parities, effects, note)
        places = (self.effect(*effect, odd=not self.odd) for effect in effects)
        return each("mov" if first else "xor", parities, places, note)

    def spread(self, parities: list[str], z: int) -> Lines:
        """A column's parity affects the next column, and the one before it a bit higher up."""
        c = f"C{self.prime}[x].{z}"
        rotation = (line for parity in parities for line in _rotate(parity, z == 3))
        return [
            Comment(f"Theta's step 2: {c} is complete, and is a term of two effects."),
            *self.affect(parities, 1, z, c, first=z == 0),
            *noted(rotation, f"{c} <<<= 1, as it wraps to slice 0"),
            *self.affect(parities, -1, (z + 1) % 4, c, first=z < 3),
        ]

    def slice(self, z: int) -> Lines:
        """The first plane's results stay where they are, to start the parities."""
        lines: Lines = ["", Comment(f"The {'odd' if self.odd else 'even'} round, slice {z}.")]
        lines += self.theta_rho_pi(_chi_inputs(PARITIES), 0, z)
        lines += [*_chi(PARITIES), *self.iota(PARITIES[0], z), *self.store(PARITIES, 0, z)]
        for y in range(1, 5):
            lines += [*self.theta_rho_pi(_chi_inputs(PLANE), y, z), *_chi(PLANE)]
            lines += self.store(PLANE, y, z)
            lines += each("xor", PLANE, PARITIES, f"C'[x].{z} ^= A'[x], for each x")
        return lines + self.spread(PARITIES, z)


def _first_effects() -> Lines:
    lines: Lines = ["", Comment("C and D for the first round (Algorithm 1, steps 1 and 2).")]
    for z in SLICES:
        for y in range(5):
            places = (f"{_place((x, y), z)}({STATE})" for x in range(5))
            note = f"C[x].{z} {'^=' if y else '='} A[x,{y}].{z}, for each x"
            lines += each("xor" if y else "mov", places, PARITIES, note)
        lines += _Rounds(odd=True, prime="").spread(PARITIES, z)
    return lines


def _two_rounds() -> Lines:
    rounds = _Rounds()
    lines = [line for z in SLICES for line in rounds.slice(z)]
    rounds.odd = True
    lines += (line for z in SLICES for line in rounds.slice(z))
    drop = add("sp", 2 * len(rounds.pushed), "drop what the even round pushed")
    return [*lines, "", *drop, *add(STATE, -200, "back to the state's start")]


def _permute() -> Lines:
    round_bytes = 2 * len(_IOTA_SLICES)
    end = f"#keccak_constants + {round_bytes * ROUNDS}"
    return [
        f"mov r12, {STATE}",
        op("push #keccak_constants", "the frame"),
        f"sub #{CONSTANTS}, sp",
        *_first_effects(),
        ".Ltwo_rounds:",
        *_two_rounds(),
        op(f"add #{2 * round_bytes}, {CONSTANTS}(sp)", "the next two rounds' constants,"),
        op(f"cmp {end}, {CONSTANTS}(sp)", f"until all {ROUNDS} are used"),
        "jeq 1f",
        op("jump_far .Ltwo_rounds", "too far for a conditional jump"),
        "1:",
        f"add #{CONSTANTS + 2}, sp",
    ]


_MASKS = {1: ("r4", 0x5555), 2: ("r5", 0x3333), 4: ("r6", 0x0F0F)}


def _exchange(a: str, b: str, distance: int) -> Lines:
    """Swaps a's upper groups of `distance` bits with b's lower ones."""
    t = TEMPORARY
    if distance == 8:
        swap = [f"mov {a}, {t}", f"xor.b {b}, {t}", f"xor {t}, {a}", f"xor {t}, {b}"]
        return noted([f"swpb {a}", *swap, f"swpb {a}"], f"swap {a}'s high byte with {b}'s low one")
    differences = [f"xor {b}, {t}", f"and {_MASKS[distance][0]}, {t}"]
    lines = [f"mov {a}, {t}", *shift(t, -distance), *differences, f"xor {t}, {b}"]
    note = f"swap {a} >> {distance} with {b}, under the mask {_MASKS[distance][1]:#06x}"
    return noted([*lines, *shift(t, distance), f"xor {t}, {a}"], note)


def _transpose(distances: tuple[int, ...], title: str) -> Lines:
    """Distances of 1, 2, 4 and 8 turn slices into plain words, and the reverse turns them back.

    The comment follows the six bits of a bit's number in its lane through the exchanges."""
    word, bit = ([0, 1], [2, 3, 4, 5]) if distances[0] == 1 else ([4, 5], [0, 1, 2, 3])

    def where() -> str:
        digits = (" ".join(f"j{n}" for n in reversed(number)) for number in (word, bit))
        return "in word ({}) at bit ({})".format(*digits)

    lines: Lines = [comment(f"{title}. The lane's bit j5 j4 j3 j2 j1 j0, in binary, is {where()}.")]
    for distance in distances:
        n = distance.bit_length() - 1
        for a, b in ((0, 2), (1, 3)) if n % 2 else ((0, 1), (2, 3)):
            lines += _exchange(LANE[a], LANE[b], distance)
        word[n % 2], bit[n] = bit[n], word[n % 2]
        lines.append(Comment(f"Now it is {where()}."))
    return lines


def _layout() -> keccak_lanes.Layout:
    load, absorb, t = Lines(), Lines(), TEMPORARY
    for z, word in enumerate(LANE):
        load += [*keccak_lanes.find(f"load slice {z}"), f"mov @{t}, {word}"]
        absorb += [*keccak_lanes.find(f"XOR slice {z} into the state"), f"xor {word}, 0({t})"]
    return keccak_lanes.Layout(
        place_bytes=4,
        holds=", r4-r6 = masks",
        prepare=[
            op(f"mov #{mask:#x}, {register}", f"the lower half of every {2 * distance} bits")
            for distance, (register, mask) in _MASKS.items()
        ],
        read=[*load, *_transpose((1, 2, 4, 8), "From slices to plain words")],
        absorb=[*_transpose((8, 4, 2, 1), "From plain words to slices"), *absorb],
    )


def _tables() -> Lines:
    constants = [
        _slice(constant, z, DRIFT * done)
        for done, constant in enumerate(ROUND_CONSTANTS, 1)
        for z in _IOTA_SLICES
    ]
    places = [_place(lane, z) for lane in LANES for z in SLICES]
    about_constants = f"""Iota's RC (Algorithms 5 and 6), with a line for each round i from 0:
    {", ".join(f"RC.{z}" for z in _IOTA_SLICES)}, each rotated by {DRIFT} (i + 1) for the drift. The
    other slice is always zero."""
    about_places = """Entry 4 (x + 5y) + s is the offset of A[x,y].s in the state. That is
    2 (25 s' + 5y' + x'), where rho and pi take the word to B[x',y'].s'."""
    return [
        *table("keccak_constants", about_constants, constants, len(_IOTA_SLICES)),
        *table("keccak_places", about_places, places, len(SLICES), ".byte"),
    ]


def assembly() -> str:
    permute = function("pqm_keccak_permute", _ABOUT_PERMUTE, _permute())
    functions = [*permute, *keccak_lanes.functions(_layout())]
    return file(ABOUT, ["#ifndef PQM_SMALL", *functions, *_tables(), "#endif"])
