# SPDX-License-Identifier: Apache-2.0
"""ThreeBears on Python's integers and PyCryptodome's cSHAKE, to check the library against.

No package implements the scheme, so this one is our own. It follows the specification step by step,
and shares no code or table with the C, nor any of its short cuts. The tests tie it to the known
answers of the designer's implementation.
"""

import functools
from dataclasses import dataclass

from Crypto.Hash import cSHAKE256

from pqspec.standards.threebears import DIGITS, N, noise_digit, product

ELEMENT_BYTES, CODEWORD_BITS = 390, 274

_MATRIX, _KEY, _ENCAPSULATION, _REJECTION = range(4)
_CARRIERS = [DIGITS - 1 - k // 2 if k % 2 else k // 2 for k in range(CODEWORD_BITS)]


def _dot(left: list[int], right: list[int]) -> int:
    return sum(product(a, b) for a, b in zip(left, right, strict=True))


def _number(content: bytes) -> int:
    return int.from_bytes(content, "little")


def _pack(vector: list[int]) -> bytes:
    return b"".join((each % N).to_bytes(ELEMENT_BYTES, "little") for each in vector)


def _unpack(content: bytes) -> list[int]:
    return [_number(content[i : i + ELEMENT_BYTES]) for i in range(0, len(content), ELEMENT_BYTES)]


def _carriers(element: int) -> list[int]:
    reduced = element % N
    return [reduced >> 10 * digit & 1023 for digit in _CARRIERS]


def _powers_of_alpha() -> list[int]:
    powers = [1]
    while len(powers) < 511:
        doubled = 2 * powers[-1]
        powers.append(doubled ^ 0x211 if doubled >= 512 else doubled)
    return powers


_POWERS = _powers_of_alpha()
_LOGARITHMS = {power: k for k, power in enumerate(_POWERS)}


def _xor_of_powers(exponents: list[int]) -> int:
    return functools.reduce(int.__xor__, (_POWERS[k % 511] for k in exponents), 0)


def encode(message: bytes) -> int:
    check = _number(message)
    for _ in range(256):
        check = (check ^ 0x46231 if check & 1 else check) >> 1
    return _number(message) | check << 256


def decode(word: int) -> bytes:
    ones = [k for k in range(CODEWORD_BITS) if word >> k & 1]
    syndrome, mirrored = _xor_of_powers(ones), _xor_of_powers([-k for k in ones])
    locator = 0
    if syndrome and mirrored:
        u = -_LOGARITHMS[syndrome] - _LOGARITHMS[mirrored]
        locator = _xor_of_powers([_LOGARITHMS[syndrome] + u * 4**i for i in range(5)])
    for each in (locator, locator ^ syndrome):
        word ^= 1 << _LOGARITHMS[each] if each else 0
    return (word % 2**256).to_bytes(32, "little")


@dataclass(frozen=True)
class Bear:
    name: str
    d: int
    variance: int
    """In 128ths."""
    cca: bool

    @property
    def pk_bytes(self) -> int:
        return 24 + ELEMENT_BYTES * self.d

    @property
    def ct_bytes(self) -> int:
        return ELEMENT_BYTES * self.d + CODEWORD_BITS // 2

    def _hash(self, purpose: int, data: bytes, length: int) -> bytes:
        block = [1, 40, 24, 32, 0, 32, 10, 56, 1, self.d, self.variance - 1, 4, 18, self.cca, 0]
        return cSHAKE256.new(bytes([*block, purpose]) + data, b"ThreeBears").read(length)

    def _noise(self, purpose: int, seed: bytes, index: int) -> int:
        drawn = self._hash(purpose, seed + bytes([index]), DIGITS)
        return sum(noise_digit(byte, self.variance) << 10 * k for k, byte in enumerate(drawn))

    def _vector(self, purpose: int, seed: bytes, first: int = 0) -> list[int]:
        return [self._noise(purpose, seed, first + i) for i in range(self.d)]

    def _matrix(self, rho: bytes, i: int, j: int) -> int:
        return _number(self._hash(_MATRIX, rho + bytes([i + self.d * j]), ELEMENT_BYTES))

    def public_key(self, sk: bytes) -> bytes:
        rho, a, span = self._hash(_KEY, sk, 24), self._vector(_KEY, sk), range(self.d)
        errors = self._vector(_KEY, sk, self.d)
        rows = [errors[i] + _dot([self._matrix(rho, i, j) for j in span], a) for i in span]
        return rho + _pack(rows)

    def encaps(self, pk: bytes, seed: bytes) -> tuple[bytes, bytes]:
        """Returns the shared secret, then the ciphertext."""
        rho, coins, span = pk[:24], pk[:24] + seed, range(self.d)
        b, errors = (self._vector(_ENCAPSULATION, coins, first) for first in (0, self.d))
        rows = [errors[i] + _dot([self._matrix(rho, j, i) for j in span], b) for i in span]
        c = self._noise(_ENCAPSULATION, coins, 2 * self.d) + _dot(_unpack(pk[24:]), b)
        message = seed if self.cca else self._hash(_ENCAPSULATION, coins, 32)
        word = encode(message)
        sent = [(digit // 64 + 8 * (word >> k & 1)) % 16 for k, digit in enumerate(_carriers(c))]
        tail = bytes(low + 16 * high for low, high in zip(sent[::2], sent[1::2], strict=True))
        return self._hash(_ENCAPSULATION, rho + message, 32), _pack(rows) + tail

    def decaps(self, sk: bytes, ct: bytes) -> bytes:
        split = ELEMENT_BYTES * self.d
        c, tail = _dot(_unpack(ct[:split]), self._vector(_KEY, sk)), _number(ct[split:])
        bits = (
            (2 * (tail >> 4 * k & 15) - digit // 32 + 8) % 32 // 16 << k
            for k, digit in enumerate(_carriers(c))
        )
        message = decode(sum(bits))
        if not self.cca:
            return self._hash(_ENCAPSULATION, self._hash(_KEY, sk, 24) + message, 32)
        ss, expected = self.encaps(self.public_key(sk), message)
        return ss if ct == expected else self.rejection(sk, ct)

    def rejection(self, sk: bytes, ct: bytes) -> bytes:
        return self._hash(_REJECTION, self._hash(_KEY, sk + b"\xff", 40) + ct, 32)

    def exchange(self, sk: bytes, seed: bytes) -> dict[str, bytes]:
        pk = self.public_key(sk)
        ss, ct = self.encaps(pk, seed)
        return {"pk": pk, "sk": sk, "ct": ct, "ss": ss}


BEARS = (
    Bear("babybear", 2, 72, cca=True),
    Bear("mamabear", 3, 52, cca=True),
    Bear("papabear", 4, 40, cca=True),
    Bear("babybear-ephem", 2, 128, cca=False),
    Bear("mamabear-ephem", 3, 112, cca=False),
    Bear("papabear-ephem", 4, 96, cca=False),
)
