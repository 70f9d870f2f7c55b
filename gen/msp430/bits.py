"""Fields of up to 16 bits in strings of bytes, which may lie at odd addresses."""

from collections.abc import Sequence
from math import gcd

from gen.core.lines import Lines
from gen.msp430.text import shift


def fields_per_turn(bits: int) -> int:
    """Enough to end on a whole byte, and to be worth a turn of a loop."""
    return max(4, 8 // gcd(8, bits))


def read(pointer: str, start: int, bits: int, to: str, spare: str) -> Lines:
    """The field that begins `start` bits after the pointer."""
    first, skipped = divmod(start, 8)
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
    is_clean = bits == 16 or (skipped + bits) % 8 == 0
    return lines if is_clean else [*lines, f"and #{(1 << bits) - 1}, {to}"]


def write(pointer: str, fields: Sequence[tuple[str, int]], byte: str, spare: str) -> Lines:
    """Packs registers, each given with its bits and clear above them, and advances the pointer."""
    starts = [sum(bits for _, bits in fields[:i]) for i in range(len(fields) + 1)]
    lines = []
    for at in range(0, starts[-1], 8):
        pieces = [
            (register, start - at)
            for (register, bits), start in zip(fields, starts, strict=False)
            if start < at + 8 and start + bits > at
        ]
        for i, (register, left) in enumerate(pieces):
            to = spare if i else byte
            lines += [f"mov {register}, {to}", *shift(to, left), *[f"bis {to}, {byte}"] * (i > 0)]
        lines.append(f"mov.b {byte}, {at // 8}({pointer})")
    return [*lines, f"add #{starts[-1] // 8}, {pointer}"]
