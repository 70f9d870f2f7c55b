# SPDX-License-Identifier: Apache-2.0
"""The commands `keygen`, `sign`, `verify` and `embed`."""

import contextlib
import os
import stat
from pathlib import Path
from typing import IO

import click

from pqmote.base import files, names
from pqmote.base.errors import InputError, PqmoteError, about
from pqmote.commands import options, output, passphrase
from pqmote.keys import der, formats, library
from pqmote.keys.embed import c_array, c_prepared, require_identifier
from pqmote.keys.model import ALGORITHMS, Algorithm, Key


def _to_algorithm(_context: click.Context, _option: object, name: str | None) -> Algorithm | None:
    return None if name is None else names.find("scheme", name, ALGORITHMS)


def _to_context(_context: click.Context, _option: object, text: str) -> bytes:
    context = os.fsencode(text)
    if len(context) > library.MAX_CONTEXT_BYTES:
        raise InputError(f"--context has {len(context)} bytes, and may have 255")
    return context


def _choice(*words: str) -> click.Choice[str]:
    return click.Choice(words, case_sensitive=False)


raw_scheme = click.option(
    "--scheme", "algorithm", callback=_to_algorithm, help="For a raw key whose length does not say."
)
_context = click.option(
    "--context", default="", callback=_to_context, help="What the signature is for."
)
_message = click.argument("file", type=click.File("rb"))


def _descriptor(message: IO[bytes]) -> int | None:
    with contextlib.suppress(OSError):
        return message.fileno()
    return None


def _require_apart(message: IO[bytes], *others: Path | None) -> None:
    """A key that is read from the message's pipe would leave an empty message to be signed."""
    descriptor = _descriptor(message)
    if descriptor is not None and stat.S_ISFIFO((pipe := os.fstat(descriptor)).st_mode):
        for path in others:
            if path and os.path.samestat(pipe, path.stat()):
                raise InputError(f"{path} is the pipe that the message comes from; use another")


def _signature_file(message: IO[bytes], option: str) -> Path:
    if message.name == "<stdin>":
        raise InputError(f"give {option}, since the message has no name")
    return Path(f"{message.name}.sig")


def load(
    path: Path,
    algorithm: Algorithm | None,
    kind: formats.Kind,
    passphrase_file: Path | None,
    signs: bool = False,
) -> Key:
    key = formats.read_key(path, algorithm, kind, lambda: passphrase.get(passphrase_file, path))
    if signs and not key.algorithm.signs:
        raise InputError(f"{path} is a key for {key.algorithm.name}, which does not sign")
    with about(path):
        return library.completed(key)


@click.command("keygen")
@click.option("--scheme", "algorithm", required=True, callback=_to_algorithm)
@click.option("--out", required=True, type=options.NEW_FILE, help="The private key's file.")
@click.option("--public", type=options.NEW_FILE, help="The public key's.  [default: OUT.pub]")
@click.option("--format", "how", type=_choice("pem", "der", "raw", "hex"), default="pem")
@click.option(
    "--form",
    type=_choice("seed", "expanded", "both"),
    default="seed",
    show_default=True,
    help="What the private key's file holds.",
)
@click.option("--encrypt", is_flag=True, help="With a passphrase. --passphrase-file implies it.")
@passphrase.option
@options.force
def keygen(
    algorithm: Algorithm,
    out: Path,
    public: Path | None,
    how: formats.Format,
    form: der.Form,
    encrypt: bool,
    passphrase_file: Path | None,
    force: bool,
) -> None:
    """Make a key pair, from the operating system's randomness."""
    encrypt, secret = encrypt or bool(passphrase_file), files.Output(out, force, private=True)
    if encrypt and (how in ("raw", "hex") or algorithm.oid is None):
        raise InputError("only a key in PEM or DER can be encrypted")
    if public is None and secret.is_stream:
        raise InputError(f"give --public, since {out} is not a plain file")
    shared = files.Output(public or Path(f"{out}.pub"), force)
    files.require_free([secret, shared], [passphrase_file])
    lock = passphrase.get(passphrase_file, out, new=True) if encrypt else None
    key = library.generate(algorithm)
    files.write(
        {
            secret: formats.encode_private(key, how, form, lock),
            shared: formats.encode_public(key, how),
        }
    )
    message = f"the {algorithm.name} private key to {out}, and the public key to {shared.path}"
    output.wrote(message, secret, shared)


@click.command("sign")
@_message
@click.option("--key", "path", required=True, type=options.OLD_FILE, help="An ML-DSA private key.")
@click.option("--out", type=options.NEW_FILE, help="The signature's file.  [default: FILE.sig]")
@click.option("--format", "how", type=_choice("raw", "hex"), default="raw")
@click.option("--deterministic", is_flag=True, help="Use no randomness.")
@_context
@raw_scheme
@passphrase.option
@options.force
def sign(
    file: IO[bytes],
    path: Path,
    out: Path | None,
    how: formats.Format,
    deterministic: bool,
    context: bytes,
    algorithm: Algorithm | None,
    passphrase_file: Path | None,
    force: bool,
) -> None:
    """Sign a file of any size, or standard input as `-`."""
    result = files.Output(out or _signature_file(file, "--out"), force)
    files.require_free([result], [path, passphrase_file, _descriptor(file)])
    _require_apart(file, path, passphrase_file)
    key = load(path, algorithm, "private", passphrase_file, signs=True)
    signature = library.sign(key, file, context, deterministic)
    files.write({result: formats.encode_bytes(signature, how)})
    output.wrote(f"the {key.algorithm.name} signature to {result.path}", result)


@click.command("verify")
@_message
@click.option("--key", "path", required=True, type=options.OLD_FILE, help="An ML-DSA key.")
@click.option("--signature", type=options.OLD_FILE, help="Its file.  [default: FILE.sig]")
@_context
@raw_scheme
@passphrase.option
def verify(
    file: IO[bytes],
    path: Path,
    signature: Path | None,
    context: bytes,
    algorithm: Algorithm | None,
    passphrase_file: Path | None,
) -> None:
    """Check a file's signature. The exit status is 1 if it is not valid."""
    signature = signature or _signature_file(file, "--signature")
    _require_apart(file, path, signature, passphrase_file)
    key = load(path, algorithm, "public", passphrase_file, signs=True)
    content = formats.read_signature(signature, library.SIGNATURE_SIZES)
    size = library.signature_bytes(key.algorithm)
    if len(content) != size:
        raise PqmoteError(
            f"the signature is not valid: it has {len(content):,} bytes, "
            f"and one for {key.algorithm.name} has {size:,}"
        )
    if not library.verify(key, file, context, content):
        raise PqmoteError("the signature is not valid for this file, key and context")
    click.echo(f"The {key.algorithm.name} signature is valid")


@click.command("embed")
@click.argument("key", type=options.OLD_FILE)
@click.option(
    "--part",
    type=_choice("public", "private", "seed"),
    default="public",
    show_default=True,
    help="`private` is the expanded key.",
)
@click.option("--name", help="The array's.  [default: such as mldsa65_public_key]")
@click.option("--prepared", is_flag=True, help="An ML-DSA public key, for quicker verifying.")
@click.option("--progmem", is_flag=True, help="Keep it in an AVR's flash.")
@click.option("--out", type=options.NEW_FILE, help="[default: standard output]")
@raw_scheme
@passphrase.option
@options.force
def embed(
    key: Path,
    part: str,
    name: str | None,
    prepared: bool,
    progmem: bool,
    out: Path | None,
    algorithm: Algorithm | None,
    passphrase_file: Path | None,
    force: bool,
) -> None:
    """Write a key as an array, for C or C++."""
    if name is not None:
        require_identifier(name, out)
    if prepared and part != "public":
        raise InputError(f"--prepared is for a public key, so it does not go with --part {part}")
    result = files.Output(out, force, private=part != "public") if out else None
    files.require_free([result] if result else [], [key, passphrase_file])
    found = load(key, algorithm, "public" if part == "public" else "private", passphrase_file)
    content = {"public": found.pk, "private": found.sk, "seed": found.seed}[part]
    words, scheme = "seed" if part == "seed" else f"{part} key", found.algorithm.name
    if content is None:
        raise InputError(f"{key} holds only the expanded key, which does not give the {words}")
    if prepared:
        if not found.algorithm.signs:
            raise InputError(f"--prepared is for ML-DSA, and {key} is a key for {scheme}")
        content, words = library.prepared(found), "prepared key"
    name = f"{names.fold(scheme)}_{words.replace(' ', '_')}" if name is None else name
    write = c_prepared if prepared else c_array
    source = write(name, f"The {words} for {scheme.upper()}.", content, progmem)
    if result:
        files.write({result: source.encode()})
    else:
        click.echo(source, nl=False)
