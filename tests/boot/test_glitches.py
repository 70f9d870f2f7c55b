"""The campaign skips what it says, breaks the plain verifier, and does not break the hardened."""

import json
import struct

import pytest

from pqmote.base.paths import ROOT
from pqmote.boot import forgeries, glitch
from pqmote.boot.image import CONTEXT, parse
from pqmote.firmware.build import Build
from pqmote.firmware.image import Image
from pqmote.hardware.targets import CORTEX_M4, TINY
from pqmote.schemes.mldsa import others
from pqmote.schemes.mldsa.api import LEVELS
from support import bare_elf, each, pqmote

LEVEL = LEVELS[0]

# It starts the slot if the slot's first word is 1. Each line says what skipping it would do.
PLANTED = """
    .syntax unified
    .thumb
    .global start
    .type start, %function
start:
    ldr     r2, =0x08020000     @ faults
    ldr     r0, [r2]            @ refuses, with r0 still 0
    movs    r1, #0              @ nothing
    cmp     r0, #1              @ starts, on the flags of the movs
    itte    ne                  @ starts, by running all three
    movne   r1, #0              @ nothing
    addne   r1, #1              @ starts; were ITSTATE not advanced, the next would run too
    subeq   r1, r1              @ is not executed
    cbnz    r1, 1f              @ starts
    adds    r2, #1
    bx      r2
1:  bx      lr                  @ runs into the next
    udf     #0
    .size start, . - start
"""


def test_each_skip_of_a_planted_loader_does_what_the_architecture_says(tmp_path):
    image = Image(bare_elf(tmp_path, "planted.S", PLANTED), CORTEX_M4)
    loader = glitch.Loader(image, "start", 0x0802_0000)
    (outcome,) = glitch.campaign(loader, struct.pack("<I", 1), {"zero": bytes(4)}, others=1)
    assert outcome.skips == 9
    assert sorted(at - image.entry for at in outcome.booted) == [6, 8, 12, 16]


@pytest.fixture(scope="module")
def images():
    return forgeries.images(LEVEL, bytes(200))


@pytest.mark.ci
def test_each_forgery_lacks_only_what_its_name_says(images):
    (good, bad), pk, dsa = images, forgeries.key_pair(LEVEL)[0], others.dilithium_py(LEVEL)

    def accepted(image):
        return others.accepts(LEVEL, pk, image[-2420:], parse(image).signed, CONTEXT)

    assert accepted(good)
    assert [name for name, image in bad.items() if accepted(image)] == ["old counter"]
    careless, image = type(dsa).__new__(type(dsa)), bad["z past its bound"]
    vars(careless).update(vars(dsa), beta=0)
    assert careless.verify(pk, parse(image).signed, image[-2420:], CONTEXT)


def breaches(images, hardened, names, only):
    loader, (good, bad) = glitch.our_loader(Build(CORTEX_M4, TINY), LEVEL, hardened), images
    outcomes = list(glitch.campaign(loader, good, {n: bad[n] for n in names}, 0, only))
    assert all(each.skips > 10 for each in outcomes)
    return {each.name for each in outcomes if each.booted}


@pytest.mark.ci
@each("hardened", [False, True])
def test_a_sample_of_skips_breaks_only_the_plain_verifier(images, hardened):
    samples = {
        "old counter": r"(plain|hardened)44|minimum|pqm_boot_.*",
        "wrong signature": r"(plain|hardened)44|pqm_boot_(verify.*|finish|confirm)",
        "zero challenge": "pqm_mldsa_sample_challenge",
    }
    for name, only in samples.items():
        assert breaches(images, hardened, [name], only) == (set() if hardened else {name})


@pytest.mark.full
@each("target", ["cortex-m4", "cortex-m0"])
@each("plain", [True, False])
def test_the_whole_campaign_breaks_only_the_plain_verifier(target, plain):
    done = pqmote("glitch", "--target", target, "--json", *["--plain"] * plain)
    answer = json.loads(done.stdout)
    assert list(answer) == ["target", "skips", "booted"]
    assert (answer["target"], answer["skips"] > 10_000) == (target, True)
    assert (answer["booted"] > 0, done.returncode) == (plain, plain)
    assert plain or f"of {answer['skips']:,} " in (ROOT / "docs/boot.md").read_text()


@pytest.mark.ci
def test_a_chip_with_no_campaign_is_refused():
    done = pqmote("glitch", "--target", "atmega328p")
    assert (done.returncode, "only on a Cortex-M" in done.stderr) == (2, True)
