# SPDX-License-Identifier: Apache-2.0
"""The field modulo 2^255 - 19 for RV32IM, on eight full words.

ABOUT explains the method, and heads the assembly.
"""

import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence

from gen.core.emit import by_profile, guarded_file
from gen.core.lines import Comment, Lines, instruction
from gen.rv32 import text
from gen.rv32.block import Block, Operand, Value

OUT, A, B, FACTOR, ZERO = "a0", "a1", "a2", "a3", "zero"
WORDS = 8
SIZE, TOP = 4 * WORDS, WORDS - 1

Wide = tuple[Value, Operand]
"""A low word, and a high one that may be ZERO."""
Words = Callable[[int], Value]

ABOUT = """\
X25519's field, the integers modulo p = 2^255 - 19 (RFC 7748 section 4.1).

An element is any number below 2^256, as eight words, lowest first. There is no carry flag. So a \
sum has two words, `high` and `low`: each note `low += x` starts an ADD, then an SLTU that finds \
its carry, and then an ADD of that to `high`, if there is one yet. At the end `low` is a word of \
the result, and `high` is the next word's `carry`. A product and two words always fit.

Products. P, a full product of 16 words, is summed in rows. A row's finished words go to the \
stack, and the rest stay in registers for the next. A product of two words costs 12 cycles on \
CV32E40P: 6 to multiply, and 6 to add with two carries.

Reduction. 2^255 is 19, and 2^256 is 38. Every result needs just one chain of carries, because its \
top word is worked out first. What that has from bit 255 up, k, starts the chain, as 19 k. The top \
word then has 31 bits, and room for the chain's end.

Choices are made with masks, and no branch or address depends on them."""

_ARGUMENTS = f"{OUT} = out, {A} = a, {B} = b"
_B_HOMES = text.others(OUT, A, B, FACTOR)[WORDS : 2 * WORDS]
"""Where b stays, in the product that has a loop."""


def _words(block: Block, base: Value | str, array: str) -> Words:
    return lambda index: block.load("lw", base, 4 * index, f"{array}[{index}]")


def _name(operand: Operand) -> str:
    if isinstance(operand, Value):
        return operand.name
    return {FACTOR: "factor", **{home: f"b[{n}]" for n, home in enumerate(_B_HOMES)}}[str(operand)]


def _product(block: Block, x: Operand, y: Operand) -> Wide:
    high = block.op("mulhu", x, y, note=f"(high, low) = {_name(x)} * {_name(y)}")
    high.name = "carry"
    return block.op("mul", x, y), high


def _plus(block: Block, wide: Wide, *terms: Operand) -> Wide:
    low, high = wide
    for term in (term for term in terms if term != ZERO):
        note = f"low = {low.name} + {_name(term)}" if low.name else f"low += {_name(term)}"
        low = block.op("add", low, term, note=note)
        carry = block.op("sltu", low, term)
        high = carry if high == ZERO else block.op("add", high, carry)
        high.name = "carry"
    return low, high


# ---- Sums ----------------------------------------------------------------------------------------


def _fold(block: Block, low: Value, high: Operand, top: str = "top", carry: str = "carry") -> Wide:
    """Returns what is left of a top word, and the carry that stands for the rest."""
    parts = block.op("slli", high, 1), block.op("srli", low, 31)
    above = block.op("or", *parts, name="k", note="bits 255 and up")
    folded = block.op("mul", above, block.op("li", 19), name=carry, note="19 k")
    return block.op(
        "srli", block.op("slli", low, 1), 1, name=top, note="the 31 bits below k"
    ), folded


def _add_multiple(block: Block, a: Words, b: Words, factor: Operand) -> None:
    def column(index: int, carry: Operand) -> Wide:
        multiplied, added = b(index), a(index)
        return _plus(block, _product(block, multiplied, factor), added, carry)

    top, carry = _fold(block, *column(TOP, ZERO))
    for index in range(TOP):
        word, carry = column(index, carry)
        block.store("sw", word, OUT, 4 * index, f"out[{index}]")
    block.store("sw", block.op("add", top, carry, note="top + carry"), OUT, 4 * TOP, f"out[{TOP}]")


def _difference(a: str, b: str, difference: tuple[str, str], with_sum: bool) -> Lines:
    """`difference` is a pointer and its name. The sum, if there is one, replaces a."""
    out, name = difference
    block = Block(text.others(a, b, out))
    both = _words(block, a, "a"), _words(block, b, "b")
    x, y = (words(TOP) for words in both)
    complement = block.op("add", block.op("not", x), y, note=f"~{x.name} + {y.name}")
    above = block.op("sltu", x, y, note="its carry")
    top, borrow = _fold(block, complement, above, "less", "borrow")
    if with_sum:
        total_top, carry = _fold(block, *_plus(block, (x, ZERO), y))
    following = [words(0) for words in both]
    for index in range(TOP):
        x, y = following
        following = [words(index + 1) for words in both if index + 1 < TOP]
        if with_sum:
            word, carry = _plus(block, (x, ZERO), y, carry)
            block.store("sw", word, a, 4 * index, f"the new a[{index}]")
        less = block.op("sub", x, y, note=f"{x.name} - {y.name}")
        word = block.op("sub", less, borrow, note="minus borrow")
        block.store("sw", word, out, 4 * index, f"{name}[{index}]")
        borrows = block.op("sltu", x, y), block.op("sltu", less, borrow)
        borrow = block.op("add", *borrows, name="borrow", note="those of both subtractions")
    word = block.op("sub", block.op("not", top), borrow, note="~less - borrow")
    block.store("sw", word, out, 4 * TOP, f"{name}[{TOP}]")
    if with_sum:
        word = block.op("add", total_top, carry, note="top + carry")
        block.store("sw", word, a, 4 * TOP, f"the new a[{TOP}]")
    return block.lines()


def _sums() -> Lines:
    block = Block(text.others(OUT, A, B, FACTOR))
    _add_multiple(block, _words(block, A, "a"), _words(block, B, "b"), FACTOR)
    multiple = "One chain of carries, with a product in each word."
    subtract = (
        "The difference's top word is folded as its complement, ~a[7] + b[7] = less + k 2^31. That "
        "leaves ~less on top, whose bit 31 is set, and 19 k to borrow from the bottom. So the "
        "chain only ever borrows, and the result is never negative."
    )
    butterfly = "The sum's chain of carries runs beside the chain of pqm_field_subtract."
    return [
        *text.function(
            "pqm_field_add_multiple", multiple, f"{_ARGUMENTS}, {FACTOR} = factor", block.lines()
        ),
        *text.function(
            "pqm_field_subtract", subtract, _ARGUMENTS, _difference(A, B, (OUT, "out"), False)
        ),
        *text.function(
            "pqm_field_butterfly",
            butterfly,
            "a0 = a, a1 = b",
            _difference("a0", "a1", ("a1", "the new b"), True),
        ),
    ]


# ---- Products ------------------------------------------------------------------------------------


def _row(
    block: Block, products: Iterable[Wide], so_far: Sequence[Value], names: Callable[[int], str]
) -> list[Value]:
    """Adds the products, each a word above the last, to the words so far."""
    row: list[Value] = []
    carry: Operand = ZERO
    for index, product in enumerate(products):
        word, carry = _plus(block, product, *so_far[index : index + 1], carry)
        row.append(word)
    assert isinstance(carry, Value)
    if len(so_far) > len(row):
        carry = block.op("add", carry, so_far[-1], note=f"{so_far[-1].name} += carry")
    for index, word in enumerate([*row, carry]):
        word.name = names(index)
    return [*row, carry]


def _from(first: int) -> Callable[[int], str]:
    return lambda index: f"P[{first + index}]"


def _times(block: Block, x: Value, ys: Iterable[Operand]) -> Iterator[Wide]:
    """Each is made only when it is wanted."""
    return (_product(block, x, y) for y in ys)


def _reduced(block: Block, high: Sequence[Value]) -> Lines:
    """The low half is on the stack."""
    block.step("out = P[0 to 7] + 38 * P[8 to 15].")
    _add_multiple(
        block,
        _words(block, "sp", "P"),
        high.__getitem__,
        block.op("li", 38, name="38", note="2^256 mod p"),
    )
    return block.lines()


def _multiply() -> Lines:
    block = Block(text.others(OUT, A))
    a, b = _words(block, A, "a"), list(map(_words(block, block.input(B, "b"), "b"), range(WORDS)))
    x = a(0)
    window: list[Value] = []
    for index in range(WORDS):
        block.step(f"P[{index} to {index + WORDS}] {'+=' if index else '='} a[{index}] * b.")
        finished, *window = _row(block, _times(block, x, b), window, _from(index))
        x = a(index + 1) if index < TOP else x
        block.store("sw", finished, "sp", 4 * index, finished.name)
    about = "Eight rows, with all of b in registers. P[0 to 7] is at sp."
    return text.function("pqm_field_multiply", about, _ARGUMENTS, _reduced(block, window), SIZE)


def _square() -> Lines:
    block = Block(text.others(OUT, A))
    a = list(map(_words(block, A, "a"), range(WORDS)))
    doubled = [
        block.op(
            "or",
            block.op("srli", below, 31),
            block.op("slli", word, 1),
            name=f"d[{n}]",
            note=f"word {n} of 2a",
        )
        for n, (below, word) in enumerate(itertools.pairwise(a[1:]), 2)
    ]
    overflow = block.op("srai", a[TOP], 31, note="a mask for d[8], the top bit of 2a")

    def products(index: int) -> Iterator[Wide]:
        yield _product(block, a[index], a[index])
        if index < TOP:
            # It is loaded again, to spare its register until now.
            a[index + 1] = _words(block, A, "a")(index + 1)
            first = block.op("slli", a[index + 1], 1, name=f"({a[index + 1].name} << 1)")
            yield from _times(block, a[index], [first, *doubled[index:]])
            yield block.op("and", a[index], overflow, note=f"low = {a[index].name} * d[8]"), ZERO

    words: list[Value] = []
    for index in range(WORDS):
        block.step(f"Row {index}, from P[{2 * index}] up.")
        words[2 * index :] = _row(block, products(index), words[2 * index :], _from(2 * index))
        for place in range(2 * index, min(2 * index + 2, WORDS)):
            block.store("sw", words[place], "sp", 4 * place, words[place].name)
    about = (
        "Row n is a[n] times itself, and times twice the number that the higher words make. P[0 "
        "to 7] is at sp."
    )
    return text.function(
        "pqm_field_square", about, f"{OUT} = out, {A} = a", _reduced(block, words[WORDS:]), SIZE
    )


def _multiply_in_a_loop() -> Lines:
    registers, end = text.others(OUT, A, B, FACTOR), FACTOR
    homes, b = registers[:WORDS], _B_HOMES
    row = Block([register for register in registers if register not in b])
    name = "P[i+{}]".format
    window = [row.input(home, name(n)) for n, home in enumerate(homes)]
    finished, *window = _row(row, _times(row, row.load("lw", A, 0, "a[i]"), b), window, name)
    row.store("sw", finished, B, 0, finished.name)
    turn = [*row.lines(dict(zip(window, homes, strict=True))), *text.advance({A: 4, B: 4})]
    body: Lines = [
        *(instruction(f"lw {register}, {4 * n}({B})", f"b[{n}]") for n, register in enumerate(b)),
        *text.zeros(homes),
        f"mv {B}, sp",
        f"addi {end}, sp, {SIZE}",
        Comment(f"Turn i: P[i to i + 8] += a[i] * b. {A} points to a[i], and {B} to P[i]."),
        *text.loop(turn, B, end),
        *(
            instruction(f"sw {home}, {4 * n}({B})", f"P[{WORDS + n}]")
            for n, home in enumerate(homes)
        ),
        Comment(f"out = P[0 to 7] + 38 * P[8 to 15]. {B} has ended at P[8]."),
        f"mv {A}, sp",
        instruction(f"li {FACTOR}, 38", "2^256 mod p"),
        "call ra, pqm_field_add_multiple",
    ]
    about = (
        f"One row in a loop. P is at sp. From the lowest word up, b is in {text.ranges(b)}, and "
        f"at the start of turn i, P[i to i + 7] is in {text.ranges(homes)}."
    )
    return text.function("pqm_field_multiply", about, _ARGUMENTS, body, 2 * SIZE)


def _products(small: bool) -> Lines:
    if not small:
        return [*_multiply(), *_square()]
    body: Lines = [f"mv {B}, {A}", "tail pqm_field_multiply"]
    square = text.function(
        "pqm_field_square", "It multiplies a by itself.", f"{OUT} = out, {A} = a", body
    )
    return [*_multiply_in_a_loop(), *square]


# ---- Choices -------------------------------------------------------------------------------------


def _swap_if() -> Lines:
    bases, mask, end = {"a0": "a", "a1": "b"}, "a2", "a3"
    block = Block(text.others(*bases, mask, end))
    for first in (0, 2):
        pairs = {n: [_words(block, *each)(n) for each in bases.items()] for n in (first, first + 1)}
        for index, pair in pairs.items():
            formula = f"mask & (a[{index}] ^ b[{index}])"
            change = block.op("and", block.op("xor", *pair), mask, name="dummy", note=formula)
            for word, base in zip(pair, bases, strict=True):
                swapped = block.op("xor", word, change, note=f"{word.name} ^= dummy")
                block.store("sw", swapped, base, 4 * index, word.name)
    body: Lines = [
        instruction(f"neg {mask}, {mask}", "mask = 0 - flag"),
        f"addi {end}, a0, {SIZE}",
        *text.loop([*block.lines(), *text.advance(dict.fromkeys(bases, 16))], "a0", end),
    ]
    about = "RFC 7748's cswap, on four words a turn."
    return text.function("pqm_field_swap_if", about, "a0 = a, a1 = b, a2 = flag", body)


def _look_up() -> Lines:
    _, table, index, end, mask, t, u, *words = text.REGISTERS[: 7 + WORDS]
    entry: Lines = [
        f"seqz {mask}, {index}",
        instruction(f"neg {mask}, {mask}", "all ones, if this is the entry"),
        f"addi {index}, {index}, -1",
    ]
    for first in range(0, WORDS, 2):
        pair = {first: t, first + 1: u}
        entry += [f"lw {scratch}, {4 * n}({table})" for n, scratch in pair.items()]
        for n, scratch in pair.items():
            gather = instruction(
                f"or {words[n]}, {words[n]}, {scratch}", f"out[{n}] |= mask & word {n}"
            )
            entry += [f"and {scratch}, {scratch}, {mask}", gather]
    body: Lines = [
        *text.zeros(words),
        instruction(f"addi {end}, {table}, {8 * SIZE}", "the end of the eight entries"),
        *text.loop([*entry, *text.advance({table: SIZE})], table, end),
        *(instruction(f"sw {word}, {4 * n}({OUT})", f"out[{n}]") for n, word in enumerate(words)),
    ]
    about = (
        f"An entry a turn, while the index counts down. out is gathered in {text.ranges(words)}."
    )
    return text.function(
        "pqm_field_look_up", about, f"{OUT} = out, {table} = table, {index} = index", body
    )


def assembly() -> str:
    return guarded_file(
        ABOUT, "PQM_FIELD_BY_RV32", [*_sums(), *_swap_if(), *_look_up(), *by_profile(_products)]
    )
