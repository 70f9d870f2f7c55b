# SPDX-License-Identifier: Apache-2.0
"""Bytes that were saved as text: PEM, hexadecimal or base64."""

import base64
import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass

from pqmote.base import files
from pqmote.base.errors import InputError

_BEGIN = re.compile(r"-----BEGIN ([A-Z0-9 #-]{0,60}[A-Z0-9])-----", re.IGNORECASE)
_END = re.compile("-----END ", re.IGNORECASE)
_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


@dataclass(frozen=True)
class Block:
    """One block of a PEM file."""

    label: str
    body: str

    def decode(self) -> bytes:
        body, *end = _END.split(self.body, maxsplit=1)
        if not end:
            raise InputError("it is truncated: the END line is missing")
        try:
            return base64.b64decode("".join(body.split()), validate=True)
        except ValueError:
            raise InputError("it is truncated or damaged between its BEGIN and END lines") from None


def blocks(content: bytes) -> list[Block]:
    _, *parts = _BEGIN.split(files.as_text(content))
    return [Block(label.upper(), body) for label, body in zip(parts[::2], parts[1::2], strict=True)]


def decode(content: bytes) -> tuple[bytes, str]:
    """The bytes of a file that is not PEM, and the name of the form that they were in."""
    if not content.strip() or (files.is_text(content) and not files.as_text(content).strip()):
        raise InputError("it is empty")
    letters = "".join(files.as_text(content).split())
    if re.fullmatch("(?ai)((0x)?[0-9a-f]{2}[:,-]?)+", letters):
        return bytes.fromhex(re.sub("0[xX]|[:,-]", "", letters)), "hexadecimal"
    if not files.is_text(content):
        return content, "raw"
    if re.fullmatch("(?ai)(0x)?[0-9a-f:]+", letters):
        raise InputError("it has an odd number of hexadecimal digits, so it is truncated")
    if _END.search(files.as_text(content)):
        raise InputError("it is truncated: the BEGIN line is missing")
    try:
        return base64.b64decode(letters, validate=True), "base64"
    except ValueError:
        raise InputError(
            "it is text, but not PEM, nor hexadecimal or padded base64 with nothing else around it"
        ) from None


def without_line_ends(content: bytes) -> Iterator[bytes]:
    """As it is, and then without each of the few line ends that an editor may have added."""
    yield content
    for count in range(1, min(len(content) - len(content.rstrip(b"\r\n")), 8) + 1):
        yield content[:-count]


def refuse_if_marked(content: bytes) -> None:
    """For binary content that could not be read."""
    if content.startswith(_MARKS):
        raise InputError(
            "it has a byte-order mark, but is not PEM, hexadecimal or base64; "
            "a binary file does not survive being saved as text, as by PowerShell's `>`"
        )
