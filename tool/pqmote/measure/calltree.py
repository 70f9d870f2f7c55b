# SPDX-License-Identifier: Apache-2.0
"""Where a call's cycles go: by function."""

import itertools
import struct
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from pqmote.run.simulator import Run


@dataclass
class Node:
    name: str
    own: int = 0
    calls: int = 0
    children: dict[str, "Node"] = field(default_factory=dict)

    @property
    def total(self) -> int:
        return self.own + sum(child.total for child in self.children.values())

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children.values():
            yield from child.walk()


@dataclass(frozen=True)
class Share:
    function: str
    calls: int
    cycles: int


def tree(runs: Sequence[Run], name: str) -> Node:
    """Several calls hang under one node of this name."""
    root = Node(name)
    for run in runs:
        _follow(run, root)
    return root if len(runs) > 1 else next(iter(root.children.values()))


def _follow(run: Run, root: Node) -> None:
    """Arriving at a function's first instruction is a call, and anywhere else a return to it."""
    hops = [*struct.iter_unpack("=QQ", run.hops), (0, run.cycles)]
    stack: list[Node] = []
    for (pc, start), (_, end) in itertools.pairwise(hops):
        function = run.image.function_at(pc)
        names = [node.name for node in stack]
        if function.name in names:  # Recursion is folded into the outermost call.
            del stack[names.index(function.name) + 1 :]
        else:
            caller = stack[-1] if stack else root
            stack.append(caller.children.setdefault(function.name, Node(function.name)))
        stack[-1].calls += pc == function.address
        stack[-1].own += end - start


def by_function(root: Node) -> list[Share]:
    cycles: Counter[str] = Counter()
    calls: Counter[str] = Counter()
    for node in root.walk():
        cycles[node.name] += node.own
        calls[node.name] += node.calls
    return [Share(name, calls[name], own) for name, own in cycles.most_common() if own]
