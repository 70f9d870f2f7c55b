"""The field modulo 2^255 - 19, tuned and as its portable twin, against Python's integers."""

import itertools
from random import Random

import pytest

from plan import KERNEL_BUILDS, thinned
from pqmote.firmware.program import Argument, Kind, Program
from pqmote.schemes.kernels import kernel
from support import FIXTURES, each
from twins import twins

pytestmark = [each("build", KERNEL_BUILDS), pytest.mark.every_chip]

P = 2**255 - 19
OUT, A, B = (Argument(Kind.STATE, name, 32, aligned=True) for name in ("out", "a", "b"))
SMALL = Argument(Kind.NUMBER, "small", c_type="unsigned")
FACTOR = Argument(Kind.NUMBER, "small", c_type="uint32_t")
MULTIPLY, SUBTRACT = (kernel(f"pqm_field_{name}", OUT, A, B) for name in ("multiply", "subtract"))
SQUARE, TO_BYTES = (kernel(f"pqm_field_{name}", OUT, A) for name in ("square", "to_bytes"))
BUTTERFLY, SWAP = kernel("pqm_field_butterfly", A, B), kernel("pqm_field_swap_if", A, B, SMALL)
ADD_MULTIPLE = kernel("pqm_field_add_multiple", OUT, A, B, FACTOR)
LOOK_UP = kernel("look_up_in_flash", OUT, SMALL)
STEP = kernel("pqm_field_ladder_step", Argument(Kind.STATE, "points", 224, aligned=True), SMALL)
PROGRAM = Program(
    "field",
    (FIXTURES / "field_table.h",),
    (MULTIPLY, SUBTRACT, SQUARE, TO_BYTES, BUTTERFLY, SWAP, ADD_MULTIPLE, LOOK_UP, STEP),
    (FIXTURES / "field_table.c",),
)

# Where carries run furthest: around 0, p, 2^255, 2p and 2^256, and with one word full or empty.
EDGES = [
    *(
        edge + d
        for edge in (1, P, 2**255, 2 * P, 2**256 - 2, 2**224, 2**255 + 2**224)
        for d in (-1, 0, 1)
    ),
    *(0xFFFFFFFF << 224, 2**256 - 2**32, 2**128 - 1, 2**256 - 2**128, int("80000000" * 8, 16)),
]


def pairs():
    random = Random(0)

    def words():
        choices = (0, 1, 2**31 - 1, 2**31, 2**32 - 38, 2**32 - 1)
        return sum(random.choice((*choices, random.getrandbits(32))) << 32 * i for i in range(8))

    return [*itertools.product(EDGES, EDGES), *((words(), words()) for _ in range(400))]


def encoded(*values):
    return b"".join(value.to_bytes(32, "little") for value in values)


def run(device, function, a=0, b=0, small=0):
    inputs = {"out": bytes(32), "a": encoded(a), "b": encoded(b), "small": small}
    return {
        n: int.from_bytes(v, "little") for n, v in device.call(function, inputs).outputs.items()
    }


def test_arithmetic_at_its_carry_extremes(build):
    for device, (a, b) in itertools.product(twins(build, PROGRAM), thinned(build, pairs())):
        factor = (1, 121666, 2**17 - 1)[(a + b) % 3]
        assert run(device, MULTIPLY, a, b)["out"] % P == a * b % P
        assert run(device, SQUARE, a ^ b)["out"] % P == (a ^ b) ** 2 % P
        assert run(device, SUBTRACT, a, b)["out"] % P == (a - b) % P
        assert run(device, ADD_MULTIPLE, a, b, factor)["out"] % P == (a + factor * b) % P
        assert [x % P for x in run(device, BUTTERFLY, a, b).values()] == [(a + b) % P, (a - b) % P]


def test_bytes_are_fully_reduced(build):
    for device, a in itertools.product(twins(build, PROGRAM), EDGES):
        assert run(device, TO_BYTES, a)["out"] == a % P


def test_choosing_without_a_branch(build):
    table = [Random(i).getrandbits(256) for i in range(2)]
    for device in twins(build, PROGRAM):
        assert list(run(device, SWAP, *table, small=0).values()) == table
        assert list(run(device, SWAP, *table, small=1).values()) == table[::-1]
        for index in range(8):
            entry = sum((0x9E3779B9 * (8 * index + i + 1)) % 2**32 << 32 * i for i in range(8))
            assert run(device, LOOK_UP, small=index)["out"] == entry


def test_a_ladder_step_is_the_rfcs(build):
    values = [a for a, _ in pairs()]
    for device, turn in itertools.product(twins(build, PROGRAM), thinned(build, range(60))):
        x2, z2, x3, z3, u = start = Random(turn).sample(values, 5)
        if turn % 2:
            x2, z2, x3, z3 = x3, z3, x2, z2
        aa, bb, da, cb = (
            (x2 + z2) ** 2,
            (x2 - z2) ** 2,
            (x3 - z3) * (x2 + z2),
            (x3 + z3) * (x2 - z2),
        )
        expected = (
            aa * bb,
            (aa - bb) * (aa + 121665 * (aa - bb)),
            (da + cb) ** 2,
            u * (da - cb) ** 2,
        )
        points = device.call(STEP, {"points": encoded(*start, 0, 0), "small": turn % 2}).outputs[
            "points"
        ]
        assert [int.from_bytes(points[i : i + 32], "little") % P for i in range(0, 128, 32)] == [
            x % P for x in expected
        ]
