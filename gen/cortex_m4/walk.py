# SPDX-License-Identifier: Apache-2.0
"""What the instructions of the Cortex-M4's lazy reductions do to intervals: see gen/core/walk.py.

A sum that leaves its halfword or its word raises OverflowError.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from gen.core.intervals import within
from gen.core.lines import Instruction
from gen.core.walk import Form, Machine

TABLE = 0x8000
"""The address of every label."""


class Halves(NamedTuple):
    bottom: Form
    top: Form


Word = Form | Halves


def _half(word: Word, which: str) -> Form:
    if isinstance(word, Halves):
        return word.bottom if which == "b" else word.top
    return word.wrapped(16) if which == "b" else word.signed(32) >> 16


def _on_halves(mnemonic: str, x: Word, y: Word, addend: Form) -> Word | None:
    (xb, xt), (yb, yt) = ((_half(word, "b"), _half(word, "t")) for word in (x, y))
    match mnemonic:
        case "uadd16":
            return Halves((xb + yb).signed(16), (xt + yt).signed(16))
        case "usub16":
            return Halves((xb - yb).signed(16), (xt - yt).signed(16))
        case "pkhbt":
            return Halves(xb, yt)
        case "pkhtb":
            return Halves(yb, xt)
        case "smlabb":
            return xb * yb + addend
        case "smuad":
            return xb * yb + xt * yt
        case "smusd":
            return xb * yb - xt * yt
        case "smuadx":
            return xb * yt + xt * yb
    return None


def _on_words(mnemonic: str, x: Form, y: Form, addend: Form) -> Form | None:
    match mnemonic:
        case "add" | "adds":
            return x + y
        case "sub" | "subs":
            return x - y
        case "rsb":
            return y - x
        case "mul":  # Montgomery's quotient, which is meant to wrap round.
            return (x * y).wrapped(32)
        case "mla":
            return addend + x * y
        case "mls":
            return addend - x * y
        case "smmulr":
            return x.signed(32) * y.signed(32) + (1 << 31) >> 32
    return None


class Walk(Machine):
    def __init__(self) -> None:
        self._registers: dict[str, Word] = {}
        self._memory: dict[int, Word] = {}
        self._arrays: list[range] = []
        self._table_end = TABLE
        self._taken: dict[str, bool] = {}

    def set(self, register: str, value: Form | int) -> None:
        self._registers[register] = Form.of(value) if isinstance(value, int) else value

    def array(self, register: str, words: int, bound: int, *, halves: bool = False) -> None:
        """Points the register at unknown coefficients. The first array holds the result."""
        start = 0x1000 * len(self._arrays)
        self._arrays.append(range(start, start + 4 * words, 4))
        self.set(register, start)
        for address in self._arrays[-1]:
            pair = Halves(Form.of(within(bound)), Form.of(within(bound)))
            self._memory[address] = pair if halves else pair.bottom

    def extend_table(self, words: Iterable[int]) -> None:
        for word in words:
            self._memory[self._table_end] = Form.of(word).wrapped(32)
            self._table_end += 4

    @property
    def bound(self) -> int:
        words = (self._memory[address] for address in self._arrays[0])
        return max(f.span.bound for w in words for f in (w if isinstance(w, Halves) else [w]))

    def _word(self, operand: str) -> Word:
        if not operand.startswith("#"):
            return self._registers[operand]
        number, _, shift = operand[1:].partition(" << ")
        return Form.of(int(number, 0) << int(shift or 0))

    def _form(self, operand: str) -> Form:
        word = self._word(operand)
        assert isinstance(word, Form)
        return word

    def _access(self, mnemonic: str, register: str, place: str) -> None:
        if mnemonic == "ldm":
            base = register.rstrip("!")
            for each in re.findall(r"\w+", place):
                self._registers[each] = self._memory[self._form(base).known]
                self.set(base, self._form(base) + 4)
            return
        address = sum(self._form(each).known for each in place[1:-1].split(", "))
        if mnemonic == "ldr":
            self._registers[register] = self._memory[address]
        elif isinstance(word := self._word(register), Halves):
            self._memory[address] = Halves(*(Form.of(half.span) for half in word))
        else:
            self._memory[address] = Form.of(word.span.signed(32))

    def _long_product(self, mnemonic: str, low: str, high: str, x: str, y: str) -> None:
        total = self._form(x).signed(32) * self._form(y).signed(32)
        if mnemonic == "smlal":
            total += self._form(high) * (1 << 32) + self._form(low)
        self.set(high, total.signed(64) >> 32)
        self.set(low, total - self._form(high) * (1 << 32))

    def _arithmetic(self, mnemonic: str, sources: list[str]) -> Word:
        shift = sources.pop() if sources[-1].startswith(("lsl", "asr")) else ""
        x, y = map(self._word, sources[:2])
        addend = self._form(sources[2]) if sources[2:] else Form.of(0)
        if mnemonic in ("smulwb", "smulwt", "smlawb", "smlawt"):
            return (self._form(sources[0]) * _half(y, mnemonic[-1]) >> 16) + addend
        if mnemonic in ("pkhbt", "pkhtb") and shift:
            y = Halves(_half(y, "t"), _half(y, "b"))
        elif shift:
            y = self._form(sources[1]) * (1 << int(shift.removeprefix("lsl #")))
        if isinstance(x, Form) and isinstance(y, Form):
            if mnemonic in ("adds", "subs") and not x.weights and not y.weights:
                self._set_flags(x.known, y.known if mnemonic == "adds" else -y.known)
            if result := _on_words(mnemonic, x, y, addend):
                return result if result.weights else result.wrapped(32)
        packed = _on_halves(mnemonic, x, y, addend)
        assert packed is not None, f"the walk does not know {mnemonic}"
        return packed

    def _set_flags(self, x: int, y: int) -> None:
        carry, total = divmod(x % (1 << 32) + y % (1 << 32), 1 << 32)
        self._taken = {"bne": total != 0, "bpl": total < 1 << 31, "bcc": not carry}

    def execute(self, instruction: Instruction) -> bool:
        mnemonic, (target, *sources) = instruction.mnemonic.removesuffix(".w"), instruction.operands
        mnemonic = {"addw": "add", "subw": "sub", "muls": "mul"}.get(mnemonic, mnemonic)
        if not sources:
            return self._taken[mnemonic]
        if mnemonic in ("ldr", "ldm", "str"):
            self._access(mnemonic, target, *sources)
        elif mnemonic in ("mov", "movs", "movw"):
            self._registers[target] = self._word(*sources)
        elif mnemonic == "address":
            self.set(target, Form.of(TABLE))
        elif mnemonic == "movt":
            top = self._form(*sources) * (1 << 16)
            self.set(target, (top + self._form(target).known % (1 << 16)).wrapped(32))
        elif mnemonic in ("smull", "smlal"):
            self._long_product(mnemonic, target, *sources)
        else:
            operands = sources if sources[1:] else [target, *sources]
            self._registers[target] = self._arithmetic(mnemonic, operands)
        return False
