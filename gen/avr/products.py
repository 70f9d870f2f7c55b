# SPDX-License-Identifier: Apache-2.0
"""Sums of byte products, with only the carries that their bounds call for."""

from collections.abc import Sequence
from dataclasses import dataclass

from gen.avr.text import move, op
from gen.core.lines import Lines, instructions


@dataclass(frozen=True)
class Term:
    """a * b * 256^column. If `constant` is set, it is first loaded into b."""

    a: int
    b: int
    column: int
    note: str
    constant: int | None = None


def terms(a: Sequence[int], b: Sequence[int], names: tuple[str, str], first: int = 0) -> list[Term]:
    """The notes count a's bytes from `first`."""
    return [
        Term(x, y, i + j, f"{names[0]}.{first + i} * {names[1]}.{j}")
        for i, x in enumerate(a)
        for j, y in enumerate(b)
    ]


def constant_terms(
    a: Sequence[int], value: int, spare: int, names: tuple[str, str], first: int = 0
) -> list[Term]:
    """`spare` is r16 or above."""
    digits = value.to_bytes((value.bit_length() + 7) // 8, "little")
    return [
        Term(x, spare, i + j, f"{names[0]}.{first + i} * {names[1]}.{j}", digit)
        for i, x in enumerate(a)
        for j, digit in enumerate(digits)
        if digit
    ]


def _add_product(total: Sequence[int], filled: int, column: int, bound: int, zero: int) -> Lines:
    """total += r1:r0 * 256^column. Only its first `filled` bytes have a value so far, and the
    result is at most `bound`."""
    lines = [op("clr", register) for register in total[filled:column]]
    low, *higher = total[column:]
    if filled <= column:
        return lines + move(total[column : column + 2], (0, 1))
    lines.append(op("add", low, 0))
    for index, register in enumerate(higher, column + 1):
        if index < filled:
            lines.append(op("adc", register, 1 if index == column + 1 else zero))
        elif bound >> 8 * index:
            lines += [op("mov", register, 1 if index == column + 1 else zero)]
            lines += [op("adc", register, zero)]
    return lines


def _in_order(total: Sequence[int], order: Sequence[Term], zero: int) -> Lines:
    lines: Lines = []
    filled = bound = 0
    for term in order:
        bound += 255 * (term.constant or 255) << 8 * term.column
        lines += [] if term.constant is None else [f"ldi r{term.b}, {term.constant:#04x}"]
        lines.append(op("mul", term.a, term.b, note=f"{term.note}, at byte {term.column}"))
        lines += _add_product(total, filled, term.column, bound, zero)
        fresh = term.column + 2 if filled <= term.column else 0
        filled = max(filled, fresh, (bound.bit_length() + 7) // 8)
    return lines + [op("clr", register) for register in total[filled:]]


def sum_of(total: Sequence[int], products: Sequence[Term], zero: int) -> Lines:
    """total = the sum, modulo its width. It goes by columns; or, if that is shorter, starts with
    products that do not overlap, since those need only a move."""
    by_column = sorted((t for t in products if t.column < len(total)), key=lambda t: t.column)
    tiles = {term.column: index for index, term in enumerate(by_column) if term.column % 2 == 0}
    tiled = [by_column[index] for index in tiles.values()]
    tiled += [term for index, term in enumerate(by_column) if index not in tiles.values()]
    ways = (_in_order(total, order, zero) for order in (by_column, tiled))
    return min(ways, key=lambda lines: len(list(instructions(lines))))
