"""`pqmote call`: its answers, and what it says of requests that it cannot serve."""

import hashlib
import io
import json

import pytest
from dilithium_py.ml_dsa import HASH_ML_DSA_44_WITH_SHA512

from pqmote.calls import requests
from pqmote.firmware.build import Build
from pqmote.hardware.targets import HOST
from pqmote.schemes.mldsa import api as mldsa_api
from pqmote.schemes.mldsa import others as mldsa_others
from pqmote.schemes.mlkem.api import LEVELS
from pqmote.schemes.mlkem.others import exchange
from support import pqmote

HASH = {"scheme": "sha3-256", "op": "hash", "message": "0aff"}
HASHED = {"status": "ok", "digest": hashlib.sha3_256(b"\x0a\xff").hexdigest()}
KEYGEN = {"scheme": "ml-kem-768", "op": "keygen"}
VERIFY = {"scheme": "ml-dsa-44", "op": "verify", "pk": "00" * 1312, "signature": ""}
SHAKE = {**HASH, "scheme": "shake-128"}


def line(request):
    return request if isinstance(request, bytes) else json.dumps(request).encode()


def serve(content):
    return list(requests.serve([Build(HOST)], io.BytesIO(content)))


def test_a_chip_answers_with_cycles_and_ram():
    known = {name: value.hex() for name, value in exchange(LEVELS[1], bytes(64), bytes(32)).items()}
    decaps = {"scheme": "MLKEM768", "sk": known["sk"], "ct": known["ct"]}
    lines = [
        {**decaps, "op": "decaps"},
        {**decaps, "op": "decaps_prepared"},
        {"scheme": "ml-kem-768", "op": "encaps", "pk": "ff" * 1184, "seed": "00" * 32},
    ]
    done = pqmote("call", "--target", "Cortex-M4", stdin=b"\n".join(map(line, lines)))
    plain, prepared, refused = map(json.loads, done.stdout.splitlines())
    assert done.returncode == 0
    assert list(plain) == ["status", "ss", "cycles", "ram"]
    assert plain["ss"] == prepared["ss"] == known["ss"]
    assert 0 < prepared["cycles"] < plain["cycles"]
    assert refused["status"] == "bad_public_key"
    assert "ct" not in refused


def test_each_form_of_an_mldsa_message_signs_and_verifies():
    level, long_message = mldsa_api.LEVELS[0], bytes(70_000)
    known = mldsa_others.sign(level, bytes(32), long_message, b"", bytes(32)).values
    keys = {name: known[name].hex() for name in ("pk", "sk", "seed", "rnd")}
    prehashed = HASH_ML_DSA_44_WITH_SHA512.sign(known["sk"], b"m", deterministic=True)
    for message, signature in (
        ({"message": long_message.hex()}, known["signature"]),
        ({"mu": known["mu"].hex()}, known["signature"]),
        ({"digest": hashlib.sha512(b"m").hexdigest(), "hash": "sha2-512"}, prehashed),
    ):

        def ask(op, message=message, **fields):
            return serve(line({"scheme": "ml-dsa-44", "op": op, **message, **fields}))[0]

        signed = {"status": "ok", "signature": signature.hex()}
        assert ask("sign", sk=keys["sk"], rnd=keys["rnd"]) == signed
        assert ask("sign_from_seed", seed=keys["seed"], rnd=keys["rnd"]) == signed
        assert ask("verify", pk=keys["pk"], signature=signature.hex()) == {"status": "ok"}


@pytest.mark.parametrize(
    "content",
    [
        line(HASH),
        b"\xef\xbb\xbf" + line(HASH) + b"\r\n",
        b"\n \r\n" + line(HASH) + b"\n\n",
        line(HASH).upper(),
        line({**HASH, "message": "0a ff"}),
    ],
)
def test_a_request_as_people_save_it_gets_the_same_answer(content):
    assert serve(content) == [HASHED]


@pytest.mark.parametrize(
    ("bad", "words"),
    [
        (b"{nonsense", "not JSON"),
        (b"\xff\xfe{\0", "not JSON"),
        (b"[" * 100000, "not JSON"),
        (b"[1]", "JSON object"),
        (b'{"op": "hash", "OP": "hash"}', "'OP' is given twice"),
        ({"op": "hash"}, "'scheme' is missing"),
        ({**HASH, "scheme": "rsa"}, "unknown scheme 'rsa'"),
        ({**HASH, "scheme": "keccak"}, "unknown scheme"),
        ({**HASH, "op": "sign"}, "unknown op of sha3-256 'sign'"),
        ({**HASH, "op": 3}, "'op' must be a string"),
        ({**HASH, "message": "abc"}, "'message' is not hexadecimal"),
        ({**HASH, "message": "zz"}, "'message' is not hexadecimal"),
        ({**HASH, "message": None}, "'message' must be a string"),
        ({**HASH, "custm": ""}, "'custm' is no field"),
        (KEYGEN, "'seed' is missing"),
        ({**KEYGEN, "seed": "00" * 63}, "'seed' has 63 bytes, and must have 64"),
        (VERIFY, "give one of 'message', 'mu' and 'digest'"),
        ({**VERIFY, "message": "", "mu": "00" * 64}, "give one of"),
        ({**VERIFY, "mu": "00" * 64, "context": ""}, "'context' does not go with 'mu'"),
        ({**VERIFY, "digest": "00"}, "'hash' must be one of SHA2-256"),
        ({**VERIFY, "digest": "00", "hash": "MD5"}, "'hash' must be one of"),
        (SHAKE, "'length' must be"),
        ({**SHAKE, "length": -1}, "'length' must be"),
        ({**SHAKE, "length": True}, "'length' must be"),
        ({**SHAKE, "length": 1 << 40}, "'length' must be"),
        ({**SHAKE, "scheme": "cshake-128", "length": 1, "name": "00" * 20000}, "'name' is over"),
        ({**HASH, "message": "00" * (1 + (1 << 20))}, "'message' is over the limit"),
        (b"0" * (9 << 20), "line is over the limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_request_is_explained_and_the_next_is_served(bad, words):
    refusal, answer = serve(line(bad) + b"\n" + line(HASH))
    assert refusal["status"] == "bad_request"
    assert words in refusal["message"]
    assert answer == HASHED
