"""Every generated file, and what writes it."""

from collections.abc import Callable
from pathlib import Path

from gen import curve25519, portable
from gen.cortex_m4 import (
    dsa_arithmetic,
    dsa_ntt,
    dsa_pack,
    field,
    keccak,
    kem_arithmetic,
    kem_noise,
    kem_ntt,
    kem_pack,
)

ROOT = Path(__file__).resolve().parents[1]

_WRITERS: dict[str, Callable[[], str]] = {
    "src/arch/portable/keccak_tables.h": portable.keccak_tables,
    "src/arch/portable/kem_tables.c": portable.kem_tables,
    "src/arch/portable/dsa_tables.c": portable.dsa_tables,
    "src/arch/cortex-m4/keccak_permute.S": keccak.assembly,
    "src/arch/cortex-m4/kem_arithmetic.S": kem_arithmetic.assembly,
    "src/arch/cortex-m4/kem_noise.S": kem_noise.assembly,
    "src/arch/cortex-m4/kem_ntt.S": kem_ntt.assembly,
    "src/arch/cortex-m4/kem_pack.S": kem_pack.assembly,
    "src/arch/cortex-m4/dsa_arithmetic.S": dsa_arithmetic.assembly,
    "src/arch/cortex-m4/dsa_ntt.S": dsa_ntt.assembly,
    "src/arch/cortex-m4/dsa_pack.S": dsa_pack.assembly,
    "src/arch/cortex-m4/field.S": field.assembly,
    "src/x25519/base_table.h": curve25519.table,
}


def generated() -> dict[str, str]:
    return {name: _banner(write) + write() for name, write in _WRITERS.items()}


def _banner(write: Callable[[], str]) -> str:
    source = write.__module__.replace(".", "/")
    return (
        f"/* Written by {source}.py, which explains it. Edit that, and run `python -m gen`. */\n"
        "/* clang-format off */\n"
    )
