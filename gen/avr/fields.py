"""Bit fields in a string of bytes at X, unrolled until they line up with the bytes again.

A field passes through `work`: registers from r16 up, one for each of its bytes and a spare at each
end. A byte that two fields share waits in `held`. No shift is longer than four bits.
"""

import math
from collections.abc import Sequence

from gen.avr import text
from gen.avr.text import X, op
from gen.core.lines import Lines


def per_group(bits: int) -> int:
    return 8 // math.gcd(bits, 8)


def _bytes(first_bit: int, bits: int) -> range:
    return range(first_bit // 8, (first_bit + bits + 7) // 8)


def _shift(work: Sequence[int], first_bit: int, bits: int, left: int) -> Lines:
    """Moves the field that starts at `first_bit` of `work`, through the bytes that it visits."""
    span = [work[i] for i in _bytes(min(first_bit, first_bit + left), bits + abs(left))]
    if left == 4 and len(span) == 1:
        return [op("swap", span[0])]
    first, rest = ("lsl", "rol") if left > 0 else ("lsr", "ror")
    ordered = span if left > 0 else span[::-1]
    return [op(rest if i else first, r) for i, r in enumerate(ordered)] * abs(left)


def read(bits: int, work: Sequence[int], held: int, use: Lines, at: int = 0) -> Lines:
    """Runs `use` with each field alone in work[1:], from its bit `at`."""
    lines = []
    for index in range(per_group(bits)):
        start = index * bits % 8
        whole, left = text.bytes_and_bits(at - start)
        first_bit = 8 * (1 + whole) + start
        window = [work[i] for i in _bytes(first_bit, bits)]
        lines += [op("mov", window[0], held)] if start else []
        lines += text.load(window[1:] if start else window, X)
        lines += [op("mov", held, window[-1])] if (start + bits) % 8 else []
        lines += _shift(work, first_bit, bits, left)
        for i in _bytes(at, bits):
            if (mask := ((1 << bits) - 1) << at >> 8 * i & 255) != 255:
                lines.append(f"andi r{work[1 + i]}, {mask:#04x}")
        lines += use
    return lines


def write(bits: int, work: Sequence[int], held: int, make: Lines) -> Lines:
    """`make` leaves each field in work[1:], with zeros above it in its last byte."""
    lines = []
    for index in range(per_group(bits)):
        start = index * bits % 8
        whole, left = text.bytes_and_bits(start)
        window = [work[i] for i in _bytes(8 + left, bits)]
        lines += make + [op("clr", r) for r in window if r not in work[1:][: len(_bytes(0, bits))]]
        lines += _shift(work, 8, bits, left)
        lines += [op("or", work[1 - whole], held)] if start else []
        done = (start + bits) // 8
        lines += text.store(window[:done], X)
        lines += [op("mov", held, window[done])] if (start + bits) % 8 else []
    return lines
