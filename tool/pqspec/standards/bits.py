# SPDX-License-Identifier: Apache-2.0
"""Numbers as strings of bits, lowest first, as all these standards lay them out.

The prover runs the standards' functions on symbols in place of numbers. So they do not branch on a
value, but use `either` and `anywhere`.
"""

import functools
import operator
from collections.abc import Iterable, Sequence
from typing import Any


@functools.singledispatch
def either(condition: Any, then: Any, otherwise: Any) -> Any:
    return then if condition else otherwise


def anywhere(conditions: Iterable[bool]) -> bool:
    return functools.reduce(operator.or_, conditions)


def joined(fields: Iterable[int], bits: int) -> int:
    """A negative field is taken in two's complement."""
    return sum(field % (1 << bits) << bits * i for i, field in enumerate(fields))


def packed(fields: Sequence[int], bits: int) -> list[int]:
    eights = (fields[start : start + 8] for start in range(0, len(fields), 8))
    return [x for run in eights for x in joined(run, bits).to_bytes(len(run) * bits // 8, "little")]


def unpacked(content: Sequence[int], bits: int) -> list[int]:
    return [
        joined(content[start // 8 : (start + bits + 7) // 8], 8) >> start % 8 & (1 << bits) - 1
        for start in range(0, 8 * len(content), bits)
    ]
