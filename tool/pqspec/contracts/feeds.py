# SPDX-License-Identifier: Apache-2.0
"""What reaches each kernel's inputs, in the order of calls that kem_poly.h and dsa_poly.h allow.

Reduction is lazy, so one kernel's output range must lie within the next one's input range. The
tests check each row, and that every input with a range has one.
"""

from dataclasses import dataclass

from pqspec.contracts.kernels import bear, dsa, kem
from pqspec.contracts.model import Kernel, Range, below, within
from pqspec.standards import fips204


@dataclass(frozen=True)
class Feed:
    what: str
    values: Range
    kernel: Kernel
    argument: str


def _gives(kernel: Kernel, name: str = "c") -> Range:
    """What it leaves in an array, or adds to it."""
    found = kernel[name].moves or kernel[name].gives
    assert found is not None
    return found


def _kem() -> list[Feed]:
    k = 4
    operand, product, result = (
        _gives(kem.FORWARD_NTT),
        _gives(kem.MULTIPLY_ADD, "sum"),
        _gives(kem.INVERSE_NTT),
    )
    noisy = result + _gives(kem.CBD2)
    products = (kem.MULTIPLY_ADD, kem.MATRIX_PRODUCT)
    return [
        *(
            Feed("zero, or u or v before its noise", result, each, "c")
            for each in (kem.CBD2, kem.CBD2_WORDS, kem.CBD3)
        ),
        Feed("noise", _gives(kem.CBD3), kem.FORWARD_NTT, "c"),
        *(Feed(f"u of {d} bits", _gives(kem.UNPACK[d]), kem.FORWARD_NTT, "c") for d in (10, 11)),
        *(
            Feed("NTT(e) and k - 1 products", operand + (k - 1) * product, each, "sum")
            for each in products
        ),
        *(Feed("NTT(s), NTT(y) or NTT(u)", operand, each, "b") for each in products),
        *(Feed("s, read back from its key", _gives(kem.UNPACK12), each, "b") for each in products),
        Feed("the matrix", _gives(kem.UNIFORM, "next"), kem.MULTIPLY_ADD, "a"),
        Feed("t or s of any key", _gives(kem.UNPACK12), kem.MULTIPLY_ADD, "a"),
        Feed("t from a seed", operand + k * product, kem.MULTIPLY_ADD, "a"),
        Feed("k products", k * product, kem.INVERSE_NTT, "c"),
        Feed("v with its noise", noisy, kem.ADD, "c"),
        Feed("the message", _gives(kem.UNPACK[1]), kem.ADD, "other"),
        *(Feed(f"v of {d} bits", _gives(kem.UNPACK[d]), kem.SUBTRACT, "c") for d in (4, 5)),
        Feed("s . u", result, kem.SUBTRACT, "other"),
        Feed("v with the message", noisy + _gives(kem.ADD), kem.PACK[4], "c"),
        Feed("v - s . u", _gives(kem.UNPACK[4]) + _gives(kem.SUBTRACT), kem.PACK[1], "c"),
    ]


def _dsa() -> list[Feed]:
    columns, tau = 7, 60
    read = {name: _gives(kernel) for name, kernel in dsa.UNPACK.items()}
    product, result = _gives(dsa.MULTIPLY_ADD, "sum"), _gives(dsa.INVERSE_NTT)
    scaled = _gives(dsa.SCALE_ADD, "sum")

    def challenged(b: Range, scale: int = 1) -> Range:
        return tau * scale * within(max(-b.low, b.high))

    hinted = result + challenged(read["eta4"]) + challenged(read["t0"])
    verified = result + challenged(read["t1"], 2**13)
    return [
        *(Feed(f"a read {name}", read[name], dsa.FORWARD_NTT, "c") for name in ("eta4", "z20")),
        Feed("z, and two more of its quarters", read["z20"] + 2 * scaled, dsa.SCALE_ADD, "sum"),
        Feed("a quarter of z", read["z20"], dsa.SCALE_ADD, "a"),
        Feed("z after two layers", read["z20"] + 3 * scaled, dsa.QUARTER_NTT, "c"),
        Feed("l - 1 products", (columns - 1) * product, dsa.MULTIPLY_ADD, "sum"),
        Feed("the matrix", _gives(dsa.UNIFORM, "next"), dsa.MULTIPLY_ADD, "a"),
        Feed("an NTT", _gives(dsa.FORWARD_NTT), dsa.MULTIPLY_ADD, "b"),
        Feed("a quarter of an NTT", _gives(dsa.QUARTER_NTT), dsa.MULTIPLY_ADD, "b"),
        Feed("l - 1 products", (columns - 1) * product, dsa.MULTIPLY_ADD_256, "sum"),
        Feed("the matrix", _gives(dsa.UNIFORM, "next"), dsa.MULTIPLY_ADD_256, "a"),
        Feed("an NTT", _gives(dsa.FORWARD_NTT), dsa.MULTIPLY_ADD_256, "b"),
        Feed("l products", columns * product, dsa.INVERSE_NTT, "c"),
        Feed("A z, less part of c t1 2^13", verified, dsa.ADD_SPARSE, "c"),
        Feed("a challenge's places, with their signs", below(512), dsa.ADD_SPARSE, "exponents"),
        Feed("A s1 + s2", result + read["eta4"], dsa.POWER2ROUND, "c"),
        *(Feed("w - c s2 + c t0", hinted, each, "c") for each in dsa.DECOMPOSE.values()),
        *(Feed("A z - c t1 2^13", verified, each, "c") for each in dsa.DECOMPOSE.values()),
        Feed("y + c s1", read["z20"] + challenged(read["eta4"]), dsa.ANY_REACHES, "c"),
        Feed("c t0", challenged(read["t0"]), dsa.ANY_REACHES, "c"),
        Feed("low bits", _gives(dsa.DECOMPOSE[32], "low"), dsa.ANY_REACHES, "c"),
        *(Feed("a secret", within(eta), dsa.PACK[f"eta{eta}"], "c") for eta in (2, 4)),
        Feed("t0", _gives(dsa.POWER2ROUND, "low"), dsa.PACK["t0"], "c"),
        Feed("t1", _gives(dsa.POWER2ROUND, "high"), dsa.PACK["t1"], "c"),
        *(
            Feed("z that passed its check", within(fips204.CODES[z][1] - 1), dsa.PACK[z], "c")
            for z in ("z18", "z20")
        ),
        Feed("w1", _gives(dsa.DECOMPOSE[32], "high"), dsa.PACK["w4"], "c"),
        Feed("w1", _gives(dsa.DECOMPOSE[88], "high"), dsa.PACK["w6"], "c"),
    ]


def _bear() -> list[Feed]:
    total, expanded = _gives(bear.MULTIPLY_ADD, "sum"), _gives(bear.EXPAND, "e")
    return [
        Feed("noise", _gives(bear.SAMPLE, "pairs"), bear.EXPAND, "noise"),
        Feed("an error, or earlier products", total, bear.MULTIPLY_ADD, "sum"),
        Feed("any 390 bytes", bear.TIGHT, bear.MULTIPLY_ADD, "a"),
        Feed("noise", expanded, bear.MULTIPLY_ADD, "b"),
        Feed("a sum of products", total, bear.REDUCE, "e"),
        Feed("a sum of two elements", _gives(bear.REDUCE, "e") + expanded, bear.REDUCE, "e"),
    ]


FEEDS = (*_kem(), *_dsa(), *_bear())
