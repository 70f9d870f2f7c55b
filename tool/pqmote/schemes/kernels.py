# SPDX-License-Identifier: Apache-2.0
"""The kernels with rows of their own in the benchmark, and answers for them from others."""

import hashlib
import operator
import struct
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from dilithium_py.ml_dsa import ML_DSA_44
from kyber_py.ml_kem import ML_KEM_768

from pqmote.base.paths import ROOT
from pqmote.firmware.program import Argument, Function, Kind, Program, Returns, Values
from pqmote.run.device import Device, Result
from pqmote.run.simulator import Probe
from pqmote.schemes.model import Example, Operation, Scheme


@dataclass(frozen=True)
class Ring:
    """A scheme's polynomials, as the kernels hold them and as an independent library does."""

    q: int
    layout: struct.Struct
    reference: Any

    def argument(self, kind: Kind, name: str) -> Argument:
        return Argument(kind, name, self.layout.size, aligned=True)

    def to_bytes(self, coefficients: Iterable[int]) -> bytes:
        return self.layout.pack(*coefficients)

    def to_coefficients(self, content: bytes) -> list[int]:
        return list(self.layout.unpack(content))

    def reduced(self, coefficients: Iterable[int], factor: int = 1) -> list[int]:
        return [x * factor % self.q for x in coefficients]

    def ntt(self, c: Iterable[int]) -> list[int]:
        return self.reduced(self.reference(self.reduced(c)).to_ntt().coeffs)

    def intt(self, c: Iterable[int]) -> list[int]:
        return self.reduced(self.reference(self.reduced(c), is_ntt=True).from_ntt().coeffs)

    def product(self, a: Iterable[int], b: Iterable[int]) -> list[int]:
        left, right = (self.reference(self.reduced(c), is_ntt=True) for c in (a, b))
        return self.reduced((left * right).coeffs)

    def random(self, random: Random, below: int | None = None) -> list[int]:
        return [random.randrange(below or self.q) for _ in range(256)]


KEM_RING = Ring(3329, struct.Struct("<256h"), ML_KEM_768.R)
DSA_RING = Ring(8380417, struct.Struct("<256i"), ML_DSA_44.R)


def kernel(symbol: str, *arguments: Argument) -> Function:
    return Function(symbol, arguments, Returns.NOTHING)


def number(name: str) -> Argument:
    return Argument(Kind.NUMBER, name)


LANES = Argument(Kind.STATE, "lanes", 200, aligned=True)
PERMUTE = kernel("pqm_keccak_permute", LANES)
XOR = kernel("pqm_keccak_xor", LANES, number("offset"), Argument(Kind.INPUT, "bytes", counted=True))
EXTRACT = kernel(
    "pqm_keccak_extract", LANES, number("offset"), Argument(Kind.OUTPUT, "bytes", counted=True)
)
NTT = kernel("pqm_kem_forward_ntt", KEM_RING.argument(Kind.STATE, "c"))
INTT = kernel("pqm_kem_inverse_ntt", KEM_RING.argument(Kind.STATE, "c"))
MULTIPLY = kernel(
    "pqm_kem_multiply_add",
    KEM_RING.argument(Kind.STATE, "c"),
    KEM_RING.argument(Kind.INPUT, "a"),
    KEM_RING.argument(Kind.INPUT, "b"),
    number("first"),
    number("count"),
)

DSA_NTT = kernel("pqm_dsa_forward_ntt", DSA_RING.argument(Kind.STATE, "c"))
DSA_INTT = kernel("pqm_dsa_inverse_ntt", DSA_RING.argument(Kind.STATE, "c"))
DSA_MULTIPLY = kernel(
    "pqm_dsa_multiply_add",
    DSA_RING.argument(Kind.STATE, "c"),
    DSA_RING.argument(Kind.INPUT, "a"),
    DSA_RING.argument(Kind.INPUT, "b"),
    number("count"),
)

PROGRAM = Program(
    "kernels",
    tuple(ROOT / f"src/kernels/{name}.h" for name in ("keccak", "kem", "dsa")),
    (PERMUTE, XOR, EXTRACT, NTT, INTT, MULTIPLY, DSA_NTT, DSA_INTT, DSA_MULTIPLY),
)


def _block(random: Random) -> Example:
    """One permutation of a padded block is the first block of SHAKE128."""
    message = random.randbytes(166)
    return Example(
        {"bytes": message + b"\x1f\x80"}, {"bytes": hashlib.shake_128(message).digest(168)}
    )


def _permute(device: Device, inputs: Values, probe: Probe | None) -> Result:
    before = device.call(XOR, {**inputs, "lanes": bytes(200), "offset": 0})
    result = device.call(PERMUTE, before.outputs, probe=probe)
    after = device.call(EXTRACT, {**result.outputs, "offset": 0, "length": 168})
    return replace(result, outputs={"bytes": after.outputs["bytes"]})


def _transform(
    name: str, function: Function, ring: Ring, *, below: int | None = None, factor: int = 1
) -> Operation:
    def example(random: Random) -> Example:
        c = ring.random(random, below)
        expected = ring.reduced(ring.intt(c) if name == "intt" else ring.ntt(c), factor)
        return Example({"c": ring.to_bytes(c)}, {"c": ring.to_bytes(expected)})

    return _modulo_q(name, function, ring, example)


def _kem_product(random: Random) -> Example:
    ring = KEM_RING
    a, b, c = (ring.random(random) for _ in "abc")
    inputs = {"a": ring.to_bytes(a), "b": ring.to_bytes(b), "c": ring.to_bytes(c)}
    expected = ring.reduced(map(operator.add, c, ring.product(a, b)))
    return Example({**inputs, "first": 0, "count": 256}, {"c": ring.to_bytes(expected)})


def _dsa_product(random: Random) -> Example:
    ring = DSA_RING
    a, b = (ring.random(random) for _ in "ab")
    inputs = {"a": ring.to_bytes(a), "b": ring.to_bytes(b), "c": bytes(1024)}
    expected = ring.reduced(ring.product(a, b), pow(2, -32, ring.q))
    return Example({**inputs, "count": 256}, {"c": ring.to_bytes(expected)})


def _modulo_q(
    name: str, function: Function, ring: Ring, example: Callable[[Random], Example]
) -> Operation:
    """A kernel may give any representative of the right residue."""

    def run(device: Device, inputs: Values, probe: Probe | None) -> Result:
        result = device.call(function, inputs, probe=probe)
        found = ring.to_coefficients(result.outputs["c"])
        return replace(result, outputs={"c": ring.to_bytes(ring.reduced(found))})

    return Operation(name, function, example, runner=run)


SCHEMES = (
    Scheme(
        "keccak", PROGRAM, (Operation("permute", PERMUTE, _block, runner=_permute),), kernels=True
    ),
    Scheme(
        "ml-kem",
        PROGRAM,
        (
            _transform("ntt", NTT, KEM_RING),
            _transform("intt", INTT, KEM_RING),
            _modulo_q("basemul", MULTIPLY, KEM_RING, _kem_product),
        ),
        kernels=True,
    ),
    Scheme(
        "ml-dsa",
        PROGRAM,
        (
            _transform("ntt", DSA_NTT, DSA_RING, below=1 << 19),
            _transform("intt", DSA_INTT, DSA_RING, factor=2**32),
            _modulo_q("pointwise", DSA_MULTIPLY, DSA_RING, _dsa_product),
        ),
        kernels=True,
    ),
)
