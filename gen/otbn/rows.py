# SPDX-License-Identifier: Apache-2.0
"""Constants of 256 bits, each with the words that explain it, and the table that holds them."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from gen.core.lines import comment_block
from pqspec.standards.bits import joined

ROW_BYTES = 32
ALL = (1 << 256) - 1


@dataclass(frozen=True)
class Row:
    value: int
    about: str = field(compare=False)
    """Short enough for a note on the instruction that loads it."""


def repeat(value: int, bits: int = 16) -> int:
    return joined([value] * (256 // bits), bits)


def low_halves(bits: int) -> Row:
    return Row(repeat((1 << bits) - 1, 2 * bits), f"ones in the even {bits}-bit blocks")


@dataclass
class Table:
    """The constant rows of one file, which its kernels share."""

    label: str
    about: str = ""
    rows: list[Row] = field(default_factory=list)

    def offset_of(self, rows: Sequence[Row]) -> int:
        starts = range(len(self.rows) + 1)
        start = next((n for n in starts if self.rows[n : n + len(rows)] == list(rows)), starts[-1])
        self.rows[start : start + len(rows)] = rows
        return ROW_BYTES * start

    def text(self) -> str:
        about = f"{self.about}\nEach row is one wide register, lowest word first, under its offset."
        lines = [".data", f".balign {ROW_BYTES}", *comment_block(about), f"{self.label}:"]
        for number, row in enumerate(self.rows):
            words = (f"{row.value >> 32 * n & 0xFFFFFFFF:#010x}" for n in range(8))
            lines += comment_block(f"{ROW_BYTES * number}: {row.about}", "    ")
            lines.append(f"    .word {', '.join(words)}")
        return "\n".join([*lines, ""])
