"""ML-DSA's codes: FIPS 204 Algorithms 16 to 19. Bytes are at X and coefficients at Z."""

from collections.abc import Sequence

from gen.avr import fields, text
from gen.avr.text import X, Z, op
from gen.core.lines import Lines
from gen.mldsa import CODES

WORK, HELD, COUNT = range(18, 23), 23, 24


def _from_top(value: Sequence[int], top: int) -> Lines:
    """top - value is its complement, plus top + 1."""
    return [*(op("com", r) for r in value), *text.add_constant(value, top + 1)] if top else []


def _kernel(name: str, pointers: tuple[int, int], bits: int, group: Lines) -> Lines:
    start = [op("movw", pointers[0], 24), op("movw", pointers[1], 22), op("movw", COUNT, 20)]
    return text.function(name, start + text.loop([*group, f"sbiw r24, {fields.per_group(bits)}"]))


def pack(name: str, bits: int, top: int) -> Lines:
    value = WORK[1:][: (bits + 7) // 8]
    make = [*text.load(value, Z, 0), "adiw r30, 4"]
    group = fields.write(bits, WORK, HELD, make + _from_top(value, top))
    return _kernel(f"pqm_dsa_pack_{name}", (X, Z), bits, group)


def unpack(name: str, bits: int, top: int) -> Lines:
    """No field fills its last byte, so those bytes hold the sign too."""
    value = WORK[1:][: (bits + 7) // 8]
    sign = WORK[0] if top else 1
    extend = text.sign_of(value[-1], sign) if top else []
    use = [*_from_top(value, top), *extend, *text.store((*value, sign, sign, sign)[:4], Z)]
    group = fields.read(bits, WORK, HELD, use)
    return _kernel(f"pqm_dsa_unpack_{name}", (Z, X), bits, group)


def assembly() -> str:
    lines = []
    for name, (bits, top) in CODES.items():
        lines += pack(name, bits, top) + unpack(name, bits, top)
    return text.file(lines)
