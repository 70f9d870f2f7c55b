# SPDX-License-Identifier: Apache-2.0
"""RISC-V: the CV32E40P's own RTL under Verilator, with room for one device on its bus."""

from collections.abc import Callable, Sequence
from pathlib import Path

from pqmote.base.paths import ROOT, package_folder
from pqmote.base.tools import Tool
from pqmote.hardware import verilator
from pqmote.hardware.targets.model import CLANG, KIB, Compiler, Core, Linker, Memory, Target
from pqspec.contracts import backends


def system_model() -> verilator.Model:
    """The core's manifest ends with behavioural cells and a test bench, which we leave out."""
    core = package_folder("pythondata_cpu_cv32e40p") / "system_verilog"
    lines = (core / "cv32e40p_manifest.flist").read_text().splitlines()
    prefix = "${DESIGN_RTL_DIR}/"
    names = [line.removeprefix(prefix) for line in lines if line.startswith(prefix)]
    rtl = [core / "rtl" / name for name in names if not name.startswith("..")]
    ours = ROOT / "hw/system"
    sources = (ours / "cv32e40p.vlt", *rtl, *sorted(ours.glob("*.sv")))
    # A newer Verilator's warnings must not stop a run. A table would undo isolate_assignments.
    flags = ("-Wno-fatal", "-fno-table")
    return verilator.Model("rv32_system", sources, ROOT / "sim/rv32/system.cpp", flags)


def system(device: str, model: Callable[[], verilator.Model] | None = None) -> Core:
    """The system with a device: its folder under sim/, and its RTL if it has any."""

    def linkage() -> Sequence[str | Path]:
        return verilator.linkage(system_model(), *([model()] if model else []))

    folders = ("rv32", device)
    return Core(folders, "RISC-V", linkage, verilator.TOOLS, register_arguments=8, samples=3)


_GCC = Tool("riscv64-unknown-elf-gcc", ("gcc-riscv64-unknown-elf",))
_FLAGS = ("-march=rv32imc", "-mabi=ilp32")
_GCC_FLAGS = (*_FLAGS, "-misa-spec=2.2")
_CLANG_FLAGS = ("--target=riscv32-unknown-elf", *_FLAGS)

RV32 = Target(
    name="rv32",
    description="RV32IMC, the RTL of OpenHW's CV32E40P",
    compilers=(
        Compiler("gcc", _GCC, _GCC_FLAGS),
        Compiler("clang", CLANG, _CLANG_FLAGS),
    ),
    linker=Linker(_GCC, (*_GCC_FLAGS, "-Wl,-z,noexecstack")),
    board="rv32",
    objdump=Tool("riscv64-unknown-elf-objdump", ("binutils-riscv64-unknown-elf",)),
    variable_time=backends.RV32.forbids,
    backends=("rv32",),
    core=system("rv32/bare"),
    memories=(
        Memory("flash", 0, 512 * KIB, writable=False),
        Memory("ram", 0x2000_0000, 256 * KIB, writable=True),
    ),
    clock_hz=50_000_000,
    cycle_limit=200_000_000,
)

TARGETS = (RV32,)
