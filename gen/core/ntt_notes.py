# SPDX-License-Identifier: Apache-2.0
"""Words for the comments on an NTT that follows gen/core/ntt_plan.py."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from gen.core.lines import Comment
from gen.core.ntt_plan import Action, Pass, Ring, Step

_Zeta = tuple[int, int]
"""(j, i) is zeta[2^j k + i], which serves j layers after zeta[k]."""


def _listed(items: Sequence[object]) -> str:
    *first, last = map(str, items)
    return f"{', '.join(first)} and {last}" if first else last


def _heading(plan: Pass) -> str:
    """The layers in the order in which they are done, with the standards' `len` for each."""
    layers = plan.layers[::-1] if plan.inverse else plan.layers
    lengths = _listed([128 >> layer for layer in layers])
    return f"Layers {_listed(layers)} (len = {lengths}){', paired' if plan.paired else ''}"


def _block_numbers(plan: Pass, blocks: int = 1) -> range:
    """Each k, for a loop that takes so many blocks at a time."""
    return range(1 << plan.layers.start, 2 << plan.layers.start, blocks)


def _products(plan: Pass, blocks: int) -> Iterator[tuple[_Zeta, ...]]:
    """Simplest first."""
    yield ()
    yield from (((j, i),) for j in range(len(plan.layers)) for i in range(blocks << j))
    yield from (((0, i // 2), (1, i)) for i in range(2 * blocks))


def _spelled(plan: Pass, sign: int, scale: int, zetas: Sequence[_Zeta]) -> str:
    def index(j: int, i: int) -> str:
        if plan.layers.start == 0:
            return str((1 << j) + i)
        return f"{1 << j if j else ''}k{f'+{i}' if i else ''}"

    names = [f"zeta[{index(*zeta)}]" for zeta in zetas]
    first = "1" if scale == 1 else "s"
    formula = "/".join([first, *names]) if plan.inverse else "*".join(names)
    return "-" * (sign < 0) + (formula or first)


def factor_names(plan: Pass, groups: Sequence[Sequence[Step]], blocks: int = 1) -> dict[int, str]:
    """A formula in k for each factor of a loop's first turn, which holds in every turn. `groups`
    is the whole pass, a turn is so many blocks, and s is the ring's scale."""
    ring, size = plan.ring, blocks * plan.groups_in_block
    turns = [
        [factor for group in groups[i : i + size] for step in group for factor in step.factors]
        for i in range(0, len(groups), size)
    ]
    formulas: dict[tuple[int, ...], str] = {}
    for zetas, scale, sign in itertools.product(_products(plan, blocks), (1, plan.scale), (1, -1)):
        values = [sign * scale % ring.q] * len(turns)
        for (turn, k), (j, i) in itertools.product(enumerate(_block_numbers(plan, blocks)), zetas):
            zeta = pow(ring.zeta((k << j) + i), -1 if plan.inverse else 1, ring.q)
            values[turn] = values[turn] * zeta % ring.q
        formulas.setdefault(tuple(values), _spelled(plan, sign, scale, zetas))
    return {values[0]: formulas[values] for values in zip(*turns, strict=True)}


def pass_comment(plan: Pass, pointer: str, result: str) -> Comment:
    """It defines the n and k of the notes. `result` bounds what the pass leaves."""
    first = plan.layers.start
    k = f", and k = {1 << first} + floor(n / {256 >> first})" if first else ""
    return Comment(f"{_heading(plan)}. {pointer} points to c[n]{k}.\nAfter them {result}.")


@dataclass(frozen=True)
class Notes:
    """For the instructions of a step. `c[n]` is the value before it, and `new c[n]` that after."""

    ring: Ring
    factors: Mapping[int, str]

    def word(self, word: int) -> str:
        return f"c[n+{word * 256 // self.ring.words}]" if word else "c[n]"

    def total(self, step: Step) -> str:
        a, b = map(self.word, step.words)
        return f"new {a} = {a} + {'t' if step.action is Action.FORWARD else b}"

    def difference(self, step: Step) -> str:
        a, b = map(self.word, step.words)
        result = "t" if step.action is Action.INVERSE else f"new {b}"
        return f"{result} = {a} - {'t' if step.action is Action.FORWARD else b}"

    def product(self, step: Step, row: int = 0) -> tuple[str, list[str]]:
        """The name of the step's product, and its terms. A blend has two rows of two terms."""
        words, factors = list(map(self.word, step.words)), [self.factors[f] for f in step.factors]
        if step.action is Action.BLEND:
            first, second = (f"{factors[2 * row + i]} * {words[i]}" for i in range(2))
            return f"new {words[row]}", [first, f"plus {second}"]
        result = "t" if step.action is Action.FORWARD else f"new {words[-1]}"
        return result, [f"{factors[0]} * {'t' if step.action is Action.INVERSE else words[-1]}"]
