"""SHA-3, SHAKE and cSHAKE, against hashlib and PyCryptodome."""

import itertools
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pqmote.run.device import connect
from pqmote.schemes.sha3 import HASHES, PROGRAM, Hash
from support import each

every_hash = pytest.mark.parametrize("kind", HASHES, ids=lambda h: f"{h.family}-{h.bits}")
SHA3, SHAKE = Hash("sha3", 256), Hash("shake", 128)


def pieces(length, cuts):
    return itertools.pairwise([0, *sorted(cut % (length + 1) for cut in cuts), length])


@every_hash
@given(
    size=st.integers(0, 600),
    length=st.integers(0, 400),
    cuts=st.lists(st.integers(0, 600), max_size=4),
    offset=st.integers(0, 3),
)
def test_any_split_equals_one_call(build, kind, size, length, cuts, offset):
    device, message = connect(build, PROGRAM), Random(size).randbytes(size)
    length = kind.digest_bytes or length
    inputs = {"name": b"", "custom": b"split", "message": message, "length": length}
    expected = kind.reference(message, length, b"split")
    assert device.call(kind.one_shot, inputs, offset=offset).outputs["digest"] == expected

    state, digest = device.call(kind.init, inputs).outputs, b""
    for start, end in pieces(size, cuts):
        piece = {**state, "message": message[start:end]}
        state = device.call(kind.absorb, piece, offset=offset).outputs
    for start, end in pieces(length, [] if kind.digest_bytes else cuts):
        state = device.call(kind.squeeze, {**state, "length": end - start}, offset=offset).outputs
        digest += state["digest"]
    assert digest == expected


@each("bits", [128, 256])
def test_cshake_encodes_strings_of_every_awkward_length(build, bits):
    device, kind = connect(build, PROGRAM), Hash("cshake", bits)
    rate = 200 - bits // 4
    for size in (0, 1, 31, 32, rate - 8, rate - 7, rate - 6, 8191, 8192):
        custom = Random(size).randbytes(size)
        inputs = {"name": b"", "custom": custom, "message": b"abc", "length": 32}
        assert device.call(kind.one_shot, inputs).outputs["digest"] == kind.reference(
            b"abc", 32, custom
        )


def test_a_message_and_an_output_longer_than_64_kib(build):
    message = Random(0).randbytes(70_000)
    result = SHAKE.run(connect(build, PROGRAM), {"message": message, "length": 66_000}, None)
    assert result.outputs["digest"] == SHAKE.reference(message, 66_000)


def test_an_empty_message_may_be_null(build):
    result = connect(build, PROGRAM).call(SHA3.one_shot, {"message": None})
    assert result.outputs["digest"] == SHA3.reference(b"", 32)


def test_a_finished_digest_leaves_a_wiped_state_that_is_refused(build):
    device = connect(build, PROGRAM)
    state = device.call(SHA3.init, {}).outputs
    finished = device.call(SHA3.squeeze, {**state, "length": 32}).outputs["state"]
    assert not any(finished[:203])  # The rest is padding, which a small chip lacks.
    assert device.call(SHA3.absorb, {"state": finished, "message": b"x"}).status == "bad_state"
    again = device.call(SHA3.squeeze, {"state": finished, "length": 32})
    assert (again.status, again.outputs["digest"]) == ("bad_state", bytes(32))


def test_the_wrong_digest_length_is_refused_and_loses_nothing(build):
    device = connect(build, PROGRAM)
    state = device.call(SHA3.init, {}).outputs
    wrong = device.call(SHA3.squeeze, {**state, "length": 64})
    assert (wrong.status, wrong.outputs["digest"]) == ("bad_length", bytes(64))
    right = device.call(SHA3.squeeze, {**wrong.outputs, "length": 32})
    assert right.outputs["digest"] == SHA3.reference(b"", 32)


def test_absorbing_after_squeezing_is_refused(build):
    device = connect(build, PROGRAM)
    state = device.call(SHAKE.init, {}).outputs
    state = device.call(SHAKE.squeeze, {**state, "length": 0}).outputs
    assert device.call(SHAKE.absorb, {**state, "message": b"x"}).status == "bad_state"
