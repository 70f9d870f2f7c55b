# SPDX-License-Identifier: Apache-2.0
"""ML-DSA's rounding (FIPS 204 Algorithms 35 and 36) and its check of a norm, on coefficients that
are signed and 32 bits wide. Rounding first brings each to between 0 and q - 1, by a fold and two
masked subtractions.
"""

from gen.avr import dsa_field as field
from gen.avr import products, text, walk
from gen.avr.dsa_field import ZERO, Number
from gen.avr.headings import regs
from gen.avr.text import op, remark
from gen.avr.usage import X, Y, Z
from gen.avr.walk import Bound, Walk, Walked
from gen.core.intervals import within
from gen.core.lines import Comment, Lines
from gen.mldsa import Q
from pqspec.contracts.bounds import DSA

VALUE, SPARES, COUNT = range(16, 20), (20, 21), 24


def _subtract_q_once() -> Lines:
    lines = [*text.add_constant(VALUE, -Q, "x -= q"), *field.add_q_if_carry(VALUE, SPARES)]
    return walk.step(lines, VALUE, [VALUE], lambda x: walk.raised_below(x.unsigned(32) + -Q, 0, Q))


def canonical(offset: int) -> Walked:
    """VALUE = (the next coefficient + offset) mod q."""
    plus = f" + {offset}" if offset else ""
    lines = [
        *walk.copies(text.load(VALUE, Z, note="x = c[j]"), VALUE, "c"),
        *text.add_constant(VALUE, field.BIAS + offset, f"x += 256q{plus}"),
        *field.fold(VALUE, SPARES),
        Bound("x", VALUE),
        *_subtract_q_once() * 2,
        Bound("x", VALUE),
    ]
    state = Walk()
    state["c"] = within(DSA.ROUND_IN)
    state.run(lines)
    return Walked(state.filled(lines), state[VALUE])


def _rounding(name: str, method: str, step: Lines, high: Number) -> Lines:
    about = f"""{method}
    In: r25:r24 = high; r23:r22 = low; r21:r20 = c; r19:r18 = count.
    Holds: X = high; Y = low; Z = c; r25:r24 = the turns left; {regs(VALUE)} = x, and then the low
    bits."""
    start: Lines = ["movw r26, r24", "movw r28, r22", "movw r30, r20", op("movw", COUNT, 18)]
    stores = text.store((*high, ZERO, ZERO, ZERO)[:4], X, note="high[j]")
    stores += text.store(VALUE, Y, note="low[j]")
    loop = text.loop([*step, *stores, f"sbiw r{COUNT}, 1"])
    return text.function(name, about, [*start, op("clr", ZERO), *loop])


def power2round() -> Lines:
    method = """With x = c mod q + 4095, the high bits are x >> 13, and the low bits are
    x mod 2^13 - 4095."""
    high = (VALUE[2], SPARES[0])
    shift = [op("lsl", SPARES[1]), op("rol", high[0]), op("rol", high[1])] * 3
    step = [
        *canonical(0).lines,
        *text.add_constant(VALUE[:3], 4095, "x += 4095"),
        op("mov", SPARES[1], VALUE[1], note="high = (x << 3) >> 16"),
        *(op("clr", high[1]), *shift, op("mov", 22, high[0])),
        *(op("andi", VALUE[1], "0x1f", note="x mod 2^13"), op("clr", VALUE[2])),
        *text.add_constant(VALUE, -4095, "low = that - 4095"),
    ]
    return _rounding("pqm_dsa_power2round", method, step, (22, high[1]))


def _reciprocal(divisor: int) -> int:
    """Rounded down. Setting the dividend's low bit makes up for that, as this checks."""
    reciprocal = (1 << 24) // divisor
    assert all((v | 1) * reciprocal >> 24 == v // divisor for v in range(Q >> 8))
    return reciprocal


def decompose(parts: int) -> Lines:
    gamma2 = (Q - 1) // parts
    method = f"""gamma2 = (q - 1) / {parts} = {gamma2}. With x = (c + gamma2) mod q, the high bits
    are (x - 1) / (2 gamma2), rounded down, or 0 for x = 0. That takes in the standard's special
    case at q - 1."""
    divisor, below, wide, spare = 2 * gamma2 >> 8, SPARES, range(2, 6), 22
    reciprocal = _reciprocal(divisor)
    step = [
        *canonical(gamma2).lines,
        remark(f"""2 gamma2 = 256 D, where D = {divisor} is even. So the dividend's low byte does
        not count, and its next bit can be set, to make up for a reciprocal that is rounded down:
        R = floor(2^24 / D) = {reciprocal}."""),
        op("mov", below[0], VALUE[1], note="v = (x - 1) >> 8"),
        *(op("mov", below[1], VALUE[2]), op("cpi", VALUE[0], "1")),
        *text.chain("sbc", "sbc", below, (ZERO, ZERO)),
        *text.chain("adc", "adc", below, (ZERO, ZERO), "v = 0, if x = 0 made that borrow"),
        op("ori", below[0], "1"),
        Comment(f"high = v * R >> 24, in r{wide[3]}."),
        *products.sum_of(wide, products.constant_terms(below, reciprocal, spare, ("v", "R")), ZERO),
        Comment("low = x - 256 * high * D - gamma2."),
        *products.sum_of(
            below, products.constant_terms(wide[3:], divisor, spare, ("high", "D")), ZERO
        ),
        *text.subtract(VALUE[1:3], below),
        *text.add_constant(VALUE, -gamma2, "subtract gamma2"),
    ]
    return _rounding(f"pqm_dsa_decompose{parts}", method, step, wide[3:])


def any_reaches() -> Lines:
    offset, limit, c = range(18, 22), range(12, 16), (16, 17, 22, 23)
    about = f"""|c| < bound just if c + bound - 1, unsigned, is below 2 bound - 1. It reads every
    coefficient, whatever it finds.
    In: r25:r24 = c; r23:r22 = count; r18-r21 = bound.
    Out: r25:r24.
    Holds: Z = c; r25:r24 = the turns left; {regs(offset)} = bound - 1; {regs(limit)} = 2 bound - 1;
    r26 = 1 while all have been below."""
    body: Lines = ["movw r30, r24", op("movw", COUNT, 22), *text.move(limit, offset)]
    body += text.add_constant(offset, -1, "bound - 1") + text.add(limit, offset, "2 bound - 1")
    step = [*text.load(c, Z), *text.add(c, offset, "c[j] + bound - 1")]
    step += text.chain("cp", "cpc", c, limit, "it borrows if |c[j]| < bound")
    loop = text.loop([*step, "sbc r0, r0", "and r26, r0", f"sbiw r{COUNT}, 1"])
    body += ["ldi r26, 1", *loop, op("ldi", 24, "1", note="r25 is zero by now"), "eor r24, r26"]
    return text.function("pqm_dsa_any_reaches", about, body)


def assembly() -> str:
    lines = [*power2round(), *decompose(88), *decompose(32), *any_reaches()]
    return text.file(lines, __doc__, field.__doc__)
