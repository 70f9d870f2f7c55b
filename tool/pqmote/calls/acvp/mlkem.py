# SPDX-License-Identifier: Apache-2.0
"""ACVP's ML-KEM tests."""

from pqmote.calls.acvp.model import Case, Unsupported
from pqmote.schemes import find_scheme


def passes(case: Case) -> bool:
    scheme = case.text("parameterSet")

    def request(op: str, **inputs: str) -> dict[str, object]:
        return {"scheme": scheme, "op": op, **inputs}

    def judges(op: str, field: str, key: str) -> bool:
        # A key of the wrong length fails the standard's type check, which C's types make for us.
        (expected,) = find_scheme(scheme).operation(op).fields
        valid = len(key) // 2 == expected.size and case.gives(request(op, **{field: key}))
        return valid == case.flag("testPassed")

    match case.text("function" if "function" in case.fields else "mode").lower():
        case "keygen":
            keygen = request("keygen", seed=case.hex("d") + case.hex("z"))
            return case.gives(keygen, pk=case.hex("ek"), sk=case.hex("dk"))
        case "encapsulation":
            encaps = request("encaps", pk=case.hex("ek"), seed=case.hex("m"))
            return case.gives(encaps, ct=case.hex("c"), ss=case.hex("k"))
        case "decapsulation" if case.fields.get("keyFormat") == "seed":
            seed = case.hex("d") + case.hex("z")
            decaps = request("decaps_from_seed", seed=seed, ct=case.hex("c"))
            return case.gives(decaps, ss=case.hex("k"))
        case "decapsulation":
            decaps = request("decaps", sk=case.hex("dk"), ct=case.hex("c"))
            return case.gives(decaps, ss=case.hex("k"))
        case "encapsulationkeycheck":
            return judges("check_pk", "pk", case.hex("ek"))
        case "decapsulationkeycheck":
            return judges("check_sk", "sk", case.hex("dk"))
        case other:
            raise Unsupported(f"unknown function {other[:40]!r}")
