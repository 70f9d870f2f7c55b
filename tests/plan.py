"""Which builds each kind of test runs on. Simulated time is what the suite is short of.

The host and the Cortex-M4 take every test. The roomiest chip of each 16-bit family takes the same
tests with --full. Its smaller kin, and the RTL systems, take the tests marked `every_chip`.
"""

import os

from pqmote.firmware.build import Build
from pqmote.hardware.targets import CORTEX_M4, HOST, PROFILES, TARGETS

FULL = bool(os.environ.get("PQMOTE_FULL"))


def builds(targets, profiles=PROFILES):
    return [Build(target, profile) for target in targets for profile in profiles]


_FIRST_OF_BOARD = list({target.board: target for target in reversed(TARGETS)}.values())[::-1]

HOSTS, M4 = builds([HOST]), builds([CORTEX_M4])
EVERY_CHIP = builds(target for target in TARGETS if target.core)
RTL = [build for build in EVERY_CHIP if build.target.board == "rv32"]
CHIPS = M4 + builds(target for target in _FIRST_OF_BOARD if target.cramped)
"""Those that are quick enough for any test."""

KERNEL_BUILDS = CHIPS + builds([t for t in _FIRST_OF_BOARD if t.board == "rv32"])


def thinned(build, items):
    """A sweep's cases, or on a slower simulator an even sample of them."""
    stride = 1 if FULL or build in M4 else 7
    if build in RTL:
        stride = 7 if FULL else 29
    return list(items)[1::stride] if stride > 1 else list(items)
