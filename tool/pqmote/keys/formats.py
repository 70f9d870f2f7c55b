# SPDX-License-Identifier: Apache-2.0
"""Key and signature files: PEM, DER or the raw bytes, also in hexadecimal or base64."""

import base64
import textwrap
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Literal

from pqmote.base import files
from pqmote.base.errors import InputError, about
from pqmote.keys import der, text
from pqmote.keys.model import ALGORITHMS, Algorithm, Key

MAX_FILE_BYTES = 256 << 10

Format = Literal["pem", "der", "raw", "hex"]
Kind = Literal["public", "private"]

_KEYS = ("PUBLIC KEY", "PRIVATE KEY", "ENCRYPTED PRIVATE KEY")
_CERTIFICATES = ("CERTIFICATE", "X509 CERTIFICATE")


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


def encode_private(key: Key, how: Format, form: der.Form, passphrase: bytes | None) -> bytes:
    assert key.seed is not None
    assert key.sk is not None
    if how in ("pem", "der"):
        content = der.encode_private(key.algorithm, key.seed, key.sk, form, passphrase)
        return _wrap(content, "ENCRYPTED PRIVATE KEY" if passphrase else "PRIVATE KEY", how)
    assert passphrase is None
    if form == "both":
        raise InputError("--form both needs --format pem or der")
    return encode_bytes(key.seed if form == "seed" else key.sk, how)


def _from_pem(blocks: list[text.Block], passphrase: Callable[[], bytes]) -> Key:
    """A private key comes before a public one, and that before a certificate."""
    keys = [each for each in blocks if each.label.endswith("KEY")]
    private = [each for each in keys if "PRIVATE" in each.label]
    found = private or keys or [each for each in blocks if each.label in _CERTIFICATES]
    if not found:
        raise InputError(f"it holds a {blocks[0].label}, and no key")
    if len(found) > 1:
        what = "keys" if keys else "certificates"
        raise InputError(f"it holds several {what}; put the one to use in a file of its own")
    if found[0].label not in _KEYS + _CERTIFICATES:
        raise InputError(f"it holds a {found[0].label}, which is not a kind that pqmote has")
    if key := der.decode(found[0].decode(), passphrase):
        return key
    raise InputError("it is truncated or damaged between its BEGIN and END lines")


def _from_raw(content: bytes, algorithm: Algorithm | None, kind: Kind) -> Key | None:
    """The length must say which key it is."""
    size, readings = len(content), []
    if algorithm and kind == "public" and algorithm.pk_bytes == algorithm.seed_bytes == size:
        raise InputError(f"a raw {algorithm.name} key could be public or private; use PEM or DER")
    for each in [algorithm] if algorithm else ALGORITHMS:
        readings += [Key(each, pk=content)] * (size == each.pk_bytes)
        readings += [Key(each, sk=content)] * (size == each.sk_bytes and each.expands)
        readings += [Key(each, seed=content)] * (size == each.seed_bytes)
    if kind == "private":
        readings = [key for key in readings if key.is_private] or readings
    if len(readings) > 1:
        names = ", ".join(key.algorithm.name for key in readings[:4])
        raise InputError(f"a raw key of {size} bytes could be for {names}; give --scheme")
    return readings[0] if readings else None


def _decode(
    content: bytes, algorithm: Algorithm | None, kind: Kind, passphrase: Callable[[], bytes]
) -> Key:
    if blocks := text.blocks(content):
        return _from_pem(blocks, passphrase)
    content, form = text.decode(content)
    readings = list(text.without_line_ends(content)) if form == "raw" else [content]
    for each in readings:
        if key := der.decode(each, passphrase):
            return key
    if der.names_an_algorithm(content):
        raise InputError("it is a DER key, truncated or damaged")
    for each in readings:
        if key := _from_raw(each, algorithm, kind):
            return key
    lack = f"no raw {f'{algorithm.name} ' if algorithm else ''}key has {len(content):,} bytes"
    if form != "raw":
        raise InputError(f"it is text, and not a key: read as {form} it is not DER, and {lack}")
    text.refuse_if_marked(content)
    raise InputError(f"it is not PEM or DER, and {lack}")


def read_key(
    path: Path, algorithm: Algorithm | None, kind: Kind, passphrase: Callable[[], bytes]
) -> Key:
    """`kind` is what the caller needs. A private key serves for its public one."""
    content = files.read_up_to(path, MAX_FILE_BYTES)
    with about(path):
        key = _decode(content, algorithm, kind, passphrase)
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
    return key


def looks_like_a_key(path: Path, content: bytes) -> bool:
    """Raw private keys have no mark but their length, and a mode that shuts others out."""
    sizes = {size for each in ALGORITHMS for size in (each.seed_bytes, each.sk_bytes)}
    return der.is_sequence(content) or (len(content) in sizes and not path.stat().st_mode & 0o077)


def _signature(content: bytes, sizes: Collection[int]) -> bytes:
    if blocks := text.blocks(content):
        if len(blocks) > 1 or not blocks[0].label.endswith("SIGNATURE"):
            raise InputError(f"it holds a {blocks[-1].label}, and not one signature")
        return blocks[0].decode()
    for each in text.without_line_ends(content):
        if len(each) in sizes:
            return each
    content, form = text.decode(content)
    if form == "base64" and len(content) not in sizes:
        raise InputError(
            f"it is text, and not a signature: as base64 it has {len(content):,} bytes"
        )
    if form == "raw":
        text.refuse_if_marked(content)
    return content


def read_signature(path: Path, sizes: Collection[int]) -> bytes:
    """`sizes` are those that signatures have. Raw or hexadecimal bytes may come with another."""
    content = files.read_up_to(path, MAX_FILE_BYTES)
    with about(path):
        return _signature(content, sizes)
