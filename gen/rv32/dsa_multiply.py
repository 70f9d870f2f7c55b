# SPDX-License-Identifier: Apache-2.0
"""ML-DSA's products in the NTT domain, for RV32IM. Each is Montgomery's, with two `mulh`."""

from gen.core.emit import by_profile, guarded_file
from gen.core.intervals import within
from gen.core.lines import Lines, instruction
from gen.core.walk import Bounded
from gen.mldsa import Q
from gen.rv32 import text
from gen.rv32.block import Block, Operand, Value
from gen.rv32.walk import Walk
from pqspec.contracts.bounds import DSA

SUM, A, B, END, MODULUS, INVERSE = "a0", "a1", "a2", "a3", "a4", "a5"

ABOUT = f"""\
ML-DSA's products in the NTT domain (FIPS 204 Algorithm 45), added to a sum, with q = {Q}.

Each is Montgomery's. With m = a b / q mod 2^32, the products a b and m q have the same low word. \
So the difference of their high words is (a b - m q) / 2^32 exactly, which is a b / 2^32 modulo q. \
The notes number coefficients from the start of a loop's turn. Each bound is from a walk over \
these instructions with intervals, from the largest input that the contract allows."""


def _product(block: Block, at: int, a: Value, b: Operand, quotient: Value) -> None:
    so_far = block.load("lw", SUM, at, f"sum[{at // 4}]")
    high = block.op(
        "mulh", a, b, note=f"{a.name} * {b.name if isinstance(b, Value) else 'b'}, high"
    )
    product = block.op("sub", high, block.op("mulh", quotient, MODULUS, note="m * q, high"))
    total = block.op("add", so_far, product, note=f"{so_far.name} += their difference")
    block.store("sw", total, SUM, at, so_far.name)


def _function(name: str, method: str, body: Lines, scalar: bool) -> Bounded:
    constants = {MODULUS: (Q, "q"), INVERSE: (pow(Q, -1, 1 << 32), "1 / q mod 2^32")}
    body = text.constants(constants) + body
    walk = Walk()
    for pointer, bound in ((SUM, 0), (A, Q - 1), (B, DSA.NTT_OUT)):
        walk.array(pointer, 32, 4, bound)
    if scalar:
        walk.set(B, within(DSA.NTT_OUT))
    walk.set(END, 32)
    walk.run(body)
    about = f"{method} Here a sum moves by at most {walk.span.bound}."
    arguments = f"{SUM} = sum, {A} = a, {B} = b, {END} = count"
    return Bounded(text.function(name, about, arguments, body), walk.span.bound)


def products(small: bool) -> list[Bounded]:
    pointwise, scaled = (Block(text.others(SUM, A, B, END, MODULUS, INVERSE)) for _ in range(2))
    size = 4 * (2 if small else 16)
    for at in range(0, size, 4):
        a, b = (
            pointwise.load("lw", base, at, f"{n}[{at // 4}]") for base, n in ((A, "a"), (B, "b"))
        )
        _product(
            pointwise, at, a, b, pointwise.op("mul", pointwise.op("mul", a, INVERSE), b, name="m")
        )
    for at, a in scaled.each(A, "a", size):
        _product(scaled, at, a, B, scaled.op("mul", a, INVERSE, note=f"m, for {a.name}"))
    multiply = text.counted(pointwise.lines(), dict.fromkeys((A, B, SUM), size), END, 4)
    scale = text.counted(scaled.lines(), dict.fromkeys((A, SUM), size), END, 4)
    scale.insert(0, instruction(f"mul {INVERSE}, {INVERSE}, {B}", "b / q mod 2^32"))
    turn = f"{size // 4} coefficients a turn."
    return [
        _function("pqm_dsa_multiply_add", turn, multiply, scalar=False),
        _function("pqm_dsa_scale_add", f"{turn} b / q is worked out once.", scale, scalar=True),
    ]


def assembly() -> str:
    lines = by_profile(lambda small: [line for each in products(small) for line in each.lines])
    return guarded_file(ABOUT, "PQM_DSA_MULTIPLY_BY_RV32", lines)
