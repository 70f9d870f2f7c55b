# SPDX-License-Identifier: Apache-2.0
"""ML-DSA's codes (FIPS 204 Algorithms 16 to 19), on coefficients that are signed and 32 bits wide.

A field is c itself, or top - c. That is made as the complement of c, plus top + 1, and the same
steps undo it. Only the bytes of c that reach the field are read.
"""

from collections.abc import Sequence

from gen.avr import fields, text
from gen.avr.headings import regs
from gen.avr.text import op
from gen.avr.usage import X, Z
from gen.core.lines import Lines, noted
from gen.mldsa import CODES

WORK, HELD, COUNT = range(18, 23), 23, 24


def _value(bits: int) -> Sequence[int]:
    return WORK[1:][: (bits + 7) // 8]


def _from_top(value: Sequence[int], top: int, note: str) -> Lines:
    lines = [*(op("com", r) for r in value), *text.add_constant(value, top + 1)]
    return noted(lines, note) if top else []


def _kernel(name: str, algorithm: int, pointers: tuple[int, int], bits: int, group: Lines) -> Lines:
    first, second = ("bytes" if pointer == X else "c" for pointer in pointers)
    about = f"""Algorithm {algorithm}, with {fields.per_group(bits)} fields of {bits} bits a turn.
    In: r25:r24 = {first}; r23:r22 = {second}; r21:r20 = count.
    Holds: X = bytes; Z = c; r25:r24 = the coefficients left; {regs(_value(bits))} = a field;
    r{HELD} = a byte that fields share."""
    start = [op("movw", pointers[0], 24), op("movw", pointers[1], 22), op("movw", COUNT, 20)]
    loop = text.loop([*group, f"sbiw r{COUNT}, {fields.per_group(bits)}"])
    return text.function(name, about, start + loop)


def pack(name: str, bits: int, top: int) -> Lines:
    value = _value(bits)
    make: Lines = [*text.load(value, Z, 0, "c"), "adiw r30, 4"]
    group = fields.write(bits, WORK, HELD, make + _from_top(value, top, f"field = {top} - c"))
    return _kernel(f"pqm_dsa_pack_{name}", 17 if top else 16, (X, Z), bits, group)


def unpack(name: str, bits: int, top: int) -> Lines:
    """No field fills its last byte, so those bytes hold the sign too."""
    value = _value(bits)
    sign = WORK[0] if top else 1
    use = _from_top(value, top, f"c = {top} - field")
    use += text.sign_of(value[-1], sign, "extend its sign") if top else []
    use += text.store((*value, sign, sign, sign)[:4], Z, note="c")
    group = fields.read(bits, WORK, HELD, use)
    return _kernel(f"pqm_dsa_unpack_{name}", 19 if top else 18, (Z, X), bits, group)


def assembly() -> str:
    lines: Lines = []
    for name, (bits, top) in CODES.items():
        lines += pack(name, bits, top) + unpack(name, bits, top)
    return text.file(lines, __doc__, fields.__doc__)
