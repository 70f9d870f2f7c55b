"""ThreeBears against its designer's implementation: the library, and the tool's reference too."""

import hashlib
import json
from random import Random

import pytest

from plan import CHIPS, FULL, HOSTS, M4
from pqmote.firmware.build import Build, alone
from pqmote.hardware.targets import SMALL, find_target
from pqmote.run.device import connect
from pqmote.schemes.model import flipped
from pqmote.schemes.threebears import SCHEMES, functions
from pqmote.schemes.threebears.reference import BEARS
from support import each, label

# The first record of NIST's known-answer files, and its SHA-256 as PQClean publishes it.
NIST_SEED = (
    "061550234D158C5EC95595FE04EF7A25767F2E24CC2BC479"
    "D09D86DC9ABCFDE7056A8C266F9EF97ED08541DBD2E1FFA1"
)
NIST_SK = bytes.fromhex(
    "7C9935A0B07694AA0C6D10E4DB6B1ADD2FD81A25CCB148032DCD739936737F2DB505D7CFAD1B4974"
)
NIST_COINS = bytes.fromhex("33B3C07507E4201748494D832B6EE2A6C93BFF9B0EE343B550D1F85A3D0DE0D7")
NIST_DIGESTS = {
    "babybear": "b8442ffaad8e74c6ebfd75d02e13f8db017a7a6dd8458f5d1a5011de6057d775",
    "mamabear": "2161de5015dc0477106b71ba17498982f77fae127fce724496c8a587803b1839",
    "papabear": "60212e4433ee326c375b00996e1f524b37a8a12fba16aa51c420315a20dbd708",
    "babybear-ephem": "1caf1dc65c7b2923c936ed464574694a8983ed5508dadfc554fd98e1095652e9",
    "mamabear-ephem": "ef94f0f6471a1276efd9e019195489661c2356027fc2e8163e3718a1df027123",
    "papabear-ephem": "afe40a1172ab5f4f87135297e0a7c67047d21c87f33ab518864c030820c3674d",
}

BABY = BEARS[0]
AVR = [build for build in CHIPS if build.target.board == "avr"]
MICAZ = Build(find_target("atmega128"), SMALL)


def cases(builds, bears):
    """Beyond the host, the larger instances wait for --full: they run the same code."""
    return pytest.mark.parametrize(
        ("build", "bear"),
        [
            pytest.param(
                build,
                bear,
                id=f"{label(build)}-{bear.name}",
                marks=[]
                if build in HOSTS or (build in M4 + AVR and bear.d == 2)
                else [pytest.mark.full],
            )
            for build in builds
            for bear in bears
        ],
    )


def library(build, bear):
    device = connect(build, SCHEMES[BEARS.index(bear)].program)

    def call(name, **inputs):
        result = device.call(functions(bear)[name], inputs)
        assert result.status == "ok"
        return result.outputs

    return call


def reference(bear):
    def call(name, seed=None, pk=None, sk=None, ct=None):
        if name == "keygen":
            return {"pk": bear.public_key(seed), "sk": seed}
        if name == "encaps":
            return dict(zip(("ss", "ct"), bear.encaps(pk, seed), strict=True))
        return {"ss": bear.decaps(sk, ct)}

    return call


def assert_nist_digest(call, bear):
    keys = call("keygen", seed=NIST_SK)
    known = keys | call("encaps", pk=keys["pk"], seed=NIST_COINS)
    record = f"count = 0\nseed = {NIST_SEED}\n"
    record += "".join(f"{n} = {known[n].hex().upper()}\n" for n in ("pk", "sk", "ct", "ss"))
    assert hashlib.sha256(record.encode()).hexdigest() == NIST_DIGESTS[bear.name]
    assert call("decaps", sk=known["sk"], ct=known["ct"]) == {"ss": known["ss"]}


def assert_known_answers(call, bear, vectors, normal_cases=None):
    groups = json.loads((vectors / "threebears-kat.json").read_text())["variants"][bear.name]
    assert all(groups[name] for name in ("cases", "tampered", "edge"))
    for case in [*groups["cases"][:normal_cases], *groups["tampered"], *groups["edge"]]:
        known = {n: bytes.fromhex(case[n]) for n in ("sk", "pk", "seed", "ct", "ss") if n in case}
        if "sk" in known and "pk" in known:
            assert call("keygen", seed=known["sk"]) == {"pk": known["pk"], "sk": known["sk"]}
        if "seed" in known:
            sent = call("encaps", pk=known["pk"], seed=known["seed"])
            assert sent == {"ct": known["ct"], "ss": known["ss"]}, case.get("kind")
        if "sk" in known:
            received = call("decaps", sk=known["sk"], ct=known["ct"])
            assert received == {"ss": known["ss"]}, case.get("kind")


@each("bear", BEARS)
def test_the_reference_gives_nists_digest(bear):
    assert_nist_digest(reference(bear), bear)


@each("bear", BEARS)
def test_the_reference_gives_the_designers_answers(bear, vectors):
    assert_known_answers(reference(bear), bear, vectors)


@cases(HOSTS + CHIPS, BEARS)
def test_nists_digest(build, bear):
    assert_nist_digest(library(build, bear), bear)


@cases(HOSTS + CHIPS, BEARS)
def test_the_designers_answers_with_tampered_and_edge_cases(build, bear, vectors):
    whole = build in HOSTS or (FULL and build in M4)
    assert_known_answers(library(build, bear), bear, vectors, None if whole else 1)


@each("bear", [bear for bear in BEARS if bear.d == 2])
def test_babybear_runs_in_the_atmega128(bear):
    assert_nist_digest(library(MICAZ, bear), bear)


@cases(HOSTS + M4, BEARS)
def test_every_form_gives_the_same_outputs(build, bear):
    call, known = library(build, bear), bear.exchange(NIST_SK, NIST_COINS)
    for name, function in functions(bear).items():
        outputs = call(name, **known, seed=NIST_COINS if "encaps" in name else NIST_SK)
        assert outputs == {a.name: known[a.name] for a in function.arguments if a.is_output}, name


@each("build", HOSTS)
def test_a_change_to_any_byte_of_a_ciphertext_gives_the_rejection_secret(build):
    call, known = library(build, BABY), BABY.exchange(NIST_SK, NIST_COINS)
    for index in range(BABY.ct_bytes):
        ct = flipped(known["ct"], index, index % 8)
        assert call("decaps", sk=NIST_SK, ct=ct) == {"ss": BABY.rejection(NIST_SK, ct)}


@cases(HOSTS + CHIPS, BEARS)
def test_damage_that_the_code_repairs_is_rejected_only_by_cca(build, bear):
    known = bear.exchange(NIST_SK, NIST_COINS)
    ct = flipped(flipped(known["ct"], -137, 3), -50, 7)
    expected = bear.rejection(NIST_SK, ct) if bear.cca else known["ss"]
    assert library(build, bear)("decaps", sk=NIST_SK, ct=ct) == {"ss": expected}


@cases(HOSTS, BEARS)
def test_random_exchanges_and_ciphertexts_agree_with_the_reference(build, bear):
    call, random = library(build, bear), Random(bear.name)
    for _ in range(20):
        known = bear.exchange(random.randbytes(40), random.randbytes(32))
        assert call("keygen", seed=known["sk"])["pk"] == known["pk"]
        for ct in (known["ct"], random.randbytes(bear.ct_bytes)):
            assert call("decaps", sk=known["sk"], ct=ct) == {"ss": bear.decaps(known["sk"], ct)}


@each("build", M4)
def test_an_ephemeral_decapsulation_links_no_encapsulation(build):
    names = set(alone(build, ("pqm_babybear_ephem_decaps",)).addresses)
    assert "pqm_melas_decode" in names
    assert not names & {"pqm_melas_encode", "pqm_bear_row"}
