"""The levels, and the functions of pqmote/mlkem.h."""

import functools
from dataclasses import dataclass, replace

from pqmote.program import ALL, Argument, Function, Kind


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


LEVELS = (Level(512, 2, 768), Level(768, 3, 1088), Level(1024, 4, 1568))


@functools.cache
def functions(level: Level) -> dict[str, Function]:
    """Every public function of a level, by its name without the prefix."""
    pk = Argument(Kind.INPUT, "pk", level.pk_bytes)
    sk = Argument(Kind.INPUT, "sk", level.sk_bytes, secret=ALL)
    ct = Argument(Kind.INPUT, "ct", level.ct_bytes)
    ss = Argument(Kind.OUTPUT, "ss", 32)
    d_z = Argument(Kind.INPUT, "seed", 64, secret=ALL)
    m = Argument(Kind.INPUT, "seed", 32, secret=ALL)
    public_bytes = 512 * level.k * (level.k + 1) + 36
    public = Argument(Kind.INPUT, "key", public_bytes, aligned=True)
    private = replace(public, size=public_bytes + 512 * level.k + 32, secret=ALL[public_bytes:])

    def out(argument: Argument) -> Argument:
        return replace(argument, kind=Kind.OUTPUT, secret=range(0))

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
