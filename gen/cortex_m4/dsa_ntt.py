"""ML-DSA's NTT and its inverse for the Cortex-M4: the plan of ntt_plan.py, as loops.

A twiddle comes with its ratio to q, so a product is Barrett's: an estimate of the quotient, and two
multiply-accumulates. The forward butterfly's addition rides on those, which makes it 4 cycles.
The forward transform is its first pass and then four quarters, which `small` verification also uses
one at a time.
"""

from collections.abc import Sequence
from itertools import chain

from gen.cortex_m4 import ntt_plan, text
from gen.cortex_m4.block import Block, Value
from gen.cortex_m4.ntt_plan import Action, Pass, Step
from gen.cortex_m4.text import Lines
from gen.mldsa import Q, centred

DATA, TWIDDLES, MODULUS, COUNTS = "r0", "r1", "r2", "r3"
FAST_LOOP_GROUPS = 8


def ratio(factor: int) -> int:
    return round(centred(factor) * 2**32 / Q)


def _factors(steps: Sequence[Step]) -> list[int]:
    return list(dict.fromkeys(step.factor for step in steps))


def _entry(factor: int, small: bool) -> list[int]:
    """`small` keeps only the ratio: multiplying that by q gives the factor back."""
    return [ratio(factor)] if small else [ratio(factor), centred(factor)]


def _body(steps: Sequence[Step], small: bool) -> Lines:
    block = Block()

    def multiply(step: Step, word: Value, *addend: Value) -> Value:
        slot = len(_entry(1, small)) * _factors(steps).index(step.factor)
        scaled = block.load(text.at(TWIDDLES, slot))
        quotient = block.op("smmulr {d}, {0}, {1}", word, scaled)
        if small:
            factor = block.op(f"smmulr {{d}}, {{0}}, {MODULUS}", scaled)
        else:
            factor = block.load(text.at(TWIDDLES, slot + 1))
        start = "mla {d}, {0}, {1}, {2}" if addend else "mul {d}, {0}, {1}"
        product = block.op(start, word, factor, *addend)
        return block.op(f"mls {{d}}, {{0}}, {MODULUS}, {{1}}", quotient, product)

    def apply(step: Step, words: list[Value]) -> list[Value]:
        if step.action is Action.REDUCE:
            return [multiply(step, words[0])]
        a, b = words
        if step.action is Action.FORWARD:
            total = multiply(step, b, a)
            return [total, block.op("rsb {d}, {0}, {1}, lsl #1", total, a)]
        total, difference = (
            block.op(f"{name}.w {{d}}, {{0}}, {{1}}", a, b) for name in ("add", "sub")
        )
        return [total, multiply(step, difference)]

    return ntt_plan.walk(block, DATA, steps, apply).schedule(
        text.others(DATA, TWIDDLES, MODULUS, COUNTS)
    )


def _pass(plan: Pass, groups: Sequence[Sequence[Step]], small: bool) -> tuple[Lines, list[int]]:
    """The code for some whole blocks, and their twiddles. It leaves DATA where it was."""
    unroll = 1 if small else FAST_LOOP_GROUPS
    span = max(unroll, plan.groups_in_block)  # Groups between changes of TWIDDLES.
    spans = [list(chain(*groups[start : start + span])) for start in range(0, len(groups), span)]
    body, span_words = _body(list(chain(*groups[:unroll])), small), 4 * span
    if span > unroll:  # The inner loop counts in the top of COUNTS, and wraps round to zero.
        count = f"adds.w {COUNTS}, {COUNTS}, #{(unroll << 32) // span:#x}"
        body = text.loop([*body, *text.advance(DATA, unroll), count], "cc")
        span_words -= span
    table = [word for each in spans for factor in _factors(each) for word in _entry(factor, small)]
    body += text.advance(DATA, span_words) + text.advance(TWIDDLES, len(table) // len(spans))
    code = [
        f"/* Layers {plan.layers.start} and {plan.layers.start + 1}. */",
        f"movs {COUNTS}, #{len(spans)}",
        *text.loop([*body, f"subs {COUNTS}, #1"], "ne", label=2),
        *text.advance(DATA, -4 * len(groups)),
    ]
    return code, table


def _passes(
    passes: Sequence[Pass], small: bool, quarter: int | None = None
) -> tuple[Lines, list[int]]:
    code, table = text.constant(MODULUS, Q), []
    for plan in passes:
        groups = (
            plan.groups() if quarter is None else plan.groups()[16 * quarter : 16 * quarter + 16]
        )
        lines, twiddles = _pass(plan, groups, small)
        code += lines
        table += twiddles
    return code, table


def _transforms(small: bool) -> Lines:
    head, head_table = _passes(ntt_plan.DSA_FORWARD[:1], small)
    # The quarters differ only in their twiddles, so the first one's code serves them all.
    quarters = [_passes(ntt_plan.DSA_FORWARD[1:], small, quarter) for quarter in range(4)]
    inverse, inverse_table = _passes(ntt_plan.DSA_INVERSE, small)
    find_quarter = [
        *text.address("r2", "quarter_twiddles"),
        *text.constant("r3", 4 * len(quarters[0][1])),
        f"mla {TWIDDLES}, r1, r3, r2",
    ]
    each_quarter = [
        "movs r5, #0",
        *text.loop(
            [
                "add r0, r4, r5, lsl #8",
                "mov r1, r5",
                "bl pqm_dsa_quarter_ntt",
                "adds r5, #1",
                "cmp r5, #4",
            ],
            "ne",
        ),
    ]
    forward = [*text.address(TWIDDLES, "head_twiddles"), *head, f"mov r4, {DATA}", *each_quarter]
    return [
        *text.function("pqm_dsa_quarter_ntt", find_quarter + quarters[0][0]),
        *text.table("quarter_twiddles", [word for _, table in quarters for word in table]),
        *text.function("pqm_dsa_forward_ntt", forward),
        *text.table("head_twiddles", head_table),
        *text.function("pqm_dsa_inverse_ntt", text.address(TWIDDLES, "inverse_twiddles") + inverse),
        *text.table("inverse_twiddles", inverse_table),
    ]


def assembly() -> str:
    return text.file(text.by_profile(_transforms))
