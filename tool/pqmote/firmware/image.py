# SPDX-License-Identifier: Apache-2.0
"""Reading a linked ELF image: what to load, how large it is, and what lies at an address."""

import bisect
import functools
import io
import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from elftools.common.exceptions import DWARFError, ELFError
from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile
from elftools.elf.sections import SymbolTableSection

from pqmote.base.errors import InputError
from pqmote.hardware.targets import Target

MAX_ELF_BYTES = 256 << 20


@dataclass(frozen=True)
class Symbol:
    address: int
    size: int
    name: str


@dataclass(frozen=True)
class Section:
    name: str
    start: int
    size: int
    flags: int
    stored: bool
    """It takes room in flash."""


class Image:
    def __init__(self, path: Path, target: Target) -> None:
        self.path = path
        self.target = target
        self.functions: list[Symbol] = []
        self.objects: dict[str, Symbol] = {}
        try:
            self._elf = ELFFile(io.BytesIO(path.read_bytes()))
            self.machine: str = self._elf.get_machine_arch()
            self.entry: int = self._address(self._elf["e_entry"])
            self.segments: list[tuple[int, bytes]] = [
                (segment["p_paddr"], segment.data())
                for segment in self._elf.iter_segments("PT_LOAD")
                if segment["p_filesz"]
            ]
            self.sections = [
                Section(
                    s.name, s["sh_addr"], s["sh_size"], s["sh_flags"], s["sh_type"] != "SHT_NOBITS"
                )
                for s in self._elf.iter_sections()
                if s["sh_flags"] & SH_FLAGS.SHF_ALLOC
                and not any(m.holds(s["sh_addr"]) for m in target.memories if not m.counted)
            ]
            self._read_symbols()
        except ELFError as error:
            raise InputError(f"{path} is not a whole ELF file ({error})") from None

    def _address(self, value: int) -> int:
        return value & self.target.core.code_mask if self.target.core else value

    def _read_symbols(self) -> None:
        table = self._elf.get_section_by_name(".symtab")
        for symbol in table.iter_symbols() if isinstance(table, SymbolTableSection) else ():
            kind, value, size = symbol["st_info"]["type"], symbol["st_value"], symbol["st_size"]
            if kind == "STT_FUNC":
                self.functions.append(Symbol(self._address(value), size, symbol.name))
            elif kind == "STT_OBJECT":
                self.objects[symbol.name] = Symbol(value, size, symbol.name)
        self.functions.sort(key=lambda symbol: symbol.address)

    @property
    def code_bytes(self) -> int:
        return sum(s.size for s in self.sections if s.flags & SH_FLAGS.SHF_EXECINSTR)

    @property
    def flash_bytes(self) -> int:
        return sum(s.size for s in self.sections if s.stored)

    @property
    def static_data(self) -> list[Section]:
        """Less the sections by which linker scripts set room aside for the stack."""
        return [
            s
            for s in self.sections
            if s.flags & SH_FLAGS.SHF_WRITE and "stack" not in s.name.lower()
        ]

    @property
    def static_bytes(self) -> int:
        return sum(section.size for section in self.static_data)

    @functools.cached_property
    def memory(self) -> list[tuple[int, bytes]]:
        """What it holds once its start-up code has run."""
        loaded = self._elf.iter_segments("PT_LOAD")
        ram = (s for s in loaded if (s["p_vaddr"], s["p_memsz"]) != (s["p_paddr"], s["p_filesz"]))
        return self.segments + [(s["p_vaddr"], s.data().ljust(s["p_memsz"], b"\0")) for s in ram]

    @functools.cached_property
    def addresses(self) -> dict[str, int]:
        return {symbol.name: symbol.address for symbol in self.functions}

    def function_at(self, address: int) -> Symbol:
        index = bisect.bisect_right(self.functions, address, key=lambda symbol: symbol.address)
        found = self.functions[index - 1] if index else None
        if found is None or (found.size and address >= found.address + found.size):
            return Symbol(address, 0, f"{address:#x}")
        return found

    def describe(self, address: int) -> str:
        """The function at an address, with its source line if the image has them."""
        name = self.function_at(address).name
        line = next((line for span, line in self._lines if address in span), None)
        return f"{name} ({line})" if line else name

    @functools.cached_property
    def inlined(self) -> set[str] | None:
        """Those of which its debug information shows a copy within another, or under another
        name. None if it has no such information that can be read."""
        try:
            dwarf = self._elf.get_dwarf_info()
            units = list(dwarf.iter_CUs()) if dwarf.has_debug_info else []
            return {name for unit in units for name in _copies(unit)} if units else None
        except (DWARFError, ELFError):
            return None

    @functools.cached_property
    def _lines(self) -> list[tuple[range, str]]:
        lines: list[tuple[range, str]] = []
        try:
            dwarf = self._elf.get_dwarf_info()
            units = list(dwarf.iter_CUs()) if dwarf.has_debug_info else []
            tables = [table for unit in units if (table := dwarf.line_program_for_CU(unit))]
        except (DWARFError, ELFError):
            return lines
        for table in tables:
            first_file = 0 if table["version"] >= 5 else 1
            rows = [entry.state for entry in table.get_entries() if entry.state]
            start = None
            for row, following in itertools.pairwise(rows):
                start = row.address if start is None else start
                if row.end_sequence:
                    start = None
                elif start > 1:  # The linker moves the lines of discarded code to address 0 or 1.
                    file = Path(table["file_entry"][row.file - first_file].name.decode()).name
                    lines.append((range(row.address, following.address), f"{file}:{row.line}"))
        return lines


def _copies(unit: Any) -> Iterator[str]:
    kept = True
    for entry in unit.iter_DIEs():
        if entry.tag == "DW_TAG_subprogram":  # The linker moves discarded code to address 0.
            start = entry.attributes.get("DW_AT_low_pc")
            kept = start is None or start.value > 1
        is_code = entry.tag == "DW_TAG_inlined_subroutine" or "DW_AT_frame_base" in entry.attributes
        origin = entry
        while kept and is_code and "DW_AT_abstract_origin" in origin.attributes:
            origin = origin.get_DIE_from_attribute("DW_AT_abstract_origin")
            if name := origin.attributes.get("DW_AT_name"):
                yield name.value.decode(errors="replace")


def users_image(path: Path, target: Target) -> Image:
    """Or an error that says why it is no firmware for that chip."""
    if path.stat().st_size > MAX_ELF_BYTES:
        raise InputError(f"{path} is over the limit of {MAX_ELF_BYTES >> 20} MiB")
    image = Image(path, target)
    assert target.core is not None
    if image.machine != target.core.machine:
        raise InputError(f"{path} is for {image.machine}, not for {target.name}")
    if not image.segments:
        raise InputError(f"{path} has nothing to load; link it first")
    if not image.functions:
        raise InputError(f"{path} has no function symbols; give the file from before `strip`")
    return image


def object_symbols(path: Path) -> tuple[frozenset[str], frozenset[str]]:
    """Those that an object file defines, and those that it uses."""
    return _shared_symbols(path.read_bytes())


@functools.lru_cache(maxsize=1024)
def _shared_symbols(content: bytes) -> tuple[frozenset[str], frozenset[str]]:
    """A table has its local symbols first, and sh_info is their count."""
    table = ELFFile(io.BytesIO(content)).get_section_by_name(".symtab")
    if not isinstance(table, SymbolTableSection):
        return frozenset(), frozenset()
    shared = [table.get_symbol(n) for n in range(table["sh_info"], table.num_symbols())]
    used = frozenset(symbol.name for symbol in shared if symbol["st_shndx"] == "SHN_UNDEF")
    return frozenset(symbol.name for symbol in shared) - used, used
