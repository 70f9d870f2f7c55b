# SPDX-License-Identifier: Apache-2.0
"""The MSP430X kernels."""

from collections.abc import Callable

from gen.msp430 import (
    dsa_arithmetic,
    dsa_ntt,
    dsa_pack,
    dsa_round,
    field,
    keccak_interleaved,
    keccak_twisted,
    kem_arithmetic,
    kem_ntt,
    kem_pack,
    samplers,
)

WRITERS: dict[str, Callable[[], str]] = {
    "src/arch/msp430/keccak_interleaved.S": keccak_interleaved.assembly,
    "src/arch/msp430/keccak_twisted.S": keccak_twisted.assembly,
    "src/arch/msp430/kem_arithmetic.S": kem_arithmetic.assembly,
    "src/arch/msp430/kem_ntt.S": kem_ntt.assembly,
    "src/arch/msp430/kem_pack.S": kem_pack.assembly,
    "src/arch/msp430/dsa_arithmetic.S": dsa_arithmetic.assembly,
    "src/arch/msp430/dsa_ntt.S": dsa_ntt.assembly,
    "src/arch/msp430/dsa_pack.S": dsa_pack.assembly,
    "src/arch/msp430/dsa_round.S": dsa_round.assembly,
    "src/arch/msp430/samplers.S": samplers.assembly,
    "src/arch/msp430/field.S": field.assembly,
}
