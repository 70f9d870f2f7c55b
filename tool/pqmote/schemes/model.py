"""What the tool needs to know about a scheme."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Protocol

from pqmote import names
from pqmote.device import Device, Result
from pqmote.program import Function, Kind, Program, Values
from pqmote.simulator import Probe
from pqmote.targets import PROFILES, Profile

MAX_MESSAGE_BYTES = 1 << 20


@dataclass(frozen=True)
class Field:
    """An input of a `call` request."""

    name: str
    size: int | None = None
    """None for any, up to MAX_MESSAGE_BYTES."""
    number: bool = False
    optional: bool = False


@dataclass(frozen=True)
class Example:
    """Inputs, and the outputs that an implementation other than ours gives for them."""

    inputs: Values
    outputs: Mapping[str, bytes]


Runner = Callable[[Device, Values, Probe | None], Result]


@dataclass(frozen=True)
class Operation:
    name: str
    function: Function
    """The one that is measured."""
    example: Callable[[Random], Example]
    fields: tuple[Field, ...] = ()
    runner: Runner | None = None
    """If there is more to it than calling the function."""
    benchmarked: tuple[Profile, ...] = PROFILES

    def run(self, device: Device, inputs: Values, probe: Probe | None = None) -> Result:
        if self.runner:
            return self.runner(device, inputs, probe)
        return device.call(self.function, inputs, probe=probe)


def fields_of(function: Function) -> tuple[Field, ...]:
    return tuple(
        Field(a.name, a.size) for a in function.arguments if a.kind in (Kind.INPUT, Kind.RNG)
    )


@dataclass(frozen=True)
class Subject:
    """A call for `pqmote check` to examine."""

    function: Function
    variants: Mapping[str, Values]
    """Inputs that must look alike from outside, by name. The first gives `status`."""
    status: str = "ok"


def secrets(random: Random, size: int) -> dict[str, bytes]:
    return {
        "a random secret": random.randbytes(size),
        "another random secret": random.randbytes(size),
        "an all-zero secret": bytes(size),
        "an all-one secret": b"\xff" * size,
    }


class Peer(Protocol):
    """The other side of a key exchange: a KEM that we did not write, with a key pair."""

    @property
    def name(self) -> str: ...
    @property
    def pk(self) -> bytes: ...
    def encaps(self, pk: bytes) -> tuple[bytes, bytes]:
        """Returns the shared secret, then the ciphertext."""

    def decaps(self, ct: bytes) -> bytes: ...


@dataclass(frozen=True)
class Scheme:
    name: str
    program: Program
    operations: tuple[Operation, ...]
    together: tuple[str, ...] = ()
    """The operations whose flash is the benchmark's `all`."""
    kernels: bool = False
    """Its operations are private kernels: they are benchmarked and profiled, but not called."""
    peer: Callable[[], Peer] | None = None
    subjects: Callable[[Device], Iterable[Subject]] = lambda _device: ()
    """Every public function at least once, and every error that no callback causes."""

    def operation(self, name: str) -> Operation:
        return names.find(f"op of {self.name}", name, self.operations)
