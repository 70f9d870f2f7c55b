"""The commands `keygen`, `sign`, `verify` and `embed`."""

import os
from pathlib import Path
from typing import IO

import click

from pqmote.base import files, names
from pqmote.base.errors import InputError, PqmoteError
from pqmote.commands import options
from pqmote.keys import der, formats, library
from pqmote.keys.embed import c_array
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


_raw_scheme = click.option(
    "--scheme", "algorithm", callback=_to_algorithm, help="For a raw key whose length does not say."
)
_context = click.option(
    "--context", default="", callback=_to_context, help="What the signature is for."
)
_message = click.argument("file", type=click.File("rb"))


def _load(path: Path, algorithm: Algorithm | None, kind: formats.Kind, signs: bool = False) -> Key:
    key = formats.read_key(path, algorithm, kind)
    if signs and not key.algorithm.signs:
        raise InputError(f"{path} is a key for {key.algorithm.name}, which does not sign")
    try:
        return library.completed(key)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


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
@options.force
def keygen(
    algorithm: Algorithm,
    out: Path,
    public: Path | None,
    how: formats.Format,
    form: der.Form,
    force: bool,
) -> None:
    """Make a key pair, from the operating system's randomness."""
    public = public or out.with_name(f"{out.name}.pub")
    files.require_free([out, public], force)
    key = library.generate(algorithm)
    secret, shared = formats.encode_private(key, how, form), formats.encode_public(key, how)
    files.write(out, secret, private=True)
    files.write(public, shared)
    click.echo(f"Wrote the {algorithm.name} private key to {out}, and the public key to {public}")


@click.command("sign")
@_message
@click.option("--key", "path", required=True, type=options.OLD_FILE, help="An ML-DSA private key.")
@click.option("--out", type=options.NEW_FILE, help="The signature's file.  [default: FILE.sig]")
@click.option("--format", "how", type=_choice("raw", "hex"), default="raw")
@click.option("--deterministic", is_flag=True, help="Use no randomness.")
@_context
@_raw_scheme
@options.force
def sign(
    file: IO[bytes],
    path: Path,
    out: Path | None,
    how: formats.Format,
    deterministic: bool,
    context: bytes,
    algorithm: Algorithm | None,
    force: bool,
) -> None:
    """Sign a file of any size, or standard input as `-`."""
    if out is None and file.name == "<stdin>":
        raise InputError("give --out, since the message has no name")
    out = out or Path(f"{file.name}.sig")
    files.require_free([out], force, [path, Path(file.name)])
    key = _load(path, algorithm, "private", signs=True)
    files.write(out, formats.encode_bytes(library.sign(key, file, context, deterministic), how))
    click.echo(f"Wrote the {key.algorithm.name} signature to {out}")


@click.command("verify")
@_message
@click.option("--key", "path", required=True, type=options.OLD_FILE, help="An ML-DSA key.")
@click.option("--signature", type=options.OLD_FILE, help="Its file.  [default: FILE.sig]")
@_context
@_raw_scheme
def verify(
    file: IO[bytes], path: Path, signature: Path | None, context: bytes, algorithm: Algorithm | None
) -> None:
    """Check a file's signature. The exit status is 1 if it is not valid."""
    key, signature = (
        _load(path, algorithm, "public", signs=True),
        signature or Path(f"{file.name}.sig"),
    )
    content, size = formats.read_signature(signature), library.signature_bytes(key.algorithm)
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
@click.option("--progmem", is_flag=True, help="Keep it in an AVR's flash.")
@click.option("--out", type=options.NEW_FILE, help="[default: standard output]")
@_raw_scheme
@options.force
def embed(
    key: Path,
    part: str,
    name: str | None,
    progmem: bool,
    out: Path | None,
    algorithm: Algorithm | None,
    force: bool,
) -> None:
    """Write a key as a C array."""
    files.require_free([out] if out else [], force, [key])
    found = _load(key, algorithm, "public" if part == "public" else "private")
    content = {"public": found.pk, "private": found.sk, "seed": found.seed}[part]
    words, scheme = "seed" if part == "seed" else f"{part} key", found.algorithm.name
    if content is None:
        raise InputError(f"{key} holds only the expanded key, which does not give the {words}")
    name = f"{names.fold(scheme)}_{words.replace(' ', '_')}" if name is None else name
    source = c_array(name, f"The {words} for {scheme.upper()}.", content, progmem)
    if out:
        files.write(out, source.encode(), private=part != "public")
    else:
        click.echo(source, nl=False)
