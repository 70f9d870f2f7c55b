# SPDX-License-Identifier: Apache-2.0
"""ThreeBears: its ring and its noise.

The tool's reference is built on these, and the tests tie that to the designer's answers.
"""

LAMBDA = 2**1560
N = LAMBDA**2 - LAMBDA - 1
DIGITS = 312
"""Of 10 bits each."""


def product(a: int, b: int) -> int:
    """With the clarifier, lambda - 1, which is 1 / lambda."""
    return a * b * (LAMBDA - 1) % N


def noise_digit(byte: int, variance: int) -> int:
    """The variance is in 128ths."""

    def trial(value: int, width: int) -> int:
        return (value >= 256 - width) - (value < width)

    if variance <= 64:
        return trial(byte, variance)
    return trial(byte, 64) + trial(4 * byte % 256, variance - 64)
