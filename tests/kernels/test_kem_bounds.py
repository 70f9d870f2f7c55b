"""Interval bounds on every lazy reduction of ML-KEM, from the kernels' own schedules.

A missing reduction passes random tests, and fails in the field on one input in millions.
"""

import subprocess
from dataclasses import replace
from fractions import Fraction

import pytest

from contracts import KEM
from gen.cortex_m4 import arithmetic, ntt_plan, plantard
from gen.cortex_m4.ntt_plan import Action
from gen.mlkem import Q, centred
from pqmote import cache
from pqmote.paths import ROOT
from pqmote.schemes.mlkem.api import LEVELS
from support import FIXTURES


def short(bound):
    if bound >= 1 << 15:
        raise OverflowError(f"{bound} does not fit 16 bits")
    return bound


def plantard_bound(bound, factor):
    """fraction * q = product + result * 2^32. The rounding must absorb the dropped bits."""
    product = short(bound) * abs(centred(plantard.encode(factor) * Q, 1 << 32))
    assert Q + product / 2**16 <= plantard.ROUNDING_VALUE < 2**16 - product / 2**16
    return (2**31 * Q + product) >> 32


def steps_of(passes):
    return [step for plan in passes for group in plan.groups() for step in group]


def output_bound(steps, input_bound):
    bounds = [input_bound] * ntt_plan.WORDS
    for step in steps:
        a, b = step.words[0], step.words[-1]
        if step.action is Action.FORWARD:
            bounds[a] = bounds[b] = short(bounds[a] + plantard_bound(bounds[b], step.factor))
        elif step.action is Action.INVERSE:
            bounds[a] = short(bounds[a] + bounds[b])
            bounds[b] = plantard_bound(bounds[a], step.factor)
        else:
            bounds[a] = plantard_bound(bounds[a], step.factor)
    return max(bounds)


def test_the_cortex_m4_transforms_keep_their_contracts():
    assert output_bound(steps_of(ntt_plan.FORWARD), KEM.NTT_IN) <= KEM.NTT_OUT
    assert output_bound(steps_of(ntt_plan.INVERSE), KEM.INTT_IN) <= KEM.INTT_OUT


@pytest.mark.parametrize("which", [i for i, plan in enumerate(ntt_plan.INVERSE) if plan.reduces])
def test_removing_either_reduction_from_the_inverse_overflows(which):
    passes = list(ntt_plan.INVERSE)
    passes[which] = replace(passes[which], reduces=False)
    with pytest.raises(OverflowError):
        output_bound(steps_of(passes), KEM.INTT_IN)


def test_the_cortex_m4_product_keeps_its_contract():
    twisted = max(plantard_bound(KEM.NTT_OUT, gamma) for gamma in range(Q))
    wide = 2 * KEM.FACTOR_IN * max(KEM.NTT_OUT, twisted)
    quotient_error = Fraction(1, 2) + wide * abs(
        Fraction(arithmetic.BARRETT, 2**32) - Fraction(1, Q)
    )
    assert wide < 2**31
    assert quotient_error * Q <= KEM.PRODUCT


@pytest.fixture(scope="module")
def portable(tmp_path_factory):
    program = tmp_path_factory.mktemp("intervals") / "bounds"
    cache.run(
        "g++",
        "-Wall",
        "-Werror",
        f"-I{ROOT}/include",
        FIXTURES / "kem_intervals.cpp",
        "-o",
        program,
    )
    return program


def test_the_portable_kernels_keep_their_contracts(portable):
    forward, inverse, product = map(int, cache.run(portable).split())
    assert 0 < forward <= KEM.NTT_OUT
    assert 0 < inverse <= KEM.INTT_OUT
    assert 0 < product <= KEM.PRODUCT


def test_the_portable_kernels_overflow_without_their_reductions(portable):
    done = subprocess.run([portable, "unreduced"], capture_output=True, text=True, check=False)
    assert done.stdout.startswith("overflow")


def test_each_kernel_accepts_what_the_one_before_it_gives():
    products = max(level.k for level in LEVELS) * KEM.PRODUCT
    assert KEM.NTT_IN >= Q - 1  # A decompressed polynomial.
    assert products <= KEM.INTT_IN  # A row of the ciphertext.
    assert KEM.NTT_OUT + products <= KEM.FACTOR_IN  # A row of t, used from the seed.
    short(KEM.FACTOR_IN)
    short(KEM.INTT_OUT + 2 + Q)  # With noise and the message.
