# SPDX-License-Identifier: Apache-2.0
"""Fields of up to 16 bits in strings of bytes, which may lie at odd addresses."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import gcd

from gen.core.lines import Lines, noted
from gen.msp430.text import op, shift

ABOUT = """Fields lie in the bytes lowest bit first. The bytes may be at any address, so they are
read and written one at a time. A turn of a loop ends on a whole byte, and the notes count
coefficients, fields, bytes and bits from the turn's first."""


@dataclass(frozen=True)
class Field:
    """In a register that is clear above its bits."""

    register: str
    bits: int
    name: str


def fields_per_turn(bits: int) -> int:
    """Enough to end on a whole byte, and to be worth a turn of a loop."""
    return max(4, 8 // gcd(8, bits))


def read(pointer: str, start: int, field: Field, spare: str) -> Lines:
    """The field that begins `start` bits after the pointer."""
    first, skipped = divmod(start, 8)
    to, bits = field.register, field.bits
    spanned = (skipped + bits + 7) // 8

    def load(byte: int, register: str) -> str:
        return f"mov.b {first + byte}({pointer}), {register}"

    def load_word(byte: int) -> Lines:
        return [load(byte, to), load(byte + 1, spare), f"swpb {spare}", f"bis {spare}, {to}"]

    if spanned == 3:
        lines = [*load_word(1), *shift(to, 8 - skipped), load(0, spare), *shift(spare, -skipped)]
        lines.append(f"bis {spare}, {to}")
    else:
        lines = [*(load_word(0) if spanned == 2 else [load(0, to)]), *shift(to, -skipped)]
    if bits != 16 and (skipped + bits) % 8:
        lines.append(f"and #{(1 << bits) - 1}, {to}")
    return noted(lines, f"{field.name} = bits {start}-{start + bits - 1}")


def write(pointer: str, fields: Sequence[Field], byte: str, spare: str) -> Lines:
    """Packs the fields, and advances the pointer."""
    starts = [sum(field.bits for field in fields[:i]) for i in range(len(fields) + 1)]
    lines: Lines = []
    for at in range(0, starts[-1], 8):
        pieces = [
            (field, start - at)
            for field, start in zip(fields, starts, strict=False)
            if start < at + 8 and start + field.bits > at
        ]
        for i, (field, left) in enumerate(pieces):
            to = spare if i else byte
            moved = f" {'<<' if left > 0 else '>>'} {abs(left)}" if left else ""
            note = f"byte {at // 8} {'|=' if i else '='} {field.name}{moved}"
            lines += [op(f"mov {field.register}, {to}", note), *shift(to, left)]
            lines += [f"bis {to}, {byte}"] * (i > 0)
        lines.append(f"mov.b {byte}, {at // 8}({pointer})")
    return [*lines, f"add #{starts[-1] // 8}, {pointer}"]
