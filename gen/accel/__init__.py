# SPDX-License-Identifier: Apache-2.0
"""The accelerator's register description, for C, for SystemVerilog and for the manual."""

from collections.abc import Callable

from gen.accel import header, package, page

WRITERS: dict[str, Callable[[], str]] = {
    "src/arch/accel/registers.h": header.text,
    "hw/rtl/pqm_accel_reg_pkg.sv": package.text,
    "docs/accelerator-registers.md": page.text,
}
