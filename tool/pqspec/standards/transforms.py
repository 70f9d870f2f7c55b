# SPDX-License-Identifier: Apache-2.0
"""The number-theoretic transform, which FIPS 203 and FIPS 204 share but for their constants."""

from collections.abc import Callable, Sequence

Zeta = Callable[[int], int]


def forward(c: Sequence[int], q: int, zeta: Zeta, layers: int, block: int = 1) -> list[int]:
    """The butterflies of one block, and then of the two blocks within it."""
    if layers == 0:
        return [x % q for x in c]
    pairs, z = list(zip(c[: len(c) // 2], c[len(c) // 2 :], strict=True)), zeta(block)
    low = forward([a + z * b for a, b in pairs], q, zeta, layers - 1, 2 * block)
    return low + forward([a - z * b for a, b in pairs], q, zeta, layers - 1, 2 * block + 1)


def inverse(c: Sequence[int], q: int, zeta: Zeta, layers: int, block: int = 1) -> list[int]:
    """It undoes `forward`, so each layer halves."""
    if layers == 0:
        return [x % q for x in c]
    low = inverse(c[: len(c) // 2], q, zeta, layers - 1, 2 * block)
    high = inverse(c[len(c) // 2 :], q, zeta, layers - 1, 2 * block + 1)
    pairs, half, z = list(zip(low, high, strict=True)), (q + 1) // 2, pow(zeta(block), -1, q)
    return [(a + b) * half % q for a, b in pairs] + [(a - b) * z * half % q for a, b in pairs]
