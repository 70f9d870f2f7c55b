# SPDX-License-Identifier: Apache-2.0
"""Turning RTL into objects that a simulator links with."""

import functools
import logging
from dataclasses import dataclass
from pathlib import Path

from pqmote.base import cache
from pqmote.base.paths import ROOT
from pqmote.base.tools import Tool, require

log = logging.getLogger(__name__)

VERILATOR = Tool("verilator", ("verilator",))
_CXX = Tool("clang++-19", ("clang-19",))  # Its models run about 40% faster than g++'s.
TOOLS = (VERILATOR, _CXX)

_OPTIONS = ("--cc", "-O3", "--x-assign", "fast", "--x-initial", "fast", "--noassert", "--savable")
_COMPILE = (_CXX.command, "-std=c++17", "-fPIC", "-c")


@dataclass(frozen=True)
class Model:
    top: str
    sources: tuple[Path, ...]
    """In the order that Verilator reads them."""
    wrapper: Path
    """C++ that includes V<top>.h and sim/rv32/model.hpp, and gives the model a C interface."""
    flags: tuple[str, ...] = ()
    """Verilator's own."""


def file_list(listing: Path) -> tuple[Path, ...]:
    """The sources that a .f file names, one a line, relative to itself."""
    lines = (line.partition("//")[0].strip() for line in listing.read_text().splitlines())
    return tuple(listing.parent / line for line in lines if line)


def linkage(*models: Model) -> list[str | Path]:
    """Builds the models, or finds them in the cache. Returns what to add to the link command."""
    require(*TOOLS)
    objects = [file for model in models for file in _objects(model)]
    return [*objects, *sorted(_runtime().glob("*.o")), "-lstdc++", "-lm", "-pthread"]


@functools.cache
def _include() -> Path:
    return Path(cache.run(VERILATOR.command, "--getenv", "VERILATOR_ROOT").strip()) / "include"


@functools.cache
def _versions() -> list[str]:
    return [cache.run(tool.command, "--version") for tool in TOOLS]


def _key(words: object, *files: Path) -> str:
    """Of the files' contents and not their places, so that checkouts can share a cache."""
    return cache.digest([words, _versions(), _COMPILE, *(file.read_bytes() for file in files)])


def _compile(source: Path, folder: Path, *flags: str) -> None:
    system = (f"-isystem{path}" for path in (_include(), _include() / "vltstd"))
    cache.run(*_COMPILE, *system, *flags, source, "-o", folder / f"{source.stem}.o")


def _compile_together(sources: list[Path], unit: Path, opt: str) -> None:
    """Most of a small file's time would go on Verilator's headers."""
    unit.write_text("".join(f'#include "{source}"\n' for source in sources))
    _compile(unit, unit.parent, opt, "-w", "-fvisibility=hidden")


def _runtime() -> Path:
    def make(folder: Path) -> None:
        names = ("verilated", "verilated_save", "verilated_threads")
        _compile_together([_include() / f"{name}.cpp" for name in names], folder / "all.cc", "-O1")

    return cache.cached("verilator", _key("runtime"), make)


def _objects(model: Model) -> list[Path]:
    options = (*_OPTIONS, "--output-split", "0", "--top-module", model.top, *model.flags)

    def verilate(folder: Path) -> None:
        log.info("Verilating %s", model.top)
        cache.run(VERILATOR.command, *options, "--Mdir", folder, *model.sources)
        sources = sorted(folder.glob("*.cpp"))
        once = [file for file in sources if file.stem.endswith(("__Slow", "__Syms"))]
        _compile_together(once, folder / "once.cc", "-O0")
        _compile_together([file for file in sources if file not in once], folder / "loop.cc", "-O2")

    built = cache.cached(model.top, _key(options, *model.sources), verilate)

    def wrap(folder: Path) -> None:
        _compile(model.wrapper, folder, "-O2", "-Wall", "-Wextra", "-Werror", f"-isystem{built}")

    folders = {ROOT / "sim", ROOT / "sim/rv32", model.wrapper.parent}
    headers = sorted(file for folder in folders for file in folder.glob("*.h*"))
    wrapped = cache.cached("wrapper", _key(built.name, model.wrapper, *headers), wrap)
    return sorted([*built.glob("*.o"), *wrapped.glob("*.o")])
