"""Users' files: reading up to a limit, and writing without losing anything."""

import os
import tempfile
from collections.abc import Iterable
from pathlib import Path

from pqmote.base.errors import InputError


def read_up_to(path: Path, limit: int) -> bytes:
    with path.open("rb") as file:
        content = file.read(limit + 1)
    if len(content) > limit:
        raise InputError(f"{path} is over the limit of {limit >> 10} KiB")
    return content


def _identity(path: Path) -> object:
    """The same for every name of one file, hard links too."""
    return (path.stat().st_dev, path.stat().st_ino) if path.exists() else path.resolve()


def require_free(outputs: Iterable[Path], force: bool, inputs: Iterable[Path] = ()) -> None:
    """Ask before any work, so that a command writes all of its files or none."""
    taken = set(map(_identity, inputs))
    for path in outputs:
        if _identity(path) in taken:
            raise InputError(f"{path} is named twice; give the output a name of its own")
        taken.add(_identity(path))
        if os.path.lexists(path) and not force:
            raise InputError(f"{path} exists; give --force to overwrite it")
        if not path.parent.is_dir():
            raise InputError(f"{path.parent} is not a folder")


def write(path: Path, content: bytes, *, private: bool = False) -> None:
    """A private file has mode 0600 from its first byte, and replaces an old one only when whole."""
    if not private:
        path.write_bytes(content)
        return
    with tempfile.NamedTemporaryFile(dir=path.parent, prefix=".pqmote-", delete=False) as file:
        file.write(content)
    Path(file.name).replace(path)
