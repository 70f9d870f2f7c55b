"""Intervals through the portable kernels.

A missing reduction passes random tests, and fails in the field on one input in millions.
Each chip's folder has the same test of its own kernels.
"""

import subprocess

import pytest

from pqmote.base import cache
from pqmote.base.paths import ROOT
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
