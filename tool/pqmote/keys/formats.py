"""Key and signature files: PEM, DER, hexadecimal, or the raw bytes."""

import base64
import binascii
import contextlib
import re
import textwrap
from pathlib import Path
from typing import Literal

from pqmote.base import files
from pqmote.base.errors import InputError
from pqmote.keys import der
from pqmote.keys.model import ALGORITHMS, Algorithm, Key

MAX_FILE_BYTES = 256 << 10

Format = Literal["pem", "der", "raw", "hex"]
Kind = Literal["public", "private"]

_BEGIN = re.compile(r"-----BEGIN ([A-Z0-9 ]+)-----", re.IGNORECASE)


def encode_bytes(content: bytes, how: Format) -> bytes:
    return f"{content.hex()}\n".encode() if how == "hex" else content


def _wrap(content: bytes, label: str, how: Format) -> bytes:
    if how == "der":
        return content
    lines = textwrap.wrap(base64.b64encode(content).decode(), 64)
    return "\n".join([f"-----BEGIN {label}-----", *lines, f"-----END {label}-----", ""]).encode()


def encode_public(key: Key, how: Format) -> bytes:
    assert key.pk is not None
    if how in ("raw", "hex"):
        return encode_bytes(key.pk, how)
    return _wrap(der.encode_public(key.algorithm, key.pk), "PUBLIC KEY", how)


def encode_private(key: Key, how: Format, form: der.Form) -> bytes:
    assert key.seed is not None
    assert key.sk is not None
    if how in ("pem", "der"):
        return _wrap(der.encode_private(key.algorithm, key.seed, key.sk, form), "PRIVATE KEY", how)
    if form == "both":
        raise InputError("--form both needs --format pem or der")
    return encode_bytes(key.seed if form == "seed" else key.sk, how)


def _text(content: bytes) -> str:
    return content.decode("utf-8-sig", errors="replace")


def _unhexed(content: bytes) -> bytes:
    digits = "".join(_text(content).split())
    if not re.fullmatch("[0-9a-fA-F]+", digits):
        return content
    if len(digits) % 2:
        raise InputError("it has an odd number of hexadecimal digits, so it is truncated")
    return bytes.fromhex(digits)


def _from_pem(text: str) -> Key:
    starts = list(_BEGIN.finditer(text))
    keys = [each for each in starts if each[1].upper().endswith("KEY")]
    private = [each for each in keys if "PRIVATE" in each[1].upper()]
    if not keys:
        raise InputError(f"it holds a {starts[0][1].upper()[:40]}, and no key")
    if len(private or keys) > 1:
        raise InputError("it holds several keys; put the one to use in a file of its own")
    (begin,) = private or keys
    label = begin[1].upper()
    body, *end = re.split("-----END ", text[begin.end() :], maxsplit=1, flags=re.IGNORECASE)
    if "ENCRYPTED" in label + body[:40]:
        raise InputError("it is encrypted; decrypt it first, as with `openssl pkey`")
    if label not in ("PUBLIC KEY", "PRIVATE KEY"):
        raise InputError(f"it holds a {label[:40]}, which is not a kind that pqmote has")
    if not end:
        raise InputError("it is truncated: the END line is missing")
    try:
        return der.decode(base64.b64decode("".join(body.split()), validate=True))
    except (binascii.Error, ValueError):
        raise InputError("it is truncated or damaged between its BEGIN and END lines") from None


def _from_raw(content: bytes, algorithms: tuple[Algorithm, ...], kind: Kind) -> Key:
    """The length must say which key it is."""
    size, readings = len(content), []
    for each in algorithms:
        readings += [Key(each, pk=content)] * (size == each.pk_bytes)
        readings += [Key(each, sk=content)] * (size == each.sk_bytes and each.expands)
        readings += [Key(each, seed=content)] * (size == each.seed_bytes)
    if kind == "private":
        readings = [key for key in readings if key.is_private] or readings
    if not readings:
        which = f"{algorithms[0].name} " if len(algorithms) == 1 else ""
        raise InputError(f"it is not PEM or DER, and no raw {which}key has {size:,} bytes")
    if len(readings) > 1:
        names = ", ".join(key.algorithm.name for key in readings[:4])
        raise InputError(f"a raw key of {size} bytes could be for {names}; give --scheme")
    return readings[0]


def _decode(content: bytes, algorithm: Algorithm | None, kind: Kind) -> Key:
    if not content.strip():
        raise InputError("it is empty")
    if _BEGIN.search(_text(content)):
        return _from_pem(_text(content))
    content = _unhexed(content)
    with contextlib.suppress(ValueError):
        return der.decode(content)
    if der.names_an_algorithm(content):
        raise InputError("it is a DER key, truncated or damaged")
    if algorithm is None:
        return _from_raw(content, ALGORITHMS, kind)
    if kind == "public" and algorithm.pk_bytes == algorithm.seed_bytes == len(content):
        raise InputError(f"a raw {algorithm.name} key could be public or private; use PEM or DER")
    return _from_raw(content, (algorithm,), kind)


def read_key(path: Path, algorithm: Algorithm | None, kind: Kind) -> Key:
    """`kind` is what the caller needs. A private key serves for its public one."""
    content = files.read_up_to(path, MAX_FILE_BYTES)
    try:
        key = _decode(content, algorithm, kind)
        own = key.algorithm
        if algorithm not in (None, own):
            raise InputError(f"it is a key for {own.name}, which does not match --scheme")
        for part, size in (
            (key.pk, own.pk_bytes),
            (key.sk, own.sk_bytes),
            (key.seed, own.seed_bytes),
        ):
            if part is not None and len(part) != size:
                raise InputError(f"it has {len(part):,} bytes of key where {own.name} has {size:,}")
        if kind == "private" and not key.is_private:
            raise InputError("it is a public key, and this needs the private one")
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    return key


def read_signature(path: Path) -> bytes:
    content = files.read_up_to(path, MAX_FILE_BYTES)
    try:
        return _unhexed(content)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
