"""ML-DSA's NTT and its inverse for RV32IM.

A twiddle comes with its ratio to q, so a product is Barrett's: one `mulh` for the quotient, where
Montgomery's takes two. `mulh` rounds down, so a product is from 0 to about q, and is not centred.
That matters only to the one word of each group that meets no product. It is brought back to that
range, by a shift, once in each transform.

The inverse reads the forward transform's table backwards, except in its last pass, whose twiddles
carry the scaling. `small` stores the ratios alone: multiplying one by q gives its twiddle back.
"""

from dataclasses import dataclass

from gen.core.emit import by_profile, guarded_file, word_table
from gen.core.lines import Lines
from gen.core.ntt_plan import DSA, Action, Pass, Step
from gen.mldsa import Q, centred
from gen.rv32 import ntt, text
from gen.rv32.block import Block, Value
from gen.rv32.ntt import TWIDDLES

MODULUS, QUARTER = "a4", "a5"
Q_BITS = 23


def ratio(factor: int) -> int:
    """Rounded up, so that its product with q rounds down to the factor."""
    return -(-(centred(factor) << 32) // Q)


def _layers(small: bool) -> list[range]:
    """The first two make the quarters."""
    depth = 2 if small else 3
    return [range(2), *(range(first, first + depth) for first in range(2, 8, depth))]


def forward(small: bool) -> list[ntt.Groups]:
    *early, last = (Pass(DSA, layers).groups() for layers in _layers(small))
    return [*early, [[ntt.reduction(group), *group] for group in last]]


def inverse(small: bool) -> list[ntt.Groups]:
    first, *middle, last = (
        Pass(DSA, layers, inverse=True, scales=0 in layers).groups()
        for layers in _layers(small)[::-1]
    )
    return [
        [[*group, ntt.reduction(group)] for group in first],
        *middle,
        [[*group, ntt.reduction(group, DSA.scale)] for group in last],
    ]


@dataclass(frozen=True)
class _Barrett(ntt.Arithmetic):
    small: bool
    width = 4

    def constants(self) -> dict[str, int]:
        return {MODULUS: Q}

    def entry(self, factor: int) -> list[int]:
        return [ratio(factor)] if self.small else [ratio(factor), centred(factor)]

    def twiddle(self, block: Block, entry: list[Value]) -> list[Value]:
        return [*entry, block.op("mulh", *entry, MODULUS)] if self.small else entry

    def apply(self, block: Block, step: Step, values: list[Value], z: ntt.Twiddle) -> list[Value]:
        def times_z(x: Value) -> Value:
            quotient = block.op("mulh", x, z[0]) if z else block.op("srai", x, Q_BITS)
            product = block.op("mul", x, z[1]) if z else x
            return block.op("sub", product, block.op("mul", quotient, MODULUS))

        a, b = values[0], values[-1]
        if step.action is Action.FORWARD:
            return ntt.butterfly(block, a, times_z(b))
        if step.action is Action.INVERSE:  # Its factor is the negative of the table's.
            total, difference = ntt.butterfly(block, b, a)
            return [total, times_z(difference)]
        return [times_z(a)]


def _quarter(passes: list[ntt.Groups], arithmetic: _Barrett) -> Lines:
    """Each pass goes over a quarter of its groups, with that quarter of its twiddles."""
    body = [f"mv {QUARTER}, a1", *ntt.start(arithmetic, 64)]
    offset = 4 * len(ntt.Loops(passes[0], arithmetic).table())
    for groups in passes[1:]:
        loops = ntt.Loops(groups[: len(groups) // 4], arithmetic, reserved=(QUARTER,))
        size = 4 * len(loops.table())
        body += [f"lla {TWIDDLES}, twiddles + {offset}", f"li t0, {size}"]
        body += [f"mul t0, t0, {QUARTER}", f"add {TWIDDLES}, {TWIDDLES}, t0", *loops.code()]
        offset += 4 * size
    return text.function("pqm_dsa_quarter_ntt", body)


def _inverse(passes: list[ntt.Groups], arithmetic: _Barrett, factors: list[int]) -> Lines:
    shared = [ntt.Loops(groups, arithmetic, backwards=True) for groups in passes[:-1]]
    needed = [Q - factor for loops in shared for factor in loops.factors()]
    assert needed == factors[::-1][: len(needed)]
    last = ntt.Loops(passes[-1], arithmetic)
    *butterflies, scale = last.factors()
    table = [word for f in (*(-f for f in butterflies), scale) for word in arithmetic.entry(f)]
    end = 4 * len(arithmetic.entry(1)) * len(factors)
    body = [f"lla {TWIDDLES}, twiddles + {end}", *ntt.start(arithmetic)]
    body += [line for loops in shared for line in loops.code()]
    body += [f"lla {TWIDDLES}, scaled_twiddles", *last.code()]
    return [*word_table("scaled_twiddles", table), *text.function("pqm_dsa_inverse_ntt", body)]


def _transforms(small: bool) -> Lines:
    arithmetic, passes = _Barrett(small), forward(small)
    loops = [ntt.Loops(groups, arithmetic) for groups in passes]
    body = [f"lla {TWIDDLES}, twiddles", *ntt.start(arithmetic)]
    body += [line for each in loops for line in each.code()]
    return [
        *word_table("twiddles", [word for each in loops for word in each.table()]),
        *text.function("pqm_dsa_forward_ntt", body),
        *_quarter(passes, arithmetic),
        *_inverse(inverse(small), arithmetic, [f for each in loops for f in each.factors()]),
    ]


def assembly() -> str:
    return guarded_file("PQM_RV32_DSA", by_profile(_transforms))
