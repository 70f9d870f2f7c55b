# SPDX-License-Identifier: Apache-2.0
"""Keccak's chi for a core with no and-not.

Six lanes are kept complemented while the rounds run. Chi then needs one NOT for each plane, and
otherwise ANDs and ORs (Bertoni et al., "Keccak implementation overview", section 2.2).
"""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass

from gen.keccak import SOURCE, Lane

COMPLEMENTED = {(1, 0), (2, 0), (3, 1), (2, 2), (2, 3), (0, 4)}


def is_complemented_before_chi(lane: Lane) -> bool:
    x, _ = source = SOURCE[lane]
    through_theta = sum((x - column) % 5 in (1, 4) for column, _ in COMPLEMENTED)
    return (source in COMPLEMENTED) != bool(through_theta % 2)


@dataclass(frozen=True)
class Gate:
    """One output of chi, a ^ (b `logic` c), and which of a, b and c are negated first."""

    logic: str
    negates: tuple[bool, ...]


def _gates(x: int, y: int, negated: int) -> Iterator[Gate]:
    """With b complemented, b AND c is the term that chi wants; with c, b OR c is its complement."""
    inputs = [(x + step) % 5 for step in range(3)]
    for negates in itertools.product(*([False, True][: 1 + (i == negated)] for i in inputs)):
        given = (is_complemented_before_chi((i, y)) for i in inputs)
        a, b, c = (was != now for was, now in zip(given, negates, strict=True))
        if b != c and (a != c) == ((x, y) in COMPLEMENTED):
            yield Gate("and" if b else "or", negates)


def plane(y: int) -> tuple[int, list[Gate]]:
    """The x of the one lane that is negated, and the plane's five gates."""
    for negated in range(5):
        gates = [gate for x in range(5) for gate in itertools.islice(_gates(x, y, negated), 1)]
        if len(gates) == 5:
            return negated, gates
    raise AssertionError(f"plane {y} needs more than one NOT")
