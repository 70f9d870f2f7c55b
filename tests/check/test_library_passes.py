"""`pqmote check` on the library itself."""

import re
from dataclasses import replace

import pytest

from plan import EVERY_CHIP, HOSTS, M4, PLAIN, RTL, Tier, may_not_fit
from pqmote.base.paths import ROOT
from pqmote.check import Check, depths, examine, instructions
from pqmote.firmware import protocol
from pqmote.firmware.build import Build, alone
from pqmote.hardware.targets import HOST, SMALL, find_target
from pqmote.publish import stack
from pqmote.run.device import Call, connect
from pqmote.schemes import SCHEMES, find_scheme
from support import PUBLIC, each, in_tier, label, pqmote

# Levels share their C, and differ only in constants and kernels.
_HIGHER_LEVEL = r"ml-kem-(768|1024)|ml-dsa-(65|87)|(mama|papa)bear.*|sha3-(224|384|512)"

# Between them these calls run every wipe, and every C function that handles a secret.
COVERING = {
    "ml-kem-512": r"_(keygen|decaps)$|(keygen|caps|_seed|_sk|prepared)_stream|workspace",
    "ml-kem-1024": "decaps_stream",
    "ml-dsa-44": r"keygen(_stream)?$|check_sk_stream|sign_mu_stream|sign_from_seed|_mu_(up|fi)",
    "ml-dsa-65": "keygen_stream|sign_mu$",
    "x25519": ".",
    "x-wing": "stream|prepare",
    "x25519mlkem768": "stream",
    "babybear": "stream",
    "babybear-ephem": "caps_stream",
    "sha3-256": ".",
    "cshake-128": ".",
}

_DRIVER_BYTES = 512
_FITS_THOUGH_TIGHT = {
    ("atmega328p", "small"): r"pqm_(mlkem\d+_(keygen|encaps|decaps)_stream|x25519_(?!self).*)",
    ("atmega128", "small"): r"pqm_(mlkem\d+_(keygen|encaps|decaps)|mldsa\d+_verify_mu)_stream",
    ("atmega128", "fast"): r"pqm_mlkem(512|768)_(encaps|decaps)_stream",
}


def settings(builds):
    return [
        replace(build, compiler_name=compiler.name, opt=opt)
        for build in builds
        for compiler in build.target.compilers
        for opt in depths.levels(compiler.name)
    ]


def subjects_of(build, scheme, only="", brief=False):
    """`only` is a pattern for the functions."""
    every = scheme.subjects(connect(build, scheme.program))
    chosen = [each for each in every if re.search(only, each.function.symbol)]
    if brief:
        return [replace(each, only_secrecy=True) for each in chosen if len(each.variants) > 1]
    return chosen


def unexamined(build, scheme, subjects):
    """Requires the subjects to pass, and returns those that do not fit the chip."""
    *batches, image = examine(build, scheme.program, subjects)
    assert [verdict for batch in (*batches, image) for verdict in batch if verdict.fault] == []
    for subject, batch in zip(subjects, batches, strict=True):
        if batch and len(subject.variants) > 1:
            assert Check.TRACES in {verdict.check for verdict in batch}
    return [subject for subject, batch in zip(subjects, batches, strict=True) if not batch]


def assert_passes(build, scheme, only="", brief=False):
    subjects = subjects_of(build, scheme, only, brief)
    assert subjects
    assert [each.function.symbol for each in unexamined(build, scheme, subjects)] == []


def is_too_large(build, scheme, subject):
    """By plan.py, or by its buffers and the stack that pqmote/stack.h allows it on any chip."""
    function, values = subject.function, next(iter(subject.variants.values()))
    chip = (build.target.name, build.profile.name)
    if re.fullmatch(_FITS_THOUGH_TIGHT.get(chip, ""), function.symbol):
        return False
    most = protocol.arena_for(function, values) + stack.bounds()[function.symbol][chip[1]]
    return most + _DRIVER_BYTES > build.target.memories[1].size or may_not_fit(
        Call(build, scheme.program, function, values)
    )


_SLOW = (
    r"ml-kem-(768|1024)|ml-dsa-(65|87)|x25519mlkem768|(mama|papa)bear.*|.*-ephem|sha3-(224|384|512)"
)


def _tier(build, scheme):
    if scheme.name in ("ml-kem-512", "sha3-256"):
        return Tier.QUICK
    is_sampled = build.profile is not SMALL or scheme.name == "x25519"
    return Tier.CI if is_sampled and not re.fullmatch(_SLOW, scheme.name) else Tier.FULL


def _as_shipped():
    for build in HOSTS + EVERY_CHIP + PLAIN:
        for scheme in SCHEMES:
            if build not in RTL or not re.fullmatch(_HIGHER_LEVEL, scheme.name):
                tier = _tier(build, scheme) if build in M4 else Tier.FULL
                yield pytest.param(build, scheme, marks=in_tier(tier))


@pytest.mark.parametrize(("build", "scheme"), list(_as_shipped()), ids=label)
def test_the_shipped_build_passes(build, scheme):
    subjects = subjects_of(build, scheme)
    left_out = unexamined(build, scheme, subjects)
    if build.target.cramped:  # A call is not even offered if its prepared key does not fit.
        offered = {each.function for each in subjects}
        every = subjects_of(Build(HOST, build.profile), scheme)
        left_out += [each for each in every if each.function not in offered]
    assert [s.function.symbol for s in left_out if not is_too_large(build, scheme, s)] == []


@pytest.mark.every_chip
@each("build", [build for build in EVERY_CHIP if build not in M4])
def test_each_other_chip_passes_on_one_call(build):
    """The call that has the most to hide, with every check in the profile that suits the chip."""
    has_room = build.profile is SMALL or build.target.memories[1].size > 2048
    scheme = find_scheme("ml-kem-512" if has_room else "shake-256")
    is_brief = (build.profile is SMALL) != build.target.cramped
    first, *_ = subjects_of(build, scheme, "decaps_stream|shake256$", is_brief)
    assert unexamined(build, scheme, [first]) == []


@pytest.mark.ci
def test_the_avrs_wipe_reaches_the_frames_that_absorb_cshakes_name():
    assert_passes(Build(find_target("atmega1284")), find_scheme("cshake-128"))


@pytest.mark.ci
def test_clang_keeps_the_masks_on_the_cortex_m0():
    build = replace(PLAIN[0], compiler_name="clang")
    assert_passes(build, find_scheme("ml-kem-512"), "decaps$", brief=True)


@pytest.mark.full
@each("name", COVERING)
@each("build", settings(HOSTS + EVERY_CHIP + PLAIN))
def test_each_compiler_passes_at_each_level(build, name):
    """A call that outgrows its chip here runs on the same core with more memory."""
    scheme, builds = find_scheme(name), replace(build, target=build.target.untimed).roomier
    left = subjects_of(builds[0], scheme, COVERING[name], brief=True)
    assert left
    for roomier in builds:
        left = unexamined(roomier, scheme, left)
    assert [each.function.symbol for each in left] == []


@pytest.mark.full
def test_the_depths_with_the_least_margin_are_those_that_are_measured():
    assert depths.path("avr").read_text() == depths.table("avr"), "run pqmote.check.depths avr"


@each("macro", [f"PQM_{name}_STACK_WIPE" for name in depths.WIPES])
def test_each_wipe_has_the_name_that_the_checker_knows(macro):
    sources = "".join(path.read_text() for path in (ROOT / "src").rglob("*.c"))
    names = re.findall(rf"PQM_DEFINE_STACK_WIPE\((\w+), {macro}\)", sources)
    assert set(names) == {f"wipe_{macro[4:-5].lower()}"}


@pytest.mark.full
@each("name", ["cortex-m4", "atmega328p"])
def test_link_time_optimisation_as_arduino_has_it_passes(name):
    build = Build(find_target(name), SMALL, flags=("-flto", "-Os"))
    assert_passes(build, find_scheme("ml-kem-768"), "(keygen|encaps|decaps)_stream")


@pytest.mark.ci
@each("build", HOSTS)
def test_the_host_passes_under_memcheck(build):
    assert_passes(build, find_scheme("ml-kem-512"), "(keygen|encaps|decaps)_stream")


@pytest.mark.full
@each("name", ["ml-kem-512", "x25519", "sha3-256"])
@each("build", M4)
def test_the_portable_c_passes_on_each_chip(build, name):
    assert_passes(replace(build, flags=("-DPQM_PORTABLE",)), find_scheme(name))


@pytest.mark.full
@each("flag", ["-DPQM_PORTABLE", "-UPQM_PORTABLE"])
@each("build", settings(M4))
def test_no_level_brings_a_division(build, flag):
    assert instructions.verdict(alone(replace(build, flags=(flag,)), PUBLIC)).fault is None


def test_every_public_function_is_examined():
    build = HOSTS[0]
    subjects = (each for s in SCHEMES for each in s.subjects(connect(build, s.program)))
    paths = (path for path in (ROOT / "include/pqmote").glob("*.h") if path.name != "boot.h")
    headers = " ".join(path.read_text() for path in paths)  # Secure boot handles no secret.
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
