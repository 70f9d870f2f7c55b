"""Intervals through the portable kernels, and from each contract to the next.

A missing reduction passes random tests, and fails in the field on one input in millions.
Each chip's folder has the same test of its own kernels.
"""

import subprocess

import pytest

from gen import mldsa
from gen.core.intervals import fits
from gen.mlkem import Q
from pqmote.base import cache
from pqmote.base.paths import ROOT
from pqmote.schemes.mlkem.api import LEVELS
from pqspec.contracts.bounds import DSA, KEM
from support import FIXTURES


@pytest.mark.parametrize(("name", "contract"), [("kem", KEM), ("dsa", DSA)], ids=["kem", "dsa"])
def test_the_portable_kernels_keep_their_contracts_and_overflow_unreduced(tmp_path, name, contract):
    program, source = tmp_path / "bounds", FIXTURES / f"{name}_intervals.cpp"
    cache.run("g++", "-Wall", "-Werror", f"-I{ROOT}/include", source, "-o", program)
    forward, inverse, product = map(int, cache.run(program).split())
    assert 0 < forward <= contract.NTT_OUT
    assert 0 < inverse <= contract.INTT_OUT
    assert 0 < product <= contract.PRODUCT
    done = subprocess.run([program, "unreduced"], capture_output=True, text=True, check=False)
    assert done.stdout.startswith("overflow")


def test_each_mldsa_kernel_accepts_what_the_one_before_it_gives():
    def montgomery(a, b):
        return (a * b + 2**31 * mldsa.Q) >> 32

    assert montgomery(mldsa.Q, DSA.NTT_OUT) <= DSA.PRODUCT
    assert 4 * montgomery(DSA.NTT_IN, mldsa.Q // 2) <= DSA.QUARTER_IN
    assert 7 * DSA.PRODUCT <= DSA.INTT_IN
    assert DSA.INTT_OUT + (60 * 1023 << 13) <= DSA.ROUND_IN  # Less c t1 2^d.
    fits(DSA.ROUND_IN + 2**23, 32)


def test_each_mlkem_kernel_accepts_what_the_one_before_it_gives():
    products = max(level.k for level in LEVELS) * KEM.PRODUCT
    assert KEM.NTT_IN >= Q - 1  # A decompressed polynomial.
    assert products <= KEM.INTT_IN  # A row of the ciphertext.
    assert KEM.NTT_OUT + products <= KEM.FACTOR_IN  # A row of t, used from the seed.
    fits(KEM.FACTOR_IN, 16)
    fits(KEM.INTT_OUT + 2 + Q, 16)  # With noise and the message.
