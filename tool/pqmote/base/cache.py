# SPDX-License-Identifier: Apache-2.0
"""Build products, filed under a digest of everything that went into them."""

import hashlib
import shutil
import subprocess
from collections.abc import Callable, Iterable
from pathlib import Path

from filelock import FileLock

from pqmote.base.errors import BuildError
from pqmote.base.paths import CACHE


def digest(words: Iterable[object], files: Iterable[Path] = ()) -> str:
    contents = [(str(file), hashlib.sha256(file.read_bytes()).digest()) for file in sorted(files)]
    return hashlib.sha256(repr([*words, *contents]).encode()).hexdigest()[:16]


def cached(name: str, key: str, make: Callable[[Path], object]) -> Path:
    """Returns a folder that `make` has filled, now or earlier. Safe between processes."""
    folder = CACHE / f"{name}-{key}"
    done = folder / "done"
    if not done.exists():
        with FileLock(CACHE / "locks" / folder.name):
            if not done.exists():
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir()
                make(folder)
                done.touch()
    return folder


def run(*command: str | Path) -> str:
    """Runs a build tool, and returns what it printed."""
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode != 0:
        raise BuildError(f"{command[0]} failed:\n{done.stderr.strip()}")
    return done.stdout
