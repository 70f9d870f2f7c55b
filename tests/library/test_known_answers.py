"""Answers from outside: NIST's, the edge cases, and digests that stand for many generated tests."""

import gzip
import hashlib
import json
import re

import cryptography_vectors
import pytest
from Crypto.Hash import SHAKE128

from pqmote import acvp, requests
from pqmote.build import Build
from pqmote.device import connect
from pqmote.schemes import find_scheme
from pqmote.schemes.mlkem.api import LEVELS
from pqmote.targets import HOST
from support import each

ACVP_FILES = [
    "ML-KEM-keyGen-FIPS203",
    "ML-KEM-encapDecap-FIPS203",
    "ML-KEM-encapDecap-FIPS203-tr1",
    *(f"SHA3-{bits}-2.0" for bits in (224, 256, 384, 512)),
    *(f"SHAKE-{bits}-{revision}" for bits in (128, 256) for revision in ("1.0", "FIPS202")),
    *(f"cSHAKE-{bits}-1.0" for bits in (128, 256)),
]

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


def run_acvp(build, path, checkpoints):
    verdicts = list(acvp.run(build, path, acvp.load(path), checkpoints))
    assert verdicts
    assert [verdict for verdict in verdicts if not verdict.passed] == []


@each("name", ACVP_FILES)
def test_acvp(build, vectors, name):
    run_acvp(build, vectors / f"acvp/{name}.json.gz", checkpoints=1)


@pytest.mark.full
@each("name", [name for name in ACVP_FILES if re.match(r"SHA.*\.0", name)])
def test_acvp_monte_carlo_to_the_end(vectors, name):
    run_acvp(Build(HOST), vectors / f"acvp/{name}.json.gz", checkpoints=None)


def test_edge_cases(build, vectors):
    with gzip.open(vectors / "edges.jsonl.gz") as lines:
        cases = [case for case in map(json.loads, lines) if "kem" in case["request"]["scheme"]]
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
def test_accumulated_mlkem_at_length(build, level):
    rounds = 100 if build.target.core else 10000
    assert accumulate_mlkem(build, level, rounds) == MLKEM_DIGESTS[level.number, rounds]
