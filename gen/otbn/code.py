"""Writing OTBN assembly: loops, registers, constants, and the table that they are loaded from."""

import contextlib
import itertools
import operator
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

ROW_BYTES = 32
ALL = (1 << 256) - 1

TABLE, CURSOR, OPERANDS = "x2", "x3", "x4"
"""The address of the file's table; the number of the wide register that is loaded next; and the
address of the operands, which a kernel is entered with and may change."""

_OPERATORS = {"xor": operator.xor, "and": operator.and_, "add": operator.add, "sub": operator.sub}
_SHIFTS = (0, 16, 32, 64, -16, -32, -64)


def pack(values: Iterable[int], bits: int) -> int:
    """The first value goes in the lowest lane."""
    return sum(value % (1 << bits) << bits * lane for lane, value in enumerate(values))


def repeat(value: int, bits: int = 16) -> int:
    return pack([value] * (256 // bits), bits)


def low_halves(bits: int) -> int:
    """Ones in every other block of `bits`, from the lowest."""
    return repeat((1 << bits) - 1, 2 * bits)


def shifted(register: str, left: int) -> str:
    return f"{register} {'<<' if left > 0 else '>>'} {abs(left)}" if left else register


@dataclass
class Table:
    """The constant rows of one file, which its kernels share."""

    label: str
    rows: list[int] = field(default_factory=list)

    def offset_of(self, rows: Sequence[int]) -> int:
        starts = range(len(self.rows) + 1)
        start = next((n for n in starts if self.rows[n : n + len(rows)] == list(rows)), starts[-1])
        self.rows[start : start + len(rows)] = rows
        return ROW_BYTES * start

    def text(self) -> str:
        words = ([f"{row >> 32 * n & 0xFFFFFFFF:#010x}" for n in range(8)] for row in self.rows)
        lines = "".join(f"    .word {', '.join(row)}\n" for row in words)
        return f".data\n.balign {ROW_BYTES}\n{self.label}:\n{lines}"


class Kernel:
    """One routine, as a series of stages. A stage has registers of its own, and before its body
    there is a set-up, where whatever the body asks for is made once."""

    def __init__(self, label: str, contract: str, table: Table, data_registers: int) -> None:
        self.table = table
        self.take_data(data_registers)
        self._heading = f"/* {contract} */\n.globl {label}\n{label}:\n"
        self._done = [f"la {TABLE}, {table.label}"]
        self._setup: list[str] = []
        self._body: list[str] = []
        self._constants: dict[int, str] = {}
        self._numbers: dict[str, str] = {}
        self._taken: set[int] = set()
        self._scalars = (f"x{n}" for n in range(5, 32))
        self._cursor = -1

    def __call__(self, mnemonic: str, *operands: object) -> None:
        self._body.append(f"{mnemonic} {', '.join(map(str, operands))}".strip())

    def take_data(self, registers: int) -> None:
        """Sets the lowest wide registers aside, from the start of a stage."""
        self.data = [f"w{n}" for n in range(registers)]

    def comment(self, text: str) -> None:
        self._body.append(f"/* {text} */")

    @contextlib.contextmanager
    def loop(self, count: int | str) -> Iterator[None]:
        start = len(self._body)
        yield
        body = self._body[start:]
        length = sum(not line.lstrip().startswith("/*") for line in body)
        head = f"{'loopi' if isinstance(count, int) else 'loop'} {count}, {length}"
        self._body[start:] = [head, *(f"  {line}" for line in body)]

    @contextlib.contextmanager
    def setup(self) -> Iterator[None]:
        """What is written in here goes before the stage's body."""
        body, self._body = self._body, self._setup
        yield
        self._body = body

    def end_stage(self, keep: Iterable[int] = ()) -> None:
        """Frees the wide registers, but for the data and the constants to keep."""
        self._done += self._setup + self._body
        self._setup, self._body, self._cursor = [], [], -1
        self._constants = {v: self._constants[v] for v in keep if v in self._constants}
        self._taken = {int(register[1:]) for register in self._constants.values()}

    def text(self) -> str:
        lines = (*self._done, *self._setup, *self._body, "ecall")
        return self._heading + "".join(f"    {line}\n" for line in lines)

    def wide(self, *, lowest: bool = False) -> str:
        """The lowest are for what is loaded, so that the cursor can run through them."""
        number = (min if lowest else max)(set(range(len(self.data), 32)) - self._taken)
        self._taken.add(number)
        return f"w{number}"

    def scalar(self) -> str:
        return next(self._scalars)

    def pointer(self, rows: Sequence[int]) -> str:
        """A register that starts the stage at these rows of the table."""
        register = self.scalar()
        with self.setup():
            self("addi", register, TABLE, self.table.offset_of(rows))
        return register

    def number_of(self, wide: str) -> str:
        """Loads and stores name a wide register by the value of a scalar one."""
        if wide != "w0" and wide not in self._numbers:
            self._numbers[wide] = self.scalar()
            self._setup.append(f"li {self._numbers[wide]}, {wide[1:]}")
        return self._numbers.get(wide, "x0")

    def load(self, wide: str, base: str, offset: int = 0, step: bool = False) -> None:
        self("bn.lid", self.number_of(wide), f"{offset}({base}{'++' * step})")

    def store(self, wide: str, base: str, offset: int = 0, step: bool = False) -> None:
        self("bn.sid", self.number_of(wide), f"{offset}({base}{'++' * step})")

    def move_data(self, mnemonic: str, stride: int, offset: int = 0) -> None:
        """Loads or stores all the data registers, `stride` bytes apart among the operands."""
        self("li", CURSOR, 0)
        for n in range(len(self.data)):
            self(mnemonic, f"{CURSOR}++", f"{offset + n * stride}({OPERANDS})")

    def constant(self, value: int) -> str:
        """A register that holds `value`: one step from two that we have, or else from the table."""
        if value not in self._constants:
            with self.setup():
                self._constants[value] = self._derive(value) or self._fetch(value)
        return self._constants[value]

    def broadcast(self, word: int) -> str:
        """The same for a word in each 32-bit lane, with the vector extension."""
        value = repeat(word, 32)
        if value not in self._constants:
            self._constants[value] = self.wide()
            with self.setup():
                self("li", CURSOR, word)
                self("bn.broadcast", self._constants[value], CURSOR)
            self._cursor = -1
        return self._constants[value]

    def make_masks(self, down_to: int) -> None:
        """Makes low_halves from 64 bits down, for a file whose table has no room for them."""
        mask = self._constants[low_halves(64)] = self.wide()
        with self.setup():
            self("bn.xor", mask, mask, mask)
            self("bn.not", mask, mask)
            self("bn.xor", mask, mask, shifted(mask, 128))
            self("bn.xor", mask, mask, shifted(mask, 64))
            for bits in (32, 16, 8, 4, 2, 1):
                if bits >= down_to:
                    wider, mask = mask, self.wide()
                    self("bn.xor", mask, wider, self._moved(wider, bits, mask))
                    self._constants[low_halves(bits)] = mask

    def _moved(self, register: str, left: int, spare: str) -> str:
        """An operand shifts only by bytes. Any other move is a rotation into `spare`."""
        if left % 8 == 0:
            return shifted(register, left)
        self("bn.rshi", spare, register, f"{register} >> {-left % 256}")
        return spare

    def _derive(self, value: int) -> str | None:
        known = self._constants.items()
        for (a, first), (b, second), left in itertools.product(known, known, _SHIFTS):
            operand = b << left & ALL if left > 0 else b >> -left
            for name, apply in _OPERATORS.items():
                if apply(a, operand) & ALL == value:
                    register = self.wide()
                    self(f"bn.{name}", register, first, shifted(second, left))
                    return register
        return None

    def _fetch(self, value: int) -> str:
        register = self.wide(lowest=True)
        number = int(register[1:])
        if self._cursor != number:
            self("li", CURSOR, number)
        self("bn.lid", f"{CURSOR}++", f"{self.table.offset_of([value])}({TABLE})")
        self._cursor = number + 1
        return register

    def exchange(self, x: str, y: str, bits: int, spare: str) -> None:
        """Swaps the odd blocks of x with the even blocks of y."""
        if bits == 128:
            self("bn.xor", x, x, shifted(y, 128))
            self("bn.xor", y, y, shifted(x, -128))
            self("bn.xor", x, x, shifted(y, 128))
            return
        self("bn.xor", spare, y, self._moved(x, -bits, spare))
        self("bn.and", spare, spare, self.constant(low_halves(bits)))
        self("bn.xor", y, y, spare)
        self("bn.xor", x, x, self._moved(spare, bits, spare))

    def sum_products(self, result: str, terms: Sequence[tuple[str, str, int]]) -> None:
        """Each term is two quarters of registers, and the quarter where their product goes."""
        for n, (a, b, place) in enumerate(terms):
            last = n == len(terms) - 1
            mnemonic = "bn.mulqacc" + ".wo" * last + ".z" * (n == 0)
            self(mnemonic, *[result] * last, a, b, 64 * place)


def scaled(register: str, factors: Sequence[str] | str) -> list[tuple[str, str, int]]:
    """The terms that multiply each quarter by its own factor, or all by one."""
    each = [factors] * 4 if isinstance(factors, str) else factors
    return [(f"{register}.{n}", factor, n) for n, factor in enumerate(each)]


def source_file(kernels: Iterable[Kernel], table: Table) -> str:
    return "\n".join([".text", *(kernel.text() for kernel in kernels), table.text()])
