"""ThreeBears' product in the least time, after Cheng et al. (CARDIS 2020).

Three levels of subtractive Karatsuba leave 27 products of 49 bytes. The top level is merged with
the reduction. With each operand split at lambda, and lambda^2 = lambda + 1,

    a b / lambda = lambda p + (1 + lambda) h - d,   p = aL bL,  h = aH bH,  d = (aL - aH) (bL - bH).

Each of the three is added to the sum as soon as it is made, so they share one buffer. The factors
of d come last, and take the place of a. Until the end, the sum's spare bytes count signed
overflows.
"""

from gen.avr.bignum import karatsuba, strips
from gen.avr.bignum.bear import ARGUMENTS, ENTRY, HALF, STRIDE, fold
from gen.avr.bignum.karatsuba import COUNT, SUBTRACTS
from gen.avr.bignum.numbers import ZERO, combine, pair
from gen.avr.text import (
    SAVED,
    X,
    Y,
    Z,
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
from gen.core.lines import Lines

SUM, A, B, SIGN, PRODUCT = 1, 3, 5, 7, 8
FRAME = PRODUCT - 1 + 2 * STRIDE

LOW, HIGH = 0, 1
TIMES_ONE = ((LOW, LOW), (HIGH, HIGH))
"""Which half of a product is added to which half of the sum."""
TIMES_LAMBDA = ((LOW, HIGH), (HIGH, LOW), (HIGH, HIGH))


def _name(size: int) -> str:
    return f"pqm_bear_product_{size}"


def _accumulate() -> Lines:
    """Adds the 195 bytes at X to the half at Z, or subtracts them if SUBTRACTS is all ones."""
    part, byte = range(2, 7), 0
    piece = [
        *load(part, Z, 0),
        *combine("adc", "adc", part, load([byte] * len(part), X), byte, SUBTRACTS),
        *store(part, Z),
    ]
    body = [
        f"ldi r{COUNT}, {HALF // len(part)}",
        op("mov", byte, SUBTRACTS),
        op("lsr", byte),
        *loop([*piece, op("dec", COUNT)]),
        *load([byte], Z, 0),
        op("adc", byte, SUBTRACTS),
        *store([byte], Z, 0),
    ]
    return routine("pqm_bear_accumulate", body)


def _point(pointer: int, place: int, half: int) -> Lines:
    return [*load(pair(pointer), Y, place), *move_pointer(pointer, STRIDE * half)]


def _multiply(x: tuple[int, int], z: tuple[int, int]) -> Lines:
    operands = [*_point(X, *x), *_point(Z, *z)]
    return [*operands, *move_pointer(Y, PRODUCT), f"call {_name(STRIDE)}", *stack_pointer(Y)]


def _add_product(halves: tuple[tuple[int, int], ...]) -> Lines:
    lines = []
    for of_product, of_sum in halves:
        lines += [op("movw", X, Y), *move_pointer(X, PRODUCT + HALF * of_product)]
        lines += [*_point(Z, SUM, of_sum), "call pqm_bear_accumulate"]
    return lines


def _distances() -> Lines:
    return [
        *load(pair(16), Y, B),
        *_point(X, A, LOW),
        op("movw", Y, X),
        f"ldi r{SUBTRACTS}, 0xff",
        *karatsuba.call_distance(STRIDE),
        op("movw", X, 16),
        *karatsuba.call_distance(STRIDE),
        *stack_pointer(Y),
        *store([SUBTRACTS], Y, SIGN),
    ]


def _fold() -> Lines:
    low, high = 2, 3
    lines = [*_point(Z, SUM, LOW), op("movw", Y, Z), *move_pointer(Z, HALF), *load([low], Z, 0)]
    lines += [*move_pointer(Z, STRIDE), *load([high], Z, 0), op("clr", ZERO)]
    return [*lines, *fold([low], [high]), *stack_pointer(Y)]


def assembly() -> str:
    body = [
        *store([r for low in ARGUMENTS for r in pair(low)], Y, SUM),
        *_multiply((A, LOW), (B, LOW)),
        op("clr", SUBTRACTS),
        *_add_product(TIMES_LAMBDA),
        *_multiply((A, HIGH), (B, HIGH)),
        op("clr", SUBTRACTS),
        *_add_product(TIMES_ONE + TIMES_LAMBDA),
        *_distances(),
        *_multiply((A, LOW), (A, HIGH)),
        *load([SUBTRACTS], Y, SIGN),
        *_add_product(TIMES_ONE),
        *_fold(),
        "clr r1",
    ]
    leaf = STRIDE // 4
    lines = [
        *routine(_name(leaf), strips.product(leaf)),
        *karatsuba.shared_routines(),
        *karatsuba.level(_name(2 * leaf), leaf, _name(leaf)),
        *karatsuba.level(_name(4 * leaf), 2 * leaf, _name(2 * leaf)),
        *_accumulate(),
        *function(ENTRY, body, FRAME, SAVED),
    ]
    return file(["", "#ifndef PQM_SMALL", *lines, "", "#endif"])
