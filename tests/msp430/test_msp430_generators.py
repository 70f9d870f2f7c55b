"""What the MSP430 generators say in their comments, and that no comment changes the code."""

import re

import pytest

from gen.core.lines import Comment, instructions
from gen.msp430.schedule import schedule
from gen.msp430.text import bare_function, function, op, routine
from pqmote.base.paths import ROOT


def block(lines):
    return next(line.text for line in lines if isinstance(line, Comment))


def test_a_note_changes_neither_the_saved_registers_nor_the_order():
    def code(note):
        units = [op(text, note) for text in ("mov r12, &OP2", "mov &RES1, r9", "mov r13, r14")]
        return [line.text for line in instructions(function("f", note, schedule(units)))]

    assert code("r4 = &RES0, ARGUMENTS(sp)") == code("plain")
    assert "save r9, r10" in code("plain")


def test_the_schedule_says_why_a_line_is_where_it_is():
    units = [op("mov r13, r14", "x"), "mov r11, r15", op("mov r12, &OP2", "product")]
    lines = schedule([*units, Comment("Read."), op("add @r8=RES2, r9", "sum")])
    assert lines == [
        op("mov r12, &OP2", "product"),
        Comment("Read."),
        op("mov r13, r14", "meanwhile, x"),
        op("mov r11, r15", "meanwhile, x (continued)"),
        op("add @r8, r9", "sum"),
    ]
    _, nop, _ = schedule([op("mov r12, &OP2", "product"), op("mov @r8=RES1, r9", "result")])
    assert nop == op("nop", "RES1 is not ready, and no work is free")


def test_a_block_counts_what_its_callees_use():
    callee = routine("inner", "", ["save r4, r6", "mov @r13+, &OP2", "restore r4, r6"])
    body = ["push r12", "call_far inner", "cmp #1, r11", "incd sp"]
    said = block(bare_function("outer", "", body, callee))
    assert re.search(r"Destroys: +r13, the flags, the multiplier\.", said)
    assert re.search(rf"Stack: +{2 + 14 + 4 + 2 + 4 + 6} bytes", said)


@pytest.mark.parametrize(
    ("row", "file", "name"),
    [
        ("keccak | permute", "keccak_interleaved", "pqm_keccak_permute"),
        ("ml-kem | ntt", "kem_ntt", "pqm_kem_forward_ntt"),
        ("ml-kem | basemul", "kem_arithmetic", "pqm_kem_multiply_add"),
        ("ml-dsa | ntt", "dsa_ntt", "pqm_dsa_forward_ntt"),
        ("ml-dsa | intt", "dsa_ntt", "pqm_dsa_inverse_ntt"),
    ],
)
def test_a_stack_figure_is_the_one_measured_on_the_simulator(row, file, name):
    manual = (ROOT / "docs/msp430.md").read_text().splitlines()
    measured = next(line for line in manual if line.startswith(f"| {row} |")).split("|")[6]
    above = (ROOT / f"src/arch/msp430/{file}.S").read_text().partition(f"routine {name}_far")[0]
    assert int(re.findall(r"Stack: +(\d+) bytes", above)[-1]) == int(measured)
