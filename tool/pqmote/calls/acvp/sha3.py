# SPDX-License-Identifier: Apache-2.0
"""ACVP's SHA-3, SHAKE and cSHAKE tests."""

from pqmote.base import names
from pqmote.calls.acvp.model import Case, Unsupported

_STEPS = 1000
"""Hashes from one checkpoint of a Monte Carlo test to the next."""


def _whole_bytes(case: Case, name: str) -> int:
    if case.number(name) % 8:
        raise Unsupported("lengths that are not whole bytes")
    return case.number(name) // 8


def _hash(case: Case, message: str, **more: object) -> str:
    request = {"scheme": case.text("algorithm"), "op": "hash", "message": message, **more}
    return str(case.ask(request).get("digest", ""))


def passes(case: Case) -> bool:
    algorithm, kind = names.fold(case.text("algorithm")), case.text("testType").upper()
    if kind == "LDT":
        raise Unsupported("messages of gigabytes")
    message = case.hex("msg")[: 2 * _whole_bytes(case, "len")]
    if kind == "MCT":
        if algorithm.startswith("cshake") or case.fields.get("mctVersion") == "alternate":
            raise Unsupported("cSHAKE's and the alternate Monte Carlo tests")
        return (_sha3_chain if algorithm.startswith("sha3") else _shake_chain)(case, message)

    more: dict[str, object] = {}
    if "shake" in algorithm:
        more["length"] = _whole_bytes(case, "outLen")
    if algorithm.startswith("cshake"):
        more["name"] = case.text("functionName").encode().hex()
        more["custom"] = (
            case.hex("customizationHex")
            if "customizationHex" in case.fields
            else case.text("customization").encode().hex()
        )
    return _hash(case, message, **more) == case.hex("md")


def _sha3_chain(case: Case, digest: str) -> bool:
    for checkpoint in case.each("resultsArray")[: case.checkpoints]:
        for _ in range(_STEPS):
            digest = _hash(case, digest)
        if digest != checkpoint.hex("md"):
            return False
    return True


def _shake_chain(case: Case, output: str) -> bool:
    """Each output's first 16 bytes are the next message, and its last two set the next length."""
    least, most = _whole_bytes(case, "minOutLen"), _whole_bytes(case, "maxOutLen")
    if not 2 <= least <= most:
        raise Unsupported("Monte Carlo outputs under two bytes")
    length = most
    for checkpoint in case.each("resultsArray")[: case.checkpoints]:
        for _ in range(_STEPS):
            output = _hash(case, output[:32].ljust(32, "0"), length=length)
            length = least + int(output[-4:] or "0", 16) % (most - least + 1)
        if output != checkpoint.hex("md"):
            return False
    return True
