# SPDX-License-Identifier: Apache-2.0
"""The commands `image sign` and `image verify`."""

import contextlib
import io
import json
from pathlib import Path

import click

from pqmote.base import files
from pqmote.base.errors import InputError, PqmoteError, about
from pqmote.boot import image, verifier
from pqmote.commands import keys, options, output, passphrase
from pqmote.keys import formats, library
from pqmote.keys.model import Algorithm


def _number(_context: click.Context, _option: object, typed: str | None) -> int | None:
    """In decimal, or in hexadecimal after 0x, as imgtool takes them."""
    if typed is None:
        return None
    text = typed.strip().lower()
    with contextlib.suppress(ValueError):
        if 0 <= (number := int(text, 16 if text.startswith("0x") else 10)) < 1 << 32:
            return number
    raise click.BadParameter(f"{text[:40]!r} is no number from 0 to 4,294,967,295.")


@click.group("image")
def command() -> None:
    """Add and check ML-DSA signatures on MCUboot's images."""


@command.command("sign")
@click.argument("path", metavar="IMAGE", type=options.OLD_FILE)
@click.option(
    "--key",
    "key_file",
    required=True,
    type=options.OLD_FILE,
    help="An ML-DSA private key; or the public key of one that is in a hardware module.",
)
@click.option("--out", type=options.NEW_FILE, help="The signed image.")
@click.option("--message-out", type=options.NEW_FILE, help="Only write the bytes to be signed.")
@click.option("--mu-out", type=options.NEW_FILE, help="Only write their 64-byte external mu.")
@click.option("--signature", type=options.OLD_FILE, help="Attach this one, made elsewhere.")
@click.option("--deterministic", is_flag=True, help="Use no randomness.")
@click.option(
    "--trailer-size",
    metavar="N",
    callback=_number,
    help="Bytes to leave at the end of a padded image.  [default: for 128 sectors]",
)
@keys.raw_scheme
@passphrase.option
@options.force
def sign(
    path: Path,
    key_file: Path,
    out: Path | None,
    message_out: Path | None,
    mu_out: Path | None,
    signature: Path | None,
    deterministic: bool,
    trailer_size: int | None,
    algorithm: Algorithm | None,
    passphrase_file: Path | None,
    force: bool,
) -> None:
    """Add a signature to an image that imgtool made. Its own signature stays valid."""
    chosen = [each for each in (out, message_out, mu_out) if each]
    if len(chosen) != 1 or (signature and not out):
        raise InputError("give one of --out, --message-out and --mu-out; --signature needs --out")
    result = files.Output(chosen[0], force)
    files.require_free([result], [path, key_file, signature, passphrase_file])
    content = files.read_up_to(path, image.MAX_BYTES)
    with about(path):
        parts = image.parse(content)
    signs_here = out is not None and signature is None
    key = keys.load(
        key_file, algorithm, "private" if signs_here else "public", passphrase_file, signs=True
    )
    assert key.pk is not None
    name, size = key.algorithm.name, library.signature_bytes(key.algorithm)
    with about(path):  # So that nobody signs what there is no room to attach.
        image.with_signature(parts, key.pk, bytes(size), trailer_size)

    if out is None:
        files.write({result: parts.signed if message_out else image.mu(parts.signed, key.pk)})
        how = f"under the context {image.CONTEXT.decode()}" if message_out else "as an external mu"
        output.wrote(f"{result.path}. Sign it with pure {name}, {how}", result)
        return
    if signature:
        made = formats.read_signature(signature, library.SIGNATURE_SIZES)
    else:
        made = library.sign(key, io.BytesIO(parts.signed), image.CONTEXT, deterministic)
    if len(made) != size:
        raise PqmoteError(f"the signature has {len(made):,} bytes, and one for {name} has {size:,}")
    signed = image.with_signature(parts, key.pk, made, trailer_size)
    if verifier.verify(signed, [key.pk]).status != "ok":
        raise PqmoteError(
            "the signature is not valid for this image and key; it must be pure ML-DSA, under the "
            f"context {image.CONTEXT.decode()}"
        )
    files.write({result: signed})
    output.wrote(f"the image with its {name} signature to {result.path}", result)


@command.command("verify")
@click.argument("path", metavar="IMAGE", type=options.OLD_FILE)
@click.option(
    "--key",
    "key_files",
    required=True,
    multiple=True,
    type=options.OLD_FILE,
    help="An ML-DSA key; may be repeated.",
)
@click.option(
    "--min-counter",
    metavar="N",
    callback=_number,
    default="0",
    help="Refuse a security counter below it.",
)
@keys.raw_scheme
@passphrase.option
@options.as_json
def verify(
    path: Path,
    key_files: tuple[Path, ...],
    min_counter: int,
    algorithm: Algorithm | None,
    passphrase_file: Path | None,
    as_json: bool,
) -> None:
    """Check an image with the C that a chip runs. The exit status is 1 if it must not start."""
    if len(key_files) > verifier.MAX_KEYS:
        raise InputError(f"give at most {verifier.MAX_KEYS} keys")
    content = files.read_up_to(path, image.MAX_BYTES)
    loaded = [keys.load(each, algorithm, "public", passphrase_file, True) for each in key_files]
    public = [key.pk or b"" for key in loaded]
    verdict = verifier.verify(content, public, min_counter)
    if verdict.status != "ok":
        with about(path):
            raise _refusal(content, public, verdict.status, min_counter)
    if as_json:
        answer = {name: value for name, value in vars(verdict).items() if name != "status"}
        click.echo(json.dumps(answer, indent=2))
    else:
        click.echo(
            f"The {loaded[verdict.key_index].algorithm.name} signature by "
            f"{key_files[verdict.key_index]} is valid: version {verdict.version}, security counter "
            f"{verdict.counter}, and a body of {verdict.body_size:,} bytes at "
            f"{verdict.body_offset:#x}"
        )


def _refusal(content: bytes, public: list[bytes], status: str, min_counter: int) -> PqmoteError:
    """The C has decided. This only finds the words, and parsing raises the best of them."""
    tlvs = image.parse(content).tlvs
    if status == "bad_image":
        return InputError("an ML-DSA signature's TLV is repeated, or is too short")
    if status == "old_image":
        if (lenient := verifier.verify(content, public)).status == "ok":
            return PqmoteError(f"the security counter is {lenient.counter}, below {min_counter}")
    elif not any(kind == image.SIGNATURE_TLV for kind, _ in tlvs):
        return PqmoteError("the image has no ML-DSA signature; add one with `pqmote image sign`")
    elif not any(image.is_by(tlv, pk) for tlv in tlvs for pk in public):
        return PqmoteError("the image is signed by another key")
    return PqmoteError("the signature is not valid for this image")
