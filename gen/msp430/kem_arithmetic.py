# SPDX-License-Identifier: Apache-2.0
"""ML-KEM's products, sums and differences. ABOUT explains them."""

from gen import mlkem
from gen.core.emit import by_profile
from gen.core.lines import Comment, Line, Lines
from gen.mlkem import Q
from gen.msp430 import plantard
from gen.msp430.operands import registers
from gen.msp430.schedule import first_operand, second_operand
from gen.msp430.text import (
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
    window,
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

{BIAS} * 2^16 is {BIAS_QUOTIENT} q + {(BIAS << 16) % Q}, so it adds about q / 2 and rounds k. A
pair's second result is found as a difference from its first, so it has that bias subtracted,
which rounds it too. The product with gamma is Plantard's.

{plantard.ABOUT}"""

_ABOUT_MULTIPLY_ADD = """Each turn takes {count} coefficients, in fours. A four is two of Algorithm
12's base cases, whose gammas are opposite. The notes count a, b and sum from its first coefficient.

In: r12 = sum, r13 = a, r14 = b, r15 = first; count is on the stack.
Holds: r15 = the next gamma's address. The four results p[0] to p[3] have their low words in r4-r7
and their high words in r8-r11. Until then r11 points at RES1, and the others hold operands."""

# Every register is in use, and each wait for a result has just the work to fill it. So these steps
# are written in their final order, and do not pass through the scheduler.
LOW, HIGH, RESULT = registers(4, 7), registers(8, 11), "r11"


def _meanwhile(text: str, note: str) -> Line:
    return op(text, f"meanwhile, {note}")


def _read(i: int, note: str) -> Lines:
    return move(["&RES0", f"@{RESULT}"], [LOW[i], HIGH[i]], note)


def _bias(i: int) -> Line:
    return _meanwhile(f"add #{BIAS}, {HIGH[i]}", f"bias p[{i}] by {BIAS} * 2^16")


def _products() -> Lines:
    (a0, b0, a1, a2), (f1, b1, g3, _) = LOW, HIGH
    return [
        op(f"mov @{B}+, {b0}", "b[0]"),
        Comment("g[1] = gamma * b[1] and g[3] = -gamma * b[3], modulo q."),
        *first_operand("MPYS", [f"@{GAMMAS}+"] * 2, "frac(gamma)"),
        op(f"mov 4({B}), &OP2", "b[3] * factor"),
        _meanwhile(f"mov @{B}+, {b1}", "b[1]"),
        _meanwhile(f"mov #2, {g3}", "f[3] = 2"),
        op(f"sub @{RESULT}, {g3}", "f[3] -= RES1"),
        op(f"mov {b1}, &OP2", "b[1] * factor"),
        _meanwhile(f"mov @{A}+, {a0}", "a[0]"),
        _meanwhile(f"mov #2, {f1}", "f[1] = 2"),
        op(f"add @{RESULT}, {f1}", "f[1] += RES1"),
        op(f"mov #{Q}, &MPYS", "factor: q"),
        op(f"mov {g3}, &OP2", "f[3] * q"),
        _meanwhile(f"mov @{A}+, {a1}", "a[1]"),
        op(f"mov @{RESULT}, {g3}", "g[3] = RES1"),
        op(f"mov {f1}, &OP2", "f[1] * q, which leaves g[1] in RES1"),
        comment("""Algorithm 12 on coefficients 0 and 1. The second sum goes on from the first,
        which keeps a[0] loaded."""),
        *move([a1, f"@{RESULT}"], ["&MPYS", "&OP2"], "a[1] * g[1]"),
        _meanwhile(f"mov @{A}+, {a2}", "a[2]"),
        *move([a0, b0], ["&MACS", "&OP2"], "+ a[0] * b[0]"),
        *_read(0, "is p[0] (line 1)"),
        op(f"mov {b1}, &OP2", "+ a[0] * b[1]"),
        _bias(0),
        *move([a1, b0], ["&MACS", "&OP2"], "+ a[1] * b[0]"),
        *_read(1, "is p[0] + p[1]"),
        Comment("The same on coefficients 2 and 3, keeping b[2] loaded."),
        *move([g3, f"@{A}"], ["&MPYS", "&OP2"], "g[3] * a[3]"),
        *move([f"@{B}+", a2], ["&MACS", "&OP2"], "+ b[2] * a[2]"),
        *_read(2, "is p[2]"),
        op(f"mov @{A}+, &OP2", "+ b[2] * a[3]"),
        *move([f"@{B}+", a2], ["&MACS", "&OP2"], "+ b[3] * a[2]"),
        *_read(3, "is p[2] + p[3]"),
    ]


def _start_quotient(i: int) -> Lines:
    """An odd result's bias then becomes a multiple of q."""
    rest = (BIAS_QUOTIENT + 1) * Q - (BIAS << 16)
    mend = _meanwhile(f"sub #{rest}, {LOW[i]}", f"make its bias -{BIAS_QUOTIENT + 1} q")
    return [*second_operand((LOW[i], HIGH[i]), f"biased p[{i}] * factor"), *[mend] * (i % 2)]


def _even_quotient(i: int) -> Lines:
    return [
        *_start_quotient(i),
        *_part(i),
        _meanwhile(f"mov #{-BIAS_QUOTIENT}, {HIGH[i]}", f"k[{i}] = -{BIAS_QUOTIENT}, for the bias"),
        op(f"add &RES2, {HIGH[i]}", f"k[{i}] += RES2"),
    ]


def _part(i: int) -> Lines:
    """Takes p[i] from the sum that follows it."""
    note = f"meanwhile, p[{i + 1}] alone (line 2), with the opposite bias"
    return list(chain("sub", (LOW[i], HIGH[i]), (LOW[i + 1], HIGH[i + 1]), note))


def _add_to_sum(i: int) -> Line:
    return op(f"add {LOW[i]}, {2 * i - 8}({SUM})", f"sum[{i}] += p[{i}]")


def _reduce_and_add() -> Lines:
    lines: Lines = [
        Comment("The quotients k, which replace the high words."),
        *first_operand("MPYS", immediates(RECIPROCAL), "floor(2^32 / q)"),
        *_even_quotient(0),
        *_start_quotient(1),
        _bias(2),
        _meanwhile(f"add #8, {SUM}", "step over these four of sum"),
        op(f"mov &RES2, {HIGH[1]}", "k[1] = RES2"),
        *_even_quotient(2),
        *_start_quotient(3),
        _meanwhile(f"mov #RES2, {RESULT}", "point at RES2, which is then k[3]"),
        Comment("The remainders."),
        op(f"mov #{Q}, &MPYS", "factor: q"),
        op(f"mov @{RESULT}, &OP2", "k[3] * q"),
        _meanwhile(f"sub #4, {RESULT}", "point at RES0"),
        op(f"sub @{RESULT}, {LOW[3]}", "p[3] -= k[3] q"),
    ]
    for i in range(3):
        step, back = ("+", ", and point at RES1 again") if i == 2 else ("", "")
        lines += [op(f"mov {HIGH[i]}, &OP2", f"k[{i}] * q"), _add_to_sum((i - 1) % 4)]
        lines.append(op(f"sub @{RESULT}{step}, {LOW[i]}", f"p[{i}] -= k[{i}] q{back}"))
    return [*lines, _add_to_sum(2)]


def _multiply_add(fours: int) -> Lines:
    turn = four = [*_products(), *_reduce_and_add()]
    for _ in range(fours - 1):
        turn = [*turn[:-1], *window(turn[-1], four[0]), *four[1:]]
    body = [
        op(f"add #kem_gammas, {GAMMAS}", "the table has 4 bytes for 4 coefficients"),
        op(f"mov #RES1, {RESULT}"),
        op("mov ARGUMENTS(sp), r4", "from above the return addresses"),
        *counted(turn, "r4", 4 * fours),
        Checkpoint("Each coefficient of sum has moved by at most {bound}."),
    ]
    return function("pqm_kem_multiply_add", _ABOUT_MULTIPLY_ADD.format(count=4 * fours), body)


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


def _gammas() -> Lines:
    gammas = [word for z in mlkem.GAMMAS for word in words(z)]
    about = f"""Entry i, of 64, is frac(gamma) for coefficients 4i and 4i + 1, low word first, where
    gamma = {mlkem.ROOT_OF_UNITY}^(2 BitRev7(2i) + 1) mod q. Coefficients 4i + 2 and 4i + 3 have
    -gamma."""
    return table("kem_gammas", about, gammas, 8)


def code(small: bool = False) -> Lines:
    """The product, and its table."""
    return [*_multiply_add(1 if small else 2), *_gammas()]


def walks(lines: Lines) -> dict[str, Figures]:
    """From a sum of zero, so the figure is how far it moves."""
    name, factors = "pqm_kem_multiply_add", map(Polynomial, (KEM.FACTOR_IN, KEM.NTT_OUT))
    return {name: walk(lines, name, Q, Polynomial(0), *factors, 0, 256)}


def _walked(small: bool) -> Lines:
    return filled(_multiply_add(1 if small else 2), walks(code(small)).values())


def assembly() -> str:
    sums = _pointwise("pqm_kem_add_256", "add", "+") + _pointwise(
        "pqm_kem_subtract_256", "sub", "-"
    )
    return file(ABOUT, [*by_profile(_walked), *_gammas(), *sums])
