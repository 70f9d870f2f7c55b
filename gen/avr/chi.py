# SPDX-License-Identifier: Apache-2.0
"""The search for chi in twelve instructions, on five bytes of which some are complemented."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass

FIVE = range(5)


@dataclass(frozen=True)
class Row:
    """Chi on five bytes, which lie in seven registers: the inputs, and copies of the first two."""

    inputs: tuple[int, ...]
    """The x of the input that each of registers 0 to 4 takes. 5 and 6 get the copies."""
    steps: tuple[tuple[str, tuple[int, ...]], ...]
    outputs: tuple[int, ...]
    """The register of each output."""


def _try_row(
    given: list[bool], wanted: list[bool], plan: Sequence[tuple[int, int]], flip: tuple[int, int]
) -> Row | None:
    """`plan` is the outputs in order, each with the input in whose register it is formed: a copy's
    for the first two. `flip` is the input that takes the NOT, and before which output."""
    copied = [home for _, home in plan[:2]]
    inputs = (*copied, *(x for x in FIVE if x not in copied))
    if len(inputs) != 5:
        return None
    inverted = [given[x] for x in (*inputs, *copied)]
    steps: list[tuple[str, tuple[int, ...]]] = []
    outputs: dict[int, int] = {}
    for turn, (x, home) in enumerate(plan):
        if turn == flip[1]:
            inverted[flip[0]] ^= True
            steps.append(("com", (flip[0],)))
        a, b, c = (inputs.index((x + i) % 5) for i in range(3))
        to = 5 + turn if turn < 2 else inputs.index(home)
        b, c = (to, c) if home == (x + 1) % 5 else (b, to)
        # ~b & c is an AND if only b is complemented, and the complement of an OR if only c is.
        fits = inverted[b] != inverted[c] and (inverted[a] != inverted[c]) == wanted[x]
        if not fits or {a, b, c, flip[0] if turn == flip[1] else a} & {*outputs.values()}:
            return None
        steps += [("and" if inverted[b] else "or", (to, b + c - to)), ("eor", (to, a))]
        outputs[x] = to
    return Row(inputs, tuple(steps), tuple(outputs[x] for x in FIVE))


def find_row(given: list[bool], wanted: list[bool]) -> Row:
    """The first schedule with one MOVW and one NOT."""
    for order in itertools.permutations(FIVE):
        for sides in itertools.product((1, 2), repeat=5):
            plan = [(x, (x + side) % 5) for x, side in zip(order, sides, strict=True)]
            for flip in itertools.product(range(7), FIVE):
                if row := _try_row(given, wanted, plan, flip):
                    return row
    raise AssertionError("these complemented lanes need more than one NOT in a plane")
