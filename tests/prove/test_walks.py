"""Whole operations: the walker computes rightly, finds planted leaks, and passes the library."""

import json
import re
from dataclasses import replace
from random import Random

import pytest

from plan import Tier
from pqmote import prove
from pqmote.base.paths import ROOT
from pqmote.firmware.build import Build, alone, firmware
from pqmote.firmware.program import ALL, Argument, Function, Kind, Returns
from pqmote.hardware.targets import CORTEX_M4, FAST, PROFILES, SMALL, find_target
from pqmote.prove import limits
from pqmote.prove.code.operations import OPERATIONS
from pqmote.prove.graph import Graph, constant, number_of
from pqmote.prove.model import Verdict
from pqmote.prove.walk import prove_operations
from pqmote.prove.walk.call import Start, enter
from pqmote.prove.walk.paths import Path, Paths
from pqmote.prove.walk.program import ffi, library
from pqmote.prove.walk.walker import Mark, Walker
from pqmote.schemes import SCHEMES, find_scheme
from pqmote.schemes.x25519 import SHARED
from support import ci_if, in_tier, pqmote

CORES = ("cortex-m4", "rv32", "msp430f5438a", "atmega1284")


def shape(name, bits):
    """The widths of an operation's result and operands, less those that only hold a flag."""
    if name.startswith("BOOL"):
        return 8, [1] if name == "BOOL_NEGATE" else [1, 1]
    if name in ("INT_ZEXT", "INT_SEXT", "PIECE"):
        return bits, [bits // 2] * (1 + (name == "PIECE"))
    if name in ("INT_2COMP", "INT_NEGATE", "LZCOUNT"):
        return bits, [bits]
    if name.endswith(("LEFT", "RIGHT")):
        return bits, [bits, 7]
    if name == "SUBPIECE":
        return 8, [bits, 0]
    is_flag = re.search("EQUAL|LESS|CARRY|BORROW", name)
    return 8 if is_flag else bits, [bits, bits, *[1] * name.endswith(("WITH", "OUT"))]


def computed(name, bits, operands, sizes, mark=Mark.SECRET):
    words = ffi.new("walk_word[]", 5)
    for word, (value, marks) in zip(words[1:4], operands, strict=False):
        word.value, word.marks[mark] = value, marks
    code, numbers = getattr(library(), f"OP_{name}"), [1, 2, 3][: len(operands)]
    library().walk_compute(ffi.new("walk_op *", (code, bits, sizes[0], 0, 4, *numbers)), words)
    return words[4].value, words[4].marks[mark]


@pytest.mark.parametrize("name", sorted(OPERATIONS.keys() - {"SPOIL"}))
def test_an_operation_gives_the_provers_value_and_marks_each_bit_that_can_change(name):
    random = Random(name)

    def number(width):
        dense, other = random.getrandbits(width), random.getrandbits(width)
        return random.choice((dense, dense & other, 0, 2**width - 1, 1 << width >> 1))

    for _ in range(200):
        bits, widths = shape(name, random.choice((16, 32, 64)))
        sizes, mark = [max(8, width + 7 & ~7) for width in widths], random.choice([*Mark])
        operands = [(number(width), number(width)) for width in widths]
        if name == "SUBPIECE":
            operands[1] = 1, 0
        value, marks = computed(name, bits, operands, sizes, mark)
        words = (constant(x, size) for (x, _), size in zip(operands, sizes, strict=True))
        assert value == number_of(OPERATIONS[name](Graph(), bits, *words)), operands
        for _ in range(4):
            others = [(x ^ m & random.getrandbits(64), 0) for x, m in operands]
            assert (computed(name, bits, others, sizes)[0] ^ value) & ~marks == 0, operands


@pytest.mark.parametrize(
    ("target", "scheme", "op"),
    [
        pytest.param(target, scheme, op, marks=in_tier(tier))
        for target in limits.TARGETS
        for scheme, op in (
            ("ml-kem-512", "decaps"),
            ("ml-dsa-44", "keygen"),
            ("x25519", "shared"),
            ("babybear", "decaps"),
        )
        for tier in [Tier.CI if target in CORES and scheme == "ml-kem-512" else Tier.FULL]
    ],
)
def test_a_walk_gives_what_another_implementation_does(target, scheme, op):
    operation = find_scheme(scheme).operation(op)
    example, function = operation.example(Random(0)), operation.function
    walker = Walker(alone(Build(find_target(target), SMALL), (function.symbol,)))
    start = Start(function, example.inputs, offset=1)
    top, places = enter(walker, start)
    Paths(walker, passing=False).walk(Path(start, top))
    assert example.outputs
    for name, expected in example.outputs.items():
        assert bytes(walker.plane(places[name], len(expected))) == expected


LEAKS = ROOT / "tests/fixtures/leaks.c"
ARGUMENTS = (
    Argument(Kind.OUTPUT, "out", 16),
    Argument(Kind.INPUT, "key", 8, secret=ALL),
    Argument(Kind.INPUT, "text", counted=True),
    Argument(Kind.SOURCE, "source", 8),
)
BRANCH = (
    r"(a branch|whether an instruction runs) depends on a secret, in branch_on.* \(leaks.c:\d+\)"
)
PLANTED = {
    "rare_secret": ("secrets", "refuted", BRANCH),
    "secret_address": ("secrets", "refuted", "an address depends on a secret"),
    "secret_division": ("secrets", "refuted", "depends on a secret"),
    "secret_offset": ("secrets", "refuted", "in a call depends on a secret"),
    "behind_rare_text": ("secrets", "unproved", f"{BRANCH}.*forced the other way"),
    "behind_a_second_test": ("secrets", "unproved", f"{BRANCH}.*forced the other way"),
    "behind_a_public_mask": ("secrets", "refuted", "depends on a secret, in behind_a_public_mask"),
    "behind_rare_length": ("secrets", "unproved", f"{BRANCH}.*forced the other way"),
    "behind_second_failure": ("secrets", "refuted", f"{BRANCH}.*source fails in"),
    "behind_a_decision": ("secrets", "refuted", f"{BRANCH}.*the other decision in"),
    "too_little_declassified": ("secrets", "refuted", BRANCH),
    "past_its_output": ("secrets", "unproved", "outside memory, in past_its_output"),
    "left_below_the_wipe": ("wiping", "refuted", "bytes of dead stack, the deepest 4.. bytes"),
    "left_in_a_register": ("wiping", "refuted", "left in (r0|a0|R12_16|R24)"),
}


@pytest.mark.parametrize("target", [ci_if(name != "cortex-m4", name) for name in CORES])
def test_each_planted_leak_is_found_and_clean_code_passes(target):
    planted = PLANTED.copy()
    if target.startswith("msp430"):
        del planted["secret_division"]
        for name in ("through_the_multiplier", "past_an_ignored_write"):
            planted[name] = "secrets", "refuted", BRANCH
    symbols, values = ("clean", *planted), dict.fromkeys(("key", "text", "source"), bytes(8))
    image = alone(Build(find_target(target)), symbols, (LEAKS,))
    starts = {s: [Start(Function(s, ARGUMENTS, Returns.NOTHING), values)] for s in symbols}
    found = {(each.function, each.property): each for each in prove_operations(image, starts)}
    assert {found["clean", each].verdict for each in ("secrets", "wiping")} == {Verdict.PROVED}
    for symbol, (which, verdict, words) in planted.items():
        assert found[symbol, which].verdict == verdict, found[symbol, which]
        assert re.search(words, found[symbol, which].detail), found[symbol, which]


@pytest.mark.ci
@pytest.mark.parametrize(("out_bytes", "detail"), [(16, "on 1 path"), (20000, limits.NO_ROOM)])
def test_a_frame_that_16_bits_cannot_address_is_not_taken_for_a_wild_store(out_bytes, detail):
    symbol, arguments = "with_a_large_frame", (replace(ARGUMENTS[0], size=out_bytes), ARGUMENTS[1])
    image = alone(Build(find_target("msp430f5438a")), (symbol,), (LEAKS,))
    start = Start(Function(symbol, arguments, Returns.NOTHING), {"key": bytes(8)})
    secrets, _ = prove_operations(image, {symbol: [start]})
    assert secrets.detail.endswith(detail)


_SAMPLE = {
    ("cortex-m4", "ml-kem-768"),
    ("cortex-m4", "x25519mlkem768"),  # gcc passes a status that was 0 as a null pointer.
    ("msp430f5438a", "sha3-256"),
    ("atmega1284", "sha3-256"),
}


def cell(target, profile, scheme):
    tier = Tier.CI if profile is FAST and (target, scheme.name) in _SAMPLE else Tier.FULL
    build, label = Build(find_target(target), profile), f"{target}-{profile.name}-{scheme.name}"
    return pytest.param(build, scheme, id=label, marks=in_tier(tier))


@pytest.mark.parametrize(
    ("build", "scheme"),
    [
        cell(t, profile, scheme)
        for t in limits.TARGETS
        for profile in PROFILES
        for scheme in SCHEMES
    ],
)
def test_the_librarys_operations_are_proved(build, scheme):
    findings = prove.operation_findings(build, scheme)
    assert [each for each in findings if prove.is_failure(each, build.target)] == []
    proved = {each.function for each in findings if each.verdict is Verdict.PROVED}
    assert proved >= {*prove.operations_of(scheme)} or build.target.cramped or "sha" in scheme.name
    assert proved


@pytest.mark.full
def test_the_operations_in_a_users_firmware_are_proved_and_no_others_named():
    scheme = find_scheme("x25519")
    elf = firmware(Build(CORTEX_M4), replace(scheme.program, functions=(SHARED,)), 256).path
    done = pqmote("prove", "--target", "cortex-m4", "--elf", elf, "--scheme", "x25519", "--json")
    wiped = [row for row in json.loads(done.stdout) if row["property"] == "wiping"]
    assert done.returncode == 0
    assert [(row["function"], row["verdict"]) for row in wiped] == [(SHARED.symbol, "proved")]


@pytest.mark.ci
def test_a_wipe_that_the_users_flags_make_too_shallow_fails_the_command():
    words = ("--target", CORTEX_M4.name, "--profile", "fast", "--scheme", "sha3-256", "--json")
    done = pqmote("prove", *words, "--cflags", "-DPQM_SHA3_STACK_WIPE=32")
    refuted = [row for row in json.loads(done.stdout) if row["verdict"] == "refuted"]
    assert (done.returncode, {row["property"] for row in refuted}) == (1, {"wiping"})
