"""ML-KEM: the functions of pqmote/mlkem.h, and kyber-py and cryptography to check them against."""

import functools
from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from cryptography.hazmat.primitives.asymmetric import mlkem
from kyber_py import ml_kem

from pqmote.device import Device, Result
from pqmote.paths import ROOT
from pqmote.program import Argument, Function, Kind, Program, Values
from pqmote.schemes.model import Example, Operation, Peer, Scheme, fields_of
from pqmote.simulator import Probe
from pqmote.targets import FAST, PROFILES, Profile


@dataclass(frozen=True)
class Level:
    number: int
    k: int
    ct_bytes: int

    @property
    def pk_bytes(self) -> int:
        return 384 * self.k + 32

    @property
    def sk_bytes(self) -> int:
        return 768 * self.k + 96

    @property
    def reference(self) -> Any:
        return getattr(ml_kem, f"ML_KEM_{self.number}")


LEVELS = (Level(512, 2, 768), Level(768, 3, 1088), Level(1024, 4, 1568))


@functools.cache
def functions(level: Level) -> dict[str, Function]:
    """Every public function of a level, by its name without the prefix."""
    pk = Argument(Kind.INPUT, "pk", level.pk_bytes)
    sk = Argument(Kind.INPUT, "sk", level.sk_bytes, secret=True)
    ct = Argument(Kind.INPUT, "ct", level.ct_bytes)
    ss = Argument(Kind.OUTPUT, "ss", 32)
    d_z = Argument(Kind.INPUT, "seed", 64, secret=True)
    m = Argument(Kind.INPUT, "seed", 32, secret=True)
    public_bytes = 512 * level.k * (level.k + 1) + 36
    public = Argument(Kind.INPUT, "key", public_bytes, aligned=True)
    private = replace(public, size=public_bytes + 512 * level.k + 32, secret=True)

    def out(argument: Argument) -> Argument:
        return replace(argument, kind=Kind.OUTPUT, secret=False)

    def rng(argument: Argument) -> Argument:
        return replace(argument, kind=Kind.RNG)

    def streamed(argument: Argument) -> Argument:
        if argument.name not in ("pk", "sk", "ct"):
            return argument
        return replace(argument, kind=Kind.SINK if argument.is_output else Kind.SOURCE)

    signatures = {
        "keygen": (out(pk), out(sk), rng(d_z)),
        "keygen_seeded": (out(pk), out(sk), d_z),
        "encaps": (out(ct), ss, pk, rng(m)),
        "encaps_seeded": (out(ct), ss, pk, m),
        "decaps": (ss, ct, sk),
        "decaps_from_seed": (ss, ct, d_z),
        "check_pk": (pk,),
        "check_sk": (sk,),
        "prepare_pk": (out(public), pk),
        "prepare_sk": (out(private), sk),
        "encaps_prepared": (out(ct), ss, public, rng(m)),
        "decaps_prepared": (ss, ct, private),
    }
    table: dict[str, tuple[Argument, ...]] = {
        **signatures,
        **{f"{name}_stream": tuple(map(streamed, each)) for name, each in signatures.items()},
        "pk_from_seed": (out(pk), d_z),
        "encaps_prepared_seeded": (out(ct), ss, public, m),
    }
    return {name: Function(f"pqm_mlkem{level.number}_{name}", each) for name, each in table.items()}


@functools.lru_cache(maxsize=256)
def exchange(level: Level, d_z: bytes, m: bytes) -> dict[str, bytes]:
    """A whole key exchange, by kyber-py."""
    pk, sk = level.reference.key_derive(d_z)
    ss, ct = level.reference._encaps_internal(pk, m)
    return {"pk": pk, "sk": sk, "ct": ct, "ss": ss}


def _operation(
    level: Level, name: str, prepare: str | None = None, benchmarked: tuple[Profile, ...] = PROFILES
) -> Operation:
    function = functions(level)[name]
    fields = fields_of(functions(level)[name.removesuffix("_prepared")])

    def example(random: Random) -> Example:
        d_z, m = random.randbytes(64), random.randbytes(32)
        known = {**exchange(level, d_z, m), "seed": m if "encaps" in name else d_z}
        outputs = {a.name: known[a.name] for a in function.arguments if a.is_output}
        return Example({field.name: known[field.name] for field in fields}, outputs)

    def with_prepared_key(device: Device, inputs: Values, probe: Probe | None) -> Result:
        prepared = device.call(functions(level)[f"prepare_{prepare}"], inputs)
        if prepared.status != "ok":
            return Result(prepared.status, {})
        return device.call(function, {**inputs, **prepared.outputs}, probe=probe)

    runner = with_prepared_key if prepare else None
    return Operation(name, function, example, fields, runner, benchmarked)


class _Cryptography:
    name = "cryptography"

    def __init__(self, level: Level) -> None:
        self._key = getattr(mlkem, f"MLKEM{level.number}PrivateKey").generate()
        self._public = getattr(mlkem, f"MLKEM{level.number}PublicKey")
        self.pk: bytes = self._key.public_key().public_bytes_raw()

    def encaps(self, pk: bytes) -> tuple[bytes, bytes]:
        ss, ct = self._public.from_public_bytes(pk).encapsulate()
        return ss, ct

    def decaps(self, ct: bytes) -> bytes:
        return bytes(self._key.decapsulate(ct))


class _KyberPy:
    name = "kyber-py"

    def __init__(self, level: Level) -> None:
        self._kem = level.reference
        self.pk, self._sk = self._kem.keygen()

    def encaps(self, pk: bytes) -> tuple[bytes, bytes]:
        ss, ct = self._kem.encaps(pk)
        return ss, ct

    def decaps(self, ct: bytes) -> bytes:
        return bytes(self._kem.decaps(self._sk, ct))


def _scheme(level: Level) -> Scheme:
    name = f"ml-kem-{level.number}"
    # cryptography has no ML-KEM-512.
    peer: Callable[[Level], Peer] = _KyberPy if level.number == 512 else _Cryptography
    return Scheme(
        name,
        Program(name, (ROOT / "include/pqmote/mlkem.h",), tuple(functions(level).values())),
        operations=(
            _operation(level, "keygen"),
            _operation(level, "encaps"),
            _operation(level, "decaps"),
            _operation(level, "encaps_prepared", "pk", benchmarked=(FAST,)),
            _operation(level, "decaps_prepared", "sk", benchmarked=(FAST,)),
            _operation(level, "decaps_from_seed"),
            _operation(level, "check_pk", benchmarked=()),
            _operation(level, "check_sk", benchmarked=()),
        ),
        together=("keygen", "encaps", "decaps"),
        peer=functools.partial(peer, level),
    )


SCHEMES = tuple(map(_scheme, LEVELS))
