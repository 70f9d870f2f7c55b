# SPDX-License-Identifier: Apache-2.0
"""ThreeBears: the functions of pqmote/threebears.h, as the commands see them."""

import functools
import os
from collections.abc import Iterator
from random import Random

from pqmote.base.paths import ROOT
from pqmote.firmware.program import ALL, Argument, Function, Kind, Program, with_streamed_forms
from pqmote.run.device import Device
from pqmote.schemes import demos
from pqmote.schemes.model import (
    Example,
    Operation,
    Scheme,
    Subject,
    as_output,
    as_rng,
    as_stream,
    fields_of,
    flipped,
    secrets,
    steadied,
)
from pqmote.schemes.threebears.reference import BEARS, Bear

_OPERATIONS = ("keygen", "encaps", "decaps")


@functools.cache
def functions(bear: Bear) -> dict[str, Function]:
    """Every public function of an instance, by its name without the prefix."""
    pk, ct = Argument(Kind.INPUT, "pk", bear.pk_bytes), Argument(Kind.INPUT, "ct", bear.ct_bytes)
    sk, ss = Argument(Kind.INPUT, "sk", 40, secret=ALL), Argument(Kind.OUTPUT, "ss", 32)
    seed, coins = (Argument(Kind.INPUT, "seed", size, secret=ALL) for size in (40, 32))
    table: dict[str, tuple[Argument, ...]] = {
        "keygen": (as_output(pk), as_output(sk), as_rng(seed)),
        "encaps": (as_output(ct), ss, pk, as_rng(coins)),
        "decaps": (ss, ct, sk),
    }
    table |= {f"{name}_stream": tuple(map(as_stream, each)) for name, each in table.items()}
    table["keygen_seeded"] = (as_output(pk), as_output(sk), seed)
    table["encaps_seeded"] = (as_output(ct), ss, pk, coins)
    prefix = f"pqm_{bear.name.replace('-', '_')}"
    return with_streamed_forms(
        {name: Function(f"{prefix}_{name}", each) for name, each in table.items()}
    )


def _operation(bear: Bear, name: str) -> Operation:
    function = functions(bear)[name]

    def example(random: Random) -> Example:
        sk, coins = random.randbytes(40), random.randbytes(32)
        known = {**bear.exchange(sk, coins), "seed": coins if name == "encaps" else sk}
        return Example(known, {a.name: known[a.name] for a in function.arguments if a.is_output})

    return Operation(name, function, example, fields_of(function))


def _subjects(bear: Bear, _device: Device) -> Iterator[Subject]:
    random = Random(0)
    seeds, coins = secrets(random, 40), secrets(random, 32)
    keys = {name: {**bear.exchange(sk, coins[name]), "seed": sk} for name, sk in seeds.items()}
    valid = keys["a random secret"]
    one_error = flipped(valid["ct"], -20, 3)
    altered = {
        "a ciphertext altered at its start": flipped(valid["ct"], 0),
        "a ciphertext with two errors to repair": flipped(one_error, -100, 7),
    }
    variants = {
        "keygen": keys,
        "encaps": {name: {"pk": valid["pk"], "seed": each} for name, each in coins.items()},
        "decaps": keys | {name: {**valid, "ct": ct} for name, ct in altered.items()},
    }
    for name, function in functions(bear).items():
        yield Subject(function, variants[name.partition("_")[0]])
    yield Subject(steadied(functions(bear)["decaps_stream"]), variants["decaps"])


class _Peer:
    name = "our Python reference"

    def __init__(self, bear: Bear) -> None:
        self._bear, self._sk = bear, os.urandom(40)
        self.pk = bear.public_key(self._sk)

    def encaps(self, pk: bytes) -> tuple[bytes, bytes]:
        return self._bear.encaps(pk, os.urandom(32))

    def decaps(self, ct: bytes) -> bytes:
        return self._bear.decaps(self._sk, ct)


def _scheme(bear: Bear) -> Scheme:
    header = ROOT / "include/pqmote/threebears.h"
    every = (*functions(bear).values(), steadied(functions(bear)["decaps_stream"]))
    return Scheme(
        bear.name,
        Program(bear.name, (header,), every),
        operations=tuple(_operation(bear, name) for name in _OPERATIONS),
        together=_OPERATIONS,
        demo=lambda chip: demos.kem(chip, _Peer(bear)),
        subjects=functools.partial(_subjects, bear),
    )


SCHEMES = tuple(map(_scheme, BEARS))
