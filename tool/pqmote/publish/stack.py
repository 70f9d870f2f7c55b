# SPDX-License-Identifier: Apache-2.0
"""Writes include/pqmote/stack.h, from what each public function uses on the Cortex-M4 and M0.

    python -m pqmote.publish.stack

The portable C on the Cortex-M0 has the deepest frames of any chip, and the Cortex-M4's kernels
have the largest buffers.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from pqmote.base.paths import ROOT
from pqmote.firmware.build import Build
from pqmote.hardware.targets import CORTEX_M4, FAST, PROFILES, SMALL
from pqmote.hardware.targets.cortex_m import CORTEX_M0
from pqmote.run.device import NoRoomError, connect
from pqmote.schemes import SCHEMES
from pqmote.schemes.model import Scheme

HEADER = ROOT / "include/pqmote/stack.h"

_STEP = 128
"""A bound is rounded up to this, with at least half of it to spare."""
_SELF_TEST_MARGIN = 512
"""The MSP430's self-tests go deeper than those that are measured here."""
_FAST_SIGNING_MARGIN = 256
"""With the accelerator, each of its many polynomials is a word longer."""
_KEY_CHECK_MARGIN = 128
"""With the accelerator in `small`, ML-KEM's check of a public key goes deeper too."""

_TEXT = """\
/* SPDX-License-Identifier: Apache-2.0 */
/* Enough stack for each function, in bytes, for sizing a task.
 *
 * Each is an upper bound for every chip, with the compiler and flags that the project ships. Most
 * chips need less, and `pqmote fit` has their exact figures. Add your callbacks' frames, and an
 * interrupt's if it shares the stack. With OTBN in `fast`, add PQM_OTBN_EXTRA_STACK_BYTES.
 *
 * They serve `small` and `tiny` if your own build defines PQM_SMALL or PQM_TINY, and else any.
 *
 * Written by `python -m pqmote.publish.stack`. */
#ifndef PQMOTE_STACK_H
#define PQMOTE_STACK_H

#if defined(PQM_SMALL) || defined(PQM_TINY)
#define PQM_PRIVATE_STACK(either, small) small##UL
#else
#define PQM_PRIVATE_STACK(either, small) either##UL
#endif

#define PQM_OTBN_EXTRA_STACK_BYTES 4352UL

{}

#endif
"""


def used(build: Build, scheme: Scheme) -> Iterator[tuple[str, int]]:
    """Each call that `check` examines and that fits the chip, with its stack and static data."""
    device = connect(build, scheme.program)
    for subject in scheme.subjects(device):
        function = replace(subject.function, streamed=None)
        try:
            result = device.call(function, next(iter(subject.variants.values())))
        except NoRoomError:
            continue
        yield function.symbol, device.ram(result) - function.workspace_bytes


def bounds() -> dict[str, dict[str, int]]:
    """What the header says, by function and then by profile."""
    rows = re.findall(r"(\w+)_STACK_BYTES PQM_PRIVATE_STACK\((\d+), (\d+)\)", HEADER.read_text())
    return {name.lower(): {FAST.name: int(a), SMALL.name: int(b)} for name, a, b in rows}


def main() -> None:
    roomy_m0 = replace(CORTEX_M0, memories=CORTEX_M4.memories[:2], cramped=False)
    most: dict[str, list[int]] = {}
    chips = ((CORTEX_M4, ()), (roomy_m0, ("-DPQM_PORTABLE",)))
    for build in (Build(t, profile, flags=flags) for t, flags in chips for profile in PROFILES):
        for symbol, ram in (call for scheme in SCHEMES for call in used(build, scheme)):
            bound = (ram + 3 * _STEP // 2 - 1) // _STEP * _STEP
            bound += _SELF_TEST_MARGIN * symbol.endswith("self_test")
            bound += _FAST_SIGNING_MARGIN * (build.profile is FAST and "_sign" in symbol)
            bound += _KEY_CHECK_MARGIN * (build.profile is SMALL and "_check_pk" in symbol)
            row = most.setdefault(symbol, [0, 0])
            row[:] = max(row[0], bound), max(row[1], bound * (build.profile is SMALL))
    line = "#define {}_STACK_BYTES PQM_PRIVATE_STACK({}, {})"
    lines = (line.format(symbol.upper(), *row) for symbol, row in most.items())
    HEADER.write_text(_TEXT.format("\n".join(lines)), encoding="utf-8")


if __name__ == "__main__":
    main()
