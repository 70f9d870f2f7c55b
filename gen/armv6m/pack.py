# SPDX-License-Identifier: Apache-2.0
"""Packing and unpacking for both schemes: one turn of a loop ends on a whole byte."""

import math
from collections.abc import Callable

from gen import mldsa, mlkem
from gen.armv6m import text
from gen.core.emit import by_profile, guarded_file
from gen.core.lines import Lines, instruction

TO, FROM, PAIR, X, QUEUE, T, FIRST, SECOND = text.LOW
END, ROUNDING = "r12", "lr"

_QUEUE = (
    f"Bytes may lie anywhere, so they are moved one at a time. {QUEUE} holds the bits that wait, "
    f"lowest first, and {END} is where the coefficients end."
)
KEM_ABOUT = f"""\
ML-KEM's compression and packing, FIPS 203 section 4.2.1.

The low word of c floor(2^32 / q) is c mod q as a fraction of q, to within 2^14, for any int16_t. \
Compression rounds that to its top d bits. No residue is within 2^31 / (2^d q) of a tie, which is \
margin enough up to d = 5. For d = 10 and 11 a second product adds the next 16 bits of 2^32 / q, \
and brings the error below 2.

{_QUEUE}"""
DSA_ABOUT = f"ML-DSA's packing, FIPS 204 section 7.1.\n\n{_QUEUE}"

WHOLE, FRACTION = divmod(round(2**48 / mlkem.Q), 2**16)

Step = Callable[[int, str], Lines]
"""For coefficient n of a turn, and the register of its field."""


def _turn(bits: int, least: int) -> int:
    return max(8 // math.gcd(bits, 8), least)


def _until_done(pointer: str, width: int, setup: Lines, turn: Lines) -> Lines:
    end: Lines = [f"lsls r2, #{width.bit_length() - 1}", f"adds r2, {pointer}", f"mov {END}, r2"]
    return [*end, *setup, *text.loop(1, turn, pointer, END)]


def _packing(bits: int, count: int, field: Step) -> Lines:
    lines, queued, written = Lines(), 0, 0
    for n in range(count):
        lines += field(n, X if queued else QUEUE)
        lines += [f"lsls {X}, #{queued}", f"orrs {QUEUE}, {X}"] if queued else []
        queued += bits
        while queued >= 8:
            lines += [f"strb {QUEUE}, [{TO}, #{written}]"]
            queued, written = queued - 8, written + 1
            lines += [f"lsrs {QUEUE}, #8"] if queued else []
    return [*lines, f"adds {TO}, #{written}"]


def _unpacking(bits: int, count: int, store: Step) -> Lines:
    lines, queued, read = Lines(), 0, 0
    for n in range(count):
        while queued < bits:
            lines += [f"ldrb {X if queued else QUEUE}, [{FROM}, #{read}]"]
            lines += [f"lsls {X}, #{queued}", f"orrs {QUEUE}, {X}"] if queued else []
            queued, read = queued + 8, read + 1
        queued -= bits
        if queued:
            lines += [f"lsls {X}, {QUEUE}, #{32 - bits}", f"lsrs {X}, #{32 - bits}"]
            lines += [f"lsrs {QUEUE}, #{bits}"]
        lines += store(n, X if queued else QUEUE)
    return [*lines, f"adds {FROM}, #{read}"]


def _packer(name: str, about: str, body: Lines) -> Lines:
    return text.function(name, about, "r0 = bytes, r1 = c, r2 = count", body)


def _unpacker(name: str, about: str, body: Lines) -> Lines:
    return text.function(name, about, "r0 = c, r1 = bytes, r2 = count", body)


def _kem_pack(bits: int, small: bool) -> Lines:
    is_fine = bits in (10, 11)

    def field(n: int, x: str) -> Lines:
        lines: Lines = [] if n % 2 else [f"ldm {FROM}!, {{{PAIR}}}"]
        lines += [
            instruction(f"asrs {x}, {PAIR}, #16" if n % 2 else f"sxth {x}, {PAIR}", f"c[{n}]")
        ]
        lines += [f"movs {T}, {x}", f"muls {T}, {SECOND}", f"asrs {T}, #16"] if is_fine else []
        lines += [f"muls {x}, {FIRST}", *([f"adds {x}, {T}"] if is_fine else [])]
        lines += [f"add {x}, {ROUNDING}"]
        if bits < 12:
            return [*lines, instruction(f"lsrs {x}, #{32 - bits}", "compressed")]
        lines += [f"lsrs {x}, #12", f"muls {x}, {SECOND}"]
        return [*lines, instruction(f"lsrs {x}, #20", "mod q")]

    setup = text.constant(FIRST, WHOLE, "floor(2^32 / q)")
    setup += text.constant(SECOND, FRACTION, "its next 16 bits") if is_fine else []
    setup += text.constant(SECOND, mlkem.Q, "q") if bits == 12 else []
    setup += text.constant(ROUNDING, 1 << 31 - bits, f"2^{31 - bits}, to round", T)
    count = _turn(bits, 2 if small else 8)
    about = f"{count} coefficients to a turn."
    about += " The fraction, times q, is the residue." if bits == 12 else ""
    body = _until_done(FROM, 2, setup, _packing(bits, count, field))
    return _packer(f"pqm_kem_pack{bits}", about, body)


def _kem_unpack(bits: int, small: bool) -> Lines:
    def store(n: int, x: str) -> Lines:
        lines: Lines = [f"muls {x}, {FIRST}", f"adds {x}, {SECOND}", f"lsrs {x}, #{bits}"]
        if bits == 12:
            lines = [f"subs {T}, {FIRST}, {x}", f"orrs {SECOND}, {T}"]
        return [*lines, instruction(f"strh {x}, [{TO}, #{2 * n}]", f"c[{n}]")]

    count = _turn(bits, 2 if small else 8)
    turn = [*_unpacking(bits, count, store), f"adds {TO}, #{2 * count}"]
    about = f"{count} coefficients to a turn."
    if bits == 12:
        setup = text.constant(FIRST, mlkem.Q - 1, "q - 1") + text.constant(SECOND, 0, "")
        about += f" {SECOND} gathers the signs of q - 1 - c."
        body = [*_until_done(TO, 2, setup, turn), f"lsrs r0, {SECOND}, #31"]
    else:
        setup = text.constant(FIRST, mlkem.Q, "q")
        setup += text.constant(SECOND, 1 << bits - 1, f"2^{bits - 1}, to round")
        body = _until_done(TO, 2, setup, turn)
    return _unpacker(f"pqm_kem_unpack{bits}", about, body)


def _dsa_code(name: str, bits: int, top: int, small: bool) -> Lines:
    def flipped(x: str) -> Lines:
        return [f"subs {x}, {FIRST}, {x}"] if top else []

    def field(n: int, x: str) -> Lines:
        return [instruction(f"ldm {FROM}!, {{{x}}}", f"c[{n}]"), *flipped(x)]

    def store(n: int, x: str) -> Lines:
        return [*flipped(x), instruction(f"stm {TO}!, {{{x}}}", f"c[{n}]")]

    count = _turn(bits, 1 if small else 8)
    setup = text.constant(FIRST, top, "a field is this less c") if top else []
    about = f"{count} coefficients to a turn."
    packing = _until_done(FROM, 4, setup, _packing(bits, count, field))
    unpacking = _until_done(TO, 4, setup, _unpacking(bits, count, store))
    return [
        *_packer(f"pqm_dsa_pack_{name}", about, packing),
        *_unpacker(f"pqm_dsa_unpack_{name}", about, unpacking),
    ]


def kem_assembly() -> str:
    def codes(small: bool) -> Lines:
        each = (
            _kem_pack(bits, small) + _kem_unpack(bits, small) for bits in (*mlkem.COMPRESSED, 12)
        )
        return [line for lines in each for line in lines]

    return guarded_file(KEM_ABOUT, "PQM_KEM_PACK_BY_ARMV6M", by_profile(codes))


def dsa_assembly() -> str:
    def codes(small: bool) -> Lines:
        each = (_dsa_code(name, bits, top, small) for name, (bits, top) in mldsa.CODES.items())
        return [line for lines in each for line in lines]

    return guarded_file(DSA_ABOUT, "PQM_DSA_PACK_BY_ARMV6M", by_profile(codes))
