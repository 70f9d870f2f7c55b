# SPDX-License-Identifier: Apache-2.0
"""A kernel's row as a C prototype and as prose, for the headers, the assembly and the manual."""

from collections.abc import Iterator

from gen.core.lines import WIDTH
from pqspec.contracts.bounds import Bound
from pqspec.contracts.model import IN, OUT, Array, Kernel, Number, Per, Range
from pqspec.standards import fips203, fips204, rfc7748
from pqspec.standards.threebears import LAMBDA, N

_MODULI = {fips203.Q: "q", fips204.Q: "q", rfc7748.P: "p", N: "N"}


def macro(bound: Bound) -> str:
    return f"PQM_{type(bound).__name__}_{bound.name}"


def declared(c_type: str, name: str) -> str:
    return f"{c_type}{name}" if c_type.endswith("*") else f"{c_type} {name}"


def _parameter(argument: Array | Number) -> str:
    if isinstance(argument, Number):
        return declared(argument.c, argument.name)
    kind = "const " * (argument.access is IN) + "PQM_FLASH " * argument.in_flash + argument.type.c
    objects = argument.length // argument.type.holds if isinstance(argument.length, int) else 1
    sized = objects > 1 and not argument.in_flash
    return f"{kind} {argument.name}[{objects}]" if sized else f"{kind} *{argument.name}"


def prototype(kernel: Kernel, name: str = "", prefix: str = "", width: int = WIDTH - 1) -> str:
    head = prefix + declared(kernel.result.c if kernel.result else "void", name or kernel.symbol)
    *others, last = map(_parameter, kernel.arguments)
    rows = [f"{head}("]
    for word in (*(f"{each}, " for each in others), f"{last})"):
        if len(rows[-1] + word.rstrip()) > width:
            rows.append(" " * (len(head) + 1))
        rows[-1] += word
    return "\n".join(row.rstrip() for row in rows)


def length(per: Per) -> str:
    text = per.name + f" * {per.times}" * (per.times > 1) + f" / {per.over}" * (per.over > 1)
    return text + f" + {per.plus:d}" * (per.plus > 0)


def _up_to(high: int) -> str:
    if isinstance(high, Bound):
        return f"<= {high:d} ({high.name})"
    if (high + 1) % LAMBDA == 0:
        return f"< {(high + 1) // LAMBDA} lambda".replace("< 1 ", "< ")
    if high + 1 in _MODULI:
        return f"< {_MODULI[high + 1]}"
    return f"< 2^{high.bit_length()}" if high > 9999 and high & high + 1 == 0 else f"<= {high}"


def _span(name: str, values: Range | tuple[int, ...]) -> str:
    if isinstance(values, tuple):
        return f"{name} is {', '.join(map(str, values[:-1]))} or {values[-1]}"
    if values.step > 1:
        return f"{name} is a multiple of {values.step} from {values.low} to {values.high}"
    left = f"|{name}|" if values.low == -values.high else f"{values.low} <= {name}"
    return f"{left} {_up_to(values.high)}"


def _numbers(array: Array) -> str:
    if array.type.radix:
        return f"each half of {array.name}"
    return f"{array.name}[i]" if array.type.bits >= 8 else f"each half-byte of {array.name}"


def _before(kernel: Kernel) -> Iterator[str]:
    for each in kernel.inputs:
        if isinstance(each, Number) and each.into and each.takes:
            yield _span(f"{each.name} - {each.into}", each.takes)
        elif each.takes:
            yield _span(_numbers(each) if isinstance(each, Array) else each.name, each.takes)
    yield from (condition.text for condition in kernel.requires)


def _after(kernel: Kernel) -> Iterator[str]:
    for each in kernel.arrays:
        if each.modulo:
            yield f"{each.name} is right modulo {_MODULI[each.modulo]}"
        if each.moves:
            yield f"{_numbers(each)} moves by {_up_to(each.moves.high).replace('<=', 'at most')}"
        if each.gives:
            yield _span(_numbers(each), each.gives)
    if kernel.result and kernel.result.takes:
        yield _span("the result", kernel.result.takes)


def _memory(kernel: Kernel) -> Iterator[str]:
    ends = {each.name for each in kernel.arguments if isinstance(each, Number) and each.into}

    def extent(array: Array) -> str:
        if isinstance(per := array.length, int):
            return array.name
        if per.name in ends:
            return f"{array.name} as far as {length(per)}"
        return f"{array.name}[{length(Per(per.name, per.times // array.type.holds, per.over))}]"

    read = [extent(each) for each in kernel.arrays if each.access is not OUT]
    written = [extent(each) for each in kernel.arrays if each.access is not IN]
    uses = (("reads", read), ("writes", written))
    yield "; ".join(f"{verb} {', '.join(names)}" for verb, names in uses if names)
    for pair in kernel.may_overlap:
        yield (f"{pair.other} may {f'lie at byte {pair.at} of' if pair.at else 'be'} {pair.array}")
    if written and len(kernel.arrays) > 1:
        yield "otherwise " * bool(kernel.may_overlap) + "what it writes overlaps no other argument"


def clauses(kernel: Kernel) -> dict[str, list[str]]:
    secrets = ", ".join(each.name for each in kernel.arguments if each.secret)
    return {
        "In": list(_before(kernel)),
        "Out": list(_after(kernel)),
        "Memory": list(_memory(kernel)),
        "Secret": [secrets or "nothing"],
    }


def contract(kernel: Kernel, **more: list[str]) -> str:
    """With a line for each fact."""
    rows = [kernel.summary]
    for name, facts in (clauses(kernel) | more).items():
        rows += (f"{'' if index else name + ':':<9}{fact}" for index, fact in enumerate(facts))
    return "\n".join(rows)
