"""Intervals through the AVR kernels' schedules, with the generators' own twiddles and biases."""

import pytest

from gen import mldsa, mlkem
from gen.avr import dsa_arithmetic, dsa_field, dsa_ntt, kem_arithmetic, kem_field, kem_ntt
from gen.core.intervals import Span, hull, within
from pqspec.contracts.bounds import DSA, KEM


def montgomery(x, q, bits):
    """(x - m q) / 2^bits, for any m below 2^bits."""
    return Span((x.low - ((1 << bits) - 1) * q) >> bits, x.high >> bits)


def split_product(x, halves, q, bits):
    """Each half of x, of this many bits, times its own form of the twiddle."""
    x.unsigned(2 * bits)
    largest = ((1 << bits) - 1) * halves[0] + (x.high >> bits) * halves[1]
    return montgomery(Span((x.low >> bits) * halves[1], largest), q, bits)


# ---- ML-KEM --------------------------------------------------------------------------------------


def kem_product(x, factor):
    return split_product(x, kem_field.halves(factor), mlkem.Q, 8)


def take_off(x, high):
    assert 0 <= high <= 255
    return x - mlkem.Q * (high * kem_field.RECIPROCAL >> 8)


REDUCED = hull(take_off(x, x >> 8) for x in range(1 << 16))


def kem_reduce(x):
    x.unsigned(16)
    return REDUCED


def groups(plan):
    for block in range(plan.blocks):
        for first in range(plan.stride):
            start = block * plan.stride * plan.points + first
            yield block, range(start, start + plan.points * plan.stride, plan.stride)


def kem_forward(reduce=kem_reduce):
    c = [within(KEM.NTT_IN) + kem_ntt.INPUT_BIASES[i // 64] for i in range(256)]

    def butterfly(a, b, twiddle):
        product = kem_product(c[b], twiddle)
        c[a], c[b] = c[a] + product, c[a] - product

    for plan in kem_ntt.FORWARD:
        for block, at in groups(plan):
            twiddles = plan.twiddles(block)
            if plan.points == 2:
                c[at[0]] = reduce(c[at[0]])
            for a, b, twiddle in plan.butterflies:
                butterfly(at[a], at[b], twiddles[twiddle])
    return max(x.bound for x in c)


def kem_inverse(unreduced=None):
    c = [within(KEM.INTT_IN)] * 256
    for plan in kem_ntt.INVERSE:
        for block, at in groups(plan):
            twiddles = plan.twiddles(plan.blocks - 1 - block)
            for i, j, twiddle in plan.inverse_butterflies:
                a, b = c[at[i]], c[at[j]]
                c[at[i]], c[at[j]] = a + b, kem_product(b - a + kem_field.BIAS, twiddles[twiddle])
            for i in at[: plan.points // 2]:
                if plan is kem_ntt.INVERSE[-1]:
                    c[i].signed(16)
                    c[i] = montgomery(c[i], mlkem.Q, 8) + montgomery(c[i], mlkem.Q, 8)
                elif plan is not unreduced:
                    c[i] = kem_reduce(c[i] + kem_field.BIAS)
    return max(x.bound for x in c)


def test_the_mlkem_transforms_keep_their_contracts():
    assert kem_forward() <= KEM.NTT_OUT
    assert kem_inverse() <= KEM.INTT_OUT


def test_the_mlkem_transforms_need_each_of_their_reductions():
    assert kem_forward(lambda x: x + -kem_field.BIAS) > KEM.NTT_OUT
    for plan in kem_ntt.INVERSE[:-1]:
        with pytest.raises(OverflowError):
            kem_inverse(unreduced=plan)


def test_the_mlkem_product_keeps_its_contract():
    a = (within(KEM.FACTOR_IN) + kem_arithmetic.A_BIAS).unsigned(16)
    b = (within(KEM.NTT_OUT) + kem_arithmetic.B_BIAS).unsigned(16)
    twisted = within(max(kem_product(b, mlkem.zeta(i)).bound for i in range(64, 128)))
    for other in (b, (twisted + kem_arithmetic.TWISTED_BIAS).unsigned(16)):
        wide = (a * b + a * other).unsigned(32)
        product = kem_product(montgomery(wide, mlkem.Q, 16) + mlkem.Q, 1 << 16)
        values = range(product.low, product.high + 1)
        added = hull(take_off(x, (x >> 8) + kem_arithmetic.CENTRING) + mlkem.Q for x in values)
        assert added.bound <= KEM.PRODUCT


# ---- ML-DSA --------------------------------------------------------------------------------------


def dsa_product(x):
    return split_product(x + dsa_field.BIAS, (mldsa.Q - 1, mldsa.Q - 1), mldsa.Q, 16)


def dsa_fold(x):
    top = (x + dsa_field.BIAS).unsigned(32).high >> 24
    return Span(0, (1 << 24) - 1 + top * dsa_field.FOLD)


def dsa_forward(bound, layers, reduces_at=dsa_ntt.FORWARD_REDUCES_AT):
    x = within(bound)
    for half in (1 << layer for layer in reversed(range(layers))):
        x = (dsa_fold(x) if half == reduces_at else x) + within(dsa_product(x).bound)
    return x.bound


def dsa_inverse(reduces_at=dsa_ntt.INVERSE_REDUCES_AT):
    x = within(DSA.INTT_IN)
    for half in (1 << layer for layer in range(8)):
        total = dsa_fold(x + x) if half == reduces_at else x + x
        x = within(max(total.bound, dsa_product(x - x).bound))
    return dsa_product(x).bound


def test_the_mldsa_transforms_keep_their_contracts():
    assert max(dsa_forward(DSA.NTT_IN, 8), dsa_forward(DSA.QUARTER_IN, 6)) <= DSA.NTT_OUT
    assert dsa_inverse() <= DSA.INTT_OUT


def test_the_mldsa_transforms_need_their_reductions():
    assert dsa_forward(DSA.NTT_IN, 8, reduces_at=None) > DSA.NTT_OUT
    with pytest.raises(OverflowError):
        dsa_inverse(reduces_at=None)


def test_the_mldsa_product_keeps_its_contract():
    a = (within(mldsa.Q - 1) + dsa_arithmetic.A_BIAS).unsigned(24)
    b = (within(DSA.NTT_OUT) + dsa_arithmetic.B_BIAS).unsigned(32)
    product = montgomery(a * b, mldsa.Q, 32)
    product.signed(24)
    assert max(product.high, 1 << 22, mldsa.Q - (1 << 22)) <= DSA.PRODUCT


def test_the_mldsa_product_by_one_factor_keeps_its_contract():
    form, wide = (within(DSA.NTT_OUT) + dsa_arithmetic.B_BIAS).unsigned(32), Span(0, 0)
    for _ in dsa_arithmetic.FORMS:
        form = (montgomery(form, mldsa.Q, 8) + mldsa.Q).unsigned(24)
        wide += Span(0, 255) * form
    product = montgomery(wide.unsigned(40), mldsa.Q, 8)
    quotient = (product.bound >> 23) + 1
    assert product.low > -3 << 22
    assert (1 << 22) + quotient * ((1 << 23) - mldsa.Q) <= DSA.PRODUCT


def test_two_subtractions_make_any_rounding_input_canonical():
    assert dsa_fold(within(DSA.ROUND_IN + mldsa.Q)).high < 3 * mldsa.Q
