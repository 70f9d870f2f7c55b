# SPDX-License-Identifier: Apache-2.0
"""The inner loop of ML-DSA's product with a challenge, which src/kernels/dsa_paired.h
explains. A compiler spills some of the sums, or uses each load at once."""

from gen.core.emit import guarded_file
from gen.core.lines import Comment, Lines, instruction
from gen.rv32 import text

WINDOW = 16
PLACE, OUT, B, EXPONENT, END, AT, T, U, *SUMS = text.REGISTERS[: 8 + WINDOW]

ABOUT = f"""\
The inner loop of ML-DSA's product with a challenge, for dsa_challenge.c.

Word n of b is b[n] + 2^16 b[n+128], with both signed, so one addition serves two coefficients. \
Then {WINDOW} words of b X^e are a window of whole words, e places down. Since X^256 = -1, the \
word 128 places on from (low, high) is (high, -low). Exponents are public, and only they decide a \
branch or an address."""

_CONTRACT = f"""\
sums[i] = word place + i of b * (the sum of X^e over the exponents), for i below {WINDOW}. \
Wherever a window would start below b, `place` and the sums move up by 128 words.
In:   b has 128 words and {WINDOW - 1} that continue it. The exponents ascend, and the first \
window, at place - exponents[0], starts below 128. terms > 0, and terms * |b| < 2^15.
Out:  the sums, with no reduction, and in {PLACE} where `place` has moved to.
The sums stay in {text.ranges(SUMS)}."""


def _add_window() -> Lines:
    lines: Lines = [
        f"sub {AT}, {PLACE}, {T}",
        f"slli {AT}, {AT}, 2",
        instruction(f"add {AT}, {AT}, {B}", "the window: word place - e of b"),
    ]
    for first in range(0, WINDOW, 2):
        pair = {first: T, first + 1: U}
        lines += [f"lw {word}, {4 * n}({AT})" for n, word in pair.items()]
        lines += [
            instruction(f"add {SUMS[n]}, {SUMS[n]}, {word}", f"sums[{n}] += its word {n}")
            for n, word in pair.items()
        ]
    return lines


def _move_up() -> Lines:
    lines: Lines = [
        Comment("The window would start below b. place += 128, and (low, high) <- (high, -low)."),
        *text.constants({AT: (0x8000, "2^15 undoes a negative low half's borrow")}),
        *text.advance({PLACE: 128}),
    ]
    for n, total in enumerate(SUMS):
        lines += [f"add {U}, {total}, {AT}", instruction(f"srai {U}, {U}, 16", "high")]
        lines += [f"slli {total}, {total}, 16"]
        lines += [instruction(f"sub {total}, {U}, {total}", f"sums[{n}] = high - 2^16 low")]
    return lines


def assembly() -> str:
    term: Lines = [instruction(f"lhu {T}, 0({EXPONENT})", "e"), *text.advance({EXPONENT: 2})]
    term += ["2:", f"bltu {PLACE}, {T}, 3f"]
    body: Lines = [
        *text.end_of(EXPONENT, END, 2),
        *text.zeros(SUMS),
        *text.loop(term + _add_window(), EXPONENT, END),
        *(instruction(f"sw {total}, {4 * n}({OUT})", f"sums[{n}]") for n, total in enumerate(SUMS)),
    ]
    arguments = f"{PLACE} = place, {OUT} = sums, {B} = b, {EXPONENT} = exponents, {END} = terms"
    aside: Lines = ["3:", *_move_up(), "j 2b"]
    function = text.function("pqm_rv32_sum_window", _CONTRACT, arguments, body, aside=aside)
    return guarded_file(ABOUT, "PQM_DSA_CHALLENGE_BY_RV32", function)
