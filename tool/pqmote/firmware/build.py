# SPDX-License-Identifier: Apache-2.0
"""Compiling the library, and linking it into firmware."""

import functools
import logging
import os
import re
import shlex
import shutil
from collections.abc import Iterable, Sequence, Set
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

from pqmote.base import cache, names
from pqmote.base.errors import BuildError, ImageTooLargeError, InputError
from pqmote.base.paths import ROOT
from pqmote.base.tools import Tool, require
from pqmote.firmware.image import Image, object_symbols
from pqmote.firmware.program import Program, table_source
from pqmote.hardware.targets import TARGETS
from pqmote.hardware.targets.model import FAST, Compiler, Linker, Profile, Target

log = logging.getLogger(__name__)

WARNINGS = ("-Wall", "-Wextra", "-Wconversion", "-Wshadow", "-Wvla", "-Wundef", "-Werror")
# A plain -g gives stabs with avr-gcc, and with clang DWARF 5, which Valgrind 3.19 cannot read and
# which crashes the RISC-V linker of binutils 2.40.
_COMMON = (
    "-std=c99",
    "-pedantic",
    "-gdwarf-4",
    "-ffunction-sections",
    "-fdata-sections",
    "-DPQM_ALLOW_VARIABLE_TIME",  # `check` is what reports it here.
    *WARNINGS,
)


@dataclass(frozen=True)
class Build:
    """One way to compile the library. The defaults are what we ship."""

    target: Target
    profile: Profile = FAST
    compiler_name: str | None = None
    """`gcc` or `clang` for the target's own, or a command."""
    opt: str | None = None
    flags: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if self.profile.name not in (each.name for each in self.target.profiles):
            raise InputError(
                f"`{self.profile.name}` drives no coprocessor; use `small` on {self.target.name}"
            )

    @property
    def compiler(self) -> Compiler:
        known = {compiler.name: compiler for compiler in self.target.compilers}
        name = self.compiler_name or self.target.compilers[0].name
        if names.fold(name) in known:
            return known[names.fold(name)]
        family = "clang" if "clang" in Path(name).name else "gcc"
        return replace(known.get(family, self.target.compilers[0]), tool=Tool(name))

    @property
    def linker(self) -> Linker:
        return self.target.linker or Linker(self.compiler.tool, self.compiler.flags)

    @property
    def compile_command(self) -> tuple[str, ...]:
        return (
            self.compiler.tool.command,
            *_COMMON,
            *self.compiler.flags,
            *(("-ffreestanding",) if self.target.core else ()),
            self.opt or self.profile.opt,
            *(f"-D{define}" for define in (*self.target.defines, *self.profile.defines)),
            *self.flags,
            f"-I{ROOT / 'include'}",
            f"-I{ROOT / 'firmware'}",
        )

    @property
    def roomier(self) -> list["Build"]:
        """The same on each of its target's larger memory maps, or alone if it has none."""
        maps = self.target.roomier or [self.target.memories]
        return [replace(self, target=replace(self.target, memories=each)) for each in maps]

    def __str__(self) -> str:
        settings = shlex.join(
            (self.compiler.tool.command, self.opt or self.profile.opt, *self.flags)
        )
        return f"{self.target.name}, {self.profile.name} ({settings})"


def sources_in(*folders: Path) -> list[Path]:
    return sorted(file for folder in folders for file in folder.glob("*.[cS]"))


def _library_folders(target: Target) -> list[Path]:
    arch = ROOT / "src/arch"
    algorithms = [folder for folder in (ROOT / "src").iterdir() if folder != arch]
    return [*algorithms, *(arch / name for name in ("portable", *target.backends))]


def _folders_of(build: Build) -> list[Path]:
    """A user's -mcpu or -march can choose the back ends of another chip on the same board."""
    moved = any(flag.startswith(("-mcpu", "-march")) for flag in build.flags)
    kin = [t for t in TARGETS if moved and t.board == build.target.board and not t.defines]
    return sorted({folder for each in (build.target, *kin) for folder in _library_folders(each)})


def library_sources(target: Target) -> list[Path]:
    return sources_in(*_library_folders(target))


def runtime_sources(target: Target) -> list[Path]:
    """What a user's C library and compiler would supply."""
    helpers = sources_in(ROOT / "firmware" / target.board / "runtime")
    return [ROOT / "firmware/runtime.c", *helpers] if target.core else []


@functools.cache
def _key(build: Build) -> str:
    """Of the library's objects. Another chip's sources are left out."""
    require(build.compiler.tool, build.linker.tool)
    target = build.target
    folders = (ROOT / "include", ROOT / "firmware" / target.board, *_folders_of(build))
    files = {file for folder in folders for file in folder.rglob("*") if file.is_file()}
    files |= {*(ROOT / "firmware").glob("*.[ch]")}
    return cache.digest([build.compile_command, _version(build.compiler.tool)], files)


@functools.cache
def _version(tool: Tool) -> str:
    return cache.run(tool.command, "--version")


def compiler_version(build: Build) -> str:
    found = re.search(
        r"(\d+\.\d+\.\d+)[ \d]*(\(.*\))?$", _version(build.compiler.tool), re.MULTILINE
    )
    return f"{build.compiler.name} {found[1] if found else ''}"


def object_name(source: Path) -> str:
    return f"{source.parent.name}-{source.name}.o"


def _object(build: Build, source: Path) -> Path:
    """Filed under what the compiler sees once the preprocessor has run. So an edit rebuilds only
    what it reaches, and builds that differ in a macro share the files that ignore it."""
    # The driver stays apart, so that a call from it can be watched.
    apart = () if source.is_relative_to(ROOT / "src") else ("-fno-lto",)
    command = (*build.compile_command, *apart, source)
    words = [word for word in command if not str(word).startswith("-D")]
    key = cache.digest([words, _version(build.compiler.tool), cache.run(*command, "-E")])
    folder = cache.cached("object", key, lambda to: cache.run(*command, "-c", "-o", to / "a.o"))
    return folder / "a.o"


def _compile(build: Build, sources: Iterable[Path], folder: Path) -> None:
    def one(source: Path) -> None:
        shutil.copyfile(_object(build, source), folder / object_name(source))

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(one, sources))


def library_objects(build: Build) -> list[Path]:
    def make(folder: Path) -> None:
        log.info("Building the library for %s", build)
        _compile(build, [*sources_in(*_folders_of(build)), *runtime_sources(build.target)], folder)

    return sorted(cache.cached("library", _key(build), make).glob("*.o"))


def reached(symbols: Iterable[str], objects: Sequence[tuple[Set[str], Set[str]]]) -> set[str]:
    """These, and all that a linker then wants. An object is what it defines and what it uses."""
    wanted = set(symbols)
    while more := {s for defined, used in objects if defined & wanted for s in used} - wanted:
        wanted |= more
    return wanted


def linked_by(build: Build, symbols: Iterable[str]) -> set[str]:
    return reached(symbols, [*map(object_symbols, library_objects(build))])


def link(build: Build, objects: Iterable[Path], elf: Path, *options: str) -> None:
    """For a chip, by its board's script. `options` are the linker's own."""
    linker, target = build.linker, build.target
    entered = any(option.startswith("--entry") for option in options)
    for memory in target.memories:
        name = memory.name.upper()
        options += (f"--defsym={name}_START={memory.start}", f"--defsym={name}_SIZE={memory.size}")
    command = [linker.tool.command, *linker.flags]
    command += [linker.prefix + option for option in ("--gc-sections", *options)]
    if target.core:
        command += ["-nostdlib", f"-T{ROOT / 'firmware' / target.board / 'link.ld'}"]
    elif entered:
        command.append("-nostartfiles")
    if linker.prefix:
        command += build.flags
    try:
        cache.run(*command, *objects, *linker.libraries, "-o", elf)
    except BuildError as error:
        if re.search("overflowed|not within region|will not fit", str(error)):
            raise ImageTooLargeError(str(error)) from None
        raise


def _driver_objects(build: Build) -> list[Path]:
    sources = [ROOT / "firmware/driver.c", *sources_in(ROOT / "firmware" / build.target.board)]
    driver = (
        replace(build, flags=(*build.flags, "-DDRIVER_STORE")) if build.target.cramped else build
    )
    folder = cache.cached("driver", _key(driver), lambda folder: _compile(driver, sources, folder))
    return sorted(folder.glob("*.o"))


@functools.lru_cache(maxsize=256)
def firmware(build: Build, program: Program, arena_bytes: int) -> Image:
    """The driver, with the program's functions to call."""
    table = table_source(program, arena_bytes)

    def make(folder: Path) -> None:
        source = folder / "table.c"
        source.write_text(table)
        table_object = folder / object_name(source)
        try:
            cache.run(*build.compile_command, "-fno-lto", "-c", source, "-o", table_object)
        except BuildError as error:
            if "too large" in str(error):  # The arena, for a 16-bit compiler.
                raise ImageTooLargeError(str(error)) from None
            raise
        _compile(build, program.sources, folder)
        objects = [*_driver_objects(build), *sorted(folder.glob("*.o")), *library_objects(build)]
        link(build, objects, folder / "image.elf")

    key = cache.digest([_key(build), build.target, table], [*program.sources, *program.headers])
    return Image(cache.cached("firmware", key, make) / "image.elf", build.target)


@functools.cache
def alone(build: Build, symbols: tuple[str, ...], sources: tuple[Path, ...] = ()) -> Image:
    """These functions and what they need, with no driver and no start-up code."""

    def make(folder: Path) -> None:
        _compile(build, sources, folder)
        objects = [*sorted(folder.glob("*.o")), *library_objects(build)]
        kept = (f"--undefined={each}" for each in symbols)
        link(build, objects, folder / "image.elf", f"--entry={symbols[0]}", *kept)

    key = cache.digest([_key(build), build.target, symbols], sources)
    image = Image(cache.cached("alone", key, make) / "image.elf", build.target)
    for symbol in set(symbols) - image.addresses.keys():
        raise BuildError(f"{symbol} is not a function of {build}")
    return image
