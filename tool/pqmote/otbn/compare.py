# SPDX-License-Identifier: Apache-2.0
"""Urquhart and Stajano's experiment: where the cycles of three forward NTTs go."""

import struct
from dataclasses import dataclass
from random import Random

from pqmote.base.errors import FirmwareError
from pqmote.otbn import kernels, machine
from pqmote.otbn.loader import load
from pqmote.schemes.kernels import KEM_RING as RING
from pqspec.otbn.assembler import Image
from pqspec.otbn.isa import EARL_GREY, URQUHART_STAJANO

KINDS = {
    "load": "loads",
    "store": "stores",
    "transfer": "register transfers",
    "extend": "sign extension",
    "arithmetic": "arithmetic",
    "control": "control",
}

_MOVES = {"bn.lid": "load", "lw": "load", "bn.sid": "store"}
_MOVES |= {"bn.broadcast": "transfer", "bn.movr": "transfer"}


@dataclass(frozen=True)
class Breakdown:
    name: str
    cycles: dict[str, int]
    """By the values of KINDS."""
    instructions: int

    @property
    def total(self) -> int:
        return sum(self.cycles.values())


def _by_label(image: Image) -> list[str]:
    starts = {address: label.partition("_")[0] for label, address in image.code_labels.items()}
    kinds = [starts[0]]
    for index in range(1, len(image.words)):
        kinds.append(starts.get(4 * index, kinds[-1]))
    return kinds


def _by_mnemonic(image: Image) -> list[str]:
    """The fast kernels have no instruction that only serves another, so each is what it is."""
    names = (image.isa.mnemonic_of(word) or "" for word in image.words)
    return [_MOVES.get(n, "arithmetic" if n.startswith("bn.") else "control") for n in names]


def breakdowns() -> list[Breakdown]:
    poly, q = RING.random(Random(0)), RING.q

    def checked(name: str, outcome: machine.Outcome, kinds: list[str]) -> Breakdown:
        found = RING.reduced(RING.to_coefficients(outcome.dmem[:512]))
        if outcome.errors or found != RING.ntt(poly):
            raise FirmwareError(f"the {name} NTT disagrees with the reference implementation")
        counts = machine.tally(outcome, kinds)
        cycles = {
            text: counts[kind].cycles if kind in counts else 0 for kind, text in KINDS.items()
        }
        return Breakdown(name, cycles, outcome.retired)

    baseline = load([kernels.FOLDER / "baseline_ntt.s"], EARL_GREY)
    centred = (((z << 16) + q // 2) % q - q // 2 for z in RING.reference.ntt_zetas)
    zetas = struct.pack("<128h", *centred)
    plain = machine.run(baseline, RING.to_bytes(poly) + zetas, scramble=0)
    return [
        checked("baseline", plain, _by_label(baseline)),
        *(
            checked(
                isa.name,
                kernels.run(isa, "pqm_ntt", RING.to_bytes(poly)),
                _by_mnemonic(kernels.image(isa)),
            )
            for isa in (EARL_GREY, URQUHART_STAJANO)
        ),
    ]
