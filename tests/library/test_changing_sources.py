"""A ciphertext or a signature that changes between two reads, and sources declared to be steady."""

import functools
from dataclasses import replace
from random import Random

import pytest
from kyber_py import ml_kem

from plan import EVERY_CHIP, HOSTS, M4, Tier
from pqmote.base.errors import FirmwareError
from pqmote.base.paths import ROOT
from pqmote.check import behaviour
from pqmote.firmware.build import Build, alone
from pqmote.firmware.program import Function, Kind, Program, Returns, c_arguments
from pqmote.firmware.protocol import Change
from pqmote.hardware.targets import SMALL
from pqmote.hardware.targets.avr import ATMEGA328P, ATMEGA1284
from pqmote.run.device import connect
from pqmote.schemes import SCHEMES, find_scheme
from pqmote.schemes.model import flipped
from support import each, in_tier, label

pytestmark = pytest.mark.every_chip

UNO = Build(ATMEGA328P, SMALL)


@functools.cache
def hostile_subjects(build, scheme):
    subjects = scheme.subjects(connect(build, scheme.program))
    return [subject for subject in subjects if behaviour.hostile_source(subject)]


def takes_a_hostile_source(scheme):
    arguments = (a for function in scheme.program.functions for a in function.arguments)
    return any(a.kind is Kind.SOURCE and a.name in behaviour.HOSTILE for a in arguments)


@each("scheme", [scheme for scheme in SCHEMES if takes_a_hostile_source(scheme)])
@each("host", HOSTS)
def test_each_byte_is_read_once_or_a_change_is_noticed(host, scheme):
    assert hostile_subjects(host, scheme)
    for subject in hostile_subjects(host, scheme):
        behaviour.changes(connect(host, scheme.program), subject)


def decapsulation(build, number=512):
    scheme = find_scheme(f"ml-kem-{number}")
    function = next(f for f in scheme.program.functions if f.symbol.endswith("_decaps_stream"))
    example = scheme.operation("decaps").example(Random(0))
    return connect(build, scheme.program), function, example.inputs


@pytest.mark.parametrize(
    "build",
    [
        pytest.param(b, marks=in_tier(Tier.CI if b in (*M4, UNO) else Tier.FULL))
        for b in EVERY_CHIP
        if b.profile is SMALL or b.target is not ATMEGA328P
    ],
    ids=label,
)
def test_a_ciphertext_altered_for_one_reading_never_passes_as_the_genuine_one(build):
    """The flipped bit is the lowest of a coefficient, so both decrypt to the same message."""
    device, function, inputs = decapsulation(build)
    genuine, altered = (
        ml_kem.ML_KEM_512.decaps(inputs["sk"], ct)
        for ct in (inputs["ct"], flipped(inputs["ct"], 0))
    )
    first, second = (device.call(function, inputs, change=Change("ct", 0, n)) for n in (1, 2))
    refused = ("source_failed", bytes(32))
    assert (first.status, first.outputs["ss"]) == (
        ("ok", altered) if first.readings == 1 else refused
    )
    assert (second.status, second.outputs["ss"]) == (
        ("ok", genuine) if second.readings == 1 else refused
    )


@each("number", [512, *(pytest.param(n, marks=pytest.mark.full) for n in (768, 1024))])
@pytest.mark.ci
def test_the_chained_digest_rejects_a_change_in_any_row(number):
    reference = getattr(ml_kem, f"ML_KEM_{number}")
    device, function, inputs = decapsulation(UNO, number)
    for offset in (*range(0, len(inputs["ct"]), 320), -1):
        ct = flipped(inputs["ct"], offset)
        found = device.call(function, {**inputs, "ct": ct})
        assert found.outputs["ss"] == reference.decaps(inputs["sk"], ct)


def declared_steady(function):
    """The same call, with its ciphertext or signature inside pqm_steady_source."""
    index = next(i for i, a in enumerate(function.arguments) if a.name in behaviour.HOSTILE)
    words = [f"{{{i}}}" for i in range(len(c_arguments(function)))]
    words[index] = f"(const pqm_source[]){{{{pqm_steady_source({words[index]})}}}}"
    return replace(function, expression=f"{function.symbol}({', '.join(words)})")


@each("name", ["ml-kem-512", "ml-dsa-44", "babybear", "x-wing"])
def test_a_steady_source_saves_stack_and_check_sees_it_if_it_lies(name, monkeypatch):
    scheme, build = find_scheme(name), Build(M4[0].target, SMALL)
    subject = hostile_subjects(build, scheme)[0]
    steady = replace(subject, function=declared_steady(subject.function))
    device = connect(
        build, replace(scheme.program, name="steady", functions=(subject.function, steady.function))
    )
    guarded, trusted = (
        device.call(each.function, behaviour.first_inputs(each)) for each in (subject, steady)
    )
    assert (trusted.status, trusted.outputs) == ("ok", guarded.outputs)
    assert trusted.run.stack < guarded.run.stack - 200
    hostile = behaviour.hostile_source(subject)
    monkeypatch.setattr(behaviour, "hostile_source", lambda _: hostile)  # `check` trusts it too.
    with pytest.raises(FirmwareError, match="is different at reading 1 the status is"):
        behaviour.changes(device, steady)


@each("source", ["flash_source(NULL)", "far_flash_source(NULL)"])
def test_an_avrs_own_flash_is_steady(source):
    call = f"pqm_source_is_steady((const pqm_source[]){{{{pqm_avr_{source}}}}})"
    function = Function("pqm_source_is_steady", (), Returns.NUMBER, expression=call)
    headers = (ROOT / "src/common/stream.h", ROOT / "include/pqmote/avr.h")
    assert (
        connect(Build(ATMEGA1284), Program(source, headers, (function,))).call(function, {}).value
        == 1
    )


@each(
    "symbol",
    [
        "pqm_mlkem768_decaps",
        "pqm_mlkem768_decaps_from_seed",
        "pqm_mldsa65_verify",
        "pqm_mldsa65_verify_mu",
        "pqm_babybear_decaps",
    ],
)
def test_an_image_with_only_buffers_links_none_of_it(symbol):
    linked = alone(Build(M4[0].target, SMALL), (symbol,)).addresses
    assert not {"pqm_source_is_steady", "pqm_mlkem_decapsulate_once", "pqm_mldsa_hold"} & set(
        linked
    )
