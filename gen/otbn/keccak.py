# SPDX-License-Identifier: Apache-2.0
"""Keccak-f[1600] on the Earl Grey instruction set. _ABOUT has the method."""

import itertools
from collections.abc import Sequence

from gen.core import complements
from gen.keccak import LANES, RHO, ROUND_CONSTANTS, ROUNDS, SOURCE, Lane
from gen.otbn.code import OPERANDS, Kernel, shifted, source_file
from gen.otbn.rows import ROW_BYTES, Row, Table, repeat
from pqspec.standards.bits import joined

TABLE_LABEL = "keccak_table"
STATE_BYTES = 7 * ROW_BYTES
REGISTERS = 30
"""The lanes, and five spare."""

_REGISTER = {lane: f"w{n}" for n, lane in enumerate(LANES)}
_SPARE = [f"w{n}" for n in range(len(LANES), REGISTERS)]
_VARYING = [2**j - 1 for j in range(7)]

_ABOUT = """\
Keccak-f[1600], for either instruction set. start.s says how it is entered.

Lane A[x,y] has the wide register w(x + 5y), which holds it four times over:

    | A[x,y] | A[x,y] | A[x,y] | A[x,y] |

A rotation of the register is then a rotation of the lane. It is one bn.rshi, which also moves the \
lane, so rho and pi take 24 cycles together. w25-w29 are spare. In the notes, <<< rotates left.

OTBN has no and-not, so six lanes are kept complemented during the rounds. Chi then needs one NOT \
for each plane, and otherwise ANDs and ORs (Bertoni et al., "Keccak implementation overview", \
section 2.2). The notes name what the registers hold, whether it is complemented or not."""


def _name(letter: str, lane: Lane) -> str:
    return f"{letter}[{lane[0]},{lane[1]}]"


def _rotate(k: Kernel, result: str, source: str, left: int, ways: int, note: str) -> None:
    k("bn.rshi", result, source, f"{source} >> {-left % 64 * ways}", note=note)


def _widened(lane: int, ways: int) -> int:
    """A register with the same lane for every state."""
    return repeat(joined((-(lane >> place & 1) for place in range(64)), ways), 64 * ways)


def _overlay(constants: Sequence[int], step: int) -> int | None:
    """A lane that shows each constant in turn, as it is rotated right by `step`."""
    bits: dict[int, int] = {}
    for (n, constant), place in itertools.product(enumerate(constants), _VARYING):
        if bits.setdefault((place + n * step) % 64, constant >> place & 1) != constant >> place & 1:
            return None
    return sum(bit << place for place, bit in bits.items())


def _overlaid_constants() -> tuple[int, list[int]]:
    """The step, and the fewest lanes that give all the round constants."""
    for size, step in itertools.product((12, 8, 6, 4), range(1, 64)):
        lanes = [_overlay(ROUND_CONSTANTS[n : n + size], step) for n in range(0, ROUNDS, size)]
        if None not in lanes:
            return step, [lane or 0 for lane in lanes]
    raise AssertionError("four constants never collide at a step of 9")


def _theta(k: Kernel, ways: int) -> None:
    """In this order five spare registers do: a parity is summed as late as it can be, and
    overwritten by its last use."""
    free, parity = list(_SPARE), {}

    def summed(x: int) -> str:
        if x not in parity:
            parity[x] = free.pop()
            k(
                "bn.xor",
                parity[x],
                _REGISTER[x, 0],
                _REGISTER[x, 1],
                note=f"C[{x}] = the xor of A[{x},y]",
            )
            for y in range(2, 5):
                k("bn.xor", parity[x], parity[x], _REGISTER[x, y])
        return parity[x]

    for x in (1, 0, 4, 2, 3):
        summed(x)
        before, after = summed((x - 1) % 5), summed((x + 1) % 5)
        effect = free[-1] if free else after
        _rotate(k, effect, after, 1, ways, f"D[{x}] = C[{(x - 1) % 5}] ^ (C[{(x + 1) % 5}] <<< 1)")
        k("bn.xor", effect, effect, before)
        for y in range(5):
            note = "" if y else f"A[{x},y] ^= D[{x}]"
            k("bn.xor", _REGISTER[x, y], _REGISTER[x, y], effect, note=note)
        if not free:
            free.append(effect)


def _rho_pi(k: Kernel, ways: int) -> dict[Lane, str]:
    """Follows pi's one cycle backwards. Returns where the lanes are: one is left in a spare."""
    first = lane = (1, 0)
    place = _REGISTER | {first: _SPARE[0]}
    for _ in range(24):
        source = SOURCE[lane]
        note = f"{_name('B', lane)} = {_name('A', source)} <<< {RHO[source]}"
        _rotate(k, place[lane], _REGISTER[source], RHO[source], ways, note)
        lane = source
    return place


def _chi_plane(k: Kernel, y: int, place: dict[Lane, str]) -> None:
    negated, gates = complements.plane(y)
    copy, *terms = _SPARE[1:]

    def operand(x: int, n: int) -> str:
        return copy if gates[x].negates[n] else place[(x + n) % 5, y]

    def name(x: int, n: int) -> str:
        return "~" * gates[x].negates[n] + _name("B", ((x + n) % 5, y))

    def term(x: int, result: str) -> None:
        note = f"t{x} = {name(x, 1)} {'&' if gates[x].logic == 'and' else '|'} {name(x, 2)}"
        k(f"bn.{gates[x].logic}", result, operand(x, 1), operand(x, 2), note=note)

    def finish(x: int, term: str) -> None:
        note = f"A[{x},{y}] = {name(x, 0)} ^ t{x}"
        k("bn.xor", _REGISTER[x, y], operand(x, 0), term, note=note)

    plane = [(x, y) for x in range(5)]
    before = [_name("B", at) for at in plane if complements.is_complemented_before_chi(at)]
    after = [_name("A", at) for at in plane if at in complements.COMPLEMENTED]
    k.comment(f"Chi, Algorithm 4, on plane {y}. Complemented: {', '.join(before + after)}.")
    k("bn.not", copy, place[negated, y], note=f"~B[{negated},{y}]")
    term(3, terms[0])  # These two read lanes 0 and 1, which are overwritten first.
    term(4, terms[1])
    for x in range(3):
        term(x, terms[2])
        finish(x, terms[2])
    for x in (3, 4):
        finish(x, terms[x - 3])


def _round(k: Kernel, constants: str, varying: str, step: int, ways: int) -> None:
    k.comment("Theta, FIPS 202 Algorithm 1.")
    _theta(k, ways)
    k.comment(
        f"Rho and pi, Algorithms 2 and 3. B[x,y] takes the register of A[x,y], but B[1,0] takes "
        f"{_SPARE[0]}. B[0,0] is A[0,0]."
    )
    place = _rho_pi(k, ways)
    for y in range(5):
        _chi_plane(k, y, place)
    k.comment("Iota, Algorithm 6.")
    k("bn.and", _SPARE[0], constants, varying, note="RC, this round's constant")
    k("bn.xor", _REGISTER[0, 0], _REGISTER[0, 0], _SPARE[0], note="A[0,0] ^= RC")
    _rotate(k, constants, constants, -step, ways, "bring the next round's under the mask")


def constants_about() -> str:
    step, _ = _overlaid_constants()
    return (
        "Only bits 2^j - 1 of a round constant can be set, for j from 0 to 6, so several constants "
        "are overlaid in one lane. Its nth, from 0, is what those bits show once the lane is "
        f"rotated right by {step}n."
    )


def rounds(k: Kernel, ways: int) -> None:
    """All 24, on so many states with their bits interleaved."""
    step, overlays = _overlaid_constants()
    size = ROUNDS // len(overlays)
    mask = Row(_widened(sum(1 << place for place in _VARYING), ways), "ones at bits 2^j - 1")
    rows = [
        Row(_widened(each, ways), f"the constants of rounds {size * n} to {size * (n + 1) - 1}")
        for n, each in enumerate(overlays)
    ]

    following = k.pointer([*rows, mask], "the round constants")
    constants, varying = k.wide(), k.constant(mask)
    k.comment(f"The {ROUNDS} rounds, FIPS 202 Algorithm 7.")
    k.load(constants, f"the first {size} rounds' constants", following, step=True)
    with k.loop(len(overlays), "for each row of constants"):
        with k.loop(size, "for each round in it"):
            _round(k, constants, varying, step, ways)
        k.load(constants, "the next row; the last is not used", following, step=True)


def complement(k: Kernel) -> None:
    """Before the rounds, and after them."""
    for lane in sorted(complements.COMPLEMENTED):
        k("bn.not", _REGISTER[lane], _REGISTER[lane], note=f"complement {_name('A', lane)}")


def _spread(k: Kernel) -> None:
    row, low, *_ = _SPARE
    k.comment("Copy each lane into the four quarters of its register.")
    k("bn.xor", low, low, low)
    k("bn.not", low, low)
    k("bn.and", low, low, shifted(low, -192), note=f"{low} = ones in the lowest 64 bits")
    for n, lane in enumerate(LANES):
        register = _REGISTER[lane]
        if n % 4 == 0:
            k.load(row, f"row {n // 4} of the state", OPERANDS, 8 * n)
        k("bn.and", register, low, shifted(row, -64 * (n % 4)), note=_name("A", lane))
        k("bn.or", register, register, shifted(register, 64))
        k("bn.or", register, register, shifted(register, 128))


def _gather(k: Kernel) -> None:
    row = _SPARE[0]
    k.comment(f"Shift the lanes into {row} from the top, and store each four.")
    for n, lane in enumerate(LANES):
        if n % 4:
            k("bn.rshi", row, _REGISTER[lane], f"{row if n % 4 > 1 else f'w{n - 1}'} >> 64")
        if n % 4 == 3:
            k.store(row, f"row {n // 4} of the state", OPERANDS, ROW_BYTES * (n // 4))
    k.store(_REGISTER[4, 4], "row 6 of the state", OPERANDS, 8 * 24)


def assembly() -> str:
    table = Table(TABLE_LABEL, f"{constants_about()} A row holds such a lane four times over.")
    k = Kernel("pqm_keccak", table, REGISTERS)
    k.contract = f"""\
Keccak-f[1600], FIPS 202 section 3.4, in place.
In:        The state, in 200 bytes at {OPERANDS}: A[x,y] is the little-endian lane at 8(x + 5y). \
The {STATE_BYTES - 200} bytes after it are loaded and ignored.
Out:       The permuted state. Those {STATE_BYTES - 200} bytes hold copies of A[4,4]."""
    _spread(k)
    complement(k)
    rounds(k, ways=1)
    complement(k)
    _gather(k)
    return source_file(_ABOUT, [k], table)
