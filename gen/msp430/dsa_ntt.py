# SPDX-License-Identifier: Apache-2.0
"""ML-DSA's NTT and its inverse. ABOUT explains them."""

from dataclasses import dataclass, field

from gen.core.lines import Comment, Lines
from gen.mldsa import ROOT_OF_UNITY, SCALE, Q, centred, zeta
from gen.msp430.operands import registers
from gen.msp430.schedule import Unit, first_operand, schedule, second_operand
from gen.msp430.text import (
    Pointer,
    add,
    bare_function,
    blocks,
    chain,
    comment,
    file,
    function,
    immediates,
    loop,
    move,
    op,
    passes,
    plus,
    routine,
    table,
    turns,
    words,
)
from gen.msp430.walk import Checkpoint, Figures, Polynomial, filled, walk
from pqspec.contracts.bounds import DSA

ABOUT = f"""ML-DSA's NTT and its inverse (FIPS 204 Algorithms 41 and 42), in four passes. Each turn
of a pass takes four coefficients through two layers in registers. A layer is named by the
standard's `len`, and zetas[m] is {ROOT_OF_UNITY}^BitRev8(m) mod q, with q = {Q}.

The product of x and a twiddle w is Shoup's. The tables hold w and w' = round(2^32 w / q):

    k   = (x * w') >> 32
    x w = x * w + k * -q, modulo q, which the low 32 bits hold

x stays in the multiplier for both of its products, and the sum is made there too. k is rounded
down, so a product lies between about 0 and q, and not around 0.

Throughout, r4-r11 hold four coefficients, low word first, and r12 = &c[n] as a turn starts. It
moves on when it is read as @r12+, and the offsets that follow allow for that. r13 reads the
results, and points at RES2 between products. r14 walks the twiddles, and r15 is the low word of
-q, whose high word is the constant {immediates(-Q)[1][1:]}. A coefficient's k and its
product take over its registers.

The bounds come from running these instructions on intervals (gen/msp430/walk.py)."""

_ABOUT_QUARTER_PASSES = f"""The last six layers of Algorithm 41 (len = 32 down to 1), in place, on
one quarter of a polynomial. Lines 12 to 14 are done in the two coefficients' own registers, which
change places:

    t = zetas[m] c[j+len]
    c[j+len] = c[j] - t
    c[j] = 2t + c[j+len], which is the old c[j] + t

Products are not centred on 0. So of each four results, the one that gained two products loses q,
and the one that lost two gains q.

In: r12 = the quarter's 64 coefficients, as the pass for len = 128, 64 leaves them or with
|c| <= {DSA.QUARTER_IN:d}; r14 = the quarter's twiddles in dsa_twiddles.
Out: r12 is as it was, and r14 = the next quarter's twiddles. The last pass gives the bound."""

_ABOUT_FORWARD = """One pass across the whole polynomial, and then pqm_dsa_quarter_passes on each
quarter. The butterflies are done as that routine's are, but nothing is moved by q.

In: r12 = c."""

_ABOUT_QUARTER = """Finds the quarter's twiddles, and calls pqm_dsa_quarter_passes.

In: r12 = c, r13 = quarter."""

_ABOUT_INVERSE = """Two passes on each quarter in turn, and then two across the whole polynomial.
Lines 12 to 15 of Algorithm 42 are done in place, with both factors negated, so they read the NTT's
own twiddles, backwards:

    c[j+len] -= c[j]
    c[j] = 2 c[j] + c[j+len], which is the sum of the old two
    c[j+len] *= zetas[m]

The final scaling, by S = 2^32 / 256 mod q, is folded into the third pass's twiddles, so that each
coefficient meets it once. The one sum in four that no twiddle reaches there is multiplied by S
itself, which reduces it just before it would overflow.

In: r12 = c."""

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

_NAMES = ("zetas[m]", "zetas[2m]", "zetas[2m+1]")
_SCALED_NAMES = ("zetas[m]", "S zetas[2m]", "S zetas[2m+1]", "S zetas[m]", "S")


@dataclass
class _Turn:
    """Four coefficients, `distance` apart. Between products RESULT points at RES2."""

    distance: int
    twiddles: Pointer
    is_inverse: bool
    poly: Pointer = field(default_factory=lambda: Pointer(POLY))
    held: list[list[str]] = field(
        default_factory=lambda: [registers(n, n + 1) for n in range(4, 12, 2)]
    )

    @property
    def scales(self) -> bool:
        return self.is_inverse and self.distance == SCALED

    def name(self, i: int, letter: str = "c") -> str:
        return f"{letter}[{plus('n', self.distance * i)}]"

    def place(self, i: int) -> list[str]:
        return self.poly.at(4 * self.distance * i)

    def source(self, i: int) -> list[str]:
        is_next = 4 * self.distance * i == self.poly.position
        return self.poly.take() if is_next else self.place(i)

    def load(self, *indices: int) -> Lines:
        moves = (move(self.source(i), self.held[i], f"load {self.name(i)}") for i in indices)
        return [line for lines in moves for line in lines]

    def store(self, *indices: int) -> Lines:
        moves = (move(self.held[i], self.place(i), f"store {self.name(i)}") for i in indices)
        return [line for lines in moves for line in lines]

    def multiply(self, i: int, entry: int, *, load: bool = False, store: bool = False) -> Lines:
        t, twiddles, c = self.held[i], self.twiddles, self.name(i)
        w = (_SCALED_NAMES if self.scales else _NAMES)[entry]
        product = self.name(i, "c" if self.is_inverse else "t")
        result = [f"@{RESULT}+=RES{n}" for n in range(4)]
        return [
            Comment(f"{product} = {w} * {c} mod q."),
            *first_operand("MPYS", self.source(i) if load else t, c),
            *twiddles.seek(ENTRY * entry, f"point at {w}"),
            *second_operand(twiddles.take(), f"{c} * w'"),
            *move(result[2:], t, "k = RES3:RES2"),
            *add(RESULT, -8, "point at RES0"),
            *second_operand(twiddles.take(), f"{c} * w"),
            *first_operand("MACS", t, "k"),
            *second_operand(MINUS_Q, "+ k * -q"),
            *move(
                result[:2], self.place(i) if store else t, f"{'store' if store else 'is'} {product}"
            ),
        ]

    def butterfly(self, i: int, j: int) -> list[Unit]:
        """i becomes the sum. j becomes i - j, or in the inverse j - i."""
        low, high, layer = self.name(i), self.name(j), f"len {self.distance * (j - i)}:"
        if self.is_inverse:
            term, difference, total = low, f"{high} -= {low}", f"{low} += {high}"
        else:
            self.held[i], self.held[j] = self.held[j], self.held[i]
            term = self.name(j, "t")
            difference, total = f"{high} = {low} - {term}", f"{low} = {term} + {high}"
        a, b = self.held[i], self.held[j]
        return [
            chain("sub", a, b, f"{layer} {difference}"),
            chain("add", a, a, f"{layer} {term} *= 2"),
            chain("add", b, a, f"{layer} {total}"),
        ]

    def recentre(self) -> list[Unit]:
        return [
            chain("add", MINUS_Q, self.held[0], f"{self.name(0)} -= q"),
            chain("sub", MINUS_Q, self.held[3], f"{self.name(3)} += q"),
        ]

    def forward(self) -> list[Unit]:
        units: list[Unit] = [*self.multiply(3, 0, load=True), *self.load(0, 1)]
        units += [*self.multiply(2, 0, load=True), *self.butterfly(1, 3)]
        units += [*self.butterfly(0, 2), *self.multiply(1, 1), *self.multiply(3, 2)]
        units += [*self.butterfly(0, 1), *self.butterfly(2, 3)]
        units += self.recentre() if self.distance in QUARTER else []
        return [*units, *self.store(0, 1, 2, 3)]

    def inverse(self) -> list[Unit]:
        units: list[Unit] = [*self.load(0, 1), *self.butterfly(0, 1), *self.multiply(1, 2)]
        units += [*self.load(2, 3), *self.butterfly(2, 3), *self.multiply(3, 1)]
        units += [*self.butterfly(0, 2), *self.multiply(2, 3 if self.scales else 0, store=True)]
        units += self.multiply(0, 4, store=True) if self.scales else self.store(0)
        return [*units, *self.butterfly(1, 3), *self.multiply(3, 0, store=True), *self.store(1)]


def _pass(distance: int, length: int, stride: int, *, inverse: bool) -> Lines:
    """Over `length` coefficients at POLY, which it leaves as it was. TWIDDLES moves by `stride`
    for each block, from the twiddle that a turn reads first."""
    first = 2 * ENTRY * inverse
    turn = _Turn(distance, Pointer(TWIDDLES, first), inverse)
    units, count = turn.inverse() if inverse else turn.forward(), length // (4 * distance)
    if distance == 1:
        units += turn.poly.seek(16, "the next block")
        units += turn.twiddles.seek(first + stride, "the next block's twiddles")
        lines = turns(schedule(units), count)
    else:
        units += turn.poly.seek(4, "the next n")
        units += turn.twiddles.seek(first, "back to this block's twiddles")
        advance = add(POLY, 12 * distance, "the next block")
        advance += add(TWIDDLES, stride, "the next block's twiddles")
        lines = blocks([*turns(schedule(units), distance), *advance], count)
    layers = f"len = {distance}, {2 * distance}" if inverse else f"len = {2 * distance}, {distance}"
    return [
        "",
        comment(f"""The pass for {layers}, in blocks of {4 * distance} coefficients. n runs over the
        first quarter of each, and m = floor(({"511 -" if inverse else "256 +"} n) /
        {4 * distance}), with n counted from the start of the polynomial."""),
        *lines,
        *add(POLY, -4 * length, f"back by {length} coefficients"),
        Checkpoint(f"After {layers}: |c| <= {{bound}}."),
    ]


def _passes(lines: Lines) -> Lines:
    minus_q = op(f"mov {immediates(-Q)[0]}, {MINUS_Q[0]}", "the low word of -q")
    return [f"mov #RES2, {RESULT}", minus_q, *passes(lines)]


def _each_quarter(lines: Lines) -> Lines:
    turn = [*lines, *add(POLY, 256, "the next quarter")]
    return [op("push #4", "quarters left"), *loop(turn, "dec 0(sp)", 3), "incd sp"]


def _block(n: int) -> list[int]:
    return [zeta(n), zeta(2 * n), zeta(2 * n + 1)]


def _quarter_twiddles(quarter: int) -> list[int]:
    counts = (64 // (4 * distance) for distance in QUARTER)
    return [w for count in counts for n in range(count) for w in _block((4 + quarter) * count + n)]


def _fraction(w: int) -> int:
    return ((w << 32) + Q // 2) // Q


def _table(name: str, order: str, factors: list[int], width: int) -> Lines:
    about = "A twiddle is four words: w' and then w, each low word first, with |w| < q / 2. "
    entries = [n for w in map(centred, factors) for n in words(_fraction(w)) + words(w)]
    return table(name, about + order, entries, 4 * width)


def _forward() -> Lines:
    inner = [line for distance in QUARTER for line in _pass(distance, 64, BLOCK, inverse=False)]
    private = routine("pqm_dsa_quarter_passes", _ABOUT_QUARTER_PASSES, _passes(inner))
    call, size = "call_far pqm_dsa_quarter_passes", ENTRY * len(_quarter_twiddles(0))
    whole = [f"mov #dsa_twiddles, {TWIDDLES}", *_passes(_pass(64, 256, BLOCK, inverse=False))]
    quarter = [
        op(
            f"mov #dsa_twiddles + {BLOCK - size}, {TWIDDLES}",
            f"{BLOCK} for m = 1, less one quarter",
        ),
        op("inc r13", "add quarter + 1 quarters' twiddles"),
        *loop(add(TWIDDLES, size), "dec r13"),
        call,
    ]
    return [
        *private,
        *function("pqm_dsa_forward_ntt", _ABOUT_FORWARD, [*whole, *_each_quarter([call])], private),
        *bare_function("pqm_dsa_quarter_ntt", _ABOUT_QUARTER, quarter, private),
    ]


def _inverse() -> Lines:
    """It reads the NTT's twiddles backwards, but for the pass that scales."""

    def start(name: str, m: int, block: int = 0) -> Lines:
        return [
            op(f"mov #{name} + {BLOCK * block + 2 * ENTRY}, {TWIDDLES}", f"m = {m}, third entry")
        ]

    last = 4 * len(_quarter_twiddles(0)) // 3
    narrow = [line for distance in (1, 4) for line in _pass(distance, 64, -BLOCK, inverse=True)]
    wide = [*start("dsa_scaled_twiddles", 7), *_pass(SCALED, 256, 5 * ENTRY, inverse=True)]
    wide += [*start("dsa_twiddles", 1), *_pass(64, 256, 0, inverse=True)]
    skip = add(TWIDDLES, -BLOCK, "step over the block for len = 16, 32")
    body = [*start("dsa_twiddles", 127, last), *_each_quarter([*_passes(narrow), *skip])]
    body += [*add(POLY, -1024, "n = 0"), *_passes(wide)]
    scaled = [
        factor
        for wider, low, high in map(_block, (7, 6, 5, 4))
        for factor in (wider, low * SCALE, high * SCALE, wider * SCALE, SCALE)
    ]
    order = f"For m = 7, 6, 5 and 4, the five lines are {', '.join(_SCALED_NAMES)}."
    return [
        *function("pqm_dsa_inverse_ntt", _ABOUT_INVERSE, body),
        *_table("dsa_scaled_twiddles", order, scaled, 1),
    ]


def code() -> Lines:
    twiddles = _block(1) + [w for quarter in range(4) for w in _quarter_twiddles(quarter)]
    order = f"""Each line is a block's three: {", ".join(_NAMES)}. The first has m = 1. Then each
    quarter i, from 0 to 3, has m = 4 + i, the four from m = 16 + 4i, and the sixteen from
    m = 64 + 16i."""
    return [*_forward(), *_inverse(), *_table("dsa_twiddles", order, twiddles, 3)]


def walks(lines: Lines) -> dict[tuple[str, int], Figures]:
    """By the function's name and its second argument."""
    calls = {
        ("pqm_dsa_forward_ntt", 0): DSA.NTT_IN,
        **{("pqm_dsa_quarter_ntt", quarter): DSA.QUARTER_IN for quarter in range(4)},
        ("pqm_dsa_inverse_ntt", 0): DSA.INTT_IN,
    }
    return {(name, n): walk(lines, name, Q, Polynomial(c), n) for (name, n), c in calls.items()}


def assembly() -> str:
    lines = code()
    return file(ABOUT, filled(lines, walks(lines).values()))
