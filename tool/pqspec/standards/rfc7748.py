# SPDX-License-Identifier: Apache-2.0
"""RFC 7748 section 5: the field and the ladder of X25519."""

P = 2**255 - 19
A24 = 121665


def ladder_step(x2: int, z2: int, x3: int, z3: int, x1: int, swap: int) -> list[int]:
    """The body of the loop, from its conditional swaps. It returns x2, z2, x3 and z3."""
    if swap:
        x2, z2, x3, z3 = x3, z3, x2, z2
    aa, bb = (x2 + z2) ** 2, (x2 - z2) ** 2
    da, cb, e = (x3 - z3) * (x2 + z2), (x3 + z3) * (x2 - z2), aa - bb
    return [x % P for x in (aa * bb, e * (aa + A24 * e), (da + cb) ** 2, x1 * (da - cb) ** 2)]
