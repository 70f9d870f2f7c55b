"""ML-KEM's NTT and its inverse for the Cortex-M4: a loop for each pass.

A butterfly on both halves of two words takes 7 cycles. `small` has one group in each loop, and
`fast` has several, which saves branches and lets one group's stores ride on the next one's loads.
"""

from collections.abc import Iterator, Sequence
from itertools import chain

from gen import mlkem
from gen.core.emit import by_profile, word_table
from gen.core.lines import Lines
from gen.core.ntt_plan import EVERY, Action, Pass, Step, twiddles
from gen.cortex_m4 import plantard, text
from gen.cortex_m4.block import Block, Value
from gen.cortex_m4.passes import kem_forward, kem_inverse, walk

DATA, TWIDDLES, BLOCKS, SHARED = "r0", "r1", "r2", "r3"
RESIDENT = ("r4", "r5", "r6")
FAST_LOOP_WORDS = 16


def _body(groups: Sequence[Sequence[Step]], resident: bool) -> Block:
    """The twiddles are in RESIDENT, or at TWIDDLES in the order in which they are first used."""
    block, steps = Block(), list(chain(*groups))

    def twiddle(factor: int) -> Value | str:
        slot = twiddles(steps).index(factor)
        return RESIDENT[slot] if resident else block.load(text.at(TWIDDLES, slot))

    def products(words: Sequence[Value], factors: Sequence[int]) -> Value:
        return plantard.multiply(block, zip(words, map(twiddle, factors), strict=True))

    def apply(step: Step, words: list[Value]) -> Iterator[Value]:
        if step.action is Action.REDUCE:
            yield plantard.multiply(block, [(words[0], SHARED)])
        elif step.action is Action.BLEND:
            yield from (products(words, row) for row in (step.factors[:2], step.factors[2:]))
        else:
            a, b = words
            b = products([b], step.factors) if step.action is Action.FORWARD else b
            total = block.op("uadd16 {d}, {0}, {1}", a, b)
            less = block.op("usub16 {d}, {0}, {1}", a, b)
            yield total
            yield products([less], step.factors) if step.action is Action.INVERSE else less

    return walk(block, DATA, steps, apply)


def _counted(body: Lines, times: int) -> Lines:
    return [
        f"movt {plantard.MODULUS}, #{times - 1}",
        *text.loop([*body, plantard.COUNT_DOWN], "pl"),
    ]


def _pass(plan: Pass, small: bool) -> tuple[Lines, list[int]]:
    """The code and its twiddles. It leaves DATA where it was, and TWIDDLES at the next pass's."""
    groups = plan.groups()
    unroll = 1 if small else FAST_LOOP_WORDS >> len(plan.layers)
    blocks = len(groups) // plan.groups_in_block
    fixed = [DATA, TWIDDLES, plantard.MODULUS, plantard.ROUNDING]
    code: Lines = []
    if plan.reduces not in (range(0), EVERY):  # A block's groups are not all alike.
        unroll = plan.groups_in_block
    if any(step.action is Action.REDUCE for step in chain(*groups)):
        code += text.constant(SHARED, mlkem.plantard(plan.scale))
        fixed.append(SHARED)

    if unroll >= plan.groups_in_block:  # Each time round the loop is whole blocks.
        turns = [list(chain(*groups[i : i + unroll])) for i in range(0, len(groups), unroll)]
        body = _body(groups[:unroll], resident=False).schedule(text.others(*fixed))
        body += text.advance(DATA, plan.ring.words // len(turns))
        body += text.advance(TWIDDLES, len(twiddles(turns[0])))
        code += _counted(body, len(turns)) + text.advance(DATA, -plan.ring.words)
        return code, [factor for turn in turns for factor in twiddles(turn)]

    table = [factor for group in groups[:: plan.groups_in_block] for factor in twiddles(group)]
    resident = len(table) // blocks == len(RESIDENT)
    fixed += [*(RESIDENT if resident else ()), *([BLOCKS] if blocks > 1 else [])]
    body = _body(groups[:unroll], resident).schedule(text.others(*fixed)) + text.advance(
        DATA, unroll
    )
    one_block = _counted(body, plan.groups_in_block // unroll)
    if resident:
        one_block.insert(0, f"ldm {TWIDDLES}!, {{{', '.join(RESIDENT)}}}")
    else:
        one_block += text.advance(TWIDDLES, len(table) // blocks)
    if blocks == 1:
        return code + one_block + text.advance(DATA, -plan.groups_in_block), table
    one_block += [
        *text.advance(DATA, plan.block_words - plan.groups_in_block),
        f"subs {BLOCKS}, #1",
    ]
    code += [f"movs {BLOCKS}, #{blocks}", *text.loop(one_block, "ne", label=2)]
    return code + text.advance(DATA, -plan.ring.words), table


def _transform(name: str, passes: Sequence[Pass], small: bool) -> Lines:
    code = [*text.address(TWIDDLES, f"{name}_twiddles"), *plantard.SETUP]
    table: list[int] = []
    for plan in passes:
        lines, factors = _pass(plan, small)
        code += [f"/* Layers {plan.layers.start} to {plan.layers.stop - 1}. */", *lines]
        table += map(mlkem.plantard, factors)
    function = text.function(f"pqm_kem_{name}_ntt", text.to_last_loop(code))
    return function + word_table(f"{name}_twiddles", table)


def assembly() -> str:
    def both(small: bool) -> Lines:
        forward = _transform("forward", kem_forward(small), small)
        return forward + _transform("inverse", kem_inverse(small), small)

    return text.file(by_profile(both))
