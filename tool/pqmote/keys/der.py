"""SubjectPublicKeyInfo and PKCS#8, with the private key's three forms as RFC 9935 gives them."""

from typing import Annotated, Literal

from cryptography.hazmat import asn1
from cryptography.x509 import ObjectIdentifier

from pqmote.base.errors import InputError
from pqmote.keys.model import ALGORITHMS, Algorithm, Key

Form = Literal["seed", "expanded", "both"]

_SEED_TAG = b"\x80"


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


def encode_private(algorithm: Algorithm, seed: bytes, sk: bytes, form: Form) -> bytes:
    if form == "expanded" or not algorithm.expands:
        inner = asn1.encode_der(sk)
    elif form == "both":
        inner = asn1.encode_der(_Both(seed=seed, expanded=sk))
    else:
        inner = _SEED_TAG + asn1.encode_der(seed)[1:]  # [0] IMPLICIT OCTET STRING.
    return asn1.encode_der(
        _PrivateKeyInfo(
            version=0, algorithm=_identifier(algorithm), key=inner, attributes=None, public=None
        )
    )


def names_an_algorithm(content: bytes) -> bool:
    """It starts as one of our keys does, even if it is cut short."""
    oids = (ObjectIdentifier(each.oid) for each in ALGORITHMS if each.oid)
    return any(asn1.encode_der(oid) in content[:24] for oid in oids)


def _algorithm(identifier: _Identifier) -> Algorithm:
    for algorithm in ALGORITHMS:
        if algorithm.oid == identifier.oid.dotted_string:
            return algorithm
    raise InputError(f"its algorithm, {identifier.oid.dotted_string}, is not one that pqmote has")


def _private(info: _PrivateKeyInfo) -> Key:
    algorithm, pk = _algorithm(info.algorithm), info.public.as_bytes() if info.public else None
    if info.key.startswith(_SEED_TAG):
        return Key(algorithm, pk, seed=asn1.decode_der(bytes, b"\x04" + info.key[1:]))
    if info.key.startswith(b"\x30"):
        both = asn1.decode_der(_Both, info.key)
        return Key(algorithm, pk, both.expanded, both.seed)
    return Key(algorithm, pk, asn1.decode_der(bytes, info.key))


def decode(content: bytes) -> Key:
    """Raises ValueError if it is no whole key, and InputError if it is one that we cannot use."""
    try:
        public = asn1.decode_der(_PublicKeyInfo, content)
        return Key(_algorithm(public.algorithm), pk=public.key.as_bytes())
    except ValueError:
        pass
    try:
        return _private(asn1.decode_der(_PrivateKeyInfo, content))
    except ValueError:
        asn1.decode_der(_Encrypted, content)
    raise InputError("it is encrypted; decrypt it first, as with `openssl pkey`")
