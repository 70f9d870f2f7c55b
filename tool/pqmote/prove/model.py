# SPDX-License-Identifier: Apache-2.0
"""What a proof is about, and what it can come to."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Property(StrEnum):
    MEANING = auto()
    BOUNDS = auto()
    MEMORY = auto()
    SECRETS = auto()


class Verdict(StrEnum):
    PROVED = auto()
    UNPROVED = auto()
    REFUTED = auto()


@dataclass(frozen=True)
class Finding:
    function: str
    property: Property
    verdict: Verdict
    detail: str


class Stuck(Exception):
    """Execution cannot go on, so nothing is proved."""

    def __init__(
        self, why: str, address: int, against: Property | None = None, on: tuple[int, ...] = ()
    ) -> None:
        super().__init__(why)
        self.address = address
        self.against = against
        """What this breaks, if it is more than a gap in the prover."""
        self.on = on
        """The bits that had to be known. It breaks nothing unless they can really vary."""
