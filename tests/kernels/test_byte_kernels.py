"""Keccak and the byte-string kernels, tuned and as their portable twins."""

from random import Random

import pytest

from plan import KERNEL_BUILDS, thinned
from pqmote.base.paths import ROOT
from pqmote.firmware.program import Argument, Function, Kind, Program, Returns
from pqmote.schemes.kernels import EXTRACT, LANES, PERMUTE, XOR, kernel
from pqmote.schemes.model import flipped
from support import each
from twins import twins

pytestmark = [each("build", KERNEL_BUILDS), pytest.mark.every_chip]

CLEAR = kernel("pqm_keccak_clear", LANES)
WIPE = kernel("pqm_wipe", Argument(Kind.OUTPUT, "bytes", counted=True))
COPY = kernel("pqm_copy", Argument(Kind.OUTPUT, "to"), Argument(Kind.INPUT, "from", counted=True))
DIFFERENCE = Function(
    "pqm_difference",
    (Argument(Kind.INPUT, "a"), Argument(Kind.INPUT, "b", counted=True)),
    Returns.NUMBER,
)
PROGRAM = Program(
    "byte-kernels",
    (ROOT / "src/arch/portable/keccak.h",),
    (CLEAR, PERMUTE, XOR, EXTRACT, WIPE, COPY, DIFFERENCE),
)


def state_of(device, content):
    clear = device.call(CLEAR, {"lanes": b"\xa5" * 200}).outputs
    return device.call(XOR, {**clear, "offset": 0, "bytes": content}).outputs


def bytes_of(device, state, start=0, length=200, offset=0):
    inputs = {**state, "offset": start, "length": length}
    return device.call(EXTRACT, inputs, offset=offset).outputs["bytes"]


def test_the_permutation_agrees_with_its_twin_on_the_whole_state(build):
    single_bits = [flipped(bytes(200), i, i % 8) for i in range(0, 200, 3)]
    for content in (
        bytes(200),
        b"\xff" * 200,
        Random(0).randbytes(200),
        *thinned(build, single_bits),
    ):
        tuned, portable = (
            bytes_of(device, device.call(PERMUTE, state_of(device, content)).outputs)
            for device in twins(build, PROGRAM)
        )
        assert tuned == portable != content


def test_bytes_go_in_and_out_at_every_offset(build):
    content = Random(1).randbytes(200)
    for device in twins(build, PROGRAM):
        state = state_of(device, content)
        for start in thinned(build, range(201)):
            length = Random(start).randint(0, min(30, 200 - start))
            piece = bytes_of(device, state, start, length, offset=start % 4)
            assert piece == content[start : start + length]
            inputs = {**state, "offset": start, "bytes": piece}
            cancelled = bytes_of(device, device.call(XOR, inputs, offset=start % 3).outputs)
            assert cancelled == content[:start] + bytes(length) + content[start + length :]


def test_wiping_and_copying_reach_every_byte_and_no_further(build):
    for device in twins(build, PROGRAM):
        for length in thinned(build, range(140)):
            content, offset = Random(length).randbytes(length), length % 3
            wiped = device.call(WIPE, {"length": length}, offset=offset)
            copied = device.call(COPY, {"length": length, "from": content}, offset=offset)
            assert (wiped.outputs["bytes"], copied.outputs["to"]) == (bytes(length), content)


def test_a_difference_in_any_bit_is_seen(build):
    for device in twins(build, PROGRAM):
        for length in (0, 1, 15, 16, 37):
            a = Random(length).randbytes(length)
            assert device.call(DIFFERENCE, {"a": a, "b": a}, offset=1).value == 0
            for bit in thinned(build, range(8 * length)):
                b = flipped(a, *divmod(bit, 8))
                assert 0 < device.call(DIFFERENCE, {"a": a, "b": b}, offset=bit % 4).value < 256
