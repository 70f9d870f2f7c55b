# SPDX-License-Identifier: Apache-2.0
"""ThreeBears' product in the least memory, for `small`, after Cheng et al. (CARDIS 2020).

With each operand split at lambda, one level of Karatsuba gives

    a b / lambda = (U - W) + lambda (V + W),
    U = aH bL,  V = (aL + aH) bH,  W = aL (bL - bH).

No product is stored. Columns i and 49 + i of all three are scanned together, and the upper ones,
which weigh 256 lambda times as much, are folded down at once: U's goes to the high half, V's to
both, since lambda^2 = lambda + 1, and W's to the low half, since (lambda - 1) lambda = 1. There are
three accumulators of 80 bits: the column in registers, and one on the stack for each half of the
sum.

Between them, columns i and 49 + i run through an operand's words once, in order. So the sum in V
and the difference in W are made as they are scanned, with one carry bit, and no word grows a 33rd.
If the difference is negative, that bit ends up set, and W's upper column is mended with a word of
aL.
"""

from dataclasses import dataclass

from gen.avr.bignum import bear, numbers, scanning
from gen.avr.bignum.bear import ARGUMENTS, ARRIVE, ENTRY, STRIDE, fold
from gen.avr.bignum.numbers import ZERO, combine, pair, resumed
from gen.avr.bignum.scanning import COLUMN, END, HELD, STREAMED, WORD
from gen.avr.headings import regs
from gen.avr.text import (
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
from gen.avr.usage import SAVED, X, Y, Z
from gen.core.lines import Comment, Lines

CARRY, DONE = scanning.FREE
"""The bit of the sum or difference; and the bytes of a half up to and including word i."""
SIGN = scanning.CARRIES[2]
WIDE = (*COLUMN, SIGN)
"""A finished column, as 80 bits."""

# The frame. Each accumulator has a byte of padding, for what is added to it one byte up.
LOW, HIGH = 1, 12
SUM, A, B = 23, 25, 27
FRAME = 28
_NAMES = {LOW: "accL", HIGH: "accH", A: "a", B: "b"}


@dataclass(frozen=True)
class Factor:
    pointer: int
    """Its place in the frame."""
    half: int = 0

    @property
    def name(self) -> str:
        return _NAMES[self.pointer] + "LH"[self.half]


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

    @property
    def formula(self) -> str:
        rising = self.rising.name
        if self.with_high_half:
            sign = "+" if self.with_high_half == "adc" else "-"
            rising = f"({rising} {sign} {_NAMES[self.rising.pointer]}H)"
        return f"{self.name.upper()} = {rising} {self.falling.name}"


PRODUCTS = (
    Product("u", Factor(A, 1), Factor(B), None, (("add", LOW),), (HIGH,)),
    Product("v", Factor(A), Factor(B, 1), "adc", (("add", HIGH),), (LOW, HIGH)),
    Product("w", Factor(B), Factor(A), "sbc", (("subtract", LOW), ("add", HIGH)), (LOW,)),
)


def _scan(product: Product) -> Lines:
    assert STRIDE <= scanning.LONGEST
    hold, carried = load(HELD, X), ""
    start: Lines = []
    if joined := product.with_high_half:
        join = combine(joined, joined, HELD, load([STREAMED] * WORD, Y), STREAMED)
        verb = "add" if joined == "adc" else "subtract"
        hold += resumed(CARRY, join, f"{verb} the high half's word")
        start = [op("movw", Y, X, note="Y = the same word of the high half")]
        start += move_pointer(Y, STRIDE)
        carried = f" r{CARRY} carries the bracket's bit in and out."
    about = f"""One column of {product.formula}.{carried}
    In: X = the first word of {product.rising.name} to take; r{END} = the low byte of the address
    past the last; Z = the address past the highest word of {product.falling.name}; r{ZERO} = 0.
    Out: {regs(WIDE)} = the column. X has risen and Z has fallen past those words."""
    body = [
        *start,
        *scanning.clear(),
        *scanning.scan(hold, may_be_empty=True),
        *scanning.finish_column(),
        op("clr", SIGN, note="the column's tenth byte"),
    ]
    return routine(f"pqm_bear_scan_{product.name}", about, body)


def _accumulate(name: str, first: str, rest: str, sign: str) -> Lines:
    about = f"""accumulator {sign}= column, on {len(WIDE)} bytes.
    In: Y = the accumulator; {regs(WIDE)} = the column.
    Out: Only the accumulator has changed."""
    body: Lines = []
    for i, register in enumerate(WIDE):
        body += [*load([0], Y, i, "" if i % 5 else f"from byte {i}")]
        body += [op(rest if i else first, 0, register), *store([0], Y, i)]
    return routine(f"pqm_bear_column_{name}", about, body)


def _settle() -> Lines:
    about = f"""Finishes one word of the sum.
    In: Y = an accumulator, which is signed; Z = the word; r{ZERO} = 0.
    Out: With t as their total, the word is t mod 2^32, and the accumulator t >> 32."""
    body = [
        *load(WIDE, Y, 0, "the accumulator"),
        *load(HELD, Z, 0, "the word"),
        *chain("add", "adc", WIDE, [*HELD, *[ZERO] * (len(WIDE) - WORD)], "t"),
        *store(WIDE[:WORD], Z, 0, "t mod 2^32"),
        *sign_of(WIDE[-1], STREAMED),
        *store([*WIDE[WORD:], *[STREAMED] * WORD], Y, 0, "t >> 32, with its sign"),
    ]
    return routine("pqm_bear_settle", about, body)


def _on_accumulator(name: str, place: int, note: str) -> Lines:
    return [*stack_pointer(Y), *move_pointer(Y, place), op("call", f"pqm_bear_{name}", note=note)]


def _plus_done(pointer: int) -> Lines:
    return chain("add", "adc", pair(pointer), (DONE, ZERO), "past its word i")


def _mend() -> Lines:
    """After W's upper column, Z is just above word i of aL."""
    lines = [op("neg", CARRY, note="a mask, set if bL < bH")]
    for register in reversed(HELD):
        lines += [f"ld r{register}, -Z", op("and", register, CARRY)]
    padded = [*HELD, *[ZERO] * (len(WIDE) - WORD)]
    return [*lines, *chain("sub", "sbc", WIDE, padded, "column -= word i of aL, under the mask")]


def _columns(product: Product) -> Lines:
    """The lower scan leaves X where the upper one starts, and Z at the falling factor's start."""
    lines: Lines = [Comment(f"Column i of {product.formula}: words 0 to i of each factor.")]
    lines += stack_pointer(Y)
    for pointer, factor in ((X, product.rising), (Z, product.falling)):
        lines += load(pair(pointer), Y, factor.pointer, factor.name)
        lines += move_pointer(pointer, STRIDE * factor.half)
    scan = f"call pqm_bear_scan_{product.name}"
    lines += [*_plus_done(Z), op("mov", END, X, note="X stops past its word i")]
    lines += [op("add", END, DONE), op("clr", CARRY), scan]
    for action, place in product.lower:
        note = f"{_NAMES[place]} {'+' if action == 'add' else '-'}= column"
        lines += _on_accumulator(f"column_{action}", place, note)
    lines += [
        Comment("Its column 49 + i: words i + 1 to 48."),
        *move_pointer(Z, STRIDE, "past its word 48"),
        op("sub", END, DONE, note="X stops past its word 48"),
        *(f"subi r{END}, lo8(-{STRIDE})", scan),
    ]
    if product.with_high_half == "sbc":
        lines += _mend()
    for place in product.upper:
        lines += _on_accumulator("column_add", place + 1, f"{_NAMES[place]} += 256 * column")
    return lines


def _word() -> Lines:
    return [
        op("subi", DONE, f"-{WORD}", note="the next i"),
        *(line for product in PRODUCTS for line in _columns(product)),
        Comment("Word i of each half of the sum is now complete."),
        *stack_pointer(Y),
        *load(pair(Z), Y, SUM, "sumL"),
        *_plus_done(Z),
        *move_pointer(Z, -WORD),
        *_on_accumulator("settle", LOW, "accL, into sumL"),
        *move_pointer(Z, STRIDE),
        *_on_accumulator("settle", HIGH, "accH, into sumH"),
        op("cpi", DONE, str(STRIDE), note="until word 48 is done"),
    ]


def _fold() -> Lines:
    low, high = range(2, 9), range(9, 16)
    return [
        Comment(
            "What overflows a half is its spare byte, and the 48 bits left in its accumulator."
        ),
        Comment(f"oL goes to {regs(low)}, and oH to {regs(high)}. Z is at word 48 of sumH."),
        *stack_pointer(Y),
        *load(low[1:], Y, LOW, "accL"),
        *load(high[1:], Y, HIGH, "accH"),
        *load(high[:1], Z, WORD - 1, "sumH's spare byte"),
        *move_pointer(Z, -STRIDE),
        *load(low[:1], Z, WORD - 1, "sumL's spare byte"),
        *move_pointer(Z, WORD - STRIDE, "Z = sum"),
        op("movw", Y, Z),
        *fold(low, high),
    ]


def assembly() -> str:
    about = f"""Each turn finishes word i of both halves of the sum, for i = 0 to 48.
    {ARRIVE}
    Holds: r{DONE} = 4 (i + 1); in the frame, the accumulators accL and accH at {LOW} and {HIGH},
    each with a byte of padding; the addresses of sum, a and b at {SUM}, {A} and {B}."""
    body: Lines = [
        *store([r for low in ARGUMENTS for r in pair(low)], Y, SUM, "the three addresses"),
        op("clr", ZERO),
        *store([ZERO] * (SUM - LOW), Y, LOW, "clear both accumulators"),
        op("clr", DONE),
        *loop(_word(), label=4),
        *_fold(),
        *stack_pointer(Y),
        "clr r1",
    ]
    lines = [
        *(line for product in PRODUCTS for line in _scan(product)),
        *_accumulate("add", "add", "adc", "+"),
        *_accumulate("subtract", "sub", "sbc", "-"),
        *_settle(),
        *function(ENTRY, about, body, FRAME, SAVED),
    ]
    parts = (__doc__, bear.__doc__, scanning.__doc__, numbers.__doc__)
    return file(["", "#ifdef PQM_SMALL", *lines, "", "#endif"], *parts)
