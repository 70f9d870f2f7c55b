# SPDX-License-Identifier: Apache-2.0
"""The calls of ML-DSA's two products with a challenge, whose path its exponents steer."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

from pqmote.firmware.image import Image
from pqmote.prove.calls import Caller, Case, place_after
from pqmote.prove.code.frame import Argument
from pqmote.prove.code.machine import STACK_BYTES
from pqmote.prove.graph import Bits, constant
from pqmote.prove.model import CHALLENGE_PRODUCT, Stuck
from pqmote.prove.sums import Algebra, Layout, Summing
from pqspec.contracts.kernels import dsa
from pqspec.contracts.model import Kernel, Number, Range


class Sparse(Caller, ABC):
    """Each of its calls is its own proof, and raises `Stuck` if that fails."""

    def __init__(self, image: Image, *, ascending: bool) -> None:
        super().__init__(image)
        scale = dsa.ADD_SPARSE.arguments[-1]
        assert isinstance(scale, Number) and isinstance(scale.takes, Range)  # noqa: PT018
        self._algebra = Algebra(self.graph, scale.takes, ascending=ascending)
        first = place_after(self._stack + STACK_BYTES)
        self._c, self._b, self._exponents, self._rest = (first + 256 * n for n in (0, 5, 10, 11))

    def _summing(self, terms: int, bound: int) -> Summing:
        layout = Layout(self._c, self._exponents, terms, bound)
        return Summing(self.lifter, self._algebra, self._stack, layout)

    @property
    def _scale(self) -> Argument:
        return Argument(self._algebra.scale.sized(32), signed=True)

    @abstractmethod
    def prove(self, case: Case) -> None: ...


class _OnePass(Sparse):
    """The kernel, with a factor as large as 16-bit sums allow."""

    def cases(self, kernel: Kernel) -> Iterator[Case]:
        return (Case(case.numbers, {}) for case in super().cases(kernel))

    def prove(self, case: Case) -> None:
        terms, *_ = case.numbers.values()
        bound = (2**15 - 1) // terms
        machine, b = self._summing(terms, bound), self._algebra.factor(bound)
        continued = (each.sized(16) for each in (*b, *(-x for x in b[:16])))
        machine.give(self._b, sum(continued, Bits()), writable=False)
        pointers = (Argument(machine.pointer(at)) for at in (self._c, self._b, self._exponents))
        count = Argument(constant(terms, 8 * machine.pointer_bytes))
        machine.call(self.image.addresses[dsa.ADD_SPARSE.symbol], [*pointers, count, self._scale])


class _WholeProduct(Sparse):
    """The function on opaque objects, for each code of a factor that the image has."""

    def cases(self, kernel: Kernel) -> Iterator[Case]:
        return (
            Case({"terms": terms, code: bound}, {})
            for code, (bound, counts) in dsa.CHALLENGE_FACTORS.items()
            if code in self.image.objects
            for terms in counts[::-1]
        )

    def prove(self, case: Case) -> None:
        (_, terms), (code, bound) = case.numbers.items()
        machine, b = self._summing(terms, bound), self._algebra.factor(bound)
        # As dsa_poly.h lays them out on 32 bits: a challenge's count, and an encoded's code.
        machine.give(self._b, sum((each.sized(32) for each in b), Bits()), writable=False)
        machine.give(self._exponents + 2 * dsa.MOST_TERMS, constant(terms, 8), writable=False)
        machine.give(self._rest + 8, constant(self.image.objects[code].address, 32), writable=False)
        machine.give(self._rest + 12, self.graph.unknown(32), writable=True)
        places = (self._c, self._exponents, self._rest, self._b, self._rest + 12)
        c, *others = (Argument(machine.pointer(at)) for at in places)
        entry = self.image.addresses[CHALLENGE_PRODUCT]
        if any(machine.call(entry, [c, self._scale, *others])[:32]):
            raise Stuck("it does not return PQM_OK", machine.last)


def sparse_caller(image: Image, symbol: str) -> Sparse:
    if symbol == CHALLENGE_PRODUCT:
        return _WholeProduct(image, ascending=True)
    return _OnePass(image, ascending=False)
