"""What is particular to this back end: where its kernels lie, and how long interrupts wait."""

import re
from dataclasses import replace
from pathlib import Path

import pytest
from msp430_support import linked

from pqmote.base.errors import BuildError
from pqmote.base.paths import ROOT
from pqmote.firmware.build import Build
from pqmote.firmware.program import Function, Program, Returns
from pqmote.hardware.targets import SMALL
from pqmote.hardware.targets.msp430 import F5438A, F67791
from pqmote.measure import bench
from pqmote.run.device import connect
from pqmote.schemes import find_scheme

pytestmark = pytest.mark.ci

HERE = Path(__file__).parent
LATENCIES = tuple(
    Function(f"{name}_latency", (), Returns.NUMBER) for name in ("mlkem", "mldsa", "x25519")
)
PROGRAM = Program("latency", (HERE / "latency.h",), LATENCIES, (HERE / "latency.c",))


@pytest.mark.parametrize("function", LATENCIES, ids=lambda function: function.symbol)
def test_interrupts_wait_no_longer_than_the_manual_says(function):
    promise = re.search(r"at most (\d+) cycles", (ROOT / "docs/msp430.md").read_text())
    assert 0 < connect(Build(F67791), PROGRAM).call(function, {}).value <= int(promise[1])


def test_the_kernels_also_run_below_64_kb():
    scheme = find_scheme("ml-kem-512")
    device = connect(Build(replace(F5438A, defines=()), SMALL), scheme.program)
    image = bench.checked_run(device, scheme.operation("decaps"), seed=0).run.image
    assert image.addresses["pqm_keccak_permute_far"] < 0x10000


@pytest.mark.parametrize("start", [0xF000, 0x20000])
def test_kernels_placed_outside_their_bank_stop_the_link(tmp_path, start):
    text = "routine reset_far\nreturn_far\nend reset_far\nentry reset\n"
    flash, ram, upper = F5438A.memories
    linked(tmp_path, text, "-DPQM_MSP430_UPPER")
    with pytest.raises(BuildError, match="out of range"):
        linked(
            tmp_path, text, "-DPQM_MSP430_UPPER", memories=(flash, ram, replace(upper, start=start))
        )
