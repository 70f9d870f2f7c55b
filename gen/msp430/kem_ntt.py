"""ML-KEM's NTT and its inverse, in three passes over eight coefficients in registers.

Loading the multiplier's first operand costs as much as a product. So a layer makes all the first
halves of its Plantard products, twiddle by twiddle, and then all the second halves with q.

The inverse's factor of 1/128 is folded into the twiddles of its first two layers. That leaves one
coefficient in four to be scaled, and later one in eight to be reduced.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product

from gen import mlkem
from gen.core.lines import Lines
from gen.mlkem import Q, zeta
from gen.msp430 import plantard
from gen.msp430.schedule import Unit, first_operand, schedule
from gen.msp430.text import (
    Pointer,
    add,
    blocks,
    file,
    function,
    immediates,
    passes,
    registers,
    table,
    turns,
    words,
)

POLY, TWIDDLES, RESULT, MODULUS = "r12", "r13", "r14", "r15"
DATA = registers(4, 11)
SCALE = pow(128, -1, Q)

FORWARD = ((128, 64, 32), (16, 8), (4, 2))
INVERSE = ((2, 4), (8, 16, 32), (64, 128))
"""The distances of each pass's layers."""

Factor = Callable[[int, int], int | None]
"""What a layer multiplies a coefficient by, if anything, given its distance and the index."""


def forward_factor(distance: int, index: int) -> int | None:
    """Negated, which lets the butterfly work in place."""
    return -zeta((256 + index) // (2 * distance)) if index & distance else None


def inverse_factor(distance: int, index: int) -> int | None:
    scale = SCALE if distance == 2 or (distance == 4 and not index & 2) else 1
    if index & distance:
        return zeta((511 - index) // (2 * distance)) * scale
    return scale if (distance == 4 and scale != 1) or (distance == 32 and not index & 24) else None


@dataclass
class _Pass:
    """Blocks have their own twiddles. Each takes several turns, of one or two columns."""

    distances: tuple[int, ...]
    factor: Factor

    def __post_init__(self) -> None:
        self.columns = len(DATA) >> len(self.distances)
        self.turns = min(self.distances) // self.columns
        self.size = 2 * max(self.distances)
        steps = [range(self.columns), *((0, distance) for distance in self.distances)]
        self.held = dict(zip(sorted(map(sum, product(*steps))), DATA, strict=True))
        self.twiddles = Pointer(TWIDDLES)
        self.constants: list[tuple[int, ...]] = []
        """For each twiddle that a turn loads, its value in every block."""

    def load_twiddle(self, values: tuple[int, ...]) -> Lines:
        if len(set(values)) == 1:
            return first_operand("MPYS", immediates(values[0]))
        self.constants.append(values)
        return first_operand("MPYS", self.twiddles.take())

    def multiply(self, distance: int, sources: dict[int, str]) -> list[Unit]:
        groups: dict[tuple[int, ...], list[int]] = {}
        for index in self.held:
            factors = [self.factor(distance, start + index) for start in range(0, 256, self.size)]
            if factors[0] is not None:
                values = tuple(mlkem.plantard(factor or 0) for factor in factors)
                groups.setdefault(values, []).append(index)
        units: list[Unit] = []
        for values, members in groups.items():
            units += self.load_twiddle(values)
            for index in members:
                units += plantard.fraction(sources[index], self.held[index])
        units.append(f"mov {MODULUS}, &MPYS")
        for members in groups.values():
            units += (line for index in members for line in plantard.finish(self.held[index]))
        return units

    def butterflies(self, distance: int, *, inverse: bool) -> list[Unit]:
        """(a, b) becomes (a - b, a + b), or for the inverse (a + b, b - a)."""
        units: list[Unit] = []
        for index in (index for index in self.held if not index & distance):
            a, b = self.held[index], self.held[index + distance]
            x, y = (b, a) if inverse else (a, b)
            units += [f"sub {y}, {x}", f"rla {y}", f"add {x}, {y}"]
        return units

    def turn(self, *, inverse: bool) -> Lines:
        places = {index: f"{2 * index}({POLY})" for index in self.held}
        direct = {} if inverse else {i: at for i, at in places.items() if i & self.distances[0]}
        units: list[Unit] = [f"mov {places[i]}, {self.held[i]}" for i in places if i not in direct]
        for distance in self.distances:
            products = self.multiply(distance, self.held | direct)
            butterflies = self.butterflies(distance, inverse=inverse)
            units += butterflies + products if inverse else products + butterflies
            direct = {}
        units += (f"mov {register}, {places[index]}" for index, register in self.held.items())
        return schedule(units, {"RES1": RESULT})

    def code(self, *, inverse: bool) -> Lines:
        """It leaves POLY as it was, and TWIDDLES after its own."""
        turn, count = self.turn(inverse=inverse), 256 // self.size
        if self.turns == 1:
            return [*turns([*turn, *add(POLY, 2 * self.size)], count), *add(POLY, -512)]
        step, used = 2 * self.columns, self.twiddles.position
        lines = turns([*turn, *add(POLY, step), *self.twiddles.seek(0)], self.turns)
        if count == 1:
            return [*lines, *add(POLY, -step * self.turns)]
        lines += [*add(POLY, 2 * self.size - step * self.turns), *add(TWIDDLES, used)]
        return [*blocks(lines, count), *add(POLY, -512)]


def _transform(name: str, *, inverse: bool) -> Lines:
    layers, factor = (INVERSE, inverse_factor) if inverse else (FORWARD, forward_factor)
    plan = [_Pass(distances, factor) for distances in layers]
    code = [line for each in plan for line in each.code(inverse=inverse)]
    twiddles = [w for each in plan for block in zip(*each.constants, strict=True) for w in block]
    start = [f"mov #{name}_twiddles, {TWIDDLES}", f"mov #RES1, {RESULT}", f"mov #{Q}, {MODULUS}"]
    return [
        *function(name, [*start, *passes(code)]),
        *table(f"{name}_twiddles", [word for w in twiddles for word in words(w)]),
    ]


def assembly() -> str:
    return file(
        [
            *_transform("pqm_kem_forward_ntt", inverse=False),
            *_transform("pqm_kem_inverse_ntt", inverse=True),
        ]
    )
