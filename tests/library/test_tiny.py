"""The profile `tiny`. The quick and CI tiers take a sample, and `full` every chip that has it."""

import json
import re
from dataclasses import replace

import pytest

from kernel_calls import assert_meets_contract, device_for
from kernel_cases import cases
from plan import sampled
from pqmote import prove
from pqmote.base import cache
from pqmote.base.errors import BuildError
from pqmote.base.paths import ROOT
from pqmote.check import depths, examine
from pqmote.firmware.build import Build, alone
from pqmote.hardware.targets import CORTEX_M4, HOST, SMALL, TARGETS, TINY, find_target
from pqmote.measure import bench, fit
from pqmote.prove import limits
from pqmote.publish import stack
from pqmote.run.device import connect
from pqmote.schemes import SCHEMES, find_scheme
from pqspec.contracts import KERNELS
from support import ci_if, each, full_if, pqmote

ON_HOST, ON_M4 = Build(HOST, TINY), Build(CORTEX_M4, TINY)
CHIPS = [Build(target, TINY) for target in TARGETS if target.core and TINY in target.profiles]
LOWEST = [*map(find_scheme, ("ml-kem-512", "ml-dsa-44", "x25519", "babybear", "shake-128"))]
OWN = r"pqm_(wipe|copy|difference|keccak_.*|sponge_init_seeded|(kem|dsa)_\w+_ntt)"
"""The kernels that have a form of their own in `tiny`."""


@each("scheme", [ci_if(scheme not in LOWEST, scheme) for scheme in SCHEMES])
def test_each_operation_agrees_with_its_reference(scheme):
    for operation in scheme.operations:
        assert bench.checked_run(connect(ON_HOST, scheme.program), operation, 0).status == "ok"


@each("kernel", [kernel for kernel in KERNELS.values() if re.fullmatch(OWN, kernel.symbol)])
@each("build", [ON_HOST, *(ci_if(True, build) for build in CHIPS)])
def test_its_own_kernels_meet_their_contracts(build, kernel):
    if build.target.name == "atmega328p":  # It cannot hold ML-DSA's operands.
        build = build.roomier[0]
    for turn, inputs in cases(kernel, lambda turns: sampled(build, turns)):
        assert_meets_contract(device_for(build, kernel), kernel, inputs, offset=turn % 4)


@pytest.mark.full
@each("scheme", LOWEST)
@each("build", CHIPS)
def test_each_chip_runs_what_it_runs_in_small_in_less_flash(build, scheme):
    """But for the Uno, where its larger frames leave no room for ML-KEM's deepest calls."""
    small = replace(build, profile=SMALL)
    for operation in map(scheme.operation, scheme.together or ["hash"]):
        if fit.runs(small, scheme, [operation.name]) and build.target.name != "atmega328p":
            assert fit.runs(build, scheme, [operation.name])
        symbols = (operation.function.symbol,)
        assert alone(build, symbols).flash_bytes <= alone(small, symbols).flash_bytes


@pytest.mark.full
def test_nists_vectors_pass(vectors):
    for path in sorted((vectors / "acvp").glob("*.json.gz")):
        done = pqmote("vectors", path, "--target", "host", "--profile", "tiny")
        assert done.returncode == 0, done.stdout


def assert_passes_check(build, scheme, only):
    every = scheme.subjects(connect(build, scheme.program))
    subjects = [each for each in every if re.search(only, each.function.symbol)]
    verdicts = [v for batch in examine(build, scheme.program, subjects) for v in batch]
    assert verdicts
    assert [verdict for verdict in verdicts if verdict.fault] == []


@pytest.mark.ci
def test_a_sample_passes_check():
    assert_passes_check(ON_M4, find_scheme("ml-kem-512"), "decaps$")


@pytest.mark.full
@each("scheme", LOWEST)
@each("build", [ON_HOST, *CHIPS])
def test_each_chip_passes_check(build, scheme):
    assert_passes_check(build, scheme, "")


def _settings():
    for build in (chip for chip in CHIPS if chip.target.board != "rv32"):
        for compiler in build.target.compilers:
            for opt in depths.levels(compiler.name):
                yield replace(build, compiler_name=compiler.name, opt=opt)


@pytest.mark.full
@each("build", list(_settings()))
def test_the_wipes_are_deep_enough_with_each_compiler_at_each_level(build):
    """Most of these are not in tiny_depths.h, and rest on the margin over `small`."""
    needed = depths.measure(build)
    source = "".join(f"depth {name} PQM_{name}_STACK_WIPE\n" for name in needed)
    folder = cache.cached(
        "wipes", cache.digest([source]), lambda to: (to / "a.c").write_text(source)
    )
    config = ("-include", ROOT / "src/common/config.h")
    text = cache.run(*build.compile_command, *config, "-E", "-P", folder / "a.c")
    given = re.findall(r"(?m)^depth (\w+) (.*)", text)
    assert len(given) == len(needed) > 5
    for name, terms in given:
        assert sum(map(int, re.findall(r"\d+", terms))) >= needed[name], name


@each(
    "symbol",
    [
        full_if(symbol != "pqm_dsa_quarter_ntt", symbol)
        for symbol in KERNELS
        if not limits.not_tried(symbol, CORTEX_M4.name)
    ],
)
@each("build", [ci_if(True, build) for build in CHIPS if build.target.name in limits.TARGETS])
def test_its_kernels_are_proved(build, symbol):
    findings = prove.findings(prove.image_for(build, symbol), symbol)
    assert findings
    assert [each for each in findings if prove.is_failure(each, build.target)] == []


@pytest.mark.full
@each("scheme", LOWEST)
@each("build", [build for build in CHIPS if build.target.name in limits.TARGETS])
def test_its_operations_are_proved(build, scheme):
    findings = prove.operation_findings(build, scheme)
    assert findings
    assert [each for each in findings if prove.is_failure(each, build.target)] == []


@pytest.mark.full
@each("scheme", SCHEMES)
def test_it_needs_no_more_stack_than_the_header_allows_small(scheme):
    for symbol, used in stack.used(ON_M4, scheme):
        assert used <= stack.bounds()[symbol][SMALL.name], symbol


@pytest.mark.ci
def test_fit_offers_it_where_small_lacks_the_flash():
    words = ("--target", "cortex-m4", "--scheme", "shake-128", "--json", "--flash")
    rows = [json.loads(pqmote("fit", *words, flash).stdout) for flash in ("2K", "64K")]
    assert [[row["profile"] for row in each] for each in rows] == [["tiny"], ["fast", "small"]]


def test_it_is_a_compile_error_beside_a_coprocessor():
    build = Build(find_target("otbn"), flags=("-DPQM_TINY",))
    with pytest.raises(BuildError, match="PQM_TINY drives no coprocessor"):
        cache.run(*build.compile_command, "-E", "-xc", ROOT / "src/common/config.h")


@pytest.mark.ci
def test_avr_gcc_does_not_skip_on_a_bit_of_keccaks_state():
    """`check` finds that too, but on this chip only in `full`."""
    command = Build(find_target("atmega1284"), TINY).compile_command
    assembly = cache.run(*command, "-S", "-o-", ROOT / "src/arch/portable/keccak.c")
    assert "pqm_keccak_permute:" in assembly
    assert re.findall(r"\bsbr[cs]\b", assembly) == []
