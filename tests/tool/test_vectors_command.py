"""`pqmote vectors`, on small ACVP files made here."""

import gzip
import hashlib
import json

import pytest

from support import pqmote


def suite(**changes):
    tests = [
        {"tcId": size, "len": 8 * size, "msg": "AB" * max(size, 1)}
        | {"md": hashlib.sha3_256(b"\xab" * size).hexdigest().upper()}
        for size in range(3)
    ]
    tests[-1] = {name: value for name, value in (tests[-1] | changes).items() if value is not None}
    return {"algorithm": "SHA3-256", "testGroups": [{"testType": "AFT", "tests": tests}]}


def run(tmp_path, content, name="suite.json"):
    (tmp_path / name).write_bytes(
        content if isinstance(content, bytes) else json.dumps(content).encode()
    )
    return pqmote("vectors", tmp_path / name, "--target", "host")


PRETTY = json.dumps(suite(), indent=2)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("plain.json", suite()),
        ("wrapped.json", [{"acvVersion": "1.0"}, suite()]),
        ("packed.JSON.GZ", gzip.compress(PRETTY.encode(), mtime=0)),
        ("windows.json", PRETTY.replace("\n", "\r\n").encode("utf-8-sig")),
        ("powershell.json", PRETTY.encode("utf-16")),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_passes_however_it_was_saved(tmp_path, name, content):
    done = run(tmp_path, content, name)
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "3 passed, 0 failed, 0 skipped")


def test_a_wrong_answer_fails_and_is_named(tmp_path):
    done = run(tmp_path, suite(md="00" * 32))
    assert done.returncode == 1
    assert "failed: tcId 2" in done.stdout


def test_a_test_of_odd_bits_is_skipped_with_the_reason(tmp_path):
    done = run(tmp_path, suite(len=13))
    assert done.returncode == 0
    assert "skipped 1: lengths that are not whole bytes" in done.stdout


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("a.json", b"", "is not JSON"),
        ("a.json", b"Vectors from NIST\n{}", "is not JSON"),
        ("a.json.gz", gzip.compress(PRETTY.encode(), mtime=0)[:-20], "is not JSON"),
        ("a.json", {"testGroups": 3}, "not an ACVP file"),
        (
            "a.json",
            suite() | {"algorithm": "AES-GCM"},
            "'AES-GCM', which the library does not have",
        ),
        ("a.json", suite() | {"testGroups": []}, "no test could be run"),
        ("a.json", suite(md=None), "tcId 2: 'md' is missing; use internalProjection.json"),
        ("a.json", suite(msg="XY"), "tcId 2: 'msg' is not hexadecimal"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_run_says_why(tmp_path, name, content, reason):
    done = run(tmp_path, content, name)
    assert done.returncode == 2
    assert reason in done.stderr


def test_a_huge_file_is_refused(tmp_path):
    done = run(tmp_path, gzip.compress(bytes(1 << 20)) * 200, "huge.json.gz")
    assert done.returncode == 2
    assert "over the limit of 128 MiB" in done.stderr
