"""The field modulo p = 2^255 - 19 on bytes. src/x25519/field.h has the contracts.

Each operation is a routine that saves no register, so that the ladder's step saves them only once.
field_product.py has the multiplication.
"""

from collections.abc import Sequence

from gen.avr.bignum import field_product
from gen.avr.bignum.field_product import MULTIPLY, SQUARE
from gen.avr.bignum.numbers import ZERO, combine, pair, resumed
from gen.avr.text import (
    SAVED,
    X,
    Y,
    Z,
    chain,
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
from gen.core.lines import Lines

SIZE = 32
A24 = 121665

ADD, SUBTRACT, ADD_MULTIPLE, COPY_IF = (
    f"pqm_field_do_{name}" for name in ("add", "subtract", "add_multiple", "copy_if")
)

_PIECE = tuple(range(2, 10))
_COUNT = 24
_FACTOR = (16, 17, 18)
_MASK = 19


def _over_pieces(body: Lines, piece: int = len(_PIECE)) -> Lines:
    return [f"ldi r{_COUNT}, {SIZE // piece}", *loop([*body, op("dec", _COUNT)])]


def _sum(first: str, rest: str) -> Lines:
    """Y <- X +- Z - q p, in one pass: the top bytes alone give a q that brings it into range.

    They leave a top byte of 0 to 127, and the carries from below add up to 2. A difference aims 2
    higher, since they may take that much away. Modulo 2^256, -q p is 19 q, and q in the top bit."""
    top, q, sign, small, carries = 16, 17, 18, 19, (20, 21)
    piece = [
        *load(_PIECE, X),
        *resumed(carries[0], combine(rest, rest, _PIECE, load([0] * len(_PIECE), Z), 0)),
        *resumed(carries[1], chain("adc", "adc", _PIECE, [small, *[sign] * (len(_PIECE) - 1)])),
        *store(_PIECE, Y),
        op("mov", small, sign),
    ]
    return [
        f"adiw r{X}, {SIZE - 1}",
        f"ld r{top}, X",
        f"sbiw r{X}, {SIZE - 1}",
        *load([0], Z, SIZE - 1),
        op("clr", q),
        *chain(first, rest, (top, q), (0, ZERO)),
        *([f"subi r{top}, 2", f"sbci r{q}, 0"] if first == "sub" else []),
        op("lsl", top),
        op("rol", q),
        *sign_of(q, sign),
        f"ldi r{top}, 19",
        op("mul", q, top),
        op("mov", small, 0),
        *(op("clr", carry) for carry in carries),
        *_over_pieces(piece),
        op("clr", top),
        op("lsr", q),
        op("ror", top),
        op("eor", _PIECE[-1], top),
        f"st -Y, r{_PIECE[-1]}",
    ]


def _add_multiple() -> Lines:
    """Y <- X + _FACTOR times Z. The factor is below 2^17, so a carry has three bytes."""
    window, byte, addend = [2, 3, 4, 5], 8, 9
    clear, steps = [op("clr", register) for register in window[:-1]], []
    for _ in range(len(window)):
        steps += [
            *load([byte], Z),
            *load([addend], X),
            op("clr", window[-1]),
            op("mul", byte, _FACTOR[1]),
            *chain("add", "adc", window, (addend, 0, 1, ZERO)),
            op("mul", byte, _FACTOR[2]),
            op("mov", addend, 0),
            op("mul", byte, _FACTOR[0]),
            *chain("add", "adc", window, (0, 1, addend, ZERO)),
            *store(window[:1], Y),
        ]
        window = [*window[1:], window[0]]
    return [*clear, *_over_pieces(steps, len(window)), *_fold(window[:-1])]


def _fold(above: Sequence[int]) -> Lines:
    """Y is just past an element, and `above` is its part from bit 256 up. Adds 19 times all that
    lies from bit 255 up. That is below 2^24, so the carry flag starts clear."""
    top, nineteen, small, piece = 8, 16, (10, 11, 12), (6, 7, 8, 9)
    add = [
        *load(piece, Y, 0),
        *chain("adc", "adc", piece, [*small, ZERO]),
        *store(piece, Y),
        *(op("mov", register, ZERO) for register in small),
    ]
    return [
        f"ld r{top}, -Y",
        *(op("rol" if i else "lsl", register) for i, register in enumerate((top, *above))),
        op("lsr", top),
        f"st Y, r{top}",
        f"sbiw r{Y}, {SIZE - 1}",
        f"ldi r{nineteen}, 19",
        op("mul", above[0], nineteen),
        op("movw", small[0], 0),
        op("mul", above[2], nineteen),
        op("mov", small[2], 0),
        op("mul", above[1], nineteen),
        *chain("add", "adc", small[1:], (0, 1)),
        *_over_pieces(add, len(piece)),
    ]


def _choose(*, swaps: bool) -> Lines:
    """If _MASK is all ones, the element at Z replaces that at Y, or is swapped with it."""
    a, b = 20, 21
    change = 0 if swaps else b
    byte = [*load([a], Y, 0), *load([b], Z, 0 if swaps else None)]
    byte += [op("mov", change, b)] if swaps else []
    byte += [op("eor", change, a), op("and", change, _MASK), op("eor", a, change), *store([a], Y)]
    byte += [op("eor", b, change), *store([b], Z)] if swaps else []
    return _over_pieces(byte * 4, 4)


def _public(name: str, body: Lines, **arguments: int) -> Lines:
    """The keywords say which arguments go to X, Y and Z."""
    pointers = {"x": X, "y": Y, "z": Z}
    moves = [op("movw", pointers[to], 24 - 2 * index) for to, index in arguments.items()]
    return function(f"pqm_field_{name}", [*moves, op("clr", ZERO), *body, "clr r1"], saves=SAVED)


def _butterfly() -> Lines:
    """The difference waits on the stack. Neither routine touches the registers of `a` and `b`."""
    a, b = 12, 14
    operands = [op("movw", X, a), op("movw", Z, b)]
    return [
        op("movw", a, X),
        op("movw", b, Z),
        f"enter_frame {SIZE}",
        f"adiw r{Y}, 1",
        f"call {SUBTRACT}",
        *operands,
        op("movw", Y, a),
        f"call {ADD}",
        *stack_pointer(Y),
        f"adiw r{Y}, 1",
        op("movw", Z, b),
        *_over_pieces([*load(_PIECE, Y), *store(_PIECE, Z)]),
        "leave_frame -1",
    ]


_POINTS = ("x2", "z2", "x3", "z3", "u", "da", "cb")
_STEP = (
    (SUBTRACT, "da", "x3", "z3"),  # D
    (ADD, "x3", "x3", "z3"),  # C
    (SUBTRACT, "z3", "x2", "z2"),  # B
    (ADD, "x2", "x2", "z2"),  # A
    (MULTIPLY, "z2", "da", "x2"),  # DA
    (MULTIPLY, "cb", "x3", "z3"),  # CB
    (COPY_IF, "x2", None, "x3"),  # A and B are now those of the point to double.
    (COPY_IF, "z3", None, "da"),
    (ADD, "x3", "z2", "cb"),
    (SUBTRACT, "cb", "z2", "cb"),
    (SQUARE, "x3", None, "x3"),
    (SQUARE, "cb", None, "cb"),
    (SQUARE, "z2", None, "z3"),  # BB
    (MULTIPLY, "z3", "cb", "u"),
    (SQUARE, "x2", None, "x2"),  # AA
    (SUBTRACT, "da", "x2", "z2"),  # E
    (MULTIPLY, "x2", "x2", "z2"),
    (ADD_MULTIPLE, "z2", "z2", "da"),  # AA + a24 E
    (MULTIPLY, "z2", "z2", "da"),
)
"""A routine, and what Y, X and Z point at."""


def _ladder_step() -> Lines:
    """The address of the points waits on the stack, and above it the mask."""
    base = 16
    lines = ["neg r22", op("save", 22, X + 1, X)]
    for name, *operands in _STEP:
        lines += [
            *stack_pointer(Y),
            *load([*pair(base), *([_MASK] if name == COPY_IF else [])], Y, 1),
        ]
        for pointer, point in zip((Y, X, Z), operands, strict=True):
            if point:
                lines += [
                    op("movw", pointer, base),
                    *move_pointer(pointer, SIZE * _POINTS.index(point)),
                ]
        if name == ADD_MULTIPLE:
            factor = (A24 + 1).to_bytes(len(_FACTOR), "little")
            lines += [f"ldi r{r}, {byte}" for r, byte in zip(_FACTOR, factor, strict=True)]
        lines.append(f"call {name}")
    return [*lines, op("restore", 0, 0, 0)]


def assembly() -> str:
    lines = [
        *field_product.routines(),
        *routine(ADD, _sum("add", "adc")),
        *routine(SUBTRACT, _sum("sub", "sbc")),
        *routine(ADD_MULTIPLE, _add_multiple()),
        *routine(COPY_IF, _choose(swaps=False)),
        *_public("multiply", [f"call {MULTIPLY}"], y=0, x=1, z=2),
        *_public("square", [f"call {SQUARE}"], y=0, z=1),
        *_public("subtract", [f"call {SUBTRACT}"], y=0, x=1, z=2),
        *_public("add_multiple", [f"call {ADD_MULTIPLE}"], y=0, x=1, z=2),
        *_public("butterfly", _butterfly(), x=0, z=1),
        *_public(
            "swap_if", [op("mov", _MASK, 20), op("neg", _MASK), *_choose(swaps=True)], y=0, z=1
        ),
        *_public("ladder_step", _ladder_step(), x=0),
    ]
    return file(lines)
