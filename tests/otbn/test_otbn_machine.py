"""The simulator, against Python's integers and the rules of OTBN's specification."""

import struct

import pytest
from hypothesis import given
from hypothesis import strategies as st
from otbn_support import image_of, run

from pqmote.otbn import machine
from pqspec.otbn.isa import ERRORS, URQUHART_STAJANO

WIDE = 1 << 256
wides = st.sampled_from([0, 1, WIDE - 1, WIDE >> 1]) | st.binary(min_size=32, max_size=32).map(
    int.from_bytes
)


def computed(text, *values):
    """With the values in w0 and up."""
    loads = "".join(f"bn.lid x2++, {32 * n}(x0)\n" for n in range(len(values)))
    dmem = b"".join(value.to_bytes(32, "little") for value in values)
    outcome = run(loads + text, dmem, URQUHART_STAJANO)
    assert outcome.errors == 0
    return outcome


@given(wides, wides, st.sampled_from(range(0, 256, 8)))
def test_sums_and_differences_set_the_flags_of_their_group(a, b, shift):
    for text, exact in (
        (f"bn.add w3, w0, w1 << {shift}, FG1", a + (b << shift) % WIDE),
        (f"bn.sub w3, w0, w1 >> {shift}, FG1", a - (b >> shift)),
    ):
        outcome, result = computed(text, a, b), exact % WIDE
        flags = (exact != result) | result >> 255 << 1 | (result & 1) << 2 | (result == 0) << 3
        assert (outcome.w[3], outcome.flags) == (result, flags << 4)


@given(wides, wides, wides, st.integers(0, 255))
def test_modular_steps_and_the_funnel_shift(a, b, modulus, shift):
    text = "bn.wsrw mod, w2; bn.addm w3, w0, w1; bn.subm w4, w0, w1"
    w = computed(f"{text}; bn.rshi w5, w0, w1 >> {shift}", a, b, modulus).w
    assert w[3] == (a + b - modulus * (a + b >= modulus)) % WIDE
    assert w[4] == (a - b + modulus * (a < b)) % WIDE
    assert w[5] == (a * WIDE + b >> shift) % WIDE


@given(wides, wides)
def test_multiply_accumulate_makes_a_product_of_128_bits_by_128(a, b):
    text = """
        bn.mulqacc.z w0.0, w1.0, 0
        bn.mulqacc w0.1, w1.0, 64
        bn.mulqacc.so w3.L, w0.0, w1.1, 64
        bn.mulqacc.so w3.U, w0.1, w1.1, 0
    """
    assert computed(text, a, b).w[3] == (a % 2**128) * (b % 2**128)


def lanes(value, code):
    return struct.unpack(f"<{32 // struct.calcsize(code)}{code}", value.to_bytes(32, "little"))


@given(wides, wides, st.integers(0, 63))
def test_vector_instructions_keep_their_lanes_apart(a, b, shift):
    def check(text, code, expected):
        modulus = 256 ** struct.calcsize(code)
        assert list(lanes(computed(text, a, b).w[3], code)) == [x % modulus for x in expected]

    halves, words = (list(zip(lanes(a, code), lanes(b, code), strict=True)) for code in "hi")
    check("bn.addvec w3, w0, w1", "H", (x + y for x, y in halves))
    check("bn.subvec w3, w0, w1", "H", (x - y for x, y in halves))
    check("bn.mulvec w3, w0, w1", "I", (x * y for x, y in halves[::2]))
    check("bn.mulvec32 w3, w0, w1", "I", (x * y for x, y in words))
    check(f"bn.lshiftvec w3, w1, {shift}", "I", (y << shift for _, y in words))
    check(f"bn.rshiftvec w3, w1, {shift}", "I", (y % 2**32 >> shift for _, y in words))
    check(f"bn.arshiftvec w3, w1, {shift}", "I", (y >> shift for _, y in words))
    check("bn.broadcast w3, x2", "I", [2] * 8)
    assert computed(f"bn.lshi w3, w0, w1 >> {shift}", a, b).w[3] == (b << shift) % WIDE


CYCLES = {
    "nop": 1,
    "sw x0, 0(x0)": 1,
    "lw x2, 0(x0)": 2,
    "bn.lid x0, 0(x0)": 2,
    "bn.sid x0, 0(x0)": 2,
    "bn.movr x0, x0": 2,
    "bn.mulqacc w0.0, w0.0, 0": 1,
    "beq x0, x0, 1f; nop; 1:": 2,
    "bne x0, x0, 1f; 1:": 2,
    "jal x1, 1f; ecall; 1: ret": 4,
    "loopi 5, 3; loopi 7, 1; nop; nop": 1 + 5 * (1 + 7 + 1),
}


@pytest.mark.parametrize("text", CYCLES)
def test_cycles(text):
    outcome = run(text, bytes(32))
    assert (outcome.errors, outcome.cycles) == (0, CYCLES[text] + 1)


FAULTS = {
    "lw x5, 2(x0)": "BAD_DATA_ADDR",
    "li x2, 4096; sw x0, 0(x2)": "BAD_DATA_ADDR",
    "jalr x5, x0, 2": "BAD_INSN_ADDR",
    "add x5, x1, x0": "CALL_STACK",
    "loopi 9, 1; addi x1, x0, 1": "CALL_STACK",
    "csrrs x5, 0x7c2, x0": "ILLEGAL_INSN",
    "bn.wsrr w0, 8": "ILLEGAL_INSN",
    "bn.lid x5++, 0(x6++)": "ILLEGAL_INSN",
    ".word 0xfe00505b": "ILLEGAL_INSN",  # bn.addvec, with the extension off
    "csrrw x5, 0x7c2, x1": "ILLEGAL_INSN",
    "sw x1, 2(x0)": "BAD_DATA_ADDR CALL_STACK",
    "sw x0, 2(x1)": "CALL_STACK",
    "loop x0, 1; nop": "LOOP",
    "loopi 2, 1; jal x5, 0": "LOOP",
    "bn.wsrr w0, key_s0_l": "KEY_INVALID",
    "bn.lid x5++, 32(x0)": "DMEM_INTG_VIOLATION",
}


@pytest.mark.parametrize("text", FAULTS)
def test_a_fault_sets_its_bit_and_changes_nothing(text):
    outcome = run(text, bytes(60))
    assert [name for bit, name in ERRORS.items() if outcome.errors >> bit & 1] == FAULTS[
        text
    ].split()
    assert (outcome.x[5], outcome.changed) == (0, {})
    assert outcome.retired == sum(count.executions for count in outcome.profile) - 1


def test_running_off_the_end_of_imem_is_a_fault_of_the_last_word():
    outcome = machine.run(image_of("jal x0, 1f; .zero 8184; 1: nop"))
    assert (outcome.errors, outcome.stop_pc) == (1 << 1, 8188)


def test_a_scrambled_start_leaves_no_register_zero():
    outcome = run("", scramble=1)
    assert all([*outcome.x.values(), *outcome.w.values(), outcome.acc, outcome.mod])
