# SPDX-License-Identifier: Apache-2.0
"""What a contract asks of one call, and how each kind of goal is decided."""

from collections.abc import Callable, Iterable, Iterator, Set
from dataclasses import dataclass, replace
from typing import Any

from pqmote.prove.calls import Call
from pqmote.prove.decide import leftovers
from pqmote.prove.decide.arithmetic import Arithmetic
from pqmote.prove.decide.bits import Equalities, guesses
from pqmote.prove.decide.forms import Form, total
from pqmote.prove.decide.solver import Undecided
from pqmote.prove.graph import Assignment, Bits, Graph, Op, Values, width_of
from pqmote.prove.model import Property
from pqmote.prove.numbers import Integer, Residue, Truth
from pqspec.contracts.model import RESULT, Array, Kernel, Range, applied
from pqspec.standards.fips202 import Sponge


@dataclass(frozen=True)
class Doubt:
    """Why a goal was not proved."""

    why: str
    hint: Assignment | None = None
    """Inputs that a decider says will break it."""


@dataclass(frozen=True)
class Breach:
    """It was seen on these inputs, by plain arithmetic."""

    output: str
    index: int
    what: str
    inputs: Assignment


def _each(inputs: dict[str, Any], change: Callable[[Integer], Any]) -> dict[str, Any]:
    def changed(value: Any) -> Any:
        if isinstance(value, Sponge):
            return Sponge(value.rate, value.suffix, changed(value.state), value.position)
        if isinstance(value, list):
            return [*map(changed, value)]
        return change(value) if isinstance(value, Integer) else value

    return {name: changed(value) for name, value in inputs.items()}


class Goals:
    def __init__(self, graph: Graph, kernel: Kernel) -> None:
        self._graph, self._kernel = graph, kernel
        self._equalities, self._arithmetic = Equalities(graph), Arithmetic(graph, plain_shifts=True)
        self._spare = Arithmetic(graph)
        self._modulus = max(array.modulo for array in kernel.arrays)
        self._settled: dict[tuple[Bits, ...], dict[Property, Doubt]] = {}

    def doubts(self, call: Call, wanted: Set[Property]) -> dict[Property, Doubt]:
        """Of meaning and bounds, if they are wanted. What is left out is proved."""
        numbers = (tuple(call.case.numbers.values()), (len(call.case.overlaps),))
        key = (*numbers, *(x.bits for each in call.outputs.values() for x in each))
        if call.case.overlaps or key not in self._settled:
            if self._modulus:
                ways = {Property.MEANING: self._incongruent, Property.BOUNDS: self._unbounded}
                found = {
                    which: self._either_way(way, call)
                    for which, way in ways.items()
                    if which in wanted
                }
                self._settled[key] = {which: doubt for which, doubt in found.items() if doubt}
            else:
                self._settled[key] = self._exact(call)
        return self._settled[key]

    def _either_way(self, decide: Callable[[Call], Doubt | None], call: Call) -> Doubt | None:
        """If one kind of arithmetic fails it tries the other, and then goes on with that."""
        if decide(call) is None:
            return None
        self._arithmetic, self._spare = self._spare, self._arithmetic
        return decide(call)

    def _ranges(self, call: Call) -> Iterator[tuple[str, int, Integer, Integer | None, Range]]:
        """An output and its index, its value less another if there is one, and where that lies."""
        for name, values in call.outputs.items():
            each = self._kernel.result if name == RESULT else self._kernel[name]
            assert each is not None
            gives = each.gives if isinstance(each, Array) else each.takes
            for index, value in enumerate(values):
                if isinstance(gives, Range):
                    yield name, index, value, None, gives
                if isinstance(each, Array) and each.moves:
                    yield name, index, value, call.inputs[name][index], each.moves

    def _exact(self, call: Call) -> dict[Property, Doubt]:
        graph, left, right = self._graph, list[int](), list[int]()
        promised = {name: values.copy() for name, values in call.outputs.items()}
        for name, expected in applied(self._kernel.means, call.inputs).items():
            wanted = [expected] if name == RESULT else expected
            for index, (value, want) in enumerate(zip(call.outputs[name], wanted, strict=True)):
                want = value.like(want)
                if isinstance(want, Truth) and name == RESULT:
                    value = value >= 1
                elif not want.void:
                    promised[name][index] = want
                width = width_of(value.hull(want))
                left += graph.choose(want.void, (0,) * width, value.sized(width))
                right += graph.choose(want.void, (0,) * width, want.sized(width))
        # If the results are the standard's, its narrower numbers serve for the bounds. Together,
        # the two cost one pass through the inputs.
        outside = self._outside(replace(call, outputs=promised))
        if not self._doubt((*left, *outside), (*right, *(0,) * len(outside)), call):
            return {}
        outside = self._outside(call)
        goals = {
            Property.MEANING: (tuple(left), tuple(right)),
            Property.BOUNDS: (outside, (0,) * len(outside)),
        }
        return {name: doubt for name, goal in goals.items() if (doubt := self._doubt(*goal, call))}

    def _outside(self, call: Call) -> Bits:
        """Bits that say that a result is out of its range."""
        ranges = self._ranges(call)
        values = ((x if less is None else x - less, span) for _, _, x, less, span in ranges)
        doubtful = ((x, span) for x, span in values if x.span not in span)
        return tuple(((x < span.low) | (x >= span.high + 1)).bits[0] for x, span in doubtful)

    def _doubt(self, left: Bits, right: Bits, call: Call) -> Doubt | None:
        try:
            found = self._equalities.counterexample(left, right, call.controls)
        except Undecided:
            return Doubt("it is too hard for the solver")
        return None if found is None else Doubt("the solver's counterexample did not hold", found)

    def _form(self, value: Integer) -> Form:
        self._arithmetic.prepare(value.bits)
        return self._arithmetic.number(value.bits, signed=value.span.low < 0)

    def _prepare(self, call: Call) -> None:
        """All at once, so that the atoms are numbered in the order that the code made them."""
        self._arithmetic.prepare(b for each in call.outputs.values() for x in each for b in x.bits)

    def _incongruent(self, call: Call) -> Doubt | None:
        forms, q = self._arithmetic.forms, self._modulus

        def residue(value: Integer) -> Residue:
            return forms.residue(self._form(value), q)

        expected = applied(self._kernel.means, _each(call.inputs, residue))
        self._prepare(call)
        for name, wanted in expected.items():
            pairs = zip(call.outputs[name], wanted, strict=True)
            errors = (residue(value) - want for value, want in pairs)
            for index, rest in enumerate(self._kernel[name].type.wholes(errors)):
                if rest.terms and not leftovers.vanish(forms, rest):
                    return Doubt(f"{len(rest.terms)} terms of {name}[{index}] do not cancel")
        return None

    def _unbounded(self, call: Call) -> Doubt | None:
        forms, ranges = self._arithmetic.forms, [*self._ranges(call)]
        if ranges:
            self._prepare(call)
        for name, index, value, less, span in ranges:
            form = total([(1, self._form(value)), (-1, {} if less is None else self._form(less))])
            found = forms.bounds(form)
            found = found if found in span else forms.bounds_by_cases(form)
            if found not in span and not leftovers.lies_in(forms, form, span):
                return Doubt(
                    f"for {name}[{index}] it can show only {found.low:,} to {found.high:,}"
                )
        return None

    def breach(self, call: Call, which: Property, hint: Assignment | None) -> Breach | None:
        """Looks for inputs that break the goal. It trusts no decider."""
        every = [x for each in call.outputs.values() for x in each]
        _each(call.inputs, every.append)
        cone = self._graph.cone(bit for x in every for bit in x.bits)
        for inputs in guesses(self._graph, hint):
            values = Values(cone, inputs)

            def number(x: Integer, values: Values = values) -> int:
                negative = x.span.low < 0 and values.of(x.bits[-1:])
                return values.of(x.bits) - (negative << len(x.bits))

            faults = (
                self._wrong(call, number) if which is Property.MEANING else self._out(call, number)
            )
            for fault in faults:
                return Breach(*fault, {n: inputs[n] for n in cone if n.op is Op.INPUT})
        return None

    def _wrong(
        self, call: Call, number: Callable[[Integer], int]
    ) -> Iterator[tuple[str, int, str]]:
        for name, expected in applied(self._kernel.means, _each(call.inputs, number)).items():
            wanted = [expected] if name == RESULT else expected
            found: Iterable[int] = map(number, call.outputs[name])
            if name != RESULT and self._modulus:
                found, wanted = map(self._kernel[name].type.wholes, (found, wanted))
            for index, (value, want) in enumerate(zip(found, wanted, strict=True)):
                got = bool(value) if isinstance(want, bool) else value
                if want is not None and (
                    (got - want) % self._modulus if self._modulus else got != want
                ):
                    modulo = f" modulo {self._modulus}" if self._modulus else ""
                    want = want % self._modulus if self._modulus else want
                    yield name, index, f"is {got}, and the standard gives {want}{modulo}"

    def _out(self, call: Call, number: Callable[[Integer], int]) -> Iterator[tuple[str, int, str]]:
        for name, index, value, less, span in self._ranges(call):
            got = number(value) - (0 if less is None else number(less))
            if got not in span:
                verb = "is" if less is None else "moves by"
                yield name, index, f"{verb} {got}, which is not from {span.low} to {span.high}"
