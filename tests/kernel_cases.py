"""Inputs for every kernel, from its row in the table: at the ends of each range, and between."""

import functools
from random import Random

from kernel_calls import LONGEST, Recipe, highest, is_allowed
from kernel_sweeps import SWEEPS
from pqspec.contracts.kernels import dsa, keccak, kem, sponge
from pqspec.contracts.model import Number, Range, applied

PATTERNS = 20
"""All high, all low, both ways of alternating at each of 8 strides, random ends, and random."""

FLASH_TABLE = [
    sum((0x9E3779B9 * (8 * entry + i + 1)) % 2**32 << 32 * i for i in range(8))
    for entry in range(8)
]


def patterned(span, count, pattern, random):
    ends = (span.high, span.low)[:: -1 if pattern % 2 else 1]
    if pattern < PATTERNS - 2:
        return [ends[pattern > 1 and i >> pattern // 2 - 1 & 1] for i in range(count)]
    if pattern == PATTERNS - 2:
        return random.choices(ends, k=count)
    return [random.randint(span.low, span.high) for _ in range(count)]


def _number(number, random):
    takes = number.takes or Range(0, random.choice((9, 40, LONGEST)))
    if isinstance(takes, tuple):
        return random.choice(takes)
    between = random.randrange(takes.low, takes.high + 1, takes.step)
    return random.choice((takes.low, takes.high, between, between, between))


def _numbers(kernel, turn, random):
    """The first turns take the longest arrays."""
    numbers = [each for each in kernel.inputs if isinstance(each, Number)]
    lengths = {getattr(array.length, "name", None) for array in kernel.arrays}
    while True:
        drawn = {each.name: _number(each, random) for each in numbers}
        drawn |= {
            each.name: highest(each) for each in numbers if turn < PATTERNS and each.name in lengths
        }
        if all(applied(each.holds, drawn) for each in kernel.requires if each.in_c):
            return drawn


def _opaque(kernel, content, random):
    """`content(n)` gives bytes, which may be secret. `random` makes the public choices."""

    def seeded(rate):
        label = {"label": random.randrange(256), "label_bytes": random.choice((1, 2))}
        return sponge.INIT_SEEDED, {"rate": rate, "seed": content(32), "seed_bytes": 32, **label}

    if kernel.arrays[0].type is keccak.STATE:
        return (keccak.CLEAR, {}), (keccak.XOR, {"offset": 0, "bytes": content(200), "length": 200})
    if kernel is kem.CBD2:
        return (seeded(136),)
    if kernel in (kem.UNIFORM, dsa.UNIFORM):  # They resume where they stopped.
        start, earlier = seeded(168), random.choice((0, random.randint(1, 256)))
        return start, *[(kernel, {"enough": earlier})] * (earlier > 0)
    rate = random.choice(sponge.INIT.arguments[1].takes)
    steps = [(sponge.INIT, {"rate": rate, "suffix": random.choice((4, 6, 31))})]
    length, squeezed = (random.choice((0, rate - 1, rate, random.randrange(200))) for _ in "ab")
    steps += [(sponge.ABSORB, {"bytes": content(length), "length": length})] * (
        kernel is not sponge.RESTORE
    )
    return *steps, *[(sponge.SQUEEZE, {"length": squeezed})] * (
        kernel is sponge.SQUEEZE and length % 2
    )


def drawn(kernel, turn, secrets=0, **given):
    """The same turn with other `secrets` has the same public inputs."""
    public, private = Random(f"{kernel.symbol} {turn}"), Random(f"{turn} {secrets}")
    inputs = _numbers(kernel, turn, public) | given
    for each in (each for each in kernel.inputs if each.name not in given):
        random = private if each.secret else public
        pattern = (
            turn if turn < PATTERNS else random.choice((random.randrange(PATTERNS), PATTERNS - 1))
        )
        pattern = (pattern + secrets * each.secret) % PATTERNS
        if isinstance(each, Number):
            if each.secret:
                (inputs[each.name],) = patterned(each.takes, 1, pattern, random)
        elif each.type.opaque:
            content = functools.partial(patterned, Range(0, 255), pattern=pattern, random=random)
            inputs[each.name] = Recipe(_opaque(kernel, content, public))
        elif each.in_flash:
            inputs[each.name] = FLASH_TABLE
        else:
            span = each.takes or each.type.every_value
            if kernel is dsa.ADD_SPARSE and each.name == "b":
                span = Range(-(bound := (2**15 - 1) // inputs["terms"]), bound)
            inputs[each.name] = patterned(span, each.count(inputs), pattern, random)
    if kernel is dsa.ADD_SPARSE:
        inputs["b"][256:] = [-x for x in inputs["b"][:16]]
    assert is_allowed(kernel, inputs)
    return inputs


@functools.cache
def _recipes(symbol):
    sweep = SWEEPS[symbol]() if symbol in SWEEPS else ()
    return [{}] * 3 * PATTERNS + list(sweep)


def cases(kernel, sample=list):
    """Pairs of a turn and its inputs. `sample` chooses among the turns."""
    given = _recipes(kernel.symbol)
    return ((turn, drawn(kernel, turn, **given[turn])) for turn in sample(range(len(given))))
