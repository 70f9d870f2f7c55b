"""`pqmote check` on the library itself."""

import re
from dataclasses import replace

import pytest

from plan import EVERY_CHIP, HOSTS, M4, RTL, Tier
from pqmote.base.paths import ROOT
from pqmote.check import Check, examine, instructions
from pqmote.firmware.build import Build, alone
from pqmote.hardware.targets import SMALL, find_target
from pqmote.run.device import connect
from pqmote.schemes import SCHEMES, find_scheme
from support import PUBLIC, each, full_if, in_tier, label, pqmote, small_in_full

# Levels share their C, and differ only in constants and kernels. These run all of that C.
_SAME_C = (
    "ml-kem-768",
    "ml-kem-1024",
    "ml-dsa-65",
    "ml-dsa-87",
    "mamabear",
    "papabear",
    "mamabear-ephem",
    "papabear-ephem",
    "sha3-224",
    "sha3-384",
    "sha3-512",
)
DISTINCT = [scheme for scheme in SCHEMES if scheme.name not in _SAME_C]
LEVELS = ("-O1", "-O2", "-O3", "-Os")


def settings(builds, levels):
    return [
        replace(build, compiler_name=compiler.name, opt=opt)
        for build in builds
        for compiler in build.target.compilers
        for opt in levels
    ]


def is_shipped(build):
    return build.compile_command == Build(build.target, build.profile).compile_command


def assert_passes(build, scheme, only=""):
    """`only` is a pattern for the functions, of which it takes the first call each."""
    subjects = list(scheme.subjects(connect(build, scheme.program)))
    if only:
        chosen = (each for each in reversed(subjects) if re.search(only, each.function.symbol))
        subjects = list({each.function.symbol: each for each in chosen}.values())
    verdicts = [each for batch in examine(build, scheme.program, subjects) for each in batch]
    assert [verdict for verdict in verdicts if verdict.fault] == []
    assert {verdict.check for verdict in verdicts} >= {Check.TRACES, Check.DIVISION, Check.ABI}


_SLOW = r"ml-kem-1024|ml-dsa-(65|87)|x25519mlkem768|(mama|papa)bear.*|.*-ephem|sha3-(224|384|512)"


def _tier(build, scheme):
    if scheme.name in ("ml-kem-512", "sha3-256"):
        return Tier.QUICK
    is_sampled = build.profile is not SMALL or scheme.name in ("ml-dsa-44", "x25519")
    return Tier.CI if is_sampled and not re.fullmatch(_SLOW, scheme.name) else Tier.FULL


@pytest.mark.parametrize(
    ("build", "scheme"),
    [pytest.param(b, s, marks=in_tier(_tier(b, s))) for b in M4 for s in SCHEMES],
    ids=label,
)
def test_the_shipped_build_passes(build, scheme):
    assert_passes(build, scheme)


def _samples():
    """For each other chip: in CI the call that has the most to hide, and with --full one
    call of each kind. `pqmote check` itself takes them all, which is hours on the RTL."""
    for build in (chip for chip in EVERY_CHIP if chip not in M4):
        ram, small = build.target.memories[1].size, build.profile is SMALL
        calls = [("ml-kem-768", "keygen_stream|encaps_stream"), ("shake-256", ".")]
        calls += [("x25519", "shared")] * (build not in RTL)
        calls += [("ml-dsa-44", "keygen_stream|sign_mu_stream")] * (
            build not in RTL and ram > 4096 and small
        )
        if build in RTL and not small and build.target.name in ("rv32-accel", "otbn"):
            calls += [("ml-dsa-44", "keygen_seeded$|sign_mu$"), ("babybear-ephem", "decaps$")]
        if small or ram > 2048:
            yield full_if(small != build.target.cramped, build, "ml-kem-512", "decaps_stream")
            yield from (full_if(True, build, *call) for call in calls)


@pytest.mark.every_chip
@pytest.mark.parametrize(("build", "name", "only"), list(_samples()), ids=label)
def test_each_other_chip_passes(build, name, only):
    assert_passes(build, find_scheme(name), only)


@pytest.mark.full
@each("name", ["cortex-m4", "atmega328p"])
def test_link_time_optimisation_as_arduino_has_it_passes(name):
    build = Build(find_target(name), SMALL, flags=("-flto", "-Os"))
    assert_passes(build, find_scheme("ml-kem-768"), "(keygen|encaps|decaps)_stream")


@pytest.mark.ci
@each(
    "name", ["ml-kem-512", *(full_if(True, name) for name in ("x25519", "sha3-256", "cshake-128"))]
)
@each("build", small_in_full(HOSTS))
def test_the_host_passes_under_memcheck(build, name):
    assert_passes(build, find_scheme(name))


@pytest.mark.full
@each("scheme", DISTINCT)
@each("build", [build for build in settings(M4, LEVELS) if not is_shipped(build)])
def test_each_compiler_passes_at_each_level(build, scheme):
    assert_passes(build, scheme)


@pytest.mark.full
@each("scheme", DISTINCT)
@each("build", settings(HOSTS, [None]))
def test_the_host_passes_with_each_compiler(build, scheme):
    assert_passes(build, scheme)


@pytest.mark.full
@each("name", ["ml-kem-512", "x25519", "sha3-256"])
@each("build", M4)
def test_the_portable_c_passes_on_each_chip(build, name):
    assert_passes(replace(build, flags=("-DPQM_PORTABLE",)), find_scheme(name))


@pytest.mark.full
@each("flag", ["-DPQM_PORTABLE", "-UPQM_PORTABLE"])
@each("build", settings(M4, ("-O0", *LEVELS)))
def test_no_level_brings_a_division(build, flag):
    assert instructions.verdict(alone(replace(build, flags=(flag,)), PUBLIC)).fault is None


def test_every_public_function_is_examined():
    build = HOSTS[0]
    subjects = (each for s in SCHEMES for each in s.subjects(connect(build, s.program)))
    headers = " ".join(path.read_text() for path in (ROOT / "include/pqmote").glob("*.h"))
    declared = set(re.findall(r"PQM_MUST_CHECK\s+pqm_status\s+(\w+)\(", headers))
    assert declared == {subject.function.symbol for subject in subjects}


@pytest.mark.ci
def test_the_command_reports_each_check():
    words = (
        "--target",
        "cortex-m4",
        "--scheme",
        "shake-128",
        "--compiler",
        "Clang",
        "--opt",
        "-O3",
    )
    done = pqmote("check", *words)
    assert done.returncode == 0
    assert len(re.findall(r"(?m)^(fast|small) +shake-128( +\d+ ok){6} +-$", done.stdout)) == 2
    assert "clang-19 -O3" in done.stdout
