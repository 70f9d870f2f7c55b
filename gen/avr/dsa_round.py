"""ML-DSA's rounding: high bits to X and low bits to Y, from Z."""

from gen.avr import dsa_field as field
from gen.avr import products, text
from gen.avr.dsa_field import ZERO, Number
from gen.avr.text import X, Y, Z, op
from gen.core.lines import Lines
from gen.mldsa import Q

VALUE, SPARES, COUNT = range(16, 20), (20, 21), 24


def _canonical(offset: int) -> Lines:
    """VALUE = (the next coefficient + offset) mod q."""
    below_q = [*text.add_constant(VALUE, -Q), *field.add_q_if_carry(VALUE, SPARES)]
    return [
        *text.load(VALUE, Z),
        *text.add_constant(VALUE, field.BIAS + offset),
        *field.fold(VALUE, SPARES),
        *below_q * 2,
    ]


def _rounding(name: str, step: Lines, high: Number) -> Lines:
    start = ["movw r26, r24", "movw r28, r22", "movw r30, r20", op("movw", COUNT, 18)]
    stores = text.store((*high, ZERO, ZERO, ZERO)[:4], X) + text.store(VALUE, Y)
    loop = text.loop([*step, *stores, f"sbiw r{COUNT}, 1"])
    return text.function(name, [*start, op("clr", ZERO), *loop])


def power2round() -> Lines:
    """With r + 4095 as 10 bits and 13, the high bits are the one and the low the other - 4095."""
    high = (VALUE[2], SPARES[0])
    shift = [op("lsl", SPARES[1]), op("rol", high[0]), op("rol", high[1])] * 3
    step = [
        *_canonical(0),
        *text.add_constant(VALUE[:3], 4095),
        *(op("mov", SPARES[1], VALUE[1]), op("clr", high[1]), *shift, op("mov", 22, high[0])),
        *(f"andi r{VALUE[1]}, 0x1f", op("clr", VALUE[2]), *text.add_constant(VALUE, -4095)),
    ]
    return _rounding("pqm_dsa_power2round", step, (22, high[1]))


def decompose(parts: int) -> Lines:
    """As the portable twin: the high bits are (u - 1) / (2 gamma2), or 0 for u = 0, where
    u = (c + gamma2) mod q. That divisor is an even number of 256s. So the dividend's low byte does
    not count, and its next bit can be set, to make up for a reciprocal that is rounded down."""
    gamma2 = (Q - 1) // parts
    divisor, below, wide, spare = 2 * gamma2 >> 8, SPARES, range(2, 6), 22
    step = [
        *_canonical(gamma2),
        *(op("mov", below[0], VALUE[1]), op("mov", below[1], VALUE[2]), f"cpi r{VALUE[0]}, 1"),
        *text.chain("sbc", "sbc", below, (ZERO, ZERO)),
        *text.chain("adc", "adc", below, (ZERO, ZERO)),  # Undoes a borrow from u = 0.
        f"ori r{below[0]}, 1",
        *products.sum_of(wide, products.constant_terms(below, (1 << 24) // divisor, spare), ZERO),
        *products.sum_of(below, products.constant_terms(wide[3:], divisor, spare), ZERO),
        *text.subtract(VALUE[1:3], below),
        *text.add_constant(VALUE, -gamma2),
    ]
    return _rounding(f"pqm_dsa_decompose{parts}", step, wide[3:])


def any_reaches() -> Lines:
    """|c| < bound just if c + bound - 1, unsigned, is below 2 bound - 1."""
    offset, limit, c = range(18, 22), range(12, 16), (16, 17, 22, 23)
    start = [
        *("movw r30, r24", op("movw", COUNT, 22), op("movw", 12, 18), op("movw", 14, 20)),
        *(*text.add_constant(offset, -1), *text.add(limit, offset), "ldi r26, 1"),
    ]
    step = [*text.load(c, Z), *text.add(c, offset), *text.chain("cp", "cpc", c, limit)]
    loop = text.loop([*step, "sbc r0, r0", "and r26, r0", f"sbiw r{COUNT}, 1"])
    return text.function("pqm_dsa_any_reaches", [*start, *loop, "ldi r24, 1", "eor r24, r26"])


def assembly() -> str:
    return text.file([*power2round(), *decompose(88), *decompose(32), *any_reaches()])
