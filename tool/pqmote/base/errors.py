# SPDX-License-Identifier: Apache-2.0
"""The errors that the command line reports in a line or two, with their exit status."""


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
