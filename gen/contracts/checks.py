# SPDX-License-Identifier: Apache-2.0
"""For debug builds, a wrapper around each kernel that asserts its ranges and its overlap."""

import itertools
from collections.abc import Iterator

from gen.contracts import wording
from pqspec.contracts import GROUPS
from pqspec.contracts.model import IN, Array, Kernel, Number, Per, Range


def _count(kernel: Kernel, array: Array) -> str:
    """Of its numbers, in C."""
    if isinstance(per := array.length, int):
        return str(per)
    ends = (each for each in kernel.arguments if isinstance(each, Number) and each.into)
    return wording.length(
        per if not any(ends) else Per(f"(size_t)({per.name} - {array.name})", plus=per.plus)
    )


def _bytes(kernel: Kernel, array: Array) -> str:
    count, bits = _count(kernel, array), array.type.bits
    if isinstance(array.length, int):
        return (
            f"sizeof *{array.name}"
            if array.length == array.type.holds
            else str(array.length * bits // 8)
        )
    return {4: f"{count} / 2", 8: count}.get(bits, f"({count}) * {bits // 8}")


def _each(array: Array, count: str, values: Range) -> str:
    low, high = (end >> array.type.unchecked_bits for end in (values.low, values.high))
    return f"PQM_ASSERT_EACH({count}, {array.type.element.format(array.name)}, {low}, {high});"


def _number(number: Number) -> Iterator[str]:
    value = f"{number.name} - {number.into}" if number.into else number.name
    if isinstance(values := number.takes, tuple):
        yield f"PQM_ASSERT({' || '.join(f'{value} == {each}' for each in values)});"
    elif values:
        steps = f" && {value} % {values.step} == 0" * (values.step > 1)
        ends = f"{values.low:d}, {values.high:d}"
        yield f"PQM_ASSERT(pqm_is_within((int32_t)({value}), {ends}){steps});"


def _overlaps(kernel: Kernel) -> Iterator[str]:
    allowed = {(pair.array, pair.other): pair.at for pair in kernel.may_overlap}
    for a, b in itertools.combinations((each for each in kernel.arrays if not each.in_flash), 2):
        if a.access is not IN or b.access is not IN:
            apart = f"pqm_are_apart({a.name}, {_bytes(kernel, a)}, {b.name}, {_bytes(kernel, b)})"
            if (at := allowed.get((a.name, b.name))) is not None:
                apart = f"pqm_lies_at({b.name}, {a.name}, {at}) || {apart}"
            yield f"PQM_ASSERT({apart});"


def _before(kernel: Kernel) -> Iterator[str]:
    for number in kernel.inputs:
        yield from _number(number) if isinstance(number, Number) else ()
    yield from (f"PQM_ASSERT({each.text});" for each in kernel.requires if each.in_c)
    yield from _overlaps(kernel)
    yield from (_each(a, _count(kernel, a), a.takes) for a in kernel.arrays if a.takes)


def _after(kernel: Kernel) -> Iterator[str]:
    for array in kernel.arrays:
        appended = kernel.result and kernel.result.into == array.name
        count = f"(size_t)(result - {array.name})" if appended else _count(kernel, array)
        yield from [_each(array, count, array.after)] if array.after else ()
    yield from _number(kernel.result) if kernel.result else ()


def _wrapper(kernel: Kernel) -> list[str]:
    before, after = list(_before(kernel)), list(_after(kernel))
    if not before + after:
        return []
    name = kernel.symbol.replace("pqm_", "pqm_checked_")
    call = f"{kernel.symbol}({', '.join(each.name for each in kernel.arguments)});"
    if kernel.result:
        call = f"{wording.declared(kernel.result.c, 'result')} = {call}"
        after.append("return result;")
    body = (f"    {line}" for line in (*before, call, *after))
    head = wording.prototype(kernel, name, "static inline ")
    return ["", head, "{", *body, "}", f"#define {kernel.symbol} {name}"]


def header(name: str) -> str:
    kernels = (kernel for group in GROUPS if group.header == name for kernel in group.kernels)
    guard = f"PQM_CHECKED_{name.upper()}_H"
    lines = [f"/* kernels/{name}.h for its callers. With PQM_DEBUG, a broken contract traps. */"]
    lines += [f"#ifndef {guard}", f"#define {guard}", "", f'#include "../{name}.h"']
    lines += ['#include "asserts.h"', "", "#ifdef PQM_DEBUG"]
    lines += [line for kernel in kernels for line in _wrapper(kernel)]
    return "\n".join([*lines, "", "#endif", "#endif", ""])
