# SPDX-License-Identifier: Apache-2.0
"""Keccak-f[1600]'s constants, and what the generators work out from them."""

from pqspec.standards.fips202 import LANES, RHO, ROUND_CONSTANTS, ROUNDS, Lane, pi

__all__ = ["LANES", "RHO", "ROUNDS", "ROUND_CONSTANTS", "SOURCE", "Lane", "dealt", "pi"]

SOURCE = {pi(lane): lane for lane in LANES}
"""The lane that pi moves to each place."""


def dealt(lane: int, way: int, ways: int) -> int:
    """Bit interleaving: every `ways`th bit of the lane, from bit `way`."""
    return sum((lane >> ways * bit + way & 1) << bit for bit in range(64 // ways))
