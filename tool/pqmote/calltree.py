"""Where a call's cycles go: by function, and as a flame graph."""

import itertools
import struct
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from pqmote.pages import render
from pqmote.simulator import Run

_WIDTH, _ROW, _CHARACTER = 1200, 18, 7.3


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


@dataclass(frozen=True)
class _Box:
    name: str
    label: str
    cycles: int
    x: float
    depth: int
    width: float
    hue: int


def _boxes(node: Node, x: float, depth: int, scale: float) -> Iterator[_Box]:
    width = node.total * scale
    label = node.name[: int(width / _CHARACTER) - 1] if width > 4 * _CHARACTER else ""
    yield _Box(node.name, label, node.total, x, depth, width, zlib.crc32(node.name.encode()) % 50)
    for child in node.children.values():
        yield from _boxes(child, x, depth + 1, scale)
        x += child.total * scale


def flame_graph(root: Node, title: str) -> str:
    boxes = list(_boxes(root, 0, 0, _WIDTH / root.total))
    height = _ROW * (max(box.depth for box in boxes) + 3)
    return render(
        "flame.svg",
        title=title,
        boxes=boxes,
        total=root.total,
        width=_WIDTH,
        height=height,
        row=_ROW,
    )
