# SPDX-License-Identifier: Apache-2.0
"""RISC-V with our accelerator on its bus, both as RTL."""

from dataclasses import replace

from pqmote.base.paths import ROOT
from pqmote.hardware import verilator
from pqmote.hardware.targets.rv32 import RV32, system

FILE_LIST = ROOT / "hw/rtl/pqm_accel.f"


def accelerator_model() -> verilator.Model:
    sources = (*verilator.file_list(FILE_LIST), ROOT / "sim/accel/accel_probe.sv")
    return verilator.Model("accel_probe", sources, ROOT / "sim/accel/device.cpp")


RV32_ACCEL = replace(
    RV32,
    name="rv32-accel",
    description="the same CV32E40P, with the RTL of our ML-KEM and Keccak accelerator",
    backends=("rv32", "accel"),
    defines=("PQM_ACCEL_BASE=0x40000000",),
    core=system("accel", accelerator_model),
)

TARGETS = (RV32_ACCEL,)
