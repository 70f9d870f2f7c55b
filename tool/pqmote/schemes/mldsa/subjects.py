"""The calls of ML-DSA that `pqmote check` examines, and the inputs that must look alike."""

import itertools
from collections.abc import Iterator
from random import Random

from pqmote.run.device import Device
from pqmote.schemes.mldsa import others
from pqmote.schemes.mldsa.api import Level, functions
from pqmote.schemes.model import Subject, changed, flipped, secrets


def subjects(level: Level, device: Device) -> Iterator[Subject]:
    table, seeds = functions(level), secrets(Random(level.number), 32)

    def signed(seed: bytes, number: int) -> others.Signed:
        return others.sign(level, seed, b"firmware", b"boot", number.to_bytes(32, "little"))

    # The first variant sets the path for all: one attempt that is rejected, and one that is not.
    tries = (signed(seeds["a random secret"], number) for number in itertools.count())
    valid = next(each for each in tries if each.attempts == 2).values
    size = level.sk_bytes
    keys = {
        "a random key": valid,
        "an all-zero key": {**valid, "seed": bytes(32), "sk": bytes(size), "rnd": bytes(32)},
        "an all-one key": {
            **valid,
            "seed": b"\xff" * 32,
            "sk": b"\xff" * size,
            "rnd": b"\xff" * 32,
        },
        "another random key": signed(seeds["another random secret"], 1 << 200).values,
    }
    public = {"a valid signature": valid}
    for name, function in table.items():
        if not name.startswith("mu_"):
            secret = any(argument.secret for argument in function.arguments)
            yield Subject(function, keys if secret else public)

    long_context, bad_key = bytes(256), valid["sk"][:128] + b"\xff" + valid["sk"][129:]
    yield Subject(table["sign"], changed(keys, context=long_context), "bad_length")
    yield Subject(
        table["sign"], keys | {"a random key": {**valid, "sk": bad_key}}, "bad_private_key"
    )
    bad_keys = keys | {"a random key": {**valid, "sk": flipped(valid["sk"], -1)}}
    yield Subject(table["check_sk"], bad_keys, "bad_private_key")
    yield Subject(table["verify"], changed(public, context=long_context), "bad_length")
    for forged in (flipped(valid["signature"], 0), valid["signature"][:-1]):
        yield Subject(table["verify"], changed(public, signature=forged), "bad_signature")

    start = device.call(table["mu_init"], valid).outputs
    messages = {name: {**start, "message": text} for name, text in secrets(Random(0), 150).items()}
    states = {
        name: device.call(table["mu_update"], each).outputs for name, each in messages.items()
    }
    prehashed = changed(public, hash=1, digest=bytes(32))
    yield Subject(table["mu_init"], public)
    yield Subject(table["mu_init"], changed(public, context=long_context), "bad_length")
    yield Subject(table["mu_update"], messages)
    yield Subject(table["mu_final"], states)
    yield Subject(table["mu_final"], {"a wiped state": {"state": bytes(208)}}, "bad_state")
    yield Subject(table["mu_prehashed"], prehashed)
    yield Subject(table["mu_prehashed"], changed(prehashed, hash=13), "bad_algorithm")
    yield Subject(table["mu_prehashed"], changed(prehashed, hash=2), "bad_length")
