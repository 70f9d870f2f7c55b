"""The cycles in Arm's Cortex-M0 Technical Reference Manual, row by row."""

import pytest

from pqmote.base.errors import FirmwareError
from pqmote.hardware.targets.cortex_m import CORTEX_M0
from pqmote.measure.user_firmware import measure
from support import bare_elf

# r0 points at RAM, and Z is clear. The BX that ends `timed` takes 3 cycles.
PROGRAM = """
    .syntax unified
    .thumb
    .global start
    .type start, %function
start:
    ldr r0, =0x20001000
    movs r1, #4
    bl timed
    b .
    .ltorg
    .type timed, %function
timed:
    {body}
    bx lr
"""

RULES = {
    "nothing but the return": ("", 0),
    "ALU and multiply": ("adds r2, r1; rors r2, r1; muls r2, r1; nop", 4),
    "loads and stores": ("str r1, [r0]; ldr r2, [r0]; ldrb r2, [r0, r1]; strh r1, [r0]", 8),
    "multiples": ("stm r0!, {r1, r2, r3}; ldm r0!, {r1, r2}; push {r4}; pop {r4}", 4 + 3 + 2 + 2),
    "a branch not taken": ("beq 1f; nop; 1:", 2),
    "branches taken": ("bne 1f; nop; 1: b 2f; nop; 2:", 6),
    "a call that pops its return": (
        "mov r3, lr; bl 1f; mov lr, r3; b 2f; 1: push {r4, lr}; pop {r4, pc}; 2:",
        1 + 4 + 3 + (4 + 2) + 1 + 3,
    ),
    "special registers and barriers": ("mrs r2, primask; dmb", 8),
}


def cycles(folder, body):
    elf = bare_elf(folder, "timed.s", PROGRAM.format(body=body))
    return measure(elf, CORTEX_M0, "timed", None).cycles - 3


@pytest.mark.parametrize(("body", "expected"), RULES.values(), ids=RULES)
def test_rule(tmp_path, body, expected):
    assert cycles(tmp_path, body) == expected


@pytest.mark.parametrize(
    ("body", "fault"),
    [("adds r0, #2; ldr r1, [r0]", "unaligned"), ("umull r2, r3, r1, r1", "undefined|a fault")],
)
def test_what_only_a_larger_core_can_do_is_a_fault(tmp_path, body, fault):
    with pytest.raises(FirmwareError, match=fault):
        cycles(tmp_path, body)
