"""MPY32's products and latencies, and what an interrupt does to it."""

from itertools import product

import pytest
from msp430_support import Cases

from pqmote.base.errors import FirmwareError
from pqmote.run.simulator import Probe

A, B, BEFORE = 0x9ABC_DEF1, 0xFEDC_BA97, 0xFEDC_BA98_F654_3210
MODES = ("MPY", "MPYS", "MAC", "MACS")


def start(mode, first_bits, second_bits):
    """The last write is of the second operand's last word, 4 cycles after its first."""
    index = MODES.index(mode)
    first = [f"mov #{A & 0xFFFF}, &{0x4C0 + 2 * index}"]
    if first_bits == 32:
        first = [f"mov #{A >> s & 0xFFFF}, &{0x4D0 + 4 * index + s // 8}" for s in (0, 16)]
    second = [f"mov #{B & 0xFFFF}, &OP2"]
    if second_bits == 32:
        second = [f"mov #{B & 0xFFFF}, &OP2L", f"mov #{B >> 16}, &OP2H"]
    return "; ".join(first + second)


def operand(value, bits, mode):
    value %= 1 << bits
    return value - (value >> bits - 1 << bits) if mode.endswith("S") else value


def products():
    preset = "".join(f"mov #{BEFORE >> 16 * i & 0xFFFF}, &RES{i}; " for i in range(4))
    for mode, m, n in product(MODES, (16, 32), (16, 32)):
        total = operand(A, m, mode) * operand(B, n, mode)
        bits = 32 if m == n == 16 else 64
        total += BEFORE % (1 << bits) if mode.startswith("MAC") else 0
        signed = 0xFFFF * (total >> bits - 1 & 1)
        words = {f"RES{i}": total >> 16 * i & 0xFFFF for i in range(bits // 16)}
        words["SUMEXT"] = signed if mode.endswith("S") else total >> bits
        for name, word in words.items():
            yield f"{preset}{start(mode, m, n)}; {'nop; ' * 8}mov &{name}, r4", word


# When RES0 to RES3 are ready, in cycles after the last write. OP2L is written 4 before OP2H.
LATENCIES = {
    (16, 16): (3, 3, 4, 4),
    (32, 16): (3, 5, 6, 7),
    (16, 32): (0, 3, 4, 4),
    (32, 32): (0, 8 - 4, 10 - 4, 11 - 4),
}


def reads(*, early):
    """An indirect read is made in its second cycle."""
    for widths, cycles in LATENCIES.items():
        for i, ready in enumerate(cycles):
            if ready - early >= 2:
                wait = "nop; " * (ready - 2 - early)
                yield f"add #{2 * i}, r8; {start('MPY', *widths)}; {wait}mov @r8, r4"


PRODUCTS = dict(products())
IN_TIME = [*reads(early=0), f"{start('MPY', 16, 16)}; mov &RES1, r4"]
TOO_EARLY = list(reads(early=1))
CUT_SHORT = (
    f"{start('MPY', 32, 32)}; mov r4, &MAC; mov r5, &OP2L; mov r5, &OP2H; nop; mov &RES3, r4"
)
FRACTIONAL = "mov #4, &0x4ec"

MULTIPLY = "mov #3, &MPY; mov #5, &OP2; mov &RES0, r11; mov r11, &0x2010"
SAFE = f"push sr; dint; nop; {MULTIPLY}; pop sr"
UNSAFE = [MULTIPLY, f"mov #3, &MPY; dint; {MULTIPLY.partition('; ')[2]}; eint"]
LEFT_MASKED = "dint"


@pytest.fixture(scope="module")
def cases(tmp_path_factory):
    bodies = [*PRODUCTS, *IN_TIME, *TOO_EARLY, CUT_SHORT, FRACTIONAL, SAFE, *UNSAFE, LEFT_MASKED]
    return Cases(tmp_path_factory.mktemp("multiplier"), bodies)


def test_every_mode_and_width_gives_its_product(cases):
    assert {body: cases.results(body)[0] for body in PRODUCTS} == PRODUCTS


def test_a_result_can_be_read_when_it_is_ready_and_not_a_cycle_before(cases):
    for body in IN_TIME:
        cases.run(body)
    for body in TOO_EARLY:
        with pytest.raises(FirmwareError, match="read before it was ready"):
            cases.run(body)


def test_a_new_operand_spoils_a_sum_that_was_not_ready(cases):
    with pytest.raises(FirmwareError, match="never finished"):
        cases.run(CUT_SHORT)


def test_a_mode_that_is_not_simulated_is_refused(cases):
    with pytest.raises(FirmwareError, match="not simulated"):
        cases.run(FRACTIONAL)


def test_a_handler_spoils_a_product_unless_interrupts_are_masked(cases):
    def product_left(body):
        run = cases.run(body, Probe(inspect=True, interrupt_gap=1))
        return int.from_bytes(run.ram_after[0x2010 - 0x1C00 :][:2], "little")

    assert product_left(SAFE) == 15
    assert all(product_left(body) != 15 for body in UNSAFE)


def test_leaving_interrupts_masked_breaks_the_abi(cases):
    assert cases.run(LEFT_MASKED, Probe(inspect=True)).clobbered == "the interrupt enable"
