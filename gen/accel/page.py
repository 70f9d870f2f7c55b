# SPDX-License-Identifier: Apache-2.0
"""The registers as a page of the manual."""

from collections.abc import Iterator

from gen.accel.description import Register, registers

_INTRODUCTION = """\
# The accelerator's registers

This page comes from `hw/pqm_accel.rdl`. [The accelerator](accelerator.md) shows how to use them.

Registers are 32 bits wide. Ignore reserved bits when reading, and write 0 to them. The bus gets an
error for any other offset, a write of less than a word, and an access in a direction that the
register does not have. Such an access changes nothing.
"""


def _access(register: Register) -> str:
    return ", ".join(["read"] * register.readable + ["write"] * register.writable)


def _section(register: Register) -> Iterator[str]:
    yield f"\n## {register.name.upper()}\n"
    yield f"Offset 0x{register.offset:02x}; {_access(register)}. {register.meaning}\n"
    yield "| Bits | Field | At reset | Meaning |\n|---|---|---|---|"
    for field in register.fields:
        bits = f"{field.high}:{field.low}" if field.width > 1 else field.low
        reset = "" if field.reset is None or not register.readable else field.reset
        shown = f"{reset:#x}" if field.width > 8 and reset else reset
        yield f"| {bits} | `{field.name}` | {shown} | {field.meaning} |"
    for field in register.fields:
        if field.codes:
            yield f"\n| `{field.name}` | Name | Meaning |\n|---|---|---|"
            yield from (f"| {code.value} | {code.name} | {code.meaning} |" for code in field.codes)


def text() -> str:
    return _INTRODUCTION + "".join(f"{line}\n" for each in registers() for line in _section(each))
