# SPDX-License-Identifier: Apache-2.0
"""Writing OTBN assembly: routines and their contracts, loops, registers and constants."""

import contextlib
import itertools
import operator
from collections.abc import Iterable, Iterator, Sequence

from gen.core.lines import Comment, Instruction, Line, comment_block, instructions, named, runs
from gen.otbn.rows import ALL, Row, Table, low_halves, repeat

TABLE, CURSOR, OPERANDS = "x2", "x3", "x4"
"""The address of the file's table; the number of the wide register that is loaded next; and the
address of the operands, which a kernel is entered with and may change."""

_OPERATORS = {"xor": operator.xor, "and": operator.and_, "add": operator.add, "sub": operator.sub}
_SHIFTS = (0, 16, 32, 64, -16, -32, -64)
_NOTE_COLUMN = 48

_Line = tuple[int, Line]
"""With the number of loops around it. A string is a label."""


def shifted(register: str, left: int) -> str:
    return f"{register} {'<<' if left > 0 else '>>'} {abs(left)}" if left else register


def _rendered(depth: int, line: Line) -> list[str]:
    indent = "    " + "  " * depth
    if isinstance(line, str):
        return [line]
    if isinstance(line, Comment):
        return ["", *comment_block(line.text, indent)]
    text = indent + line.text
    return [f"{text:<{_NOTE_COLUMN - 1}} /* {line.note} */" if line.note else text]


class Kernel:
    """One routine, as a series of stages. A stage has registers of its own, and before its body
    there is a set-up, where whatever the body asks for is made once."""

    def __init__(self, label: str, table: Table, data_registers: int) -> None:
        self.label, self.table = label, table
        self.contract = ""
        """What it computes, its `In:` and its `Out:`. What it destroys is found from its code."""
        self.runs_on = False
        """Into the routine that follows it, with the operands' address as it found it."""
        self.take_data(data_registers)
        self._done: list[_Line] = [(0, Instruction("la", (TABLE, table.label)))]
        self._setup: list[_Line] = []
        self._body: list[_Line] = []
        self._constants: dict[Row, str] = {}
        self._numbers: dict[str, str] = {}
        self._taken: set[int] = set()
        self._scalars = (f"x{n}" for n in range(5, 32))
        self._cursor = -1

    def __call__(self, mnemonic: str, *operands: object, note: str = "") -> None:
        self._body.append((0, Instruction(mnemonic, tuple(map(str, operands)), note)))

    def take_data(self, registers: int) -> None:
        """Sets the lowest wide registers aside, from the start of a stage."""
        self.data = [f"w{n}" for n in range(registers)]

    def comment(self, text: str) -> None:
        self._body.append((0, Comment(text)))

    def place(self, label: str) -> None:
        self._body.append((0, f"{label}:"))

    def begin_stage(self, text: str) -> None:
        kept = "".join(f"\n{w} still holds {row.about}." for row, w in self._constants.items())
        self._setup.insert(0, (0, Comment(text + kept)))

    @contextlib.contextmanager
    def loop(self, count: int | str, note: str) -> Iterator[None]:
        start = len(self._body)
        yield
        body = self._body[start:]
        length = sum(isinstance(line, Instruction) for _, line in body)
        del self._body[start:]
        self("loopi" if isinstance(count, int) else "loop", count, length, note=note)
        self._body += [(depth + 1, line) for depth, line in body]

    @contextlib.contextmanager
    def setup(self) -> Iterator[None]:
        """What is written in here goes before the stage's body."""
        body, self._body = self._body, self._setup
        yield
        self._body = body

    def end_stage(self, keep: Iterable[Row] = ()) -> None:
        """Frees the wide registers, but for the data and the constants to keep."""
        self._done += self._setup + self._body
        self._setup, self._body, self._cursor = [], [], -1
        self._constants = {v: self._constants[v] for v in keep if v in self._constants}
        self._taken = {int(register[1:]) for register in self._constants.values()}

    def text(self) -> str:
        end = Comment("It runs on.") if self.runs_on else Instruction("ecall")
        lines = [*self._done, *self._setup, *self._body, (0, end)]
        code = list(instructions(line for _, line in lines))
        names = named(code) - {"x0"}  # A kernel writes every register that it reads, but for x4.
        destroyed = runs(r for kind in "xw" for n in range(32) if (r := f"{kind}{n}") in names)
        destroyed += ["ACC"] * any(each.mnemonic.startswith("bn.mulqacc") for each in code)
        block = comment_block(f"{self.contract}\nDestroys:  {', '.join(destroyed)} and FG0.")
        body = (row for depth, line in lines for row in _rendered(depth, line))
        return "\n".join([*block, f".globl {self.label}", f"{self.label}:", *body, ""])

    def wide(self, *, lowest: bool = False) -> str:
        """The lowest are for what is loaded, so that the cursor can run through them."""
        number = (min if lowest else max)(set(range(len(self.data), 32)) - self._taken)
        self._taken.add(number)
        return f"w{number}"

    def scalar(self) -> str:
        return next(self._scalars)

    def pointer(self, rows: Sequence[Row], about: str) -> str:
        """A register that starts the stage at these rows of the table."""
        register = self.scalar()
        with self.setup():
            self("addi", register, TABLE, self.table.offset_of(rows), note=f"points at {about}")
        return register

    def number_of(self, wide: str) -> str:
        """Loads and stores name a wide register by the value of a scalar one."""
        if wide != "w0" and wide not in self._numbers:
            self._numbers[wide] = self.scalar()
            with self.setup():
                self("li", self._numbers[wide], wide[1:], note=f"names {wide}")
        return self._numbers.get(wide, "x0")

    def load(self, wide: str, what: str, base: str, offset: int = 0, step: bool = False) -> None:
        place = f"{offset}({base}{'++' * step})"
        self("bn.lid", self.number_of(wide), place, note=f"{wide} = {what}")

    def store(self, wide: str, what: str, base: str, offset: int = 0, step: bool = False) -> None:
        place = f"{offset}({base}{'++' * step})"
        self("bn.sid", self.number_of(wide), place, note=f"{what} = {wide}")

    def move_data(
        self, mnemonic: str, stride: int, offset: int = 0, base: str = OPERANDS, count: int = 32
    ) -> None:
        """Loads or stores the data registers, or the first `count`, `stride` bytes apart."""
        verb = "load" if mnemonic == "bn.lid" else "store"
        rows = self.data[:count]
        self("li", CURSOR, 0, note=f"{verb} w0-{rows[-1]}")
        for n in range(len(rows)):
            self(mnemonic, f"{CURSOR}++", f"{offset + n * stride}({base})")

    def constant(self, row: Row) -> str:
        """A register that holds the row: one step from two that we have, or else from the table."""
        if row not in self._constants:
            with self.setup():
                self._constants[row] = self._derive(row) or self._fetch(row)
        return self._constants[row]

    def broadcast(self, word: int, about: str) -> str:
        """The same for a word in each 32-bit lane, with the vector extension."""
        row = Row(repeat(word, 32), about)
        if row not in self._constants:
            self._constants[row] = register = self.wide()
            with self.setup():
                self("li", CURSOR, word)
                self("bn.broadcast", register, CURSOR, note=f"{register} = {about}")
            self._cursor = -1
        return self._constants[row]

    def make_masks(self, down_to: int) -> None:
        """Makes low_halves from 64 bits down, for a file whose table has no room for them."""
        mask = self._constants[low_halves(64)] = self.wide()
        with self.setup():
            self("bn.xor", mask, mask, mask)
            self("bn.not", mask, mask)
            self("bn.xor", mask, mask, shifted(mask, 128))
            self("bn.xor", mask, mask, shifted(mask, 64), note=f"{mask} = {low_halves(64).about}")
            for bits in (32, 16, 8, 4, 2, 1):
                if bits >= down_to:
                    wider, mask, row = mask, self.wide(), low_halves(bits)
                    moved = self._moved(wider, bits, mask)
                    self("bn.xor", mask, wider, moved, note=f"{mask} = {row.about}")
                    self._constants[row] = mask

    def _moved(self, register: str, left: int, spare: str, note: str = "") -> str:
        """An operand shifts only by bytes. Any other move is a rotation into `spare`."""
        if left % 8 == 0:
            return shifted(register, left)
        self("bn.rshi", spare, register, f"{register} >> {-left % 256}", note=note)
        return spare

    def _derive(self, row: Row) -> str | None:
        known = [(each.value, register) for each, register in self._constants.items()]
        for (a, first), (b, second), left in itertools.product(known, known, _SHIFTS):
            operand = b << left & ALL if left > 0 else b >> -left
            for name, apply in _OPERATORS.items():
                if apply(a, operand) & ALL == row.value:
                    register = self.wide()
                    note = f"{register} = {row.about}"
                    self(f"bn.{name}", register, first, shifted(second, left), note=note)
                    return register
        return None

    def _fetch(self, row: Row) -> str:
        register = self.wide(lowest=True)
        number = int(register[1:])
        if self._cursor != number:
            self("li", CURSOR, number)
        place = f"{self.table.offset_of([row])}({TABLE})"
        self("bn.lid", f"{CURSOR}++", place, note=f"{register} = {row.about}")
        self._cursor = number + 1
        return register

    def exchange(self, x: str, y: str, bits: int, spare: str) -> None:
        """Swaps the odd blocks of x with the even blocks of y."""
        note = f"exchange {bits}-bit blocks of {x} and {y}"
        if bits == 128:
            self("bn.xor", x, x, shifted(y, 128), note=note)
            self("bn.xor", y, y, shifted(x, -128))
            self("bn.xor", x, x, shifted(y, 128))
            return
        moved = self._moved(x, -bits, spare, note)
        self("bn.xor", spare, y, moved, note="" if moved == spare else note)
        self("bn.and", spare, spare, self.constant(low_halves(bits)))
        self("bn.xor", y, y, spare)
        self("bn.xor", x, x, self._moved(spare, bits, spare))

    def sum_products(self, result: str, terms: Sequence[tuple[str, str, int]], note: str) -> None:
        """Each term is two quarters of registers, and the quarter where their product goes."""
        for n, (a, b, place) in enumerate(terms):
            last = n == len(terms) - 1
            mnemonic = "bn.mulqacc" + ".wo" * last + ".z" * (n == 0)
            self(mnemonic, *[result] * last, a, b, 64 * place, note="" if n else note)


def scaled(register: str, factors: Sequence[str] | str) -> list[tuple[str, str, int]]:
    """The terms that multiply each quarter by its own factor, or all by one."""
    each = [factors] * 4 if isinstance(factors, str) else factors
    return [(f"{register}.{n}", factor, n) for n, factor in enumerate(each)]


def source_file(about: str, kernels: Iterable[Kernel], table: Table | None) -> str:
    parts = ["\n".join([*comment_block(about), "", ".text", ""]), *(k.text() for k in kernels)]
    return "\n".join([*parts, table.text()] if table else parts)
