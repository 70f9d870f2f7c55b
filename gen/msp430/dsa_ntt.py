"""ML-DSA's NTT and its inverse, two layers a pass on four coefficients in registers.

A product is Shoup's: x w - t q, where t = high(x w') and w' is w / q as a fraction of 32 bits. x
stays in the multiplier for both of its products, and the subtraction is done there too.

A product lies between 0 and about q, so the NTT's passes after the first move their outermost
results back by q. The inverse's scaling is folded into its third pass, where the one sum that no
twiddle reaches is scaled just before it would overflow.
"""

from dataclasses import dataclass, field

from gen.core.lines import Lines
from gen.mldsa import Q, centred, zeta
from gen.msp430.schedule import Unit, first_operand, schedule, second_operand
from gen.msp430.text import (
    Pointer,
    add,
    bare_function,
    blocks,
    chain,
    file,
    function,
    immediates,
    loop,
    move,
    passes,
    registers,
    routine,
    table,
    turns,
    words,
)

POLY, RESULT, TWIDDLES = "r12", "r13", "r14"
MINUS_Q = ["r15", immediates(-Q)[1]]
ENTRY = 8
"""The bytes of a twiddle: w', and w."""
BLOCK = 3 * ENTRY
"""A block's twiddles: that of its wider layer, and the two of its narrower one."""
QUARTER = (16, 4, 1)
"""The narrower distance of each pass within a quarter. The pass across the quarters has 64."""
SCALED = 16
"""That of the inverse's pass that scales."""
SCALE = pow(256, -1, Q) << 32


@dataclass
class _Turn:
    """Four coefficients, `distance` apart. Between products RESULT points at RES2."""

    distance: int
    twiddles: Pointer
    poly: Pointer = field(default_factory=lambda: Pointer(POLY))
    held: list[list[str]] = field(
        default_factory=lambda: [registers(n, n + 1) for n in range(4, 12, 2)]
    )

    def place(self, i: int) -> list[str]:
        return self.poly.at(4 * self.distance * i)

    def source(self, i: int) -> list[str]:
        is_next = 4 * self.distance * i == self.poly.position
        return self.poly.take() if is_next else self.place(i)

    def load(self, *indices: int) -> Lines:
        return [line for i in indices for line in move(self.source(i), self.held[i])]

    def store(self, *indices: int) -> Lines:
        return [line for i in indices for line in move(self.held[i], self.place(i))]

    def multiply(self, i: int, entry: int, *, load: bool = False, store: bool = False) -> Lines:
        t, twiddles = self.held[i], self.twiddles
        result = [f"@{RESULT}+=RES{n}" for n in range(4)]
        return [
            *first_operand("MPYS", self.source(i) if load else t),
            *twiddles.seek(ENTRY * entry),
            *second_operand(twiddles.take()),
            *move(result[2:], t),
            *add(RESULT, -8),
            *second_operand(twiddles.take()),
            *first_operand("MACS", t),
            *second_operand(MINUS_Q),
            *move(result[:2], self.place(i) if store else t),
        ]

    def butterfly(self, i: int, j: int) -> list[Unit]:
        """i becomes the sum, and j becomes j - i."""
        a, b = self.held[i], self.held[j]
        return [chain("sub", a, b), chain("add", a, a), chain("add", b, a)]

    def forward_butterfly(self, i: int, j: int) -> list[Unit]:
        """i becomes the sum, and j becomes i - j."""
        self.held[i], self.held[j] = self.held[j], self.held[i]
        return self.butterfly(i, j)

    def forward(self) -> list[Unit]:
        units: list[Unit] = [*self.multiply(3, 0, load=True), *self.load(0, 1)]
        units += [*self.multiply(2, 0, load=True), *self.forward_butterfly(1, 3)]
        units += [*self.forward_butterfly(0, 2), *self.multiply(1, 1), *self.multiply(3, 2)]
        units += [*self.forward_butterfly(0, 1), *self.forward_butterfly(2, 3)]
        if self.distance in QUARTER:
            units += [chain("add", MINUS_Q, self.held[0]), chain("sub", MINUS_Q, self.held[3])]
        return [*units, *self.store(0, 1, 2, 3)]

    def inverse(self) -> list[Unit]:
        scales = self.distance == SCALED
        units: list[Unit] = [*self.load(0, 1), *self.butterfly(0, 1), *self.multiply(1, 2)]
        units += [*self.load(2, 3), *self.butterfly(2, 3), *self.multiply(3, 1)]
        units += [*self.butterfly(0, 2), *self.multiply(2, 3 if scales else 0, store=True)]
        units += self.multiply(0, 4, store=True) if scales else self.store(0)
        return [*units, *self.butterfly(1, 3), *self.multiply(3, 0, store=True), *self.store(1)]


def _pass(distance: int, length: int, stride: int, *, inverse: bool) -> Lines:
    """Over `length` coefficients at POLY, which it leaves as it was. TWIDDLES moves by `stride`
    for each block, from the twiddle that a turn reads first."""
    first = 2 * ENTRY * inverse
    turn = _Turn(distance, Pointer(TWIDDLES, first))
    units, count = turn.inverse() if inverse else turn.forward(), length // (4 * distance)
    if distance == 1:
        units += [*turn.poly.seek(16), *turn.twiddles.seek(first + stride)]
        lines = turns(schedule(units), count)
    else:
        units += [*turn.poly.seek(4), *turn.twiddles.seek(first)]
        advance = [*add(POLY, 12 * distance), *add(TWIDDLES, stride)]
        lines = blocks([*turns(schedule(units), distance), *advance], count)
    return [*lines, *add(POLY, -4 * length)]


def _passes(lines: Lines) -> Lines:
    return [*move(["#RES2", immediates(-Q)[0]], [RESULT, MINUS_Q[0]]), *passes(lines)]


def _each_quarter(lines: Lines) -> Lines:
    return ["push #4", *loop([*lines, *add(POLY, 256)], "dec 0(sp)", 3), "incd sp"]


def _block(n: int) -> list[int]:
    return [zeta(n), zeta(2 * n), zeta(2 * n + 1)]


def _quarter_twiddles(quarter: int) -> list[int]:
    counts = (64 // (4 * distance) for distance in QUARTER)
    return [w for count in counts for n in range(count) for w in _block((4 + quarter) * count + n)]


def _fraction(w: int) -> int:
    return ((w << 32) + Q // 2) // Q


def _table(name: str, factors: list[int]) -> Lines:
    return table(name, [n for w in map(centred, factors) for n in words(_fraction(w)) + words(w)])


def _forward() -> Lines:
    inner = [line for distance in QUARTER for line in _pass(distance, 64, BLOCK, inverse=False)]
    call, size = "call_far pqm_dsa_quarter_passes", ENTRY * len(_quarter_twiddles(0))
    whole = [f"mov #dsa_twiddles, {TWIDDLES}", *_passes(_pass(64, 256, BLOCK, inverse=False))]
    quarter = [f"mov #dsa_twiddles + {BLOCK - size}, {TWIDDLES}", "inc r13"]
    quarter += [*loop(add(TWIDDLES, size), "dec r13"), call]
    return [
        *routine("pqm_dsa_quarter_passes", _passes(inner)),
        *function("pqm_dsa_forward_ntt", [*whole, *_each_quarter([call])]),
        *bare_function("pqm_dsa_quarter_ntt", quarter),
    ]


def _inverse() -> Lines:
    """It reads the NTT's twiddles backwards, but for the pass that scales."""

    def start(name: str, block: int = 0) -> str:
        return f"mov #{name} + {BLOCK * block + 2 * ENTRY}, {TWIDDLES}"

    last = 4 * len(_quarter_twiddles(0)) // 3
    narrow = [line for distance in (1, 4) for line in _pass(distance, 64, -BLOCK, inverse=True)]
    wide = [start("dsa_scaled_twiddles"), *_pass(SCALED, 256, 5 * ENTRY, inverse=True)]
    wide += [start("dsa_twiddles"), *_pass(64, 256, 0, inverse=True)]
    body = [start("dsa_twiddles", last), *_each_quarter([*_passes(narrow), *add(TWIDDLES, -BLOCK)])]
    scaled = [
        factor
        for wider, low, high in map(_block, (7, 6, 5, 4))
        for factor in (wider, low * SCALE, high * SCALE, wider * SCALE, SCALE)
    ]
    return [
        *function("pqm_dsa_inverse_ntt", [*body, *add(POLY, -1024), *_passes(wide)]),
        *_table("dsa_scaled_twiddles", scaled),
    ]


def assembly() -> str:
    twiddles = _block(1) + [w for quarter in range(4) for w in _quarter_twiddles(quarter)]
    return file([*_forward(), *_inverse(), *_table("dsa_twiddles", twiddles)])
