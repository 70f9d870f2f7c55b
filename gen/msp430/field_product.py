# SPDX-License-Identifier: Apache-2.0
"""The product and the square in X25519's field. ABOUT_MULTIPLY explains them."""

from dataclasses import dataclass, field

from gen.core.lines import Comment, Lines, noted
from gen.msp430.operands import registers
from gen.msp430.schedule import Unit, first_operand, schedule, second_operand
from gen.msp430.text import Pointer, chain, comment, masked, move, op, shift, window

OUT, A, B = "r12", "r13", "r14"
RESULTS, CARRY, AHEAD = "r15", "r12", "r4"
WORDS = 16

_REGISTERS = """Holds: r7-r11 = the column's sum t, whose words move round by two at each column;
r13 and r14 = the next words of the two factors; r15 = the next result's address; r12 = &SUMEXT;
r4 = a word fetched ahead.
Frame: below out's address is column 7's limb, and below that h[0..7], of which the first seven give
way to the result's limbs r[0..6]."""

ABOUT_MULTIPLY = f"""The product is scanned by columns: column k is the sum of a[i] b[j] with
i + j = k, and of the carry from the column before. Each is summed in the multiplier, whose carries
out of 64 bits are counted aside from SUMEXT.

Columns 7 to 15 come first, and leave the limbs h[0..7] that weigh 2^256 and more. 38 h[k] is then
just one more term of column k. What finally lies from bit 255 up is small, and 19 times it is added
as the result is copied out. Interrupts are let in after every second column.

In: r12 = out, r13 = a, r14 = b.
{_REGISTERS}"""

ABOUT_SQUARE = f"""As pqm_field_multiply, but a column sums a[i] a[j] for i < j alone, and adds that
twice. Its other terms are a second sum.

In: r12 = out, r13 = a.
{_REGISTERS}"""

Term = tuple[int, int] | int
"""A limb of a and one of b; or 38 times an upper limb of the product."""


def _frame(limb: int) -> list[str]:
    """Within the masked part."""
    return Pointer("sp").at(2 + 4 * limb)


@dataclass
class _Scan:
    squares: bool
    total: list[str] = field(default_factory=lambda: registers(7, 11))
    a: Pointer = field(default_factory=lambda: Pointer(A))
    b: Pointer = field(default_factory=lambda: Pointer(B))

    def operands(self, term: Term, mode: str, *, waits: bool) -> tuple[Lines, Lines]:
        """While it waits for the last product, a word is fetched ahead."""
        sign = "+ " * (mode == "MAC")
        if isinstance(term, int):
            product = second_operand(_frame(term), f"{sign}38 * h[{term}]")
            return [op(f"mov #38, &{mode}", "factor: 38")], product
        a, b = f"a[{term[0]}]", f"{'a' if self.squares else 'b'}[{term[1]}]"
        first = [*self.a.seek(4 * term[0], f"point at {a}"), *first_operand(mode, self.a.take(), a)]
        second, (low, high) = self.b.seek(4 * term[1], f"point at {b}"), self.b.take()
        if waits:
            second.append(op(f"mov {low}, {AHEAD}", f"the low word of {b}"))
        return first, second + second_operand([AHEAD if waits else low, high], f"{sign}{a} * {b}")

    def accumulate(self, terms: list[Term], times: int = 1) -> list[Unit]:
        units: list[Unit] = []
        carry, again = f"@{CARRY}=SUMEXT", ["", " again, to double it"][:times]
        for n, term in enumerate(terms):
            waits = n > 0 and not isinstance(terms[n - 1], int)
            first, second = self.operands(term, "MAC" if n else "MPY", waits=waits)
            carries = [op(f"add {carry}, {self.total[4]}", f"t += 2^64 SUMEXT{s}") for s in again]
            units += [*first, *carries * (n > 1), *second]
        product = [*(f"@{RESULTS}+=RES{i}" for i in range(4)), carry if len(terms) > 1 else "#0"]
        for suffix in again if terms else ():
            units.append(op(f"sub #8, {RESULTS}", "point at RES0"))
            units.append(chain("add", product, self.total, f"t += the multiplier's sum{suffix}"))
        return units

    def column(self, k: int) -> list[Unit]:
        pairs: list[tuple[int, int]] = [(i, k - i) for i in range(8) if 0 <= k - i < 8]
        doubled: list[Term] = [(i, j) for i, j in pairs if self.squares and i < j]
        single: list[Term] = [(i, j) for i, j in pairs if not self.squares or i == j]
        return self.accumulate(doubled, 2) + self.accumulate([k] * (k < 7) + single)

    def heading(self, title: str) -> Comment:
        return Comment(f"{title}. t = {':'.join(reversed(self.total))}.")

    def emit(self, k: int, *, pauses: bool) -> Lines:
        """A column, whose limb goes to the frame. A pause lets interrupts in."""
        lines = [self.heading(f"Column {k}"), *schedule(self.column(k))]
        name = "column 7's limb" if k == 7 else f"{'h' if k > 7 else 'r'}[{k % 8}]"
        done, self.total = self.total[:2], self.total[2:] + self.total[:2]
        lines += move(done, _frame(8 if k == 7 else k % 8), f"{name} = t mod 2^32")
        clear = move(["#0"] * 2, done, "t >>= 32: these become its top words")
        return lines + (window(*clear) if pauses else clear)


def top_bits(word: str, above: list[str]) -> Lines:
    """Moves the top bit of `word` to the bottom of `above`."""
    doubled = chain("add", [word, *above], [word, *above], "e = all that lies from bit 255 up")
    return [*doubled, *shift(word, -1, "and bit 255 is cleared")]


def copy_out(operation: str, amount: str, count: int, note: str) -> Lines:
    """The first words of OUT = those popped from the stack, plus or minus a small amount."""
    steps = chain(operation, [amount, *["#0"] * (count - 1)], ["r15"] * count)
    lines: Lines = [Comment(note)]
    for i, step in enumerate(steps):
        pop = op("mov @sp+, r15", f"limb {i // 2}" * (i % 2 == 0))
        lines += [pop, step, f"mov r15, {2 * i}({OUT})"]
    return lines


def product(*, squares: bool) -> Lines:
    scan = _Scan(squares)
    lines = move(["#RES0 + 8", "#SUMEXT"], [RESULTS, CARRY], "as if a result had just been read")
    lines += noted((f"clr {word}" for word in scan.total), "t = 0")
    for n, k in enumerate((*range(7, 16), *range(7))):
        lines += scan.emit(k, pauses=n % 2 == 1)
    low, high, above = scan.total[:3]
    own = chain("add", [*_frame(8), "#0"], scan.total[:3], "t += column 7's limb")
    lines += [scan.heading("Column 7 again, for r[7]"), *schedule([*scan.accumulate([7]), own])]
    lines += top_bits(high, [above])
    lines += move(["#19", above, "&RES0"], ["&MPY", "&OP2", above], "19 e")
    return [
        op(f"push {OUT}", "the frame"),
        "sub #36, sp",
        *([f"mov {A}, {B}"] if squares else []),
        *masked(lines),
        op(f"mov 36(sp), {OUT}", "out"),
        *copy_out("add", above, WORDS - 2, "out = r + 19 e, popping r[0..6]."),
        comment("r[7] is still in registers. Its top bit is clear, so the carry ends there."),
        *(f"adc {word}" for word in (low, high)),
        *move([low, high], Pointer(OUT).at(28)),
        op("add #10, sp", "the rest of the frame"),
    ]
