"""ML-KEM's compression and packing.

c 2^d / q is one product with a 32-bit fraction, so any 16-bit c is compressed with no reduction
first. The bit below the result rounds it, through the carry.
"""

from gen import mlkem
from gen.core.lines import Lines
from gen.mlkem import Q
from gen.msp430 import bits, plantard
from gen.msp430.schedule import Unit, first_operand, schedule
from gen.msp430.text import (
    add,
    counted,
    file,
    function,
    immediates,
    loop,
    masked,
    masked_loop,
    registers,
)

TO, FROM, COUNT, SPARE = "r12", "r13", "r14", "r15"


def _rounded(register: str, fraction: str, whole: str, plus: str = "#0") -> tuple[str, ...]:
    carry = (f"mov {fraction}, {register}", f"rla {register}")
    return (*carry, f"mov {whole}, {register}", f"addc {plus}, {register}")


def _compress(values: list[str], d: int) -> list[Unit]:
    """A factor from 2^31 up is read as 2^32 less, and adding c makes up for that."""
    factor = ((1 << 32 + d) + Q // 2) // Q
    plus = f"-2({FROM})" if factor >> 31 else "#0"
    units: list[Unit] = [*first_operand("MPYS", immediates(factor))]
    for value in values:
        units += [f"mov @{FROM}+, &OP2", _rounded(value, "&RES1", "&RES2", plus)]
        units.append(f"and #{(1 << d) - 1}, {value}")
    return units


def _canonical(values: list[str]) -> list[Unit]:
    """A Plantard product with 1, whose fraction is taken as unsigned."""
    units: list[Unit] = [*first_operand("MPYS", immediates(mlkem.plantard(1)))]
    units += (line for value in values for line in plantard.fraction(f"@{FROM}+", value))
    return [*units, f"mov #{Q}, &MPY", *(line for v in values for line in plantard.finish(v))]


def _each_bit(lines: Lines) -> Lines:
    """Of one byte."""
    return loop([*lines, f"dec {COUNT}"], f"bit #7, {COUNT}", 2)


def _pack1() -> Lines:
    """The bit says that c / q, modulo 1, lies between a quarter and three quarters."""
    bit = [f"mov @{FROM}+, &OP2", f"mov #0x4000, {SPARE}", f"add &RES1, {SPARE}", f"rla {SPARE}"]
    turn = first_operand("MPYS", immediates(((1 << 32) + Q // 2) // Q))
    turn += _each_bit([*bit, "rrc.b r11"])
    return masked(masked_loop([*turn, f"mov.b r11, 0({TO})", f"inc {TO}"], f"tst {COUNT}"))


def _unpack1() -> Lines:
    bit = ["rra r11", f"subc {SPARE}, {SPARE}", f"and #{(Q + 1) // 2}, {SPARE}"]
    bit += [f"mov {SPARE}, 0({TO})", *add(TO, 2)]
    return loop([f"mov.b @{FROM}+, r11", "inv r11", *_each_bit(bit)], f"tst {COUNT}")


def _pack(d: int) -> Lines:
    values = registers(12 - bits.fields_per_turn(d), 11)
    turn = schedule(_canonical(values) if d == 12 else _compress(values, d))
    turn += bits.write(TO, [(value, d) for value in values], COUNT, SPARE)
    return counted(turn, COUNT, len(values))


def _advance(count: int, d: int) -> Lines:
    return [*add(TO, 2 * count), *add(FROM, count * d // 8)]


def _unpack(d: int) -> Lines:
    count = bits.fields_per_turn(d)
    units: list[Unit] = [*first_operand("MPY", immediates(Q << 16 - d))]
    for i in range(count):
        units += [*bits.read(FROM, d * i, d, COUNT, SPARE), f"mov {COUNT}, &OP2"]
        units += [_rounded("r11", "&RES0", "&RES1"), f"mov r11, {2 * i}({TO})"]
    return counted([*schedule(units), *_advance(count, d)], COUNT, count)


def _unpack12() -> Lines:
    count, value, excess, turn = bits.fields_per_turn(12), "r10", "r11", []
    for i in range(count):
        turn += [*bits.read(FROM, 12 * i, 12, value, SPARE), f"mov {value}, {2 * i}({TO})"]
        turn += [f"cmp #{Q}, {value}", f"adc {excess}"]
    lines = loop([*turn, *_advance(count, 12)], f"sub #{count}, {COUNT}")
    return [f"clr {excess}", *lines, f"cmp #1, {excess}", "clr r12", "adc r12"]


def assembly() -> str:
    packers, unpackers, lines = {1: _pack1()}, {1: _unpack1(), 12: _unpack12()}, []
    for d in (*mlkem.COMPRESSED, 12):
        lines += function(f"pqm_kem_pack{d}", packers.get(d) or _pack(d))
        lines += function(f"pqm_kem_unpack{d}", unpackers.get(d) or _unpack(d))
    return file(lines)
