# SPDX-License-Identifier: Apache-2.0
"""ML-DSA's NTT and its inverse for RV32IM.

ABOUT explains the method, and heads the assembly.
"""

from dataclasses import dataclass

from gen.core.emit import by_profile, guarded_file, word_table
from gen.core.lines import Lines, instruction
from gen.core.ntt_notes import Notes
from gen.core.ntt_plan import DSA, Action, Pass, Step
from gen.core.walk import Bounded
from gen.mldsa import ROOT_OF_UNITY, Q, centred
from gen.rv32 import ntt, text
from gen.rv32.block import Block, Value
from gen.rv32.ntt import TWIDDLES
from gen.rv32.walk import Walk
from pqspec.contracts import bounds

MODULUS, QUARTER = "a4", "a5"
Q_BITS = 23

ABOUT = f"""\
ML-DSA's NTT and its inverse (FIPS 204 Algorithms 41 and 42), in place, with q = {Q}.

The eight layers are numbered from 0 (len = 128) to 7 (len = 1). A pass is a loop that takes \
coefficients through two or three layers in registers. zeta[k] is {ROOT_OF_UNITY}^BitRev8(k) mod \
q. It serves one block of 2 len coefficients, whose halves zeta[2k] and zeta[2k+1] serve in the \
next layer.

  Forward:  (a, b) <- (a + zeta[k] b, a - zeta[k] b)
  Inverse:  (a, b) <- (a + b, (b - a) (-1 / zeta[k]))

A factor f comes with its ratio, ceil(f 2^32 / q), so a product is Barrett's: quotient = floor(x \
ratio / 2^32), and then f x - quotient q. That takes one `mulh`, where Montgomery's takes two. The \
two terms wrap round, but their difference is small, so it is exact. `mulh` rounds down, so a \
product is from about 0 to about q, and is not centred. That matters only to the one coefficient \
of each turn that meets no product. Once in each transform it is brought back to that range, with \
x / 2^{Q_BITS} for its quotient.

The factors -1 / zeta[k] of a layer are its zetas backwards, so the inverse reads the forward \
table from its end. Its last pass has a table of its own, in which each coefficient meets just one \
factor with s = 2^32 / 256 mod q in it: that is Algorithm 42's last product.

{ntt.NOTES}"""


def ratio(factor: int) -> int:
    """Rounded up, so that its product with q rounds down to the factor."""
    return -(-(centred(factor) << 32) // Q)


def _layers(small: bool) -> list[range]:
    """The first two make the quarters."""
    depth = 2 if small else 3
    return [range(2), *(range(first, first + depth) for first in range(2, 8, depth))]


def forward(small: bool) -> list[ntt.Stage]:
    *early, last = (Pass(DSA, layers) for layers in _layers(small))
    return [
        *(ntt.Stage(plan, plan.groups()) for plan in early),
        ntt.Stage(last, [[ntt.reduction(group), *group] for group in last.groups()]),
    ]


def inverse(small: bool) -> list[ntt.Stage]:
    first, *middle, last = (
        Pass(DSA, layers, inverse=True, scales=0 in layers) for layers in _layers(small)[::-1]
    )
    return [
        ntt.Stage(first, [[*group, ntt.reduction(group)] for group in first.groups()]),
        *(ntt.Stage(plan, plan.groups()) for plan in middle),
        ntt.Stage(last, [[*group, ntt.reduction(group, DSA.scale)] for group in last.groups()]),
    ]


def _less_multiple(block: Block, x: Value, quotient: Value, note: str) -> Value:
    return block.op("sub", x, block.op("mul", quotient, MODULUS, note="quotient * q"), note=note)


def _reduced(block: Block, x: Value, name: str) -> Value:
    quotient = block.op("srai", x, Q_BITS, note=f"quotient of {name}")
    return _less_multiple(block, x, quotient, f"new {name} = {name}, reduced")


def _product(block: Block, x: Value, z: ntt.Twiddle, name: str, terms: list[str]) -> Value:
    (term,) = terms
    quotient = block.op("mulh", x, z[0], note=f"quotient of {term}")
    product = block.op("mul", x, z[1], note="the product's low word")
    return _less_multiple(block, product, quotient, f"{name} = {term}")


@dataclass(frozen=True)
class _Barrett(ntt.Arithmetic):
    small: bool
    width = 4

    def constants(self) -> text.Constants:
        return {MODULUS: (Q, "q")}

    def entry(self, factor: int) -> list[int]:
        return [ratio(factor)] if self.small else [ratio(factor), centred(factor)]

    def entry_names(self, factor: str) -> list[str]:
        return [f"the ratio of {factor}", *([] if self.small else [factor])]

    @property
    def about_entries(self) -> str:
        if self.small:
            return "Each factor's ratio. The high word of its product with q is the factor."
        return "Two words for each factor: its ratio, and itself, centred."

    def twiddle(self, block: Block, entry: list[Value], name: str) -> list[Value]:
        return [*entry, block.op("mulh", *entry, MODULUS, name=name)] if self.small else entry

    def apply(
        self, block: Block, step: Step, values: list[Value], z: ntt.Twiddle, notes: Notes
    ) -> list[Value]:
        a, b = values[0], values[-1]
        if step.action is Action.FORWARD:
            t = _product(block, b, z, *notes.product(step))
            return ntt.butterfly(block, a, t, notes.total(step), notes.difference(step))
        if step.action is Action.INVERSE:  # Its factor is the negative of the table's.
            less = "t = " + " - ".join(map(notes.word, step.words[::-1]))
            total, difference = ntt.butterfly(block, b, a, notes.total(step), less)
            return [total, _product(block, difference, z, *notes.product(step))]
        if z:
            return [_product(block, a, z, *notes.product(step))]
        return [_reduced(block, a, notes.word(*step.words))]


class Transforms:
    """The three functions of a profile, which share a table."""

    def __init__(self, small: bool) -> None:
        self._small, self._arithmetic = small, _Barrett(small)
        self._loops = [ntt.Loops(stage, self._arithmetic) for stage in forward(small)]
        self._table = [word for each in self._loops for word in each.table()]

    def _walk(self, coefficients: int, bound: int) -> Walk:
        walk = Walk()
        walk.array(ntt.POINTER, coefficients, self._arithmetic.width, bound)
        walk.table("twiddles", self._table)
        return walk

    def forward(self) -> Bounded:
        setup: Lines = [f"lla {TWIDDLES}, twiddles", *ntt.start(self._arithmetic)]
        walk = self._walk(256, bounds.DSA.NTT_IN)
        body, bound = ntt.walked(setup, [(each, []) for each in self._loops], walk)
        about = f"{self._arithmetic.about_entries} {ntt.order(self._loops)}"
        method = f"{len(self._loops)} passes. {ntt.REGISTERS}"
        function = text.function("pqm_dsa_forward_ntt", method, "a0 = c", body)
        return Bounded(word_table("twiddles", self._table, about=about) + function, bound)

    def quarter(self) -> Bounded:
        passes, offset = [], 4 * len(self._loops[0].table())
        for whole in self._loops[1:]:
            loops = ntt.Loops(whole.stage, self._arithmetic, reserved=(QUARTER,), parts=4)
            size = 4 * len(loops.table())
            find: Lines = [
                instruction(f"lla {TWIDDLES}, twiddles + {offset}", "this pass's twiddles"),
                instruction(f"li t0, {size}", "the bytes of a quarter of them"),
                f"mul t0, t0, {QUARTER}",
                f"add {TWIDDLES}, {TWIDDLES}, t0",
            ]
            passes.append((loops, find))
            offset += 4 * size
        walks = [self._walk(64, bounds.DSA.QUARTER_IN) for _ in range(4)]
        for quarter, walk in enumerate(walks):
            walk.set("a1", quarter)
        setup: Lines = [f"mv {QUARTER}, a1", *ntt.start(self._arithmetic, 64)]
        body, bound = ntt.walked(setup, passes, *walks)
        about = (
            "The forward transform's later passes, each over a quarter of its blocks. n counts "
            "from the whole polynomial's start, so it begins at 64 quarter. "
            f"{QUARTER} keeps the quarter. "
        )
        arguments = "a0 = c, a1 = quarter"
        return Bounded(
            text.function("pqm_dsa_quarter_ntt", about + ntt.REGISTERS, arguments, body), bound
        )

    def inverse(self) -> Bounded:
        arithmetic, (*early, final) = self._arithmetic, inverse(self._small)
        shared = [ntt.Loops(stage, arithmetic, backwards=True, negated=True) for stage in early]
        needed = [Q - factor for loops in shared for factor in loops.factors()]
        assert needed == [f for each in self._loops for f in each.factors()][::-1][: len(needed)]
        last = ntt.Loops(final, arithmetic, negated=True)
        *butterflies, scale = last.factors()
        table = [word for f in (*(-f for f in butterflies), scale) for word in arithmetic.entry(f)]
        walk = self._walk(256, bounds.DSA.INTT_IN)
        walk.table("scaled_twiddles", table)
        end = instruction(f"lla {TWIDDLES}, twiddles + {4 * len(self._table)}", "the table's end")
        passes: list[tuple[ntt.Loops, Lines]] = [(loops, []) for loops in shared]
        passes.append((last, [f"lla {TWIDDLES}, scaled_twiddles"]))
        body, bound = ntt.walked([end, *ntt.start(arithmetic)], passes, walk)
        about = f"For the inverse's last pass: {last.row}. {arithmetic.about_entries}"
        function = text.function(
            "pqm_dsa_inverse_ntt", f"{len(passes)} passes. {ntt.REGISTERS}", "a0 = c", body
        )
        return Bounded(word_table("scaled_twiddles", table, about=about) + function, bound)


def _transforms(small: bool) -> Lines:
    three = Transforms(small)
    return three.forward().lines + three.quarter().lines + three.inverse().lines


def assembly() -> str:
    return guarded_file(ABOUT, "PQM_DSA_NTT_BY_RV32", by_profile(_transforms))
