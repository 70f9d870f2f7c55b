# SPDX-License-Identifier: Apache-2.0
"""`small` has the standard's three loops around one butterfly, in a fraction of the code. Its
values are signed throughout, and only what it multiplies or reduces gets a bias. T is set in the
layers that also shrink c[j]. Its inverse goes down through c too.
"""

from collections.abc import Callable, Sequence

from gen.avr import kem_field as field
from gen.avr import text, walk
from gen.avr.headings import regs
from gen.avr.kem_field import BIAS, LAST_LAYER
from gen.avr.text import op
from gen.avr.usage import Y, Z
from gen.avr.walk import Walk, Walked
from gen.core.intervals import Span, union, within
from gen.core.lines import Comment, Lines, noted
from gen.mlkem import SCALE, Q, zeta
from pqspec.contracts.bounds import KEM

TWIDDLE, NEXT_TWIDDLE = range(2, 6), 6
LEN, BLOCKS = 16, 17
A, B, SPARE, PRODUCT = (18, 19), (20, 21), 22, (23, 24)
TURNS_LEFT, BLOCKS_LEFT, OFFSET = 25, 26, 27
FIRST_LAYERS = "layers_1_to_6"

LENGTHS = [128 >> layer for layer in range(7)]
REDUCED = (4, 16, 64)
"""The len of each layer that reduces the inverse's sums."""

_HOLDS = f"""In: r25:r24 = c.
    Holds: Y = &c[j]; Z = &c[j+len]; {regs(A)} and {regs(B)} = those two; {regs(TWIDDLE)} = zeta;
    {regs((NEXT_TWIDDLE, NEXT_TWIDDLE + 1))} = the next one's address; r{LEN} = len; r{BLOCKS} = the
    layer's blocks, and r{BLOCKS_LEFT} those left; r{TURNS_LEFT} = the turns left in the block."""


def _first_twiddles() -> list[int]:
    return [zeta(1) * SCALE % Q, *map(zeta, range(1, 64))]


def _bounds(
    start: int, lengths: Sequence[int], butterfly: Callable[[int], Lines], direction: int
) -> Span:
    """Takes every coefficient through the butterfly of each len, with its own twiddle."""
    c, state = [within(start)] * 256, Walk()
    for length in lengths:
        lines, blocks = butterfly(length), 128 // length
        for turn, first in enumerate(range(0, 256, 2 * length)[::direction]):
            scaled = direction < 0 and blocks == 1
            twiddle = _first_twiddles()[0] if scaled else zeta(blocks + turn)
            state[TWIDDLE] = field.any_of([twiddle])
            for j in range(first, first + length):
                state[A], state[B] = c[j], c[j + length]
                state.run(lines)
                c[j], c[j + length] = state[A], state[B if direction > 0 else PRODUCT]
    return union(c).signed(16)


def _layer(block: Lines) -> Lines:
    """`block` starts with the next twiddle in its registers, and may use Z."""
    read = [
        op("movw", Z, NEXT_TWIDDLE),
        op("table_read", *TWIDDLE, note="the block's zeta"),
        op("movw", NEXT_TWIDDLE, Z),
        op("mov", TURNS_LEFT, LEN),
    ]
    count = op("dec", BLOCKS_LEFT, note="the next block")
    return [op("mov", BLOCKS_LEFT, BLOCKS), *text.loop([*read, *block, count], label=2)]


def _by_len(first: str, rest: str, pointer: int, note: str) -> Lines:
    once = text.chain(first, rest, (pointer, pointer + 1), (LEN, field.ZERO))
    return noted(once * 2, note)


def _start(length: int) -> Lines:
    counts = [op("ldi", LEN, str(length), note="len"), op("ldi", BLOCKS, str(128 // length))]
    return [op("movw", Y, 24), *field.set_up(SPARE), *counts, "clt"]


def forward() -> Walked:
    shrink = field.reduce_signed(A, SPARE, "c[j]")
    butterfly = [
        Comment("Line 8: t = zeta * x, where x = c[j+len]."),
        *field.add_bias(B, BIAS, "x"),
        *field.product(PRODUCT, B, TWIDDLE, SPARE, "t"),
        *text.move(B, A),
        *text.add(A, PRODUCT, "line 10: c[j] += t"),
        *text.subtract(B, PRODUCT, "line 9: c[j+len] = the old c[j] - t"),
    ]
    result = _bounds(KEM.NTT_IN, LENGTHS, lambda length: shrink * (length == 2) + butterfly, 1)
    turn: Lines = [
        *text.load(A, Y, 0, "c[j]"),
        *text.load(B, Z, 0, "c[j+len]"),
        *("brtc 4f", *shrink, "4:"),
        *butterfly,
        *text.store(A, Y),
        *text.store(B, Z),
        op("dec", TURNS_LEFT, note="the next j"),
    ]
    block = [
        op("movw", Z, Y),
        *_by_len("add", "adc", Z, "Z = &c[j+len]"),
        *text.loop(turn),
        op("movw", Y, Z, note="Y = the block above"),
    ]
    body: Lines = [
        *_start(128),
        f"table_address {FIRST_LAYERS}+4",
        "5:",
        op("movw", NEXT_TWIDDLE, Z),
        "3:",
        *_layer(block),
        op("subi", Y + 1, "2", note="Y = c"),
        op("lsl", BLOCKS),
        op("lsr", LEN, note="the next layer"),
        op("cpi", LEN, "2"),
        op("brcs", "6f", note="there is none"),
        "breq .+2",
        "rjmp 3b",
        op("set", note="the last layer reduces, and has a table of its own"),
        f"table_address {LAST_LAYER}",
        "rjmp 5b",
        "6:",
        Comment(f"Now {walk.between(result, 'c')}."),
    ]
    about = f"A layer at a time. Line numbers are Algorithm 9's.\n    {_HOLDS}"
    return Walked(text.function("pqm_kem_forward_ntt", about, body), result)


def inverse() -> Walked:
    old = (SPARE, SPARE + 1)
    butterfly = [
        Comment("Lines 8 to 10: c[j+len] = zeta * x."),
        *text.move(old, A),
        *text.add(A, B, "c[j] += c[j+len]"),
        *text.subtract(B, old, "x = c[j+len] - the old c[j]"),
        *field.add_bias(B, BIAS, "x"),
        *field.product(PRODUCT, B, TWIDDLE, SPARE, "c[j+len]"),
    ]
    reduce, divide = (f(A, SPARE, "c[j]") for f in (field.reduce_signed, field.divide_by_128))
    shrinks = {**dict.fromkeys(REDUCED, reduce), 128: divide}
    result = _bounds(KEM.INTT_IN, LENGTHS[::-1], lambda n: butterfly + shrinks.get(n, []), -1)
    turn: Lines = [
        *noted([f"ld r{register}, -Y" for register in reversed(A)], "c[j]"),
        *noted([f"ld r{register}, -Z" for register in reversed(B)], "c[j+len]"),
        *butterfly,
        *("brtc 4f", op("tst", LEN), op("brmi", "7f", note="if len is 128")),
        *(*reduce, "rjmp 4f", "7:", *divide, "4:"),
        *text.store(A, Y, 0),
        *text.store(PRODUCT, Z, 0),
        op("dec", TURNS_LEFT, note="the next j, downwards"),
    ]
    block = [
        op("movw", Z, Y, note="Z = the block's end"),
        *_by_len("sub", "sbc", Y, "Y = its middle"),
        *text.loop(turn),
    ]
    body: Lines = [
        *_start(2),
        f"table_address {LAST_LAYER}",
        "3:",
        op("movw", NEXT_TWIDDLE, Z),
        op("subi", Y + 1, "-2", note="Y = the end of c"),
        *_layer(block),
        op("lsl", LEN, note="the next layer"),
        op("lsr", BLOCKS),
        op("breq", "6f", note="there is none"),
        op("mov", SPARE, LEN),
        op("andi", SPARE, f"{sum(shrinks):#04x}", note=f"T is set if len is in {[*shrinks]}"),
        *("clt", op("cpse", SPARE, field.ZERO), "set"),
        op("mov", OFFSET, BLOCKS, note="its first zeta is entry `blocks`, or for one block 0"),
        *(op("andi", OFFSET, "0xfe"), op("lsl", OFFSET), op("lsl", OFFSET)),
        op("table_entry", FIRST_LAYERS, OFFSET, field.ZERO),
        "rjmp 3b",
        "6:",
        Comment(f"Now {walk.between(result, 'c')}."),
    ]
    about = f"""A layer at a time. Line numbers are Algorithm 10's. Line 14 divides by 128: the last
    layer's products get that from their zeta, and only its sums need a step.
    {_HOLDS}"""
    return Walked(text.function("pqm_kem_inverse_ntt", about, body), result)


def lines() -> Lines:
    about = "zeta[1] / 128, and then zeta[i] for i = 1 to 63, each as k0 to k3."
    table = text.table(FIRST_LAYERS, about, b"".join(map(field.encode, _first_twiddles())), 16)
    return [*table, *forward().lines, *inverse().lines]
