# SPDX-License-Identifier: Apache-2.0
"""Keccak-f[1600]'s constants, and what the generators work out from them."""

from pqspec.standards.fips202 import LANES, RHO, ROUND_CONSTANTS, ROUNDS, Lane, pi

__all__ = [
    "INTERLEAVED_CONSTANTS",
    "LANES",
    "RHO",
    "ROUNDS",
    "ROUND_CONSTANTS",
    "SOURCE",
    "Lane",
    "dealt",
    "pi",
    "rotated_half",
]

SOURCE = {pi(lane): lane for lane in LANES}
"""The lane that pi moves to each place."""


def dealt(lane: int, way: int, ways: int) -> int:
    """Bit interleaving: every `ways`th bit of the lane, from bit `way`."""
    return sum((lane >> ways * bit + way & 1) << bit for bit in range(64 // ways))


INTERLEAVED_CONSTANTS = [dealt(each, half, 2) for each in ROUND_CONSTANTS for half in (0, 1)]
"""For each round, its constant's even bits and then its odd ones."""


def rotated_half(half: int, bits: int) -> tuple[int, int]:
    """For one half of an interleaved lane that is rotated left by `bits`: which half it was, and
    how far left that word is rotated."""
    return (half + bits) % 2, (bits + 1 - half) // 2 % 32
