"""Each row of the core's timing, and what the MSP430X instructions do, as TI's guide gives them."""

import pytest
from msp430_support import Cases

from pqmote.base.errors import FirmwareError

# A source; and its cycles to a register, to the PC, and to memory.
SOURCES = {
    "r7": (1, 3, 4),
    "@r6": (2, 4, 5),
    "@r6+": (2, 4, 5),
    "#next": (2, 3, 5),
    "0(r6)": (3, 5, 6),
    "&0x2000": (3, 5, 6),
}
TO_PC = {"@r6": ".word 0x4620", "@r6+": ".word 0x4630"}

CYCLES = {
    "": 0,
    **{f"add {source}, r4": row[0] for source, row in SOURCES.items()},
    **{TO_PC.get(source, f"br {source}"): row[1] for source, row in SOURCES.items()},
    **{
        f"{operation} {source}, {to}": row[2] - (operation in ("mov", "bit", "cmp"))
        for source, row in SOURCES.items()
        for operation in ("add", "xor.b", "mov", "bit", "cmp")
        for to in ("8(r6)", "&0x2008")
        if (operation, source) != ("mov", "@r6+")
    },
    ".word 0x46b6, 8": 4,  # MOV @r6+, 8(r6)
    **{f"add #{constant}, r4": 1 for constant in (0, 1, 2, 4, 8, -1)},
    "add #8, 8(r6)": 4,
    "jmp next": 2,
    "jz next": 2,
    "jnz next": 2,
    **{
        f"{operation} {operand}": cycles
        for operation in ("rra", "rrc", "swpb", "sxt")
        for operand, cycles in {"r4": 1, "@r6": 3, "@r6+": 3, "2(r6)": 4, "&0x2000": 4}.items()
    },
    # Each of these ends with an INCD, or with a jump and the callee's RET.
    **{f"{push}; incd sp": 3 + 1 for push in ("push r4", "push #77", ".word 0x1226")},
    ".word 0x1216, 2; incd sp": 4 + 1,
    ".word 0x1212, 0x2000; incd sp": 4 + 1,
    **{
        f"call {operand}; jmp 1f; next: ret; 1:": cycles + 2 + 4
        for operand, cycles in {"r7": 4, "@r6": 4, "#next": 4, "0(r6)": 5, "&0x2000": 6}.items()
    },
    "call_far next; jmp 1f; next: return_far; 1:": 5 + 2 + 5,
    "jump_far next": 3,
    "save r4, r4; incd sp": 3 + 1,
    "save r4, r10; restore r4, r10": 9 + 9,
    **{f"shift_{way} {n}, r4": n for way in ("left", "right", "signed") for n in (1, 2, 3, 4)},
    ".word 0x1846; rra r4": 7 + 1,  # RPT #7
    ".word 0x18c5; rla r4": 6 + 1,  # RPT r5, which is one less than the count
}

RESULTS = {
    "shift_left 4, r4; shift_right 2, r5": (0x30, 1),
    "mov #0x8000, r4; shift_signed 3, r4; setc; .word 0x0455": (0xF000, 0xC001),  # RRCM #2
    ".word 0x0a84, 0xbcde; .word 0x04c5; .word 0x0645": (0xABCDE, 0xAF378),  # MOVA; RLAM.A #2
    ".word 0x0fa4, 0xffff; .word 0x04f5": (2, 3),  # ADDA #-1; SUBA
    ".word 0x0a84, 0xbcde; mov r4, r5; add #0, r4": (0xBCDE, 0xBCDE),
    ".word 0x0a84, 0xbcde; .word 0x1404; .word 0x1605": (0xABCDE, 0xABCDE),  # PUSHM.A; POPM.A
    "save r4, r5; pop r5; pop r4": (5, 3),
    ".word 0x1d00, 0x4074, 0xbcde": (0xABCDE, 5),  # MOVX.A #0xabcde
    ".word 0x1d00, 0x40f6, 0xbcde, 4; .word 0x0634, 4": (0xABCDE, 5),  # To 4(r6), and back
    ".word 0x1843; rla r4": (0x30, 5),
    "setc; .word 0x1940; rrc r5": (3, 2),  # RRUX
    "mov #0x80, r4; sxt r4": (0xFFF80, 5),
    "push #next; push #1; reti; clr r4; next: adc r5": (3, 6),
}

FAULTS = {
    ".word 0x0000": "undefined instruction",
    ".word 0x13c0": "undefined instruction",
    "mov 1(r6), r4": "unaligned access of a word at 0x02001",
    "mov r4, &0x8000": "a write to 0x08000",
    "mov &0x1000, r4": "a read from 0x01000",
    "br #0x1000": "a jump to 0x01000",
}


@pytest.fixture(scope="module")
def cases(tmp_path_factory):
    return Cases(tmp_path_factory.mktemp("core"), [*CYCLES, *RESULTS, *FAULTS])


def test_each_instruction_takes_its_documented_cycles(cases):
    assert {body: cases.cycles(body) for body in CYCLES} == CYCLES


def test_the_extended_instructions_compute_what_is_documented(cases):
    assert {body: cases.results(body) for body in RESULTS} == RESULTS


@pytest.mark.parametrize("body", FAULTS)
def test_what_the_chip_would_get_wrong_is_a_crash(cases, body):
    with pytest.raises(FirmwareError, match=FAULTS[body]):
        cases.run(body)
