"""OTBN: the kernels, their assembled words, and the simulator's decoder."""

from collections.abc import Callable

from gen.otbn import decoder, four_way, keccak, programs, start

WRITERS: dict[str, Callable[[], str]] = {
    "sim/otbn/instructions.h": decoder.header,
    "sim/otbn/instructions.c": decoder.source,
    "tool/pqmote/otbn/assembly/start.s": start.assembly,
    "tool/pqmote/otbn/assembly/keccak.s": keccak.assembly,
    "tool/pqmote/otbn/assembly/kem.s": programs.kem_earlgrey,
    "tool/pqmote/otbn/assembly/kem_vector.s": programs.kem_vector,
    "tool/pqmote/otbn/assembly/four_way.s": four_way.assembly,
    "src/arch/otbn/layout.h": programs.layout,
    "src/arch/otbn/programs.c": programs.words,
}
