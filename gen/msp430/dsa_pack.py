# SPDX-License-Identifier: Apache-2.0
"""ML-DSA's packing. ABOUT explains it."""

from gen.core.lines import Lines
from gen.mldsa import CODES
from gen.msp430 import bits
from gen.msp430.bits import Field
from gen.msp430.operands import registers
from gen.msp430.text import Pointer, add, chain, file, function, immediates, loop, move, op

ABOUT = f"""ML-DSA's SimpleBitPack, BitPack and their inverses (FIPS 204 Algorithms 16 to 19), with
a pair of functions for each width and range. y[i] is the field that stands for c[i]. One of more
than 16 bits is handled as two, y[i].low and y[i].high.

{bits.ABOUT}"""

TO, FROM, COUNT, SPARE = "r12", "r13", "r14", "r15"


def _parts(i: int, width: int, held: list[str]) -> list[Field]:
    if width <= 16:
        return [Field(held[0], width, f"y[{i}]")]
    return [Field(held[0], 16, f"y[{i}].low"), Field(held[1], width - 16, f"y[{i}].high")]


def _pack(name: str, width: int, top: int) -> Lines:
    count, n, source = bits.fields_per_turn(width), 1 + (width > 16), Pointer(FROM)
    held, turn, fields = registers(12 - count * n, 11), Lines(), []
    for i in range(count):
        y, c = held[n * i : n * i + n], source.take(n)
        if top:
            turn += [*move(immediates(top)[:n], y, f"y[{i}] = {top} - c[{i}]"), *chain("sub", c, y)]
        else:
            turn += move(c, y, f"y[{i}] = c[{i}]")
        turn += source.seek(4 * i + 4)
        fields += _parts(i, width, y)
    turn += bits.write(TO, fields, COUNT, SPARE)
    low_only = " The low word of each c is enough, and the high word is stepped over." * (n == 1)
    about = f"""A turn packs {count} fields y = {f"{top} - c" if top else "c"}, of {width}
    bits.{low_only}

    In: r12 = bytes, r13 = c, r14 = count.
    Holds: {held[0]}-r11 = the turn's y, r14 = the byte being made, r15 = a piece of it."""
    turns = loop(turn, op(f"sub #{count}, 0(sp)", f"count -= {count}"))
    return function(
        f"pqm_dsa_pack_{name}", about, [op(f"push {COUNT}", "count"), *turns, "incd sp"]
    )


def _unpack(name: str, width: int, top: int) -> Lines:
    count, turn = bits.fields_per_turn(width), Lines()
    y = ["r11", "r10" if width > 16 else "#0"]
    for i in range(count):
        for j, part in enumerate(_parts(i, width, y)):
            turn += bits.read(FROM, width * i + 16 * j, part, SPARE)
        places = Pointer(TO).at(4 * i)
        if not top:
            turn += move(y, places, f"c[{i}] = y[{i}]")
            continue
        notes = (f"c[{i}] = {top} - y[{i}], a word at a time", "")
        steps = zip(immediates(top), notes, chain("sub", y, [SPARE] * 2), places, strict=True)
        for word, note, subtract, place in steps:
            turn += [op(f"mov {word}, {SPARE}", note), subtract, f"mov {SPARE}, {place}"]
    turn += add(TO, 4 * count, "on to the next turn's c and bytes")
    turn += add(FROM, count * width // 8)
    about = f"""A turn makes {count} coefficients c = {f"{top} - y" if top else "y"}, from fields y
    of {width} bits.

    In: r12 = c, r13 = bytes, r14 = count.
    Holds: {"r10:" * (width > 16)}r11 = y."""
    return function(f"pqm_dsa_unpack_{name}", about, loop(turn, f"sub #{count}, {COUNT}"))


def assembly() -> str:
    lines: Lines = []
    for name, code in CODES.items():
        lines += [*_pack(name, *code), *_unpack(name, *code)]
    return file(ABOUT, lines)
