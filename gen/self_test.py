# SPDX-License-Identifier: Apache-2.0
"""The self-tests' answers, from implementations that are not ours.

Each is the start of the SHAKE256 of a test's outputs, in the order of the structure in its C.
"""

import hashlib

from Crypto.Hash import cSHAKE128
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey
from dilithium_py import ml_dsa
from kyber_py import ml_kem

_BYTES = 12
_SEED = bytes(range(64))


def _mlkem(level: int) -> bytes:
    kem = getattr(ml_kem, f"ML_KEM_{level}")
    pk, sk = kem.key_derive(_SEED)
    ss, ct = kem._encaps_internal(pk, _SEED[:32])
    altered = bytes([ct[0] ^ 1]) + ct[1:]
    return b"".join((sk, altered, ss, kem.decaps(sk, ct), kem.decaps(sk, altered)))


def _mldsa(level: int) -> bytes:
    dsa = getattr(ml_dsa, f"ML_DSA_{level}")
    pk, sk = dsa.key_derive(_SEED[:32])
    return b"".join((pk, sk, dsa._sign_internal(sk, bytes(2) + _SEED[:32], _SEED[:32])))


def _sha3() -> bytes:
    message = bytes(range(200))
    customised = cSHAKE128.new(message, message[:8]).read(32)
    return hashlib.sha3_512(message).digest() + hashlib.shake_128(message).digest(200) + customised


def _x25519() -> bytes:
    first, second = (X25519PrivateKey.from_private_bytes(_SEED[at : at + 32]) for at in (0, 32))
    return first.public_key().public_bytes_raw() + second.exchange(first.public_key())


def answers() -> str:
    outputs = {f"MLKEM{level}": _mlkem(level) for level in (512, 768, 1024)}
    outputs |= {f"MLDSA{level}": _mldsa(level) for level in (44, 65, 87)}
    outputs |= {"SHA3": _sha3(), "X25519": _x25519()}
    lines = [f"#define PQM_ANSWER_BYTES {_BYTES}", ""]
    for name, content in outputs.items():
        digest = ", ".join(f"{byte:#04x}" for byte in hashlib.shake_256(content).digest(_BYTES))
        lines.append(f"#define PQM_ANSWER_{name} {{{digest}}}")
    return "\n".join([*lines, ""])
