# SPDX-License-Identifier: Apache-2.0
"""ThreeBears' product in the least time, for `fast`, after Cheng et al. (CARDIS 2020).

Three levels of subtractive Karatsuba leave 27 products of 49 bytes. The top level is merged with
the reduction. With each operand split at lambda, and lambda^2 = lambda + 1,

    a b / lambda = lambda p + (1 + lambda) h - d,
    p = aL bL,  h = aH bH,  d = (aL - aH) (bL - bH).

Each of the three is added to the sum as soon as it is made, so they share one buffer. The factors
of d come last, and take the place of a. Until the end, the sum's spare bytes count signed
overflows.
"""

from gen.avr.bignum import bear, karatsuba, numbers, strips
from gen.avr.bignum.bear import ARGUMENTS, ARRIVE, ENTRY, HALF, STRIDE, fold
from gen.avr.bignum.karatsuba import COUNT, SUBTRACTS
from gen.avr.bignum.numbers import ZERO, combine, pair
from gen.avr.text import (
    file,
    function,
    load,
    loop,
    move_pointer,
    op,
    routine,
    stack_pointer,
    store,
)
from gen.avr.usage import SAVED, X, Y, Z
from gen.core.lines import Comment, Lines, noted

SUM, A, B, SIGN, PRODUCT = 1, 3, 5, 7, 8
FRAME = PRODUCT - 1 + 2 * STRIDE

LOW, HIGH = 0, 1
TIMES_ONE = ((LOW, LOW), (HIGH, HIGH))
"""Which half of a product is added to which half of the sum."""
TIMES_LAMBDA = ((LOW, HIGH), (HIGH, LOW), (HIGH, HIGH))
_NAMES, _SIDES = {SUM: "sum", A: "a", B: "b"}, "LH"


def _name(size: int) -> str:
    return f"pqm_bear_product_{size}"


def _accumulate() -> Lines:
    about = f"""Adds or subtracts half of a product. To subtract is to add the complement and 1.
    In: X = {HALF} bytes; Z = a half of the sum; r{SUBTRACTS} = a mask, set to subtract.
    Out: The half has changed by that number. Its spare byte is signed, and takes the overflow."""
    part, byte = range(2, 7), 0
    add = combine("adc", "adc", part, load([byte] * len(part), X), byte, SUBTRACTS)
    piece = [*load(part, Z, 0), *noted(add, "add the bytes at X ^ mask"), *store(part, Z)]
    body = [
        op("ldi", COUNT, str(HALF // len(part)), note=f"{HALF} / {len(part)} turns"),
        op("mov", byte, SUBTRACTS, note="the complement's 1, as a carry"),
        op("lsr", byte),
        *loop([*piece, op("dec", COUNT)]),
        *load([byte], Z, 0, "the spare byte"),
        op("adc", byte, SUBTRACTS),
        *store([byte], Z, 0),
    ]
    return routine("pqm_bear_accumulate", about, body)


def _point(pointer: int, place: int, half: int) -> Lines:
    address = load(pair(pointer), Y, place, f"{_NAMES[place]}{_SIDES[half]}")
    return [*address, *move_pointer(pointer, STRIDE * half)]


def _multiply(x: tuple[int, int], z: tuple[int, int]) -> Lines:
    operands = [*_point(X, *x), *_point(Z, *z), *move_pointer(Y, PRODUCT, "Y = the buffer")]
    return [*operands, f"call {_name(STRIDE)}", *stack_pointer(Y)]


def _add_product(name: str, halves: tuple[tuple[int, int], ...], sign: str = "+") -> Lines:
    lines: Lines = []
    for of_product, of_sum in halves:
        part = f"{name}{_SIDES[of_product]}"
        lines += [op("movw", X, Y), *move_pointer(X, PRODUCT + HALF * of_product, part)]
        lines += _point(Z, SUM, of_sum)
        lines += [op("call", "pqm_bear_accumulate", note=f"sum{_SIDES[of_sum]} {sign}= {part}")]
    return lines


def _distances() -> Lines:
    return [
        Comment("|aL - aH| replaces aL, and |bL - bH| replaces aH."),
        *load(pair(16), Y, B, "b"),
        *_point(X, A, LOW),
        op("movw", Y, X),
        op("ldi", SUBTRACTS, "0xff", note="the mask, which each negative factor inverts"),
        *karatsuba.call_distance(STRIDE, "a"),
        op("movw", X, 16),
        *karatsuba.call_distance(STRIDE, "b"),
        *stack_pointer(Y),
        *store([SUBTRACTS], Y, SIGN),
    ]


def _fold() -> Lines:
    low, high = 2, 3
    return [
        Comment("The spare bytes, oL and oH, are what has overflowed each half."),
        *(*_point(Z, SUM, LOW), op("movw", Y, Z)),
        *(*move_pointer(Z, HALF), *load([low], Z, 0, "oL")),
        *(*move_pointer(Z, STRIDE), *load([high], Z, 0, "oH")),
        op("clr", ZERO),
        *fold([low], [high]),
        *stack_pointer(Y),
    ]


def assembly() -> str:
    about = f"""The top level of Karatsuba, merged with the reduction.
    {ARRIVE}
    Holds: In the frame, the addresses of sum, a and b at {SUM}, {A} and {B}; at {SIGN} a mask, set
    if |d| is to be subtracted; and the buffer from {PRODUCT}."""
    adding = op("clr", SUBTRACTS, note="a mask that adds")
    body: Lines = [
        *store([r for low in ARGUMENTS for r in pair(low)], Y, SUM, "the three addresses"),
        Comment("p = aL bL. The sum gains lambda p = pH + lambda (pL + pH)."),
        *_multiply((A, LOW), (B, LOW)),
        adding,
        *_add_product("p", TIMES_LAMBDA),
        Comment("h = aH bH. The sum gains h, and then lambda h."),
        *_multiply((A, HIGH), (B, HIGH)),
        adding,
        *_add_product("h", TIMES_ONE + TIMES_LAMBDA),
        *_distances(),
        Comment("Their product is |d|. The sum loses d."),
        *_multiply((A, LOW), (A, HIGH)),
        *load([SUBTRACTS], Y, SIGN, "the mask"),
        *_add_product("d", TIMES_ONE, "-"),
        *_fold(),
        "clr r1",
    ]
    leaf = STRIDE // 4
    lines = [
        *strips.product(_name(leaf), leaf),
        *karatsuba.shared_routines(),
        *karatsuba.level(_name(2 * leaf), leaf, _name(leaf)),
        *karatsuba.level(_name(4 * leaf), 2 * leaf, _name(2 * leaf)),
        *_accumulate(),
        *function(ENTRY, about, body, FRAME, SAVED),
    ]
    parts = (__doc__, bear.__doc__, karatsuba.__doc__, strips.__doc__, numbers.__doc__)
    return file(["", "#ifndef PQM_SMALL", *lines, "", "#endif"], *parts)
