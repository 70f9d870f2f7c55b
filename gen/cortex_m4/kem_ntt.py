# SPDX-License-Identifier: Apache-2.0
"""ML-KEM's NTT and its inverse for the Cortex-M4: a loop for each pass.

A butterfly on both halves of two words takes 7 cycles. `small` has one group in each loop, and
`fast` has several, which saves branches and lets one group's stores ride on the next one's loads.
"""

from collections.abc import Iterator, Sequence
from itertools import chain

from gen import mlkem
from gen.core.emit import by_profile, guarded_file, word_table
from gen.core.lines import Lines, instruction
from gen.core.ntt_notes import Notes, factor_names, pass_comment
from gen.core.ntt_plan import EVERY, KEM, Action, Pass, Step, twiddles
from gen.core.walk import Bounded
from gen.cortex_m4 import plantard
from gen.cortex_m4.passes import kem_forward, kem_inverse
from gen.cortex_m4.walk import Walk
from gen.thumb2 import text
from gen.thumb2.block import Block, Value
from gen.thumb2.ntt import each_step
from pqspec.contracts import bounds

DATA, TWIDDLES, BLOCKS, SHARED = "r0", "r1", "r2", "r3"
RESIDENT = ("r4", "r5", "r6")
FAST_LOOP_WORDS = 16

ABOUT = f"""\
ML-KEM's NTT and its inverse (FIPS 203 Algorithms 9 and 10), in place, with q = {mlkem.Q}.

A word holds two neighbouring coefficients, and every step treats both alike. So in the notes, \
c[n] stands for the word with c[n] in its bottom half and c[n+1] in its top. `new c[n]` is what a \
step makes of it, and later steps call that c[n] again.

The seven layers are numbered from 0 (len = 128) to 6 (len = 2). A pass is a loop that takes words \
through two or three layers in registers. zeta[k] is {mlkem.ROOT_OF_UNITY}^BitRev7(k) mod q. It \
serves one block of 2 len coefficients, whose halves zeta[2k] and zeta[2k+1] serve in the next \
layer.

  Forward, Algorithm 9 lines 8 to 10:   (a, b) <- (a + zeta[k] b, a - zeta[k] b)
  Inverse, Algorithm 10 lines 8 to 10:  (a, b) <- (a + b, (a - b) / zeta[k])

Algorithm 10 takes the zetas backwards and multiplies b - a, which is the same: the zeta that it \
takes for block k is -1 / zeta[k]. Its line 14, the product by s = 1/128 = {KEM.scale}, is folded \
into the first pass, in which each coefficient meets just one factor with s in it.

{plantard.METHOD}

Fractions add up, so two products can share a rounding. Paired layers use that. For words a, b, c \
and d, a quarter of a block apart, the forward transform's two layers are:

  (b, d) <- (zeta[2k] (b + zeta[k] d), zeta[2k+1] (b - zeta[k] d)), each multiplied out
  (a, c) <- (a + zeta[k] c, a - zeta[k] c)
  (a, b, c, d) <- (a + b, a - b, c + d, c - d)

Where k is 1, zeta[1] zeta[2] is zeta[3] and -zeta[1] zeta[3] is zeta[2], so the notes name those.

The inverse takes the three steps backwards. Sums are not reduced, except that the inverse \
multiplies some by 1 or s to keep them within 16 bits. Each bound is from a walk over these \
instructions with intervals, from the largest input that the contract allows."""

_REGISTERS = f"""\
{DATA} moves along c, and {TWIDDLES} along the twiddles. {plantard.MODULUS} has q in its bottom \
half, and counts a loop's turns in its top. {plantard.ROUNDING} is 2^15. Where a pass has an outer \
loop, {BLOCKS} counts its blocks."""


def _body(groups: Sequence[Sequence[Step]], resident: bool, notes: Notes) -> Block:
    """The twiddles are in RESIDENT, or at TWIDDLES in the order in which they are first used."""
    block, steps = Block(), list(chain(*groups))

    def twiddle(step: Step, factor: int) -> Value | str:
        if step.action is Action.REDUCE:
            return SHARED
        slot, name = twiddles(steps).index(factor), notes.factors[factor]
        return RESIDENT[slot] if resident else block.load(text.at(TWIDDLES, slot), name)

    def product(step: Step, words: Sequence[Value], row: int = 0) -> Value:
        name, terms = notes.product(step, row)
        factors = (twiddle(step, factor) for factor in step.factors[2 * row : 2 * row + 2])
        return plantard.multiply(block, zip(words, factors, terms, strict=True), name)

    def apply(step: Step, words: list[Value]) -> Iterator[Value]:
        if step.action in (Action.REDUCE, Action.BLEND):
            yield from (product(step, words, row) for row in range(len(words)))
        else:
            a, b = words
            b = product(step, [b]) if step.action is Action.FORWARD else b
            total = block.op("uadd16 {d}, {0}, {1}", a, b, note=notes.total(step))
            less = block.op("usub16 {d}, {0}, {1}", a, b, note=notes.difference(step))
            yield total
            yield product(step, [less]) if step.action is Action.INVERSE else less

    return each_step(block, DATA, steps, notes, apply)


def _counted(body: Lines, times: int) -> Lines:
    return [
        instruction(f"movt {plantard.MODULUS}, #{times - 1}", f"{times} turns"),
        *text.loop([*body, plantard.COUNT_DOWN], "pl"),
    ]


def _whole_blocks(
    plan: Pass, unroll: int, fixed: list[str], notes: Notes
) -> tuple[Lines, list[int]]:
    """One loop, for a pass whose blocks are no longer than a turn."""
    groups = plan.groups()
    turns = [list(chain(*groups[i : i + unroll])) for i in range(0, len(groups), unroll)]
    words = plan.ring.words // len(turns)
    body = _body(groups[:unroll], False, notes).schedule(text.others(*fixed))
    body += text.advance(DATA, words, f"n += {2 * words}")
    body += text.advance(TWIDDLES, len(twiddles(turns[0])))
    code = _counted(body, len(turns)) + text.advance(DATA, -plan.ring.words, "n = 0")
    return code, [factor for turn in turns for factor in twiddles(turn)]


def _long_blocks(
    plan: Pass, unroll: int, fixed: list[str], notes: Notes
) -> tuple[Lines, list[int]]:
    """A loop within each block, and another over the blocks if there are several."""
    groups, size = plan.groups(), plan.groups_in_block
    blocks, first = len(groups) // size, twiddles(groups[0])
    table = [factor for group in groups[::size] for factor in twiddles(group)]
    resident = len(first) == len(RESIDENT)
    free = text.others(*fixed, *(RESIDENT if resident else ()), *([BLOCKS] if blocks > 1 else []))
    body = _body(groups[:unroll], resident, notes).schedule(free)
    code = _counted(body + text.advance(DATA, unroll, f"n += {2 * unroll}"), size // unroll)
    if resident:
        names = ", ".join(notes.factors[factor] for factor in first)
        code.insert(0, instruction(f"ldm {TWIDDLES}!, {{{', '.join(RESIDENT)}}}", names))
    else:
        code += text.advance(TWIDDLES, len(first))
    if blocks == 1:
        return code + text.advance(DATA, -size, "n = 0"), table
    code += [*text.advance(DATA, plan.block_words - size, "the next block"), f"subs {BLOCKS}, #1"]
    code = [f"movs {BLOCKS}, #{blocks}", *text.loop(code, "ne", label=2)]
    return code + text.advance(DATA, -plan.ring.words, "n = 0"), table


def _pass(plan: Pass, small: bool) -> tuple[Lines, list[int], list[str]]:
    """The code, its twiddles, and their names in one row of the table. It leaves DATA where it
    was, and TWIDDLES at the next pass's."""
    groups, size = plan.groups(), plan.groups_in_block
    unroll = 1 if small else FAST_LOOP_WORDS >> len(plan.layers)
    if plan.reduces not in (range(0), EVERY):  # A block's groups are not all alike.
        unroll = size
    notes = Notes(KEM, factor_names(plan, groups, max(1, unroll // size)))
    fixed = [DATA, TWIDDLES, plantard.MODULUS, plantard.ROUNDING]
    setup: Lines = []
    if any(step.action is Action.REDUCE for step in chain(*groups)):
        name = notes.factors[plan.scale]
        setup = text.constant(SHARED, mlkem.plantard(plan.scale), f"z for the factor {name}")
        fixed.append(SHARED)
    code, table = (_whole_blocks if unroll >= size else _long_blocks)(plan, unroll, fixed, notes)
    return setup + code, table, [notes.factors[f] for f in twiddles(chain(*groups[:unroll]))]


def transform(passes: Sequence[Pass], small: bool) -> Bounded:
    name = "inverse" if passes[0].inverse else "forward"
    start = bounds.KEM.INTT_IN if passes[0].inverse else bounds.KEM.NTT_IN
    code = [*text.address(TWIDDLES, f"{name}_twiddles"), *plantard.SETUP]
    walk = Walk()
    walk.array(DATA, KEM.words, start, halves=True)
    walk.run(code)
    table: list[int] = []
    order = "Plantard's z for each factor: for each pass, a row for each value that its k takes."
    for number, plan in enumerate(passes, 1):
        lines, factors, row = _pass(plan, small)
        words = list(map(mlkem.plantard, factors))
        walk.extend_table(words)
        walk.run(lines)
        code += [pass_comment(plan, DATA, f"|c| <= {walk.bound}"), *lines]
        table += words
        order += f"\n  Pass {number}, {len(words) // len(row)} x {len(row)}: {', '.join(row)}"
    about = f"{len(passes)} passes. {_REGISTERS}"
    function = text.function(f"pqm_kem_{name}_ntt", about, f"{DATA} = c", text.to_last_loop(code))
    return Bounded(function + word_table(f"{name}_twiddles", table, about=order), walk.bound)


def assembly() -> str:
    def both(small: bool) -> Lines:
        forward, inverse = (transform(each(small), small) for each in (kem_forward, kem_inverse))
        return forward.lines + inverse.lines

    return guarded_file(ABOUT, "PQM_CORTEX_M4", by_profile(both))
