"""Interval bounds on the MSP430 kernels' lazy reductions, from their own schedules."""

from fractions import Fraction

import pytest

from gen import mldsa, mlkem
from gen.core.intervals import Span, fits, within
from gen.msp430 import dsa_ntt, kem_arithmetic, kem_ntt
from pqspec.contracts.bounds import DSA, KEM

PLANTARD = within((mlkem.Q + 1) // 2)


def signed(value, bits):
    return (value + (1 << bits - 1)) % (1 << bits) - (1 << bits - 1)


def shoup(x):
    """Its quotient is rounded down, from a fraction that is out by half a unit at most."""
    excess = (x.bound * mldsa.Q >> 33) + 1
    return Span(-excess, mldsa.Q + excess)


def inverse_bound(bound, bits, distances, product, is_multiplied):
    c = [within(bound)] * 256
    for d in distances:
        c = [(c[i] - c[i ^ d] if i & d else c[i] + c[i ^ d]).signed(bits) for i in range(256)]
        c = [product(x) if is_multiplied(d, i) else x for i, x in enumerate(c)]
    return max(x.bound for x in c)


def dsa_inverse_bound(scaled):
    def is_multiplied(distance, i):
        return i & distance or (distance == 2 * scaled and not i & scaled)

    return inverse_bound(DSA.INTT_IN, 32, [1 << n for n in range(8)], shoup, is_multiplied)


def dsa_forward_bound(bound, passes):
    for distance in passes:
        x, back = within(bound), mldsa.Q * (distance in dsa_ntt.QUARTER)
        a, b = x + shoup(x), x - shoup(x)
        results = (a + shoup(a) + -back, a - shoup(a), b + shoup(b), b - shoup(b) + back)
        bound = max(result.bound for result in results)
    return bound


def test_a_plantard_product_is_exact_for_every_input_either_way_round():
    q = mlkem.Q
    for factor in (1, mlkem.zeta(1), *(w * pow(-(1 << 32), -1, q) for w in (q // 2, -(q // 2)))):
        constant = mlkem.plantard(factor)
        for x in range(-(1 << 15), 1 << 15):
            for sign in (1, -1):
                result = signed(2 + sign * (x * constant >> 16), 16) * q >> 16
                assert abs(result) <= PLANTARD.high
                assert (result - sign * x * factor) % q == 0


def test_ml_kem_transforms_keep_to_their_contracts():
    assert KEM.NTT_IN + PLANTARD.bound * sum(map(len, kem_ntt.FORWARD)) <= KEM.NTT_OUT
    distances = [distance for each in kem_ntt.INVERSE for distance in each]
    result = inverse_bound(KEM.INTT_IN, 16, distances, lambda _: PLANTARD, kem_ntt.inverse_factor)
    assert result <= KEM.INTT_OUT


def test_ml_kem_products_keep_to_their_contract():
    q, bias = mlkem.Q, kem_arithmetic.BIAS << 16
    dividend = fits(2 * KEM.FACTOR_IN * KEM.NTT_OUT + bias, 32)
    error = dividend * (Fraction(1, q) - Fraction(kem_arithmetic.RECIPROCAL, 1 << 32))
    rounding = Fraction(bias % q, q)
    assert int(q * (max(rounding, 1 - rounding) + error)) <= KEM.PRODUCT


def test_ml_dsa_keeps_to_its_contracts():
    assert dsa_forward_bound(DSA.NTT_IN, (64, *dsa_ntt.QUARTER)) <= DSA.NTT_OUT
    assert dsa_forward_bound(DSA.QUARTER_IN, dsa_ntt.QUARTER) <= DSA.NTT_OUT
    assert dsa_inverse_bound(dsa_ntt.SCALED) <= DSA.INTT_OUT
    assert (DSA.NTT_OUT * mldsa.Q >> 32) + mldsa.Q // 2 + 2 <= DSA.PRODUCT


def test_the_bounds_notice_a_scaling_that_comes_too_late():
    with pytest.raises(OverflowError):
        dsa_inverse_bound(4 * dsa_ntt.SCALED)
