# SPDX-License-Identifier: Apache-2.0
"""ML-KEM's NTT and its inverse for Armv6-M. `ABOUT` explains the method."""

from gen import mlkem
from gen.armv6m import layers, text
from gen.armv6m.layers import CONSTANT, EXTRA, LOWER, START, A, B, Butterfly, Loops, Q, T, Z
from gen.core.emit import by_profile, guarded_file, word_table
from gen.core.lines import Comment, Lines, instruction, noted
from gen.core.ntt_plan import KEM

BIAS = 10 * mlkem.Q
EXCESS = 3
DROPPED = 12
SIGN = 0x8000
ZETAS = "pqm_armv6m_kem_zetas"

ABOUT = f"""\
ML-KEM's NTT and its inverse, FIPS 203 Algorithms 9 and 10, on two coefficients at a time.

Between layers a word is c[n] + 2^16 c[n+1] as one number, so one addition serves both. Flipping \
bit 15 of two int16_t gives that number plus 2^15, and the same undoes it.

A product by a constant f is a form of Plantard's. With z = ceil(2^32 f / q) + {EXCESS}, the low \
word of x z is x f mod q as a signed fraction of q, too large by between {EXCESS} x and \
{EXCESS + 1} x. Its top {32 - DROPPED} bits, times q, round down to the residue, which is at most \
(q - 1) / 2 either way. The excess has to make up for the {DROPPED} bits that are dropped, so x is \
first moved up by the bias 10 q. That also makes both halves of a word positive, so they can be \
taken apart. It holds for any |x| < 31900.

{layers.REGISTERS}"""


def fraction(factor: int) -> int:
    return -(-(factor % mlkem.Q << 32) // mlkem.Q) + EXCESS


def _product(x: str, z: str, t: str, note: str) -> Lines:
    """Of both halves of x, which have the bias. The result has none."""
    steps = ("muls {}, " + z, f"asrs {{}}, #{DROPPED}", "muls {}, " + Q)
    both = [step.format(each) for step in steps for each in (t, x)]
    both += [f"asrs {each}, #{32 - DROPPED}" for each in (t, x)]
    split: Lines = [f"uxth {t}, {x}", f"lsrs {x}, #16"]
    return [*split, *both, f"lsls {x}, #16", instruction(f"adds {x}, {t}", note)]


def _forward(*, first: bool = False, last: bool = False) -> Butterfly:
    """Every word has the bias between layers, since each result has that of a."""
    lines = Lines()
    for word in (A, B) if first else ():
        lines += [f"eors {word}, {EXTRA}", instruction(f"add {word}, {CONSTANT}", "with the bias")]
    lines += _product(B, Z, T, "t = zeta b")
    lines += [instruction(f"add {A}, {CONSTANT}", "without the bias")] if last else []
    lines += [instruction(f"adds {T}, {A}, {B}", "a + t")]
    lines += [instruction(f"subs {B}, {A}, {B}", "a - t")]
    lines += [f"eors {word}, {EXTRA}" for word in (T, B) if last]
    return Butterfly(lines, T, B)


def _scaled(word: str, note: str) -> Lines:
    return [f"add {word}, {CONSTANT}", *_product(word, EXTRA, B, note)]


def _inverse(*, first: bool = False, scales: bool = False, last: bool = False) -> Butterfly:
    lines: Lines = [f"eors {word}, {EXTRA}" for word in (A, B) if first]
    lines += [f"subs {T}, {B}, {A}", instruction(f"adds {A}, {B}", "a + b")]
    lines += noted([f"subs {A}, {EXTRA}"] * 2, "less the 2^15 of each") if first else []
    lines += [f"add {T}, {CONSTANT}", *_product(T, Z, B, "zeta (b - a)")]
    lines += _scaled(A, "(a + b) / 128") if scales else []
    lines += [f"{step} {word}, {EXTRA}" for word in (A, T) for step in ("adds", "eors") if last]
    return Butterfly(lines, A, T)


def _start(zeta: int) -> Lines:
    return [*layers.array(512), *layers.twiddles_from(ZETAS, zeta), *text.constant(Q, mlkem.Q, "q")]


def _sign() -> Lines:
    return text.constant(EXTRA, SIGN, "2^15")


def forward(small: bool) -> Lines:
    loops, biases = Loops(small, inverse=False, per_word=2), BIAS * 0x10001
    body = [
        *_start(1),
        *_sign(),
        *text.constant(CONSTANT, biases - SIGN, "the bias in both halves, less 2^15", T),
        *loops.layers([64], _forward(first=True)),
        *loops.layers([32, 16, 8, 4, 2], _forward()),
        *text.constant(CONSTANT, SIGN - biases, "the opposite", T),
        *loops.layers([1], _forward(last=True)),
    ]
    about = "Each of the 7 layers adds at most (q - 1) / 2, so nothing needs reducing."
    return text.function("pqm_kem_forward_ntt", about, "r0 = c", body)


def _reduce_largest() -> Lines:
    word: Lines = [f"ldr {A}, [{LOWER}]", *_scaled(A, "mod q"), f"stm {LOWER}!, {{{A}}}"]
    half: Lines = [f"movs {T}, {LOWER}", f"adds {T}, #16", *text.loop(2, word, LOWER, T)]
    return [
        Comment("The first 8 coefficients of each half may have reached 8 q. They are reduced."),
        *text.constant(EXTRA, fraction(1), "z for 1"),
        f"mov {LOWER}, {START}",
        *text.loop(1, [*half, f"adds {LOWER}, #240"], LOWER, layers.END),
    ]


def inverse(small: bool) -> Lines:
    loops = Loops(small, inverse=True, per_word=2)
    body = [
        *_start(128),
        *text.constant(CONSTANT, BIAS * 0x10001, "the bias in both halves", T),
        *_sign(),
        *loops.layers([1], _inverse(first=True)),
        *layers.twiddles_from("scaled_zetas", 32),
        *text.constant(EXTRA, fraction(KEM.scale), "z for 1 / 128"),
        *loops.layers([2], _inverse(scales=True), "Its products take up to 4 * 7920."),
        *layers.twiddles_from(ZETAS, 32),
        *loops.layers([4, 8, 16, 32], _inverse()),
        *_reduce_largest(),
        *_sign(),
        *loops.layers([64], _inverse(last=True)),
    ]
    about = (
        "Sums double in each layer. The second layer divides both of its results by 128, which "
        "reduces them too. No result is above 8 q."
    )
    return text.function("pqm_kem_inverse_ntt", about, "r0 = c", body)


def assembly() -> str:
    zetas = [fraction(mlkem.zeta(k)) for k in range(128)]
    scaled = [fraction(mlkem.zeta(k) * KEM.scale) for k in range(32, 64)]
    lines = [
        *by_profile(lambda small: forward(small) + inverse(small)),
        *word_table(ZETAS, zetas, shared=True, about="z for zeta^BitRev7(k)."),
        *word_table("scaled_zetas", scaled, about="z for those from k = 32 to 63, over 128."),
    ]
    return guarded_file(ABOUT, "PQM_KEM_NTT_BY_ARMV6M", lines)
