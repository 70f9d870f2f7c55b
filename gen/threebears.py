# SPDX-License-Identifier: Apache-2.0
"""The constants of ThreeBears' hash, from SP 800-185 and the scheme's parameters."""

from gen.core.emit import c_rows
from pqspec.standards import fips202

_RATE = 136
_NAME = b"ThreeBears"

# bytepad(encode_string("") || encode_string("ThreeBears"), 136), without its zeros.
_FIRST_BLOCK = bytes([1, _RATE, 1, 0, 1, 8 * len(_NAME)]) + _NAME

# The version; the bytes in a private key, the matrix's seed, an encapsulation's seed, an
# initialisation vector and a shared secret; the bits in a digit; the digits in an element; d; the
# variance; the bits sent for each of the codeword; the check bits; the CCA flag; and a zero.
# An instance fills in its own d, variance and flag.
_PARAMETERS = bytes([1, 40, 24, 32, 0, 32, 10, *(312).to_bytes(2, "little"), 0, 0, 4, 18, 0, 0])


def _record(content: bytes) -> str:
    return "{{\n" + c_rows([f"{byte:#04x}" for byte in content], 10) + "\n}}"


def tables() -> str:
    state = bytes(fips202.permute(_FIRST_BLOCK.ljust(200, bytes(1))))
    halves = ", ".join(_record(state[start : start + 100]) for start in (0, 100))
    return f"""#include "job.h"

static const PQM_FLASH pqm_bear_block parameter_block = {_record(_PARAMETERS)};

static const PQM_FLASH pqm_bear_half_state after_first_block[2] = {{{halves}}};
"""
