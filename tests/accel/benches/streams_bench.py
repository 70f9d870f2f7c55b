"""The units that a stream passes through, on every value that a coefficient can have."""

import itertools
import random

import cocotb
from pins import (
    CODES,
    NOISE_CODES,
    RING,
    Pins,
    Q,
    from_pairs,
    join,
    signed,
    split,
    to_bytes,
    to_pairs,
)

WORDS = ("word_valid", "word_ready", "word")
PAIRS = ("pair_valid", "pair_ready", "pair")
IN, OUT = ((f"{side}_valid", f"{side}_ready", f"{side}_pair") for side in ("in", "out"))


def polynomials_of(values):
    """Each value at least once, at random places."""
    values = list(values)
    values += random.choices(values, k=-len(values) % 256)
    random.shuffle(values)
    return [values[i : i + 256] for i in range(0, len(values), 256)]


async def unpack(pins, code, fields, bits):
    pins.drive(code=code)
    pairs = await pins.stream(WORDS, split(join(fields, bits), 32, 8 * bits), PAIRS, 128)
    return [signed(value) for value in from_pairs(pairs, 16)]


@cocotb.test()
async def unpacking_and_one_product_decompress(dut):
    pins = Pins(dut.unpacker)
    for bits in (1, 4, 5, 10, 11):
        for fields in polynomials_of(range(2**bits)):
            values = await unpack(pins, CODES[bits], fields, bits)
            scaled = [-value * pow(2, -bits, Q) % Q for value in values]
            assert scaled == RING(list(fields)).decompress(bits).coeffs


@cocotb.test()
async def wide_codes_unpack_as_they_are(dut):
    pins = Pins(dut.unpacker)
    for bits, values in ((12, range(4096)), (16, range(-(2**15), 2**15, 255))):
        for fields in polynomials_of(values):
            assert await unpack(pins, CODES[bits], fields, bits) == fields


@cocotb.test()
async def noise_is_the_centred_binomial(dut):
    pins = Pins(dut.unpacker)
    for eta, code in NOISE_CODES.items():
        for fields in polynomials_of(list(range(4**eta)) * 8):
            content = join(fields, 2 * eta).to_bytes(64 * eta, "little")
            values = await unpack(pins, code, fields, 2 * eta)
            assert [value % Q for value in values] == RING.cbd(content, eta).coeffs


async def sieve(dut, reject, candidates, count):
    pins = Pins(dut.sieve)
    pins.drive(reject=reject)
    return from_pairs(await pins.stream(IN, to_pairs(candidates, 16), OUT, count), 16)


@cocotb.test()
async def the_sieve_keeps_what_is_below_q_in_order(dut):
    for values in (range(4096), range(Q - 3, Q + 3), range(Q - 1, Q + 5)):
        candidates = random.choices(values, k=600)
        kept = [value for value in candidates if value < Q]
        assert await sieve(dut, True, candidates, len(kept) // 2) == kept[: len(kept) // 2 * 2]
        assert await sieve(dut, False, candidates, 300) == candidates


@cocotb.test()
async def the_sieve_reports_q_and_more_on_either_side(dut):
    pins = Pins(dut.sieve)
    for pair in itertools.product((0, Q - 1, Q, 4095), repeat=2):
        assert await pins.cycle("excess", in_valid=1, in_pair=join(pair, 16)) == [max(pair) >= Q]
        assert await pins.cycle("excess", in_valid=0) == [0]


@cocotb.test()
async def the_queue_passes_one_polynomial_in_order_and_no_more(dut):
    pins = Pins(dut.queue)
    for _ in range(8):
        pairs = [random.getrandbits(32) for _ in range(140)]
        assert await pins.stream(IN, pairs, OUT, 128) == pairs[:128]
        assert await pins.cycle("complete", "in_ready", "out_valid") == [1, 0, 0]


@cocotb.test()
async def one_product_and_packing_compress(dut):
    pins = Pins(dut.packer)
    for bits, code in CODES.items():
        for values in polynomials_of(range(Q)):
            pins.drive(code=code)
            scaled = [(value << bits) % Q if bits < 12 else value for value in values]
            words = await pins.stream(PAIRS, to_pairs(scaled, 12), WORDS, 8 * bits)
            poly = RING(values).compress(bits) if bits < 12 else RING(values)
            assert to_bytes(words) == poly.encode(bits)
