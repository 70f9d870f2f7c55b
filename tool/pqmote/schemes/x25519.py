# SPDX-License-Identifier: Apache-2.0
"""X25519: the functions of pqmote/x25519.h, and cryptography to check them against."""

import os
from collections.abc import Iterator
from random import Random

from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey

from pqmote.base.paths import ROOT
from pqmote.firmware.program import ALL, Argument, Function, Kind, Program
from pqmote.run.device import Device
from pqmote.schemes.demos import Chip, Scene
from pqmote.schemes.model import (
    Example,
    Operation,
    Scheme,
    Subject,
    as_output,
    changed,
    fields_of,
    secrets,
)

_PK, _SK = Argument(Kind.INPUT, "pk", 32), Argument(Kind.INPUT, "sk", 32, secret=ALL)
KEYGEN = Function(
    "pqm_x25519_keygen",
    (as_output(_PK), as_output(_SK), Argument(Kind.RNG, "seed", 32, secret=ALL)),
)
PK_FROM_SK = Function("pqm_x25519_pk_from_sk", (as_output(_PK), _SK))
SHARED = Function("pqm_x25519_shared", (Argument(Kind.OUTPUT, "ss", 32), _SK, _PK))
SELF_TEST = Function("pqm_x25519_self_test", ())


def public_key(sk: bytes) -> bytes:
    return X25519PrivateKey.from_private_bytes(sk).public_key().public_bytes_raw()


def shared_secret(sk: bytes, pk: bytes) -> bytes:
    return X25519PrivateKey.from_private_bytes(sk).exchange(X25519PublicKey.from_public_bytes(pk))


def _keygen(random: Random) -> Example:
    sk = random.randbytes(32)
    return Example({"seed": sk}, {"pk": public_key(sk), "sk": sk})


def _shared(random: Random) -> Example:
    sk, pk = random.randbytes(32), public_key(random.randbytes(32))
    return Example({"sk": sk, "pk": pk}, {"ss": shared_secret(sk, pk)})


def _demo(chip: Chip) -> Iterator[Scene]:
    keys, peer_sk = chip("keygen").outputs, os.urandom(32)
    secret = chip("shared", sk=keys["sk"], pk=public_key(peer_sk)).outputs["ss"]
    story = "{chip} and {peer} each make a key pair, and swap public keys"
    yield Scene(story, "cryptography", secret.hex(), shared_secret(peer_sk, keys["pk"]).hex())


def _subjects(_device: Device) -> Iterator[Subject]:
    pk = public_key(bytes(range(32)))
    keys = {name: {"seed": sk, "sk": sk, "pk": pk} for name, sk in secrets(Random(0), 32).items()}
    yield from (Subject(function, keys) for function in (KEYGEN, PK_FROM_SK, SHARED))
    yield Subject(SHARED, changed(keys, pk=bytes(32)), "bad_public_key")
    yield Subject(SELF_TEST, {"no input": {}})


SCHEME = Scheme(
    "x25519",
    Program("x25519", (ROOT / "include/pqmote/x25519.h",), (KEYGEN, PK_FROM_SK, SHARED, SELF_TEST)),
    operations=(
        Operation("keygen", KEYGEN, _keygen, fields_of(KEYGEN)),
        Operation("shared", SHARED, _shared, fields_of(SHARED)),
    ),
    together=("keygen", "shared"),
    demo=_demo,
    subjects=_subjects,
)
