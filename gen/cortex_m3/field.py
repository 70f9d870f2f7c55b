# SPDX-License-Identifier: Apache-2.0
"""X25519's field for the Cortex-M3. The portable C makes the ladder's step from these kernels."""

from collections.abc import Callable, Sequence

from gen.core.emit import by_profile, guarded_file
from gen.core.lines import Comment, Lines, instruction
from gen.cortex_m3.field_product import Chain, Row, Total, half, rectangle, strip, triangle
from gen.thumb2 import text
from gen.thumb2.block import Block, Value
from gen.thumb2.element import Element

OUT, A, B = Element("out", "r0"), Element("a", "r1"), Element("b", "r2")
PRODUCT, HIGH, ODD = Element("P", "sp"), Element("H", "sp", 8), Element("O", "sp", 1)
STACK_WORDS = 18
SAVED_OUT = text.at("sp", STACK_WORDS - 1)

ABOUT = """\
X25519's field, the integers modulo p = 2^255 - 19, with no long product, since the Cortex-M3's \
would end early.

An element is any number below 2^256. a[n] is its word n, and a.h[n] its halfword n, lowest first.

Products. The product of two halves is a word, and belongs at halfword i + j. A `row` is one half \
of b times every second half of a, four of them. Its products lie end to end, so one chain of \
carries adds them to their `columns`, at two cycles each. The row's top column is new, and has \
room for the carry. Its bottom column is then finished, and joins the sum on the stack. The carry \
from that goes into the next row. A `strip` is the rows for every second half of b.

In `fast`, the strips with an odd i + j are summed first, in O. The others add to O 2^16, whose \
words they read from two bytes below, and leave the whole product P. A square sums the products of \
two different halves so, doubles them, and adds the halves' squares. In `small`, one loop adds \
each strip to P, at whichever halfword it starts.

Reduction. 2^255 is 19, and 2^256 is 38, so P is its low eight words plus 38 times its high eight, \
H. The top word is worked out first. What that has from bit 255 up, k, starts the chain from the \
bottom as 19 k. The top word then has 31 bits, and room for the carry that reaches it. A word's \
product by a small factor is made from its pieces, each of which passes its `spill` to the next."""


def _scaled(
    block: Block, b: Element, word: int, factor: Value, spill: Value | None, widths: Sequence[int]
) -> tuple[Value, Value]:
    """factor * b[word] + spill, as its low word and its last piece's product. The next spill is
    that, shifted right by the piece's width. Word 0's spill is taken whole."""
    starts = [sum(widths[:index]) for index in range(len(widths))]
    if len(widths) == 2:
        pieces = [half(block, b, 2 * word + index) for index in range(2)]
    else:
        whole, fields = b.load(block, word), zip(starts, widths, strict=True)
        pieces = [
            block.op(f"ubfx {{d}}, {{0}}, #{start}, #{width}", whole) for start, width in fields
        ]
    products = []
    for piece, below in zip(pieces, (widths[-1] if word else 0, *widths), strict=False):
        product = block.op("mul {d}, {0}, {1}", piece, factor)
        if spill is not None:
            add = "add.w {d}, {0}, {1}" + (f", lsr #{below}" if below else "")
            product = block.op(add, product, spill, note="plus the spill")
        products.append(spill := product)
    low, note = products[0], f"the pieces of factor * {b}[{word}], joined"
    for start, width, product in [*zip(starts, widths, products, strict=True)][1:]:
        low = block.op(
            f"bfi {{d}}, {{1}}, #{start}, #{width}", low, product, in_place=True, note=note
        )
    return low, products[-1]


def _add_multiple(
    block: Block, a: Element, b: Element, factor: Value, widths: Sequence[int]
) -> None:
    """out = a + factor * b. The factor times any piece has at most 28 bits."""
    top, above = _scaled(block, b, 7, factor, None, widths)
    above = block.op(f"lsr.w {{d}}, {{0}}, #{widths[-1]}", above)
    top = block.op("adds.w {d}, {0}, {1}", top, a.load(block, 7), note=f"top = that + {a}[7]")
    above = block.op("adc {d}, {0}, #0", above, note="bits 256 and up")
    top, spill = _split_top(block, top, above)
    chain = Chain(block)
    for word in range(7):
        low, spill = _scaled(block, b, word, factor, spill, widths)
        OUT.store(block, word, chain.add(low, a.load(block, word), f"plus {a}[{word}]"))
    last = f"adc {{d}}, {{0}}, {{1}}, lsr #{widths[-1]}"
    OUT.store(block, 7, block.op(last, top, spill, note="top + the spill and the carry"))


def _times_19(block: Block, k: Value) -> Value:
    three = block.op("add.w {d}, {0}, {0}, lsl #1", k)
    return block.op("add.w {d}, {0}, {1}, lsl #4", three, k, note="19 k")


def _split_top(block: Block, top: Value, above: Value) -> tuple[Value, Value]:
    """The top word's 31 bits, and 19 k."""
    twice = block.op("lsl.w {d}, {0}, #1", above)
    k = block.op("orr.w {d}, {0}, {1}, lsr #31", twice, top, note="k = bits 255 and up")
    return block.op("bic.w {d}, {0}, #0x80000000", top, note="top, without bit 255"), _times_19(
        block, k
    )


def _reduction() -> Lines:
    block = Block(free_stores=False)
    block.step("out = P[0 to 7] + 38 H.")
    _add_multiple(block, PRODUCT, HIGH, block.op("mov.w {d}, #38", note="factor"), (16, 16))
    return [instruction(f"ldr.w r0, [{SAVED_OUT}]", "out"), *block.schedule(text.others("r0"))]


def _strips(total: Total, b: Element, strips: Sequence[Sequence[Row]]) -> Lines:
    """A block each, so that no load moves above a store of the last."""
    lines: Lines = []
    for rows in strips:
        block, (j, _), (_, halves) = Block(free_stores=False), rows[0], rows[-1]
        block.step(
            f"{total.words} += a.h[{', '.join(map(str, halves))}] times {b}.h[{j}] and every "
            "second half above."
        )
        strip(block, total, A, b, rows)
        lines += block.schedule(text.others(A.base, b.base))
    return lines


def _odd_then_even(
    b: Element, odd: Sequence[Sequence[Row]], even: Sequence[Sequence[Row]]
) -> tuple[Lines, Total]:
    first = Total(ODD)
    lines: Lines = [instruction(f"str.w r0, [{SAVED_OUT}]", "out"), *_strips(first, b, odd)]
    lines += [
        Comment("P = O 2^16. Only its first word is moved; the others are read where they lie.")
    ]
    lines += ["ldr.w r0, [sp, #4]", "lsl.w r0, r0, #16", instruction("str.w r0, [sp, #0]", "P[0]")]
    if 15 not in first.places:
        lines += ["mov.w r0, #0", instruction("str.w r0, [sp, #64]", "O[15]")]
    shifted = Total(PRODUCT, {word: f"sp, #{4 * word + 2 * (word > 0)}" for word in range(16)})
    return lines + _strips(shifted, b, even), shifted


def _multiply() -> Lines:
    odd = [rectangle(first, 1 - first % 2) for first in (0, 1, 8, 9)]
    even = [rectangle(first, first % 2) for first in (0, 1, 8, 9)]
    lines, _ = _odd_then_even(B, odd, even)
    return lines + _reduction()


def _square() -> Lines:
    lines, cross = _odd_then_even(
        A, [rectangle(0, 1), rectangle(8, 1)], [*map(triangle, (0, 1, 8, 9))]
    )
    block, below = Block(free_stores=False), None
    block.step("P = 2 P + the halves' squares.")
    for word in range(16):
        x, twice = half(block, A, word), cross.load(block, word)
        square = block.op("mul {d}, {0}, {0}", x, note=f"a.h[{word}]^2")
        if below is not None:
            square = block.op(
                "add.w {d}, {0}, {1}, lsr #31",
                square,
                below,
                note="plus the bit doubled out of the last word",
            )
        add = f"{'adcs' if word else 'adds'}.w {{d}}, {{0}}, {{1}}, lsl #1"
        cross.store(block, word, block.op(add, square, twice, note=f"plus 2 P[{word}]"))
        below = twice
    return lines + block.schedule(text.others(A.base)) + _reduction()


def _multiply_in_a_loop() -> Lines:
    """The strips with a's low halves come first, so no carry leaves a strip's 12 words."""
    block, total = (
        Block(free_stores=False),
        Total(Element("sum", "r0"), {i: text.at("r0", i) for i in range(12)}),
    )
    strip(block, total, Element("x", "r1"), Element("y", "r2"), rectangle(0, 0), words=12)
    clear: Lines = [instruction("str r4, [sp, r3]", "P = 0"), "subs r3, #4"]
    onward: Lines = [
        Comment(
            "y starts at b.h[1] and at b.h[0] in turn. After both, x starts at a.h[1], a.h[8] "
            "and a.h[9]."
        ),
        *("adds r3, #1", "and.w r4, r3, #1", "lsls r4, #2"),
        instruction("subs r4, #2", "y moves up or down by a half"),
        *("add r2, r4", "add r0, r4"),
        instruction("rsb r4, r4, #2", "x moves up by a half if y moved down,"),
        *("lsrs r4, #1", "cmp r3, #4", "it eq"),
        instruction("moveq r4, #14", "or by seven, after four strips"),
        *("add r1, r4", "add r0, r4", "cmp r3, #8"),
    ]
    return [
        instruction(f"str.w r0, [{SAVED_OUT}]", "out"),
        *("movs r4, #0", "movs r3, #64", *text.loop(clear, "pl"), "mov r0, sp"),
        instruction("movs r3, #0", "the strip's number"),
        *text.loop([*block.schedule(text.REGISTERS[4:]), *onward], "ne"),
    ]


def _sum(block: Block, out: Element, a: Element, b: Element) -> None:
    block.step(f"{out} = {a} + {b}, less p for each 2^255 that it has.")
    chain = Chain(block)
    words = [
        chain.add(a.load(block, i), b.load(block, i), f"{a}[{i}] + {b}[{i}]") for i in range(8)
    ]
    above = chain.end(block.op("mov.w {d}, #0"), "bit 256")
    words[7], extra = _split_top(block, words[7], above)
    for i, word in enumerate(words):
        out.store(block, i, chain.add(word, None if i else extra))


def _difference(block: Block, out: Element, a: Element, b: Element) -> None:
    def less(i: int, x: Value, *y: Value, note: str = "") -> Value:
        form = f"{'sbcs' if i else 'subs'}.w {{d}}, {{0}}, {{1}}" if y else "sbcs {d}, {0}, #0"
        return block.op(form, x, *y, note=note)

    block.step(f"{out} = {a} - {b} + k p, for the k that sets bit 255 before 19 k is taken off.")
    words = [
        less(i, a.load(block, i), b.load(block, i), note=f"{a}[{i}] - {b}[{i}]") for i in range(8)
    ]
    borrowed = block.op("sbc.w {d}, {0}, {0}", words[7], note="-borrow")
    k = block.op("mvn.w {d}, {0}, lsr #31", words[7])
    k = block.op("sub.w {d}, {0}, {1}, lsl #1", k, borrowed)
    k = block.op("add.w {d}, {0}, #2", k, note="k = 1 + 2 borrow - bit 255")
    words[7] = block.op("orr.w {d}, {0}, #0x80000000", words[7], note="plus k 2^255")
    extra = _times_19(block, k)
    for i, word in enumerate(words):
        out.store(block, i, less(i, word) if i else less(i, word, extra))


def _function(
    name: str,
    about: str,
    arguments: Sequence[str],
    write: Callable[[Block], None],
    stack_words: int = 0,
    registers: int = 14,
) -> Lines:
    """The arguments stay in their registers."""
    block = Block(free_stores=False)
    write(block)
    given = ", ".join(f"r{n} = {each}" for n, each in enumerate(arguments))
    code = block.schedule(text.REGISTERS[len(arguments) : registers])
    return text.function(f"pqm_field_{name}", about, given, code, stack_words)


def _butterfly(block: Block) -> None:
    a, b, kept = Element("a", "r0"), Element("b", "r1"), Element("sum", "sp")
    _sum(block, kept, a, b)
    _difference(block, b, a, b)
    for i in range(8):
        a.store(block, i, kept.load(block, i))


def _swap_if(block: Block) -> None:
    a, b = Element("a", "r0"), Element("b", "r1")
    mask = block.op("rsb {d}, r2, #0", note="all ones, if flag is 1")
    for i in range(8):
        x, y = a.load(block, i), b.load(block, i)
        change = block.op(
            "and.w {d}, {0}, {1}",
            block.op("eor.w {d}, {0}, {1}", x, y),
            mask,
            note="where they differ, if so",
        )
        a.store(block, i, block.op("eor.w {d}, {0}, {1}", x, change))
        b.store(block, i, block.op("eor.w {d}, {0}, {1}", y, change))


def _look_up() -> Lines:
    sums = [f"r{n}" for n in range(4, 12)]
    turn: Lines = [
        *("cmp.w r2, #1", instruction("sbc.w r3, r3, r3", "all ones, if this is the entry")),
        *(
            line
            for i in range(0, 8, 2)
            for line in (
                "ldm r1!, {r12, lr}",
                *("and.w r12, r12, r3", "and.w lr, lr, r3"),
                *(f"orr.w {sums[i]}, {sums[i]}, r12", f"orr.w {sums[i + 1]}, {sums[i + 1]}, lr"),
            )
        ),
        *("subs r2, #1", instruction("ldr r3, [sp]", "the table's end"), "cmp r1, r3"),
    ]
    code: Lines = [
        *("add.w r3, r1, #256", "str r3, [sp]"),
        *(f"mov.w {each}, #0" for each in sums),
        *text.loop(turn, "ne"),
        f"stm r0, {{{', '.join(sums)}}}",
    ]
    about = (
        "r4 to r11 gather the OR of every entry under a mask. r2 counts down from the index, and "
        "is 0 at its entry."
    )
    return text.function("pqm_field_look_up", about, "r0 = out, r1 = table, r2 = index", code, 1)


def _products(small: bool) -> Lines:
    def function(name: str, about: str, arguments: str, code: Lines) -> Lines:
        about += f" P is on the stack, and out at [{SAVED_OUT}]."
        return text.function(f"pqm_field_{name}", about, arguments, code, STACK_WORDS)

    three, two = "r0 = out, r1 = a, r2 = b", "r0 = out, r1 = a"
    if not small:
        return [
            *function("multiply", "Eight strips.", three, _multiply()),
            *function(
                "square", "Two whole strips, and four that are cut to triangles.", two, _square()
            ),
        ]
    about = (
        "A loop over the eight strips. r0 is where one starts in P, and r1 and r2 point to its "
        "first halves, x.h[0] and y.h[0]."
    )
    return [
        *function("multiply", about, three, _multiply_in_a_loop() + _reduction()),
        "",
        Comment(f"It goes on to pqm_field_multiply, with b = a.\nArguments:  {two}."),
        *(
            "function pqm_field_square",
            "mov r2, r1",
            "b.w pqm_field_multiply",
            "end pqm_field_square",
        ),
    ]


def assembly() -> str:
    def add_multiple(block: Block) -> None:
        factor = block.op("mov.w {d}, r3", note="factor")
        _add_multiple(block, A, B, factor, (11, 11, 10))

    return guarded_file(
        ABOUT,
        "PQM_CORTEX_M3",
        [
            *by_profile(_products),
            *_function(
                "subtract",
                "Two chains of borrows.",
                ("out", "a", "b"),
                lambda block: _difference(block, OUT, A, B),
            ),
            *_function(
                "butterfly",
                "The sum waits on the stack for the difference.",
                ("a", "b"),
                _butterfly,
                8,
            ),
            *_function(
                "add_multiple",
                "As the reduction, with three pieces to a word.",
                ("out", "a", "b", "factor"),
                add_multiple,
                registers=11,
            ),
            *_function(
                "swap_if",
                "Every word is loaded and stored, whatever the flag.",
                ("a", "b", "flag"),
                _swap_if,
                registers=7,
            ),
            *_look_up(),
        ],
    )
