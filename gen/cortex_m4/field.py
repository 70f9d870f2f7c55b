"""X25519's kernels for the Cortex-M4, from the parts in field_arithmetic.py.

In `fast` the ladder's step is straight-line code. With one pointer and no calls it has thirteen
registers, and one operation hands words to the next in them.

In `small` each routine has a core that saves no register, which is a tenth of its time. The step
calls the cores, and C calls wrappers that keep the ABI.
"""

import functools

from gen.core.emit import by_profile
from gen.core.lines import Lines
from gen.cortex_m4 import field_arithmetic as field
from gen.cortex_m4 import text
from gen.cortex_m4.block import Block
from gen.cortex_m4.field_arithmetic import PRODUCT_WORDS, Element

OUT, A, B = Element("r0"), Element("r1"), Element("r2")
A24 = (486662 - 2) // 4


def _routines(small: bool) -> Lines:
    def routine(name: str, block: Block, arguments: int, stack_words: int = 0) -> Lines:
        code = block.schedule(text.REGISTERS[arguments:])
        if not small:
            return text.function(f"pqm_field_{name}", code, stack_words)
        core = text.function(f"pqm_m4_{name}", code, stack_words, saves=())
        return core + text.function(f"pqm_field_{name}", [f"bl pqm_m4_{name}"], saves=text.SAVED)

    multiply, square, subtract, butterfly, multiple = (Block() for _ in range(5))
    field.multiply(multiply, OUT, A, B, spare=1)
    field.square(square, OUT, A)
    field.subtract(subtract, OUT, A, B)
    field.butterfly(butterfly, OUT, A)
    field.add_multiple(multiple, OUT, A, B, multiple.op("mov.w {d}, r3"))
    return [
        *routine("multiply", multiply, 3, PRODUCT_WORDS),
        *routine("square", square, 2, PRODUCT_WORDS),
        *routine("subtract", subtract, 3),
        *routine("butterfly", butterfly, 2),
        *routine("add_multiple", multiple, 4),
    ]


def _set_choice(flag: str) -> Lines:
    """SEL chooses by the GE flags, which 0 - flag leaves all set or all clear."""
    return [f"rsb {flag}, {flag}, #0", f"uadd8 {flag}, {flag}, {flag}"]


def _choose(block: Block, kept: Element, other: Element, words: int) -> None:
    for i in range(words):
        both = block.load(other[i]), block.load(kept[i])
        block.store(block.op("sel {d}, {0}, {1}", *both), kept[i])


def _swap_if() -> Lines:
    block = Block()
    for i in range(8):
        a, b = block.load(text.at("r0", i)), block.load(text.at("r1", i))
        block.store(block.op("sel {d}, {0}, {1}", b, a), text.at("r0", i))
        block.store(block.op("sel {d}, {0}, {1}", a, b), text.at("r1", i))
    code = _set_choice("r2") + block.schedule(("r2", "r3", "r12", "lr"))
    return text.function("pqm_field_swap_if", code)


def _look_up() -> Lines:
    """The eight words stay in registers while each entry is offered in turn."""
    block = Block()
    chosen = [block.load(A[i]) for i in range(8)]
    for entry in range(1, 8):
        # Every byte of r2 is the index. GE is set while it is at least this entry's.
        block.op("usub8 {d}, r2, {0}", block.op(f"mov.w {{d}}, #{entry * 0x01010101:#x}"))
        for i in range(8):
            chosen[i] = block.op("sel {d}, {0}, {1}", block.load(A[8 * entry + i]), chosen[i])
    for i in range(8):
        block.store(chosen[i], OUT[i])
    spread = ["mov.w r3, #0x01010101", "mul r2, r2, r3"]
    return text.function(
        "pqm_field_look_up", spread + block.schedule(text.others("r0", "r1", "r2"))
    )


def _step_of_calls() -> Lines:
    """The portable pqm_field_ladder_step, but that the point to be doubled is chosen and not
    swapped: the other is not read again. Its two arguments stay on the stack."""
    x2, z2, x3, z3, u, da, cb = range(7)

    def call(function: str, *elements: int) -> Lines:
        pointers = [f"add.w r{n}, r0, #{32 * each}" for n, each in enumerate(elements) if n or each]
        return ["ldr r0, [sp]", *reversed(pointers), f"bl {function}"]

    block = Block()
    _choose(block, Element("r0"), Element("r0", 8 * x3), 4)
    choose = [
        "ldrd r0, r1, [sp]",
        *_set_choice("r1"),
        f"add.w r1, r0, #{32 * x3}",
        *text.loop([*block.schedule(text.REGISTERS[2:8]), "adds r0, #16", "cmp r0, r1"], "ne"),
    ]
    code = [
        "strd r0, r1, [sp]",
        *call("pqm_m4_butterfly", x2, z2),
        *call("pqm_m4_butterfly", x3, z3),
        *call("pqm_m4_multiply", da, z3, x2),
        *call("pqm_m4_multiply", cb, x3, z2),
        *choose,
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


def _straight_step() -> Lines:
    """The same, in an order that hands most words on. Nothing here touches the GE flags."""
    block = Block()
    x2, z2, x3, z3, u, da, cb = (Element("r0", 8 * n) for n in range(7))
    multiply = functools.partial(field.multiply, block, spare=3)
    field.butterfly(block, x2, z2)  # A, B
    field.butterfly(block, x3, z3)  # C, D
    multiply(da, z3, x2)
    multiply(cb, x3, z2)
    _choose(block, x2, x3, 8)
    field.square(block, x2, x2)  # AA
    _choose(block, z2, z3, 8)
    field.square(block, z2, z2)  # BB
    field.subtract(block, x3, x2, z2)  # E
    multiply(x2, x2, z2)
    factor = block.op(f"movw {{d}}, #{(A24 + 1) & 0xFFFF}")
    factor = block.op(f"movt {{d}}, #{(A24 + 1) >> 16}", factor, in_place=True)
    field.add_multiple(block, z3, z2, x3, factor)  # AA + a24 E
    multiply(z2, z3, x3)
    field.butterfly(block, da, cb)
    field.square(block, z3, cb)
    multiply(z3, z3, u)
    field.square(block, x3, da)
    code = _set_choice("r1") + block.schedule(text.others("r0"))
    return text.function("pqm_field_ladder_step", code, PRODUCT_WORDS)


def assembly() -> str:
    def arithmetic(small: bool) -> Lines:
        return _routines(small) + (_step_of_calls() if small else _straight_step())

    return text.file([*by_profile(arithmetic), *_swap_if(), *_look_up()])
