# SPDX-License-Identifier: Apache-2.0
"""Charts of our figures beside the peers': one offline page, and the README's picture."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pqmote.firmware.build import Build
from pqmote.hardware.targets import Target
from pqmote.measure import bench, calltree, peers
from pqmote.publish.flame import flame_graph
from pqmote.publish.pages import render
from pqmote.run.device import NoRoomError
from pqmote.schemes.model import Scheme

_METRICS = {"cycles": "Cycles", "ram": "RAM, bytes", "flash": "Flash, bytes"}
_LARGEST_SHARES = 6


@dataclass(frozen=True)
class Bar:
    label: str
    value: int
    peer: peers.Figure | None


@dataclass(frozen=True)
class Chart:
    title: str
    bars: list[Bar]

    @property
    def longest(self) -> int:
        return max(max(bar.value, bar.peer.value if bar.peer else 1) for bar in self.bars)


@dataclass(frozen=True)
class Breakdown:
    """Where one call's cycles go."""

    title: str
    root: calltree.Node

    @property
    def shares(self) -> list[calltree.Share]:
        return calltree.by_function(self.root)[:_LARGEST_SHARES]

    @property
    def flame(self) -> str:
        return flame_graph(self.root, self.title)


@dataclass(frozen=True)
class Section:
    target: Target
    title: str
    charts: list[Chart]
    breakdown: Breakdown | None

    @property
    def sources(self) -> list[str]:
        found = (bar.peer for chart in self.charts for bar in chart.bars if bar.peer)
        return list(dict.fromkeys(f"{each.peer}, {each.basis}: {each.source}" for each in found))


def charts(rows: Sequence[bench.Row]) -> list[Chart]:
    return [
        Chart(
            title,
            [
                Bar(f"{row.op}, {row.profile}", value, peers.beside(row, metric))
                for row in rows
                if (value := getattr(row, metric)) is not None
            ],
        )
        for metric, title in _METRICS.items()
    ]


def section(builds: Sequence[Build], scheme: Scheme) -> Section | None:
    """None if nothing of the scheme fits the chip."""
    rows, breakdown = [], None
    for build in builds:
        try:
            found = bench.rows(build, scheme, (*scheme.together, "all") if scheme.together else ())
        except NoRoomError:
            continue
        rows += found
        if breakdown is None:
            op = [row.op for row in found if row.cycles][-1]
            root = bench.profile(build, scheme, scheme.operation(op))
            breakdown = Breakdown(f"{op}, {build.profile.name}", root)
    return Section(builds[0].target, scheme.name, charts(rows), breakdown) if rows else None


def page(sections: Iterable[Section]) -> str:
    return render("report.html", sections=list(sections))


def overview(rows: Iterable[bench.Row], title: str) -> str:
    """An SVG picture of each row's cycles as a share of its peer's."""
    bars = [
        Bar(row.target, row.cycles, peer)
        for row in rows
        if row.cycles and (peer := peers.beside(row, "cycles"))
    ]
    return render("overview.svg", bars=bars, title=title)
