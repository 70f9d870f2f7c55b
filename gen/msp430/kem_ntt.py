# SPDX-License-Identifier: Apache-2.0
"""ML-KEM's NTT and its inverse. ABOUT explains them, here and at the top of the assembly."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product

from gen import mlkem
from gen.core.lines import Comment, Lines
from gen.mlkem import SCALE, Q, zeta
from gen.msp430 import plantard
from gen.msp430.operands import registers
from gen.msp430.schedule import Unit, first_operand, schedule
from gen.msp430.text import (
    Pointer,
    add,
    blocks,
    file,
    function,
    immediates,
    op,
    passes,
    plus,
    table,
    turns,
    words,
)
from gen.msp430.walk import Checkpoint, Figures, Polynomial, filled, walk
from pqspec.contracts.bounds import KEM

ABOUT = f"""ML-KEM's NTT and its inverse (FIPS 203 Algorithms 9 and 10), in three passes. Each turn
of a pass takes eight coefficients through two or three layers in registers. A layer is named by
the standard's `len`, and zeta[i] is {mlkem.ROOT_OF_UNITY}^BitRev7(i) mod q, with q = {Q}.

{plantard.ABOUT}

Loading the multiplier's first operand costs as much as a product. So a layer makes all its f,
twiddle by twiddle, and then multiplies them all by q. In the notes c[j], f[j] and u[j] are the
successive contents of one register, that of coefficient j.

The bounds come from running these instructions on intervals (gen/msp430/walk.py)."""

_REGISTERS = """In: r12 = c.
Holds: r4-r11 = eight coefficients, r12 = &c[n], r13 = the next twiddle's address, r14 = &RES1,
r15 = q."""

_ABOUT_FORWARD = f"""Lines 8 to 10 of Algorithm 9 are done in place, with the twiddle negated:

    u = -zeta c[j+len], which is the standard's -t
    c[j] -= u
    c[j+len] = 2u + c[j], which is the old c[j] - t

Only the products are reduced.

{_REGISTERS}"""

_ABOUT_INVERSE = f"""Lines 8 to 10 of Algorithm 10 are done in place:

    c[j+len] -= c[j]
    c[j] = 2 c[j] + c[j+len], which is the sum of the old two
    c[j+len] *= zeta

Line 14's factor of 1/128 is folded into the twiddles of the first two layers, so that each
coefficient meets it once. The one in four that no twiddle has reached by then is multiplied by
1/128 itself. After the layer with len = 32, the one in eight that has been a sum three times
running is reduced, by a product with 1.

{_REGISTERS}"""

POLY, TWIDDLES, RESULT, MODULUS = "r12", "r13", "r14", "r15"
DATA = registers(4, 11)

FORWARD = ((128, 64, 32), (16, 8), (4, 2))
INVERSE = ((2, 4), (8, 16, 32), (64, 128))
"""The distances of each pass's layers."""


@dataclass(frozen=True)
class Factor:
    index: int = 0
    """Of zeta. zeta[0] is 1."""
    sign: int = 1
    scales: bool = False

    @property
    def constant(self) -> int:
        return mlkem.plantard(self.sign * zeta(self.index) * (SCALE if self.scales else 1))


def forward_factor(distance: int, index: int) -> Factor | None:
    """What a layer multiplies a coefficient by, if anything."""
    return Factor((256 + index) // (2 * distance), -1) if index & distance else None


def inverse_factor(distance: int, index: int) -> Factor | None:
    scales = distance == 2 or (distance == 4 and not index & 2)
    if index & distance:
        return Factor((511 - index) // (2 * distance), scales=scales)
    if distance == 4 and scales:
        return Factor(scales=True)
    return Factor() if distance == 32 and not index & 24 else None


def _name(factors: tuple[Factor, ...]) -> str:
    """Of a twiddle in block k, given its value in every block."""
    first = factors[0]
    step = factors[1].index - first.index if len(factors) > 1 else 0
    assert all(each.index == first.index + step * k for k, each in enumerate(factors))
    moves = {0: "", 1: "+k", -1: "-k"}.get(step, f"{step:+}k")
    root = f"zeta[{first.index}{moves}]" if first.index else "1"
    return "-" * (first.sign < 0) + root + "/128" * first.scales


def _at(index: int, name: str = "c") -> str:
    return f"{name}[{plus('n', index)}]"


@dataclass
class _Pass:
    """Blocks have their own twiddles. Each takes several turns, of one or two columns."""

    distances: tuple[int, ...]
    factor: Callable[[int, int], Factor | None]
    inverse: bool

    def __post_init__(self) -> None:
        self.columns = len(DATA) >> len(self.distances)
        self.turns = min(self.distances) // self.columns
        self.size = 2 * max(self.distances)
        self.blocks = 256 // self.size
        steps = [range(self.columns), *((0, distance) for distance in self.distances)]
        self.held = dict(zip(sorted(map(sum, product(*steps))), DATA, strict=True))
        self.layers = f"len = {', '.join(map(str, self.distances))}"
        self.twiddles = Pointer(TWIDDLES)
        self.tabled: list[tuple[Factor, ...]] = []
        """For each twiddle that a turn loads, its value in every block."""

    def load_twiddle(self, factors: tuple[Factor, ...]) -> Lines:
        name = f"frac({_name(factors)})"
        if len(set(factors)) == 1:
            return first_operand("MPYS", immediates(factors[0].constant), name)
        self.tabled.append(factors)
        return first_operand("MPYS", self.twiddles.take(), name)

    def multiply(self, distance: int, sources: dict[int, str]) -> list[Unit]:
        groups: dict[tuple[Factor, ...], list[int]] = {}
        for index in self.held:
            every = (self.factor(distance, start + index) for start in range(0, 256, self.size))
            if factors := tuple(filter(None, every)):
                groups.setdefault(factors, []).append(index)
        units: list[Unit] = [Comment(f"len = {distance}: the products.")]
        finishes: list[Unit] = [op(f"mov {MODULUS}, &MPYS", "factor: q")]
        for factors, members in groups.items():
            units += self.load_twiddle(factors)
            for index in members:
                c, f, name = _at(index), _at(index, "f"), _name(factors)
                result = f"{_at(index, 'c' if self.inverse else 'u')} = {name} * {c} mod q"
                units += plantard.fraction(sources[index], self.held[index], f"{c} * factor", f)
                finishes += plantard.finish(self.held[index], f, result)
        return units + finishes

    def butterflies(self, distance: int) -> list[Unit]:
        """(a, b) becomes (a - b, a + b), or for the inverse (a + b, b - a)."""
        units: list[Unit] = []
        for low in (index for index in self.held if not index & distance):
            i, j = (low + distance, low) if self.inverse else (low, low + distance)
            x, y, layer = self.held[i], self.held[j], f"len {distance}:"
            term = _at(j, "c" if self.inverse else "u")
            gains = "+=" if self.inverse else f"= {term} +"
            units += [
                op(f"sub {y}, {x}", f"{layer} {_at(i)} -= {term}"),
                op(f"rla {y}", f"{layer} {term} *= 2"),
                op(f"add {x}, {y}", f"{layer} {_at(j)} {gains} {_at(i)}"),
            ]
        return units

    def turn(self) -> Lines:
        """The forward transform's first products take their coefficients straight from memory."""
        places = {index: f"{2 * index}({POLY})" for index in self.held}
        direct = {i: at for i, at in places.items() if i & self.distances[0] and not self.inverse}
        loaded = (index for index in places if index not in direct)
        units: list[Unit] = [
            op(f"mov {places[i]}, {self.held[i]}", f"load {_at(i)}") for i in loaded
        ]
        for distance in self.distances:
            products = self.multiply(distance, self.held | direct)
            butterflies = self.butterflies(distance)
            units += butterflies + products if self.inverse else products + butterflies
            direct = {}
        units += (op(f"mov {self.held[i]}, {places[i]}", f"store {_at(i)}") for i in places)
        return schedule(units, {"RES1": RESULT})

    def loops(self) -> Lines:
        """It leaves POLY as it was, and TWIDDLES after its own."""
        turn, step, rewind = self.turn(), 2 * self.columns, add(POLY, -512, "n = 0")
        if self.turns == 1:
            return [
                *turns([*turn, *add(POLY, 2 * self.size, "the next block")], self.blocks),
                *rewind,
            ]
        used = self.twiddles.position
        turn += add(POLY, step, f"n += {self.columns}")
        lines = turns([*turn, *self.twiddles.seek(0, "back to this block's twiddles")], self.turns)
        if self.blocks == 1:
            return [*lines, *add(POLY, -step * self.turns, "n = 0")]
        lines += add(POLY, 2 * self.size - step * self.turns, "the next block,")
        return [*blocks([*lines, *add(TWIDDLES, used, "and its twiddles")], self.blocks), *rewind]

    def code(self) -> Lines:
        start = f"{self.size}k" if self.blocks > 1 else "0"
        last = self.columns * (self.turns - 1)
        n = f"n goes from {start} to {start} + {last}" if last else f"n = {start}"
        if self.blocks == 1:
            order = f"n goes from 0 to {last}"
        else:
            order = f"In block k, from 0 to {self.blocks - 1}, {n}"
        held = ", ".join(map(_at, self.held))
        return [
            "",
            Comment(f"The pass for {self.layers}. {order}.\nr4-r11 = {held}"),
            *self.loops(),
            Checkpoint(f"After {self.layers}: |c| <= {{bound}}."),
        ]


def _twiddle_table(name: str, plan: list[_Pass]) -> Lines:
    tabled = [each for each in plan if each.tabled]
    about = """frac(w) of each twiddle w that differs between blocks, low word first. The passes
    follow one another, and each has these for its block k = 0, then for k = 1, and so on:"""
    for each in tabled:
        about += (
            f"\n      {each.blocks} blocks for {each.layers}: {', '.join(map(_name, each.tabled))}"
        )
    factors = [w for each in tabled for block in zip(*each.tabled, strict=True) for w in block]
    return table(name, about, [word for w in factors for word in words(w.constant)], 10)


def _transform(name: str, *, inverse: bool) -> Lines:
    layers, factor = (INVERSE, inverse_factor) if inverse else (FORWARD, forward_factor)
    plan = [_Pass(distances, factor, inverse) for distances in layers]
    lines = [line for each in plan for line in each.code()]
    start = [f"mov #{name}_twiddles, {TWIDDLES}", f"mov #RES1, {RESULT}"]
    body = [*start, op(f"mov #{Q}, {MODULUS}", "q"), *passes(lines)]
    return [
        *function(name, _ABOUT_INVERSE if inverse else _ABOUT_FORWARD, body),
        *_twiddle_table(f"{name}_twiddles", plan),
    ]


def code() -> Lines:
    return [
        *_transform("pqm_kem_forward_ntt", inverse=False),
        *_transform("pqm_kem_inverse_ntt", inverse=True),
    ]


def walks(lines: Lines) -> dict[str, Figures]:
    bounds = {"pqm_kem_forward_ntt": KEM.NTT_IN, "pqm_kem_inverse_ntt": KEM.INTT_IN}
    return {name: walk(lines, name, Q, Polynomial(bound)) for name, bound in bounds.items()}


def assembly() -> str:
    lines = code()
    return file(ABOUT, filled(lines, walks(lines).values()))
