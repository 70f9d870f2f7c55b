"""The assembler, against GNU's where the two overlap, and on what users get wrong."""

import itertools
import re
import struct

import pytest
from elftools.elf.elffile import ELFFile
from otbn_support import image_of

from pqmote.base import cache
from pqmote.base.tools import require
from pqmote.hardware.targets.rv32 import RV32
from pqspec.otbn.isa import OPERANDS, URQUHART_STAJANO
from pqspec.otbn.source import AssemblyError

SHARED_WITH_RISC_V = """
.equ SIZE, 3 * (2 + 1 << 2)
COUNT = SIZE / 4 % 5
.text
first: add x2, x3, x31; sub x31, x0, x1
1:  sll x4, x5, x6
    srl x4, x5, x6
    sra x4, x5, x6
    and x4, x5, x6
    or x4, x5, x6
    xor x4, x5, x6
    add zero, a7, s2
    sub t6, s11, tp
    and x4, x5, SIZE
    addi x7, x8, -2048
    andi x7, x8, 1 + 2 & 6 | 8
    ori x7, x8, ~0b101
    xori x7, x8, 010 - -7 / 2
    slli x9, x10, COUNT
    srli x9, x10, 31
    srai x9, x10, 1
    lui x11, 0xfffff
    lw x12, (SIZE + 1)(x13)
    lw x12, (x13)
    sw x14, -1234(x15)
    beq x16, x17, 1b
    bne x16, x17, 1f
    .zero 2048
1:  jal x1, first
    jalr x0, x1, 4
    csrrs x2, 0x7c0, x3
    csrrw x2, 0xfc1, x3
    li x2, 0x12345fff
    li x2, 0x7ffff800
    li x2, -4096
    li x2, 2047
    lui x3, %hi(0x1800)
    addi x3, x3, %lo(0x1800)
    .set COUNT, COUNT + 1
    .word COUNT, . - first
    .half -1, 0x1234
    .byte 1, 2, 3, 255
    .dword 0x0123456789abcdef
    .space 4, 0x5a
    .rept 3
      .if COUNT & 1
        nop
      .else
        .rept 2; addi x2, x2, COUNT; .endr
      .endif
      .set COUNT, COUNT + 1
    .endr
    .ifdef SIZE; nop; .endif
    .ifndef SIZE; ret; .else; nop; .endif
    .ifdef ABSENT; no such thing; .endif
    ret
    ecall
"""


def test_base_instructions_expressions_and_directives_match_the_gnu_assembler(tmp_path):
    source, elf, compiler = tmp_path / "both.s", tmp_path / "both.elf", RV32.compilers[0]
    source.write_text(SHARED_WITH_RISC_V)
    require(compiler.tool)
    options = ("-march=rv32i", "-mno-relax", "-nostdlib", "-Wl,-Ttext=0,--entry=0")
    cache.run(compiler.tool.command, *compiler.flags, *options, source, "-o", elf)
    with elf.open("rb") as file:
        expected = ELFFile(file).get_section_by_name(".text").data()
    words = image_of(SHARED_WITH_RISC_V).words
    assert struct.pack(f"<{len(words)}I", *words) == expected


def test_no_word_is_two_instructions_and_no_bit_is_two_operands():
    table = URQUHART_STAJANO.instructions
    for a, b in itertools.combinations(table, 2):
        assert (a.match ^ b.match) & a.mask & b.mask, (a.mnemonic, b.mnemonic)
    for instruction in table:
        taken = instruction.mask
        for name in re.findall(r"\{(\w+)\}", instruction.syntax):
            bits = sum((2 << high) - (1 << low) for high, low in OPERANDS[name].bits)
            assert not taken & bits, (instruction.mnemonic, name)
            taken |= bits


def test_case_spacing_and_comments_make_no_difference():
    clean = "bn.mulqacc.so.z w1.U, w2.3, w3.0, 64, FG1\nbn.lid x2++, -32(x3)\nbn.wsrr w1, acc"
    typed = (
        "/* two\nlines */\n\n\tBN.MULQACC.SO.Z  W1.u,w2.3 , w3.0,64,fg1 # why\n"
        "here : bn.lid x2++ , - 32 ( x3 ) // and\n  bn.wsrr w1, /* which */ ACC ;\n"
    )
    assert image_of(typed).words == image_of(clean).words


def test_files_link_by_section_and_share_only_their_globals():
    first = ".data\n.byte 1\n.text\n.globl work\nwork: mine: jal x0, mine\n.bss\nroom: .zero 4"
    second = """
        .section .text.start
        mine: jal x1, work
        .section .data.table
        .balign 32
        table: .word table, mine
        .section .scratchpad
        hidden: .zero 1024
    """
    image = image_of(first, second)
    assert image.words == (0x004000EF, 0x0000006F)
    assert image.dmem == b"\1".ljust(32, b"\0") + b"\x20".ljust(36, b"\0")
    assert image.data_labels == {"room": 64, "table": 32, "hidden": 3072}


def test_a_weak_definition_yields_to_a_global_one():
    weak = ".data\n.weak v\nv: .word v"
    assert image_of(weak).dmem == bytes(4)
    assert image_of(weak, ".data\n.globl v\nv: .word 0").dmem[0] == 4


def test_both_memories_can_be_filled():
    image = image_of(".zero 8188\necall\n.data\n.zero 3072")
    assert (len(image.words), len(image.dmem)) == (2048, 3072)


MISTAKES = {
    "mul x2, x3, x4": "there is no instruction `mul`",
    "bn.add.z w1, w2, w3": "there is no instruction",
    "bn.addvec w1, w2, w3": "needs --isa urquhart-stajano",
    "add x2, x3": "expected `add rd, rs1, rs2`",
    "ecall 1": "expected `ecall`",
    "nop x1": "takes no operands",
    "add x2, x3, x32": "`x32` is not a register, x0 to x31",
    "bn.add w1, w2, x3": "`x3` is not a register, w0 to w31",
    "bn.add w1, w2, w3 << 4": "the shift is 4, but must be a multiple of 8 from 0 to 248",
    "bn.add w1, w2, w3, FG2": "`FG2` is not a flag group",
    "bn.mulqacc w1.4, w2.0, 0": "`4` is not a quarter",
    "bn.lid x2, 16(x3)": "a multiple of 32 from -16384 to 16352",
    "addi x2, x2, 2048": "from -2048 to 2047",
    "loopi 1024, 1": "the count is 1024",
    "loopi 1, 0": "the body's length is 0",
    "li x2, 1 << 32": "does not fit 32 bits",
    "li x2, start": "needs a constant",
    "li x2": "expected `li rd, value`",
    "beq x2, x3, far; .zero 4096; far:": "the distance to the target is 4100",
    "jal x1, nowhere": "`nowhere` is not defined",
    "jal x1, 1b": "`1b` is not defined",
    "start: nop": "`start` is already defined, at a.s:1",
    "addi x2, x2, 1 +": "is not a number or an expression",
    "addi x2, x2, (1": "is not a number or an expression",
    "addi x2, x2, 09": "is not a number or an expression",
    ".word 1 / 0": "division by zero",
    ".word 1 << 64": "cannot shift by 64",
    ".word " + "(" * 900 + "1" + ")" * 900: "nested too deep",
    ".word " + "1" * 3000: "a statement may have 2000 characters",
    ".equ a, b; .equ b, a; .word a": "defined through itself",
    ".byte 256": "does not fit 8 bits",
    ".byte 1; nop": "must start at a multiple of 4",
    ".balign 3": "a power of 2",
    ".zero -1": "a size of 0 or more",
    ".rept 2; nop": "this has no .endr",
    ".if 1; .endr": "this .endr belongs to no open block",
    ".rept 1000; .rept 1000; .set a, 1; .endr; .endr": "the limit of 100,000 statements",
    ".macro twice": "the directive .macro is not supported",
    ".section .rodata": "is not one of .text, .data",
    ".data; nop": "an instruction in .data",
    ".bss; .word 1": "only .data can hold values",
    "/* open": "never closed",
    ".zero 8192": "too large: it passes the 8,192 bytes of IMEM",
    ".zero 1 << 60": "too large",
    ".data; .zero 3073": "too large: it passes the 3,072 bytes",
    ".data; .zero 3000; .bss; .zero 100": "too large: it passes the 3,072 bytes",
    ".section .scratchpad; .zero 1025": "too large: it passes the 4,096 bytes of DMEM",
}


@pytest.mark.parametrize("text", MISTAKES, ids=lambda text: text[:40])
def test_a_mistake_is_reported_with_its_file_line_and_cause(text):
    with pytest.raises(AssemblyError, match=rf"^a\.s:3: .*{re.escape(MISTAKES[text])}"):
        image_of(f"start: nop /* one\ntwo */\n{text}")


def test_a_symbol_of_another_file_must_be_global_and_only_once():
    with pytest.raises(AssemblyError, match=r"b\.s:1: `f` is not defined"):
        image_of("f: ret", "jal x1, f")
    with pytest.raises(AssemblyError, match=r"b\.s:2: `f` is already defined, at a\.s:1"):
        image_of(".globl f; f: ret", ".globl f\nf: ret")
