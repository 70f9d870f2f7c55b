# SPDX-License-Identifier: Apache-2.0
"""The comments that ML-KEM's kernels have in common, on both instruction sets."""

from gen.otbn.code import OPERANDS
from gen.otbn.start import COUNT, FIRST, FIRST_FACTOR, POLY_BYTES, SECOND_FACTOR
from pqspec.contracts.bounds import KEM

TERMS = """\
src/kernels/kem.h has the contracts that these meet, and start.s says how they are entered.
q = 3329, and zeta[i] = 17^BitRev7(i) mod q. Layer 1 has len = 128, and layer 7 has len = 2.
Division of an index rounds down.

A row is sixteen coefficients of 16 bits, which fill a wide register: row r starts with \
c[16r], in the lowest bits. Pair p is rows 2p and 2p + 1. In layers 5 to 7 both inputs of a \
butterfly start in one row, so the rows of a pair exchange blocks until each has one input. \
To exchange blocks of x and y is to swap the odd blocks of x with the even blocks of y:

    x:  x0 x1 x2 x3 ...    becomes    x0 y0 x2 y2 ...
    y:  y0 y1 y2 y3 ...               x1 y1 x3 y3 ...

The bounds of the NTTs are computed by the generator, as it writes their instructions."""

_POLY = f"256 of int16 in the {POLY_BYTES} bytes at {OPERANDS}"


def forward_contract(bound_in: int, bound_out: int) -> str:
    return f"""\
The NTT, FIPS 203 Algorithm 9, in place. A butterfly is its lines 8 to 10.
In:        c, {_POLY}, with |c| <= {bound_in}.
Out:       NTT(c) modulo q, in the standard's order, with |c| <= {bound_out}. The contract allows \
{KEM.NTT_OUT}."""


def inverse_contract(bound_in: int, bound_out: int) -> str:
    return f"""\
The inverse NTT, FIPS 203 Algorithm 10, in place. A butterfly is its lines 8 to 10, and the \
division by 128 of line 14 is done on the way.
In:        c, {_POLY}, with |c| <= {bound_in}.
Out:       NTT^-1(c) modulo q, with |c| <= {bound_out}. The contract allows {KEM.INTT_OUT}."""


def product_contract(a_bound: int, b_bound: int, moves_by: int) -> str:
    return f"""\
Adds a product in the NTT domain to a sum: FIPS 203 Algorithm 11, on coefficients `first` to \
`first + count - 1`. Algorithm 12 makes of each two neighbours
    c0 = a0 b0 + a1 b1 gamma,  c1 = a0 b1 + a1 b0.
Of four neighbours from 4i, the first two have gamma = zeta[64 + i], and the others its negative.
In:        The words `first` at {OPERANDS} + {FIRST} and `count` at {OPERANDS} + {COUNT}. They are \
multiples of 32, with count > 0 and first + count <= 256.
           Three arrays of `count` int16, which each start with coefficient `first`:
             sum at {OPERANDS}, with |sum| <= {KEM.SUM_IN}
             a at {OPERANDS} + {FIRST_FACTOR}, with |a| <= {a_bound}
             b at {OPERANDS} + {SECOND_FACTOR}, with |b| <= {b_bound}
Out:       sum + a * b modulo q, in the place of sum. Each coefficient moves by at most \
{moves_by}. The contract allows {KEM.PRODUCT}."""


class Places:
    """Follows the 32 coefficients of a pair of rows through their exchanges."""

    def __init__(self) -> None:
        self._x, self._y = list(range(16)), list(range(16, 32))

    def exchange(self, bits: int) -> None:
        block = bits // 16
        for lane in range(16):
            if lane & block:
                self._x[lane], self._y[lane - block] = self._y[lane - block], self._x[lane]

    def diagram(self, x: str, y: str) -> str:
        lines = ["The lanes hold c[32p + i] for these i:"]
        for register, row in ((x, self._x), (y, self._y)):
            quarters = (" ".join(f"{i:2}" for i in row[n : n + 4]) for n in range(0, 16, 4))
            lines.append(f"  {register:>3}:  {' | '.join(quarters)}")
        return "\n".join(lines)
