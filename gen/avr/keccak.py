"""Keccak-f[1600] in place, in two passes a round, with 40 bytes of stack for the parities.

The first pass is theta, rho and half of pi, a column at a time with D[x] in registers. Whole bytes
of a rotation are only addressing. Pi sends a column's five lanes to five different planes, so each
lane moves to its new plane but stays in its column, and nothing needs a second copy of the state.
The columns go in steps of two, so each shares a parity with the next, which stays in registers.

The second pass is chi and iota, a byte slice at a time. It reads each plane in pi's order and
writes it back in the standard's, and gathers the next round's parities on the way.

Six lanes are complemented while the rounds run, as gen/core/complements.py explains. Between
calls the state is the standard's.
"""

import itertools
from collections.abc import Iterator, Sequence

from gen.avr import text
from gen.avr.chi import FIVE, find_row
from gen.avr.text import X, Y, Z, op
from gen.core.complements import COMPLEMENTED, is_complemented_before_chi
from gen.core.lines import Lines
from gen.keccak import RHO, ROUND_CONSTANTS, SOURCE, Lane, pi

PARITY_BYTES = 40
"""Byte z of column x's parity is at SP + 1 + 5z + x."""

NEXT_CONSTANT = 2
PARITY_SETS = (range(4, 12), range(12, 20))
LANE, SPARE, SIXTEEN = range(20, 28), 31, 30
IOTA, SLICES = 20, 21
"""The round constant's byte for this slice; and the top bits of its later bytes, and then a 1."""
MIDDLE = range(8 * 8, 8 * 17)


def _offset(lane: Lane) -> int:
    return 8 * (lane[0] + 5 * lane[1])


# ---- Theta, rho and pi ---------------------------------------------------------------------------


def _rotate_left(lane: Sequence[int]) -> Lines:
    return [op("lsl", lane[0]), *(op("rol", r) for r in lane[1:]), op("adc", lane[0], 1)]


def _rotate_bits(lane: Sequence[int], bits: int) -> Lines:
    """By -3 to 3. Going right, r0 supplies the bits that wrap."""
    if bits >= 0:
        return _rotate_left(lane) * bits
    return [op("mov", 0, lane[0]), *["lsr r0", *(op("ror", r) for r in reversed(lane))] * -bits]


def _rotate_four(lane: Sequence[int], spare: int) -> Lines:
    """Multiplying each byte by 16 is quicker than four shifts. The result is one register down:
    in `spare`, and all of the lane but its last."""
    lines = [f"ldi r{SIXTEEN}, 16", op("mul", lane[0], SIXTEEN), op("mov", spare, 0)]
    for below, byte in itertools.pairwise(lane):
        lines += [op("mov", below, 1), op("mul", byte, SIXTEEN), op("or", below, 0)]
    return [*lines, op("or", spare, 1), "clr r1"]


def _parity(x: int, to: Sequence[int]) -> Lines:
    return [f"ldd r{r}, Z+{1 + 5 * z + x % 5}" for z, r in enumerate(to)]


def _cycles(x: int) -> Iterator[list[Lane]]:
    """The column's lanes, each followed by the one whose place it takes."""
    left = [(x, y) for y in FIVE]
    while left:
        cycle = [left[0]]
        while (following := (x, pi(cycle[-1])[1])) != cycle[0]:
            cycle.append(following)
        left = [lane for lane in left if lane not in cycle]
        yield cycle


def _move_cycle(cycle: list[Lane], effect: Sequence[int]) -> Lines:
    """Each byte leaves its place just before the last lane's takes it, so nine registers do."""
    held, spare = list(LANE), SPARE
    lines = [f"ldd r{r}, Y+@{_offset(cycle[0]) + z}" for z, r in enumerate(held)]
    for lane, following in itertools.zip_longest(cycle, cycle[1:]):
        lines += text.chain("eor", "eor", held, effect)
        whole, bits = text.bytes_and_bits(RHO[lane])
        if bits == 4:
            lines += _rotate_four(held, spare)
            *held, spare = spare, *held
        else:
            lines += _rotate_bits(held, bits)
        held = [held[(z - whole) % 8] for z in range(8)]
        for z, register in enumerate(held):
            place = f"Y+@{_offset(following or cycle[0]) + z}"
            if following:
                lines.append(f"ldd r{spare}, {place}")
                held[z], spare = spare, register
            lines.append(f"std {place}, r{register}")
    return lines


def theta_rho_pi() -> Lines:
    """D[x] is made in place from C[x + 1]. C[x - 1] is kept, for D[x - 2]."""
    lines: Lines = []
    effect, kept = PARITY_SETS
    for x in (0, 3, 1, 4, 2):
        lines += [*text.stack_pointer(Z), *([] if x else _parity(1, effect)), *_parity(x - 1, kept)]
        lines += _rotate_left(effect) + text.chain("eor", "eor", effect, kept)
        for cycle in _cycles(x):
            lines += _move_cycle(cycle, effect)
        effect, kept = kept, effect
    return text.within_reach(lines)


# ---- Chi and iota --------------------------------------------------------------------------------


def _chi_plane(y: int, first: int) -> tuple[Lines, list[int]]:
    """In the eight registers from `first`. Returns those of the outputs too."""
    registers = [first + i for i in (0, 1, 4, 5, 6, 2, 3)]
    given = [is_complemented_before_chi((x, y)) for x in FIVE]
    row = find_row(given, [(x, y) in COMPLEMENTED for x in FIVE])
    places = [_offset((SOURCE[x, y][0], y)) for x in row.inputs]
    lines = [f"ldd r{r}, Y+@{place}" for r, place in zip(registers, places, strict=False)]
    lines.append(op("movw", registers[5], registers[0]))
    lines += [op(mnemonic, *(registers[i] for i in operands)) for mnemonic, operands in row.steps]
    outputs = [registers[i] for i in row.outputs]
    if y == 0:
        lines += [op("eor", outputs[0], IOTA), op("clr", IOTA)]
    return lines + [f"std Y+@{_offset((x, y))}, r{outputs[x]}" for x in FIVE], outputs


def _middle_by_z(lines: Lines) -> Lines:
    """Z serves the nine middle lanes, so that Y moves only twice a slice. Storing the first of them
    steps Z to the next slice, which brings the ninth within its reach."""
    result, base = [], MIDDLE.start
    for line in lines:
        offset = text.far_offset(line)
        if offset == base and line.startswith("std"):
            result.append(line.replace(f"std Y+@{offset}", "st Z+"))
            base += 1
        elif offset is not None and offset in MIDDLE:
            result.append(line.replace(f"Y+@{offset}", f"Z+{offset - base}"))
        else:
            result.append(line)
    return result


def _each_slice(body: Lines) -> Lines:
    """Until the last 1 has left SLICES. Its other bits reach the next slice as the carry."""
    body = [*text.within_reach(body, step=1), op("lsl", SLICES)]
    return [*text.loop(body, label=2), *text.move_pointer(Y, -8)]


_POINT_AT_PARITIES = [*text.stack_pointer(X), *text.move_pointer(X, 1)]


def _packed(constant: int) -> bytes:
    """IOTA and SLICES. Above its first byte, a round constant has only bits 15, 31 and 63."""
    tops = sum((constant >> 8 * z + 7 & 1) << 8 - z for z in range(1, 8))
    return bytes([constant & 255, tops | 1])


def chi_iota() -> Lines:
    body, parities = _chi_plane(0, PARITY_SETS[0].start)
    for y in range(1, 5):
        lines, outputs = _chi_plane(y, PARITY_SETS[1].start)
        body += lines + text.chain("eor", "eor", parities, outputs)
    return [
        *(op("movw", Z, NEXT_CONSTANT), op("table_read", IOTA, SLICES)),
        *(op("movw", NEXT_CONSTANT, Z), op("movw", Z, Y), *text.move_pointer(Z, MIDDLE.start)),
        *_POINT_AT_PARITIES,
        op("lsl", IOTA),
        *_each_slice([op("ror", IOTA), *_middle_by_z(body), *text.store(parities, X)]),
    ]


# ---- Before and after the rounds -----------------------------------------------------------------


def _complement(lane: Lane, register: int) -> Lines:
    return [op("com", register), f"std Y+@{_offset(lane)}, r{register}"]


def first_parities() -> Lines:
    body, parities = [], PARITY_SETS[0][:5]
    for y, x in itertools.product(FIVE, FIVE):
        register = 0 if y else parities[x]
        body.append(f"ldd r{register}, Y+@{_offset((x, y))}")
        body += _complement((x, y), register) if (x, y) in COMPLEMENTED else []
        body += [op("eor", parities[x], 0)] if y else []
    return [*_POINT_AT_PARITIES, f"ldi r{SLICES}, 1", *_each_slice(body + text.store(parities, X))]


def undo_complements() -> Lines:
    body = []
    for lane in sorted(COMPLEMENTED, key=_offset):
        body += [f"ldd r0, Y+@{_offset(lane)}", *_complement(lane, 0)]
    return [f"ldi r{SLICES}, 1", *_each_slice(body)]


def _move_sp(mnemonic: str) -> Lines:
    return [*text.stack_pointer(Z), f"{mnemonic} r30, {PARITY_BYTES}", "set_sp r30, r31"]


def assembly() -> str:
    constants = b"".join(map(_packed, ROUND_CONSTANTS))
    more = [f"ldi r30, lo8(round_constants + {len(constants)})", op("cp", NEXT_CONSTANT, 30)]
    rounds = [
        *_move_sp("sbiw"),
        *first_parities(),
        "table_address round_constants",
        op("movw", NEXT_CONSTANT, Z),
        *text.loop([*theta_rho_pi(), *chi_iota(), *more]),
        *undo_complements(),
        *_move_sp("adiw"),
    ]
    contract = "Permutes the state at Y. It keeps Y, T and a zero r1, and no other register."
    permute = ["movw r28, r24", "call pqm_avr_keccak_rounds"]
    return text.file(
        [
            *text.table("round_constants", constants),
            *text.routine("pqm_avr_keccak_rounds", rounds, contract),
            *text.function("pqm_keccak_permute", permute, saves=text.SAVED),
        ]
    )
