"""Every generated file, and what writes it."""

from collections.abc import Callable

from gen import (
    accel,
    avr,
    cortex_m4,
    curve25519,
    msp430,
    otbn,
    portable,
    rv32,
    threebears,
)

_WRITERS: dict[str, Callable[[], str]] = {
    "src/arch/portable/keccak_tables.h": portable.keccak_tables,
    "src/arch/portable/kem_tables.c": portable.kem_tables,
    "src/arch/portable/dsa_tables.c": portable.dsa_tables,
    "src/threebears/hash_tables.h": threebears.tables,
    "src/x25519/base_table.h": curve25519.table,
    **cortex_m4.WRITERS,
    **msp430.WRITERS,
    **avr.WRITERS,
    **rv32.WRITERS,
    **accel.WRITERS,
    **otbn.WRITERS,
}


def generated() -> dict[str, str]:
    return {name: _banner(name, write) + write() for name, write in _WRITERS.items()}


def _banner(name: str, write: Callable[[], str]) -> str:
    source = write.__module__.replace(".", "/")
    words = f"Written by {source}.py, which explains it. Edit that, and run `python -m gen`."
    if name.endswith(".md"):
        return f"<!-- {words} -->\n"
    return f"/* {words} */\n" + ("" if name.endswith(".sv") else "/* clang-format off */\n")
