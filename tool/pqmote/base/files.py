# SPDX-License-Identifier: Apache-2.0
"""Users' files: reading up to a limit, and the one way in which commands write."""

import contextlib
import json
import os
import secrets
import signal
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from pqmote.base.errors import InputError
from pqmote.base.paths import CACHE

_HEAD_BYTES = 64 << 10
_INTERRUPTS = {signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGTERM}


def read_up_to(path: Path, limit: int) -> bytes:
    with path.open("rb") as file:
        content = file.read(limit + 1)
    if len(content) > limit:
        raise InputError(f"{path} is over the limit of {limit >> 10} KiB")
    return content


def as_text(content: bytes) -> str:
    """UTF-8, or UTF-16 or UTF-32 by the byte-order mark. What is not valid becomes U+FFFD."""
    return content.decode(json.detect_encoding(content), errors="replace")


def is_text(content: bytes) -> bool:
    """Of 32 random bytes, this is true less than once in 10^10. That is why only UTF-8 may go
    beyond ASCII: almost any two bytes are a letter in UTF-16."""
    text = as_text(content).translate(dict.fromkeys(b"\t\n\r\xa0"))
    is_utf8 = "\ufffd" not in text and json.detect_encoding(content).startswith("utf-8")
    return text.isprintable() and (text.isascii() or is_utf8)


@dataclass(frozen=True)
class Output:
    """A file that a command is to write, and what it may replace there."""

    path: Path
    force: bool = False
    earlier: Callable[[bytes], object] | None = None
    """Knows the command's own output by how it starts. That, or an empty file, needs no force."""
    private: bool = False
    """It has mode 0600 from its first byte."""

    @property
    def descriptor(self) -> int | None:
        """The open file that a name such as /dev/stdout or /dev/fd/3 stands for."""
        path = self.path
        while path.exists():
            if path.parent.resolve() == Path("/dev/fd").resolve():
                return int(path.name)
            if not path.is_symlink():
                break
            path = path.parent / path.readlink()
        return None

    @property
    def is_stream(self) -> bool:
        """A device, a pipe or an open file, which is written into and never replaced."""
        return self.descriptor is not None or (self.path.exists() and not self.path.is_file())


@contextlib.contextmanager
def _blaming(path: Path) -> Iterator[None]:
    """An error names the user's file, and not a temporary one."""
    try:
        yield
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None


def _replaced(output: Output) -> os.stat_result | None:
    """What is there now, if anything. Raises InputError if it must stay."""
    path, refusal = output.path, InputError(f"{output.path} exists; give --force to overwrite it")
    try:
        old = path.stat()
    except FileNotFoundError:
        if path.is_symlink() and not (output.force or output.earlier):
            raise refusal from None
        return None
    if output.is_stream:
        if (output.private or path.is_block_device()) and not output.force:
            raise refusal
        return old
    if not output.force:
        if not output.earlier:
            raise refusal
        with path.open("rb") as file:
            if old.st_size and not output.earlier(file.read(_HEAD_BYTES)):
                raise InputError(
                    f"{path} is not this command's earlier output; give --force to overwrite it"
                )
    if not (output.private or os.access(path, os.W_OK)):
        raise InputError(f"{path} is read-only")
    return old


def require_free(outputs: Iterable[Output], inputs: Iterable[Path | int | None] = ()) -> None:
    """Ask before any work. An input is a name or a descriptor, and is safe under all its names."""
    read = [os.stat(each) for each in inputs if each is not None]  # noqa: PTH116
    taken: set[object] = {(each.st_dev, each.st_ino) for each in read}
    for output in outputs:
        path, target = output.path, Path(os.path.realpath(output.path))
        with _blaming(path):
            identity = (path.stat().st_dev, path.stat().st_ino) if path.exists() else target
            if identity in taken and not (path.is_char_device() or path.is_fifo()):
                raise InputError(f"{path} is named twice; give the output a name of its own")
            taken.add(identity)
            if not _replaced(output) and not (path.parent.is_dir() and target.parent.is_dir()):
                raise InputError(f"cannot write {path}: its folder does not exist")


def _pour(output: Output, content: bytes) -> None:
    _replaced(output)
    descriptor = output.descriptor
    with open(output.path if descriptor is None else os.dup(descriptor), "wb") as file:  # noqa: PTH123
        if output.private and output.path.is_file():
            os.fchmod(file.fileno(), 0o600)
        file.write(content)


class _Change:
    """Renames that can be undone, up to the last one."""

    def __init__(self, undo: contextlib.ExitStack) -> None:
        self._undo = undo
        self._old: list[Path] = []
        self._folders: set[Path] = set()

    def _beside(self, target: Path) -> Path:
        self._folders.add(target.parent)
        return target.with_name(f".pqmote-{secrets.token_hex(8)}")

    def _make_folder(self, folder: Path) -> None:
        if not folder.is_dir():
            self._make_folder(folder.parent)
            folder.mkdir()
            self._undo.callback(folder.rmdir)
            self._folders.add(folder.parent)

    def stage(self, output: Output, content: bytes) -> tuple[Path, Path, bool]:
        """Puts the content on the disk, beside the file that the name or its link leads to."""
        old, target = _replaced(output), Path(os.path.realpath(output.path))
        self._make_folder(target.parent)
        new, mode = self._beside(target), 0o600 if output.private else 0o666
        with open(new, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            self._undo.callback(new.unlink, missing_ok=True)
            if old and not output.private:
                with contextlib.suppress(PermissionError):
                    os.fchmod(file.fileno(), old.st_mode & 0o777)
                    os.fchown(file.fileno(), old.st_uid, old.st_gid)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        return new, target, old is not None

    def set_aside(self, target: Path) -> None:
        old = target.rename(self._beside(target))
        self._undo.callback(old.replace, target)
        self._old.append(old)

    def place(self, new: Path, target: Path, replaces: bool, is_last: bool) -> None:
        if not replaces:
            target.touch(0o600, exist_ok=False)  # Of two commands that race, only one gets it.
            self._undo.callback(target.unlink)
        elif not is_last:
            self.set_aside(target)
        pending = signal.sigpending() & _INTERRUPTS
        if any(signal.getsignal(each) != signal.SIG_IGN for each in pending):
            raise InputError("interrupted; no file was changed")
        new.replace(target)

    def keep(self) -> None:
        self._undo.pop_all()
        for old in self._old:
            old.unlink()
        for folder in self._folders:
            with contextlib.suppress(OSError), contextlib.ExitStack() as opened:
                descriptor = os.open(folder, os.O_RDONLY)  # Not every folder can be synced.
                opened.callback(os.close, descriptor)
                os.fsync(descriptor)


def write(contents: Mapping[Output, bytes], remove: Collection[Path] = ()) -> None:
    """Changes all of the files or none. Streams cannot be undone, so they come first.

    A private file comes last, so that one rename replaces an old key and no copy of it is made.
    """
    outputs = sorted((each for each in contents if not each.is_stream), key=lambda o: o.private)
    for output in (each for each in contents if each not in outputs):
        with _blaming(output.path):
            _pour(output, contents[output])
    with contextlib.ExitStack() as held:
        if len(outputs) > 1:  # Two commands must not each leave half of a pair.
            held.enter_context(FileLock(CACHE / "locks" / "outputs"))
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, _INTERRUPTS)
        held.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
        change, staged = _Change(held.enter_context(contextlib.ExitStack())), {}
        for output in outputs:
            with _blaming(output.path):
                staged[output] = change.stage(output, contents[output])
        for path in remove:
            with _blaming(path):
                change.set_aside(path)
        for output in outputs:
            with _blaming(output.path):
                change.place(*staged[output], is_last=output is outputs[-1])
        change.keep()
