"""The back end serves any RV32 core: the base instructions, and no misaligned access."""

import re
import struct
from random import Random

import pytest

from pqmote.base import cache
from pqmote.firmware.build import Build
from pqmote.hardware.targets import PROFILES
from pqmote.hardware.targets.rv32 import RV32
from pqmote.measure import bench
from pqmote.run.device import connect
from pqmote.run.simulator import Probe
from pqmote.schemes import find_scheme
from support import each, full_if

pytestmark = pytest.mark.ci

KEM, DSA, CURVE = map(find_scheme, ("ml-kem-512", "ml-dsa-44", "x25519"))
DECAPS, VERIFY = KEM.operation("decaps"), DSA.operation("verify")
WIDTHS = {"lw": 4, "sw": 4, "lh": 2, "lhu": 2, "sh": 2}


def mnemonics(image):
    listing = cache.run(RV32.objdump.command, "-d", "--no-show-raw-insn", image.path)
    return {int(at, 16): name for at, name in re.findall(r"(?m)^ *(\w+):\t(\S+)", listing)}


@each("profile", PROFILES)
@pytest.mark.parametrize(
    ("scheme", "op", "offset"),
    [*((KEM, DECAPS, offset) for offset in range(3)), full_if(True, DSA, VERIFY, 1)],
    ids=["kem-0", "kem-1", "kem-2", "dsa-1"],
)
def test_no_access_is_misaligned_wherever_the_buffers_lie(profile, scheme, op, offset):
    example = op.example(Random(offset))
    device = connect(Build(RV32, profile), scheme.program)
    result = device.call(op.function, example.inputs, offset=offset, probe=Probe(inspect=True))
    assert result.outputs == example.outputs
    names = mnemonics(result.run.image)
    steps = set(struct.iter_unpack("=II", result.run.trace))
    wide = [(pc, address, WIDTHS[names[pc]]) for pc, address in steps if names[pc] in WIDTHS]
    assert len(wide) > 1000
    assert {result.run.image.describe(pc) for pc, at, width in wide if at % width} == set()


@pytest.mark.parametrize("compiler", ["gcc", pytest.param("clang", marks=pytest.mark.full)])
def test_a_core_with_no_compressed_instructions_gets_the_same_answers(compiler):
    build = Build(RV32, compiler_name=compiler, flags=("-march=rv32im",))
    image = bench.checked_run(connect(build, KEM.program), DECAPS, seed=0).run.image
    assert all(address % 4 == 0 for address in mnemonics(image))
    assert "kem_ntt.S" in image.describe(image.addresses["pqm_kem_forward_ntt"])


@pytest.mark.full
def test_clang_assembles_the_other_schemes_kernels_too():
    build = Build(RV32, compiler_name="clang", flags=("-march=rv32im",))
    for scheme, op in ((DSA, VERIFY), (CURVE, CURVE.operation("keygen"))):
        assert bench.checked_run(connect(build, scheme.program), op, seed=0).status == "ok"


@pytest.mark.full
def test_a_core_with_no_multiplier_is_given_no_multiplication():
    build = Build(RV32, flags=("-march=rv32i",))
    result = bench.checked_run(connect(build, KEM.program), DECAPS, seed=0)
    assert not [name for name in mnemonics(result.run.image).values() if name.startswith("mul")]
