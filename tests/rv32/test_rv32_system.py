"""The system adds no cycle to the core's own, and reports what the core and the device do."""

import struct

import pytest
from rv32_support import RET, run, t0

from pqmote.base import cache
from pqmote.base.errors import FirmwareError
from pqmote.hardware.targets.rv32 import system_model


def test_verilators_lint_finds_nothing():
    model = system_model()
    options = ("--lint-only", "-Wall", "--top-module", model.top)
    assert cache.run("verilator", *options, *model.sources) == ""


# From "Single- and Multi-Cycle Instructions" and "Hazards" in the CV32E40P's manual.
MANUAL = {
    "nothing but the return": ("", 0),
    "arithmetic": ("add t0, a1, a1; slli t0, t0, 3; mul t0, t0, t0", 3),
    "the high half of a product": ("mulh t0, a1, a1", 5),
    "loads and stores": ("lw t0, 0(a0); lh t1, 2(a0); sb a1, 5(a0)", 3),
    "a load used at once": ("lw t0, 0(a0); add t0, t0, t0", 3),
    "a misaligned word": ("lw t0, 1(a0)", 2),
    "an untaken branch": ("beqz a1, 1f; 1:", 1),
    "a taken branch": ("bnez a1, 1f; nop; 1:", 3),
    "a jump": ("j 1f; nop; 1:", 2),
}


@pytest.mark.parametrize(("body", "cycles"), MANUAL.values(), ids=MANUAL)
def test_cycles_are_those_of_the_manual(tmp_path, body, cycles):
    """The NOP keeps the return from overlapping a slow instruction."""
    assert run(tmp_path, f"{body}; nop").cycles == cycles + 1 + RET


def test_cycles_agree_with_the_cores_own_counter(tmp_path):
    def counted(turns):
        loop = f"li t1, {turns}; 1: lw t2, 1(a0); mulh t2, t2, t2; addi t1, t1, -1; bnez t1, 1b"
        body = f"csrr t3, mcycle; {loop}; csrr t0, mcycle; sub t0, t0, t3"
        result = run(tmp_path, body, "csrw 0x320, zero", "rv32imc")  # mcountinhibit
        return result.cycles, t0(result)

    (few, few_own), (many, many_own) = counted(1), counted(30)
    assert many - few == many_own - few_own > 29 * 10


def test_the_trace_has_each_instruction_that_ran_with_its_address(tmp_path):
    body = "lw t0, 0(a0); lbu t0, 7(a0); bnez a1, 1f; sw a1, 8(a0); 1: sw a1, 13(a0); sw a1, 0(a2)"
    steps = list(struct.iter_unpack("=II", run(tmp_path, body).trace))
    assert [((pc - steps[0][0]) // 4, address) for pc, address in steps] == [
        (0, 0x20001000),
        (1, 0x20001007),
        (2, 0),
        (4, 0x2000100D),
        (5, 0x40000000),
        (6, 0),
    ]


def test_a_stack_pointer_that_is_never_written_back_still_counts(tmp_path):
    assert run(tmp_path, "addi sp, sp, -48; addi sp, sp, 48").stack == 48


def test_start_up_code_may_clear_the_stack_pointer(tmp_path):
    assert run(tmp_path, "", setup="li sp, 0; nop; li sp, 0x20040000").cycles == RET


@pytest.mark.parametrize("waits", [0, 1, 6])
def test_each_wait_state_costs_a_cycle_and_loses_nothing(tmp_path, waits):
    body = "sw a1, 0(a2); sw a1, 4(a0); lw t0, 0(a2); lw t1, 4(a0); lw t2, 0(a2); add t0, t0, t1"
    result = run(tmp_path, f"{body}; add t0, t0, t2", device_fault=waits)
    assert (t0(result), result.cycles) == (12, 7 + 3 * waits + RET)
    assert result.device_state == (4).to_bytes(4, "little")


def test_an_interrupt_wakes_the_core_and_sleep_is_counted(tmp_path):
    def sleep(cycles):
        body = f"li t0, {cycles}; sw t0, 8(a2); wfi"
        return run(tmp_path, body, setup="li t0, 1 << 16; csrw mie, t0")

    short, long = sleep(100), sleep(1100)
    assert (short.device_cycles, long.device_cycles) == (100, 1100)
    assert 100 < short.cycles == long.cycles - 1000 < 115


FAULTS = {
    "a read from 0x30000000": "li t0, 0x30000000; lw t0, 0(t0)",
    "a write to 0x00000100": "sw a1, 0x100(zero)",
    "a jump to 0x30000000": "li t0, 0x30000000; jr t0",
    "an undefined instruction": ".word 0",
    "a breakpoint": "ebreak",
    "stack overflow": "li sp, 0x1ffff000",
    "the device refused a read from 0x4000000c": "lw t0, 12(a2)",
    "the device hangs the bus": "li t0, -1; sw t0, 4(a2); lw t0, 0(a2); mv t1, t0",
    "nothing wakes it": "wfi",
    "timed never returned": "1: j 1b",
}


@pytest.mark.parametrize(("message", "body"), FAULTS.items(), ids=FAULTS)
def test_a_fault_ends_the_run_and_is_named(tmp_path, message, body):
    with pytest.raises(FirmwareError, match=message):
        run(tmp_path, body, cycle_limit=10_000)
