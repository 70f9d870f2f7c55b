# SPDX-License-Identifier: Apache-2.0
"""The AVR back end's assembly."""

from collections.abc import Callable

from gen.avr import (
    dsa_arithmetic,
    dsa_ntt,
    dsa_pack,
    dsa_round,
    keccak,
    kem_arithmetic,
    kem_ntt,
    kem_pack,
)
from gen.avr.bignum import bear_fast, bear_small, field

WRITERS: dict[str, Callable[[], str]] = {
    "src/arch/avr/keccak_permute.S": keccak.assembly,
    "src/arch/avr/kem_ntt.S": kem_ntt.assembly,
    "src/arch/avr/kem_arithmetic.S": kem_arithmetic.assembly,
    "src/arch/avr/kem_pack.S": kem_pack.assembly,
    "src/arch/avr/dsa_ntt.S": dsa_ntt.assembly,
    "src/arch/avr/dsa_arithmetic.S": dsa_arithmetic.assembly,
    "src/arch/avr/dsa_round.S": dsa_round.assembly,
    "src/arch/avr/dsa_pack.S": dsa_pack.assembly,
    "src/arch/avr/bear_fast.S": bear_fast.assembly,
    "src/arch/avr/bear_small.S": bear_small.assembly,
    "src/arch/avr/field.S": field.assembly,
}
