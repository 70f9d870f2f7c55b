# SPDX-License-Identifier: Apache-2.0
"""Proofs on the machine code. docs/proofs.md has the method, and what it trusts.

The provers are imported only where a proof is made, so that no other command loads SLEIGH or Z3.
"""

import functools
import gc
import json
import multiprocessing
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import astuple, dataclass, replace
from importlib.metadata import version
from pathlib import Path

import pqspec
from pqmote import schemes
from pqmote.base import cache
from pqmote.base.errors import ImageTooLargeError
from pqmote.base.paths import ROOT
from pqmote.firmware.build import Build, alone, library_objects
from pqmote.firmware.image import Image, object_symbols
from pqmote.hardware.targets import Target
from pqmote.prove import limits
from pqmote.prove.model import (
    OF_KERNELS,
    OF_OPERATIONS,
    PROVABLE,
    Finding,
    Property,
    Verdict,
    needs,
)
from pqmote.schemes.model import Scheme
from pqspec.contracts import KERNELS

INLINED = "was inlined away"
UNUSED = "is not in this image"
UNUSED_OR_INLINED = "is unused, or was inlined away: the image has no debug information to tell by"


def kernels_of(build: Build) -> list[str]:
    """Those that it defines. A few exist only for some back ends."""
    defined = {symbol for path in library_objects(build) for symbol in object_symbols(path)[0]}
    return [
        symbol
        for symbol in PROVABLE
        if symbol in defined and limits.is_covered(symbol, build.target.name)
    ]


def operations_of(scheme: Scheme) -> list[str]:
    """Its program's public functions that are given a secret."""
    functions = scheme.program.functions
    return [*dict.fromkeys(f.symbol for f in functions if any(a.secret for a in f.arguments))]


def image_for(build: Build, symbol: str) -> Image:
    """A product with a challenge is proved for each code that is linked. This links them all."""
    return alone(build, (*needs(symbol), *["pqm_mldsa44_self_test"] * (symbol not in KERNELS)))


@functools.cache
def _provers_key() -> str:
    folders = (Path(str(each)).parent for each in (__file__, pqspec.__file__, schemes.__file__))
    sources = {file for each in folders for file in each.rglob("*.py")} - {Path(limits.__file__)}
    sources |= {*ROOT.glob("sim/walk/*"), *ROOT.glob("sim/msp430/multiplier.*")}
    return cache.digest([version("pypcode"), version("z3-solver")], sources)


def _cached(
    image: Image, symbols: Sequence[str], prove: Callable[[], list[Finding]]
) -> list[Finding]:
    """By the bytes that were proved."""

    def make(folder: Path) -> None:
        gc.disable()  # A graph has millions of objects, which each collection would walk.
        try:
            rows = map(astuple, prove())
        finally:
            gc.enable()
        (folder / "findings.json").write_text(json.dumps([*rows]))

    target, entries = image.target, [(each, image.addresses.get(each)) for each in symbols]
    key = cache.digest([_provers_key(), target.name, target.variable_time, entries, image.segments])
    rows = json.loads((cache.cached("proof", key, make) / "findings.json").read_text())
    return [Finding(name, Property(p), Verdict(v), detail) for name, p, v, detail in rows]


def _absent(image: Image, symbol: str) -> str:
    if image.inlined is None:
        return f"{symbol} {UNUSED_OR_INLINED}"
    return f"{symbol} {INLINED if symbol in image.inlined else UNUSED}"


def _unproved(symbol: str, which: Iterable[Property], why: str) -> list[Finding]:
    return [Finding(symbol, each, Verdict.UNPROVED, why) for each in which]


def findings(image: Image, symbol: str) -> list[Finding]:
    """Of a kernel."""
    needed = needs(symbol)
    for absent in (each for each in needed if each not in image.addresses):
        return _unproved(symbol, OF_KERNELS, _absent(image, absent))
    if why := limits.not_tried(symbol, image.target.name):
        return _unproved(symbol, OF_KERNELS, why)
    gaps = {p: gap.why for gap in limits.gaps_of(symbol, image.target.name) for p in gap.properties}

    def prove() -> list[Finding]:
        from pqmote.prove.kernel import prove_kernel, prove_sparse

        kernel = KERNELS.get(symbol)
        return prove_kernel(image, kernel, gaps) if kernel else prove_sparse(image, symbol)

    return _cached(image, [*needed, str(gaps)], prove)


def walked(image: Image, build: Build, scheme: Scheme) -> list[Finding]:
    """Of the scheme's operations in this image. `build` makes the inputs, such as prepared keys."""

    def prove() -> list[Finding]:
        from pqmote.prove.walk import prove_operations, starts

        every = starts.starts_of(build, scheme).items()
        return prove_operations(image, {s: each for s, each in every if s in image.addresses})

    return _cached(image, [scheme.name, "pqm_declassify", *operations_of(scheme)], prove)


def _past_zero(build: Build) -> Build:
    """With no start-up code a callback could lie at address 0, and be taken for a null pointer.
    A pointer to Thumb code is odd, so it never is."""
    flash, *others = build.target.memories
    if flash.start or build.target.board == "cortex-m":
        return build
    moved = replace(flash, start=256, size=flash.size - 256)
    return replace(build, target=replace(build.target, memories=(moved, *others)))


def operation_findings(build: Build, scheme: Scheme) -> list[Finding]:
    """In one image if there is room, so that the code is lifted once."""

    def in_one_image(*symbols: str) -> list[Finding]:
        try:
            return walked(alone(_past_zero(build), symbols), build, scheme)
        except ImageTooLargeError:
            return [f for each in symbols for f in _unproved(each, OF_OPERATIONS, limits.NO_ROOM)]

    found = in_one_image(*operations_of(scheme))
    crowded = dict.fromkeys(each.function for each in found if each.detail == limits.NO_ROOM)
    found = [each for each in found if each.function not in crowded]
    return found + [each for symbol in crowded for each in in_one_image(symbol)]


@dataclass(frozen=True)
class Job:
    """A kernel by its symbol, or a scheme's operations by its name."""

    name: str
    build: Build
    elf: Path | None = None
    """The user's own."""

    def run(self) -> list[Finding]:
        image = Image(self.elf, self.build.target) if self.elf else None
        if self.name in PROVABLE:
            return findings(image or image_for(self.build, self.name), self.name)
        scheme = schemes.find_scheme(self.name)
        if image is None:
            return operation_findings(self.build, scheme)
        symbols = operations_of(scheme)
        found = walked(image, self.build, scheme) if image.addresses.keys() & symbols else []
        for symbol in {*symbols} & (image.inlined or set()) - image.addresses.keys():
            found += _unproved(symbol, OF_OPERATIONS, _absent(image, symbol))
        return found


def in_parallel(jobs: Sequence[Job]) -> Iterator[list[Finding]]:
    with ProcessPoolExecutor(mp_context=multiprocessing.get_context("spawn")) as pool:
        yield from pool.map(Job.run, jobs)


def is_failure(finding: Finding, target: Target) -> bool:
    if finding.verdict is Verdict.UNPROVED:
        listed = limits.is_listed(finding.function, target.name, finding.property)
        excused = (INLINED, UNUSED, UNUSED_OR_INLINED, limits.NO_ROOM)
        return not listed and not finding.detail.endswith(excused)
    return finding.verdict is Verdict.REFUTED
