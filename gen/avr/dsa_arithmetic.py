"""ML-DSA's products in the NTT domain: the sum at Y, and a at X."""

from gen.avr import dsa_field as field
from gen.avr import products, text
from gen.avr.dsa_field import ZERO, Number
from gen.avr.text import X, Z, op
from gen.core.lines import Lines
from gen.mldsa import Q

COUNT = 24
A_BIAS, B_BIAS = Q, 6 * Q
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
    start += [op("clr", ZERO)]
    return text.function("pqm_dsa_multiply_add", start + text.loop([*step, f"sbiw r{COUNT}, 1"]))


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


def assembly() -> str:
    return text.file([*multiply_add(), *scale_add()])
