# SPDX-License-Identifier: Apache-2.0
"""Trying every input of a circuit, in C. Solvers are slow at reductions modulo q."""

import math
import tempfile
from pathlib import Path

from pqmote.base import cache
from pqmote.prove.decide.circuit import Circuit, runs
from pqmote.prove.graph import Bits, Op, is_known, number_of

_SIGNS = {Op.ADD: "+", Op.MULTIPLY: "*", Op.DIVIDE: "/", Op.AND: "&", Op.XOR: "^"}
_PROGRAM = """
#include <stdint.h>
#include <stdio.h>

static inline __attribute__((always_inline)) uint32_t fails(uint32_t n)
{
BODY
}

int main(void)
{
    for (uint64_t start = 0; start < CASES; start += 4096) {
        const uint32_t count = CASES - start < 4096 ? CASES - start : 4096;
        uint32_t any = 0;
        for (uint32_t i = 0; i < count; i++)
            any |= fails((uint32_t)start + i);
        for (uint32_t i = 0; any; i++)
            if (fails((uint32_t)start + i))
                return printf("%u", (uint32_t)start + i) < 0;
    }
    return printf("none") < 0;
}
"""


def cases(circuit: Circuit) -> int:
    return math.prod(span.high - span.low + 1 for span in circuit.inputs.values())


def can_try(circuit: Circuit) -> bool:
    words = [(), *(each for gate in circuit.gates for each in gate.operands)]
    return cases(circuit) <= 2**32 and max(map(len, words)) <= 64


def _type(width: int) -> str:
    return "uint32_t" if width <= 32 else "uint64_t"


def _body(circuit: Circuit) -> list[str]:
    places = circuit.places()

    def word(bits: Bits) -> str:
        kind, parts, at = _type(len(bits)), [], 0
        if is_known(bits):
            return f"({kind}){number_of(bits)}u"
        for run in runs(places, bits):
            part = f"({kind})(g{run.gate} >> {run.start})" if run.gate >= 0 else f"({kind})0"
            part = f"-({part} & 1)" if run.repeated else part
            parts.append(f"({'~' * run.inverted}{part} & ({kind}){2**run.length - 1}u) << {at}")
            at += run.length
        return f"({' | '.join(parts)})"

    lines = []
    for index, (op, width, operands, takes) in enumerate(circuit.gates):
        if takes:
            size = takes.high - takes.low + 1
            value = f"n % {size}u + ({_type(width)}){takes.low}; n /= {size}u"
            if index == max(circuit.inputs):
                value = f"n + ({_type(width)}){takes.low}"
        elif op is Op.ANY:
            value = f"{word(operands[0])} != 0"
        else:
            value = f" {_SIGNS[op]} ".join(map(word, operands))
        kind = "uint16_t" if width <= 16 else _type(width)  # More of these fit in a vector.
        lines.append(f"const {kind} g{index} = {value};")
    starts = range(0, len(circuit.left), 32)
    differences = (" ^ ".join(word(side[at : at + 32]) for side in circuit[1:]) for at in starts)
    return [*lines, f"return ({') | ('.join(differences)});"]


def counterexample(circuit: Circuit) -> dict[int, int] | None:
    """The inputs, by gate."""
    source = _PROGRAM.replace("BODY", "\n".join(_body(circuit)))
    source = source.replace("CASES", f"{cases(circuit)}ull")
    level = "-O3" if cases(circuit) > 2**20 else "-O0"

    def make(folder: Path) -> None:
        with tempfile.TemporaryDirectory() as work:
            program = Path(work, "try")
            program.with_suffix(".c").write_text(source)
            cache.run("gcc", level, "-march=native", program.with_suffix(".c"), "-o", program)
            (folder / "answer").write_text(cache.run(program))

    answer = (cache.cached("exhaust", cache.digest([source]), make) / "answer").read_text()
    if answer == "none":
        return None
    number, found = int(answer), {}
    for index, span in circuit.inputs.items():
        number, rest = divmod(number, span.high - span.low + 1)
        found[index] = span.low + rest
    return found
