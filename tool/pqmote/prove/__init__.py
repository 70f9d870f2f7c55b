# SPDX-License-Identifier: Apache-2.0
"""Proofs on the machine code. docs/proofs.md has the method, and what it trusts."""

import functools
import gc
import json
import multiprocessing
from collections.abc import Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from dataclasses import astuple
from importlib.metadata import version
from pathlib import Path

import pqspec
from pqmote.base import cache
from pqmote.firmware.build import Build, alone, library_objects
from pqmote.firmware.image import Image, object_symbols
from pqmote.hardware.targets import Target
from pqmote.prove import limits
from pqmote.prove.calls import needs
from pqmote.prove.model import Finding, Property, Verdict
from pqspec.contracts import KERNELS

ABSENT = "is not a function of this image: it is unused, or was inlined away"


def kernels_of(build: Build) -> list[str]:
    """Those that it defines. A few exist only for some back ends."""
    defined = {symbol for path in library_objects(build) for symbol in object_symbols(path)[0]}
    return [symbol for symbol in KERNELS if symbol in defined]


def image_for(build: Build, symbol: str) -> Image:
    return alone(build, tuple(needs(KERNELS[symbol])))


@functools.cache
def _provers_key() -> str:
    folders = (Path(each).parent for each in (__file__, pqspec.__file__))
    sources = {file for each in folders for file in each.rglob("*.py")} - {Path(limits.__file__)}
    return cache.digest([version("pypcode"), version("z3-solver")], sources)


def _unproved(symbol: str, why: str) -> list[Finding]:
    return [Finding(symbol, which, Verdict.UNPROVED, why) for which in Property]


def findings(image: Image, symbol: str) -> list[Finding]:
    """They are cached by the bytes that were proved."""
    needed = needs(KERNELS[symbol])
    for absent in (each for each in needed if each not in image.addresses):
        return _unproved(symbol, f"{absent} {ABSENT}")
    if why := limits.not_tried(symbol, image.target.name):
        return _unproved(symbol, why)

    def make(folder: Path) -> None:
        from pqmote.prove.kernel import prove_kernel  # Here, so that no other command loads Z3.

        gc.disable()  # A graph has millions of objects, which each collection would walk.
        try:
            rows = map(astuple, prove_kernel(image, KERNELS[symbol]))
        finally:
            gc.enable()
        (folder / "findings.json").write_text(json.dumps([*rows]))

    entries = [(each, image.addresses[each]) for each in needed]
    key = cache.digest([_provers_key(), image.target.name, entries, image.segments])
    rows = json.loads((cache.cached("proof", key, make) / "findings.json").read_text())
    return [Finding(name, Property(p), Verdict(v), detail) for name, p, v, detail in rows]


def _work(symbol: str, elf: Path, target: Target) -> list[Finding]:
    return findings(Image(elf, target), symbol)


def in_parallel(elfs: Mapping[str, Path], target: Target) -> Iterator[list[Finding]]:
    """For each kernel, in its ELF file."""
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(mp_context=context) as pool:
        yield from pool.map(functools.partial(_work, target=target), elfs, elfs.values())


def is_failure(finding: Finding, target: Target) -> bool:
    if finding.verdict is Verdict.UNPROVED:
        listed = limits.is_listed(finding.function, target.name, finding.property)
        return not listed and not finding.detail.endswith(ABSENT)
    return finding.verdict is Verdict.REFUTED
