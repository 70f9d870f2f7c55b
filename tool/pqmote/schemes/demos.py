# SPDX-License-Identifier: Apache-2.0
"""What `pqmote demo` shows: a chip and an implementation that is not ours, at work together."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Protocol

from pqmote.run.device import Result


class Chip(Protocol):
    def __call__(self, op: str, **inputs: bytes) -> Result: ...


@dataclass(frozen=True)
class Scene:
    """The two sides must say the same."""

    story: str
    """With {chip} and {peer} for their names."""
    peer: str
    chip_says: str
    peer_says: str


Demo = Callable[[Chip], Iterator[Scene]]


class Peer(Protocol):
    """A KEM that we did not write, with a key pair."""

    @property
    def name(self) -> str: ...
    @property
    def pk(self) -> bytes: ...
    def encaps(self, pk: bytes) -> tuple[bytes, bytes]:
        """Returns the shared secret, then the ciphertext."""

    def decaps(self, ct: bytes) -> bytes: ...


def kem(chip: Chip, peer: Peer) -> Iterator[Scene]:
    keys = chip("keygen").outputs
    secret, ct = peer.encaps(keys["pk"])
    received = chip("decaps", sk=keys["sk"], ct=ct).outputs["ss"]
    story = "{chip} makes a key pair, and {peer} sends it a secret"
    yield Scene(story, peer.name, received.hex(), secret.hex())

    sent = chip("encaps", pk=peer.pk).outputs
    story = "{peer} makes a key pair, and {chip} sends it a secret"
    yield Scene(story, peer.name, sent["ss"].hex(), peer.decaps(sent["ct"]).hex())
