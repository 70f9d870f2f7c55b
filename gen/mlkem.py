"""ML-KEM's constants, from their definitions in FIPS 203 section 4.3."""

Q = 3329
ROOT_OF_UNITY = 17


def centred(value: int, modulus: int = Q) -> int:
    return (value + modulus // 2) % modulus - modulus // 2


def zeta(index: int) -> int:
    """The twiddle of the NTT's `index`th block of butterflies, from 1."""
    return pow(ROOT_OF_UNITY, int(f"{index:07b}"[::-1], 2), Q)
