"""Which builds each kind of test runs on, in each tier. Simulated time is what the suite lacks.

| Tier  | Kernels against their contracts | Tests of whole schemes                       |
| quick | A few cases on each back end    | The host and the Cortex-M4, in `fast`        |
| ci    | More cases                      | Both profiles, and `every_chip` on the rest  |
| full  | Every case; a seventh on RTL    | Also the roomiest chip of each 16-bit family |

On the Cortex-M4, ML-DSA-65 and -87 in `small` wait for `full`.
A back end gets the same tests as any other, so each costs about the same fixed share.
"""

import os
import re
from dataclasses import replace
from enum import IntEnum

from pqmote.firmware.build import Build
from pqmote.hardware.targets import CORTEX_M4, HOST, PROFILES, TARGETS, find_target
from pqspec.contracts import BACKENDS

Tier = IntEnum("Tier", "QUICK CI FULL")
TIER = Tier[os.environ.get("PQMOTE_TIER", "quick").upper()]
FULL = TIER is Tier.FULL


def builds(targets, profiles=PROFILES):
    return [Build(target, profile) for target in targets for profile in profiles]


def portable(build):
    return replace(build, flags=("-DPQM_PORTABLE",))


_FIRST_OF_BOARD = list({target.board: target for target in reversed(TARGETS)}.values())[::-1]

HOSTS, M4 = builds([HOST]), builds([CORTEX_M4])
EVERY_CHIP = builds(target for target in TARGETS if target.core)
PLAIN = [portable(build) for build in builds([find_target("cortex-m0")])]
"""The portable C on the core that is hardest on it: it has few registers and no long product."""
RTL = [build for build in EVERY_CHIP if build.target.board == "rv32"]
CHIPS = M4 + builds(target for target in _FIRST_OF_BOARD if target.cramped)
"""Those that are quick enough for any test."""

TUNED = [(each, build) for each in BACKENDS for build in builds(map(find_target, each.tested_on))]
"""Each back end, with each build that the table tests it on."""
CORES = list(dict.fromkeys(build for backend, build in TUNED if not backend.hosts))
"""Those with no coprocessor."""

VARIANTS = {"rv32-ibex": "keccak_permute|kem_(forward|inverse)_ntt"}
"""Targets whose assembly is another's but for these kernels. CI tests those, and `full` all."""


def _is_rtl(build):
    return replace(build, flags=()) in RTL


def thinned(build, items):
    """A sweep's cases, or on a slower simulator an even sample of them."""
    stride = 1 if FULL or build in M4 else 7
    if _is_rtl(build):
        stride = 7 if FULL else 29
    return list(items)[1::stride] if stride > 1 else list(items)


def sampled(build, items):
    """A fixed number of a kernel's cases, evenly spread from the first. `full` takes them all."""
    if FULL:
        return items[:: 7 if _is_rtl(build) else 1]
    count = {Tier.QUICK: (4, 2), Tier.CI: (24, 4)}[TIER][_is_rtl(build)]
    return items[:: len(items) // count | 1][:count]


_TOO_LARGE = {
    ("atmega1284", "fast"): r"pqm_mldsa(\d+_(sign.*|self_test)|(65|87)_keygen.*|87_verify.*)",
    ("atmega1284", "small"): r"pqm_mldsa(87_sign.*|(65|87)_self_test)",
    ("msp430f67791", "fast"): r"pqm_mldsa(87_sign.*|\d+_self_test)",
}


def may_not_fit(call):
    """On the chips that take every test, any other call that outgrows its chip is a failure."""
    pattern = _TOO_LARGE.get((call.build.target.name, call.build.profile.name), "")
    wants_room = r"pqm_mldsa\d+_(verify_prepared|sign_from_seed_workspace)"
    return (
        bool(re.fullmatch(f"{pattern}|{wants_room}", call.function.symbol))
        and call.build.target.cramped
    )
