# SPDX-License-Identifier: Apache-2.0
"""The errors that the command line reports in a line or two, with their exit status."""

import contextlib
from collections.abc import Iterator


class PqmoteError(Exception):
    exit_status = 1


class InputError(PqmoteError):
    """Bad usage or input, or a missing tool."""

    exit_status = 2


class BuildError(PqmoteError):
    """A compiler or linker failed."""


class FirmwareError(PqmoteError):
    """The firmware crashed, hung, overflowed its stack, or gave a wrong answer."""


class ImageTooLargeError(BuildError):
    """Code or static data is larger than the chip's memory."""


class StackOverflowError(FirmwareError):
    """The stack reached static data, or the end of RAM."""


class DoesNotFitError(InputError):
    """A scheme needs more memory than the chip has."""


@contextlib.contextmanager
def about(place: object) -> Iterator[None]:
    """An InputError starts with the file, or the part of one, that it is about."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from None
