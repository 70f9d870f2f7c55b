"""ML-DSA's pointwise products, and its products with a challenge."""

from gen.core.lines import Lines
from gen.mldsa import Q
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
    registers,
)

MODULUS, INVERSE, RESULT = registers(4, 5), registers(6, 7), "r11"
PRODUCTS = 4
"""In a turn."""


def _products(b: list[str]) -> Lines:
    """r15 of sum += a b / 2^32, with the sum at r12 and a at r13.

    That is high(a b) - high(m q), where m = low(a b / q). Each low half goes straight back into the
    multiplier."""
    low, high = ([f"@{RESULT}+=RES{n}" for n in pair] for pair in ((0, 1), (2, 3)))
    result, total, units = registers(8, 9), Pointer("r12"), list[Unit]()
    for i in range(PRODUCTS):
        units += [*first_operand("MPYS", b), *second_operand(["@r13+"] * 2)]
        units += [*first_operand("MPYS", low), *move(high, result), *second_operand(INVERSE)]
        units += [*add(RESULT, -8), *first_operand("MPYS", low), *second_operand(MODULUS)]
        units += [chain("add", total.take(), result), chain("sub", high, result), *add(RESULT, -8)]
        units += move(result, total.at(4 * i))
    turn = schedule(units)
    start = move([*immediates(Q), *immediates(pow(Q, -1, 1 << 32))], MODULUS + INVERSE)
    return [*start, f"mov #RES0, {RESULT}", *masked(masked_loop(turn, f"sub #{PRODUCTS}, r15"))]


def _multiply_add() -> Lines:
    return _products(["@r14+"] * 2)


def _scale_add() -> Lines:
    return [*move(["r15", "ARGUMENTS(sp)"], ["r10", "r15"]), *_products(["r14", "r10"])]


def _add_sparse() -> Lines:
    """Eight sums in registers, over every term. It branches on the exponents, which are public."""
    sums, cursor, b, exponent, index = registers(4, 11), "r12", "r13", "r14", "r15"
    c, first, last, scale = 0, 2, 4, 6

    def term(operation: str) -> Lines:
        lines = [f"rla {cursor}", f"add {b}, {cursor}"]
        lines += [f"{operation} @{cursor}+, {each}" for each in sums]
        return [*lines, f"cmp {last}(sp), {exponent}", "jne 2b"]

    scaled = [f"mov {scale + 2}(sp), &MPYS"]
    for i, each in enumerate(sums):
        scaled += [f"mov {each}, &OP2", *chain("add", LOW, Pointer(cursor).at(4 * i))]
    turn = [
        *(f"clr {each}" for each in sums),
        f"mov {first}(sp), {exponent}",
        "2:",
        f"mov {index}, {cursor}",
        f"sub @{exponent}+, {cursor}",
        f"bit #256, {cursor}",
        f"mov.b {cursor}, {cursor}",
        "jnz 3f",
        *term("add"),
        "jmp 4f",
        "3:",
        *term("sub"),
        "4:",
        f"mov {c}(sp), {cursor}",
        *masked(scaled),
        f"add #{4 * len(sums)}, {c}(sp)",
    ]
    return [
        "mov ARGUMENTS(sp), r11",
        "rla r15",
        "add r14, r15",
        *(f"push {register}" for register in ("r11", "r15", "r14", "r12")),
        f"clr {index}",
        *loop(turn, f"add.b #{len(sums)}, {index}"),
        "add #8, sp",
    ]


def assembly() -> str:
    return file(
        [
            *function("pqm_dsa_multiply_add", _multiply_add()),
            *function("pqm_dsa_scale_add", _scale_add()),
            *function("pqm_dsa_add_sparse", _add_sparse()),
        ]
    )
