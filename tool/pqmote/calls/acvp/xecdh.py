# SPDX-License-Identifier: Apache-2.0
"""ACVP's shared-secret tests for RFC 7748."""

from pqmote.calls.acvp.model import Case, Unsupported


def passes(case: Case) -> bool:
    if case.text("curve") != "Curve25519" or case.text("mode") != "SSC":
        raise Unsupported("all but shared secrets on Curve25519")
    sk = case.hex("privateIut")
    keygen: dict[str, object] = {"scheme": "x25519", "op": "keygen", "seed": sk}
    shared: dict[str, object] = {"scheme": "x25519", "op": "shared", "sk": sk}
    shared["pk"] = case.hex("publicServer")
    return case.gives(keygen, pk=case.hex("publicIut")) and case.gives(shared, ss=case.hex("z"))
