"""The inner loop of ML-DSA's product with a challenge, which src/arch/rv32/dsa_challenge.c
explains. A compiler spills some of the sums, or uses each load at once."""

from gen.core.emit import guarded_file
from gen.rv32 import text

WINDOW = 16
PLACE, OUT, B, EXPONENT, END, AT, T, U, *SUMS = text.REGISTERS[: 8 + WINDOW]


def assembly() -> str:
    add_window = [f"sub {AT}, {PLACE}, {T}", f"slli {AT}, {AT}, 2", f"add {AT}, {AT}, {B}"]
    for first in range(0, WINDOW, 2):
        pair = {first: T, first + 1: U}
        add_window += [f"lw {word}, {4 * n}({AT})" for n, word in pair.items()]
        add_window += [f"add {SUMS[n]}, {SUMS[n]}, {word}" for n, word in pair.items()]
    move_up = [*text.constants({AT: 0x8000}), *text.advance({PLACE: 128})]
    for total in SUMS:
        move_up += [f"add {U}, {total}, {AT}", f"srai {U}, {U}, 16"]
        move_up += [f"slli {total}, {total}, 16", f"sub {total}, {U}, {total}"]
    term = [f"lhu {T}, 0({EXPONENT})", *text.advance({EXPONENT: 2})]
    term += ["2:", f"bltu {PLACE}, {T}, 3f"]
    body = [
        *text.end_of(EXPONENT, END, 2),
        *text.constants(dict.fromkeys(SUMS, 0)),
        *text.loop([*term, *add_window], EXPONENT, END),
        *(f"sw {total}, {4 * n}({OUT})" for n, total in enumerate(SUMS)),
    ]
    function = text.function("pqm_rv32_sum_window", body, aside=["3:", *move_up, "j 2b"])
    return guarded_file("PQM_RV32_DSA", function)
