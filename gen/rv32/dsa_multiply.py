"""ML-DSA's products in the NTT domain, for RV32IM. Each is Montgomery's, with two `mulh`."""

from gen.core.emit import by_profile, guarded_file
from gen.core.lines import Lines
from gen.mldsa import Q
from gen.rv32 import text
from gen.rv32.block import Block, Operand, Value

SUM, A, B, END, MODULUS, INVERSE = "a0", "a1", "a2", "a3", "a4", "a5"


def _product(block: Block, at: int, a: Value, b: Operand, quotient: Value) -> None:
    """`quotient` is a b / q modulo 2^32, so the two low words would cancel."""
    so_far = block.load("lw", SUM, at)
    product = block.op("sub", block.op("mulh", a, b), block.op("mulh", quotient, MODULUS))
    block.store("sw", block.op("add", so_far, product), SUM, at)


def _products(small: bool) -> Lines:
    pointwise, scaled = (Block(text.others(SUM, A, B, END, MODULUS, INVERSE)) for _ in range(2))
    size = 4 * (2 if small else 16)
    for at in range(0, size, 4):
        a, b = (pointwise.load("lw", base, at) for base in (A, B))
        _product(pointwise, at, a, b, pointwise.op("mul", pointwise.op("mul", a, INVERSE), b))
    for at, a in scaled.each(A, size):
        _product(scaled, at, a, B, scaled.op("mul", a, INVERSE))
    constants = text.constants({MODULUS: Q, INVERSE: pow(Q, -1, 1 << 32)})
    multiply = text.counted(pointwise.lines(), dict.fromkeys((A, B, SUM), size), END, 4)
    scale = text.counted(scaled.lines(), dict.fromkeys((A, SUM), size), END, 4)
    return [
        *text.function("pqm_dsa_multiply_add", [*constants, *multiply]),
        *text.function("pqm_dsa_scale_add", [*constants, f"mul {INVERSE}, {INVERSE}, {B}", *scale]),
    ]


def assembly() -> str:
    return guarded_file("PQM_RV32_DSA", by_profile(_products))
