"""A key exchange in each direction, between a chip and an implementation that is not ours."""

import os
from dataclasses import dataclass

from pqmote.build import Build
from pqmote.device import connect
from pqmote.errors import FirmwareError
from pqmote.schemes.model import Peer, Scheme


@dataclass(frozen=True)
class Agreement:
    chip_secret: bytes
    peer_secret: bytes


def _run(build: Build, scheme: Scheme, op: str, **inputs: bytes) -> dict[str, bytes]:
    """Any seed is fresh from the operating system."""
    operation = scheme.operation(op)
    seeds = {f.name: os.urandom(f.size) for f in operation.fields if f.name == "seed" and f.size}
    result = operation.run(connect(build, scheme.program), seeds | inputs)
    if result.status != "ok":
        raise FirmwareError(f"{operation.function.symbol} failed: {result.status}")
    return result.outputs


def chip_receives(build: Build, scheme: Scheme, peer: Peer) -> Agreement:
    keys = _run(build, scheme, "keygen")
    secret, ct = peer.encaps(keys["pk"])
    return Agreement(_run(build, scheme, "decaps", sk=keys["sk"], ct=ct)["ss"], secret)


def chip_sends(build: Build, scheme: Scheme, peer: Peer) -> Agreement:
    sent = _run(build, scheme, "encaps", pk=peer.pk)
    return Agreement(sent["ss"], peer.decaps(sent["ct"]))
