"""Making and using keys with our own library, built for the host."""

import os
from dataclasses import replace
from typing import IO

from pqmote.base.errors import FirmwareError, InputError
from pqmote.firmware.build import Build
from pqmote.firmware.program import Value
from pqmote.hardware.targets import HOST
from pqmote.keys.model import Algorithm, Key
from pqmote.run.device import Device, Result, connect
from pqmote.schemes.mldsa import api as mldsa
from pqmote.schemes.mldsa.others import dilithium_py

MAX_CONTEXT_BYTES = 255

_BUILD = Build(replace(HOST, piece_bytes=1 << 20))


def _device(algorithm: Algorithm) -> Device:
    return connect(_BUILD, algorithm.scheme.program)


def _run(algorithm: Algorithm, op: str, **inputs: Value) -> Result:
    return algorithm.scheme.operation(op).run(_device(algorithm), inputs)


def _level(algorithm: Algorithm) -> mldsa.Level:
    return next(level for level in mldsa.LEVELS if level.pk_bytes == algorithm.pk_bytes)


def generate(algorithm: Algorithm, seed: bytes | None = None) -> Key:
    seed = seed or os.urandom(algorithm.seed_bytes)
    made = _run(algorithm, "keygen", seed=seed).outputs
    return Key(algorithm, made["pk"], made["sk"], seed)


def _public_part(algorithm: Algorithm, sk: bytes) -> bytes | None:
    """Of an expanded key with no seed, after checking its parts against each other."""
    damaged = InputError("the parts of its private key do not match each other, so it is damaged")
    if algorithm.signs:
        try:  # The library cannot: firmware has no use for it.
            return bytes(dilithium_py(_level(algorithm)).pk_from_sk(sk))
        except ValueError:
            raise damaged from None
    if not algorithm.name.startswith("ml-kem"):
        return None
    if _run(algorithm, "check_sk", sk=sk).status != "ok":
        raise damaged
    return sk[-64 - algorithm.pk_bytes : -64]


def completed(key: Key) -> Key:
    """With every part that follows from those given, which must agree."""
    algorithm = key.algorithm
    if seed := key.seed or (None if algorithm.expands else key.sk):
        whole = generate(algorithm, seed)
        if algorithm.expands and key.sk not in (None, whole.sk):
            raise InputError("its seed and its expanded key do not match")
    elif key.sk:
        whole = replace(key, pk=_public_part(algorithm, key.sk))
    elif (
        algorithm.name.startswith("ml-kem")
        and _run(algorithm, "check_pk", pk=key.pk).status != "ok"
    ):
        raise InputError("its public key has a coefficient out of range, so it is damaged")
    else:
        return key
    if key.pk not in (None, whole.pk):
        raise InputError("its public key and its private key do not match")
    return whole


def signature_bytes(algorithm: Algorithm) -> int:
    return _level(algorithm).signature_bytes


def _mu(key: Key, message: IO[bytes], context: bytes) -> bytes:
    """A piece at a time, so that any length takes the same memory."""
    device, table = _device(key.algorithm), mldsa.functions(_level(key.algorithm))
    tr = device.call(table["tr_from_pk"], {"pk": key.pk}).outputs
    state = device.call(table["mu_init"], {**tr, "context": context}).outputs
    while piece := message.read(_BUILD.target.piece_bytes):
        state = device.call(table["mu_update"], {**state, "message": piece}).outputs
    result = device.call(table["mu_final"], state)
    if result.status != "ok":
        raise FirmwareError(f"hashing the file failed with {result.status}")
    return result.outputs["mu"]


def sign(key: Key, message: IO[bytes], context: bytes, deterministic: bool) -> bytes:
    rnd = bytes(32) if deterministic else os.urandom(32)
    mu = _mu(key, message, context)
    result = _run(key.algorithm, "sign", sk=key.sk, mu=mu, rnd=rnd)
    made = result.outputs["signature"]
    if _run(key.algorithm, "verify", pk=key.pk, mu=mu, signature=made).status != "ok":
        raise InputError("the private key is damaged: its signature does not verify")
    return made


def verify(key: Key, message: IO[bytes], context: bytes, signature: bytes) -> bool:
    mu = _mu(key, message, context)
    return _run(key.algorithm, "verify", pk=key.pk, mu=mu, signature=signature).status == "ok"
