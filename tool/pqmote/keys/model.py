# SPDX-License-Identifier: Apache-2.0
"""The kinds of key, and a key as far as a file gives it."""

from dataclasses import dataclass

from pqmote.schemes import SCHEMES
from pqmote.schemes.model import Scheme

_OIDS = {
    "ml-kem-512": "2.16.840.1.101.3.4.4.1",
    "ml-kem-768": "2.16.840.1.101.3.4.4.2",
    "ml-kem-1024": "2.16.840.1.101.3.4.4.3",
    "ml-dsa-44": "2.16.840.1.101.3.4.3.17",
    "ml-dsa-65": "2.16.840.1.101.3.4.3.18",
    "ml-dsa-87": "2.16.840.1.101.3.4.3.19",
    "x25519": "1.3.101.110",
}


@dataclass(frozen=True)
class Algorithm:
    scheme: Scheme
    pk_bytes: int
    sk_bytes: int
    seed_bytes: int

    @property
    def name(self) -> str:
        return self.scheme.name

    @property
    def oid(self) -> str | None:
        """None if no standard gives its keys a DER form."""
        return _OIDS.get(self.name)

    @property
    def expands(self) -> bool:
        """Its private key is more than its seed."""
        return self.sk_bytes != self.seed_bytes

    @property
    def signs(self) -> bool:
        return "sign" in self.scheme.together


def _algorithm(scheme: Scheme) -> Algorithm:
    sizes = {each.name: each.size or 0 for each in scheme.operation("keygen").function.arguments}
    return Algorithm(scheme, sizes["pk"], sizes["sk"], sizes["seed"])


ALGORITHMS = tuple(
    _algorithm(scheme) for scheme in SCHEMES if any(op.name == "keygen" for op in scheme.operations)
)


@dataclass(frozen=True)
class Key:
    algorithm: Algorithm
    pk: bytes | None = None
    sk: bytes | None = None
    seed: bytes | None = None

    @property
    def is_private(self) -> bool:
        return self.sk is not None or self.seed is not None
