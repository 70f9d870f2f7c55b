"""The field modulo 2^255 - 19 for the Cortex-M4, on eight 32-bit words.

UMAAL adds a product and two words, and cannot overflow, so no product needs a carry flag.

Every kernel reduces in one pass. It works out the top word first, folds what that has from bit 255
up into the bottom as 19 times as much, and then carries upwards. The top word then has 31 bits, and
room for the carry that reaches it.

Each routine has a core that saves no register, which is a tenth of its time. The ladder's step
calls the cores, and C calls wrappers that keep the ABI.
"""

from collections import defaultdict
from collections.abc import Callable

from gen.cortex_m4 import text
from gen.cortex_m4.block import Block, Value
from gen.cortex_m4.text import Lines

OUT, A, B = "r0", "r1", "r2"
A24 = (486662 - 2) // 4
Word = Callable[[int], Value]


def _words(block: Block, base: str, first: int = 0) -> Word:
    return lambda index: block.load(text.at(base, first + index))


def _number(block: Block, value: int) -> Value:
    return block.op(f"mov.w {{d}}, #{value}")


def _multiply_add(block: Block, a: Value, b: Value, *addends: Value) -> tuple[Value, Value]:
    """The low and high words of a * b and up to two addends."""
    if not addends:
        return block.wide("umull {d}, {e}, {0}, {1}", a, b)
    padded = (*addends, _number(block, 0)) if len(addends) == 1 else addends
    return block.wide("umaal {d}, {e}, {2}, {3}", *padded, a, b, in_place=True)


def _times_19(block: Block, value: Value) -> Value:
    return block.op("mul {d}, {0}, {1}", value, _number(block, 19))


def _add_multiple(block: Block, a: Word, b: Word, factor: Value) -> None:
    """OUT = a + factor * b. In: factor < 2^17."""
    top, above = _multiply_add(block, b(7), factor, a(7))
    folded = block.op("lsl.w {d}, {0}, #1", above)
    carry = _times_19(block, block.op("orr.w {d}, {0}, {1}, lsr #31", folded, top))
    top = block.op("bic.w {d}, {0}, #0x80000000", top)
    for i in range(7):
        word, carry = _multiply_add(block, b(i), factor, a(i), carry)
        block.store(word, text.at(OUT, i))
    block.store(block.op("add.w {d}, {0}, {1}", top, carry), text.at(OUT, 7))


def _routine(name: str, code: Lines, stack_words: int = 0) -> Lines:
    core = text.function(f"pqm_m4_{name}", code, stack_words, saves=())
    return core + text.function(f"pqm_field_{name}", [f"bl pqm_m4_{name}"], saves=text.SAVED)


def _reduce(name: str, block: Block, *fixed: str) -> Lines:
    """The 16 words of a product are on the stack. 2^256 is 38."""
    _add_multiple(block, _words(block, "sp"), _words(block, "sp", 8), _number(block, 38))
    return _routine(name, block.schedule(text.others(*fixed)), stack_words=16)


def _keep(block: Block, value: Value, column: int) -> None:
    block.store(value, text.at("sp", column), temporary=True)


def _multiply() -> Lines:
    """Four words of a at a time, against each word of b."""
    block = Block()
    for first in (0, 4):
        a = [block.load(text.at(A, first + i)) for i in range(4)]
        columns: dict[int, list[Value]] = defaultdict(list)
        for j in range(8):
            b, lowest = block.load(text.at(B, j)), first + j
            if first:
                columns[lowest].append(block.load(text.at("sp", lowest)))
            for column in range(lowest, lowest + 4):
                low, high = _multiply_add(block, a[column - lowest], b, *columns[column])
                columns[column] = [low]
                columns[column + 1].append(high)
                if column == lowest:
                    _keep(block, low, column)
        for column in range(first + 8, first + 12):
            _keep(block, columns[column][0], column)
    return _reduce("multiply", block, OUT, A, B)


def _square() -> Lines:
    """A column at a time: the products of two different words, doubled, and then the square."""
    block = Block()
    a = _words(block, A)
    carries: list[Value] = []
    zero = _number(block, 0)
    word, spill = _multiply_add(block, *[a(0)] * 2)
    _keep(block, word, 0)
    for column in range(1, 15):
        addends, carries = carries, []
        rows = range(max(0, column - 7), (column + 1) // 2)
        for i in rows:
            # With two places to spare, the first product takes no addend, and so needs no zero.
            taken = 0 if i == rows[0] and len(addends) < len(rows) else 2
            low, high = _multiply_add(block, a(i), a(column - i), *addends[:taken])
            addends = [low, *addends[taken:]]
            carries.append(high)
        (cross,) = addends
        cross = block.op(f"{'adds' if column == 1 else 'adcs'}.w {{d}}, {{0}}, {{0}}", cross)
        if column % 2 == 0:
            word, spill = _multiply_add(block, *[a(column // 2)] * 2, cross, spill)
        else:  # cross + spill, as a product so that the doubling keeps the carry flag.
            word, spill = _multiply_add(block, zero, zero, cross, spill)
        _keep(block, word, column)
    _keep(block, block.op("adc {d}, {0}, #0", spill), 15)
    return _reduce("square", block, OUT, A)


def _sum_and_difference(block: Block, a: str, b: str, total: str | None, difference: str) -> None:
    """The difference gains as many times p as sets its bit 255, and so is never negative.

    Their 2^255s go in the top word, and their 19s are added to b on its way in.
    """
    top_a, top_b, one = block.load(text.at(a, 7)), block.load(text.at(b, 7)), _number(block, 1)
    top = block.op("subs.w {d}, {0}, {1}", top_a, top_b)
    borrowed = block.op("sbc.w {d}, {0}, {0}", one)
    times = block.op("sub.w {d}, {0}, {1}, lsl #1", one, borrowed)
    extra = _times_19(block, block.op("sub.w {d}, {0}, {1}, lsr #31", times, top))
    block.store(block.op("orr.w {d}, {0}, #0x80000000", top), text.at(difference, 7))
    carry = extra
    if total:
        top = block.op("adds.w {d}, {0}, {1}", top_a, top_b)
        above = block.op("adc {d}, {0}, #-1", one)
        above = block.op("lsl.w {d}, {0}, #1", above)
        carry = _times_19(block, block.op("orr.w {d}, {0}, {1}, lsr #31", above, top))
        block.store(block.op("bic.w {d}, {0}, #0x80000000", top), text.at(total, 7))
    zero = _number(block, 0)
    for i in range(7):
        x, y = block.load(text.at(a, i)), block.load(text.at(b, i))
        if total:
            word, carry = _multiply_add(block, y, one, block.op("mov.w {d}, {0}", x), carry)
            block.store(word, text.at(total, i))
        y, extra = _multiply_add(block, zero, zero, y, extra)
        word = block.op(f"{'sbcs' if i else 'subs'}.w {{d}}, {{0}}, {{1}}", x, y)
        block.store(word, text.at(difference, i))
    top = block.op("sbc.w {d}, {0}, {1}", block.load(text.at(difference, 7)), extra)
    block.store(top, text.at(difference, 7))
    if total:
        block.store(
            block.op("add.w {d}, {0}, {1}", block.load(text.at(total, 7)), carry), text.at(total, 7)
        )


def _linear() -> Lines:
    subtract, butterfly, multiple = Block(), Block(), Block()
    _sum_and_difference(subtract, A, B, None, OUT)
    _sum_and_difference(butterfly, "r0", "r1", "r0", "r1")
    _add_multiple(multiple, _words(multiple, A), _words(multiple, B), multiple.op("mov.w {d}, r3"))
    return [
        *_routine("subtract", subtract.schedule(text.others(OUT, A, B))),
        *_routine("butterfly", butterfly.schedule(text.others("r0", "r1"))),
        *_routine("add_multiple", multiple.schedule(text.others(OUT, A, B, "r3"))),
    ]


def _swap_if() -> Lines:
    """SEL chooses by the GE flags, which 0 - flag leaves all set or all clear."""
    block = Block()
    for i in range(8):
        a, b = block.load(text.at("r0", i)), block.load(text.at("r1", i))
        block.store(block.op("sel {d}, {0}, {1}", b, a), text.at("r0", i))
        block.store(block.op("sel {d}, {0}, {1}", a, b), text.at("r1", i))
    choose = ["rsb r2, r2, #0", "uadd8 r2, r2, r2"]
    return text.function("pqm_field_swap_if", choose + block.schedule(("r2", "r3", "r12", "lr")))


def _look_up() -> Lines:
    """The eight words stay in registers while each entry is offered in turn."""
    block = Block()
    chosen = [block.load(text.at(A, i)) for i in range(8)]
    for entry in range(1, 8):
        # Every byte of r2 is the index. GE is set while it is at least this entry's.
        block.op("usub8 {d}, r2, {0}", block.op(f"mov.w {{d}}, #{entry * 0x01010101:#x}"))
        for i in range(8):
            chosen[i] = block.op(
                "sel {d}, {0}, {1}", block.load(text.at(A, 8 * entry + i)), chosen[i]
            )
    for i in range(8):
        block.store(chosen[i], text.at(OUT, i))
    spread = ["mov.w r3, #0x01010101", "mul r2, r2, r3"]
    return text.function("pqm_field_look_up", spread + block.schedule(text.others(OUT, A, "r2")))


def _ladder_step() -> Lines:
    """Line for line, the portable pqm_field_ladder_step. Its two arguments stay on the stack."""
    x2, z2, x3, z3, u, da, cb = range(7)

    def call(function: str, *elements: int) -> Lines:
        pointers = [f"add.w r{n}, r0, #{32 * each}" for n, each in enumerate(elements) if n or each]
        return ["ldr r0, [sp]", *reversed(pointers), f"bl {function}"]

    def swap(a: int, b: int) -> Lines:
        return ["ldr r2, [sp, #4]", *call("pqm_field_swap_if", a, b)]

    code = [
        "strd r0, r1, [sp]",
        *call("pqm_m4_butterfly", x2, z2),
        *call("pqm_m4_butterfly", x3, z3),
        *call("pqm_m4_multiply", da, z3, x2),
        *call("pqm_m4_multiply", cb, x3, z2),
        *swap(x2, x3),
        *swap(z2, z3),
        *call("pqm_m4_butterfly", da, cb),
        *call("pqm_m4_square", x3, da),
        *call("pqm_m4_square", cb, cb),
        *call("pqm_m4_multiply", z3, cb, u),
        *call("pqm_m4_square", x2, x2),
        *call("pqm_m4_square", z2, z2),
        *call("pqm_m4_subtract", da, x2, z2),
        *call("pqm_m4_multiply", x2, x2, z2),
        *text.constant("r3", A24 + 1),
        *call("pqm_m4_add_multiple", z2, z2, da),
        *call("pqm_m4_multiply", z2, z2, da),
    ]
    return text.function("pqm_field_ladder_step", code, stack_words=2, saves=text.SAVED)


def assembly() -> str:
    return text.file(
        [*_multiply(), *_square(), *_linear(), *_swap_if(), *_look_up(), *_ladder_step()]
    )
