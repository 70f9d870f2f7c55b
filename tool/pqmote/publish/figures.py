# SPDX-License-Identifier: Apache-2.0
"""Writes the tables of figures in the README and docs/, from the records.

    python -m pqmote.publish.figures            from the records as they are
    python -m pqmote.publish.figures PAGE...    after measuring and recording what these pages show

A table stands between `<!-- figures: TARGET PROFILE SCHEME... -->` and `<!-- end -->`.
A target may have a clock in MHz, as in `cortex-m4@168`, for a table of cycles with wait states.
A scheme may be cut down to some ops, as in `ml-kem-768:keygen,encaps`. The README's table starts
with `<!-- headline -->`, and that of what is proved with `<!-- proofs -->`. One figure that a table
shows can be repeated in a sentence, after `<!-- TARGET PROFILE SCHEME:OP METRIC -->`.
"""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pqmote.base.paths import ROOT
from pqmote.firmware.build import Build
from pqmote.hardware import chips
from pqmote.hardware.targets import TARGETS, Target, find_profile, find_target
from pqmote.measure import bench, peers, records
from pqmote.publish import proofs, report
from pqmote.schemes import MEASURABLE, find_scheme

PAGES = (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))
OVERVIEW = ROOT / "docs/overview.svg"

_CHARTED = ("ml-kem-768", "encaps")
_TABLE = re.compile(r"(<!-- figures: (.*?) -->\n).*?(<!-- end -->)", re.DOTALL)
_HEAD = "| Scheme | Op | Cycles | Peer's cycles | Ratio | RAM | Peer's RAM | Flash | Peer's flash |"
_CLOCKED_HEAD = "| Scheme | Op | Cycles | Growth | Milliseconds | Peer's cycles | Ratio |"
_PROOFS = re.compile(r"(<!-- proofs -->\n).*?(<!-- end -->)", re.DOTALL)
_FIGURE = re.compile(r"(<!-- (\S+ \S+ \S+) (cycles|ram|flash) -->)[\d,]*\d")
_HEADLINE = re.compile(r"(<!-- headline -->\n).*?(<!-- end -->)", re.DOTALL)


@dataclass(frozen=True)
class Entry:
    """One scheme of a table."""

    build: Build
    scheme: str
    ops: tuple[str, ...]

    def shows(self, row: bench.Row) -> bool:
        same = (row.profile, row.scheme) == (self.build.profile.name, self.scheme)
        return same and (not self.ops or row.op in self.ops)

    def measured(self) -> list[bench.Row]:
        rows = bench.rows(self.build, find_scheme(self.scheme, MEASURABLE), self.ops)
        return [row for row in rows if self.shows(row)]

    def recorded(self) -> list[bench.Row]:
        order = [op.name for op in find_scheme(self.scheme, MEASURABLE).operations] + ["all"]
        rows = filter(self.shows, records.read(self.build.target))
        return sorted(rows, key=lambda row: order.index(row.op))


def _entries(heading: str) -> Iterator[Entry]:
    where, profile, *schemes = heading.split()
    chip, _, mhz = where.partition("@")
    target = chips.at_clock(find_target(chip), int(mhz)) if mhz else find_target(chip)
    build = Build(target, find_profile(profile))
    for name, _, ops in (scheme.partition(":") for scheme in schemes):
        yield Entry(build, name, tuple(ops.split(",")) if ops else ())


def entries(*pages: Path) -> list[Entry]:
    tables = (table for page in pages for table in _TABLE.finditer(page.read_text("utf-8")))
    return list(dict.fromkeys(entry for table in tables for entry in _entries(table[2])))


def _ratio(a: float | None, b: float | None) -> str | None:
    return f"{a / b:.2f}" if a and b else None


def _markdown(*cells: int | str | None) -> str:
    return f"| {' | '.join(f'{c:,}' if isinstance(c, int) else c or '' for c in cells)} |"


def _line(row: bench.Row, target: Target) -> str:
    cycles, ram, flash = (peers.value(row, metric) for metric in ("cycles", "ram", "flash"))
    ratio = _ratio(row.cycles, cycles)
    figures: tuple[int | str | None, ...] = (cycles, ratio, row.ram, ram, row.flash, flash)
    if target.wait_states:
        plain = {(r.profile, r.scheme, r.op): r for r in records.read(find_target(target.name))}
        growth = _ratio(row.cycles, plain[row.profile, row.scheme, row.op].cycles)
        figures = (growth, _ratio(row.cycles, target.clock_hz / 1000), cycles, ratio)
    return _markdown(row.scheme, row.op, row.cycles, *figures)


def _charted() -> list[bench.Row]:
    """From the first profile that each chip has a record in."""
    rows = (
        next((row for row in records.read(target) if (row.scheme, row.op) == _CHARTED), None)
        for target in TARGETS
    )
    return list(filter(None, rows))


def _headline() -> str:
    lines = [
        "| Target | Profile | Cycles | Peer's cycles | RAM | Peer's RAM | Peer |",
        "|---|---|--:|--:|--:|--:|---|",
    ]
    for row in _charted():
        peer = peers.beside(row, "cycles")
        figures = (row.cycles, peers.value(row, "cycles"), row.ram, peers.value(row, "ram"))
        lines.append(_markdown(f"`{row.target}`", row.profile, *figures, peer.peer if peer else ""))
    return "".join(f"{line}\n" for line in lines)


def current(page: Path) -> str:
    def table(found: re.Match[str]) -> str:
        shown = list(_entries(found[2]))
        target = shown[0].build.target
        head = _CLOCKED_HEAD if target.wait_states else _HEAD
        body = (_line(row, target) for entry in shown for row in entry.recorded())
        lines = (head, "|---|---|" + "--:|" * (head.count("|") - 3), *body)
        return found[1] + "".join(f"{line}\n" for line in lines) + found[3]

    def figure(found: re.Match[str]) -> str:
        (row,) = next(_entries(found[2])).recorded()
        return f"{found[1]}{getattr(row, found[3]):,}"

    text = _FIGURE.sub(figure, _TABLE.sub(table, page.read_text(encoding="utf-8")))
    text = _PROOFS.sub(lambda found: found[1] + proofs.table() + found[2], text)
    return _HEADLINE.sub(lambda found: found[1] + _headline() + found[2], text)


def overview() -> str:
    return report.overview(_charted(), "ML-KEM-768 encapsulation, in cycles")


def main(names: list[str]) -> None:
    for entry in entries(*map(Path, names)):
        records.update(entry.build.target, entry.measured())
    for page in PAGES:
        page.write_text(current(page), encoding="utf-8")
    OVERVIEW.write_text(overview(), encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
