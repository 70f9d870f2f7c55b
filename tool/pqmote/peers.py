"""The best other implementations' figures, from peers.csv."""

import csv
import functools
from dataclasses import dataclass
from pathlib import Path

from pqmote.bench import Row


@dataclass(frozen=True)
class Figure:
    value: int
    peer: str
    basis: str
    """Whether it is published, or was measured with our timing rules and compiler."""
    source: str


@functools.cache
def _figures() -> dict[tuple[str, ...], Figure]:
    with Path(__file__).with_name("peers.csv").open(encoding="utf-8") as table:
        return {
            (row["target"], row["profile"], row["scheme"], row["op"], row["metric"]): Figure(
                int(row["value"]), row["peer"], row["basis"], row["source"]
            )
            for row in csv.DictReader(table)
        }


def beside(row: Row, metric: str) -> Figure | None:
    return _figures().get((row.target, row.profile, row.scheme, row.op, metric))


def value(row: Row, metric: str) -> int | None:
    found = beside(row, metric)
    return found.value if found else None
