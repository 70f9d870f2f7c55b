# SPDX-License-Identifier: Apache-2.0
"""SubjectPublicKeyInfo, certificates and PKCS#8, as RFC 9881 and RFC 9935 give them."""

import contextlib
from collections.abc import Callable
from typing import Annotated, Literal

from Crypto.IO import PKCS8
from cryptography.hazmat import asn1
from cryptography.x509 import ObjectIdentifier

from pqmote.base.errors import InputError
from pqmote.keys.model import ALGORITHMS, Algorithm, Key

Form = Literal["seed", "expanded", "both"]

_SEED_TAG = b"\x80"
_PROTECTION = "PBKDF2WithHMAC-SHA256AndAES256-CBC"
_ITERATIONS = 600_000


@asn1.sequence
class _Identifier:
    oid: ObjectIdentifier
    parameters: asn1.Null | ObjectIdentifier | None


@asn1.sequence
class _PublicKeyInfo:
    algorithm: _Identifier
    key: asn1.BitString


@asn1.sequence
class _PrivateKeyInfo:
    version: int
    algorithm: _Identifier
    key: bytes
    attributes: Annotated[list[asn1.TLV] | None, asn1.Implicit(0)]
    public: Annotated[asn1.BitString | None, asn1.Implicit(1)]


@asn1.sequence
class _Encrypted:
    algorithm: asn1.TLV
    content: bytes


@asn1.sequence
class _Certified:
    version: Annotated[int | None, asn1.Explicit(0)]
    serial: asn1.TLV
    algorithm: asn1.TLV
    issuer: asn1.TLV
    validity: asn1.TLV
    subject: asn1.TLV
    key: _PublicKeyInfo
    issuer_id: Annotated[asn1.BitString | None, asn1.Implicit(1)]
    subject_id: Annotated[asn1.BitString | None, asn1.Implicit(2)]
    extensions: Annotated[list[asn1.TLV] | None, asn1.Explicit(3)]


@asn1.sequence
class _Certificate:
    """cryptography's own class gives only the keys that it has, and it has no ML-KEM-512."""

    certified: _Certified
    algorithm: asn1.TLV
    signature: asn1.BitString


@asn1.sequence
class _Both:
    seed: bytes
    expanded: bytes


def _identifier(algorithm: Algorithm) -> _Identifier:
    if algorithm.oid is None:
        raise InputError(f"{algorithm.name} keys have no PEM or DER form; use --format raw or hex")
    return _Identifier(oid=ObjectIdentifier(algorithm.oid), parameters=None)


def encode_public(algorithm: Algorithm, pk: bytes) -> bytes:
    info = _PublicKeyInfo(algorithm=_identifier(algorithm), key=asn1.BitString(pk, 0))
    return asn1.encode_der(info)


def encode_private(
    algorithm: Algorithm, seed: bytes, sk: bytes, form: Form, passphrase: bytes | None = None
) -> bytes:
    if form == "expanded" or not algorithm.expands:
        inner = asn1.encode_der(sk)
    elif form == "both":
        inner = asn1.encode_der(_Both(seed=seed, expanded=sk))
    else:
        inner = _SEED_TAG + asn1.encode_der(seed)[1:]  # [0] IMPLICIT OCTET STRING.
    oid = _identifier(algorithm).oid.dotted_string
    # cryptography encrypts only keys of its own, which have no expanded form.
    return PKCS8.wrap(
        inner,
        oid,
        passphrase,
        _PROTECTION,
        {"iteration_count": _ITERATIONS, "salt_size": 16},
        key_params=None,
    )


def names_an_algorithm(content: bytes) -> bool:
    """It starts as one of our keys does, even if it is cut short."""
    oids = (ObjectIdentifier(each.oid) for each in ALGORITHMS if each.oid)
    return any(asn1.encode_der(oid) in content[:24] for oid in oids)


def is_sequence(content: bytes) -> bool:
    """As every key in DER is, of any algorithm and encrypted or not."""
    with contextlib.suppress(ValueError):
        return content.startswith(b"\x30") and bool(asn1.decode_der(asn1.TLV, content))
    return False


def _algorithm(oid: str) -> Algorithm:
    for algorithm in ALGORITHMS:
        if algorithm.oid == oid:
            return algorithm
    raise InputError(f"its algorithm, {oid[:60]}, is not one that pqmote has")


def _public(info: _PublicKeyInfo) -> Key:
    return Key(_algorithm(info.algorithm.oid.dotted_string), pk=info.key.as_bytes())


def _private(oid: str, inner: bytes, pk: bytes | None) -> Key:
    """Before the RFCs, tools wrote the seed, the expanded key, or that and then the public key,
    bare or in an OCTET STRING. No form of the RFCs has the length of a bare one."""
    algorithm = _algorithm(oid)
    pair_bytes = algorithm.sk_bytes + algorithm.pk_bytes
    try:
        if len(inner) not in (algorithm.seed_bytes, algorithm.sk_bytes, pair_bytes):
            if inner.startswith(_SEED_TAG):
                return Key(algorithm, pk, seed=asn1.decode_der(bytes, b"\x04" + inner[1:]))
            if inner.startswith(b"\x30"):
                both = asn1.decode_der(_Both, inner)
                return Key(algorithm, pk, both.expanded, both.seed)
            inner = asn1.decode_der(bytes, inner)
    except ValueError:
        raise InputError(
            f"it is whole PKCS#8, but its {len(inner):,} bytes of key are in no layout "
            f"that pqmote knows for {algorithm.name}"
        ) from None
    if len(inner) == algorithm.seed_bytes:
        return Key(algorithm, pk, seed=inner)
    if len(inner) == pair_bytes and pk in (None, inner[algorithm.sk_bytes :]):
        return Key(algorithm, inner[algorithm.sk_bytes :], inner[: algorithm.sk_bytes])
    return Key(algorithm, pk, inner)


def _decrypted(content: bytes, passphrase: bytes) -> Key:
    try:
        oid, inner, _ = PKCS8.unwrap(content, passphrase)
    except ValueError as error:
        raise InputError(f"it is encrypted, and cannot be opened: {error}") from None
    return _private(oid, inner, None)


def decode(content: bytes, passphrase: Callable[[], bytes]) -> Key | None:
    """None if it is no whole key or certificate. Raises InputError for one that we cannot use."""
    with contextlib.suppress(ValueError):
        return _public(asn1.decode_der(_PublicKeyInfo, content))
    with contextlib.suppress(ValueError):
        return _public(asn1.decode_der(_Certificate, content).certified.key)
    with contextlib.suppress(ValueError):
        info = asn1.decode_der(_PrivateKeyInfo, content)
        pk = info.public.as_bytes() if info.public else None
        return _private(info.algorithm.oid.dotted_string, info.key, pk)
    try:
        asn1.decode_der(_Encrypted, content)
    except ValueError:
        return None
    return _decrypted(content, passphrase())
