# SPDX-License-Identifier: Apache-2.0
"""Assembling and linking OTBN programs, with the memory layout of lowRISC's linker script.

The first pass reads each statement and reserves its bytes in a section. The sections are then
placed, and the second pass fills the bytes in.
"""

import bisect
import contextlib
import re
import struct
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from pqspec.otbn import encoding
from pqspec.otbn.expressions import SYMBOL, SourceError, evaluate
from pqspec.otbn.isa import DMEM_BYTES, HOST_DMEM_BYTES, IMEM_BYTES, Isa
from pqspec.otbn.source import AssemblyError, Line, Source, blaming, statements

_WIDTHS = {".byte": 1, ".half": 2, ".short": 2, ".word": 4, ".long": 4, ".dword": 8, ".quad": 8}
_IGNORED = (".type", ".size", ".file", ".loc")
_NOP = struct.pack("<I", 0x13)

_ROOM = {
    ".text.start": (IMEM_BYTES, "IMEM"),
    ".text": (IMEM_BYTES, "IMEM"),
    ".data": (HOST_DMEM_BYTES, "the DMEM that the host can load"),
    ".bss": (HOST_DMEM_BYTES, "the DMEM that the host can load"),
    ".scratch": (DMEM_BYTES, "DMEM"),
}
"""The kinds of section in their order, and where each must end."""


@dataclass(frozen=True)
class Image:
    isa: Isa
    words: tuple[int, ...]
    lines: tuple[Line, ...]
    """Where each word came from."""
    dmem: bytes
    """From address 0: .data, and .bss as zeros."""
    code_labels: dict[str, int]
    data_labels: dict[str, int]


@dataclass
class _Section:
    kind: str
    size: int = 0
    alignment: int = 1
    start: int | None = None

    @property
    def is_code(self) -> bool:
        return self.kind.startswith(".text")


@dataclass(frozen=True)
class _Place:
    file: "_File"
    line: Line
    section: _Section
    offset: int
    order: int
    """Among the file's statements and labels."""

    @property
    def address(self) -> int:
        if self.section.start is None:
            raise SourceError("this needs a constant, and a label's address is not known yet")
        return self.section.start + self.offset

    def evaluate(self, text: str) -> int:
        return evaluate(text, lambda name: self.file.value_of(name, self))


@dataclass
class _Symbol:
    place: _Place
    expression: str | None = None
    """None for a label."""


@dataclass
class _File:
    """One source's first pass. Its symbols are its own, unless it declares them .globl."""

    isa: Isa
    others: list["_File"]
    sections: dict[str, _Section] = field(default_factory=lambda: {".text": _Section(".text")})
    symbols: dict[str, list[_Symbol]] = field(default_factory=dict)
    exported: set[str] = field(default_factory=set)
    weak: set[str] = field(default_factory=set)
    pieces: list[tuple[_Place, int, Callable[[], bytes]]] = field(default_factory=list)
    current: str = ".text"
    order: int = 0

    def read(self, source: Source) -> None:
        for line in statements(source, self._constant, self.symbols.__contains__):
            with blaming(line):
                if line.is_label:
                    self._define(line.text[:-1], _Symbol(self._here(line)))
                else:
                    self._statement(line)

    def _constant(self, line: Line, text: str) -> int:
        return self._here(line).evaluate(text)

    def value_of(self, name: str, user: _Place) -> int:
        if name == ".":
            return user.address
        symbol = self._find(name, user.order)
        if symbol.expression is None:
            return symbol.place.address
        value = symbol.place.evaluate(symbol.expression)
        symbol.expression = str(value)
        return value

    def _find(self, name: str, order: int) -> _Symbol:
        """The latest definition so far, or else the next, or else another file's."""
        way = name[-1] if name[0].isdigit() else ""
        own = self.symbols.get(name.removesuffix(way), [])
        earlier = bisect.bisect_left(own, order, key=lambda symbol: symbol.place.order)
        if name in self.weak and (owner := self._exporter(name)):
            return owner.symbols[name][-1]
        if earlier and way != "f":
            return own[earlier - 1]
        if earlier < len(own) and way != "b":
            return own[earlier]
        if owner := self._exporter(name):
            return owner.symbols[name][-1]
        raise SourceError(f"`{name}` is not defined")

    def _exporter(self, name: str) -> "_File | None":
        """A weak definition yields to any other."""
        files = (file for file in self.others if name in file.exported and name in file.symbols)
        return min(files, key=lambda file: name in file.weak, default=None)

    @property
    def globals(self) -> set[str]:
        return (self.exported - self.weak) & self.symbols.keys()

    def _here(self, line: Line) -> _Place:
        self.order += 1
        section = self.sections[self.current]
        return _Place(self, line, section, section.size, self.order)

    def _define(self, name: str, symbol: _Symbol) -> None:
        earlier = self.symbols.setdefault(name, [])
        if earlier and not name.isdigit() and None in (symbol.expression, earlier[0].expression):
            raise SourceError(f"`{name}` is already defined, at {earlier[0].place.line}")
        earlier.append(symbol)

    def _reserve(self, place: _Place, size: int, content: Callable[[], bytes]) -> None:
        self.pieces.append((place, size, content))
        place.section.size += size
        _check_room(place.section, place.section.size)

    def _statement(self, line: Line) -> None:
        if assignment := re.fullmatch(rf"({SYMBOL}) ?= ?(.+)", line.text):
            self._equate(self._here(line), assignment[1], assignment[2])
            return
        word, _, rest = line.text.partition(" ")
        if word.startswith("."):
            self._directive(line, word.lower(), [part.strip() for part in rest.split(",")])
            return
        for text in encoding.expand(word.lower(), rest, self._here(line).evaluate):
            self._instruction(self._here(line), text)

    def _instruction(self, place: _Place, text: str) -> None:
        def content() -> bytes:
            return struct.pack("<I", encoding.encode(text, self.isa, place.address, place.evaluate))

        if not place.section.is_code:
            raise SourceError(f"an instruction in {self.current}; put .text before it")
        if place.offset % 4:
            raise SourceError("an instruction must start at a multiple of 4 bytes")
        self._reserve(place, 4, content)

    def _equate(self, place: _Place, name: str, expression: str) -> None:
        """What cannot be worked out yet waits until it is used."""
        with contextlib.suppress(SourceError):
            expression = str(place.evaluate(expression))
        self._define(name, _Symbol(place, expression))

    def _directive(self, line: Line, name: str, arguments: list[str]) -> None:
        place = self._here(line)
        if name in (".text", ".data", ".bss", ".section"):
            self._enter(arguments[0] if name == ".section" else name)
        elif name in (".globl", ".global", ".weak"):
            self.exported.update(arguments)
            self.weak.update(arguments if name == ".weak" else ())
        elif name in (".equ", ".set"):
            if len(arguments) != 2 or not re.fullmatch(SYMBOL, arguments[0]):
                raise SourceError(f"expected `{name} symbol, value`")
            self._equate(place, *arguments)
        elif name in _WIDTHS:
            for text in arguments:
                self._datum(self._here(line), text, _WIDTHS[name])
        elif name in (".zero", ".space", ".skip", ".balign", ".align", ".p2align"):
            self._fill(place, name, *arguments)
        elif name not in _IGNORED:
            raise SourceError(f"the directive {name} is not supported")

    def _enter(self, name: str) -> None:
        kind = next((kind for kind in _ROOM if name.startswith(kind)), None)
        if kind is None:
            raise SourceError(f"`{name}` is not one of .text, .data, .bss and .scratchpad")
        self.current = name
        self.sections.setdefault(name, _Section(kind))

    def _datum(self, place: _Place, text: str, width: int) -> None:
        self._reserve(place, width, lambda: _to_bytes(place.evaluate(text), width))

    def _fill(self, place: _Place, directive: str, amount: str, *filler: str) -> None:
        size = place.evaluate(amount)
        if size < 0 or len(filler) > 1:
            raise SourceError(f"expected `{directive} size[, byte]`, with a size of 0 or more")
        pattern = _to_bytes(place.evaluate(filler[0]), 1) if filler else b"\0"
        if "align" in directive:
            alignment = max(size, 1) if directive == ".balign" else 1 << min(size, 32)
            if alignment.bit_count() != 1 or alignment > IMEM_BYTES:
                raise SourceError(f"an alignment must be a power of 2, up to {IMEM_BYTES} bytes")
            place.section.alignment = max(place.section.alignment, alignment)
            size = -place.offset % alignment
            pattern = _NOP if place.section.is_code and not filler else pattern
        self._reserve(place, size, lambda: (pattern * (size // len(pattern))).rjust(size, b"\0"))


def _to_bytes(value: int, width: int) -> bytes:
    if not -(1 << 8 * width - 1) <= value < 1 << 8 * width:
        raise SourceError(f"{value} does not fit {8 * width} bits")
    return (value % (1 << 8 * width)).to_bytes(width, "little")


def _check_room(section: _Section, end: int) -> None:
    room, memory = _ROOM[section.kind]
    if end > room:
        raise SourceError(f"the image is too large: it passes the {room:,} bytes of {memory}")


def _place_sections(files: Sequence[_File]) -> tuple[int, int]:
    """Returns the sizes of the code and of the loaded data."""
    ends: dict[str, int] = {}
    for kind in _ROOM:
        sections = [s for file in files for s in file.sections.values() if s.kind == kind]
        end = {
            ".text": ends.get(".text.start", 0),
            ".bss": ends.get(".data", 0),
            ".scratch": HOST_DMEM_BYTES,
        }.get(kind, 0)
        if kind == ".bss" and any(section.size for section in sections):
            end += -end % max(32, *(section.alignment for section in sections))
        for section in sections:
            section.start = end + -end % max(section.alignment, 4 if section.is_code else 1)
            end = section.start + section.size
        ends[kind] = end + -end % 4
    return ends[".text"], ends[".bss"]


def _labels(files: Sequence[_File], *, code: bool) -> dict[str, int]:
    """Where files share a name, the global one has it, or else the first."""
    labels: dict[str, int] = {}
    for file in files:
        own = file.globals
        for name, (symbol, *_) in file.symbols.items():
            wanted = symbol.expression is None and symbol.place.section.is_code == code
            if wanted and not name.isdigit() and (name not in labels or name in own):
                labels[name] = symbol.place.address
    return labels


def assemble(sources: Sequence[Source], isa: Isa) -> Image:
    files: list[_File] = []
    for source in sources:
        file = _File(isa, files)
        file.read(source)
        for other in files:
            for name in sorted(file.globals & other.globals):
                here, there = (each.symbols[name][0].place.line for each in (file, other))
                raise AssemblyError(f"{here}: `{name}` is already defined, at {there}")
        files.append(file)

    imem, dmem = (bytearray(min(size, IMEM_BYTES)) for size in _place_sections(files))
    lines: dict[int, Line] = {}
    for place, size, content in (piece for file in files for piece in file.pieces):
        with blaming(place.line):
            start, section = place.address, place.section
            _check_room(section, start + size)
            if section.is_code:
                imem[start : start + size] = content()
                lines |= dict.fromkeys(range(start // 4, (start + size + 3) // 4), place.line)
            elif section.kind == ".data":
                dmem[start : start + size] = content()
            elif any(content()):
                raise SourceError("only .data can hold values other than 0")
    padding = Line(sources[0].name, 0, "(padding)")
    return Image(
        isa,
        words=struct.unpack(f"<{len(imem) // 4}I", imem),
        lines=tuple(lines.get(index, padding) for index in range(len(imem) // 4)),
        dmem=bytes(dmem),
        code_labels=_labels(files, code=True),
        data_labels=_labels(files, code=False),
    )
