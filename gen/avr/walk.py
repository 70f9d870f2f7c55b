# SPDX-License-Identifier: Apache-2.0
"""Intervals through the very lines that a generator emits.

A number takes several registers and a product many instructions, so the walk goes by steps. The
function that writes a step's instructions gives the first of them a rule, which bounds the result
and raises OverflowError if an operand does not fit. Leave the instructions out, and the rule goes
with them. Any other instruction makes the walk forget the registers that it writes.

A span is of the true integer. Its registers hold that modulo their width, so a sum may wrap on the
way, and the step that next needs the whole number checks that it fits.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from gen.avr.usage import written
from gen.core.intervals import Span, hull, union
from gen.core.lines import Comment, Instruction, Line, Lines, instructions, parsed

Place = Sequence[int] | str
"""A number's registers, or a name for something in memory."""
Factor = tuple[Span, Span]
"""A constant that is kept in two forms: one for each half of the number that it multiplies."""
Value = Span | Factor


@dataclass(frozen=True, kw_only=True)
class Step(Instruction):
    to: Place
    sources: Sequence[Place]
    rule: Callable[..., Value]
    length: int
    """In instructions, this one included."""
    writes: frozenset[int]


def step(lines: Lines, to: Place, sources: Sequence[Place], rule: Callable[..., Value]) -> Lines:
    """These lines set `to` to a value within rule(*sources). It hides any steps inside them."""
    result = list(map(parsed, lines))
    every = list(instructions(result))
    first = every[0]
    result[result.index(first)] = Step(
        *(first.mnemonic, first.operands, first.note),
        to=to,
        sources=sources,
        rule=rule,
        length=len(every),
        writes=frozenset(written(every)),
    )
    return result


def copies(lines: Lines, to: Place, source: Place) -> Lines:
    return step(lines, to, [source], lambda value: value)


@dataclass(frozen=True)
class Bound(Comment):
    """A comment that the walk writes: the range of `place` here. Its text is the number's name."""

    place: Place


@dataclass(frozen=True)
class Walked:
    lines: Lines
    result: Span


def between(span: Span, name: str) -> str:
    return f"{span.low} <= {name} <= {span.high}"


def _key(place: Place) -> Place:
    return place if isinstance(place, str) else tuple(place)


@dataclass
class Walk:
    """It takes a loop's body once, follows calls into `routines`, and obeys a `brtc`."""

    routines: Mapping[str, Lines] = field(default_factory=dict)
    _values: dict[Place, Value] = field(default_factory=dict)
    _seen: dict[int, Span] = field(default_factory=dict)
    _t_is_set: bool = False

    def __setitem__(self, place: Place, value: Value) -> None:
        self._values[_key(place)] = value

    def __getitem__(self, place: Place) -> Span:
        value = self._values[_key(place)]
        assert isinstance(value, Span)
        return value

    def run(self, lines: Lines) -> None:
        hidden, label = 0, ""
        for line in map(parsed, lines):
            if label:
                label = "" if line == label else label
            elif hidden:
                hidden -= isinstance(line, Instruction)
            elif isinstance(line, Bound):
                now = self[line.place]
                self._seen[id(line)] = union([now, self._seen.get(id(line), now)])
            elif isinstance(line, Step):
                self._take(line)
                hidden = line.length - 1
            elif isinstance(line, Instruction):
                label = self._follow(line)

    def _take(self, each: Step) -> None:
        sources = [self._values.get(_key(place)) for place in each.sources]
        self._forget(each.writes)
        self._values.pop(_key(each.to), None)
        if None not in sources:
            self[each.to] = each.rule(*sources)

    def _follow(self, each: Instruction) -> str:
        """Returns the label that it jumps to, if any."""
        self._forget(written([each]))
        if each.mnemonic in ("call", "rcall"):
            self.run(self.routines[each.operands[0]])
        elif each.mnemonic in ("set", "clt"):
            self._t_is_set = each.mnemonic == "set"
        elif each.mnemonic == "brtc" and not self._t_is_set:
            return f"{each.operands[0].removesuffix('f')}:"
        return ""

    def _forget(self, registers: set[int] | frozenset[int]) -> None:
        self._values = {at: v for at, v in self._values.items() if registers.isdisjoint(at)}

    def _filled(self, line: Line) -> Line:
        if not isinstance(line, Bound):
            return line
        return Comment(f"Now {between(self._seen[id(line)], line.text)}.")

    def filled(self, lines: Lines) -> Lines:
        """With each Bound as a comment, which covers every run so far."""
        return list(map(self._filled, lines))


# ---- Rules that both moduli share ----------------------------------------------------------------


def factor(forms: Iterable[tuple[int, int]]) -> Factor:
    """Any one of these."""
    firsts, seconds = zip(*forms, strict=True)
    return hull(firsts), hull(seconds)


def split_product(x: Span, by: Factor, bits: int) -> Span:
    """Each half of x, of this many bits, times its own form of the factor."""
    x.unsigned(2 * bits)
    return Span(0, (1 << bits) - 1) * by[0] + Span(x.low >> bits, x.high >> bits) * by[1]


def montgomery(x: Span, q: int, bits: int) -> Span:
    """(x - m q) / 2^bits, for any m below 2^bits."""
    return Span((x.low - ((1 << bits) - 1) * q) >> bits, x.high >> bits)


def raised_below(x: Span, limit: int, q: int) -> Span:
    """x + q where x is below the limit, and otherwise x."""
    parts = (Span(x.low, min(x.high, limit - 1)) + q, Span(max(x.low, limit), x.high))
    return union(part for part in parts if part.low <= part.high)
