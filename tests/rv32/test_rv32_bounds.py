"""Interval bounds on the RV32 kernels' lazy reductions, from the generators' own schedules."""

import math
from fractions import Fraction

import pytest
from dilithium_py.utilities.utils import decompose

from gen import mldsa
from gen.core.intervals import Span, hull, within
from gen.core.ntt_plan import Action
from gen.mlkem import COMPRESSED, Q, centred, zeta
from gen.rv32 import dsa_ntt, dsa_round, kem_multiply, kem_ntt, kem_pack, plantard
from pqspec.contracts.bounds import DSA, KEM

LOST = Q << plantard.DROPPED
"""The most that dropping bits takes from f * q."""
CENTRED = within((Q + 1) // 2)

by_profile = pytest.mark.parametrize("small", [False, True], ids=["fast", "small"])


def rounded_product(x, factor):
    within(x.bound * abs(centred(factor << 32)) + LOST).signed(32)
    return CENTRED


def positive_product(x, factor):
    b = plantard.large_b(factor)
    Span(x.low * b - LOST, x.high * b).unsigned(32)
    return CENTRED


def barrett_product(x, factor=None):
    """x (exact - estimate), and less than 1 for rounding down, in units of q."""
    error = Fraction(1, mldsa.Q) - Fraction(1, 1 << dsa_ntt.Q_BITS)
    if factor is not None:  # The inverse reads the negative factor's ratio.
        exact = Fraction(mldsa.centred(factor), mldsa.Q)
        error = max(abs(s * exact - Fraction(dsa_ntt.ratio(s * factor), 2**32)) for s in (1, -1))
    drift = math.ceil(x.signed(32).bound * error * mldsa.Q)
    return Span(-drift, mldsa.Q + drift)


def walk(passes, start, product, bits, reducing=True):
    """Registers hold 32 bits, and memory `bits`."""
    memory = [start] * 256
    for groups in passes:
        for step in (step for group in groups for step in group):
            a, b = step.words[0], step.words[-1]
            x, y = memory[a], memory[b]
            if step.action is Action.FORWARD:
                term = product(y, *step.factors)
                memory[a], memory[b] = (x + term).signed(32), (x - term).signed(32)
            elif step.action is Action.INVERSE:
                memory[a], memory[b] = (x + y).signed(32), product(x - y, *step.factors)
            elif reducing:
                memory[a] = product(x, *step.factors)
        everything = hull(end for span in memory for end in (span.low, span.high)).signed(bits)
    return everything


@by_profile
def test_mlkems_transforms_keep_their_contracts_and_need_every_precaution(small):
    forward, inverse, bias = kem_ntt.forward(small), kem_ntt.inverse(small), kem_ntt.BIAS
    assert (
        walk(forward, within(KEM.NTT_IN) + bias, positive_product, 16) + -bias
    ).bound <= KEM.NTT_OUT
    assert walk(inverse, within(KEM.INTT_IN), rounded_product, 16).bound <= KEM.INTT_OUT
    with pytest.raises(OverflowError):
        walk(forward, within(KEM.NTT_IN), positive_product, 16)
    with pytest.raises(OverflowError):
        walk(inverse, within(KEM.INTT_IN), rounded_product, 16, reducing=False)


@by_profile
def test_mldsas_transforms_keep_their_contracts_and_need_their_reductions(small):
    def bound(passes, start, **options):
        return walk(passes, within(start), barrett_product, 32, **options).bound

    forward, inverse = dsa_ntt.forward(small), dsa_ntt.inverse(small)
    assert bound(forward, DSA.NTT_IN) <= DSA.NTT_OUT < bound(forward, DSA.NTT_IN, reducing=False)
    assert bound(forward[1:], DSA.QUARTER_IN) <= DSA.NTT_OUT
    assert bound(inverse, DSA.INTT_IN) <= DSA.INTT_OUT
    with pytest.raises(OverflowError):
        bound(inverse, DSA.INTT_IN, reducing=False)


def test_mlkems_product_keeps_its_contract():
    for n in range(64):
        rounded_product(within(KEM.NTT_OUT), zeta(64 + n))
    wide = 2 * KEM.FACTOR_IN * KEM.NTT_OUT + Q // 2
    drift = wide * abs(Fraction(kem_multiply.BARRETT, 2**32) - Fraction(1, Q))
    assert wide < 2**31
    assert (Q + 1) // 2 + drift * Q <= KEM.PRODUCT


def test_mlkems_packing_is_exact_for_any_16_bits():
    positive_product(within(2**15) + kem_pack.POSITIVE, 1)
    for bits in COMPRESSED:
        fine = bits > kem_pack.COARSE
        multiplier = kem_pack.WHOLE + Fraction(kem_pack.FRACTION, 2**16) * fine
        error = 2**15 * abs(multiplier - Fraction(2**32, Q)) + fine
        assert error < Fraction(2**32, Q << (bits + 1))  # From x / q to the nearest tie.


@pytest.mark.parametrize("parts", [88, 32])
def test_mldsas_high_bits_are_exact_at_both_ends_of_every_step(parts):
    """They cannot fall as u rises, so that covers every residue."""
    constants = dsa_round.decompose_constants(parts)
    step, least = constants[dsa_round.STEP], constants[dsa_round.LEAST]
    for r in (least, *(least + n * step + d for n in range(parts // 2) for d in (1, step))):
        product = (r + constants[dsa_round.BIAS] >> dsa_round.DROPPED) * constants[
            dsa_round.RECIPROCAL
        ]
        assert product % 2**32 >> dsa_round.PRECISION == decompose(r % mldsa.Q, step, mldsa.Q)[0]
