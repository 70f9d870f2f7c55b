"""Each ML-DSA kernel, tuned and as its portable twin, against dilithium-py or its formula."""

import hashlib
import struct
from random import Random

import pytest
from dilithium_py.utilities.utils import decompose, reduce_mod_pm

from gen.mldsa import CODES, Q
from plan import KERNEL_BUILDS, M4, RTL, thinned
from pqmote.firmware.build import Build
from pqmote.firmware.program import Argument, Function, Kind, Program, Returns
from pqmote.hardware.targets import HOST
from pqmote.run.device import connect
from pqmote.schemes.kernels import DSA_INTT, DSA_MULTIPLY, DSA_NTT, kernel, number
from pqmote.schemes.kernels import DSA_RING as RING
from pqspec.contracts.bounds import DSA
from support import FIXTURES, each
from twins import extremes, twins

pytestmark = [each("build", KERNEL_BUILDS), pytest.mark.every_chip]


def words(kind, name):
    return Argument(kind, name, aligned=True)


C, C_IN, COUNT = words(Kind.STATE, "c"), words(Kind.INPUT, "c"), number("count")
BYTES_IN = Argument(Kind.INPUT, "bytes")
SCALE = Argument(Kind.NUMBER, "scale", c_type="int32_t")
QUARTER = kernel("pqm_dsa_quarter_ntt", C, number("quarter"))
SCALE_ADD = kernel("pqm_dsa_scale_add", C, words(Kind.INPUT, "a"), SCALE, COUNT)
SPARSE = kernel(
    "pqm_dsa_add_sparse", C, words(Kind.INPUT, "b"), words(Kind.INPUT, "e"), COUNT, SCALE
)
REACHES = Function("pqm_dsa_any_reaches", (C_IN, COUNT, SCALE), Returns.NUMBER)
UNIFORM = Function(
    "sample_dsa_uniform",
    (words(Kind.OUTPUT, "c"), BYTES_IN, number("label"), number("first")),
    Returns.NUMBER,
)
ROUND = {
    parts: kernel(
        f"pqm_dsa_{name}", words(Kind.OUTPUT, "high"), words(Kind.OUTPUT, "low"), C_IN, COUNT
    )
    for parts, name in ((0, "power2round"), (32, "decompose32"), (88, "decompose88"))
}
CANDIDATES = {
    eta: kernel(
        f"pqm_dsa_eta{eta}_candidates",
        words(Kind.OUTPUT, "values"),
        words(Kind.OUTPUT, "rejects"),
        BYTES_IN,
        COUNT,
    )
    for eta in (2, 4)
}
PACK = {
    name: kernel(f"pqm_dsa_pack_{name}", Argument(Kind.OUTPUT, "bytes"), C_IN, COUNT)
    for name in CODES
}
UNPACK = {
    name: kernel(f"pqm_dsa_unpack_{name}", words(Kind.OUTPUT, "c"), BYTES_IN, COUNT)
    for name in CODES
}
FAMILIES = (
    function for family in (ROUND, CANDIDATES, PACK, UNPACK) for function in family.values()
)
PROGRAM = Program(
    "dsa-kernels",
    (FIXTURES / "samplers.h",),
    (DSA_NTT, DSA_INTT, DSA_MULTIPLY, QUARTER, SCALE_ADD, SPARSE, REACHES, UNIFORM, *FAMILIES),
    (FIXTURES / "samplers.c",),
)


def packed(values, code="i"):
    return struct.pack(f"<{len(values)}{code}", *values)


def unpacked(content, code="i"):
    return [value for (value,) in struct.iter_unpack(f"<{code}", content)]


def both(build, function, inputs, offset=0):
    return [device.call(function, inputs, offset=offset) for device in twins(build, PROGRAM)]


def polys(build, function, inputs):
    return [unpacked(result.outputs["c"]) for result in both(build, function, inputs)]


def test_ntt(build):
    for c in thinned(build, extremes(DSA.NTT_IN)):
        for result in polys(build, DSA_NTT, {"c": packed(c)}):
            assert RING.reduced(result) == RING.ntt(c)
            assert max(map(abs, result)) <= DSA.NTT_OUT


def test_a_quarter_of_the_ntt(build):
    """A polynomial of 64 coefficients passes unchanged through the first two layers."""
    for turn, c in thinned(build, enumerate(extremes(DSA.QUARTER_IN, 64))):
        expected = RING.ntt(c + [0] * 192)[64 * (turn % 4) :][:64]
        for result in polys(build, QUARTER, {"c": packed(c), "quarter": turn % 4}):
            assert RING.reduced(result) == expected
            assert max(map(abs, result)) <= DSA.NTT_OUT


def test_inverse_ntt(build):
    for c in thinned(build, extremes(DSA.INTT_IN)):
        for result in polys(build, DSA_INTT, {"c": packed(c)}):
            assert RING.reduced(result) == RING.reduced(RING.intt(c), 2**32)
            assert max(map(abs, result)) <= DSA.INTT_OUT


def test_products(build):
    start = [Random(i).randint(-DSA.INTT_IN, DSA.INTT_IN) for i in range(256)]
    for a, b in thinned(
        build, zip(extremes(Q - 1), reversed(list(extremes(DSA.NTT_OUT))), strict=True)
    ):
        inputs = {
            "c": packed(start),
            "a": packed(a),
            "b": packed(b),
            "scale": b[0] % 2**32,
            "count": 256,
        }
        for function, factors in ((DSA_MULTIPLY, b), (SCALE_ADD, b[:1] * 256)):
            expected = RING.reduced(
                [x * y for x, y in zip(a, factors, strict=True)], pow(2, -32, Q)
            )
            for result in polys(build, function, inputs):
                added = [after - before for after, before in zip(result, start, strict=True)]
                assert RING.reduced(added) == expected
                assert max(map(abs, added)) <= DSA.PRODUCT


@pytest.mark.parametrize(
    ("bound", "terms", "scale"), [(11, 60, -1), (1023, 32, -8192), (4096, 7, 1), (2, 1, 1)]
)
def test_sparse_products(build, bound, terms, scale):
    for turn, b in thinned(build, enumerate(extremes(bound))):
        edges = [0, 1, 15, 16, 241, 255, 256, 257, 511]
        exponents = [edges[turn % 9], *Random(turn).sample(range(512), terms - 1)]
        if turn == 1:
            exponents = list(range(terms))  # With b constant, the largest sums that there can be.
        wrapped = b + [-x for x in b]
        expected = [i + scale * sum(wrapped[(i - e) % 512] for e in exponents) for i in range(256)]
        inputs = {
            "c": packed(range(256)),
            "b": packed(wrapped[:272], "h"),
            "e": packed(exponents, "H"),
        }
        assert (
            polys(build, SPARSE, {**inputs, "count": terms, "scale": scale % 2**32})
            == [expected] * 2
        )


def rounded(c, parts):
    if parts:
        return decompose(c % Q, 2 * ((Q - 1) // parts), Q)
    low = reduce_mod_pm(c % Q, 1 << 13)
    return (c % Q - low) >> 13, low


@each("parts", ROUND)
def test_rounding_at_every_boundary_and_at_the_ends_of_its_range(build, parts):
    step = (Q - 1) // parts if parts else 4096
    near = [edge + d for edge in range(0, Q + 1, step) for d in (-2, -1, 0, 1, 2)]
    far = DSA.ROUND_IN // Q - 2
    values = [c + Q * times for c in near for times in (0, -1, far, -far)] + [
        DSA.ROUND_IN,
        -DSA.ROUND_IN,
    ]
    for start in thinned(build, range(0, len(values), 256)):
        c = (values[start : start + 256] + [0] * 256)[:256]
        for result in both(build, ROUND[parts], {"c": packed(c), "count": 256, "length": 1024}):
            pairs = zip(*(unpacked(result.outputs[name]) for name in ("high", "low")), strict=True)
            assert list(pairs) == [rounded(x, parts) for x in c]


def test_a_bound_is_reached_at_each_position_and_not_just_under_it(build):
    for index in thinned(build, range(64)):
        bound = (3, 130994, 523776)[index % 3]
        for value, reaches in (
            (bound - 1, 0),
            (1 - bound, 0),
            (bound, 1),
            (-bound, 1),
            (-(2**29), 1),
        ):
            c = [0] * index + [value] + [0] * (63 - index)
            results = both(build, REACHES, {"c": packed(c), "count": 64, "scale": bound})
            assert [result.value for result in results] == [reaches] * 2


@pytest.mark.parametrize(
    ("name", "bits", "top"),
    [
        ("eta2", 3, 2),
        ("eta4", 4, 4),
        ("t0", 13, 2**12),
        ("t1", 10, 0),
        ("z18", 18, 2**17),
        ("z20", 20, 2**19),
        ("w4", 4, 0),
        ("w6", 6, 0),
    ],
)
def test_packing_both_ways(build, name, bits, top):
    for turn, values in thinned(build, enumerate(extremes(1 << bits))):
        fields = [min(max(value, 0), (1 << bits) - 1) for value in values]
        content = sum(field << bits * i for i, field in enumerate(fields)).to_bytes(
            32 * bits, "little"
        )
        c = packed([top - field if top else field for field in fields])
        for function, output, expected in ((PACK, "bytes", content), (UNPACK, "c", c)):
            inputs = {"c": c, "bytes": content, "count": 256, "length": len(expected)}
            results = both(build, function[name], inputs, offset=turn % 4)
            assert [result.outputs[output] for result in results] == [expected] * 2


@each("eta", CANDIDATES)
def test_secret_candidates_from_every_byte_in_every_place(build, eta):
    content = bytes(byte for turn in range(4) for byte in [*range(turn, 256), *range(turn)])
    halves = [byte >> shift & 15 for byte in content for shift in (0, 4)]
    for result in both(
        build, CANDIDATES[eta], {"bytes": content, "count": 256, "length": 2048}, offset=1
    ):
        values, rejects = (
            unpacked(result.outputs["values"], "b"),
            unpacked(result.outputs["rejects"], "I"),
        )
        for index, half in enumerate(halves):
            word, n = divmod(index, 8)
            rejected = half >= (15 if eta == 2 else 9)
            assert rejects[word] >> 4 * n & 15 == rejected
            assert rejected or values[8 * word + n % 2 * 4 + n // 2] == (
                2 - half % 5 if eta == 2 else 4 - half
            )


def test_uniform_sampling_resumes_anywhere_and_stops_within_its_overshoot(build):
    rejected = 0
    for first in thinned(build, range(1, 248, 3)):
        seed = Random(first).randbytes(32)
        stream = hashlib.shake_128(seed + bytes([first, 0])).digest(840)
        fields = [int.from_bytes(stream[i : i + 3], "little") % 2**23 for i in range(0, 840, 3)]
        rejected += sum(field >= Q for field in fields[:256])
        for result in both(
            build, UNIFORM, {"bytes": seed, "label": first, "first": first, "length": 4 * 263}
        ):
            assert 256 <= result.value <= 256 + DSA.OVERSHOOT
            assert (
                unpacked(result.outputs["c"])[: result.value]
                == [f for f in fields if f < Q][: result.value]
            )
    assert rejected > 0


@pytest.mark.full
def test_rounding_of_every_residue_equals_the_portable_twins(build):
    """test_rounding_digest holds the twins to the outside answer. Slower chips take a sample."""
    for start in range(0, Q, 1024 * (1 if build in M4 else 997 if build in RTL else 37)):
        inputs = {"c": packed(range(start, start + 1024)), "count": 1024, "length": 4096}
        for function in ROUND.values():
            tuned = twins(build, PROGRAM)[0].call(function, inputs)
            assert tuned.outputs == connect(Build(HOST), PROGRAM).call(function, inputs).outputs
