# SPDX-License-Identifier: Apache-2.0
"""ML-DSA's NTT and its inverse for Armv6-M. `ABOUT` explains the method."""

from dataclasses import replace

from gen import mldsa
from gen.armv6m import layers, text
from gen.armv6m.layers import CONSTANT, EXTRA, LOWER, START, A, B, Butterfly, Loops, Q, T, Z
from gen.core.emit import by_profile, guarded_file, word_table
from gen.core.lines import Comment, Lines, instruction
from gen.core.ntt_plan import DSA

ABOUT = f"""\
ML-DSA's NTT and its inverse, FIPS 204 Algorithms 41 and 42, with 32-bit products alone.

To fold x is to take off (x >> 23) q. Since q = 2^23 - 8191, that leaves it between 0 and 2^23, \
give or take |x| / 1024.

A product by a twiddle z, with |z| < q / 2, is Barrett's with a rough quotient. With x folded, and \
z' = 2^16 z / q rounded away from zero, the quotient is (x >> 8) z' >> 8. Its two errors \
then have opposite signs. It is out by 170 at most, so the low \
word of x z less that many q is the whole of it. That is folded again, and lies between -q / 4 and \
5 q / 4. So a product takes any x, and is 12 instructions.

{layers.REGISTERS} {EXTRA} = z'."""

SCALE = mldsa.centred(DSA.scale)
TWIDDLES = [mldsa.centred(mldsa.zeta(k) if k else mldsa.zeta(1) * SCALE) for k in range(256)]


def _fold(x: str, t: str) -> Lines:
    return [f"asrs {t}, {x}, #23", f"muls {t}, {Q}", instruction(f"subs {x}, {t}", "folded")]


def product(x: str, t: str, note: str) -> Lines:
    quotient: Lines = [f"asrs {t}, {x}, #8", f"muls {t}, {EXTRA}"]
    quotient += [instruction(f"asrs {t}, #8", "the quotient")]
    rest: Lines = [f"muls {t}, {Q}", f"muls {x}, {Z}", instruction(f"subs {x}, {t}", note)]
    return [*_fold(x, t), *quotient, *rest, *_fold(x, t)]


def quotient_factor() -> Lines:
    """It is worked out for each block, which halves the table."""
    return [
        f"asrs {EXTRA}, {Z}, #10",
        instruction(f"adds {EXTRA}, {Z}", "2^23 / q is nearly 1 + 2^-10"),
        f"mvns {T}, {Z}",
        instruction(f"lsrs {T}, #25", "127, unless z is negative"),
        f"adds {EXTRA}, {T}",
        instruction(f"asrs {EXTRA}, #7", "z'"),
    ]


def _forward(*, last: bool = False) -> Butterfly:
    lines = product(B, T, "t = zeta b") + (_fold(A, T) if last else [])
    lines += [instruction(f"adds {T}, {A}, {B}", "a + t")]
    return Butterfly([*lines, instruction(f"subs {B}, {A}, {B}", "a - t")], T, B)


def _inverse() -> Butterfly:
    lines: Lines = [f"subs {T}, {B}, {A}", instruction(f"adds {A}, {B}", "a + b")]
    return Butterfly(lines + product(T, B, "zeta (b - a)"), A, T)


def _first_twiddle() -> Lines:
    """A quarter uses a quarter of each layer's twiddles."""
    skip = instruction(f"add {layers.TABLE}, {CONSTANT}", "zeta[k]")
    double = instruction(f"add {CONSTANT}, {CONSTANT}", "k doubles from layer to layer")
    return [*layers.twiddles_from("zetas"), skip, double]


def forward(small: bool) -> Lines:
    loops = Loops(small, False, 1, quotient_factor, _first_twiddle)
    least = 2 if small else 4
    body = [
        f"mov {START}, r0",
        f"mov {CONSTANT}, r1",
        f"mov {layers.DISTANCE}, r2",
        "add r0, r2",
        "add r0, r2",
        f"mov {layers.END}, r0",
        *text.constant(Q, mldsa.Q, "q"),
        Comment(f"From len = half of the array, down to {least}."),
        *loops.any_distance([0, least], _forward()),
        *([] if small else loops.layers([2], _forward())),
        *loops.layers([1], _forward(last=True), "It folds a too, so no result is above 5 q / 2."),
    ]
    about = (
        "The layers of block k and of all the blocks within it. Each adds at most 5 q / 4. Only "
        "the two functions below call it."
    )
    arguments = f"r0 = the block, r1 = 4 k, r2 = half of its bytes. {CONSTANT} keeps 4 k"
    return text.function("pqm_armv6m_dsa_layers", about, arguments, body)


def _entry(name: str, about: str, setup: Lines) -> Lines:
    head = Comment(f"{about}\nDestroys r0-r3, r12 and the flags. 44 bytes of stack.")
    call: Lines = ["push {r4, lr}", "cfi_pushed r4, lr", *setup, "bl pqm_armv6m_dsa_layers"]
    return ["", head, f"function {name}", *call, "pop {r4, pc}", f"end {name}"]


def _entries() -> Lines:
    whole: Lines = ["movs r1, #4", "lsls r2, r1, #7"]
    quarter: Lines = ["adds r1, #4", "lsls r1, #2", "movs r2, #128"]
    return [
        *_entry("pqm_dsa_forward_ntt", "Block 1.\nArguments:  r0 = c.", whole),
        *_entry(
            "pqm_dsa_quarter_ntt", "Block 4 + quarter.\nArguments:  r0 = c, r1 = quarter.", quarter
        ),
    ]


def _scale(small: bool) -> Lines:
    """The last layer's twiddle has the factor already, so the lower half is left."""
    word: Lines = [f"ldr {A}, [{LOWER}]", *product(A, T, "scaled"), f"stm {LOWER}!, {{{A}}}"]
    return [
        Comment("The lower half is scaled too."),
        *text.constant(Z, SCALE, "2^32 / 256"),
        *quotient_factor(),
        f"mov {LOWER}, {START}",
        *text.loop(1, word * (1 if small else 4), LOWER, layers.MIDDLE),
    ]


def inverse(small: bool) -> Lines:
    loops = Loops(small, True, 1, quotient_factor)
    first: Lines = [f"ldr {A}, [{LOWER}]", *_fold(A, T), f"stm {LOWER}!, {{{A}}}"]
    body = [
        *layers.array(1024),
        *layers.twiddles_from("zetas", 256),
        *text.constant(Q, mldsa.Q, "q"),
        *loops.layers([1, 2, 4, 8, 16, 32], _inverse()),
        Comment("The first coefficient of each quarter is a sum of 64 inputs. It is folded."),
        f"mov {LOWER}, {START}",
        *text.loop(1, [*first, f"adds {LOWER}, #252"], LOWER, layers.END),
        *replace(loops, small=True).layers([64], _inverse()),
        *layers.twiddles_from("zetas", 1),
        *replace(loops, small=True).layers([128], _inverse(), "Its twiddle is scaled."),
        *_scale(small),
    ]
    about = "Sums double in each layer, and only four could overflow. Every result is a product."
    return text.function("pqm_dsa_inverse_ntt", about, "r0 = c", body)


def assembly() -> str:
    about = "zeta^BitRev8(k), centred. In place of number 0 is number 1 times 2^32 / 256."
    lines = [
        *by_profile(lambda small: forward(small) + inverse(small)),
        *_entries(),
        *word_table("zetas", TWIDDLES, about=about),
    ]
    return guarded_file(ABOUT, "PQM_DSA_NTT_BY_ARMV6M", lines)
