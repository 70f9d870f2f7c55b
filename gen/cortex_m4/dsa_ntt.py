"""ML-DSA's NTT and its inverse for the Cortex-M4: a loop for each pass.

Forward, a twiddle comes with its ratio to q, so a product is Barrett's: an estimate of the
quotient, and two multiply-accumulates. The butterfly's addition rides on those, which makes it 4
cycles. The transform is its first pass and then four quarters, which `small` verification also uses
one at a time.

The inverse has no addition to fold in. Its products are Montgomery's, whose 64-bit sum takes the
second term of paired layers in one cycle.
"""

from collections.abc import Iterator, Sequence
from itertools import chain

from gen.core.emit import by_profile, word_table
from gen.core.lines import Lines
from gen.core.ntt_plan import DSA, Action, Pass, Step, twiddles
from gen.cortex_m4 import text
from gen.cortex_m4.block import Block, Value
from gen.cortex_m4.passes import DSA_FORWARD, DSA_INVERSE, walk
from gen.mldsa import Q, centred

FIXED = DATA, TWIDDLES, MODULUS, COUNTS = "r0", "r1", "r2", "r3"
RECIPROCAL, SCALE = "r12", "lr"
FAST_LOOP_GROUPS = 8


def ratio(factor: int) -> int:
    return round(centred(factor) * 2**32 / Q)


def montgomery(factor: int) -> int:
    return centred(factor << 32)


def _entry(factor: int, plan: Pass, small: bool) -> list[int]:
    """Forward, `small` keeps only the ratio: multiplying that by q gives the factor back."""
    if plan.inverse:
        return [montgomery(factor)]
    return [ratio(factor)] if small else [ratio(factor), centred(factor)]


def _forward(steps: Sequence[Step], small: bool) -> Lines:
    block = Block()

    def apply(step: Step, words: list[Value]) -> list[Value]:
        (a, b), slot = words, (1 if small else 2) * twiddles(steps).index(*step.factors)
        scaled = block.load(text.at(TWIDDLES, slot))
        quotient = block.op("smmulr {d}, {0}, {1}", b, scaled)
        if small:
            factor = block.op(f"smmulr {{d}}, {{0}}, {MODULUS}", scaled)
        else:
            factor = block.load(text.at(TWIDDLES, slot + 1))
        product = block.op("mla {d}, {0}, {1}, {2}", b, factor, a)
        total = block.op(f"mls {{d}}, {{0}}, {MODULUS}, {{1}}", quotient, product)
        return [total, block.op("rsb {d}, {0}, {1}, lsl #1", total, a)]

    return walk(block, DATA, steps, apply).schedule(text.others(*FIXED))


def _inverse(steps: Sequence[Step], scales: bool) -> Lines:
    block = Block()

    def reduced(low: Value, high: Value) -> Value:
        quotient = block.op(f"mul {{d}}, {{0}}, {RECIPROCAL}", low)
        clear = f"smlal {{d}}, {{e}}, {{2}}, {MODULUS}"
        return block.wide(clear, low, high, quotient, in_place=True)[1]

    def products(words: Sequence[Value], factors: Sequence[int]) -> Value:
        total: tuple[Value, ...] = ()
        for word, factor in zip(words, factors, strict=True):
            twiddle = block.load(text.at(TWIDDLES, twiddles(steps).index(factor)))
            form = "smlal {d}, {e}, {2}, {3}" if total else "smull {d}, {e}, {0}, {1}"
            total = block.wide(form, *total, word, twiddle, in_place=bool(total))
        return reduced(*total)

    def apply(step: Step, words: list[Value]) -> Iterator[Value]:
        if step.action is Action.REDUCE:
            yield reduced(*block.wide(f"smull {{d}}, {{e}}, {{0}}, {SCALE}", *words))
        elif step.action is Action.BLEND:
            yield from (products(words, row) for row in (step.factors[:2], step.factors[2:]))
        else:
            total = block.op("add.w {d}, {0}, {1}", *words)
            less = block.op("sub.w {d}, {0}, {1}", *words)
            yield total
            yield products([less], step.factors) if step.action is Action.INVERSE else less

    fixed = (*FIXED, RECIPROCAL, *([SCALE] if scales else []))
    return walk(block, DATA, steps, apply).schedule(text.others(*fixed))


def _pass(plan: Pass, groups: Sequence[Sequence[Step]], small: bool) -> tuple[Lines, list[int]]:
    """The code for some whole blocks, and their twiddles. It leaves DATA where it was."""
    unroll = 1 if small else FAST_LOOP_GROUPS
    span = max(unroll, plan.groups_in_block)  # Groups between changes of TWIDDLES.
    spans = [list(chain(*groups[start : start + span])) for start in range(0, len(groups), span)]
    steps, span_words = list(chain(*groups[:unroll])), 4 * span
    body = _inverse(steps, plan.scales) if plan.inverse else _forward(steps, small)
    if span > unroll:  # The inner loop counts in the top of COUNTS, and wraps round to zero.
        count = f"adds.w {COUNTS}, {COUNTS}, #{(unroll << 32) // span:#x}"
        body = text.loop([*body, *text.advance(DATA, unroll), count], "cc")
        span_words -= span
    table = [word for each in spans for f in twiddles(each) for word in _entry(f, plan, small)]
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
        lines, words = _pass(plan, groups, small)
        code += lines
        table += words
    return code, table


def _transforms(small: bool) -> Lines:
    head, head_table = _passes(DSA_FORWARD[:1], small)
    # The quarters differ only in their twiddles, so the first one's code serves them all.
    quarters = [_passes(DSA_FORWARD[1:], small, quarter) for quarter in range(4)]
    inverse, inverse_table = _passes(DSA_INVERSE, small)
    inverse[:0] = [
        *text.address(TWIDDLES, "inverse_twiddles"),
        *text.constant(RECIPROCAL, -pow(Q, -1, 1 << 32)),
        *text.constant(SCALE, montgomery(DSA.scale)),
    ]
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
        *text.function("pqm_dsa_quarter_ntt", find_quarter + text.to_last_loop(quarters[0][0])),
        *word_table("quarter_twiddles", [word for _, table in quarters for word in table]),
        *text.function("pqm_dsa_forward_ntt", forward),
        *word_table("head_twiddles", head_table),
        *text.function("pqm_dsa_inverse_ntt", text.to_last_loop(inverse)),
        *word_table("inverse_twiddles", inverse_table),
    ]


def assembly() -> str:
    return text.file(by_profile(_transforms))
