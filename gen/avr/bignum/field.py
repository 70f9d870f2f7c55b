# SPDX-License-Identifier: Apache-2.0
"""X25519's field, modulo p = 2^255 - 19, and the step of its ladder (RFC 7748 section 5).

An element is any number of 32 bytes. Each operation is a private routine, so that the ladder's step
saves the registers only once. The functions that C calls are at the end of the file.
"""

import inspect
from collections.abc import Sequence

from gen.avr.bignum import field_product, numbers, scanning, strips
from gen.avr.bignum.field_product import MULTIPLY, SQUARE
from gen.avr.bignum.numbers import ZERO, combine, pair, resumed
from gen.avr.headings import regs
from gen.avr.text import (
    chain,
    constant,
    file,
    function,
    load,
    loop,
    move_pointer,
    op,
    routine,
    sign_of,
    stack_pointer,
    store,
)
from gen.avr.usage import SAVED, X, Y, Z
from gen.core.lines import Comment, Lines, noted
from pqspec.standards.rfc7748 import A24

SIZE = 32

ADD, SUBTRACT, ADD_MULTIPLE, COPY_IF = (
    f"pqm_field_do_{name}" for name in ("add", "subtract", "add_multiple", "copy_if")
)

_PIECE = tuple(range(2, 10))
_COUNT = 24
_FACTOR = (16, 17, 18)
_MASK = 19


def _over_pieces(body: Lines, piece: int = len(_PIECE)) -> Lines:
    count = op("ldi", _COUNT, str(SIZE // piece), note=f"turns, of {piece} bytes each")
    return [count, *loop([*body, op("dec", _COUNT)])]


def _sum(name: str, first: str, rest: str, sign_name: str) -> Lines:
    top, q, sign, small, carries = 16, 17, 18, 19, (20, 21)
    subtracts = first == "sub"
    room = (
        "from 2 to 129, with room for borrows" if subtracts else "below 128, with room for carries"
    )
    about = f"""out = a {sign_name} b - q p, in one pass. The top bytes alone give q. That leaves a
    top byte {room} from below. Modulo 2^256, -q p is 19 q, and q in the top bit.
    In: X = a; Z = b; Y = out, which may be either; r{ZERO} = 0.
    Out: out is below 2^256."""
    join = combine(rest, rest, _PIECE, load([0] * len(_PIECE), Z), 0)
    add_19q = chain("adc", "adc", _PIECE, [small, *[sign] * (len(_PIECE) - 1)])
    piece = [
        *load(_PIECE, X, note="a piece of a"),
        *resumed(carries[0], join, f"a {sign_name} b"),
        *resumed(carries[1], add_19q, "add 19 q"),
        *store(_PIECE, Y),
        op("mov", small, sign, note="later pieces get only its sign"),
    ]
    body: Lines = [
        f"adiw r{X}, {SIZE - 1}",
        f"ld r{top}, X",
        f"sbiw r{X}, {SIZE - 1}",
        *load([0], Z, SIZE - 1),
        op("clr", q),
        *chain(first, rest, (top, q), (0, ZERO), f"a.31 {sign_name} b.31"),
        *([op("subi", top, "2", note="less 2"), f"sbci r{q}, 0"] if subtracts else []),
        op("lsl", top),
        op("rol", q, note="q = that >> 7"),
        *sign_of(q, sign),
        f"ldi r{top}, 19",
        op("mul", q, top),
        op("mov", small, 0, note=f"19 q, whose sign is in r{sign}"),
        *(op("clr", carry) for carry in carries),
        *_over_pieces(piece),
        op("clr", top, note="flip the top bit if q is odd"),
        op("lsr", q),
        op("ror", top),
        op("eor", _PIECE[-1], top),
        f"st -Y, r{_PIECE[-1]}",
    ]
    return routine(name, about, body)


def _add_multiple() -> Lines:
    window, byte, addend = [2, 3, 4, 5], 8, 9
    about = f"""out = a + f * b modulo p, a byte at a time.
    In: X = a; Z = b; Y = out, which may be either; {regs(_FACTOR)} = f, below 2^17; r{ZERO} = 0.
    Out: out is below 2^256.
    Holds: {regs(window)} = a window on the sum, which slides by renaming."""
    clear = [op("clr", register) for register in window[:-1]]
    steps: Lines = []
    for _ in range(len(window)):
        steps += [
            Comment(f"The next byte, i. The window starts at r{window[0]}."),
            *load([byte], Z),
            *load([addend], X),
            op("clr", window[-1]),
            op("mul", byte, _FACTOR[1]),
            *chain("add", "adc", window, (addend, 0, 1, ZERO), "add a.i + 256 * b.i * f.1"),
            op("mul", byte, _FACTOR[2], note="one byte, since f.2 is 0 or 1"),
            op("mov", addend, 0),
            op("mul", byte, _FACTOR[0]),
            *chain("add", "adc", window, (0, 1, addend, ZERO), "add b.i * (f.0 + 2^16 * f.2)"),
            *store(window[:1], Y, note="out.i"),
        ]
        window = [*window[1:], window[0]]
    body = [*clear, *_over_pieces(steps, len(window)), *_fold(window[:-1])]
    return routine(ADD_MULTIPLE, about, body)


def _fold(above: Sequence[int]) -> Lines:
    """Y is just past an element, and `above` is its part from bit 256 up."""
    top, nineteen, small, piece = 8, 16, (10, 11, 12), (6, 7, 8, 9)
    add = [
        *load(piece, Y, 0),
        *chain("adc", "adc", piece, [*small, ZERO], "out += 19 v"),
        *store(piece, Y),
        *noted([op("mov", r, ZERO) for r in small], "later pieces get only the carry"),
    ]
    shift = [op("rol" if i else "lsl", register) for i, register in enumerate((top, *above))]
    return [
        Comment("2^255 is 19. So take off v, the part from bit 255 up, and add 19 v."),
        f"ld r{top}, -Y",
        *noted(shift, f"{regs(above)} = v"),
        op("lsr", top, note="out.31, without bit 255"),
        f"st Y, r{top}",
        op("sbiw", Y, str(SIZE - 1), note="Y = out"),
        f"ldi r{nineteen}, 19",
        op("mul", above[0], nineteen, note=f"{regs(small)} = 19 v"),
        op("movw", small[0], 0),
        op("mul", above[2], nineteen),
        op("mov", small[2], 0),
        op("mul", above[1], nineteen),
        *chain("add", "adc", small[1:], (0, 1), "it fits three bytes, so this clears the carry"),
        *_over_pieces(add, len(piece)),
    ]


def _choose(*, swaps: bool) -> Lines:
    """If _MASK is all ones, the element at Z replaces that at Y, or is swapped with it."""
    a, b = 20, 21
    change = 0 if swaps else b
    byte = [*load([a], Y, 0), *load([b], Z, 0 if swaps else None)]
    byte += [op("mov", change, b)] if swaps else []
    byte += [op("eor", change, a), op("and", change, _MASK, note="(a ^ b) & mask, for one byte")]
    byte += [op("eor", a, change), *store([a], Y)]
    byte += [op("eor", b, change), *store([b], Z)] if swaps else []
    return _over_pieces(byte * 4, 4)


def _copy_if() -> Lines:
    about = f"""Copies an element under a mask.
    In: Y = a; Z = b; r{_MASK} = the mask.
    Out: a = b if the mask is set. Otherwise it is unchanged."""
    return routine(COPY_IF, about, _choose(swaps=False))


# ---- The functions that C calls ------------------------------------------------------------------


def _public(name: str, method: str, body: Lines, more: str = "", **pointers: int) -> Lines:
    """The keywords are its first arguments, in order, each with the pointer that it goes to."""
    arrivals = {argument: 24 - 2 * index for index, argument in enumerate(pointers)}
    listed = [f"{regs(pair(low))} = {argument}" for argument, low in arrivals.items()]
    about = f"{method}\nIn: {'; '.join(filter(None, [*listed, more]))}."
    moves = [op("movw", pointers[each], low, note=each) for each, low in arrivals.items()]
    body = [*moves, op("clr", ZERO), *body, "clr r1"]
    return function(f"pqm_field_{name}", about, body, saves=SAVED)


def _wrapper(name: str, private: str, more: str = "", **pointers: int) -> Lines:
    method = f"{private}, under the C calling convention."
    return _public(name, method, [f"call {private}"], more, **pointers)


def _butterfly() -> Lines:
    a, b = 12, 14
    body: Lines = [
        op("movw", a, X, note="neither routine writes these two pairs"),
        op("movw", b, Z),
        f"enter_frame {SIZE}",
        f"adiw r{Y}, 1",
        op("call", SUBTRACT, note="the frame = a - b"),
        *(op("movw", X, a), op("movw", Z, b), op("movw", Y, a)),
        op("call", ADD, note="a += b"),
        *stack_pointer(Y, "b = the frame"),
        f"adiw r{Y}, 1",
        op("movw", Z, b),
        *_over_pieces([*load(_PIECE, Y), *store(_PIECE, Z)]),
        op("leave_frame", "-1", note="Y is one past the frame's last byte"),
    ]
    return _public("butterfly", "The difference waits on the stack.", body, a=X, b=Z)


def _swap_if() -> Lines:
    method = "The flag becomes a mask on the difference between each two bytes."
    body = [op("mov", _MASK, 20), op("neg", _MASK, note="the mask"), *_choose(swaps=True)]
    return _public("swap_if", method, body, "r21:r20 = flag", a=Y, b=Z)


POINTS = ("x2", "z2", "x3", "z3", "u", "da", "cb")
STEP = (
    (SUBTRACT, "da", "x3", "z3", "D = x_3 - z_3"),
    (ADD, "x3", "x3", "z3", "C = x_3 + z_3"),
    (SUBTRACT, "z3", "x2", "z2", "B = x_2 - z_2"),
    (ADD, "x2", "x2", "z2", "A = x_2 + z_2"),
    (MULTIPLY, "z2", "da", "x2", "DA = D * A"),
    (MULTIPLY, "cb", "x3", "z3", "CB = C * B"),
    (COPY_IF, "x2", None, "x3", "A = C, if the points are swapped"),
    (COPY_IF, "z3", None, "da", "B = D, if the points are swapped"),
    (ADD, "x3", "z2", "cb", "DA + CB"),
    (SUBTRACT, "cb", "z2", "cb", "DA - CB"),
    (SQUARE, "x3", None, "x3", "x_3 = (DA + CB)^2"),
    (SQUARE, "cb", None, "cb", "(DA - CB)^2"),
    (SQUARE, "z2", None, "z3", "BB = B^2"),
    (MULTIPLY, "z3", "cb", "u", "z_3 = x_1 * (DA - CB)^2"),
    (SQUARE, "x2", None, "x2", "AA = A^2"),
    (SUBTRACT, "da", "x2", "z2", "E = AA - BB"),
    (MULTIPLY, "x2", "x2", "z2", "x_2 = AA * BB"),
    (ADD_MULTIPLE, "z2", "z2", "da", "AA + a24 * E = BB + (a24 + 1) * E"),
    (MULTIPLY, "z2", "z2", "da", "z_2 = E * (AA + a24 * E)"),
)
"""A routine, what Y, X and Z point at, and its line of RFC 7748. The order lets two spare elements
and two copies do. A test holds it to the RFC's formulas."""


def _ladder_step() -> Lines:
    base = 16
    method = f"""The names are RFC 7748's. A swap would only exchange DA and CB, which changes
    neither x_3 nor z_3, so it comes down to choosing the point to double. The argument p points at
    {", ".join(POINTS)}. Its address waits on the stack with the mask, and is fetched to
    {regs(pair(base))} for each call."""
    lines = [op("neg", 22, note="the mask"), op("save", 22, X + 1, X)]
    for name, out, x, z, formula in STEP:
        lines += [Comment(f"{formula}, into p->{out}."), *stack_pointer(Y)]
        lines += load([*pair(base), *([_MASK] if name == COPY_IF else [])], Y, 1)
        for pointer, point in ((Y, out), (X, x), (Z, z)):
            if point:
                lines.append(op("movw", pointer, base, note=f"p->{point}"))
                lines += move_pointer(pointer, SIZE * POINTS.index(point))
        if name == ADD_MULTIPLE:
            lines += constant(_FACTOR, A24 + 1, f"a24 + 1 = {A24 + 1}")
        lines.append(f"call {name}")
    lines.append(op("restore", 0, 0, 0, note="drop the address and the mask"))
    return _public("ladder_step", inspect.cleandoc(method), lines, "r23:r22 = swap", p=X)


def assembly() -> str:
    lines = [
        *field_product.routines(),
        *_sum(ADD, "add", "adc", "+"),
        *_sum(SUBTRACT, "sub", "sbc", "-"),
        *_add_multiple(),
        *_copy_if(),
        *_wrapper("multiply", MULTIPLY, out=Y, a=X, b=Z),
        *_wrapper("square", SQUARE, out=Y, a=Z),
        *_wrapper("subtract", SUBTRACT, out=Y, a=X, b=Z),
        *_wrapper("add_multiple", ADD_MULTIPLE, "r16-r19 = factor", out=Y, a=X, b=Z),
        *_butterfly(),
        *_swap_if(),
        *_ladder_step(),
    ]
    methods = (field_product.__doc__, strips.__doc__, scanning.__doc__)
    return file(lines, __doc__, numbers.__doc__, *methods)
