"""The library under sanitizers, with its contracts asserted, as plain C, and under QEMU."""

import re
from dataclasses import replace

import pytest

from plan import CHIPS, M4, may_not_fit
from pqmote.base.errors import FirmwareError
from pqmote.base.paths import ROOT
from pqmote.firmware.build import Build
from pqmote.firmware.program import Argument, Kind, Program
from pqmote.hardware.targets import CORTEX_M4, HOST, PROFILES, SMALL
from pqmote.measure import bench
from pqmote.run.device import Device, NoRoomError
from pqmote.schemes import SCHEMES
from pqmote.schemes.kernels import KEM_RING, kernel
from pqmote.schemes.sha3 import PROGRAM, Hash
from support import each, full_if, label, qemu

SANITIZE = ("-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-DBOARD_ASAN")


def sanitized(compiler, profile):
    return Build(HOST, profile, compiler, flags=(*SANITIZE, "-DPQM_DEBUG"))


def run_where_it_fits(operation, device, *larger):
    try:
        assert bench.checked_run(device, operation, seed=0).status == "ok"
    except NoRoomError as error:
        if may_not_fit(error.call):
            return
        if not larger:
            raise
        run_where_it_fits(operation, *larger)


def exercise(build, runner=()):
    """Every operation against its reference. It raises FirmwareError at the first that differs.
    These builds are larger than the shipped ones, so what outgrows its chip gets more memory."""
    for scheme in SCHEMES:
        devices = [Device(each, scheme.program, runner) for each in (build, *build.roomier)]
        for operation in scheme.operations:
            # Levels share their C, and these take billions of cycles on a 16-bit chip.
            slow = re.fullmatch(
                r"ml-dsa-(65|87) sign.*|ml-dsa-44 sign_from.*", f"{scheme.name} {operation.name}"
            )
            if not (slow and build.target.cramped):
                run_where_it_fits(operation, *devices)


@pytest.mark.ci
@pytest.mark.parametrize(
    ("compiler", "profile"),
    [full_if((c, p) != ("clang", SMALL), c, p) for c in ("gcc", "clang") for p in PROFILES],
    ids=label,
)
def test_every_function_is_clean_under_asan_and_ubsan(compiler, profile):
    build = sanitized(compiler, profile)
    exercise(build)
    for scheme in SCHEMES:
        device = Device(build, scheme.program)
        for subject in scheme.subjects(device):
            for offset, inputs in enumerate(subject.variants.values()):
                result = device.call(subject.function, inputs, offset=offset % 4)
                assert offset > 0 or subject.forced or result.status == subject.status


@pytest.mark.ci
def test_asan_sees_a_write_past_a_buffer():
    function = Hash("sha3", 256).one_shot
    short = replace(
        function, arguments=(Argument(Kind.OUTPUT, "digest", 31), function.arguments[1])
    )
    with pytest.raises(FirmwareError, match="AddressSanitizer"):
        Device(sanitized("clang", SMALL), PROGRAM).call(short, {"message": b""})


@pytest.mark.full
@each("build", CHIPS)
def test_the_tuned_kernels_keep_their_range_contracts(build):
    exercise(replace(build, flags=("-DPQM_DEBUG",)))


@pytest.mark.ci
def test_a_debug_build_traps_on_a_broken_contract():
    ntt = kernel("pqm_kem_ntt", KEM_RING.argument(Kind.STATE, "c"))
    program = Program("ntt", (ROOT / "src/kernels/kem_poly.h",), (ntt,))
    device = Device(Build(CORTEX_M4, flags=("-DPQM_DEBUG",)), program)
    device.call(ntt, {"c": KEM_RING.to_bytes([3328] * 256)})
    with pytest.raises(FirmwareError, match=r"crash in pqm_\w+_ntt.* trap"):
        device.call(ntt, {"c": KEM_RING.to_bytes([0] * 255 + [3329])})


@pytest.mark.full
@each("build", CHIPS)
def test_the_portable_c_alone_is_right_on_each_chip(build):
    exercise(replace(build, flags=("-DPQM_PORTABLE",)))


@pytest.mark.full
@each("build", M4)
def test_clang_builds_the_same_answers(build):
    exercise(replace(build, compiler_name="clang"))


@pytest.mark.ci
@each("profile", PROFILES)
def test_the_same_image_runs_under_qemu(profile):
    exercise(Build(CORTEX_M4, profile), qemu("mps2-an386"))
