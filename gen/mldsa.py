# SPDX-License-Identifier: Apache-2.0
"""ML-DSA's constants."""

from gen import mlkem
from pqspec.standards.fips204 import CODES, ROOT_OF_UNITY, Q, zeta

__all__ = ["CODES", "ROOT_OF_UNITY", "SCALE", "Q", "centred", "zeta"]

SCALE = 2**32 // 256 % Q
"""The inverse NTT's last factor, with the 2^32 that its contract asks for."""


def centred(value: int) -> int:
    return mlkem.centred(value, Q)
