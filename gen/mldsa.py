"""ML-DSA's constants, from their definitions in FIPS 204."""

from gen import mlkem

Q = 8380417
ROOT_OF_UNITY = 1753

CODES = {
    "eta2": (3, 2),
    "eta4": (4, 4),
    "t0": (13, 1 << 12),
    "t1": (10, 0),
    "z18": (18, 1 << 17),
    "z20": (20, 1 << 19),
    "w4": (4, 0),
    "w6": (6, 0),
}
"""Algorithms 16 and 17, as bits and top: a field is top - c, or c if top is 0."""


def zeta(index: int) -> int:
    """The twiddle of the NTT's `index`th block of butterflies, from 1."""
    return pow(ROOT_OF_UNITY, int(f"{index:08b}"[::-1], 2), Q)


def centred(value: int) -> int:
    return mlkem.centred(value, Q)
