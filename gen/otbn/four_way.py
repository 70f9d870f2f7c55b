"""Four Keccak permutations at once, on the Earl Grey instruction set.

A register holds one lane of each state, with their bits interleaved: bit i of state j is at 4i + j.
A rotation of the register by 4n then rotates all four lanes by n, so the rounds are keccak.py's,
and cost no more. Only the way in and out is new: a transposition of each row of the four states.

DMEM has no room for another table, so the host writes the round constants behind the states.
"""

import functools

from gen.keccak import LANES
from gen.otbn import keccak
from gen.otbn.code import CURSOR, OPERANDS, ROW_BYTES, Kernel, Table

WAYS = 4
_ROWS = keccak.STATE_BYTES // ROW_BYTES

_CONTRACT = (
    f"Permutes four states, which lie {keccak.STATE_BYTES} bytes apart among the operands.\n"
    " * Their round constants must follow them."
)

# An exchange swaps a bit of the register's number with a bit of the place in it. In this order the
# state's number goes in at the bottom, and pushes the place up by two bits and its top two out.
_EXCHANGES = [
    *((pair, bits) for bits in (1, 4, 16, 64) for pair in ((0, 1), (2, 3))),
    *((pair, bits) for bits in (2, 8, 32, 128) for pair in ((0, 2), (1, 3))),
]


def _transpose(k: Kernel, exchanges: list[tuple[tuple[int, int], int]]) -> None:
    """In place, between the same row of four states and four interleaved lanes."""
    k.take_data(WAYS)
    k.make_masks(down_to=1)
    spare = k.wide()
    with k.loop(_ROWS):
        k.move_data("bn.lid", keccak.STATE_BYTES)
        for (x, y), bits in exchanges:
            k.exchange(k.data[x], k.data[y], bits, spare)
        k.move_data("bn.sid", keccak.STATE_BYTES)
        k("addi", OPERANDS, OPERANDS, ROW_BYTES)
    k("addi", OPERANDS, OPERANDS, -keccak.STATE_BYTES)
    k.end_stage()


def _move_lanes(k: Kernel, mnemonic: str) -> None:
    k("li", CURSOR, 0)
    for n in range(len(LANES)):
        offset = n % WAYS * keccak.STATE_BYTES + n // WAYS * ROW_BYTES
        k(mnemonic, f"{CURSOR}++", f"{offset}({OPERANDS})")


def _permute(k: Kernel) -> None:
    k.take_data(keccak.REGISTERS)
    _move_lanes(k, "bn.lid")
    keccak.complement(k)
    keccak.rounds(k, WAYS)
    keccak.complement(k)
    _move_lanes(k, "bn.sid")
    k.end_stage()


@functools.cache
def _kernel() -> Kernel:
    states = [-1] * (WAYS * _ROWS)  # No constant has this value.
    k = Kernel("pqm_four_keccaks", _CONTRACT, Table("pqm_operands", states), WAYS)
    _transpose(k, _EXCHANGES)
    _permute(k)
    _transpose(k, _EXCHANGES[::-1])
    return k


def constants() -> bytes:
    return b"".join(
        row.to_bytes(ROW_BYTES, "little") for row in _kernel().table.rows[WAYS * _ROWS :]
    )


def assembly() -> str:
    return f".text\n{_kernel().text()}"
