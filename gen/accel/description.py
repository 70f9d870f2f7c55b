# SPDX-License-Identifier: Apache-2.0
"""What the writers need of hw/pqm_accel.rdl."""

import functools
from dataclasses import dataclass

from systemrdl.compiler import RDLCompiler
from systemrdl.node import FieldNode, RegNode

from gen import ROOT

SOURCE = ROOT / "hw/pqm_accel.rdl"


@dataclass(frozen=True)
class Code:
    family: str
    name: str
    value: int
    meaning: str


@dataclass(frozen=True)
class Field:
    name: str
    low: int
    width: int
    reset: int | None
    constant: bool
    meaning: str
    codes: tuple[Code, ...]

    @property
    def high(self) -> int:
        return self.low + self.width - 1

    @property
    def mask(self) -> int:
        return (1 << self.width) - 1 << self.low


@dataclass(frozen=True)
class Register:
    name: str
    offset: int
    readable: bool
    writable: bool
    meaning: str
    fields: tuple[Field, ...]

    @property
    def reset(self) -> int:
        return sum((field.reset or 0) << field.low for field in self.fields)

    @property
    def is_one_word(self) -> bool:
        return self.fields[0].width == 32


def _one_line(text: str | None) -> str:
    return " ".join((text or "").split())


def _field(node: FieldNode) -> Field:
    reset, codes = node.get_property("reset"), node.get_property("encode")
    return Field(
        node.inst_name,
        node.low,
        node.width,
        reset if isinstance(reset, int) else None,
        not node.is_sw_writable and not node.is_hw_writable,
        _one_line(node.get_property("desc")),
        tuple(
            Code(type(code).__name__, code.name, code.value, _one_line(code.rdl_desc))
            for code in codes or ()
        ),
    )


def _register(node: RegNode) -> Register:
    return Register(
        node.inst_name,
        node.absolute_address,
        node.has_sw_readable,
        node.has_sw_writable,
        _one_line(node.get_property("desc")),
        tuple(map(_field, node.fields())),
    )


@functools.cache
def registers() -> tuple[Register, ...]:
    compiler = RDLCompiler()
    compiler.compile_file(str(SOURCE))
    return tuple(map(_register, compiler.elaborate().top.registers()))
