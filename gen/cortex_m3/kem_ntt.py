# SPDX-License-Identifier: Apache-2.0
"""ML-KEM's NTT and its inverse for the Cortex-M3: one coefficient to a register."""

from collections.abc import Sequence
from dataclasses import replace

from gen import mlkem
from gen.core import ntt_plan
from gen.core.emit import by_profile, guarded_file
from gen.core.lines import Lines
from gen.core.ntt_plan import EVERY, Action, Pass, Step
from gen.core.walk import Bounded
from gen.cortex_m3 import plantard, transform
from gen.cortex_m3.transform import MODULUS, Products
from gen.thumb2 import ntt, text
from gen.thumb2.block import Value
from pqspec.contracts.bounds import KEM

RING = replace(ntt_plan.KEM, words=256)
FORWARD = (Pass(RING, range(0, 2)), Pass(RING, range(2, 4)), Pass(RING, range(4, 7)))
INVERSE = (
    Pass(RING, range(4, 7), inverse=True, scales=True, reduces=EVERY),
    Pass(RING, range(2, 4), inverse=True, reduces=EVERY),
    Pass(RING, range(0, 2), inverse=True),
)
ONE = "lr"

ABOUT = f"""\
ML-KEM's NTT and its inverse (FIPS 203 Algorithms 9 and 10), in place, with q = {mlkem.Q}.

The seven layers are numbered from 0 (len = 128) to 6 (len = 2). A pass is a loop that takes \
coefficients through two or three layers in registers. zeta[k] is \
{mlkem.ROOT_OF_UNITY}^BitRev7(k) mod q. In the notes, `new c[n]` is what a step makes of c[n], \
and later steps call that c[n] again.

  Forward:  (a, b) <- (a + zeta[k] b, a - zeta[k] b)
  Inverse:  (a, b) <- (a + b, (a - b) / zeta[k])

Algorithm 10's last product, by s = 1/128 = {RING.scale}, is folded into the first pass, in which \
each coefficient meets just one factor with s in it. The second pass multiplies by 1 those that \
have only been sums, to keep them within 16 bits. Each bound follows the steps with intervals, \
from the largest input that the contract allows.

{plantard.METHOD}"""


class Plantard(Products):
    halves, shift = True, 16

    @staticmethod
    def constants(plan: Pass) -> text.Constants:
        reduces = plan.reduces and not plan.scales
        return plantard.CONSTANTS | (
            {ONE: (mlkem.plantard(1), "z for the factor 1")} if reduces else {}
        )

    @staticmethod
    def entry(factor: int) -> list[int]:
        return [mlkem.plantard(factor)]

    @staticmethod
    def bound(_step: Step, total: int) -> int:
        if total > plantard.LARGEST_INPUT:
            raise OverflowError(f"Plantard's product cannot take {total}")
        return plantard.LARGEST_OUTPUT

    def product(self, step: Step, words: Sequence[Value], row: int) -> Value:
        block, (_, terms) = self.block, self.notes.product(step, row)
        note = f"{terms[0]}, as a fraction"
        if step.action is Action.REDUCE:
            fraction = block.op(f"mul {{d}}, {{0}}, {ONE}", words[0], note=note)
        else:
            fraction = block.op(
                "mul {d}, {0}, {1}", words[0], self.twiddle(step.factors[2 * row]), note=note
            )
        if step.action is Action.BLEND:
            second = words[1], self.twiddle(step.factors[2 * row + 1])
            fraction = block.op("mla {d}, {0}, {1}, {2}", *second, fraction, note=terms[1])
        return plantard.rounded(block, fraction, MODULUS)


def function(plans: Sequence[Pass], small: bool) -> Bounded:
    name, start = ("inverse", KEM.INTT_IN) if plans[0].inverse else ("forward", KEM.NTT_IN)
    (code, bound), loops = transform.passes(Plantard, plans, 4 if small else 32, start)
    body = text.address(ntt.TWIDDLES, f"{name}_twiddles") + text.to_last_loop(code)
    about = f"Three passes. {ntt.REGISTERS} {MODULUS} is q."
    lines = text.function(f"pqm_kem_{name}_ntt", about, "r0 = c", body)
    return Bounded(lines + ntt.table(f"{name}_twiddles", loops, "Plantard's z"), bound)


def assembly() -> str:
    def both(small: bool) -> Lines:
        return function(FORWARD, small).lines + function(INVERSE, small).lines

    return guarded_file(ABOUT, "PQM_CORTEX_M3", by_profile(both))
