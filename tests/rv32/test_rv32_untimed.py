"""The untimed core, which stands in for the RTL in `check`'s matrix of compilers."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest
from rv32_support import IBEX, run

from plan import RTL
from pqmote.base.errors import FirmwareError
from pqmote.run.device import connect
from pqmote.run.simulator import Probe
from pqmote.schemes import find_scheme
from support import each, full_if

pytestmark = pytest.mark.ci

MARCH = "rv32imc_zba_zbb_zbkb"
OPERANDS = (0, 1, 31, 0x80, 0x7FFF_FFFF, 0x8000_0000, 0xFFFF_FFFF, 0x1200_8F35, 0xC5A7_00E2)
BINARY = """add sub sll slt sltu xor srl sra or and mul mulh mulhsu mulhu andn orn xnor min minu max
    maxu rol ror sh1add sh2add sh3add pack packh"""
UNARY = "mv clz ctz cpop sext.b sext.h zext.h orc.b rev8 brev8 zip unzip"
POWERS = [1 << n for n in range(11)]
SIGNED = [*POWERS, -1, -32, -2048]


def _skipping(jump, distance):
    return f"{jump} 2f; .fill {distance // 2}, 2, 0x0705; 2:"  # c.addi a4, 1


# The assembler compresses what it can. Each bit of each immediate is set alone.
FORMS = {
    "registers": [f"{name} a4, a4, a5" for name in BINARY.split()],
    "one register": [f"{name} a4, a5" for name in UNARY.split()],
    "immediates": [
        f"{name} a4, a4, {n}"
        for name in ("addi", "slti", "sltiu", "xori", "ori", "andi")
        for n in SIGNED
    ],
    "shifts": [f"{s}i a4, a4, {n}" for s in ("sll", "srl", "sra", "ror") for n in POWERS[:5]],
    "constants": [
        *(f"{name} a4, {n}" for name in ("lui", "auipc") for n in (*POWERS, 0xFFFE0, 0x80000)),
        *(f"li a4, {n}" for n in SIGNED),
        *(f"addi sp, sp, {-n}; addi a4, sp, {n}; addi sp, sp, {n}" for n in POWERS),
    ],
    "widths": [
        f"sw a4, 0(a3); sw a4, 4(a3); {store} a5, {at}(a3); {load} a4, {(at + 1) % 4}(a3)"
        for store, load, at in product(
            ("sb", "sh", "sw"), ("lb", "lbu", "lh", "lhu", "lw"), range(4)
        )
    ],
    "offsets": [
        *(f"sw a5, {n}(a3); lw a4, {n}(a3)" for n in (*POWERS[2:], -4)),
        *(
            f"addi sp, sp, -512; sw a5, {n}(sp); lw a4, {n}(sp); addi sp, sp, 512"
            for n in POWERS[2:8]
        ),
    ],
    "branches": [
        *(_skipping(f"b{name} a4, a5,", 2) for name in ("eq", "ne", "lt", "ge", "ltu", "geu")),
        *(_skipping(f"{name} a5,", n) for name in ("beqz", "bnez") for n in POWERS[1:]),
    ],
    "jumps": [
        *(_skipping(name, n) for name in ("j", "jal") for n in (*POWERS[1:], 2048, 4096)),
        "la a4, 2f; jalr a4; 2: mv a4, ra",
        "la a4, 2f; jr a4; nop; 2:",
        "la a4, 2f + 8; jalr a4, -8(a4); nop; 2:",
    ],
}


def observed(result):
    return {name: value for name, value in vars(result).items() if name not in ("cycles", "image")}


@pytest.mark.parametrize("kind", FORMS)
def test_each_instruction_does_what_it_does_on_ibex(tmp_path, kind):
    pairs = ", ".join(f"{a}, {b}" for a, b in product(OPERANDS, OPERANDS))
    each_form = (
        f"lw a4, 0(t1); lw a5, 4(t1); {form}; sw a4, 0(a0); addi a0, a0, 4" for form in FORMS[kind]
    )
    body = f"""mv t2, ra; la t1, pairs; li a3, 0x20030000
        again: {"; ".join(each_form)}
        addi t1, t1, 8; la t0, done; bne t1, t0, again
        jr t2
        .balign 4
        pairs: .word {pairs}
        done:"""
    real, ours = (run(tmp_path, body, march=MARCH, target=each) for each in (IBEX, IBEX.untimed))
    assert real.ram_after != real.ram_before
    assert observed(ours) == observed(real)


def test_a_branch_shows_in_its_cycles_even_if_both_ways_meet_at_once(tmp_path):
    runs = [run(tmp_path, "beqz t0, 2f; 2:", f"li t0, {n}", target=IBEX.untimed) for n in (0, 1)]
    assert runs[0].trace == runs[1].trace
    assert runs[0].cycles != runs[1].cycles


@pytest.mark.parametrize("form", ["div t0, t1, t2", "ecall", ".half 0", "bseti t0, t1, 3"])
def test_what_it_lacks_ends_the_run(tmp_path, form):
    with pytest.raises(FirmwareError, match="undefined instruction"):
        run(tmp_path, form, march="rv32im_zbs", target=IBEX.untimed)


@each("build", [full_if(each != RTL[0], each) for each in RTL])
def test_a_decapsulation_leaves_what_it_leaves_on_the_rtl(build):
    """How often a driver polls its device follows the time, so only there do the traces differ."""
    scheme, probe = find_scheme("ml-kem-512"), Probe(inspect=True, fold_trace=True)
    decaps = scheme.operation("decaps")
    example = decaps.example(Random(0))
    real, ours = (
        decaps.run(connect(replace(build, target=target), scheme.program), example.inputs, probe)
        for target in (build.target, build.target.untimed)
    )
    assert ours.outputs == real.outputs == example.outputs
    assert (ours.run.stack, ours.run.wipes) == (real.run.stack, real.run.wipes)
    if not build.target.has_coprocessor:
        assert observed(ours.run) == observed(real.run)
