"""ThreeBears' kernels, tuned and as their portable twins, against Python's integers."""

import itertools
from random import Random

from plan import CHIPS, FULL, HOSTS, thinned
from pqmote.firmware.program import Argument, Kind, Program
from pqmote.run.device import connect
from pqmote.schemes.kernels import kernel, number
from pqmote.schemes.threebears.kernel import (
    HEADER,
    MULTIPLY_ADD,
    element,
    from_halves,
    from_number,
    to_halves,
    to_number,
)
from pqmote.schemes.threebears.reference import BEARS, LAMBDA, N, noise_digit, product
from support import each
from twins import twins

pytestmark = each("build", HOSTS[:1] + CHIPS)

REDUCE = kernel("pqm_bear_reduce", element(Kind.STATE, "e"))
EXPAND = kernel("pqm_bear_expand", element(Kind.OUTPUT, "e"), Argument(Kind.INPUT, "noise", 156))
SAMPLE = kernel(
    "pqm_bear_sample",
    Argument(Kind.OUTPUT, "pairs", 128),
    Argument(Kind.INPUT, "bytes", 256),
    number("count"),
    Argument(Kind.NUMBER, "variance", c_type="unsigned"),
)
PROGRAM = Program("bear-kernels", (HEADER,), (MULTIPLY_ADD, REDUCE, EXPAND, SAMPLE))

TOP, LOOSE = LAMBDA - 1, 3 * LAMBDA - 1


def ragged(random):
    """A half in runs of equal bytes, which end where Karatsuba splits it or anywhere. Equal and
    opposite parts give differences that are zero or extreme, and carries that run far."""
    size = random.choice((1, 4, 7, 49, 98, random.randint(2, 60)))
    choices = (b"\0" * size, b"\xff" * size, b"\1".ljust(size, b"\0"), random.randbytes(size))
    return int.from_bytes(b"".join(random.choices(choices, k=195))[:195], "little")


def assert_accumulates(device, total, a, b):
    inputs = {"sum": from_halves(*total), "a": from_halves(*a), "b": from_halves(*b)}
    found = device.call(MULTIPLY_ADD, inputs).outputs["sum"]
    total, a, b = map(to_number, inputs.values())
    assert to_number(found) % N == (total + product(a, b)) % N
    assert max(to_halves(found)) <= LOOSE


def sweep(build, cases):
    """On a chip the portable twin, which is slow, takes only a few of the cases."""
    cases = list(cases)
    if build in HOSTS:
        return itertools.product([connect(build, PROGRAM)], cases)
    tuned, portable = twins(build, PROGRAM)
    own = cases if build.target.board == "avr" else thinned(build, cases)
    twin = cases[::37] if FULL else cases[-1:]
    return [*itertools.product([tuned], own), *itertools.product([portable], twin)]


def test_products_of_extreme_halves(build):
    for device, halves in sweep(build, itertools.product((0, 1, TOP), repeat=4)):
        for total in ((0, 0), (LOOSE, LOOSE)):
            assert_accumulates(device, total, halves[:2], halves[2:])


def test_products_of_random_and_ragged_halves(build):
    random = Random(0)
    cases = [[random.randrange(LAMBDA) for _ in range(6)] for _ in range(20)]
    cases += [[ragged(random) for _ in range(6)] for _ in range(130)]
    for device, halves in sweep(build, cases):
        assert_accumulates(device, halves[:2], halves[2:4], halves[4:])


def test_reduction_around_every_multiple_of_n(build):
    near = [k * LAMBDA + d for k in range(4) for d in range(-5, 4) if 0 <= k * LAMBDA + d <= LOOSE]
    for device, halves in sweep(build, itertools.product(near, near)):
        loose = from_halves(*halves)
        assert device.call(REDUCE, {"e": loose}).outputs["e"] == from_number(to_number(loose) % N)


def test_noise_of_either_sign_and_any_length_is_expanded(build):
    random = Random(0)
    cases = [[digit] * 312 for digit in range(-2, 3)]
    for length in (1, 2, 3, 4, 5, 155, 156, 157, 311, 312):
        for top in (-2, -1, 1, 2):
            for lower in ([0] * 312, random.choices(range(-2, 3), k=312)):
                cases.append([*lower[: length - 1], top, *[0] * (312 - length)])
    for device, digits in sweep(build, cases):
        pairs = bytes(a + 2 + 16 * (b + 2) for a, b in zip(digits[::2], digits[1::2], strict=True))
        expected = sum(digit << 10 * k for k, digit in enumerate(digits)) % N
        assert device.call(EXPAND, {"noise": pairs}).outputs["e"] == from_number(expected)


def test_every_byte_gives_its_digit_at_every_variance(build):
    for device, bear in sweep(build, BEARS):
        for every_byte in (bytes(range(256)), bytes(range(255, -1, -1))):
            inputs = {"bytes": every_byte, "count": 128, "variance": bear.variance}
            pairs = device.call(SAMPLE, inputs).outputs["pairs"]
            digits = [half - 2 for pair in pairs for half in (pair & 15, pair >> 4)]
            assert digits == [noise_digit(byte, bear.variance) for byte in every_byte]
