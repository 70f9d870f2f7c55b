"""What docs/cortex-m0.md says of the Armv6-M back end, beyond its contracts."""

import re
import struct
from collections import Counter
from dataclasses import replace

import pytest
from elftools.elf.elffile import ELFFile

from plan import M4, builds, portable
from pqmote.base import cache
from pqmote.base.paths import ROOT
from pqmote.firmware.build import Build
from pqmote.hardware.targets import CORTEX_M4
from pqmote.hardware.targets.cortex_m import CORTEX_M0
from pqmote.measure import bench, records
from pqmote.publish import stack
from pqmote.run.device import connect
from pqmote.run.simulator import Probe
from pqmote.schemes import SCHEMES, find_scheme
from pqspec.contracts.backends import ARMV6M
from support import ci_if, each, full_if

PAGE = (ROOT / "docs/cortex-m0.md").read_text()
M0 = builds([CORTEX_M0])
SOURCES = sorted(ROOT.glob("src/arch/armv6m/*.S"))
EACH_KIND = (("ml-kem-512", "decaps"), ("ml-dsa-44", "verify"), ("x25519", "keygen"))
by_compiler = pytest.mark.parametrize("compiler", ["gcc", full_if(True, "clang")])


def test_the_recorded_ram_is_within_a_fifth_of_the_m4s():
    """Of public calls. A kernel on its own has only the registers that it saves."""
    public = {scheme.name for scheme in SCHEMES}
    m0, m4 = (
        {(row.profile, row.scheme, row.op): row.ram for row in records.read(target) if row.ram}
        for target in (CORTEX_M0, CORTEX_M4)
    )
    pairs = {key: (m0[key], m4[key]) for key in m0.keys() & m4.keys() if key[1] in public}
    assert {profile for profile, *_ in pairs} == {"fast", "small"}
    assert {key: ram for key, ram in pairs.items() if ram[0] > 1.2 * ram[1]} == {}


@pytest.mark.full
@each("scheme", SCHEMES)
@pytest.mark.parametrize(("m0", "m4"), list(zip(M0, M4, strict=True)), ids=["fast", "small"])
def test_every_calls_ram_is_within_a_fifth_of_the_m4s(m0, m4, scheme):
    """A few need only a frame or two, which are larger on a core that makes no tail call."""
    roomy = replace(CORTEX_M0, memories=CORTEX_M4.memories[:2], cramped=False)
    # Sorted, so that each function keeps its deepest call.
    ours, theirs = (dict(sorted(stack.used(b, scheme))) for b in (replace(m0, target=roomy), m4))
    assert ours.keys() == theirs.keys() != set()
    larger = {"pqm_mldsa_mu_init": 112} | {
        f"pqm_mldsa{n}_tr_from_prepared": 96 for n in (44, 65, 87)
    }
    most = {name: larger.get(name, max(64, 1.2 * ram)) for name, ram in theirs.items()}
    assert {name: ram for name, ram in ours.items() if ram > most[name]} == {}


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
@pytest.mark.parametrize("core", ["cortex-m0plus", "cortex-m23"])
def test_its_other_cores_choose_it(core, compiler):
    build = Build(CORTEX_M0, compiler_name=compiler, flags=(f"-mcpu={core}",))
    macros = cache.run(*build.compile_command, "-dM", "-E", "-xc", ROOT / "src/common/config.h")
    assert {*re.findall(r"PQM_(\w+)_BY_ARMV6M", macros)} == {each.name for each in ARMV6M.groups}


def assembled(build, folder):
    objects = [folder / f"{source.stem}.o" for source in SOURCES]
    for source, made in zip(SOURCES, objects, strict=True):
        cache.run(*build.compile_command, "-c", source, "-o", made)
    return objects


def sections(path):
    with path.open("rb") as file:
        return {
            each.name: (each["sh_flags"], each.data()) for each in ELFFile(file).iter_sections()
        }


@pytest.mark.ci
@by_compiler
@each("build", M0)
def test_the_m23_gets_the_very_instructions_that_are_tested_on_the_m0(tmp_path, build, compiler):
    def code(core):
        chosen = replace(build, compiler_name=compiler, flags=(f"-mcpu={core}",))
        every = (sections(path) for path in assembled(chosen, tmp_path))
        return {name: part for each in every for name, part in each.items() if ".text." in name}

    assert code("cortex-m23") == code("cortex-m0")
    assert ".text.pqm_keccak_permute" in sections(tmp_path / "keccak_permute.o")


@pytest.mark.ci
@by_compiler
def test_it_is_execute_only(tmp_path, compiler):
    objects = assembled(Build(CORTEX_M0, compiler_name=compiler), tmp_path)
    cache.run("ld.lld-19", "--entry=pqm_wipe", *objects, "-o", tmp_path / "a.elf")
    flags, _ = sections(tmp_path / "a.elf")[".text"]
    assert flags & 0x2000_0000
    assert "[pc" not in cache.run(CORTEX_M0.objdump.command, "-d", tmp_path / "a.elf")


@pytest.mark.full
@by_compiler
@each("build", M0)
def test_it_can_be_position_independent(tmp_path, build, compiler):
    linker = replace(
        CORTEX_M0.linker, flags=(*CORTEX_M0.linker.flags, "-Wl,--section-start=.got=0x30000")
    )
    chip = replace(CORTEX_M0, linker=linker)
    build = replace(build, target=chip, compiler_name=compiler, flags=("-fPIC",))
    shared = tmp_path / "a.so"
    cache.run("ld.lld-19", "-shared", "--no-undefined", *assembled(build, tmp_path), "-o", shared)
    assert [name for name in sections(shared) if name.startswith(".rel.")] == []
    for name, op in EACH_KIND:
        scheme = find_scheme(name)
        result = bench.checked_run(connect(build, scheme.program), scheme.operation(op), seed=0)
        assert result.status == "ok"


def with_slow_multiplier(build, name, op):
    """Millions of cycles, with 31 more for each MULS that was executed."""
    scheme = find_scheme(name)
    device = connect(build, scheme.program)
    result = bench.checked_run(device, scheme.operation(op), 0, Probe(inspect=True))
    listing = cache.run(CORTEX_M0.objdump.command, "-d", result.run.image.path)
    counts = Counter(pc for pc, _ in struct.iter_unpack("=II", result.run.trace))
    products = sum(counts[int(at, 16)] for at in re.findall(r"(?m)^ *(\w+):.*\tmuls\t", listing))
    return f"{(result.cycles + 31 * products) / 1e6:.1f}"


@pytest.mark.parametrize(
    ("name", "op"),
    [
        ci_if(True, "ml-kem-768", "encaps"),
        full_if(True, "ml-dsa-44", "verify"),
        full_if(True, "x25519", "shared"),
    ],
)
def test_the_manual_has_what_the_32_cycle_multiplier_gets(name, op):
    tuned, plain = (with_slow_multiplier(build, name, op) for build in (M0[0], portable(M0[0])))
    assert f"| {name} | {op} | {tuned} | {plain} |" in PAGE
