"""Answers from outside: NIST's, the edge cases, and digests that stand for many generated tests."""

import gzip
import hashlib
import json
import re

import cryptography_vectors
import pytest
from Crypto.Hash import SHAKE128

from plan import CHIPS, HOSTS, M4
from pqmote.calls import acvp, requests
from pqmote.firmware.build import Build
from pqmote.hardware.targets import FAST, HOST
from pqmote.run.device import connect
from pqmote.schemes import find_scheme
from pqmote.schemes.mlkem.api import LEVELS
from support import ci_if, each, full_if

ACVP_FILES = [
    "XECDH-SSC-RFC7748",
    "ML-KEM-keyGen-FIPS203",
    "ML-KEM-encapDecap-FIPS203",
    "ML-KEM-encapDecap-FIPS203-tr1",
    *(f"SHA3-{bits}-2.0" for bits in (224, 256, 384, 512)),
    *(f"SHAKE-{bits}-{revision}" for bits in (128, 256) for revision in ("1.0", "FIPS202")),
    *(f"cSHAKE-{bits}-1.0" for bits in (128, 256)),
]

MLDSA_FILES = [
    f"ML-DSA-{name}"
    for name in ("keyGen-FIPS204", "sigGen-FIPS204", "sigGen-FIPS204-tr1", "sigVer-FIPS204")
]

# C2SP CCTV's accumulated test. From OpenSSL; CCTV and Go publish those of 100 rounds and more.
MLDSA_DIGESTS = {
    (44, 1): "c52f328d2afa9e9db73e66bbfdbceb9cfd8012c9f2ee909ae4fdd3657488525f",
    (44, 10): "d19584e024776014f52a5b4c9ee30693567885bee04c686216f663de1bd993cf",
    (44, 100): "d51148e1f9f4fa1a723a6cf42e25f2a99eb5c1b378b3d2dbbd561b1203beeae4",
    (65, 1): "5bc9cbab4195c935a97eef646aa2ebca530ee4936e1da4bf6873d9644fce9d46",
    (65, 10): "398351aef50dce93182a9f9e17eec3924581136dd1ce988a483cba48f9b2d116",
    (65, 100): "8358a1843220194417cadbc2651295cd8fc65125b5a5c1a239a16dc8b57ca199",
    (87, 1): "bb57b78d4bdbbef359dc850b89766202a7b371ac42256b1110a6ccbfa3c497ca",
    (87, 10): "648f7336b336480f77cd5694fe6a3eac73a12dc6f83d7e819af0a83f9c11886f",
    (87, 100): "8c3ad714777622b8f21ce31bb35f71394f23bc0fcf3c78ace5d608990f3b061b",
}

# Form B of C2SP CCTV's accumulated test, for the final standard. From OpenSSL and PQClean.
MLKEM_DIGESTS = {
    (512, 10): "3dd07a86fcec47735136b0034d3282cc90a16ccf01e49e1b66a87afcae696690",
    (512, 100): "449120c6e320ef3e9fbfa2316e5f2d2e1e6dd37d8ff5d086d5d2db7d42aff0a1",
    (512, 10000): "705dcffc87f4e67e35a09dcaa31772e86f3341bd3ccf1e78a5fef99ae6a35a13",
    (768, 10): "3313043a4b8d07165cc64e27ff58f11d8527cae5db1767f85529b6a505faa833",
    (768, 100): "8d65b902f28edc683cebee2872962fd165a4d197c9e24ec74caa4470270df0b7",
    (768, 10000): "f959d18d3d1180121433bf0e05f11e7908cf9d03edc150b2b07cb90bef5bc1c1",
    (1024, 10): "e9f17641909d966e70ce0b84ce53c582d5e69db5644b12b20b9e86dbc4dabd9d",
    (1024, 100): "c3ffe9ebecfa479c142656cbfbc6417efa05b77e994fe538eef4daed166363df",
    (1024, 10000): "e3bf82b013307b2e9d47dde791ff6dfc82e694e6382404abdb948b908b75bad5",
}


# In CI the host runs both profiles, and the Cortex-M4 `fast`.
ACVP_BUILDS = [*HOSTS, *(ci_if(True, b) if b.profile is FAST else full_if(True, b) for b in CHIPS)]


def one_of_a_kind(names):
    """The others wait for --full."""
    return [full_if(re.search(r"tr1|SHA3-(224|384)", name), name) for name in names]


def run_acvp(build, path, checkpoints, every=1):
    verdicts = list(acvp.run([build], path, acvp.load(path)[::every], checkpoints))
    misfits = [verdict for verdict in verdicts if "does not fit" in (verdict.skipped or "")]
    assert verdicts
    assert [verdict for verdict in verdicts if not verdict.passed] == misfits
    assert not misfits or (build.target.cramped and "ML-DSA-sig" in path.name), misfits[0].skipped
    if misfits == verdicts:
        pytest.skip(misfits[0].skipped)


@each("name", one_of_a_kind(ACVP_FILES))
@each("build", ACVP_BUILDS)
def test_acvp(build, vectors, name):
    run_acvp(build, vectors / f"acvp/{name}.json.gz", checkpoints=1)


@pytest.mark.full
@each("name", [name for name in ACVP_FILES if re.match(r"SHA.*\.0", name)])
def test_acvp_monte_carlo_to_the_end(vectors, name):
    run_acvp(Build(HOST), vectors / f"acvp/{name}.json.gz", checkpoints=None)


@each("name", one_of_a_kind(MLDSA_FILES))
@each("build", ACVP_BUILDS)
def test_acvp_mldsa(build, vectors, name):
    """A chip takes every eleventh test, which is one or more from each group."""
    run_acvp(build, vectors / f"acvp/{name}.json.gz", None, every=11 if build.target.core else 1)


@pytest.mark.full
@each("name", MLDSA_FILES)
@each("chip", M4)
def test_acvp_mldsa_whole_on_a_chip(chip, vectors, name):
    run_acvp(chip, vectors / f"acvp/{name}.json.gz", None)


def test_xwing_vectors(build, vectors):
    cases = json.loads((vectors / "xwing.json").read_text())
    assert cases
    for case in cases:
        for op, inputs, outputs in (
            ("keygen", {"seed": case["seed"]}, ("pk", "sk")),
            ("encaps", {"pk": case["pk"], "seed": case["eseed"]}, ("ct", "ss")),
            ("decaps", {"sk": case["sk"], "ct": case["ct"]}, ("ss",)),
        ):
            answer = requests.answer(build, {"scheme": "x-wing", "op": op, **inputs})
            assert [answer[name] for name in outputs] == [case[name] for name in outputs]


def test_edge_cases(build, vectors):
    with gzip.open(vectors / "edges.jsonl.gz") as lines:
        cases = list(map(json.loads, lines))
    assert cases
    for case in cases:
        answer, expected = requests.answer(build, case["request"]), case["expect"]
        if expected["status"] == "rejected":
            assert answer["status"] != "ok", case["name"]
        else:
            assert {name: answer.get(name) for name in expected} == expected, case["name"]


@each("bits", [224, 256, 384, 512])
def test_sha3_of_every_length_up_to_a_block(build, bits):
    path = f"hashes/SHA3/SHA3_{bits}ShortMsg.rsp"
    with cryptography_vectors.open_vector_file(path, "r") as file:
        cases = re.findall(r"Len = (\d+)\s+Msg = (\w+)\s+MD = (\w+)", file.read())
    assert len(cases) == 201 - bits // 4
    for length, message, digest in cases:
        request = {"scheme": f"sha3-{bits}", "op": "hash", "message": message[: int(length) // 4]}
        assert requests.answer(build, request)["digest"] == digest


def accumulate_mlkem(build, level, rounds):
    scheme = find_scheme(f"ml-kem-{level.number}")
    device, source, sink = connect(build, scheme.program), SHAKE128.new(), hashlib.shake_128()

    def run(op, **inputs):
        return scheme.operation(op).run(device, inputs).outputs

    for _ in range(rounds):
        keys = run("keygen", seed=source.read(64))
        sent = run("encaps", pk=keys["pk"], seed=source.read(32))
        assert run("decaps", sk=keys["sk"], ct=sent["ct"])["ss"] == sent["ss"]
        rejected = run("decaps", sk=keys["sk"], ct=source.read(level.ct_bytes))
        sink.update(keys["pk"] + keys["sk"] + sent["ct"] + sent["ss"] + rejected["ss"])
    return sink.hexdigest(32)


@each("level", LEVELS)
def test_accumulated_mlkem(build, level):
    rounds = 10 if build.target.core else 100
    assert accumulate_mlkem(build, level, rounds) == MLKEM_DIGESTS[level.number, rounds]


@pytest.mark.full
@each("level", LEVELS)
@each("build", HOSTS + M4)
def test_accumulated_mlkem_at_length(build, level):
    rounds = 100 if build.target.core else 10000
    assert accumulate_mlkem(build, level, rounds) == MLKEM_DIGESTS[level.number, rounds]


def accumulate_mldsa(build, number, rounds):
    scheme = find_scheme(f"ml-dsa-{number}")
    device, source, sink = connect(build, scheme.program), SHAKE128.new(), hashlib.shake_128()
    for _ in range(rounds):
        values = {"seed": source.read(32), "rnd": bytes(32), "message": b"", "context": b""}
        for op in ("keygen", "sign", "verify"):
            result = scheme.operation(op).run(device, values)
            assert result.status == "ok"
            values |= result.outputs
        sink.update(values["pk"] + values["signature"])
    return sink.hexdigest(32)


@each("number", [44, 65, 87])
def test_accumulated_mldsa(build, number):
    rounds = 1 if build.target.core else 100
    assert accumulate_mldsa(build, number, rounds) == MLDSA_DIGESTS[number, rounds]


@pytest.mark.full
@each("number", [44, 65, 87])
@each("chip", M4)
def test_accumulated_mldsa_at_length(chip, number):
    assert accumulate_mldsa(chip, number, 10) == MLDSA_DIGESTS[number, 10]
