# SPDX-License-Identifier: Apache-2.0
"""Keccak-f[1600], and the way in and out of its state. To the mathematics a state is 200 bytes."""

from pqspec.contracts.model import (
    BYTE,
    IN,
    IN_OUT,
    OUT,
    Array,
    Condition,
    Group,
    Kernel,
    Number,
    Per,
    Range,
    Type,
)
from pqspec.standards import fips202

STATE = Type("uint64_t", 8, holds=8, opaque=True)
OFFSET, LENGTH = Number("offset", Range(0, 200)), Number("length", Range(0, 200))
IN_THE_STATE = Condition(
    "offset + length <= 200", lambda offset, length: offset + length <= 200, in_c=True
)

CLEAR = Kernel(
    "pqm_keccak_clear",
    "Sets the state to zero.",
    (Array(OUT, "lanes", STATE, 200),),
    lambda: {"lanes": [0] * 200},
)
XOR = Kernel(
    "pqm_keccak_xor",
    "XORs bytes into the state, from byte `offset` of FIPS 202's string.",
    (Array(IN_OUT, "lanes", STATE, 200), OFFSET, Array(IN, "bytes", BYTE, Per("length")), LENGTH),
    lambda lanes, offset, bytes: {"lanes": fips202.xored(lanes, offset, bytes)},
    requires=(IN_THE_STATE,),
)
EXTRACT = Kernel(
    "pqm_keccak_extract",
    "Copies bytes out of the state, from byte `offset` of FIPS 202's string.",
    (Array(IN, "lanes", STATE, 200), OFFSET, Array(OUT, "bytes", BYTE, Per("length")), LENGTH),
    lambda lanes, offset, length: {"bytes": lanes[offset : offset + length]},
    requires=(IN_THE_STATE,),
)
KECCAK_F = Kernel(
    "pqm_keccak_permute",
    "FIPS 202 Algorithm 7 with 24 rounds, in place.",
    (Array(IN_OUT, "lanes", STATE, 200),),
    lambda lanes: {"lanes": fips202.permute(lanes)},
)

LANES = Group("LANES", "keccak", "arch/portable/keccak.c", (CLEAR, XOR, EXTRACT))
PERMUTE = Group("PERMUTE", "keccak", "arch/portable/keccak.c", (KECCAK_F,))
