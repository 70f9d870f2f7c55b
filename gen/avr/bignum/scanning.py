"""Reverse product scanning, on words of 4 bytes.

A column of a product is a scan: up one operand and down the other, a word of each at a time. The
first word is held in registers, and the second streams past it from its top byte down.

A byte product costs five cycles: MUL, two additions, and a third that counts the carry in a
register of that position's own. No carry travels until the column ends. A position has at most four
products for each pair of words, so a counter lasts for 63 pairs.
"""

from gen.avr.bignum.numbers import ZERO
from gen.avr.text import X, Y, Z, chain, load, loop, move_pointer, op, store
from gen.core.lines import Lines

WORD = 4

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
    return [
        *(op("clr", r) for r in (CARRIES[8], *odd)),
        *(op("movw", r, CARRIES[8]) for r in pairs),
    ]


def _block() -> Lines:
    """Adds the product of the held bytes and those below Z."""
    lines = []
    for j in reversed(range(WORD)):
        lines.append(f"ld r{STREAMED}, -Z")
        for i in reversed(range(WORD)):
            to = (SUM[i + j], SUM[i + j + 1], CARRIES[i + j + 2])
            lines += [op("mul", HELD[i], STREAMED), *chain("add", "adc", to, (0, 1, ZERO))]
    return lines


def scan(hold: Lines, *, may_be_empty: bool = False) -> Lines:
    """`hold` fetches a word and moves X. The scan ends when X's low byte is END."""
    entry = ["rjmp 3f"] if may_be_empty else []
    return [*entry, "2:", *hold, *_block(), "3:", op("cpse", X, END), "rjmp 2b"]


def finish_column() -> Lines:
    return chain("add", "adc", COLUMN[2:], [*(CARRIES[p] for p in range(2, 8)), ZERO])


def _write_word() -> Lines:
    """Stores the column's low word, and starts the next column with the rest."""
    shift = [op("movw", SUM[0], SUM[4]), op("movw", SUM[2], SUM[6]), op("mov", SUM[4], COLUMN[8])]
    return [*finish_column(), *store(SUM[:WORD], Y), *shift, *clear(keeping=5)]


def _move(first: str, rest: str, pointer: int, distance: int) -> Lines:
    return chain(first, rest, (pointer, pointer + 1), (distance, ZERO))


def product(size: int) -> Lines:
    """Y <- X times Z, for operands of whole words. Y ends past the result."""
    span, column = FREE[0], [*scan(load(HELD, X)), *_write_word()]
    lower = [
        *_move("add", "adc", Z, span),
        op("mov", END, X),
        op("add", END, span),
        *column,
        *_move("sub", "sbc", X, span),
        f"subi r{span}, -{WORD}",
        f"cpi r{span}, {size + WORD}",
    ]
    upper = [
        *_move("sub", "sbc", X, span),
        *column,
        *_move("add", "adc", Z, span),
        f"subi r{span}, {WORD}",
    ]
    return [
        op("clr", ZERO),
        *clear(),
        f"ldi r{span}, {WORD}",
        *loop(lower),
        *move_pointer(X, size),
        *move_pointer(Z, size),
        f"ldi r{span}, {size - WORD}",
        *loop(upper),
        *store(SUM[:WORD], Y),
    ]
