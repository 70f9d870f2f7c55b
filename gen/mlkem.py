# SPDX-License-Identifier: Apache-2.0
"""ML-KEM's constants, and the forms in which Plantard's product takes them."""

from pqspec.standards.fips203 import COMPRESSED, ROOT_OF_UNITY, Q, zeta

__all__ = [
    "COMPRESSED",
    "GAMMAS",
    "ROOT_OF_UNITY",
    "SCALE",
    "Q",
    "centred",
    "over_q",
    "plantard",
    "zeta",
]

SCALE = pow(128, -1, Q)
"""The inverse NTT's last factor."""


def centred(value: int, modulus: int = Q) -> int:
    return (value + modulus // 2) % modulus - modulus // 2


def over_q(value: int) -> int:
    """value / q, modulo 2^32."""
    return value * pow(Q, -1, 1 << 32) % (1 << 32)


def plantard(factor: int) -> int:
    """The constant z of Plantard's product: x z modulo 2^32 is x factor modulo q, as a fraction."""
    return over_q(centred(-factor << 32))


GAMMAS = [plantard(zeta(64 + i)) for i in range(64)]
"""z for the gamma of pair 2i in a product. Pair 2i + 1 has the opposite gamma."""
