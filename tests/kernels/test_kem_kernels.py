"""Each ML-KEM kernel, tuned and as its portable twin, against kyber-py or its formula."""

import hashlib
import itertools
import struct
from random import Random

import pytest

from gen.mlkem import Q
from plan import KERNEL_BUILDS, thinned
from pqmote.firmware.program import Argument, Function, Kind, Program, Returns
from pqmote.schemes.kernels import INTT, MULTIPLY, NTT, kernel, number
from pqmote.schemes.kernels import KEM_RING as RING
from pqspec.contracts.bounds import KEM
from support import FIXTURES, each
from twins import extremes, twins

pytestmark = [each("build", KERNEL_BUILDS), pytest.mark.every_chip]

C, SEED = RING.argument(Kind.STATE, "c"), Argument(Kind.INPUT, "seed", 32)
BYTES_IN, BYTES_OUT = Argument(Kind.INPUT, "bytes"), Argument(Kind.OUTPUT, "bytes")
COMPRESSED = [1, 4, 5, 10, 11]

PACK = {
    bits: kernel(f"pqm_kem_pack{bits}", BYTES_OUT, RING.argument(Kind.INPUT, "c"), number("count"))
    for bits in (*COMPRESSED, 12)
}
UNPACK = {
    bits: kernel(f"pqm_kem_unpack{bits}", C, BYTES_IN, number("count")) for bits in COMPRESSED
}
UNPACK12 = Function("pqm_kem_unpack12", (C, BYTES_IN, number("count")), Returns.NUMBER)
ADD = kernel("pqm_kem_add_256", C, RING.argument(Kind.INPUT, "other"))
SUBTRACT = kernel("pqm_kem_subtract_256", C, RING.argument(Kind.INPUT, "other"))
CBD2 = kernel("sample_cbd2", C, SEED, number("label"))
CBD3 = kernel("pqm_kem_add_cbd3", C, BYTES_IN, number("count"))
UNIFORM = Function(
    "sample_uniform",
    (Argument(Kind.OUTPUT, "c", 542, aligned=True), SEED, number("label"), number("first")),
    Returns.NUMBER,
)
OTHERS = (NTT, INTT, MULTIPLY, ADD, SUBTRACT, CBD2, CBD3, UNIFORM, UNPACK12)
PROGRAM = Program(
    "kem-kernels",
    (FIXTURES / "samplers.h",),
    (*OTHERS, *PACK.values(), *UNPACK.values()),
    (FIXTURES / "samplers.c",),
)


def both(build, function, inputs, offset=0):
    return [device.call(function, inputs, offset=offset) for device in twins(build, PROGRAM)]


def polys(build, function, inputs, offset=0):
    return [
        RING.to_coefficients(result.outputs["c"])
        for result in both(build, function, inputs, offset)
    ]


def encoded(fields, bits):
    return sum(field << bits * i for i, field in enumerate(fields)).to_bytes(32 * bits, "little")


def test_ntt(build):
    for c in thinned(build, extremes(KEM.NTT_IN)):
        for result in polys(build, NTT, {"c": RING.to_bytes(c)}):
            assert RING.reduced(result) == RING.ntt(c)
            assert max(map(abs, result)) <= KEM.NTT_OUT


def test_inverse_ntt(build):
    for c in thinned(build, extremes(KEM.INTT_IN)):
        for result in polys(build, INTT, {"c": RING.to_bytes(c)}):
            assert RING.reduced(result) == RING.intt(c)
            assert max(map(abs, result)) <= KEM.INTT_OUT


def test_products(build):
    start = [Random(i).randint(-20000, 20000) for i in range(256)]
    a_values, b_values = list(extremes(KEM.FACTOR_IN)), list(extremes(KEM.NTT_OUT))
    for a, b in thinned(build, zip(a_values * 2, b_values + b_values[::-1], strict=True)):
        inputs = {
            "c": RING.to_bytes(start),
            "a": RING.to_bytes(a),
            "b": RING.to_bytes(b),
            "first": 0,
            "count": 256,
        }
        expected = RING.product(a, b)
        for result in polys(build, MULTIPLY, inputs):
            added = [after - before for after, before in zip(result, start, strict=True)]
            assert RING.reduced(added) == expected
            assert max(map(abs, added)) <= KEM.PRODUCT


def test_a_product_can_be_taken_a_run_at_a_time(build):
    a, b = ([Random(i + s).randrange(Q) for i in range(256)] for s in (0, 256))
    expected = RING.product(a, b)
    for first in range(0, 256, 32):
        turned = {name: RING.to_bytes(p[first:] + p[:first]) for name, p in (("a", a), ("b", b))}
        for result in polys(
            build, MULTIPLY, {**turned, "c": bytes(512), "first": first, "count": 32}
        ):
            assert RING.reduced(result) == expected[first : first + 32] + [0] * 224


def test_sums_and_differences_do_not_carry_between_coefficients(build):
    for c, other in thinned(
        build, zip(extremes(KEM.INTT_OUT), reversed(list(extremes(Q))), strict=True)
    ):
        for function, sign in ((ADD, 1), (SUBTRACT, -1)):
            expected = [x + sign * y for x, y in zip(c, other, strict=True)]
            inputs = {"c": RING.to_bytes(c), "other": RING.to_bytes(other)}
            assert polys(build, function, inputs) == [expected] * 2


@each("bits", [*COMPRESSED, 12])
def test_packing_is_exact_for_every_16_bit_input(build, bits):
    values = list(range(-(1 << 15), 1 << 15))
    Random(bits).shuffle(values)
    for turn in thinned(build, range(256)):
        c = values[256 * turn : 256 * (turn + 1)]
        fields = [
            x if bits == 12 else ((x << bits) + Q // 2) // Q % (1 << bits) for x in RING.reduced(c)
        ]
        inputs = {"c": RING.to_bytes(c), "count": 256, "length": 32 * bits}
        for result in both(build, PACK[bits], inputs, offset=turn % 4):
            assert result.outputs["bytes"] == encoded(fields, bits)


@each("bits", COMPRESSED)
def test_unpacking_is_exact_for_every_field(build, bits):
    values = list(range(1 << bits)) * max(2, 1024 >> bits)
    Random(bits).shuffle(values)
    for turn in range(len(values) // 256):
        fields = values[256 * turn : 256 * (turn + 1)]
        expected = [(y * Q + (1 << bits - 1)) >> bits for y in fields]
        inputs = {"c": bytes(512), "bytes": encoded(fields, bits), "count": 256}
        assert polys(build, UNPACK[bits], inputs, offset=turn % 4) == [expected] * 2


def test_unpacking_12_bits_reports_any_field_of_q_or_more(build):
    for index, value in thinned(build, itertools.product(range(0, 256, 5), (Q - 1, Q, 4095))):
        fields = [Random(i).randrange(Q) for i in range(256)]
        fields[index] = value
        inputs = {"c": bytes(512), "bytes": encoded(fields, 12), "count": 256}
        for result in both(build, UNPACK12, inputs, offset=index % 4):
            assert RING.to_coefficients(result.outputs["c"]) == fields
            assert (result.value != 0) == (value >= Q)


def noise_added(c, noise):
    return [x + (y + 3) % Q - 3 for x, y in zip(c, noise, strict=True)]


def test_noise_with_eta_2(build):
    for label, c in thinned(build, enumerate(extremes(KEM.INTT_OUT))):
        seed = Random(label).randbytes(32)
        noise = RING.reference.cbd(hashlib.shake_256(seed + bytes([label])).digest(128), 2).coeffs
        inputs = {"c": RING.to_bytes(c), "seed": seed, "label": label}
        assert polys(build, CBD2, inputs) == [noise_added(c, noise)] * 2


def test_noise_with_eta_3_from_every_bit_pattern(build):
    for turn, c in thinned(build, zip(range(64), itertools.cycle(extremes(KEM.INTT_OUT)))):
        content = encoded([(turn + i * (turn % 5)) % 64 for i in range(256)], 6)
        inputs = {"c": RING.to_bytes(c), "bytes": content, "count": 256}
        expected = noise_added(c, RING.reference.cbd(content, 3).coeffs)
        assert polys(build, CBD3, inputs, offset=turn % 4) == [expected] * 2


def test_uniform_sampling_resumes_anywhere_and_stops_within_its_overshoot(build):
    boundaries = set()
    for first in thinned(build, range(1, 240, 2)):
        seed, label = Random(first).randbytes(32), 257 * first
        stream = hashlib.shake_128(seed + label.to_bytes(2, "little")).digest(840)
        fields = [int.from_bytes(stream, "little") >> 12 * i & 0xFFF for i in range(560)]
        boundaries |= {Q - 1, Q} & set(fields[:256])
        tuned, portable = both(build, UNIFORM, {"seed": seed, "label": label, "first": first})
        assert 256 <= tuned.value <= 256 + KEM.OVERSHOOT
        assert (tuned.value, tuned.outputs) == (portable.value, portable.outputs)
        sampled = struct.unpack_from(f"<{tuned.value}h", tuned.outputs["c"])
        assert list(sampled) == [field for field in fields if field < Q][: tuned.value]
    assert boundaries == {Q - 1, Q} or len(thinned(build, range(120))) < 120
