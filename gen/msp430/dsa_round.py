"""ML-DSA's rounding, of two coefficients a turn, and its test of a bound."""

from gen.core.lines import Lines
from gen.mldsa import Q
from gen.msp430.schedule import LOW, Unit, first_operand, schedule, second_operand
from gen.msp430.text import (
    Pointer,
    add,
    chain,
    counted,
    file,
    function,
    immediates,
    loop,
    move,
    registers,
)

HIGHS, LOWS, SOURCE, COUNT = Pointer("r12"), Pointer("r13"), "r14", "r15"
PAIR = [(registers(6, 7), "r8"), (registers(9, 10), "r11")]
"""A coefficient's registers, and a spare."""


def _canonical(offset: int) -> list[Unit]:
    """(c + offset) mod q. q is near 2^23, so one multiple leaves less than q either way. The sign
    is then multiplied by q as well, which takes no more than masking it would."""
    units: list[Unit] = [*first_operand("MPYS", immediates(Q))]
    for x, k in PAIR:
        units += move([f"@{SOURCE}+"] * 2, x)
        units += [chain("add", immediates(offset), x)] if offset else []
        units += [f"mov {x[1]}, {k}", f"add #64, {k}", f"shift_signed 4, {k}"]
        units += [f"shift_signed 3, {k}", f"mov {k}, &OP2", chain("sub", LOW, x)]
        units += [f"mov {x[1]}, {k}", f"swpb {k}", f"sxt {k}"]
        units += [f"mov {k}, &OP2", chain("sub", LOW, x)]
    return units


def _rounding(units: list[Unit]) -> Lines:
    step = [line for each in (HIGHS, LOWS) for line in add(each.register, 4 * len(PAIR))]
    return counted([*schedule(units), *step], COUNT, len(PAIR))


def _power2round() -> Lines:
    units = _canonical(0)
    for i, (x, low) in enumerate(PAIR):
        units += [chain("add", immediates(4095), x), f"mov {x[0]}, {low}", f"and #0x1fff, {low}"]
        units += [*[chain("add", x, x)] * 3, *move([x[1], "#0"], HIGHS.at(4 * i))]
        units += [(f"sub #4095, {low}", f"subc {x[0]}, {x[0]}"), *move([low, x[0]], LOWS.at(4 * i))]
    return _rounding(units)


def _decompose(parts: int) -> Lines:
    """With u = (c + gamma2) mod q, the high bits are (u - 1) / (2 gamma2), or 0 for u = 0."""
    gamma2 = (Q - 1) // parts
    units = _canonical(gamma2)
    units += first_operand("MPYS", immediates((1 << 48) // (2 * gamma2) + 1))
    for x, high in PAIR:
        units += [chain("sub", immediates(1), x), *second_operand(x), f"mov &RES3, {high}"]
        units += [(f"cmp #-1, {high}", f"adc {high}"), chain("sub", immediates(gamma2 - 1), x)]
    units += first_operand("MPYS", immediates(2 * gamma2))
    for i, (x, high) in enumerate(PAIR):
        units += [f"mov {high}, &OP2", chain("sub", LOW, x)]
        units += [*move([high, "#0"], HIGHS.at(4 * i)), *move(x, LOWS.at(4 * i))]
    return _rounding(units)


def _any_reaches() -> Lines:
    """|c| < bound just when c + bound - 1, unsigned, is below 2 bound - 1."""
    offset, span, x, found = registers(14, 15), registers(10, 11), registers(8, 9), "r7"
    start = [*move(offset, span), *chain("sub", immediates(1), offset), *chain("add", offset, span)]
    test = [*move(["@r12+"] * 2, x), *chain("add", offset, x), *chain("sub", span, x)]
    turns = loop([*test, f"adc {found}"] * 4, "sub #4, r13")
    return [*start, f"clr {found}", *turns, f"cmp #1, {found}", "clr r12", "adc r12"]


def assembly() -> str:
    return file(
        [
            *function("pqm_dsa_power2round", _power2round()),
            *function("pqm_dsa_decompose88", _decompose(88)),
            *function("pqm_dsa_decompose32", _decompose(32)),
            *function("pqm_dsa_any_reaches", _any_reaches()),
        ]
    )
