# SPDX-License-Identifier: Apache-2.0
"""Reverse product scanning works on words of 4 bytes. A column of a product is a scan: up one
factor and down the other, a word of each at a time. The first word, h, is held in r16-r19. The
second, s, streams through r20 from its top byte down. The scan ends when X's low byte equals r21.

A byte product costs five cycles: MUL, two additions, and a third that counts the carry in a
register of that position's own. No carry travels until the column ends.

    position   0    1    2    3    4    5    6    7    8
    sum        r2   r3   r4   r5   r6   r7   r8   r9
    carries              r10  r11  r12  r13  r14  r15  r24

A position has at most four products for each pair of words, so a counter lasts for 63 pairs.
"""

from gen.avr.bignum.numbers import ZERO
from gen.avr.text import chain, load, loop, move_pointer, op, routine, store
from gen.avr.usage import X, Y, Z
from gen.core.lines import Comment, Lines, noted

WORD = 4
LONGEST = 255 // WORD * WORD
"""The most bytes that a scan may take."""

SUM = tuple(range(2, 10))
CARRIES = dict(zip(range(2, 9), (*range(10, 16), 24), strict=True))
"""By position. The last is next to ZERO, so that the two can clear a pair."""
COLUMN = (*SUM, CARRIES[8])
"""A finished column, of 72 bits."""
HELD = tuple(range(16, 20))
STREAMED, END = 20, 21
FREE = (22, 23)


def clear(*, keeping: int = 0) -> Lines:
    """Starts a column. It keeps some low bytes of the sum."""
    pairs = [*SUM[keeping + keeping % 2 :: 2], *(CARRIES[position] for position in (2, 4, 6))]
    odd = [SUM[keeping]] if keeping % 2 else []
    lines = [
        *(op("clr", r) for r in (CARRIES[8], *odd)),
        *(op("movw", r, CARRIES[8]) for r in pairs),
    ]
    return noted(lines, f"clear the carries and the {'rest of the ' * bool(keeping)}sum")


def _block() -> Lines:
    """Adds the product of the held bytes and those below Z."""
    lines: Lines = []
    for j in reversed(range(WORD)):
        lines.append(f"ld r{STREAMED}, -Z")
        for i in reversed(range(WORD)):
            to = (SUM[i + j], SUM[i + j + 1], CARRIES[i + j + 2])
            lines.append(op("mul", HELD[i], STREAMED, note=f"h.{i} * s.{j}, at position {i + j}"))
            lines += chain("add", "adc", to, (0, 1, ZERO))
    return lines


def scan(hold: Lines, *, may_be_empty: bool = False) -> Lines:
    """`hold` fetches a word and moves X. The scan ends when X's low byte is END."""
    entry = [op("rjmp", "3f", note="the scan may be empty")] if may_be_empty else []
    until = op("cpse", X, END, note="until the scan's end")
    return [*entry, "2:", *noted(hold, "h"), *_block(), "3:", until, "rjmp 2b"]


def finish_column() -> Lines:
    counted = [*(CARRIES[p] for p in range(2, 8)), ZERO]
    return chain("add", "adc", COLUMN[2:], counted, "add the carries to the sum")


def _write_word() -> Lines:
    """Stores the column's low word, and starts the next column with the rest."""
    shift = [op("movw", SUM[0], SUM[4]), op("movw", SUM[2], SUM[6]), op("mov", SUM[4], COLUMN[8])]
    return [
        *finish_column(),
        *store(SUM[:WORD], Y, note="a word of the product"),
        *noted(shift, "the rest starts the next column"),
        *clear(keeping=5),
    ]


def _move(first: str, rest: str, pointer: int, distance: int, note: str) -> Lines:
    return chain(first, rest, (pointer, pointer + 1), (distance, ZERO), note)


def product(name: str, size: int) -> Lines:
    assert size <= LONGEST
    span, column = FREE[0], [*scan(load(HELD, X)), *_write_word()]
    about = f"""A product by scanning.
    In: X = a and Z = b, of {size} bytes each; Y = room for {2 * size} bytes, apart from them.
    Out: a * b is in that room, and Y is past it. r{ZERO} = 0.
    Holds: r{span} = n, the bytes that this column scans."""
    lower = [
        *_move("add", "adc", Z, span, "Z = b + n"),
        op("mov", END, X, note="the scan ends at a + n"),
        op("add", END, span),
        *column,
        *_move("sub", "sbc", X, span, "X = a"),
        f"subi r{span}, -{WORD}",
        f"cpi r{span}, {size + WORD}",
    ]
    upper = [
        *_move("sub", "sbc", X, span, f"X = a + {size} - n"),
        *column,
        *_move("add", "adc", Z, span, f"Z = b + {size}"),
        f"subi r{span}, {WORD}",
    ]
    body: Lines = [
        op("clr", ZERO),
        *clear(),
        Comment("The lower columns scan the first n bytes of each factor."),
        f"ldi r{span}, {WORD}",
        *loop(lower),
        Comment("The upper columns scan the last n bytes, and all end where the longest did."),
        *move_pointer(X, size),
        *move_pointer(Z, size),
        f"ldi r{span}, {size - WORD}",
        *loop(upper),
        *store(SUM[:WORD], Y, note="the top word"),
    ]
    return routine(name, about, body)
