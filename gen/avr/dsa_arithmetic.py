# SPDX-License-Identifier: Apache-2.0
"""ML-DSA's products in the NTT domain (FIPS 204 Algorithm 45), divided by 2^32 and added to a sum.

Coefficients are signed and 32 bits wide. Since |a| < q, a + q fits three bytes, and a's fourth is
never read. Each product is centred, so that a sum of several stays small.
"""

from gen.avr import dsa_field as field
from gen.avr import products, text, walk
from gen.avr.dsa_field import ZERO, Number
from gen.avr.headings import regs
from gen.avr.text import op
from gen.avr.usage import X, Z
from gen.avr.walk import Bound, Walk, Walked
from gen.core.intervals import Span, within
from gen.core.lines import Comment, Lines
from gen.mldsa import Q
from pqspec.contracts.bounds import DSA

COUNT = 24
A_BIAS, B_BIAS = Q, 6 * Q
A, B, WIDE = range(16, 19), range(20, 24), range(2, 9)
HALF_Q = 1 << 22
"""Nearly."""


def _next_a() -> Lines:
    load = walk.copies(text.load(A, X, note="a[j]"), A, "a")
    return [*load, "adiw r26, 1", *text.add_constant(A, A_BIAS, "a += q")]


def _bias_b(b: Number) -> Lines:
    return text.add_constant(b, B_BIAS, f"b += {B_BIAS // Q}q")


def _accumulate(product: Number) -> Lines:
    """Of three signed bytes."""
    lines = text.sign_of(product[2], A[0], "t's sign is its fourth byte")
    for index, register in enumerate((*product, A[0])):
        lines.append(op("ld", 0, "Y", note="" if index else "sum[j] += t"))
        lines += [op("adc" if index else "add", 0, register), "st Y+, r0"]
    return [Bound("t", product), *walk.step(lines, "gain", [product], lambda t: t.signed(24))]


def _kernel(name: str, about: str, start: Lines, turn: Lines) -> Walked:
    """The result is what a sum gains."""
    state, body = Walk(), start + text.loop([*turn, f"sbiw r{COUNT}, 1"])
    state["a"], state["b"] = within(Q - 1), within(DSA.NTT_OUT)
    state.run(body)
    return Walked(text.function(name, about, state.filled(body)), state["gain"])


def _raise_if_low(t: Number) -> Lines:
    spares, top = A[:2], A[2]
    lines = [
        Comment("Centre t: add q if it is below -2^22."),
        op("mov", top, t[2]),
        op("subi", top, "0x80", note="(t + 2^23) >> 16"),
        op("cpi", top, "0x40", note="2^22 >> 16"),
        *field.add_q_if_carry(t, spares),
    ]
    return walk.step(lines, t, [t], lambda t: walk.raised_below(t.signed(24), -HALF_Q, Q))


def multiply_add() -> Walked:
    t, spares = WIDE[4:], A[:2]
    about = f"""A product of seven bytes, and four Montgomery steps.
    In: r25:r24 = sum; r23:r22 = a; r21:r20 = b; r19:r18 = count.
    Holds: Y = sum; X = a; Z = b; r25:r24 = the turns left; {regs(A)} = a[j]; {regs(B)} = b[j];
    {regs(WIDE)} = their product, whose top three bytes become t."""
    wide = products.sum_of(WIDE, products.terms(A, B, ("a", "b")), ZERO)
    turn = [
        *(*walk.copies(text.load(B, Z, note="b[j]"), B, "b"), *_bias_b(B), *_next_a()),
        Comment("t = a * b / 2^32."),
        *walk.step(wide, WIDE, [A, B], lambda a, b: a.unsigned(24) * b.unsigned(32)),
        *(*field.load_q(spares), *field.montgomery_steps(WIDE, 4, spares)),
        Bound("t", t),
        *_raise_if_low(t),
        *_accumulate(t),
    ]
    start: Lines = ["movw r28, r24", "movw r26, r22", "movw r30, r20", op("movw", COUNT, 18)]
    return _kernel("pqm_dsa_multiply_add", about, [*start, op("clr", ZERO)], turn)


FORMS, UPPER_Q = (range(8, 11), range(5, 8), range(2, 5)), (22, 23)


def _make_forms() -> Lines:
    """FORMS[i] = b / 2^(24 - 8i), each a Montgomery step from the next, plus q."""
    lines = _bias_b(range(16, 20))
    for first, index in enumerate(reversed(range(len(FORMS))), 16):
        x = range(first, first + 4)
        lines.append(Comment(f"b{index} = b / 2^{24 - 8 * index}, in {regs(FORMS[index])}."))
        if first > 16:
            lines += walk.step([op("clr", x[3])], x, [x[:3]], lambda form: form.unsigned(24))
        lines += field.montgomery_steps(x, 1, UPPER_Q) + text.add_constant(x[1:], Q, "add q")
        lines += [*text.move(FORMS[index], x[1:]), Bound(f"b{index}", FORMS[index])]
    return lines


def _centred(x: Span) -> Span:
    quotients = Span(x.low + HALF_Q >> 23, x.high + HALF_Q >> 23)
    (quotients + 1).unsigned(7)  # `_centre` corrects for a sign only if m is -1.
    return Span(-HALF_Q, HALF_Q - 1) + quotients * Span((1 << 23) - Q, (1 << 23) - Q)


def _centre(x: Number) -> Lines:
    m, spare = x[3], A[0]
    lines = [
        Comment("Centre t: take off m * q, where m is the nearest to t / 2^23, and at least -1."),
        *(op("mov", spare, x[2]), *text.add_constant((spare, m), 0x40, "(t + 2^22) >> 16")),
        *(op("lsl", spare), op("rol", m, note="m")),
        op("mulsu", m, UPPER_Q[0], note="m * q.1; the carry is m's sign"),
        op("sbc", 0, ZERO, note="that sign belongs one byte above m"),
        *text.subtract(x[:3], (m, 0, 1), "t -= m + 256 * m * q.1"),
        *(op("mul", m, UPPER_Q[1]), op("sub", x[2], 0, note="t -= 2^16 * m * q.2")),
    ]
    return walk.step(lines, x[:3], [x], _centred)


def _by_forms(a: Span, *forms: Span) -> Span:
    a.unsigned(24)
    return sum((Span(0, 255) * form.unsigned(24) for form in forms), Span(0, 0))


def scale_add() -> Walked:
    wide = (12, 13, 30, 31, 19)
    about = f"""Each byte of a is multiplied by its own form of b, which leaves one Montgomery step.
    In: r25:r24 = sum; r23:r22 = a; r18-r21 = b; r17:r16 = count.
    Holds: Y = sum; X = a; r25:r24 = the turns left; {regs(A)} = a[j]; {regs(UPPER_Q)} = q >> 8;
    {regs(wide)} = the product, whose top four bytes become t."""
    terms = [
        term
        for i, form in enumerate(FORMS)
        for term in products.terms([A[i]], form, ("a", f"b{i}"), first=i)
    ]
    turn = [
        *_next_a(),
        Comment("t = (a.0 * b0 + a.1 * b1 + a.2 * b2) / 256, which is a * b / 2^32."),
        *walk.step(products.sum_of(wide, terms, ZERO), wide, [A, *FORMS], _by_forms),
        *field.montgomery_steps(wide, 1, UPPER_Q),
        Bound("t", wide[1:]),
        *_centre(wide[1:]),
        *_accumulate(wide[1:4]),
    ]
    start: Lines = ["movw r28, r24", "movw r26, r22", op("movw", COUNT, 16)]
    start += walk.copies(text.move(range(16, 20), range(18, 22), "b"), range(16, 20), "b")
    start += [op("clr", ZERO), *field.load_q(UPPER_Q), *_make_forms()]
    return _kernel("pqm_dsa_scale_add", about, start, turn)


def assembly() -> str:
    return text.file([*multiply_add().lines, *scale_add().lines], __doc__, field.__doc__)
