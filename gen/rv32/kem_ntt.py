# SPDX-License-Identifier: Apache-2.0
"""ML-KEM's NTT and its inverse for RV32IM, several layers at a time in registers.

`_about` explains the method, and heads the assembly.
"""

from dataclasses import dataclass, replace

from gen import mlkem
from gen.core import ntt_plan
from gen.core.emit import by_profile, guarded_file, word_table
from gen.core.lines import Lines
from gen.core.ntt_notes import Notes
from gen.core.ntt_plan import Action, Pass, Step
from gen.core.walk import Bounded
from gen.rv32 import ntt, plantard, text
from gen.rv32.block import Block, Value
from gen.rv32.walk import Walk
from pqspec.contracts.bounds import KEM

RING = replace(ntt_plan.KEM, words=256)
BIAS, BIAS_REGISTER = 5 * mlkem.Q, plantard.HALF
FIRST_GAP, LAST_GAP = 128, 2
"""Between a butterfly's two coefficients, in the layers that add the bias and remove it."""


def _about(mulh: bool) -> str:
    for_whom = (
        "This one is for a core with Zbb. No macro says how long `mulh` takes, but it is two "
        "cycles on Ibex and one on Hazard3, which both have Zbb.\n\n"
    )
    return f"""\
ML-KEM's NTT and its inverse (FIPS 203 Algorithms 9 and 10), in place, with q = {mlkem.Q}.

{for_whom if mulh else ""}\
The seven layers are numbered from 0 (len = 128) to 6 (len = 2). A pass is a loop that takes \
coefficients through several layers in registers, one to a register. zeta[k] is \
{mlkem.ROOT_OF_UNITY}^BitRev7(k) mod q. It serves one block of 2 len coefficients, whose halves \
zeta[2k] and zeta[2k+1] serve in the next layer.

  Forward, Algorithm 9 lines 8 to 10:   (a, b) <- (a + zeta[k] b, a - zeta[k] b)
  Inverse, Algorithm 10 lines 8 to 10:  (a, b) <- (a + b, (a - b) / zeta[k])

{plantard.BY_MULH if mulh else plantard.METHOD}

Forward, layer 0 adds a bias of {BIAS // mlkem.Q}q to every coefficient, and layer 6 takes it off. \
Both results of a butterfly inherit it from a, so every product has a large positive operand and \
takes {"two" if mulh else "four"} instructions. Seven layers fit 16 bits with no reduction.

Algorithm 10 takes the zetas backwards and multiplies b - a, which is the same: the zeta that it \
takes for block k is -1 / zeta[k]. Its sums have 32 bits to grow in. Of each turn's coefficients, \
only the one that met no product is reduced, as a product by 1 or s, before it is stored. Line \
14's s = 1/128 = {RING.scale} goes into the first product that each coefficient meets.

{ntt.NOTES}"""


def _layers(small: bool) -> list[range]:
    return [range(3), range(3, 5), range(5, 7)] if small else [range(3), range(3, 7)]


def forward(small: bool) -> list[ntt.Stage]:
    plans = [Pass(RING, layers) for layers in _layers(small)]
    return [ntt.Stage(plan, plan.groups()) for plan in plans]


def inverse(small: bool) -> list[ntt.Stage]:
    plans = [Pass(RING, each, inverse=True, scales=6 in each) for each in _layers(small)[::-1]]
    return [
        ntt.Stage(plan, [[*each, ntt.reduction(each, plan.scale)] for each in plan.groups()])
        for plan in plans
    ]


@dataclass(frozen=True)
class _Forward(ntt.Arithmetic):
    mulh: bool
    width = 2

    def constants(self) -> text.Constants:
        return {
            plantard.MODULUS: (mlkem.Q, "q"),
            BIAS_REGISTER: (BIAS, f"the bias, {BIAS // mlkem.Q}q"),
        }

    def entry(self, factor: int) -> list[int]:
        return [mlkem.over_q(plantard.large_w(factor))]

    def apply(
        self, block: Block, step: Step, values: list[Value], z: ntt.Twiddle, notes: Notes
    ) -> list[Value]:
        (a, b), gap = values, step.words[1] - step.words[0]
        names, (name, (term,)) = list(map(notes.word, step.words)), notes.product(step)
        if gap == FIRST_GAP:
            a, b = (
                block.op("add", values[i], BIAS_REGISTER, note=f"{names[i]} += the bias")
                for i in (0, 1)
            )
        if gap == LAST_GAP:
            a = block.op("sub", a, BIAS_REGISTER, note=f"{names[0]} -= the bias")
        if self.mulh:
            t = plantard.multiply_by_mulh(block, b, z[0], name, term, positive=True)
        else:
            t = plantard.multiply_positive(block, b, z[0], name, term)
        return ntt.butterfly(block, a, t, notes.total(step), notes.difference(step))


@dataclass(frozen=True)
class _Inverse(ntt.Arithmetic):
    mulh: bool
    width = 2

    def constants(self) -> text.Constants:
        return plantard.MULH_CONSTANTS if self.mulh else plantard.ROUNDED_CONSTANTS

    def entry(self, factor: int) -> list[int]:
        return [mlkem.plantard(factor)]

    def apply(
        self, block: Block, step: Step, values: list[Value], z: ntt.Twiddle, notes: Notes
    ) -> list[Value]:
        if step.action is Action.INVERSE:
            a, b = values
            values = ntt.butterfly(block, a, b, notes.total(step), notes.difference(step))
        name, (term,) = notes.product(step)
        *kept, x = values
        if self.mulh:
            return [*kept, plantard.multiply_by_mulh(block, x, z[0], name, term, positive=False)]
        return [*kept, plantard.multiply(block, x, z[0], name, term)]


def transform(stages: list[ntt.Stage], mulh: bool = False) -> Bounded:
    name, arithmetic, start, w = (
        ("inverse", _Inverse(mulh), KEM.INTT_IN, "centred")
        if stages[0].plan.inverse
        else ("forward", _Forward(mulh), KEM.NTT_IN, "from 2q to 3q")
    )
    loops, label = [ntt.Loops(stage, arithmetic) for stage in stages], f"{name}_twiddles"
    table = [word for each in loops for word in each.table()]
    walk = Walk(plantard=True)
    walk.array(ntt.POINTER, 256, arithmetic.width, start)
    walk.table(label, table)
    setup: Lines = [f"lla {ntt.TWIDDLES}, {label}", *ntt.start(arithmetic)]
    body, bound = ntt.walked(setup, [(each, []) for each in loops], walk)
    about = f"Plantard's z for each factor, with w {w}. {ntt.order(loops)}"
    function = text.function(
        f"pqm_kem_{name}_ntt", f"{len(loops)} passes. {ntt.REGISTERS}", "a0 = c", body
    )
    return Bounded(word_table(label, table, about=about) + function, bound)


def _file(guard: str, mulh: bool) -> str:
    def both(small: bool) -> Lines:
        return transform(forward(small), mulh).lines + transform(inverse(small), mulh).lines

    return guarded_file(_about(mulh), guard, by_profile(both))


def assembly() -> str:
    return _file("PQM_RV32_KEM_NTT_BASE", mulh=False)


def assembly_for_zbb() -> str:
    return _file("PQM_RV32_KEM_NTT_ZBB", mulh=True)
