# SPDX-License-Identifier: Apache-2.0
"""The benchmark's figures for one function of a user's own firmware."""

import difflib
from dataclasses import dataclass
from pathlib import Path

from pqmote.base.errors import InputError
from pqmote.firmware.image import users_image
from pqmote.hardware.targets import Target
from pqmote.measure import calltree
from pqmote.run.simulator import Probe, Simulator


@dataclass(frozen=True)
class Measurement:
    cycles: int
    stack: int
    static_ram: int
    flash: int
    tree: calltree.Node

    @property
    def ram(self) -> int:
        return self.stack + self.static_ram


def measure(path: Path, target: Target, function: str, cycle_limit: int | None) -> Measurement:
    """Runs the firmware from its entry point until the function's first call has returned."""
    image = users_image(path, target)
    if function not in image.addresses:
        near = difflib.get_close_matches(function, image.addresses, 1)
        hint = f"did you mean {near[0]!r}?" if near else "was it inlined, or discarded as unused?"
        raise InputError(f"{path} has no function {function!r}; {hint}")
    if sum(symbol.name == function for symbol in image.functions) > 1:
        raise InputError(f"{path} has several functions named {function!r}; rename one")
    probe = Probe(profile=True, stop_at_return=True, cycle_limit=cycle_limit)
    run = Simulator(image).run(function, b"", probe)
    tree = calltree.tree([run], function)
    return Measurement(run.cycles, run.stack, image.static_bytes, image.flash_bytes, tree)
