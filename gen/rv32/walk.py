# SPDX-License-Identifier: Apache-2.0
"""What the instructions of RV32's lazy reductions do to intervals: see gen/core/walk.py.

A value that does not fit where it is stored raises OverflowError, and so does a Plantard product
whose operand is outside the range for which it is exact.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from gen.core.intervals import Span, union, within
from gen.core.lines import Instruction
from gen.core.walk import Form, Machine
from gen.mlkem import Q, centred


@dataclass(frozen=True)
class _Fraction:
    """A Plantard product under way. Its f q is r 2^32 + error: see plantard.py."""

    error: Span
    dropped: int = 0
    times_q: bool = False

    def then(self, mnemonic: str, operand: int) -> "_Fraction | Form":
        match mnemonic, self.times_q:
            case "srai" | "srli", False:
                lost = Span(0, Q * ((1 << operand) - 1))
                return _Fraction(self.error - lost, dropped=operand)
            case "mul", False if operand == Q and 1 << self.dropped > Q:
                return replace(self, times_q=True)
            case "add", False if not self.dropped:
                return replace(self, error=self.error + operand * Q)
            case "mulh", False if operand == Q and not self.dropped:
                self.error.unsigned(32)
                return Form.of(within((Q + 1) // 2))
            case "add", True:
                return replace(self, error=self.error + (operand << self.dropped))
            case "srai" | "srli", True if operand + self.dropped == 32:
                self.error.unsigned(32)
                return Form.of(within((Q + 1) // 2) if mnemonic == "srai" else Span(0, Q - 1))
        raise AssertionError(f"{mnemonic} is no step of Plantard's product")


class Walk(Machine):
    def __init__(self, *, plantard: bool = False) -> None:
        """With `plantard`, a product by any constant but ML-KEM's q starts one of Plantard's."""
        self._plantard = plantard
        self._registers: dict[str, Form | _Fraction] = {}
        self._memory: dict[int, Form] = {}
        self._labels: dict[str, int] = {}
        self._regions: list[range] = []

    def set(self, register: str, value: Span | int) -> None:
        self._registers[register] = Form.of(value)

    def _place(self, values: list[Form], width: int) -> int:
        start = 0x10000 * (len(self._regions) + 1)
        self._regions.append(range(start, start + width * len(values), width))
        self._memory.update(zip(self._regions[-1], values, strict=True))
        return start

    def array(self, register: str, count: int, width: int, bound: int) -> None:
        """Points the register at unknown coefficients. What is placed first holds the result."""
        self.set(register, self._place([Form.of(within(bound)) for _ in range(count)], width))

    def table(self, label: str, words: Iterable[int]) -> None:
        self._labels[label] = self._place([Form.of(word).wrapped(32) for word in words], 4)

    @property
    def span(self) -> Span:
        return union(self._memory[address].span for address in self._regions[0])

    def _form(self, operand: str) -> Form:
        value = self._registers[operand] if operand[0].isalpha() else Form.of(int(operand))
        assert isinstance(value, Form)
        return value

    def _address(self, operand: str) -> int:
        offset, base = operand.removesuffix(")").split("(")
        return self._form(base).known + int(offset)

    def _arithmetic(self, mnemonic: str, first: str, second: str) -> Form | _Fraction:
        x, y = self._registers[first], self._form(second)
        if isinstance(x, _Fraction):
            return x.then(mnemonic, y.known)
        match mnemonic:
            case "add" | "addi":
                return x + y
            case "sub":
                return x - y
            case "mul" if self._plantard and not y.weights and y.known != Q:
                w = centred(y.known * Q, 1 << 32)
                return _Fraction(x.span * Span(w, w))
            case "mul":
                return x * y
            case "mulh":
                return x.wrapped(32) * y.wrapped(32) >> 32
            case "slli":
                return x * (1 << y.known)
            case "srai":
                return x.wrapped(32) >> y.known
        raise AssertionError(f"the walk does not know {mnemonic}")

    def execute(self, instruction: Instruction) -> bool:
        mnemonic, (target, source, *rest) = instruction.mnemonic, instruction.operands
        match mnemonic:
            case "bne":
                return self._form(target).known != self._form(source).known
            case "lh" | "lw":
                self._registers[target] = self._memory[self._address(source)]
            case "sh" | "sw":
                span = self._form(target).span.signed(16 if mnemonic == "sh" else 32)
                self._memory[self._address(source)] = Form.of(span)
            case "lla":
                label, _, offset = source.partition(" + ")
                self.set(target, self._labels[label] + int(offset or 0))
            case "li" | "mv":
                self._registers[target] = self._form(source)
            case _:
                self._registers[target] = self._arithmetic(mnemonic, source, *rest)
        return False
