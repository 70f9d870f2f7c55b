"""Every generated file, and what writes it."""

from collections.abc import Callable
from pathlib import Path

from gen import portable
from gen.cortex_m4 import arithmetic, keccak, noise, ntt, pack

ROOT = Path(__file__).resolve().parents[1]

_WRITERS: dict[str, Callable[[], str]] = {
    "src/arch/portable/keccak_tables.h": portable.keccak_tables,
    "src/arch/portable/kem_tables.c": portable.kem_tables,
    "src/arch/cortex-m4/keccak_permute.S": keccak.assembly,
    "src/arch/cortex-m4/kem_arithmetic.S": arithmetic.assembly,
    "src/arch/cortex-m4/kem_noise.S": noise.assembly,
    "src/arch/cortex-m4/kem_ntt.S": ntt.assembly,
    "src/arch/cortex-m4/kem_pack.S": pack.assembly,
}


def generated() -> dict[str, str]:
    return {name: _banner(write) + write() for name, write in _WRITERS.items()}


def _banner(write: Callable[[], str]) -> str:
    source = write.__module__.replace(".", "/")
    return (
        f"/* Written by {source}.py, which explains it. Edit that, and run `python -m gen`. */\n"
        "/* clang-format off */\n"
    )
