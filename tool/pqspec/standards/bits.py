# SPDX-License-Identifier: Apache-2.0
"""Numbers as strings of bits, lowest first, as all these standards lay them out."""

from collections.abc import Iterable, Sequence


def joined(fields: Iterable[int], bits: int) -> int:
    """A negative field is taken in two's complement."""
    return sum(field % (1 << bits) << bits * i for i, field in enumerate(fields))


def packed(fields: Sequence[int], bits: int) -> list[int]:
    return list(joined(fields, bits).to_bytes(len(fields) * bits // 8, "little"))


def unpacked(content: Sequence[int], bits: int) -> list[int]:
    number = int.from_bytes(bytes(content), "little")
    return [number >> start & (1 << bits) - 1 for start in range(0, 8 * len(content), bits)]
