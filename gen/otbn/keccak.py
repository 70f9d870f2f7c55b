"""Keccak-f[1600] on the Earl Grey instruction set.

Each lane has a wide register, which holds it four times over. A rotation of the register is then
a rotation of the lane: one bn.rshi, which also moves it, so rho and pi take 24 cycles together.

OTBN has no and-not, so six lanes are kept complemented, as gen/core/complements.py explains.

A round constant has only seven bits that vary, so several share a register: each is what a mask
shows of it after one more rotation.
"""

import itertools
from collections.abc import Sequence

from gen.core import complements
from gen.keccak import LANES, RHO, ROUND_CONSTANTS, ROUNDS, SOURCE, Lane
from gen.otbn.code import OPERANDS, ROW_BYTES, Kernel, Table, pack, repeat, shifted, source_file

TABLE_LABEL = "keccak_table"
STATE_BYTES = 7 * ROW_BYTES
REGISTERS = 30
"""The lanes, and five spare."""

_REGISTER = {lane: f"w{n}" for n, lane in enumerate(LANES)}
_SPARE = [f"w{n}" for n in range(len(LANES), REGISTERS)]
_VARYING = [2**j - 1 for j in range(7)]


def _rotate(k: Kernel, result: str, source: str, left: int, ways: int) -> None:
    k("bn.rshi", result, source, f"{source} >> {-left % 64 * ways}")


def _widened(lane: int, ways: int) -> int:
    """A register with the same lane for every state."""
    return repeat(pack((-(lane >> place & 1) for place in range(64)), ways), 64 * ways)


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
            k("bn.xor", parity[x], _REGISTER[x, 0], _REGISTER[x, 1])
            for y in range(2, 5):
                k("bn.xor", parity[x], parity[x], _REGISTER[x, y])
        return parity[x]

    for x in (1, 0, 4, 2, 3):
        summed(x)
        before, after = summed((x - 1) % 5), summed((x + 1) % 5)
        effect = free[-1] if free else after
        _rotate(k, effect, after, 1, ways)
        k("bn.xor", effect, effect, before)
        for y in range(5):
            k("bn.xor", _REGISTER[x, y], _REGISTER[x, y], effect)
        if not free:
            free.append(effect)


def _rho_pi(k: Kernel, ways: int) -> dict[Lane, str]:
    """Follows pi's one cycle backwards. Returns where the lanes are: one is left in a spare."""
    first = lane = (1, 0)
    place = _REGISTER | {first: _SPARE[0]}
    for _ in range(24):
        _rotate(k, place[lane], _REGISTER[SOURCE[lane]], RHO[SOURCE[lane]], ways)
        lane = SOURCE[lane]
    return place


def _chi_plane(k: Kernel, y: int, place: dict[Lane, str]) -> None:
    negated, gates = complements.plane(y)
    copy, *terms = _SPARE[1:]

    def operand(x: int, n: int) -> str:
        return copy if gates[x].negates[n] else place[(x + n) % 5, y]

    def term(x: int, result: str) -> None:
        k(f"bn.{gates[x].logic}", result, operand(x, 1), operand(x, 2))

    k("bn.not", copy, place[negated, y])
    term(3, terms[0])  # These two read lanes 0 and 1, which are overwritten first.
    term(4, terms[1])
    for x in range(3):
        term(x, terms[2])
        k("bn.xor", _REGISTER[x, y], operand(x, 0), terms[2])
    for x in (3, 4):
        k("bn.xor", _REGISTER[x, y], operand(x, 0), terms[x - 3])


def _round(k: Kernel, constants: str, varying: str, step: int, ways: int) -> None:
    k.comment("theta")
    _theta(k, ways)
    k.comment("rho and pi")
    place = _rho_pi(k, ways)
    k.comment("chi")
    for y in range(5):
        _chi_plane(k, y, place)
    k.comment("iota")
    k("bn.and", _SPARE[0], constants, varying)
    k("bn.xor", _REGISTER[0, 0], _REGISTER[0, 0], _SPARE[0])
    _rotate(k, constants, constants, -step, ways)


def rounds(k: Kernel, ways: int) -> None:
    """All 24, on so many states with their bits interleaved."""
    step, overlays = _overlaid_constants()
    mask = _widened(sum(1 << place for place in _VARYING), ways)

    # The last pass loads one row too many: the mask, which follows.
    following = k.pointer([*(_widened(each, ways) for each in overlays), mask])
    constants, varying = k.wide(), k.constant(mask)
    k.load(constants, following, step=True)
    with k.loop(len(overlays)):
        with k.loop(ROUNDS // len(overlays)):
            _round(k, constants, varying, step, ways)
        k.load(constants, following, step=True)


def complement(k: Kernel) -> None:
    """Before the rounds, and after them."""
    for lane in sorted(complements.COMPLEMENTED):
        k("bn.not", _REGISTER[lane], _REGISTER[lane])


def _spread(k: Kernel) -> None:
    row, low, *_ = _SPARE
    k("bn.xor", low, low, low)
    k("bn.not", low, low)
    k("bn.and", low, low, shifted(low, -192))
    for n, lane in enumerate(LANES):
        register = _REGISTER[lane]
        if n % 4 == 0:
            k.load(row, OPERANDS, 8 * n)
        k("bn.and", register, low, shifted(row, -64 * (n % 4)))
        k("bn.or", register, register, shifted(register, 64))
        k("bn.or", register, register, shifted(register, 128))


def _gather(k: Kernel) -> None:
    row = _SPARE[0]
    for n, lane in enumerate(LANES):
        if n % 4:
            k("bn.rshi", row, _REGISTER[lane], f"{row if n % 4 > 1 else f'w{n - 1}'} >> 64")
        if n % 4 == 3:
            k.store(row, OPERANDS, ROW_BYTES * (n // 4))
    k.store(_REGISTER[4, 4], OPERANDS, 8 * 24)


def assembly() -> str:
    table = Table(TABLE_LABEL)
    contract = f"Permutes the first 200 bytes of the operands. It reads and writes {STATE_BYTES}."
    k = Kernel("pqm_keccak", contract, table, REGISTERS)
    _spread(k)
    complement(k)
    rounds(k, ways=1)
    complement(k)
    _gather(k)
    return source_file([k], table)
