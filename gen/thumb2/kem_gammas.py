# SPDX-License-Identifier: Apache-2.0
"""The table of gammas for ML-KEM's products in the NTT domain, and finding a place in it."""

from gen import mlkem
from gen.core.emit import word_table
from gen.core.lines import Comment, Lines
from gen.thumb2 import text

SUM, A, B, GAMMAS = "r0", "r1", "r2", "r3"
ARGUMENTS = f"{SUM} = sum, {A} = a, {B} = b, {GAMMAS} = first, and count on the stack"
SIGNS = (
    f"An even pair's gamma is g, and the next pair's is -g. {GAMMAS} moves along the table of g."
)

_ABOUT = "Entry i is Plantard's z for g = 17^BitRev7(64 + i) mod q, which is the gamma of pair 2i."
TABLE = word_table("gammas", mlkem.GAMMAS, about=_ABOUT)
FIND_FIRST: Lines = [
    Comment("Four coefficients share a four-byte g, so `first` is an offset into the table."),
    *text.address("r4", "gammas"),
    f"add {GAMMAS}, r4",
]
