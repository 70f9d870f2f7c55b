"""ML-KEM's NTT and its inverse for RV32IM, several layers at a time in registers.

Forward: a multiple of q is added to every coefficient on the way in and taken off on the way out.
Cooley-Tukey butterflies carry it along, so every product has a positive operand and takes four
instructions (see plantard.py). Seven layers fit 16 bits with no reduction.

Inverse: Gentleman-Sande butterflies, whose sums have 32 bits to grow in. Of each group, only the
coefficient that met no product needs reducing before it is stored. The factor 1/128 goes into the
first product that each coefficient meets.
"""

from dataclasses import replace

from gen import mlkem
from gen.core import ntt_plan
from gen.core.emit import by_profile, guarded_file, word_table
from gen.core.lines import Lines
from gen.core.ntt_plan import Action, Pass, Step
from gen.rv32 import ntt, plantard, text
from gen.rv32.block import Block, Value

RING = replace(ntt_plan.KEM, words=256)
BIAS, BIAS_REGISTER = 5 * mlkem.Q, plantard.HALF
FIRST_GAP, LAST_GAP = 128, 2
"""Between a butterfly's two coefficients, in the layers that add the bias and remove it."""


def _layers(small: bool) -> list[range]:
    return [range(3), range(3, 5), range(5, 7)] if small else [range(3), range(3, 7)]


def forward(small: bool) -> list[ntt.Groups]:
    return [Pass(RING, layers).groups() for layers in _layers(small)]


def inverse(small: bool) -> list[ntt.Groups]:
    plans = [Pass(RING, each, inverse=True, scales=6 in each) for each in _layers(small)[::-1]]
    return [[[*each, ntt.reduction(each, plan.scale)] for each in plan.groups()] for plan in plans]


class _Forward(ntt.Arithmetic):
    width = 2

    def constants(self) -> dict[str, int]:
        return {plantard.MODULUS: mlkem.Q, BIAS_REGISTER: BIAS}

    def entry(self, factor: int) -> list[int]:
        return [mlkem.over_q(plantard.large_b(factor))]

    def apply(self, block: Block, step: Step, values: list[Value], z: ntt.Twiddle) -> list[Value]:
        (a, b), gap = values, step.words[1] - step.words[0]
        if gap == FIRST_GAP:
            a, b = (block.op("add", value, BIAS_REGISTER) for value in values)
        if gap == LAST_GAP:
            a = block.op("sub", a, BIAS_REGISTER)
        return ntt.butterfly(block, a, plantard.multiply_positive(block, b, z[0]))


class _Inverse(ntt.Arithmetic):
    width = 2

    def constants(self) -> dict[str, int]:
        return plantard.ROUNDED_CONSTANTS

    def entry(self, factor: int) -> list[int]:
        return [mlkem.plantard(factor)]

    def apply(self, block: Block, step: Step, values: list[Value], z: ntt.Twiddle) -> list[Value]:
        *total, factor = values if step.action is Action.REDUCE else ntt.butterfly(block, *values)
        return [*total, plantard.multiply(block, factor, z[0])]


def _transform(name: str, passes: list[ntt.Groups], arithmetic: ntt.Arithmetic) -> Lines:
    loops = [ntt.Loops(groups, arithmetic) for groups in passes]
    body = [f"lla {ntt.TWIDDLES}, {name}_twiddles", *ntt.start(arithmetic)]
    body += [line for each in loops for line in each.code()]
    return [
        *word_table(f"{name}_twiddles", [word for each in loops for word in each.table()]),
        *text.function(f"pqm_kem_{name}_ntt", body),
    ]


def _transforms(small: bool) -> Lines:
    return [
        *_transform("forward", forward(small), _Forward()),
        *_transform("inverse", inverse(small), _Inverse()),
    ]


def assembly() -> str:
    return guarded_file("PQM_RV32_KEM_NTT", by_profile(_transforms))
