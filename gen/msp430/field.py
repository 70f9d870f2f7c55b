# SPDX-License-Identifier: Apache-2.0
"""The field of X25519. ABOUT explains it, and field_product.py has its product and square."""

from gen.core.lines import Comment, Lines, noted
from gen.msp430.field_product import (
    ABOUT_MULTIPLY,
    ABOUT_SQUARE,
    OUT,
    WORDS,
    A,
    B,
    copy_out,
    product,
    top_bits,
)
from gen.msp430.operands import registers
from gen.msp430.schedule import LOW, first_operand, schedule, second_operand
from gen.msp430.text import (
    Pointer,
    add,
    bare_function,
    chain,
    comment,
    file,
    function,
    immediates,
    loop,
    masked,
    masked_loop,
    move,
    op,
    routine,
    shift,
)
from pqspec.standards.rfc7748 import A24

ABOUT = """The field of X25519, modulo p = 2^255 - 19, and a step of its ladder (RFC 7748
section 5).

An element is any number below 2^256, as eight limbs of 32 bits, a[0] to a[7], low word first.
2^256 is 38 modulo p, and 2^255 is 19. So a sum or a product is reduced by taking off e, all that
it has from bit 255 up, and adding 19 e at the bottom. Bit 255 is then free to take the carry."""

_ABOUT_SUBTRACT = """The difference d is made on the stack, modulo 2^256. Its bit 255 is then set,
so that what is left to take off cannot borrow: a - b = d - 2^255 e, where e is twice the borrow,
plus 1 if that bit was clear.

In: r12 = out, r13 = a, r14 = b.
Holds: r11 = e and then 19 e, r15 = a word."""

_ABOUT_BUTTERFLY = """a - b waits on the stack, made as in pqm_field_subtract, while a + b is made
in place.

In: r12 = a, r13 = b.
Holds: r12 = b, r13 = a or its end, r11 = the difference's 19 e, r10 = the sum's."""

_ABOUT_ADD_SCALED = """out = a + factor * b modulo p, a limb a turn. out may be a or b. Its time
does not depend on their values.

In: r12 = out, r13 = a, r14 = b, r11:r15 = factor, which is below 2^17. a and b are any elements.
Out: out is an element.
Holds: r10:r9 = the limb, r8:r7 = the carry, r6 = the limbs left."""

_ABOUT_ADD_MULTIPLE = """Fetches the factor's high word, and calls pqm_field_add_scaled.

In: r12 = out, r13 = a, r14 = b, r15 = the low word of factor, whose high word is on the stack."""

_ABOUT_SWAP_IF = """Each word's difference is masked, and XORed into both elements.
A turn takes four words.

In: r12 = a, r13 = b, r14 = flag.
Holds: r14 = the mask of bits to leave alone, r11 = the turns left."""

_ABOUT_LOOK_UP = """out is cleared, and each entry is ORed in under a mask that lets through only
the one that is wanted.

In: r12 = out, r13 = table, r14 = index.
Holds: r10 = the mask of bits to drop, r11 = the entries left, r14 = index less the entries read."""

_ABOUT_LADDER_STEP = """Each call is a line of RFC 7748's loop, and the comments use its names. The
swap waits until DA and CB are made, since swapping the points only exchanges those two, and their
sum and difference are squared. Point 3 is overwritten next, so the swap is only a copy into
point 2.

In: r12 = p, r13 = swap.
Frame: 0(sp) = p, 2(sp) = swap. p's elements are 32 bytes each: x2, z2, x3, z3, u, da, cb."""


def _times_19(register: str) -> Lines:
    lines: Lines = [f"mov {register}, r15", *shift("r15", 3), f"add {register}, r15", "rla r15"]
    return noted([*lines, f"add r15, {register}"], "19 e = 2 (8e + e) + e")


def _push_difference() -> Lines:
    """Pushes A - B, with bit 255 set so that what is left to take off, in r11, cannot borrow."""
    lines: Lines = [Comment("d = a - b mod 2^256, on the stack."), f"sub #{2 * WORDS}, sp"]
    for i, step in enumerate(chain("sub", [f"@{B}+"] * WORDS, ["r15"] * WORDS)):
        lines += [
            op(f"mov @{A}+, r15", f"limb {i // 2}" * (i % 2 == 0)),
            step,
            f"mov r15, {2 * i}(sp)",
        ]
    return [
        *lines,
        *noted(["clr r11", "rlc r11"], "the carry, which is 1 - borrow,"),
        *noted(["rla r15", "rlc r11"], "and bit 255 of d,"),
        op("xor #3, r11", "both inverted, are e"),
        op("bis #0x8000, 30(sp)", "set bit 255"),
        *_times_19("r11"),
    ]


def _pop_difference(to: str) -> Lines:
    return copy_out("sub", "r11", WORDS, f"{to} = d - 19 e, popping d.")


def _add_in_place(amount: list[str], pointer: Pointer, note: str) -> Lines:
    return [*chain("add", [*amount, *["#0"] * (WORDS - len(amount))], pointer.at(0, WORDS), note)]


def _butterfly() -> Lines:
    a, above = Pointer(A, 2 * WORDS), "r10"
    top = a.at(30, 1)[0]
    excess = (f"clr {above}", f"rlc {above}", f"bit #0x8000, {top}", f"rlc {above}")
    return [
        *move(["r13", "r12", B], [B, A, OUT], "r13 = a, and r12 = r14 = b"),
        *_push_difference(),
        Comment("The sum. r13 has reached the end of a."),
        f"mov {OUT}, {B}",
        *chain("add", [f"@{B}+"] * WORDS, a.at(0, WORDS), "a += b"),
        *noted(excess, "e = 2 carry + bit 255"),
        op(f"bic #0x8000, {top}", "clear bit 255"),
        *_times_19(above),
        *_add_in_place([above], a, "a += 19 e"),
        *_pop_difference("b"),
    ]


def _add_scaled() -> Lines:
    carry, limb, out = registers(7, 8), registers(9, 10), Pointer(OUT, 2 * WORDS)
    turn = schedule(
        [
            *first_operand("MPY", ["r15", "r11"], "the argument"),
            *second_operand([f"@{B}+"] * 2, "factor * b[i]"),
            *move(carry, limb, "limb = carry"),
            *move(["#0", "#0"], carry, "carry = 0"),
            chain("add", [f"@{A}+", f"@{A}+", "#0"], [*limb, carry[0]], "carry:limb += a[i]"),
            chain(
                "add", [f"&RES{i}" for i in range(4)], limb + carry, "carry:limb += factor * b[i]"
            ),
            *move(limb, Pointer(OUT).at(0), "out[i] = limb"),
            *add(OUT, 4, "the next i"),
        ]
    )
    fold = [*top_bits(limb[1], carry), *move(limb[1:], out.at(30, 1), "store the top word again")]
    times_19 = [op("mov #19, &MPY", "factor: 19"), *second_operand(carry, "19 * e")]
    fold += schedule([*times_19, *move(LOW, carry, "is 19 e")])
    start = move(["#0", "#0", "#8"], [*carry, "r6"], "carry = 0, and eight limbs to go")
    turns = masked([*masked_loop(turn, "dec r6"), *fold])
    return [*start, *turns, *_add_in_place(carry, out, "out += 19 e")]


def _masked_differences(into: list[str], words: int) -> Lines:
    """Four turns over the words at r12 and r13. Their difference is zeroed unless r14 is 1."""
    word = noted(["mov @r12+, r15", "xor @r13+, r15", "bic r14, r15"], "a word's difference, or 0")
    start: Lines = [op("dec r14", "mask = 0 for a 1, and all ones for a 0"), "mov #4, r11"]
    return [*start, *loop([*word, *into] * (words // 4), "dec r11")]


def _look_up() -> Lines:
    turn = noted(["cmp #1, r14", "subc r10, r10", "inv r10"], "mask = 0 if r14 is 0, or all ones")
    turn.append("dec r14")
    for i, place in enumerate(Pointer(OUT).at(0, WORDS)):
        note = f"out[{i // 2}] |= entry[{i // 2}] & ~mask" * (i % 2 == 0)
        turn += [op("mov @r13+, r15", note), "bic r10, r15", f"bis r15, {place}"]
    clear = noted((f"clr {place}" for place in Pointer(OUT).at(0, WORDS)), "out = 0")
    return [*clear, "mov #8, r11", *loop(turn, "dec r11")]


def _ladder_step() -> Lines:
    names = ("x2", "z2", "x3", "z3", "u", "da", "cb")

    def point_at(*elements: str) -> Lines:
        lines: Lines = []
        for register, name in zip(registers(12, 14), elements, strict=False):
            lines.append(op(f"mov @sp, {register}", f"p->{name}"))
            lines += add(register, 2 * WORDS * names.index(name))
        return lines

    def call(step: str, kernel: str, *elements: str) -> Lines:
        return [comment(f"{step}."), *point_at(*elements), f"call_far pqm_field_{kernel}"]

    return [
        op("save r12, r13", "the frame"),
        *call("A = x_2 + z_2, and B = x_2 - z_2", "butterfly_far", "x2", "z2"),
        *call("C = x_3 + z_3, and D = x_3 - z_3", "butterfly_far", "x3", "z3"),
        *call("DA = D * A", "multiply_far", "da", "z3", "x2"),
        *call("CB = C * B", "multiply_far", "cb", "x3", "z2"),
        Comment("If swap is 1, A and B become C and D. Each pair lies together, as 32 words."),
        *point_at("x2", "x3"),
        op("mov 2(sp), r14", "swap"),
        *_masked_differences(["xor r15, -2(r12)"], 2 * WORDS),
        *call("DA + CB, and DA - CB", "butterfly_far", "da", "cb"),
        *call("x_3 = (DA + CB)^2", "square_far", "x3", "da"),
        *call("(DA - CB)^2", "square_far", "cb", "cb"),
        *call("z_3 = x_1 * (DA - CB)^2, where x_1 is u", "multiply_far", "z3", "cb", "u"),
        *call("AA = A^2", "square_far", "x2", "x2"),
        *call("BB = B^2", "square_far", "z2", "z2"),
        *call("E = AA - BB", "subtract_far", "da", "x2", "z2"),
        *call("x_2 = AA * BB", "multiply_far", "x2", "x2", "z2"),
        *move(immediates(A24 + 1), ["r15", "r11"], f"a24 + 1 = {A24 + 1}, the next call's factor"),
        *call("AA + a24 * E, as BB + (a24 + 1) E", "add_scaled", "z2", "z2", "da"),
        *call("z_2 = E * (AA + a24 * E)", "multiply_far", "z2", "z2", "da"),
        "add #4, sp",
    ]


def assembly() -> str:
    subtract = [*_push_difference(), *_pop_difference("out")]
    add_multiple: Lines = [
        op("mov ARGUMENTS(sp), r11", "the high word of factor"),
        "call_far pqm_field_add_scaled",
    ]
    swap_if = _masked_differences(["xor r15, -2(r12)", "xor r15, -2(r13)"], WORDS)
    called = [
        *bare_function("pqm_field_multiply", ABOUT_MULTIPLY, product(squares=False)),
        *bare_function("pqm_field_square", ABOUT_SQUARE, product(squares=True)),
        *function("pqm_field_subtract", _ABOUT_SUBTRACT, subtract),
        *bare_function("pqm_field_butterfly", _ABOUT_BUTTERFLY, _butterfly()),
        *routine("pqm_field_add_scaled", _ABOUT_ADD_SCALED, _add_scaled()),
    ]
    others = [
        *bare_function("pqm_field_add_multiple", _ABOUT_ADD_MULTIPLE, add_multiple, called),
        *function("pqm_field_swap_if", _ABOUT_SWAP_IF, swap_if),
        *function("pqm_field_look_up", _ABOUT_LOOK_UP, _look_up()),
        *bare_function("pqm_field_ladder_step", _ABOUT_LADDER_STEP, _ladder_step(), called),
    ]
    return file(ABOUT, called + others)
