# SPDX-License-Identifier: Apache-2.0
"""FIPS 202: Keccak-f[1600] and the sponge."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pqspec.standards.bits import packed, unpacked

ROUNDS = 24
SHAKE = 0x1F
"""The bits that end a SHAKE's message, and the first bit of the padding."""

Lane = tuple[int, int]
LANES: list[Lane] = [(x, y) for y in range(5) for x in range(5)]


def pi(lane: Lane) -> Lane:
    """Algorithm 3: where a lane moves."""
    x, y = lane
    return y, (2 * x + 3 * y) % 5


def _rho() -> dict[Lane, int]:
    """Algorithm 2."""
    offsets, lane = {(0, 0): 0}, (1, 0)
    for t in range(24):
        offsets[lane] = (t + 1) * (t + 2) // 2 % 64
        lane = pi(lane)
    return offsets


def _round_constants() -> list[int]:
    """Algorithms 5 and 6."""
    constants, register = [], 1
    for _ in range(ROUNDS):
        constant = 0
        for j in range(7):
            constant |= (register & 1) << (2**j - 1)
            register = (register << 1) ^ (0x171 if register & 0x80 else 0)
        constants.append(constant)
    return constants


RHO = _rho()
ROUND_CONSTANTS = _round_constants()


def _rotate(lane: int, bits: int) -> int:
    return (lane << bits | lane >> 64 - bits) % 2**64


def permute(state: Sequence[int]) -> list[int]:
    """Algorithm 7, on 200 bytes."""
    a = dict(zip(LANES, unpacked(state, 64), strict=True))
    for constant in ROUND_CONSTANTS:
        c = [a[x, 0] ^ a[x, 1] ^ a[x, 2] ^ a[x, 3] ^ a[x, 4] for x in range(5)]
        d = [c[x - 1] ^ _rotate(c[(x + 1) % 5], 1) for x in range(5)]
        b = {pi(at): _rotate(a[at] ^ d[at[0]], RHO[at]) for at in LANES}
        a = {(x, y): b[x, y] ^ ~b[(x + 1) % 5, y] & b[(x + 2) % 5, y] for x, y in LANES}
        a[0, 0] ^= constant
    return packed([a[at] for at in LANES], 64)


def xored(state: Sequence[int], offset: int, content: Sequence[int]) -> list[int]:
    mask = [0] * offset + [*content] + [0] * (200 - offset - len(content))
    return [x ^ y for x, y in zip(state, mask, strict=True)]


@dataclass(frozen=True)
class Sponge:
    """Algorithm 8, a piece at a time. `suffix` is 0 once the message is padded."""

    rate: int
    suffix: int
    state: Sequence[int] = (0,) * 200
    position: int = 0

    def next_block(self) -> "Sponge":
        return replace(self, state=permute(self.state), position=0)

    def absorb(self, message: Sequence[int]) -> "Sponge":
        piece, rest = message[: self.rate - self.position], message[self.rate - self.position :]
        state = xored(self.state, self.position, piece)
        after = replace(self, state=state, position=self.position + len(piece))
        return after.next_block().absorb(rest) if after.position == self.rate else after

    def padded(self) -> "Sponge":
        if not self.suffix:
            return self
        state = xored(xored(self.state, self.position, [self.suffix]), self.rate - 1, [0x80])
        return Sponge(self.rate, 0, state).next_block()

    def squeeze(self, length: int) -> tuple["Sponge", list[int]]:
        sponge, output = self.padded(), list[int]()
        while len(output) < length:
            sponge = sponge.next_block() if sponge.position == sponge.rate else sponge
            end = min(sponge.rate, sponge.position + length - len(output))
            output += sponge.state[sponge.position : end]
            sponge = replace(sponge, position=end)
        return sponge, output
