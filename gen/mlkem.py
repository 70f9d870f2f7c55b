"""ML-KEM's constants, from their definitions in FIPS 203 section 4.3."""

Q = 3329
ROOT_OF_UNITY = 17
COMPRESSED = (1, 4, 5, 10, 11)
"""The widths of the message, and of each level's two parts of a ciphertext."""


def centred(value: int, modulus: int = Q) -> int:
    return (value + modulus // 2) % modulus - modulus // 2


def zeta(index: int) -> int:
    """The twiddle of the NTT's `index`th block of butterflies, from 1."""
    return pow(ROOT_OF_UNITY, int(f"{index:07b}"[::-1], 2), Q)


def over_q(value: int) -> int:
    """value / q, modulo 2^32."""
    return value * pow(Q, -1, 1 << 32) % (1 << 32)


def plantard(factor: int) -> int:
    """The constant z of Plantard's product: x z modulo 2^32 is x factor modulo q, as a fraction."""
    return over_q(centred(-factor << 32))
