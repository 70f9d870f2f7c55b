# SPDX-License-Identifier: Apache-2.0
"""Four Keccak permutations at once, on the Earl Grey instruction set. _ABOUT has the method."""

import functools

from gen.keccak import LANES
from gen.otbn import keccak
from gen.otbn.code import CURSOR, OPERANDS, Kernel, source_file
from gen.otbn.rows import ROW_BYTES, Row, Table

WAYS = 4
_ROWS = keccak.STATE_BYTES // ROW_BYTES

_ABOUT = """\
Four Keccak-f[1600] at once, for either instruction set. start.s says how it is entered.

Register w(x + 5y) holds lane A[x,y] of all four states, with their bits interleaved. Bit i of \
state j is at 4i + j:

    bit of the register   0  1  2  3   4  5  6  7   ...   252 253 254 255
    state                 0  1  2  3   0  1  2  3           0   1   2   3
    bit of the lane       0  0  0  0   1  1  1  1          63  63  63  63

A rotation of the register by 4n rotates all four lanes by n. So the rounds are those of keccak.s, \
which explains their notes and the complemented lanes.

Only the way in and out is new. A row is 32 bytes of a state, which are four lanes. The same row \
of the four states is transposed, by exchanges, into four interleaved lanes. To exchange blocks of \
two registers is to swap the odd blocks of the first with the even blocks of the second. That \
swaps a bit of the register's number with a bit of the place in it. In the order used here, the \
state's number goes in at the bottom of the place and pushes the rest up by two bits. The top \
two, which are the lane's number in the row, come out as the register's."""

_EXCHANGES = [
    *((pair, bits) for bits in (1, 4, 16, 64) for pair in ((0, 1), (2, 3))),
    *((pair, bits) for bits in (2, 8, 32, 128) for pair in ((0, 2), (1, 3))),
]


def _transpose(k: Kernel, exchanges: list[tuple[tuple[int, int], int]]) -> None:
    """In place, between the same row of four states and four interleaved lanes."""
    k.take_data(WAYS)
    k.make_masks(down_to=1)
    spare = k.wide()
    with k.loop(_ROWS, "for each row, in all four states"):
        k.move_data("bn.lid", keccak.STATE_BYTES)
        for (x, y), bits in exchanges:
            k.exchange(k.data[x], k.data[y], bits, spare)
        k.move_data("bn.sid", keccak.STATE_BYTES)
        k("addi", OPERANDS, OPERANDS, ROW_BYTES)
    k("addi", OPERANDS, OPERANDS, -keccak.STATE_BYTES, note="back to the first row")
    k.end_stage()


def _move_lanes(k: Kernel, mnemonic: str) -> None:
    k("li", CURSOR, 0)
    for n, (x, y) in enumerate(LANES):
        offset = n % WAYS * keccak.STATE_BYTES + n // WAYS * ROW_BYTES
        k(mnemonic, f"{CURSOR}++", f"{offset}({OPERANDS})", note=f"A[{x},{y}], in w{n}")


def _permute(k: Kernel) -> None:
    k.take_data(keccak.REGISTERS)
    k.begin_stage("Permute. Interleaved lane n lies where row n / 4 of state n % 4 was.")
    _move_lanes(k, "bn.lid")
    keccak.complement(k)
    keccak.rounds(k, WAYS)
    keccak.complement(k)
    _move_lanes(k, "bn.sid")
    k.end_stage()


@functools.cache
def _kernel() -> Kernel:
    states = [Row(-1, "a state")] * (WAYS * _ROWS)  # No constant has this value.
    k = Kernel("pqm_four_keccaks", Table("pqm_operands", rows=states), WAYS)
    k.begin_stage("Interleave the states, in place.")
    _transpose(k, _EXCHANGES)
    _permute(k)
    k.begin_stage("Take the states apart again, by the same exchanges in the opposite order.")
    _transpose(k, _EXCHANGES[::-1])
    k.contract = _contract(k.table)
    return k


def _contract(table: Table) -> str:
    rows = list(enumerate(table.rows))[WAYS * _ROWS :]
    listing = "\n".join(f"{ROW_BYTES * n:>17}: {row.about}" for n, row in rows)
    return f"""\
Keccak-f[1600], FIPS 202 section 3.4, on four states in place.
In:        State j in 200 bytes at {OPERANDS} + {keccak.STATE_BYTES}j, laid out as for \
pqm_keccak. {OPERANDS} must be pqm_operands. DMEM has no room for another table, so the host \
writes these rows behind the states, from pqm_otbn_four_way_constants. They are keccak_table's, \
with each bit of a lane four times over:
{listing}
Out:       The permuted states. The {keccak.STATE_BYTES - 200} bytes after each are kept."""


def constants() -> bytes:
    return b"".join(
        row.value.to_bytes(ROW_BYTES, "little") for row in _kernel().table.rows[WAYS * _ROWS :]
    )


def assembly() -> str:
    return source_file(_ABOUT, [_kernel()], table=None)
