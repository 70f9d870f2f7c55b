# SPDX-License-Identifier: Apache-2.0
"""X25519's kernels for the Cortex-M4, from the parts in field_arithmetic.py.

In `fast` the ladder's step is straight-line code. With one pointer and no calls it has thirteen
registers, and one operation hands words to the next in them.

In `small` each routine has a core that saves no register, which is a tenth of its time. The step
calls the cores, and C calls wrappers that keep the ABI.
"""

import functools

from gen.core.emit import by_profile, guarded_file
from gen.core.lines import Comment, Lines, instruction, noted
from gen.cortex_m4 import field_arithmetic as field
from gen.cortex_m4.field_arithmetic import PRODUCT_WORDS
from gen.thumb2 import text
from gen.thumb2.block import Block
from gen.thumb2.element import Element
from pqspec.standards.rfc7748 import A24

OUT, A, B = Element("out", "r0"), Element("a", "r1"), Element("b", "r2")
LADDER = [
    Element(name, "r0", 8 * n) for n, name in enumerate(("x2", "z2", "x3", "z3", "u", "da", "cb"))
]

ABOUT = """\
X25519's field, the integers modulo p = 2^255 - 19, and the step of its ladder (RFC 7748 section 5).

An element is any number below 2^256, as eight words, lowest first. UMAAL adds a product and two \
words, and cannot overflow, so no product needs the carry flag. With a product of 0 or 1, it is \
also an addition that leaves that flag to another chain.

Products. P, a full product of 16 words, is on the stack, except for words that stay in registers. \
A note `column n` marks a product whose low word joins the sum for P[n], and whose high word joins \
that for P[n+1]. A square adds up each column's products of two different words (`cross n`), and \
doubles them along the carry flag. Then it adds the square of a word, and the `spill`, which is \
the high word of the same sum in the column before.

Reduction. 2^255 is 19, and 2^256 is 38. Every operation reduces in one pass. It works out its top \
word first. What that has from bit 255 up, k, starts the chain of carries from the bottom, as 19 \
k. The top word then has 31 bits, and room for the carry that reaches it.

Differences. A difference gains k p, for the k that sets bit 255 of its top word (`high`), so no \
borrow from below can make it negative. The 19 k that is then owed (`extra`) is added to the \
number that is subtracted, word by word.

Choices are made by SEL, on the GE flags, with no branch or address that depends on them.

In a note, `that` is the last result, whatever loads and stores lie between."""

_CORE = """\
Each pointer is to an element, and {aliasing}. Any elements may go in, and elements come out. \
It does not keep the ABI, so only this file calls it."""


def _routines(small: bool) -> Lines:
    def routine(name: str, block: Block, result: str, method: str, *arguments: str) -> Lines:
        code = block.schedule(text.REGISTERS[len(arguments) :])
        given = ", ".join(f"r{n} = {argument}" for n, argument in enumerate(arguments))
        stack_words = PRODUCT_WORDS if name in ("multiply", "square") else 0
        if not small:
            return text.function(f"pqm_field_{name}", method, given, code, stack_words)
        aliasing = "out may be an input" if "out" in arguments else "a and b must be two"
        about = f"{result} {method} {_CORE.format(aliasing=aliasing)}"
        wrapper = f"It saves the registers for pqm_m4_{name}, which does the work."
        return [
            *text.function(f"pqm_m4_{name}", about, given, code, stack_words, saves=()),
            *text.function(
                f"pqm_field_{name}", wrapper, given, [f"bl pqm_m4_{name}"], saves=text.SAVED
            ),
        ]

    multiply, square, subtract, butterfly, multiple = (Block() for _ in range(5))
    field.multiply(multiply, OUT, A, B, spare=1)
    field.square(square, OUT, A)
    field.subtract(subtract, OUT, A, B)
    field.butterfly(butterfly, Element("a", "r0"), Element("b", "r1"))
    field.add_multiple(multiple, OUT, A, B, multiple.op("mov.w {d}, r3", note="factor"))
    rows, columns = "Four words of a at a time meet each word of b.", "It goes a column at a time."
    one, two = "It is one pass of carries.", "The two chains of carries run side by side."
    scaled = "out = a + factor * b mod p, for a factor below 2^17."
    return [
        *routine("multiply", multiply, "out = a * b mod p.", rows, "out", "a", "b"),
        *routine("square", square, "out = a^2 mod p.", columns, "out", "a"),
        *routine("subtract", subtract, "out = a - b mod p.", one, "out", "a", "b"),
        *routine("butterfly", butterfly, "(a, b) = (a + b, a - b) mod p.", two, "a", "b"),
        *routine("add_multiple", multiple, scaled, one, "out", "a", "b", "factor"),
    ]


def _set_choice(flag: str, name: str) -> Lines:
    """SEL chooses by the GE flags, which 0 - flag leaves all set or all clear."""
    return [
        f"rsb {flag}, {flag}, #0",
        instruction(f"uadd8 {flag}, {flag}, {flag}", f"each GE flag = {name}"),
    ]


def _choose(block: Block, kept: Element, other: Element, words: int) -> None:
    for i in range(words):
        both = other.load(block, i), kept.load(block, i)
        note = f"swap ? {other}[{i}] : {kept}[{i}]"
        kept.store(block, i, block.op("sel {d}, {0}, {1}", *both, note=note))


def _swap_if() -> Lines:
    block, a, b = Block(), Element("a", "r0"), Element("b", "r1")
    for i in range(8):
        x, y = a.load(block, i), b.load(block, i)
        a.store(block, i, block.op("sel {d}, {0}, {1}", y, x, note=f"flag ? b[{i}] : a[{i}]"))
        b.store(block, i, block.op("sel {d}, {0}, {1}", x, y, note=f"flag ? a[{i}] : b[{i}]"))
    code = _set_choice("r2", "flag") + block.schedule(("r2", "r3", "r12", "lr"))
    about = "RFC 7748's cswap. Every word is loaded and stored, whatever the flag."
    return text.function("pqm_field_swap_if", about, "r0 = a, r1 = b, r2 = flag", code)


def _look_up() -> Lines:
    block, table = Block(), [Element(f"table[{n}]", "r1", 8 * n) for n in range(8)]
    chosen = [table[0].load(block, i) for i in range(8)]
    for n, entry in enumerate(table[1:], 1):
        number = block.op(f"mov.w {{d}}, #{n * 0x01010101:#x}", note=f"{n}, in each byte")
        block.op("usub8 {d}, r2, {0}", number, note=f"each GE flag = index >= {n}")
        for i in range(8):
            both = entry.load(block, i), chosen[i]
            chosen[i] = block.op("sel {d}, {0}, {1}", *both, note=f"out[{i}] = {entry}[{i}], if so")
    for i in range(8):
        OUT.store(block, i, chosen[i])
    spread: Lines = ["mov.w r3, #0x01010101", instruction("mul r2, r2, r3", "index, in each byte")]
    return text.function(
        "pqm_field_look_up",
        "The eight words stay in registers, and each entry up to the index replaces them in turn.",
        "r0 = out, r1 = table, r2 = index",
        spread + block.schedule(text.others("r0", "r1", "r2")),
    )


_STEP = """\
The capitals are RFC 7748's, and u is its x_1. The sum of the two points does not depend on their \
order, so they are not swapped: the one to be doubled is chosen, once DA and CB are known. p has \
x2, z2, x3, z3, u, da and cb, 32 bytes apart."""


def _step_of_calls() -> Lines:
    x2, z2, x3, z3, u, da, cb = LADDER

    def call(function: str, meaning: str, *elements: Element) -> Lines:
        pointers = [
            instruction(f"add.w r{n}, r0, #{4 * each.first}", each.name)
            for n, each in enumerate(elements)
            if n or each.first
        ]
        first = instruction("ldr r0, [sp]", "p" if elements[0].first else "p, which starts with x2")
        return [Comment(meaning), first, *reversed(pointers), f"bl pqm_m4_{function}"]

    block = Block()
    _choose(block, Element("kept", "r0"), Element("other", "r0", x3.first), 4)
    choose: Lines = [
        Comment("If swap is 1, (A, B) = (C, D). r0 moves along x2 and z2, four words a turn."),
        instruction("ldrd r0, r1, [sp]", "p and swap"),
        *_set_choice("r1", "swap"),
        instruction(f"add.w r1, r0, #{4 * x3.first}", "the end of z2"),
        *text.loop([*block.schedule(text.REGISTERS[2:8]), "adds r0, #16", "cmp r0, r1"], "ne"),
    ]
    code: Lines = [
        *noted(["strd r0, r1, [sp]"], "p and swap"),
        *call("butterfly", "(A, B) = (x2 + z2, x2 - z2).", x2, z2),
        *call("butterfly", "(C, D) = (x3 + z3, x3 - z3).", x3, z3),
        *call("multiply", "DA = D * A.", da, z3, x2),
        *call("multiply", "CB = C * B.", cb, x3, z2),
        *choose,
        *call("butterfly", "DA + CB and DA - CB.", da, cb),
        *call("square", "The new x3 = (DA + CB)^2.", x3, da),
        *call("square", "(DA - CB)^2.", cb, cb),
        *call("multiply", "The new z3 = u * (DA - CB)^2.", z3, cb, u),
        *call("square", "AA = A^2.", x2, x2),
        *call("square", "BB = B^2.", z2, z2),
        *call("subtract", "E = AA - BB.", da, x2, z2),
        *call("multiply", "The new x2 = AA * BB.", x2, x2, z2),
        *text.constant("r3", A24 + 1, "a24 + 1, where a24 = (486662 - 2) / 4"),
        *call("add_multiple", "AA + a24 * E, as BB + (a24 + 1) * E.", z2, z2, da),
        *call("multiply", "The new z2 = E * (AA + a24 * E).", z2, z2, da),
    ]
    about = (
        "It calls the routines that save no registers, and keeps its arguments on the stack. "
        f"{_STEP}"
    )
    return text.function("pqm_field_ladder_step", about, "r0 = p, r1 = swap", code, 2, text.SAVED)


def _straight_step() -> Lines:
    """The same, in an order that hands most words on."""
    block = Block()
    x2, z2, x3, z3, u, da, cb = LADDER
    multiply = functools.partial(field.multiply, spare=3)

    def step(meaning: str) -> Block:
        block.step(f"---- {meaning} ----")
        return block

    field.butterfly(step("A and B"), x2, z2)
    field.butterfly(step("C and D"), x3, z3)
    multiply(step("DA = D * A"), da, z3, x2)
    multiply(step("CB = C * B"), cb, x3, z2)
    _choose(step("If swap is 1, A = C"), x2, x3, 8)
    field.square(step("AA = A^2"), x2, x2)
    _choose(step("If swap is 1, B = D"), z2, z3, 8)
    field.square(step("BB = B^2"), z2, z2)
    field.subtract(step("E = AA - BB"), x3, x2, z2)
    multiply(step("The new x2 = AA * BB"), x2, x2, z2)
    step("AA + a24 * E, as BB + (a24 + 1) * E")
    factor = block.op(f"movw {{d}}, #{(A24 + 1) & 0xFFFF}", note="factor = (486662 - 2) / 4 + 1")
    factor = block.op(f"movt {{d}}, #{(A24 + 1) >> 16}", factor, in_place=True)
    field.add_multiple(block, z3, z2, x3, factor)
    multiply(step("The new z2 = E * (AA + a24 * E)"), z2, z3, x3)
    field.butterfly(step("DA + CB and DA - CB"), da, cb)
    field.square(step("(DA - CB)^2"), z3, cb)
    multiply(step("The new z3 = u * (DA - CB)^2"), z3, z3, u)
    field.square(step("The new x3 = (DA + CB)^2"), x3, da)
    code = _set_choice("r1", "swap") + block.schedule(text.others("r0"))
    about = (
        "Straight-line code, in which one operation hands words to the next in registers. r0 stays "
        f"at p, and the GE flags hold `swap` throughout. {_STEP}"
    )
    return text.function("pqm_field_ladder_step", about, "r0 = p, r1 = swap", code, PRODUCT_WORDS)


def assembly() -> str:
    def arithmetic(small: bool) -> Lines:
        return _routines(small) + (_step_of_calls() if small else _straight_step())

    return guarded_file(ABOUT, "PQM_CORTEX_M4", [*by_profile(arithmetic), *_swap_if(), *_look_up()])
