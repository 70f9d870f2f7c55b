# SPDX-License-Identifier: Apache-2.0
"""The multiply-accumulate kernel's row in the benchmark, checked against Python's integers."""

from dataclasses import replace
from random import Random

from pqmote.base.paths import ROOT
from pqmote.firmware.program import Argument, Kind, Program, Values
from pqmote.run.device import Device, Result
from pqmote.run.simulator import Probe
from pqmote.schemes.kernels import kernel
from pqmote.schemes.model import Example, Operation, Scheme
from pqspec.standards.threebears import LAMBDA, N, product

HALF_BYTES = 196


def element(kind: Kind, name: str) -> Argument:
    return Argument(kind, name, 2 * HALF_BYTES, aligned=True)


def from_halves(low: int, high: int) -> bytes:
    return low.to_bytes(HALF_BYTES, "little") + high.to_bytes(HALF_BYTES, "little")


def to_halves(content: bytes) -> tuple[int, int]:
    high, low = divmod(int.from_bytes(content, "little"), 256**HALF_BYTES)
    return low, high


def from_number(number: int) -> bytes:
    return from_halves(number % LAMBDA, number // LAMBDA)


def to_number(content: bytes) -> int:
    low, high = to_halves(content)
    return low + LAMBDA * high


MULTIPLY_ADD = kernel(
    "pqm_bear_multiply_add",
    element(Kind.STATE, "sum"),
    element(Kind.STATE, "a"),
    element(Kind.INPUT, "b"),
)
HEADER = ROOT / "src/kernels/bear.h"


def _example(random: Random) -> Example:
    terms = {name: random.randrange(N) for name in ("sum", "a", "b")}
    total = (terms["sum"] + product(terms["a"], terms["b"])) % N
    return Example({n: from_number(each) for n, each in terms.items()}, {"sum": from_number(total)})


def _modulo_n(device: Device, inputs: Values, probe: Probe | None) -> Result:
    result = device.call(MULTIPLY_ADD, inputs, probe=probe)
    return replace(result, outputs={"sum": from_number(to_number(result.outputs["sum"]) % N)})


SCHEME = Scheme(
    "threebears",
    Program("threebears", (HEADER,), (MULTIPLY_ADD,)),
    (Operation("mac", MULTIPLY_ADD, _example, runner=_modulo_n),),
    kernels=True,
)
