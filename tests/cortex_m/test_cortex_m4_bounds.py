"""Intervals through the Cortex-M4 kernels' lazy reductions, from the generators' own plans."""

from dataclasses import replace
from fractions import Fraction

import pytest

from gen import mldsa, mlkem
from gen.core import ntt_plan
from gen.core.intervals import fits, walked_bound
from gen.cortex_m4 import dsa_ntt, kem_arithmetic, plantard
from gen.cortex_m4.passes import DSA_FORWARD, DSA_INVERSE, kem_forward, kem_inverse
from gen.mlkem import Q, centred
from pqspec.contracts.bounds import DSA, KEM


def plantard_bound(*terms):
    """fraction * q = product + result * 2^32. The rounding must absorb the dropped bits."""
    product = sum(fits(x, 16) * abs(centred(mlkem.plantard(f) * Q, 1 << 32)) for x, f in terms)
    assert len(terms) * Q + product / 2**16 <= plantard.ROUNDING_VALUE < 2**16 - product / 2**16
    return (2**31 * Q + product) >> 32


def barrett_bound(term):
    bound, factor = term
    exact = Fraction(mldsa.centred(factor), mldsa.Q)
    error = Fraction(1, 2) + fits(bound, 32) * abs(Fraction(dsa_ntt.ratio(factor), 2**32) - exact)
    return int(error * mldsa.Q)


def montgomery_bound(*terms):
    product = sum(fits(x, 32) * abs(dsa_ntt.montgomery(f)) for x, f in terms)
    return (2**31 * mldsa.Q + product) >> 32


def output_bound(passes, input_bound):
    ring = passes[0].ring
    product, bits = plantard_bound, 16
    if ring is ntt_plan.DSA:
        product, bits = montgomery_bound if passes[0].inverse else barrett_bound, 32
    return walked_bound(passes, input_bound, product, bits)


def test_the_cortex_m4_transforms_keep_their_contracts():
    for small in (False, True):
        assert output_bound(kem_forward(small), KEM.NTT_IN) <= KEM.NTT_OUT
        assert output_bound(kem_inverse(small), KEM.INTT_IN) <= KEM.INTT_OUT
    assert output_bound(DSA_FORWARD, DSA.NTT_IN) <= DSA.NTT_OUT
    assert output_bound(DSA_FORWARD[1:], DSA.QUARTER_IN) <= DSA.NTT_OUT
    assert output_bound(DSA_INVERSE, DSA.INTT_IN) <= DSA.INTT_OUT


@pytest.mark.parametrize(
    ("passes", "bound"),
    [
        (kem_inverse(small=False), KEM.INTT_IN),
        (kem_inverse(small=True), KEM.INTT_IN),
        (DSA_INVERSE, DSA.INTT_IN),
    ],
    ids=["kem-fast", "kem-small", "dsa"],
)
def test_removing_any_one_reduction_from_an_inverse_overflows(passes, bound):
    reducing = [plan for plan in passes if plan.reduces]
    assert reducing
    for removed in reducing:
        lazier = [replace(p, reduces=range(0)) if p is removed else p for p in passes]
        with pytest.raises(OverflowError):
            output_bound(lazier, bound)


def test_the_cortex_m4_product_keeps_its_contract():
    twisted = max(plantard_bound((KEM.NTT_OUT, gamma)) for gamma in range(Q))
    wide = 2 * KEM.FACTOR_IN * max(KEM.NTT_OUT, twisted)
    quotient_error = Fraction(1, 2) + wide * abs(
        Fraction(kem_arithmetic.BARRETT, 2**32) - Fraction(1, Q)
    )
    assert wide < 2**31
    assert quotient_error * Q <= KEM.PRODUCT
