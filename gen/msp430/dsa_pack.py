"""ML-DSA's packing. A field of more than 16 bits is handled as two."""

from gen.core.lines import Lines
from gen.mldsa import CODES
from gen.msp430 import bits
from gen.msp430.text import Pointer, add, chain, file, function, immediates, loop, move, registers

TO, FROM, COUNT, SPARE = "r12", "r13", "r14", "r15"


def _widths(width: int) -> list[int]:
    return [width] if width <= 16 else [16, width - 16]


def _pack(width: int, top: int) -> Lines:
    count, widths, source = bits.fields_per_turn(width), _widths(width), Pointer(FROM)
    held, n, turn = registers(12 - count * len(widths), 11), len(widths), []
    for i in range(count):
        field, c = held[n * i : n * i + n], source.take(n)
        turn += (
            [*move(immediates(top)[:n], field), *chain("sub", c, field)] if top else move(c, field)
        )
        turn += source.seek(4 * i + 4)
    turn += bits.write(TO, list(zip(held, widths * count, strict=True)), COUNT, SPARE)
    return [f"push {COUNT}", *loop(turn, f"sub #{count}, 0(sp)"), "incd sp"]


def _unpack(width: int, top: int) -> Lines:
    count, turn = bits.fields_per_turn(width), []
    for i in range(count):
        field = ["r11", "r10" if width > 16 else "#0"]
        for j, part in enumerate(_widths(width)):
            turn += bits.read(FROM, width * i + 16 * j, part, field[j], SPARE)
        places = Pointer(TO).at(4 * i)
        if not top:
            turn += move(field, places)
            continue
        steps = zip(immediates(top), chain("sub", field, [SPARE] * 2), places, strict=True)
        for word, subtract, place in steps:
            turn += [f"mov {word}, {SPARE}", subtract, f"mov {SPARE}, {place}"]
    turn += [*add(TO, 4 * count), *add(FROM, count * width // 8)]
    return loop(turn, f"sub #{count}, {COUNT}")


def assembly() -> str:
    lines = []
    for name, code in CODES.items():
        lines += function(f"pqm_dsa_pack_{name}", _pack(*code))
        lines += function(f"pqm_dsa_unpack_{name}", _unpack(*code))
    return file(lines)
