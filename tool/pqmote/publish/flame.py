# SPDX-License-Identifier: Apache-2.0
"""A call tree as a flame graph."""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass

from pqmote.measure.calltree import Node
from pqmote.publish.pages import render

_WIDTH, _ROW, _CHARACTER = 1200, 18, 7.3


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
