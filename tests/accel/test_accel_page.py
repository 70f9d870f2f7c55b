"""The cost of copying in docs/accelerator.md, which the benchmark's records do not hold."""

import re

import pytest

from pqmote.base.paths import ROOT
from pqmote.firmware.build import Build
from pqmote.hardware.targets.accel import RV32_ACCEL
from pqmote.measure import bench
from pqmote.run.device import connect
from pqmote.schemes import MEASURABLE, find_scheme

PAGE = (ROOT / "docs/accelerator.md").read_text()
COPYING = Build(RV32_ACCEL, flags=("-DPQM_ACCEL_COPYING",))


def row(name):
    cells = re.search(rf"(?m)^\| {name} \|(.*)\|$", PAGE)[1].split("|")
    return [float(cell.replace(",", "")) for cell in cells if cell.strip()]


@pytest.mark.parametrize(
    ("name", "ops"),
    [
        ("ml-kem", ("ntt", "intt", "basemul")),
        pytest.param("ml-kem-768", ("keygen", "encaps", "decaps"), marks=pytest.mark.full),
    ],
)
def test_the_cost_of_copying_is_as_published(name, ops):
    scheme = find_scheme(name, MEASURABLE)
    device = connect(COPYING if name != "ml-kem" else Build(RV32_ACCEL), scheme.program)
    measured = [bench.checked_run(device, scheme.operation(op), 0).cycles for op in ops]
    assert measured == pytest.approx([row(f"{name} {op}")[0] for op in ops], rel=0.02)
