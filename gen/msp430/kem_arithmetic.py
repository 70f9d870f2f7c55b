# SPDX-License-Identifier: Apache-2.0
"""ML-KEM's products, sums and differences. ABOUT explains them."""

from gen import mlkem
from gen.core.lines import Comment, Lines
from gen.mlkem import Q, zeta
from gen.msp430 import plantard
from gen.msp430.operands import registers
from gen.msp430.schedule import LOW, Unit, first_operand, schedule, second_operand
from gen.msp430.text import (
    Pointer,
    add,
    chain,
    comment,
    counted,
    file,
    function,
    immediates,
    loop,
    move,
    op,
    table,
    words,
)
from gen.msp430.walk import Checkpoint, Figures, Polynomial, filled, walk
from pqspec.contracts.bounds import KEM

SUM, A, B, GAMMAS = "r12", "r13", "r14", "r15"
RECIPROCAL = (1 << 32) // Q
BIAS = min(range(16), key=lambda n: abs((n << 16) % Q - Q // 2))
"""The small number that, times 2^16, is nearest to an odd multiple of q / 2."""
BIAS_QUOTIENT = (BIAS << 16) // Q

ABOUT = f"""ML-KEM's products in the NTT domain (FIPS 203 Algorithms 11 and 12), and its sums and
differences of polynomials. q = {Q}.

A pair's four products are summed in the multiplier, and only its two results are reduced, by
Barrett's method. The remainder is small, so the low word of the quotient k is enough:

    k = ((p + {BIAS} * 2^16) * floor(2^32 / q) >> 32) - {BIAS_QUOTIENT}
    p = p - k q, modulo 2^16

{BIAS} * 2^16 is {BIAS_QUOTIENT} q + {(BIAS << 16) % Q}, so it adds about q / 2 and rounds k. The
product with gamma is Plantard's.

{plantard.ABOUT}"""

_ABOUT_MULTIPLY_ADD = """Each turn does two of Algorithm 12's base cases, whose gammas are opposite.
The notes count a, b and sum from the turn's first coefficient.

In: r12 = sum, r13 = a, r14 = b, r15 = first; count is on the stack.
Holds: r15 = the next gamma's address. The four results p[0] to p[3] have their low words in r4-r7
and their high words in r8-r11."""

Wide = tuple[str, str]


def _twist(first: str, second: str) -> list[Unit]:
    """b1 times gamma, for two pairs with opposite gammas."""
    return [
        Comment("g[1] and g[3]: the odd coefficients of b, times their gammas."),
        *first_operand("MPYS", [f"@{GAMMAS}+"] * 2, "frac(gamma)"),
        *plantard.fraction(f"2({B})", first, "b[1] * factor", "f[1]"),
        *plantard.fraction(f"6({B})", second, "b[3] * factor", "f[3]", "sub"),
        op(f"mov #{Q}, &MPYS", "factor: q"),
        *plantard.finish(first, "f[1]", "g[1] = gamma * b[1] mod q"),
        *plantard.finish(second, "f[3]", "g[3] = -gamma * b[3] mod q"),
    ]


def _pair(i: int, even: Wide, odd: Wide) -> list[Unit]:
    """The twisted b1 is in even[1]."""
    j = i + 1
    return [
        comment(f"""Algorithm 12 on coefficients {i} and {j}. The second sum goes on from the first,
        which keeps a[{j}] loaded."""),
        *move([f"@{A}", f"@{B}"], ["&MPYS", "&OP2"], f"a[{i}] * b[{i}]"),
        *move([f"2({A})", even[1]], ["&MACS", "&OP2"], f"+ a[{j}] * g[{j}]"),
        *move(LOW, even, f"is p[{i}] (line 1)"),
        op(f"mov @{B}+, &OP2", f"+ a[{j}] * b[{i}]"),
        *move([f"@{A}+", f"@{B}+"], ["&MACS", "&OP2"], f"+ a[{i}] * b[{j}]"),
        *move(LOW, odd, f"is p[{i}] + p[{j}]"),
        chain("sub", even, odd, f"p[{j}] alone (line 2)"),
        op(f"incd {A}", f"step over a[{j}]"),
    ]


def _reduce_and_add(sums: list[Wide]) -> list[Unit]:
    total = Pointer(SUM)
    units: list[Unit] = [Comment("The quotients k, which replace the high words.")]
    units += first_operand("MPYS", immediates(RECIPROCAL), "floor(2^32 / q)")
    for i, (low, high) in enumerate(sums):
        units += [
            op(f"add #{BIAS}, {high}", f"bias p[{i}] by {BIAS} * 2^16"),
            *second_operand((low, high), f"biased p[{i}] * factor"),
            op(f"add {total.take(1)[0]}, {low}", f"s[{i}] = p[{i}] + sum[{i}], low word"),
            op(f"mov #{-BIAS_QUOTIENT}, {high}", f"k[{i}] = -{BIAS_QUOTIENT}, for the bias"),
            op(f"add &RES2, {high}", f"k[{i}] += RES2"),
        ]
    units += [Comment("The remainders."), op(f"mov #{Q}, &MPYS", "factor: q")]
    for i, (low, quotient) in enumerate(sums):
        units += [
            op(f"mov {quotient}, &OP2", f"k[{i}] * q"),
            op(f"sub &RES0, {low}", f"s[{i}] -= k[{i}] q"),
            *move([low], total.at(2 * i, 1), f"sum[{i}] = s[{i}]"),
        ]
    return units


def _multiply_add() -> Lines:
    sums = list(zip(registers(4, 7), registers(8, 11), strict=True))
    units = [*_twist(sums[0][1], sums[2][1]), *_pair(0, *sums[:2]), *_pair(2, *sums[2:])]
    return [
        op(f"add #kem_gammas, {GAMMAS}", "the table has 4 bytes for 4 coefficients"),
        op("mov ARGUMENTS(sp), r11", "from above the return addresses"),
        *counted(schedule([*units, *_reduce_and_add(sums)]), "r11", 4),
        Checkpoint("Each coefficient of sum has moved by at most {bound}."),
    ]


def _pointwise(name: str, operation: str, sign: str) -> Lines:
    about = """Eight coefficients a turn, in memory.

    In: r12 = c, r13 = other.
    Holds: r14 = the turns left."""
    turn: Lines = [
        op(f"{operation} @r13+, {2 * i}(r12)", f"c[j] {sign}= other[j], eight times" * (i == 0))
        for i in range(8)
    ]
    body = [op("mov #32, r14", "256 / 8"), *loop([*turn, *add("r12", 16)], "dec r14")]
    return function(name, about, body)


def code() -> Lines:
    gammas = [word for n in range(64, 128) for word in words(mlkem.plantard(zeta(n)))]
    about = f"""Entry i, of 64, is frac(gamma) for coefficients 4i and 4i + 1, low word first, where
    gamma = {mlkem.ROOT_OF_UNITY}^(2 BitRev7(2i) + 1) mod q. Coefficients 4i + 2 and 4i + 3 have
    -gamma."""
    return [
        *function("pqm_kem_multiply_add", _ABOUT_MULTIPLY_ADD, _multiply_add()),
        *table("kem_gammas", about, gammas, 8),
        *_pointwise("pqm_kem_add_256", "add", "+"),
        *_pointwise("pqm_kem_subtract_256", "sub", "-"),
    ]


def walks(lines: Lines) -> dict[str, Figures]:
    """From a sum of zero, so the figure is how far it moves."""
    name, factors = "pqm_kem_multiply_add", map(Polynomial, (KEM.FACTOR_IN, KEM.NTT_OUT))
    return {name: walk(lines, name, Q, Polynomial(0), *factors, 0, 256)}


def assembly() -> str:
    lines = code()
    return file(ABOUT, filled(lines, walks(lines).values()))
