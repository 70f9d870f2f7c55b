"""The field of X25519, on eight limbs of 32 bits.

A product is scanned by columns, each summed in the multiplier with its carries counted aside. The
upper columns come first, so that 38 times each is just one more term of a lower column. What then
lies from bit 255 up is small, and is folded in as the result is copied out.
"""

from dataclasses import dataclass, field

from gen.core.lines import Lines
from gen.msp430.schedule import LOW, Unit, first_operand, schedule, second_operand
from gen.msp430.text import (
    Pointer,
    add,
    bare_function,
    chain,
    file,
    function,
    immediates,
    loop,
    masked,
    masked_loop,
    move,
    registers,
    routine,
    shift,
    window,
)

OUT, A, B = "r12", "r13", "r14"
RESULTS, CARRY, AHEAD = "r15", "r12", "r4"
WORDS = 16
A24 = 121665

Term = tuple[int, int] | int
"""A limb of a and one of b; or 38 times an upper limb of the product."""


def _frame(limb: int) -> list[str]:
    """Within the masked part."""
    return Pointer("sp").at(2 + 4 * limb)


@dataclass
class _Scan:
    total: list[str] = field(default_factory=lambda: registers(7, 11))
    a: Pointer = field(default_factory=lambda: Pointer(A))
    b: Pointer = field(default_factory=lambda: Pointer(B))

    def operands(self, term: Term, mode: str, *, waits: bool) -> tuple[list[Unit], list[Unit]]:
        """While it waits for the last product, a word is fetched ahead."""
        if isinstance(term, int):
            return [f"mov #38, &{mode}"], [*second_operand(_frame(term))]
        first: list[Unit] = [*self.a.seek(4 * term[0]), *first_operand(mode, self.a.take())]
        seek, (low, high) = self.b.seek(4 * term[1]), self.b.take()
        if waits:
            return first, [*seek, f"mov {low}, {AHEAD}", *second_operand([AHEAD, high])]
        return first, [*seek, *second_operand([low, high])]

    def accumulate(self, terms: list[Term], times: int = 1) -> list[Unit]:
        units: list[Unit] = []
        for n, term in enumerate(terms):
            waits = n > 0 and not isinstance(terms[n - 1], int)
            first, second = self.operands(term, "MAC" if n else "MPY", waits=waits)
            units += [*first, *[f"add @{CARRY}=SUMEXT, {self.total[4]}"] * times * (n > 1), *second]
        product = [f"@{RESULTS}+=RES{i}" for i in range(4)]
        carry = f"@{CARRY}=SUMEXT" if len(terms) > 1 else "#0"
        for _ in range(times if terms else 0):
            units += [f"sub #8, {RESULTS}", chain("add", [*product, carry], self.total)]
        return units

    def column(self, k: int, *, squares: bool) -> list[Unit]:
        pairs: list[tuple[int, int]] = [(i, k - i) for i in range(8) if 0 <= k - i < 8]
        doubled: list[Term] = [(i, j) for i, j in pairs if squares and i < j]
        single: list[Term] = [(i, j) for i, j in pairs if not squares or i == j]
        return self.accumulate(doubled, 2) + self.accumulate([k] * (k < 7) + single)

    def emit(self, units: list[Unit], limb: int, *, pauses: bool) -> Lines:
        """Ends a column: its limb goes to the frame. A pause lets interrupts in."""
        done, self.total = self.total[:2], self.total[2:] + self.total[:2]
        clear = move(["#0"] * 2, done)
        return [*schedule(units), *move(done, _frame(limb)), *(window(*clear) if pauses else clear)]


def _top_bits(word: str, above: list[str]) -> Lines:
    """Moves the top bit of `word` to the bottom of `above`."""
    return [*chain("add", [word, *above], [word, *above]), *shift(word, -1)]


def _copy_out(operation: str, amount: list[str], source: str, count: int) -> Lines:
    """The first words of OUT = those at `source`, plus or minus a small amount."""
    steps = chain(operation, [*amount, *["#0"] * (count - len(amount))], ["r15"] * count)
    lines = []
    for i, step in enumerate(steps):
        lines += [f"mov @{source}+, r15", step, f"mov r15, {2 * i}({OUT})"]
    return lines


def _product(*, squares: bool) -> Lines:
    """The frame has eight limbs, upper and then lower; column 7's own limb; and OUT."""
    scan = _Scan()
    lines = move(["#RES0 + 8", "#SUMEXT"], [RESULTS, CARRY])
    lines += [f"clr {word}" for word in scan.total]
    for n, k in enumerate((*range(7, 16), *range(7))):
        limb = 8 if k == 7 else k % 8
        lines += scan.emit(scan.column(k, squares=squares), limb, pauses=n % 2 == 1)
    low, high, above = scan.total[:3]
    lines += schedule([*scan.accumulate([7]), chain("add", [*_frame(8), "#0"], scan.total[:3])])
    lines += [*_top_bits(high, [above]), *move(["#19", above, "&RES0"], ["&MPY", "&OP2", above])]
    return [
        f"push {OUT}",
        "sub #36, sp",
        *([f"mov {A}, {B}"] if squares else []),
        *masked(lines),
        f"mov 36(sp), {OUT}",
        *_copy_out("add", [above], "sp", WORDS - 2),
        *(f"adc {word}" for word in (low, high)),
        *move([low, high], Pointer(OUT).at(28)),
        "add #10, sp",
    ]


def _times_19(register: str) -> Lines:
    lines = [f"mov {register}, r15", *shift("r15", 3), f"add {register}, r15", "rla r15"]
    return [*lines, f"add r15, {register}"]


def _push_difference() -> Lines:
    """Pushes A - B, with bit 255 set so that what is left to take off, in r11, cannot borrow."""
    lines = [f"sub #{2 * WORDS}, sp"]
    for i, step in enumerate(chain("sub", [f"@{B}+"] * WORDS, ["r15"] * WORDS)):
        lines += [f"mov @{A}+, r15", step, f"mov r15, {2 * i}(sp)"]
    lines += ["clr r11", "rlc r11", "rla r15", "rlc r11", "xor #3, r11", "bis #0x8000, 30(sp)"]
    return lines + _times_19("r11")


def _pop_difference() -> Lines:
    return _copy_out("sub", ["r11"], "sp", WORDS)


def _add_in_place(amount: list[str], pointer: Pointer) -> Lines:
    return [*chain("add", [*amount, *["#0"] * (WORDS - len(amount))], pointer.at(0, WORDS))]


def _butterfly() -> Lines:
    a, above = Pointer(A, 2 * WORDS), "r10"
    top = a.at(30, 1)[0]
    return [
        *move(["r13", "r12", B], [B, A, OUT]),
        *_push_difference(),
        f"mov {OUT}, {B}",
        *chain("add", [f"@{B}+"] * WORDS, a.at(0, WORDS)),
        *(f"clr {above}", f"rlc {above}", f"bit #0x8000, {top}", f"rlc {above}"),
        f"bic #0x8000, {top}",
        *_times_19(above),
        *_add_in_place([above], a),
        *_pop_difference(),
    ]


def _add_multiple() -> Lines:
    """The factor is in r11 and r15."""
    carry, limb, out = registers(7, 8), registers(9, 10), Pointer(OUT, 2 * WORDS)
    turn = schedule(
        [
            *first_operand("MPY", ["r15", "r11"]),
            *second_operand([f"@{B}+"] * 2),
            *move([*carry, "#0", "#0"], limb + carry),
            chain("add", [f"@{A}+", f"@{A}+", "#0"], [*limb, carry[0]]),
            chain("add", [f"&RES{i}" for i in range(4)], limb + carry),
            *move(limb, Pointer(OUT).at(0)),
            *add(OUT, 4),
        ]
    )
    fold = [*_top_bits(limb[1], carry), *move(limb[1:], out.at(30, 1))]
    fold += schedule(["mov #19, &MPY", *second_operand(carry), *move(LOW, carry)])
    start = move(["#0", "#0", "#8"], [*carry, "r6"])
    return [*start, *masked([*masked_loop(turn, "dec r6"), *fold]), *_add_in_place(carry, out)]


def _swap_if() -> Lines:
    word = ["mov @r12+, r15", "xor @r13+, r15", "bic r14, r15"]
    word += ["xor r15, -2(r12)", "xor r15, -2(r13)"]
    return ["dec r14", f"mov #{WORDS // 4}, r11", *loop(word * 4, "dec r11")]


def _take_if() -> Lines:
    """The two elements at r12 become those at r13, if r14 is 1."""
    word = ["mov @r12+, r15", "xor @r13+, r15", "bic r14, r15", "xor r15, -2(r12)"]
    return ["dec r14", f"mov #{WORDS // 4}, r11", *loop(word * 8, "dec r11")]


def _look_up() -> Lines:
    """Each entry is mixed in under a mask, which is clear only for the one that is wanted."""
    turn = ["cmp #1, r14", "subc r10, r10", "inv r10", "dec r14"]
    for place in Pointer(OUT).at(0, WORDS):
        turn += ["mov @r13+, r15", "bic r10, r15", f"bis r15, {place}"]
    clear = [f"clr {place}" for place in Pointer(OUT).at(0, WORDS)]
    return [*clear, "mov #8, r11", *loop(turn, "dec r11")]


def _ladder_step() -> Lines:
    """The steps of arch/portable/field.c, but that point 3 is not worth swapping back."""
    names = ("x2", "z2", "x3", "z3", "u", "da", "cb")

    def point_at(*elements: str) -> Lines:
        lines = []
        for register, name in zip(registers(12, 14), elements, strict=False):
            lines += [f"mov @sp, {register}", *add(register, 2 * WORDS * names.index(name))]
        return lines

    def call(kernel: str, *elements: str) -> Lines:
        return [*point_at(*elements), f"call_far pqm_field_{kernel}"]

    return [
        "save r12, r13",
        *call("butterfly_far", "x2", "z2"),
        *call("butterfly_far", "x3", "z3"),
        *call("multiply_far", "da", "z3", "x2"),
        *call("multiply_far", "cb", "x3", "z2"),
        *point_at("x2", "x3"),
        "mov 2(sp), r14",
        *_take_if(),
        *call("butterfly_far", "da", "cb"),
        *call("square_far", "x3", "da"),
        *call("square_far", "cb", "cb"),
        *call("multiply_far", "z3", "cb", "u"),
        *call("square_far", "x2", "x2"),
        *call("square_far", "z2", "z2"),
        *call("subtract_far", "da", "x2", "z2"),
        *call("multiply_far", "x2", "x2", "z2"),
        *move(immediates(A24 + 1), ["r15", "r11"]),
        *call("add_scaled", "z2", "z2", "da"),
        *call("multiply_far", "z2", "z2", "da"),
        "add #4, sp",
    ]


def assembly() -> str:
    add_multiple = ["mov ARGUMENTS(sp), r11", "call_far pqm_field_add_scaled"]
    return file(
        [
            *bare_function("pqm_field_multiply", _product(squares=False)),
            *bare_function("pqm_field_square", _product(squares=True)),
            *function("pqm_field_subtract", [*_push_difference(), *_pop_difference()]),
            *bare_function("pqm_field_butterfly", _butterfly()),
            *routine("pqm_field_add_scaled", _add_multiple()),
            *bare_function("pqm_field_add_multiple", add_multiple),
            *function("pqm_field_swap_if", _swap_if()),
            *function("pqm_field_look_up", _look_up()),
            *bare_function("pqm_field_ladder_step", _ladder_step()),
        ]
    )
