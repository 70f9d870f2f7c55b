# SPDX-License-Identifier: Apache-2.0
"""ML-KEM by others, to check ours against: kyber-py and cryptography."""

import functools
from typing import Any

from cryptography.hazmat.primitives.asymmetric import mlkem
from kyber_py import ml_kem

from pqmote.schemes.demos import Peer
from pqmote.schemes.mlkem.api import Level


def kyber_py(level: Level) -> Any:
    return getattr(ml_kem, f"ML_KEM_{level.number}")


@functools.lru_cache(maxsize=256)
def exchange(level: Level, d_z: bytes, m: bytes) -> dict[str, bytes]:
    """A whole key exchange, by kyber-py."""
    pk, sk = kyber_py(level).key_derive(d_z)
    ss, ct = kyber_py(level)._encaps_internal(pk, m)
    return {"pk": pk, "sk": sk, "ct": ct, "ss": ss}


class _Cryptography:
    name = "cryptography"

    def __init__(self, level: Level) -> None:
        self._key = getattr(mlkem, f"MLKEM{level.number}PrivateKey").generate()
        self._public = getattr(mlkem, f"MLKEM{level.number}PublicKey")
        self.pk: bytes = self._key.public_key().public_bytes_raw()

    def encaps(self, pk: bytes) -> tuple[bytes, bytes]:
        ss, ct = self._public.from_public_bytes(pk).encapsulate()
        return ss, ct

    def decaps(self, ct: bytes) -> bytes:
        return bytes(self._key.decapsulate(ct))


class _KyberPy:
    name = "kyber-py"

    def __init__(self, level: Level) -> None:
        self._kem = kyber_py(level)
        self.pk, self._sk = self._kem.keygen()

    def encaps(self, pk: bytes) -> tuple[bytes, bytes]:
        ss, ct = self._kem.encaps(pk)
        return ss, ct

    def decaps(self, ct: bytes) -> bytes:
        return bytes(self._kem.decaps(self._sk, ct))


def peer(level: Level) -> Peer:
    """cryptography has no ML-KEM-512."""
    return _KyberPy(level) if level.number == 512 else _Cryptography(level)
