# SPDX-License-Identifier: Apache-2.0
"""The induction that proves c += scale * b * (the sum of X^e), for every b and every exponent.

Let x be b X^e for the term in hand, and S the sum of the terms before it in this pass. Wherever the
code reads b, it must get the same function of x whatever e is. After a first term, its state is
some function F(x). The step is to show that a further term takes F(S) to F(S + x). At the end of a
pass, each word of c that has changed must have gained scale * (S + x).

F is found by running the first term, so nothing is assumed of where the code keeps its sums. A
value for which the step fails is given up. The proof then fails if that value is used.
"""

import functools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from pqmote.prove.code.blocks import Lifter, Position
from pqmote.prove.code.steering import Place, Reader, Shared, Steering, Stop, Uses, Way
from pqmote.prove.decide.arithmetic import Arithmetic
from pqmote.prove.decide.forms import Form, total
from pqmote.prove.graph import Bits, Graph
from pqmote.prove.model import Stuck
from pqmote.prove.numbers import Integer, Residue
from pqspec.contracts.model import I32, Range, within

Linear = tuple[int, tuple[tuple[int, int], ...]]
"""A width in bits, and the coefficients of a polynomial that add up to it, each times a number."""
Meaning = tuple[int, tuple[Linear, ...]]
"""How many bytes to skip, of these numbers side by side."""

_PASSING = Uses.EXPONENTS | Uses.SUMS | Uses.DEAD


class Algebra(Shared):
    """The symbols, and the questions about them."""

    def __init__(self, graph: Graph, scale: Range, *, ascending: bool) -> None:
        super().__init__(graph, ascending=ascending)
        self._arithmetic = Arithmetic(graph, plain_shifts=True)
        self._indices: dict[int, int] = {}
        self._templates: dict[tuple[int, ...], tuple[Bits, Bits]] = {}
        self.scale = Integer(graph, graph.input("scale", scale), scale)
        graph.public |= {*graph.cone(self.scale.bits)}
        self.c = self._polynomial("c", I32.every_value, Uses.RESULT)
        for name in (
            "factor",
            "stand_ins",
            "linear",
            "built",
            "matched",
            "has_gained",
            "learn",
            "meanings",
            "_samples",
        ):
            setattr(self, name, functools.cache(getattr(self, name)))

    def _polynomial(self, name: str, span: Range, uses: Uses) -> list[Integer]:
        every = [self.graph.input(f"{name}[{i}]", span) for i in range(256)]
        for bits in every:
            self.mark(bits, uses)
        return [Integer(self.graph, bits, span) for bits in every]

    def factor(self, bound: int) -> list[Integer]:
        b = self._polynomial(f"b[within {bound}]", within(bound), Uses.FACTOR)
        nodes = (self.graph.owner[each.bits[0] >> 1] for each in b)
        self._indices |= {self._arithmetic.atom_of(node): i for i, node in enumerate(nodes)}
        return b

    def stand_ins(self, bound: int, terms: int) -> Mapping[str, list[Integer]]:
        """For a pass of at most so many terms."""
        before = self._polynomial(
            f"b[{terms - 1} terms of {bound}]", within((terms - 1) * bound), Uses.SUMS
        )
        term = self._polynomial(f"b[a term of {bound}]", within(bound), Uses.SUMS)
        return {"S": before, "x": term, "S + x": [*map(Integer.__add__, before, term)]}

    def _form(self, bits: Bits, *, signed: bool = False) -> Form:
        self._arithmetic.prepare(bits)
        return self._arithmetic.number(bits, signed=signed, wrapping=not signed)

    def linear(self, bits: Bits) -> Linear | None:
        """In the coefficients of b."""
        terms = self._arithmetic.forms.residue(self._form(bits), 1 << len(bits)).terms
        if any(len(term) != 1 or term[0] not in self._indices for term in terms):
            return None
        return len(bits), tuple((self._indices[atom], times) for (atom,), times in terms.items())

    def meanings(
        self, address: Bits, mask: int, axis: int, held: tuple[tuple[int, Meaning], ...]
    ) -> Mapping[Meaning, int]:
        """What a load gives as a function of x, with the set of exponents for which it does. `held`
        has what lies at each of its addresses, as a function of b."""
        found, at = dict[Meaning, int](), dict(held)
        for exponent, number in (self.tables.by_value(address, mask, axis) or {}).items():
            meaning = at[number][0], tuple(_rotated(each, exponent) for each in at[number][1])
            found[meaning] = found.get(meaning, 0) | 1 << exponent
        return found

    def built(self, parts: Linear, name: str, *sizes: int) -> Bits:
        (width, terms), of = parts, self.stand_ins(*sizes)[name]
        half = 1 << width - 1
        scaled = (of[index] * ((times + half) % (2 * half) - half) for index, times in terms)
        return sum(scaled, of[0].like(0)).sized(width)

    def _samples(self, bits: Bits) -> tuple[int, ...]:
        values = self._arithmetic.forms.samples(self._form(bits))
        return len(bits), *(each % (1 << len(bits)) for each in values)

    def learn(self, of_sum: Bits, of_next: Bits) -> None:
        """They are the same part of F(S) and F(S + x)."""
        if self.uses(of_sum) == self.uses(of_next) == Uses.SUMS:
            self._templates.setdefault(self._samples(of_next), (of_sum, of_next))
        if (half := len(of_sum) // 2) >= 8:
            self.learn(of_sum[:half], of_next[:half])
            self.learn(of_sum[half:], of_next[half:])

    def matched(self, bits: Bits, otherwise: Bits) -> Bits:
        """Each part that is proved to be one of F(S + x) becomes that of F(S)."""
        if not self.uses(bits) & (Uses.SUMS | Uses.DEAD):
            return bits
        if found := self._templates.get(self._samples(bits)):
            rest = total([(1, self._form(bits)), (-1, self._form(found[1]))])
            if not self._arithmetic.forms.residue(rest, 1 << len(bits)).terms:
                return found[0]
        if (half := len(bits) // 2) < 8:
            return otherwise
        low = self.matched(bits[:half], otherwise[:half])
        return low + self.matched(bits[half:], otherwise[half:])

    def has_gained(self, word: Bits, index: int, *sizes: int) -> bool:
        def residue(bits: Bits) -> Residue:
            return self._arithmetic.forms.residue(self._form(bits, signed=True), 2**32)

        gain = residue(self.scale.bits) * residue(self.stand_ins(*sizes)["S + x"][index].bits)
        return not (residue(word) - residue(self.c[index].bits) - gain).terms


@dataclass(frozen=True)
class Layout:
    c: int
    exponents: int
    terms: int
    bound: int
    """Of b's coefficients."""


def _rotated(parts: Linear, exponent: int) -> Linear:
    """The same number, in the coefficients of x. X^256 is -1."""
    width, terms = parts
    moved = ((index + exponent, times) for index, times in terms)
    return width, tuple(sorted((i & 255, (-t if i & 256 else t) % 2**width) for i, t in moved))


class Summing(Steering):
    def __init__(self, lifter: Lifter, algebra: Algebra, stack: int, layout: Layout) -> None:
        super().__init__(lifter, algebra, stack, range(layout.c, layout.c + 1024))
        self._algebra, self._layout, self._most = algebra, layout, 0
        self._gained: list[list[int]] = [[] for _ in range(256)]
        self._meanings = functools.cache(self._meanings_of)
        self._held = functools.cache(self._held_at)
        self.give(layout.c, sum((each.bits for each in algebra.c), ()), writable=True)
        for term in range(layout.terms):
            bits = algebra.tables.exponent(term & 1) + (0,) * 7
            self.give(layout.exponents + 2 * term, bits, writable=False)

    def _to_the_end(self, position: Position) -> int:
        layout = self._layout
        terms = {layout.exponents + i: i // 2 for i in range(2 * layout.terms)}
        stop, ways = self.run([Way(position, self._cells, {}, terms)], None)
        while stop is Stop.TERM:
            stop, way = self._pass(self._started(ways))
            stop, ways = self.run([way], None) if stop is Stop.PASS else (stop, [way])
        self._cells = self._only(ways).cells
        for index, gained in enumerate(self._gained):
            if sorted(gained) != [*range(layout.terms)]:
                raise Stuck(f"c[{index}] does not gain each term once", self.last)
        return self.last

    def _only(self, ways: list[Way]) -> Way:
        if len(ways) > 1 or any(at in self._result for at in ways[0].stored):
            raise Stuck("it has a form that the prover does not know", self.last)
        return ways[0]

    def _started(self, ways: list[Way]) -> list[Way]:
        """What they have stored alike is b, or the like. It need not be copied at each fork."""
        for at, bits in [*ways[0].stored.items()]:
            is_alike = all(way.stored.get(at) == bits for way in ways)
            lasts = not self.shared.uses(bits) & (_PASSING | Uses.RESULT)
            if is_alike and lasts and at not in self._result:
                self._base[at] = bits
                self._changed.discard(at)
                for way in ways:
                    del way.stored[at]
        return [replace(self.narrowed(way), may_read=True) for way in ways]

    def _pass(self, ways: list[Way]) -> tuple[Stop, Way]:
        algebra, (first, *others) = self._algebra, self.reached
        if others or first is None:
            raise Stuck("it has a form that the prover does not know", self.last)
        self._most = self._most or self._length(ways[0])
        _, of_sum = self.run(ways, self._reader("S"))
        stop, ways = self.run(ways, self._reader("S + x"))
        for a, b in zip(of_sum, ways, strict=True):
            for (_, x), (_, y) in zip(self._words(a), self._words(b), strict=True):
                algebra.learn(x, y)
        end = first + 1
        while stop is Stop.TERM and self.reached == {end} and end - first < self._most:
            ways = self._joined([*map(self._stepped, ways)])
            stop, ways = self.run(ways, self._reader("x"))
            end += 1
        if stop is Stop.TERM or end == first + 1:
            raise Stuck(
                "it does not take the terms in passes that the prover can follow", self.last
            )
        gains = {frozenset(self._gains(way)) for way in ways}
        if len(gains) > 1:
            raise Stuck("the exponents choose which part of c gains", self.last)
        (changed,) = gains
        for index in changed:
            self._gained[index] += range(first, end)
        way = self._only(self._joined([self.forgetting(way, _PASSING) for way in ways]))
        return stop, self._without_copies(way, changed)

    def _without_copies(self, way: Way, changed: frozenset[int]) -> Way:
        """These words' symbols now stand for their new values, so the old ones are given up."""
        old = {self.graph.owner[self._algebra.c[index].bits[0] >> 1] for index in changed}
        copies = (each for each in way.places() if self.shared.uses(each[1]) & Uses.RESULT)
        return self.without(way, {p: bits for p, bits in copies if old & self.shared.cone(bits)})

    def _length(self, way: Way) -> int:
        """Of the first pass, along one way. It bounds S, and no pass is let outgrow it."""
        stop, count = Stop.TERM, 0
        while stop is Stop.TERM and count < self._layout.terms:
            stop, (way, *_) = self.run([way], lambda _address, size, *_: (0,) * 8 * size)
            way, count = replace(self.narrowed(way), may_read=True), count + 1
        return max(count, 2)

    def _words(self, way: Way) -> list[tuple[Sequence[Place], Bits]]:
        """Those that hold sums, or what was given up."""
        found: list[tuple[Sequence[Place], Bits]] = []
        starts, size = set[int](), self.isa.word
        for place, bits in way.places():
            if self.shared.uses(bits) & (Uses.SUMS | Uses.DEAD):
                if isinstance(place, int):
                    starts.add(place - place % size)
                else:
                    found.append(((place,), bits))
        for start in sorted(starts):
            places = [at for at in range(start, start + size) if at in way.stored]
            found.append((places, sum((way.stored[at] for at in places), ())))
        return found

    def _stepped(self, way: Way) -> Way:
        """From F(S + x) to F(S), which is the same state with a new meaning for S."""
        way = self.narrowed(way)
        for places, bits in self._words(way):
            size = len(bits) // len(places)
            dead = sum((self.given_up(place, bits[:size]) for place in places), ())
            bits = bits if bits == dead else self._algebra.matched(bits, dead)
            for index, place in enumerate(places):
                way.put(place, bits[index * size :][:size])
        way.may_read = True
        return way

    def _gains(self, way: Way) -> set[int]:
        """Which words of c have changed. Each is proved, and then stands for any value again."""
        indices = {(at - self._layout.c) // 4 for at in way.stored if at in self._result}
        for index in sorted(indices):
            places = range(self._layout.c + 4 * index, self._layout.c + 4 * index + 4)
            word = sum((way.stored.pop(at, self._base[at]) for at in places), ())
            if not self._algebra.has_gained(word, index, self._layout.bound, self._most):
                raise Stuck(f"c[{index}] is not shown to gain its sum", self.stored_by[places[0]])
        return indices

    def _joined(self, ways: list[Way]) -> list[Way]:
        found: list[Way] = []
        for way in ways:
            if not any(self._join(each, way) for each in found):
                found.append(way)
        return found

    def _join(self, kept: Way, way: Way) -> bool:
        """Makes `kept` stand for both, unless they are at different places or hold other sums."""
        flags = ("position", "term", "has_read", "is_summing", "has_added", "terms")
        if any(getattr(kept, name) != getattr(way, name) for name in flags):
            return False
        if any(kept.stored.get(at) != way.stored.get(at) for at in kept.terms):
            return False
        uses, ours, theirs = self.shared.uses, dict(kept.places()), dict(way.places())
        changes: dict[Place, Bits] = {}
        for place in ours.keys() | theirs.keys():
            base = self._base.get(place) if isinstance(place, int) else None
            a, b = ours.get(place, base), theirs.get(place, base)
            if a == b:
                continue
            both = None
            if a and b and uses(a) & uses(b) & Uses.SUMS:
                return False
            if a and b and uses(a) | uses(b) <= Uses.EXPONENTS and kept.term is not None:
                both = self._tables.joined((a, kept.mask), (b, way.mask), kept.axis)
            changes[place] = both or self.given_up(place, a or b or ())
        for place, bits in changes.items():
            kept.put(place, bits)
        kept.mask, kept.settled = self._tables.union(kept.mask, way.mask), -1
        return True

    def _reader(self, name: str) -> Reader:
        built, sizes = self._algebra.built, (self._layout.bound, self._most)

        def read(address: Bits, size: int, mask: int, axis: int) -> Bits | list[int]:
            meanings = self._meanings(address, size, mask, axis)
            if len(meanings) > 1:
                return [self._tables.among(mask, values, axis) for values in meanings.values()]
            ((skip, lanes),) = meanings
            return sum((built(each, name, *sizes) for each in lanes), ())[8 * skip :][: 8 * size]

        return read

    def _meanings_of(self, address: Bits, size: int, mask: int, axis: int) -> Mapping[Meaning, int]:
        numbers = self._tables.by_value(address, mask, axis) or {}
        held = {at: self._held(at + self.data_offset, size) for at in {*numbers.values()}}
        return self._algebra.meanings(address, mask, axis, tuple(sorted(held.items())))

    def _held_at(self, at: int, size: int) -> Meaning:
        if at % min(size, self.isa.word):
            raise Stuck("an unaligned load for some exponent", self.last)
        return at % 2, tuple(self._lanes(at - at % 2, max(size, 2)))

    def _lanes(self, at: int, size: int) -> list[Linear]:
        """A word, or its halves, as sums of b's coefficients."""
        bits, addresses = self.given(at, size), range(at, at + size)
        if bits is None or not self._changed.isdisjoint(addresses):
            raise Stuck("a load outside b for some exponent", self.last)
        self._factor_bytes.update(addresses)
        if parts := self._algebra.linear(bits):
            return [parts]
        if size == 2:
            raise Stuck("a load of what is no sum of b's, for some exponent", self.last)
        return self._lanes(at, 2) + self._lanes(at + 2, 2)
