# SPDX-License-Identifier: Apache-2.0
"""Fields are packed low bit first, in a string of bytes at X. A loop's turn takes as many as bring
them back in line with the bytes. With 10 bits that is four:

    byte     0        1        2        3        4
    field    00000000 00111111 11112222 22222233 33333333     (each byte's low bit first)

A field is shifted into place in registers, by at most four bits either way: whole bytes are only a
choice of register. A byte that two fields share waits in a register of its own.
"""

import math
from collections.abc import Sequence

from gen.avr import text
from gen.avr.text import op
from gen.avr.usage import X
from gen.core.lines import Comment, Lines, noted


def per_group(bits: int) -> int:
    return 8 // math.gcd(bits, 8)


def _bytes(first_bit: int, bits: int) -> range:
    return range(first_bit // 8, (first_bit + bits + 7) // 8)


def _about(index: int, bits: int) -> Comment:
    return Comment(f"Field {index}: bits {index * bits} to {(index + 1) * bits - 1} of this turn.")


def _shift(work: Sequence[int], first_bit: int, bits: int, left: int) -> Lines:
    """Moves the field that starts at `first_bit` of `work`, through the bytes that it visits."""
    span = [work[i] for i in _bytes(min(first_bit, first_bit + left), bits + abs(left))]
    note = f"shift {'left' if left > 0 else 'right'} by {abs(left)}"
    if left == 4 and len(span) == 1:
        return [op("swap", span[0], note=note)]
    first, rest = ("lsl", "rol") if left > 0 else ("lsr", "ror")
    ordered = span if left > 0 else span[::-1]
    return noted([op(rest if i else first, r) for i, r in enumerate(ordered)] * abs(left), note)


def read(bits: int, work: Sequence[int], held: int, use: Lines, at: int = 0) -> Lines:
    """Runs `use` with each field alone in work[1:], from its bit `at`. `work` is registers from r16
    up: one for each byte of a field, and a spare at each end. A shared byte waits in `held`."""
    lines: Lines = []
    for index in range(per_group(bits)):
        start = index * bits % 8
        whole, left = text.bytes_and_bits(at - start)
        first_bit = 8 * (1 + whole) + start
        window = [work[i] for i in _bytes(first_bit, bits)]
        lines.append(_about(index, bits))
        lines += [op("mov", window[0], held, note="the byte that it starts in")] if start else []
        lines += text.load(window[1:] if start else window, X)
        if (start + bits) % 8:
            lines.append(op("mov", held, window[-1], note="the next field starts in this byte"))
        lines += _shift(work, first_bit, bits, left)
        for i in _bytes(at, bits):
            if (mask := ((1 << bits) - 1) << at >> 8 * i & 255) != 255:
                lines.append(op("andi", work[1 + i], f"{mask:#04x}", note="only the field's bits"))
        lines += use
    return lines


def write(bits: int, work: Sequence[int], held: int, make: Lines) -> Lines:
    """`make` leaves each field in work[1:], with zeros above it in its last byte."""
    lines: Lines = []
    for index in range(per_group(bits)):
        start = index * bits % 8
        whole, left = text.bytes_and_bits(start)
        window = [work[i] for i in _bytes(8 + left, bits)]
        lines += [_about(index, bits), *make]
        lines += [op("clr", r) for r in window if r not in work[1:][: len(_bytes(0, bits))]]
        lines += _shift(work, 8, bits, left)
        lines += [op("or", work[1 - whole], held, note="join the waiting bits")] if start else []
        done = (start + bits) // 8
        lines += text.store(window[:done], X)
        if (start + bits) % 8:
            lines.append(op("mov", held, window[done], note="these bits wait for the next field"))
    return lines
