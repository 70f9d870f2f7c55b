# SPDX-License-Identifier: Apache-2.0
"""ACVP's ML-DSA tests."""

import hashlib
import re

from pqmote.calls.acvp.model import Case, Unsupported
from pqmote.schemes.mldsa.api import HASHES


def digest(name: str, message: bytes) -> bytes:
    if name not in HASHES:
        raise Unsupported(f"the hash {name[:40]!r}")
    if name.startswith("SHAKE"):
        shake = hashlib.shake_128 if name == "SHAKE-128" else hashlib.shake_256
        return shake(message).digest(32 if name == "SHAKE-128" else 64)
    return hashlib.new(re.sub("[-/]", "_", name.replace("SHA2-", "SHA").lower()), message).digest()


def _message(case: Case, scheme: str) -> dict[str, object]:
    if "mu" in case.fields:
        return {"mu": case.hex("mu")}
    message = case.hex("message")
    if case.text("signatureInterface") == "internal":
        # The message is M' as it stands. The library has no such call, so mu is worked out here.
        if "pk" in case.fields:
            tr = hashlib.shake_256(bytes.fromhex(case.hex("pk"))).hexdigest(64)
        elif "sk" in case.fields:
            tr = case.hex("sk")[128:256]
        else:
            keys = case.ask({"scheme": scheme, "op": "keygen", "seed": case.hex("seed")})
            tr = str(keys["sk"])[128:256]
        return {"mu": hashlib.shake_256(bytes.fromhex(tr + message)).hexdigest(64)}
    if case.text("preHash") == "pure":
        return {"message": message, "context": case.hex("context")}
    name = case.text("hashAlg")
    hashed = digest(name, bytes.fromhex(message)).hex()
    return {"digest": hashed, "hash": name, "context": case.hex("context")}


def passes(case: Case) -> bool:
    scheme = case.text("parameterSet")
    match case.text("mode").lower():
        case "keygen":
            keygen: dict[str, object] = {"scheme": scheme, "op": "keygen", "seed": case.hex("seed")}
            return case.gives(keygen, pk=case.hex("pk"), sk=case.hex("sk"))
        case "siggen":
            op, key = ("sign_from_seed", "seed") if "seed" in case.fields else ("sign", "sk")
            rnd = "00" * 32 if case.flag("deterministic") else case.hex("rnd")
            sign = {"scheme": scheme, "op": op, key: case.hex(key), "rnd": rnd}
            return case.gives({**sign, **_message(case, scheme)}, signature=case.hex("signature"))
        case "sigver":
            verify = {"op": "verify", "pk": case.hex("pk"), "signature": case.hex("signature")}
            valid = case.gives({"scheme": scheme, **verify, **_message(case, scheme)})
            return valid == case.flag("testPassed")
        case other:
            raise Unsupported(f"unknown mode {other[:40]!r}")
