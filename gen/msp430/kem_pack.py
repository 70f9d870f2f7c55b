# SPDX-License-Identifier: Apache-2.0
"""ML-KEM's compression and packing. ABOUT explains them."""

from gen import mlkem
from gen.core.lines import Line, Lines, noted
from gen.mlkem import Q
from gen.msp430 import bits, plantard
from gen.msp430.bits import Field
from gen.msp430.operands import registers
from gen.msp430.schedule import Unit, first_operand, schedule
from gen.msp430.text import (
    add,
    counted,
    file,
    function,
    immediates,
    is_not_zero,
    loop,
    masked,
    masked_loop,
    op,
)

ABOUT = f"""ML-KEM's Compress and Decompress (FIPS 203 equations 4.7 and 4.8), joined to ByteEncode
and ByteDecode (Algorithms 5 and 6). q = {Q}, and y[i] is the field of d bits that stands for c[i].

c 2^d / q is one product with a fraction of 32 bits. Multiples of q in c only reach the bits above
the field, so any 16-bit c is compressed with no reduction first. The bit below a result rounds it,
through the carry.

{bits.ABOUT}"""

TO, FROM, COUNT, SPARE = "r12", "r13", "r14", "r15"
_PACK_IN = "In: r12 = bytes, r13 = c, r14 = count."
_UNPACK_IN = "In: r12 = c, r13 = bytes, r14 = count."


def _rounded(register: str, fraction: str, whole: str, note: str, plus: str = "#0") -> Unit:
    carry = (
        op(f"mov {fraction}, {register}", "carry = the first bit after the point"),
        f"rla {register}",
    )
    return (*carry, op(f"mov {whole}, {register}", note), f"addc {plus}, {register}")


def _compress(values: list[str], d: int) -> list[Unit]:
    """A factor from 2^31 up is read as 2^32 less, and adding c makes up for that."""
    factor = ((1 << 32 + d) + Q // 2) // Q
    wraps = factor >> 31
    name = f"round(2^{32 + d} / q){' - 2^32' * wraps}"
    units: list[Unit] = [*first_operand("MPYS", immediates(factor), name)]
    for i, value in enumerate(values):
        note = f"y[{i}] = RES2 + carry" + f" + c[{i}], for the 2^32" * wraps
        units += [
            op(f"mov @{FROM}+, &OP2", f"c[{i}] * factor"),
            _rounded(value, "&RES1", "&RES2", note, f"-2({FROM})" if wraps else "#0"),
            op(f"and #{(1 << d) - 1}, {value}", f"y[{i}] mod 2^{d}"),
        ]
    return units


def _canonical(values: list[str]) -> list[Unit]:
    """A Plantard product with 1, whose fraction is taken as unsigned."""
    units: list[Unit] = [*first_operand("MPYS", immediates(mlkem.plantard(1)), "round(2^32 / q)")]
    for i, value in enumerate(values):
        units += plantard.fraction(f"@{FROM}+", value, f"c[{i}] * factor", f"f[{i}]")
    units.append(op(f"mov #{Q}, &MPY", "factor: q, unsigned"))
    for i, value in enumerate(values):
        units += plantard.finish(value, f"f[{i}]", f"y[{i}] = c[{i}] mod q")
    return units


def _each_bit(lines: Lines) -> Lines:
    """Of one byte."""
    return loop([*lines, f"dec {COUNT}"], op(f"bit #7, {COUNT}", "until the byte is done"), 2)


def _pack1() -> Lines:
    about = f"""The bit says that c / q, modulo 1, lies between a quarter and three quarters.

    {_PACK_IN}
    Holds: r11 = the byte, which fills from the top."""
    bit: Lines = [
        op(f"mov @{FROM}+, &OP2", "RES1 = 2^16 (c / q mod 1)"),
        op(f"mov #0x4000, {SPARE}", "plus a quarter"),
        f"add &RES1, {SPARE}",
        op(f"rla {SPARE}", "its top bit is y, which enters the byte"),
        "rrc.b r11",
    ]
    turn = first_operand("MPYS", immediates(((1 << 32) + Q // 2) // Q), "round(2^32 / q)")
    turn += [*_each_bit(bit), f"mov.b r11, 0({TO})", f"inc {TO}"]
    return function("pqm_kem_pack1", about, masked(masked_loop(turn, f"tst {COUNT}")))


def _unpack1() -> Lines:
    about = f"""Each bit becomes a mask, with no branch.

    {_UNPACK_IN}
    Holds: r11 = what is left of the byte, inverted."""
    bit: Lines = [
        op("rra r11", "carry = 1 - y"),
        op(f"subc {SPARE}, {SPARE}", "all ones if y is 1, or zero"),
        op(f"and #{(Q + 1) // 2}, {SPARE}", "c = y (q + 1) / 2"),
        f"mov {SPARE}, 0({TO})",
        *add(TO, 2),
    ]
    body = loop([f"mov.b @{FROM}+, r11", "inv r11", *_each_bit(bit)], f"tst {COUNT}")
    return function("pqm_kem_unpack1", about, body)


def _pack(d: int) -> Lines:
    values = registers(12 - bits.fields_per_turn(d), 11)
    method = f"y = round(2^{d} c / q) mod 2^{d}"
    if d == 12:
        method = """y = c mod q is a Plantard product with 1 (see kem_ntt.S), whose fraction f
    is taken as unsigned, so that y is not negative"""
    about = f"""{method}. A turn packs {len(values)} coefficients.

    {_PACK_IN}
    Holds: {values[0]}-r11 = the turn's y, r14 = the byte being made, r15 = a piece of it."""
    turn = schedule(_canonical(values) if d == 12 else _compress(values, d))
    turn += bits.write(TO, [Field(y, d, f"y[{i}]") for i, y in enumerate(values)], COUNT, SPARE)
    return function(f"pqm_kem_pack{d}", about, counted(turn, COUNT, len(values)))


def _advance(count: int, d: int) -> list[Line]:
    return [*add(TO, 2 * count, "on to the next turn's c and bytes"), *add(FROM, count * d // 8)]


def _unpack(d: int) -> Lines:
    count = bits.fields_per_turn(d)
    about = f"""c = round(q y / 2^{d}) is the second word of y * (q << {16 - d}), rounded by the
    first. A turn makes {count} coefficients.

    {_UNPACK_IN}
    Holds: r14 = y, r11 = c."""
    units: list[Unit] = [*first_operand("MPY", immediates(Q << 16 - d), f"q << {16 - d}")]
    for i in range(count):
        units += [
            *bits.read(FROM, d * i, Field(COUNT, d, f"y[{i}]"), SPARE),
            op(f"mov {COUNT}, &OP2", f"y[{i}] * factor"),
            _rounded("r11", "&RES0", "&RES1", f"c[{i}] = RES1 + carry"),
            op(f"mov r11, {2 * i}({TO})", f"store c[{i}]"),
        ]
    body = counted([*schedule(units), *_advance(count, d)], COUNT, count)
    return function(f"pqm_kem_unpack{d}", about, body)


def _unpack12() -> Lines:
    count, value, excess, turn = bits.fields_per_turn(12), "r10", "r11", Lines()
    about = f"""A turn makes {count} coefficients. Those that reach q are counted, with no branch.

    {_UNPACK_IN}
    Out: r12.
    Holds: r10 = c, r11 = how many have reached q."""
    for i in range(count):
        turn += bits.read(FROM, 12 * i, Field(value, 12, f"c[{i}]"), SPARE)
        turn.append(f"mov {value}, {2 * i}({TO})")
        turn += noted([f"cmp #{Q}, {value}", f"adc {excess}"], f"count it if c[{i}] >= q")
    lines = loop([*turn, *_advance(count, 12)], f"sub #{count}, {COUNT}")
    return function("pqm_kem_unpack12", about, [f"clr {excess}", *lines, *is_not_zero(excess)])


def assembly() -> str:
    packers, unpackers, lines = {1: _pack1()}, {1: _unpack1(), 12: _unpack12()}, Lines()
    for d in (*mlkem.COMPRESSED, 12):
        lines += packers.get(d) or _pack(d)
        lines += unpackers.get(d) or _unpack(d)
    return file(ABOUT, lines)
