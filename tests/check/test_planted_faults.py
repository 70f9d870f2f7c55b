"""A check that cannot fail is worthless. Each fault here must be found, and put in its place."""

import json
import re
from random import Random

import pytest

from pqmote.check import Check, examine
from pqmote.firmware.build import Build
from pqmote.firmware.program import ALL, Argument, Function, Kind, Program
from pqmote.hardware.targets import CORTEX_M4, HOST
from pqmote.hardware.targets.avr import ATMEGA1284
from pqmote.hardware.targets.cortex_m import CORTEX_M0
from pqmote.hardware.targets.msp430 import F5438A
from pqmote.schemes.model import Subject, secrets
from support import FIXTURES, WITH_TIMER, ci_if, each, pqmote

ARGUMENTS = (
    Argument(Kind.OUTPUT, "out", 8),
    Argument(Kind.INPUT, "secret", 8, secret=ALL),
    Argument(Kind.RNG, "rng", 8),
)
VARIANTS = {n: {"secret": s, "rng": b"12345678"} for n, s in secrets(Random(0), 8).items()}
CORES = (CORTEX_M4, CORTEX_M0, F5438A, ATMEGA1284, WITH_TIMER)
ASSEMBLY = {
    CORTEX_M4: "planted_thumb.S",
    F5438A: "planted_msp430.S",
    ATMEGA1284: "planted_avr.S",
    WITH_TIMER: "planted_rv32.S",
}


def place(mark):
    lines = (FIXTURES / "planted.c").read_text().splitlines()
    return f"planted.c:{next(n for n, line in enumerate(lines, 1) if f'leak: {mark}' in line)}"


def faults(target, name):
    function = Function(name, ARGUMENTS)
    sources = tuple(FIXTURES / each for each in ("planted.c", ASSEMBLY.get(target)) if each)
    program = Program(name, (FIXTURES / "planted.h",), (function,), sources)
    batches = examine(Build(target), program, [Subject(function, VARIANTS)])
    return {verdict.check: verdict.fault for batch in batches for verdict in batch if verdict.fault}


@pytest.mark.ci
@each("target", [HOST, *CORES])
@each("name", ["sound", "branches_after_declassifying"])
def test_sound_code_passes(target, name):
    assert faults(target, name) == {}


ANYWHERE = [
    ("overruns_its_output", Check.ABI, "overruns_its_output wrote .* beside a buffer"),
    ("ignores_an_error", Check.FAILURES, "callback 1 of 1 fails the status is ok, not rng_failed"),
    ("ignores_its_third_error", Check.FAILURES, "callback 3 of 3 fails the status is ok"),
    ("leaves_a_stale_output", Check.FAILURES, "the output out is not zeroed"),
    ("gives_the_wrong_error", Check.FAILURES, "status is sink_failed, not rng_failed"),
    ("branches_on_a_secret", Check.TRACES, rf"in branches_on_a_secret \({place('branch')}\)"),
    ("indexes_by_a_secret", Check.TRACES, rf"in indexes_by_a_secret \({place('index')}\)"),
    ("declassifies_too_little", Check.TRACES, "in repeat"),
    ("branches_when_a_callback_fails", Check.TRACES, "in repeat"),
]
ON_A_CHIP = [
    ("branches_on_a_secret", Check.TRACES, "^a branch .* with an all-one secret"),
    ("indexes_by_a_secret", Check.TRACES, "^an address"),
    ("misses_a_wipe", Check.WIPING, "bytes of dead stack depend on a secret"),
    ("misses_a_wipe_on_error", Check.WIPING, "dead stack .* when callback 1 fails"),
    ("branches_at_odd_addresses", Check.TRACES, "in repeat .* at odd addresses"),
    ("outgrows_its_wipe", Check.WIPING, r"PQM_PLANTED_STACK_WIPE is 256, and 3[0-2]\d would do"),
    ("goes_deep_after_its_wipe", Check.WIPING, "bytes below every stack wipe"),
    ("writes_a_global", Check.ABI, "is no output, but was written, touched in writes_a_global"),
]
IN_ANY_ASSEMBLY = [
    ("leaves_a_secret_in_a_register", Check.WIPING, "scratch register"),
    ("clobbers_a_saved_register", Check.ABI, "saved_register does not preserve (r7|r10|r11|s11)$"),
    ("keeps_data_below_the_stack", Check.INTERRUPTS, "below the stack pointer"),
]
ON_THE_M4 = [
    ("loads_if_a_secret_says", Check.TRACES, r"an address in loads_if_a_secret_says \(\w+\.S:8\)"),
    ("leaves_a_secret_in_the_ge_flags", Check.WIPING, "on a secret, APSR:"),
    ("leaves_a_secret_in_the_fpu", Check.WIPING, "on a secret, s0:"),
    ("leaves_a_secret_in_the_fpu_flags", Check.WIPING, "on a secret, FPSCR:"),
    ("clobbers_a_saved_fpu_register", Check.ABI, "does not preserve s16"),
    ("unbalances_the_stack", Check.ABI, "does not preserve the stack pointer"),
    ("needs_aligned_buffers", Check.ABI, "crash in needs_aligned_buffers .* unaligned"),
    ("trusts_a_scratch_register", Check.ABI, "when callbacks use the scratch registers"),
]
ON_RV32 = [
    ("divides_by_a_secret", Check.TRACES, "the count of cycles depends on a secret"),
    ("borrows_the_global_pointer", Check.ABI, "does not preserve gp"),
]
WITH_FLAGS = (CORTEX_M4, F5438A, ATMEGA1284)
DISASSEMBLED = [target for target in (HOST, *CORES) if target.objdump]
PLANTED = (
    ([HOST, *CORES], ANYWHERE),
    (CORES, ON_A_CHIP),
    (ASSEMBLY, IN_ANY_ASSEMBLY),
    (DISASSEMBLED, [("divides", Check.DIVISION, rf"div\w* in divides \({place('division')}\)")]),
    (DISASSEMBLED[1:], [("divides_through_a_helper", Check.DIVISION, r"__\w*div\w+ in divides_")]),
    ([F5438A], [("divides", Check.DIVISION, "__mspabi_divu is linked")]),
    ([F5438A, WITH_TIMER], [("leaves_a_secret_in_the_device", Check.WIPING, "a device's state")]),
    (WITH_FLAGS, [("leaves_a_secret_in_the_flags", Check.WIPING, "secret, (APSR|SR|SREG):")]),
    ([CORTEX_M4], ON_THE_M4),
    ([WITH_TIMER], ON_RV32),
)


@pytest.mark.parametrize(
    ("target", "name", "check", "message"),
    [
        ci_if(target is not CORTEX_M4, target, *case)
        for targets, cases in PLANTED
        for target in targets
        for case in cases
    ],
    ids=lambda value: getattr(value, "name", None) or (value if value.isidentifier() else ""),
)
def test_a_planted_fault_is_named(target, name, check, message):
    found = faults(target, name)
    assert re.search(message, found.get(check, "")), found


@pytest.mark.ci
def test_a_stack_wipe_that_is_too_shallow_fails_the_command(tmp_path):
    compiler = tmp_path / "shallow-gcc"
    compiler.write_text('#!/bin/sh\nexec arm-none-eabi-gcc -DPQM_SHA3_STACK_WIPE=32 "$@"\n')
    compiler.chmod(0o755)
    words = ("--target", "cortex-m4", "--profile", "fast", "--scheme", "sha3-256")
    done = pqmote("check", *words, "--compiler", compiler, "--json")
    assert done.returncode == 1
    assert {row["check"] for row in json.loads(done.stdout) if row["fault"]} == {"wiping"}
    advised = re.findall(r"PQM_SHA3_STACK_WIPE is 32, and (\d+) would do", done.stdout)
    deeper = f"-DPQM_SHA3_STACK_WIPE={max(map(int, advised))}"
    assert pqmote("check", *words, "--cflags", "-DPQM_SHA3_STACK_WIPE=32").returncode == 1
    assert pqmote("check", *words, "--cflags", deeper).returncode == 0
