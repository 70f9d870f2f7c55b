# SPDX-License-Identifier: Apache-2.0
"""Bounds on the coefficients, by running a kernel's own instructions and tables on intervals.

Pointers, counts and twiddles are plain numbers, so the loops run as they do on the chip. Any other
word is part of a linear form. A coefficient that does not fit, when it is stored or multiplied,
raises OverflowError. The walk bounds values: that they are the right ones is for the twin tests.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from gen.core.intervals import Span, within
from gen.core.lines import Comment, Instruction, Line, Lines, instructions, parsed
from gen.core.walk import Form
from gen.mlkem import centred
from gen.msp430.operands import RESULTS, Mode, Operand, destination, registers, source
from gen.msp430.usage import FAR_RETURN, pushed

# Where the walk keeps things. Each polynomial has 0x1000 bytes to itself.
_RES0, _TABLES, _STACK, _POLYNOMIALS = 0x100, 0x1000, 0x3000, 0x4000
_IGNORED = {"dint", "nop", "save", "restore", "pop"}
_STEPS = {"inc": 1, "incd": 2, "dec": -1}


class Checkpoint(Comment):
    """Its `{bound}` is the largest magnitude stored since the checkpoint before it."""


@dataclass(frozen=True)
class Polynomial:
    """An argument that points at coefficients of at most this magnitude."""

    bound: int


@dataclass(frozen=True)
class Figures:
    checkpoints: dict[Checkpoint, int]
    out: int
    """The largest magnitude among the coefficients that were written, as the kernel returns."""


@dataclass(frozen=True)
class _Word:
    """The `index`th 16 bits of a number."""

    of: Form
    index: int = 0


_Value = int | _Word
_Place = int | str


def _split(number: Form, count: int) -> list[_Value]:
    return [_Word(number, index) for index in range(count)]


def _joined(words: Sequence[_Value]) -> Form:
    """A form that these words equal, modulo 2^16 or 2^32."""
    low, high = words[0], words[-1]
    if isinstance(low, int) and isinstance(high, int):
        return Form.of(low | high << 16).wrapped(16 * len(words))
    assert isinstance(low, _Word)
    assert isinstance(high, _Word)
    if high.index != low.index + len(words) - 1:
        raise OverflowError("these are not neighbouring words")
    if high.of is not low.of:
        gap = high.of - low.of
        if gap.weights or gap.known % (1 << 16 * high.index):
            raise OverflowError("these are words of different numbers")
    return high.of >> 16 * low.index


def _sum(a: _Value, b: _Value, sign: int) -> _Value:
    """a + sign b, in one word."""
    if isinstance(a, int) and isinstance(b, int):
        return (a + sign * b) % (1 << 16)
    if isinstance(a, _Word) and isinstance(b, int):
        return _Word(a.of + _joined([b]) * (sign << 16 * a.index), a.index)
    return _Word(_joined([a]) + _joined([b]) * sign)


@dataclass
class _Machine:
    lines: Lines
    q: int
    width: int
    """The words in a coefficient."""
    cells: dict[_Place, _Value] = field(default_factory=dict)
    """The registers by name, and memory by address."""
    symbols: dict[str, int] = field(default_factory=dict)
    first: list[_Value] = field(default_factory=list)
    accumulates: bool = False
    product: Form = field(default_factory=lambda: Form.of(0))
    unfinished: dict[int, _Value] = field(default_factory=dict)
    """Words of coefficients whose other word is still to be stored."""
    stored: dict[int, int] = field(default_factory=dict)
    recent: int = 0
    checkpoints: dict[Checkpoint, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.symbols = {name: _RES0 + 2 * n for n, name in enumerate(RESULTS)}
        address = _TABLES
        for line in instructions(self.lines):
            if line.mnemonic == "table":
                self.symbols[line.operands[0]] = address
            elif line.mnemonic == ".word":
                address = self.put(address, [int(word, 0) for word in line.operands])

    def put(self, address: int, words: Sequence[_Value]) -> int:
        self.cells.update((address + 2 * n, word) for n, word in enumerate(words))
        return address + 2 * len(words)

    def pointer(self, register: str, step: int = 0) -> int:
        address = self.cells[register]
        assert isinstance(address, int), "an address depends on a coefficient"
        self.cells[register] = address + step
        return address

    def constant(self, text: str) -> int:
        terms = text.split(" + ")
        return sum(self.symbols[t] if t in self.symbols else int(t, 0) for t in terms)

    def place(self, at: Operand) -> _Place:
        if at.mode is Mode.REGISTER:
            return at.register
        if at.mode is Mode.ABSOLUTE:
            return self.symbols.get(at.device, at.device)
        return self.pointer(at.register, 2 * (at.mode is Mode.ADVANCING)) + self.constant(at.value)

    def read(self, at: Operand) -> _Value:
        is_constant = at.mode is Mode.IMMEDIATE
        return self.constant(at.value) % (1 << 16) if is_constant else self.cells[self.place(at)]

    def write(self, place: _Place, value: _Value) -> None:
        if isinstance(place, int) and place >= _POLYNOMIALS:
            self.store(place, value)
            return
        self.cells[place] = value
        if isinstance(place, str) and place.startswith(("MPY", "MAC", "OP2")):
            words = [self.cells[f"{place[:-1]}L"], value] if place.endswith("H") else [value]
            if place.startswith(("MPYS", "MACS")):
                self.first, self.accumulates = words, place.startswith("MAC")
            elif place != "OP2L":
                assert place.startswith("OP2"), "the walk knows the signed modes alone"
                self.multiply(words)

    def store(self, address: int, value: _Value) -> None:
        """In memory a coefficient keeps only its interval."""
        self.unfinished[address] = value
        start = address - address % (2 * self.width)
        addresses = range(start, start + 2 * self.width, 2)
        if all(each in self.unfinished for each in addresses):
            number = _joined([self.unfinished.pop(each) for each in addresses])
            span = number.span.signed(16 * self.width)
            self.put(start, _split(Form.of(span), self.width))
            self.stored[start], self.recent = span.bound, max(self.recent, span.bound)

    def multiply(self, second: list[_Value]) -> None:
        """Only a reduction may cut a number short, to multiply it by q or by 1/q modulo 2^32. The
        product's low words are then as they would have been, and the rest are any that can be."""
        factors = [(_joined(words), 16 * len(words)) for words in (self.first, second)]
        (x, bits), (y, y_bits) = sorted(factors, key=lambda factor: not factor[0].weights)
        y.span.signed(y_bits)
        product = x * y
        self.product = self.product + product if self.accumulates else product
        results = _split(self.product, 4)
        try:
            x.span.signed(bits)
        except OverflowError:
            if y.weights or y.known not in (self.q, centred(pow(self.q, -1, 1 << 32), 1 << 32)):
                raise
            cut = Form.of(Span(-1 << bits - 1, (1 << bits - 1) - 1))
            results[bits // 16 :] = _split(cut * y, 4)[bits // 16 :]
        self.put(_RES0, results)

    def calculate(self, line: Instruction, upper: Line) -> _Value:
        """A sum or a difference, of two words if the next line takes its carry."""
        if line.mnemonic in _STEPS or line.mnemonic == "rla":
            place = self.place(destination(line))
            was = self.cells[place]
            self.write(place, _sum(was, _STEPS.get(line.mnemonic, was), 1))
            return self.cells[place]
        sign, parts = {"add": 1, "sub": -1}[line.mnemonic], [line]
        if isinstance(upper, Instruction) and upper.mnemonic == f"{line.mnemonic}c":
            parts.append(upper)
        terms = [self.read(source(part)) for part in parts]
        places = [self.place(destination(part)) for part in parts]
        old = [self.cells[place] for place in places]
        if len(parts) == 1:
            new = [_sum(old[0], terms[0], sign)]
        else:
            new = _split(_joined(old) + _joined(terms) * sign, 2)
        for place, value in zip(places, new, strict=True):
            self.write(place, value)
        return new[0]

    def call(self, name: str) -> None:
        at = self.lines.index(Instruction("routine", (name,)))
        last: _Value = 0
        self.pointer("sp", -FAR_RETURN)
        while (line := self.lines[at := at + 1]) != Instruction("return_far"):
            if isinstance(line, Checkpoint):
                self.checkpoints[line] = max(self.checkpoints.get(line, 0), self.recent)
                self.recent = 0
            elif not isinstance(line, Instruction) or line.mnemonic in ("addc", "subc"):
                continue
            elif line.mnemonic in _IGNORED:
                self.pointer("sp", -pushed(line))
            elif line.mnemonic == "push":
                self.pointer("sp", -2)
                self.write(self.pointer("sp"), self.read(destination(line)))
            elif line.mnemonic == "mov":
                value = self.read(source(line))
                self.write(self.place(destination(line)), value)
            elif line.mnemonic == "call_far":
                self.call(line.operands[0])
            elif line.mnemonic == "jnz":
                assert isinstance(last, int), "a branch depends on a coefficient"
                label = f"{line.operands[0].removesuffix('b')}:"
                at -= self.lines[at::-1].index(label) if last else 0
            else:
                last = self.calculate(line, self.lines[at + 1])
        self.pointer("sp", FAR_RETURN)


def walk(lines: Lines, name: str, q: int, *arguments: Polynomial | Span | int) -> Figures:
    """Runs the function `name`. A Span is a coefficient that is passed by value."""
    machine = _Machine(list(map(parsed, lines)), q, 1 if q < 1 << 15 else 2)
    words: list[_Value] = []
    for n, argument in enumerate(arguments):
        if isinstance(argument, Polynomial):
            numbers = (Form.of(within(argument.bound)) for _ in range(256))
            address = _POLYNOMIALS + 0x1000 * n
            machine.put(address, [word for each in numbers for word in _split(each, machine.width)])
            words.append(address)
        elif isinstance(argument, Span):
            words += _split(Form.of(argument), machine.width)
        else:
            words.append(argument)
    machine.cells.update([("sp", _STACK), ("sr", 0), *zip(registers(12, 15), words, strict=False)])
    machine.put(_STACK + 2, words[4:])
    machine.call(f"{name}_far")
    return Figures(machine.checkpoints, max(machine.stored.values()))


def filled(lines: Lines, walks: Iterable[Figures]) -> Lines:
    """Each checkpoint becomes a comment, with the largest figure of any walk that passed it."""
    figures = [each for figures in walks for each in figures.checkpoints.items()]

    def written(line: Checkpoint) -> Comment:
        return Comment(line.text.format(bound=max(n for at, n in figures if at == line)))

    return [written(line) if isinstance(line, Checkpoint) else line for line in lines]
