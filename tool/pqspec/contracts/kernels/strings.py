# SPDX-License-Identifier: Apache-2.0
"""Byte strings, in place of a C library."""

from dataclasses import replace

from pqspec.contracts.model import BYTE, IN, OUT, RESULT, Array, Group, Kernel, Number, Per, below

_ANY = replace(BYTE, c="void", element="((const uint8_t *){})[i]")
_LENGTH, _SO_MANY = Number("length"), Per("length")

WIPE = Kernel(
    "pqm_wipe",
    "Zeroes memory in a way that no optimiser removes. Where the chip and the compiler allow, it "
    "returns with the scratch registers cleared.",
    (Array(OUT, "memory", _ANY, _SO_MANY), _LENGTH),
    lambda length: {"memory": [0] * length},
)
COPY = Kernel(
    "pqm_copy",
    "Copies bytes.",
    (Array(OUT, "to", _ANY, _SO_MANY), Array(IN, "source", _ANY, _SO_MANY), _LENGTH),
    lambda source: {"to": source},
)
DIFFERENCE = Kernel(
    "pqm_difference",
    "Returns 0 if the strings are equal, and otherwise not.",
    (Array(IN, "a", BYTE, _SO_MANY), Array(IN, "b", BYTE, _SO_MANY), _LENGTH),
    lambda a, b: {RESULT: a != b},
    result=Number(RESULT, below(256), "unsigned"),
)

BYTES = Group("BYTES", "bytes", "arch/portable/bytes.c", (WIPE, COPY, DIFFERENCE))
