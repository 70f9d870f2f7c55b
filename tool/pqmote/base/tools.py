# SPDX-License-Identifier: Apache-2.0
"""Programs from the system: finding them, and installing them when the launcher allows it."""

import logging
import os
import shutil
import subprocess
import threading
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from pqmote.base.errors import InputError

log = logging.getLogger(__name__)
_installing = threading.Lock()


@dataclass(frozen=True)
class Tool:
    command: str
    packages: tuple[str, ...] = ()
    """The Debian packages that provide it."""
    file: str | None = None
    """A pattern under / that must match too, for a package that brings no command of its own."""

    @property
    def installed(self) -> bool:
        return shutil.which(self.command) is not None and (
            self.file is None or any(Path("/").glob(self.file))
        )


VALGRIND = Tool("valgrind", ("valgrind",))


def packages_of(tools: Iterable[Tool]) -> list[str]:
    return sorted({package for tool in tools for package in tool.packages})


def require(*tools: Tool) -> None:
    missing = [tool for tool in tools if not tool.installed]
    packages = packages_of(missing)
    if packages and os.environ.get("PQMOTE_INSTALL", "0") != "0":
        with _installing:
            _install(packages)
        missing = [tool for tool in missing if not tool.installed]
    if missing:
        names = ", ".join(sorted({tool.file or tool.command for tool in missing}))
        remedy = f"On Debian: sudo apt-get install {' '.join(packages)}"
        raise InputError(f"{names} not found. {remedy if packages else 'Check the name and PATH.'}")


def _install(packages: list[str]) -> None:
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    if os.geteuid() != 0:
        apt.insert(0, "sudo")
    if not (shutil.which("apt-get") and shutil.which(apt[0])):
        return
    log.info("Installing with apt: %s", " ".join(packages))
    for words in (["update"], ["install", "-y", "--no-install-recommends", *packages]):
        subprocess.run(
            [*apt, *words], stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, check=False
        )
