"""ML-KEM's NTT and its inverse for the Cortex-M4: the plan of ntt_plan.py, as loops.

A butterfly on both halves of two words takes 7 cycles. `small` has one group in each loop, and
`fast` has several, which saves branches and lets one group's stores ride on the next one's loads.
"""

from collections.abc import Callable, Sequence
from itertools import chain

from gen.cortex_m4 import ntt_plan, plantard, text
from gen.cortex_m4.block import Block, Value
from gen.cortex_m4.ntt_plan import Action, Pass, Step
from gen.cortex_m4.text import Lines

DATA, TWIDDLES, BLOCKS, SHARED = "r0", "r1", "r2", "r3"
RESIDENT = ("r4", "r5", "r6")
FAST_LOOP_WORDS = 16


def _twiddles(steps: Sequence[Step]) -> list[int]:
    return list(dict.fromkeys(step.factor for step in steps if not step.shared))


def _apply(
    block: Block, step: Step, words: list[Value], factor: Callable[[], Value | str]
) -> list[Value]:
    if step.action is Action.REDUCE:
        return [plantard.multiply(block, words[0], factor())]
    a, b = words
    if step.action is Action.FORWARD:
        b = plantard.multiply(block, b, factor())
    total, difference = (
        block.op(f"{name} {{d}}, {{0}}, {{1}}", a, b) for name in ("uadd16", "usub16")
    )
    if step.action is Action.INVERSE:
        difference = plantard.multiply(block, difference, factor())
    return [total, difference]


def _body(groups: Sequence[Sequence[Step]], resident: bool) -> Block:
    """The twiddles are in RESIDENT, or at TWIDDLES in the order in which they are first used."""
    block, steps = Block(), [step for group in groups for step in group]
    twiddles = _twiddles(steps)
    last_step = {word: index for index, step in enumerate(steps) for word in step.words}
    held: dict[int, Value] = {}
    for index, step in enumerate(steps):

        def factor(step: Step = step) -> Value | str:
            if step.shared:
                return SHARED
            slot = twiddles.index(step.factor)
            return RESIDENT[slot] if resident else block.load(text.at(TWIDDLES, slot))

        words = [held[w] if w in held else block.load(text.at(DATA, w)) for w in step.words]
        held |= zip(step.words, _apply(block, step, words, factor), strict=True)
        for word in step.words:
            if last_step[word] == index:
                block.store(held[word], text.at(DATA, word))
    return block


def _counted(body: Lines, times: int) -> Lines:
    return [
        f"movt {plantard.MODULUS}, #{times - 1}",
        *text.loop([*body, plantard.COUNT_DOWN], "pl"),
    ]


def _advance(register: str, words: int) -> Lines:
    return [f"{'add' if words > 0 else 'sub'}w {register}, {register}, #{4 * abs(words)}"]


def _pass(plan: Pass, small: bool) -> tuple[Lines, list[int]]:
    """The code and its twiddles. It leaves DATA where it was, and TWIDDLES at the next pass's."""
    groups = plan.groups()
    unroll = 1 if small else FAST_LOOP_WORDS >> len(plan.layers)
    blocks = len(groups) // plan.groups_in_block
    fixed = [DATA, TWIDDLES, plantard.MODULUS, plantard.ROUNDING]
    code: Lines = []
    if plan.reduces:
        code += text.constant(SHARED, plantard.encode(groups[0][-1].factor))
        fixed.append(SHARED)

    if unroll >= plan.groups_in_block:  # Each time round the loop is whole blocks.
        turns = [list(chain(*groups[i : i + unroll])) for i in range(0, len(groups), unroll)]
        body = _body(groups[:unroll], resident=False).schedule(text.others(*fixed))
        body += _advance(DATA, ntt_plan.WORDS // len(turns))
        body += _advance(TWIDDLES, len(_twiddles(turns[0])))
        code += _counted(body, len(turns)) + _advance(DATA, -ntt_plan.WORDS)
        return code, [factor for turn in turns for factor in _twiddles(turn)]

    twiddles = [factor for group in groups[:: plan.groups_in_block] for factor in _twiddles(group)]
    resident = len(twiddles) // blocks == len(RESIDENT)
    fixed += [*(RESIDENT if resident else ()), *([BLOCKS] if blocks > 1 else [])]
    body = _body(groups[:unroll], resident).schedule(text.others(*fixed)) + _advance(DATA, unroll)
    one_block = _counted(body, plan.groups_in_block // unroll)
    if resident:
        one_block.insert(0, f"ldm {TWIDDLES}!, {{{', '.join(RESIDENT)}}}")
    else:
        one_block += _advance(TWIDDLES, len(twiddles) // blocks)
    if blocks == 1:
        return code + one_block + _advance(DATA, -plan.groups_in_block), twiddles
    one_block += [*_advance(DATA, plan.block_words - plan.groups_in_block), f"subs {BLOCKS}, #1"]
    code += [f"movs {BLOCKS}, #{blocks}", *text.loop(one_block, "ne", label=2)]
    return code + _advance(DATA, -ntt_plan.WORDS), twiddles


def _transform(name: str, passes: Sequence[Pass], small: bool) -> Lines:
    code = [*text.address(TWIDDLES, f"{name}_twiddles"), *plantard.SETUP]
    table: list[int] = []
    for plan in passes:
        lines, twiddles = _pass(plan, small)
        code += [f"/* Layers {plan.layers.start} to {plan.layers.stop - 1}. */", *lines]
        table += map(plantard.encode, twiddles)
    return text.function(f"pqm_kem_{name}_ntt", code) + text.table(f"{name}_twiddles", table)


def assembly() -> str:
    def both(small: bool) -> Lines:
        forward = _transform("forward", ntt_plan.FORWARD, small)
        return forward + _transform("inverse", ntt_plan.INVERSE, small)

    return text.file(text.by_profile(both))
