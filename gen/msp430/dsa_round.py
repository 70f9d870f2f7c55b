# SPDX-License-Identifier: Apache-2.0
"""ML-DSA's rounding, and its test of a bound. ABOUT explains them."""

from gen.core.lines import Comment, Lines, noted
from gen.mldsa import Q
from gen.msp430.operands import registers
from gen.msp430.schedule import LOW, Unit, first_operand, schedule, second_operand
from gen.msp430.text import (
    Pointer,
    add,
    chain,
    counted,
    file,
    function,
    immediates,
    is_not_zero,
    loop,
    move,
    op,
)

ABOUT = f"""ML-DSA's Power2Round and Decompose (FIPS 204 Algorithms 35 and 36), of two coefficients
a turn, and its test of a bound. q = {Q}. The standard's r1 and r0 are called high and low.

Each rounding first reduces its x to the range from 0 to q - 1. q is near 2^23, so taking off
k = round(x / 2^23) times q leaves less than q either way. Then k becomes the sign, -1 or 0, and is
multiplied by q as well, which takes no longer than masking q would."""

_REGISTERS = """In: r12 = high, r13 = low, r14 = c, r15 = count.
Holds: r7:r6 = x[0], r10:r9 = x[1], r8 = k[0], r11 = k[1]. Each k gives way to a result."""

HIGHS, LOWS, SOURCE, COUNT = Pointer("r12"), Pointer("r13"), "r14", "r15"
PAIR = [(registers(6, 7), "r8"), (registers(9, 10), "r11")]
"""A coefficient's registers, and a spare."""


def _canonical(gamma2: int = 0) -> list[Unit]:
    units: list[Unit] = [Comment(f"x = {'(c + gamma2)' if gamma2 else 'c'} mod q.")]
    units += first_operand("MPYS", immediates(Q), "q")
    for i, (x, k) in enumerate(PAIR):
        take_off: list[Unit] = [op(f"mov {k}, &OP2", f"k[{i}] * q")]
        take_off.append(chain("sub", LOW, x, f"x[{i}] -= k[{i}] q"))
        quotient = [
            f"mov {x[1]}, {k}",
            f"add #64, {k}",
            *(f"shift_signed {n}, {k}" for n in (4, 3)),
        ]
        sign = [f"mov {x[1]}, {k}", f"swpb {k}", f"sxt {k}"]
        units += move([f"@{SOURCE}+"] * 2, x, f"x[{i}] = c[{i}]")
        units += [chain("add", immediates(gamma2), x, f"x[{i}] += gamma2")] if gamma2 else []
        units += [*noted(quotient, f"k[{i}] = (x[{i}] + 2^22) >> 23"), *take_off]
        units += [*noted(sign, f"k[{i}] = x[{i}] >> 24, the sign"), *take_off]
    return units


def _rounding(name: str, method: str, units: list[Unit]) -> Lines:
    step = add(HIGHS.register, 4 * len(PAIR), "on to the next two of high and low")
    step += add(LOWS.register, 4 * len(PAIR))
    body = counted([*schedule(units), *step], COUNT, len(PAIR))
    return function(name, f"{method}\n\n{_REGISTERS}", body)


def _power2round() -> Lines:
    method = "With x = (c mod q) + 2^12 - 1, high = x >> 13 and low = (x mod 2^13) - (2^12 - 1)."
    units = _canonical()
    for i, (x, low) in enumerate(PAIR):
        units += [
            chain("add", immediates(4095), x, f"x[{i}] += 2^12 - 1"),
            *noted([f"mov {x[0]}, {low}", f"and #0x1fff, {low}"], f"low[{i}] = x[{i}] mod 2^13"),
            chain("add", x, x, f"x[{i}] <<= 3"),
            *[chain("add", x, x)] * 2,
            *move([x[1], "#0"], HIGHS.at(4 * i), f"high[{i}] = x[{i}] >> 16"),
            (
                op(f"sub #4095, {low}", f"low[{i}] -= 2^12 - 1, with its sign"),
                f"subc {x[0]}, {x[0]}",
            ),
            *move([low, x[0]], LOWS.at(4 * i), f"store low[{i}]"),
        ]
    return _rounding("pqm_dsa_power2round", method, units)


def _decompose(parts: int) -> Lines:
    gamma2 = (Q - 1) // parts
    method = f"""gamma2 = (q - 1) / {parts} = {gamma2}. With u = (c + gamma2) mod q,
high = floor((u - 1) / (2 gamma2)), or 0 if u = 0, and low = u - gamma2 - 2 gamma2 high. The case of
Algorithm 36's lines 3 to 5 needs no test: there c + gamma2 has wrapped around q."""
    units = [*_canonical(gamma2), Comment("high, by a product with a reciprocal. x is u so far.")]
    reciprocal = immediates((1 << 48) // (2 * gamma2) + 1)
    units += first_operand("MPYS", reciprocal, "floor(2^48 / (2 gamma2)) + 1")
    for i, (x, high) in enumerate(PAIR):
        units += [
            chain("sub", immediates(1), x, f"x[{i}] = u - 1"),
            *second_operand(x, f"x[{i}] * factor"),
            op(f"mov &RES3, {high}", f"high[{i}] = RES3, the product >> 48"),
            (op(f"cmp #-1, {high}", f"high[{i}] = 0 if it is -1"), f"adc {high}"),
            chain("sub", immediates(gamma2 - 1), x, f"x[{i}] -= gamma2 - 1"),
        ]
    units += [
        Comment("low, from what is left of x."),
        *first_operand("MPYS", immediates(2 * gamma2), "2 gamma2"),
    ]
    for i, (x, high) in enumerate(PAIR):
        units += [
            op(f"mov {high}, &OP2", f"high[{i}] * factor"),
            chain("sub", LOW, x, f"low[{i}] = x[{i}] - 2 gamma2 high[{i}]"),
            *move([high, "#0"], HIGHS.at(4 * i), f"store high[{i}]"),
            *move(x, LOWS.at(4 * i), f"store low[{i}]"),
        ]
    return _rounding(f"pqm_dsa_decompose{parts}", method, units)


def _any_reaches() -> Lines:
    about = """|c| < bound just when c + bound - 1, unsigned, is below 2 bound - 1. The coefficients
    that fail are counted, four a turn, with no branch.

    In: r12 = c, r13 = count, r15:r14 = bound.
    Out: r12.
    Holds: r15:r14 = bound - 1, r11:r10 = 2 bound - 1, r9:r8 = x, r7 = how many have failed."""
    offset, span, x, found = registers(14, 15), registers(10, 11), registers(8, 9), "r7"
    test = [
        *move(["@r12+"] * 2, x, "x = the next c + bound - 1"),
        *chain("add", offset, x),
        *chain("sub", span, x, "count it if x >= 2 bound - 1"),
        f"adc {found}",
    ]
    body = [
        *move(offset, span),
        *chain("sub", immediates(1), offset, "bound - 1"),
        *chain("add", offset, span, "2 bound - 1"),
        f"clr {found}",
        *loop(test * 4, "sub #4, r13"),
        *is_not_zero(found),
    ]
    return function("pqm_dsa_any_reaches", about, body)


def assembly() -> str:
    return file(ABOUT, [*_power2round(), *_decompose(88), *_decompose(32), *_any_reaches()])
