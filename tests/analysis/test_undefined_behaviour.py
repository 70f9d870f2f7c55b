"""Frama-C's Eva on the portable C, for every input at once. docs/proofs.md explains each alarm."""

import re
import subprocess
from pathlib import Path

import pytest

from pqmote.base.paths import ROOT
from pqmote.base.tools import require
from pqmote.commands.test import FRAMA_C
from pqmote.hardware.targets import FAST, SMALL

pytestmark = pytest.mark.full

HERE = Path(__file__).parent
REPLACES = {
    "any_sponge.c": ("sponge.c", "keccak.c"),
    "any_samplers.c": ("kem_sample.c", "dsa_sample.c", "challenge.c"),
}
UNROLLED = ("-eva-min-loop-unroll", "520")
# In these, a return with an error must not be merged with one that has filled its outputs.
APART = "start:20,verify:20,multiply_sampled_row:20,absorb_row:20,pqm_mldsa_read_hints:2000"

IN_HINTS = {
    ("pqm_mldsa_read_hints", "accessing uninitialized left-value"),
    ("pqm_copy", "out of bounds read"),
    ("pqm_copy", "out of bounds write"),
}
IN_SMALLS_PRODUCT = (
    "signed overflow",
    ["montgomery_multiply", "pqm_dsa_multiply_add", "pqm_dsa_add_response_product"],
)
IN_CHALLENGE = {
    ("pqm_mldsa_sample_challenge", "accessing uninitialized left-value"),
    ("pqm_mldsa_sample_challenge", "out of bounds write"),
}


def alarms(entry, profile, stand_ins, *options):
    """Each is its kind, and the functions that were running, innermost first."""
    require(FRAMA_C)
    left_out = {name for each in stand_ins for name in REPLACES[each]}
    folders = ("mldsa", "mlkem", "sha3", "common", "kernels", "arch/portable")
    sources = [f for each in folders for f in sorted((ROOT / "src" / each).glob("*.c"))]
    sources = [f for f in sources if f.name not in left_out and "self_test" not in f.name]
    sources.sort(
        key=lambda file: file.name != "verify.c"
    )  # So its static functions keep their names.
    macros = ("PQM_PORTABLE", "PQM_ALLOW_VARIABLE_TIME", "volatile=", *profile.defines)
    flags = " ".join([f"-I{ROOT / 'include'}", *(f"-D{each}" for each in macros)])
    command = [FRAMA_C.command, "-machdep", "gcc_x86_32", f"-cpp-extra-args={flags}"]
    command += ["-no-asm-contracts", *sources, *(HERE / name for name in ("entries.c", *stand_ins))]
    command += ["-main", entry, "-eva", "-eva-no-print", "-eva-print-callstacks"]
    command += ["-eva-plevel", "3000", "-eva-split-return", "0", *options]
    said = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assumed = set(re.findall(r"using specification for function (\w+)", said))
    assert {name for name in assumed if not name.startswith("Frama_C_")} <= {"reads"}
    assert "NON TERMINATING" not in said
    reports = [each for each in said.split("\n[") if each.startswith("eva:alarm]")]
    assert bool(reports) != ("\n  0 alarms generated" in said)
    parts = (each.partition("Warning:")[2].partition("stack:") for each in reports)
    return [
        (text.split(".")[0].strip(), re.findall(r"(\w+)(?: ::|$)", stack))
        for text, _, stack in parts
    ]


@pytest.mark.parametrize("profile", [FAST, SMALL], ids=lambda each: each.name)
@pytest.mark.parametrize("entry", ["any_encaps", "any_decaps"])
def test_ml_kem_raises_no_alarm(entry, profile):
    assert alarms(entry, profile, REPLACES, *UNROLLED) == []


@pytest.mark.parametrize("profile", [FAST, SMALL], ids=lambda each: each.name)
def test_verification_raises_only_the_listed_alarms(profile):
    for kind, stack in alarms(
        "any_verify", profile, REPLACES, *UNROLLED, "-eva-slevel-function", APART
    ):
        in_hints = "pqm_mldsa_read_hints" in stack and (stack[0], kind) in IN_HINTS
        assert in_hints or (kind, stack[:3]) == IN_SMALLS_PRODUCT, (kind, stack)


def test_the_samplers_raise_alarms_only_about_the_challenge():
    found = alarms("any_samplers", FAST, ["any_sponge.c"], "-eva-auto-loop-unroll", "64")
    assert {(stack[0], kind) for kind, stack in found} <= IN_CHALLENGE


def test_the_sponge_raises_no_alarm():
    assert alarms("any_sponge", FAST, [], *UNROLLED) == []


def test_a_planted_fault_raises_one():
    found = alarms("planted_fault", FAST, [], *UNROLLED)
    assert found == [("out of bounds read", ["pqm_copy", "planted_fault"])]
