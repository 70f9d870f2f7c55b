"""Keccak-f[1600]'s constants, from their definitions in FIPS 202 section 3.2."""

ROUNDS = 24
Lane = tuple[int, int]
LANES: list[Lane] = [(x, y) for y in range(5) for x in range(5)]


def pi(lane: Lane) -> Lane:
    """Where a lane moves."""
    x, y = lane
    return y, (2 * x + 3 * y) % 5


def _rho() -> dict[Lane, int]:
    offsets, lane = {(0, 0): 0}, (1, 0)
    for t in range(24):
        offsets[lane] = (t + 1) * (t + 2) // 2 % 64
        lane = pi(lane)
    return offsets


def _round_constants() -> list[int]:
    constants, register = [], 1
    for _ in range(ROUNDS):
        constant = 0
        for j in range(7):
            constant |= (register & 1) << (2**j - 1)
            register = (register << 1) ^ (0x171 if register & 0x80 else 0)
        constants.append(constant)
    return constants


RHO = _rho()
SOURCE = {pi(lane): lane for lane in LANES}
"""The lane that pi moves to each place."""
ROUND_CONSTANTS = _round_constants()


def dealt(lane: int, way: int, ways: int) -> int:
    """Bit interleaving: every `ways`th bit of the lane, from bit `way`."""
    return sum((lane >> ways * bit + way & 1) << bit for bit in range(64 // ways))


def _rotate(lane: int, bits: int) -> int:
    return (lane << bits | lane >> 64 - bits) % 2**64


def permute(state: bytes) -> bytes:
    """For tables that hold a state."""
    a = {at: int.from_bytes(state[8 * i : 8 * i + 8], "little") for i, at in enumerate(LANES)}
    for constant in ROUND_CONSTANTS:
        c = [a[x, 0] ^ a[x, 1] ^ a[x, 2] ^ a[x, 3] ^ a[x, 4] for x in range(5)]
        d = [c[x - 1] ^ _rotate(c[(x + 1) % 5], 1) for x in range(5)]
        b = {pi(at): _rotate(a[at] ^ d[at[0]], RHO[at]) for at in LANES}
        a = {(x, y): b[x, y] ^ ~b[(x + 1) % 5, y] & b[(x + 2) % 5, y] for x, y in LANES}
        a[0, 0] ^= constant
    return b"".join(a[at].to_bytes(8, "little") for at in LANES)
