"""ThreeBears' product in the least memory, after Cheng et al. (CARDIS 2020).

With each operand split at lambda, one level of Karatsuba gives

    a b / lambda = (U - W) + lambda (V + W),   U = aH bL,  V = (aL + aH) bH,  W = aL (bL - bH).

No product is stored. Columns i and 49 + i of all three are scanned together, and the upper ones,
which weigh 256 lambda times as much, are folded down at once. There are three accumulators of 80
bits: the column in registers, and one on the stack for each half of the sum.

Between them, columns i and 49 + i run through an operand's words once, in order. So the sum in V
and the difference in W are made as they are scanned, with one carry bit, and no word grows a 33rd.
If the difference is negative, that bit ends up set, and W's upper column is mended with a word of
aL.
"""

from dataclasses import dataclass

from gen.avr.bignum import scanning
from gen.avr.bignum.bear import ARGUMENTS, ENTRY, STRIDE, fold
from gen.avr.bignum.numbers import ZERO, combine, pair, resumed
from gen.avr.bignum.scanning import COLUMN, END, HELD, STREAMED, WORD
from gen.avr.text import (
    SAVED,
    X,
    Y,
    Z,
    chain,
    file,
    function,
    load,
    loop,
    move_pointer,
    op,
    routine,
    sign_of,
    stack_pointer,
    store,
)
from gen.core.lines import Lines

CARRY, DONE = scanning.FREE
"""The bit of the sum or difference; and the bytes of a half up to and including word i."""
SIGN = scanning.CARRIES[2]
WIDE = (*COLUMN, SIGN)
"""A finished column, as 80 bits."""

# The frame. Each accumulator has a byte of padding, for what is added to it one byte up.
LOW, HIGH = 1, 12
SUM, A, B = 23, 25, 27
FRAME = 28


@dataclass(frozen=True)
class Factor:
    pointer: int
    """Its place in the frame."""
    half: int = 0


@dataclass(frozen=True)
class Product:
    name: str
    rising: Factor
    falling: Factor
    with_high_half: str | None
    """The instruction that joins the rising factor to its element's high half."""
    lower: tuple[tuple[str, int], ...]
    """What its lower column does to which accumulators."""
    upper: tuple[int, ...]
    """Those that its upper column is added to."""


PRODUCTS = (
    Product("u", Factor(A, 1), Factor(B), None, (("add", LOW),), (HIGH,)),
    Product("v", Factor(A), Factor(B, 1), "adc", (("add", HIGH),), (LOW, HIGH)),
    Product("w", Factor(B), Factor(A), "sbc", (("subtract", LOW), ("add", HIGH)), (LOW,)),
)


def _scan(product: Product) -> Lines:
    """One column, in WIDE."""
    hold, start = load(HELD, X), []
    if joined := product.with_high_half:
        hold += resumed(CARRY, combine(joined, joined, HELD, load([STREAMED] * WORD, Y), STREAMED))
        start = [op("movw", Y, X), *move_pointer(Y, STRIDE)]
    body = [
        *start,
        *scanning.clear(),
        *scanning.scan(hold, may_be_empty=True),
        *scanning.finish_column(),
        op("clr", SIGN),
    ]
    return routine(f"pqm_bear_scan_{product.name}", body)


def _accumulate(name: str, first: str, rest: str) -> Lines:
    """Takes WIDE into the accumulator at Y."""
    body = [
        line
        for i, register in enumerate(WIDE)
        for line in (*load([0], Y, i), op(rest if i else first, 0, register), *store([0], Y, i))
    ]
    return routine(f"pqm_bear_column_{name}", body)


def _settle() -> Lines:
    """Adds the word at Z to the accumulator at Y, and moves the low word of that back to Z."""
    body = [
        *load(WIDE, Y, 0),
        *load(HELD, Z, 0),
        *chain("add", "adc", WIDE, [*HELD, *[ZERO] * (len(WIDE) - WORD)]),
        *store(WIDE[:WORD], Z, 0),
        *sign_of(WIDE[-1], STREAMED),
        *store([*WIDE[WORD:], *[STREAMED] * WORD], Y, 0),
    ]
    return routine("pqm_bear_settle", body)


def _on_accumulator(name: str, place: int) -> Lines:
    return [*stack_pointer(Y), *move_pointer(Y, place), f"call pqm_bear_{name}"]


def _plus_done(pointer: int) -> Lines:
    return chain("add", "adc", pair(pointer), (DONE, ZERO))


def _mend() -> Lines:
    """After W's upper column, Z is just above word i of aL."""
    lines = [op("neg", CARRY)]
    for register in reversed(HELD):
        lines += [f"ld r{register}, -Z", op("and", register, CARRY)]
    return [*lines, *chain("sub", "sbc", WIDE, [*HELD, *[ZERO] * (len(WIDE) - WORD)])]


def _columns(product: Product) -> Lines:
    """The lower scan leaves X where the upper one starts, and Z at the falling factor's start."""
    lines = stack_pointer(Y)
    for pointer, factor in ((X, product.rising), (Z, product.falling)):
        lines += [
            *load(pair(pointer), Y, factor.pointer),
            *move_pointer(pointer, STRIDE * factor.half),
        ]
    scan = f"call pqm_bear_scan_{product.name}"
    lines += [*_plus_done(Z), op("mov", END, X), op("add", END, DONE), op("clr", CARRY), scan]
    for action, place in product.lower:
        lines += _on_accumulator(f"column_{action}", place)
    lines += [*move_pointer(Z, STRIDE), op("sub", END, DONE), f"subi r{END}, lo8(-{STRIDE})", scan]
    if product.with_high_half == "sbc":
        lines += _mend()
    for place in product.upper:
        lines += _on_accumulator("column_add", place + 1)
    return lines


def _word() -> Lines:
    return [
        f"subi r{DONE}, -{WORD}",
        *(line for product in PRODUCTS for line in _columns(product)),
        *stack_pointer(Y),
        *load(pair(Z), Y, SUM),
        *_plus_done(Z),
        *move_pointer(Z, -WORD),
        *_on_accumulator("settle", LOW),
        *move_pointer(Z, STRIDE),
        *_on_accumulator("settle", HIGH),
        f"cpi r{DONE}, {STRIDE}",
    ]


def _fold() -> Lines:
    """What overflows a half is its spare byte, and the 48 bits that are left in its accumulator."""
    low, high = range(2, 9), range(9, 16)
    return [
        *stack_pointer(Y),
        *load(low[1:], Y, LOW),
        *load(high[1:], Y, HIGH),
        *load(high[:1], Z, WORD - 1),
        *move_pointer(Z, -STRIDE),
        *load(low[:1], Z, WORD - 1),
        *move_pointer(Z, WORD - STRIDE),
        op("movw", Y, Z),
        *fold(low, high),
    ]


def assembly() -> str:
    body = [
        *store([r for low in ARGUMENTS for r in pair(low)], Y, SUM),
        op("clr", ZERO),
        *store([ZERO] * (SUM - LOW), Y, LOW),
        op("clr", DONE),
        *loop(_word(), label=4),
        *_fold(),
        *stack_pointer(Y),
        "clr r1",
    ]
    lines = [
        *(line for product in PRODUCTS for line in _scan(product)),
        *_accumulate("add", "add", "adc"),
        *_accumulate("subtract", "sub", "sbc"),
        *_settle(),
        *function(ENTRY, body, FRAME, SAVED),
    ]
    return file(["", "#ifdef PQM_SMALL", *lines, "", "#endif"])
