# SPDX-License-Identifier: Apache-2.0
"""A circuit as a question for Z3."""

import functools
import operator
from typing import Any

import z3

from pqmote.prove.decide.circuit import Circuit, runs
from pqmote.prove.graph import Bits, Op

_EFFORT = 30_000_000
"""In Z3's own steps, so that a verdict does not depend on the machine's speed."""
_OPERATORS = {
    Op.ADD: operator.add,
    Op.MULTIPLY: operator.mul,
    Op.DIVIDE: z3.UDiv,
    Op.AND: operator.and_,
    Op.XOR: operator.xor,
}


class Undecided(Exception):
    pass


def counterexample(circuit: Circuit) -> dict[int, int] | None:
    """The inputs, by gate."""
    context = z3.Context()
    solver, places, values = z3.SolverFor("QF_BV", context), circuit.places(), list[Any]()
    solver.set("rlimit", _EFFORT)

    def word(bits: Bits) -> Any:
        parts = []
        for gate, start, length, repeated, inverted in runs(places, bits):
            if gate < 0:
                part = z3.BitVecVal(0, length, context)
            elif repeated:
                part = z3.SignExt(length - 1, z3.Extract(start, start, values[gate]))
            else:
                part = z3.Extract(start + length - 1, start, values[gate])
            parts.append(~part if inverted else part)
        return z3.Concat(parts[::-1]) if parts[1:] else parts[0]

    for index, (op, width, operands, takes) in enumerate(circuit.gates):
        if takes:
            value = z3.BitVec(f"g{index}", width, context)
            solver.add(z3.ULE(value - takes.low, takes.high - takes.low))
        elif op is Op.ANY:
            value = z3.BVRedOr(word(operands[0]))
        else:
            words = (z3.ZeroExt(width - len(each), word(each)) for each in operands)
            value = functools.reduce(_OPERATORS[op], words)
        values.append(value)
    solver.add(word(circuit.left) != word(circuit.right))
    answer = solver.check()
    if answer == z3.unsat:
        return None
    if answer != z3.sat:
        raise Undecided
    model = solver.model()
    return {
        index: span.low + model.eval(values[index] - span.low, model_completion=True).as_long()
        for index, span in circuit.inputs.items()
    }
