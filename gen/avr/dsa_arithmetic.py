"""ML-DSA's products in the NTT domain, and its rounding."""

from gen.assembly import Lines
from gen.avr import dsa_field as field
from gen.avr import products, text
from gen.avr.dsa_field import ZERO, Number
from gen.avr.text import X, Y, Z, op
from gen.mldsa import Q

COUNT = 24
A_BIAS, B_BIAS = Q, 6 * Q


def _each(step: Lines) -> Lines:
    return [op("clr", ZERO), *text.loop([*step, f"sbiw r{COUNT}, 1"])]


# ---- Products: the sum at Y, a at X --------------------------------------------------------------

A, B, WIDE = range(16, 19), range(20, 24), range(2, 9)


def _next_a() -> Lines:
    return [*text.load(A, X), "adiw r26, 1", *text.add_constant(A, A_BIAS)]


def _accumulate(product: Number) -> Lines:
    """Of three signed bytes."""
    lines = text.sign_of(product[2], A[0])
    for index, register in enumerate((*product, A[0])):
        lines += ["ld r0, Y", op("adc" if index else "add", 0, register), "st Y+, r0"]
    return lines


def multiply_add() -> Lines:
    """After four Montgomery steps a product is above -q and barely above 0, so three signed bytes
    hold it. Adding q where it is below -2^22 centres it."""
    result, spares, top = WIDE[4:], A[:2], A[2]
    step = [
        *(*text.load(B, Z), *text.add_constant(B, B_BIAS), *_next_a()),
        *products.sum_of(WIDE, products.terms(A, B), ZERO),
        *(*field.load_q(spares), *field.montgomery_steps(WIDE, 4, spares)),
        *(op("mov", top, result[2]), f"subi r{top}, 0x80", f"cpi r{top}, 0x40"),
        *field.add_q_if_carry(result, spares),
        *_accumulate(result),
    ]
    start = ["movw r28, r24", "movw r26, r22", "movw r30, r20", op("movw", COUNT, 18)]
    return text.function("pqm_dsa_multiply_add", start + _each(step))


FORMS, UPPER_Q = (range(8, 11), range(5, 8), range(2, 5)), (22, 23)


def _make_forms() -> Lines:
    """FORMS[i] = b / 2^(24 - 8i), each a Montgomery step from the next, plus q."""
    lines = text.add_constant(range(16, 20), B_BIAS)
    for first, form in enumerate(reversed(FORMS), 16):
        x = range(first, first + 4)
        lines += [op("clr", x[3])] if first > 16 else []
        lines += field.montgomery_steps(x, 1, UPPER_Q) + text.add_constant(x[1:], Q)
        lines += text.move(form, x[1:])
    return lines


def _centre(x: Number) -> Lines:
    """x[:3] = x - t q, for the t that is nearest to x / 2^23, which is at least -1."""
    t, spare = x[3], A[0]
    return [
        *(op("mov", spare, x[2]), *text.add_constant((spare, t), 0x40)),
        *(op("lsl", spare), op("rol", t)),
        op("mulsu", t, UPPER_Q[0]),
        op("sbc", 0, ZERO),  # The carry is t's sign, which belongs one byte above it.
        *text.subtract(x[:3], (t, 0, 1)),
        *(op("mul", t, UPPER_Q[1]), op("sub", x[2], 0)),
    ]


def scale_add() -> Lines:
    """Each byte of a is multiplied by its own form of b, which leaves one Montgomery step."""
    wide = (12, 13, 30, 31, 19)
    terms = [t for a, form in zip(A, FORMS, strict=True) for t in products.terms([a], form)]
    step = [
        *_next_a(),
        *products.sum_of(wide, terms, ZERO),
        *field.montgomery_steps(wide, 1, UPPER_Q),
        *_centre(wide[1:]),
        *_accumulate(wide[1:4]),
    ]
    start = ["movw r28, r24", "movw r26, r22", op("movw", COUNT, 16), "movw r16, r18"]
    start += ["movw r18, r20", op("clr", ZERO), *field.load_q(UPPER_Q), *_make_forms()]
    return text.function("pqm_dsa_scale_add", start + text.loop([*step, f"sbiw r{COUNT}, 1"]))


# ---- Rounding: high bits to X, low bits to Y, from Z ---------------------------------------------

VALUE, SPARES = range(16, 20), (20, 21)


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
    return text.function(name, start + _each(step + stores))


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
    rounding = [*power2round(), *decompose(88), *decompose(32), *any_reaches()]
    return text.file([*multiply_add(), *scale_add(), *rounding])
