# SPDX-License-Identifier: Apache-2.0
"""This machine, where the portable C runs as a process."""

from pqmote.base.tools import Tool
from pqmote.hardware.targets.model import CLANG, HOST_GCC, Compiler, Target

HOST = Target(
    name="host",
    description="this machine, portable C",
    compilers=(HOST_GCC, Compiler("clang", CLANG)),
    board="host",
    objdump=Tool("objdump", ("binutils",)),
    variable_time=r"[ius]?div[bwlq]?|__u?(div|mod)\w+",
)

TARGETS = (HOST,)
