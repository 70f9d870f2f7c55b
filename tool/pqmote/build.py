"""Compiling the library, and linking it into firmware."""

import functools
import logging
import os
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

from pqmote import cache, names, protocol
from pqmote.image import Image
from pqmote.paths import ROOT
from pqmote.program import Program, table_source
from pqmote.targets import FAST, Compiler, Profile, Target
from pqmote.tools import Tool, require

log = logging.getLogger(__name__)

WARNINGS = ("-Wall", "-Wextra", "-Wconversion", "-Wshadow", "-Wvla", "-Wundef", "-Werror")
_COMMON = ("-std=c99", "-pedantic", "-g", "-ffunction-sections", "-fdata-sections", *WARNINGS)


@dataclass(frozen=True)
class Build:
    """One way to compile the library. The defaults are what we ship."""

    target: Target
    profile: Profile = FAST
    compiler_name: str | None = None
    """`gcc` or `clang` for the target's own, or a command."""
    opt: str | None = None
    flags: tuple[str, ...] = ()

    @property
    def compiler(self) -> Compiler:
        known = {compiler.name: compiler for compiler in self.target.compilers}
        name = self.compiler_name or self.target.compilers[0].name
        if names.fold(name) in known:
            return known[names.fold(name)]
        family = "clang" if "clang" in Path(name).name else "gcc"
        return replace(known.get(family, self.target.compilers[0]), tool=Tool(name))

    @property
    def linker(self) -> Compiler:
        return self.target.linker or self.compiler

    @property
    def compile_command(self) -> tuple[str, ...]:
        return (
            self.compiler.tool.command,
            *self.compiler.flags,
            *_COMMON,
            *(("-ffreestanding",) if self.target.core else ()),
            self.opt or self.profile.opt,
            *(f"-D{define}" for define in self.profile.defines),
            *self.flags,
            f"-I{ROOT / 'include'}",
            f"-I{ROOT / 'firmware'}",
        )

    def __str__(self) -> str:
        settings = f"{self.compiler.tool.command} {self.opt or self.profile.opt}"
        return f"{self.target.name}, {self.profile.name} ({settings})"


def sources_in(*folders: Path) -> list[Path]:
    return sorted(file for folder in folders for file in folder.glob("*.[cS]"))


def library_sources(target: Target) -> list[Path]:
    arch = ROOT / "src/arch"
    algorithms = [folder for folder in (ROOT / "src").iterdir() if folder != arch]
    return sources_in(*algorithms, *(arch / name for name in ("portable", *target.backends)))


@functools.cache
def _key(build: Build) -> str:
    require(build.compiler.tool, build.linker.tool)
    folders = (ROOT / name for name in ("include", "src", "firmware"))
    files = [file for folder in folders for file in folder.rglob("*") if file.is_file()]
    version = cache.run(build.compiler.tool.command, "--version")
    return cache.digest([build.compile_command, build.target, version], files)


def _compile(build: Build, sources: Iterable[Path], folder: Path) -> None:
    def one(source: Path) -> None:
        output = folder / f"{source.parent.name}-{source.name}.o"
        cache.run(*build.compile_command, "-c", source, "-o", output)

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(one, sources))


def library_objects(build: Build) -> list[Path]:
    def make(folder: Path) -> None:
        log.info("Building the library for %s", build)
        runtime = [ROOT / "firmware/runtime.c"] if build.target.core else []
        _compile(build, [*library_sources(build.target), *runtime], folder)

    return sorted(cache.cached("library", _key(build), make).glob("*.o"))


def _link(build: Build, folder: Path, *extra: str) -> None:
    """Links the objects in `folder` with the library."""
    objects = [*sorted(folder.glob("*.o")), *library_objects(build)]
    command = [build.linker.tool.command, *build.linker.flags, *build.flags, "-Wl,--gc-sections"]
    if build.target.core:
        for memory in build.target.memories:
            command.append(f"-Wl,--defsym={memory.name.upper()}_START={memory.start}")
            command.append(f"-Wl,--defsym={memory.name.upper()}_SIZE={memory.size}")
        script = ROOT / "firmware" / build.target.board / "link.ld"
        command += ["-nostdlib", "-Wl,-z,noexecstack", f"-T{script}"]
    cache.run(*command, *extra, *objects, "-lgcc", "-o", folder / "image.elf")


@functools.cache
def firmware(build: Build, program: Program) -> Image:
    """The driver, with the program's functions to call."""
    table = table_source(program, protocol.arena_bytes(program, build.target.piece_bytes))

    def make(folder: Path) -> None:
        (folder / "table.c").write_text(table)
        board = sources_in(ROOT / "firmware" / build.target.board)
        driver = [ROOT / "firmware/driver.c", folder / "table.c"]
        _compile(build, [*driver, *board, *program.sources], folder)
        _link(build, folder)

    key = cache.digest([_key(build), table], [*program.sources, *program.headers])
    return Image(cache.cached("firmware", key, make) / "image.elf", build.target)


@functools.cache
def alone(build: Build, symbols: tuple[str, ...], sources: tuple[Path, ...] = ()) -> Image:
    """These functions and what they need, with no driver and no start-up code."""

    def make(folder: Path) -> None:
        _compile(build, sources, folder)
        kept = (f"-Wl,--require-defined={symbol}" for symbol in symbols)
        _link(build, folder, "-nostartfiles", f"-Wl,--entry={symbols[0]}", *kept)

    key = cache.digest([_key(build), symbols], sources)
    return Image(cache.cached("alone", key, make) / "image.elf", build.target)
