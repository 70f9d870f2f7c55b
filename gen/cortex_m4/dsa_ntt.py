# SPDX-License-Identifier: Apache-2.0
"""ML-DSA's NTT and its inverse for the Cortex-M4: a loop for each pass.

Forward, a twiddle comes with its ratio to q, so a product is Barrett's: an estimate of the
quotient, and two multiply-accumulates. The butterfly's addition rides on those, which makes it 4
cycles. The transform is its first pass and then four quarters, which `small` verification also uses
one at a time.

The inverse has no addition to fold in. Its products are Montgomery's, whose 64-bit sum takes the
second term of paired layers in one cycle.
"""

from collections.abc import Iterator, Sequence

from gen.core.emit import by_profile, guarded_file
from gen.core.lines import Lines
from gen.core.ntt_notes import Notes, pass_comment
from gen.core.ntt_plan import DSA, Action, Pass, Step, twiddles
from gen.core.walk import Bounded
from gen.cortex_m4.passes import DSA_FORWARD, DSA_INVERSE
from gen.cortex_m4.walk import TABLE, Walk
from gen.mldsa import ROOT_OF_UNITY, Q, centred
from gen.thumb2 import ntt, text
from gen.thumb2.block import Block, Value
from gen.thumb2.ntt import COUNTS, DATA, TWIDDLES, Loop, each_step
from pqspec.contracts import bounds

MODULUS = "r2"
FIXED = DATA, TWIDDLES, MODULUS, COUNTS
RECIPROCAL, SCALE = "r12", "lr"
FAST_LOOP_GROUPS = 8

ABOUT = f"""\
ML-DSA's NTT and its inverse (FIPS 204 Algorithms 41 and 42), in place, with q = {Q}.

The eight layers are numbered from 0 (len = 128) to 7 (len = 1). A pass is a loop that takes \
coefficients through two layers in registers. zeta[k] is {ROOT_OF_UNITY}^BitRev8(k) mod q. It \
serves one block of 2 len coefficients, whose halves zeta[2k] and zeta[2k+1] serve in the next \
layer. In the notes, `new c[n]` is what a step makes of c[n], and later steps call that c[n] \
again.

Forward, (a, b) <- (a + t, a - t), where t = zeta[k] b mod q is Barrett's product. A twiddle comes \
with its ratio, round(zeta 2^32 / q). Then quotient = round(b ratio / 2^32), and t = zeta b - \
quotient q. The two terms wrap round, but t is small, so it is exact. t is never held alone: a - t \
is 2a - (a + t).

Inverse, (a, b) <- (a + b, (a - b) / zeta[k]). Algorithm 42 takes the zetas backwards and negates \
them, which is the same. Its last product, by 1/256, is folded into the first pass, in which each \
coefficient meets just one factor with s = 2^32 / 256 mod q in it. Products are Montgomery's: the \
table has f 2^32 mod q for a factor f, and adding a multiple of q clears the 64-bit product's low \
word. Layers are paired, so that two products share a reduction. For a, b, c and d, a quarter of \
a block apart:

  (a, b, c, d) <- (a + b, a - b, c + d, c - d)
  (a, c) <- (a + c, (a - c) / zeta[k])
  (b, d) <- (b / zeta[2k] + d / zeta[2k+1], (b / zeta[2k] - d / zeta[2k+1]) / zeta[k])

Each bound is from a walk over these instructions with intervals, from the largest input that the \
contract allows."""

_REGISTERS = f"{ntt.REGISTERS} {MODULUS} is q."


def ratio(factor: int) -> int:
    return round(centred(factor) * 2**32 / Q)


def montgomery(factor: int) -> int:
    return centred(factor << 32)


def _entry(factor: int, plan: Pass, small: bool) -> list[int]:
    """Forward, `small` keeps only the ratio: multiplying that by q gives the factor back."""
    if plan.inverse:
        return [montgomery(factor)]
    return [ratio(factor)] if small else [ratio(factor), centred(factor)]


def _forward(steps: Sequence[Step], small: bool, notes: Notes) -> Lines:
    block = Block()

    def apply(step: Step, words: list[Value]) -> list[Value]:
        (a, b), slot = words, (1 if small else 2) * twiddles(steps).index(*step.factors)
        zeta, (_, (term,)) = notes.factors[step.factors[0]], notes.product(step)
        scaled = block.load(text.at(TWIDDLES, slot), f"the ratio of {zeta}")
        quotient = block.op("smmulr {d}, {0}, {1}", b, scaled, note=f"quotient of t = {term}")
        if small:
            factor = block.op(
                f"smmulr {{d}}, {{0}}, {MODULUS}", scaled, note=f"{zeta}, from its ratio"
            )
        else:
            factor = block.load(text.at(TWIDDLES, slot + 1), zeta)
        unreduced = f"{notes.word(step.words[0])} + {term}"
        product = block.op("mla {d}, {0}, {1}, {2}", b, factor, a, note=unreduced)
        total = block.op(
            f"mls {{d}}, {{0}}, {MODULUS}, {{1}}", quotient, product, note=notes.total(step)
        )
        return [total, block.op("rsb {d}, {0}, {1}, lsl #1", total, a, note=notes.difference(step))]

    return each_step(block, DATA, steps, notes, apply).schedule(text.others(*FIXED))


def _reduced(block: Block, low: Value, high: Value, name: str) -> Value:
    quotient = block.op(f"mul {{d}}, {{0}}, {RECIPROCAL}", low, note="m = -low / q mod 2^32")
    clear, note = f"smlal {{d}}, {{e}}, {{2}}, {MODULUS}", f"{name} = (that + m q) / 2^32"
    return block.wide(clear, low, high, quotient, in_place=True, note=note)[1]


def _inverse(steps: Sequence[Step], scales: bool, notes: Notes) -> Lines:
    block = Block()

    def product(step: Step, words: Sequence[Value], row: int = 0) -> Value:
        name, terms = notes.product(step, row)
        total: tuple[Value, ...] = ()
        for word, factor, term in zip(words, step.factors[2 * row :], terms, strict=False):
            place = text.at(TWIDDLES, twiddles(steps).index(factor))
            twiddle = block.load(place, notes.factors[factor])
            form = "smlal {d}, {e}, {2}, {3}" if total else "smull {d}, {e}, {0}, {1}"
            total = block.wide(form, *total, word, twiddle, in_place=bool(total), note=term)
        return _reduced(block, total[0], total[1], name)

    def apply(step: Step, words: list[Value]) -> Iterator[Value]:
        if step.action is Action.REDUCE:
            name, (term,) = notes.product(step)
            wide = block.wide(f"smull {{d}}, {{e}}, {{0}}, {SCALE}", *words, note=term)
            yield _reduced(block, *wide, name)
        elif step.action is Action.BLEND:
            yield from (product(step, words, row) for row in range(2))
        else:
            total = block.op("add.w {d}, {0}, {1}", *words, note=notes.total(step))
            less = block.op("sub.w {d}, {0}, {1}", *words, note=notes.difference(step))
            yield total
            yield product(step, [less]) if step.action is Action.INVERSE else less

    fixed = (*FIXED, RECIPROCAL, *([SCALE] if scales else []))
    return each_step(block, DATA, steps, notes, apply).schedule(text.others(*fixed))


def _pass(plan: Pass, small: bool, parts: int) -> Loop:
    def body(steps: Sequence[Step], notes: Notes) -> Lines:
        return (
            _inverse(steps, plan.scales, notes) if plan.inverse else _forward(steps, small, notes)
        )

    unroll = 1 if small else FAST_LOOP_GROUPS
    return ntt.loop(plan, unroll, parts, body, lambda factor: _entry(factor, plan, small))


def _walked(setup: Lines, loops: Sequence[Loop], start: int) -> Bounded:
    """The passes under their comments. Each bound is the worst of any part's."""
    walks = [Walk() for _ in loops[0].tables]
    code = setup + text.constant(MODULUS, Q, "q")
    for walk in walks:
        walk.array(DATA, DSA.words // len(walks), start)
        walk.set(TWIDDLES, TABLE)
        walk.run(code)
    for loop in loops:
        for walk, table in zip(walks, loop.tables, strict=True):
            walk.extend_table(table)
            walk.run(loop.code)
        bound = max(walk.bound for walk in walks)
        code += [pass_comment(loop.plan, DATA, f"|c| <= {bound}"), *loop.code]
    return Bounded(code, bound)


def _table(name: str, loops: Sequence[Loop], small: bool) -> Lines:
    entry = "its ratio" if small else "two words: its ratio, and itself, centred"
    entry = "f 2^32 mod q, centred" if loops[0].plan.inverse else entry
    return ntt.table(name, loops, entry)


def quarter(small: bool) -> Bounded:
    loops = [_pass(plan, small, parts=4) for plan in DSA_FORWARD[1:]]
    code, bound = _walked([], loops, bounds.DSA.QUARTER_IN)
    function = ntt.dsa_quarter(code, loops, _REGISTERS)
    return Bounded(function + _table("quarter_twiddles", loops, small), bound)


def forward(small: bool) -> Bounded:
    """Its bound is of what it hands to the quarters."""
    loops = [_pass(DSA_FORWARD[0], small, parts=1)]
    head, bound = _walked(text.address(TWIDDLES, "head_twiddles"), loops, bounds.DSA.NTT_IN)
    return Bounded(ntt.dsa_forward(head, _REGISTERS) + _table("head_twiddles", loops, small), bound)


def inverse(small: bool, passes: Sequence[Pass] = DSA_INVERSE) -> Bounded:
    loops = [_pass(plan, small, parts=1) for plan in passes]
    setup = [
        *text.address(TWIDDLES, "inverse_twiddles"),
        *text.constant(RECIPROCAL, -pow(Q, -1, 1 << 32), "-1 / q mod 2^32"),
        *text.constant(SCALE, montgomery(DSA.scale), "s 2^32 mod q"),
    ]
    code, bound = _walked(setup, loops, bounds.DSA.INTT_IN)
    about = (
        f"Four passes. {_REGISTERS} {RECIPROCAL} is -1 / q, and in the first pass {SCALE} is for s."
    )
    function = text.function("pqm_dsa_inverse_ntt", about, "r0 = c", text.to_last_loop(code))
    return Bounded(function + _table("inverse_twiddles", loops, small), bound)


def _transforms(small: bool) -> Lines:
    return [line for write in (quarter, forward, inverse) for line in write(small).lines]


def assembly() -> str:
    return guarded_file(ABOUT, "PQM_CORTEX_M4", by_profile(_transforms))
