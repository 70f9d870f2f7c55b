# SPDX-License-Identifier: Apache-2.0
import os
import subprocess
import sys

import click

from pqmote.base.errors import InputError
from pqmote.base.paths import ROOT
from pqmote.base.tools import VALGRIND, Tool, require
from pqmote.hardware.targets import TARGETS
from pqmote.hardware.targets.model import CLANG
from pqmote.run.gdb import GDB

_TOOLS = (
    Tool(CLANG.command, ("libclang-rt-19-dev",), "usr/lib/llvm-19/lib/clang/19/lib/*/*asan*"),
    Tool("g++", ("g++",)),
    Tool("cmake", ("cmake",)),
    Tool("make", ("make",)),
    Tool("python3", ("libpython3.11",), "usr/lib/*/libpython3*.so*"),  # For cocotb.
    Tool("qemu-system-arm", ("qemu-system-arm",)),
    Tool("mspdebug", ("mspdebug",)),
    Tool(
        "arduino-builder",
        ("arduino-builder", "arduino-core-avr"),
        "usr/share/arduino/hardware/*/avr",
    ),
    VALGRIND,
    GDB,
)
FRAMA_C = Tool("frama-c", ("frama-c-base",))
_FULL_TOOLS = (
    Tool("chromium", ("chromium",)),
    Tool("git", ("git",)),
    Tool("ip", ("iproute2",)),
    FRAMA_C,
)


@click.command("test", context_settings={"ignore_unknown_options": True})
@click.option("--ci", is_flag=True, help="Add the tests of every chip and profile.")
@click.option("--full", is_flag=True, help="Add those, and the slow sweeps.")
@click.argument("pytest_arguments", nargs=-1, type=click.UNPROCESSED)
def command(ci: bool, full: bool, pytest_arguments: tuple[str, ...]) -> None:
    """Run the project's tests. Other arguments go to pytest."""
    if not (ROOT / "tests").is_dir():
        raise InputError("the tests are in a checkout only; run ./pqmote test there")
    compilers = (compiler.tool for target in TARGETS for compiler in target.compilers)
    require(*compilers, *(tool for t in TARGETS for tool in (*t.tools, t.objdump) if tool), *_TOOLS)
    require(*_FULL_TOOLS if full else ())
    pytest = [sys.executable, "-m", "pytest", "-n", "auto", "--dist", "worksteal"]
    tier = "full" if full else "ci" if ci else "quick"
    environment = {**os.environ, "PQMOTE_INSTALL": "0", "PQMOTE_TIER": tier}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # The tests start the tool hundreds of times.
    if vectors := environment.get("PQMOTE_VECTORS"):
        environment["PQMOTE_VECTORS"] = os.path.realpath(vectors)
    done = subprocess.run([*pytest, *pytest_arguments], cwd=ROOT, env=environment, check=False)
    sys.exit(min(abs(done.returncode), 1))
