"""ML-KEM's products, sums and differences.

A pair's four products are summed in the multiplier, and only its two results are reduced. That
takes the low word of a Barrett quotient, which is rounded by a bias in the dividend's high word.
"""

from gen import mlkem
from gen.core.lines import Lines
from gen.mlkem import Q, zeta
from gen.msp430 import plantard
from gen.msp430.schedule import LOW, Unit, first_operand, schedule, second_operand
from gen.msp430.text import (
    Pointer,
    chain,
    counted,
    file,
    function,
    immediates,
    loop,
    move,
    registers,
    table,
    words,
)

SUM, A, B, GAMMAS = "r12", "r13", "r14", "r15"
RECIPROCAL = (1 << 32) // Q
BIAS = 8
"""Times 2^16, it is very nearly an odd multiple of q / 2."""

Wide = tuple[str, str]


def _twist(first: str, second: str) -> list[Unit]:
    """b1 times gamma, for two pairs with opposite gammas."""
    return [
        *first_operand("MPYS", [f"@{GAMMAS}+"] * 2),
        *plantard.fraction(f"2({B})", first),
        *plantard.fraction(f"6({B})", second, "sub"),
        f"mov #{Q}, &MPYS",
        *plantard.finish(first),
        *plantard.finish(second),
    ]


def _pair(even: Wide, odd: Wide) -> list[Unit]:
    """The twisted b1 is in even[1]. The odd sum goes on from the even one, to keep a1 loaded."""
    return [
        *move([f"@{A}", f"@{B}", f"2({A})", even[1]], ["&MPYS", "&OP2", "&MACS", "&OP2"]),
        *move(LOW, even),
        *move([f"@{B}+", f"@{A}+", f"@{B}+"], ["&OP2", "&MACS", "&OP2"]),
        *move(LOW, odd),
        chain("sub", even, odd),
        f"incd {A}",
    ]


def _reduce_and_add(sums: list[Wide]) -> list[Unit]:
    total = Pointer(SUM)
    units: list[Unit] = [*first_operand("MPYS", immediates(RECIPROCAL))]
    for low, high in sums:
        units += [f"add #{BIAS}, {high}", *second_operand((low, high))]
        units += [f"add {total.take(1)[0]}, {low}", f"mov #{-((BIAS << 16) // Q)}, {high}"]
        units.append(f"add &RES2, {high}")
    units.append(f"mov #{Q}, &MPYS")
    for i, (low, quotient) in enumerate(sums):
        units += [f"mov {quotient}, &OP2", f"sub &RES0, {low}", *move([low], total.at(2 * i, 1))]
    return units


def _multiply_add() -> Lines:
    sums = list(zip(registers(4, 7), registers(8, 11), strict=True))
    units = [*_twist(sums[0][1], sums[2][1]), *_pair(*sums[:2]), *_pair(*sums[2:])]
    turn = schedule([*units, *_reduce_and_add(sums)])
    return [f"add #kem_gammas, {GAMMAS}", "mov ARGUMENTS(sp), r11", *counted(turn, "r11", 4)]


def _pointwise(operation: str) -> Lines:
    turn = [f"{operation} @r13+, {2 * i}(r12)" for i in range(8)]
    return ["mov #32, r14", *loop([*turn, "add #16, r12"], "dec r14")]


def assembly() -> str:
    gammas = [word for n in range(64, 128) for word in words(mlkem.plantard(zeta(n)))]
    return file(
        [
            *function("pqm_kem_multiply_add", _multiply_add()),
            *table("kem_gammas", gammas),
            *function("pqm_kem_add_256", _pointwise("add")),
            *function("pqm_kem_subtract_256", _pointwise("sub")),
        ]
    )
