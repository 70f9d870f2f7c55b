"""The AVR generators' constants and orders, and the comments that they write."""

import random

import pytest

from gen import ROOT, mlkem
from gen.avr import kem_pack, text
from gen.avr.bignum import field
from gen.avr.text import far, op
from gen.core.lines import Comment, instructions, noted


def code(lines):
    return [each.text for each in instructions(lines)]


def test_no_comment_changes_the_code():
    def write(body):
        return text.function("f", "", text.loop(text.within_reach(body, str)))

    body = [op("inc", 18), far("ldd", 18, 5)] * 30
    words = "mul r2, Y+@200; call r17"
    commented = [line for each in body for line in (Comment(words), *noted([each], words))]
    assert code(write(commented)) == code(write(body))
    assert code(write(body))[-4:-1] == ["ldd r18, Y+5", "brne 1b", "ret"]


def test_a_heading_counts_what_its_callees_use():
    inner = text.routine(
        "inner", "Inner.", ["save r20", "movw r22, r0", "ld r0, X+", "restore r20"]
    )
    outer = text.function("outer", "Outer.", ["clr r5", "call inner"], frame=10)
    heading = " ".join(text.file(inner + outer).split("Outer.")[1].replace("*", "").split())
    assert heading.startswith(
        "Saves: r5, r28-r29. Destroys: r0, r20, r22-r23, r26-r27. "
        f"Stack: at most {2 + 3 + 10 + 2 + 1} bytes."
    )


@pytest.mark.parametrize("bits", mlkem.COMPRESSED)
def test_the_fixed_point_compression_is_exact_for_every_coefficient(bits):
    low, high, rounding = kem_pack.compression_constants(bits)
    for c in range(-(1 << 15), 1 << 15):
        x = c + kem_pack.OFFSET
        whole = (x & 255) * low + (x >> 8) * high + rounding >> kem_pack.FRACTION_BITS
        compressed = ((c % mlkem.Q << bits + 1) + mlkem.Q) // (2 * mlkem.Q)  # FIPS 203 (4.7)
        assert (whole - compressed) % (1 << bits) == 0


@pytest.mark.parametrize("swap", [False, True])
def test_the_order_of_the_ladder_step_gives_rfc_7748s_formulas(swap):
    p, draw = 2**255 - 19, random.Random(7748)
    at = {name: draw.randrange(p) for name in field.POINTS}
    x_1, x_2, z_2, x_3, z_3 = (at[name] for name in ("u", "x2", "z2", "x3", "z3"))
    if swap:
        x_2, z_2, x_3, z_3 = x_3, z_3, x_2, z_2
    aa, bb = (x_2 + z_2) ** 2, (x_2 - z_2) ** 2
    da, cb = (x_3 - z_3) * (x_2 + z_2), (x_3 + z_3) * (x_2 - z_2)
    wanted = [aa * bb, (aa - bb) * (aa + 121665 * (aa - bb)), (da + cb) ** 2, x_1 * (da - cb) ** 2]

    does = {
        field.ADD: lambda _, x, z: x + z,
        field.SUBTRACT: lambda _, x, z: x - z,
        field.MULTIPLY: lambda _, x, z: x * z,
        field.SQUARE: lambda _, x, z: z * z,
        field.ADD_MULTIPLE: lambda _, x, z: x + (field.A24 + 1) * z,
        field.COPY_IF: lambda y, x, z: z if swap else y,
    }
    for name, y, x, z, _ in field.STEP:
        at[y] = does[name](at[y], at.get(x), at[z]) % p
    assert [at[name] for name in ("x2", "z2", "x3", "z3")] == [value % p for value in wanted]


@pytest.mark.parametrize("path", sorted(ROOT.glob("src/arch/avr/*.S")), ids=lambda path: path.name)
def test_no_thirty_instructions_go_without_a_comment(path):
    bare = 0
    for number, line in enumerate(path.read_text().splitlines(), 1):
        is_code = line.startswith("    ") and not line.lstrip().startswith((".", "*"))
        bare = 0 if "/*" in line else bare + is_code
        assert bare < 30, f"line {number}"
