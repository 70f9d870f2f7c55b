"""ML-KEM's compression, packing and noise.

Compression needs no reduction first. x * 2^d / q is linear in the two bytes of x, and multiples of
q only add multiples of 2^d. So each byte is multiplied by a fixed-point constant, and the sum is
rounded. 24 bits of fraction make that exact for every 16-bit x.
"""

from fractions import Fraction

from gen.avr import fields, products, text
from gen.avr import kem_field as field
from gen.avr.kem_field import THIRTEEN, ZERO
from gen.avr.text import X, Z, op
from gen.core.lines import Lines
from gen.mlkem import COMPRESSED, Q

WORK, HELD, SPARE, COUNT = (19, 20, 21, 22), 23, 18, 24
VALUE = WORK[1:3]
FRACTION_BITS = 24
OFFSET = 1 << 15
"""Flipping the top bit of a signed coefficient adds this."""


def _kernel(
    name: str, bits: int, group: Lines, *, writes: bool, helper: Lines | None = None
) -> Lines:
    """Bytes are at X and coefficients at Z."""
    first, second = (26, 30) if writes else (30, 26)
    start = [op("movw", first, 24), op("movw", second, 22), op("movw", COUNT, 20)]
    loop = text.loop([*group, f"sbiw r{COUNT}, {fields.per_group(bits)}"])
    return text.function(name, [*start, *field.set_up(SPARE), *loop], helper=helper or ())


def _compress(bits: int) -> Lines:
    def fixed(x: Fraction) -> int:
        return round(x % (1 << bits) * (1 << FRACTION_BITS))

    x, total = (12, 13), (16, 17, WORK[0], *VALUE[: (bits + 7) // 8])
    unit = Fraction(1 << bits, Q)
    terms = products.constant_terms(x[:1], fixed(unit), SPARE)
    terms += products.constant_terms(x[1:], fixed(256 * unit), SPARE)
    return [
        *text.load(x, Z),
        *(f"ldi r{SPARE}, 0x80", op("eor", x[1], SPARE)),
        *products.sum_of(total, terms, ZERO),
        *text.add_constant(total, fixed(Fraction(1, 2) - OFFSET * unit)),
        f"andi r{total[-1]}, {(1 << bits % 8) - 1:#04x}",
    ]


def _add_q_if_carry() -> Lines:
    """The carry itself is q's low byte."""
    return [
        *(op("sbc", SPARE, SPARE), op("and", SPARE, THIRTEEN)),
        *text.chain("adc", "adc", VALUE, (ZERO, SPARE)),
    ]


def _canonical() -> Lines:
    """The reduction and the offset leave from -2q to q. Each step carries once it reaches 0."""
    if_negative = [op("mov", SPARE, VALUE[1]), op("lsl", SPARE), *_add_q_if_carry()]
    return [
        *text.load(VALUE, Z),
        f"subi r{VALUE[1]}, 0x80",
        *field.reduce(VALUE, SPARE),
        *text.add_constant(VALUE, -OFFSET % Q - Q),
        *if_negative * 2,
    ]


def pack(bits: int) -> Lines:
    group = fields.write(bits, WORK, HELD, [text.CALL_HELPER])
    helper = _canonical() if bits == 12 else _compress(bits)
    return _kernel(f"pqm_kem_pack{bits}", bits, group, writes=True, helper=helper)


def _decompress(bits: int) -> Lines:
    """The field is at the top of its bytes, as a fraction y. The result is y * 13 * 256 + y."""
    if bits < 8:
        y = VALUE[0]
        rounded = [op("lsl", y), *text.chain("adc", "adc", (0, 1), (ZERO, ZERO))]
        return [op("mul", y, THIRTEEN), *rounded, *text.store((0, 1), Z)]
    result = (SPARE, WORK[0])
    return [
        *(op("mul", VALUE[1], THIRTEEN), op("movw", result[0], 0), op("mul", VALUE[0], THIRTEEN)),
        *text.add((0, 1), (VALUE[1], ZERO)),
        *("lsl r0", *text.chain("adc", "adc", result, (1, ZERO))),
        *text.store(result, Z),
    ]


def _decompress_bits() -> Lines:
    """Each bit of a byte is a mask on (q + 1) / 2."""
    masks = [op("sbc", VALUE[0], VALUE[0]), op("mov", VALUE[1], VALUE[0])]
    masks += [f"andi r{r}, {Q + 1 >> 1 + 8 * i & 255:#04x}" for i, r in enumerate(VALUE)]
    bit = [op("lsr", HELD), *masks, *text.store(VALUE, Z), op("dec", SPARE)]
    return [*text.load([HELD], X), f"ldi r{SPARE}, 8", *text.loop(bit, label=2)]


def unpack(bits: int) -> Lines:
    if bits == 1:
        group = _decompress_bits()
    else:
        group = fields.read(bits, WORK, HELD, _decompress(bits), at=-bits % 8)
    return _kernel(f"pqm_kem_unpack{bits}", bits, group, writes=False)


def unpack12() -> Lines:
    """SPARE stays all ones while every comparison with q borrows."""
    compare = [f"subi r{VALUE[0]}, {Q & 255}", f"sbci r{VALUE[1]}, {Q >> 8}"]
    use = [*text.store(VALUE, Z), *compare, "sbc r0, r0", op("and", SPARE, 0)]
    loop = text.loop([*fields.read(12, WORK, HELD, use), f"sbiw r{COUNT}, 2"])
    start = ["movw r30, r24", "movw r26, r22", op("movw", COUNT, 20), f"ldi r{SPARE}, 0xff"]
    return text.function("pqm_kem_unpack12", [*start, *loop, op("com", SPARE), "mov r24, r18"])


def _add_noise(eta: int) -> Lines:
    """FIPS 203 Algorithm 8, a bit at a time through the carry. Bytes at X, coefficients at Z."""
    lines, noise, c = [], (18, 19), (20, 21)
    for first in range(0, 2 * eta * fields.per_group(2 * eta), 2 * eta):
        lines.append(op("clr", noise[0]))
        for bit in range(first, first + 2 * eta):
            lines += [] if bit % 8 else ["ld r0, X+"]
            lines += ["lsr r0", op("adc" if bit - first < eta else "sbc", noise[0], 1)]
        lines += text.sign_of(*noise)
        lines += [f"ld r{c[0]}, Z", f"ldd r{c[1]}, Z+1", *text.add(c, noise), *text.store(c, Z)]
    return text.loop([*lines, f"sbiw r{COUNT}, {fields.per_group(2 * eta)}"])


def noise() -> Lines:
    """With eta = 2 the bytes are the start of the sponge's first block, and are read in place."""
    permute = ["save r22, r23, r24, r25", "movw r24, r22", "call pqm_keccak_permute"]
    permute += ["restore r26, r27, r30, r31", *text.constant((COUNT, COUNT + 1), 256)]
    start = ["movw r30, r24", "movw r26, r22", op("movw", COUNT, 20)]
    return [
        *text.function("pqm_kem_add_cbd2", [*permute, *_add_noise(2)]),
        *text.function("pqm_kem_add_cbd3", [*start, *_add_noise(3)]),
    ]


def assembly() -> str:
    lines = []
    for bits in COMPRESSED:
        lines += pack(bits) + unpack(bits)
    return text.file([*lines, *pack(12), *unpack12(), *noise()])
