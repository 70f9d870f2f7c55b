# SPDX-License-Identifier: Apache-2.0
"""RISC-V: a core's own RTL under Verilator, with room for one device on its bus."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from pqmote.base.paths import ROOT, package_folder
from pqmote.base.tools import Tool
from pqmote.hardware import verilator
from pqmote.hardware.targets.model import CLANG, KIB, Compiler, Core, Linker, Memory, Target
from pqspec.contracts import backends

Rtl = Callable[[], verilator.Model]


def _system(cpu: str, rtl: Sequence[Path], *flags: str) -> verilator.Model:
    """`cpu` is a folder under hw/system/. A newer Verilator's warnings must not stop a run."""
    ours = ROOT / "hw/system"
    around = (*sorted((ours / cpu).glob("*.sv")), ours / "rv32_system.sv")
    sources = (ours / cpu / f"{cpu}.vlt", *rtl, *around)
    wrapper = ROOT / "sim/rv32/system.cpp"
    return verilator.Model("rv32_system", sources, wrapper, ("-Wno-fatal", *flags))


def cv32e40p() -> verilator.Model:
    """The core's manifest ends with behavioural cells and a test bench, which we leave out."""
    core = package_folder("pythondata_cpu_cv32e40p") / "system_verilog"
    lines = (core / "cv32e40p_manifest.flist").read_text().splitlines()
    prefix = "${DESIGN_RTL_DIR}/"
    names = [line.removeprefix(prefix) for line in lines if line.startswith(prefix)]
    rtl = [core / "rtl" / name for name in names if not name.startswith("..")]
    return _system("cv32e40p", rtl, "-fno-table")  # A table would undo isolate_assignments.


def ibex() -> verilator.Model:
    """The core's own list of files lacks two of them, and the packages that they import."""
    core = (package_folder("pythondata_cpu_ibex") / "system_verilog").resolve()
    primitives = core / "vendor/lowrisc_ip/ip/prim/rtl"
    listed = verilator.file_list(core / "rtl/ibex_core.f")
    rtl = [
        *(primitives / f"prim_{name}_pkg.sv" for name in ("cipher", "secded", "util")),
        *listed,
        *(core / f"rtl/ibex_{name}.sv" for name in ("csr", "wb_stage")),
    ]
    includes = (primitives, core / "vendor/lowrisc_ip/dv/sv/dv_utils")
    return _system("ibex", rtl, "-DSYNTHESIS", *(f"-I{folder}" for folder in includes))


def _linkage(models: Sequence[Rtl], flags: Sequence[str]) -> Sequence[str | Path]:
    return (*verilator.linkage(*(model() for model in models)), *flags)


def system(
    device: str, model: Rtl | None = None, cpu: Rtl = cv32e40p, flags: Sequence[str] = ()
) -> Core:
    """The system with a device: its folder under sim/, its RTL if it has any, and flags for its
    C. Any device works with either core."""
    models = (model,) if model else ()
    linkage = functools.partial(_linkage, (cpu, *models), flags)
    core = Core(
        ("rv32", device), "RISC-V", linkage, verilator.TOOLS, register_arguments=8, samples=3
    )
    linkage = functools.partial(_linkage, models, flags)
    untimed = replace(core, folders=(*core.folders, "rv32/untimed"), linkage=linkage)
    return replace(core, untimed=untimed)


_GCC = Tool("riscv64-unknown-elf-gcc", ("gcc-riscv64-unknown-elf",))
_GCC_FLAGS = ("-mabi=ilp32", "-misa-spec=2.2")


def compilers(extensions: str) -> tuple[Compiler, ...]:
    return (
        Compiler("gcc", _GCC, (f"-march={extensions}", *_GCC_FLAGS)),
        Compiler(
            "clang", CLANG, ("--target=riscv32-unknown-elf", f"-march={extensions}", "-mabi=ilp32")
        ),
    )


RV32 = Target(
    name="rv32",
    description="RV32IMC, the RTL of OpenHW's CV32E40P",
    compilers=compilers("rv32imc"),
    linker=Linker(_GCC, ("-march=rv32imc", *_GCC_FLAGS, "-Wl,-z,noexecstack")),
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

# Ibex has Zbkb's instructions as part of the draft Zbp, with the same encodings. Its Zbs is
# left out, since gcc 12.2 crashes on some constants with it.
RV32_IBEX = replace(
    RV32,
    name="rv32-ibex",
    description="RV32IMC with bit manipulation, the RTL of OpenTitan's Ibex",
    compilers=compilers("rv32imc_zba_zbb_zbkb"),
    core=system("rv32/bare", cpu=ibex),
)

TARGETS = (RV32, RV32_IBEX)
