# SPDX-License-Identifier: Apache-2.0
"""Whether two words are equal for all inputs. Bits that depend on the same inputs go together."""

import functools
import operator
from collections.abc import Iterator
from random import Random

from pqmote.prove.decide import exhaust, parity, selections, solver
from pqmote.prove.decide.circuit import Circuit
from pqmote.prove.decide.parity import Pair
from pqmote.prove.graph import Assignment, Bits, Graph, Node, Op, Values, inverted

_WIDE = 10000
"""A cone with more nodes than this is no job for a solver."""
_LARGE = 2000
"""With more than this, inputs are guessed first: Z3 stalls on a faulty permutation."""
_TRIES = 8
_MANY = 32
"""A bit that depends on more inputs than this is first tried a part at a time."""


def guesses(graph: Graph, hint: Assignment | None = None) -> Iterator[dict[Node, int]]:
    """Inputs to try: at random, and at the ends of their ranges."""
    random = Random(0)
    for turn in range(_TRIES):
        spans = ((n, n.takes.low, n.takes.high) for n in graph.inputs.values() if n.takes)
        yield {
            node: (random.randint(low, high), random.choice((low, high)), low, high)[
                turn if turn < 4 else turn % 2
            ]
            for node, low, high in spans
        } | dict(hint or {})


@functools.lru_cache(maxsize=1024)
def _counterexample(circuit: Circuit) -> dict[int, int] | None:
    divides = any(gate.op is Op.DIVIDE for gate in circuit.gates)
    decider = exhaust if divides and exhaust.can_try(circuit) else solver
    found: dict[int, int] | None = decider.counterexample(circuit)
    return found


def _negated(node: Node) -> Bits | None:
    """x, if the node is 0 - x and x has no sign bit. Its own then says that x is not 0."""
    if node.op is Op.ADD and not any(node.operands[0]) and node.operands[2] == (1,):
        return inverted(node.operands[1]) if node.operands[1][-1] == 1 else None
    return None


class Equalities:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._proved: set[Pair] = set()
        self._supports = {graph.owner[0]: 0}
        """By node, its inputs: a bit for each."""
        self._inputs = 0

    def counterexample(self, left: Bits, right: Bits, controls: Bits = ()) -> Assignment | None:
        """It raises `Undecided` if it finds neither that nor a proof."""
        every = dict.fromkeys(zip(left, right, strict=True))
        pairs = [pair for pair in every if pair[0] != pair[1] and pair not in self._proved]
        cone = self._graph.cone(bit for pair in pairs for bit in pair)
        if all(node.op in (Op.INPUT, Op.AND, Op.XOR) for node in cone):
            pairs = parity.unequal(cone, pairs)
        if controls:
            pairs = selections.unequal(cone, pairs, controls)
        for node in cone if pairs else ():
            if node not in self._supports:
                self._inputs += node.op is Op.INPUT
                own = 1 << self._inputs if node.op is Op.INPUT else 0
                self._supports[node] = own | self._support(sum(node.operands, ()))
        groups: dict[int, list[Pair]] = {}
        for pair in pairs:
            groups.setdefault(self._support(pair), []).append(pair)
        for inputs, group in groups.items():
            if inputs.bit_count() > _MANY:
                group = [pair for pair in group if not self._equal_in_parts(*pair)]
            if group and (found := self._one_group(group)) is not None:
                return found
        self._proved |= every.keys()
        return None

    def _support(self, bits: Bits) -> int:
        nodes = {self._graph.owner[bit >> 1] for bit in bits}
        return functools.reduce(operator.or_, map(self._supports.__getitem__, nodes), 0)

    def _one_group(self, pairs: list[Pair]) -> Assignment | None:
        left, right = zip(*pairs, strict=True)
        cone = self._graph.cone(left + right)
        if len(cone) > _WIDE:
            raise solver.Undecided
        for inputs in guesses(self._graph) if len(cone) > _LARGE else ():
            values = Values(cone, inputs)
            if values.of(left) != values.of(right):
                return {node: inputs[node] for node in cone if node.op is Op.INPUT}
        found = _counterexample(Circuit.of(cone, left, right))
        return None if found is None else {cone[gate]: value for gate, value in found.items()}

    def _alternatives(self, literal: int) -> set[int]:
        """Literals whose OR it is."""
        found, seen, pending = set(), {literal}, [literal]
        while pending:
            bit = pending.pop()
            node = self._graph.owner[bit >> 1]
            if node.op is Op.AND and bit & 1:
                parts = {each[bit - node.bits[0] >> 1] ^ 1 for each in node.operands}
            elif node.op is Op.ANY and not bit & 1:
                parts = self._uncounted(node.operands[0])
            elif bit == node.bits[-1] and (count := _negated(node)):
                parts = self._uncounted(count)
            else:
                found.add(bit)
                continue
            pending += parts - seen
            seen |= parts
        return found

    def _uncounted(self, bits: Bits) -> set[int]:
        """Bits with the same OR: a count is other than 0 if anything was added to it."""
        parts, pending = set(bits), list(bits)
        while pending:
            node = self._graph.owner[pending.pop() >> 1]
            if node.op is Op.ADD and node.exact and parts >= {*node.bits}:
                added = sum(node.operands, ())
                parts = parts - {*node.bits} | {*added}
                pending += added
        return parts - {0}

    def _equal_in_parts(self, a: int, b: int) -> bool:
        """Two ORs over a polynomial are equal if they are for each coefficient."""
        sides = self._alternatives(a), self._alternatives(b)
        if min(map(len, sides)) < 2:
            return False
        every = {self._support((bit,)) for side in sides for bit in side}
        often = (
            1 << i
            for i in range(self._inputs + 1)
            if 4 * sum(s >> i & 1 for s in every) > len(every)
        )
        own, parts = ~sum(often), list[int]()
        for inputs in every:
            joined = sum(part for part in parts if part & inputs) | inputs & own
            parts = [part for part in parts if not part & inputs] + [joined]
        if 0 in parts:
            return False
        for part in parts:
            left, right = (
                self._graph.any(tuple(bit for bit in side if self._support((bit,)) & part))
                for side in sides
            )
            if self._one_group([(left, right)]) is not None:
                return False
        return True
