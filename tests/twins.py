"""Running a kernel tuned and portable, on the same chip and inputs."""

from random import Random

from plan import portable
from pqmote.run.device import connect


def twins(build, program):
    return [connect(each, program) for each in (build, portable(build))]


def extremes(bound, count=256):
    """All at the bound, with signs that alternate at every stride; then random signs and values."""
    random = Random(bound)
    yield [0] * count
    for sign in (1, -1):
        yield [sign * bound] * count
        for bit in range(count.bit_length() - 1):
            yield [sign * bound * (-1) ** (i >> bit & 1) for i in range(count)]
    for _ in range(8):
        yield [random.choice((bound, -bound)) for _ in range(count)]
        yield [random.randint(-bound, bound) for _ in range(count)]
