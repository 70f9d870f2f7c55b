"""The field modulo 2^255 - 19 for RV32IM, on eight full words.

With no carry flag, a product of two words costs 12 cycles: 6 to multiply, and 6 to add with two
carries. Products are summed in rows. A row's finished words go to the stack, and the rest stay in
registers for the next. `small` has one row in a loop, and squares by multiplying.

Every result needs just one chain of carries, because its top word is worked out first. What that
has from bit 255 up starts the chain, as a multiple of 19, and leaves room for the chain's end.
"""

import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence

from gen.core.emit import by_profile, guarded_file
from gen.core.lines import Lines
from gen.rv32 import text
from gen.rv32.block import Block, Operand, Value

OUT, A, B, FACTOR, ZERO = "a0", "a1", "a2", "a3", "zero"
WORDS = 8
SIZE, TOP = 4 * WORDS, WORDS - 1

Wide = tuple[Value, Operand]
"""A low word, and a high one that may be ZERO."""
Words = Callable[[int], Value]


def _words(block: Block, base: Value | str) -> Words:
    return lambda index: block.load("lw", base, 4 * index)


def _product(block: Block, x: Operand, y: Operand) -> Wide:
    high = block.op("mulhu", x, y)
    return block.op("mul", x, y), high


def _plus(block: Block, wide: Wide, *terms: Operand) -> Wide:
    low, high = wide
    for term in (term for term in terms if term != ZERO):
        low = block.op("add", low, term)
        carry = block.op("sltu", low, term)
        high = carry if high == ZERO else block.op("add", high, carry)
    return low, high


# ---- Sums ----------------------------------------------------------------------------------------


def _fold(block: Block, low: Value, high: Operand) -> Wide:
    """Returns what is left of a top word, and the carry that stands for the rest."""
    above = block.op("or", block.op("slli", high, 1), block.op("srli", low, 31))
    carry = block.op("mul", above, block.op("li", 19))
    return block.op("srli", block.op("slli", low, 1), 1), carry


def _add_multiple(block: Block, a: Words, b: Words, factor: Operand) -> None:
    def column(index: int, carry: Operand) -> Wide:
        multiplied, added = b(index), a(index)
        return _plus(block, _product(block, multiplied, factor), added, carry)

    top, carry = _fold(block, *column(TOP, ZERO))
    for index in range(TOP):
        word, carry = column(index, carry)
        block.store("sw", word, OUT, 4 * index)
    block.store("sw", block.op("add", top, carry), OUT, 4 * TOP)


def _difference(name: str, a: str, b: str, difference: str, total: str | None = None) -> Lines:
    """The difference's top word is folded as its complement, so the chain only ever borrows."""
    block = Block(text.others(a, b, difference))
    x, y = (_words(block, base)(TOP) for base in (a, b))
    complement = block.op("add", block.op("not", x), y)
    top, borrow = _fold(block, complement, block.op("sltu", x, y))
    if total:
        total_top, carry = _fold(block, *_plus(block, (x, ZERO), y))
    following = [_words(block, base)(0) for base in (a, b)]
    for index in range(TOP):
        x, y = following
        following = [_words(block, base)(index + 1) for base in (a, b) if index + 1 < TOP]
        if total:
            word, carry = _plus(block, (x, ZERO), y, carry)
            block.store("sw", word, total, 4 * index)
        less = block.op("sub", x, y)
        block.store("sw", block.op("sub", less, borrow), difference, 4 * index)
        borrow = block.op("add", block.op("sltu", x, y), block.op("sltu", less, borrow))
    block.store("sw", block.op("sub", block.op("not", top), borrow), difference, 4 * TOP)
    if total:
        block.store("sw", block.op("add", total_top, carry), total, 4 * TOP)
    return text.function(name, block.lines())


def _sums() -> Lines:
    block = Block(text.others(OUT, A, B, FACTOR))
    _add_multiple(block, _words(block, A), _words(block, B), FACTOR)
    return [
        *text.function("pqm_field_add_multiple", block.lines()),
        *_difference("pqm_field_subtract", A, B, OUT),
        *_difference("pqm_field_butterfly", "a0", "a1", "a1", total="a0"),
    ]


# ---- Products ------------------------------------------------------------------------------------


def _row(block: Block, products: Iterable[Wide], so_far: Sequence[Value]) -> list[Value]:
    """Adds the products, each a word above the last, to the words so far."""
    row: list[Value] = []
    carry: Operand = ZERO
    for index, product in enumerate(products):
        word, carry = _plus(block, product, *so_far[index : index + 1], carry)
        row.append(word)
    assert isinstance(carry, Value)
    return [*row, block.op("add", carry, so_far[-1]) if len(so_far) > len(row) else carry]


def _times(block: Block, x: Value, ys: Iterable[Operand]) -> Iterator[Wide]:
    """Each is made only when it is wanted."""
    return (_product(block, x, y) for y in ys)


def _reduced(name: str, block: Block, high: Sequence[Value]) -> Lines:
    """The low half is on the stack."""
    _add_multiple(block, _words(block, "sp"), high.__getitem__, block.op("li", 38))
    return text.function(name, block.lines(), SIZE)


def _multiply() -> Lines:
    block = Block(text.others(OUT, A))
    a, b = _words(block, A), list(map(_words(block, block.input(B)), range(WORDS)))
    x = a(0)
    window: list[Value] = []
    for index in range(WORDS):
        finished, *window = _row(block, _times(block, x, b), window)
        x = a(index + 1) if index < TOP else x
        block.store("sw", finished, "sp", 4 * index)
    return _reduced("pqm_field_multiply", block, window)


def _square() -> Lines:
    """Row n is word n times itself, and times twice the number that the higher words make."""
    block = Block(text.others(OUT, A))
    a = list(map(_words(block, A), range(WORDS)))
    doubled = [
        block.op("or", block.op("srli", below, 31), block.op("slli", word, 1))
        for below, word in itertools.pairwise(a[1:])
    ]
    overflow = block.op("srai", a[TOP], 31)

    def products(index: int) -> Iterator[Wide]:
        yield _product(block, a[index], a[index])
        if index < TOP:
            a[index + 1] = _words(block, A)(index + 1)  # Again, to spare its register until now.
            yield from _times(
                block, a[index], [block.op("slli", a[index + 1], 1), *doubled[index:]]
            )
            yield block.op("and", a[index], overflow), ZERO

    words: list[Value] = []
    for index in range(WORDS):
        words[2 * index :] = _row(block, products(index), words[2 * index :])
        for place in range(2 * index, min(2 * index + 2, WORDS)):
            block.store("sw", words[place], "sp", 4 * place)
    return _reduced("pqm_field_square", block, words[WORDS:])


def _multiply_in_a_loop() -> Lines:
    """B walks up the product's low half, and so ends at the high one."""
    registers, end = text.others(OUT, A, B, FACTOR), FACTOR
    homes, b = registers[:WORDS], registers[WORDS : 2 * WORDS]
    row = Block([register for register in registers if register not in b])
    window = [row.input(home) for home in homes]
    finished, *window = _row(row, _times(row, _words(row, A)(0), b), window)
    row.store("sw", finished, B, 0)
    turn = [*row.lines(dict(zip(window, homes, strict=True))), *text.advance({A: 4, B: 4})]
    body = [
        *(f"lw {register}, {4 * index}({B})" for index, register in enumerate(b)),
        *text.constants(dict.fromkeys(homes, 0)),
        f"mv {B}, sp",
        f"addi {end}, sp, {SIZE}",
        *text.loop(turn, B, end),
        *(f"sw {home}, {4 * index}({B})" for index, home in enumerate(homes)),
        f"mv {A}, sp",
        f"li {FACTOR}, 38",
        "call ra, pqm_field_add_multiple",
    ]
    return text.function("pqm_field_multiply", body, 2 * SIZE)


def _products(small: bool) -> Lines:
    if not small:
        return [*_multiply(), *_square()]
    square = text.function("pqm_field_square", [f"mv {B}, {A}", "tail pqm_field_multiply"])
    return [*_multiply_in_a_loop(), *square]


# ---- Choices -------------------------------------------------------------------------------------


def _swap_if() -> Lines:
    bases, mask, end = ("a0", "a1"), "a2", "a3"
    block = Block(text.others(*bases, mask, end))
    for first in (0, 2):
        pairs = {n: [_words(block, base)(n) for base in bases] for n in (first, first + 1)}
        for index, pair in pairs.items():
            change = block.op("and", block.op("xor", *pair), mask)
            for word, base in zip(pair, bases, strict=True):
                block.store("sw", block.op("xor", word, change), base, 4 * index)
    halves = text.loop([*block.lines(), *text.advance(dict.fromkeys(bases, 16))], "a0", end)
    return text.function(
        "pqm_field_swap_if", [f"neg {mask}, {mask}", f"addi {end}, a0, {SIZE}", *halves]
    )


def _look_up() -> Lines:
    _, table, index, end, mask, t, u, *words = text.REGISTERS[: 7 + WORDS]
    entry = [f"seqz {mask}, {index}", f"neg {mask}, {mask}", f"addi {index}, {index}, -1"]
    for first in range(0, WORDS, 2):
        pair = {first: t, first + 1: u}
        entry += [f"lw {scratch}, {4 * n}({table})" for n, scratch in pair.items()]
        for n, scratch in pair.items():
            entry += [f"and {scratch}, {scratch}, {mask}", f"or {words[n]}, {words[n]}, {scratch}"]
    body = [
        *text.constants(dict.fromkeys(words, 0)),
        f"addi {end}, {table}, {8 * SIZE}",
        *text.loop([*entry, *text.advance({table: SIZE})], table, end),
        *(f"sw {word}, {4 * n}({OUT})" for n, word in enumerate(words)),
    ]
    return text.function("pqm_field_look_up", body)


def assembly() -> str:
    return guarded_file(
        "PQM_RV32_FIELD", [*_sums(), *_swap_if(), *_look_up(), *by_profile(_products)]
    )
