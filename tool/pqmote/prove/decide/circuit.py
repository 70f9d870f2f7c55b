# SPDX-License-Identifier: Apache-2.0
"""A goal cut out of the graph, and renumbered so that goals of one shape are one goal."""

import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pqmote.prove.graph import Bits, Node, Op
from pqspec.contracts.model import Range


class Gate(NamedTuple):
    op: Op
    width: int
    operands: tuple[Bits, ...]
    takes: Range | None


class Run(NamedTuple):
    """Neighbouring bits of a gate's result, or with `repeated` copies of one."""

    gate: int
    """-1 for constant bits."""
    start: int
    length: int
    repeated: bool
    inverted: bool


class Circuit(NamedTuple):
    """It claims that `left` equals `right` for all inputs."""

    gates: tuple[Gate, ...]
    left: Bits
    right: Bits

    @classmethod
    def of(cls, cone: Sequence[Node], left: Bits, right: Bits) -> "Circuit":
        every = itertools.chain([0], *(node.bits for node in cone))
        new = {old: 2 * index for index, old in enumerate(every)}

        def renamed(bits: Bits) -> Bits:
            return tuple([new[bit & ~1] | bit & 1 for bit in bits])

        gates = (Gate(n.op, len(n.bits), tuple(map(renamed, n.operands)), n.takes) for n in cone)
        return cls(tuple(gates), renamed(left), renamed(right))

    @property
    def inputs(self) -> dict[int, Range]:
        return {index: gate.takes for index, gate in enumerate(self.gates) if gate.takes}

    def places(self) -> list[tuple[int, int]]:
        """By variable, its gate and which bit it is."""
        own = ((index, bit) for index, gate in enumerate(self.gates) for bit in range(gate.width))
        return [(-1, 0), *own]


def runs(places: list[tuple[int, int]], bits: Bits) -> Iterator[Run]:
    at = 0
    while at < len(bits):
        gate, start = places[bits[at] >> 1]
        end = at + 1
        repeated = gate < 0 or bits[end : end + 1] == (bits[at],)
        while (
            end < len(bits)
            and bits[end] == bits[end - 1] + (0 if repeated else 2)
            and places[bits[end] >> 1][0] == gate
        ):
            end += 1
        yield Run(gate, start, end - at, repeated, bool(bits[at] & 1))
        at = end
