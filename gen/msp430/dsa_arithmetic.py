# SPDX-License-Identifier: Apache-2.0
"""ML-DSA's pointwise products, and its products with a challenge. ABOUT explains them."""

from gen.core.intervals import within
from gen.core.lines import Comment, Lines, noted
from gen.mldsa import Q
from gen.msp430.operands import registers
from gen.msp430.schedule import LOW, Unit, first_operand, schedule, second_operand
from gen.msp430.text import (
    Pointer,
    add,
    chain,
    file,
    function,
    immediates,
    loop,
    masked,
    masked_loop,
    move,
    op,
    plus,
)
from gen.msp430.walk import Checkpoint, Figures, Polynomial, filled, walk
from pqspec.contracts.bounds import DSA

ABOUT = f"""ML-DSA's products in the NTT domain (FIPS 204 Algorithm 45), and its products with a
challenge, which need no NTT. q = {Q}.

A pointwise product is Montgomery's (Algorithm 49). With low and high for the halves of 64 bits:

    m          = low(low(a b) * (1/q mod 2^32))
    a b / 2^32 = high(a b) - high(m q), modulo q

Each low half goes straight from the multiplier's result back into its first operand. The bounds
come from running these instructions on intervals (gen/msp430/walk.py)."""

_HOLDS = """Holds: r5:r4 = q, r7:r6 = 1/q mod 2^32, r9:r8 = the result s, r11 = the address of the
next word of the multiplier's result, r15 = the coefficients left."""

_ABOUT_MULTIPLY_ADD = f"""Four products a turn. The notes count from the turn's first coefficient.

In: r12 = sum, r13 = a, r14 = b, r15 = count.
{_HOLDS}"""

_ABOUT_SCALE_ADD = f"""As pqm_dsa_multiply_add, with b kept in r10:r14.

In: r12 = sum, r13 = a, r15:r14 = b; count is on the stack.
{_HOLDS}"""

_ABOUT_ADD_SPARSE = """Coefficient i of b X^e is b[j] if j = (i - e) mod 512 is below 256, and
otherwise -b[j - 256], since X^256 = -1. A turn sums that over every exponent, for eight
neighbouring i, in 16 bits. The negated coefficients after b's end let it read straight on. It
branches on the exponents, which are public.

In: r12 = c, r13 = b, r14 = exponents, r15 = terms; scale is on the stack.
Holds: r4-r11 = the sums s[0] to s[7], r12 = j or an address, r13 = b, r14 = the next exponent's
address, r15 = i.
Frame: 0(sp) = &c[i], 2(sp) = exponents, 4(sp) = their end, 6(sp) = scale."""

MODULUS, INVERSE, RESULT = registers(4, 5), registers(6, 7), "r11"
PRODUCTS = 4
"""In a turn."""


def _product(i: int, b: list[str], b_name: str, total: Pointer) -> list[Unit]:
    low, high = ([f"@{RESULT}+=RES{n}" for n in pair] for pair in ((0, 1), (2, 3)))
    result, rewind = registers(8, 9), add(RESULT, -8, "point at RES0")
    return [
        Comment(f"sum[{i}] += a[{i}] * {b_name} / 2^32."),
        *first_operand("MPYS", b, b_name),
        *second_operand(["@r13+"] * 2, f"a[{i}] * {b_name}"),
        *first_operand("MPYS", low, "low(a b)"),
        *move(high, result, "s = high(a b)"),
        *second_operand(INVERSE, "low(a b) * 1/q"),
        *rewind,
        *first_operand("MPYS", low, "m"),
        *second_operand(MODULUS, "m * q"),
        chain("add", total.take(), result, f"s += sum[{i}]"),
        chain("sub", high, result, "s -= high(m q)"),
        *rewind,
        *move(result, total.at(4 * i), f"sum[{i}] = s"),
    ]


def _products(b: list[str], b_name: str) -> Lines:
    """r15 of sum += a b / 2^32, with the sum at r12 and a at r13."""
    total = Pointer("r12")
    units = [unit for i in range(PRODUCTS) for unit in _product(i, b, b_name.format(i), total)]
    return [
        *move(immediates(Q), MODULUS, "q"),
        *move(immediates(pow(Q, -1, 1 << 32)), INVERSE, "1/q mod 2^32"),
        f"mov #RES0, {RESULT}",
        *masked(masked_loop(schedule(units), f"sub #{PRODUCTS}, r15")),
        Checkpoint("Each coefficient of sum has moved by at most {bound}."),
    ]


def _scale_add() -> Lines:
    start = [op("mov r15, r10", "the high word of b"), op("mov ARGUMENTS(sp), r15", "count")]
    return [*start, *_products(["r14", "r10"], "b")]


def _add_sparse() -> Lines:
    sums, cursor, b, exponent, index = registers(4, 11), "r12", "r13", "r14", "r15"
    c, first, last, scale = 0, 2, 4, 6

    def term(operation: str, sign: str) -> Lines:
        lines = noted([f"rla {cursor}", f"add {b}, {cursor}"], "&b[j mod 256]")
        adds = (f"{operation} @{cursor}+, {each}" for each in sums)
        lines += noted(adds, f"s[0..7] {sign}= the eight from there")
        return [*lines, op(f"cmp {last}(sp), {exponent}", "are there more exponents?"), "jne 2b"]

    scaled: Lines = [op(f"mov {scale + 2}(sp), &MPYS", "factor: scale")]
    for i, each in enumerate(sums):
        scaled.append(op(f"mov {each}, &OP2", f"c[{plus('i', i)}] += scale * s[{i}]"))
        scaled += chain("add", LOW, Pointer(cursor).at(4 * i))
    turn: Lines = [
        *noted((f"clr {each}" for each in sums), "s[0..7] = 0"),
        op(f"mov {first}(sp), {exponent}", "from the first exponent"),
        "2:",
        op(f"mov {index}, {cursor}", "j = i - e"),
        f"sub @{exponent}+, {cursor}",
        op(f"bit #256, {cursor}", "is the term negated?"),
        op(f"mov.b {cursor}, {cursor}", "j mod 256, which keeps the flags"),
        "jnz 3f",
        *term("add", "+"),
        "jmp 4f",
        "3:",
        *term("sub", "-"),
        "4:",
        op(f"mov {c}(sp), {cursor}", "&c[i]"),
        *masked(scaled),
        f"add #{4 * len(sums)}, {c}(sp)",
    ]
    return [
        op("mov ARGUMENTS(sp), r11", "the low word of scale, which is all of it"),
        *noted(["rla r15", "add r14, r15"], "the end of the exponents"),
        *noted((f"push {register}" for register in ("r11", "r15", "r14", "r12")), "the frame"),
        op(f"clr {index}", "i = 0"),
        *loop(turn, op(f"add.b #{len(sums)}, {index}", "i += 8, until it wraps at 256")),
        "add #8, sp",
    ]


def code() -> Lines:
    return [
        *function("pqm_dsa_multiply_add", _ABOUT_MULTIPLY_ADD, _products(["@r14+"] * 2, "b[{}]")),
        *function("pqm_dsa_scale_add", _ABOUT_SCALE_ADD, _scale_add()),
        *function("pqm_dsa_add_sparse", _ABOUT_ADD_SPARSE, _add_sparse()),
    ]


def walks(lines: Lines) -> dict[str, Figures]:
    """From a sum of zero, so the figure is how far it moves. Every turn is like the first."""
    total, a, b = Polynomial(0), Polynomial(Q - 1), DSA.NTT_OUT
    multiply, scale = "pqm_dsa_multiply_add", "pqm_dsa_scale_add"
    return {
        multiply: walk(lines, multiply, Q, total, a, Polynomial(b), 32),
        scale: walk(lines, scale, Q, total, a, within(b), 32),
    }


def assembly() -> str:
    lines = code()
    return file(ABOUT, filled(lines, walks(lines).values()))
