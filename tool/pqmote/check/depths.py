# SPDX-License-Identifier: Apache-2.0
"""Measures how deep each stack wipe must go, and writes each depths.h under src/.

    PYTHONPATH=tool .venv/bin/python -m pqmote.check.depths [BACK END... | tiny]

Each build is made with short wipes, and makes one call of each function that can be the deepest.
No address depends on a secret, so one call is enough. `pqmote check` then holds every call to it.
"""

import functools
import json
import logging
import re
import sys
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from pqmote.base import cache
from pqmote.base.paths import ROOT
from pqmote.check import behaviour, evidence
from pqmote.firmware import protocol
from pqmote.firmware.build import Build, compiler_version, library_objects
from pqmote.firmware.program import Function, Program, Values
from pqmote.hardware.targets import HOST, PROFILES, SMALL, TINY, Target, find_target
from pqmote.hardware.targets.accel import WITHOUT_DSA
from pqmote.run.device import Device, NoRoomError, connect
from pqmote.run.simulator import Probe, Wipe
from pqmote.schemes import find_scheme
from pqmote.schemes.mldsa.api import LEVELS
from pqmote.schemes.mldsa.subjects import accepted_at

log = logging.getLogger(__name__)

WIPES = (
    "SHA3",
    "MLKEM",
    "MLKEM_KEYGEN",
    "MLKEM_ONCE",
    "MLKEM_TWICE",
    "MLDSA",
    "THREEBEARS",
    "X25519",
)

KINDS = (("-O1", "-O2", "-O3", "-Og"), ("-Os", "-Oz"), ("-O0",))
"""The levels that the preprocessor cannot tell apart, in the order of PQM_BY_BUILD."""
_SAME_AS_ANOTHER = {"gcc": "-Oz", "clang": "-Og"}

_CALLS = {
    "ml-kem-512": r"keygen(_stream)?|encaps(_stream)?|decaps(?!_prepared).*|prepare_sk.*",
    "ml-kem-1024": r"keygen|decaps",
    "ml-dsa-44": r"keygen(_stream)?|check_sk_stream|sign(_mu_stream|_from.*)?|mu_(update|final)",
    "babybear": r"keygen|encaps_stream|decaps",
    "babybear-ephem": r"ephem_decaps",
    "x25519": r"pk_from_sk|shared",
    "sha3-256": r"256|update|final",
    "cshake-128": r"cshake128|absorb|squeeze",
}
"""Levels share their C. These are matched against the end of each function's name."""

Call = tuple[Function, Values]
Depths = dict[str, int]


@dataclass(frozen=True)
class Chip:
    condition: str
    """For the preprocessor, if the back end has other chips."""
    target: str
    alike: tuple[str, ...] = ()
    """Targets that have the same C, but for constants. They are measured as shipped."""
    with_lto: bool = False
    apart: bool = False
    """Its depths do not raise those of other chips under a compiler that is not measured."""
    flags: tuple[str, ...] = ()
    variants: tuple[Target, ...] = ()
    """Systems on which the same image takes other paths through ML-DSA."""


TABLES = {
    "avr": (
        Chip("defined(__AVR_3_BYTE_PC__)", "atmega2560", with_lto=True, apart=True),
        Chip("defined(__FLASH1)", "atmega1284", ("atmega128",)),
        Chip("!defined(__FLASH1)", "atmega328p", with_lto=True),
    ),
    "msp430": (Chip("", "msp430f5438a", ("msp430f67791",)),),
    "cortex-m4": (Chip("", "cortex-m4", ("cortex-m33",), with_lto=True),),
    "cortex-m3": (Chip("", "cortex-m3"),),
    "portable": (Chip("defined(__ARM_ARCH_6M__)", "cortex-m0", flags=("-DPQM_PORTABLE",)),),
    "rv32": (Chip("", "rv32", ("rv32-ibex",)),),
    "accel": (Chip("", "rv32-accel", variants=(WITHOUT_DSA,)),),
    "otbn": (Chip("defined(__riscv_mul)", "otbn", ("otbn-vec",)),),
    "armv6m": (Chip("defined(__ARM_ARCH_6M__)", "cortex-m0"),),
}


TINY_CHIPS = (
    *(("avr", replace(c, condition=f"defined(__AVR__) && {c.condition}")) for c in TABLES["avr"]),
    ("msp430", Chip("defined(__MSP430__)", "msp430f5438a")),
    ("armv6m", Chip("defined(__ARM_ARCH_6M__)", "cortex-m0")),
    ("cortex-m3", Chip("defined(__ARM_ARCH_7M__)", "cortex-m3")),
    ("cortex-m4", Chip("defined(__ARM_ARCH_7EM__)", "cortex-m4", with_lto=True)),
    ("rv32", Chip("defined(__riscv_mul) && __riscv_xlen == 32 && !defined(__riscv_zbb)", "rv32")),
)
"""`tiny` is measured only as it is shipped: by each chip's first compiler, optimising for size."""


def levels(compiler: str, among: Iterable[str] = sum(KINDS, ())) -> list[str]:
    return [level for level in among if level != _SAME_AS_ANOTHER[compiler]]


@functools.cache
def _calls(name: str) -> list[Call]:
    """A prepared key or a hash state from the host takes the same path on any chip."""
    scheme, calls = find_scheme(name), dict[Function, Values]()
    for subject in scheme.subjects(connect(Build(HOST), scheme.program)):
        if len(subject.variants) > 1 and re.search(f"_({_CALLS[name]})$", subject.function.symbol):
            calls.setdefault(
                replace(subject.function, streamed=None), behaviour.first_inputs(subject)
            )
    one_attempt = accepted_at(LEVELS[0], 1) if name == "ml-dsa-44" else {}
    return [(f, one_attempt if "_sign" in f.symbol else values) for f, values in calls.items()]


class _OneImage(Device):
    """A cramped chip's callbacks, without a link for each function."""

    def __init__(self, build: Build, program: Program, calls: Sequence[Call]) -> None:
        super().__init__(build, replace(program, functions=tuple(each for each, _ in calls)))
        self._arena = max(protocol.arena_for(*call) for call in calls)

    def _layout(self, function: Function, values: Values) -> tuple[Program, int]:
        if self.build.target.cramped:
            return self.program, self._arena
        return super()._layout(function, values)


def _owed(wipes: Sequence[Wipe]) -> Sequence[Wipe]:
    """`check` also holds all a call's wipes against all its frames, such as those that absorb
    cSHAKE's name. Where they are of one kind, that kind must reach those too."""
    if len({wipe.macro for wipe in wipes}) != 2:
        return wipes
    *named, whole = wipes
    return [*named, replace(named[0], shortfall=whole.shortfall)]


def _wipes(build: Build, program: Program, calls: Sequence[Call]) -> list[Wipe]:
    """The driver's callbacks count too, which leaves room for a small one of the user's to save
    the library's registers. Buffers are at odd addresses, and the library's own are aligned."""
    target = build.target.untimed
    probe = Probe(inspect=True, fold_trace=True, follow_callbacks=False)
    for larger in replace(build, target=target).roomier:
        device = _OneImage(larger, program, calls)
        try:
            runs = [device.call(*call, offset=1, probe=probe).run for call in calls]
        except NoRoomError:
            continue
        return [wipe for run in runs for wipe in _owed(run.wipes)]
    if len(calls) > 1:
        return [wipe for call in calls for wipe in _wipes(build, program, [call])]
    log.warning("%s fits no memory of %s", calls[0][0].symbol, build)
    return []


def measure(build: Build, names: Collection[str] = _CALLS) -> Depths:
    """The short wipes differ in length, so that the compiler cannot merge their functions."""
    short = (f"-DPQM_{name}_STACK_WIPE={64 + 16 * index}" for index, name in enumerate(WIPES))
    build = replace(build, flags=(*build.flags, *short))

    def make(folder: Path) -> None:
        depths: Depths = {}
        for name in names:
            for wipe in _wipes(build, find_scheme(name).program, _calls(name)):
                if wipe.macro:
                    which = wipe.macro.removeprefix("PQM_").removesuffix("_STACK_WIPE")
                    depths[which] = max(depths.get(which, 0), evidence.enough(build.target, wipe))
        (folder / "depths.json").write_text(json.dumps(depths))

    key = cache.digest([build.target, _CALLS, *names], [*library_objects(build), Path(__file__)])
    depths: Depths = json.loads((cache.cached("depths", key, make) / "depths.json").read_text())
    log.info("%s: %s", build, depths)
    return depths


def _deepest(each: Iterable[Depths]) -> Depths:
    return dict(sorted((item for depths in each for item in depths.items()), key=lambda i: i[1]))


def _columns(chip: Chip, compiler: str) -> Iterator[Depths]:
    target = find_target(chip.target)
    for profile in PROFILES:
        for kind in KINDS:
            builds = [
                Build(target, profile, compiler, level, chip.flags)
                for level in levels(compiler, kind)
            ]
            others = [replace(build, target=each) for build in builds for each in chip.variants]
            if profile.opt in kind and compiler == target.compilers[0].name:
                builds += [Build(find_target(name), profile) for name in chip.alike]
                if chip.with_lto and profile is SMALL:
                    builds.append(Build(target, profile, flags=("-flto", "-Os")))
            yield _deepest([*map(measure, builds), *(measure(b, ["ml-dsa-44"]) for b in others)])


def _margins(backend: str) -> tuple[int, int, int]:
    """Bytes to add for a measured compiler, whose flags may differ from ours; and the eighths and
    bytes to add for another. An Uno has little to spare. The portable C runs on 64 bits too."""
    return {"avr": (1, 0, 48), "msp430": (8, 1, 48), "portable": (32, 2, 192)}.get(
        backend, (32, 2, 96)
    )


def _defines(columns: Sequence[Depths], eighths: int, extra: int) -> Iterator[str]:
    """A wipe that a column never ran gets the deepest of its row."""
    deepest = _deepest(columns)
    for name in (name for name in WIPES if name in deepest):
        depths = (column.get(name, deepest[name]) for column in columns)
        cells = (f"{depth + -(-depth * eighths // 128) * 16 + extra:4}" for depth in depths)
        yield f"#define {f'PQM_{name}_DEPTH':22} PQM_BY_BUILD({', '.join(cells)})"


def path(backend: str) -> Path:
    return ROOT / "src" / ("common" if backend == "portable" else f"arch/{backend}") / "depths.h"


def _is_compiler(build: Build) -> str:
    name, version = compiler_version(build).split()
    return f"PQM_IS_{name.upper()}({version.partition('.')[0]})"


_HEAD = (
    "/* SPDX-License-Identifier: Apache-2.0 */",
    "/* Written by `python -m pqmote.check.depths`, which measures them. */",
    "/* clang-format off */",
)


def tiny_table() -> str:
    lines = [
        *_HEAD,
        "/* How many bytes each stack wipe must cover in `tiny`, as it is shipped. */",
        "#if !defined(__OPTIMIZE_SIZE__) || defined(PQM_PORTABLE) /* Not measured. */",
    ]
    for backend, chip in TINY_CHIPS:
        build = Build(find_target(chip.target), TINY)
        builds = [replace(build, opt=level) for level in levels(build.compiler.name, KINDS[1])]
        builds += [replace(build, flags=("-flto", "-Os"))] * chip.with_lto
        depths, spare = _deepest(map(measure, builds)), _margins(backend)[0]
        lines.append(f"#elif {_is_compiler(build)} && {chip.condition}")
        lines += (
            f"#define {f'PQM_{n}_DEPTH':22} {depths[n] + spare:4}" for n in WIPES if n in depths
        )
    return "\n".join([*lines, "#endif\n"])


def table(backend: str) -> str:
    lines, every = list[str](), []
    spare, eighths, extra = _margins(backend)
    for chip in TABLES[backend]:
        target = find_target(chip.target)
        for compiler in target.compilers:
            is_it = _is_compiler(Build(target, compiler_name=compiler.name))
            every.append(list(_columns(chip, compiler.name)))
            lines.append(f"#elif {' && '.join(filter(None, (is_it, chip.condition)))}")
            lines += _defines(every[-1], 0, spare)
            if chip.apart:
                lines.append(f"#elif {chip.condition} /* Not measured: those, plus {extra}. */")
                lines += _defines(every.pop(), eighths, extra)
    share = f"{eighths}/8 of it and " if eighths else ""
    others = _defines([_deepest(column) for column in zip(*every, strict=True)], eighths, extra)
    return "\n".join(
        [
            *_HEAD,
            "/* How many bytes each stack wipe must cover. The columns are `fast` optimised for",
            " * speed, for size and not at all, and then `small` likewise. */",
            "#if defined(PQM_SHA3_DEPTH) /* Another back end has set them. */",
            *lines,
            f"#else /* Not measured: the deepest above, plus {share}{extra} bytes. */",
            *others,
            "#endif\n",
        ]
    )


if __name__ == "__main__":
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    for backend in sys.argv[1:] or (*TABLES, TINY.name):
        if backend == TINY.name:
            (ROOT / "src/common/tiny_depths.h").write_text(tiny_table())
        else:
            path(backend).write_text(table(backend))
